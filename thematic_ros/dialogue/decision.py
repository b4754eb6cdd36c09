"""What the clarifier did with a final, and why."""

from dataclasses import dataclass

from thematic_ros.dialogue.readings import Reading

SCREENED, OWN, REPLY = "screened", "own", "reply"  # a final that gets no outcome
WAITING, ASKED, ENDED = "waiting", "asked", "ended"


@dataclass(frozen=True)
class Decision:
    """The fields of the message of that name, with `time` for its header."""

    dialogue_id: str
    utterance_id: str
    speaker: str
    recognised: str
    step: str
    reason: str = ""
    replies_to: str = ""
    halted: bool = False
    readings: tuple[Reading, ...] = ()
    time: float | None = None
