"""The small learned model that the understanding and the repair share, and its stored table."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

BIAS = "bias"  # the feature that is always 1
RECTIFIED, TANH = "hidden unit", "tanh unit"  # what a table calls each kind of hidden unit
_ACTIVATIONS: dict[str, Callable[[Array], Array]] = {
    RECTIFIED: lambda sums: np.maximum(sums, 0),
    TANH: np.tanh,
}
_FORMAT = "# format: 1"
_MAX_WEIGHT = 1e12


class Scorer:
    """A linear model on named features, plus an optional hidden layer. Its scores are log-odds.

    `weights` has a row for each feature: its weight on every output, then on every hidden unit.
    `unit_weights` has a row for each hidden unit, with its weight on every output.
    """

    def __init__(
        self,
        outputs: Sequence[str],
        features: Sequence[str],
        weights: Array,
        unit_weights: Array | None = None,
        unit_kind: str = TANH,
    ) -> None:
        self.outputs = tuple(outputs)
        self.features = {feature: row for row, feature in enumerate(features)}
        self.weights = weights
        self.unit_weights = np.zeros((0, len(outputs))) if unit_weights is None else unit_weights
        self.unit_kind = unit_kind

    def by_output(self, features: Iterable[str]) -> dict[str, float]:
        """Score the features that are present. Unknown and repeated ones add nothing."""
        present = set(map(self.features.get, features, repeat(-1)))
        present.discard(-1)
        sums = np.add.reduce(self.weights.take(list(present), axis=0))
        return dict(zip(self.outputs, self._scores(sums).tolist(), strict=True))

    def score(self, features: Iterable[str]) -> float:
        """Do the same for a linear scorer with one output, without the cost of numpy."""
        return sum(map(self._first_column.get, features, repeat(0.0)))

    def score_rows(self, values: Array) -> Array:
        """Score numeric features, a row at a time, on the first output.

        The scorer's last feature must be `BIAS`. `values` has a column for each of the others.
        """
        return self._scores(values.dot(self.weights[:-1]) + self.weights[-1])[..., 0]

    def _scores(self, sums: Array) -> Array:
        if not len(self.unit_weights):
            return sums
        count = len(self.outputs)
        units = _ACTIVATIONS[self.unit_kind](sums[..., count:])
        return np.asarray(sums[..., :count] + units.dot(self.unit_weights))

    @cached_property
    def _first_column(self) -> dict[str, float]:
        return dict(zip(self.features, self.weights[:, 0].tolist(), strict=True))

    def table(self) -> list[str]:
        """Return lines of tab-separated values: the format, a header, and a row for each feature.

        A hidden unit has a column for the weights into it, and a row for those out of it.
        """
        units = [f"{self.unit_kind} {number}" for number in range(len(self.unit_weights))]
        rows = np.vstack([np.pad(self.unit_weights, ((0, 0), (0, len(units)))), self.weights])
        lines = [_FORMAT, "\t".join(["feature", *self.outputs, *units])]
        for name, row in zip([*units, *self.features], rows.tolist(), strict=True):
            lines.append("\t".join([name, *(f"{weight + 0:.9g}" for weight in row)]))  # no -0
        return lines

    @classmethod
    def from_table(cls, lines: Sequence[str], outputs: Sequence[str]) -> "Scorer":
        """Raise ValueError unless this is a sound table for these outputs."""
        if len(lines) < 2 or lines[0] != _FORMAT:
            raise ValueError(f"expected {_FORMAT!r} and a header")
        columns = lines[1].split("\t")[1:]
        kind = RECTIFIED if f"{RECTIFIED} 0" in columns else TANH
        units = [f"{kind} {number}" for number in range(len(columns) - len(outputs))]
        if columns != [*outputs, *units]:
            raise ValueError(f"expected the columns {', '.join(outputs)}")
        rows = [line.partition("\t") for line in lines[2:]]
        names = [name for name, _, _ in rows]
        if names[: len(units)] != units:
            raise ValueError("expected a row for each hidden unit, before the features")
        try:
            cells = "\t".join(numbers for _, _, numbers in rows).split()
            table = np.array(cells, float).reshape(len(rows), len(columns))
        except ValueError:
            table = None
        if table is None or not (np.abs(table) < _MAX_WEIGHT).all():
            raise ValueError(f"each row must be a feature and {len(columns)} numbers")
        unit_rows, weights = np.split(table, [len(units)])
        return cls(outputs, names[len(units) :], weights, unit_rows[:, : len(outputs)], kind)
