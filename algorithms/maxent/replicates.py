"""A fit's statistics in one record, for the whole data or each replicate, and the jar's table of them."""

from __future__ import annotations

import csv
import io
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import scipy

from ..core.arrays import Floats
from ..runner import Runner
from ..validation import metrics
from . import evaluation, importance
from .evaluation import RULES, Threshold
from .fitting import HeldOutScores, MaxentFit, fit
from .folds import Fold
from .lambdas import jar_name
from .model import FORMATS, Model, Predictor
from .samples import Samples, Settings

_JAR_ORDER = ("cumulative1", "cumulative5", "cumulative10", "minimum", "p10", "equal_ss", "max_sss")
_JAR_ORDER_REST = ("equal_ss_test", "max_sss_test", "balance", "entropy")


@dataclass(frozen=True)
class FitSummary:
    """A model and all that is said about it, without the points that it was fitted to."""

    model: Model
    presences: int
    gain: float
    unregularised_gain: float
    steps: int
    auc: float
    boyce: float
    mean_cloglog: float
    constant: list[str]
    thresholds: dict[str, Threshold]
    contribution: Floats
    permutation: Floats
    validation: HeldOutScores | None
    jackknife: importance.Jackknife | None
    roc: Floats | None
    """See `MaxentFit.test_roc`."""
    alone: Sequence[Model]
    """The fit to each variable alone, if those were asked for."""


def summarise(
    fitted: MaxentFit,
    test: Floats | None = None,
    seed: int = 0,
    jackknife: bool = False,
    runner: Runner | None = None,
    *,
    alone: bool = False,
) -> FitSummary:
    """`test` holds the variables at presences that the fit has not seen."""
    test = test if test is not None and len(test) else None
    thresholds, suitability = fitted.thresholds(test), fitted.equation.convert(fitted.scores)
    return FitSummary(
        replace(fitted.model, thresholds=evaluation.scores_of(thresholds)),
        len(fitted.points.presences),
        fitted.gain,
        fitted.gain + fitted.solution.penalty,
        fitted.solution.steps,
        fitted.auc,
        metrics.boyce(suitability[fitted.points.presences], suitability),
        float(suitability.mean()),
        fitted.constant,
        thresholds,
        importance.contribution(fitted),
        importance.permutation_importance(fitted, seed, runner),
        None if test is None else fitted.validate(test),
        importance.jackknife(fitted, test, runner) if jackknife else None,
        None if test is None else fitted.test_roc(test),
        importance.single_variable_models(fitted, runner) if alone else (),
    )


def replicate(
    samples: Samples,
    settings: Settings,
    folds: Sequence[Fold],
    seed: int = 0,
    jackknife: bool = False,
    runner: Runner | None = None,
    *,
    alone: bool = False,
) -> list[FitSummary]:
    """One fit for each fold, with the feature classes that the whole data gets."""
    runner, settings = runner or Runner(), replace(settings, features=settings.classes(len(samples.presences)))
    return list(runner.map(partial(_replicate, samples, settings, seed, jackknife, alone, runner.inner()), folds))


def _replicate(
    samples: Samples, settings: Settings, seed: int, jackknife: bool, alone: bool, runner: Runner, fold: Fold
) -> FitSummary:
    fitted, test = fit(samples.take(fold.train, fold.background_rows), settings, runner), samples.presences[fold.test]
    summary = summarise(fitted, test, seed, jackknife, runner, alone=alone)
    if fold.background is None:
        return summary
    validation, roc = fitted.validate(test, samples.background), fitted.test_roc(test, samples.background)
    return replace(summary, validation=validation, roc=roc)


def with_replicates(
    model: Model,
    fitted: MaxentFit,
    replicates: Sequence[Model],
    extrapolation: str = "clamp",
    test: Floats | None = None,
    runner: Runner | None = None,
) -> Model:
    """`model` with its `replicates`, and the thresholds that their mean has at the points of the whole fit."""
    slim = tuple(
        replace(
            one,
            variables=tuple(Predictor(v.name, v.categorical, v.low, v.high) for v in one.variables),
            prevalence=model.prevalence,
            thresholds={},
        )
        for one in replicates
    )
    model, points = replace(model, replicates=slim), fitted.points

    def mean(values: Floats, output: str) -> Floats:
        return model.predict_replicates(values, output, extrapolation, runner)[0]

    at_points = {output: mean(points.values.T, output) for output in FORMATS}
    raw = at_points["raw"] / at_points["raw"].sum()
    entropy, cutoffs = float(scipy.special.entr(raw).sum()), {}
    for output, values in at_points.items():
        tested = None if test is None else mean(test, output)
        rules = evaluation.thresholds(values, values[points.presences], entropy, tested, raw)
        cutoffs[output] = evaluation.scores_of(rules)
    return replace(model, mean_cutoffs=cutoffs)


def results_csv(runs: Sequence[tuple[str, FitSummary]], average: str = "") -> str:
    """The jar's `maxentResults.csv`: a row for each named run, then the mean of all but the first if it is named."""
    rows = [_row(summary) for _, summary in runs]
    names = [jar_name(name) for name, _ in runs]
    header = list(dict.fromkeys(key for row in sorted(rows, key=len, reverse=True) for key in row))
    if average:
        known = {key: [row[key] for row in rows[1:] if not math.isnan(row.get(key, math.nan))] for key in header}
        rows.append({key: sum(values) / len(values) for key, values in known.items() if values})
        names.append(jar_name(average) + " (average)")
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["Species", *header])
    for name, row in zip(names, rows, strict=True):
        writer.writerow([name, *(_cell(key, row.get(key, math.nan)) for key in header)])
    return text.getvalue()


def _cell(key: str, value: float) -> str:
    if isinstance(value, int):
        return str(value)
    return "" if math.isnan(value) else f"{value:.3E}" if key.endswith("probability") else f"{value:.4f}"


def _row(summary: FitSummary) -> dict[str, float]:
    model, test = summary.model, summary.validation
    names = [jar_name(name) for name in model.names]
    row = {
        "#Training samples": summary.presences,
        "Regularized training gain": summary.gain,
        "Unregularized training gain": summary.unregularised_gain,
        "Iterations": summary.steps,
        "Training AUC": summary.auc,
    }
    if test:
        row |= {"#Test samples": test.presences, "Test gain": test.gain, "Test AUC": test.auc}
        row["AUC Standard Deviation"] = test.auc_deviation
    row["#Background points"] = model.points
    columns = [("{} contribution", summary.contribution), ("{} permutation importance", summary.permutation)]
    if summary.jackknife:
        for place, measure in enumerate(("Training gain", "Test gain", "AUC")[: 3 if test else 1]):
            columns.append((measure + " without {}", summary.jackknife.without[:, place]))
            columns.append((measure + " with only {}", summary.jackknife.only[:, place]))
    for title, values in columns:
        row |= {title.format(name): value for name, value in zip(names, values.tolist(), strict=True)}
    row["Entropy"] = model.entropy
    row["Prevalence (average probability of presence over background sites)"] = summary.mean_cloglog
    cutoffs = model.cutoffs()
    for rule in (*_JAR_ORDER, *_JAR_ORDER_REST):
        if threshold := summary.thresholds.get(rule):
            fixed = rule.removeprefix("cumulative")
            row[f"{RULES[rule]} cumulative threshold"] = float(fixed) if fixed != rule else threshold.cumulative
            row[f"{RULES[rule]} Cloglog threshold"] = cutoffs[rule]
            row[f"{RULES[rule]} area"] = threshold.area
            row[f"{RULES[rule]} training omission"] = threshold.omission
            if test:
                row[f"{RULES[rule]} test omission"] = threshold.test_omission
                row[f"{RULES[rule]} binomial probability"] = threshold.p_value
    return row
