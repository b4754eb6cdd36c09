"""A question of the robot's, or how the asking ended."""

from dataclasses import dataclass

from thematic_ros.dialogue.theme import Theme

CONFIRM, OFFER, WITHIN, REPEAT, SAFETY = "confirm", "offer", "within", "repeat", "safety"
QUESTIONS = (CONFIRM, OFFER, WITHIN, REPEAT, SAFETY)

RESOLVED, ABANDONED, GAVE_UP = "resolved", "abandoned", "gave_up"


@dataclass(frozen=True)
class Clarification:
    """The fields of the message of that name."""

    dialogue_id: str
    utterance_id: str
    kind: str
    text: str = ""
    themes: tuple[Theme, ...] = ()
