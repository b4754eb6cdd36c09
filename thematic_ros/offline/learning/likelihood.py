"""The exact conditional log-likelihood of many examples, and its gradient.

The examples' star plans are laid side by side in sparse matrices, so that one pass does for all
of them what `star.py` does for one. Any other example is solved alone, by elimination.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import block_diag, csr_array, identity, kron

from thematic_ros.logic import (
    NEGLIGIBLE_LOG_ODDS,
    EliminationSolution,
    Example,
    Shape,
    StarPlan,
    elimination_plan,
)
from thematic_ros.logic.star_plan import star_plan

Vector = NDArray[np.float64]


class Likelihood:
    def __init__(self, examples: Sequence[Example], weight_count: int) -> None:
        by_shape: dict[Shape, list[int]] = {}
        for number, example in enumerate(examples):
            by_shape.setdefault(example.shape, []).append(number)
        plans = {shape: plan for shape in by_shape if (plan := star_plan(shape))}
        non_stars = [n for shape, group in by_shape.items() if shape not in plans for n in group]
        order = [number for shape in plans for number in by_shape[shape]] + non_stars
        ordered = [examples[number] for number in order]
        counts = np.array([example.importance for example in ordered])
        sizes = [len(example.observed) for example in ordered]
        starts = np.cumsum([0, *sizes])
        rows = [example.slots + start for example, start in zip(ordered, starts, strict=False)]
        columns = np.concatenate([example.columns for example in ordered])
        signs = np.concatenate([example.signs for example in ordered]).astype(float)
        self._features = csr_array(
            (signs, (np.concatenate(rows).astype(np.int32), columns)),
            shape=(starts[-1], weight_count),
        )
        self._slot_counts = np.repeat(counts, sizes)
        self._observed = np.concatenate([e.observed for e in ordered]) * self._slot_counts
        stars = len(order) - len(non_stars)
        repeated = [(plan, shape, len(by_shape[shape])) for shape, plan in plans.items()]
        self._stars = _Stars(repeated, counts[:stars]) if plans else None
        self._star_slots = starts[stars]
        self._non_stars = [
            (ordered[n].shape, starts[n], counts[n]) for n in range(stars, len(order))
        ]

    def value_and_gradient(self, weights: Vector) -> tuple[float, Vector]:
        slots = self._features @ weights
        value, expected = self._log_partition(slots)
        return self._observed @ slots - value, self._features.T @ (self._observed - expected)

    def curvature(self, weights: Vector | None = None) -> csr_array:
        """Estimate the negated Hessian, as if the slots were independent."""
        variance = 0.1 * self._slot_counts
        if weights is not None:
            expected = self._log_partition(self._features @ weights)[1]
            variance = np.maximum(expected * (1 - expected / self._slot_counts), 0)
        return csr_array(self._features.T @ self._features.multiply(variance[:, None]).tocsr())

    def _log_partition(self, slots: Vector) -> tuple[float, Vector]:
        """Return the summed log partition functions, and the expected truth of every slot."""
        total, expected = 0.0, np.zeros(len(slots))
        if self._stars:
            total, expected[: self._star_slots] = self._stars.solve(slots[: self._star_slots])
        for shape, start, count in self._non_stars:
            terms = [*((atom,) for atom in range(1, shape.size + 1)), *shape.couplings]
            own = slice(start + 1, start + 1 + len(terms))
            weighted = list(zip(terms, slots[own].tolist(), strict=True))
            solution = EliminationSolution(elimination_plan(shape), weighted, 0)
            total += count * solution.log_partition
            expected[own] = [count * solution.probability(term) for term in terms]
        return total, expected


class _Stars:
    """All the star examples at once. A part's cells are consecutive, as are an example's states."""

    def __init__(self, plans: list[tuple[StarPlan, Shape, int]], counts: Vector) -> None:
        matrices = [_matrices(plan, shape) for plan, shape, _ in plans]
        self._cells, self._states, self._members = (
            csr_array(
                block_diag(
                    [
                        kron(identity(times), own[which], format="coo")
                        for own, (_, _, times) in zip(matrices, plans, strict=True)
                    ]
                )
            )
            for which in range(3)
        )
        parts = [part for plan, _, times in plans for part in plan.parts * times]
        self._part_sizes = np.array([len(part.cells) for part in parts], np.intp)
        self._part_starts = np.cumsum(self._part_sizes) - self._part_sizes
        self._is_group = np.array([part.on is not None for part in parts], bool)
        self._state_sizes = np.repeat([len(p.states) for p, _, _ in plans], [n for *_, n in plans])
        self._state_starts = np.cumsum(self._state_sizes) - self._state_sizes
        self._counts = counts

    def solve(self, slots: Vector) -> tuple[float, Vector]:
        log_sums, chances = self._sum_parts(self._cells @ slots)
        scores = self._states @ slots + self._members @ log_sums
        best = np.maximum.reduceat(scores, self._state_starts)
        odds = np.exp(scores - np.repeat(best, self._state_sizes))
        totals = np.add.reduceat(odds, self._state_starts)
        shares = odds * np.repeat(self._counts / totals, self._state_sizes)
        chances *= np.repeat(self._members.T @ shares, self._part_sizes)
        expected = self._states.T @ shares + self._cells.T @ chances
        return float(self._counts @ (best + np.log(totals))), expected

    def _sum_parts(self, log_odds: Vector) -> tuple[Vector, Vector]:
        if not len(log_odds):
            return log_odds, log_odds
        # Raise a group whose cells are all very unlikely, so that their ratios do not underflow.
        best = np.maximum.reduceat(log_odds, self._part_starts)
        lift = np.where(self._is_group, np.maximum(NEGLIGIBLE_LOG_ODDS - best, 0.0), 0.0)
        log_odds = log_odds + np.repeat(lift, self._part_sizes)
        softplus = np.maximum(log_odds, 0) + np.log1p(np.exp(-np.abs(log_odds)))
        log_sums = np.add.reduceat(softplus, self._part_starts)
        some_on = np.where(self._is_group, -np.expm1(-log_sums), 1.0)
        chances = np.exp(log_odds - softplus) / np.repeat(some_on, self._part_sizes)
        return log_sums + np.log(some_on) - lift, chances


def _matrices(plan: StarPlan, shape: Shape) -> tuple[Vector, Vector, Vector]:
    """Return cells by slots, states by slots, and states by parts.

    A cell that is "on" when false has its log-odds negated, so that "on" always means true. The
    states that hold it get its log-odds added, which keeps their scores the same.
    """
    width = shape.size + 1 + len(shape.couplings)
    cells, leftovers = [], np.zeros((len(plan.parts), width))
    for number, part in enumerate(plan.parts):
        for at, cell in enumerate(part.cells):
            row = np.zeros(width)
            for slot, sign in ((cell.atom, 1.0), *cell.others):
                row[slot] += sign
            flipped = part.on is not None and not part.on[at]
            leftovers[number] += row * flipped
            cells.append(-row if flipped else row)
    states = np.zeros((len(plan.states), width))
    members = np.zeros((len(plan.states), len(plan.parts)))
    for number, state in enumerate(plan.states):
        states[number, list(state.slots)] = 1
        members[number, list(state.parts)] = 1
    return np.array(cells).reshape(-1, width), states + members @ leftovers, members
