"""Values so far from all the others that, on any ordinary scale, they would pass for the whole of the variation."""

from __future__ import annotations

import numpy as np

from ..arrays import Bools, Floats
from .observations import Kind, Observations

_FEWEST_VALUES, _GREATEST_SHARE = 20, 0.02
_LEAST_INFLATION = 1.25  # of the variance
_SHOULDER, _TAIL_POWER = 0.85, 1.25
_SDS = 4.0


def gross_outliers(observations: Observations) -> Bools:
    """The few rows that a gap parts from the rest, wider than the range of the rest.

    High values of data that are never negative are judged by their logarithms. A soft row that allows for an ordinary
    value is no outlier.

    >>> data = Observations.of(range(31), 0, [*range(40, 70), 5000])
    >>> np.flatnonzero(gross_outliers(data)).tolist()
    [30]
    """
    values = observations.hardened
    ordered = np.sort(values)
    if np.count_nonzero(np.diff(ordered)) < _FEWEST_VALUES:
        return np.zeros(len(values), bool)
    high = _beyond_gap(np.log(ordered[ordered > 0]) if ordered[0] >= 0 else ordered)
    least, greatest = ordered[_beyond_gap(-ordered[::-1])], ordered[-1 - high]
    gross = (values < least) | (values > greatest)
    rows = observations.take(gross)
    reach = np.where(np.isin(rows.kinds, (Kind.CENSORED, Kind.PDF)), np.inf, np.nan)
    lowest = np.fmax(rows.lower, np.fmin(rows.value - _SDS * rows.sd, -reach))
    highest = np.fmin(rows.upper, np.fmax(rows.value + _SDS * rows.sd, reach))
    gross[gross] = ~((lowest <= greatest) & (highest >= least))
    return gross


def _beyond_gap(ordered: Floats) -> int:
    """How many of the highest values are outliers. The range leaves out as many of the lowest, which may be so too."""
    most = max(1, int(_GREATEST_SHARE * len(ordered)))
    away = ordered - np.median(ordered)
    tops, shoulder = away[-1 - most :], np.quantile(away, _SHOULDER)
    apart = np.diff(tops) > tops[:-1] - away[most]
    # In a tail that is long already, wide gaps are usual: the further it reaches, the wider the gap must be.
    apart &= tops[1:] * shoulder**_TAIL_POWER > tops[:-1] ** (1 + _TAIL_POWER)
    for count in most - np.flatnonzero(apart):
        if ordered[most:].var() > _LEAST_INFLATION * ordered[most:-count].var():
            return int(count)
    return 0
