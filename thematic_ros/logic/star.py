"""Exact inference on a star network, which `star_plan.py` defines.

It is plain Python, which is quicker than numpy at these sizes.
"""

from collections.abc import Collection, Sequence
from itertools import compress
from math import exp, expm1, inf, log, log1p, prod

from thematic_ros.logic.star_plan import StarPlan

# Below this log-odds, two cells being on at once is too unlikely for a float to show.
NEGLIGIBLE_LOG_ODDS = -40.0


class StarSolution:
    """`marginals[n]` is the probability of atom n."""

    __slots__ = ("_lone", "_plan", "_shares", "_sums", "marginals")

    def __init__(
        self, plan: StarPlan, slots: list[float], size: int, lone: Sequence[Sequence[int]] = ()
    ) -> None:
        """The plan takes the atoms of the `lone` blocks for free leaves, so they are done apart."""
        self._plan, self._lone = plan, lone
        # For each part: its cells' log-odds, the log of its summed weight, its cells' chances.
        sums: list[tuple[list[float], float, list[float]]] = []
        self._sums = sums
        for cells, on, _ in plan.parts:
            log_odds = []
            for atom, others in cells:
                own = slots[atom]
                for slot, sign in others:
                    own += sign * slots[slot]
                log_odds.append(own)
            sums.append((log_odds, *(_sum_group(log_odds, on) if on else _sum_free(log_odds))))
        scores = []
        for _, true_slots, parts in plan.states:
            score = 0.0
            for slot in true_slots:
                score += slots[slot]
            for number in parts:
                score += sums[number][1]
            scores.append(score)
        best = max(scores)
        odds = [exp(score - best) for score in scores]
        total = sum(odds)
        self._shares = shares = [each / total for each in odds]
        self.marginals = marginals = [0.0] * (size + 1)
        part_shares = [0.0] * len(plan.parts)
        for at, (true_atoms, _, parts) in enumerate(plan.states):
            share = shares[at]
            for atom in true_atoms:
                marginals[atom] += share
            for number in parts:
                part_shares[number] += share
        for part, share, (_, _, chances) in zip(plan.parts, part_shares, sums, strict=True):
            for atom, chance in zip(part.atoms, chances, strict=True):
                marginals[atom] += share * chance
        for block in lone:
            best = max(slots[atom] for atom in block)
            odds = [exp(slots[atom] - best) for atom in block]
            for atom, own in zip(block, odds, strict=True):
                marginals[atom] = own / sum(odds)

    def probability_of_none(self, atoms: Collection[int]) -> float:
        """Return the joint probability that all these atoms are false."""
        chances: dict[int, float] = {}
        total, false = 0.0, set(atoms)
        apart = prod(
            sum(self.marginals[a] for a in block if a not in false) for block in self._lone
        )
        false = false.difference(*self._lone)
        for (true_atoms, _, parts), share in zip(self._plan.states, self._shares, strict=True):
            if false.isdisjoint(true_atoms):
                for number in parts:
                    if number not in chances:
                        chances[number] = self._none_in_part(number, false)
                    share *= chances[number]
                total += share
        return total * apart

    def _none_in_part(self, number: int, false: set[int]) -> float:
        (_, on, atoms), (log_odds, whole, chances) = self._plan.parts[number], self._sums[number]
        if false.isdisjoint(atoms):
            return 1.0
        is_false = list(map(false.__contains__, atoms))
        if not on:
            return prod([1 - chance for chance in compress(chances, is_false)])
        kept = [at for at, each in enumerate(is_false) if not each]
        odds = [log_odds[at] for at in kept]
        if all(compress(on, is_false)):
            log_sum = _sum_group(odds, tuple([on[at] for at in kept]))[0] if kept else -inf
        else:
            log_sum = _sum_free(odds)[0]
        return exp(log_sum - whole)


def _sum_free(log_odds: list[float]) -> tuple[float, list[float]]:
    """Return the log of the summed weight of independent cells, and each cell's probability."""
    log_sum, chances = 0.0, []
    for odds in log_odds:
        softplus = odds + log1p(exp(-odds)) if odds > 0 else log1p(exp(odds))
        log_sum += softplus
        chances.append(exp(odds - softplus))
    return log_sum, chances


def _sum_group(log_odds: list[float], on: tuple[bool, ...]) -> tuple[float, list[float]]:
    """As `_sum_free`, without the one assignment in which no cell is on."""
    if not all(on):
        flipped = [odds if value else -odds for odds, value in zip(log_odds, on, strict=True)]
        log_sum, chances = _sum_group(flipped, (True,) * len(on))
        log_sum += sum(odds for odds, value in zip(log_odds, on, strict=True) if not value)
        return log_sum, [p if value else 1 - p for p, value in zip(chances, on, strict=True)]
    best = max(log_odds)
    if best < NEGLIGIBLE_LOG_ODDS:
        odds = [exp(each - best) for each in log_odds]
        total = sum(odds)
        return best + log(total), [each / total for each in odds]
    log_sum, chances = _sum_free(log_odds)
    some_on = -expm1(-log_sum)
    return log_sum + log(some_on), [chance / some_on for chance in chances]
