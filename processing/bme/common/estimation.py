"""What every estimating algorithm does around its own work: fit the model, set up the engine, explain the outcome."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ....algorithms.bme import map_defaults
from ....algorithms.bme.covariates import supplied
from ....algorithms.bme.estimator import Estimator
from ....algorithms.bme.estimator.flags import INTERPOLATED, describe_flags
from ....algorithms.bme.estimator.posterior import Posterior, Request
from ....algorithms.bme.fitting import AUTOMATIC, ModelFit, fit_model
from ....algorithms.bme.formula import parse_covariance
from ....algorithms.bme.model import Model
from ....algorithms.bme.neighbours import Neighbourhood
from ....algorithms.bme.observations import Kind, Observations, Sites
from ....algorithms.bme.transforms import TRANSFORMS, Bounded, Transform
from ....algorithms.core.arrays import Floats
from ....algorithms.messages import tr
from ...run import Run
from .covariates import Covariates, with_covariates
from .observations import ObservedLayer, typed_times
from .options import STATISTIC_FIELDS
from .secondary import SecondaryLayers

FITTING_SHARE = 0.3
"""Of the progress bar."""

_FAR_BEYOND = 0.5  # of the range of the data


@dataclass(frozen=True)
class Estimation:
    observed: ObservedLayer
    fit: ModelFit
    neighbourhood: Neighbourhood
    estimator: Estimator
    covariates: Covariates
    """Those that the trend uses."""

    def predict(
        self, run: Run, observed: ObservedLayer, sites: Sites, request: Request, until: float
    ) -> tuple[Posterior, EstimateTally]:
        """Estimate at `sites` and log how it went. The progress bar moves on to the share `until`."""
        result, tally = self.estimator.predict(sites, request, run.runner.part(FITTING_SHARE, until)), EstimateTally()
        tally.add(result)
        tally.explain(run, observed.observations)
        return result, tally


def read_transform(run: Run) -> str | Transform:
    name = run.choice("TRANSFORM")
    kind = TRANSFORMS.get(name, Transform)
    return kind(run.number("BOUND_LOW"), run.number("BOUND_HIGH")) if issubclass(kind, Bounded) else name


def read_model(run: Run) -> Model:
    """The model file, if any, with a typed covariance in place of its own."""
    model = Model.load(run.text("MODEL")) if run.given("MODEL") else Model()
    typed = run.text("COVARIANCE").strip()
    return replace(model.with_covariance(parse_covariance(typed)), on_network=run.given("NETWORK")) if typed else model


def read_neighbourhood(run: Run) -> Neighbourhood:
    return Neighbourhood(
        run.optional_integer("MAX_HARD"),
        run.optional_integer("MAX_SOFT"),
        run.optional_number("MAX_DISTANCE"),
        run.optional_number("MAX_LAG"),
        run.optional_number("SPACE_TIME_METRIC"),
        run.choice("LOCAL_MEAN"),
    )


def read_request(run: Run, statistics: list[str]) -> Request:
    return Request(tuple(dict.fromkeys(statistics)), run.number("CONFIDENCE"), run.optional_number("THRESHOLD"))


def read_field_request(run: Run) -> Request:
    """The request for all the statistics that are written as fields."""
    return read_request(run, [name for name in STATISTIC_FIELDS if name != "exceedance" or run.given("THRESHOLD")])


def statistic_columns(result: Posterior) -> dict[str, Floats]:
    """The fields of the statistics. One that was not requested is blank."""
    blank = np.full(len(result["mean"]), np.nan)
    return {field: result.values.get(name, blank) for name, field in STATISTIC_FIELDS.items()}


def read_times(run: Run, observations: Observations) -> Floats | None:
    """The typed TIMES, if any, checked as times to estimate at."""
    times = typed_times(run, observations)
    if times is not None:
        check_times(run, observations, times)
    return times


def check_times(run: Run, observations: Observations, times: Floats) -> None:
    run.warn(*map_defaults.check_times(observations, times, run.given("COVARIANCE") or run.given("MODEL")))


def save_model(run: Run, model: Model) -> None:
    if path := run.file_output("OUTPUT_MODEL"):
        model.save(path)


def _fit(run: Run, observed: ObservedLayer, *, zero_mean: bool) -> tuple[ModelFit, ObservedLayer, Covariates]:
    """Complete the model that the parameters give, log it, and save it if asked.

    Also gives the observations with the covariates that the trend turned out to use, and where those come from.
    """
    model = read_model(run)
    if model.secondary and not run.algorithm.parameterDefinition("SECONDARY"):
        run.warn(tr("This algorithm takes no secondary variable, so those of the model are left out."))
        model = model.alone()
    covariates = Covariates.of(run, observed.observations, model.trend)
    secondary = SecondaryLayers.read(run, observed)
    covered = secondary.joined(with_covariates(run, observed, covariates), covariates)
    fit = fit_model(
        covered.observations,
        model,
        transform=read_transform(run),
        trend=run.choice("TREND"),
        zero_mean=zero_mean,
        network=observed.network,
        runner=run.runner.part(0, FITTING_SHARE),
        secondary_transforms=secondary.transforms(run),
    )
    run.log(*fit.notes)
    run.warn(*fit.warnings)
    save_model(run, fit.model)
    if supplied(fit.model.covariates):
        return fit, covered, covariates
    if covariates.names and run.choice("TREND") == AUTOMATIC and fit.candidates:
        run.log(tr("The covariates do not help to predict held-out stations, so the trend leaves them out."))
    elif covariates.names:
        run.warn(tr("The covariates are not used. Choose the TREND 'covariates'."))
    if len(covered.rows) < len(observed.rows):
        run.log(tr("The observations that lack a covariate therefore count again in estimation."))
    return fit, secondary.joined(observed, Covariates()), Covariates()


def prepare(run: Run, observed: ObservedLayer) -> Estimation:
    """Fit the model and make the engine ready."""
    observations, network, neighbourhood = observed.observations, observed.network, read_neighbourhood(run)
    hard = int(np.count_nonzero(observations.kinds == Kind.HARD))
    neighbourhood.check_size(hard, len(observations) - hard)
    threshold = run.optional_number("THRESHOLD")
    if threshold is not None and (
        blind := np.count_nonzero((observations.kinds == Kind.CENSORED) & (observations.upper > threshold))
    ):
        run.warn(
            tr(
                "{count:,} non-detect(s) have a limit above the threshold, so they cannot say whether it is exceeded.",
                count=blind,
            )
        )
    fit, observed, covariates = _fit(run, observed, zero_mean=neighbourhood.local_mean == "zero")
    runner = run.runner.part(FITTING_SHARE, FITTING_SHARE)
    estimator = Estimator(observed.observations, fit.model, neighbourhood, network, runner=runner)
    run.log(*estimator.adapted.notes())
    run.warn(*estimator.adapted.warnings(observed.observations, observed.ids))
    for name, adapted in estimator.secondary.items():
        run.warn(
            *(
                f"{name}: {line}"
                for line in adapted.warnings(observed.observations.secondary[name], observed.secondary_ids[name])
            )
        )
    if estimator.merged:
        run.log(
            tr(
                "{count:,} duplicate row(s) were merged with others at the same place and time: hard values are "
                "averaged and overrule soft ones, and soft ones are combined as independent evidence.",
                count=estimator.merged,
            )
        )
    run.log(estimator.search.describe())
    return Estimation(observed, fit, neighbourhood, estimator, covariates)


class EstimateTally:
    """The flags and the range of the estimates, gathered as they arrive."""

    def __init__(self) -> None:
        self.flags = np.zeros(2 * INTERPOLATED, np.int64)
        self.estimated = 0
        self.ranges: dict[str | float, tuple[float, float, float]] = {}
        """The least, the sum and the greatest of each statistic."""

    def add(self, result: Posterior) -> None:
        self.flags += np.bincount(result.flags.ravel(), minlength=len(self.flags))
        count = 0
        for name, values in result.values.items():
            known = values[~np.isnan(values)] if np.isnan(values.sum()) else values
            if count := known.size:
                low, total, high = self.ranges.get(name, (np.inf, 0.0, -np.inf))
                self.ranges[name] = (
                    min(low, float(known.min())),
                    total + float(known.sum()),
                    max(high, float(known.max())),
                )
        self.estimated += count

    def average(self, statistic: str) -> float:
        return self.ranges[statistic][1] / self.estimated

    def typical(self, model: Model) -> str:
        """The statistic to show first: the mean, or the median where a long tail rules the mean."""
        known = {"mean", "median"} <= set(self.ranges)
        ruled = known and map_defaults.has_long_tail(model, self.average("mean"), self.average("median"))
        return "median" if ruled else "mean"

    def explain(self, run: Run, observations: Observations) -> None:
        notes, warnings = describe_flags(self.flags)
        run.log(*notes)
        run.warn(*warnings)
        least, most = observations.span
        low, _, high = self.ranges.get("mean", (np.nan,) * 3)
        if max(high - most, least - low) > _FAR_BEYOND * np.ptp(observations.stated) > 0:
            advice = [tr("The median is steadier than the mean.")]
            if run.algorithm.parameterDefinition("MASK") and not run.given("MASK"):
                advice.append(tr("A MASK keeps the map near the data."))
            if run.choice("LOCAL_MEAN") != "constant":
                advice.append(tr("Or set LOCAL_MEAN to 'constant'."))
            run.warn(
                tr(
                    "The estimates run from {low:.4g} to {high:.4g}, far beyond the data ({least:.4g} to {most:.4g}). "
                    "That comes from a trend or slope carried far from the data, or from a long upper tail under a "
                    "transform. {advice}",
                    advice=" ".join(advice),
                    low=low,
                    high=high,
                    least=observations.stated.min(),
                    most=observations.stated.max(),
                )
            )
