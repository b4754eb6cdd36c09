"""Telling what recognisers make of silence, noise and the robot's voice from what was said."""

from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import islice

from thematic_ros.dialogue.history import History, Turn
from thematic_ros.dialogue.mission import Mission
from thematic_ros.dialogue.prediction import Phrase
from thematic_ros.dialogue.utterance import QUESTION, Utterance
from thematic_ros.language.stock_phrases import stock_phrases
from thematic_ros.language.words import words_of
from thematic_ros.screening.calls_for_help import CallsForHelp
from thematic_ros.screening.markup import is_vosk_partial, speech_in, unwrapped
from thematic_ros.screening.prompt_echo import echoes_prompt, is_prompt_in_order

EMPTY, PARTIAL, REPEATED, LOOP = "empty", "partial", "repeated", "loop"
STOCK_PHRASE, PROMPT_ECHO, OWN_VOICE = "stock phrase", "prompt echo", "own voice"
REASONS = (EMPTY, PARTIAL, REPEATED, LOOP, STOCK_PHRASE, PROMPT_ECHO, OWN_VOICE)

WORDS_A_SECOND = 2.5
_RECENT_TURNS = 4
_TWIN_SECONDS = 1.0  # nobody says a thing twice, with an endpoint between, in less
_LATENCY_SECONDS = 1.5
_LATE_ECHO_SECONDS = 10.0
_LOOP_TIMES, _LOOP_WORDS, _LOOP_SHARE = 4, 10, 0.75
_LONGEST_LOOP = 16  # words


class Screen:
    """A text that holds a call for help is dropped only when it is certain that nobody said it."""

    def __init__(self, mission: Mission) -> None:
        self._calls = CallsForHelp(mission)
        self._stock = stock_phrases(self._calls.language.code)

    def reason(
        self, utterance: Utterance, by_robot: bool, history: History, phrases: Sequence[Phrase]
    ) -> str:
        text = unwrapped(utterance.text)
        if is_vosk_partial(text):
            return PARTIAL
        has_call = bool(self._calls.held(text))
        words = words_of(text if has_call else speech_in(text))
        if not words:
            return EMPTY
        recent = list(islice(reversed(history.turns), _RECENT_TURNS))
        twin = _twin(utterance, words, recent)
        if twin and (twin.utterance.start == utterance.start or not has_call):
            return REPEATED
        if by_robot:
            return ""
        if any(self._is_own_voice(utterance, words, turn, has_call) for turn in recent):
            return OWN_VOICE
        if has_call:
            return PROMPT_ECHO if is_prompt_in_order(words, phrases, self._calls) else ""
        if echoes_prompt(text, words, phrases, recent, self._calls.language):
            return PROMPT_ECHO
        line = " ".join(words) + " "
        if self._stock.thanks_loop.fullmatch(line) or _is_loop(words):
            return LOOP
        may_answer = line.strip() in self._stock.short_answers and _awaits_answer(recent)
        return STOCK_PHRASE if self._stock.for_silence.fullmatch(line) and not may_answer else ""

    def _is_own_voice(
        self, utterance: Utterance, words: Sequence[str], turn: Turn, has_call: bool
    ) -> bool:
        """The robot's words, heard before anyone could have read them back."""
        if not turn.by_robot or len(words) < 3 or not 0.75 <= len(turn.words) / len(words) <= 1.34:
            return False
        # Nobody reads back "I" or a question word for word, so those may come late or untimed.
        is_personal = any(word.partition("'")[0] in self._stock.first_person for word in words)
        unmistakable = len(words) > 3 and (QUESTION in turn.acts or is_personal)
        if not _is_in_time(utterance, turn, unmistakable):
            return False
        if has_call:
            return unmistakable and tuple(words) == turn.words
        if (set(words) - set(turn.words)) & self._stock.reply_words:
            return False
        return SequenceMatcher(None, words[:100], turn.words[:100]).ratio() >= 0.8


def _awaits_answer(recent: Sequence[Turn]) -> bool:
    return bool(recent) and QUESTION in recent[0].acts


def _twin(utterance: Utterance, words: Sequence[str], recent: Sequence[Turn]) -> Turn | None:
    """Find the same final, sent before. Without times it is taken for speech that is repeated."""
    turn = next((turn for turn in recent if turn.utterance.speaker == utterance.speaker), None)
    if turn is None or turn.words != tuple(words):
        return None
    first = turn.utterance
    if first.start is None or utterance.start is None or first.confidence != utterance.confidence:
        return None
    if turn is not recent[0] and (
        QUESTION in recent[0].acts or recent[0].utterance.start == first.start
    ):
        return None  # it was asked for again, or the clock stands still
    lasted = (first.end or first.start) - first.start
    limit = min(_TWIN_SECONDS, lasted / 2) if lasted > 0 else _TWIN_SECONDS
    return turn if abs(utterance.start - first.start) < limit else None


def _is_loop(words: Sequence[str]) -> bool:
    """One stretch of words, over and over. People do it too, but for a few words at most."""
    if len(words) < _LOOP_WORDS or Counter(words).most_common(1)[0][1] < _LOOP_TIMES:
        return False
    for period in range(1, min(_LONGEST_LOOP, len(words) // _LOOP_TIMES) + 1):
        run = longest = 0
        for word, earlier in zip(words[period:], words, strict=False):
            run = run + 1 if word == earlier else 0
            longest = max(longest, run)
        if longest + period >= max(_LOOP_TIMES * period, _LOOP_SHARE * len(words), _LOOP_WORDS):
            return True
    return False


def _is_in_time(utterance: Utterance, robots_turn: Turn, may_be_late: bool) -> bool:
    said = robots_turn.utterance
    if said.start is None or utterance.start is None:
        return may_be_late
    end = said.start + len(robots_turn.words) / WORDS_A_SECOND
    if (utterance.end or 0) <= utterance.start:  # stamped on arrival, after its speech
        end += _LATENCY_SECONDS
    return utterance.start < end + may_be_late * _LATE_ECHO_SECONDS
