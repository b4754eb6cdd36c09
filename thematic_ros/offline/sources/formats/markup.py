"""Knows the files whose markup would pass for speech, and says how to export their words."""

import re
from pathlib import Path

from thematic_ros.errors import InputError

_AS_TEXT, _AS_SUBTITLES = "save it as plain text or CSV", "convert it to SRT or WebVTT"
_PROLOGUE = r"(?:(?:<\?[^>]*>|<!--[^>]*>|<!DOCTYPE[^>]*>)\s*)*"
# By how they open, the more particular first.
_KINDS = (
    (
        rf"{_PROLOGUE}<ANNOTATION_DOCUMENT\b",
        "an ELAN file",
        "export it as subtitles, or as a table with the titles speaker, start, end and text",
    ),
    (rf"{_PROLOGUE}<basic-transcription\b", "an EXMARaLDA file", _AS_TEXT),
    (rf"{_PROLOGUE}<Trans[\s>](?=.*<Episode)", "a Transcriber file", _AS_TEXT),
    (rf"{_PROLOGUE}<(?:tt:)?tt\s+xml", "a TTML file", _AS_SUBTITLES),
    (r"<SAMI>", "a SAMI file", _AS_SUBTITLES),
    (rf"<!DOCTYPE html|{_PROLOGUE}<html[\s>]", "a web page", _AS_TEXT),
    (r"<\?xml|<!DOCTYPE|<[\w:.-]+\s+[\w:.-]+=[\"']", "an XML file", _AS_TEXT),
    # A chat log's <anna> and a recogniser's <unk> are never closed, and italics are still talk.
    (rf"{_PROLOGUE}<(?![biu]>)([\w:.-]+)>(?:.*</\1>|\s*<(\w+)\b.*</\2>)", "an XML file", _AS_TEXT),
    (r'File type = "ooTextFile', "a Praat file", _AS_TEXT),
    (r"\[Script Info\]", "a SubStation file", _AS_SUBTITLES),
    (r"\{\\rtf\d", "an RTF file", _AS_TEXT),
    (r"%PDF-\d", "a PDF file", _AS_TEXT),
    (r"\\documentclass\b", "a LaTeX file", _AS_TEXT),
)
_OPENING = 10_000  # characters


def refuse_markup(path: Path, text: str) -> None:
    """It goes by the content, since a pipe has no name and a name may be wrong."""
    opening = text[:_OPENING].lstrip()
    for pattern, kind, remedy in _KINDS:
        if re.match(pattern, opening, re.IGNORECASE | re.DOTALL):
            raise InputError(f"{path}: {kind}, which is not read; {remedy}")
