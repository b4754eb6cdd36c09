"""A key that words share if noise can turn one into the other, judged from their spelling."""

import re

_SPELLINGS = re.compile("ph|th|ck|sh|ch|gh|^kn|^wr|c(?=[eiy])")
_SPOKEN_AS = {"ph": "f", "th": "t", "ck": "k", "sh": "x", "ch": "x", "gh": "", "kn": "n", "wr": "r"}
_UNVOICED = str.maketrans("bdgvzcqm", "ptkfskkn", "aeiouyhw")


def sound_key(word: str) -> str:
    spoken = _SPELLINGS.sub(lambda match: _SPOKEN_AS.get(match[0], "s"), word)
    onset = "a" if word[0] in "aeiou" else word[0] if word[0] in "hwy" else ""
    return onset + re.sub(r"(.)\1+", r"\1", spoken).translate(_UNVOICED)
