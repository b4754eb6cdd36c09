"""Fits the ranker to turns whose right reading is known."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from thematic_ros.repair.features import FEATURES
from thematic_ros.repair.ranker import Network, Ranker
from thematic_ros.repair.sound_costs import Array
from thematic_ros.repair.talk import Habits

UNITS, NETWORKS = 10, 3  # the networks start from different weights, and their scores are averaged
_STEPS = 120
_DECAY, _LINEAR_DECAY = 12.0, 6.0
_OF_THE_TURN = ("recognised_words", "precedents", "right_pairs", "wrong_pairs")
# The first is always 1.
_GATED = [FEATURES.index(name) for name in ("recognised", *Habits._fields, *_OF_THE_TURN)]
_GATE_DECAY = 5.0
# By judgement: what a real error in routine talk counts for in varied talk, and what a simulated
# error does that no reading mends, as it only casts doubt on new words.
_ROUTINE_IN_VARIED, _UNMENDABLE = 0.1, 0.35


class Example(NamedTuple):
    features: Array  # a row for each option
    right: int
    weight: float = 1.0


def fit_ranker(routine: Sequence[Example], varied: Sequence[Example]) -> Ranker:
    borrowed = [each._replace(weight=_ROUTINE_IN_VARIED * each.weight) for each in routine[::2]]
    eased = [e._replace(weight=_UNMENDABLE * e.weight) if _is_none(e) else e for e in varied]
    networks = fit_network(routine), fit_network([*eased, *borrowed])
    return Ranker(*networks, _fit_gate(routine, varied))


def _is_none(example: Example) -> bool:
    return bool(example.features[example.right, FEATURES.index("none")])


def _fit_gate(routine: Sequence[Example], varied: Sequence[Example]) -> Array:
    rows = np.array([example.features[0, _GATED] for example in (*routine, *varied)])
    signs = np.r_[np.ones(len(routine)), -np.ones(len(varied))]

    def loss(gate: Array) -> tuple[float, Array]:
        margins = signs * (rows @ gate)
        slope = _GATE_DECAY * gate - (signs * expit(-margins)) @ rows
        return float(np.logaddexp(0, -margins).sum() + _GATE_DECAY * gate @ gate / 2), slope

    gate = np.zeros(len(FEATURES))
    gate[_GATED] = minimize(loss, np.zeros(len(_GATED)), jac=True, method="L-BFGS-B").x
    return gate


def fit_network(examples: Sequence[Example], *, networks: int = NETWORKS) -> Network:
    rows = np.concatenate([example.features for example in examples])
    mean, spread = rows.mean(axis=0), np.maximum(rows.std(axis=0), 0.3)
    scaled = ((rows - mean) / spread).astype(np.float32)
    fits = [_fit(examples, scaled, seed) for seed in range(networks)]
    hidden = np.hstack([fit.hidden for fit in fits]) / spread[:, None]
    return Network(
        np.mean([fit.linear for fit in fits], axis=0) / spread,
        hidden,
        np.concatenate([fit.bias for fit in fits]) - mean @ hidden,
        np.concatenate([fit.output for fit in fits]) / networks,
    )


def _fit(examples: Sequence[Example], rows: Array, seed: int) -> Network:
    sizes = np.array([len(example.features) for example in examples])
    starts = np.cumsum(sizes) - sizes
    right = starts + [example.right for example in examples]
    weights = np.array([example.weight for example in examples], np.float32)
    width = rows.shape[1]
    decay = np.r_[np.full(width, _LINEAR_DECAY), np.full((width + 2) * UNITS, _DECAY)]

    def unpacked(flat: Array) -> Network:
        linear, hidden, bias, output = np.split(flat, np.cumsum([width, width * UNITS, UNITS]))
        return Network(linear, hidden.reshape(width, UNITS), bias, output)

    def loss(flat: Array) -> tuple[float, Array]:
        network = unpacked(flat.astype(np.float32))
        units = np.tanh(rows @ network.hidden + network.bias)
        scores = rows @ network.linear + units @ network.output
        scores -= np.repeat(np.maximum.reduceat(scores, starts), sizes)
        odds = np.exp(scores)
        totals = np.add.reduceat(odds, starts)
        errors = odds * np.repeat(weights / totals, sizes)
        errors[right] -= weights
        back = (1 - units * units) * network.output * errors[:, None]
        slope = np.r_[errors @ rows, (rows.T @ back).ravel(), back.sum(axis=0), errors @ units]
        misfit = weights.astype(float) @ (np.log(totals) - scores[right])
        return float(misfit + decay @ flat**2 / 2), slope + decay * flat

    start = np.random.default_rng(seed).normal(0, 0.1, len(decay))
    return unpacked(
        minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": _STEPS}).x
    )
