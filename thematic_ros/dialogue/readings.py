"""What a recognised turn may have been."""

from dataclasses import dataclass
from typing import NamedTuple


class Reading(NamedTuple):
    text: str
    probability: float  # that it is right in every word that carries meaning
    must_ask: bool = False  # it may be asked about, but never taken silently


class Change(NamedTuple):
    """A stretch of the recognised text, from `start` up to `end`, that a reading has otherwise."""

    start: int
    end: int
    recognised: str
    text: str
    reason: str


@dataclass(frozen=True)
class Readings:
    """Readings differ in meaning, come best first, and include the recognised text."""

    recognised: str
    readings: tuple[Reading, ...]
    all_changes: tuple[tuple[Change, ...], ...] = ()  # for each reading
    is_garbled: bool = False  # the recognised text looks misheard, and not merely unusual

    @property
    def best(self) -> Reading:
        """The likeliest reading that may be taken silently."""
        return next(reading for reading in self.readings if not reading.must_ask)

    @property
    def none_of_these(self) -> float:
        return max(0.0, 1 - sum(reading.probability for reading in self.readings))

    @property
    def changes(self) -> tuple[Change, ...]:
        """What `best` changed, and why."""
        return self.changes_in(self.best)

    def changes_in(self, reading: Reading) -> tuple[Change, ...]:
        return self.all_changes[self.readings.index(reading)] if self.all_changes else ()
