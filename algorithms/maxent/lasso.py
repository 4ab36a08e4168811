"""The exact minimum of a quadratic with an L1 penalty, by an active set whose Cholesky factor is updated."""

import numpy as np

from ..core.arrays import Floats, Ints
from ..core.jit import fast_kernel, variable

# Features can be exact combinations of others: a hinge less its reverse is linear, and classes sum to one.
_RIDGE = 1e-11


@fast_kernel
def minimise(hessian: Floats, gradient: Floats, penalty: Floats, start: Floats) -> Floats:
    """argmin over z of g·d + d·H·d / 2 + Σ penalty |z|, where d = z - `start`. `hessian` gets a tiny ridge."""
    size = len(start)
    weights, slope, signs, step = start.copy(), gradient.copy(), np.zeros(size), np.empty(size)
    factor, active, count = np.zeros((size, size)), np.empty(size, np.int64), variable(0)
    ridge = np.empty(size)
    for j in range(size):
        ridge[j] = _RIDGE * (hessian[j, j] + 1e-3)
        hessian[j, j] += ridge[j]
        if start[j] != 0:
            signs[j] = 1.0 if start[j] > 0 else -1.0
            _enter(hessian, factor, active, count, j, ridge[j])
            count += 1
    for _ in range(20 * size + 20):
        for a in range(count):
            step[a] = -slope[active[a]] - penalty[active[a]] * signs[active[a]]
        _forward(factor, step, count)
        for a in range(count - 1, -1, -1):
            step[a] /= factor[a, a]
            value = step[a]
            for b in range(a):
                step[b] -= factor[a, b] * value
        length, leaving = 1.0, variable(-1)
        for a in range(count):
            j = active[a]
            if step[a] * signs[j] < 0 and -weights[j] / step[a] < length:
                length, leaving = -weights[j] / step[a], a
        for a in range(count):
            j, change = active[a], length * step[a]
            weights[j] += change
            for k in range(size):
                slope[k] += hessian[j, k] * change
        if leaving >= 0:
            weights[active[leaving]] = signs[active[leaving]] = 0.0
            _leave(factor, active, count, leaving)
            count -= 1
            continue
        worst, entering = 1 + 1e-9, variable(-1)
        for j in range(size):
            if signs[j] == 0 and abs(slope[j]) > worst * penalty[j]:
                worst, entering = abs(slope[j]) / penalty[j], j
        if entering < 0:
            break
        signs[entering] = -1.0 if slope[entering] > 0 else 1.0
        _enter(hessian, factor, active, count, entering, ridge[entering])
        count += 1
    return weights


@fast_kernel
def _forward(factor: Floats, vector: Floats, count: int) -> None:
    for a in range(count):
        total = 0.0
        for b in range(a):
            total += factor[a, b] * vector[b]
        vector[a] = (vector[a] - total) / factor[a, a]


@fast_kernel
def _enter(hessian: Floats, factor: Floats, active: Ints, count: int, j: int, least: float) -> None:
    row, rest = factor[count], hessian[j, j]
    for a in range(count):
        row[a] = hessian[j, active[a]]
    _forward(factor, row, count)
    for a in range(count):
        rest -= row[a] * row[a]
    row[count] = np.sqrt(max(rest, least))
    active[count] = j


@fast_kernel
def _leave(factor: Floats, active: Ints, count: int, place: int) -> None:
    """Take a row out, then rotate pairs of columns until the factor is triangular again."""
    for a in range(place, count - 1):
        active[a] = active[a + 1]
        for b in range(a + 2):
            factor[a, b] = factor[a + 1, b]
    for a in range(place, count - 1):
        length = np.sqrt(factor[a, a] ** 2 + factor[a, a + 1] ** 2)
        cosine, sine = factor[a, a] / length, factor[a, a + 1] / length
        for b in range(a, count - 1):
            left, right = factor[b, a], factor[b, a + 1]
            factor[b, a], factor[b, a + 1] = cosine * left + sine * right, cosine * right - sine * left
