"""Opening a saved model of either kind."""

from pathlib import Path
from typing import Any

from ..core.modelfile import Format, load_model
from . import bayesnet, neuralnet
from .learner import Learner


def load_learner(path: str | Path) -> Learner:
    formats: list[Format[Any]] = [bayesnet.FORMAT, neuralnet.FORMAT]
    return load_model(path, *formats)
