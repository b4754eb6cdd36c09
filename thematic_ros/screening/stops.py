"""Finds a stop before any other work is done, and knows what was spoken before the last one."""

from collections.abc import Sequence
from typing import NamedTuple

from thematic_ros.clarification.scales import Scales
from thematic_ros.dialogue.prediction import Phrase
from thematic_ros.dialogue.utterance import Utterance
from thematic_ros.language.words import words_of
from thematic_ros.prediction.timeline import (
    DISORDER_SECONDS,
    MAX_SKEW_SECONDS,
    SPEAKER_DISORDER_SECONDS,
)
from thematic_ros.screening.markup import unwrapped
from thematic_ros.screening.prompt_echo import is_prompt_in_order


def stop_in(utterance: Utterance, scales: Scales, primed: Sequence[Phrase]) -> str:
    """Return the stop that is heard or suspected, or "".

    A partial's first word often sounds like one, so there only the word itself counts.
    """
    text, calls = unwrapped(utterance.text), scales.calls
    if stop := calls.stop_in(text):
        return "" if is_prompt_in_order(words_of(text), primed, calls) else stop
    near = [] if utterance.partial else scales.near_calls(text, utterance.confidence)
    return next((call for call in near if call in calls.stops), "")


class LastStop(NamedTuple):
    speaker: str
    start: float
    arrived: float
    is_partial: bool

    @classmethod
    def of(cls, stop: Utterance, now: float) -> "LastStop":
        start = now if stop.start is None else min(stop.start, now)
        return cls(stop.speaker, start, now, stop.partial)

    def has_lapsed(self, now: float, *, is_a_stamp: bool) -> bool:
        """Whether it is long past, or time has begun again, as when a bag loops."""
        disorder = SPEAKER_DISORDER_SECONDS if is_a_stamp else DISORDER_SECONDS
        return not -disorder <= now - self.arrived <= MAX_SKEW_SECONDS

    def overtook(self, turn: Utterance) -> bool:
        """Whether a turn that arrives only now was spoken before this stop."""
        if turn.start is None:
            return False
        if turn.speaker != self.speaker:  # whose recogniser may have a clock of its own
            return 0 < self.start - turn.start <= MAX_SKEW_SECONDS
        # A partial's own final began before it, but ends after.
        return (turn.end if self.is_partial and turn.end else turn.start) < self.start
