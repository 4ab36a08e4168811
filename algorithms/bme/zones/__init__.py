"""Means over zones and periods, with their uncertainty: each realisation of the field is averaged over each zone."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
import scipy
import shapely

from ...core.arrays import Floats, Ints, arange, cumsum
from ...grid import Grid
from ...messages import InputError
from ...runner import Runner, slices
from ..covariance import Covariance
from ..observations import Observations, Sites
from ..simulation import CHUNK, Ensemble, Simulator
from ..transforms import Log, Probability, Transform

MAX_MEANS, MAX_VALUES = 200_000_000, 50_000_000_000
"""Zones x periods x realisations, which are held; and nodes x times x realisations, which take an hour or more."""
MAX_NETWORK_VALUES = 5_000_000_000
"""The same on a network, where a value costs more."""

_FEWEST_NODES, _MOST_NODES, _NODES_PER_STATION, _NODES_PER_RANGE = 96, 24_000, 24, 4
_RIVER_NODES_PER_RANGE = 16
_NODES_IN_DEPTH = 6  # times as many for a layer as for an area
_TURNS = 4  # in a period of several times, each takes its turn at a share of the nodes
_CANDIDATES, _LONGEST_SIDE = 16, 2**13  # lattice points for each node, and along a zone's box
_MOST_TIMES = 4000
_HERMITE_NODES, _HERMITE_WEIGHTS = np.polynomial.hermite_e.hermegauss(7)


@dataclass(frozen=True)
class ZoneNodes:
    """Points that each stand for an equal part of a zone's `weight`, in the order of a curve that fills it."""

    x: Floats
    y: Floats
    weight: float


def node_counts(
    shapes: np.ndarray, observations: Observations, covariance: Covariance, lengths: Floats | None = None
) -> Ints:
    """Enough nodes for each polygon that their spacing adds little to the uncertainty of its mean.

    They far outnumber the stations in it, and lie well within the shortest range of each other. On a network,
    give the `lengths` of river in the polygons, in metres.
    """
    places = observations.sites.one_per_place()
    owners = shapely.STRtree(shapely.points(places.x, places.y)).query(shapes, "intersects")[0]
    ranges = [part.space.range * part.ratio**0.5 for part in covariance.structures if part.space.has_range]
    if lengths is None:
        west, south, east, north = shapely.bounds(shapes).T
        areas = shapely.area(shapes) * observations.space.unit_areas((west + east) / 2, (south + north) / 2)
        by_range = np.nan_to_num(areas * (_NODES_PER_RANGE / min(ranges, default=np.inf)) ** 2)
    else:
        by_range = lengths * _RIVER_NODES_PER_RANGE / min(ranges, default=np.inf)
    wanted = np.maximum(_NODES_PER_STATION * np.bincount(owners, minlength=len(shapes)), by_range)
    wanted = np.maximum(wanted, _FEWEST_NODES) * (_NODES_IN_DEPTH if covariance.mentions_depth else 1)
    return np.minimum(wanted, _MOST_NODES).astype(np.int64)


def zone_nodes(
    shape: Any, count: int, density: Callable[[Floats, Floats], Floats], runner: Runner, cells: Grid | None = None
) -> ZoneNodes:
    """`count` nodes in a shapely polygon, spread as `density` is: the weight for each square unit of the CRS.

    If the density comes from a raster, give its `cells`, so that none of them is missed.
    """
    lattice = _lattice(shape, count * _CANDIDATES, cells)
    kept: list[Floats] = [np.empty((3, 0))]
    shapely.prepare(shape)
    for tile in lattice.tiles(512, 512):
        runner.check()
        if shapely.intersects(shape, shapely.box(*lattice.window(tile).bounds)):
            x, y = (axis.ravel() for axis in np.meshgrid(*lattice.centres(tile)))
            inside = shapely.intersects_xy(shape, x, y)
            if inside.any():
                weights = density(x[inside], y[inside]) * lattice.cell_width * lattice.cell_height
                points = np.stack([x[inside], y[inside], weights])
                kept.append(points if points.shape[1] <= 32 * count else _thinned(points, 8 * count))
    if len(kept) == 1:  # a sliver between the lattice's points
        x, y = shapely.get_coordinates(shapely.point_on_surface(shape)).T
        kept.append(np.stack([x, y, density(x, y) * shape.area]))
    x, y, weights = _thinned(np.hstack(kept), count)
    return ZoneNodes(x, y, float(weights.sum()))


def _lattice(shape: Any, count: int, cells: Grid | None) -> Grid:
    west, south, east, north = shape.bounds
    step = max(math.sqrt(shape.area / count), max(east - west, north - south) / _LONGEST_SIDE)
    if cells is None:
        width, height = (math.ceil(side / step) for side in (east - west, north - south))
        return Grid(west, north, (east - west) / width, (north - south) / height, width, height)
    wide, high = (side / math.ceil(side / step) for side in (cells.cell_width, cells.cell_height))
    west, north = west - (west - cells.west) % wide, north + (cells.north - north) % high
    return Grid(west, north, wide, high, math.ceil((east - west) / wide), math.ceil((north - south) / high))


def _thinned(points: Floats, count: int) -> Floats:
    """`count` of the weighted points (x, y, weight), at even steps of weight along a Hilbert curve."""
    points = points[:, points[2] > 0]
    if not points.size:
        return points
    side = max(np.ptp(points[0]), np.ptp(points[1])) or 1.0
    levels = min(15, 2 + points.shape[1].bit_length() // 2)
    x, y = ((points[:2] - points[:2].min(axis=1, keepdims=True)) * ((2**levels - 1) / side)).astype(np.int64)
    along = np.zeros(len(x), np.int64)
    for level in reversed(range(levels)):
        right, up = x >> level & 1, y >> level & 1
        along, mirror = 4 * along + (3 * right ^ up), -(right & ~up)
        x, y = np.where(up, x, y ^ mirror), np.where(up, y, x ^ mirror)
    order = np.argsort(along, kind="stable")
    total = cumsum(points[2, order])
    chosen = order[np.searchsorted(total, even_steps(count) * total[-1])]
    return np.vstack([points[:2, chosen], np.full(count, total[-1] / count)])


def even_steps(count: int) -> Floats:
    """A number in each of `count` equal steps from 0 to 1.

    It has a different place in each, or the steps could fall in with a lattice and all lean one way.
    """
    return (arange(count) + (0.5 + 0.618034 * arange(count)) % 1) / count


def in_layers(nodes: Sites, zones: Ints, limits: Floats) -> tuple[Sites, Ints]:
    """The nodes once for each layer between two of the rising depths `limits`, and their zones.

    Layer j of zone i becomes zone i · layers + j. Its nodes lie at even steps of depth, in an order that gives those
    which follow each other very different ones.
    """
    sizes, layers = np.bincount(zones), len(limits) - 1
    ranks = np.argsort(np.lexsort((arange(len(zones)) * math.sqrt(2) % 1, zones))) - (cumsum(sizes) - sizes)[zones]
    depths = limits[:-1, None] + np.outer(np.diff(limits), (ranks + 0.5) / sizes[zones])
    repeated = nodes.take(np.tile(arange(len(nodes)), layers))
    return repeated.at_depth(depths.ravel()), (zones * layers + arange(layers)[:, None]).ravel()


def covering_times(observations: Observations) -> Floats:
    """The data's own times if they are regular, or else even steps over their span, so that none counts for more."""
    times = np.unique(observations.sites.t)
    gaps = np.diff(times)
    if len(times) < 2 or (gaps.max() <= 1.5 * gaps.min() and len(times) <= 10 * _MOST_TIMES):
        return times
    return np.linspace(times[0], times[-1], min(round((times[-1] - times[0]) / np.median(gaps)) + 1, _MOST_TIMES))


@dataclass(frozen=True)
class ZoneMeans:
    """`means` is (zones, periods, realisations). `shares` is the part of each zone and period that is above the
    threshold, in the same shape; without a threshold it is NaN, as (zones, periods, 1). Both are NaN for a zone with no
    node at which the trend is known.
    """

    means: Floats
    shares: Floats
    threshold: float | None

    def statistics(self, confidence: float = 90.0) -> dict[str, Floats]:
        """Each is (zones, periods). `exceed` is the probability that the mean is above the threshold."""
        means = self.means
        lower, median, upper = _interval(means, confidence)
        exceed = np.nan if self.threshold is None else (means > self.threshold).mean(axis=2)
        spread = {"mean": means.mean(axis=2), "sd": means.std(axis=2, ddof=1)}
        bounds = {"lower": lower, "median": median, "upper": upper}
        return spread | bounds | {"exceed": exceed + 0 * median, "share": self.shares.mean(axis=2)}

    def amounts_above(self, sizes: Floats, confidence: float = 90.0) -> dict[str, Floats]:
        """How much of each zone is above the threshold: `expect`, `lower` and `upper`, each (zones, periods).

        `sizes` has the shape (zones,) and gives the unit: each zone's area, length or population, or 1 for a share.
        """
        lower, _, upper = _interval(self.shares, confidence)
        shares = {"expect": self.shares.mean(axis=2), "lower": lower, "upper": upper}
        return {name: share * sizes[:, None] for name, share in shares.items()}


def _interval(values: Floats, confidence: float) -> Floats:
    """The lower end, the median and the upper end, over the last axis."""
    tail = (1 - confidence / 100) / 2
    # With these ranks the truth, which is one more realisation, falls inside as often as is stated.
    return np.quantile(values, [tail, 0.5, 1 - tail], axis=2, method="weibull")


def zone_means(
    simulator: Simulator,
    nodes: Sites,
    zones: Ints,
    periods: Sequence[Floats] = (np.zeros(1),),
    count: int = 400,
    threshold: float | None = None,
    runner: Runner | None = None,
) -> ZoneMeans:
    """The mean of each zone and period in each of `count` realisations, in the data's units.

    Args:
        nodes: Points that each stand for an equal part of their zone. Those of a zone follow each other. A covariate
            that changes has the shape (nodes, times), for the distinct times of `periods` in rising order.
        zones: Shape (nodes,): the zone of each node, from 0.
        periods: For each period, the times to average over.
        threshold: If given, the share of each zone above it is found too.

    A nugget in space averages out over any area or length, so it is integrated out rather than drawn.
    """
    shape = int(zones.max()) + 1, len(periods)
    steps = np.array(
        [
            (period, time, turn % stride, stride)
            for period, times in enumerate(periods)
            for stride in [min(len(times), _TURNS)]
            for turn, time in enumerate(times)
        ]
    )
    most = MAX_VALUES if simulator.network is None else MAX_NETWORK_VALUES
    if math.prod(shape) * count > MAX_MEANS or len(nodes) * np.sum(1 / steps[:, 3]) * count > most:
        raise InputError(
            "{zones:,} zones at {times:,} time(s) in {count:,} realisations are too much for one run. Use fewer "
            "of one of them, or fewer NODES.",
            zones=shape[0],
            times=len(steps),
            count=count,
        )
    parts = slices(len(nodes), CHUNK)
    chunks = [(part, steps[run]) for run in slices(len(steps), max(1, CHUNK // len(nodes))) for part in parts]
    each = 1 if threshold is None else count
    sums, shares, tallies = (np.zeros((math.prod(shape), width)) for width in (count, each, 1))
    for ensemble, own in simulator.ensembles(count, runner or Runner()):
        work = partial(_sums, ensemble, nodes, np.unique(steps[:, 1]), zones * len(periods), threshold, own.inner())
        for cells, added, above, number in own.map(work, chunks):
            drawn = slice(ensemble.numbers.start, ensemble.numbers.stop)
            sums[cells, drawn] += added
            if drawn.start == 0:
                tallies[cells, 0] += number
            shares[cells, slice(1) if threshold is None else drawn] += above
    tallies[tallies == 0] = np.nan
    sums /= tallies
    shares /= tallies
    return ZoneMeans(sums.reshape(*shape, count), shares.reshape(*shape, each), threshold)


def _sums(
    ensemble: Ensemble,
    nodes: Sites,
    times: Floats,
    firsts: Ints,
    threshold: float | None,
    runner: Runner,
    chunk: tuple[slice, Floats],
) -> tuple[Ints, Floats, Floats, Ints]:
    """Some cells of zones x periods, their sums of values and of chances to exceed by realisation, and their nodes."""
    part, steps = chunk
    period, time, turn, stride = steps.T
    step, rows = np.nonzero(arange(part.start, part.stop) % stride[:, None] == turn[:, None])
    cells = firsts[part][rows] + period[step].astype(np.int64)
    rows, columns = part.start + rows, np.searchsorted(times, time)[step]
    covariates = {name: own[rows, columns] if own.ndim == 2 else own[rows] for name, own in nodes.covariates.items()}
    sites = replace(replace(nodes, covariates={}).take(rows), t=time[step], covariates=covariates)
    values = ensemble.transformed(sites, runner, local=False)
    known = np.flatnonzero(np.isfinite(values[:, 0]))
    known = known[np.argsort(cells[known], kind="stable")]
    values, (cells, starts, number) = values[known], np.unique(cells[known], return_index=True, return_counts=True)
    estimator = ensemble.estimator
    roughness = estimator.adapted.roughness_at(estimator.targets(sites.take(known))[1]) if len(known) else None
    transform, sd = (
        estimator.transform,
        ensemble.fields[0].local_sd * np.sqrt([[1.0]] if roughness is None else roughness[:, None]),
    )
    above = np.full((len(known), 1), np.nan)
    if threshold is not None:
        above = scipy.special.ndtr((values - transform.upper_edge(np.array([threshold], float))) / (sd + 1e-100))
    return cells, np.add.reduceat(_expected(values, transform, sd), starts), np.add.reduceat(above, starts), number


def _expected(values: Floats, transform: Transform, sd: Floats) -> Floats:
    """In the data's units, over a nugget of `sd`."""
    if not sd.any() or transform == Transform():
        return transform.inverse(values)
    if transform == Log():
        return transform.inverse(values + sd**2 / 2)
    if transform == Probability():
        return scipy.special.ndtr(values / sd)
    weights = _HERMITE_WEIGHTS / _HERMITE_WEIGHTS.sum()
    return sum(
        (weight * transform.inverse(values + sd * node) for node, weight in zip(_HERMITE_NODES, weights, strict=True)),
        np.zeros(1),
    )
