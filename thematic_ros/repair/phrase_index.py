"""Finds the likely phrases that sound roughly like a stretch of recognised words."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import log
from operator import itemgetter

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

from thematic_ros.language import SOUND_CLASSES, VOWELS, Pronunciations
from thematic_ros.repair.effort import THOROUGH, Effort
from thematic_ros.repair.ngrams import NgramCounts, Words
from thematic_ros.repair.sound_costs import Array

_MAX_PHONEMES = 21
_NATS_PER_STEP = 0.9  # of the rough distance, against a phrase's log share of the talk
_NATS_PER_PHONEME = 0.8  # a longer phrase is rarer, but explains more

# Each phoneme is written with its classes, so that a plain edit distance finds near sounds nearer.
_SIGNS = 3  # for each phoneme
_ROUGH = {
    ord(symbol): f"{'V' if symbol in VOWELS else 'K'}{chr(ord('!') + number)}{symbol}"
    for number, symbols in enumerate(SOUND_CLASSES)
    for symbol in symbols
}


def rough(sounds: str) -> str:
    return sounds.translate(_ROUGH)


class PhraseIndex:
    """The phrases of one source, likeliest first."""

    def __init__(
        self, counts: NgramCounts, pronunciations: Pronunciations, *, size: int = THOROUGH.phrases
    ) -> None:
        self.phrases: list[Words] = []
        self.rough: list[str] = []
        shares, spelled = [], cache(lambda word: rough(pronunciations.sounds(word)))
        for words, share in sorted(counts.phrases(), key=itemgetter(1), reverse=True)[:size]:
            parts = list(map(spelled, words))
            if all(parts) and len(joined := "".join(parts)) <= _SIGNS * _MAX_PHONEMES:
                self.phrases.append(words)
                self.rough.append(joined)
                shares.append(share)
        self.shares: Array = np.array(shares)
        phonemes = np.fromiter(map(len, self.rough), float, len(shares)) / _SIGNS
        self.priors: Array = np.log(self.shares) + _NATS_PER_PHONEME * phonemes


def sound_alikes(
    heard: Sequence[str], indexes: Mapping[PhraseIndex, float], effort: Effort
) -> list[list[Words]]:
    """Return some phrases for each run of phonemes, the best first, from the weighted indexes."""
    shares = [index.shares[: effort.phrases] * weight for index, weight in indexes.items()]
    everything = np.concatenate([np.zeros(0), *shares])
    if not len(everything) or not heard:
        return [[] for _ in heard]
    cut = max(len(everything) - effort.phrases, 0)
    everything.partition(cut)
    least = everything[cut]
    phrases: list[Words] = []
    spelled: list[str] = []
    priors = []
    for (index, weight), own in zip(indexes.items(), shares, strict=True):
        count = len(own) - own[::-1].searchsorted(least)
        phrases += index.phrases[:count]
        spelled += index.rough[:count]
        priors.append(index.priors[:count] + log(weight))
    costs = cdist(list(map(rough, heard)), spelled, scorer=Indel.distance, dtype=np.float32)
    costs *= _NATS_PER_STEP
    costs -= np.concatenate(priors, dtype=np.float32)
    count = min(2 * effort.per_stretch, len(phrases))  # the sources share many phrases
    rows, nearest = np.arange(len(heard))[:, None], costs.argpartition(count - 1)[:, :count]
    nearest = nearest[rows, costs[rows, nearest].argsort()]
    found = (dict.fromkeys(map(phrases.__getitem__, row)) for row in nearest.tolist())
    return [list(each)[: effort.per_stretch] for each in found]
