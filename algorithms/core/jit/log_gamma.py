"""A log-gamma function that vectorises. The negative binomial model spends nearly all its time here."""

import numpy as np

from ..arrays import Floats
from . import kernel

_ROOT_HALF = int(np.float64(0.5**0.5).view(np.int64))
_LOG_2, _HALF_LOG_2PI = float(np.log(2)), float(np.log(2 * np.pi) / 2)


@kernel
def _log(x: float) -> float:
    """ln x for normal positive x, by the series of 2 artanh. The C library's would be called one value at a time."""
    bits = np.float64(x).view(np.int64)
    exponent = (bits - _ROOT_HALF) >> 52
    mantissa = np.int64(bits - (exponent << 52)).view(np.float64)
    s = (mantissa - 1) / (mantissa + 1)
    q = s * s
    high = 1 / 11 + q * (1 / 13 + q * (1 / 15 + q * (1 / 17 + q * (1 / 19))))
    series = 1 + q * (1 / 3 + q * (1 / 5 + q * (1 / 7 + q * (1 / 9 + q * high))))
    return np.int32(exponent) * _LOG_2 + 2 * s * series


@kernel
def _fill(x: Floats, out: Floats) -> None:
    for i in range(len(x)):
        v = x[i]
        # Stirling's series at v + 8 is exact to rounding, and the recurrence leads back down.
        steps = v * (v + 1) * (v + 2) * (v + 3) * (v + 4) * (v + 5) * (v + 6) * (v + 7)
        inverse = 1 / (v + 8)
        q = inverse * inverse
        series = 1 / 12 - q * (1 / 360 - q * (1 / 1260 - q * (1 / 1680 - q * (1 / 1188 - q * (691 / 360360)))))
        out[i] = (v + 7.5) * _log(v + 8) - (v + 8) + _HALF_LOG_2PI + inverse * series - _log(steps)


def log_gamma(x: Floats) -> Floats:
    """ln Gamma(x), for x between 1e-300 and 1e30.

    >>> np.exp(log_gamma(np.array([1.0, 5.0]))).round(9).tolist()
    [1.0, 24.0]
    """
    values = np.ascontiguousarray(x, float)
    out = np.empty(values.shape)
    _fill(values.reshape(-1), out.reshape(-1))
    return out
