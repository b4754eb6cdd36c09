"""Exact marginals: in closed form for a star (see `star_plan.py`), or else by elimination."""

from bisect import bisect_left
from collections.abc import Sequence

from thematic_ros.logic.elimination import EliminationSolution, elimination_plan
from thematic_ros.logic.grounding import ground, too_large
from thematic_ros.logic.network import MAX_TERMS, ContradictionError, Network, TooLargeError
from thematic_ros.logic.rule import Rule
from thematic_ros.logic.star import StarSolution
from thematic_ros.logic.star_plan import star_plan, without_lone_blocks
from thematic_ros.logic.world import World

Solution = StarSolution | EliminationSolution


def infer(rules: Sequence[Rule], world: World) -> Solution:
    """Ground the rules and solve the network. An error names the rule at fault."""
    network = ground(rules, world)
    try:
        return solve(network)
    except TooLargeError as error:
        if not rules:
            raise
        raise too_large(_most_coupling(rules, world, error.atoms), error) from None
    except ContradictionError as error:
        raise ContradictionError(f"{_first_to_contradict(rules, world)}: {error}") from None


def solve(network: Network) -> Solution:
    if len(network.weights) + len(network.forbidden) > MAX_TERMS:
        raise TooLargeError(f"the network has more terms than the limit of {MAX_TERMS:,}")
    slots, couplings = [0.0] * (network.size + 1), []
    for term, weight in network.weights.items():
        if len(term) > 1:
            couplings.append(term)
            slots.append(weight)
        elif term[0] > 0:
            slots[term[0]] += weight
        else:
            slots[-term[0]] -= weight
    shape = network.shape(tuple(couplings))
    tied, lone = without_lone_blocks(shape) if len(shape.blocks) > 1 else (shape, ())
    plan = star_plan(tied)
    if plan is None or not plan.states:
        weighted = list(network.weights.items())
        return EliminationSolution(elimination_plan(shape), weighted, network.size)
    return StarSolution(plan, slots, network.size, lone)


def _most_coupling(rules: Sequence[Rule], world: World, atoms: frozenset[int]) -> Rule:
    def coupling(rule: Rule) -> tuple[int, int]:
        network = ground([rule], world)
        terms = [t for t in (*network.weights, *network.forbidden, *network.gates) if len(t) > 1]
        inside = sum(len(atoms.intersection(map(abs, term))) > 1 for term in terms if atoms)
        return inside, len(terms)

    return max(rules, key=coupling)


def _first_to_contradict(rules: Sequence[Rule], world: World) -> str:
    hard = [rule for rule in rules if rule.hard]

    def contradicts(last: int) -> bool:
        try:
            solve(ground(hard[: last + 1], world))
        except ContradictionError:
            return True
        return False

    return hard[bisect_left(range(len(hard) - 1), True, key=contradicts)].described
