"""Tells the robot's own sentences, as a microphone picks them up, from what people say.

A person may well repeat the words that were read back. So an echo is known by the words around
them: "you say evacuate" is one, and "evacuate" is not.
"""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from thematic_ros.clarification.hearing import Scales
from thematic_ros.prediction.timeline import DISORDER_SECONDS
from thematic_ros.understanding.replies import phrasing
from thematic_ros.understanding.screening import WORDS_A_SECOND

LATE_SECONDS = 10.0  # after the sentence has been spoken
_KEPT = 16
_MOST_OF_IT = 0.6
_ANSWERS = (phrasing.AGREE, phrasing.DISAGREE, phrasing.NEGATE)


class _Sentence(NamedTuple):
    words: tuple[str, ...]
    frame: frozenset[str]  # the words that are the robot's alone
    said_at: float


class Echoes:
    """One robot has one voice, so its sentences are kept across dialogues."""

    def __init__(self) -> None:
        self._sentences: deque[_Sentence] = deque(maxlen=_KEPT)

    def note(self, text: str, now: float, scales: Scales, *, quoted: Iterable[str] = ()) -> None:
        words = scales.language.canonical_words(text)
        frame = frozenset(words) - set(scales.language.canonical_words(" ".join(quoted)))
        if words:
            self._sentences.append(_Sentence(words, frame, now))

    def is_echo(self, text: str, now: float, scales: Scales) -> bool:
        words = scales.language.canonical_words(text)
        return any(
            -DISORDER_SECONDS
            <= now - sentence.said_at
            <= len(sentence.words) / WORDS_A_SECOND + LATE_SECONDS
            and (_is_clipped(words, sentence) or _is_misheard(text, sentence, scales))
            for sentence in self._sentences
        )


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
    added = [p for p in scales.settings.phrasing.parts(text) if set(p.spelling) - {*sentence.words}]
    new_calls = set(scales.calls.made(text)) - set(scales.calls.made(_spaced(sentence.words)))
    return not new_calls and not any(part.meaning in _ANSWERS for part in added)


def _spaced(words: tuple[str, ...]) -> str:
    return f" {' '.join(words)} "
