"""The words of a text as they are written, in any language."""

import re
import unicodedata

MAX_TEXT = 2_000  # characters that are read of any text

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")


def composed(text: str, limit: int) -> str:
    """Cut a text to a length, with each accent joined to its letter: a loose one splits a word."""
    return unicodedata.normalize("NFC", text[:limit])[:limit]


def words_of(text: str) -> list[str]:
    """Return the lower-case words. An apostrophe stays inside its word; a hyphen splits."""
    return _WORD.findall(folded(text))


def folded(text: str) -> str:
    """Return a text in lower case, with one kind of apostrophe."""
    return text.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")


def words(text: str) -> frozenset[str]:
    """Read a word list."""
    return frozenset(text.split())


def pairs(text: str) -> dict[str, str]:
    """Read a word list that is written as "went=go took=take"."""
    return dict(pair.split("=") for pair in text.split())
