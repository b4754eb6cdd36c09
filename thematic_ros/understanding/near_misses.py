"""The known words that a recogniser may have meant."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from thematic_ros.language import CACHED_NAMES, Language

_MAX_ALIKE = 4
_SHORTEST_MISSPELT = 4


class NearMisses:
    def __init__(self, known: Iterable[str], language: Language) -> None:
        self._sound_key = language.spelling.sound_key
        self._known = dict.fromkeys(word for word in known if word.isalpha() and len(word) > 2)
        self._long = [word for word in self._known if len(word) >= _SHORTEST_MISSPELT]
        self._by_sound: dict[str, list[str]] = defaultdict(list)
        for word in self._known:
            self._by_sound[self._sound_key(word)].append(word)
        self.of = lru_cache(CACHED_NAMES)(self._of)

    def _of(self, heard: str) -> tuple[str, ...]:
        """Return the words that sound alike or, for an unknown word, are a letter away."""
        if len(heard) < 3 or not heard.isalpha():
            return ()
        alike = self._by_sound.get(self._sound_key(heard), [])[: 4 * _MAX_ALIKE]
        found = [word for word in alike if abs(len(word) - len(heard)) < 2]
        if heard not in self._known and len(heard) >= _SHORTEST_MISSPELT:
            close = process.extract(heard, self._long, scorer=Levenshtein.distance, score_cutoff=1)
            found += [word for word, _, _ in close]
        return tuple(word for word in dict.fromkeys(found) if word != heard)[:_MAX_ALIKE]
