"""How transcripts and subtitles write who is speaking."""

import re

_WORD = r"[\w.'\N{RIGHT SINGLE QUOTATION MARK}/#&@-]{1,30}"
# Up to four words, with no sentence in them.
_SHORT_NAME = re.compile(rf"(?=#?[^\W_]){_WORD}(?:,? {_WORD}){{0,3}}(?: ?\([^():]{{1,30}}\))?")
# What --diarize writes: `[SPEAKER_00]:` in WhisperX, and `(speaker 0)` in whisper.cpp.
DIARISED = re.compile(r"[\[(](speaker[ _][\d?]{1,3})[\])]:?", re.IGNORECASE)
# The colons of `10:30` and of a URL end no label.
_LABEL = re.compile(r"(.{1,100}?)(?::(?!//)(?!(?<=\d:)\d\d(?!\d))|\N{FULLWIDTH COLON})")
_REMARK = re.compile(r"\([^()]*\)|\[[^][]*\]")
_CLOCK = re.compile(r"\d:\d\d")


def split_label(line: str) -> tuple[str, str] | None:
    """Return the speaker that a line opens with, if any, and the rest of the line."""
    found = DIARISED.match(line) or _LABEL.match(line)
    name = name_in(found[1]) if found else ""
    return (name, line[found.end() :].strip()) if found and name else None


def name_in(label: str, *, capitalised: bool = False) -> str:
    """Return a label less its brackets, if it may be a name. A long one must be capitalised."""
    name = label.strip()
    if name[:1] + name[-1:] in ("[]", "<>"):
        name = name[1:-1].strip()
    if name == "speaker ?" or (_SHORT_NAME.fullmatch(name) and not capitalised):
        return name
    words = _REMARK.sub(" ", name).split()
    lower_case = [word for word in words if word[0].islower()]
    is_name = (
        0 < len(words) <= 10
        and any(map(str.isalpha, name))
        and not (_CLOCK.search(name) or set(name) & set("!?;:") or name[0] in "([")
        and not (words[0][0].islower() or words[-1][0].islower())
        and 2 * len(lower_case) < len(words)  # the `van der` of a surname
    )
    return name if is_name else ""
