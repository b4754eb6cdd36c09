"""Dialogues as CSV or TSV: one utterance a row, under a header."""

import csv
import io
import logging
import re
import statistics
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from thematic_ros.dialogue import ALL, Dialogue, Utterance
from thematic_ros.errors import InputError, shown
from thematic_ros.files import write_atomically
from thematic_ros.offline.sources.formats.label_cells import (
    acts_cell,
    alternatives_cell,
    read_acts,
    read_alternatives,
    read_themes,
    themes_cell,
)
from thematic_ros.offline.sources.formats.records import (
    Line,
    Record,
    at_line,
    dialogues_from_records,
    utterance_to_record,
    warn_of_lines,
)
from thematic_ros.offline.sources.formats.table_header import (
    Column,
    Header,
    columns_of,
    find_header,
)
from thematic_ros.offline.sources.formats.times import NO_LAYOUT, Days, Layout, Notation

_TIMES = ("start", "end", "duration")
_FLAGS = {
    **dict.fromkeys(["true", "yes", "1", "x", "wahr"], True),
    **dict.fromkeys(["false", "no", "0", "falsch"], False),
}
_MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "-"}
_ALWAYS_WRITTEN = ("dialogue", "id", "start", "end", "speaker", "text", "acts", "themes")
_WHISPER_TITLES = ({"start", "end", "text"}, {"start", "end", "speaker", "text"})
# Seconds a word. A pace outside this range means that the times are in another unit.
_FASTEST_WORD, _USUAL_WORD, _SLOWEST_WORD = 0.002, 0.3, 30
# A spreadsheet would run such a cell as a formula, so it is written after an apostrophe.
_FORMULA = re.compile(r"'*[-=+@\t\r]")

_Row = tuple[int, dict[str, str]]

_log = logging.getLogger(__name__)


def read_table(path: Path, text: str) -> list[Dialogue]:
    lines = text.split("\n")
    header = find_header(lines)
    if header is None:
        first = next((line for line in lines if line.strip()), "")
        raise InputError(f"{path}: needs a header with a column named 'text'; found {shown(first)}")
    with at_line(path, header.line):
        columns = columns_of(header, lines)
    above = enumerate(lines[: header.line - 1], 1)
    skipped = [(number, line) for number, line in above if not line.strip('"').startswith("sep=")]
    rows = list(_rows(path, lines, header, columns, skipped))
    warn_of_lines(path, "skipped, as it is above the header or outside the text column", skipped)
    if unused := set(header.titles) - {"", *(column.title for column in columns.values())}:
        _log.warning("%s: columns that are not read: %s", path, shown(sorted(unused), 200))
    layouts = _layouts(columns)
    for line, row in rows:
        with at_line(path, line):
            row.update({field: each.with_colons(row[field]) for field, each in layouts.items()})
    pace = _seconds_a_word(rows, columns)
    if pace > _SLOWEST_WORD and _is_whispers(header, lines):
        columns = {field: column._replace(unit=1e-3) for field, column in columns.items()}
    elif pace > _SLOWEST_WORD:
        hint = "give the unit in the header, as in start_ms or start_s"
        raise InputError(f"{path}:{header.line}: the times look like milliseconds; {hint}")
    elif pace < _FASTEST_WORD:
        hint = "format the cells as h:mm:ss and save again"
        raise InputError(f"{path}:{header.line}: the times look like a spreadsheet's days; {hint}")
    return dialogues_from_records(path, _Converter(columns, rows).records(path))


def write_table(path: Path, dialogues: Iterable[Dialogue]) -> None:
    rows = [_cells(said) for dialogue in dialogues for said in dialogue.utterances]
    titles = list(dict.fromkeys([*_ALWAYS_WRITTEN, *(key for row in rows for key in row)]))
    # Without the byte order mark, Excel reads the file in the machine's old code page.
    out = io.StringIO()
    out.write("\N{ZERO WIDTH NO-BREAK SPACE}")
    writer = csv.DictWriter(out, titles, delimiter="\t" if path.suffix.lower() == ".tsv" else ",")
    writer.writeheader()
    writer.writerows(rows)
    write_atomically(path, out.getvalue())


def _cells(utterance: Utterance) -> dict[str, str]:
    record = utterance_to_record(utterance)
    if utterance.acts is not None:
        record["acts"] = acts_cell(utterance.acts)
    if utterance.themes:
        record["themes"] = themes_cell(utterance.themes)
    if utterance.alternatives:
        record["alternatives"] = alternatives_cell(record["alternatives"])
    cells = {key: str(value) for key, value in record.items()}
    return {key: f"'{cell}" if _FORMULA.match(cell) else cell for key, cell in cells.items()}


def _is_whispers(header: Header, lines: list[str]) -> bool:
    """Whisper's TSV, or whisper.cpp's CSV, which quotes every text. Both count milliseconds."""
    quoted = all(line.endswith('"') for line in lines[header.line :] if line)
    titles = {title.lower() for title in header.titles if title}
    return titles in _WHISPER_TITLES and (header.delimiter == "\t" or quoted)


def _rows(
    path: Path, lines: list[str], header: Header, columns: dict[str, Column], skipped: list[Line]
) -> Iterator[_Row]:
    """Yield the rows that have a text or themes, and add the words of any other to `skipped`."""
    body, tabs = lines[header.line :], len(header.titles) - 1
    if header.delimiter == "\t" and all(line.count("\t") == tabs for line in body if line.strip()):
        body = ["\t".join(map(_quoted, line.split("\t"))) for line in body]
    ended = (line + "\n" for line in body)
    reader = csv.reader(ended, delimiter=header.delimiter, skipinitialspace=True, strict=True)
    while True:
        line = header.line + reader.line_num + 1
        try:
            cells = [cell.strip() for cell in next(reader)]
            if any(cells) and cells != header.titles:
                _check_shape(cells, header, columns["text"])
                cells += [""] * len(header.titles)
                row = {field: _plain(cells[c.position]) for field, c in columns.items()}
                if row["text"] or row.get("themes"):
                    yield line, row
                    cells = [c for c, title in zip(cells, header.titles, strict=False) if not title]
                if any(map(str.isalpha, unread := " ".join(filter(None, cells)))):
                    skipped.append((line, unread))
        except StopIteration:
            return
        except csv.Error as error:
            hint = 'a cell that starts with " must end with one, and double any inside'
            raise InputError(f"{path}:{line}: {error}; {hint}") from None
        except InputError as error:
            raise InputError(f"{path}:{line}: {error}") from None


def _quoted(cell: str) -> str:
    """Whisper's TSV quotes nothing, so a quotation mark that opens a cell may be the speaker's."""
    cell = cell.strip()
    is_sound = not cell.startswith('"') or (
        cell[1:].endswith('"') and '"' not in cell[1:-1].replace('""', "")
    )
    return cell if is_sound else '"' + cell.replace('"', '""') + '"'


def _check_shape(cells: list[str], header: Header, text: Column) -> None:
    width = max(position for position, title in enumerate(header.titles, 1) if title)
    if any(cells[len(header.titles) :]):
        raise InputError(
            f"{len(cells)} cells under a header of {len(header.titles)}; "
            f"put quotes around a cell that holds {header.delimiter!r}"
        )
    if len(cells) <= text.position:
        raise InputError(f"the row ends before its {shown(text.title)} cell: {shown(cells[0])}")
    if width > 2 and any(
        later.count(header.delimiter) >= width - 1
        for cell in cells
        for later in cell.split("\n")[1:]
    ):
        raise InputError('a cell runs on into the next row; close its opening "')


def _plain(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _layouts(columns: dict[str, Column]) -> dict[str, Layout]:
    """A start or an end whose title says nothing of its times is written as the other is."""
    timed = [columns[field] for field in _TIMES if field in columns]
    own = {column.field: Layout.of(column.title, column.unit) for column in timed}
    for field, other in (("start", "end"), ("end", "start")):
        if own.get(field) == NO_LAYOUT and not columns[field].unit:
            own[field] = own.get(other, NO_LAYOUT)
    if own.get("duration") == NO_LAYOUT and any(each.first == "minutes" for each in own.values()):
        own["duration"] = Layout("minutes")
    return own


def _seconds_a_word(rows: list[_Row], columns: dict[str, Column]) -> float:
    """Return the pace of speech, taking bare numbers as seconds; the usual one if unknown."""
    paces = []
    if not any(columns[field].unit for field in _TIMES if field in columns):
        notation = Notation(row.get(field, "") for _, row in rows for field in _TIMES)
        for (_, row), (_, following) in pairwise([*rows, (0, {})]):
            times = row.get("start", ""), row.get("end", following.get("start", ""))
            with suppress(InputError):  # a clock time, or a fault that the converter names
                start, end = map(notation.number, times)
                paces += [(end - start) / max(1, len(row["text"].split()))] if end > start else []
    if not paces:
        return _USUAL_WORD
    pace = statistics.median_low(paces)
    # Without ends, a few long gaps between starts may be silences.
    return pace if "end" in columns or len(paces) >= 5 else min(pace, _SLOWEST_WORD)


class _Converter:
    """Turns a table's cells into records."""

    def __init__(self, columns: dict[str, Column], rows: list[_Row]) -> None:
        self._columns = columns
        self._rows = rows
        self._layouts = _layouts(columns)
        numbers = (row.get(field, "") for _, row in rows for field in (*_TIMES, "confidence"))
        self._notation = Notation(numbers)
        self._days: dict[str, Days] = defaultdict(Days)
        self._spellings: dict[str, str] = {}

    def records(self, path: Path) -> Iterator[tuple[int, Record]]:
        for line, row in self._rows:
            with at_line(path, line):
                yield line, self._record(row)

    def _record(self, row: dict[str, str]) -> Record:
        record: Record = {}
        for field, cell in row.items():
            try:
                record[field] = self._value(field, cell, row.get("dialogue", "")) if cell else None
            except InputError as error:
                raise InputError(f"column {shown(self._columns[field].title)}: {error}") from None
        start, duration = record.get("start"), record.get("duration")
        if record.get("end") is None and start is not None and duration is not None:
            record["end"] = round(start + duration, 6)
        return record

    def _value(self, field: str, cell: str, dialogue: str) -> object:
        if field == "acts":
            return read_acts(cell)
        if (
            field in (*_TIMES, "themes", "confidence", "alternatives", "said")
            and cell.lower() in _MISSING
        ):
            return None
        if field in _TIMES:
            unit = self._columns[field].unit or 1.0
            seconds = self._notation.seconds(cell, unit, self._layouts[field])
            is_clock = ":" in cell and field != "duration"
            return self._days[dialogue].running(seconds) if is_clock else seconds
        if field == "themes":
            return read_themes(cell) if cell.startswith("[") else self._themes(cell)
        if field == "alternatives":
            return read_alternatives(cell)
        if field == "confidence":
            number = self._notation.number(cell.removesuffix("%").strip())
            return round(number / 100, 6) if cell.endswith("%") else number
        if field == "to" and cell.lower() == ALL:
            return ALL
        if field in ("partial", "correction", "calibrated"):
            return _FLAGS.get(cell.lower(), cell)
        return cell

    def _themes(self, cell: str) -> list[dict[str, str]]:
        """Spreadsheets capitalise what is typed, so the first spelling of a name stands for all."""
        return [
            theme | {"name": self._spellings.setdefault(theme["name"].casefold(), theme["name"])}
            for theme in read_themes(cell)
        ]
