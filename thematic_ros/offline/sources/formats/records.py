"""An utterance as the plain values of one JSON object, and back."""

import logging
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from thematic_ros.dialogue import (
    ENTITY,
    KINDS,
    MAX_ACTS,
    MAX_ALTERNATIVES,
    MAX_NAME,
    MAX_SECONDS,
    MAX_THEMES,
    Alternative,
    Dialogue,
    Theme,
    Utterance,
    theme_to_record,
)
from thematic_ros.errors import InputError, shown, suggestion

Record = dict[str, Any]
Line = tuple[int, str]  # its number, and what it holds

# Other programs' files have keys like these, such as `sid`, so a near miss of one is not refused.
RECOGNISER_KEYS = frozenset({"alternatives", "calibrated", "said"})

_LINES_NAMED = 10
_MOST_NATS = 1e30  # a message's 32 bits hold it

# JSON can spell these, but a ROS message cannot carry them.
_NOT_TEXT = re.compile(r"[\x00\ud800-\udfff]")

_log = logging.getLogger(__name__)


def utterance_to_record(utterance: Utterance) -> Record:
    """Return an utterance's fields, less those that are unknown or at their default."""
    themes = utterance.themes
    record = {
        "dialogue": utterance.dialogue or None,
        "id": utterance.id or None,
        "start": utterance.start,
        "end": utterance.end,
        "speaker": utterance.speaker or None,
        "to": utterance.to or None,
        "text": utterance.text,
        "acts": None if utterance.acts is None else list(utterance.acts),
        "themes": None if themes is None else [theme_to_record(theme) for theme in themes],
        "confidence": utterance.confidence,
        "alternatives": [a if isinstance(a, str) else [*a] for a in utterance.alternatives] or None,
        "calibrated": utterance.calibrated or None,
        "said": utterance.said,
        "partial": utterance.partial or None,
        "correction": utterance.correction or None,
        "place": utterance.place or None,
    }
    return {key: value for key, value in record.items() if value is not None}


def utterance_from_record(record: Mapping[str, Any]) -> Utterance:
    """Check and convert a record. The InputError names the cause; the caller adds the place."""
    if record.get("text") is None and not record.get("themes"):
        raise InputError("an utterance needs 'text' or 'themes'")
    start, end = (_number(record, key, MAX_SECONDS) for key in ("start", "end"))
    if start is not None and end is not None and end < start:
        raise InputError(f"'end' ({end}) is before 'start' ({start})")
    acts, themes = _list(record, "acts", MAX_ACTS), _list(record, "themes", MAX_THEMES)
    return Utterance(
        text=_text(record.get("text"), "'text'"),
        speaker=_name(record.get("speaker"), "'speaker'"),
        themes=tuple(_theme(theme) for theme in themes) if themes else None,
        acts=None if acts is None else tuple(_name(act, "an act") for act in acts),
        start=start,
        end=end,
        id=_name(record.get("id"), "'id'"),
        dialogue=_name(record.get("dialogue"), "'dialogue'"),
        confidence=_number(record, "confidence", 1),
        partial=_flag(record, "partial"),
        correction=_flag(record, "correction"),
        place=_name(record.get("place"), "'place'"),
        to=_name(record.get("to"), "'to'"),
        alternatives=_alternatives(record.get("alternatives")),
        calibrated=_flag(record, "calibrated"),
        said=None if record.get("said") is None else _text(record["said"], "'said'"),
    )


def dialogues_from_records(path: Path, records: Iterable[tuple[int, Record]]) -> list[Dialogue]:
    """Convert a file's records, each given with its line."""
    utterances = []
    for line, record in records:
        with at_line(path, line):
            utterances.append(utterance_from_record(record))
    return dialogues_of(utterances, path.stem)


def dialogues_of(utterances: Iterable[Utterance], source: str) -> list[Dialogue]:
    """Gather utterances by dialogue, in order. One with no id of its own is named `source`."""
    gathered: dict[str, list[Utterance]] = {}
    for utterance in utterances:
        gathered.setdefault(utterance.dialogue, []).append(utterance)
    return [
        Dialogue(name or source, tuple(said), corpus=source, group=name or source)
        for name, said in gathered.items()
    ]


@contextmanager
def at_line(path: Path, line: int) -> Iterator[None]:
    """Put the file and the line before an InputError that names only its cause."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{path}:{line}: {error}") from None


def warn_of_lines(path: Path, fate: str, lines: Iterable[Line]) -> None:
    """Warn of what became of lines with words, so that no speech is lost or merged unseen."""
    worded = [(number, text) for number, text in sorted(lines) if any(map(str.isalnum, text))]
    if worded:
        named = ", ".join(f"line {n} {shown(text)}" for n, text in worded[:_LINES_NAMED])
        more = f", and {len(worded) - _LINES_NAMED:,} more" if worded[_LINES_NAMED:] else ""
        _log.warning("%s: %s: %s%s", path, fate, named, more)


def near_miss(word: str, known: Iterable[str]) -> str:
    """Return the known word that this one looks like a slip for, if any."""
    word = word[:40].strip().lower()
    meant = [name for name in known if len(name) > 2 or name == word]  # `top` is no slip for `to`
    return "".join(get_close_matches(word, meant, n=1, cutoff=0.8))


def _theme(record: object) -> Theme:
    if not isinstance(record, dict):
        example = '{"kind": "entity", "name": "gas valve"}'
        raise InputError(f"a theme must be like {example}, not {shown(record)}")
    for key in record.keys() - Theme._fields:
        raise InputError(f"unknown key {shown(key)} in a theme; {suggestion(key, Theme._fields)}")
    kind, name, identity = (_name(record.get(key), f"a theme's {key}") for key in Theme._fields)
    if kind and kind not in KINDS:
        raise InputError(f"unknown kind of theme {shown(kind)}; {suggestion(kind, KINDS)}")
    return Theme(kind or ENTITY, name, identity)


def _alternatives(value: object) -> tuple[Alternative, ...]:
    if not isinstance(value, list | None):
        raise InputError(f"'alternatives' must be a list in [ ], not {shown(value)}")
    listed = tuple(map(_alternative, value or ()))
    if len({isinstance(each, str) for each in listed}) > 1:
        raise InputError("give each of 'alternatives' its log likelihood, or none of them")
    return listed[:MAX_ALTERNATIVES]


def _alternative(value: object) -> Alternative:
    match value:
        case str(text):
            return _text(text, "an alternative")
        case [str(text), int(score) | float(score)] if (
            not isinstance(score, bool) and abs(score) < _MOST_NATS
        ):
            return _text(text, "an alternative"), float(score)
    expected = 'a text, or a text and its log likelihood as in ["turn left", -0.4]'
    raise InputError(f"each of 'alternatives' must be {expected}, not {shown(value)}")


def _text(value: object, label: str) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | None):
        raise InputError(f"{label} must be a string, not {shown(value)}")
    text = "" if value is None else str(value)
    if found := _NOT_TEXT.search(text):
        raise InputError(f"{label} holds {found[0]!r}, which is not text")
    return text


def _name(value: object, label: str) -> str:
    name = _text(value, label).strip()
    if len(name) > MAX_NAME:
        raise InputError(f"{label} is longer than the limit of {MAX_NAME} characters")
    return name


def _number(record: Mapping[str, Any], key: str, highest: float) -> float | None:
    value = record.get(key)
    if value is None:
        return None
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= highest:
        raise InputError(f"{key!r} must be a number from 0 to {highest}, not {shown(value)}")
    return float(value)


def _flag(record: Mapping[str, Any], key: str) -> bool:
    value = record.get(key)
    if not isinstance(value, bool | None):
        raise InputError(f"{key!r} must be true or false, not {shown(value)}")
    return bool(value)


def _list(record: Mapping[str, Any], key: str, limit: int) -> list[Any] | None:
    value = record.get(key)
    if not isinstance(value, list | None):
        raise InputError(f"{key!r} must be a list in [ ], not {shown(value)}")
    if value and len(value) > limit:
        raise InputError(f"more {key} than the limit of {limit}")
    return value
