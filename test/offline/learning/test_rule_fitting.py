from dataclasses import replace
from math import log
from random import Random

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from support.markov import Case, Statement, enumerate_worlds, random_case
from thematic_ros.logic import ContradictionError, ExampleMaker
from thematic_ros.offline.learning import Likelihood, Prior, fit


def weights_of(maker):
    return np.array([rule.weights.get(key, rule.weight) for rule, key in maker.parameters])


@given(seed=st.integers(0, 2**32), weight_scale=st.sampled_from([2.0, 60.0]))
def test_the_likelihood_is_the_enumerators_and_the_gradient_its_slope(seed, weight_scale):
    random = Random(seed)
    case = random_case(random, weight_scale)
    maker, examples, expected = ExampleMaker(case.rules()), [], 0.0
    fewer_facts = replace(case, true={atom for atom in case.true if atom[0] != "r"})
    for each in (case, fewer_facts, case):
        if worlds := [item for item in enumerate_worlds(each).items() if item[1] > 1e-200]:
            true, chance = random.choice(worlds)
            count = random.uniform(0.5, 2)
            examples.append(maker.example(each.world(), true)._replace(importance=count))
            expected += count * log(chance)
    assume(examples)
    weights = weights_of(maker)
    likelihood = Likelihood(examples, len(weights))
    value, gradient = likelihood.value_and_gradient(weights)
    assert value == pytest.approx(expected, abs=1e-8)
    for step, slope in zip(np.eye(len(weights)) * 1e-5, gradient, strict=True):
        above, below = (likelihood.value_and_gradient(weights + s)[0] for s in (step, -step))
        assert (above - below) / 2e-5 == pytest.approx(slope, abs=1e-5)


P, KIND = ("atom", "p", ("x1",)), ("atom", "kind", ("X0", "k1"))
KINDS = [("kind", ("X0", kind)) for kind in ("K0", "K1", "K2")]
KNOWN = Case(
    domains={"x": ["X0", "X1", "X2"], "y": ["Y0"], "k": ["K0", "K1", "K2"]},
    true={("q", ("X1", "Y0"))},
    unknown=[("p", ("X0",)), ("p", ("X1",)), ("p", ("X2",)), *KINDS],
    blocks=[KINDS],
    statements=[
        Statement(("=>", ("atom", "q", ("x1", "y1")), P), 1.2),
        Statement(("^", KIND, P), 0.0, ("k1",), {("K0",): -0.8, ("K1",): 0.1, ("K2",): 0.5}),
        Statement(("EXIST", "x1", P), None),
    ],
)


@pytest.fixture(scope="module")
def sampled():
    worlds, maker = enumerate_worlds(KNOWN), ExampleMaker(KNOWN.rules())
    counts = np.random.default_rng(1).multinomial(20_000, list(worlds.values()))
    examples = [
        maker.example(KNOWN.world(), true)._replace(importance=count)
        for true, count in zip(worlds, counts, strict=True)
    ]
    return Likelihood(examples, len(maker.parameters)), weights_of(maker)


def test_known_weights_are_recovered_from_sampled_worlds(sampled):
    likelihood, known = sampled
    assert fit(likelihood, Prior(np.zeros(4), np.full(4, 10.0))) == pytest.approx(known, abs=0.05)


def test_a_narrow_prior_holds_a_weight_near_its_centre(sampled):
    prior = Prior(np.full(4, 3.0), np.array([0.0, 1e-4, 10.0, 10.0]))
    weights = fit(sampled[0], prior)
    assert weights[0] == 3.0
    assert weights[1] == pytest.approx(3.0, abs=0.01)
    assert abs(weights[2] - 3.0) > 0.1


@pytest.mark.parametrize(
    ("true", "message"), [({4}, "rule 2.*break this hard rule"), ({1, 4, 5}, "kind exactly one")]
)
def test_impossible_data_are_refused(true, message):
    with pytest.raises(ContradictionError, match=message):
        ExampleMaker(KNOWN.rules()).example(KNOWN.world(), true)
