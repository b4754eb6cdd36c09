"""Each word's likeliest class out of context, and a key that its inflections share."""

import re
from collections.abc import Iterator

from thematic_ros.language import tags
from thematic_ros.language.english import lexicon as lex
from thematic_ros.language.english.stems import stem
from thematic_ros.language.language import DIRECTION, LETTER, NUMBER, PUNCTUATION, UNIT
from thematic_ros.language.parse import Token
from thematic_ros.language.pieces import is_glyph

_CLASS_OF = {word: tag for tag, words in lex.CLOSED_CLASSES.items() for word in words}
_HAS_VOWEL = re.compile("[aeiouy]").search


def token(text: str, said: str, kind: str) -> Token:
    if kind == PUNCTUATION:
        return Token(said, said, tags.STOP)
    if kind == NUMBER and text[0].isdecimal():
        return Token(said, text, tags.NUMBER)
    if kind == LETTER:
        return Token(said, stem(text), tags.NOUN)
    if said == "'s":  # or a possessive: the tagger decides
        return Token(said, "is", tags.BE)
    if is_glyph(said):
        return Token(said, said, tags.GLYPH)
    word = text if kind == NUMBER or (kind == DIRECTION and said in lex.COMPASS) else said
    if kind == UNIT or word in _CLASS_OF:
        return Token(word, stem(text), tags.UNIT if kind == UNIT else _CLASS_OF[word])
    if word in lex.ADJECTIVES:
        return Token(word, stem(text), tags.ADJECTIVE)
    for lemma, tag in _verb_forms(word):
        if lemma in lex.STATIVES:
            return Token(word, stem(lemma), tags.STATIVE, lemma)
        if lemma in lex.VERBS:
            return Token(word, stem(lemma), tag, lemma)
    return Token(word, stem(text), _class_by_ending(word))


def _verb_forms(word: str) -> Iterator[tuple[str, str]]:
    yield word, tags.VERB
    if word in lex.IRREGULAR_PAST:
        yield lex.IRREGULAR_PAST[word], tags.PAST
    for ending, tag in (("ing", tags.ING), ("ed", tags.PAST)):
        if word.endswith(ending) and len(base := word.removesuffix(ending)) > 1:
            yield from ((base, tag), (base + "e", tag))
            if base[-1] == base[-2]:
                yield base[:-1], tag
            elif base[-1] in "iy":
                yield base[:-1] + ("y" if base[-1] == "i" else "ie"), tag
    for ending, restored in (("s", ""), ("es", ""), ("ies", "y")):
        if word.endswith(ending):
            yield word.removesuffix(ending) + restored, tags.VERB


def _class_by_ending(word: str) -> str:
    if len(word) > 5:
        if word.endswith("ly") and not word.endswith(("pply", "mbly", "mily", "maly")):
            return tags.ADVERB
        if word.endswith("ed") and not word.endswith(("eed", "bed")):
            return tags.PAST
        if word.endswith("ing") and _HAS_VOWEL(word[:-3]):
            return tags.ING
        if word.endswith(("ous", "ful", "less", "ible", "ular")):
            return tags.ADJECTIVE
    return tags.NOUN
