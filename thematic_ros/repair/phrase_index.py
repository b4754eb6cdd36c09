"""Finds the likely phrases that sound roughly like a stretch of recognised words."""

from collections.abc import Mapping, Sequence

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

from thematic_ros.language.pronunciations import SOUND_CLASSES, VOWELS, Pronunciations
from thematic_ros.repair.ngrams import NgramCounts, Words
from thematic_ros.repair.sound_costs import Array

MAX_PHRASES = 3_000  # that one turn is compared with
_MAX_PHONEMES = 21
_PER_STRETCH = 10
_NATS_PER_STEP = 0.9  # of the rough distance, against a phrase's log share of the talk
_NATS_PER_PHONEME = 0.8  # a longer phrase is rarer, but explains more

# Each phoneme is written with its classes, so that a plain edit distance finds near sounds nearer.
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
        self, counts: NgramCounts, pronunciations: Pronunciations, *, size: int = MAX_PHRASES
    ) -> None:
        self.phrases: list[Words] = []
        self.rough: list[str] = []
        shares = []
        for words, share in sorted(counts.phrases(), key=lambda found: -found[1])[:size]:
            sounds = [pronunciations.sounds(word) for word in words]
            if all(sounds) and len(joined := "".join(sounds)) <= _MAX_PHONEMES:
                self.phrases.append(words)
                self.rough.append(rough(joined))
                shares.append(share)
        self.shares: Array = np.array(shares)


def sound_alikes(
    heard: Sequence[str], indexes: Mapping[PhraseIndex, float]
) -> list[dict[Words, None]]:
    """Return an ordered set of phrases for each run of phonemes, from the weighted indexes."""
    phrases: list[Words] = []
    spelled: list[str] = []
    shares = [index.shares * weight for index, weight in indexes.items()]
    everything = np.concatenate([np.zeros(0), *shares])
    if not len(everything) or not heard:
        return [{} for _ in heard]
    least = np.sort(everything)[-MAX_PHRASES:][0]
    for number, index in enumerate(indexes):
        shares[number] = shares[number][shares[number] >= least]
        phrases += index.phrases[: len(shares[number])]
        spelled += index.rough[: len(shares[number])]
    lengths = np.fromiter(map(len, spelled), np.float32, len(spelled)) / 3
    prior = (np.log(np.concatenate(shares)) + _NATS_PER_PHONEME * lengths).astype(np.float32)
    queries = list(map(rough, heard))
    costs = (
        _NATS_PER_STEP * cdist(queries, spelled, scorer=Indel.distance, dtype=np.float32) - prior
    )
    count = min(2 * _PER_STRETCH, len(phrases))  # the sources share many phrases
    nearest = np.argpartition(costs, count - 1, axis=1)[:, :count]
    nearest = np.take_along_axis(nearest, np.take_along_axis(costs, nearest, 1).argsort(1), 1)
    found = (list(dict.fromkeys(phrases[at] for at in row)) for row in nearest.tolist())
    return [dict.fromkeys(each[:_PER_STRETCH]) for each in found]
