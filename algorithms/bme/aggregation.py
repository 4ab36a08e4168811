"""Stations, their summaries, and their means over periods such as days or months."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..core.arrays import Floats, Ints, cumsum
from ..messages import InputError
from .likelihoods import Likelihoods
from .likelihoods.hardening import harden
from .observations import Kind, Observations
from .places import number_places
from .transforms import Log, Transform

_FIRST_MONDAY = 4.0
_ROUNDING = 1e-7  # of a period: a stamp this near to its end belongs to the next


@dataclass(frozen=True)
class Stations:
    """The station of each row, numbered from 0, and each station's name and place.

    A name at several places stands at the mean of those places; `moved` counts such names. Rows with no name are
    grouped by place.
    """

    of_row: Ints
    names: list[str]
    x: Floats
    y: Floats
    moved: int

    @classmethod
    def of(cls, observations: Observations) -> Stations:
        sites = observations.sites
        of_row, names = sites.places, [str(place + 1) for place in range(sites.places.max() + 1)]
        if observations.station is not None:
            seen: dict[str | int, int] = {}
            pairs = zip(observations.station.tolist(), sites.places.tolist(), strict=True)
            of_row = np.array(
                [seen.setdefault(place if name is None else str(name), len(seen)) for name, place in pairs], np.int64
            )
            names = [key if isinstance(key, str) else f"#{key + 1}" for key in seen]
        rows = np.unique(of_row * len(sites) + sites.places, return_index=True)[1]
        counts = np.bincount(of_row[rows])
        x, y = (np.bincount(of_row[rows], axis[rows]) / counts for axis in (sites.x, sites.y))
        return cls(of_row, names, x, y, int(np.count_nonzero(counts > 1)))


@dataclass(frozen=True)
class Periods:
    """Bins of `length` days, units of time or calendar `months`. Weeks start on Monday.

    `offset` (days) is added to each stamp first. With `stamps_end`, a stamp closes its measurement, so that 24:00
    belongs to the day that it ends.
    """

    length: float
    months: bool = False
    offset: float = 0.0
    stamps_end: bool = False

    def __post_init__(self) -> None:
        if not 1e-9 < self.length < 1e100 or (self.months and self.length > 12_000):
            raise InputError(
                "A period is written as 6 hours, 1 day, 1 month or 1 year for dates, and as a number otherwise."
            )

    def around(self, times: Floats, dated: bool) -> tuple[Floats, Floats]:
        """The start and the end of each time's period."""
        length, nudge = (1.0 if self.months else self.length), -_ROUNDING if self.stamps_end else _ROUNDING
        origin = _FIRST_MONDAY if dated and length % 7 == 0 else 0.0
        starts = np.floor((times + self.offset - origin) / length + nudge) * length + origin
        if not self.months:
            return starts, starts + length
        months = starts.astype(np.int64).astype("datetime64[D]").astype("datetime64[M]").astype(np.int64)
        months -= (months + 1970 * 12) % int(self.length)
        first, last = np.array([months, months + int(self.length)]).astype("datetime64[M]").astype("datetime64[D]")
        return first.astype(float), last.astype(float)


@dataclass(frozen=True)
class Aggregate:
    """A row for each station and period, at the period's start.

    In `observations` a mean of soft rows stays soft. `mean` and `log_mean` are BMEGUI's: means of the hardened values
    and of their logarithms. `capture` is the share of the period that `count` samples cover, one for each `step`.
    """

    observations: Observations
    station: Ints
    count: Ints
    capture: Floats
    mean: Floats
    log_mean: Floats
    step: float
    regular: bool
    """Whether most samples follow the last by exactly `step`, so that `capture` means something."""


def aggregate(
    data: Observations, stations: Stations, periods: Periods, step: float | None = None, epsilon: float | None = None
) -> Aggregate:
    """Average each station's rows by period. Repeats of one place and time are averaged first.

    `step` is the time between samples, in days for dates; by default the usual gap. `epsilon` stands for zero in
    `log_mean`, in the data's units.

    Hard values, intervals and non-detects average to the interval between the means of their bounds; a non-detect
    starts at zero where no datum is negative. With any other soft row the mean is a Gaussian, with independent errors.

    >>> data = Observations.of(0, 0, [1, 3, 8], t=[0, 1, 2])
    >>> aggregate(data, Stations.of(data), Periods(2)).mean.tolist()
    [2.0, 8.0]
    """
    starts, ends = periods.around(data.sites.t, data.dated)
    times, period = np.unique(starts, return_inverse=True)
    _, first, groups = np.unique(stations.of_row * len(times) + period, return_index=True, return_inverse=True)
    moments = number_places(stations.of_row, data.sites.t)
    repeats = np.bincount(moments)[moments]
    count = np.rint(np.bincount(groups, 1 / repeats)).astype(np.int64)
    weights = 1 / (repeats * count[groups])

    def mean(values: Floats) -> Floats:
        return np.bincount(groups, weights * values)

    kinds, floor = data.kinds, 0.0 if data.stated.min() >= 0 else -np.inf
    exact = ~np.isin(kinds, (Kind.INTERVAL, Kind.CENSORED))
    lower = mean(np.where(exact, data.hardened, np.fmax(data.lower, floor)))
    upper = mean(np.where(exact, data.hardened, data.bounds[1]))
    if (np.isinf(lower) & np.isinf(upper)).any():
        raise InputError(
            "A period holds both 'less than' and 'more than' rows, whose mean has no bound. Give each both bounds."
        )
    value, sd = mean(data.hardened), np.full(len(first), np.nan)
    gaussian = (mean(exact & (kinds != Kind.HARD)) > 0) & np.isfinite(upper - lower)
    if gaussian.any():
        variances = Likelihoods.of(data, Transform()).rough[1]
        variances = np.where(kinds == Kind.CENSORED, np.nan_to_num(data.upper) ** 2 / 12, variances)
        sd[gaussian] = np.sqrt(mean(weights * variances))[gaussian]
    station = stations.of_row[first]
    averaged = Observations.of(
        stations.x[station],
        stations.y[station],
        np.where(gaussian, value, np.nan),
        sd=sd,
        lower=np.where(gaussian | ((lower == 0) & (upper > 0) & (mean(np.isnan(data.lower)) > 0)), np.nan, lower),
        upper=np.where(gaussian, np.nan, upper),
        t=starts[first],
        station=np.array(stations.names, object)[station],
        crs=data.sites.crs,
        dated=data.dated,
    )
    usual, regular = _usual_step(stations.of_row, data.sites.t)
    capture = np.minimum(count * (step or usual) / (ends - starts)[first], 1.0)
    logs = mean(harden(data, Log(), epsilon)) if suits_logs(data.hardened) else np.full(len(first), np.nan)
    return Aggregate(averaged, station, count, capture.round(6), value, logs, step or usual, regular or bool(step))


def _usual_step(stations: Ints, times: Floats) -> tuple[float, bool]:
    order = np.lexsort((times, stations))
    gaps = np.diff(times[order])[np.diff(stations[order]) == 0]
    if not (gaps := gaps[gaps > 0]).size:
        return np.inf, False
    # Within a tenth of each other, so that months count as one step.
    classes, counts = np.unique(np.round(np.log(gaps), 2), return_counts=True)
    usual = np.abs(np.log(gaps) - classes[counts.argmax()]) < 0.11
    return float(np.median(gaps[usual])), bool(usual.mean() > 0.5)


def suits_logs(values: Floats) -> bool:
    """Whether the quantity is a positive one, give or take a few small negative readings."""
    return bool(values.max() > 0 and np.mean(values < 0) < 0.05)


def statistics(values: Floats) -> dict[str, float]:
    """The count, moments and quantiles of `values`, of shape (rows,), by name.

    The sd has the divisor n - 1. Skewness and kurtosis are the moment ratios: 0 and 3 for a Gaussian.
    """
    centred = values - values.mean()
    spread = centred.std() if np.ptp(values) else np.nan
    scores = centred / spread
    quantiles = np.quantile(values, [0, 0.05, 0.25, 0.5, 0.75, 0.95, 1]).tolist()
    return {
        "count": len(values),
        "mean": float(values.mean()),
        "sd": float(centred.std(ddof=1)) if len(values) > 1 else np.nan,
        "skewness": float(np.mean(scores * scores**2)),
        "kurtosis": float(np.mean((scores**2) ** 2)),
        **dict(zip(("min", "q05", "q25", "median", "q75", "q95", "max"), quantiles, strict=True)),
    }


def station_summaries(data: Observations, stations: Stations) -> dict[str, np.ndarray]:
    """For each station: its rows, how many are soft, their hardened statistics, and its first and last time."""
    order = np.argsort(stations.of_row, kind="stable")
    count, values, times = np.bincount(stations.of_row), data.hardened[order], data.sites.t[order]
    starts = cumsum(count) - count
    mean = np.add.reduceat(values, starts) / count
    squares = np.add.reduceat((values - np.repeat(mean, count)) ** 2, starts)
    return {
        "count": count,
        "soft": np.bincount(stations.of_row[data.kinds != Kind.HARD], minlength=len(count)),
        "mean": mean,
        "sd": np.sqrt(squares / np.where(count > 1, count - 1, np.nan)),
        "min": np.minimum.reduceat(values, starts),
        "max": np.maximum.reduceat(values, starts),
        "first": np.minimum.reduceat(times, starts),
        "last": np.maximum.reduceat(times, starts),
    }
