"""The p-value of a permutation test."""

import numpy as np

from ..core.arrays import Floats


def p_value(observed: float, null_values: Floats) -> float:
    """(1 + the number of null values that reach `observed`) / (1 + their number). NaN ones are left out."""
    known = null_values[~np.isnan(null_values)]
    if not len(known) or np.isnan(observed):
        return np.nan
    return (1 + int(np.count_nonzero(known >= observed))) / (1 + len(known))
