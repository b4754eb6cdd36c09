"""How an evidence predicate is declared, and the types whose constants are fixed."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from typing import NamedTuple

from thematic_ros.dialogue import CHANGES, DONE, KINDS, MENTIONED, ORDERED, STUCK, Turn
from thematic_ros.language import SIGNALS
from thematic_ros.logic import Constants, Predicate
from thematic_ros.prediction.situation import Situation
from thematic_ros.prediction.suggested_themes import LEADS

Rows = Iterable[Constants]
Finder = Callable[[Situation], Rows]


class Evidence(NamedTuple):
    predicate: Predicate
    true_rows: Finder


class Vocabulary:
    def __init__(self, *, is_evidence: bool = True) -> None:
        self.entries: list[Evidence] = []
        self._is_evidence = is_evidence

    def declares(self, name: str, *types: str) -> Callable[[Finder], Finder]:
        def register(true_rows: Finder) -> Finder:
            predicate = Predicate(name, types, is_evidence=self._is_evidence)
            self.entries.append(Evidence(predicate, true_rows))
            return true_rows

        return register


class Buckets(dict[int, str]):
    """Names ranges of whole numbers by their upper ends: (1, 2, 4) gives 1, 2, 3-4 and over4."""

    def __init__(self, *highest: int) -> None:
        lowest = (highest[0], *(end + 1 for end in highest))
        spans = (f"{a}-{b}" if a < b else str(b) for a, b in zip(lowest, highest, strict=False))
        self.names = (*spans, f"over{highest[-1]}")
        self.update((n, self.names[bisect_left(highest, n)]) for n in range(highest[-1] + 1))

    def __missing__(self, number: int) -> str:
        return self.names[0 if number < 0 else -1]


def who(speaker: str, turns: list[Turn]) -> str:
    """Place a speaker against the turns before: the same again, the one before that, or another."""
    speakers = list(dict.fromkeys(turn.utterance.speaker for turn in reversed(turns)))[:2]
    return ("same", "previous")[speakers.index(speaker)] if speaker in speakers else "another"


MARKS = {".": "stop", "?": "query", "!": "cry", "-": "dash", ",": "comma", ";": "comma"}
AGE = Buckets(1, 2, 3, 4, 6, 10, 20)
COUNT = Buckets(0, 1, 2, 3, 5, 9)
FEW = Buckets(0, 1, 2)
LENGTH = Buckets(0, 1, 2, 4, 8, 16)
TENTHS = Buckets(0, 1, 2, 3, 4, 5, 6, 7)
SECONDS = Buckets(0, 2, 5, 10, 20, 40, 90)

CLOSED_TYPES: dict[str, tuple[str, ...]] = {
    "age": AGE.names,
    "change": CHANGES,
    "contact": ("talking", "called", "called_again"),
    "count": COUNT.names,
    "few": FEW.names,
    "kind": KINDS,
    "lead": LEADS,
    "length": LENGTH.names,
    "mark": tuple(dict.fromkeys(MARKS.values())),
    "role": ("person", "operator", "robot", "station"),
    "seconds": SECONDS.names,
    "setting": ("labelled", "numbered", "heard", "with_robot", "net", "net_heard"),
    "signal": tuple(SIGNALS.values()),
    "slots": ("nothing", "choice", "length", "angle", "stop", "other", "robot"),
    "order_state": ("unanswered", "given", "talk", "working", "done", "stuck"),
    "tenths": TENTHS.names,
    "post": ("hub", "outstation"),
    "status": (MENTIONED, ORDERED, STUCK, DONE),
    "team": ("people", "with_robot", "net"),
    "who": ("same", "previous", "another"),
}
