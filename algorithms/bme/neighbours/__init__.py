"""Which observations inform each target: the user's settings, and the search that follows from them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...core.arrays import Bools, Floats, Ints, arange
from ...messages import InputError, tr
from ..likelihoods import Likelihoods
from ..metric import Metric
from . import kdtree
from .descent import Descent
from .nearest import plan_nearest
from .patches import plan_patches
from .plan import Plan, batch_starts

LOCAL_MEANS = ("zero", "constant", "linear", "quadratic")

MAX_NEIGHBOURS = 3000
"""Hard and soft together. Past this, one neighbourhood takes seconds to solve and gains nothing."""

_ALL_ROWS, _ALL_SHAPED = 400, 64  # up to these numbers, every row is a neighbour
_PATCH_ROWS, _PATCH_ROWS_IN_TIME, _FEWEST_OF_A_KIND, _MOST_SHAPED = 64, 112, 32, 48
_NEAREST_ROWS = 32, 16
_ROWS_PER_STATION = 5
_TIME_COUNTS = 2.0  # times the ratio of the ranges, since a station's nearest row in time screens its others


@dataclass(frozen=True)
class Neighbourhood:
    """BMEGUI's controls. Rows are ranked by distance + `metric` · |lag|; what is None is chosen automatically.

    Given a count or a distance, each target gets exactly its own nearest rows, as in BMElib and gstat. Otherwise
    overlapping patches are blended, which leaves no seams. `max_distance` is in metres, `max_lag` in units of time,
    and `metric` in metres for each unit of time. `local_mean` is one of `LOCAL_MEANS`.
    """

    max_hard: int | None = None
    max_soft: int | None = None
    max_distance: float | None = None
    max_lag: float | None = None
    metric: float | None = None
    local_mean: str = "constant"

    def __post_init__(self) -> None:
        if self.local_mean not in LOCAL_MEANS:
            raise InputError("The local mean is one of: {names}.", names=", ".join(LOCAL_MEANS))
        limits = self.max_hard, self.max_soft, self.max_distance, self.max_lag, self.metric
        if not all(limit is None or limit >= 0 for limit in limits):
            raise InputError("No limit of the neighbourhood may be negative.")

    def check_size(self, hard: int, soft: int) -> None:
        """Refuse too many neighbours among so many rows, before time goes into fitting."""
        if asked := min(self.max_hard or 0, hard) + min(self.max_soft or 0, soft):
            _check_counts(np.array([asked]))


class NeighbourSearch:
    """The search over rows at `points` (x, y, z, t), of which those with a histogram come last.

    Each kind of row has a tree and a count of its own: the hard and then the soft rows of each of the `variables`.
    With a `descent`, the points have been lowered by it.
    """

    def __init__(
        self,
        settings: Neighbourhood,
        points: Floats,
        likelihoods: Likelihoods,
        places: Ints,
        folds: Floats,
        space_time_metric: float,
        metric: Metric,
        isotropy: Floats | None = None,
        variables: Floats | None = None,
        descent: Descent | None = None,
    ) -> None:
        kinds, first_shaped = _kinds(likelihoods, variables), int(np.count_nonzero(~likelihoods.shaped))
        self.settings, self.first_shaped, self.metric = settings, first_shaped, metric
        self.isotropy, self.descent = isotropy, descent or Descent()
        timed = bool(np.ptp(points[:, kdtree.T]))
        self.metres_per_time = (
            (_TIME_COUNTS * space_time_metric if settings.metric is None else settings.metric) if timed else 0.0
        )
        sizes, shaped = _sizes(kinds, likelihoods.shaped)
        limits = [settings.max_hard, settings.max_soft] * len(shaped)
        binding = any(limit is not None and 0 < limit < size for limit, size in zip(limits, sizes, strict=True))
        self.exact = binding or settings.max_distance is not None
        solid = timed or bool(self.descent.stretch)
        automatic = _automatic_counts(sizes, shaped, solid, self.exact or not metric.is_straight)
        self.counts = np.minimum(
            sizes, [a if limit is None else limit for a, limit in zip(automatic, limits, strict=True)]
        )
        _check_counts(self.counts)
        self.everything = bool(np.all((self.counts == sizes) | (self.counts == 0))) and not self.exact
        self.exact |= not metric.is_straight and not self.everything
        # Where a row's value decides its kind, as with non-detects, far rows of one kind alone would bias the local
        # mean. Otherwise far hard rows are kept, since many weak soft ones may not screen them.
        censored = 2 * _sizes(kinds, ~likelihoods.anchored)[1] > sizes[1::2]
        self.level = np.array([[own and limits[0] is None, limits[1] is None] for own in censored]).ravel()
        self.most_shaped = int(np.minimum(self.counts[1::2], shaped).sum())

        rows = np.column_stack(
            [points, np.full((len(points), 2), [-np.inf, np.inf]), folds, places, arange(len(points))]
        )
        rows = self.as_searched(rows)
        trees = []
        for kind, (count, limit) in enumerate(zip(self.counts, limits, strict=True)):
            own = rows[kinds == kind]
            if timed and limit is None and count < len(own):
                _limit_history(own, count)
            if settings.max_lag is not None:
                lag = settings.max_lag + 1e-9 + 1e-15 * np.abs(own[:, kdtree.T])
                own[:, kdtree.OPENS] = np.maximum(own[:, kdtree.OPENS], own[:, kdtree.T] - lag)
                own[:, kdtree.CLOSES] = np.minimum(own[:, kdtree.CLOSES], own[:, kdtree.T] + lag)
            trees.append(kdtree.build_tree(own, self.metres_per_time))
        self.trees = tuple(trees)
        low = np.array([rows[:, axis].min() for axis in range(kdtree.T)])
        high = np.array([rows[:, axis].max() for axis in range(kdtree.T)])
        room = 2 * (high - low).max()  # for patches to grow as they leave the data
        half = np.array([room, room, (high[2] - low[2]) / 2])
        self.box = np.stack([(low + high) / 2, np.zeros(3) if self.everything else half])

    def as_searched(self, rows: Floats) -> Floats:
        """Rows that start with x, y and z, in the coordinates by which neighbours are ranked."""
        if self.isotropy is not None:
            rows = np.column_stack([rows[:, :2] @ self.isotropy, rows[:, 2:]])
        return self.metric.for_search(rows)

    def plan(self, targets: Floats, along: Floats) -> tuple[Plan, Floats | None]:
        """For targets (x, y, z, t, fold, ...) and their `Metric.tables`: the plan, and each entry's weight where a
        target has several."""
        targets = np.ascontiguousarray(self.as_searched(self.descent.targets(targets)[:, : kdtree.T + 2]))
        same_at_all_times = self.everything and self.settings.max_lag is None
        keys = targets[:, kdtree.T + 1 :] if same_at_all_times else targets[:, kdtree.T :]
        order, batches = arange(len(targets)), np.array([0, len(targets)])
        if any(np.ptp(column) for column in keys.T):
            order = np.lexsort(keys.T)
            batches = batch_starts(keys[order])
        query = np.zeros(kdtree.QUERY_SIZE)
        query[kdtree.METRIC] = self.metres_per_time
        query[kdtree.RADIUS] = np.inf if self.settings.max_distance is None else self.settings.max_distance
        if not self.exact:
            return plan_patches(
                self.trees, self.counts, self.level, self.first_shaped, self.box, targets, order, batches, query
            )
        if not self.metric.is_straight:
            largest = 1
        elif self.most_shaped:  # soft rows make a neighbourhood dear, so it pays to find more targets that share it
            largest = int(np.clip(2**18 // self.most_shaped**2, 1, 256))
        else:  # in three dimensions, as many targets have fewer rows in common
            largest = 32 if self.descent.stretch else 64
        return plan_nearest(
            self.trees,
            self.counts,
            self.first_shaped,
            largest,
            targets,
            order,
            batches,
            query,
            self.metric.distances_in(along),
        ), None

    def describe(self) -> str:
        hard, soft = self.counts.reshape(-1, 2).sum(axis=0)
        if self.everything:
            text = tr("Every estimate uses all {hard:,} hard and {soft:,} soft observations.", hard=hard, soft=soft)
        elif self.exact:
            text = tr(
                "Each estimate uses its nearest {hard:,} hard and {soft:,} soft observations.", hard=hard, soft=soft
            )
        else:
            text = tr(
                "Overlapping patches of at most {hard:,} hard and {soft:,} soft observations are blended, so the "
                "map has no seams.",
                hard=hard,
                soft=soft,
            )
        if self.metres_per_time and not self.everything:
            text += " " + tr("One unit of time counts as {metric:,.4g} m in that choice.", metric=self.metres_per_time)
        if self.descent.stretch and not self.everything:
            text += " " + tr("One metre of depth counts as {metres:,.4g} m.", metres=self.descent.stretch)
        return text


def uses_every_row(settings: Neighbourhood, likelihoods: Likelihoods) -> bool:
    """Whether one neighbourhood with all the rows serves every target."""
    sizes, shaped = _sizes(_kinds(likelihoods, None), likelihoods.shaped)
    automatic = _automatic_counts(sizes, shaped, solid=False, per_target=False)
    counts = [
        a if limit is None else limit
        for a, limit in zip(automatic, (settings.max_hard, settings.max_soft), strict=True)
    ]
    return bool(np.all(counts >= sizes)) and settings.max_distance is None and settings.max_lag is None


def _kinds(likelihoods: Likelihoods, variables: Floats | None) -> Ints:
    """0 for a hard row of the first variable and 1 for a soft one, then 2 and 3 for the next variable."""
    return (np.where(likelihoods.hard, 0, 1) + (0 if variables is None else 2 * variables)).astype(np.int64)


def _sizes(kinds: Ints, marked: Bools) -> tuple[Ints, Ints]:
    """The number of rows of each kind, and the number of `marked` rows of each variable."""
    variables = kinds.max() // 2 + 1
    sizes = np.bincount(kinds, minlength=2 * variables), np.bincount(kinds[marked] // 2, minlength=variables)
    return sizes[0].astype(np.int64), sizes[1].astype(np.int64)


def _automatic_counts(sizes: Ints, shaped: Ints, solid: bool, per_target: bool) -> Ints:
    """Rows that are `solid` spread in time or depth too."""
    if sizes.sum() <= _ALL_ROWS and shaped.sum() <= _ALL_SHAPED:
        return sizes
    if per_target:
        return np.tile(_NEAREST_ROWS, len(shaped))
    counts = np.maximum(
        np.rint((_PATCH_ROWS_IN_TIME if solid else _PATCH_ROWS) * sizes / sizes.sum()), _FEWEST_OF_A_KIND
    )
    if shaped.sum() > _MOST_SHAPED:
        most = max(_MOST_SHAPED // int(np.count_nonzero(shaped)), _NEAREST_ROWS[1])
        counts[1::2] = np.where(shaped > most, np.minimum(counts[1::2], most), counts[1::2])
    return counts.astype(np.int64)


def _check_counts(counts: Ints) -> None:
    if counts.sum() > MAX_NEIGHBOURS:
        raise InputError(
            "{count:,} neighbours are over the limit of {limit:,}. Lower MAX_HARD and MAX_SOFT, or leave them blank.",
            count=counts.sum(),
            limit=MAX_NEIGHBOURS,
        )
    if not counts.any():
        raise InputError("MAX_HARD and MAX_SOFT leave no observation to use. Raise them, or leave them blank.")


def _limit_history(rows: Floats, count: int) -> None:
    """Let only a station's few rows nearest in time be neighbours, so that its history cannot crowd out the others."""
    order = np.lexsort((rows[:, kdtree.T], rows[:, kdtree.PLACE]))
    place, time = rows[order, kdtree.PLACE], rows[order, kdtree.T]
    kept = max(_ROWS_PER_STATION, -(-count // (1 + int(np.count_nonzero(np.diff(place))))))
    same = np.flatnonzero(place[kept:] == place[:-kept])
    # Halfway between a row and the one `kept` later, the later takes the earlier's turn.
    rows[order[same], kdtree.CLOSES] = rows[order[same + kept], kdtree.OPENS] = (time[same] + time[same + kept]) / 2
