"""Compares a text with what was said, in one spelling.

It keeps to the spelling of the first trials on these data, and so shares only the word lists with
the repair's own idea of meaning.
"""

from functools import lru_cache

from rapidfuzz.distance import Levenshtein

from thematic_ros.language import NUMBER, language_of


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


def _meaning(text: str) -> list[str]:
    return [
        word for word in scored_words(text) if word not in language_of("en").vocabulary.meaningless
    ]
