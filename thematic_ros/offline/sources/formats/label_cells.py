"""Lists as spreadsheet cells: acts as `answer; problem`, themes as `task: open hatch; hatch #2`."""

import json
import re
from collections.abc import Sequence
from typing import Any

from thematic_ros.dialogue import ACKNOWLEDGEMENT, ENTITY, KINDS, KNOWN_ACTS, Theme, theme_to_record
from thematic_ros.errors import InputError, shown
from thematic_ros.offline.sources.formats.records import near_miss

_NO_ACTS = ("none", "-")
_SPELLINGS = {"acknowledgment": ACKNOWLEDGEMENT, "ack": ACKNOWLEDGEMENT}
_SEPARATOR = re.compile(r"[;,|\n]")


def read_acts(cell: str) -> Any:
    if cell.startswith("["):
        return _json_list(cell)
    if cell.lower() in _NO_ACTS:
        return []
    return [_act(item) for item in _items(cell)]


def read_themes(cell: str) -> Any:
    return _json_list(cell) if cell.startswith("[") else [_theme(item) for item in _items(cell)]


def read_alternatives(cell: str) -> Any:
    """Only a semicolon parts them, as a text may hold a comma."""
    return _json_list(cell) if cell.startswith("[") else [t.strip() for t in cell.split(";")]


def alternatives_cell(alternatives: list[Any]) -> str:
    return json.dumps(alternatives, ensure_ascii=False)


def acts_cell(acts: Sequence[str]) -> str:
    return _cell("; ".join(acts) or _NO_ACTS[0], list(acts), read_acts)


def themes_cell(themes: Sequence[Theme]) -> str:
    items = (f"{t.kind}: {t.name}".strip() + (f" #{t.id}" if t.id else "") for t in themes)
    return _cell("; ".join(items), [theme_to_record(theme) for theme in themes], read_themes)


def _cell(plain: str, value: list[Any], read: Any) -> str:
    """Return the plain form, or JSON where that would be read back as something else."""
    try:
        if read(plain) == value:
            return plain
    except InputError:
        pass
    return json.dumps(value, ensure_ascii=False)


def _items(cell: str) -> list[str]:
    return [" ".join(item.split()) for item in _SEPARATOR.split(cell) if item.strip()]


def _act(item: str) -> str:
    known = _SPELLINGS.get(item.lower(), item.lower())
    if known in KNOWN_ACTS:
        return known
    if meant := near_miss(item, KNOWN_ACTS):
        raise InputError(f"unknown act {shown(item)}; did you mean {meant!r}?")
    if len(words := known.split()) > 1 and all(word in KNOWN_ACTS for word in words):
        raise InputError(f"put ; between the acts in {shown(item)}")
    return item


def _theme(item: str) -> dict[str, str]:
    kind, name = item.split(":", 1) if ":" in item else (ENTITY, item)
    if ":" not in item and item.lower() in KINDS:
        kind, name = item, ""
    name, _, identity = name.partition("#")
    return theme_to_record(Theme(kind.strip().lower(), name.strip(), identity.strip()))


def _json_list(cell: str) -> Any:
    try:
        return json.loads(cell)
    except (ValueError, RecursionError):
        raise InputError(f"{shown(cell)} is not a JSON list; or write items as a; b") from None
