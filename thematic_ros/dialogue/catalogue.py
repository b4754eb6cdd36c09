"""What a robot can do, and one thing that it is told to do."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from thematic_ros.dialogue.templates import Template

STOP, CANCEL = "stop", "cancel"  # commands of every catalogue
PLACES, ENTITIES, TASKS = "places", "entities", "tasks"
SOURCES = (PLACES, ENTITIES, TASKS)

METRES, DEGREES, RADIANS, SECONDS, PERCENT, COUNT = "m", "deg", "rad", "s", "percent", "count"
UNITS = (METRES, DEGREES, RADIANS, SECONDS, PERCENT, COUNT)


@dataclass(frozen=True, eq=False)
class Slot:
    """It has one of `choices`, `unit` and `source`."""

    name: str
    choices: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # with their other words
    unit: str = ""
    lowest: float = -math.inf
    highest: float = math.inf
    source: str = ""
    default: str | float | None = None
    is_optional: bool = False
    ask: str = ""

    def allows(self, number: float) -> bool:
        is_whole = self.unit != COUNT or float(number).is_integer()
        return is_whole and math.isfinite(number) and self.lowest <= number <= self.highest


@dataclass(frozen=True, eq=False)
class Sentence:
    template: Template
    place: str = ""  # its file and line


@dataclass(frozen=True, eq=False)
class CommandType:
    """An entry of a mission's `commands`."""

    name: str
    sentences: tuple[Sentence, ...] = ()
    slots: Mapping[str, Slot] = field(default_factory=dict)
    is_confirmed: bool = False  # it is always read back


@dataclass(frozen=True)
class Command:
    """A quantity is a float, in the unit that `units` gives for its slot. The rest is text."""

    name: str
    slots: Mapping[str, str | float] = field(default_factory=dict)
    units: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)

    def __hash__(self) -> int:
        return hash((self.name, frozenset(self.slots.items())))

    def __str__(self) -> str:
        values = (
            value if isinstance(value, str) else f"{value:g} {self.units.get(slot, '')}".strip()
            for slot, value in self.slots.items()
        )
        return f"{self.name}({', '.join(values)})"
