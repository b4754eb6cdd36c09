"""Dialogues as JSON Lines or a JSON list, and the JSON that recognisers save."""

import json
import logging
import re
from collections.abc import Iterable, Iterator, Set
from dataclasses import fields
from pathlib import Path
from typing import Any

from thematic_ros.dialogue import Dialogue, Utterance
from thematic_ros.errors import InputError, shown
from thematic_ros.files import write_atomically
from thematic_ros.offline.sources.formats.records import (
    RECOGNISER_KEYS,
    Line,
    Record,
    at_line,
    dialogues_from_records,
    near_miss,
    utterance_to_record,
    warn_of_lines,
)
from thematic_ros.offline.sources.formats.speechmatics import speechmatics_records

_KEYS = {field.name for field in fields(Utterance)} | {"format", "ignored"}
_EXPECTED = 'each utterance must be one whole JSON object, such as {"text": "check the valve"}'
# Files joined with `cat` keep their byte order marks.
_GAP = re.compile(r"[\s\N{ZERO WIDTH NO-BREAK SPACE}]*")
_GAP_IN_LIST = re.compile(r"[][,\s]*")
# Where Whisper and WhisperX, whisper.cpp and the Transformers pipeline keep their segments.
_SEGMENT_LISTS = ("segments", "transcription", "chunks")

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
    for number, value in objects_in(path, text):
        with at_line(path, number):
            for record in _utterances(value):
                refuse_slips(record, unused)
                unused |= record.keys() - _KEYS
                if record.get("ignored"):
                    ignored.append((number, str(record.get("text", ""))))
                else:
                    yield number, record
    warn_of_lines(path, "skipped, as the predictor ignored it", ignored)
    if unused:
        _log.warning("%s: keys that are not read: %s", path, shown(sorted(unused), 200))


def objects_in(path: Path, text: str) -> Iterator[tuple[int, Record]]:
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
    is_ours = record.keys() & {"speaker", "acts", "themes", "id", "dialogue"} and "text" in record
    if not is_ours and (segments := _segments(record)) is not None:
        return segments
    # Ours is a whole number. Other programs give their own version, or the sound's format, as text.
    if isinstance(version := record.get("format"), int) and version > 1:
        raise InputError(f"format {shown(version)} needs a newer thematic_ros")
    if isinstance(heard := record.get("heard"), dict):
        about = {"dialogue": record.get("dialogue"), "id": record.get("after")}
        return [about | heard | {"ignored": record.get("ignored")}]
    is_nested = any(isinstance(record[key], dict | list) for key in record.keys() - _KEYS)
    if is_nested and not record.keys() & {"text", "themes"}:
        raise InputError(
            f"has the keys {shown(sorted(record), 200)} but no 'text', and is no result of Whisper "
            "or Speechmatics; export it as SRT, WebVTT or plain text"
        )
    return [record]


def refuse_slips(record: Record, passed: Set[str], *, own: Set[str] = frozenset()) -> None:
    """Refuse a key that is nearly one of an utterance's, or of the caller's `own`."""
    for key in sorted(record.keys() - _KEYS - passed - own):
        if meant := near_miss(key, (_KEYS - RECOGNISER_KEYS | own) - record.keys()):
            raise InputError(f"unknown key {shown(key)}; did you mean {meant!r}?")


def _object(pairs: list[tuple[str, Any]]) -> Record:
    record: Record = {}
    for key, value in pairs:
        if key in record:
            raise InputError(f"{shown(key)} is given twice")
        record[key] = value
    return record


_DECODER = json.JSONDecoder(object_pairs_hook=_object)


def _segments(document: Record) -> list[Record] | None:
    """Return a record for each segment with words; None if this is no recogniser's result."""
    for key in _SEGMENT_LISTS:
        segments = document.get(key)
        if isinstance(segments, list) and any(map(_has_text, segments)):
            return [record for record in map(_segment_record, segments) if record["text"] != ""]
    is_silence = document.get("segments") == [] and not str(document.get("text", "")).strip()
    return [] if is_silence else speechmatics_records(document)


def _has_text(segment: Any) -> bool:
    return isinstance(segment, dict) and isinstance(segment.get("text"), str)


def _segment_record(segment: Any) -> Record:
    if not _has_text(segment):
        raise InputError(f"each segment needs a 'text'; found {shown(segment)}")
    match segment:
        case {"offsets": {"from": int(first), "to": int(last)}} if (
            max(abs(first), abs(last)) < 1e15
        ):
            times = {"start": first / 1000, "end": last / 1000}
        case {"timestamp": [start, end]}:
            times = {"start": start, "end": end}
        case _:
            times = {key: segment.get(key) for key in ("start", "end")}
    return times | {"speaker": segment.get("speaker"), "text": segment["text"].strip()}
