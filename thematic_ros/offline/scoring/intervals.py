"""95% bootstrap intervals over dialogues, for any measure that is a function of summed counts."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

RESAMPLES = 2_000
Z = 1.96

Array = NDArray[np.float64]
Counts = Sequence[Sequence[float]] | Array  # a row for each dialogue
Measure = Callable[[Array], Array]  # from summed counts, along the last axis, to a figure


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        spec = spec or ".3f"
        return f"{self.value:{spec}} [{self.low:{spec}}, {self.high:{spec}}]"

    def __str__(self) -> str:
        return format(self)


def share(part: Array, whole: Array) -> Array:
    """Divide, with 0 where there was nothing to count."""
    return np.asarray(part / np.where(whole == 0, 1, whole))


def ratio(totals: Array) -> Array:
    """The measure for rows of (hits, tries)."""
    return share(totals[..., 0], totals[..., 1])


def f1(totals: Array) -> Array:
    """The measure for rows of (true positives, predicted, actual)."""
    return share(2 * totals[..., 0], totals[..., 1] + totals[..., 2])


def estimate(counts: Counts, measure: Measure = ratio) -> Estimate:
    rows = np.asarray(counts, float)
    draws = np.random.default_rng(0).multinomial(len(rows), [1 / len(rows)] * len(rows), RESAMPLES)
    low, high = np.percentile(measure(draws @ rows), [2.5, 97.5])
    totals = rows.sum(axis=0)
    value = float(measure(totals))
    if low == high and measure in (ratio, f1) and 0 <= value <= 1:
        # Resampling cannot vary what is right every time or never, however few the tries.
        return wilson(value, float(totals[1:].mean()))
    return Estimate(value, float(low), float(high))


def wilson(value: float, tries: float) -> Estimate:
    """Return the interval of a share, were its tries independent."""
    centre = (value * tries + Z**2 / 2) / (tries + Z**2)
    half = Z * (value * (1 - value) * tries + Z**2 / 4) ** 0.5 / (tries + Z**2)
    return Estimate(value, max(min(centre - half, value), 0.0), min(max(centre + half, value), 1.0))


def paired(ours: Counts, theirs: Counts, measure: Measure = ratio) -> Estimate:
    """Return ours less theirs, resampling the same dialogues on both sides."""
    width = len(ours[0])
    both = np.hstack([np.asarray(ours, float), np.asarray(theirs, float)])
    return estimate(both, lambda t: measure(t[..., :width]) - measure(t[..., width:]))
