"""The front door of BME for classes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from numpy.typing import ArrayLike

from ...core.arguments import Method, Table, as_labels, as_numbers, as_series, as_table, coordinate_shape
from ...messages import InputError
from ...validation.metrics import ClassScores
from ..covariate_tables import complete, needed_columns, with_table
from ..observations import Sites
from .estimator import ClassEstimator, ClassPosterior
from .fitting import fit_classes
from .model import ClassModel
from .observations import ClassObservations


@dataclass(kw_only=True, eq=False)
class BMEClasses(Method):
    """The probabilities of classes, such as soil types, from exact and uncertain observations of them.

    Parameters
    ----------
    categorical : The covariates whose numbers are codes of classes.
    crs : Anything that pyproj reads, such as "EPSG:4326". Without it, coordinates are metres.
    model : A model from an earlier fit, which is then used as it stands.

    `fit` sets `classes_`, `model_` and `estimator_`.

    >>> x, soils = range(8), ["clay"] * 3 + ["clay|sand"] + ["sand"] * 4
    >>> BMEClasses().fit((x, 0), soils).predict(([0.5, 6.5], 0)).predicted.tolist()
    ['clay', 'sand']
    """

    categorical: Sequence[str] = ()
    crs: str = ""
    model: ClassModel | None = None

    def fit(
        self,
        coordinates: tuple[ArrayLike, ArrayLike],
        classes: ArrayLike | None = None,
        *,
        probabilities: Table | None = None,
        covariates: Table | None = None,
    ) -> BMEClasses:
        """Fit the model to observations at `coordinates` (x, y). The other arguments have an entry for each row.

        `classes` are names or codes, or text such as "clay|silt" for one of several. A row with no class takes its
        `probabilities`, which have a column named after each class.
        """
        sites, _ = self._sites(coordinates)
        labels = [None] * len(sites) if classes is None else as_labels(as_series(classes, "classes"))
        if len(labels) != len(sites):
            raise InputError(
                "'{name}' has {count:,} values for {rows:,} rows.", name="classes", count=len(labels), rows=len(sites)
            )
        if self.model:
            sites = complete(_with_covariates(sites, covariates, self.model))
        else:
            sites = with_table(sites, covariates, self.categorical, None)
        stated = {} if probabilities is None else dict(as_table(probabilities, "probabilities").items())
        columns = {name: as_numbers(column, name, len(sites)) for name, column in stated.items()}
        data = ClassObservations.of(sites, labels, columns, self.model.classes if self.model else ())
        self.model_ = self.model or fit_classes(data, self.runner)
        self.classes_, self.estimator_ = data.classes, ClassEstimator(data, self.model_, self.runner)
        return self

    def predict(self, coordinates: tuple[ArrayLike, ArrayLike], covariates: Table | None = None) -> ClassPosterior:
        """`predicted` and `entropy` (bits) in the coordinates' shape, and `probabilities` with classes last."""
        sites, shape = self._sites(coordinates)
        found = self.estimator_.predict(_with_covariates(sites, covariates, self.model_), self.runner)
        return replace(found, probabilities=found.probabilities.reshape(*shape, len(self.classes_)))

    def cross_validate(self, block: float | None = None, seed: int = 0) -> ClassScores:
        """The `brier`, `accuracy`, `confusion` and other scores of the exact rows, each predicted from the others.

        With `block`, squares of that side in metres are dealt into five folds, and held out together.
        """
        if (scores := self.estimator_.cross_validate(block, seed, self.runner)) is None:
            raise InputError("No row has an exact class, so the map cannot be validated.")
        return scores

    def save(self, path: str | Path) -> None:
        """Write the model file that Processing reads. It holds no observations."""
        self.model_.save(path)

    @classmethod
    def load(cls, path: str | Path) -> BMEClasses:
        """One whose `model` is the file's. Give it the observations with `fit`, which keeps that model."""
        return cls(model=ClassModel.load(path))

    def _sites(self, coordinates: tuple[ArrayLike, ArrayLike]) -> tuple[Sites, tuple[int, ...]]:
        """The sites, and the shape that they came in."""
        if not isinstance(coordinates, tuple) or len(coordinates) != 2:
            raise InputError("The coordinates must be a tuple of two columns, (x, y). Classes have no time or depth.")
        shape = coordinate_shape(*coordinates)
        return Sites.of(*coordinates, crs=self.crs), shape


def _with_covariates(sites: Sites, table: Table | None, model: ClassModel) -> Sites:
    return replace(sites, covariates=needed_columns(table, model.trend.covariates, len(sites), model.trend))
