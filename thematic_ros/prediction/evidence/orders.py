"""Evidence about a catalogue's commands: which have followed which, and what each one takes.

No command is known by its name, so what was learned on one robot's orders serves another's.
"""

from itertools import pairwise

from thematic_ros.dialogue import (
    CANCEL,
    COMPLETION,
    DEGREES,
    METRES,
    PROBLEM,
    QUESTION,
    RADIANS,
    STOP,
    CommandType,
)
from thematic_ros.prediction.evidence.vocabulary import FEW, TENTHS, Rows, Vocabulary
from thematic_ros.prediction.given_orders import OTHER_TALK, ROBOT_TALK, UNLISTED
from thematic_ros.prediction.situation import Situation

_RECENT_ORDERS = 4

vocabulary = Vocabulary()


@vocabulary.declares("orderState", "order_state")
def order_state(situation: Situation) -> Rows:
    last, turns, places = situation.last, situation.history.turns, situation.orders.places
    if not situation.orders.commands:
        return ()
    if last.by_robot:
        is_stuck = QUESTION in last.acts or PROBLEM in last.acts
        return [("stuck" if is_stuck else "done" if COMPLETION in last.acts else "working",)]
    between = (at for a, b in pairwise([0, *places][-_RECENT_ORDERS:]) for at in range(a, b))
    if not any(turns[at].by_robot for at in between):
        return [("unanswered",)]
    return [("given" if places[-1] == len(turns) - 1 else "talk",)]


@vocabulary.declares("takes", "order", "slots")
def takes(situation: Situation) -> Rows:
    rows = [(o, _slots_of(each)) for o, each in situation.orders.commands.items()]
    return rows and [*rows, (OTHER_TALK, OTHER_TALK), (ROBOT_TALK, ROBOT_TALK)]


@vocabulary.declares("lastTook", "slots")
def last_took(situation: Situation) -> Rows:
    orders = situation.orders
    return [(_slots_of(orders.types[n]) if n else OTHER_TALK,) for n in orders.latest[:1]]


@vocabulary.declares("orderRank", "order", "few")
def order_rank(situation: Situation) -> Rows:
    ranks = {name: rank for rank, name in enumerate(situation.orders.latest, 1)}
    return [(o, FEW[ranks.get(each.name, 0)]) for o, each in situation.orders.commands.items()]


@vocabulary.declares("usually", "order", "tenths")
def usually(situation: Situation) -> Rows:
    return _shares(situation, 0)


@vocabulary.declares("followedLast", "order", "tenths")
def followed_last(situation: Situation) -> Rows:
    return _shares(situation, 1)


@vocabulary.declares("followedLastTwo", "order", "tenths")
def followed_last_two(situation: Situation) -> Rows:
    return _shares(situation, 2)


def _shares(situation: Situation, reach: int) -> Rows:
    """How often each command opened an order after the same last few, smoothed by fewer."""
    commands, given = situation.orders.commands, situation.orders.given
    ends, shares = [each[-1] for each in given], {o: 1 / len(commands) for o in commands}
    for n in range(reach + 1):
        places = (at for at in range(n, len(given)) if ends[at - n : at] == ends[len(ends) - n :])
        came = [given[at][0] for at in places if given[at][0] != UNLISTED]
        shares = {
            o: (came.count(commands[o].name) + 2 * s) / (len(came) + 2) for o, s in shares.items()
        }
    return [(o, TENTHS[int(10 * share)]) for o, share in shares.items()]


def _slots_of(command: CommandType) -> str:
    """Name a command by its most telling slot. A name is a choice among the mission's."""
    if command.name in (STOP, CANCEL):
        return STOP
    units = {slot.unit for slot in command.slots.values()}
    if METRES in units:
        return "length"
    if units & {DEGREES, RADIANS}:
        return "angle"
    return "choice" if command.slots else "nothing"
