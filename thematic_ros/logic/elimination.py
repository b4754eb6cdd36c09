"""Exact inference by variable elimination, for networks that are not stars.

Each variable's bucket passes a message to the bucket of the next variable in its table, and a
second pass sends messages back. Tables hold logarithms, so no weight overflows.
"""

import heapq
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from math import exp, inf, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from thematic_ros.logic.network import (
    MAX_TERMS,
    ContradictionError,
    Shape,
    TooLargeError,
    simplified,
)
from thematic_ros.logic.world import Term

MAX_TABLE = 2**20
MAX_ALL_TABLES = 2**24
MAX_BLOCK = 1_000

Table = NDArray[np.float64]
Scope = tuple[int, ...]


class EliminationPlan(NamedTuple):
    """Variables are numbered in the order of elimination. A block is one variable."""

    sizes: list[int]
    places: dict[int, tuple[int, int]]  # each atom's variable, and the value that makes it true
    scopes: list[Scope]  # of each variable's bucket, starting with that variable
    forbidden: list[Term]


@lru_cache(maxsize=32)
def elimination_plan(shape: Shape) -> EliminationPlan:
    if sum(len(inputs) for inputs, _ in shape.gates) > MAX_TERMS:
        raise TooLargeError(f"its subformulas have more parts than the limit of {MAX_TERMS:,}")
    forbidden, size = _gates_as_forbidden_terms(shape)
    forbidden += shape.forbidden
    owner = {atom: (atom, 1) for atom in range(1, size + 1)}
    sizes = dict.fromkeys(owner, 2)
    for block in shape.blocks:
        if len(block) > MAX_BLOCK:
            message = f"an argument marked ! has more values than the limit of {MAX_BLOCK:,}"
            raise TooLargeError(message, frozenset(block))
        for value, atom in enumerate(block):
            owner[atom] = (block[0], value)
            del sizes[atom]
        sizes[block[0]] = len(block)
    neighbours: dict[int, set[int]] = {variable: set() for variable in sizes}
    for term in (*shape.couplings, *forbidden):
        scope = {owner[abs(literal)][0] for literal in simplified(term) or ()}
        for variable in scope:
            neighbours[variable] |= scope - {variable}
    buckets = _smallest_first(neighbours, sizes)
    rank = {variable: number for number, variable in enumerate(buckets)}
    return EliminationPlan(
        [sizes[variable] for variable in buckets],
        {atom: (rank[variable], value) for atom, (variable, value) in owner.items()},
        [tuple(sorted(rank[v] for v in (variable, *rest))) for variable, rest in buckets.items()],
        forbidden,
    )


def _gates_as_forbidden_terms(shape: Shape) -> tuple[list[Term], int]:
    """A gate becomes a chain of two-input gates, so that a wide one needs no wide table."""
    forbidden: list[Term] = []
    size = shape.size
    for inputs, gate in shape.gates:
        ordered = sorted(inputs, key=abs)
        so_far = ordered[0]
        for literal in ordered[1:]:
            size += literal != ordered[-1]
            link = gate if literal == ordered[-1] else size
            forbidden += [(link, -so_far), (link, -literal), (-link, so_far, literal)]
            so_far = link
    return forbidden, size


def _smallest_first(neighbours: dict[int, set[int]], sizes: dict[int, int]) -> dict[int, set[int]]:
    """Eliminate the variable with the fewest neighbours; return each with those neighbours."""
    queue = [(len(around), variable) for variable, around in neighbours.items()]
    heapq.heapify(queue)
    buckets: dict[int, set[int]] = {}
    all_tables = 0
    while queue:
        degree, variable = heapq.heappop(queue)
        around = neighbours[variable]
        if variable in buckets or degree != len(around):
            continue
        table = sizes[variable] * prod(sizes[other] for other in around)
        all_tables += table
        if table > MAX_TABLE or all_tables > MAX_ALL_TABLES or len(around) >= 32:
            raise TooLargeError(
                f"it ties {len(around) + 1} unknown atoms together, past the limit of "
                f"{MAX_TABLE:,} entries in a table or {MAX_ALL_TABLES:,} in all",
                frozenset({variable, *around}),
            )
        buckets[variable] = around
        for other in around:
            neighbours[other] |= around
            neighbours[other] -= {other, variable}
            heapq.heappush(queue, (len(neighbours[other]), other))
    return buckets


class EliminationSolution:
    """`marginals[n]` is the probability of atom n."""

    def __init__(
        self, plan: EliminationPlan, weighted: Sequence[tuple[Term, float]], size: int
    ) -> None:
        self._plan = plan
        self._weighted = [*weighted, *((term, -inf) for term in plan.forbidden)]
        tables, messages, self.log_partition = self._collect(self._weighted)
        if self.log_partition == -inf:
            raise ContradictionError("the hard rules cannot all hold with this evidence")
        for variable in reversed(range(len(tables))):
            scope = plan.scopes[variable]
            if scope[1:]:
                parent = plan.scopes[scope[1]]
                others = tuple(axis for axis, v in enumerate(parent) if v not in scope)
                shared = _log_sum(tables[scope[1]], others)
                tables[variable] += shared - np.where(shared > -inf, messages[variable], 0.0)
            else:
                tables[variable] -= messages[variable]
        self._beliefs = [np.exp(table) for table in tables]
        self.marginals = [0.0, *(self.probability((atom,)) for atom in range(1, size + 1))]

    def probability(self, term: Term) -> float:
        """Return the probability of one atom, or of one of the network's terms."""
        if not simplified(term):
            return 0.0
        bucket, where = self._locate(term)
        return float(self._beliefs[bucket][where].sum())

    def probability_of_none(self, atoms: Collection[int]) -> float:
        """Return the joint probability that all these atoms are false."""
        clamped = [*self._weighted, *(((atom,), -inf) for atom in atoms)]
        return exp(self._collect(clamped)[2] - self.log_partition)

    def _collect(
        self, weighted: Iterable[tuple[Term, float]]
    ) -> tuple[list[Table], list[Table], float]:
        sizes, _, scopes, _ = self._plan
        tables = [np.zeros([sizes[variable] for variable in scope]) for scope in scopes]
        for term, weight in weighted:
            if simplified(term):
                bucket, where = self._locate(term)
                tables[bucket][where] += weight
        messages, log_partition = [], 0.0
        for table, scope in zip(tables, scopes, strict=True):
            messages.append(_log_sum(table, (0,)))
            if scope[1:]:
                spread = [sizes[v] if v in scope else 1 for v in scopes[scope[1]]]
                tables[scope[1]] += messages[-1].reshape(spread)
            else:
                log_partition += float(messages[-1])
        return tables, messages, log_partition

    def _locate(self, term: Term) -> tuple[int, tuple[slice | NDArray[np.intp], ...]]:
        """Return the bucket that holds a term, and the entries in which it is true."""
        sizes, places, scopes, _ = self._plan
        bucket = min(places[abs(literal)][0] for literal in term)
        allowed: dict[int, Sequence[int]] = {v: range(sizes[v]) for v in scopes[bucket]}
        for literal in term:
            variable, value = places[abs(literal)]
            if literal > 0:
                allowed[variable] = [value] if value in allowed[variable] else []
            else:
                allowed[variable] = [other for other in allowed[variable] if other != value]
        axes = allowed.values()
        if all(axis and axis[-1] - axis[0] == len(axis) - 1 for axis in axes):
            return bucket, tuple(slice(axis[0], axis[-1] + 1) for axis in axes)  # much quicker
        return bucket, np.ix_(*(np.array(axis, np.intp) for axis in axes))


def _log_sum(table: Table, axes: tuple[int, ...]) -> Table:
    return np.asarray(np.logaddexp.reduce(table, axis=axes) if axes else table)
