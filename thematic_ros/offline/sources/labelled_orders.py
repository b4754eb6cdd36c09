"""A team's turns, each with the commands that a person made of it."""

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from thematic_ros.dialogue import Command, CommandType, Mission, Slot, Utterance
from thematic_ros.errors import InputError, shown, suggestion
from thematic_ros.files import read_text
from thematic_ros.offline.sources.formats.jsonl import objects_in, refuse_slips
from thematic_ros.offline.sources.formats.records import at_line, utterance_from_record
from thematic_ros.offline.sources.reader import MAX_BYTES
from thematic_ros.prediction import command_types

_LABELS = frozenset({"orders", "lacks", "other", "said"})


class LabelledTurn(NamedTuple):
    """A turn with no label is played, and not scored."""

    heard: Utterance
    commands: tuple[Command, ...] = ()
    lacks: bool = False  # a value, which must be asked for
    is_other: bool = False  # it orders something that the catalogue does not have

    @property
    def said(self) -> str | None:
        """The transcript, if `heard` is a recogniser's."""
        return self.heard.said

    @property
    def as_said(self) -> Utterance:
        if self.said is None:
            return self.heard
        return replace(self.heard, text=self.said, confidence=None, alternatives=())


def read_labelled_orders(path: Path, mission: Mission) -> dict[str, list[LabelledTurn]]:
    """Return the turns of a JSON Lines file, or of a folder of them, by dialogue."""
    dialogues: dict[str, list[LabelledTurn]] = {}
    for file in sorted(path.glob("*.jsonl")) if path.is_dir() else [path]:
        for line, record in objects_in(file, read_text(file, MAX_BYTES)):
            with at_line(file, line):
                refuse_slips(record, set(), own=_LABELS)
                turn = _turn(record, command_types(mission))
            if not (turn.heard.partial or turn.heard.correction):
                dialogues.setdefault(turn.heard.dialogue or file.stem, []).append(turn)
    return dialogues


def _turn(record: dict[str, Any], types: Mapping[str, CommandType]) -> LabelledTurn:
    orders = record.get("orders") or []
    commands = tuple(_command(o, types) for o in (orders if isinstance(orders, list) else [orders]))
    labels = bool(commands), bool(record.get("lacks")), bool(record.get("other"))
    if sum(labels) > 1:
        raise InputError("a turn may have only one of 'orders', 'lacks' and 'other'")
    return LabelledTurn(utterance_from_record(record), commands, *labels[1:])


def _command(order: object, types: Mapping[str, CommandType]) -> Command:
    """A label that the catalogue cannot give would count as a fault of ours, with no word."""
    if not (isinstance(order, dict) and isinstance(order.get("command"), str)):
        example = '{"command": "turn", "angle": 90}'
        raise InputError(f"each of 'orders' must be like {example}, not {shown(order)}")
    if (name := order["command"]) not in types:
        raise InputError(f"unknown command {shown(name)}; {suggestion(name, types)}")
    slots, given = types[name].slots, {k: v for k, v in order.items() if k != "command"}
    if unknown := [key for key in given if key not in slots]:
        raise InputError(f"unknown slot {shown(unknown[0])}; {suggestion(unknown[0], slots)}")
    defaults = {key: slot.default for key, slot in slots.items() if slot.default is not None}
    return Command(name, defaults | {key: _value(slots[key], given[key]) for key in given})


def _value(slot: Slot, typed: object) -> str | float:
    if type(typed) in (str, int, float):
        if not slot.unit:
            return str(typed)
        with suppress(ValueError):
            if math.isfinite(number := float(str(typed))):
                return number
    kind = "a number" if slot.unit else "text"
    raise InputError(f"the slot {shown(slot.name)} must be {kind}, not {shown(typed)}")
