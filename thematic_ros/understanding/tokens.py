"""Text as tokens: each word with its class, and a key that its inflections share."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from thematic_ros.dialogue.words import CACHED_NAMES
from thematic_ros.understanding import lexicon as lex

MAX_TOKENS = 120
MAX_WORD = 40

_GLYPHS = "\u0e01-\u0edf\u3041-\u30ff\u3400-\u9fff"  # Thai, Lao, kana and Han
_MARKS = "\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0981-\u0dff"
_LETTERS = rf"(?:[^\W\d_{_GLYPHS}]+|[{_MARKS}])+"
_TOKEN = re.compile(
    rf"{_LETTERS}(?:'[a-z]+)?|\d+(?:\.\d+|(?:st|nd|rd|th)\b)?|[{_GLYPHS}]"
    r"|[.,;:?!\u3001\u3002\u061f]|(?<!\w)[-\u2013\u2014](?!\w)"
)
_CLASS_OF = {word: tag for tag, words in lex.CLOSED_CLASSES.items() for word in words}
_HAS_VOWEL = re.compile("[aeiouy]").search


class Token(NamedTuple):
    word: str
    key: str  # shared by "valve" and "valves", "close" and "closing", "two" and "2"
    tag: str
    lemma: str = ""  # a listed verb's plain form


def tokens_of(text: str) -> list[Token]:
    """Return the first `MAX_TOKENS` tokens, each in its likeliest class out of context."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    tokens: list[Token] = []
    for written in _TOKEN.findall(text.lower())[:MAX_TOKENS]:
        for token in _tokens_in(written[:MAX_WORD]):
            if tokens and token.tag == lex.NUMBER and (joined := _one_number(tokens[-1], token)):
                tokens[-1] = joined
            else:
                tokens.append(token)
    return tokens


def _one_number(first: Token, second: Token) -> Token | None:
    """Join "forty five", "two hundred" and "one eighty"."""
    if not (first.key.isdecimal() and first.word[0].isalpha() and second.word in lex.NUMBERS):
        return None
    left, right = int(first.key), lex.NUMBERS[second.word]
    if right >= 100 and 0 < left < right:
        value = left * right
    elif left >= 20 and right and left % (10 ** len(str(right))) == 0:
        value = left + right
    elif 0 < left < 10 <= right:
        value = 100 * left + right
    else:
        return None
    return Token(f"{first.word} {second.word}", str(value), lex.NUMBER)


@lru_cache(CACHED_NAMES)
def _tokens_in(written: str) -> tuple[Token, ...]:
    if written in lex.CONTRACTIONS:
        return tuple(map(_token, lex.CONTRACTIONS[written]))
    if written.endswith("n't") and len(written) > 3:
        return _token(written[:-3]), _token("not")
    base, _, clitic = written.partition("'")
    if clitic not in lex.CLITICS:
        return (_token(written),)
    if clitic == "s" and _token(base).tag in (lex.NOUN, lex.VERB):
        return _token(base), Token("'s", "is", lex.BE)  # or a possessive: the tagger decides
    return _token(base), _token(lex.CLITICS[clitic])


def _token(word: str) -> Token:
    word = lex.ORDINALS.get(word, word)
    if word in lex.NUMBERS:
        return Token(word, str(lex.NUMBERS[word]), lex.NUMBER)
    if word[0].isdecimal():
        return Token(word, str(int(word)) if word.isdecimal() else word, lex.NUMBER)
    if unicodedata.category(word[0]).startswith("P"):
        return Token(word, word, lex.STOP)
    if re.match(f"[{_GLYPHS}]", word):
        return Token(word, word, lex.GLYPH)
    if word in _CLASS_OF:
        return Token(word, _stem(word), _CLASS_OF[word])
    if word in lex.ADJECTIVES:
        return Token(word, _stem(word), lex.ADJECTIVE)
    for lemma, tag in _verb_forms(word):
        if lemma in lex.STATIVES:
            return Token(word, _stem(lemma), lex.STATIVE, lemma)
        if lemma in lex.VERBS:
            return Token(word, _stem(lemma), tag, lemma)
    return Token(word, _stem(lex.IRREGULAR_PLURALS.get(word, word)), _class_by_ending(word))


def _verb_forms(word: str) -> Iterator[tuple[str, str]]:
    yield word, lex.VERB
    if word in lex.IRREGULAR_PAST:
        yield lex.IRREGULAR_PAST[word], lex.PAST
    for ending, tag in (("ing", lex.ING), ("ed", lex.PAST)):
        if word.endswith(ending) and len(base := word.removesuffix(ending)) > 1:
            yield from ((base, tag), (base + "e", tag))
            if base[-1] == base[-2]:
                yield base[:-1], tag
            elif base[-1] in "iy":
                yield base[:-1] + ("y" if base[-1] == "i" else "ie"), tag
    for ending, restored in (("s", ""), ("es", ""), ("ies", "y")):
        if word.endswith(ending):
            yield word.removesuffix(ending) + restored, lex.VERB


def _class_by_ending(word: str) -> str:
    if len(word) > 5:
        if word.endswith("ly") and not word.endswith(("pply", "mbly", "mily", "maly")):
            return lex.ADVERB
        if word.endswith("ed") and not word.endswith(("eed", "bed")):
            return lex.PAST
        if word.endswith("ing") and _HAS_VOWEL(word[:-3]):
            return lex.ING
        if word.endswith(("ous", "ful", "less", "ible", "ular")):
            return lex.ADJECTIVE
    return lex.NOUN


def _stem(word: str) -> str:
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
