"""Putting times on a regular axis, so that a lag is a length of time and never a number of rows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..core.arrays import Floats, Ints, arange
from ..messages import InputError
from ..parsing.dates import to_datetime64

_MONTH_DAYS = 365.25 / 12
_SAME_STEP = 1.12  # February is a tenth shorter than January
_MOST_STEPS = 2**50


@dataclass(frozen=True)
class TimeAxis:
    """Steps of `size`: calendar months if `monthly`, otherwise days or the times' own unit.

    With `binned`, a time belongs to the step in which it lies, counted from zero. Otherwise it belongs to the nearest
    one, counted from the start of its series.
    """

    size: float
    monthly: bool = False
    binned: bool = False

    @classmethod
    def of(cls, series: Sequence[Floats], dated: bool) -> TimeAxis:
        """The commonest step of some series of rising times.

        >>> TimeAxis.of([np.array([0, 2, 4, 10, 12.0])], dated=False).size
        2.0
        """
        gaps = np.sort(np.concatenate([np.diff(np.unique(times)) for times in series]))
        if not len(gaps):
            raise InputError("No series has two different times. Check the time and station fields.")
        ends = np.searchsorted(gaps, gaps * _SAME_STEP, "right")
        first = int((ends - arange(len(gaps))).argmax())
        size = float(gaps[first : ends[first]].mean())
        months = round(size / _MONTH_DAYS)
        # Four weeks, or 30 days exactly, is no month: the lengths of months differ.
        regular = gaps[first] == gaps[ends[first] - 1] and size < 365
        if dated and months and abs(size - months * _MONTH_DAYS) < 1.5 and not regular:
            return cls(months, monthly=True)
        return cls(size)

    def positions(self, times: Floats) -> Floats:
        """Rising times in units of the step; whole numbers for those that lie on the axis."""
        if self.monthly:
            times = to_datetime64(times).astype("datetime64[M]").astype(float)
        positions = times / self.size if self.binned else (times - times[0]) / self.size
        if np.abs(positions).max() > _MOST_STEPS:
            raise InputError("The time step is too short for these times. Give a longer one.")
        return np.floor(positions + 1e-6) if self.binned else positions

    def steps(self, times: Floats) -> Ints:
        return np.round(self.positions(times)).astype(np.int64)


def mean_by_step(steps: Ints, *variables: Floats) -> tuple[Ints, list[Floats]]:
    """The distinct steps, and each variable's mean in each of them: NaN where it has no value."""
    distinct, places = np.unique(steps, return_inverse=True)
    with np.errstate(invalid="ignore"):
        return distinct, [np.bincount(places, np.nan_to_num(v)) / np.bincount(places, ~np.isnan(v)) for v in variables]
