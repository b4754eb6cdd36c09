"""English sounds and everyday talk, from the dictionary and trigram model in PocketSphinx."""

import math
import re
import unicodedata
from array import array
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, count, takewhile
from pathlib import Path

from thematic_ros.language.pronunciations import SpellingRules, from_arpabet
from thematic_ros.libraries import missing

_LOG_BASE = math.log(1.0001)  # of PocketSphinx's scores
_UNKNOWN_WORD = 2e-8  # by judgement: about that of the rarest words that it knows
_MAX_LETTERS = 40
_SHORTEST_PART = 4  # of a compound; shorter dictionary words turn up inside names by chance
_VOWEL = re.compile("[aeiouy]")


class EnglishPronunciations:
    knows_everyday = True

    def __init__(self, spelling: SpellingRules) -> None:
        """`spelling` is for the words that the dictionary lacks."""
        self._spelling = spelling
        try:
            import pocketsphinx
        except ImportError:
            raise missing("pocketsphinx", "the repair") from None
        folder = Path(pocketsphinx.__file__).parent / "model" / "en-us"
        lines = sorted((folder / "cmudict-en-us.dict").read_bytes().splitlines())
        self._entries = b"\n".join([*lines, b""])  # as one string it takes half the memory
        self._starts = array("I", accumulate((len(line) + 1 for line in lines[:-1]), initial=0))
        self._trigrams = pocketsphinx.NGramModel.readfile(str(folder / "en-us.lm.bin"))
        self._sounds = lru_cache(16_384)(self._pronounced)

    def sounds(self, word: str) -> str:
        return self._sounds(word[:_MAX_LETTERS])

    def homophone_key(self, words: Sequence[str]) -> str:
        return "".join(self.sounds(word) or word for word in words)

    def other_sounds(self, word: str) -> list[str]:
        return list(takewhile(bool, (self._listed(f"{word}({n})") for n in count(2))))

    def may_be_word(self, word: str) -> bool:
        return not (word.isascii() and word.isalpha()) or bool(self._listed(word))

    def everyday(self, word: str, history: Sequence[str]) -> float:
        return math.exp(self._trigrams.prob([word, *history[::-1]]) * _LOG_BASE) or _UNKNOWN_WORD

    def vocabulary(self) -> list[str]:
        """Return the dictionary's plain words."""
        words = (entry.partition(b" ")[0] for entry in self._entries.splitlines())
        return [word.decode() for word in words if word.isalpha()]

    def _pronounced(self, word: str) -> str:
        plain = unicodedata.normalize("NFKD", word).encode("ascii", "ignore").decode()
        if listed := self._listed(plain):
            return listed
        letters = re.sub("[^a-z]", "", plain)
        if not _VOWEL.search(letters) or len(letters) <= 3:  # spelled out, as "ugv" is
            return "".join(self._listed(f"{letter}.") for letter in letters)
        for cut in range(len(letters) - _SHORTEST_PART, _SHORTEST_PART - 1, -1):
            if (first := self._listed(letters[:cut])) and (second := self._listed(letters[cut:])):
                return first + second
        return self._spelling.sounds(letters)

    def _listed(self, word: str) -> str:
        key = f"{word} ".encode()
        at = bisect_left(self._starts, key, hi=len(self._starts) - 1, key=self._entry)
        entry = self._entry(self._starts[at])
        return from_arpabet(entry[len(key) :].decode()) if entry.startswith(key) else ""

    def _entry(self, start: int) -> bytes:
        return self._entries[start : self._entries.index(b"\n", start)]
