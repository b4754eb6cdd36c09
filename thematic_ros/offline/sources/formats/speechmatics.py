"""Speechmatics' results, which list single words: an utterance for each sentence of a speaker."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from thematic_ros.errors import InputError
from thematic_ros.offline.sources.formats.records import Record

_PAUSE_SECONDS = 2.0  # ends an utterance, since a result may have no punctuation
_UNKNOWN_SPEAKER = "UU"


class _Word(NamedTuple):
    text: str
    start: float
    end: float
    speaker: str


def speechmatics_records(document: Record) -> list[Record] | None:
    """Return None if it is no such result."""
    if not isinstance(document.get("format"), str):
        return None
    try:
        if isinstance(document.get("words"), list) and "job" in document:
            return _utterances(_first_format(document))
        if isinstance(document.get("results"), list) and document.keys() & {"job", "metadata"}:
            return _utterances(_second_format(document["results"]))
    except (AttributeError, LookupError, OverflowError, TypeError, ValueError):
        raise InputError("a Speechmatics result, but a word lacks its text or its times") from None
    return None


def _first_format(document: Record) -> Iterator[_Word]:
    """Its times are text, and its speakers are spans of time."""
    spans = sorted((float(s["time"]), str(s["name"])) for s in document.get("speakers") or ())
    starts = [start for start, _ in spans]
    for word in document["words"]:
        start = float(word["time"])
        speaker = spans[at - 1][1] if (at := bisect_right(starts, start)) else ""
        yield _Word(word["name"].strip(), start, start + float(word["duration"]), speaker)


def _second_format(results: list[Any]) -> Iterator[_Word]:
    for each in results:
        if each.get("type") != "speaker_change":
            best = each["alternatives"][0]
            speaker = str(each.get("channel") or best.get("speaker") or "")
            times = float(each["start_time"]), float(each["end_time"])
            yield _Word(best["content"].strip(), *times, speaker)


def _utterances(words: Iterable[_Word]) -> list[Record]:
    groups: list[list[_Word]] = []
    for word in (each for each in words if each.text):
        last = groups[-1][-1] if groups else None
        if last and not word.text.strip(".,?!:;"):
            groups[-1][-1] = last._replace(text=last.text + word.text)
        elif last and _goes_on(last, word):
            groups[-1].append(word)
        else:
            groups.append([word])
    return [
        {
            "text": " ".join(word.text for word in group),
            "speaker": "" if group[0].speaker == _UNKNOWN_SPEAKER else group[0].speaker,
            "start": group[0].start,
            "end": round(group[-1].end, 6),
        }
        for group in groups
    ]


def _goes_on(last: _Word, word: _Word) -> bool:
    is_soon = word.start - last.end <= _PAUSE_SECONDS
    return is_soon and word.speaker == last.speaker and last.text[-1] not in ".?!"
