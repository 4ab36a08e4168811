"""BME estimation from a complete model: the posterior at any places and times."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from ...core.arrays import Bools, Floats, Ints, arange
from ...messages import InputError
from ...runner import Runner, slices
from ..adaptation import Adapted, Screened, adapt
from ..areas.metric import AreaMetric, metric_for
from ..areas.support import require_averages
from ..covariance import NUGGET, Covariance, Structure
from ..likelihoods import Likelihoods
from ..likelihoods.marginal import marginal
from ..model import Model
from ..neighbours import Neighbourhood, NeighbourSearch, uses_every_row
from ..neighbours.plan import Plan, batch_starts, runs_of
from ..observations import Observations, Sites
from ..observations.space import Network
from ..transforms import Log, Transform
from ..variables import require_secondary, variable_numbers, with_secondary
from .areas import AreaTables
from .integration import Demands, SoftRows, integrate
from .kriging import Kriged, krige
from .lattices import Lattices
from .matrices import COVARIATES, PLACE, SECONDARY_MEANS, TARGET_COVARIATES
from .posterior import Densities, Gaussians, Posterior, Request, summarise

_SEARCHES, _TARGET_NODES = 256, 2**13  # in one chunk
_NO_FOLD = -1.0
_NARROW = 1e-9  # a histogram with less of the sill as its variance is as good as a Gaussian
_EFFORT, _EFFORT_FOR_ONE = 1800, 7000  # effective draws; more where a single neighbourhood serves every target


class Estimator:
    """Holds the observations ready for search. It never changes, so threads can share it.

    Args:
        observations: The hard and soft data.
        model: A model with a covariance, such as `fit_model(observations).model`.
        neighbourhood: Which rows inform each estimate. By default it is chosen from the data.
        network: If given, distance runs along it.
        folds: Shape (observations,), whole numbers from 0. A target that is given a fold ignores that fold's rows.
            Rows at the same place and time must share their fold.
        unseen: Marks the observations from which a drift's coefficients and the roughness may not be learnt.
        secondary_known: Whether secondary rows stay known where the rows that they were measured with are held out.
        screened: The outcome of the search for stray rows, if that has been made already.
        runner: For that search.

    >>> from ..formula import parse_covariance
    >>> data = Observations.of(x=[0, 100], y=0, value=[1.0, 3.0])
    >>> estimator = Estimator(data, Model(covariance=parse_covariance("exponential(1, 300)")))
    >>> estimator.predict(Sites.of([0, 50], 0))["mean"].round(6).tolist()
    [1.0, 2.0]
    """

    def __init__(
        self,
        observations: Observations,
        model: Model,
        neighbourhood: Neighbourhood | None = None,
        network: Network | None = None,
        folds: Ints | None = None,
        *,
        unseen: Bools | None = None,
        secondary_known: bool = False,
        screened: Screened | None = None,
        runner: Runner | None = None,
    ) -> None:
        if model.covariance is None:
            raise InputError("The model has no covariance yet. Fit it first.")
        require_secondary(observations, model)
        if observations.sites.depth is not None and model.covariance.sill and not model.covariance.mentions_depth:
            raise InputError("The observations have depths, so the covariance needs a vertical range.")
        self.metric = metric_for(observations.sites, network, observations.space)
        self.metric.require_valid(model.covariance)
        neighbourhood = neighbourhood or Neighbourhood()
        self.space, self.network, self.crs = observations.space, network, observations.sites.crs
        covariance, runner = model.covariance, runner or Runner()
        if model.secondary:  # every variable is brought to the first one's sill
            covariance = covariance.rescaled(np.sqrt(covariance.sill / covariance.sills))
        self.transform, self.covariance = model.transform or Transform(), covariance
        adapted = adapt(observations, model.alone(), unseen, network, runner, screened)
        self.adapted = replace(adapted, descent=adapted.descent.for_targets_of(covariance))
        self.trend, self.drift, residuals = self.adapted.trend, self.adapted.drift, self.adapted.residuals
        self.merged = len(observations) - len(residuals)
        if len(self.drift) and uses_every_row(neighbourhood, residuals.likelihoods):
            # One system then holds all the evidence, so it starts from the prior, and the answer is exact.
            self.trend, self.drift = self.trend.with_coefficients(0 * self.trend.spreads), np.diag(self.trend.spreads)
            shift = -self.adapted.trend.drift_at(residuals.sites)
            residuals = replace(residuals, likelihoods=residuals.likelihoods.standardised(shift))
        if residuals.sites.areas is not None:
            require_averages(self.transform, self.trend, neighbourhood.local_mean)
            residuals = replace(residuals, likelihoods=residuals.likelihoods.standardised(self._lift(residuals.sites)))
        self.residuals = residuals
        # Equal values may leave residuals that differ by rounding, once repeats are averaged or a trend is taken out.
        level = not (np.ptp(residuals.likelihoods.value) and np.ptp(observations.value))
        if not covariance.sill and not (residuals.likelihoods.hard.all() and level):
            raise InputError("The sills of the covariance are all zero, yet the data vary. Give a sill above zero.")
        self.sd = float(np.sqrt(covariance.sill))
        self.mean = 0.0 if neighbourhood.local_mean == "zero" else marginal(residuals.likelihoods, covariance.sill)[0]

        keys = np.zeros(len(residuals)) if folds is None else np.asarray(folds, float)[residuals.firsts]
        residuals = residuals.standardised(self.mean, self.sd or 1.0)
        self.secondary: dict[str, Adapted] = {}
        if model.secondary:
            shared = None if secondary_known else folds
            residuals, more, self.secondary = with_secondary(residuals, observations, model, shared, unseen, runner)
            keys = np.append(keys, more)
        likelihoods = _without_narrow(residuals.likelihoods)
        order = np.argsort(likelihoods.shaped, kind="stable")
        likelihoods, points = likelihoods.take(order), residuals.points[order]
        self.likelihoods, shaped = likelihoods, likelihoods.shaped
        sites, places = residuals.sites.take(order), residuals.sites.places[order]
        gaussian = np.where(shaped, 0.0, [likelihoods.value, likelihoods.variance])
        self.data = np.column_stack([points, *gaussian, likelihoods.anchored, places, self.covariates(sites)])
        self.soft = SoftRows.of(likelihoods) if shaped.any() else None
        self.terms = _terms(neighbourhood.local_mean, observations.sites, covariance.variables)
        self.search = NeighbourSearch(
            neighbourhood,
            self.adapted.descent.rows(points, sites.depth),
            likelihoods,
            residuals.sites.spots[order],
            keys[order],
            covariance.space_time_metric(),
            self.metric,
            covariance.isotropy() if model.adaptive and neighbourhood.max_distance is None else None,
            variable_numbers(sites),
            self.adapted.descent,
        )
        self._tabulate(observations.sites)

    def _tabulate(self, sites: Sites) -> None:
        """Make the tables that the kernels read, for the observations' `sites`."""
        in_sills = self.covariance.scaled(self.sd**-2) if self.sd else Covariance((Structure(1, NUGGET),))
        self.table, self._keys = self.metric.packed(in_sills), self.metric.keys(in_sills)
        self.places = self.metric.places(sites)
        self.between = self.tables(self.places)
        self._area_tables = AreaTables(self._keys, self.between) if isinstance(self.metric, AreaMetric) else None

    def for_targets(self, sites: Sites) -> Estimator:
        """The estimator that can serve these sites: itself, unless they are polygons and the data are points."""
        return self if sites.areas is None or self._area_tables else self._for_polygons

    @cached_property
    def _for_polygons(self) -> Estimator:
        if self.network is not None:
            raise InputError("Targets along a NETWORK are points. For means in polygons, use BME in zones.")
        require_averages(self.transform, self.trend, self.search.settings.local_mean)
        other = copy(self)
        other.metric = AreaMetric(self.space)
        other.metric.require_valid(self.covariance)
        other._tabulate(self.residuals.sites)
        return other

    def _lift(self, sites: Sites) -> Floats:
        """Under a logarithm, how far the log of each site's mean is expected to lie above the mean of the log."""
        if self.transform != Log() or sites.areas is None:
            return np.zeros(len(sites))
        return AreaMetric(self.space).variance_within(self.covariance, sites) / 2

    def tables(self, sites: Sites, places: Sites | None = None) -> Floats:
        """`Metric.tables` for this covariance, from `sites` to `places` or else to those of the data."""
        return self.metric.tables(self._keys, sites, self.places if places is None else places)

    def covariates(self, sites: Sites) -> Floats:
        """The columns that `krige` reads from the covariates: the covariance's axes, then the drift's terms."""
        drift = self.trend.design(sites) @ self.drift / (self.sd or 1.0)
        drift[variable_numbers(sites) > 0] = 0
        return np.column_stack([*self.covariance.coordinates(sites), drift])

    def targets(self, sites: Sites, folds: Floats | None = None) -> tuple[Ints, Floats, Floats]:
        """The sites that have a place, a time and every covariate: their positions, their rows for `krige`, and the
        mean on the transformed scale at each."""
        targets = np.empty((len(sites), TARGET_COVARIATES))
        columns = *self.space.coordinates(sites.x, sites.y).T, sites.t, _NO_FOLD if folds is None else folds
        for index, column in enumerate(columns):
            targets[:, index] = column
        known = np.flatnonzero(np.isfinite(targets[:, 0] + targets[:, 1] + sites.t))
        if len(known) < len(sites):
            sites, targets = sites.take(known), targets[known]
        if not len(known):
            return known, np.empty((0, TARGET_COVARIATES + self.data.shape[1] - COVARIATES)), np.empty(0)
        offsets = self.trend.at(sites) + self.mean
        if sites.areas is not None:
            offsets += self._lift(sites)
        covered = np.isfinite(offsets)
        if self.data.shape[1] > COVARIATES:
            targets = np.column_stack([targets, self.covariates(sites)])
            covered &= np.isfinite(targets[:, TARGET_COVARIATES:].sum(axis=1))
        return (known, targets, offsets) if covered.all() else (known[covered], targets[covered], offsets[covered])

    def as_targets(self, rows: Ints | slice) -> tuple[Floats, Floats]:
        """Some rows of `data` as targets for `krige`, and their `tables`."""
        data = self.data[rows]
        along = self.between[data[:, PLACE].astype(np.int64)] if self.between.size else np.empty((len(data), 1, 0))
        return np.ascontiguousarray(np.delete(data, slice(TARGET_COVARIATES, COVARIATES), axis=1)), along

    def krige(
        self,
        first_shaped: int,
        most_shaped: int,
        terms: Ints,
        targets: Floats,
        along: Floats,
        plan: Plan,
        groups: slice,
    ) -> Kriged:
        """`kriging.krige` on this estimator's rows."""
        axes = len(self.covariance.axes)
        if self._area_tables:
            solve = partial(
                krige, self.table, first_shaped=first_shaped, most_shaped=most_shaped, terms=terms, axes=axes
            )
            return self._area_tables.krige(solve, self.data, targets, along, plan, groups)
        return krige(
            self.table, self.data, first_shaped, most_shaped, terms, axes, targets, self.between, along, plan, groups
        )

    @property
    def chunk_size(self) -> int:
        """How many targets to give `predict` at a time, for a fraction of a second's work in bounded memory."""
        by_work = 2**31 // int(self.search.counts.sum()) ** 2
        if self._area_tables:
            by_work = min(by_work, 2**25 // (int(self.search.counts.sum()) * self.between.shape[2]))
        by_memory = 2**22 // max(self.between.shape[1], self.search.most_shaped, 1)
        return int(np.clip(min(by_work, by_memory, 2**14 if self.soft else 2**16), 256, 2**16))

    def predict(
        self, sites: Sites, request: Request | None = None, runner: Runner | None = None, folds: Ints | None = None
    ) -> Posterior:
        """The statistics of `request` (by default mean and sd), each of shape (sites,) and in the data's units.

        `sites` must be in the observations' CRS; one with no place or time gets NaN. `folds` has one for each site.
        """
        request, runner = request or Request(), runner or Runner()
        held_out = np.full(len(sites), _NO_FOLD) if folds is None else np.asarray(folds, float)
        size = min(self.chunk_size, max(1024, -(-len(sites) // (4 * runner.threads))))
        if sites.areas is not None:
            size = min(size, 1 + _TARGET_NODES * len(sites.areas.nodes.shapes) // len(sites.areas.nodes.x))
        if len(sites) <= min(size, _SEARCHES):
            return self.predict_chunk((sites, held_out), request, runner)
        # Targets that are close in time and space share their work, so they go into the same chunk.
        strips = np.argsort(np.argsort(sites.y)) // int(np.sqrt(size * len(sites)))
        order = np.lexsort((sites.x, strips, sites.t, held_out))
        # Each time and fold needs a search of its own, which cannot be interrupted. Using every row needs none.
        keys = np.column_stack([np.zeros(len(sites)) if self.search.everything else sites.t, held_out])[order]
        cuts = np.union1d(batch_starts(keys)[:-1:_SEARCHES], arange(0, len(sites), size))
        chunks = [(sites.take(rows), held_out[rows]) for rows in np.split(order, cuts[1:])]
        parts = list(runner.map(partial(self.predict_chunk, request=request, runner=runner.inner()), chunks))
        back = np.argsort(order)
        values = {name: np.concatenate([part[name] for part in parts])[back] for name in parts[0].values}
        return Posterior(values, np.concatenate([part.flags for part in parts])[back])

    def predict_chunk(self, chunk: tuple[Sites, Floats | None], request: Request, runner: Runner) -> Posterior:
        """`predict` on one thread, for about `chunk_size` sites and their folds."""
        sites, folds = chunk
        if (other := self.for_targets(sites)) is not self:
            return other.predict_chunk(chunk, request, runner)
        names: list[str | float] = [
            *dict.fromkeys("variance" if name == "sd" else name for name in request.statistics),
            *request.levels,
        ]
        values: dict[str | float, Floats] = {name: np.full(len(sites), np.nan) for name in names}
        flags = np.zeros(len(sites), np.int64)
        known, targets, offsets = self.targets(sites, folds)
        if len(known):
            along = self.tables(sites.take(known) if len(known) < len(sites) else sites)
            roughness = self.adapted.roughness_at(targets)
            plan, weights = self.search.plan(targets, along)
            by_entry: dict[str | float, Floats] = {name: np.empty(len(plan.targets)) for name in names}
            entry_flags = np.empty(len(plan.targets), np.int64)
            for groups in self._slices(plan):
                runner.check()
                self._solve(targets, along, offsets, roughness, plan, groups, request, by_entry, entry_flags)
            where = known[plan.targets] if len(known) < len(sites) else plan.targets
            for name, column in by_entry.items():
                if weights is None:
                    values[name][where] = column
                else:
                    values[name][known] = np.bincount(plan.targets, weights * column, len(known))
            flagged = np.flatnonzero(entry_flags)
            np.bitwise_or.at(flags, where[flagged], entry_flags[flagged])
            if self.adapted.stray_values:
                # At its own place a stray value is honoured like any hard datum, unless it is being held out.
                # A polygon that is centred there is another place.
                on_stray, measured = self.adapted.strays_at(targets)
                asked = (targets[on_stray, 4] == _NO_FOLD) & ~sites.is_polygon[known[on_stray]]
                for name, column in summarise(Gaussians(measured[asked], 0 * measured[asked]), request, Transform()):
                    if name in values:
                        values[name][known[on_stray[asked]]] = column
        if "sd" in request.statistics:
            values["sd"] = np.sqrt(values["variance"])
        if "exceedance" in values:
            np.minimum(values["exceedance"], 1, out=values["exceedance"])
        return Posterior(values, flags)

    def _slices(self, plan: Plan) -> list[slice]:
        """Runs of groups that are solved in a moment, so that a run can be cancelled and its matrices stay small."""
        sets = np.diff(plan.set_starts) * (100 + self.search.most_shaped**2 * 20 if self.soft else 10)
        rows = np.diff(plan.row_starts)
        return runs_of(sets + rows**3 / 2000 + rows * (3000 if self._area_tables else 0), 2e6)

    def _solve(
        self,
        targets: Floats,
        along: Floats,
        offsets: Floats,
        roughness: Floats | None,
        plan: Plan,
        groups: slice,
        request: Request,
        values: dict[str | float, Floats],
        flags: Ints,
    ) -> None:
        search = self.search
        kriged = self.krige(search.first_shaped, search.most_shaped, self.terms, targets, along, plan, groups)
        starts = plan.entry_starts[plan.set_starts[groups.start] : plan.set_starts[groups.stop] + 1]
        entries, count = slice(starts[0], starts[-1]), starts[-1] - starts[0]
        offsets, transformed = offsets.take(plan.targets[entries]), self.transform != Transform()
        variance = kriged.variance[:count]
        variance[variance < 1e-12] = 0  # rounding, on a datum
        if roughness is not None:
            variance *= roughness[plan.targets[entries]]
        flags[entries] = np.repeat(kriged.flags, np.diff(starts)) if kriged.flags.any() else 0
        skewness, kurtosis, lattices = None, None, None
        if self.soft and search.most_shaped:
            effort = _EFFORT_FOR_ONE if search.everything else _EFFORT
            demands = Demands.of(effort, request.needs_shape, self.transform, self.sd)
            skewness, kurtosis, more_flags, lattices = integrate(self.soft, kriged, starts, demands)
            flags[entries] |= more_flags
        mean = kriged.mean[:count]
        mean *= self.sd
        mean += offsets
        variance *= self.sd**2
        for chosen, shape in self._shapes(Gaussians(mean, variance, skewness, kurtosis), lattices, offsets):
            # Without a transform the moments are already there, and must not depend on what else was asked for.
            exact = () if transformed or isinstance(shape, Gaussians) else ("mean", "variance", "sd")
            asked = replace(request, statistics=tuple(name for name in request.statistics if name not in exact))
            for name, column in summarise(shape, asked, self.transform):
                if name in values:
                    values[name][entries][chosen] = column

    def _shapes(
        self, gaussians: Gaussians, lattices: Lattices | None, offsets: Floats
    ) -> Iterator[tuple[Ints | slice, Gaussians | Densities]]:
        """Every entry, and then those with a lattice again, so few at a time that they stay in the cache."""
        yield slice(None), gaussians
        if lattices is not None:
            for part in slices(len(lattices.entries), 512):
                rows, start, step, blur, probabilities = Lattices._make(column[part] for column in lattices)
                yield rows, Densities(offsets[rows] + self.sd * start, self.sd * step, blur, probabilities)


def _terms(local_mean: str, sites: Sites, variables: int) -> Ints:
    """The basis of the local mean, numbered as in `krige`."""
    axes = [axis for axis, values in enumerate((sites.x, sites.y, sites.t), 1) if np.ptp(values)]
    terms = {"zero": [], "constant": [0], "linear": [0, *axes], "quadratic": [0, *axes, *(axis + 3 for axis in axes)]}
    secondary = range(SECONDARY_MEANS, SECONDARY_MEANS + variables - 1) if terms[local_mean] else []
    return np.array([*terms[local_mean], *secondary], np.int64)


def _without_narrow(likelihoods: Likelihoods) -> Likelihoods:
    if not len(likelihoods.bins):
        return likelihoods
    mean, variance = likelihoods.rough
    narrow = likelihoods.shaped & (variance < _NARROW) & np.isinf(likelihoods.variance)
    return likelihoods.with_gaussians(narrow, mean, variance)
