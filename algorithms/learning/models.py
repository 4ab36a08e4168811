"""Opening a saved model of either kind."""

from pathlib import Path
from typing import Any

from ..core.modelfile import Format, load_model
from . import bayesnet, neuralnet
from .learner import Learner


def load_learner(path: str | Path) -> Learner:
    """Read the JSON file at `path`, which holds a Bayesian network or a neural network.

    Examples
    --------
    >>> load_learner("land_cover.json").predict([[0.2, 0.6]]).codes  # doctest: +SKIP
    """
    formats: list[Format[Any]] = [bayesnet.FORMAT, neuralnet.FORMAT]
    return load_model(path, *formats)
