"""Tells the robot's own voice, as a microphone picks it up, from what people say.

A person may well repeat the robot's words. Where we worded the sentence, we know which of them
were quoted, and an echo is known by the frame around those: "you say evacuate" is one, and
"evacuate" is not. A robot's turn from elsewhere has no known frame, so all of it must come back.
"""

import math
from collections import deque
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from thematic_ros.dialogue import (
    DISORDER_SECONDS,
    MAX_SKEW_SECONDS,
    QUESTION,
    STAMP_SLACK_SECONDS,
    Turn,
    Utterance,
)
from thematic_ros.language import AGREE, DISAGREE, NEGATE, Phrasing
from thematic_ros.screening.calls_for_help import CallsForHelp

WORDS_A_SECOND = 2.5
_FAST_WORDS_A_SECOND = 4.0
# How long after a sentence has been spoken its echo may come,
LATE_SECONDS = 10.0  # if no person would say those words,
_PROMPT_SECONDS = 3.0  # if one might give the same order again,
_LATENCY_SECONDS = 1.5  # and if one might read it back, and the turn is stamped on arrival.
_QUEUED_SECONDS = 60.0  # A synthesiser that tells nothing may have had others to say first.
_KEPT = 16  # sentences
_MOST_OF_IT = 0.6

_Span = tuple[float, float]  # from and until


class _Sentence(NamedTuple):
    words: tuple[str, ...]
    frame: frozenset[str]  # the words that are the robot's alone
    said_at: float
    is_everyday: bool  # people put orders the same way, as with "okay, turn left"
    phrasing: Phrasing
    sounded: _Span | None = None  # if a synthesiser has told

    @property
    def ends_at(self) -> float:
        if self.sounded:
            return self.sounded[1]
        return self.said_at + len(self.words) / WORDS_A_SECOND


class OwnVoice:
    """The sentences that we gave the robot. It has one voice, so they belong to no dialogue."""

    def __init__(self) -> None:
        self._sentences: deque[_Sentence] = deque(maxlen=_KEPT)

    def add(self, text: str, now: float, phrasing: Phrasing, quoted: Iterable[str] = ()) -> None:
        words = phrasing.language.analyse(text).canonical
        frame = frozenset(words) - set(phrasing.language.analyse(" ".join(quoted)).canonical)
        if words:
            parts = phrasing.parts(" ".join(word for word in words if word in frame))
            is_everyday = "?" not in text and phrasing.is_only_assent(parts)
            self._sentences.append(_Sentence(words, frame, now, is_everyday, phrasing))

    def begin(self, text: str, now: float, phrasing: Phrasing) -> None:
        """A synthesiser starts on a sentence, whose echo may then come until after `end`."""
        words = phrasing.language.analyse(text).canonical
        same = [each for each in self._sentences if each.words == words]
        # A guide's step has no known frame, and people repeat it as they carry it out.
        sentence = same[-1] if same else _Sentence(words, frozenset(), now, False, phrasing)
        kept = [each for each in self._sentences if each.sounded or each.words != words]
        self._sentences = deque([*kept, sentence._replace(sounded=(now, math.inf))], _KEPT)

    def end(self, now: float) -> None:
        ended = (
            each._replace(sounded=(each.sounded[0], now))
            if each.sounded and each.ends_at == math.inf
            else each
            for each in self._sentences
        )
        self._sentences = deque(ended, _KEPT)

    def delay(self, turn: Utterance, calls: CallsForHelp) -> float:
        """Return how much later than its length suggests a synthesiser finished a robot's turn."""
        words = calls.language.analyse(turn.text).canonical
        ends = [each.ends_at for each in self._sentences if each.sounded and each.words == words]
        if not ends or turn.start is None:
            return 0.0
        return max(0.0, ends[-1] - turn.start - len(words) / WORDS_A_SECOND)

    def was_saying(
        self, final: Utterance, now: float, calls: CallsForHelp, *, is_asking: bool
    ) -> bool:
        """Whether the robot was still saying these very words when they began.

        It is enough that it may have been, unless they may answer an open question. A question
        about the echo of "Okay, turn left" would draw a yes, and the robot would turn twice.
        """
        start = speech_start(final, now, _FAST_WORDS_A_SECOND) + STAMP_SLACK_SECONDS
        return any(
            span[0] <= start < span[1]
            or ((is_everyday or not is_asking) and _may_be_delayed(final, now, span))
            for span, is_everyday in self._holding(final.text, calls)
        )

    def may_have_been_saying(self, final: Utterance, now: float, calls: CallsForHelp) -> bool:
        return any(
            _may_be_delayed(final, now, span) for span, _ in self._holding(final.text, calls)
        )

    def _holding(self, text: str, calls: CallsForHelp) -> list[tuple[_Span, bool]]:
        """Return the span and `is_everyday` of each sounded sentence that has these words.

        A call for help is let through.
        """
        sentences = [each for each in self._sentences if each.sounded]
        words = calls.language.analyse(text).canonical if sentences else ()
        found = [
            (each.sounded, each.is_everyday)
            for each in sentences
            if each.sounded and words and _spaced(words) in _spaced(each.words)
        ]
        return [] if found and calls.held(text) else found

    def is_echo(self, text: str, now: float, calls: CallsForHelp) -> bool:
        return any(
            now <= each.ends_at + _PROMPT_SECONDS or not each.is_everyday
            for each in self._fitting(text, now, calls)
        )

    def may_be_echo(self, text: str, now: float, calls: CallsForHelp) -> bool:
        """Whether it is a late echo or a person who says the same. Only a question can tell."""
        return bool(self._fitting(text, now, calls, _QUEUED_SECONDS))

    def has_just_said(self, text: str, now: float, phrasing: Phrasing) -> bool:
        words = phrasing.language.analyse(text).canonical
        return any(s.words == words and abs(now - s.said_at) < 1 for s in self._sentences)

    def _fitting(
        self, text: str, now: float, calls: CallsForHelp, untold: float = LATE_SECONDS
    ) -> list[_Sentence]:
        """`untold` is how late an echo may be if no synthesiser has told when it spoke."""
        return [
            sentence
            for sentence in tuple(self._sentences)  # the thread that looks for stops reads it too
            if sentence.said_at - DISORDER_SECONDS <= now
            and now <= sentence.ends_at + (LATE_SECONDS if sentence.sounded else untold)
            and (_is_clipped(text, sentence) or _is_misheard(text, sentence, calls))
        ]


def speech_start(final: Utterance, now: float, pace: float = WORDS_A_SECOND) -> float:
    """Return when a turn that arrived `now` began, on that clock, as far as can be told."""
    is_our_clock = final.start is not None and abs(now - final.start) <= MAX_SKEW_SECONDS
    start = final.start if final.start is not None and is_our_clock else now
    if length := _length(final):
        return min(start, now - length)
    return min(start, now) - len(final.text.split()) / pace  # it was likely stamped on arrival


def _may_be_delayed(final: Utterance, now: float, span: _Span) -> bool:
    """Whether only a recogniser's delay may have put several untimed words after a sentence."""
    if _length(final) or len(final.text.split()) < 2:
        return False
    return span[0] <= now and speech_start(final, now) < span[1] + _LATENCY_SECONDS


def _length(final: Utterance) -> float:
    return 0.0 if final.end is None or final.start is None else final.end - final.start


def echoes_turn(
    final: Utterance, words: Sequence[str], turn: Turn, calls: CallsForHelp, voice: OwnVoice
) -> bool:
    """Whether it is a robot's turn, heard before anyone could have read that back."""
    if not turn.by_robot or len(words) < 3 or not 0.75 <= len(turn.words) / len(words) <= 1.34:
        return False
    stock = calls.language.stock
    # Nobody reads back "I" or a question word for word, so those may come late or untimed.
    is_personal = any(word.partition("'")[0] in stock.first_person for word in words)
    unmistakable = len(words) > 3 and (QUESTION in turn.acts or is_personal)
    if not _is_in_time(final, turn, unmistakable, voice.delay(turn.utterance, calls)):
        return False
    if calls.held(final.text):
        return unmistakable and tuple(words) == turn.words
    if (set(words) - set(turn.words)) & stock.reply_words:
        return False
    return SequenceMatcher(None, words[:100], turn.words[:100]).ratio() >= 0.8


def _is_in_time(final: Utterance, robots_turn: Turn, may_be_late: bool, delay: float) -> bool:
    said = robots_turn.utterance
    if said.start is None or final.start is None:
        return may_be_late
    end = said.start + len(robots_turn.words) / WORDS_A_SECOND + delay
    if (final.end or 0) <= final.start:  # stamped on arrival, after its speech
        end += _LATENCY_SECONDS
    return final.start < end + may_be_late * LATE_SECONDS


def _is_clipped(text: str, sentence: _Sentence) -> bool:
    """Whether it is an unbroken piece of the sentence that takes in some of the frame."""
    words = sentence.phrasing.language.analyse(text).canonical
    framing = sentence.frame.intersection(words)
    if len(words) < 2 or not framing or _spaced(words) not in _spaced(sentence.words):
        return False
    return len(framing) < len(set(words)) or len(framing) >= _MOST_OF_IT * len(sentence.frame)


def _is_misheard(text: str, sentence: _Sentence, calls: CallsForHelp) -> bool:
    """Whether it is the sentence with a few words misheard.

    It must have most of the frame, and three of every four of its words must be the sentence's.
    If the others are a yes, a no or a call for help, then a person said them.
    """
    words = sentence.phrasing.language.analyse(text).canonical
    if len(sentence.frame.intersection(words)) < max(2, _MOST_OF_IT * len(sentence.frame)):
        return False
    if 4 * LCSseq.similarity(words, sentence.words) < 3 * len(words):
        return False
    added = [p for p in sentence.phrasing.parts(text) if set(p.spelling) - {*sentence.words}]
    new_calls = set(calls.made(text)) - set(calls.made(_spaced(sentence.words)))
    return not new_calls and not any(part.meaning in (AGREE, DISAGREE, NEGATE) for part in added)


def _spaced(words: tuple[str, ...]) -> str:
    return f" {' '.join(words)} "
