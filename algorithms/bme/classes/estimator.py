"""The probabilities of classes at any places, on a grid, and at held-out rows."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import scipy

from ...core.arrays import Bools, Floats, Ints
from ...grid import Grid, Tile
from ...runner import Runner
from ...validation.metrics import ClassScores
from ..covariance import CONSTANT, Covariance, Structure
from ..estimator import Estimator
from ..estimator.posterior import Request
from ..folds import make_folds
from ..mapping import tile_sites
from ..model import Model
from ..neighbours import Neighbourhood
from ..observations import Sites
from ..residuals import Residuals
from ..transforms import Transform
from ..trend import Trend
from ..vecchia import VecchiaLayout
from .evidence import SettledField, class_probabilities, settle_fields, sharpened
from .model import ClassModel, HiddenField
from .observations import ClassObservations

FOLDS = 5


@dataclass(frozen=True)
class ClassPosterior:
    """`probabilities` has the shape of the sites, and then an axis for the `classes`. NaN is no estimate."""

    classes: tuple[str, ...]
    probabilities: Floats

    @property
    def predicted(self) -> np.ndarray:
        """The name of the likeliest class, or None."""
        names, known = np.array([*self.classes, None], object), ~np.isnan(self.probabilities[..., 0])
        return names[np.where(known, self.probabilities.argmax(axis=-1), -1)]

    @property
    def entropy(self) -> Floats:
        """Shannon's entropy in bits: 0 for a certain class, 1 for two that are equally likely, 2 for four."""
        return scipy.special.entr(self.probabilities).sum(axis=-1) / np.log(2)


class ClassEstimator:
    """Holds the observations, one for each place, ready for estimation. It never changes, so threads can share it."""

    def __init__(self, observations: ClassObservations, model: ClassModel, runner: Runner | None = None) -> None:
        runner = runner or Runner()
        self.data, self.model = observations.merged(), model
        rows = Residuals.of(self.data.likeliest, Transform(), Trend())
        layout = VecchiaLayout.of(rows, most_rows=len(rows))
        settled = settle_fields(layout, self.data.likelihoods[layout.rows], model.fields, runner.part(0, 0.7))
        back, self._shares = np.argsort(layout.rows), self.data.likelihoods.mean(axis=0)
        self._means = [one.mean for one in settled]
        self._left_out = self._probabilities([one.held_out for one in settled])[back]
        jobs = list(zip(model.fields, settled, strict=True))
        self._estimators = list(runner.part(0.7, 1).map(partial(self._estimator, back, runner.inner()), jobs))
        self._places = self.data.sites.x + 1j * self.data.sites.y  # rising, as complex numbers sort by x and then y

    def _estimator(self, order: Ints, runner: Runner, job: tuple[HiddenField, SettledField]) -> Estimator:
        field, settled = job
        rows = replace(self.data.likeliest, value=settled.value[order], sd=settled.sd[order])
        covariance = Covariance((*field.covariance.structures, Structure(settled.mean_variance, CONSTANT)))
        model = Model(Transform(), field.trend, covariance)
        return Estimator(rows, model, Neighbourhood(local_mean="zero"), runner=runner)

    def _probabilities(self, log_chances: list[Floats]) -> Floats:
        return sharpened(class_probabilities(log_chances), self._shares, self.model.sharpness)

    def predict(self, sites: Sites, runner: Runner | None = None) -> ClassPosterior:
        """Probabilities of shape (sites, classes). A site with no place, or that lacks a covariate, gets NaN."""
        runner = runner or Runner()
        log_chances = np.empty((len(self._means), len(sites)))
        for number, (estimator, mean) in enumerate(zip(self._estimators, self._means, strict=True)):
            own = runner.part(number / len(self._means), (number + 1) / len(self._means))
            found = estimator.predict(sites, Request(("mean", "sd")), own)
            log_chances[number] = scipy.special.log_ndtr((mean + found["mean"]) / np.maximum(found["sd"], 1e-9))
        probabilities = self._probabilities(list(log_chances))
        # At a row's own place, Bayes' rule needs no Gaussian approximation of that row.
        sought = sites.x + 1j * sites.y
        rows = np.minimum(np.searchsorted(self._places, sought), len(self._places) - 1)
        on_row = (self._places[rows] == sought) & ~np.isnan(probabilities[:, 0])
        weights = (self._left_out[rows[on_row]] + 1e-12) * self.data.likelihoods[rows[on_row]]
        probabilities[on_row] = weights / weights.sum(axis=1, keepdims=True)
        return ClassPosterior(self.model.classes, probabilities)

    def cross_validate(
        self, block: float | None = None, seed: int = 0, runner: Runner | None = None
    ) -> ClassScores | None:
        """The exact rows, each predicted without itself or, given a `block` side in metres, without its fold of
        squares. The covariances stay as fitted to all rows. None if no row is exact.
        """
        data, runner, probabilities = self.data, runner or Runner(), self._left_out.copy()
        if not data.exact.any():
            return None
        if block:
            folds = make_folds(data.likeliest, "blocks", FOLDS, block, seed)
            for fold in range(folds.max() + 1):
                own = runner.part(fold / FOLDS, (fold + 1) / FOLDS)
                rest = ClassEstimator(data.take(folds != fold), self.model, own)
                probabilities[folds == fold] = rest.predict(data.sites.take(folds == fold), own.inner()).probabilities
        return ClassScores(data.likelihoods[data.exact].argmax(axis=1), probabilities[data.exact])


@dataclass(frozen=True)
class ClassMapper:
    """Called with a tile, gives the posterior of its cells, row by row. The fields are as in `Mapper`."""

    estimator: ClassEstimator
    grid: Grid
    runner: Runner
    inside: Callable[[Tile], Bools] | None = None
    covariates: Callable[[Tile, float], Mapping[str, Floats]] | None = None

    def __call__(self, tile: Tile) -> ClassPosterior:
        sites = tile_sites(self.grid, tile, 0.0, self.estimator.data.sites.crs, self.inside, self.covariates)
        return self.estimator.predict(sites, self.runner)
