"""The front doors of the learners. Each takes `x` as a table of (samples, inputs), in which a blank is a gap."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from ..core.arguments import Method, Table, as_labels, as_matrix, as_numbers, as_series, as_table, class_columns
from ..core.arrays import Floats
from ..messages import InputError
from ..parsing.classes import positions
from ..validation.metrics import r_squared
from .bayesnet_fit import BayesNetFit, BayesNetSettings, fit_bayesnet
from .learner import Learner, Prediction
from .models import load_learner
from .neuralnet_fit import NeuralNetFit, Settings, fit_neuralnet
from .samples import Samples, encode, is_whole

Self = TypeVar("Self", bound="_Supervised")


@dataclass(kw_only=True, eq=False)
class _Supervised(Method):
    categorical: Sequence[str] = ()
    seed: int = 0

    def fit(self: Self, x: Table, y: ArrayLike, groups: ArrayLike | None = None) -> Self:
        """Learn `y` from `x`. Samples that share a value in `groups`, such as a polygon's, are held out together.

        It sets `model_`, and `held_out_` with the scores of cross-validation (None if nothing could be held out).
        """
        frame, target = as_table(x, "x"), as_series(y, "y")
        if any(len(as_series(column, "groups")) != len(frame) for column in (target, groups) if column is not None):
            raise InputError("y and groups need one value for each of the {rows:,} rows of x.", rows=len(frame))
        if target.isna().any():
            raise InputError("y is blank in {count:,} row(s). Leave those rows out.", count=target.isna().sum())
        distinct = {name: set(as_labels(frame[name])) - {None} for name in class_columns(frame, self.categorical)}
        categories = {name: encode(np.array([*labels], str))[0] for name, labels in distinct.items()}
        details = {"names": list(frame), "categories": categories, "groups": groups, "target": str(target.name or "y")}
        fitted = self._fit(self._samples(as_matrix(frame, categories), target.to_numpy(), details))
        self.model_: Learner = fitted.model
        self.held_out_ = fitted.held_out
        return self

    def save(self, path: str | Path) -> None:
        """Write the model file that Processing reads."""
        self.model_.save(path)

    @classmethod
    def load(cls: type[Self], path: str | Path) -> Self:
        """A learner that is ready to predict, from a model file."""
        loaded = cls()
        loaded.model_ = load_learner(path)
        if bool(loaded.model_.classes) != issubclass(cls, _Classifier):
            raise InputError("Open a model of classes with a classifier, and one of a number with the regressor.")
        return loaded

    def _predict(self, x: Table) -> Prediction:
        labels = {variable.name: variable.categories for variable in self.model_.variables}
        return self.model_.predict(as_matrix(as_table(x, "x", self.model_.names), labels), runner=self.runner)

    def _samples(self, x: Floats, y: np.ndarray, details: dict[str, Any]) -> Samples:
        return Samples.for_values(x, as_numbers(y, "y"), **details)

    def _fit(self, samples: Samples) -> BayesNetFit | NeuralNetFit:
        raise NotImplementedError


class _Classifier(_Supervised):
    @property
    def classes_(self) -> np.ndarray:
        """The classes, in the order of the probabilities. They are text, unless all are whole numbers or booleans."""
        classes = np.array(self.model_.classes)
        if classes.tolist() == ["False", "True"]:
            return np.array([False, True])
        return classes.astype(np.int64) if all(map(is_whole, self.model_.classes)) else classes

    def predict(self, x: Table) -> np.ndarray:
        """The most probable class of each row, or None where its gaps allow no prediction."""
        codes = self._predict(x).codes
        return np.where(codes < 0, np.array(None), self.classes_[codes]) if np.any(codes < 0) else self.classes_[codes]

    def predict_proba(self, x: Table) -> Floats:
        """Calibrated probabilities, shaped (rows, classes)."""
        return self._predict(x).probabilities

    def score(self, x: Table, y: ArrayLike) -> float:
        """The share of the rows whose class is predicted right."""
        truth, codes = positions(as_labels(as_series(y, "y")), self.model_.classes), self._predict(x).codes
        return float(np.mean((as_numbers(truth, "y", len(codes)) == codes) & (codes >= 0)))

    def _samples(self, x: Floats, y: np.ndarray, details: dict[str, Any]) -> Samples:
        return Samples.for_classes(x, np.array(as_labels(as_series(y, "y")), str), **details)


@dataclass(kw_only=True, eq=False)
class BayesNetClassifier(_Classifier):
    """A Bayesian network that predicts classes.

    Parameters
    ----------
    nodes : Numeric inputs are "continuous", "discrete", or continuous if they pass a "normality" test.
    links : Whether to learn a tree of links between the inputs. Without it, this is naive Bayes.
    subclasses, bins : The most Gaussians in one class, and the bins of a discrete input.
    priors : A probability for each of `classes_`. By default, the classes' shares of the samples.
    folds, seed : How many parts are held out in turn, and how they are dealt.
    categorical : The inputs whose numbers are codes of classes. Words are always classes.

    >>> x = {"depth": [1.0, 1.2, 0.9, 3.0, 3.1, 2.8]}
    >>> BayesNetClassifier().fit(x, ["sand"] * 3 + ["clay"] * 3).predict({"depth": [1.1, 2.9]}).tolist()
    ['sand', 'clay']
    """

    nodes: str = BayesNetSettings.nodes
    links: bool = BayesNetSettings.links
    subclasses: int = BayesNetSettings.subclasses
    bins: int = BayesNetSettings.bins
    folds: int = BayesNetSettings.folds
    priors: Sequence[float] | None = None

    def _fit(self, samples: Samples) -> BayesNetFit:
        settings = BayesNetSettings(self.nodes, self.links, self.subclasses, self.bins, self.folds, self.seed)
        return fit_bayesnet(samples, settings, self.priors, self.runner)


@dataclass(kw_only=True, eq=False)
class _NeuralNet(_Supervised):
    hidden: Sequence[int] = Settings.hidden
    weight_decay: float = Settings.decay
    learning_rate: float = Settings.rate
    max_epochs: int | None = Settings.max_epochs
    folds: int = Settings.members

    def _fit(self, samples: Samples) -> NeuralNetFit:
        steps = self.weight_decay, self.learning_rate, self.max_epochs
        return fit_neuralnet(samples, Settings(tuple(self.hidden), *steps, self.folds, self.seed), self.runner)


@dataclass(kw_only=True, eq=False)
class NeuralNetRegressor(_NeuralNet):
    """A neural network that predicts a number, with its standard error. Inputs and target are scaled for you.

    Parameters
    ----------
    hidden : The units in each hidden layer.
    weight_decay, learning_rate : Those of AdamW. More decay gives a smoother model.
    max_epochs : By default, training goes on for as long as it helps.
    folds, seed : One network is trained without each fold, and they are merged.
    categorical : The inputs whose numbers are codes of classes. Words are always classes.

    >>> x = np.linspace(-1, 1, 200)
    >>> NeuralNetRegressor().fit({"x": x}, 10 * x**2).predict({"x": [0.7]}).round().tolist()
    [5.0]
    """

    def predict(self, x: Table) -> Floats:
        """A value for each row, in the target's units, or NaN where its gaps allow no prediction."""
        return self._predict(x).predicted

    def score(self, x: Table, y: ArrayLike) -> float:
        """R²: 1 for no error, and 0 for errors as large as those of the mean."""
        predicted = self.predict(x)
        truth = as_numbers(y, "y", len(predicted))
        return r_squared(predicted - truth, truth)


@dataclass(kw_only=True, eq=False)
class NeuralNetClassifier(_NeuralNet, _Classifier):
    """A neural network that predicts classes. Its parameters are those of `NeuralNetRegressor`.

    >>> x = np.linspace(-1, 1, 200)
    >>> NeuralNetClassifier().fit({"x": x}, x > 0).predict({"x": [-0.7, 0.7]}).tolist()
    [False, True]
    """
