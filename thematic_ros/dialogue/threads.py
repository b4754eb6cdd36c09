"""The threads of a radio net: what each pair of stations has said to each other."""

from collections import Counter
from typing import NamedTuple

from thematic_ros.dialogue.history import History, Turn
from thematic_ros.dialogue.utterance import ALL, CALL, GO_AHEAD

RECALLED = 4  # turns

Pair = frozenset[str]


class Contact(NamedTuple):
    """The two stations of the last turn. Either may be unknown, and the second may be `ALL`."""

    speaker: str
    to: str
    caller: str  # who is about to give a message, after a call; else empty

    @property
    def pair(self) -> Pair:
        return frozenset((self.speaker, self.to))


def is_net(history: History) -> bool:
    """A robot and its one operator have a single thread, even if they call each other."""
    memory = history.memory
    return memory.on_net and (not memory.robot_has_spoken or len(memory.speakers) > 2)


def contact_of(history: History) -> Contact:
    last = history.heard[-1]
    speaker, to = last.utterance.speaker, last.utterance.to
    if not last.is_call:
        return Contact(speaker, to, "")
    hands_over = GO_AHEAD in last.acts or (CALL in last.acts and not last.called)
    return Contact(speaker, to, to if hands_over else speaker)


def pair_of(turn: Turn) -> Pair:
    return frozenset((turn.utterance.speaker, turn.utterance.to))


def thread_of(history: History, pair: Pair) -> list[Turn]:
    """Return a pair's turns, the latest first, with those that either addressed to all."""
    return [
        turn
        for turn in reversed(history.turns)
        if (turn.utterance.speaker in pair and turn.utterance.to in (*pair, ALL))
        or (ALL in pair and turn.utterance.to in pair)
    ]


def as_pair_recalls(history: History, pair: Pair) -> History:
    """Return the history with a pair's latest turns moved to its end, as if nobody had cut in."""
    if all(pair_of(turn) == pair for turn in history.window(RECALLED)):
        return history
    # Once turns have been let go, the oldest stays, since the others are numbered from it.
    latest = thread_of(history, pair)[:RECALLED][::-1]
    own = [turn for turn in latest if turn.number == 1 or turn is not history.turns[0]]
    if "" in pair or not own or own[0].number == len(history) - len(own) + 1:
        return history
    moved, first = {turn.number for turn in own}, own[0].number
    between = [turn for turn in history.turns if turn.number > first and turn.number not in moved]
    recalled = history.before(own[0].ordinal)
    for turn in (*between, *own):
        recalled.add(turn)
    return recalled


def hub_of(history: History) -> str:
    """Return the station with the most partners, such as a team's leader; empty if none leads."""
    pairs = set(map(frozenset, history.pairs))
    partners = Counter(station for pair in pairs if "" not in pair for station in pair)
    (first, most), (_, second) = [*partners.most_common(2), ("", 0), ("", 0)][:2]
    return first if most > second else ""
