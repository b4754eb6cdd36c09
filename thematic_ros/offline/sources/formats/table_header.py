"""Finds a table's delimiter and header, and what each column holds."""

import csv
import re
from typing import NamedTuple

from thematic_ros.errors import InputError, shown
from thematic_ros.offline.sources.formats.records import RECOGNISER_KEYS, near_miss
from thematic_ros.offline.sources.formats.times import TITLE_LAYOUT

MAX_TITLE_LINES = 30

# The first name of each is the one that is written, and wins over the others.
_NAMES = {
    "dialogue": "dialogue, dialogue id, dialog, dialog id, conversation, conversation id, session,"
    " session id, trial",
    "id": "id, utterance id, turn id",
    "start": "start, start time, begin, begin time, onset, time, timestamp, time stamp, timecode,"
    " stamp, datetime, date time",
    "end": "end, end time, stop, stop time, offset, finish",
    "duration": "duration",
    "speaker": "speaker, speakers, speaker name, speaker id, speaker label, who, participant,"
    " talker, role, name, from, sender, author",
    "to": "to, addressee, recipient, receiver",
    "text": "text, utterance, utterances, transcript, transcription, words, content, message,"
    " speech, said, sentence",
    "acts": "acts, act, speech act, speech acts, dialogue act, dialogue acts, dialog act,"
    " dialog acts",
    "themes": "themes, theme, topic, topics",
    "confidence": "confidence",
    "alternatives": "alternatives",
    "calibrated": "calibrated",
    "partial": "partial",
    "correction": "correction",
    "place": "place",
}
_FIELDS = {n.replace(" ", ""): field for field, names in _NAMES.items() for n in names.split(",")}
_UNITS = {
    **dict.fromkeys(["s", "sec", "secs", "seconds"], 1.0),
    **dict.fromkeys(["ms", "msec", "millis", "milliseconds"], 1e-3),
    **dict.fromkeys(["ns", "nanoseconds"], 1e-9),
    **dict.fromkeys(["min", "mins", "minutes"], 60.0),
    **dict.fromkeys(["h", "hours"], 3600.0),
}
_SPAN = {"from": "start", "to": "end"}
_TIME = re.compile(r"\d[\d:.,]*")
_REMARK = re.compile(r"[(\[].*")
_WORD = re.compile(r"[A-Z]?[^\W_A-Z]+|[A-Z]+")  # also splits startMs


class Column(NamedTuple):
    position: int
    title: str
    field: str
    unit: float | None  # seconds in one unit, if the title gives it


class Header(NamedTuple):
    line: int
    delimiter: str
    titles: list[str]
    known: int  # how many of our fields it names


def find_header(lines: list[str]) -> Header | None:
    """Return the first line, and the delimiter, that give most known columns with a text one."""
    best, most = None, 0
    for number, line in enumerate(lines[:MAX_TITLE_LINES], 1):
        for delimiter in ",;\t|":
            cells = next(csv.reader([line[:20_000]], delimiter=delimiter, skipinitialspace=True))
            fields = {_column(0, cell).field for cell in cells} - {""}
            # A lone "Transcript" may be a title, so a later "text" wins over it.
            count = 2 * len(fields) + any(_key(cell) == "text" for cell in cells)
            if "text" in fields and count > most:
                titles = [cell.strip() for cell in cells]
                best, most = Header(number, delimiter, titles, len(fields)), count
    return best


def columns_of(header: Header, lines: list[str]) -> dict[str, Column]:
    """Return the column of each field. Columns that are not ours are left alone."""
    every = [_column(position, title) for position, title in enumerate(header.titles)]
    every = _with_spans(every, header, lines)
    if sum(column.field == "text" for column in every) > 1:  # alone, `said` holds the text
        every = [c._replace(field="said") if _key(c.title) == "said" else c for c in every]
    columns = {}
    for field in (*_NAMES, "said"):
        rivals = [column for column in every if column.field == field]
        rivals = [column for column in rivals if _key(column.title) == field] or rivals
        if len(rivals) > 1:
            both = " and ".join(shown(column.title) for column in rivals[:2])
            raise InputError(f"both {both} could be the {field}; name only one of them {field!r}")
        if rivals:
            columns[field] = rivals[0]
    missing = _NAMES.keys() - columns.keys() - RECOGNISER_KEYS
    for column in every:
        if not column.field and (meant := near_miss(column.title, missing)):
            raise InputError(f"unknown column {shown(column.title)}; did you mean {meant!r}?")
    return columns


def _with_spans(columns: list[Column], header: Header, lines: list[str]) -> list[Column]:
    """`From` and `To` name people in a radio log, but times in an annotation tool's export."""
    sample = (line[:20_000] for line in lines[header.line : header.line + 50])
    rows = [
        next(csv.reader([line], delimiter=header.delimiter, skipinitialspace=True))
        for line in sample
    ]

    def holds_times(position: int) -> bool:
        cells = [cell.strip() for row in rows for cell in row[position : position + 1] if cell]
        # Whole numbers may be call signs.
        return all(map(_TIME.fullmatch, cells)) and not all(map(str.isdecimal, cells))

    spans = {c.position for c in columns if _key(c.title) in _SPAN and holds_times(c.position)}
    taken = {column.field for column in columns}
    for position in spans:
        field = _SPAN[_key(columns[position].title)]
        columns[position] = columns[position]._replace(field="" if field in taken else field)
    return columns


def _column(position: int, title: str) -> Column:
    *before, last = [word.lower() for word in _WORD.findall(TITLE_LAYOUT.sub("", title))] or [""]
    unit = _UNITS.get(last) if before else None
    names = (_key(title), "".join(before), "".join(before).removesuffix("in"))
    field = next((_FIELDS[name] for name in names[: None if unit else 1] if name in _FIELDS), "")
    return Column(position, title, field, unit)


def _key(title: str) -> str:
    return "".join(_WORD.findall(TITLE_LAYOUT.sub("", _REMARK.sub("", title)))).lower()
