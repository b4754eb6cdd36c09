"""Separates the speech in a recogniser's text from the marks around it."""

import re
import unicodedata

from thematic_ros.dialogue import MAX_TEXT

# Whisper names a sound in brackets, or between asterisks when it heard nothing else.
# A tag opens with a letter, so "speed <5 and distance >2" has none.
_ANGLED = r"</?[^\W\d_][^<>]{0,40}>"
_SOUND = re.compile(rf"\[[^][]{{0,40}}\]|^\s*(?:\([^()]{{0,40}}\)|\*[^*]{{0,40}}\*)\W*$|{_ANGLED}")
_VOSK_PARTIAL = re.compile(r'\s*\{\s*"partial"\s*:')
_VOSK_FINAL = re.compile(r'^\s*\{.*"text"\s*:\s*"([^"]*)"\s*\}\s*$', re.DOTALL)
_ESCAPE = re.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)?|\x1b.")
_TAG = re.compile(r"</?[^\W\d_][^<>]*>|&#?\w{1,8};")
_SPOKEN_SIGNS = frozenset(".,:;!?'-+/%°\N{RIGHT SINGLE QUOTATION MARK}\N{MINUS SIGN}")


def is_vosk_partial(text: str) -> bool:
    return "{" in text and bool(_VOSK_PARTIAL.match(text))


def unwrapped(text: str) -> str:
    """Return the words of Vosk's JSON result, or any other text as it is."""
    final = "{" in text and _VOSK_FINAL.match(text[:MAX_TEXT])
    return final[1] if final else text[:MAX_TEXT]


def speech_in(text: str) -> str:
    """Return a text without the names of sounds, such as "[music]"."""
    return _SOUND.sub(" ", unwrapped(text))


def sounds_in(text: str) -> list[str]:
    """Return what `speech_in` takes out."""
    return _SOUND.findall(unwrapped(text))


def printable(text: str) -> str:
    """Return a text without terminal escapes and control characters."""
    if text.isprintable():
        return text
    bare = _ESCAPE.sub("", text)
    return "".join(c if c.isprintable() else " " * (c.isspace() or c < " ") for c in bare)


def plain_words(text: str) -> str:
    """Return what is safe to give a speech synthesiser or a terminal."""
    bare = _TAG.sub(" ", _ESCAPE.sub("", text))
    kept = (c if c.isalnum() or c in _SPOKEN_SIGNS or _is_accent(c) else " " for c in bare)
    return " ".join("".join(kept).split())


def _is_accent(character: str) -> bool:
    return unicodedata.category(character).startswith("M")
