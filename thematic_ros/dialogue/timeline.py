"""Places an utterance in its dialogue, where neither ids nor clocks can be trusted.

Two recognisers may give out the same ids, one that restarts counts from 1 again, and a looping
bag takes every stamp back to its start.
"""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice

from thematic_ros.dialogue.history import MAX_TURNS, History, Turn
from thematic_ros.dialogue.utterance import Utterance, milliseconds

DISORDER_SECONDS = 5.0  # how far arrivals may be out of order
SPEAKER_DISORDER_SECONDS = 15.0  # and one speaker's stamps
RESEND_SECONDS = 5.0  # how long after a message without a stamp its copy may come
MAX_SKEW_SECONDS = 60  # stamps further than this from their arrival are on another clock
MAX_SECONDS_EARLY = 2  # and so is speech that starts this long after it arrived
LONGEST_SPEECH_SECONDS = 30  # how long a partial holds off a pause when no final follows
STAMP_SLACK_SECONDS = 0.2  # by which two nodes' stamps for one moment may differ

ASSIGNED_ID = re.compile(r"u\d+")


@dataclass
class Timeline:
    """When a dialogue last had speech. Times are on the caller's clock, and None is unknown."""

    paused: bool = False
    next_speaker: str = ""  # as a partial has shown
    silent_since: float | None = None
    speaking_until: float | None = None  # after a partial: when to stop waiting for its final
    arrived: float | None = None  # of the latest final
    first: Utterance | None = None  # as it came, to know a looping bag by
    first_place: str = ""  # where the robot was then

    def pause_due(self, pause_ms: int) -> float | None:
        if self.paused or self.silent_since is None:
            return None
        since = max(self.silent_since, self.speaking_until or 0)
        return (milliseconds(since) + pause_ms + 1) / 1000

    def add_final(self, final: Utterance, now: float | None, faults: Counter[str]) -> None:
        end = final.start if final.end is None else final.end
        if not (now is None or final.start is None or end is None) and (
            final.start > now + MAX_SECONDS_EARLY or abs(now - end) > MAX_SKEW_SECONDS
        ):
            faults["stamp far from the clock"] += 1
            end = now
        self.paused, self.silent_since, self.arrived = False, end, now

    def begins_another_lap(self, history: History, final: Utterance, now: float | None) -> bool:
        """Whether the dialogue's first utterance has come again, stamp and all."""
        first, last = self.first, history.last_heard
        if first is None or last is None or first.start is None or final.start != first.start:
            return False
        moved_on = (last.utterance.start or 0) - first.start > DISORDER_SECONDS
        if now is not None and self.arrived is not None:
            moved_on |= now < self.arrived or now - self.arrived > RESEND_SECONDS
        return moved_on and is_same_speech(final, first)

    def clock_went_back(self, now: float | None) -> bool:
        if now is None or self.arrived is None:
            return False
        return self.arrived - now > DISORDER_SECONDS


def stamps_went_back(history: History, final: Utterance, now: float | None) -> bool:
    """Whether a speaker's stamps went back further than late delivery explains.

    Each speaker's recogniser may have a clock of its own, so no other's are compared.
    """
    own = (turn for turn in reversed(history.heard) if turn.sent_speaker == final.speaker)
    before = next((turn.utterance.start for turn in own), None)
    if before is None or final.start is None:
        return False
    was_stray = now is not None and before > now + MAX_SKEW_SECONDS >= final.start
    return before - final.start > SPEAKER_DISORDER_SECONDS and not was_stray


def next_id(history: History) -> str:
    """Return the id for a final that came without one."""
    return f"u{history.count + 1}"


def turns_with_id(history: History, utterance_id: str) -> list[Turn]:
    """Return the turns that have an id, the latest first."""
    if not utterance_id or utterance_id not in history.ids:
        return []
    return [turn for turn in _within_reach(history) if turn.utterance.id == utterance_id]


def turn_of(history: History, later: Utterance) -> Turn | None:
    """Find the turn that a correction or a partial belongs to. It is never another speaker's."""
    turns = turns_with_id(history, later.id)
    if later.correction and ASSIGNED_ID.fullmatch(later.id):
        # Another node may have assigned it, and it counts from its own start.
        turns = _stamped_alike(history, later) or turns
    if later.speaker:
        own = [t for t in turns if later.speaker in (t.utterance.speaker, t.sent_speaker)]
        turns = own or [turn for turn in turns if not turn.sent_speaker]
    stamped = [turn for turn in turns if turn.utterance.start == later.start]
    turns = stamped or turns
    if len({turn.sent_speaker for turn in turns}) > 1:
        turns = [turn for turn in turns if not turn.sent_speaker]
    return turns[0] if turns else None


def is_same_speech(final: Utterance, first: Utterance) -> bool:
    return (
        (final.text, final.speaker) == (first.text, first.speaker)
        and final.confidence == first.confidence
        and final.themes in (None, first.themes)
    )


def _within_reach(history: History) -> list[Turn]:
    return list(islice(reversed(history.heard), MAX_TURNS))


def _stamped_alike(history: History, later: Utterance) -> list[Turn]:
    """Return the turn that began nearest to a stamp. Among equals, the id decides."""
    if (start := later.start) is None:
        return []
    near = [
        (abs(turn.utterance.start - start), turn.utterance.id != later.id, -turn.ordinal, turn)
        for turn in _within_reach(history)
        if turn.utterance.start is not None and ASSIGNED_ID.fullmatch(turn.utterance.id)
    ]
    return [min(near)[-1]] if near and min(near)[0] <= STAMP_SLACK_SECONDS else []
