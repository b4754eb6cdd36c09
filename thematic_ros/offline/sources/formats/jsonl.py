"""Dialogues as JSON Lines: one utterance a line. A JSON list, or Whisper's JSON, is read too."""

import json
import logging
import re
from collections.abc import Iterable, Iterator
from dataclasses import fields
from pathlib import Path
from typing import Any

from thematic_ros.dialogue.utterance import Dialogue, Utterance
from thematic_ros.errors import InputError, shown
from thematic_ros.files import write_atomically
from thematic_ros.offline.sources.formats.records import (
    Line,
    Record,
    dialogues_from_records,
    name_lines,
    near_miss,
    utterance_to_record,
)
from thematic_ros.offline.sources.formats.segments import segments_of

_KEYS = {field.name for field in fields(Utterance)} | {"format", "ignored"}
_EXPECTED = 'each utterance must be one whole JSON object, such as {"text": "check the valve"}'
# Files joined with `cat` keep their byte order marks.
_GAP = re.compile(r"[\s\N{ZERO WIDTH NO-BREAK SPACE}]*")
_GAP_IN_LIST = re.compile(r"[][,\s]*")

_log = logging.getLogger(__name__)


def read_jsonl(path: Path, text: str) -> list[Dialogue]:
    """Read a dialogue file, or what `thematic predict --format jsonl` printed."""
    return dialogues_from_records(path, _records(path, text))


def write_jsonl(path: Path, dialogues: Iterable[Dialogue]) -> None:
    records = (utterance_to_record(said) for dialogue in dialogues for said in dialogue.utterances)
    write_atomically(path, "".join(json.dumps(r, ensure_ascii=False) + "\n" for r in records))


def _records(path: Path, text: str) -> Iterator[tuple[int, Record]]:
    unused: set[str] = set()
    ignored: list[Line] = []
    for number, value in _objects(path, text):
        try:
            for record in _utterances(value):
                for key in sorted(record.keys() - _KEYS - unused):
                    _refuse_slip(key, record)
                    unused.add(key)
                if record.get("ignored"):
                    ignored.append((number, str(record.get("text", ""))))
                else:
                    yield number, record
        except InputError as error:
            raise InputError(f"{path}:{number}: {error}") from None
    name_lines(path, "skipped, as the predictor ignored it", ignored)
    if unused:
        _log.warning("%s: keys that are not read: %s", path, shown(sorted(unused), 200))


def _objects(path: Path, text: str) -> Iterator[tuple[int, Record]]:
    """Yield each object, of a series or of one list, with the line on which it opens."""
    in_list = text.lstrip().startswith("[")
    gap = _GAP_IN_LIST if in_list else _GAP
    number, counted, end = 1, 0, 0
    while (start := gap.match(text, end).end()) < len(text):  # type: ignore[union-attr]
        number, counted = number + text.count("\n", counted, start), start
        if text[start] != "{":
            raise InputError(f"{path}:{number}: {_EXPECTED}")
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            # An object that is cut short shows as a fault at the start of the next.
            where = f"line {error.lineno}, " if error.lineno != number else ""
            cause = f"{where}column {error.colno}: {error.msg}; {_EXPECTED}"
            raise InputError(f"{path}:{number}: {cause}") from None
        except InputError as error:
            raise InputError(f"{path}:{number}: {error}") from None
        except (RecursionError, ValueError):
            cause = "nested too deeply, or a number of thousands of digits"
            raise InputError(f"{path}:{number}: {cause}") from None
        yield number, value
    if in_list and not text.rstrip().endswith("]"):
        raise InputError(f"{path}:{number}: the file is cut short; its list has no closing ]")


def _utterances(record: Record) -> list[Record]:
    if record.get("format", 1) != 1:
        raise InputError(f"format {shown(record['format'])} needs a newer thematic_ros")
    if isinstance(heard := record.get("heard"), dict):
        about = {"dialogue": record.get("dialogue"), "id": record.get("after")}
        return [about | heard | {"ignored": record.get("ignored")}]
    is_ours = record.keys() & {"speaker", "acts", "themes", "id", "dialogue"} and "text" in record
    segments = None if is_ours else segments_of(record)
    return [record] if segments is None else segments


def _refuse_slip(key: str, record: Record) -> None:
    if meant := near_miss(key, _KEYS - record.keys()):
        raise InputError(f"unknown key {shown(key)}; did you mean {meant!r}?")


def _object(pairs: list[tuple[str, Any]]) -> Record:
    record: Record = {}
    for key, value in pairs:
        if key in record:
            raise InputError(f"{shown(key)} is given twice")
        record[key] = value
    return record


_DECODER = json.JSONDecoder(object_pairs_hook=_object)
