"""The engine against a brute-force enumerator."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.markov import Case, Statement, enumerate_worlds, marginals_of, random_case
from thematic_ros.logic import (
    ContradictionError,
    EliminationSolution,
    elimination_plan,
    ground,
    infer,
)


def by_elimination(rules, world):
    network = ground(rules, world)
    shape = network.shape(tuple(term for term in network.weights if len(term) > 1))
    return EliminationSolution(elimination_plan(shape), list(network.weights.items()), shape.size)


def check(case, worlds, solvers=(infer, by_elimination)):
    size = len(case.unknown)
    for solver in solvers:
        if not worlds:
            with pytest.raises(ContradictionError):
                solver(case.rules(), case.world())
            continue
        solution = solver(case.rules(), case.world())
        expected = marginals_of(worlds, size)
        assert solution.marginals[1 : size + 1] == pytest.approx(expected, abs=1e-9)
        for atoms in ({1}, set(range(1, size + 1)), set(range(2, size + 1, 2))):
            none = sum(p for true, p in worlds.items() if not true & atoms)
            assert solution.probability_of_none(atoms) == pytest.approx(none, abs=1e-9)


@pytest.mark.parametrize("weight_scale", [2.0, 1000.0])
@settings(max_examples=120)
@given(seed=st.integers(0, 2**32))
def test_random_rule_sets_agree_with_enumeration(weight_scale, seed):
    case = random_case(Random(seed), weight_scale)
    check(case, enumerate_worlds(case))


def test_the_random_rule_sets_reach_every_part_of_the_engine():
    seen = Counter()
    for seed in range(100):
        case = random_case(Random(seed))
        text = " ".join(rule.parsed.text for rule in case.rules())
        seen.update(
            s for s in (" ^ ", " v ", " => ", "<=>", " = ", "!=", "EXIST", "+") if s in text
        )
        seen.update(f"block of {len(block)}" for block in case.blocks)
        try:
            seen[type(infer(case.rules(), case.world())).__name__] += 1
            seen["hard"] += bool(ground(case.rules(), case.world()).forbidden)
        except ContradictionError:
            seen["contradiction"] += 1
    assert len(seen) == 15
    assert min(seen.values()) >= 3


P, Q = ("atom", "p", ("x1",)), ("atom", "q", ("x1", "y1"))
SMALL = Case(
    domains={"x": ["X0", "X1"], "y": ["Y0"], "k": []},
    true={("q", ("X0", "Y0"))},
    unknown=[("p", ("X0",)), ("p", ("X1",))],
    blocks=[],
    statements=[Statement(("=>", Q, P), 1.5)],
)


@pytest.mark.parametrize(
    "change", [{"true": set()}, {"statements": [Statement(("=>", Q, P), 1.500001)]}]
)
@pytest.mark.parametrize("solver", [infer, by_elimination])
def test_the_comparison_fails_when_the_evidence_or_a_weight_changes(change, solver):
    worlds = enumerate_worlds(SMALL)
    check(SMALL, worlds, [solver])
    with pytest.raises(AssertionError):
        check(replace(SMALL, **change), worlds, [solver])


@pytest.mark.parametrize("weight", [-1000.0, -45.0, -35.0, 0.0, 1000.0])
@pytest.mark.parametrize("literal", [P, ("!", P)])
def test_at_least_one_atom_holds_however_unlikely_each_is(weight, literal):
    some = Statement(("EXIST", "x1", literal), None)
    unlikely = Statement(literal, weight, ("x1",), {("X1",): weight + 1})
    case = replace(SMALL, statements=[some, unlikely])
    check(case, enumerate_worlds(case))


def test_a_block_that_no_rule_ties_to_another_atom_is_solved_apart():
    unknown = [("p", ("X0",)), ("p", ("X1",)), ("q", ("X0", "Y0")), ("q", ("X1", "Y0"))]
    each = [Statement(P, 0.5, ("x1",), {("X1",): -1}), Statement(Q, 2, ("x1",), {("X0",): 0.3})]
    case = replace(
        SMALL, true=set(), unknown=unknown, blocks=[unknown[:2], unknown[2:]], statements=each
    )
    check(case, enumerate_worlds(case))


def test_a_hard_rule_over_an_empty_domain_forbids_nothing():
    both = Statement(("^", P, ("atom", "e", ("y1",))), None)
    case = replace(SMALL, domains=SMALL.domains | {"y": []}, true=set(), statements=[both])
    assert infer(case.rules(), case.world()).marginals[1:3] == [0.5, 0.5]
