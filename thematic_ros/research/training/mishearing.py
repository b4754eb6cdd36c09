"""Simulates a recogniser's mistakes, for the domains whose corpora have none."""

import random
from collections.abc import Collection
from functools import cache

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import extract

from thematic_ros.language import CONTENT, DIRECTION, EnglishPronunciations, language_of
from thematic_ros.repair import SoundCosts

_LEAST_EVERYDAY = 4e-7  # a recogniser seldom writes a rarer word
_NEAREST = 60
_EVERYDAY_WEIGHT = 0.35


class Mishearing:
    """Swaps one word for an everyday word that sounds like it."""

    def __init__(self, costs: SoundCosts) -> None:
        self._costs, self._english = costs, EnglishPronunciations(language_of("en").spelling)
        everyday = self._english.everyday
        self._words = [w for w in self._english.vocabulary() if everyday(w, ()) > _LEAST_EVERYDAY]
        self._sounds = [self._english.sounds(word) for word in self._words]
        self._rivals = cache(self._rivals_of)

    def misheard(self, text: str, chance: random.Random, among: Collection[str] = ()) -> str:
        """`among` limits the words that may be misheard."""
        words = [
            word
            for word in language_of().analyse(text).words
            if word.kind in (CONTENT, DIRECTION)
            and text[word.start : word.end].lower() == word.said
            and len(word.said) > 2
            and (not among or word.said in among)
        ]
        if not words:
            return text
        word = chance.choice(words)
        return text[: word.start] + self.sound_alike(word.said, chance) + text[word.end :]

    def sound_alike(self, word: str, chance: random.Random) -> str:
        return chance.choices(*self._rivals(word))[0]

    def _rivals_of(self, word: str) -> tuple[list[str], list[float]]:
        said = self._english.sounds(word)
        nearest = extract(said, self._sounds, scorer=Levenshtein.distance, limit=_NEAREST)
        places = [
            at
            for _, _, at in nearest
            if self._words[at][:4] != word[:4] or said == self._sounds[at]
        ]
        places = [at for at in places if self._words[at] != word]
        costs = self._costs.between([said] * len(places), [self._sounds[at] for at in places])
        everyday = np.array([self._english.everyday(self._words[at], ()) for at in places])
        odds = np.exp(-0.7 * costs) * everyday**_EVERYDAY_WEIGHT
        return [self._words[at] for at in places], odds.tolist()
