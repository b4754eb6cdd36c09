"""Letters as they are said and written: alone, as compass points, and as acronyms.

The canonical form of a lone letter is its word in the NATO alphabet, since "a" and "i" are taken.
"""

from collections.abc import Iterator

from thematic_ros.language import tags
from thematic_ros.language.english import lexicon as lex
from thematic_ros.language.language import (
    CONTENT,
    DIRECTION,
    LETTER,
    NUMBER,
    PUNCTUATION,
    UNIT,
    Word,
)

_EDGE = Word("", "", 0, 0, PUNCTUATION)
_LETTER_OF = {word: letter for letter, word in lex.ALPHABET.items()}
_LETTER_OF |= {letter: letter for letter in lex.ALPHABET}
_WATCHED = frozenset({*_LETTER_OF, *lex.COMPASS})
_NOT_NOUNS = lex.VERBS | lex.STATIVES | lex.ADJECTIVES | frozenset(lex.IRREGULAR_PAST)
_MOVES = frozenset({"go", "move", "head", "turn", "face", "drive", "fly", "look", "continue"})
_BREAKS = ("-", "\N{EN DASH}", "\N{EM DASH}", "...", "\N{HORIZONTAL ELLIPSIS}")
_CLASSES = lex.CLOSED_CLASSES
_AFTER_LABEL = _CLASSES[tags.PREPOSITION] | _CLASSES[tags.CONJUNCTION] | _CLASSES[tags.BE]
_AFTER_LABEL |= (
    _CLASSES[tags.AUXILIARY] | _CLASSES[tags.PERSON] | {"in", "on", "now", "here", "over"}
)


def with_letters(words: list[Word], text: str) -> Iterator[Word]:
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
