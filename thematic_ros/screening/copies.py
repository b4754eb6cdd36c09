"""Knows a final that has come a second time."""

from collections.abc import Sequence

from thematic_ros.dialogue import (
    QUESTION,
    RESEND_SECONDS,
    History,
    Turn,
    Utterance,
    is_same_speech,
    turns_with_id,
)
from thematic_ros.language import written_words
from thematic_ros.screening.markup import unwrapped

_TWIN_SECONDS = 1.0  # nobody says a thing twice, with an endpoint between, in less


def is_resent(history: History, final: Utterance, now: float | None) -> bool:
    """Whether it has the id, the words and the stamp of an earlier message."""
    time = now if final.start is None else final.start
    has_no_stamp = final.start in (None, final.end)  # a node stamps such a one on arrival
    for turn in turns_with_id(history, final.id):
        first = turn.as_recognised
        if has_no_stamp:
            in_time = time is None or first.start is None or time - first.start < RESEND_SECONDS
        else:
            in_time = final.start == first.start
        if in_time and is_same_speech(final, first):
            return True
    return False


def is_twin(final: Utterance, recent: Sequence[Turn], *, has_call: bool) -> bool:
    """Whether it has the words of its speaker's last turn, too soon to have been said again.

    Without times it is taken for speech. So is a call for help, unless its stamp is the same.
    """
    turn = next((turn for turn in recent if turn.utterance.speaker == final.speaker), None)
    if turn is None or turn.utterance.start is None or final.start is None:
        return False
    start, end = turn.utterance.start, turn.utterance.end
    lasted = (end or start) - start
    limit = min(_TWIN_SECONDS, lasted / 2) if lasted > 0 else _TWIN_SECONDS
    if abs(final.start - start) >= limit or (has_call and final.start != start):
        return False
    if turn is not recent[0] and (QUESTION in recent[0].acts or recent[0].utterance.start == start):
        return False  # it was asked for again, or the clock stands still
    first = turn.as_recognised
    has_same_words = written_words(unwrapped(first.text)) == written_words(unwrapped(final.text))
    return has_same_words and first.confidence == final.confidence
