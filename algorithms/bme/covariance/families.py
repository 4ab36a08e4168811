"""The families of correlation: all that the rest of the program knows about each.

To add one, give it a row at the end of `FAMILIES` and its formula in `correlate`. It can then be typed, saved, mapped
and simulated. *Fit covariance* offers it if it is also in `FITTED_FAMILIES`.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import scipy

from ...core.arrays import Floats
from ...core.jit import helper
from ...core.jit.lanes import WIDTH, Lanes, absolute, lane, load, minimum, store, where, with_lane
from ...core.jit.special import exp

SAME = 1e-8
"""A lag below this, in metres or units of time, is rounding and counts as none."""

CURVE_NODES, _CURVE_END = 8192, 60.0


@dataclass(frozen=True)
class Family:
    """A correlation as a function of u = `reach` · lag / practical range. A family with no range has no `reach`."""

    reach: float = 0.0
    spectrum: Callable[[float, int], tuple[Floats, Floats]] | None = None
    """From a smoothness and a count: that many wave numbers in three dimensions, and their relative variances."""
    smooth: bool = False
    """Whether the field has a slope everywhere."""
    valid_in_space: bool = True
    """If not, it is valid only in time, and its spectrum is that of one dimension."""
    valid_on_network: bool = False


def _matern_spectrum(smoothness: float, count: int) -> tuple[Floats, Floats]:
    k = np.geomspace(1e-3, 10 ** (1 + 1.5 / smoothness), count)
    return k, k**3 * (1 + k * k) ** -(smoothness + 1.5)


def _gaussian_spectrum(_: float, count: int) -> tuple[Floats, Floats]:
    k = np.geomspace(1e-3, 15.0, count)
    return k, k**3 * np.exp(-k * k / 4)


def _spherical_spectrum(_: float, count: int) -> tuple[Floats, Floats]:
    k = np.geomspace(1e-3, 1e5, count)
    return k, (np.sin(k / 2) - k / 2 * np.cos(k / 2)) ** 2 / k**3


FAMILIES = {
    "constant": Family(valid_on_network=True),
    "nugget": Family(valid_on_network=True),
    "exponential": Family(3, lambda _, count: _matern_spectrum(0.5, count), valid_on_network=True),
    "gaussian": Family(math.sqrt(3), _gaussian_spectrum, smooth=True),
    "spherical": Family(1, _spherical_spectrum),
    "matern": Family(math.nan, _matern_spectrum),  # its reach depends on its smoothness
    "holesin": Family(math.pi, lambda _, count: (np.ones(count), np.ones(count)), smooth=True),
    "holecos": Family(math.pi, lambda *_: (np.ones(1), np.ones(1)), smooth=True, valid_in_space=False),
}

FITTED_FAMILIES = ("exponential", "spherical", "gaussian", "matern")
"""The families that *Fit covariance* offers."""

# Kernels know a family by its position in the table. Two Matérn correlations have formulas of their own.
CONSTANT_CODE, NUGGET_CODE, _EXPONENTIAL, _GAUSSIAN, _SPHERICAL, MATERN_CODE, _HOLESIN, _HOLECOS = range(len(FAMILIES))
_MATERN_32, _MATERN_52 = -1, -2


def code_and_reach(family: str, smoothness: float) -> tuple[int, float]:
    """The code for `correlate`, and the argument of its formula at the practical range."""
    if family != "matern":
        return list(FAMILIES).index(family), FAMILIES[family].reach
    closed_forms = {0.5: _EXPONENTIAL, 1.5: _MATERN_32, 2.5: _MATERN_52}
    return closed_forms.get(smoothness, MATERN_CODE), _matern_reach(smoothness)


@helper
def correlate(code: float, rate: float, lags: Floats, start: int, stop: int, curve: Floats, out: Floats) -> None:
    """Write to `out` the correlation at u = `rate` · lag, for a span of `lags` in whole lanes.

    A Matérn with no formula reads its `matern_curve` from `curve`. Each family has a loop of its own, which is much
    faster than choosing inside one.
    """
    span = range(start, stop, WIDTH)
    if code == CONSTANT_CODE:
        for at in span:
            store(out, at, 1.0)
    elif code == NUGGET_CODE:
        for at in span:
            store(out, at, where(absolute(load(lags, at)) < SAME, 1.0, 0.0))
    elif code == _EXPONENTIAL:
        for at in span:
            store(out, at, exp(absolute(load(lags, at)) * -rate))
    elif code == _SPHERICAL:
        for at in span:
            u = minimum(absolute(load(lags, at)) * rate, 1.0)
            store(out, at, 1.0 - u * (1.5 - 0.5 * u * u))
    elif code == _GAUSSIAN:
        for at in span:
            u = load(lags, at) * rate
            store(out, at, exp(0.0 - u * u))
    elif code <= _MATERN_32:
        for at in span:
            u = absolute(load(lags, at)) * rate
            store(out, at, (1.0 + u + u * u * (1 / 3 if code == _MATERN_52 else 0.0)) * exp(0.0 - u))
    else:
        for at in span:
            store(out, at, _one_by_one(code, absolute(load(lags, at)) * rate, curve))


@helper
def _one_by_one(code: float, u: Lanes, curve: Floats) -> Lanes:
    """The formulas that are written for plain numbers."""
    for index in range(WIDTH):
        at = lane(u, index)
        if code == MATERN_CODE:
            position = math.sqrt(math.sqrt(at / _CURVE_END)) * CURVE_NODES if at < _CURVE_END else CURVE_NODES
            node = int(position)
            value = curve[node] + (position - node) * (curve[node + 1] - curve[node])
        elif code == _HOLESIN:
            value = math.sin(at) / at if at > 0 else 1.0
        else:
            value = math.cos(at)
        u = with_lane(u, index, value)
    return u


def _matern(nu: float, u: Floats) -> Floats:
    with np.errstate(invalid="ignore", over="ignore"):
        values = 2 ** (1 - nu) / scipy.special.gamma(nu) * u**nu * scipy.special.kv(nu, u)
    return np.where(np.isfinite(values), values, 1.0)


@lru_cache(maxsize=64)
def _matern_reach(smoothness: float) -> float:
    """The argument at which the correlation is exp(-3)."""
    return float(scipy.optimize.brentq(lambda u: _matern(smoothness, np.array(u)) - math.exp(-3), 0, 64, xtol=1e-15))


@lru_cache(maxsize=8)
def matern_curve(smoothness: float) -> Floats:
    """Evenly spaced in the fourth root of the lag, in which even a rough Matérn is gentle at zero."""
    return np.append(_matern(smoothness, _CURVE_END * np.linspace(0, 1, CURVE_NODES + 1) ** 4)[:-1], [0.0, 0.0])
