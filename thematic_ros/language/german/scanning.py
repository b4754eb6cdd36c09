"""A text's words in their canonical form.

A lone letter is its word in the German spelling alphabet, an ordinal is "2.", and "ß" is "ss".
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby

from thematic_ros.language import tags
from thematic_ros.language.german import lexicon as lex
from thematic_ros.language.german.lexicon import respelled
from thematic_ros.language.german.numbers import number_at
from thematic_ros.language.words import (
    CONTENT,
    DIRECTION,
    FUNCTION,
    LETTER,
    NEGATION,
    NUMBER,
    PUNCTUATION,
    UNIT,
    Splitter,
    Word,
)

_SPLITTER = Splitter(
    r"(?<![^\s(])[-\u2212](?=\d)|\d{1,3}(?:\.\d{3})+(?:,\d+)?(?!\d)|\d+(?:[.,]\d+)?"
)
_KINDS = {
    **{word: FUNCTION for words in lex.CLOSED_CLASSES.values() for word in words},
    **dict.fromkeys(lex.CLOSED_CLASSES[tags.DIRECTION], DIRECTION),
    **dict.fromkeys(("oben", "unten", "hoch", "runter", "zurück"), DIRECTION),
    **dict.fromkeys(lex.declined(["link", "recht", *lex.BEARINGS]) - {"recht"}, DIRECTION),
    **{unit: UNIT for unit in lex.UNITS if len(unit) > 4 or not unit.isalpha()},
    **dict.fromkeys(lex.NEGATIONS, NEGATION),
    **dict.fromkeys((*lex.ALPHABET, *set(lex.ALPHABET.values()) - {"quelle"}), LETTER),
    "minus": NUMBER,
}
_LETTER_OF = {word: letter for letter, word in lex.ALPHABET.items()}
_EDGE = Word("", "", 0, 0, PUNCTUATION)


def scan(text: str) -> tuple[Word, ...]:
    words: list[Word] = []
    for piece, start, end in _SPLITTER.pieces(text):
        if piece == "-" and text[end : end + 1].isdecimal():
            piece = "minus"
        elif piece == "n" and text[start - 1 : start] in ("'", "\u2019"):
            piece = "ein"
        if words and (whole := lex.COMPOUNDS.get((words[-1].text, piece))):
            piece, start = whole, words.pop().start
        for said in re.sub("'s$", " es", piece.replace("&", "und")).split():
            form = respelled(said)
            form = lex.SPELLINGS.get(form, form)
            words.append(Word(form, said, start, end, _kind(form)))
    return tuple(_with_letters(list(_with_numbers(words))))


def _kind(word: str) -> str:
    if word[0].isdecimal():
        return NUMBER
    is_mark = len(word) == 1 and unicodedata.category(word)[0] in "PS"
    return _KINDS.get(word, PUNCTUATION if is_mark else CONTENT)


def _with_numbers(words: list[Word]) -> Iterator[Word]:
    """Make one word of each number, and give the unit after it its canonical name."""
    padded = [*words, _EDGE, _EDGE, _EDGE]
    texts, index = [word.text for word in padded], 0
    while index < len(words):
        word, before = padded[index], padded[index - 1]
        found = number_at(texts, index)
        if not found or (word.text in ("achte", "achten") and texts[index + 1] in ("auf", "sie")):
            yield word
            index += 1
            continue
        number, end = found
        # The dot of "im 2. Stock" makes an ordinal, and that of "UGV 2. Kommen" ends a sentence.
        has_dot = word.text.isdecimal() and texts[end] == "." and padded[end + 1].kind == CONTENT
        if (
            has_dot
            and before.kind in (FUNCTION, PUNCTUATION)
            and before.text not in ("und", "oder")
        ):
            number, end = f"{number}.", end + 1
        said = " ".join([each.said for each in words[index:end]]).replace(" .", ".")
        yield Word(number, said, word.start, words[end - 1].end, NUMBER)
        if texts[end] in lex.UNITS:
            yield words[end]._replace(text=lex.UNITS[texts[end]], kind=UNIT)
            end += 1
        index = end


def _with_letters(words: list[Word]) -> Iterator[Word]:
    """Join "U G V" and "U.G.V.". Two words of the spelling alphabet stay two call signs."""
    padded = [_EDGE, _EDGE, *words, _EDGE]
    undotted = [
        word
        for earlier, before, word, after in zip(padded, padded[1:], words, padded[3:], strict=False)
        if not (word.text == "." and before.text in lex.ALPHABET)
        or not (earlier.text == "." or (after.text in lex.ALPHABET and after.start == word.end))
    ]
    for is_letter, group in groupby(undotted, lambda word: word.kind == LETTER):
        run = list(group)
        if not is_letter:
            yield from run
        elif len(run) > 2 or (len(run) == 2 and len(run[0].said + run[1].said) == 2):
            acronym = "".join(_LETTER_OF.get(word.text, word.text) for word in run)
            form = lex.SPELLINGS.get(acronym, acronym)
            yield Word(form, acronym, run[0].start, run[-1].end, CONTENT)
        else:
            yield from (word._replace(text=lex.ALPHABET.get(word.text, word.text)) for word in run)
