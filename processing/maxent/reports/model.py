"""The report of one Maxent model: what it found, what the numbers mean, and how far to trust them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial

import numpy as np

from ....algorithms.maxent import importance, tuning
from ....algorithms.maxent.fitting import HeldOutScores
from ....algorithms.maxent.lambdas import feature_name
from ....algorithms.maxent.model import Model
from ....algorithms.maxent.terms import KINDS
from ....algorithms.messages import tr
from ....algorithms.validation.metrics import skill
from ...reports.report import Report
from ...run import Run
from ..common import options
from ..common.fitted import MaxentFindings, schemes
from ..common.tuning_result import TuningResult
from . import charts
from .classes import add_zones
from .methods import add_methods
from .tuning import add_comparison

_MOST_CURVES, _MOST_BARS, _MOST_PAIRS = 21, 30, 10


def write_report(run: Run, found: MaxentFindings, search: TuningResult | None = None) -> None:
    report = Report(tr("Habitat suitability: {species}", species=found.study.species))
    if search:
        add_comparison(report, search)
        report.heading(tr("The chosen model"))
    _in_short(report, found, search)
    for section in (_meaning, _performance, _thresholds, _variables, _curves):
        run.runner.check()
        section(report, found)
    _coefficients(report, found)
    add_methods(report, run, found, search)
    report.save(run)


def _in_short(report: Report, found: MaxentFindings, search: TuningResult | None) -> None:
    summary, tests, lines = found.summary, found.tests, []
    if tests:
        auc = tuning.mean_of(tests, "auc")
        verdicts = {
            0.6: tr("That is little or no better than chance, 0.5: do not rely on this map."),
            0.7: tr("That is better than chance, 0.5, but weak."),
            math.inf: tr("That is clearly better than chance, 0.5."),
        }
        lines.append(
            tr(
                "A presence that the model had not seen outranks {other} {auc:.0%} of the time (test AUC {auc:.3f}).",
                other=tr("an absence") if found.absences else tr("a background point"),
                auc=auc,
            )
        )
        lines.append(next(text for limit, text in verdicts.items() if auc < limit))
    else:
        lines.append(tr("The model has not been tested on presences that were held out, so its scores flatter it."))
    if mapped := found.mapped:
        (total, area), value = mapped.areas[:2], found.threshold
        if mapped.in_study_area is None:
            line = tr(
                "The suitable area is {area:,.0f} km²: {share:.0%} of the map, at a threshold of {value:.3g}.",
                value=value,
                area=area,
                share=area / total,
            )
        else:
            line = tr(
                "In the study area, {area:,.0f} km² are suitable: {share:.0%} of it, at a threshold of {value:.3g}. "
                "The rest of the map adds {rest:,.0f} km².",
                value=value,
                area=area,
                share=area / total,
                rest=max(mapped.whole[1] - area, 0),
            )
        lines.insert(0, line)
    if search:
        chosen = tr(
            "Of {count} settings, the best has the feature classes {features} and the multiplier {multiplier:g}.",
            count=len(search.candidates),
            features=search.chosen.settings.features,
            multiplier=search.chosen.settings.regularization,
        )
        lines.insert(0, chosen)
    report.answer(*lines)
    if mapped:
        presences, picture = found.study.presences, mapped.picture
        chart = partial(charts.suitability_map, picture, found.scale.output, found.threshold, presences.x, presences.y)
        caption = tr("Suitability. White dots are the presences that were used, and the black line is the threshold.")
        report.chart(chart, caption, charts.map_size(picture))
        if mapped.by_zone:
            names, areas = zip(*mapped.by_zone, strict=True)
            add_zones(report, [tr("With data"), tr("Suitable")], names, np.array(areas)[:, :2])
    report.text(
        tr(
            "The model compares {presences:,} presences with {points:,} background points on {count} predictor(s).",
            presences=summary.presences,
            points=len(found.fitted.points.samples.background),
            count=len(summary.model.names),
        )
    )
    if summary.permutation.any():
        report.text(tr("It leans most on '{name}'.", name=summary.model.names[int(summary.permutation.argmax())]))


def _meaning(report: Report, found: MaxentFindings) -> None:
    model = found.summary.model
    report.heading(tr("What the values mean"))
    report.text(
        tr(
            "This result is in the {output} format. A higher value means that conditions are more like those at the "
            "presences, compared with the background. It is not the probability that the species is there: records of "
            "presence cannot tell how common a species is. So 0.8 does not mean four chances in five, and equal values "
            "in the maps of two species do not mean the same.",
            output=found.scale.output,
        ),
        tr("The four formats put places in the same order, and differ only in scale."),
    )
    middles = np.array([np.median(found.fitted.presence_scores), np.median(found.fitted.scores)])
    rows = [[name, meaning, *model.convert(middles, name)] for name, meaning in options.formats().items()]
    report.table([tr("Format"), tr("Meaning"), tr("Median presence"), tr("Median background")], rows)


def _performance(report: Report, found: MaxentFindings) -> None:
    summary, tests = found.summary, found.tests
    report.heading(tr("How well it does"))
    if summary.validation:
        report.text(
            tr("The test figures come from {count:,} independent presences.", count=summary.validation.presences)
        )
    elif tests:
        text = tr(
            "The test figures are means over {count} runs of {scheme}.",
            count=len(tests),
            scheme=schemes()[found.scheme],
        )
        report.text(text + " " + tr("The map and all else come from the one fit to all presences."))
    if tests and found.absences:
        report.text(tr("The test AUC is against {count:,} absences, in place of the background.", count=found.absences))
    measures = {
        "auc": (
            tr("AUC"),
            summary.auc,
            tr(
                "The chance that a presence scores above a background point. Background is not absence, so 1 is out of "
                "reach, and a wider study area alone raises it."
            ),
        ),
        "tss": (
            tr("TSS"),
            skill(found.fitted.presence_scores, found.fitted.scores).tss,
            tr(
                "The true skill statistic: sensitivity plus specificity less 1, at the threshold where that is "
                "greatest. 0 is chance. With few test presences, that choice of threshold flatters it."
            ),
        ),
        "boyce": (
            tr("Boyce index"),
            summary.boyce,
            tr(
                "From -1 to 1: whether presences get steadily denser as suitability rises. A rank correlation over 101 "
                "windows, each a tenth of the range of the cloglog values."
            ),
        ),
        "omission_p10": (
            tr("Omission"),
            summary.thresholds["p10"].omission,
            tr(
                "The share of presences below the 10 percentile threshold. A test figure far above 0.1 is a sign of "
                "overfitting."
            ),
        ),
        "gain": (
            tr("Gain"),
            summary.unregularised_gain,
            tr(
                "The mean log of how much denser the model is at presences than an even spread. Less the penalty, the "
                "training gain is {gain:.4f}.",
                gain=summary.gain,
            ),
        ),
    }
    rows = [
        [name, own, tuning.mean_of(tests, key), _spread(tests, key), meaning]
        for key, (name, own, meaning) in measures.items()
    ]
    report.table([tr("Measure"), tr("Training"), tr("Test"), tr("SD"), tr("Meaning")], rows)
    caption = tr(
        "Training presences against the background, and in red the mean ROC curve of the tests, with one standard "
        "deviation on each side. The dotted lines are chance, or for omission what the model expects."
    )
    chart = partial(charts.performance, found.fitted, np.array([one.roc for one in found.tested]))
    report.chart(chart, caption, (7.5, 2.6))
    runs = [
        [number, one.presences, test.presences, one.gain, one.auc, test.auc, test.tss, test.boyce, test.omission_p10]
        for number, one in enumerate(found.replicates)
        if (test := one.validation)
    ]
    if runs:
        header = [
            tr("Run"),
            tr("Fitted"),
            tr("Tested"),
            tr("Gain"),
            tr("Training AUC"),
            tr("Test AUC"),
            tr("TSS"),
            tr("Boyce"),
            tr("Omission"),
        ]
        report.table(header, runs)


def _spread(tests: Sequence[HeldOutScores], measure: str) -> float:
    """The standard deviation over the tests. Of a single test, only that of the AUC is known."""
    if tests and measure == "auc":
        return tuning.auc_spread(tests)
    values = [value for test in tests if not math.isnan(value := getattr(test, measure))]
    return float(np.std(values, ddof=1)) if len(values) > 1 else math.nan


def _thresholds(report: Report, found: MaxentFindings) -> None:
    summary = found.summary
    report.heading(tr("Where to draw the line"))
    report.text(
        tr(
            "Calling places suitable or not is a choice between missing presences (omission) and including more land. "
            "Take a low threshold to plan a survey or to watch for an invader, and a high one to pick a few best "
            "sites. Without such a purpose, max_sss is the usual choice. Fixed breaks such as 0.5 have no meaning of "
            "their own."
        )
    )
    header = [tr("Rule"), tr("Meaning"), found.scale.output, tr("Omission"), tr("Share of background")]
    if found.mapped:
        header.append("km²" if found.mapped.in_study_area is None else tr("km² in the study area"))
    header += [tr("Test omission"), "p"] if summary.validation else []
    rows = []
    cutoffs = summary.model.cutoffs(found.scale.output)
    for place, (rule, value) in enumerate(cutoffs.items(), -len(cutoffs)):
        threshold = summary.thresholds[rule]
        rows.append([rule, options.rules()[rule], value, round(threshold.omission, 3), round(threshold.area, 3)])
        rows[-1] += [found.mapped.areas[place]] if found.mapped else []
        rows[-1] += [threshold.test_omission, threshold.p_value] if summary.validation else []
    report.table(header, rows)
    if summary.validation:
        report.text(tr("p is the chance that a random map of the same area would hold as many test presences."))


def _variables(report: Report, found: MaxentFindings) -> None:
    summary, variables = found.summary, found.summary.model.variables
    order = np.argsort(-summary.permutation, kind="stable")
    report.heading(tr("Which variables matter"))
    report.text(
        tr(
            "Permutation importance is the fall in training AUC when a variable is shuffled. Contribution is the "
            "variable's share of the variation in suitability. It is worked out from the final model, so it is not the "
            "jar's percent contribution, which depends on the path of its optimiser. Each sums to 100."
        )
    )
    rows = [
        [
            variables[place].name,
            tr("categorical")
            if variables[place].categorical
            else f"{variables[place].low:.5g} … {variables[place].high:.5g}",
            round(summary.permutation[place], 1),
            round(summary.contribution[place], 1),
        ]
        for place in order
    ]
    report.table(
        [tr("Variable"), tr("Training range"), tr("Permutation importance, %"), tr("Contribution (path-free), %")], rows
    )
    if pairs := importance.correlated_pairs(found.fitted):
        report.text(
            tr(
                "{count} pair(s) of predictors are strongly correlated: {pairs}. The map bears that well, but either "
                "of a pair can take the other's credit, and a projection is at risk where they part.",
                count=len(pairs),
                pairs="; ".join(f"{one}, {other} ({r:.2f})" for one, other, r in pairs[:_MOST_PAIRS]),
            )
        )
    if knife := summary.jackknife:
        shown = order[:_MOST_BARS]
        names = [variables[place].name for place in shown]
        chart = partial(charts.jackknife, names, knife.only[shown, 0], knife.without[shown, 0], summary.gain)
        caption = tr(
            "Jackknife. A long blue bar: the variable tells much alone. A short orange one: it tells what no other "
            "does."
        )
        report.chart(chart, caption, (7.5, 1.2 + 0.3 * len(shown)))
        if knives := [one.jackknife for one in found.tested if one.jackknife]:
            only, without = (np.mean([getattr(one, side) for one in knives], axis=0) for side in ("only", "without"))
            header = [
                tr("Variable"),
                tr("Test gain alone"),
                tr("Test gain without"),
                tr("Test AUC alone"),
                tr("Test AUC without"),
            ]
            report.table(
                header, [[variables[v].name, only[v, 1], without[v, 1], only[v, 2], without[v, 2]] for v in order]
            )


def _curves(report: Report, found: MaxentFindings) -> None:
    captions = {
        "marginal": tr(
            "Marginal curves: each variable in turn, with the others at their mean (or commonest class) at the "
            "presences. Ticks mark the presences, dotted lines the training range, the orange line the threshold, and "
            "light blue the range of any refits."
        ),
        "single": tr(
            "Single-variable curves: a model of each variable alone, which also takes up the effects of those that "
            "are correlated with it."
        ),
    }
    summary = found.summary
    curves = {
        kind: sorted(own, key=lambda curve: -summary.permutation[curve.place]) for kind, own in found.curves.items()
    }
    if not curves["marginal"]:
        return
    report.heading(tr("Response curves"))
    for kind, caption in captions.items():
        shown = curves[kind][:_MOST_CURVES]
        chart = partial(charts.responses, found.fitted, shown, found.scale.output)
        report.chart(chart, caption, (7.5, 0.2 + 1.8 * math.ceil(len(shown) / charts.CURVES_ACROSS)))
    report.text(
        tr(
            "The optimum is the best value within the training range. The suitable range is the stretch around it "
            "where the curve reaches the threshold; an end at the limit of the training range may lie further out."
        )
    )
    rows = [
        [summary.model.names[pair[0].place], *(cell for curve in pair for cell in _peak(summary.model, curve))]
        for pair in zip(curves["marginal"], curves["single"], strict=True)
    ]
    header = [tr("Variable"), tr("Optimum"), tr("Suitable range"), tr("Optimum alone"), tr("Suitable range alone")]
    report.table(header, rows)


def _peak(model: Model, curve: importance.Curve) -> tuple[object, str | None]:
    """A curve's optimum, and its suitable range or classes."""
    variable, (low, high) = model.variables[curve.place], curve.suitable
    if not variable.categorical or math.isnan(curve.optimum):
        return curve.optimum, None if math.isnan(low) else f"{low:.4g} … {high:.4g}"
    codes = [curve.optimum, *curve.values[curve.response >= curve.threshold].tolist()]
    best, *suitable = (variable.labels[int(code)] if variable.labels else f"{code:.15g}" for code in codes)
    return best, ", ".join(suitable) or None


def _coefficients(report: Report, found: MaxentFindings) -> None:
    model = found.summary.model
    report.heading(tr("The model"))
    report.text(
        tr(
            "ln(raw) is the sum of weight × feature, less {normaliser:.4f}; the entropy is {entropy:.4f}. Each feature "
            "is scaled from low … high to 0 … 1. Neighbouring hinges can stand in for each other, so read the curves "
            "rather than single weights.",
            normaliser=model.normaliser,
            entropy=model.entropy,
        )
    )
    lines = [
        f"{weight:10.4f}  {feature_name(model, kind, first, second, low):<30} {KINDS[kind]:<14} {low:.6g} … {high:.6g}"
        for kind, first, second, low, high, weight in model.features()
    ]
    report.code("\n".join(lines) or tr("No feature has a weight."))
