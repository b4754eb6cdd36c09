"""What the inflections of a word share.

Snowball's stemmer cuts deeper, and would take an "elevation" for a mission's "elevator".
"""

from thematic_ros.language.english.lexicon import IRREGULAR_PAST, IRREGULAR_PLURALS

_IRREGULAR = IRREGULAR_PAST | IRREGULAR_PLURALS


def stem(word: str) -> str:
    word = _IRREGULAR.get(word, word)
    if not word.isalpha():
        return word
    if len(word) > 4 and word.endswith("ies"):
        word = word[:-3] + "y"
    elif len(word) > 4 and word.endswith(("xes", "shes", "ches", "sses")):
        word = word[:-2]
    elif len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    for ending in ("ing", "ed"):
        if word.endswith(ending) and len(word) > len(ending) + 3:
            word = word.removesuffix(ending)
    if len(word) > 4 and (word[-1] == "e" or word[-1] == word[-2]):
        word = word[:-1]
    return word
