"""One stretch of speech, and a dialogue of them."""

from dataclasses import dataclass, field

from thematic_ros.dialogue.mission import Mission
from thematic_ros.dialogue.theme import Theme
from thematic_ros.language import MAX_TEXT as MAX_TEXT

QUESTION = "question"
ANSWER = "answer"
ACKNOWLEDGEMENT = "acknowledgement"
INSTRUCTION = "instruction"
COMPLETION = "completion"
PROBLEM = "problem"
HOLD = "hold"
ACTS = (QUESTION, ANSWER, ACKNOWLEDGEMENT, INSTRUCTION, COMPLETION, PROBLEM, HOLD)
CALL = "call"
GO_AHEAD = "go_ahead"
RADIO_ACTS = (CALL, GO_AHEAD)  # found from call signs and procedure words, not by the classifier
KNOWN_ACTS = (*ACTS, *RADIO_ACTS)

ALL = "all"  # as an addressee: every station
FEED = "radio"  # as a speaker, like an empty one: a feed that carries every station
DEFAULT_SPEAKER = "operator"

MAX_NAME = 200  # characters in an id, a speaker, an act or a theme's name
MAX_THEMES = 32
MAX_ACTS = 16
MAX_ALTERNATIVES = 10
MAX_SECONDS = 2**31 - 1  # what a ROS stamp holds

Alternative = str | tuple[str, float]  # a text, or a text and its log likelihood


@dataclass(frozen=True, slots=True)
class Utterance:
    """Times are in seconds. None means unknown or, for `themes` and `acts`, "identify them"."""

    text: str = ""
    speaker: str = ""
    themes: tuple[Theme, ...] | None = None
    acts: tuple[str, ...] | None = None
    start: float | None = None
    end: float | None = None
    id: str = ""
    dialogue: str = ""
    confidence: float | None = None
    partial: bool = False
    correction: bool = False
    place: str = ""  # in a stored dialogue: where the robot was reported since the one before
    to: str = ""  # the addressee: a speaker or `ALL`; empty: unknown
    # In a stored dialogue, as in the message `Alternatives`.
    alternatives: tuple[Alternative, ...] = ()
    calibrated: bool = False
    said: str | None = None  # a person's transcript, which only scoring and learning read


@dataclass(frozen=True, slots=True)
class Dialogue:
    """Dialogues of one `group` (a station, a participant, a team) stay in one fold."""

    name: str
    utterances: tuple[Utterance, ...]
    corpus: str = ""
    group: str = ""
    mission: Mission | None = field(default=None, compare=False)  # a corpus's language and team


def milliseconds(seconds: float) -> int:
    """Times are compared in whole milliseconds, so that a gap of exactly 5 s stays exact."""
    return round(seconds * 1000)


def gap_ms(before: Utterance, start: float | None) -> int | None:
    """Return the silence between an utterance and a later start, or None if a time is unknown."""
    end = before.start if before.end is None else before.end
    return None if end is None or start is None else milliseconds(start) - milliseconds(end)
