"""When each utterance of a source is sent, in a bag or a replay."""

import heapq
from collections.abc import Iterable, Iterator

from thematic_ros.dialogue import Dialogue, Utterance

UNTIMED_STEP = 2.0  # seconds between utterances with no times: readable, and not a pause


def schedule(dialogues: Iterable[Dialogue]) -> Iterator[tuple[float, Utterance]]:
    """Yield each utterance with its time of arrival: when it ends, and never out of order.

    Dialogues run side by side, each at its own times.
    """
    return heapq.merge(*map(_arrivals, dialogues), key=lambda event: event[0])


def _arrivals(dialogue: Dialogue) -> Iterator[tuple[float, Utterance]]:
    ends = [said.start if said.end is None else said.end for said in dialogue.utterances]
    untimed_lead = next((i for i, end in enumerate(ends) if end is not None), len(ends))
    first = next((end for end in ends if end is not None), 0.0)
    time = max(0.0, first - UNTIMED_STEP * (untimed_lead + 1))
    for end, utterance in zip(ends, dialogue.utterances, strict=True):
        time = time + UNTIMED_STEP if end is None else max(time, end)
        yield time, utterance
