"""What a prediction says about the next utterance."""

from dataclasses import dataclass
from typing import NamedTuple

from thematic_ros.dialogue.theme import CONTINUATION, SHIFT_NEW, SHIFT_OLD, Theme
from thematic_ros.dialogue.utterance import Utterance


class Candidate(NamedTuple):
    """A theme and its chance of being in the next utterance. `shift_new` marks a named guess."""

    theme: Theme
    change: str
    probability: float


class Phrase(NamedTuple):
    text: str
    weight: float

    @property
    def is_urgent(self) -> bool:
        """Whether it comes from `always_listen_for`."""
        return self.weight >= 1


@dataclass(frozen=True, slots=True)
class Prediction:
    """The fields are those of `ThemePrediction.msg`. The defaults hold before any talk."""

    heard: Utterance
    turn: int = 0
    revision: int = 0
    paused: bool = False
    time: float | None = None  # of the event that caused it
    candidates: tuple[Candidate, ...] = ()
    new_theme: float = 1.0
    continuation: float = 0.0
    shift_old: float = 0.0
    shift_new: float = 1.0
    phrases: tuple[Phrase, ...] = ()
    model: str = ""
    ignored: str = ""  # offline only: why `heard` was screened out and changed nothing

    @property
    def changes(self) -> dict[str, float]:
        return {
            CONTINUATION: self.continuation,
            SHIFT_OLD: self.shift_old,
            SHIFT_NEW: self.shift_new,
        }
