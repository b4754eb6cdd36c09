"""Turns a situation into the evidence and unknown atoms that a model's rules are applied to."""

from collections.abc import Collection
from typing import NamedTuple

from thematic_ros.dialogue import CHANGES
from thematic_ros.logic import TRUE, Relation, World
from thematic_ros.prediction.evidence import CLOSED_TYPES, EVIDENCE, PREDICATES
from thematic_ros.prediction.evidence.unknowns import CHANGE, NEW_THEME_IS, NEXT_ORDER, THEME_IN
from thematic_ros.prediction.situation import DISTANT, NEXT, Situation

_UNKNOWN = (THEME_IN, CHANGE, NEW_THEME_IS, NEXT_ORDER)


class Unknowns(NamedTuple):
    """Atom numbers. The candidates come first, in order, so those of the last utterance lead."""

    said: range  # the candidates, then the distant theme if there is one
    new: int
    changes: range
    guesses: range
    orders: range  # the commands, then the two other kinds of turn


def world_of(
    situation: Situation,
    predicates: Collection[str],
    with_guesses: bool = True,
    *,
    lazy: bool = False,
) -> tuple[World, Unknowns]:
    """Only the named predicates are worked out.

    A `lazy` world leaves each until a rule reads it, so use it before the history moves on.
    """
    facts = _Facts(situation)
    for name in predicates if not lazy else filter(predicates.__contains__, _UNKNOWN):
        facts.work_out(name)
    world = World(_Domains(situation, predicates, facts), facts)
    themes = [*situation.candidates, *[DISTANT] * situation.has_distant, NEXT]
    atoms = world.add_unknown(THEME_IN, [(NEXT, theme) for theme in themes])
    changes = range(0)
    if CHANGE in predicates:
        changes = world.add_unknown(CHANGE, [(change,) for change in CHANGES])
        world.blocks.append(tuple(changes))
    orders = range(0)
    if NEXT_ORDER in predicates and situation.orders.commands:
        orders = world.add_unknown(NEXT_ORDER, [(each,) for each in situation.orders.constants])
        world.blocks.append(tuple(orders))
    guesses = add_guesses(world, situation) if with_guesses else range(0)
    return world, Unknowns(atoms[:-1], atoms[-1], changes, guesses, orders)


def add_guesses(world: World, situation: Situation) -> range:
    """Add a `newThemeIs` atom for each guess, if the model has a rule about that predicate."""
    if NEW_THEME_IS not in world.facts:
        return range(0)
    return world.add_unknown(NEW_THEME_IS, [(guess,) for guess in situation.guesses])


class _Facts(dict[str, Relation]):
    def __init__(self, situation: Situation) -> None:
        self._situation = situation

    def work_out(self, name: str) -> Relation:
        rows = self[name] = dict.fromkeys(EVIDENCE[name].true_rows(self._situation), TRUE)
        return rows

    __missing__ = work_out


class _Domains(dict[str, Collection[str]]):
    """Worked out on demand: only a variable that no evidence binds ranges over its type."""

    def __init__(self, situation: Situation, predicates: Collection[str], facts: _Facts) -> None:
        self._situation, self._predicates, self._facts = situation, predicates, facts

    def __missing__(self, type_name: str) -> Collection[str]:
        situation = self._situation
        if type_name == "utt":
            found = [f"u{turn.number}" for turn in situation.window]
            found += [NEXT, *situation.candidates, *[DISTANT] * situation.has_distant]
            found += situation.guesses
        elif type_name == "order":
            found = situation.orders.constants
        elif type_name in CLOSED_TYPES:
            found = list(CLOSED_TYPES[type_name])
        else:
            found = [
                row[at]
                for name in self._predicates
                for at, each in enumerate(PREDICATES[name].types)
                if each == type_name
                for row in self._facts[name]
            ]
        self[type_name] = dict.fromkeys(found)
        return self[type_name]
