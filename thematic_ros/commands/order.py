"""What a turn tells the robot to do, as far as its words go."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from thematic_ros.dialogue import (
    CANCEL,
    COUNT,
    ENTITY,
    STOP,
    TASK,
    TASKS,
    Command,
    CommandType,
    Slot,
    Theme,
)

# Why words that stand for a value do not settle it.
PRONOUN, SHORT_NAME, UNKNOWN_NAME, VAGUE = "pronoun", "short name", "unknown name", "vague"


class Value(NamedTuple):
    value: str | float | None  # None: it is not settled
    words: str  # as they were said
    gap: str = ""  # why not
    options: tuple[str, ...] = ()  # the names that it may be


MISSING = Value(None, "")


class Step(NamedTuple):
    """One command of an order, with the values that were said."""

    type: CommandType
    values: Mapping[str, Value]

    @property
    def gaps(self) -> list[Slot]:
        """The slots to ask about. A default does not stand in for words that were not clear."""
        return [
            slot
            for name, slot in self.type.slots.items()
            if self.values.get(name, MISSING).value is None
            and (name in self.values or not (slot.is_optional or slot.default is not None))
        ]

    @property
    def command(self) -> Command:
        slots = self.type.slots
        said = {
            name: self.values.get(name, Value(s.default, "")).value for name, s in slots.items()
        }
        values = {name: value for name, value in said.items() if value is not None}
        units = {
            n: "" if slots[n].unit == COUNT else slots[n].unit for n in values if slots[n].unit
        }
        return Command(self.type.name, values, units)

    @property
    def themes(self) -> Iterator[Theme]:
        yield Theme(TASK, self.type.name)
        for name, value in self.command.slots.items():
            if source := self.type.slots[name].source:
                yield Theme(TASK if source == TASKS else ENTITY, str(value))

    def with_values(self, values: Mapping[str, Value]) -> "Step":
        return Step(self.type, {**self.values, **values})


BUILT_IN = {name: Step(CommandType(name), {}) for name in (STOP, CANCEL)}


class Gap(NamedTuple):
    step: int
    slot: Slot
    said: Value


@dataclass(frozen=True)
class Order:
    """With no steps and no `leftover`, it is mere talk."""

    text: str
    steps: tuple[Step, ...] = ()
    leftover: str = ""  # words of an order that the catalogue has no place for
    is_doubtful: bool = False  # the words may mean this, but only a read-back can tell
    is_terse: bool = False  # it has no verb, and so may be an answer to someone
    forbids: bool = False  # "don't close the hatch"
    may_be_completed: bool = False  # its `leftover` only stands where a value is missing
    rival: "Order | None" = None  # other commands that fit the words as well

    @property
    def is_talk(self) -> bool:
        return not (self.steps or self.leftover)

    @cached_property
    def gaps(self) -> list[Gap]:
        return [
            Gap(at, slot, step.values.get(slot.name, MISSING))
            for at, step in enumerate(self.steps)
            for slot in step.gaps
        ]

    @property
    def gap(self) -> Gap | None:
        """The one to ask about first."""
        return self.gaps[0] if self.gaps else None

    @property
    def out_of_range(self) -> tuple[Slot, Value] | None:
        said = ((s.type.slots[n], v) for s in self.steps for n, v in s.values.items())
        faults = (e for e in said if isinstance(e[1].value, float) and not e[0].allows(e[1].value))
        return next(faults, None)

    @property
    def fits(self) -> bool:
        """Whether each of its words has a place, though a value may be missing or too large."""
        return bool(self.steps) and not self.leftover

    @property
    def is_whole(self) -> bool:
        return self.fits and not self.gap

    @cached_property
    def commands(self) -> tuple[Command, ...]:
        """They come all together or not at all."""
        is_possible = self.is_whole and not self.out_of_range
        return tuple(step.command for step in self.steps) if is_possible else ()

    @cached_property
    def meaning(self) -> object:
        """What is equal for two texts that order the same."""
        if not self.fits:
            return self.text
        return tuple((s.command, *(s.values.get(g.name) for g in s.gaps)) for s in self.steps)

    @property
    def themes(self) -> tuple[Theme, ...]:
        return tuple(dict.fromkeys(theme for step in self.steps for theme in step.themes))

    def with_step(self, at: int, step: Step) -> "Order":
        return replace(self, steps=(*self.steps[:at], step, *self.steps[at + 1 :]))
