"""What estimation learns from the observations at hand: the stray rows, a drift's coefficients and the roughness."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ...core.arrays import Bools, Floats, Ints
from ...messages import tr
from ...runner import Runner
from ..covariance import Covariance
from ..model import Model
from ..neighbours.descent import Descent
from ..observations import Kind, Observations
from ..observations.space import Network
from ..residuals import Residuals
from ..transforms import Transform
from ..trend import Trend
from ..vecchia import VecchiaLayout
from ..vecchia.evidence import Evidence
from .roughness import Roughness, factors, local_means, relative
from .strays import Screening, find_strays

_BLOCK = 10_000  # rows that are screened together
_NAMED = 30


@dataclass(frozen=True)
class Adapted:
    """`residuals` are from `trend`, with the stray rows made soft. A drift's coefficients are those that these rows
    give, and `drift` is a square root of their covariance matrix. `strays` are positions among the observations.
    """

    residuals: Residuals
    trend: Trend
    drift: Floats
    strays: Ints
    stray_values: dict[tuple[float, ...], float]
    """The value of each hard row that was made soft, by its x, y, z and t as they are lowered."""
    roughness: Roughness | None
    descent: Descent
    softened: int
    """The number of rows that were made soft, of which `strays` lost most of their weight."""

    def warnings(self, observations: Observations, ids: Ints) -> list[str]:
        """Names the stray rows by their `ids`, of which each observation has one."""
        rows = self.strays[:_NAMED]
        named = ", ".join(f"{ids[row]} ({observations.hardened[row]:g})" for row in rows.tolist())
        text = tr(
            "{count:,} stray row(s) disagree with all their neighbours, and count for little beyond their own places. "
            "Check them for a typing error or another unit. Id (value): {rows}.",
            count=len(self.strays),
            rows=named + (", …" if len(self.strays) > _NAMED else ""),
        )
        return [text] if len(rows) else []

    def notes(self) -> list[str]:
        """Counts the rows that were made soft, but not so far that they are named as stray."""
        text = tr(
            "{count:,} row(s) differ much from their neighbours. They count as soft, with somewhat less weight.",
            count=self.softened - len(self.strays),
        )
        return [text] if self.softened > len(self.strays) else []

    def roughness_at(self, points: Floats) -> Floats | None:
        """What multiplies the kriging variance at the rows of `Estimator.targets`, if anything does."""
        return None if self.roughness is None else self.roughness.at(self.descent.targets(points)[:, :4])

    def strays_at(self, points: Floats) -> tuple[Ints, Floats]:
        """Which of those rows are exactly on a stray hard row, and its value."""
        points = self.descent.targets(points)
        likely = np.flatnonzero(np.isin(points[:, 0], [point[0] for point in self.stray_values]))
        values = np.array([self.stray_values.get(tuple(point), np.nan) for point in points[likely, :4].tolist()])
        return likely[~np.isnan(values)], values[~np.isnan(values)]


@dataclass(frozen=True)
class Screened:
    """The `screening` of all the rows of some `Residuals`. `near` has, for each block of them, each row and then its
    neighbours, nearest first."""

    screening: Screening
    near: list[Ints]

    @classmethod
    def of(
        cls,
        observations: Observations,
        model: Model,
        network: Network | None,
        runner: Runner,
        residuals: Residuals | None = None,
    ) -> Screened | None:
        """None if the model takes the rows as they are. `residuals` are the model's, if they are at hand."""
        trend, covariance = model.trend or Trend(), model.covariance
        if not (model.adaptive and covariance and covariance.sill) or observations.aggregated:
            return None
        residuals = residuals or Residuals.of(observations, model.transform or Transform(), trend)
        points = Descent.of(covariance).rows(residuals.points, residuals.sites.depth)
        rows = np.flatnonzero(observations.is_measured[residuals.firsts])
        blocks = _blocks(points * [1, 1, 1, covariance.space_time_metric()], rows)
        columns, lists = np.zeros((3, len(residuals))), []
        for near, found in runner.map(partial(_screen, residuals, trend, covariance, network), blocks):
            columns[:, near[:, 0]] = found
            lists.append(near)
        return cls(Screening(*columns), lists)

    def levels(self, seen: Bools) -> Floats:
        """The local roughness at each row, from the rows that may be `seen`."""
        squares, levels = np.where(seen, self.screening.squares, np.nan), np.ones(len(seen))
        shares = relative(squares)
        for near in self.near:
            levels[near[:, 0]] = local_means(shares, near)
        return levels


def adapt(
    observations: Observations,
    model: Model,
    unseen: Bools | None,
    network: Network | None,
    runner: Runner,
    screened: Screened | None = None,
) -> Adapted:
    """Rows that are `unseen` are screened too, but take no part in the drift's coefficients or the roughness.

    `screened` saves the search for stray rows, if it has been made with this transform and trend.
    """
    trend, covariance = model.trend or Trend(), model.covariance
    assert covariance is not None
    residuals = Residuals.of(observations, model.transform or Transform(), trend)
    seen = observations.is_measured[residuals.firsts]
    if unseen is not None:
        seen &= ~unseen[residuals.firsts]
    strays, roughness, drift = np.empty(0, np.int64), None, np.diag(trend.spreads)
    descent = Descent.of(covariance)
    points = descent.rows(residuals.points, residuals.sites.depth)
    softened = strays
    if screened := screened or Screened.of(observations, model, network, runner, residuals):
        screening = screened.screening
        residuals = replace(residuals, likelihoods=screening.applied(residuals.likelihoods))
        strays, softened = np.flatnonzero(screening.stray), np.flatnonzero(screening.error)
        if model.roughness and screened.near and seen.any():
            values = factors(screened.levels(seen)[seen], model.roughness)
            roughness = Roughness(points[seen], values, residuals.sites.depth is not None)
    if len(drift) and seen.sum() > 1 and covariance.sill:
        layout = VecchiaLayout.of(residuals.take(np.flatnonzero(seen)), network)
        evidence, _ = _conditioned(residuals, np.flatnonzero(seen)[layout.rows], layout, trend, covariance)
        variances, directions = np.linalg.eigh(evidence.uncertainty[1:, 1:])
        drift = drift @ directions * np.sqrt(np.maximum(variances, 0))
        saved, trend = trend, trend.with_coefficients(evidence.drift[1])
        shift = trend.drift_at(residuals.sites) - saved.drift_at(residuals.sites)
        residuals = replace(residuals, likelihoods=residuals.likelihoods.standardised(shift))
    hard = softened[observations.kinds[residuals.firsts[softened]] == Kind.HARD]
    measured = zip(map(tuple, points[hard].tolist()), observations.value[residuals.firsts[hard]].tolist(), strict=True)
    return Adapted(
        residuals, trend, drift, np.sort(residuals.firsts[strays]), dict(measured), roughness, descent, len(softened)
    )


def _blocks(points: Floats, rows: Ints) -> list[Ints]:
    """The rows, halved across their longest side until the parts are small enough."""
    if len(rows) <= _BLOCK:
        return [np.sort(rows)] if len(rows) > 1 else []
    order = rows[np.argsort(points[rows, np.ptp(points[rows], axis=0).argmax()], kind="stable")]
    return [block for half in np.array_split(order, 2) for block in _blocks(points, half)]


def _conditioned(
    residuals: Residuals, rows: Ints, layout: VecchiaLayout, trend: Trend, covariance: Covariance
) -> tuple[Evidence, Covariance]:
    """The evidence of the layout's `rows`, with a drift put back into them, and the covariance in its units."""
    likelihoods = residuals.likelihoods.take(rows).standardised(-trend.drift_at(layout.sites))
    evidence = Evidence(layout, likelihoods, trend.design(layout.sites), trend.spreads)
    return evidence, evidence.condition(covariance)


def _screen(
    residuals: Residuals, trend: Trend, covariance: Covariance, network: Network | None, rows: Ints
) -> tuple[Ints, Floats]:
    layout = VecchiaLayout.of(residuals.take(rows), network, most_rows=len(rows))
    rows = rows[layout.rows]
    found = find_strays(*_conditioned(residuals, rows, layout, trend, covariance))
    near = np.column_stack([rows, np.append(rows, -1)[layout.around]]).astype(np.int32)  # to halve its memory
    return near, np.stack([found.value - trend.drift_at(layout.sites), found.error, found.squares])
