"""How words sound, and how common they are in everyday talk.

A pronunciation is a string with one character for each phoneme. Every language uses the nearest
of these phonemes, so that what was learned about mishearing one language serves the others.
"""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import Protocol

from thematic_ros.language.language import PACKAGES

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


class Pronunciations(Protocol):
    """What a language's `pronunciations` module gives from its `load()`. Words are lower case."""

    knows_everyday: bool  # without a real `everyday`, the repair only mends names

    def sounds(self, word: str) -> str:
        """Return a word's phonemes, guessed if need be; none for a word in another script."""

    def homophone_key(self, words: Sequence[str]) -> str:
        """Return what is equal for two runs of words only if no ear can tell them apart."""

    def has_other_sounds(self, word: str) -> bool:
        """Whether a word is also said in another way than `sounds` gives, as "lead" is."""

    def may_be_word(self, word: str) -> bool:
        """Return False only where a full dictionary lacks it."""

    def everyday(self, word: str, history: Sequence[str]) -> float:
        """Return a word's chance, above 0, after up to two words. `START` and `END` are words."""


def from_arpabet(names: str) -> str:
    """Turn "V AE L V" into a pronunciation."""
    return "".join(PHONEMES[name] for name in names.split())


@cache
def pronunciations_of(code: str) -> Pronunciations:
    found: Pronunciations = import_module(f"{__package__}.{PACKAGES[code]}.pronunciations").load()
    return found
