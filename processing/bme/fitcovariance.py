"""The experimental variogram, and a covariance model fitted to the data."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from qgis.core import QgsProcessingOutputDefinition, QgsProcessingOutputString

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    import numpy as np

    from ...algorithms.bme.covariance import Covariance
    from ...algorithms.bme.empirical import Empirical, Lags, empirical_variograms, long_axis
    from ...algorithms.bme.fitting import ModelFit, fit_model
    from ...algorithms.bme.fitting.cautions import covariance_warnings
    from ...algorithms.bme.fitting.covariance_modeller import CovarianceForm, Modeller
    from ...algorithms.bme.fitting.drift import with_fitted_drift
    from ...algorithms.bme.fitting.imputation import drawn_residuals
    from ...algorithms.bme.least_squares import Target
    from ...algorithms.bme.likelihoods.hardening import harden
    from ...algorithms.bme.model import Model
    from ...algorithms.bme.observations import Kind, Observations
    from ...algorithms.bme.observations.space import Network
    from ...algorithms.bme.transforms import Transform
    from ..layers.output.feature_writer import write_table
    from ..run import Run
    from .common.covariates import Covariates, with_covariates
    from .common.estimation import read_model, read_transform, save_model
    from .common.observations import read_observations


class FitCovariance(Algorithm):
    ID = "fitcovariance"
    GROUP = "bme"
    FIRST = "INPUT VALUE TIME CENSORED COVARIATES MODEL METHOD FAMILY COVARIANCE OUTPUT_MODEL REPORT"
    TAGS = ("variogram", "semivariogram", "covariance", "autocorrelation", "anisotropy", "nugget", "range", "BMEGUI")

    def displayName(self) -> str:
        return tr("Fit a covariance")

    def summary(self) -> list[str]:
        return [
            tr("Measures how alike values are by distance and time lag, and fits a covariance model to that."),
            tr(
                "Choose a layer and a field, and run. Several models are fitted and compared, and the report draws "
                "them over the experimental variogram. Pass the model file on to a map."
            ),
            tr(
                "To steer the fit, set the number of structures or their family, or type a model to start from. With "
                "the method 'none', a typed model is drawn as it is."
            ),
        ]

    def declare(self) -> list[p.Parameter | QgsProcessingOutputDefinition]:
        methods = {
            "likelihood": tr("maximum likelihood, which needs no lag classes and uses soft rows in full"),
            "least squares": tr("a weighted fit to the experimental variogram, as in gstat"),
            "none": tr("only the experimental variogram, and any given model as it is"),
        }
        families = {
            "automatic": tr("whichever fits best"),
            "exponential": tr("a rough field"),
            "spherical": tr("a rough field, with no correlation past the range"),
            "gaussian": tr("a very smooth field"),
            "matern": tr("a fairly smooth field (smoothness 1.5)"),
        }
        return [
            *options.observation_parameters(),
            options.model_parameter(),
            *options.transform_parameters(),
            options.trend_parameter(),
            *options.covariate_parameters(),
            *options.network_parameters(),
            p.choice("METHOD", tr("Method"), tr("How the sills and ranges are found."), methods),
            p.integer(
                "STRUCTURES",
                tr("Nested structures"),
                tr("How many structures with a range to fit beside the nugget. Blank to choose automatically."),
                least=1,
                most=4,
            ),
            p.choice(
                "FAMILY", tr("Family"), tr("The shape of the structures in space; for one place, in time."), families
            ),
            p.text(
                "COVARIANCE",
                tr("Covariance to start from"),
                tr(
                    "Such as nugget(0.05) + spherical(0.6, 900): partial sills, and practical ranges in metres. Add "
                    "angle=45, ratio=0.5 (degrees clockwise from north) for anisotropy, and * time_exponential(5) for "
                    "time. The families are kept, and the numbers are fitted."
                ),
            ),
            p.flag(
                "ANISOTROPY",
                tr("Allow anisotropy"),
                tr("Whether an automatic fit by likelihood may let the range depend on direction."),
                default=True,
            ),
            *_lag_parameters(),
            p.flag(
                "HARDEN",
                tr("Harden soft rows, as BMEGUI does"),
                tr("Takes each soft row as one exact number. That biases the covariance, so use it only to compare."),
            ),
            options.epsilon_parameter(),
            p.model_output(by_default=True),
            p.features_output(
                "OUTPUT",
                tr("Experimental variogram"),
                tr("A row for each lag class: its pairs, semivariance and covariance, and the model's."),
            ),
            options.skipped_output(),
            p.report_output(),
            QgsProcessingOutputString("FORMULA", tr("Covariance formula")),
        ]

    def execute(self, run: Run) -> None:
        method, family = run.choice("METHOD"), run.choice("FAMILY")
        form = CovarianceForm(
            run.optional_integer("STRUCTURES"), None if family == "automatic" else family, run.flag("ANISOTROPY")
        )
        given, lags = _read_start(run, method, form), (_read_lags(run, ""), _read_lags(run, "TIME_"))
        observed = read_observations(run)
        observed = with_covariates(run, observed, Covariates.of(run, observed.observations, given.trend))
        observations, network = observed.observations.measured, observed.network
        if derived := len(observed.observations) - len(observations):
            run.log(tr("{count:,} soft row(s) made from covariates are left out of the covariance.", count=derived))
        if not (observations.sites.spread_in_space or observations.sites.spread_in_time):
            advice = tr("Add places or times.") if observations.timed else tr("Add places, or choose TIME.")
            raise InputError("All rows are at one place and time, so there is no variogram. {advice}", advice=advice)
        if observations.counts().keys() == {Kind.HARD} and not np.ptp(observations.value):
            raise InputError(
                "All values of '{field}' are equal, so there is no covariance to fit.", field=observed.quantity
            )

        transform, trend = read_transform(run), run.choice("TREND")
        if method == "none":  # the variogram of the values as they are, unless more was asked for
            transform = "none" if transform == "automatic" and given.transform is None else transform
            trend = "none" if trend == "automatic" and given.trend is None else trend
        # With nothing set by hand, the covariance is the one that a map would fit for itself.
        automatic = method == "likelihood" and not (form.is_set or given.covariance or run.flag("HARDEN"))
        fit = fit_model(
            observations,
            given,
            transform=transform,
            trend=trend,
            network=network,
            runner=run.runner.part(0, 0.5),
            with_covariance=automatic,
            anisotropy=form.anisotropy,
        )
        if run.flag("HARDEN"):
            observations = _hardened(run, observations, fit.model.transform or Transform())
        run.log(*fit.notes)
        run.warn(*fit.warnings)
        if observations.sites.covariates and not (fit.model.trend and fit.model.trend.covariates):
            run.warn(tr("The covariates are not used. Choose the TREND 'covariates'."))
        measure = partial(_measure, run, observations, network, lags)
        if method == "none" or automatic:
            empirical = measure(fit.model)
        else:
            empirical = _fit_covariance(run, fit, Modeller.of(observations, fit.model, network), form, measure)

        run.results["FORMULA"] = str(fit.model.covariance or "")
        save_model(run, fit.model)
        if run.given("OUTPUT"):
            write_table(run, "OUTPUT", _table(empirical, fit.model.covariance))
        if run.given("REPORT"):
            from .reports.fitcovariance import report_study

            report_study(run, observed.quantity, fit, empirical)


def _lag_parameters() -> list[p.Parameter]:
    classes = {
        "edges": tr("classes end at multiples of the width, as in gstat"),
        "centres": tr("they are centred there, as in BMEGUI"),
    }
    widths = tr("Blank for classes that are narrow at short lags, as far as the data allow.")
    counts = tr("Not used where both the greatest lag and the width are given.")
    return [
        p.number(
            "CUTOFF",
            tr("Greatest distance of the variogram (m)"),
            tr("Blank for a third of the data's extent, or half the longest way along a network."),
            least=0,
        ),
        p.number("LAG_WIDTH", tr("Width of a distance class (m)"), widths, least=0),
        p.integer("LAGS", tr("Distance classes"), counts, 15, least=1, most=100),
        p.number(
            "TIME_CUTOFF",
            tr("Greatest time lag of the variogram"),
            tr("In days for dates. Blank for a third of the data's period."),
            least=0,
        ),
        p.number("TIME_LAG_WIDTH", tr("Width of a time class"), widths, least=0),
        p.integer("TIME_LAGS", tr("Time classes"), counts, 15, least=1, most=100),
        p.choice("CLASSES", tr("Lag classes"), tr("Where classes of equal width lie."), classes),
        p.number(
            "TOLERANCE",
            tr("Distance that counts as the same place (m)"),
            tr("For the variogram in time. Blank for 0, or one class where few places are visited again."),
            least=0,
        ),
        p.number(
            "TIME_TOLERANCE",
            tr("Time lag that counts as the same time"),
            tr("For the variogram in space. Blank for 0, or enough to find pairs where few rows are simultaneous."),
            least=0,
        ),
        p.integer(
            "DIRECTIONS",
            tr("Directions"),
            tr("How many sectors to split the variogram in space into; 1 for no split."),
            4,
            least=1,
            most=12,
        ),
        p.number(
            "ANGLE",
            tr("First direction"),
            tr("Degrees clockwise from north. Blank for the model's long axis, or north."),
        ),
    ]


def _read_start(run: Run, method: str, form: CovarianceForm) -> Model:
    """The model so far. Its covariance is the typed start, or with the method "none" the one to draw."""
    model, typed = read_model(run), bool(run.text("COVARIANCE").strip())
    if typed and form.is_set:
        raise InputError(
            "A typed COVARIANCE sets the structures and families. Leave STRUCTURES and FAMILY as they were, or "
            "blank it."
        )
    if typed or method == "none" or model.covariance is None:
        return model
    run.log(tr("The model's covariance is fitted anew. It was: {formula}", formula=model.covariance))
    return model.with_covariance(None)


def _read_lags(run: Run, prefix: str) -> Lags:
    maximum, width, tolerance = (run.optional_number(prefix + name) for name in ("CUTOFF", "LAG_WIDTH", "TOLERANCE"))
    return Lags(
        maximum or None, width or None, run.integer(prefix + "LAGS"), run.choice("CLASSES") == "centres", tolerance
    )


def _hardened(run: Run, observations: Observations, transform: Transform) -> Observations:
    soft = np.count_nonzero(observations.kinds != Kind.HARD)
    run.log(tr("{count:,} soft row(s) were hardened: each counts as one exact number.", count=soft))
    value = transform.inverse(harden(observations, transform, run.optional_number("EPSILON")))
    blank = np.full(len(value), np.nan)
    return replace(observations, value=value, sd=blank, lower=blank, upper=blank, pdf=np.full(len(value), None))


def _measure(
    run: Run, observations: Observations, network: Network | None, lags: tuple[Lags, Lags], model: Model
) -> Empirical:
    """The variograms of the model's residuals. Its covariance serves to estimate soft rows, and to aim the sectors."""
    angle = run.optional_number("ANGLE")
    if angle is None:
        angle = (model.covariance and long_axis(model.covariance)) or 0.0
    rows, residuals, drawn = drawn_residuals(observations, model, network, run.runner.part(0.8, 0.85))
    if drawn:
        run.log(
            tr("In the variogram, {count:,} soft row(s) count as one draw from their joint posterior.", count=drawn)
        )
    if merged := len(observations) - len(rows):
        run.log(tr("{count:,} duplicate row(s) were merged with others at the same place and time.", count=merged))
    empirical = empirical_variograms(
        rows,
        residuals,
        space=lags[0],
        time=lags[1],
        directions=run.integer("DIRECTIONS"),
        angle=angle,
        network=network,
        runner=run.runner.part(0.85, 0.9),
    )
    if (percent := 100 * empirical.share) < 100:
        run.log(tr("There are so many pairs that a random {share:.2g}% or more of them was used.", share=percent))
    if empirical.space and (lag := empirical.space.lag_to[0]):
        run.log(tr("In space, rows within a time lag of {lag:.4g} are paired.", lag=lag))
    if empirical.time and (distance := empirical.time.distance_to[0]):
        run.log(tr("In time, rows within {distance:.4g} m are paired.", distance=distance))
    if not empirical.has_pairs:
        run.warn(
            tr("No two rows are within the greatest lag, so the variogram is empty. Check CUTOFF, which is in metres.")
        )
    return empirical


def _fit_covariance(
    run: Run, fit: ModelFit, modeller: Modeller, form: CovarianceForm, measure: Callable[[Model], Empirical]
) -> Empirical:
    """Put the candidates and the best covariance into `fit`. Gives the variograms that `measure` makes for it."""
    start, stage = fit.model.covariance, run.runner.part(0.5, 0.8)
    if run.choice("METHOD") == "likelihood":
        found = [modeller.study.fit(start, stage)] if start else modeller.search(form, stage)
        empirical = measure(replace(fit.model, covariance=found[0].covariance))
        run.log(
            tr(
                "Fitted {count} model(s) by maximum likelihood to {rows:,} rows.",
                count=len(found),
                rows=len(modeller.layout),
            )
        )
    else:
        starts = [start] if start else modeller.starts(form, stage)
        empirical = measure(replace(fit.model, covariance=starts[0]))
        target = Target.of(empirical, by_direction=long_axis(starts[0]) is not None)
        found = modeller.by_least_squares(starts, target, run.runner.part(0.9, 0.95))
        run.log(tr("Fitted {count} model(s) by least squares, weighted by pairs over squared lag.", count=len(found)))
    best = found[0].covariance
    fit.candidates, fit.model = (
        found,
        replace(fit.model.with_covariance(best), trend=with_fitted_drift(modeller.study, best)),
    )
    run.log(tr("Covariance: {formula}", formula=best))
    run.warn(*covariance_warnings(best, found))
    return empirical


def _table(empirical: Empirical, covariance: Covariance | None) -> dict[str, np.ndarray]:
    kinds = {
        "space": empirical.space,
        "time": empirical.time,
        "mixed": empirical.mixed,
        "direction": empirical.directions,
    }
    tables = []
    for kind, part in kinds.items():
        if part is None:
            continue
        modelled = part.modelled(covariance) if covariance else np.full(len(part), np.nan)
        origin = (part.distance_to == 0) & (part.lag_to == 0)
        # The names have at most ten letters, so that a shapefile's table keeps them.
        tables.append(
            {
                "kind": np.full(len(part), kind, object),
                "dist_from": part.distance_from,
                "dist_to": part.distance_to,
                "lag_from": part.lag_from,
                "lag_to": part.lag_to,
                "direction": part.direction,
                "distance": part.distance,
                "lag": part.lag,
                "pairs": part.pairs,
                "gamma": part.semivariance,
                "covariance": part.covariance,
                "fit_gamma": np.where(origin, 0 * modelled, modelled),
                "fit_cov": (covariance.sill if covariance else np.nan) - np.where(origin, 0, modelled),
            }
        )
    return {name: np.concatenate([table[name] for table in tables]) for name in tables[0]}
