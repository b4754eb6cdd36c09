"""The words of a text, as every part of the package counts them."""

import re
import unicodedata

# Of each cache of what a word or a name yields. A turn needs a few hundred, and a larger cache
# would only keep a node's memory rising for longer.
CACHED_NAMES = 2_048

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")


def composed(text: str, limit: int) -> str:
    """Cut a text to a length, with each accent joined to its letter: a loose one splits a word."""
    return unicodedata.normalize("NFC", text[:limit])[:limit]


def words_of(text: str) -> list[str]:
    """Return the lower-case words. An apostrophe stays inside its word; a hyphen splits."""
    return _WORD.findall(text.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
