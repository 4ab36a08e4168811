"""Training data, and what a model remembers of its inputs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..core.arrays import Bools, Floats, Ints, arange
from ..messages import InputError, tr
from ..validation.folds import deal_by_class

MAX_CLASSES = 250
MAX_CATEGORIES = 1000
MAX_INPUTS = 1000


@dataclass(frozen=True)
class Variable:
    """An input and its range in training. With `categories`, its values are positions in that list."""

    name: str
    low: float
    high: float
    categories: tuple[str, ...] = ()

    @classmethod
    def from_json(cls, content: Mapping[str, Any]) -> Variable:
        categories = tuple(map(str, content["categories"]))
        return cls(str(content["name"]), float(content["low"]), float(content["high"]), categories)


@dataclass(frozen=True)
class Samples:
    """`x` is (samples, inputs) with NaN for a gap. `y` is a value, or a position in `classes`.

    The samples of one group (a polygon, a well) are always held out together.
    """

    x: Floats
    y: np.ndarray
    variables: tuple[Variable, ...]
    classes: tuple[str, ...]
    groups: Ints
    target: str

    @classmethod
    def for_classes(cls, x: ArrayLike, labels: ArrayLike, **details: Any) -> Samples:
        """Samples of classes. `details` are those of `for_values`."""
        classes, codes = encode(np.asarray(labels))
        samples = cls.for_values(x, codes, **details)
        if len(classes) > MAX_CLASSES:
            raise InputError(
                "'{target}' has {count:,} different values, and the limit is {limit} classes. Choose a field of "
                "classes, or use the neural network for regression.",
                target=samples.target,
                count=len(classes),
                limit=MAX_CLASSES,
            )
        return replace(samples, y=codes, classes=classes)

    @classmethod
    def for_values(
        cls,
        x: ArrayLike,
        y: ArrayLike,
        *,
        names: Sequence[str] = (),
        categories: Mapping[str, Sequence[str]] | None = None,
        groups: ArrayLike | None = None,
        target: str = "y",
    ) -> Samples:
        """Samples of a number, for regression.

        Parameters
        ----------
        x, y : (samples, inputs) and (samples,). In any units. NaN is a gap in `x`, and `y` has none.
        names, target : the names of the inputs (x1, x2, ... by default) and of `y`.
        categories : the labels of each categorical input, by its name. Its column holds positions among them.
        groups : (samples,). Samples with the same label, such as those of one polygon, are held out together.

        Examples
        --------
        >>> Samples.for_values([[1.0], [4.0]], [0.2, 0.7], names=["depth"]).variables[0].high
        4.0
        """
        x, y = np.asarray(x, float), np.asarray(y, float)
        if x.ndim != 2 or y.shape != x.shape[:1] or not np.isfinite(y).all() or np.isinf(x).any():
            raise InputError("x must be (samples, inputs) with no infinity, and y one finite value a sample.")
        if not 0 < x.shape[1] <= MAX_INPUTS:
            raise InputError("There must be between 1 and {limit:,} inputs.", limit=MAX_INPUTS)
        if len(y) < 2 or y.min() == y.max():
            raise InputError(
                "'{target}' needs at least two different values, or there is nothing to learn.", target=target
            )
        names = names or [f"x{position + 1}" for position in range(x.shape[1])]
        variables = tuple(
            _describe(name, column, (categories or {}).get(name, ())) for name, column in zip(names, x.T, strict=True)
        )
        groups = arange(len(y)) if groups is None else np.unique(np.asarray(groups), return_inverse=True)[1]
        return cls(x, y, variables, (), groups, target)

    def __len__(self) -> int:
        return len(self.y)

    @property
    def counts(self) -> Ints:
        """The number of samples of each class."""
        return np.bincount(self.y, minlength=len(self.classes))

    def folds(self, count: int, seed: int) -> Ints:
        """Each sample's fold, or `NEVER`. A group stays whole, and each class is spread evenly."""
        return deal_by_class(self.groups, self.y if self.classes else np.zeros(len(self), np.int64), count, seed)

    def take(self, rows: Bools | Ints) -> Samples:
        return replace(self, x=self.x[rows], y=self.y[rows], groups=self.groups[rows])


def encode(labels: np.ndarray) -> tuple[tuple[str, ...], Ints]:
    """The distinct labels as text, whole numbers first and by value, and each label's position among them.

    >>> encode(np.array(["10", "b", "9", "b"]))
    (('9', '10', 'b'), array([1, 2, 0, 2]))
    """
    distinct, codes = np.unique(labels, return_inverse=True)
    texts = [f"{value:.15g}" if isinstance(value, float) else str(value) for value in distinct.tolist()]
    order = sorted(range(len(texts)), key=lambda i: (0, int(texts[i])) if is_whole(texts[i]) else (1, i))
    return tuple(texts[position] for position in order), np.argsort(order)[codes]


def is_whole(label: str) -> bool:
    """Whether a label is a whole number, spelt as that number would be."""
    return label.removeprefix("-").isdecimal() and len(label) < 16 and str(int(label)) == label


def centre_and_scale(x: Floats) -> tuple[Floats, Floats]:
    """Each column's mean and standard deviation, passing over gaps. A constant or empty column has scale 1."""
    present = ~np.isnan(x)
    count = np.maximum(present.sum(axis=0), 1)
    centre = np.where(present, x, 0).sum(axis=0) / count
    scale = np.sqrt((np.where(present, x - centre, 0) ** 2).sum(axis=0) / count)
    return centre, np.where(scale > 1e-13 * np.abs(centre), scale, 1.0)


def as_columns(x: ArrayLike, variables: Sequence[Variable]) -> Floats:
    """Rows to predict, turned to (inputs, rows)."""
    x = np.asarray(x)
    if x.ndim != 2 or x.shape[1] != len(variables):
        raise InputError("x must be (rows, inputs), with the model's {count} inputs.", count=len(variables))
    return x.T if x.dtype.kind == "f" else x.T.astype(float)


def checked_array(values: Any, *shape: int, least: float = -np.inf) -> Floats:
    """Numbers from a model file. The kernels check no bounds, so the shape is checked here; -1 is any length."""
    array = np.array(values, float)
    array = array.reshape(shape) if array.size == 0 and -1 not in shape else array
    fits = array.ndim == len(shape) and all(
        wanted in (-1, size) for wanted, size in zip(shape, array.shape, strict=True)
    )
    if not (fits and np.isfinite(array).all() and (array > least).all()):
        raise ValueError(tr("a list has the wrong length or an impossible value"))
    return array


def _describe(name: str, column: Floats, categories: Sequence[str]) -> Variable:
    known = column[~np.isnan(column)]
    if len(categories) > MAX_CATEGORIES:
        raise InputError(
            "'{name}' has {count:,} categories, and the limit is {limit:,}. Leave it out, or use it as a number.",
            name=name,
            count=len(categories),
            limit=MAX_CATEGORIES,
        )
    if categories and not np.isin(known, arange(len(categories))).all():
        raise InputError("The values of '{name}' must be positions in its list of categories.", name=name)
    low, high = (float(known.min()), float(known.max())) if len(known) else (0.0, 0.0)
    if max(-low, high) > 1e30:
        raise InputError("'{name}' has values beyond 1e30. If they stand for no data, declare them.", name=name)
    return Variable(name, low, high, tuple(categories))
