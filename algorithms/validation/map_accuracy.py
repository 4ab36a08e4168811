"""The accuracy of a class map and the areas of its classes, from a sample (Olofsson and others 2014).

The map's classes are the strata. With W_i the share of the area that is mapped as i, and n_ij the sampled cells that
are mapped as i and observed as j, the share of the area in that pair of classes is p_ij = W_i n_ij / n_i. All else is
a sum or a ratio of those shares. A simple random or systematic sample can be treated in the same way.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..core.arrays import Floats, Ints

_LARGEST_VARIANCE = 0.25  # of a share that is judged from one site


class Estimate(NamedTuple):
    """A value for each class, or one for the map, with its standard error. NaN where it is undefined."""

    value: Floats
    error: Floats


@dataclass(frozen=True)
class MapAccuracy:
    """`counts` are the sampled cells by mapped class (rows) and observed class (columns).

    `sites` is the number of points or polygons on each mapped class. `areas` are in the unit of the mapped areas, and
    cover only the mapped classes that have a site.
    """

    counts: Ints
    sites: Ints
    overall: Estimate
    users: Estimate
    producers: Estimate
    areas: Estimate


def map_accuracy(mapped: Ints, observed: Ints, areas: Floats, cells: Ints | None = None) -> MapAccuracy:
    """Area-adjusted accuracy and areas.

    Parameters
    ----------
    mapped, observed : (sites,). The position of each site's class in the map and on the ground.
    areas : (classes,). The area that is mapped as each class, in any unit.
    cells : (sites,). The cells of each site, if sites are polygons. A polygon has a row for each mapped class in it.
        Its cells are not independent, so the standard errors are those of a cluster sample in each stratum.

    Examples
    --------
    >>> found = map_accuracy(np.array([0, 0, 1, 1]), np.array([0, 0, 0, 1]), np.array([80.0, 20.0]))
    >>> float(found.overall.value), found.areas.value.tolist()
    (0.9, [90.0, 10.0])
    """
    size, weights = len(areas), np.ones(len(mapped)) if cells is None else cells.astype(float)
    counts, squares = (
        np.bincount(mapped * size + observed, w, size**2).reshape(size, size) for w in (weights, weights**2)
    )
    sites, totals = np.bincount(mapped, minlength=size), np.maximum(counts.sum(axis=1, keepdims=True), 1)
    shares, number = counts / totals, sites[:, None]
    # For points this is s (1 - s) / (n - 1), with s the share.
    scatter = squares * (1 - shares) ** 2 + (squares.sum(axis=1, keepdims=True) - squares) * shares**2
    variances = np.where(number > 1, number / np.maximum(number - 1, 1) * scatter / totals**2, _LARGEST_VARIANCE)
    known = np.where(sites > 0, areas, 0)[:, None]
    parts, part_variances = known * shares, known**2 * variances
    right, right_variance = parts.diagonal(), part_variances.diagonal()
    true, true_variance = parts.sum(axis=0), part_variances.sum(axis=0)
    divisor = np.where(true > 0, true, np.nan)
    producers = right / divisor
    missed_variance = np.maximum(true_variance - right_variance, 0)
    sampled = np.where(sites > 0, 1, np.nan)
    return MapAccuracy(
        counts.astype(np.int64),
        sites,
        Estimate(right.sum() / known.sum(), np.sqrt(right_variance.sum()) / known.sum()),
        Estimate(sampled * shares.diagonal(), sampled * np.sqrt(variances.diagonal())),
        Estimate(producers, np.sqrt((1 - producers) ** 2 * right_variance + producers**2 * missed_variance) / divisor),
        Estimate(true, np.sqrt(true_variance)),
    )
