"""Finds a stop before any other work is done, and knows what was spoken before the last one."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from thematic_ros.dialogue import (
    DISORDER_SECONDS,
    MAX_SKEW_SECONDS,
    SPEAKER_DISORDER_SECONDS,
    Phrase,
    Utterance,
)
from thematic_ros.screening.calls_for_help import CallsForHelp
from thematic_ros.screening.markup import unwrapped
from thematic_ros.screening.prompt_echo import is_prompt_in_order


def stop_in(
    utterance: Utterance,
    calls: CallsForHelp,
    near_calls: Callable[[str, float | None], Sequence[str]],
    primed: Sequence[Phrase],
) -> str:
    """Return the stop that is heard or suspected, or "".

    A partial's first word often sounds like one, so there only the word itself counts.
    """
    text = unwrapped(utterance.text)
    if stop := calls.stop_in(text):
        return (
            "" if is_prompt_in_order(calls.language.analyse(text).written, primed, calls) else stop
        )
    near = [] if utterance.partial else near_calls(text, utterance.confidence)
    return next((call for call in near if call in calls.stops), "")


class _Stop(NamedTuple):
    speaker: str
    start: float
    arrived: float
    is_partial: bool

    def overtook(self, turn: Utterance) -> bool:
        if turn.start is None:
            return False
        if turn.speaker != self.speaker:  # whose recogniser may have a clock of its own
            return 0 < self.start - turn.start <= MAX_SKEW_SECONDS
        # A partial's own final began before it, but ends after.
        return (turn.end if self.is_partial and turn.end else turn.start) < self.start


class LastStop:
    """The stop that was spoken last. It stops the one robot, and so belongs to no dialogue."""

    def __init__(self) -> None:
        self._stop: _Stop | None = None

    def add(self, stop: Utterance, now: float) -> None:
        if not (self._stop and self._stop.overtook(stop)):
            start = now if stop.start is None else min(stop.start, now)
            self._stop = _Stop(stop.speaker, start, now, stop.partial)

    def overtook(self, turn: Utterance, now: float, *, is_a_stamp: bool) -> bool:
        """Whether a turn that arrives only now was spoken before it.

        It lapses once it is long past, or time has begun again, as when a bag loops.
        """
        disorder = SPEAKER_DISORDER_SECONDS if is_a_stamp else DISORDER_SECONDS
        if self._stop and not -disorder <= now - self._stop.arrived <= MAX_SKEW_SECONDS:
            self._stop = None
        return self._stop is not None and self._stop.overtook(turn)
