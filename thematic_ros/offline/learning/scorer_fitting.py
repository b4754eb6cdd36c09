"""Fits a Scorer to examples, by scikit-learn's logistic regression."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from thematic_ros.scorer import Array, Scorer

_DECIMALS = 2
_NEGLIGIBLE = 0.03  # a feature with no larger weight is left out
_LEAST_RATIO = 0.25  # added to each log ratio, so that no feature is ruled out


class LabelledFeatures(NamedTuple):
    features: Sequence[str]
    targets: Sequence[float]  # 0 or 1 for each output
    weights: Sequence[float]  # for each output; 0 masks one that is not labelled


class FitOptions(NamedTuple):
    min_count: int  # of the examples that must have a feature, for it to get a weight
    penalty: float  # L2
    exclusive: bool = False  # exactly one of three or more outputs is true


def fit(
    outputs: Sequence[str], examples: Sequence[LabelledFeatures], options: FitOptions
) -> Scorer:
    """The same examples always give the same scorer."""
    counts = Counter(feature for example in examples for feature in set(example.features))
    features = sorted(name for name, count in counts.items() if count >= options.min_count)
    if not features:
        return Scorer(outputs, [], np.zeros((0, len(outputs))))
    rows = _feature_matrix(examples, features)
    targets = np.array([example.targets for example in examples], int)
    shares = np.array([example.weights for example in examples], float)
    if options.exclusive:
        labels = targets.argmax(axis=1)
        weights = logistic_weights(rows, labels, shares[:, 0], options.penalty, len(outputs))
    else:
        each_output = zip(targets.T, shares.T, strict=True)
        weights = np.hstack([_one_output(rows, *each, options.penalty) for each in each_output])
    weights = weights.round(_DECIMALS)
    kept = np.flatnonzero(np.abs(weights).max(axis=1) > _NEGLIGIBLE)
    return Scorer(outputs, [features[row] for row in kept], weights[kept])


def logistic_weights(
    rows: Array | sparse.csr_matrix, labels: Array, shares: Array, penalty: float, classes: int = 2
) -> Array:
    """Return a row for each feature, with a column for each class, or one column for two classes.

    `shares` is how much each example counts. There is no intercept.
    """
    from sklearn.linear_model import LogisticRegression  # an extra, which only fitting needs

    # The library needs an example of every class. One with no features moves no weight.
    rows = sparse.vstack([sparse.csr_matrix(rows), sparse.csr_matrix((classes, rows.shape[1]))])
    model = LogisticRegression(
        C=1 / penalty,
        fit_intercept=False,
        solver="liblinear" if classes == 2 else "lbfgs",
        max_iter=1_000,
        random_state=0,
    )
    model.fit(rows, np.r_[labels, :classes], np.r_[shares, np.ones(classes)])
    return np.asarray(model.coef_.T)


def _one_output(rows: sparse.csr_matrix, labels: Array, shares: Array, penalty: float) -> Array:
    """Scale each feature by its naive Bayes log ratio, so that a rare but telling one can count."""
    labelled = shares > 0
    rows, labels, shares = rows[labelled], labels[labelled], shares[labelled]
    true, false = (rows.T @ (shares * (labels == value)) + 1 for value in (1, 0))
    scale = np.sqrt(np.abs(np.log(true / true.sum() * false.sum() / false)) + _LEAST_RATIO)
    weights = logistic_weights(rows @ sparse.diags(scale), labels, shares, penalty)
    return np.asarray(weights * scale[:, None])


def _feature_matrix(
    examples: Sequence[LabelledFeatures], features: Sequence[str]
) -> sparse.csr_matrix:
    column = {name: index for index, name in enumerate(features)}
    lines = [sorted({column[f] for f in example.features if f in column}) for example in examples]
    starts = np.cumsum([0, *map(len, lines)])
    columns = np.fromiter((index for line in lines for index in line), np.int32, starts[-1])
    shape = len(examples), len(features)
    return sparse.csr_matrix((np.ones(len(columns)), columns, starts), shape)
