"""The experimental variogram and covariance: in space, in time, at mixed lags and by direction."""

from __future__ import annotations

from dataclasses import dataclass, fields

import numpy as np
import scipy
from numpy.typing import ArrayLike

from ..core.arrays import Bools, Floats, Ints, arange, cumsum
from ..messages import InputError
from ..runner import Runner
from .covariance import Covariance
from .covariance.families import SAME
from .covariance.pair_sums import COUNT, DISTANCE, HEAD, LAG, PRODUCT, SQUARES, TAIL, Rows, pair_sums
from .metric import UNREACHABLE, Metric
from .observations import Observations
from .observations.space import Network

MAX_CLASSES = 100
MAX_DIRECTIONS = 12
MAX_NETWORK_PLACES = 3000
"""Past this many places on a network, a random sample of them is paired."""

_ENOUGH_PAIRS = 1500
_FINEST = 0.01
"""The narrowest automatic class of distance, as a share of the greatest distance."""


@dataclass(frozen=True)
class Lags:
    """How to cut distances (in metres) or time lags into classes. What is None is chosen from the data.

    A class holds the lags above its lower edge, up to and including its upper one. Without `width`, classes are
    narrow at short lags, as far as the data allow. `centred` puts their middles at multiples of `width`, as in
    BMEGUI, rather than their edges, as in gstat. Lags up to `tolerance` count as the same place, or the same time.
    """

    maximum: float | None = None
    width: float | None = None
    count: int = 15
    centred: bool = False
    tolerance: float | None = None

    def __post_init__(self) -> None:
        if not all(length is None or 0 < length < np.inf for length in (self.maximum, self.width)):
            raise InputError("The greatest lag and the width of a lag class must be above zero.")
        if not 1 <= self.count <= MAX_CLASSES:
            raise InputError("There can be from 1 to {limit} lag classes.", limit=MAX_CLASSES)

    def edges(self, usual_maximum: float, finest: float, step: float = 0.0) -> Floats:
        """Zero, then each class's upper edge. Automatic edges fall halfway between the multiples of `step`."""
        if self.width is None and not self.centred:
            maximum = self.maximum or usual_maximum
            share, first = np.linspace(0, 1, self.count + 1), min(finest * self.count / maximum, 1)
            edges = maximum * share * (first + (1 - first) * share**2)
            return np.r_[0, np.unique(np.maximum(np.round(edges / step), 1) + 0.5) * step] if step else edges
        width = self.width or (self.maximum or usual_maximum) / self.count
        count = self.count if self.maximum is None else np.ceil(self.maximum / width - 1e-6)
        if count > MAX_CLASSES:
            raise InputError(
                "Classes of {width:g} up to {maximum:g} are more than the limit of {limit}. Widen them.",
                width=width,
                maximum=self.maximum,
                limit=MAX_CLASSES,
            )
        return np.r_[0, arange(0.5 if self.centred else 1, max(count, 1) + 1) * width]


@dataclass(frozen=True)
class Variogram:
    """One entry for each class that holds pairs. `distance` and `lag` are the means over them.

    With a the earlier row of a pair and b the later:
    semivariance = mean((z_a - z_b)²) / 2, and
    covariance = mean(z_a z_b) - mean(z_a) mean(z_b). Simultaneous rows pair both ways in the covariance, and at
    the origin each row also pairs with itself. `pairs` counts each pair of different rows once.
    """

    distance_from: Floats
    distance_to: Floats
    lag_from: Floats
    lag_to: Floats
    direction: Floats
    """Degrees clockwise from north; NaN for all directions together."""
    distance: Floats
    lag: Floats
    pairs: Ints
    semivariance: Floats
    covariance: Floats

    def __len__(self) -> int:
        return len(self.pairs)

    def take(self, classes: Ints | Bools) -> Variogram:
        return Variogram(*(getattr(self, column.name)[classes] for column in fields(self)))

    def modelled(self, covariance: Covariance) -> Floats:
        """The semivariance that a model expects in each class."""
        return semivariance(covariance, self.distance, self.lag, self.direction)


@dataclass(frozen=True)
class Empirical:
    """The variograms that the data allow; the others are None. `share` is the least share of pairs that one used."""

    space: Variogram | None
    time: Variogram | None
    mixed: Variogram | None
    directions: Variogram | None
    variance: float
    share: float
    on_network: bool
    dated: bool

    @property
    def has_pairs(self) -> bool:
        return any(part and np.any(part.distance + part.lag > 0) for part in (self.space, self.time))


def semivariance(
    covariance: Covariance, distance: ArrayLike, lag: ArrayLike = 0.0, direction: ArrayLike = np.nan
) -> Floats:
    """A model's variogram between two different rows. Where `direction` is NaN, it is the mean over all directions."""
    distance, lag, direction = (np.asarray(part, float)[..., None] for part in (distance, lag, direction))
    fan = arange(5.0, 180, 10) if long_axis(covariance) is not None else np.zeros(1)
    shared = covariance.with_nugget(0.0)(distance, lag, np.where(np.isnan(direction), fan, direction))
    return covariance.sill - shared.mean(axis=-1)


def long_axis(covariance: Covariance) -> float | None:
    """The angle of the largest anisotropic structure, if there is one."""
    stretched = [(part.sill, part.angle) for part in covariance.structures if part.ratio != 1]
    return max(stretched)[1] if stretched else None


def empirical_variograms(
    observations: Observations,
    values: ArrayLike,
    *,
    space: Lags = Lags(),  # noqa: B008
    time: Lags = Lags(),  # noqa: B008
    mixed: bool = True,
    directions: int = 0,
    angle: float = 0.0,
    network: Network | None = None,
    max_pairs: float = 5e8,
    runner: Runner | None = None,
) -> Empirical:
    """The experimental variograms of `values`, of shape (observations,). Rows with NaN are left out.

    In space, rows at the same time are paired; in time, rows at the same place. Where too few are, the tolerance
    for "the same" grows. `directions` sectors, the first centred on `angle`, split the variogram in space.
    `angle` is in degrees clockwise from north. `space` sets the classes in metres and `time` those in units of time;
    `mixed` also crosses the two. Past `max_pairs`, a random share of the pairs is used.

    >>> line = Observations.of([0, 10, 20, 30], 0, [1, 2, 4, 7])
    >>> found = empirical_variograms(line, line.value, space=Lags(20, 10)).space
    >>> found.pairs.tolist(), found.semivariance.round(2).tolist()
    ([0, 3, 2], [nan, 2.33, 8.5])
    """
    if not 0 <= directions <= MAX_DIRECTIONS:
        raise InputError("There can be at most {limit} directions.", limit=MAX_DIRECTIONS)
    runner = runner or Runner()
    rows, kept = _rows(observations, values, network)
    in_space, in_time = len(rows.coordinates) > 1, bool(np.ptp(rows.t))
    distances = space.edges(*_distance_scales(rows)) if in_space else np.zeros(1)
    lags = time.edges(*_lag_scales(rows)) if in_time else np.zeros(1)
    now = _simultaneous(rows.t) if time.tolerance is None else time.tolerance
    here = space.tolerance
    if here is None:
        here = distances[1] if in_space and _pairs_within(rows.place) < min(len(rows.t) / 2, _ENOUGH_PAIRS / 5) else 0.0
    sectors = max(directions, 1) if network is None else 1
    centres = angle + arange(sectors) * 180 / sectors
    anyway, found, most_groups = np.full(1, np.nan), dict[str, Variogram](), 1
    passes = {
        "space": (in_space, distances, np.array([now]), np.radians(centres - 90 / sectors)),
        "time": (in_time, np.array([here]), lags, np.zeros(1)),
        "mixed": (in_space and in_time and mixed, _from(here, distances), _from(now, lags), np.zeros(1)),
    }
    wanted = {name: classes[1:] for name, classes in passes.items() if classes[0]}
    for index, (name, (across, apart, boundaries)) in enumerate(wanted.items()):
        stage = runner.part(index / len(wanted), (index + 1) / len(wanted))
        sums, groups = pair_sums(rows, across, apart, boundaries, max_pairs, stage)
        most_groups = max(most_groups, groups)
        found[name] = _variogram(sums.sum(axis=2, keepdims=True), across, apart, anyway, _own(rows) / groups)
        if len(boundaries) > 1:
            split = _variogram(sums, across, apart, centres % 180, np.zeros(sums.shape[-1]))
            found["directions"] = split.take(split.distance_to > 0)
    return Empirical(
        found.get("space"),
        found.get("time"),
        found.get("mixed"),
        found.get("directions"),
        float(rows.value.var()),
        kept**2 / most_groups,
        network is not None,
        observations.dated,
    )


def lags_to_show(observations: Observations, covariance: Covariance) -> tuple[Lags, Lags]:
    """Classes in space and in time that end soon after the model levels off, if that is before the usual end."""
    sites, parts = observations.sites, [part for part in covariance.structures if part.sill > 0.02 * covariance.sill]
    sample = sites.take(slice(None, None, 1 + len(sites) // 5000))
    sides = np.ptp(observations.space.coordinates(sample.x, sample.y), axis=0)
    extents = float(np.linalg.norm(sides)), float(np.ptp(sites.t))
    ranges = [part.space.range for part in parts], [part.in_time.range for part in parts]
    reaches = [max(2.5 * max(among, default=0), extent / 30) for among, extent in zip(ranges, extents, strict=True)]
    space, time = (
        Lags(reach) if any(among) and reach < extent / 3 else Lags()
        for reach, among, extent in zip(reaches, ranges, extents, strict=True)
    )
    return space, time


def _rows(observations: Observations, values: ArrayLike, network: Network | None) -> tuple[Rows, float]:
    """The rows with their values centred, and the share of the places that they cover."""
    sites = observations.sites
    value = np.broadcast_to(np.asarray(values, float), len(sites))
    usable, kept = np.isfinite(value), 1.0
    if network is not None and (count := sites.places.max() + 1) > MAX_NETWORK_PLACES:
        usable &= np.random.default_rng(0).permutation(count)[sites.places] < MAX_NETWORK_PLACES
        kept = MAX_NETWORK_PLACES / count
    if not usable.any():
        raise InputError("No row has a value to make a variogram from.")
    if not usable.all():
        sites, value = sites.take(usable), value[usable]
    metric, places = Metric.of(network), sites.one_per_place()
    between = metric.distances(places, metric.places(places))
    coordinates = observations.space.coordinates(places.x, places.y)
    return Rows(coordinates, between, sites.places, sites.t - sites.t.min(), value - value.mean()), kept


def _distance_scales(rows: Rows) -> tuple[float, float]:
    """The usual greatest distance, and the narrowest class that still holds a fair number of pairs."""
    if rows.between.size:
        apart = np.where(rows.between > SAME, rows.between, np.inf)
        joined = apart < UNREACHABLE
        if not joined.any():
            return 1.0, 1.0
        nearest, maximum = apart.min(axis=1)[joined.any(axis=1)], apart[joined].max() / 2
    else:
        places = rows.coordinates[np.random.default_rng(0).permutation(len(rows.coordinates))[:20_000]]
        nearest = scipy.spatial.KDTree(places, balanced_tree=False, compact_nodes=False).query(places[:500], [2])[0]
        maximum = np.linalg.norm(np.ptp(rows.coordinates, axis=0)) / 3
    spacing = float(np.median(nearest))
    maximum = max(float(maximum), min(4 * spacing, 3 * float(maximum)), SAME)
    return maximum, max(2 * spacing, _FINEST * maximum)


def _lag_scales(rows: Rows) -> tuple[float, float, float]:
    """The usual greatest lag, the narrowest class, and the interval at which times recur (zero if they do not)."""
    times = np.unique(rows.t)
    gaps = np.diff(times)
    step = float(np.median(gaps))
    # Months and years are regular too, though not to the day.
    regular = np.mean(np.abs(gaps / step - np.maximum(np.round(gaps / step), 1)) < 0.11) > 0.9
    order = np.lexsort((rows.t, rows.place))
    revisits = np.diff(rows.t[order])[np.diff(rows.place[order]) == 0]
    revisits = revisits[revisits > SAME]
    maximum = max(float(times[-1]) / 3, min(4 * step, float(times[-1])))
    finest = float(np.quantile(revisits, 0.25)) if len(revisits) > len(order) / 4 else _FINEST * maximum
    return maximum, max(finest, step), step if regular else 0.0


def _pairs_within(group: Ints) -> float:
    sizes = np.bincount(group)
    return float((sizes * (sizes - 1.0)).sum() / 2)


def _simultaneous(t: Floats) -> float:
    """The time lag within which there are enough pairs for a variogram in space. Zero for synchronised data."""
    t = np.sort(t)
    partners = max(1, min(-(-_ENOUGH_PAIRS // len(t)), len(t) // 10))
    if len(t) < 2 or _pairs_within(cumsum(np.diff(t, prepend=t[0]) > SAME)) >= partners * len(t) / 2:
        return 0.0
    return float(np.median(t[partners:] - t[:-partners]))


def _from(tolerance: float, edges: Floats) -> Floats:
    return np.r_[tolerance, edges[edges > tolerance]]


def _own(rows: Rows) -> Floats:
    """The sums over each row's pair with itself. The values are centred, so their own sum is zero."""
    sums = np.zeros(DISTANCE + 1)
    sums[COUNT], sums[PRODUCT] = len(rows.value), (rows.value**2).sum()
    return sums


def _variogram(sums: Floats, distances: Floats, lags: Floats, directions: Floats, own: Floats) -> Variogram:
    ordered = sums.copy()
    ordered[:, 0] *= 2
    ordered[:, 0, :, HEAD] = ordered[:, 0, :, TAIL] = sums[:, 0, :, HEAD] + sums[:, 0, :, TAIL]
    ordered[0, 0] += own
    sector, lag, distance = np.nonzero(ordered[..., COUNT].T)
    sums, ordered = sums[distance, lag, sector].T, ordered[distance, lag, sector].T
    with np.errstate(invalid="ignore"):
        means, ordered = sums / sums[COUNT], ordered / ordered[COUNT]
    return Variogram(
        np.r_[0, distances][distance],
        distances[distance],
        np.r_[0, lags][lag],
        lags[lag],
        directions[sector],
        np.nan_to_num(means[DISTANCE]),
        np.nan_to_num(means[LAG]),
        sums[COUNT].astype(np.int64),
        np.maximum(means[SQUARES] / 2 - means[PRODUCT], 0),
        ordered[PRODUCT] - ordered[HEAD] * ordered[TAIL],
    )
