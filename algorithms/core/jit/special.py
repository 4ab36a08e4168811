"""exp, log and the normal distribution on `Lanes`. numba has them only for one number at a time."""

import math

from . import helper
from .lanes import WIDTH, Lanes, binary_exponent, maximum, minimum, polynomial, power_of_two, rounded, sqrt, where

_LN2 = math.log(2)
_EXP_SERIES = polynomial(*(1 / math.factorial(power) for power in range(13)))
_ATANH_SERIES = polynomial(*(2 / power for power in range(1, 19, 2)))

# Chebyshev interpolants, made for this file, of the two smooth remainders named in the functions below.
# fmt: off
_TAIL = polynomial(
    0.09973557638367224, 0.09973530582439953, 0.09350671954660698, 0.0809918009098056, 0.0637304169545166,
    0.04271389397522221, 0.022446744235363515, 0.019043698541142275, -0.04731159721783725, 0.08917977409872653,
    -0.13497670171849946, 0.10547304345943964, -0.04049860965120403, 0.0062299346586456505,
)
_TAIL_INVERSE = polynomial(
    -0.0031125526484937494, 0.1691814591384816, 5.252806472281727, -13.550217032691805, 29.09962649139962,
    -53.87350280747556, 79.26811615298291, -88.30723974668253, 71.48971603848607, -39.49723206370128,
    13.245940534949733, -2.023805410302866,
)
# fmt: on


@helper
def padded(count: int) -> int:
    """`count` rounded up to whole lanes."""
    return (count + WIDTH - 1) & -WIDTH


@helper
def exp(x: Lanes) -> Lanes:
    """e^x for x up to 700, to 1e-13. It is zero below -300, so that products never become slow subnormal numbers."""
    held = maximum(x, -300.0)
    whole = rounded(held * (1 / _LN2))
    return where(x > -300.0, _EXP_SERIES(held - whole * _LN2) * power_of_two(whole), 0.0)


@helper
def log(x: Lanes) -> Lanes:
    """ln x, to 1e-14, for x from 1e-300 (which stands for anything less) to 1e300."""
    held = maximum(x, 1e-300)
    whole = binary_exponent(held * math.sqrt(2.0))
    mantissa = held * power_of_two(0.0 - whole)
    ratio = (mantissa - 1.0) / (mantissa + 1.0)
    return whole * _LN2 + ratio * _ATANH_SERIES(ratio * ratio)


@helper
def normal_tail(a: Lanes) -> Lanes:
    """P(Z > a) for a >= 0, to 1e-10 of itself: exp(-a²/2) u P(u) with u = 1 / (1 + a/4). Zero past 24."""
    held = minimum(a, 40.0)
    u = 4.0 / (4.0 + held)
    return exp(-0.5 * held * held) * u * _TAIL(u)


@helper
def normal_tail_inverse(p: Lanes) -> Lanes:
    """The a with P(Z > a) = p, for p <= 0.5, to 1e-7: t - P(1/√t) with t = √(-2 ln p)."""
    t = sqrt(-2.0 * log(p))
    return t - _TAIL_INVERSE(1.0 / sqrt(t))
