"""Compares a text with what was said, in one spelling.

`is_wrong` keeps to the spelling of the first trials on SCOUT, and so shares only the word lists
with the repair's own idea of meaning.
"""

from functools import lru_cache

from rapidfuzz.distance import Levenshtein

from thematic_ros.commands import catalogue_of
from thematic_ros.dialogue import Mission
from thematic_ros.language import NUMBER, language_of
from thematic_ros.repair import letters_of


@lru_cache(8_192)
def scored_words(text: str) -> tuple[str, ...]:
    """Numbers are in words, and "180", "one eighty" and "a hundred and eighty" are the same."""
    language, parts, done = language_of(), [], 0
    for word in language.analyse(text).words:
        if word.kind == NUMBER and word.start >= done:
            parts += [text[done : word.start], word.text]
            done = word.end
    words = language.analyse(" ".join([*parts, text[done:]])).spoken
    return tuple(
        part
        for word in words
        for part in language_of("en").vocabulary.twins.get(word, word).split()
    )


def word_errors(text: str, said: str) -> int:
    return Levenshtein.distance(scored_words(text), scored_words(said))


def is_wrong(text: str, said: str) -> bool:
    return _meaning(text) != _meaning(said)


def means_otherwise(mission: Mission, text: str, said: str) -> bool:
    """Unlike `is_wrong`, it takes "dont" for "don't" and "good bye" for "goodbye"."""
    orders = [catalogue_of(mission).read(each) for each in (text, said)] if mission.commands else []
    if any(each.fits for each in orders):
        return orders[0].meaning != orders[1].meaning
    one, other = (language_of(mission.language).analyse(each).meaning for each in (text, said))
    return letters_of("".join(one)) != letters_of("".join(other))


def _meaning(text: str) -> list[str]:
    return [
        word for word in scored_words(text) if word not in language_of("en").vocabulary.meaningless
    ]
