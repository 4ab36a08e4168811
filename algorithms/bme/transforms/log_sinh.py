"""The inverse of the log-sinh transform. Each estimate needs it at 24 to 128 nodes, and numpy takes seven passes."""

from collections.abc import Callable

import numpy as np

from ...core.arrays import Floats
from ...core.jit import kernel
from ...core.jit.lanes import WIDTH, Lanes, absolute, load, polynomial, store, where
from ...core.jit.special import exp


def _series(function: Callable[[Floats], Floats]) -> Callable[[Lanes], Lanes]:
    """A polynomial that matches a smooth function from 0 to 1, to 1e-12."""
    return polynomial(*np.polynomial.Chebyshev.interpolate(function, 14, (0, 1)).convert(kind=np.polynomial.Polynomial))


# With x = exp(-|y|), arcsinh(exp(y)) is x _BELOW(x²) for a negative y, and y + _ABOVE(x²) for any other.
_BELOW = _series(lambda square: np.arcsinh(np.sqrt(square)) / np.sqrt(square))
_ABOVE = _series(lambda square: np.log1p(np.sqrt(1 + square)))


def inverse_log_sinh(y: Floats, knee: float, shift: float) -> Floats:
    """max(`knee` arcsinh(exp(y) / `knee`) - `shift`, 0), in the shape of `y`."""
    values = np.empty(np.size(y) + WIDTH)
    values[:-WIDTH], values[-WIDTH:] = np.ravel(y), 0.0
    _invert(values, float(knee), float(shift))
    return values[:-WIDTH].reshape(np.shape(y))


@kernel
def _invert(values: Floats, knee: float, shift: float) -> None:
    offset = np.log(knee)
    for start in range(0, len(values) - WIDTH, WIDTH):
        y = load(values, start) - offset
        x = exp(0.0 - absolute(y))
        value = knee * where(y < 0.0, x * _BELOW(x * x), y + _ABOVE(x * x)) - shift
        store(values, start, where(value < 0.0, 0.0, value))
