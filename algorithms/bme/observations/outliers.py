"""Values so far from all the others that, on any ordinary scale, they would pass for the whole of the variation."""

from __future__ import annotations

import numpy as np

from ...core.arrays import Bools, Floats, Ints
from . import Kind, Observations, Sites

_FEWEST_ROWS, _FEWEST_VALUES, _GREATEST_SHARE = 12, 4, 0.02
_MANY_ROWS = 30  # among fewer, wide gaps come by chance, and the gap must be wider in proportion
_LEAST_INFLATION = 1.25  # of the variance
_SHOULDER, _TAIL_POWER = 0.85, 1.25
_SDS, _MOST_CHECKED = 4.0, 20


def gross_outliers(observations: Observations) -> Bools:
    """The few rows that a gap parts from the rest, wider than the range of the rest.

    A soft row that allows for an ordinary value is no outlier. Nor are rows that confirm each other as neighbours.

    >>> data = Observations.of(range(31), 0, [*range(40, 70), 5000])
    >>> np.flatnonzero(gross_outliers(data)).tolist()
    [30]
    """
    values = observations.hardened
    ordered = np.sort(values)
    least, greatest = ordered[_beyond_gap(-ordered[::-1])], ordered[-1 - _beyond_gap(ordered)]
    gross = (values < least) | (values > greatest)
    rows = observations.take(gross)
    reach = np.where(np.isin(rows.kinds, (Kind.CENSORED, Kind.PDF, Kind.COUNT)), np.inf, np.nan)
    lowest = np.fmax(rows.lower, np.fmin(rows.value - _SDS * rows.sd, -reach))
    highest = np.fmin(rows.upper, np.fmax(rows.value + _SDS * rows.sd, reach))
    gross[gross] = ~((lowest <= greatest) & (highest >= least))
    return gross & ~_confirmed(observations.sites, gross)


def _beyond_gap(ordered: Floats) -> int:
    """How many of the highest values are outliers."""
    most = max(1, int(_GREATEST_SHARE * len(ordered)))
    # As many of the lowest may be outliers too. A pile of zeros or non-detects shows nothing of the spread.
    body = ordered[np.searchsorted(ordered, ordered[min(most, len(ordered)) - 1], "right") :]
    if len(body) < max(_FEWEST_ROWS, 4 * most) or np.count_nonzero(np.diff(body)) < _FEWEST_VALUES:
        return 0
    away = body - body[len(body) // 2]
    if ordered[0] >= 0:  # a logarithm tames a long tail, and its shift keeps values near zero from widening the range
        away = np.log1p(away / (2 * body[len(body) // 2]))
    tops, shoulder = away[-1 - most :], away[int(_SHOULDER * len(away))] or away[away > 0].min(initial=away[-1])
    apart = np.diff(tops) > (tops[:-1] - away[0]) * max(_MANY_ROWS / len(body), 1)
    # In a tail that is long already, wide gaps are usual: the further it reaches, the wider the gap must be.
    apart &= tops[1:] * shoulder**_TAIL_POWER > tops[:-1] ** (1 + _TAIL_POWER)
    for count in most - np.flatnonzero(apart):
        if ordered[most:].var() > _LEAST_INFLATION * ordered[most:-count].var():
            return int(count)
    return 0


def _confirmed(sites: Sites, gross: Bools) -> np.bool_:
    """Whether the nearest row at another place (in a series, at another time) is mostly an outlier too."""
    rows: Ints = np.flatnonzero(gross)
    if len(rows) < 2:
        return np.False_
    width, period = max(np.ptp(sites.x), np.ptp(sites.y)) or 1.0, np.ptp(sites.t) or 1.0
    alike = []
    for row in rows[:: 1 + len(rows) // _MOST_CHECKED]:
        apart, lag = np.hypot(sites.x - sites.x[row], sites.y - sites.y[row]) / width, np.abs(sites.t - sites.t[row])
        other = (apart if sites.spread_in_space else lag) > 0
        alike.append(gross[np.argmin(np.where(other, apart + lag / period, np.inf))])
    return np.mean(alike) > 0.5
