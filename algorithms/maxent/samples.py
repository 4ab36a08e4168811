"""What a model is fitted to, and with which settings."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from ..core.arrays import Floats, Ints, arange
from ..messages import InputError

CLASS_LETTERS = "LQHPT"
MAX_VARIABLES = 250
MAX_CLASSES = 1000

_LEAST_PRESENCES = {"L": 0, "Q": 10, "H": 15, "P": 80, "T": 80}
_WORDS = {"LINEAR": "L", "QUADRATIC": "Q", "HINGE": "H", "PRODUCT": "P", "THRESHOLD": "T"}


@dataclass(frozen=True)
class Settings:
    """The feature classes and the regularisation of a fit.

    Parameters
    ----------
    features : letters for linear, quadratic, hinge, product and threshold. "automatic" is the rule of maxent.jar: of
        LQHP, or of the letters that follow the word, those that the number of presences can support.
    regularization : the multiplier of every penalty. A larger one gives a smoother model.

    Examples
    --------
    >>> Settings().classes(20), Settings("automatic LQHPT").classes(90), Settings("h, l").classes(3)
    ('LQH', 'LQHPT', 'LH')
    """

    features: str = "automatic"
    regularization: float = 1.0

    def __post_init__(self) -> None:
        self.classes(1)
        if not 1e-3 <= self.regularization <= 1e6:
            raise InputError("The regularization multiplier must be from 0.001 to a million; 1 is usual.")

    def classes(self, presences: int) -> str:
        text, automatic = re.subn(r"AUTO(?:MATIC)?|^\s*$", "", self.features.upper())
        letters = "".join(_WORDS.get(word, word) for word in re.findall(r"\w+", text)) or ("LQHP" if automatic else "")
        if not letters or set(letters) - set(CLASS_LETTERS):
            raise InputError(
                "'{text}' is not a set of feature classes. Write automatic, or letters such as LQH: L linear, "
                "Q quadratic, H hinge, P product, T threshold.",
                text=self.features,
            )
        chosen = [letter for letter in CLASS_LETTERS if letter in letters]
        return "".join(c for c in chosen if not automatic or presences >= _LEAST_PRESENCES[c]) or "L"


@dataclass(frozen=True)
class Samples:
    """The predictors at the presences and at the background points.

    Parameters
    ----------
    presences, background : (points, variables). Finite values in any units, with a column for each of `names`.
    categorical, labels : the names of the variables that hold class codes, and the texts behind codes 0, 1, ... of any
        whose classes are words.
    presence_bias, background_bias : (points,). The relative sampling effort, above zero. Give both or neither.
    absences : (points, variables). Where the species was not found. They are never fitted, but tests use them.

    Examples
    --------
    >>> Samples(np.array([[12.0]]), np.array([[5.0], [20.0]]), ["warmth"]).background.shape
    (2, 1)
    """

    presences: Floats
    background: Floats
    names: Sequence[str]
    categorical: Sequence[str] = ()
    presence_bias: Floats | None = None
    background_bias: Floats | None = None
    labels: Mapping[str, Sequence[str]] = field(default_factory=dict)
    absences: Floats | None = None

    def __post_init__(self) -> None:
        if not 0 < len(self.names) == len(set(self.names)) <= MAX_VARIABLES:
            raise InputError("A model needs from 1 to {most} predictors with different names.", most=MAX_VARIABLES)
        if unknown := set(self.categorical) - set(self.names):
            raise InputError("'{name}' is categorical but is not among the predictors.", name=min(unknown))
        for part, least in (("presences", 1), ("background", 2)):
            values = np.asarray(getattr(self, part), float)
            object.__setattr__(self, part, values)
            if len(values) < least:
                raise InputError("A model needs at least one presence and two background points with data.")
            if values.shape[1:] != (len(self.names),) or not np.abs(values).max() < 1e100:
                raise InputError("Presences and background need a finite value for every predictor.")
        if self.presence_bias is not None or self.background_bias is not None:
            for bias, values in ((self.presence_bias, self.presences), (self.background_bias, self.background)):
                if bias is None or np.shape(bias) != (len(values),) or not np.all((bias > 0) & np.isfinite(bias)):
                    raise InputError("The bias must be above zero at every presence and background point.")

    def take(self, presences: np.ndarray, background: np.ndarray | slice = slice(None)) -> Samples:
        """Some of the rows."""
        return replace(
            self,
            presences=self.presences[presences],
            background=self.background[background],
            presence_bias=None if self.presence_bias is None else self.presence_bias[presences],
            background_bias=None if self.background_bias is None else self.background_bias[background],
        )

    def pooled(self) -> tuple[Floats, Ints, Floats]:
        """The fitting points as (variables, points), each presence's place among them, and ln(bias) at each.

        As in the jar, a presence is added to the background unless some background point has exactly its values.
        """
        known, wanted = _fingerprints(self.background), _fingerprints(self.presences)
        order = np.argsort(known)
        rows = order[np.minimum(np.searchsorted(known, wanted, sorter=order), len(known) - 1)]
        added = (self.background[rows] != self.presences).any(axis=1)
        rows[added] = len(known) + arange(np.count_nonzero(added))
        points = np.empty((len(self.names), len(known) + np.count_nonzero(added)))
        points[:, : len(known)], points[:, len(known) :] = self.background.T, self.presences[added].T
        if self.presence_bias is None or self.background_bias is None:
            return points, rows, np.zeros(points.shape[1])
        return points, rows, np.log(np.concatenate([self.background_bias, self.presence_bias[added]]), dtype=float)


def _fingerprints(values: Floats) -> np.ndarray:
    bits = (values + 0.0).view(np.uint64)  # -0.0 becomes 0.0
    return (bits ^ (bits >> np.uint64(32))) @ np.random.SeedSequence(0).generate_state(values.shape[1], np.uint64)
