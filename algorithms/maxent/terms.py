"""Features as the jar defines them, and the kernels that evaluate a list of them over many points.

Points are held as (variables, points), so that every inner loop runs along memory and vectorises.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..core.arrays import Floats, Ints
from ..core.jit import fast_kernel, kernel

LINEAR, QUADRATIC, PRODUCT, CLASS, HINGE, REVERSE_HINGE, THRESHOLD = range(7)
KINDS = ("linear", "quadratic", "product", "class", "hinge", "reverse hinge", "threshold")

_BLOCK = 256  # points at a time, so that a block of every feature stays in the processor's cache


class Terms(NamedTuple):
    """Features of the variables x = `first` and y = `second`, each scaled from `low`..`high` to 0..1.

    Linear, quadratic and product features scale x, x² and xy. A hinge rises from `low`, and a reverse hinge falls
    until `high`. A class is x == `low`, and a threshold x >= `low`.
    """

    kind: Ints
    first: Ints
    second: Ints
    low: Floats
    high: Floats

    @classmethod
    def of(cls, rows: list[tuple[int, int, int, float, float]]) -> Terms:
        columns = np.array(rows, float).reshape(-1, 5).T.copy()
        kind, first, second = columns[:3].astype(np.int64)
        return cls(kind, first, second, columns[3], columns[4])

    def take(self, chosen: np.ndarray) -> Terms:
        return Terms(self.kind[chosen], self.first[chosen], self.second[chosen], self.low[chosen], self.high[chosen])


@kernel
def _feature(kind: int, x: Floats, y: Floats, low: float, high: float, out: Floats) -> None:
    scale = 1 / (high - low) if high > low else 0.0
    if kind == LINEAR:
        for i in range(len(x)):
            out[i] = (x[i] - low) * scale
    elif kind <= PRODUCT:
        for i in range(len(x)):
            out[i] = (x[i] * y[i] - low) * scale
    elif kind == CLASS:
        for i in range(len(x)):
            out[i] = 1.0 if x[i] == low else 0.0
    elif kind == HINGE:
        for i in range(len(x)):
            out[i] = (x[i] - low) * scale if x[i] > low else 0.0
    elif kind == REVERSE_HINGE:
        for i in range(len(x)):
            out[i] = (high - x[i]) * scale if x[i] < high else 0.0
    else:
        for i in range(len(x)):
            out[i] = 1.0 if x[i] >= low else 0.0


@kernel
def weighted_sum(points: Floats, terms: Terms, weights: Floats, limits: Floats, clamp: bool) -> Floats:
    """Σ weight · feature at each point; NaN where a variable is.

    With `clamp`, each variable is held within its row of `limits`, and each feature within 0..1.
    """
    count = points.shape[1]
    out = np.empty(count)
    block, feature = np.empty((len(points), _BLOCK)), np.empty(_BLOCK)
    floor, ceiling = (0.0, 1.0) if clamp else (-np.inf, np.inf)
    for start in range(0, count, _BLOCK):
        total = out[start : start + _BLOCK]
        size, known = len(total), 0
        for i in range(size):
            total[i] = 0.0
        for variable in range(len(points)):
            low, high = (limits[variable, 0], limits[variable, 1]) if clamp else (-np.inf, np.inf)
            given, held, known = points[variable, start : start + size], block[variable], 0
            for i in range(size):
                value = given[i] + 0.0  # in double precision
                held[i] = low if value < low else (high if value > high else value)
                total[i] += 0.0 * value
                known += total[i] == 0.0
            if not known:  # all sea
                break
        for j in range(len(weights) if known else 0):
            x, y, weight = block[terms.first[j], :size], block[terms.second[j], :size], weights[j]
            _feature(terms.kind[j], x, y, terms.low[j], terms.high[j], feature)
            for i in range(size):
                value = feature[i] if feature[i] > floor else floor
                total[i] += weight * (value if value < ceiling else ceiling)
    return out


@fast_kernel
def plain_means(points: Floats, terms: Terms, mass: Floats, out: Floats) -> None:
    """The mean under `mass` of each linear, quadratic, product or class feature, before its scaling."""
    for j in range(len(terms.kind)):
        out[j] = 0.0
    for start in range(0, len(mass), 2 * _BLOCK):
        q = mass[start : start + 2 * _BLOCK]
        for j in range(len(terms.kind)):
            x, y = points[terms.first[j], start : start + len(q)], points[terms.second[j], start : start + len(q)]
            total, code = 0.0, terms.low[j]
            if terms.kind[j] == LINEAR:
                for i in range(len(q)):
                    total += q[i] * x[i]
            elif terms.kind[j] == CLASS:
                for i in range(len(q)):
                    total += q[i] * (1.0 if x[i] == code else 0.0)
            else:
                for i in range(len(q)):
                    total += q[i] * x[i] * y[i]
            out[j] += total


@fast_kernel
def covariance(points: Floats, terms: Terms, means: Floats, root_mass: Floats) -> Floats:
    """The covariance of the features, whose `means` are known, under the mass `root_mass`²: the loss's Hessian."""
    count = len(means)
    padded = (count + 3) // 4 * 4
    block, out = np.zeros((padded, _BLOCK + 8)), np.zeros((padded, padded))
    for start in range(0, len(root_mass), _BLOCK):
        root = root_mass[start : start + _BLOCK]
        size = len(root)
        for j in range(count):
            x, y = points[terms.first[j], start : start + size], points[terms.second[j], start : start + size]
            row, mean = block[j], means[j]
            _feature(terms.kind[j], x, y, terms.low[j], terms.high[j], row)
            for i in range(size):
                row[i] = (row[i] - mean) * root[i]
        for a in range(0, padded, 4):
            for b in range(0, a + 4, 2):
                _add_products(block, a, b, size, out)
    full = np.empty((count, count))
    for a in range(count):
        for b in range(a + 1):
            full[a, b] = full[b, a] = out[a, b]
    return full


@fast_kernel
def _add_products(block: Floats, a: int, b: int, size: int, out: Floats) -> None:
    """Four rows times two at once: eight sums stay in registers, and each value is loaded once for several."""
    s00 = s01 = s10 = s11 = s20 = s21 = s30 = s31 = 0.0
    for i in range(size):
        u, v = block[b, i], block[b + 1, i]
        s00 += block[a, i] * u
        s01 += block[a, i] * v
        s10 += block[a + 1, i] * u
        s11 += block[a + 1, i] * v
        s20 += block[a + 2, i] * u
        s21 += block[a + 2, i] * v
        s30 += block[a + 3, i] * u
        s31 += block[a + 3, i] * v
    for row, (left, right) in enumerate(((s00, s01), (s10, s11), (s20, s21), (s30, s31))):
        out[a + row, b] += left
        out[a + row, b + 1] += right
