"""What the rows of a layout say under a covariance: their likelihood, the mean and drift, and each row left out.

A soft row enters as the Gaussian site that expectation propagation gives it among its neighbours. The mean and the
coefficients of a drift have Gaussian priors, and are integrated out.
"""

from __future__ import annotations

import copy
import math
from typing import NamedTuple

import numpy as np

from ...core.arrays import Floats, Ints, arange
from ..covariance import Covariance
from ..likelihoods import Likelihoods
from ..likelihoods.marginal import marginal
from ..likelihoods.tilted_moments import posterior_moments
from ..observations.space import Network
from ..residuals import Residuals
from . import MOST_ROWS, VecchiaLayout

_SWEEPS, _DAMPING = 2, 0.6
MEAN_PRIOR = 4.0  # in sds of the data


class Innovations(NamedTuple):
    """Each row's `error` and its `variance`, given the rows before it, and minus the log likelihood from those.

    `coefficients` are the mean and the drift's, and `uncertainty` their covariance matrix, in units of their priors.
    """

    misfit: float
    error: Floats
    variance: Floats
    coefficients: Floats
    uncertainty: Floats


class Evidence:
    """The rows of a layout as Gaussian values with noise, in units of their own mean and sd.

    Args:
        layout: The rows and their neighbours.
        likelihoods: Those of `layout.rows`.
        design: The columns of a drift, shaped (rows, terms).
        spreads: The prior sd of each term's coefficient, on the transformed scale.
    """

    def __init__(
        self,
        layout: VecchiaLayout,
        likelihoods: Likelihoods,
        design: Floats | None = None,
        spreads: Floats | None = None,
    ) -> None:
        self.layout = layout
        self.centre, variance = marginal(likelihoods)
        self.scale = math.sqrt(variance) or 1.0
        self.likelihoods = likelihoods.standardised(self.centre, self.scale)
        self.shaped = np.flatnonzero(self.likelihoods.shaped)
        self.soft = self.likelihoods.take(self.shaped)
        self.columns = np.column_stack(
            [self.likelihoods.value, np.ones(len(layout)), *([] if design is None else design.T)]
        )
        self.priors = np.append(MEAN_PRIOR, [] if spreads is None else spreads / self.scale)
        self.coefficients: Floats = np.zeros(len(self.priors))
        self.uncertainty: Floats = np.eye(len(self.priors))
        self.noise, self._correction = self.likelihoods.variance.copy(), 0.0
        self.noise[self.shaped] = np.inf
        self.is_settled = False
        if len(self.shaped):
            self._update(np.zeros(len(self.shaped)), np.ones(len(self.shaped)), 1.0)

    @classmethod
    def of(cls, residuals: Residuals, network: Network | None = None, most_rows: int = MOST_ROWS) -> Evidence:
        """That of some residuals, with no drift."""
        layout = VecchiaLayout.of(residuals, network, most_rows)
        return cls(layout, residuals.likelihoods.take(layout.rows))

    def copy(self) -> Evidence:
        """One that can be conditioned apart from this, and starts from its sites, priors and coefficients."""
        other = copy.copy(self)
        other.columns, other.noise, other.priors = self.columns.copy(), self.noise.copy(), self.priors.copy()
        return other

    @property
    def values(self) -> Floats:
        return self.columns[:, 0]

    @property
    def residuals(self) -> Floats:
        """The values less the mean and the drift."""
        return self.values - self.columns[:, 1:] @ (self.priors * self.coefficients)

    @property
    def spreads(self) -> Floats:
        return self.scale * self.priors[1:]

    @property
    def drift(self) -> tuple[float, Floats, Floats]:
        """The mean, the drift's coefficients and their covariance matrix, on the transformed scale."""
        mean = self.centre + self.scale * MEAN_PRIOR * float(self.coefficients[0])
        return (
            mean,
            self.spreads * self.coefficients[1:],
            np.outer(self.spreads, self.spreads) * self.uncertainty[1:, 1:],
        )

    def _update(self, mean: Floats, variance: Floats, step: float) -> float:
        """Move the sites towards those for the cavities N(`mean`, `variance`). Gives the rms move, in cavity sds."""
        log_mass, wanted_mean, wanted = posterior_moments(self.soft, mean, variance)
        tau = np.clip(1 / np.maximum(wanted, 1e-12) - 1 / variance, 1e-4, 1e10)
        nu = wanted_mean * (tau + 1 / variance) - mean / variance
        old_tau = 1 / self.noise[self.shaped]
        old_nu = old_tau * self.values[self.shaped]
        moved = (wanted_mean - (old_nu + mean / variance) / (old_tau + 1 / variance)) ** 2 / variance
        tau, nu = old_tau + step * (tau - old_tau), old_nu + step * (nu - old_nu)
        self.values[self.shaped], self.noise[self.shaped] = nu / tau, 1 / tau
        spread = variance + 1 / tau
        self._correction = float(
            np.sum(log_mass + 0.5 * (np.log(2 * np.pi * spread) + (nu / tau - mean) ** 2 / spread))
        )
        return math.sqrt(moved.sum() / max(len(moved), 1))

    def _kriged(self, covariance: Covariance, neighbours: Ints, rows: Ints) -> tuple[Floats, Floats, Floats]:
        """The estimate at `rows` for coefficients of zero, what it gains from each coefficient, and the variance."""
        estimates, variance = self.layout.predict(covariance, self.columns, self.noise, neighbours, rows)
        return estimates[:, 0], (self.columns[rows, 1:] - estimates[:, 1:]) * self.priors, variance

    def cavities(self, covariance: Covariance, rows: Ints) -> tuple[Floats, Floats]:
        """The mean and variance of the field at `rows` from their neighbours alone, with the coefficients as known."""
        estimate, gains, variance = self._kriged(covariance, self.layout.around, rows)
        return estimate + gains @ self.coefficients, variance

    def settle(self, covariance: Covariance) -> float:
        """Update all sites at once, a few times. Gives how far the last sweep moved them."""
        moved, self.is_settled = 0.0, True
        for _ in range(_SWEEPS if len(self.shaped) else 0):
            moved = self._update(*self.cavities(covariance, self.shaped), _DAMPING)
        return moved

    def innovations(self, covariance: Covariance) -> Innovations:
        """Those of the Gaussian problem, with the sites as they are."""
        estimate, gains, variance = self._kriged(covariance, self.layout.earlier, arange(len(self.layout)))
        variance, error = variance + self.noise, self.values - estimate
        weighted = gains.T / variance
        information = weighted @ gains + np.eye(len(self.priors))
        uncertainty = np.linalg.inv(information)
        coefficients = uncertainty @ (weighted @ error)
        error = error - gains @ coefficients
        misfit = np.sum(np.log(2 * np.pi * variance) + error * error / variance) + coefficients @ coefficients
        return Innovations(
            0.5 * float(misfit + np.linalg.slogdet(information)[1]), error, variance, coefficients, uncertainty
        )

    def adopt(self, innovations: Innovations) -> None:
        self.coefficients, self.uncertainty = innovations.coefficients, innovations.uncertainty

    def condition(self, covariance: Covariance) -> Covariance:
        """Settle the sites and coefficients for a covariance on the transformed scale. Gives it in their units."""
        covariance = covariance.scaled(self.scale**-2)
        for _ in range(3 if len(self.shaped) else 1):
            self.settle(covariance)
            self.adopt(self.innovations(covariance))
        return covariance

    def log_likelihood(self, covariance: Covariance) -> float:
        """On the transformed scale, for a covariance in this object's units."""
        densities = np.count_nonzero(np.isfinite(self.likelihoods.variance))
        return float(self._correction - self.innovations(covariance).misfit - densities * math.log(self.scale))

    def held_out(self, covariance: Covariance) -> tuple[Floats, Floats]:
        """The mean and variance of each row from other places, with its own share in the coefficients taken out.

        The covariance is in this object's units, and the results are on the transformed scale.
        """
        estimate, gains, variance = self._kriged(covariance, self.layout.elsewhere, arange(len(self.layout)))
        mean, doubt = estimate + gains @ self.coefficients, np.sum(gains @ self.uncertainty * gains, axis=1)
        leverage = np.minimum(doubt / (variance + self.noise), 0.9)  # the two sets of neighbours could take it past 1
        mean -= (self.values - mean) * leverage / (1 - leverage)
        return self.centre + self.scale * mean, self.scale**2 * (variance + doubt / (1 - leverage))
