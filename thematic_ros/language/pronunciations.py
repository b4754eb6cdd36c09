"""How words sound, and how common they are in everyday talk.

A pronunciation is a string with one character for each phoneme. Every language uses the nearest
of these phonemes, so that what was learned about mishearing one language serves the others.
"""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Protocol

from rapidfuzz.distance import Indel

from thematic_ros.language.words import CACHED_NAMES, MAX_WORD

START, END = "<s>", "</s>"

# By ARPAbet name, in classes of sounds that noise confuses.
_CLASSES = (
    {"IY": "i", "IH": "I", "EY": "e", "EH": "E", "AE": "@", "AY": "Y", "AH": "^", "ER": "3"},
    {"AA": "a", "AO": "c", "AW": "W", "OW": "o", "OY": "O", "UH": "U", "UW": "u"},
    {"P": "p", "B": "b", "T": "t", "D": "d", "K": "k", "G": "g"},
    {"F": "f", "V": "v", "TH": "T", "DH": "D", "HH": "h"},
    {"S": "s", "Z": "z", "SH": "S", "ZH": "Z", "CH": "C", "JH": "J"},
    {"M": "m", "N": "n", "NG": "N"},
    {"L": "l", "R": "r", "W": "w", "Y": "y"},
)
PHONEMES = {name: symbol for group in _CLASSES for name, symbol in group.items()}
SOUND_CLASSES = tuple("".join(group.values()) for group in _CLASSES)
VOWELS = SOUND_CLASSES[0] + SOUND_CLASSES[1]

# Noise makes the phonemes of each group alike.
_CONFUSED = ("P B", "T D TH DH", "K G", "F V", "S Z SH ZH", "CH JH", "N M NG", "AO OW")
# Either half of these may be heard alone.
_HALVES = {"AY": "AA IH", "AW": "AA UH", "OY": "AO IH", "ER": "AH R"}
_FAINT = "HH W Y"  # inside a word, these are lost as easily as vowels are
_SHORTEST_COMPARED = 3  # letters
_CUT_OFF = 0.8  # the closeness of a word's opening, such as "evac", to the whole word
_SAME_SOUND = 0.95  # the closeness of two spellings that sound the same


class Pronunciations(Protocol):
    """What the repair knows of a language's words, which are given in lower case."""

    knows_everyday: bool  # without a real `everyday`, the repair only mends names

    def sounds(self, word: str) -> str:
        """Return a word's phonemes, guessed if need be; none for a word in another script."""

    def homophone_key(self, words: Sequence[str]) -> str:
        """Return what is equal for two runs of words only if no ear can tell them apart."""

    def other_sounds(self, word: str) -> list[str]:
        """Return the ways to say a word besides that of `sounds`, as "lead" has one."""

    def may_be_word(self, word: str) -> bool:
        """Return False only where a full dictionary lacks it."""

    def everyday(self, word: str, history: Sequence[str]) -> float:
        """Return a word's chance, above 0, after up to two words. `START` and `END` are words."""


def from_arpabet(names: str) -> str:
    """Turn "V AE L V" into a pronunciation."""
    return "".join(PHONEMES[name] for name in names.split())


_IN_NOISE = str.maketrans(
    {symbol: group[0] for group in map(from_arpabet, _CONFUSED) for symbol in group}
    | {PHONEMES[name]: from_arpabet(halves) for name, halves in _HALVES.items()}
)
_CONSONANTS_ONLY = str.maketrans("", "", VOWELS + from_arpabet(_FAINT))


class SpellingRules:
    """Tells how words sound from their letters, by the rules in a language's `sounds.yaml`.

    It needs no dictionary, so it also serves where the repair is not installed, and judges the
    pieces of words that noise leaves.
    """

    def __init__(self, rules: Mapping[str, str]) -> None:
        self._pattern = re.compile("|".join(f"({letters})" for letters in (*rules, r"\w")))
        self._sounds = [from_arpabet(names) for names in rules.values()]
        self._in_noise = lru_cache(4 * CACHED_NAMES)(self._as_in_noise)

    def sounds(self, letters: str) -> str:
        """Return a lower-case word's phonemes. A letter that no rule knows stands for itself."""
        found = ((each[0], each.lastindex or 0) for each in self._pattern.finditer(letters))
        known = len(self._sounds)
        return "".join([self._sounds[rule - 1] if rule <= known else own for own, rule in found])

    def closeness(self, heard: str, meant: str) -> float:
        """Return 1 for the same word, and less for any other, down to 0 if no sound is shared."""
        if heard == meant:
            return 1.0
        if min(len(heard), len(meant)) < _SHORTEST_COMPARED:
            return 0.0
        is_cut_off = meant.startswith(heard) and 2 * len(heard) >= len(meant)
        one, other = self._in_noise(heard[:MAX_WORD]), self._in_noise(meant[:MAX_WORD])
        shared = min(Indel.normalized_similarity(one, other), _SAME_SOUND)
        return max(shared, _CUT_OFF * is_cut_off)

    def sound_key(self, word: str) -> str:
        """Return what a word shares with those that it may be misheard as: its consonants."""
        sounds = self._in_noise(word[:MAX_WORD])
        onset = VOWELS[0] if sounds[:1] in VOWELS else sounds[0]
        return onset + sounds[1:].translate(_CONSONANTS_ONLY)

    def _as_in_noise(self, word: str) -> str:
        return re.sub(r"(.)\1+", r"\1", self.sounds(word).translate(_IN_NOISE))
