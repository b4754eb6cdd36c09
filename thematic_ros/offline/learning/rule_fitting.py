"""Weight learning: L-BFGS on the exact conditional likelihood, with an L2 prior."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array, diags

from thematic_ros.offline.learning.likelihood import Likelihood, Vector

MAX_ITERATIONS = 500
MAX_DENSE = 3_000  # with more weights than this, only the diagonal of the curvature is used


class Prior(NamedTuple):
    """A normal distribution for each weight. A spread of 0 holds the weight at its centre."""

    centre: Vector
    spread: Vector


def fit(
    likelihood: Likelihood,
    prior: Prior,
    start: Vector | None = None,
    on_iteration: Callable[[], None] = lambda: None,
    tolerance: float = 1e-7,
) -> Vector:
    """Return the most probable weights."""
    free = np.flatnonzero(prior.spread > 0)
    weights = prior.centre.copy()
    if not len(free):
        return weights
    if start is not None:
        weights[free] = start[free]
    origin, centre, precision = weights[free], prior.centre[free], prior.spread[free] ** -2.0
    # Rules overlap heavily and fire at very different rates. Whitening by an estimate of the
    # curvature saves most of the iterations.
    curvature = likelihood.curvature()[free][:, free]
    whiten = _whitener(curvature, precision)

    def loss(step: Vector) -> tuple[float, Vector]:
        weights[free] = origin + whiten @ step
        value, gradient = likelihood.value_and_gradient(weights)
        pull = precision * (weights[free] - centre)
        penalty = float(pull @ (weights[free] - centre)) / 2
        return penalty - value, whiten.T @ (pull - gradient[free])

    result = minimize(
        loss,
        np.zeros(len(free)),
        jac=True,
        method="L-BFGS-B",
        callback=lambda _: on_iteration(),
        options={"maxiter": MAX_ITERATIONS, "ftol": tolerance, "maxcor": 30},
    )
    weights[free] = origin + whiten @ result.x
    return weights


def _whitener(curvature: csr_array, precision: Vector) -> Vector | csr_array:
    if len(precision) > MAX_DENSE:
        return diags((curvature.diagonal() + precision) ** -0.5)
    return np.linalg.inv(np.linalg.cholesky(curvature.toarray() + np.diag(precision))).T
