"""Cutting a text into words, numbers and punctuation marks, in any language and script."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

MAX_TEXT = 2_000  # characters that are read of any text
MAX_WORD = 40  # characters
# Of each cache of what a word or a name yields. A turn needs a few hundred, and a larger cache
# would only keep a node's memory rising for longer.
CACHED_NAMES = 2_048

NUMBER, UNIT, DIRECTION, NEGATION = "number", "unit", "direction", "negation"
LETTER, FUNCTION, CONTENT, PUNCTUATION = "letter", "function", "content", "punctuation"
VALUES = (NUMBER, DIRECTION, LETTER)
MINUS = "minus"  # the canonical word for the sign, in every language

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
GLYPHS = (
    "\u0e01-\u0edf\u3041-\u30ff\u3400-\u9fff"  # Thai, Lao, kana and Han: written without spaces
)
_MARKS = "\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0981-\u0dff"
_LETTERS = rf"(?:[^\W\d_¼-¾{GLYPHS}]+|[{_MARKS}])+"
_TYPOGRAPHY = str.maketrans("\u2019\u2044\u2212", "'/-")
is_glyph = re.compile(f"[{GLYPHS}]").match


class Word(NamedTuple):
    """The words of a contraction share its span, and a number's span covers all of its words."""

    text: str  # canonical: "101" for "one oh one", and "metre" for the "m" of "5m"
    said: str  # as it was written, in lower case, with contractions written out
    start: int
    end: int
    kind: str


def composed(text: str, limit: int) -> str:
    """Cut a text to a length, with each accent joined to its letter: a loose one splits a word."""
    return unicodedata.normalize("NFC", text[:limit])[:limit]


def written_words(text: str) -> list[str]:
    """Return the lower-case words. An apostrophe stays inside its word; a hyphen splits.

    This is `Analysis.written`, for callers that have no language.
    """
    return _WORD.findall(folded(text))


def folded(text: str) -> str:
    """Return a text in lower case, with one kind of apostrophe."""
    return text.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")


class Splitter:
    """`number` is the pattern of a number in digits, which each language writes in its own way."""

    def __init__(self, number: str) -> None:
        self._pattern = re.compile(
            rf"{_LETTERS}(?:['\u2019][a-z]+)?|{number}|[{GLYPHS}%°&¼-¾]"
            r"|[.,;:?!\u3001\u3002\u061f\uff01\uff0c\uff1f]|(?<!\w)[-\u2013\u2014](?!\w)",
            re.IGNORECASE,
        )

    def pieces(self, text: str) -> Iterator[tuple[str, int, int]]:
        """Yield each piece in lower case, with its span."""
        for match in self._pattern.finditer(text, 0, MAX_TEXT):
            piece = match[0]
            for part in (piece,) if piece.isascii() else self._plain_parts(piece):
                yield part.lower(), match.start(), match.end()

    def _plain_parts(self, piece: str) -> list[str]:
        """Fold "２" to "2", "m²" to "m" and "2", and "½" to "1/2"."""  # noqa: RUF002
        folded = unicodedata.normalize("NFKC", piece).translate(_TYPOGRAPHY)
        folded = re.sub(r"\d", lambda digit: str(int(digit[0])), folded)
        return [folded] if folded in ("-", "'s") else self._pattern.findall(folded)
