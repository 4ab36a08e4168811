"""A linear model of coregionalisation as a vector of parameters, any value of which gives a valid model."""

from __future__ import annotations

from typing import Protocol

import numpy as np

from ...core.arrays import Floats
from ..covariance import Covariance

# Weak priors, as sds: of a variable's log sill about the first variable's in the same structure; of a correlation's
# inverse tanh; and of how much that differs among the structures.
_SILL_PRIOR, _CORRELATION_PRIOR, _DIFFERENCE_PRIOR = 2.0, 2.0, 0.5
# A power of the share of each of the first variable's sills that the others leave unexplained. With few rows the
# likelihood alone takes that share to nothing, and the intervals become too narrow.
_UNEXPLAINED_PRIOR = 0.5
_STRONGEST = 3.5  # the inverse tanh of a correlation
_UNSHARED = 1e-4  # the share of each sill that is the variable's own, so that a rounded matrix is still valid


class Parameters(Protocol):
    """What `fit_covariance` needs. `slots` names the first items of the vector, each by its structure and meaning."""

    slots: list[tuple[int, str | int]]
    start: Floats
    least: Floats
    greatest: Floats
    curvature: Floats

    def covariance(self, vector: Floats) -> Covariance: ...

    def penalty(self, vector: Floats, covariance: Covariance) -> float: ...


class JointParameters:
    """Those of the `first` variable, then for each structure the others' log sills and their partial correlations.

    Every variable of the `template` should have a total sill near one.
    """

    def __init__(self, first: Parameters, template: Covariance) -> None:
        self.first, self.slots, self.variables = first, first.slots, template.variables
        further = np.array([_packed(part.matrix(self.variables)) for part in template.structures])
        is_sill = np.indices(further.shape, dtype=np.int64)[1] < self.variables - 1
        self.least = np.append(first.least, np.where(is_sill, np.log(1e-7), -_STRONGEST))
        self.greatest = np.append(first.greatest, np.where(is_sill, np.log(1e3), _STRONGEST))
        self.start = np.clip(np.append(first.start, further), self.least, self.greatest)

        # Each row of `contrasts` is a linear function of the vector that has a standard normal prior.
        units, size = np.eye(len(self.start)), len(first.start)
        own = units[size:].reshape(*further.shape, -1)
        first_sills = units[[first.slots.index((index, "sill")) for index in range(len(further))]]
        sills, correlations = own[:, : self.variables - 1], own[:, self.variables - 1 :]
        contrasts = (
            (sills - first_sills[:, None]) / _SILL_PRIOR,
            correlations.mean(axis=0) / _CORRELATION_PRIOR,
            (correlations - correlations.mean(axis=0)) / _DIFFERENCE_PRIOR,
        )
        self.contrasts = np.vstack([rows.reshape(-1, len(units)) for rows in contrasts])
        self.curvature: Floats = self.contrasts.T @ self.contrasts
        self.curvature[:size, :size] += first.curvature

    def covariance(self, vector: Floats) -> Covariance:
        own, further = np.split(vector, [len(self.first.start)])
        parts = self.first.covariance(own).structures
        rows = zip(parts, further.reshape(len(parts), -1), strict=True)
        return Covariance(tuple(part.with_sills(_matrix(part.sill, row, self.variables)) for part, row in rows))

    def penalty(self, vector: Floats, covariance: Covariance) -> float:
        own = self.first.penalty(vector[: len(self.first.start)], covariance)
        matrices = np.array([part.sills for part in covariance.structures])
        unexplained = 1 / (np.linalg.inv(matrices)[:, 0, 0] * matrices[:, 0, 0])
        return own + float(np.sum((self.contrasts @ vector) ** 2) / 2 - _UNEXPLAINED_PRIOR * np.log(unexplained).sum())


def _matrix(first_sill: float, packed: Floats, variables: int) -> Floats:
    """Each partial correlation takes its share of what is left in a row of the correlations' Cholesky factor."""
    sds, partial = np.sqrt(np.append(first_sill, np.exp(packed[: variables - 1]))), np.eye(variables)
    partial[np.tri(variables, k=-1, dtype=bool)] = np.tanh(packed[variables - 1 :])
    factor = partial.copy()
    factor[:, 1:] *= np.sqrt(np.cumprod(1 - partial**2, axis=1, dtype=float))[:, :-1]
    return ((1 - _UNSHARED) * factor @ factor.T + _UNSHARED * np.eye(variables)) * np.outer(sds, sds)


def _packed(matrix: Floats) -> Floats:
    """The inverse of `_matrix`, for a matrix that is first moved a little away from being singular."""
    matrix = matrix + np.diag(1e-3 * matrix.diagonal() + 1e-4)
    sds = np.sqrt(matrix.diagonal())
    factor = np.linalg.cholesky(matrix / np.outer(sds, sds))
    left = np.sqrt(1 - np.cumsum(factor**2, axis=1, dtype=float) + factor**2 + 1e-12)
    return np.append(2 * np.log(sds[1:]), np.arctanh((factor / left)[np.tri(len(sds), k=-1, dtype=bool)]))
