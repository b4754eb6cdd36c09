"""The known words that a recogniser may have meant."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from thematic_ros.dialogue.words import CACHED_NAMES

_MAX_ALIKE = 4
_SPELLINGS = re.compile("ph|th|ck|sh|ch|gh|^kn|^wr|c(?=[eiy])")
_SPOKEN_AS = {"ph": "f", "th": "t", "ck": "k", "sh": "x", "ch": "x", "gh": "", "kn": "n", "wr": "r"}
_UNVOICED = str.maketrans("bdgvzcqm", "ptkfskkn", "aeiouyhw")


class NearMisses:
    """Look-ups take the same time however many words are known."""

    def __init__(self, known: Iterable[str]) -> None:
        self._known = dict.fromkeys(word for word in known if word.isalpha() and len(word) > 2)
        self._by_sound: dict[str, list[str]] = defaultdict(list)
        self._by_spelling: dict[str, list[str]] = defaultdict(list)
        for word in self._known:
            self._by_sound[_sound(word)].append(word)
            for variant in _variants(word):
                self._by_spelling[variant].append(word)
        self.of = lru_cache(CACHED_NAMES)(self._of)

    def _of(self, heard: str) -> tuple[str, ...]:
        """Return the words that sound alike or, for an unknown word, are a letter away."""
        if len(heard) < 3 or not heard.isalpha():
            return ()
        alike = self._by_sound.get(_sound(heard), [])[: 4 * _MAX_ALIKE]
        found = [word for word in alike if abs(len(word) - len(heard)) < 2]
        if heard not in self._known:
            for variant in _variants(heard):
                found += self._by_spelling.get(variant, [])[:_MAX_ALIKE]
        return tuple(word for word in dict.fromkeys(found) if word != heard)[:_MAX_ALIKE]


def _sound(word: str) -> str:
    spoken = _SPELLINGS.sub(lambda match: _SPOKEN_AS.get(match[0], "s"), word)
    onset = "a" if word[0] in "aeiou" else word[0] if word[0] in "hwy" else ""
    return onset + re.sub(r"(.)\1+", r"\1", spoken).translate(_UNVOICED)


def _variants(word: str) -> list[str]:
    """Two words share a variant if a letter of one is changed, added or dropped in the other."""
    if len(word) < 4:
        return []
    changed = [f"{word[:i]}*{word[i + 1 :]}" for i in range(len(word))]
    return changed + [f"{word[:i]}*{word[i:]}" for i in range(len(word) + 1)]
