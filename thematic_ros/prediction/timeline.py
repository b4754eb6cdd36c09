"""Places an utterance in its dialogue, where neither ids nor clocks can be trusted.

Two recognisers may give out the same ids, one that restarts counts from 1 again, and a looping
bag takes every stamp back to its start.
"""

from itertools import islice

from thematic_ros.dialogue.history import MAX_TURNS, History, Turn
from thematic_ros.dialogue.utterance import Utterance
from thematic_ros.state import Conversation
from thematic_ros.understanding.turn_builder import as_given

DISORDER_SECONDS = 5.0  # how far arrivals may be out of order
SPEAKER_DISORDER_SECONDS = 15.0  # and one speaker's stamps
RESEND_SECONDS = 5.0  # how long after a message without a stamp its copy may come
MAX_SKEW_SECONDS = 60  # stamps further than this from their arrival are on another clock


def turns_with_id(history: History, utterance_id: str) -> list[Turn]:
    """Return the turns that have an id, the latest first."""
    if not utterance_id or utterance_id not in history.ids:
        return []
    recent = islice(reversed(history.heard), MAX_TURNS)
    return [turn for turn in recent if turn.utterance.id == utterance_id]


def turn_of(history: History, later: Utterance) -> Turn | None:
    """Find the turn that a correction or a partial belongs to. It is never another speaker's."""
    turns = turns_with_id(history, later.id)
    if later.speaker:
        own = [
            turn for turn in turns if later.speaker in (turn.utterance.speaker, turn.given_speaker)
        ]
        turns = own or [turn for turn in turns if not as_given(turn).speaker]
    stamped = [turn for turn in turns if turn.utterance.start == later.start]
    turns = stamped or turns
    if len({as_given(turn).speaker for turn in turns}) > 1:
        turns = [turn for turn in turns if not as_given(turn).speaker]
    return turns[0] if turns else None


def is_resent(history: History, utterance: Utterance, now: float | None) -> bool:
    """Whether a final is a second copy of a message."""
    for turn in turns_with_id(history, utterance.id):
        first = as_given(turn)
        if utterance.start is None:
            in_time = now is None or first.start is None or now - first.start < RESEND_SECONDS
        else:
            in_time = utterance.start == first.start
        if in_time and _is_same_speech(utterance, first):
            return True
    return False


def begins_another_lap(state: Conversation, utterance: Utterance, now: float | None) -> bool:
    """Whether a dialogue's first utterance has come again, stamp and all."""
    first, last = state.first, state.history.last_heard
    if first is None or last is None or first.start is None or utterance.start != first.start:
        return False
    moved_on = (last.utterance.start or 0) - first.start > DISORDER_SECONDS
    if now is not None and state.arrived is not None:
        moved_on |= now < state.arrived or now - state.arrived > RESEND_SECONDS
    return moved_on and _is_same_speech(utterance, first)


def jumps_back(state: Conversation, utterance: Utterance, now: float | None) -> bool:
    """Whether the clock or the stamps went back further than late delivery explains."""
    if now is not None and state.arrived is not None and state.arrived - now > DISORDER_SECONDS:
        return True
    # Each speaker's recogniser may have a clock of its own.
    own = (turn for turn in reversed(state.history.heard) if _given_by(turn, utterance.speaker))
    before = next((turn.utterance.start for turn in own), None)
    if before is None or utterance.start is None:
        return False
    was_stray = now is not None and before > now + MAX_SKEW_SECONDS >= utterance.start
    is_early = before - utterance.start > SPEAKER_DISORDER_SECONDS and not was_stray
    return is_early and not is_resent(state.history, utterance, now)


def _given_by(turn: Turn, speaker: str) -> bool:
    return speaker == (turn.utterance.speaker if turn.given_speaker is None else turn.given_speaker)


def _is_same_speech(utterance: Utterance, first: Utterance) -> bool:
    return (
        (utterance.text, utterance.speaker) == (first.text, first.speaker)
        and utterance.confidence == first.confidence
        and utterance.themes in (None, first.themes)
    )
