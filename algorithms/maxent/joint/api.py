"""The front door of joint Maxent."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from ...core.arguments import Method, Table, as_labels, as_numbers, as_series, as_table, warn
from ...core.arrays import Floats, Ints
from ...messages import InputError
from ...runner import Runner
from ..api import as_samples, as_values
from ..samples import Settings
from .community import Community
from .fitting import fit_joint
from .validation import KINDS, cross_validate

Coordinates = tuple[ArrayLike, ArrayLike]


@dataclass(kw_only=True, eq=False)
class JointMaxent(Method):
    """Suitability for many species at once, from their records alone. They share features and sampling bias.

    Parameters
    ----------
    features, regularization, categorical, output, extrapolation : As for `Maxent`, which is a part of each model.
    geographic : Whether coordinates are longitude and latitude in degrees.
    seed : The same seed gives the same result.

    `fit` sets `models_`: by species, the model without coordinates, whose `save` writes the file that Processing reads.

    >>> joint = JointMaxent().fit({"warmth": range(40)}, ["spruce"] * 20 + ["oak"] * 20)
    >>> joint.predict({"warmth": [5, 35]}).idxmax(axis=1).tolist()
    ['spruce', 'oak']
    """

    features: str = Settings.features
    regularization: float = Settings.regularization
    categorical: Sequence[str] = ()
    output: str = "cloglog"
    extrapolation: str = "clamp"
    geographic: bool = False
    seed: int = 0

    def fit(
        self,
        records: Table,
        species: ArrayLike,
        coordinates: Coordinates | None = None,
        groups: ArrayLike | None = None,
    ) -> JointMaxent:
        """Fit to the predictors at the `records`, (records, predictors) with no blanks, and each one's `species`.

        `coordinates` is (x, y) of each record. `groups` is each record's survey group; by default there is one.
        """
        table = as_table(records, "records")
        samples, (codes, names) = as_samples(table, table, self.categorical), _codes(species, "species", len(table))
        group_of: Ints = np.zeros(len(names), np.int64)
        if groups is not None:
            group_of = _codes(groups, "groups", len(table))[0][np.unique(codes, return_index=True)[1]]
        community = Community.of(samples, _places(coordinates, len(table)), self.geographic, codes, group_of)
        fitted = fit_joint(community, Settings(self.features, self.regularization), self.seed, runner=self.runner)
        notes = [f"{names[number]}: {why}" for number, why in fitted.failures.items()]
        if not fitted.species:
            raise InputError("No species could be fitted. '{name}': {why}", name=names[0], why=fitted.failures[0])
        warn(notes + [f"{names[number]}: {note}" for number, one in fitted.species.items() for note in one.weaknesses])
        self.species_, self.community_, self.fit_ = names, community, fitted
        self.models_ = {names[number]: one.model for number, one in fitted.species.items()}
        return self

    def predict(self, x: Table, coordinates: Coordinates | None = None) -> pd.DataFrame:
        """A column of suitability for each species, and a row for each of `x`. NaN where a predictor is blank.

        Give `coordinates` for the present in the records' region, and none for another climate or region.
        """
        models = self.fit_.projected if coordinates is None else self.fit_.located
        if models is None:
            raise InputError("The records had no coordinates that differ, so predict without coordinates.")
        values = as_values(x, models.models[0])
        places, runner = _places(coordinates, len(values)), self.runner or Runner()
        columns = models.predict(values, places, self.output, self.extrapolation, runner)
        return pd.DataFrame(dict(zip(self.models_, columns, strict=True)))

    def cross_validate(self, folds: int = 4) -> pd.DataFrame:
        """Each species' test AUC as a `separate` model, as a `joint` one, and `located` with coordinates too."""
        if folds < 2:
            raise InputError("Cross-validation needs at least two folds.")
        settings = Settings(self.features, self.regularization)
        scores = cross_validate(self.community_, settings, folds, self.seed, runner=self.runner)
        return pd.DataFrame(scores, self.species_, KINDS)


def _codes(values: ArrayLike, name: str, rows: int) -> tuple[Ints, list[str]]:
    codes, labels = pd.factorize(pd.Series(as_labels(as_series(values, name))), sort=True)
    if len(codes) != rows or codes.min() < 0:
        raise InputError("'{name}' needs a value for each of the {rows:,} records.", name=name, rows=rows)
    return codes.astype(np.int64), labels.tolist()


def _places(coordinates: Coordinates | None, rows: int) -> Floats:
    if coordinates is None:
        return np.full((rows, 2), np.nan)
    if len(coordinates) != 2:
        raise InputError("'coordinates' must be the pair (x, y).")
    return np.column_stack([as_numbers(axis, "coordinates", rows) for axis in coordinates])
