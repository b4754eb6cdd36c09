"""Turns the features of a turn's readings into their chances."""

from typing import NamedTuple

import numpy as np

from thematic_ros.repair.sound_costs import Array


class Network(NamedTuple):
    """A log-linear model with one small hidden layer beside it."""

    linear: Array  # a weight for each feature
    hidden: Array  # features by units
    bias: Array
    output: Array

    def chances(self, features: Array) -> Array:
        hidden = np.tanh(features @ self.hidden + self.bias)
        return softmax(features @ self.linear + hidden @ self.output)


class Ranker(NamedTuple):
    """In routine talk a new word is likely an error, and in varied talk it is not.

    Each has its network. `gate` weighs the speaker's earlier turns, to tell which talk this is.
    """

    routine: Network
    varied: Network
    gate: Array

    def routine_share(self, features: Array) -> float:
        return float(1 + np.tanh(features[0] @ self.gate / 2)) / 2

    def scores(self, features: Array) -> Array:
        """Return the logarithm of each row's chance."""
        routine = self.routine_share(features)
        chances = routine * self.routine.chances(features)
        return np.asarray(np.log(chances + (1 - routine) * self.varied.chances(features) + 1e-12))


def softmax(scores: Array) -> Array:
    odds = np.exp(scores - scores.max())
    return np.asarray(odds / odds.sum())
