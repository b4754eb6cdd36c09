"""Turns the features of a turn's readings into their chances."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from thematic_ros.scorer import BIAS, Array, Scorer

OUTPUT = ("score",)


class Ranker(NamedTuple):
    """In routine talk a new word is likely an error, and in varied talk it is not.

    Each kind of talk has its scorer. `gate` gives the log-odds that this talk is routine, from the
    speaker's earlier turns. `features` has a row for each reading, with the recognised one first.
    """

    routine: Scorer
    varied: Scorer
    gate: Scorer

    @classmethod
    def for_any_talk(cls, scorer: Scorer) -> "Ranker":
        return cls(scorer, scorer, linear_scorer(list(scorer.features)[:-1], {}))

    def routine_share(self, features: Array) -> float:
        return (1 + math.tanh(float(self.gate.score_rows(features[0])) / 2)) / 2

    def chances(self, features: Array) -> Array:
        share = self.routine_share(features)
        routine = softmax(self.routine.score_rows(features))
        return share * routine + (1 - share) * softmax(self.varied.score_rows(features))

    def scores(self, features: Array) -> Array:
        """Return the logarithm of each row's chance."""
        return np.log(self.chances(features) + 1e-12)


def linear_scorer(features: Sequence[str], weights: Mapping[str, float]) -> Scorer:
    """A feature that `weights` does not name has none."""
    names = (*features, BIAS)
    return Scorer(OUTPUT, names, np.array([[weights.get(name, 0.0)] for name in names]))


def network_scorer(
    features: Sequence[str], linear: Array, hidden: Array, bias: Array, output: Array
) -> Scorer:
    """Return the scorer for `rows @ linear + tanh(rows @ hidden + bias) @ output`."""
    weights = np.vstack([np.column_stack([linear, hidden]), np.r_[0, bias]])
    return Scorer(OUTPUT, (*features, BIAS), weights, output[:, None])


def softmax(scores: Array) -> Array:
    odds = np.exp(scores - np.maximum.reduce(scores))
    return np.asarray(odds / np.add.reduce(odds))
