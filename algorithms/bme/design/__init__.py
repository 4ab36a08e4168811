"""Where to sample next, and which stations would be missed least.

A sample at c lowers the variance at a by cov(a, c)² / var(c), whatever its value turns out to be. Places are chosen one
after another, each for the greatest gain over the whole area given those before it, so the first few of a design are
the design for a smaller budget.
"""

from __future__ import annotations

import heapq
from dataclasses import dataclass, replace

import numpy as np
import scipy

from ...core.arrays import Floats, Ints, cumsum
from ...messages import InputError, tr
from ...runner import Runner
from ..estimator import Estimator
from ..estimator.matrices import PLACE
from ..estimator.posterior import Request
from ..observations import Sites
from ..places import first_rows
from .errors import LEAST_NOISE, MapErrors, Targets
from .goals import GOALS, Goal, Misclassification, Variance, choose_nodes
from .screening import NODES, Screen

MAX_COUNT, MAX_CANDIDATES, MAX_RANKED = 1000, 50_000, 500

_FEWEST_NODES, _MOST_NODES, _NODES_PER_PLACE = 4000, 8000, 30
_MOST_NUMBERS = 2**28  # held for the candidates


@dataclass(frozen=True)
class Design:
    """New places in rank order: their positions among the candidates, their coordinates, and the `gain` of each.

    `before` is the loss with no new sample, and a gain is how much one lowers it. For the goal "uncertainty" the loss
    is the mean variance on the working scale. For "threshold" it is the expected share of the area wrongly classed.
    """

    chosen: Ints
    x: Floats
    y: Floats
    gain: Floats
    before: float

    @property
    def remaining(self) -> Floats:
        """The loss after each sample and those before it."""
        return np.maximum(self.before - cumsum(self.gain), 0)

    def warnings(self, wanted: int) -> list[str]:
        text = tr(
            "There is room for only {found:,} of the {wanted:,} places. Offer more candidates, or lower the spacing.",
            found=len(self.chosen),
            wanted=wanted,
        )
        return [text] if len(self.chosen) < wanted else []


@dataclass(frozen=True)
class StationRanking:
    """Stations in the order in which to give them up, numbered as in `Sites.places` of the observations.

    `loss` is what each adds to the loss `before`, once those ahead of it are gone. `alone` has, for every station by
    its number, what it adds if no other goes.
    """

    stations: Ints
    x: Floats
    y: Floats
    loss: Floats
    alone: Floats
    before: float


class Planner:
    """Plans samples for the map that `estimator` makes of an area.

    Args:
        estimator: The observations and the model.
        area: Sites that cover the area, at the time of the map. Those that lack a place or a covariate are ignored.
        goal: "uncertainty" or "threshold".
        threshold: The limit for that goal, in the data's units.
        weights: Shape (sites,): the area or length that each site stands for. By default they are equal.
        runner: For progress and cancelling.

    >>> from .. import Model, Observations, parse_covariance
    >>> model = Model(covariance=parse_covariance("exponential(1, 100)"))
    >>> estimator, line = Estimator(Observations.of([0, 100], 0, [1.0, 3.0]), model), Sites.of(range(101), 0)
    >>> Planner(estimator, line).choose(line, 1).x.tolist()
    [50.0]
    """

    def __init__(
        self,
        estimator: Estimator,
        area: Sites,
        goal: str = GOALS[0],
        threshold: float | None = None,
        weights: Floats | None = None,
        runner: Runner | None = None,
    ) -> None:
        check_goal(goal, threshold)
        if not estimator.sd:
            raise InputError("All observations are equal, so the model has no uncertainty for a sample to lower.")
        self.estimator, self.runner = estimator, runner or Runner()
        residuals = estimator.residuals
        self._stations = scipy.spatial.cKDTree(residuals.points[first_rows(residuals.sites.places), :3])
        weights = np.ones(len(area)) if weights is None else weights
        known = estimator.targets(area)[0]
        known = known[weights[known] > 0]
        if not len(known):
            raise InputError("No part of the area can be estimated. Check that the covariates cover it.")
        area, self.weights = area.take(known), weights[known] / weights[known].sum()
        # A node stands for the ground around it, so it must not share a nugget with a sample at the very same place.
        nudge = 1e-7 * max(np.ptp(area.x), np.ptp(area.y))
        self.area, self.exceedance = replace(area, x=area.x + nudge, y=area.y + 0.618 * nudge), None
        if goal == "threshold":
            request = Request(("exceedance",), threshold=threshold)
            self.exceedance = estimator.predict(self.area, request, self.runner.part(0, 0.1))["exceedance"]

    def choose(self, candidates: Sites, count: int, spacing: float = 0.0) -> Design:
        """The best `count` of the candidates, or as many as there is room for.

        Each is at least `spacing` metres, in a straight line, from the others and from every observation.
        """
        check_size(count, len(candidates))
        if not spacing >= 0:
            raise InputError("The least spacing must not be negative.")
        usable, rows, _ = self.estimator.targets(candidates)
        if spacing and len(usable):
            clear = self._stations.query(rows[:, :3])[0] >= spacing
            usable, rows = usable[clear], rows[clear]
        if not len(usable):
            raise InputError("No candidate is left. Each lacks a place or a covariate, or is too near an observation.")
        errors = MapErrors(self.estimator, [self.area, candidates.take(usable)], self.runner.part(0.1, 0.1))
        nodes, goal = self._nodes(errors, count)
        if len(usable) * (NODES + len(errors.rows) + count) > _MOST_NUMBERS:
            raise InputError(
                "{count:,} candidates are too many beside {rows:,} observations. Use fewer, or a smaller area.",
                count=len(usable),
                rows=len(errors.rows),
            )
        offered = errors.at(candidates.take(usable))
        screen, sds = Screen(errors, nodes, goal, offered), np.sqrt(nodes.variance + LEAST_NOISE)
        variance, explained, free = offered.variance + LEAST_NOISE, np.zeros(len(sds)), np.ones(len(rows), bool)
        # Line k is the part of the errors that sample k takes away: at the candidates, and at the nodes in their sds.
        at_offered, at_nodes = np.zeros((count + 1, len(rows))), np.zeros((count + 1, len(sds)))
        chosen, losses = [], [float(goal.with_more(explained).sum())]
        for step in range(1, count + 1):
            self.runner.check(0.1 + 0.9 * step / count)
            if not free.any():
                break
            few = screen.shortlist((at_offered[step - 1], at_nodes[step - 1]), variance, explained, free)
            linked = errors.covariance(offered.take(few), nodes).T / sds - at_offered[:step, few].T @ at_nodes[:step]
            linked /= np.sqrt(variance[few, None])
            outcomes = goal.with_more(np.minimum(explained + linked**2, 1)).sum(axis=1)
            best, at_nodes[step] = few[outcomes.argmin()], linked[outcomes.argmin()]
            chosen.append(usable[best])
            losses.append(float(outcomes.min()))

            column = errors.covariance(offered.take(np.array([best])), offered)[:, 0]
            at_offered[step] = (column - at_offered[:step, best] @ at_offered[:step]) / np.sqrt(variance[best])
            variance = np.maximum(variance - at_offered[step] ** 2, LEAST_NOISE)
            explained = np.minimum(explained + at_nodes[step] ** 2, 1)
            free &= np.linalg.norm(rows[:, :3] - rows[best, :3], axis=1) >= max(spacing, 1e-9)
        picked = np.array(chosen, np.int64)
        return Design(picked, candidates.x[picked], candidates.y[picked], -np.diff(losses), losses[0])

    def rank_stations(self) -> StationRanking:
        """Give up the station that is missed least, then the next, and so on for all but one, or `MAX_RANKED`.

        Of two stations side by side, one therefore goes early and the other late.
        """
        errors = MapErrors(self.estimator, [self.area], self.runner.part(0.1, 0.1))
        nodes, goal = self._nodes(errors, 0)
        size, (apart, nearest) = len(errors.rows), self._stations.query(errors.data[:, :3])
        table = errors.precision_and_weights(nodes)
        table[:, size:] /= np.sqrt(nodes.variance + LEAST_NOISE)
        members = [np.flatnonzero((nearest == station) & (apart == 0)) for station in range(self._stations.n)]
        removed, count, added = np.empty(table.shape), 0, np.zeros(len(nodes.rows))

        def without(station: int) -> tuple[float, Floats]:
            self.runner.check()
            own = members[station]
            lines = table[own] - removed[:count, own].T @ removed[:count]
            values, vectors = np.linalg.eigh(lines[:, own])
            lines = (vectors / np.sqrt(np.maximum(values, 1e-12))).T @ lines
            rise = goal.with_less(added + np.sum(lines[:, size:] ** 2, axis=0)) - goal.with_less(added)
            return float(rise.sum()), lines

        alone, before = [without(station)[0] for station in range(len(members))], float(goal.with_less(added).sum())
        queue, losses = sorted(zip(alone, range(len(members)), strict=True)), []
        stations: list[int] = []
        while len(queue) > 1 and len(stations) < MAX_RANKED:
            # A station is missed more as others go, so only the one at the head of the queue is worked out afresh.
            station = heapq.heappop(queue)[1]
            loss, lines = without(station)
            if loss > queue[0][0]:
                heapq.heappush(queue, (loss, station))
                continue
            removed[count : count + len(lines)] = lines
            count, added = count + len(lines), added + np.sum(lines[:, size:] ** 2, axis=0)
            stations.append(station)
            losses.append(loss)
        ranked = np.array(stations, np.int64)
        sites = self.estimator.residuals.sites.one_per_place().take(ranked)
        return StationRanking(ranked, sites.x, sites.y, np.array(losses), np.array(alone), before)

    def _nodes(self, errors: MapErrors, count: int) -> tuple[Targets, Goal]:
        """Enough of the area's sites to resolve the gaps between the stations and `count` more, and their loss."""
        places = len(np.unique(errors.data[:, PLACE])) + count
        most = int(np.clip(_NODES_PER_PLACE * places, _FEWEST_NODES, _MOST_NODES))
        if self.exceedance is None:
            rows, weights = choose_nodes(self.area, self.weights, np.ones(len(self.area)), most)
            nodes = errors.at(self.area.take(rows))
            roughness = self.estimator.adapted.roughness_at(nodes.rows)
            variance = self.estimator.sd**2 * (nodes.variance + LEAST_NOISE)
            return nodes, Variance(weights * variance * (1 if roughness is None else roughness))
        wrong = np.clip(np.minimum(self.exceedance, 1 - self.exceedance), 1e-15, 0.5)
        rows, weights = choose_nodes(self.area, self.weights, wrong + wrong @ self.weights, most)
        return errors.at(self.area.take(rows)), Misclassification(weights, -scipy.special.ndtri(wrong[rows]))


def check_goal(goal: str, threshold: float | None) -> None:
    if goal not in GOALS:
        raise InputError("'{name}' is no goal. Choose from: {names}.", name=goal, names=", ".join(GOALS))
    if goal == "threshold" and threshold is None:
        raise InputError("The goal 'threshold' needs a THRESHOLD.")


def check_size(count: int, candidates: int) -> None:
    if not (isinstance(count, int | np.integer) and 1 <= count <= MAX_COUNT):
        raise InputError("The number of new places is a whole number from 1 to {limit:,}.", limit=MAX_COUNT)
    if candidates > MAX_CANDIDATES:
        raise InputError(
            "{count:,} candidates are over the limit of {limit:,}. Use fewer, or give a MASK in their place.",
            count=candidates,
            limit=MAX_CANDIDATES,
        )
