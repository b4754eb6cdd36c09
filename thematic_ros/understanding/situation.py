"""Where an utterance stands in its dialogue: roles, silences and what is still open."""

from bisect import bisect_left
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from thematic_ros.dialogue.history import History, Turn
from thematic_ros.dialogue.utterance import Utterance, gap_ms

ROBOT, OPERATOR, PEER = "robot", "operator", "peer"
_GAPS_MS = (-500, 0, 1000, 2500, 5000, 10_000, 20_000)


class Situation(NamedTuple):
    role: str  # a person is an operator once a robot has spoken, and a peer until then
    speaker: str
    number: int
    earlier: tuple[Turn, ...]  # the latest first
    floor: str  # who spoke last: "same", "other" or "none"
    gap: str


def situation_of(utterance: Utterance, by_robot: bool, history: History) -> Situation:
    role = ROBOT if by_robot else OPERATOR if history.memory.robot_has_spoken else PEER
    last = history.last
    gap = gap_ms(last.utterance, utterance.start) if last else None
    return Situation(
        role,
        utterance.speaker,
        len(history) + 1,
        tuple(islice(reversed(history.turns), 6)),
        "none" if last is None else whose(last.utterance.speaker, utterance.speaker),
        "unknown" if gap is None else band(gap, _GAPS_MS),
    )


def whose(speaker: str, current: str) -> str:
    return "same" if speaker == current else "other"


@lru_cache(maxsize=512)
def band(value: float, limits: tuple[float, ...]) -> str:
    """Name the band of a value by its upper limit."""
    index = bisect_left(limits, value)
    return str(limits[index]) if index < len(limits) else "more"
