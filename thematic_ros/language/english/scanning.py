"""A text's words in their canonical form."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from thematic_ros.language import tags
from thematic_ros.language.english import lexicon as lex
from thematic_ros.language.english.letters import with_letters
from thematic_ros.language.english.numbers import OPENERS, NumberReader
from thematic_ros.language.language import (
    CACHED_NAMES,
    CACHED_TEXTS,
    CONTENT,
    DIRECTION,
    FUNCTION,
    LETTER,
    NEGATION,
    NUMBER,
    PUNCTUATION,
    UNIT,
    Word,
)
from thematic_ros.language.pieces import Splitter

SPLITTER = Splitter(
    r"(?<=\d)['\u2019]s\b|(?<![^\s(])[-\u2212](?=\.?\d)|(?<![\d/])(?:1/2|[13]/4)(?![\d/])|(?<![^\s(-])\.\d+"
    r"|(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+|(?:st|nd|rd|th)\b)?"
)
_FRACTIONS = {"1/2": ("a", "half"), "1/4": ("a", "quarter"), "3/4": ("three", "quarters")}
_UNIT_OF = {form: unit for unit, forms in lex.UNITS.items() for form in (unit, *forms)}
_KINDS = {
    **{word: FUNCTION for words in lex.CLOSED_CLASSES.values() for word in words},
    **dict.fromkeys((*lex.CLOSED_CLASSES[tags.DIRECTION], "up", "down"), DIRECTION),
    **dict.fromkeys(lex.CLOSED_CLASSES[tags.UNIT], UNIT),
    **dict.fromkeys(lex.CLOSED_CLASSES[tags.ADDRESSEE], CONTENT),
    **dict.fromkeys(lex.NEGATIONS, NEGATION),
    **dict.fromkeys(lex.ALPHABET.values(), LETTER),
    **{"'s": FUNCTION, "minus": NUMBER, "half": NUMBER},
}


@lru_cache(CACHED_TEXTS)
def scan(text: str) -> tuple[Word, ...]:
    words: list[Word] = []
    for piece, start, end in SPLITTER.pieces(text):
        if piece == "-" and text[end : end + 1].strip():
            piece = "minus" if re.match(r"\.?\d", text[end : end + 2]) else piece
        elif fraction := _FRACTIONS.get(piece):
            piece = " ".join(("and",) * bool(words and words[-1].said.isdecimal()) + fraction)
        if words and (whole := lex.COMPOUNDS.get((words[-1].said, piece))):
            piece, start = whole, words.pop().start
        words += [Word(form, said, start, end, kind) for form, said, kind in _words_in(piece)]
    if any(word.said in OPENERS or word.kind == NUMBER for word in words):
        words = list(_with_numbers(words))
    return tuple(with_letters(words, text))


@lru_cache(CACHED_NAMES)
def _words_in(piece: str) -> tuple[tuple[str, str, str], ...]:
    """Return each word's canonical form, its own form and its kind."""
    words = [(lex.SPELLINGS.get(said, said), said) for said in _written_out(piece)]
    return tuple((form, said, _kind(form)) for form, said in words)


def _written_out(piece: str) -> tuple[str, ...]:
    if piece in lex.CONTRACTIONS:
        return lex.CONTRACTIONS[piece]
    if piece.endswith("n't") and len(piece) > 3:
        return piece[:-3], "not"
    base, _, clitic = piece.partition("'")
    if not base:  # after a number
        return (piece,)
    if clitic not in lex.CLITICS:
        return tuple(piece.replace("&", "and").split())
    may_own = clitic == "s" and _KINDS.get(base) != FUNCTION  # the tagger decides if it does
    return base, "'s" if may_own else lex.CLITICS[clitic]


def _kind(word: str) -> str:
    if word[-1].isdecimal() or word[0].isdecimal():
        return NUMBER
    if word in ("%", "°"):
        return UNIT
    is_mark = len(word) == 1 and unicodedata.category(word)[0] in "PS"
    return PUNCTUATION if is_mark else _KINDS.get(word, CONTENT)


def _with_numbers(words: list[Word]) -> Iterator[Word]:
    """Make one word of each number, and give the unit after it its canonical name."""
    reader = NumberReader(
        ["0" + w.said if w.kind == NUMBER and w.said[0] == "." else w.said for w in words]
    )
    index = 0
    while index < len(words):
        word = words[index]
        may_open = word.said in OPENERS or (word.kind == NUMBER and not word.said.isalpha())
        if not may_open or not (found := reader.at(index)):
            yield word
            index += 1
            continue
        number, end = found
        said = " ".join([each.said for each in words[index:end]])
        word, index = Word(number, said, word.start, words[end - 1].end, NUMBER), end
        after = [each.said for each in words[end : end + 4]]
        if not after or after[0] not in _UNIT_OF or not number[-1].isdecimal():
            yield word
            continue
        index += 1
        if after[1:] == ["and", "a", "half"] and number.isdecimal():
            word = word._replace(text=f"{number}.5", said=f"{said} and a half")
            index += 3
        yield word
        yield words[end]._replace(text=_UNIT_OF[after[0]], end=words[index - 1].end, kind=UNIT)
