"""How alike two English words sound, judged from their spelling."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

MAX_LETTERS = 40
_CUT_OFF = 0.8  # the closeness of a word's opening, such as "evac", to the whole word
_ALIKE = str.maketrans("bdgcqvzmy", "ptkkkfsni")
_SOFT_C = re.compile("c(?=[eiy])")
_DOUBLED = re.compile(r"(.)\1+")


def closeness(heard: str, meant: str) -> float:
    """Return 1 for the same word, and less than 1 for any other, down to 0."""
    return 1.0 if heard == meant else _closeness(heard[:MAX_LETTERS], meant[:MAX_LETTERS])


@lru_cache(maxsize=16_384)
def _closeness(heard: str, meant: str) -> float:
    if min(len(heard), len(meant)) < 3:
        return 0.0
    cut_off = _CUT_OFF if meant.startswith(heard) and 2 * len(heard) >= len(meant) else 0.0
    one, other = _sound(heard), _sound(meant)
    if 4 * sum(letter in other for letter in one) < len(one) + len(other):  # under a half alike
        return cut_off
    return max(cut_off, min(SequenceMatcher(None, one, other).ratio(), 0.95))


@lru_cache(maxsize=8_192)
def _sound(word: str) -> str:
    """Spell alike the consonants that noise confuses, such as b and p."""
    plain = _SOFT_C.sub("s", word).replace("'", "").replace("ph", "f").replace("th", "t")
    return _DOUBLED.sub(r"\1", plain.translate(_ALIKE))
