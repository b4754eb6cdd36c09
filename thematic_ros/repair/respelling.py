"""Respells a turn in the words of a catalogue, by the same sounds alone.

The search weighs what is usual, and so may miss "eight" for "ate". This misses none.
"""

from collections.abc import Iterable, Iterator
from itertools import islice

from thematic_ros.language import Pronunciations
from thematic_ros.repair.confusions import stretches
from thematic_ros.repair.ngrams import Words

_MAX_SPELLINGS = 12


class Homophones:
    def __init__(self, words: Iterable[str], pronunciations: Pronunciations) -> None:
        self._known, self._pronunciations = dict.fromkeys(words), pronunciations
        self._by_sound: dict[str, list[str]] = {}
        for word in self._known:
            for key in self._keys((word,)):
                self._by_sound.setdefault(key, []).append(word)

    def spellings(self, heard: Words) -> list[Words]:
        """Return other ways to write it, those with the most changes first."""
        swaps: dict[int, list[tuple[int, str]]] = {}
        for start, end in stretches(len(heard)):
            found = (w for key in self._keys(heard[start:end]) for w in self._by_sound.get(key, ()))
            others = [word for word in dict.fromkeys(found) if (word,) != heard[start:end]]
            swaps.setdefault(start, []).extend((end, word) for word in others)

        def after(at: int) -> Iterator[Words]:
            if at == len(heard):
                yield ()
                return
            for end, word in (*reversed(swaps.get(at, [])), (at + 1, heard[at])):
                yield from ((word, *rest) for rest in after(end))

        return [words for words in islice(after(0), _MAX_SPELLINGS) if words != heard]

    def _keys(self, words: Words) -> list[str]:
        others = self._pronunciations.other_sounds(words[0]) if len(words) == 1 else []
        return [self._pronunciations.homophone_key(words), *others]
