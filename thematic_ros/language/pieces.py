"""Cutting a text into words, numbers and punctuation marks, in any script."""

import re
import unicodedata
from collections.abc import Iterator

from thematic_ros.language.words import MAX_TEXT

GLYPHS = (
    "\u0e01-\u0edf\u3041-\u30ff\u3400-\u9fff"  # Thai, Lao, kana and Han: written without spaces
)
_MARKS = "\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0981-\u0dff"
_LETTERS = rf"(?:[^\W\d_¼-¾{GLYPHS}]+|[{_MARKS}])+"
_TYPOGRAPHY = str.maketrans("\u2019\u2044\u2212", "'/-")
is_glyph = re.compile(f"[{GLYPHS}]").match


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
