"""Pairs each final with its recogniser's n-best list, which may come before or after it."""

from collections import deque
from typing import NamedTuple

from thematic_ros.dialogue import NBest, Utterance

WAIT_SECONDS = 0.25
MAX_HELD = 1_000
_KEPT_SECONDS = 10.0


class Received(NamedTuple):
    utterance: Utterance
    number: int  # in order of receipt
    arrival: float  # in ROS time
    received: float  # by the wall clock


class NBestMatcher:
    """Keeps the finals in their order. Times are those of any steady clock."""

    def __init__(self) -> None:
        self._lists: deque[tuple[NBest, float]] = deque(maxlen=MAX_HELD)
        self._waiting: deque[tuple[Received, float]] = deque()  # each with its deadline

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    def add_list(self, n_best: NBest, now: float) -> None:
        self._lists.append((n_best, now))

    def add_turn(self, turn: Received, now: float, *, waits: bool) -> None:
        """A turn that does not wait takes along those before it."""
        self._waiting.append((turn, now + WAIT_SECONDS))
        if not waits or self.waiting > MAX_HELD:
            self.hurry(now)

    def hurry(self, now: float) -> None:
        self._waiting = deque((each, now) for each, _ in self._waiting)

    def list_for(self, final: Utterance) -> NBest | None:
        """Ids may be reused, so the latest list wins, and serves once."""
        is_final = not (final.partial or final.correction)
        found = next((e for e in reversed(self._lists) if is_final and e[0].fits(final)), None)
        if found:
            self._lists.remove(found)
        return found[0] if found else None

    def ready(self, now: float) -> list[tuple[Received, NBest | None]]:
        while self._lists and now - self._lists[0][1] > _KEPT_SECONDS:
            self._lists.popleft()
        passed = []
        while self._waiting:
            turn, deadline = self._waiting[0]
            final = turn.utterance
            found = self.list_for(final)
            if not (found or final.partial or final.correction) and now < deadline:
                break
            passed.append((self._waiting.popleft()[0], found))
        return passed
