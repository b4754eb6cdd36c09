"""Tells the robot's own sentences, as a microphone picks them up, from what people say.

A person may well repeat the words that were read back. So an echo is known by the words around
them: "you say evacuate" is one, and "evacuate" is not.
"""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from thematic_ros.clarification.scales import Scales
from thematic_ros.language import phrasing
from thematic_ros.prediction.timeline import DISORDER_SECONDS
from thematic_ros.screening.screen import WORDS_A_SECOND

LATE_SECONDS = 10.0  # after the sentence has been spoken
_PROMPT_SECONDS = 3.0  # within which nobody would give the same order again
_KEPT = 16
_MOST_OF_IT = 0.6
_ANSWERS = (phrasing.AGREE, phrasing.DISAGREE, phrasing.NEGATE)


class _Sentence(NamedTuple):
    words: tuple[str, ...]
    frame: frozenset[str]  # the words that are the robot's alone
    said_at: float
    is_everyday: bool  # people put orders the same way, as with "okay, turn left"


class Echoes:
    """One robot has one voice, so its sentences are kept across dialogues."""

    def __init__(self) -> None:
        self._sentences: deque[_Sentence] = deque(maxlen=_KEPT)

    def note(self, text: str, now: float, scales: Scales, *, quoted: Iterable[str] = ()) -> None:
        words = scales.language.canonical_words(text)
        frame = frozenset(words) - set(scales.language.canonical_words(" ".join(quoted)))
        if words:
            parts = scales.phrasing.parts(" ".join(word for word in words if word in frame))
            is_everyday = "?" not in text and scales.phrasing.is_only_assent(parts)
            self._sentences.append(_Sentence(words, frame, now, is_everyday))

    def is_echo(self, text: str, now: float, scales: Scales) -> bool:
        return any(
            now - each.said_at <= _length(each) + _PROMPT_SECONDS or not each.is_everyday
            for each in self._fitting(text, now, scales)
        )

    def may_be_echo(self, text: str, now: float, scales: Scales) -> bool:
        """Whether it is a late echo or a person who says the same. Only a question can tell."""
        return bool(self._fitting(text, now, scales))

    def was_just_said(self, text: str, now: float, scales: Scales) -> bool:
        words = scales.language.canonical_words(text)
        return any(s.words == words and abs(now - s.said_at) < 1 for s in self._sentences)

    def _fitting(self, text: str, now: float, scales: Scales) -> list[_Sentence]:
        words = scales.language.canonical_words(text)
        return [
            sentence
            for sentence in tuple(self._sentences)  # the thread that looks for stops reads it too
            if -DISORDER_SECONDS <= now - sentence.said_at <= _length(sentence) + LATE_SECONDS
            and (_is_clipped(words, sentence) or _is_misheard(text, sentence, scales))
        ]


def _length(sentence: _Sentence) -> float:
    return len(sentence.words) / WORDS_A_SECOND


def _is_clipped(words: tuple[str, ...], sentence: _Sentence) -> bool:
    framing = sentence.frame.intersection(words)
    if len(words) < 2 or not framing or f" {' '.join(words)} " not in _spaced(sentence.words):
        return False
    return len(framing) < len(set(words)) or len(framing) >= _MOST_OF_IT * len(sentence.frame)


def _is_misheard(text: str, sentence: _Sentence, scales: Scales) -> bool:
    """Most of the frame and one word wrong in four, which is no answer and no call for help."""
    words = scales.language.canonical_words(text)
    framing = len(sentence.frame.intersection(words))
    if framing < max(2, _MOST_OF_IT * len(sentence.frame)):
        return False
    if 4 * LCSseq.similarity(words, sentence.words) < 3 * len(words):
        return False
    added = [p for p in scales.phrasing.parts(text) if set(p.spelling) - {*sentence.words}]
    new_calls = set(scales.calls.made(text)) - set(scales.calls.made(_spaced(sentence.words)))
    return not new_calls and not any(part.meaning in _ANSWERS for part in added)


def _spaced(words: tuple[str, ...]) -> str:
    return f" {' '.join(words)} "
