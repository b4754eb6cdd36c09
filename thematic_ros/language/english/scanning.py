"""A text's words in their canonical form.

The canonical form of a lone letter is its word in the NATO alphabet, since "a" and "i" are taken.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from thematic_ros.language import tags
from thematic_ros.language.english import lexicon as lex
from thematic_ros.language.english.numbers import OPENERS, NumberReader
from thematic_ros.language.words import (
    CACHED_NAMES,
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
_EDGE = Word("", "", 0, 0, PUNCTUATION)
_LETTER_OF = {word: letter for letter, word in lex.ALPHABET.items()}
_LETTER_OF |= {letter: letter for letter in lex.ALPHABET}
_WATCHED = frozenset({*_LETTER_OF, *lex.COMPASS})
_NOT_NOUNS = lex.VERBS | lex.STATIVES | lex.ADJECTIVES | frozenset(lex.IRREGULAR_PAST)
_MOVES = lex.listed("moves")
_BREAKS = ("-", "\N{EN DASH}", "\N{EM DASH}", "...", "\N{HORIZONTAL ELLIPSIS}")
_CLASSES = lex.CLOSED_CLASSES
_AFTER_LABEL = _CLASSES[tags.PREPOSITION] | _CLASSES[tags.CONJUNCTION] | _CLASSES[tags.BE]
_AFTER_LABEL |= (
    _CLASSES[tags.AUXILIARY] | _CLASSES[tags.PERSON] | {"in", "on", "now", "here", "over"}
)


def scan(text: str) -> tuple[Word, ...]:
    words: list[Word] = []
    for piece, start, end in _SPLITTER.pieces(text):
        if piece == "-" and text[end : end + 1].strip():
            piece = "minus" if re.match(r"\.?\d", text[end : end + 2]) else piece
        elif fraction := _FRACTIONS.get(piece):
            piece = " ".join(("and",) * bool(words and words[-1].said.isdecimal()) + fraction)
        if words and (whole := lex.COMPOUNDS.get((words[-1].said, piece))):
            piece, start = whole, words.pop().start
        words += [Word(form, said, start, end, kind) for form, said, kind in _words_in(piece)]
    if any(word.said in OPENERS or word.kind == NUMBER for word in words):
        words = list(_with_numbers(words))
    return tuple(_with_letters(words, text))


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


def _with_letters(words: list[Word], text: str) -> Iterator[Word]:
    """Find the lone letters, the compass points and the acronyms that are spelled out."""
    if _WATCHED.isdisjoint([word.text for word in words]):
        yield from words
        return
    padded = [_EDGE, *_without_dots(words), _EDGE, _EDGE]
    index = 1
    while index < len(padded) - 2:
        before, word = padded[index - 1], padded[index]
        end = _end_of_letters(padded, index, text)
        run = padded[index:end]
        # Two words of the NATO alphabet are more often two call signs: "bravo, alpha here".
        if len(run) > 2 or (len(run) == 2 and len(word.said + run[1].said) == 2):
            acronym = "".join(_LETTER_OF[each.text] for each in run)
            word = Word(
                lex.SPELLINGS.get(acronym, acronym), acronym, word.start, run[-1].end, CONTENT
            )
            index = end - 1
        elif run:
            word = word._replace(text=lex.ALPHABET[_LETTER_OF[word.text]], kind=LETTER)
        if word.said in lex.COMPASS and not _is_label(before, word, padded[index + 1]):
            word = word._replace(text=lex.COMPASS[word.said], kind=DIRECTION)
        yield word
        index += 1


def _without_dots(words: list[Word]) -> Iterator[Word]:
    """Drop the dots of "U.A.V.", which end no sentence."""
    padded = [_EDGE, _EDGE, *words, _EDGE]
    for earlier, before, word, after in zip(padded, padded[1:], words, padded[3:], strict=False):
        is_dot = word.text == "." and before.text in lex.ALPHABET
        goes_on = after.text in lex.ALPHABET and after.start == word.end
        if not (is_dot and (goes_on or (earlier.text == "." and earlier.end == before.start))):
            yield word


def _end_of_letters(words: list[Word], start: int, text: str) -> int:
    end = start
    while words[end].text in _LETTER_OF:
        end += 1
    if end == start:
        return end
    first, last, alone = words[start], words[end - 1], end - start == 1
    if first.text in ("a", "i") and not alone:  # "send a u a v"
        spaced = text[first.end : words[start + 1].start] == " "
        follows = words[start - 1]
        opens = follows is _EDGE or follows.kind == LETTER or _is_noun(follows)
        if spaced and not (opens or follows.text in _CLASSES[tags.DETERMINER]):
            return start
    if last.text in ("a", "i") and not _is_letter(*words[end - 2 : end + 2], text=text):
        return end - 1
    return end


def _is_letter(before: Word, word: Word, after: Word, later: Word, *, text: str) -> bool:
    """Tell the letters from the article and the pronoun, which need certain words after them."""
    if word.end == after.start and after.kind == NUMBER:
        return True
    if before is not _EDGE and text[before.end : word.start] in ("", ".", "-"):
        return before.kind != PUNCTUATION and before.start < word.start
    labels = before.kind in (NUMBER, LETTER) or (
        before.kind == CONTENT and before.text not in _MOVES
    )
    if word.text == "i":
        return labels and (after.kind == NUMBER or after is _EDGE or after.text in (".", "is"))
    if after.kind == NUMBER:
        return after.text[-1].isdecimal() and later.kind != UNIT  # not "a 90 degree turn"
    is_capital = text[word.start] == "A" and not text.isupper() and before.kind != PUNCTUATION
    # "Get a - a hammer", but not "sector a - over".
    breaks_off = not _is_noun(before) and text[word.end :].lstrip().startswith(_BREAKS)
    ends = (after.kind == PUNCTUATION or after.text in _AFTER_LABEL) and not breaks_off
    return is_capital or before.text == "the" or (labels and ends)


def _is_label(before: Word, word: Word, after: Word) -> bool:
    """The letters of "block E" and "W3" are no compass points."""
    if before.kind == UNIT or before.text in _MOVES or before.said.endswith("ing"):
        return False
    return NUMBER in (before.kind, after.kind) or (len(word.said) == 1 and before.kind == CONTENT)


def _is_noun(word: Word) -> bool:
    return word.kind == CONTENT and word.text not in _NOT_NOUNS
