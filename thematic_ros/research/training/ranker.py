"""Fits the ranker to turns whose right reading is known."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from thematic_ros.offline.learning import logistic_weights
from thematic_ros.repair import FEATURES, Habits, Ranker, linear_scorer, network_scorer
from thematic_ros.scorer import Array, Scorer

_UNITS = 10  # hidden units in each run
_RUNS = 3  # they start from different weights, and their scores are averaged
_STEPS = 120
_HIDDEN_PENALTY, _LINEAR_PENALTY, _GATE_PENALTY = 12.0, 6.0, 5.0  # L2
_DECIMALS = 5
# "recognised" is 1 in the row that the gate reads, so its weight is the intercept.
_GATE_FEATURES = (
    *("recognised", *Habits._fields),
    *("recognised_words", "precedents", "right_pairs", "wrong_pairs"),
)
# Two weights of examples for varied talk, set by judgement. Real errors come only from routine
# talk. A simulated error that no reading mends teaches nothing but doubt about new words.
_ROUTINE_IN_VARIED, _UNMENDABLE = 0.1, 0.35


class Example(NamedTuple):
    features: Array  # a row for each reading
    right: int  # the row of the right one
    weight: float = 1.0


class _Layers(NamedTuple):
    """The arrays of `network_scorer`."""

    linear: Array
    hidden: Array
    bias: Array
    output: Array


def fit_ranker(routine: Sequence[Example], varied: Sequence[Example]) -> Ranker:
    borrowed = [each._replace(weight=_ROUTINE_IN_VARIED * each.weight) for each in routine[::2]]
    eased = [e._replace(weight=_UNMENDABLE * e.weight) if _is_unmendable(e) else e for e in varied]
    scorers = fit_listwise(routine), fit_listwise([*eased, *borrowed])
    return Ranker(*scorers, _fit_gate(routine, varied))


def _is_unmendable(example: Example) -> bool:
    return bool(example.features[example.right, FEATURES.index("none")])


def _fit_gate(routine: Sequence[Example], varied: Sequence[Example]) -> Scorer:
    columns = [FEATURES.index(name) for name in _GATE_FEATURES]
    rows = np.array([example.features[0, columns] for example in (*routine, *varied)])
    labels = np.repeat([1, 0], [len(routine), len(varied)])
    weights = logistic_weights(rows, labels, np.ones(len(rows)), _GATE_PENALTY)[:, 0]
    named = dict(zip(_GATE_FEATURES, weights.round(_DECIMALS), strict=True))
    return linear_scorer(FEATURES, named)


def fit_listwise(examples: Sequence[Example], *, runs: int = _RUNS) -> Scorer:
    """Make each turn's right reading likely, under a softmax over that turn's readings.

    scikit-learn has no such loss, so it is written out here for SciPy's L-BFGS.
    """
    rows = np.concatenate([example.features for example in examples])
    mean, spread = rows.mean(axis=0), np.maximum(rows.std(axis=0), 0.3)
    standardised = ((rows - mean) / spread).astype(np.float32)
    fits = [_fit(examples, standardised, seed) for seed in range(runs)]
    hidden = np.hstack([fit.hidden for fit in fits]) / spread[:, None]
    layers = _Layers(
        np.mean([fit.linear for fit in fits], axis=0) / spread,
        hidden,
        np.concatenate([fit.bias for fit in fits]) - mean @ hidden,
        np.concatenate([fit.output for fit in fits]) / runs,
    )
    return network_scorer(FEATURES, *(layer.round(_DECIMALS) for layer in layers))


def _fit(examples: Sequence[Example], rows: Array, seed: int) -> _Layers:
    sizes = np.array([len(example.features) for example in examples])
    starts = np.cumsum(sizes) - sizes
    right = starts + [example.right for example in examples]
    weights = np.array([example.weight for example in examples], np.float32)
    width = rows.shape[1]
    penalty = np.repeat([_LINEAR_PENALTY, _HIDDEN_PENALTY], [width, (width + 2) * _UNITS])

    def unpacked(flat: Array) -> _Layers:
        linear, hidden, bias, output = np.split(flat, np.cumsum([width, width * _UNITS, _UNITS]))
        return _Layers(linear, hidden.reshape(width, _UNITS), bias, output)

    def loss_and_gradient(flat: Array) -> tuple[float, Array]:
        layers = unpacked(flat.astype(np.float32))
        units = np.tanh(rows @ layers.hidden + layers.bias)
        scores = rows @ layers.linear + units @ layers.output
        scores -= np.repeat(np.maximum.reduceat(scores, starts), sizes)
        odds = np.exp(scores)
        totals = np.add.reduceat(odds, starts)
        errors = odds * np.repeat(weights / totals, sizes)
        errors[right] -= weights
        back = (1 - units * units) * layers.output * errors[:, None]
        gradient = np.r_[errors @ rows, (rows.T @ back).ravel(), back.sum(axis=0), errors @ units]
        loss = weights.astype(float) @ (np.log(totals) - scores[right])
        return float(loss + penalty @ flat**2 / 2), gradient + penalty * flat

    start = np.random.default_rng(seed).normal(0, 0.1, len(penalty))
    options = {"maxiter": _STEPS}
    return unpacked(
        minimize(loss_and_gradient, start, jac=True, method="L-BFGS-B", options=options).x
    )
