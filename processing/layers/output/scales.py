"""The round numbers of a legend. A layer and its picture in a report take them from here."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ....algorithms.core.arrays import Floats

Limits = tuple[float, float]

_MOST_STEPS = 7
_TAIL = 0.005  # the share of the values at each end that may lie beyond the colours


@dataclass(frozen=True)
class ColourScale:
    """The colours run from the first tick to the last. `cut` says whether values lie below those, and above."""

    ticks: tuple[float, ...]
    logarithmic: bool = False
    cut: tuple[bool, bool] = (False, False)

    @classmethod
    def of(
        cls, values: Floats, limits: Limits | None = None, within: Limits | None = None, *, centred: bool = False
    ) -> ColourScale:
        """A scale over `limits`, or else round ends around the middle 99% of the values. NaN is ignored.

        `within` keeps extrapolated corners from taking most of the colours. A `centred` scale has 0 in its middle.
        A scale is logarithmic if it spans a factor of five, and the median is then nearer to its middle.
        """
        known = values[np.isfinite(values)].astype(float)
        known = known if len(known) else np.array(limits or [0.0])
        low, middle, high = np.quantile(known, [_TAIL, 0.5, 1 - _TAIL]).tolist()
        if within and max(low, within[0]) < min(high, within[1]):
            low, high = max(low, within[0]), min(high, within[1])
        if centred:
            low, high = min(low, -high), max(-low, high)
        if high - low <= 1e-11 * abs(high):
            margin = 0.5 + 1e-6 * abs(high)
            low, high = low - margin, high + margin
        skewed = 0 < 5 * low <= high and middle > 0
        skewed = skewed and abs(math.log(middle / low, high / low) - 0.5) < abs((middle - low) / (high - low) - 0.5)
        logarithmic = skewed and limits is None
        if limits and limits[0] < limits[1]:
            ticks = [limits[0], *(tick for tick in _even_ticks(*limits) if limits[0] < tick < limits[1]), limits[1]]
        else:
            ticks = _logarithmic_ticks(low, high) if logarithmic else _even_ticks(low, high)
        slack = 1e-6 * (ticks[1] - ticks[0])
        cut = bool(known.min() < ticks[0] - slack), bool(known.max() > ticks[-1] + slack)
        return cls(tuple(ticks), logarithmic, cut)

    @property
    def shares(self) -> list[float]:
        """Where each tick lies on the colour ramp, from 0 to 1."""
        places = np.log(self.ticks) if self.logarithmic else np.array(self.ticks)
        return list(((places - places[0]) / (places[-1] - places[0])).tolist())

    @property
    def numbers(self) -> list[str]:
        """The ticks as text, with as few digits as tell them apart."""
        digits = 3 + math.ceil(math.log10(np.abs(self.ticks).max() / np.diff(self.ticks).min()))
        return [f"{tick:,.{min(digits + 3 * (abs(tick) >= 1000), 15)}g}" for tick in self.ticks]

    @property
    def labels(self) -> list[str]:
        """The same, with a sign at an end that is cut off."""
        first, *middle, last = self.numbers
        return [f"≤ {first}" if self.cut[0] else first, *middle, f"≥ {last}" if self.cut[1] else last]


def _even_ticks(low: float, high: float) -> list[float]:
    power = math.floor(math.log10((high - low) / _MOST_STEPS))
    digit = next(digit for digit in (1, 2, 5, 10) if digit * 10.0**power >= (high - low) / _MOST_STEPS)
    step = digit * 10.0**power
    counts = range(math.floor(low / step + 1e-6), math.ceil(high / step - 1e-6) + 1)
    return [float(f"{count * digit}e{power}") for count in counts]


def _logarithmic_ticks(low: float, high: float) -> list[float]:
    decades = math.log10(high / low)
    digits = (1, 2, 3, 5, 7) if decades < 1 else (1, 2, 5) if decades < 2.2 else (1, 3) if decades < 3.5 else (1,)
    stride = math.ceil(decades / _MOST_STEPS)
    powers = range(math.floor(math.log10(low)) - stride, math.ceil(math.log10(high)) + stride + 1, stride)
    ticks = [float(f"{digit}e{power}") for power in powers for digit in digits]
    first, last = max(tick for tick in ticks if tick <= low), min(tick for tick in ticks if tick >= high)
    return [tick for tick in ticks if first <= tick <= last]
