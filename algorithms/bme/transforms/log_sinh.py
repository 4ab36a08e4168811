"""The inverse of the log-sinh transform. Each estimate needs it at 24 to 128 nodes, and numpy takes seven passes."""

import numpy as np

from ...core.arrays import Floats
from ...core.jit import kernel
from ...core.jit.lanes import WIDTH, load, minimum, sqrt, store, where
from ...core.jit.special import exp, log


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
        low = minimum(y, 20.0)  # from there on it is straight, to rounding
        x = exp(low)
        # arcsinh x = ln(1 + t), and a small t keeps the digits that adding it to 1 rounds away.
        t = x + x * x / (1.0 + sqrt(1.0 + x * x))
        whole = 1.0 + t
        lost = where(t < 0.01, (t - (whole - 1.0)) * (1.0 - t), 0.0)
        value = knee * (log(whole) + lost + where(y <= low, 0.0, y - low)) - shift
        store(values, start, where(value < 0.0, 0.0, value))
