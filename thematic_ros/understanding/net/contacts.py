"""Who is in contact with whom, read from the turns that a history holds."""

from collections.abc import Iterator
from itertools import islice

from thematic_ros.dialogue import ALL, CALL, GO_AHEAD, History, Turn, gap_ms

CALL_REACH = 4  # turns within which a call may be answered
LAPSE_MS = 120_000  # after such a silence a station has to be named again


def recent_turns(history: History, start: float | None) -> Iterator[Turn]:
    """Yield the turns, the latest first, whose contact has not lapsed at a time."""
    for turn in reversed(history.heard):
        if (gap_ms(turn.utterance, start) or 0) > LAPSE_MS:
            return
        yield turn


def open_call(history: History, speaker: str, start: float | None) -> Turn | None:
    """Return the call that a speaker, who may be unknown, would now be answering."""
    for turn in islice(recent_turns(history, start), CALL_REACH if speaker else 1):
        said = turn.utterance
        if speaker and said.speaker == speaker and not _only_answers(turn):
            return None
        may_answer = not speaker or said.to in (speaker, ALL, "") or is_stranger(history, said.to)
        if CALL in turn.acts and may_answer:
            return turn
    return None


def is_stranger(history: History, station: str) -> bool:
    """Whether a station has been called, and is known by nothing but that sign."""
    return station in history.memory.call_signs and station not in history.memory.speakers


def partner_of(history: History, speaker: str, start: float | None) -> str:
    """Return whom a speaker addresses by naming nobody: whom it last spoke to, or heard from."""
    answered = ""  # who has only said "go ahead" since, as several may to one call
    for turn in recent_turns(history, start):
        said = turn.utterance
        if said.speaker == speaker:
            # A call to a station that nobody knows ends the contact before it.
            if said.to or (CALL in turn.acts and turn.called):
                return ALL if said.to == ALL else answered or said.to
        elif said.speaker and said.to in (speaker, ALL):
            if not _only_answers(turn):
                return answered or said.speaker
            answered = answered or said.speaker
    return answered


def _only_answers(turn: Turn) -> bool:
    return turn.is_call and GO_AHEAD in turn.acts
