"""What a person meant by one turn, and whether a planner may act on it."""

from dataclasses import dataclass, field

from thematic_ros.dialogue.catalogue import Command
from thematic_ros.dialogue.readings import Readings
from thematic_ros.dialogue.theme import Theme
from thematic_ros.dialogue.utterance import Utterance

ACCEPTED, CONFIRMED, UNSETTLED = "accepted", "confirmed", "unsettled"


@dataclass(frozen=True)
class Understood:
    """The fields of the message of that name, with `time` for its header, and a few more."""

    dialogue_id: str
    utterance_id: str
    speaker: str
    addressee: str
    text: str
    recognised: str
    probability: float
    status: str
    themes: tuple[Theme, ...] = ()
    acts: tuple[str, ...] = ()
    changes: tuple[str, ...] = ()
    time: float | None = None
    calls: tuple[str, ...] = ()  # for help: those in `text`, and those never ruled out
    for_robot: bool = True  # it calls for help, or is neither another's order nor mere talk
    corrections: tuple[Utterance, ...] = ()  # to give a predictor of one's own
    is_call_alone: bool = False  # `text` holds calls for help, and no order beside them
    readings: Readings | None = field(default=None, compare=False, repr=False)  # as first weighed
    commands: tuple[Command, ...] = ()  # in the order spoken; none unless it is actionable

    @property
    def is_actionable(self) -> bool:
        """Whether `understood_text` carries it."""
        return self.for_robot and self.status != UNSETTLED
