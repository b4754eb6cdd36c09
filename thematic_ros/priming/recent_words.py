"""The telling words of a dialogue's latest turns, as arrays that each turn only has to extend.

They are the standard library's arrays: at this size, a call of numpy costs more than its work.
"""

import zlib
from array import array
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

import numpy as np

from thematic_ros.dialogue.history import MAX_TURNS, History, Turn
from thematic_ros.priming.lexicon import Lexicon, Matrix

MAX_WORDS = 500
MAX_WORDS_A_TURN = 24  # the last ones
MAX_WORD_LENGTH = 30
CALL_DECAYS = 0.6 ** np.arange(6, dtype=np.float32)  # by a turn's age
_MAX_KEPT = 64  # turns of all dialogues; a correction goes on from the turn before it


class Words(NamedTuple):
    """A word's code is its row in the lexicon or, past the last row, a checksum."""

    texts: tuple[str, ...]
    codes: "array[int]"


class Recent(NamedTuple):
    """Everything runs from the latest to the oldest."""

    turn: Turn | None
    words: Words
    counts: "array[int]"  # of each turn's words, before all were cut to `MAX_WORDS`
    speakers: "array[int]"  # of each turn: odd for a robot
    calls: Matrix  # by register and turn


class RecentWords:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._latest: dict[int, Recent] = {}  # by the identity of a turn, which they keep alive

    def coded(self, texts: Iterable[str]) -> Words:
        rows, texts = self._lexicon.rows, tuple(texts)
        codes = [rows.get(text) or len(rows) + 1 + _checksum(text) for text in texts]
        return Words(texts, array("q", codes))

    def telling(self, words: tuple[str, ...]) -> Words:
        plain = self._lexicon.function_words
        telling = [w for w in dict.fromkeys(words) if w not in plain and len(w) <= MAX_WORD_LENGTH]
        return self.coded(telling[-MAX_WORDS_A_TURN:])

    def of(self, history: History) -> Recent:
        new: list[Turn] = []
        for turn in islice(reversed(history.turns), MAX_TURNS):
            if recent := self._latest.get(id(turn)):
                break
            new.append(turn)
        else:
            none = array("q")
            recent = Recent(None, Words((), none), none, none, self._lexicon.calls[:, :0])
        for turn in reversed(new):
            recent = self._extended(recent, turn)
        self._latest[id(recent.turn)] = recent
        if len(self._latest) > _MAX_KEPT:
            del self._latest[next(iter(self._latest))]
        return recent

    def _extended(self, recent: Recent, turn: Turn) -> Recent:
        texts, codes = self.telling(turn.words)
        counts = array("q", [len(texts)]) + recent.counts[: MAX_TURNS - 1]
        kept = min(sum(counts), MAX_WORDS) - len(texts)
        speaker = 2 * _checksum(turn.utterance.speaker) + turn.by_robot
        rows = [self._lexicon.rows.get(word, 0) for word in dict.fromkeys(turn.words)]
        call = np.add.reduce(self._lexicon.calls.take(rows, axis=1), axis=1, keepdims=True)
        return Recent(
            turn,
            Words(texts + recent.words.texts[:kept], codes + recent.words.codes[:kept]),
            counts,
            array("q", [speaker]) + recent.speakers[: MAX_TURNS - 1],
            np.concatenate([call, recent.calls[:, : len(CALL_DECAYS) - 1]], axis=1),
        )


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))
