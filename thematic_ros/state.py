"""The state of one dialogue between events."""

from dataclasses import dataclass, field

from thematic_ros.dialogue.history import History
from thematic_ros.dialogue.prediction import Prediction
from thematic_ros.dialogue.utterance import Utterance
from thematic_ros.prediction.adaptation import Adaptation, Forecast


@dataclass
class Conversation:
    history: History = field(default_factory=History)
    standing: Prediction | None = None
    paused: bool = False
    next_speaker: str = ""
    silent_since: float | None = None  # on the caller's clock; None: unknown
    speaking_until: float | None = None  # after a partial: when to stop waiting for its final
    arrived: float | None = None  # the latest final, on the caller's clock
    first: Utterance | None = None  # as it came, to know a looping bag by
    first_place: str = ""  # where the robot was then
    early_acts: dict[str, tuple[str, ...]] = field(default_factory=dict)
    adaptation: Adaptation = field(default_factory=Adaptation)
    forecasts: dict[bool, Forecast] = field(default_factory=dict)  # of the next turn, by `paused`
