"""Reads a file or a bag with the reader that suits it."""

import re
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from thematic_ros.dialogue import Dialogue
from thematic_ros.errors import InputError
from thematic_ros.files import MEGABYTE, decode, read_bytes, read_text
from thematic_ros.libraries import require
from thematic_ros.offline.sources.bags.reader import read_bag
from thematic_ros.offline.sources.bags.storage import bag_at
from thematic_ros.offline.sources.formats.jsonl import read_jsonl
from thematic_ros.offline.sources.formats.markup import refuse_markup
from thematic_ros.offline.sources.formats.records import warn_of_lines
from thematic_ros.offline.sources.formats.speaker_lines import opens_turn, read_speaker_lines
from thematic_ros.offline.sources.formats.subtitles import looks_like_subtitles, read_subtitles
from thematic_ros.offline.sources.formats.table import read_table
from thematic_ros.offline.sources.formats.table_header import Header, find_header
from thematic_ros.offline.sources.formats.talkbank import read_talkbank

MAX_BYTES = 200 * MEGABYTE
MAX_LINES = 1_000_000

_JSON = (".jsonl", ".ndjson", ".json")  # Unicode by definition
_READERS = {
    **dict.fromkeys(_JSON, read_jsonl),
    **dict.fromkeys([".csv", ".tsv"], read_table),
    **dict.fromkeys([".vtt", ".srt", ".sbv"], read_subtitles),
    ".cha": read_talkbank,
}
# Unicode, and the code pages in which Excel and Notepad save on Windows.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp932", "cp949", "gb18030"),
)
# CHAT's time marks, a terminal's colours and DOS's end of file, which chardet takes for binary.
_NO_MARKS = bytes.maketrans(b"\x15\x1b\x1a", b"   ")
_SPREADSHEETS = (".xlsx", ".xls", ".ods", ".numbers")
_DOCUMENTS = (".docx", ".doc", ".odt", ".pdf", ".rtf")
_COLOUR = re.compile(r"\x1b\[[\d;]{0,40}m")
_JSON_OPENING = re.compile(r'\s*(?:\{|\[\s*\{\s*")')


def read_dialogues(path: Path, topics: str = "") -> list[Dialogue]:
    """`topics` chooses among a bag's, as in `/text=operator,/say=robot`."""
    suffix = path.suffix.lower()
    if bag := bag_at(path):
        return read_bag(bag, topics)
    if topics:
        raise InputError(f"{path}: only a bag or a corpus takes a part after a colon")
    if suffix in _SPREADSHEETS + _DOCUMENTS:
        form = "CSV" if suffix in _SPREADSHEETS else "plain text"
        raise InputError(f"{path}: {suffix} files are not read; save it as {form} in UTF-8")
    if suffix in (".yaml", ".yml"):
        raise InputError(f"{path}: YAML holds missions and models; save a dialogue as JSON or CSV")
    if suffix == ".bag":
        raise InputError(f"{path}: a ROS 1 bag; convert it with `rosbags-convert`")
    text = read_text(path, MAX_BYTES) if suffix in _JSON else _read_any_encoding(path)
    if "\0" in text:
        raise InputError(f"{path}: not a text file")
    if text.count("\n") > MAX_LINES:
        raise InputError(f"{path}: more lines than the limit of {MAX_LINES:,}")
    if not text.strip():
        raise InputError(f"{path}: the file is empty")
    refuse_markup(path, text)
    reader = _READERS.get(suffix) or _reader_by_content(text[:100_000])
    if reader is not read_jsonl:  # as pasted from a terminal or a word processor
        text = _COLOUR.sub("", text).replace("\N{NO-BREAK SPACE}", " ")
    return reader(path, text)


def _read_any_encoding(path: Path) -> str:
    """Only transcripts are guessed at: a node reads its files without chardet."""
    require("chardet", path)
    from chardet import detect

    data = read_bytes(path, MAX_BYTES)
    found = detect(data.translate(_NO_MARKS), max_bytes=MAX_BYTES, include_encodings=_ENCODINGS)
    if not (encoding := found["encoding"]):
        raise InputError(f"{path}: not a text file")
    text = decode(path, data, encoding)
    if not encoding.lower().startswith("utf"):
        guessed = (line for line in enumerate(text.split("\n"), 1) if not line[1].isascii())
        fate = f"read as {encoding}; if these letters are wrong, save it as UTF-8"
        warn_of_lines(path, fate, islice(guessed, 2))
    return text


def _reader_by_content(opening: str) -> Callable[[Path, str], list[Dialogue]]:
    """Tell what a `.txt` file, a pipe or the like holds by how it begins."""
    lines = opening.split("\n")
    if _JSON_OPENING.match(opening):
        return read_jsonl
    if "@Begin" in lines[:9] or opening.startswith("@UTF8"):
        return read_talkbank
    if looks_like_subtitles(opening):
        return read_subtitles
    header = find_header(lines)
    return read_table if header and _heads_table(header, lines) else read_speaker_lines


def _heads_table(header: Header, lines: list[str]) -> bool:
    """Radio talk such as `Robot, message, over.` holds a column's name too."""
    *above, line = lines[: header.line]
    if len(header.titles) < 2 or opens_turn(line):
        return False
    return header.known > 1 or not (line.rstrip()[-1] in ".?!" or any(map(opens_turn, above)))
