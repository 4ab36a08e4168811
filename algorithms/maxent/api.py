"""The front door of Maxent."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from ..core.arguments import Method, Table, as_matrix, as_table, class_columns, warn, word_labels
from ..core.arrays import Floats
from ..validation.metrics import auc
from .fitting import fit
from .folds import Fold, random_folds
from .lambdas import open_model
from .model import Model
from .replicates import replicate
from .samples import Samples, Settings


@dataclass(kw_only=True, eq=False)
class Maxent(Method):
    """Suitability from the conditions at presences and at background points.

    Parameters
    ----------
    features : "automatic", or letters of L linear, Q quadratic, H hinge, P product and T threshold.
    regularization : The multiplier of the penalties. Above 1 gives a smoother model.
    categorical : The predictors whose numbers are codes of classes. Words are always classes.
    output : "cloglog", "logistic", "raw" or "cumulative".
    extrapolation : What to do beyond the training range: "clamp", "extrapolate", "fade" or "zero".

    `fit` sets `model_`, `samples_`, the training `auc_` and the regularised `gain_`.

    >>> maxent = Maxent(features="LQ").fit({"warmth": [4, 5, 5, 6] * 25}, {"warmth": range(11)})
    >>> int(maxent.predict({"warmth": range(11)}).argmax())
    5
    """

    features: str = Settings.features
    regularization: float = Settings.regularization
    categorical: Sequence[str] = ()
    output: str = "cloglog"
    extrapolation: str = "clamp"

    def fit(self, presences: Table, background: Table) -> Maxent:
        """Fit to two tables of (points, predictors), with no blanks. The presences' columns are the predictors."""
        samples = as_samples(presences, background, self.categorical)
        fitted = fit(samples, Settings(self.features, self.regularization), self.runner)
        self.samples_, self.model_, self.auc_, self.gain_ = samples, fitted.model, fitted.auc, fitted.gain
        warn(fitted.weaknesses())
        return self

    def predict(self, x: Table) -> Floats:
        """The suitability of each row of `x`, in the `output` format. NaN where a predictor is blank."""
        return self.model_.predict(as_values(x, self.model_), self.output, self.extrapolation)

    def score(self, presences: Table, background: Table) -> float:
        """The AUC: the chance that a presence outscores a background point. Rows with a blank do not count."""
        return auc(*(pd.Series(self.predict(table)).dropna().to_numpy() for table in (presences, background)))

    def cross_validate(self, folds: int | Sequence[Fold] = 4, seed: int = 0) -> pd.DataFrame:
        """A row of held-out scores (auc, boyce and others) for each of so many random `folds`, or of those given."""
        parts = folds if isinstance(folds, Sequence) else random_folds(len(self.samples_.presences), folds, seed)
        fits = replicate(self.samples_, Settings(self.features, self.regularization), parts, seed, runner=self.runner)
        return pd.DataFrame([one.validation for one in fits if one.validation])

    def save(self, path: str | Path) -> None:
        """Write the model file that Processing reads."""
        self.model_.save(path)

    @classmethod
    def load(cls, path: str | Path) -> Maxent:
        """A Maxent that is ready to predict, from a model file or a `.lambdas` file."""
        loaded = cls()
        loaded.model_ = open_model(path)
        return loaded


def as_samples(presences: Table, background: Table, categorical: Sequence[str]) -> Samples:
    found = as_table(presences, "presences")
    both = pd.concat([found, as_table(background, "background", list(found))], ignore_index=True)
    labels, classes = word_labels(both), class_columns(both, [*categorical, *class_columns(found, ())])
    values = as_matrix(both, labels)
    return Samples(values[: len(found)], values[len(found) :], list(found), classes, labels=labels)


def as_values(x: Table, model: Model) -> Floats:
    """The model's variables in `x`, as (points, variables)."""
    labels = {variable.name: variable.labels for variable in model.variables}
    return as_matrix(as_table(x, "x", model.names), labels)
