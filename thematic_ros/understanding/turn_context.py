"""Where an utterance stands in its dialogue: roles, silences and what is still open."""

from bisect import bisect_left
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from thematic_ros.dialogue import ALL, History, Turn, Utterance, gap_ms
from thematic_ros.language import Language, Parse

# A person is an operator once a robot has spoken. Until then: a station on a radio net, or a peer.
ROBOT, OPERATOR, PEER, STATION = "robot", "operator", "peer", "station"
_GAPS_MS = (-500, 0, 1000, 2500, 5000, 10_000, 20_000)


class TurnContext(NamedTuple):
    role: str
    speaker: str
    number: int
    earlier: tuple[Turn, ...]  # the latest first
    floor: str  # who spoke last: "same", "other" or "none"
    gap: str
    language: Language
    to: str
    after_call: bool
    leads: bool  # the speaker has had more partners on the net than its addressee

    @property
    def among_people(self) -> bool:
        return self.role in (PEER, STATION)

    def read(self, turn: Turn) -> Parse:
        return self.language.analyse(message_of(turn)).parse

    def relation(self, turn: Turn) -> str:
        """Say how an earlier turn's speaker and addressee stand to this one's."""
        theirs = turn.utterance.speaker, turn.utterance.to
        if theirs == (self.speaker, self.to):
            return "again"
        if theirs[0] == self.to and theirs[1] in (self.speaker, ALL):
            return "reply"
        return "aside" if self.speaker in theirs else "apart"


def message_of(turn: Turn) -> str:
    return turn.utterance.text if turn.message is None else turn.message


def role_of(utterance: Utterance, by_robot: bool, history: History) -> str:
    if by_robot or history.memory.robot_has_spoken:
        return ROBOT if by_robot else OPERATOR
    return STATION if utterance.to or history.memory.on_net else PEER


def context_of(
    utterance: Utterance, role: str, history: History, language: Language
) -> TurnContext:
    last = history.last
    gap = gap_ms(last.utterance, utterance.start) if last else None
    return TurnContext(
        role,
        utterance.speaker,
        len(history) + 1,
        tuple(islice(reversed(history.turns), 6)),
        "none" if last is None else whose(last.utterance.speaker, utterance.speaker),
        "unknown" if gap is None else band(gap, _GAPS_MS),
        language,
        utterance.to,
        history.last_heard is not last,
        role == STATION and bool(utterance.to) and _leads(utterance, history),
    )


def _leads(utterance: Utterance, history: History) -> bool:
    pairs = set(map(frozenset, history.pairs))
    return sum((utterance.speaker in pair) - (utterance.to in pair) for pair in pairs) > 0


def whose(speaker: str, current: str) -> str:
    return "same" if speaker == current else "other"


@lru_cache(maxsize=512)
def band(value: float, limits: tuple[float, ...]) -> str:
    """Name the band of a value by its upper limit."""
    index = bisect_left(limits, value)
    return str(limits[index]) if index < len(limits) else "more"
