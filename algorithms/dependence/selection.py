"""Ranking variables by what they tell about a target, and choosing a set of them without redundancy."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from ..core.arrays import Floats, Ints, arange
from ..messages import InputError, tr
from ..runner import Runner
from .association import ALIKE, MAX_VARIABLES
from .chance import LEVEL, Null, Shuffle, summarise
from .collinearity import Collinearity, Limits, filter_collinear
from .estimator import Column, Estimator, as_matrix, strength
from .regression import Regression
from .repeats import Repeats
from .stepwise import ConditionalInformation, StepwiseSearch

KINDS = ("numeric", "class", "presence")
MIN_PRESENCES = 10

_RANKING_EFFORT = 5
_STEP_ROWS = 5000


@dataclass(frozen=True)
class Selection:
    """Arrays have a value for each candidate. `chosen` holds positions, in the order of choice.

    `gain` is what a chosen variable added at its turn, or what another would add to all the chosen. `twin` is the
    chosen variable with which another shares the most information, `overlap` that information. `convincing` is False
    when even the first choice is no better than chance. `copies` counts the rows that only repeat their site.
    `clustered` says that presences lie in so few patches that an unrelated map could fit as well as the first choice.
    """

    mi: Floats
    n: Ints
    baseline: Floats
    p: Floats
    chosen: tuple[int, ...]
    gain: Floats
    twin: Ints
    overlap: Floats
    convincing: bool
    copies: int
    clustered: bool
    collinearity: Collinearity | None

    @property
    def order(self) -> Ints:
        """The candidates from the most informative to the least."""
        return np.argsort(-self.mi, kind="stable")

    def ranking(self, variables: Sequence[str]) -> dict[str, np.ndarray]:
        """The ranking as a table, from the most informative variable down."""
        names, order = np.array(variables, object), self.order
        steps = np.zeros(len(names), np.int64)
        steps[list(self.chosen)] = arange(1, len(self.chosen) + 1)
        columns = {
            "variable": names,
            "rank": np.argsort(order) + 1,
            "mi": self.mi,
            "strength": strength(self.mi),
            "n": self.n,
            "baseline": self.baseline,
            "p": self.p,
            "selected": steps > 0,
            "step": np.ma.masked_equal(steps, 0),
            "gain": self.gain,
            "similar_to": np.where(strength(self.overlap) >= ALIKE, names[self.twin], np.array(None)),
        }
        if self.collinearity:
            columns |= self.collinearity.table(variables)
        return {name: column[order] for name, column in columns.items()}

    def weaknesses(self) -> list[str]:
        """What the user should be warned of."""
        if self.convincing:
            return []
        return [tr("No variable tells clearly more about the target than chance does. Do not rely on the choice.")]


def target_kind(target: Floats, worded: bool = False) -> str:
    """Classes if the target was words or has two values, otherwise numbers."""
    return "class" if worded or len(np.unique(target[~np.isnan(target)])) == 2 else "numeric"


def select_variables(
    data: ArrayLike,
    target: ArrayLike,
    *,
    kind: str = "numeric",
    categorical: Collection[int] = (),
    forward: bool = True,
    count: int | None = None,
    min_gain: float = 0.002,
    estimator: Estimator | None = None,
    replicates: int = 0,
    null: Null | None = None,
    sites: Sequence[Ints] = (),
    limits: Limits | None = None,
    runner: Runner | None = None,
) -> Selection:
    """Rank variables by their mutual information with a target, in nats, and choose at least one of them.

    Parameters
    ----------
    data, target : (rows, variables) and (rows,). In any units. NaN is missing.
    kind : what the target holds: "numeric" values, codes of a "class", or 1 for "presence" and 0 for background.
        Presences and background then weigh the same, whatever their numbers, so the information is at most ln 2.
    categorical : the positions of the columns that hold codes of classes.
    sites : as in `association`. A site counts once if neither the target nor any variable varies within the sites.
    limits : choose only among the variables that pass `filter_collinear`, by their information about the target.
    forward, min_gain : forward selection adds the variable with the greatest I(x; target | chosen) while one gains
        `min_gain` nats and is significant, and then drops what later choices made needless. Otherwise all that reach
        `min_gain` are chosen.
    count : cuts the choice short at so many variables, or extends it.
    replicates, null : the number of rearrangements that test the ranking (0 for none), and the kind for all tests:
        shuffles by default. Only the steps for presences always take the rows as independent.

    Examples
    --------
    >>> a, b, noise, useless = np.random.default_rng(0).normal(size=(4, 1000))
    >>> select_variables(np.column_stack([a, a**3, b, useless]), 2 * a + b**2 + 0.3 * noise).chosen[1:]
    (2,)
    """
    data, target = as_matrix(data), np.asarray(target, float)
    estimator, runner = estimator or Estimator(), runner or Runner()
    total = data.shape[1]
    if kind not in KINDS or target.shape != data.shape[:1]:
        raise InputError("The target needs a value for each row, and its kind is numeric, class or presence.")
    if not 1 <= total <= MAX_VARIABLES:
        raise InputError("Give 1 to {limit:,} variables, not {count:,}.", limit=MAX_VARIABLES, count=total)
    target, copies = _without_copies(data, target, sites)
    n = np.count_nonzero(~np.isnan(data) & ~np.isnan(target)[:, None], axis=0)
    estimator.require_rows(int(n.max()))
    columns = estimator.columns(data, categorical, runner.part(0, 0.02), _RANKING_EFFORT)
    y = estimator.column(target, total, categorical=kind != "numeric", effort=_RANKING_EFFORT)
    dithers = max(len(column.keys) for column in [y, *columns])
    whole = _samples(estimator, target, kind, 50_000, 200) if kind == "presence" else [None] * dithers
    information = ConditionalInformation(estimator, columns, y, whole, null or Shuffle(), runner.inner())
    mi, used = np.array(list(runner.part(0.02, 0.2).map(information.measure, range(total)))).T
    estimator.require_rows(int(used.max()))
    baseline, p = np.full((2, total), np.nan)
    if replicates:
        null_values = information.null_distribution(range(total), replicates, runner.part(0.2, 0.6))
        baseline, _, p = np.transpose([summarise(*pair) for pair in zip(mi, null_values, strict=True)])
    collinearity, clustered, eligible = None, False, mi
    if limits:
        rows = ~np.isnan(target)
        collinearity = filter_collinear(data[rows], limits, merit=mi, categorical=categorical, runner=runner.inner())
        eligible = np.where(collinearity.kept, mi, np.nan)
    if forward:
        # A species' range is a patch or two, so a test that allows for pattern has no power to choose among maps.
        step_null = Shuffle() if kind == "presence" else information.null
        steps = replace(information, samples=_samples(estimator, target, kind, 10_000, 20), null=step_null)
        later, rng = runner.part(0.6 if replicates else 0.2, 0.95), estimator.generator(0, 0, 0, 0, 0)
        regression = Regression.of(data, categorical, target, kind, rng, later.part(0, 0))
        search = StepwiseSearch(steps, regression, eligible, used / information.rows, min_gain)
        chosen, gain, convincing = search.run(count, later)
        if kind == "presence" and convincing and not isinstance(information.null, Shuffle):
            clustered = bool(regression.given([]).evidence(chosen[0], information.null, rng).log_odds < -np.log(LEVEL))
    else:
        ranked = [index for index in np.argsort(-mi, kind="stable").tolist() if not np.isnan(eligible[index])]
        passed = [index for index in ranked if mi[index] >= min_gain and not p[index] > LEVEL]
        chosen, gain, convincing = (
            ranked[:count] if count else passed or ranked[:1],
            np.full(total, np.nan),
            bool(passed),
        )
    twins = runner.part(0.95, 1).map(partial(_most_redundant, estimator, columns, chosen, runner.inner()), range(total))
    twin, overlap = np.transpose(list(twins))
    return Selection(
        mi,
        n,
        baseline,
        p,
        tuple(chosen),
        gain,
        twin.astype(np.int64),
        overlap,
        convincing,
        copies,
        clustered,
        collinearity,
    )


def _without_copies(data: Floats, target: Floats, sites: Sequence[Ints]) -> tuple[Floats, int]:
    """The target, blank in the rows that repeat a site, and their number. The rows stay, as a null model knows them."""
    rows = np.flatnonzero(~np.isnan(target))
    kept = Repeats.of(np.column_stack([data, target])[rows], [numbers[rows] for numbers in sites]).separate_rows()
    if kept is None:
        return target, 0
    thinned = np.full(len(target), np.nan)
    thinned[rows[kept]] = target[rows[kept]]
    return thinned, len(rows) - len(kept)


def _samples(estimator: Estimator, target: Floats, kind: str, budget: int, most: int) -> list[Ints]:
    """Random sets of rows, about `budget` in all. For presences, each set has as many of them as of background."""
    strata = [np.flatnonzero(target == 1), np.flatnonzero(target == 0)] if kind == "presence" else []
    if strata and min(map(len, strata)) < MIN_PRESENCES:
        raise InputError(
            "Too few rows: there are {presences} presences and {background} background points with data, and at "
            "least {least} of each are needed.",
            presences=len(strata[0]),
            background=len(strata[1]),
            least=MIN_PRESENCES,
        )
    strata = strata or [np.flatnonzero(~np.isnan(target))]
    size, rng = min(_STEP_ROWS // len(strata), *map(len, strata)), estimator.generator(0, 0, 0, budget)
    draws = int(np.clip(budget // (size * len(strata)), 1, most))
    return [np.concatenate([rng.choice(rows, size, replace=False) for rows in strata]) for _ in range(draws)]


def _most_redundant(
    estimator: Estimator, columns: Sequence[Column], chosen: list[int], runner: Runner, index: int
) -> tuple[int, float]:
    if index in chosen:
        return -1, np.nan
    rows = arange(0, len(columns[index].values), 1 + len(columns[index].values) // _STEP_ROWS)
    pairs = ([columns[index].take(rows, 0), columns[other].take(rows, 0)] for other in chosen)
    shared = np.array([estimator.between(pair, runner=runner).value for pair in pairs])
    return (-1, np.nan) if np.isnan(shared).all() else (chosen[np.nanargmax(shared)], np.nanmax(shared))
