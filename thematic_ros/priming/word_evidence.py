"""The words that might come next, and the evidence for each as a column of numbers."""

import math
from array import array
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from thematic_ros.dialogue.history import MAX_TURNS, History
from thematic_ros.dialogue.prediction import Candidate
from thematic_ros.dialogue.utterance import QUESTION
from thematic_ros.language.words import CACHED_NAMES, written_words
from thematic_ros.priming.lexicon import Lexicon, Matrix
from thematic_ros.priming.recent_words import CALL_DECAYS, Recent, RecentWords, Words

MAX_THEMES = 6

FEATURES = (
    *("in_last", "in_second_last", "lately_3", "lately_10", "lately_30", "ever"),
    *("by_last_speaker", "by_robot", "in_name", "goes_with_words"),
    *("rate", "burst", "everyday_rate", "length"),
    *("words_heard", "last_length", "last_asks", "last_by_robot", "new_theme"),
)
_LATELY, _BY_SPEAKER, _IN_NAME, _GOES, _RATE, _CONTEXT = map(
    FEATURES.index,
    ("lately_3", "by_last_speaker", "in_name", "goes_with_words", "rate", "words_heard"),
)
_AGES = np.arange(MAX_TURNS)
_BY_AGE = np.array(
    [_AGES == 0, _AGES == 1, *(np.exp(-_AGES / n) for n in (3, 10, 30, np.inf, 10, 3))], np.float32
)
# Which of those a turn counts in: a person's, a robot's, and either if they also spoke last.
_BY_VOICE = np.array(
    [
        [1, 1, *[not by_robot] * (_BY_SPEAKER - _LATELY), spoke_last, by_robot]
        for spoke_last in (False, True)
        for by_robot in (False, True)
    ],
    np.float32,
).T

Codes = NDArray[np.int64]


class EvidenceTable(NamedTuple):
    register: int  # the one that the talk is most like
    table: Matrix  # by feature and word
    texts: Sequence[str]
    places: Codes  # each word's place in `texts`

    def words(self, columns: Codes) -> list[str]:
        return list(map(self.texts.__getitem__, self.places.take(columns).tolist()))


class WordEvidence:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._recent = RecentWords(lexicon)
        self._usual = [self._recent.coded(words) for words in lexicon.usual]
        self.name_words = lru_cache(CACHED_NAMES)(self._name_words)

    def gather(
        self,
        candidates: Sequence[Candidate],
        new_theme: float,
        history: History,
        register: int | None = None,
    ) -> EvidenceTable:
        """The history must not be empty. The cost does not grow with it."""
        lexicon, recent = self.lexicon, self._recent.of(history)
        heard = recent.words
        if register is None:  # codes past the last row are clipped to it, which stands for them
            fits = lexicon.log_chances.take(_shared(heard.codes), 1, mode="clip")
            register = int(np.add.reduce(fits, axis=1).argmax())
        named = [each for each in candidates[:MAX_THEMES] if each.theme.speakable]
        names = [self.name_words(each.theme.name) for each in named]
        texts: list[str] = []
        listed = array("q")
        for words in (*names, heard, self._usual[register]):
            texts += words.texts
            listed += words.codes
        codes, places, columns = _distinct(_shared(listed))
        traits = lexicon.traits[register].take(codes, axis=0, mode="clip").T

        # A row for each theme's name and each turn, and what it adds to each feature.
        counts = array("q", [len(name.codes) for name in names]) + recent.counts
        weights = np.zeros((_GOES, len(counts)), np.float32)
        weights[:_IN_NAME, len(names) :] = _turn_weights(recent)
        for row, candidate in enumerate(named):
            weights[_IN_NAME, row] = candidate.probability
        said = len(listed) - len(self._usual[register].codes)
        rows = np.arange(len(counts)).repeat(_shared(counts))
        holds = np.zeros((len(counts), len(codes)), np.float32)
        holds[rows[:said], columns[:said]] = 1

        table = np.empty((len(FEATURES), len(codes)), np.float32)
        np.sqrt(np.sqrt(weights @ holds), out=table[:_GOES])
        call = CALL_DECAYS[: len(recent.counts)] @ recent.calls[register]
        beyond_usual = call - lexicon.registers[register].usual_call
        np.tanh(beyond_usual @ traits[_CONTEXT - _RATE :], out=table[_GOES])
        table[_RATE:_CONTEXT] = traits[: _CONTEXT - _RATE]
        last = history.turns[-1]
        table[_CONTEXT:].T[:] = (
            math.log1p(len(heard.texts)) / 5,
            math.log1p(min(len(last.words), 50)) / 3,
            QUESTION in last.acts,
            last.by_robot,
            new_theme,
        )
        return EvidenceTable(register, table, texts, places)

    def _name_words(self, name: str) -> Words:
        return self._recent.telling(tuple(written_words(name)))


def _distinct(codes: Codes) -> tuple[Codes, Codes, Codes]:
    """As `np.unique` with both indices, but a plain sort is much faster than its stable argsort."""
    ordered = codes.copy()
    ordered.sort()
    distinct = np.concatenate([ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]])
    columns, places = distinct.searchsorted(codes), np.empty(len(distinct), np.int64)
    places[columns] = np.arange(len(codes))
    return distinct, places, columns


def _shared(numbers: "array[int]") -> Codes:
    return np.frombuffer(numbers, np.int64)


def _turn_weights(recent: Recent) -> Matrix:
    voice = {each: 2 * (each == recent.speakers[0]) + each % 2 for each in set(recent.speakers)}
    voices = array("q", map(voice.__getitem__, recent.speakers))
    return _BY_VOICE.take(_shared(voices), axis=1) * _BY_AGE[:, : len(voices)]
