"""Signs that a table of observations does not mean what it seems to."""

import numpy as np

from ...core.arrays import Bools
from ...messages import tr
from ...parsing.missing_codes import looks_like_code
from . import Kind, Observations


def screen(observations: Observations) -> tuple[Bools, list[str]]:
    """The rows that share their place and time with another, and warnings about the data."""
    sites = observations.sites
    groups = sites.places_and_times
    counts = np.bincount(groups)
    repeated = counts[groups] > 1
    warnings = _odd_values(observations)
    if observations.dated and repeated.mean() > 0.9 and np.median(counts) >= 4 and not np.any(sites.t % 1):
        warnings.append(
            tr(
                "Most places have {count:.0f} rows for each date, and no time of day. If these are hourly data, the "
                "hours were lost, as happens in a shapefile: use a GeoPackage, or hold the time as text.",
                count=np.median(counts),
            )
        )
    elif not observations.timed and repeated.mean() > 0.9 and np.median(counts) >= 4:
        warnings.append(
            tr("Most places have many rows. If they were measured at different times, choose a TIME field.")
        )
    return repeated, warnings


def _odd_values(observations: Observations) -> list[str]:
    values, counts = np.unique(observations.value[observations.kinds == Kind.HARD], return_counts=True)
    if len(values) < 5:
        return []
    warnings = []
    for end, next_in, far_end in ((0, 1, -1), (-1, -2, 0)):
        gap, rest = abs(values[end] - values[next_in]), abs(values[far_end] - values[next_in])
        if looks_like_code(values[end]) and gap > rest / 2:
            warnings.append(
                tr(
                    "{value:g} stands apart from the other values. If it means 'missing', list it in MISSING.",
                    value=values[end],
                )
            )
    limits = observations.upper[observations.kinds == Kind.CENSORED]
    suspects = np.isin(values, np.append(limits, limits / 2))
    suspects[np.argmax(values > 0)] = True
    for value, count in zip(values[suspects], counts[suspects], strict=True):
        if value > 0 and count >= max(5, 0.1 * counts.sum()) and count > 2 * np.sort(counts)[-3]:
            warnings.append(
                tr(
                    "{count:,} exact values are all {value:g}. If that is a detection limit, or half of one, write "
                    "them as non-detects (<limit) so that they count as what they are.",
                    count=count,
                    value=value,
                )
            )
    return warnings
