"""The one filter at the door: copies, echoes, and what recognisers make of silence and noise."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice

from thematic_ros.dialogue import QUESTION, History, Mission, Phrase, Robots, Turn, Utterance
from thematic_ros.screening.calls_for_help import CallsForHelp
from thematic_ros.screening.copies import is_resent, is_twin
from thematic_ros.screening.markup import is_vosk_partial, speech_in, unwrapped
from thematic_ros.screening.own_voice import OwnVoice, echoes_turn
from thematic_ros.screening.prompt_echo import echoes_prompt, is_prompt_in_order, may_list

EMPTY, PARTIAL, REPEATED, LOOP = "empty", "partial", "repeated", "loop"
STOCK_PHRASE, PROMPT_ECHO, OWN_VOICE = "stock phrase", "prompt echo", "own voice"
REASONS = (EMPTY, PARTIAL, REPEATED, LOOP, STOCK_PHRASE, PROMPT_ECHO, OWN_VOICE)

_RECENT_TURNS = 4
_LONGEST_CALL = 60  # characters
_LOOP_TIMES, _LOOP_WORDS, _LOOP_SHARE = 4, 10, 0.75
_LONGEST_LOOP = 16  # words


class Screen:
    """A text that holds a call for help is dropped only when it is certain that nobody said it.

    `as_prompt` writes phrases as Whisper is given them, which is in an order of its own.
    """

    def __init__(
        self, mission: Mission, robots: Robots, as_prompt: Callable[[Sequence[Phrase]], str]
    ) -> None:
        self.calls = CallsForHelp(mission)
        self._robots, self._as_prompt = robots, as_prompt
        self._stock = self.calls.language.stock

    def reason(
        self,
        final: Utterance,
        history: History,
        primed: Sequence[Phrase],
        *,
        now: float | None,
        voice: OwnVoice,
        voice_time: float,
        speaker: str,
        only_calls: bool,
        is_asking: bool = False,
    ) -> str:
        """Return why a final is dropped, or "".

        `primed` are the phrases that its recogniser had. `speaker` and `only_calls` say how it
        reads on a radio net, and `is_asking` that its dialogue has a question open.
        """
        by_robot = final.speaker in self._robots
        if is_resent(history, final, now):
            return REPEATED
        final = final if final.start is not None else replace(final, start=now)
        if not by_robot and (
            voice.is_echo(final.text, voice_time, self.calls)
            or voice.was_saying(final, voice_time, self.calls, is_asking=is_asking)
        ):
            return OWN_VOICE
        if final.themes or final.acts:  # somebody has labelled it, and so vouches for it
            return ""
        text = unwrapped(final.text)
        if is_vosk_partial(text):
            return PARTIAL
        has_call = bool(self.calls.held(text))
        if not (
            words := self.calls.language.analyse(text if has_call else speech_in(text)).written
        ):
            return EMPTY
        # On a shared feed the words name the speaker. If they name the robot, they may be its echo.
        speaker = final.speaker if speaker in self._robots else speaker
        final = replace(final, text=text, speaker=speaker)
        recent = list(islice(reversed(history.turns), _RECENT_TURNS))
        if is_twin(final, recent, has_call=has_call):
            return REPEATED
        if by_robot:
            return ""
        if any(echoes_turn(final, words, turn, self.calls, voice) for turn in recent):
            return OWN_VOICE
        # Call signs are in the prompt, and a call may have nothing else in it.
        is_call = only_calls and len(text) <= _LONGEST_CALL
        if not is_call and self._echoes_prompt(text, words, primed, recent):
            return PROMPT_ECHO
        return "" if has_call else self._noise(words, recent)

    def _echoes_prompt(
        self, text: str, words: Sequence[str], primed: Sequence[Phrase], recent: Sequence[Turn]
    ) -> bool:
        def echoes(phrases: Sequence[Phrase]) -> bool:
            if self.calls.held(text):
                return is_prompt_in_order(words, phrases, self.calls)
            return echoes_prompt(text, words, phrases, recent, self.calls.language)

        if echoes(primed):
            return True
        listed = self._as_prompt(primed).rstrip(".").split(", ") if may_list(text, primed) else []
        return bool(listed) and echoes([Phrase(each, 0.0) for each in listed])

    def _noise(self, words: Sequence[str], recent: Sequence[Turn]) -> str:
        line = " ".join(words) + " "
        if self._stock.thanks_loop.fullmatch(line) or _is_loop(words):
            return LOOP
        awaits_answer = bool(recent) and QUESTION in recent[0].acts
        may_answer = awaits_answer and line.strip() in self._stock.short_answers
        return STOCK_PHRASE if self._stock.for_silence.fullmatch(line) and not may_answer else ""


def _is_loop(words: Sequence[str]) -> bool:
    """Whether one stretch of words comes over and over. People do that for a few words at most."""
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
