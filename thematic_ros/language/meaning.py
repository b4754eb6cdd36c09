"""The words of a text that carry its meaning. A language's `meaning` module has the lists."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from types import ModuleType

from thematic_ros.language.language import PACKAGES, Language


def meaning_of(text: str, language: Language) -> tuple[str, ...]:
    """Return words that are equal for "Go to the door, please" and "go to a door".

    A compound is equal to its parts, since a recogniser may write it either way.
    """
    lists = _lists(language.code)
    words = [part for word in language.canonical_words(text) for part in language.split(word)]
    return tuple([lists.TWINS.get(word, word) for word in words if word not in lists.MEANINGLESS])


def gist_of(spoken: Iterable[str], language: Language) -> tuple[str, ...]:
    """Return the spoken words that carry meaning, with one word in place of any number.

    "Move forward twenty five feet" and "please move forward a hundred feet" have one gist.
    """
    lists, numbers = _lists(language.code), _number_words(language)
    number, gist = language.number_words[2], list[str]()
    for word in spoken:
        if word in numbers:
            gist += [number] * (gist[-1:] != [number])
        elif word not in lists.MEANINGLESS:
            gist += lists.TWINS.get(word, word).split()
    return tuple(gist)


@cache
def _number_words(language: Language) -> frozenset[str]:
    return frozenset(language.number_words)


@cache
def _lists(code: str) -> ModuleType:
    return import_module(f"{__package__}.{PACKAGES[code]}.meaning")
