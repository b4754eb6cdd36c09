"""The JSON that Whisper, WhisperX, whisper.cpp and the Transformers pipeline save."""

from typing import Any

from thematic_ros.errors import InputError, shown
from thematic_ros.offline.sources.formats.records import Record

_LISTS = ("segments", "transcription", "chunks")


def segments_of(document: Record) -> list[Record] | None:
    """Return a record for each segment with words; None if this is no recogniser's result."""
    for key in _LISTS:
        segments = document.get(key)
        if isinstance(segments, list) and any(map(_has_text, segments)):
            return [record for record in map(_record, segments) if record["text"] != ""]
    is_silence = document.get("segments") == [] and not str(document.get("text", "")).strip()
    return [] if is_silence else None


def _has_text(segment: Any) -> bool:
    return isinstance(segment, dict) and isinstance(segment.get("text"), str)


def _record(segment: Any) -> Record:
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
