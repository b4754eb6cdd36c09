"""Plans inference on a star: a network whose leaves are easy to sum out once a few hubs are fixed.

Given the hubs, a leaf is independent of the others, or is in one group of which at least one
must be "on" (what is left of an EXIST). A plan depends on a network's shape and not on its
weights, so one plan serves many predictions.

A plan refers to weights by slot: slot n is the log-odds that single-literal terms give atom n,
and the slots after the last atom are the weights of the longer terms, in order.
"""

from collections import Counter
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from thematic_ros.logic.network import Shape, simplified
from thematic_ros.logic.world import Term

MAX_STATES = 128
MAX_WORK = 500_000  # states times atoms and terms; past this, elimination is quicker


class Cell(NamedTuple):
    """A leaf under some values of the hubs. Its log-odds are its slot plus the signed others."""

    atom: int
    others: tuple[tuple[int, float], ...]


class Part(NamedTuple):
    """Independent cells or, with `on`, a group in which some cell has its value from `on`."""

    cells: tuple[Cell, ...]
    on: tuple[bool, ...] | None
    atoms: tuple[int, ...]  # of the cells


class State(NamedTuple):
    """One feasible choice of values for the hubs."""

    true_atoms: tuple[int, ...]  # hubs, and leaves that hard rules force
    slots: tuple[int, ...]  # those atoms, and the longer terms that they make true
    parts: tuple[int, ...]


class StarPlan(NamedTuple):
    parts: tuple[Part, ...]
    states: tuple[State, ...]


@lru_cache(maxsize=1024)
def star_plan(shape: Shape) -> StarPlan | None:
    """Return the plan, or None if the network is not a star."""
    numbered = enumerate(map(simplified, shape.couplings), start=shape.size + 1)
    couplings = [(slot, term) for slot, term in numbered if term]
    forbidden = [term for term in map(simplified, shape.forbidden) if term]
    choices = _hub_choices(shape, [term for _, term in couplings] + forbidden)
    work = shape.size + len(couplings) + len(forbidden) + sum(len(g) for g, _ in shape.gates)
    if choices is None or prod(map(len, choices)) * work > MAX_WORK:
        return None
    parts: dict[Part, int] = {}
    states = []
    for choice in product(*choices):
        values = {atom: value for assignment in choice for atom, value in assignment.items()}
        groups = _propagate(values, forbidden, shape.gates)
        if groups is None:
            continue
        grouped = {abs(literal) for group in groups for literal in group}
        if len(grouped) < sum(map(len, groups)):
            return None
        true_atoms = tuple(atom for atom, value in values.items() if value)
        slots, others = list(true_atoms), dict[int, list[tuple[int, float]]]()
        for slot, term in couplings:
            rest = _undecided(term, values)
            if rest:
                others.setdefault(abs(rest[0]), []).append((slot, 1.0 if rest[0] > 0 else -1.0))
            # A term on a negated leaf is true until that leaf is.
            if rest is not None and not (rest and rest[0] > 0):
                slots.append(slot)
        free = [a for a in range(1, shape.size + 1) if a not in values and a not in grouped]
        own = [
            _part([abs(lit) for lit in group], others, tuple(lit < 0 for lit in group))
            for group in groups
        ]
        # The leaves that no hub touches get a part of their own, which all states can share.
        for atoms in ([a for a in free if a in others], [a for a in free if a not in others]):
            own += [_part(atoms, others, None)] if atoms else []
        numbers = tuple(parts.setdefault(part, len(parts)) for part in own)
        states.append(State(true_atoms, tuple(slots), numbers))
    return StarPlan(tuple(parts), tuple(states))


@lru_cache(maxsize=1024)
def without_lone_blocks(shape: Shape) -> tuple[Shape, tuple[tuple[int, ...], ...]]:
    """Set apart each block that no term ties to an atom, as it would only multiply the states."""
    terms = (*shape.couplings, *shape.forbidden, *(inputs for inputs, _ in shape.gates))
    tied = {abs(literal) for term in terms for literal in term}
    members = Counter(atom for block in shape.blocks for atom in block)
    tied |= {atom for atom, count in members.items() if count > 1}
    lone = tuple(block for block in shape.blocks if block and tied.isdisjoint(block))
    return shape._replace(blocks=tuple(b for b in shape.blocks if b not in lone)), lone


def _part(
    atoms: list[int], others: dict[int, list[tuple[int, float]]], on: tuple[bool, ...] | None
) -> Part:
    return Part(tuple(Cell(atom, tuple(others.get(atom, ()))) for atom in atoms), on, tuple(atoms))


def _hub_choices(shape: Shape, terms: list[Term]) -> list[list[dict[int, bool]]] | None:
    """Pick hubs until no term has two leaves, and list the values that each hub can take."""
    states = prod(map(len, shape.blocks))
    if states > MAX_STATES:
        return None
    choices = [
        [{atom: atom == chosen for atom in block} for chosen in block] for block in shape.blocks
    ]
    hubs = {atom for block in shape.blocks for atom in block}
    gates = [gate for _, gate in shape.gates]
    scopes = [{abs(literal) for literal in term} for term in terms]
    while states <= MAX_STATES:
        if gates:
            hub = gates.pop()
        else:
            scopes = [leaves for scope in scopes if len(leaves := scope - hubs) > 1]
            if not scopes:
                return choices
            degree = Counter(atom for scope in scopes for atom in scope)
            hub = max(sorted(degree), key=degree.__getitem__)
        hubs.add(hub)
        choices.append([{hub: False}, {hub: True}])
        states *= 2
    return None


def _propagate(
    values: dict[int, bool], forbidden: list[Term], gates: tuple[tuple[Term, int], ...]
) -> list[Term] | None:
    """Add the leaves that are forced; return the terms that must still be false, if feasible."""
    must_fail = list(forbidden)
    for inputs, gate in gates:
        if values[gate]:
            must_fail += [(-literal,) for literal in inputs]
        elif simplified(inputs):
            must_fail.append(inputs)
    while True:
        remaining = [rest for term in must_fail if (rest := _undecided(term, values)) is not None]
        if () in remaining:
            return None
        forced = {abs(term[0]): term[0] < 0 for term in remaining if len(term) == 1}
        if not forced:
            return list(dict.fromkeys(remaining))
        values.update(forced)
        must_fail = remaining


def _undecided(term: Term, values: dict[int, bool]) -> Term | None:
    """Return the literals that have no value yet, or None if the term is already false."""
    rest = []
    for literal in term:
        value = values.get(abs(literal))
        if value is None:
            rest.append(literal)
        elif value != (literal > 0):
            return None
    return tuple(rest)
