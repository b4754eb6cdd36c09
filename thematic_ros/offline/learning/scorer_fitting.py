"""Fitting a Scorer to examples."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import expit, softmax

from thematic_ros.understanding.scorer import Matrix, Scorer

DECIMALS = 2
RUNS = 4  # whose log-odds are averaged, since one run's luck moves an F1 by up to 0.02
_BATCH = 256


class LabelledFeatures(NamedTuple):
    features: Sequence[str]
    targets: Sequence[float]  # 0 or 1 for each output
    weights: Sequence[float]  # for each output; 0 masks one that is not labelled


class FitOptions(NamedTuple):
    hidden: int = 0
    exclusive: bool = False  # exactly one output is true
    min_count: int = 3
    epochs: int = 12
    rate: float = 0.1
    dropout: float = 0.2
    decay: float = 0.3


def fit(
    outputs: Sequence[str], examples: Sequence[LabelledFeatures], settings: FitOptions
) -> Scorer:
    """Minimise the log loss by AdaGrad, dropping features at random. The result is repeatable."""
    counts = Counter(feature for example in examples for feature in set(example.features))
    features = sorted(name for name, count in counts.items() if count >= settings.min_count)
    random = np.random.default_rng(0)
    count = len(outputs)
    design, runs, mixings = _design(examples, features), [], []
    for _ in range(RUNS):
        rows = np.zeros((len(features), count + settings.hidden), np.float32)
        rows[:, count:] = random.normal(0, 0.02, (len(features), settings.hidden))
        mixing = random.normal(0, 0.3, (settings.hidden, count)).astype(np.float32)
        if features:
            _descend(rows, mixing, design, examples, settings, random)
        runs.append(rows)
        mixings.append(mixing / RUNS)
    direct = np.mean([run[:, :count] for run in runs], axis=0)
    rows = np.hstack([direct, *(run[:, count:] for run in runs)]).round(DECIMALS)
    mixing = np.vstack(mixings)
    kept = np.flatnonzero(np.abs(rows).max(axis=1, initial=0) > 0.03)
    return Scorer(outputs, [features[i] for i in kept], rows[kept], mixing.round(DECIMALS))


def _design(examples: Sequence[LabelledFeatures], features: Sequence[str]) -> sparse.csr_matrix:
    column = {name: index for index, name in enumerate(features)}
    lines = [sorted({column[f] for f in example.features if f in column}) for example in examples]
    starts = np.cumsum([0, *map(len, lines)])
    columns = np.fromiter((index for line in lines for index in line), np.int32, starts[-1])
    shape = len(examples), len(features)
    return sparse.csr_matrix((np.ones(len(columns), np.float32), columns, starts), shape)


def _descend(
    rows: Matrix,
    mixing: Matrix,
    design: sparse.csr_matrix,
    examples: Sequence[LabelledFeatures],
    settings: FitOptions,
    random: np.random.Generator,
) -> None:
    targets = np.array([example.targets for example in examples], np.float32)
    weights = np.array([example.weights for example in examples], np.float32)
    count = targets.shape[1]
    row_squares, mixing_squares = np.ones_like(rows), np.ones_like(mixing)
    seen: NDArray[np.float32] = np.asarray(design.sum(axis=0)).ravel()
    for _ in range(settings.epochs):
        order = random.permutation(len(examples))
        for start in range(0, len(order), _BATCH):
            chosen = order[start : start + _BATCH]
            batch = design[chosen]
            uses = np.bincount(batch.indices, minlength=len(rows))
            active = np.flatnonzero(uses)
            kept = random.random(batch.nnz, np.float32) >= settings.dropout
            values = kept.astype(np.float32) / np.float32(1 - settings.dropout)
            renumbered = (np.cumsum(uses > 0) - 1)[batch.indices]
            batch = sparse.csr_matrix(
                (values, renumbered, batch.indptr), (len(chosen), len(active))
            )
            current = rows[active]
            total = batch @ current
            hidden = np.maximum(total[:, count:], 0)
            scores = total[:, :count] + hidden @ mixing
            predicted = softmax(scores, axis=1) if settings.exclusive else expit(scores)
            error = (predicted - targets[chosen]) * weights[chosen]
            gradient = batch.T @ np.hstack([error, (error @ mixing.T) * (hidden > 0)])
            # Each feature pays its L2 prior once an epoch, spread over its uses.
            share = (settings.decay * uses[active] / seen[active]).astype(np.float32)
            gradient += share[:, None] * current
            squares = row_squares[active] = row_squares[active] + gradient**2
            rows[active] = current - settings.rate * gradient / np.sqrt(squares)
            mixing_gradient = hidden.T @ error
            mixing_squares += mixing_gradient**2
            mixing -= settings.rate * mixing_gradient / np.sqrt(mixing_squares)
