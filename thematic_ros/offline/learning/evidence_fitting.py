"""Fits the weights of a recogniser's evidence, and the scale of its confidence.

Both start from what is shipped and are drawn back to it, so that a few turns change little.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from thematic_ros.offline.learning.evidence_examples import EvidenceExample
from thematic_ros.repair import EVIDENCE_FEATURES, GROUNDS, Scale, evidence_scorer, log_odds
from thematic_ros.scorer import Array, Scorer

_BIAS = EVIDENCE_FEATURES.index("bias")
_PENALTY, _BIAS_PENALTY, _SCALE_PENALTY = 10.0, 1.0, 2.0  # L2
_LEAST_SPREAD, _LEAST_SLOPE = 0.3, 0.2
_UNCHECKED = 0.3  # the weight of a turn that nobody checked, which is taken to be as it seemed
_TOO_FEW = 5  # turns at the low end of a scale, to say how often such turns are right
_STEPS, _DECIMALS = 150, 4


def fit_evidence(
    examples: Sequence[EvidenceExample], prior: Scorer, free: NDArray[np.bool_] | None = None
) -> Scorer:
    """Make what was said likely. `free` marks the weights that may move, if not all may.

    Several rows of a turn may be right, and some have a fixed offset. No library has that loss.
    """
    sizes = np.array([1 + len(each.found.meant) for each in examples])
    starts = np.cumsum(sizes) - sizes
    grounds = np.concatenate([[-1, *each.found.grounds] for each in examples])
    rows = np.concatenate([each.found.features for each in examples])
    before = np.concatenate([[0.0, *each.found.offsets] for each in examples])
    places = [np.flatnonzero(grounds == ground) for ground in range(len(GROUNDS))]
    blocks = [rows[grounds[grounds >= 0] == ground] for ground in range(len(GROUNDS))]
    for at, block, weights in zip(places, blocks, prior.weights.T, strict=True):
        before[at] += block @ weights
    means, spreads = _standardise(blocks)
    right = np.concatenate([_known(each, size) for each, size in zip(examples, sizes, strict=True)])
    is_checked = np.repeat([each.right is not None for each in examples], sizes)
    shares = np.where(is_checked, 1.0, _UNCHECKED)
    moves = np.ones(means.shape) if free is None else free.T
    penalty = np.where(np.arange(len(EVIDENCE_FEATURES)) == _BIAS, _BIAS_PENALTY, _PENALTY)

    def chances_of(scores: Array) -> Array:
        odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes)) + 1e-30
        return np.asarray(odds / np.repeat(np.add.reduceat(odds, starts), sizes))

    seemed = chances_of(before)

    def loss_and_gradient(flat: Array) -> tuple[float, Array]:
        changes, scores = flat.reshape(means.shape), before.copy()
        for at, block, change in zip(places, blocks, changes, strict=True):
            scores[at] += block @ change
        chances = chances_of(scores)
        of_right = np.add.reduceat(chances * right, starts)
        wanted = np.where(is_checked, chances * right / np.repeat(of_right, sizes), seemed)
        errors = shares * (chances - wanted)
        loss = -np.log(of_right).sum() - _UNCHECKED * (seemed * np.log(chances))[~is_checked].sum()
        gradient = np.array([errors[at] @ block for at, block in zip(places, blocks, strict=True)])
        total = loss + (penalty * changes**2).sum() / 2
        return float(total), (moves * (gradient + penalty * changes)).ravel()

    options = {"maxiter": _STEPS}
    found = minimize(
        loss_and_gradient, np.zeros(means.size), jac=True, method="L-BFGS-B", options=options
    )
    changes = found.x.reshape(means.shape) / spreads
    changes[:, _BIAS] -= (changes * means).sum(axis=1)
    return evidence_scorer((prior.weights + changes.T).round(_DECIMALS))


def fit_scale(confidences: Sequence[float], right: Sequence[float]) -> Scale:
    """`right` is 1 or 0 for a checked turn, and for any other the chance that it seemed to have."""
    odds, targets = np.array(list(map(log_odds, confidences))), np.array(right)
    usual = float(odds.mean())

    def loss(changes: Array) -> float:
        scores = odds + changes[0] * (odds - usual) + changes[1]
        misfit = (np.logaddexp(0, scores) - targets * scores).sum()
        return float(misfit + _SCALE_PENALTY * changes @ changes / 2)

    steeper, higher = minimize(loss, [0, 0], bounds=[(_LEAST_SLOPE - 1, None), (None, None)]).x
    shift = higher - steeper * usual
    lowest = sorted(confidences)[min(_TOO_FEW, len(confidences) - 1)]
    return Scale(*(round(float(each), _DECIMALS) for each in (1 + steeper, shift, lowest)))


def _known(example: EvidenceExample, size: int) -> NDArray[np.bool_]:
    return np.ones(size, bool) if example.right is None else example.right


def _standardise(blocks: Sequence[Array]) -> tuple[Array, Array]:
    """Do it in place, and return each block's means and spreads. The bias stays 1."""
    shape = len(blocks), len(EVIDENCE_FEATURES)
    means, spreads = np.zeros(shape), np.ones(shape)
    for block, mean, spread in zip(blocks, means, spreads, strict=True):
        if len(block):
            mean[:], spread[:] = block.mean(axis=0), np.maximum(block.std(axis=0), _LEAST_SPREAD)
            mean[_BIAS], spread[_BIAS] = 0, 1
            block -= mean
            block /= spread
    return means, spreads
