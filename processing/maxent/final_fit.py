"""What `maxent` and `maxenttune` do once the settings are known: fit, replicate, test, and write every result."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ...algorithms.maxent import importance
from ...algorithms.maxent.fitting import FEW_PRESENCES, MaxentFit, fit
from ...algorithms.maxent.folds import Fold
from ...algorithms.maxent.lambdas import to_lambdas
from ...algorithms.maxent.model import Model
from ...algorithms.maxent.replicates import FitSummary, replicate, results_csv, summarise, with_replicates
from ...algorithms.maxent.samples import Settings
from ...algorithms.messages import InputError, tr
from ...algorithms.runner import Runner
from ..layers.output import styles
from ..layers.output.feature_writer import write_table
from ..run import Run
from .common.fitted import MaxentFindings, fairest_folds, make_folds, named, tell, tell_of_tests
from .common.projection import MAPS, Scale, model_threshold, write_maps
from .common.sites import require_codes
from .common.study import MaxentStudy
from .common.tuning_result import TuningResult

_USUAL_FOLDS = 4


def check_settings(run: Run) -> None:
    """Before any work, refuse what cannot be made, and name each setting that the others leave without effect."""
    if run.integer("REPLICATES") < 2 and run.wants(["OUTPUT_MEAN", "OUTPUT_SD"]):
        raise InputError("The mean and spread maps need at least 2 replicates.")
    if run.choice("RULE").endswith("_test") and not run.given("TEST"):
        raise InputError("That threshold rule needs test occurrences. Choose another.")
    idle = []
    if run.choice("REPLICATE_TYPE") != "subsample":
        idle += [(name, tr("the replicate type is not subsample")) for name in run.wants(["TEST_PERCENT"])]
    if run.flag("JACKKNIFE") and not run.wants(["REPORT", "OUTPUT_RESULTS"]):
        idle.append(("JACKKNIFE", tr("only the report and maxentResults.csv show it")))
    if not run.wants(["PREDICTORS", "CATEGORICAL"]):
        idle += [(name, tr("no rasters were given")) for name in run.wants(["MASK", "ZONES", *MAPS[1:]])]
    if run.given("BACKGROUND") and run.integer("BACKGROUND_COUNT") != _default(run, "BACKGROUND_COUNT"):
        idle.append(("BACKGROUND_COUNT", tr("background points were given")))
    if run.integer("SNAP") and run.wants(["FIELDS", "CATEGORICAL_FIELDS"]):
        idle.append(("SNAP", tr("the predictors are read from fields")))
    for name, why in idle:
        warn_of_no_effect(run, name, why)


def _default(run: Run, name: str) -> object:
    return run.algorithm.parameterDefinition(name).defaultValue()


def warn_of_no_effect(run: Run, name: str, why: str) -> None:
    setting = run.algorithm.parameterDefinition(name).description()
    run.warn(tr("'{setting}' has no effect: {why}.", setting=setting, why=why))


def fit_and_write(
    run: Run, runner: Runner, study: MaxentStudy, settings: Settings, search: TuningResult | None = None
) -> None:
    """`search` is the tuning that chose the `settings`, if there was one."""
    run.view.subject = study.species
    scale, seed, jackknife = Scale.read(run), run.integer("SEED"), run.flag("JACKKNIFE")
    samples, (test, tested) = study.samples(), study.test_values(run)
    fitted, curves = fit(tested, settings, runner), bool(run.wants(["REPORT", "OUTPUT_CURVES"]))
    tell(run, fitted)

    scheme, folds = _asked_folds(run, study)
    asked = replicate(samples, settings, folds, seed, jackknife, runner.part(0.05, 0.4), alone=curves)
    refits = asked
    if not asked and test is None and run.given("REPORT") and (search or len(samples.presences) >= FEW_PRESENCES):
        scheme, folds = (search.scheme, search.folds) if search else fairest_folds(run, study, _USUAL_FOLDS)
        refits = replicate(samples, settings, folds, seed, False, runner.part(0.05, 0.4))
    summary = None
    if test is not None or curves or run.given("OUTPUT_RESULTS"):
        summary = summarise(fitted, test, seed, jackknife, runner.part(0.4, 0.5), alone=curves)
    tell_of_tests(run, fitted, summary, asked if search else refits, scheme)

    model = named(summary.model if summary else fitted.model, study.species, scale)
    if search:
        model = replace(model, facts={**model.facts, "tuned_by": search.criterion})
    if len(asked) > 1:
        model = with_replicates(model, fitted, [one.model for one in asked], scale.extrapolation, test, runner)
    _write_files(run, study, model, scale)
    mapped, stack = None, study.predictors.stack
    if stack is not None:
        mapped = write_maps(run, runner.part(0.5, 0.95), model, stack, scale)
    elif run.given("OUTPUT"):
        run.log(tr("No map is made, since no rasters were given."))
    if summary is None:
        return
    summary = replace(summary, model=model)
    if path := run.file_output("OUTPUT_RESULTS"):
        runs = [(f"{study.species}_{number}", one) for number, one in enumerate(asked)]
        path.write_text(
            results_csv([(study.species, summary), *runs], study.species if asked else ""), encoding="utf-8"
        )
    if run.given("OUTPUT_CURVES"):
        _write_curves(run, model, _curves(run, fitted, summary, asked, scale))
    if run.given("REPORT"):
        from .reports.model import write_report

        shown, threshold = _curves(run, fitted, summary, refits, scale), model_threshold(run, model, scale)
        write_report(
            run, MaxentFindings(study, fitted, summary, scale, refits, scheme, mapped, shown, threshold), search
        )


def _asked_folds(run: Run, study: MaxentStudy) -> tuple[str, Sequence[Fold]]:
    """The splits of REPLICATES and REPLICATE_TYPE. With one replicate, only cross-validation means none."""
    count, scheme = run.integer("REPLICATES"), run.choice("REPLICATE_TYPE")
    if count == 0 or (count == 1 and scheme == "crossvalidate"):
        return scheme, []
    if count == 1 and scheme == "block":
        count = _USUAL_FOLDS
        run.log(tr("One block cannot be held out, so there are {count}.", count=count))
    folds = make_folds(run, study, scheme, count)
    if len(folds) != count:
        run.warn(tr("The presences allow {made} replicates, not {count}.", made=len(folds), count=count))
    return scheme, folds


def _write_files(run: Run, study: MaxentStudy, model: Model, scale: Scale) -> None:
    """The model's files, and the records with their fate."""
    if path := run.file_output("OUTPUT_MODEL"):
        model.save(path)
    if path := run.file_output("OUTPUT_LAMBDAS"):
        require_codes(study.predictors.labels)
        path.write_text(to_lambdas(model), encoding="utf-8")
    if run.given("OUTPUT_SAMPLES"):
        verdicts = study.verdicts
        columns = {
            "status": np.where(verdicts.kept, "used", verdicts.reasons),
            "predicted": scale.predict(model, study.sites.values),
        }
        style = styles.categorised("status", {word: word for word in ["used", *verdicts.counts()]})
        study.records.write(run, "OUTPUT_SAMPLES", columns, style=style)


def _curves(
    run: Run, fitted: MaxentFit, summary: FitSummary, refits: Sequence[FitSummary], scale: Scale
) -> dict[str, list[importance.Curve]]:
    """Each variable's curve of both kinds. A fit to one variable has its own threshold, unless one is typed."""
    model, typed = summary.model, run.optional_number("THRESHOLD")
    threshold, rule = model_threshold(run, model, scale), run.choice("RULE").removesuffix("_test")
    curves: dict[str, list[importance.Curve]] = {"marginal": [], "single": []}
    for place, alone in enumerate(map(scale.set_on, summary.alone)):
        run.runner.check()
        if model.names[place] not in fitted.constant:
            others = [scale.set_on(one.model) for one in refits]
            curves["marginal"].append(importance.Curve.of(model, place, threshold, others, scale.output))
            others = [scale.set_on(one.alone[place]) for one in refits if one.alone]
            own = alone.cutoffs(scale.output)[rule] if typed is None else typed
            curves["single"].append(importance.Curve.of(alone, place, own, others, scale.output))
    return curves


def _write_curves(run: Run, model: Model, curves: dict[str, list[importance.Curve]]) -> None:
    parts = []
    for kind, curve in ((kind, curve) for kind, own in curves.items() for curve in own):
        variable = model.variables[curve.place]
        columns: dict[str, Any] = {"variable": variable.name, "kind": kind, "value": curve.values}
        columns["label"] = np.array(
            [variable.labels[int(v)] if variable.labels else None for v in curve.values], object
        )
        columns |= {"response": curve.response, **dict(zip(("mean", "sd", "lower", "upper"), curve.band, strict=True))}
        columns |= {"threshold": curve.threshold, "suitable": curve.response >= curve.threshold}
        columns |= {"optimum": curve.optimum, "range_from": curve.suitable[0], "range_to": curve.suitable[1]}
        parts.append({field: np.broadcast_to(values, len(curve.values)) for field, values in columns.items()})
    fields = parts[0] if parts else ()
    write_table(run, "OUTPUT_CURVES", {field: np.concatenate([part[field] for part in parts]) for field in fields})
