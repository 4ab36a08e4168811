"""The report of one Maxent model: what it found, what the numbers mean, and how far to trust them."""

from __future__ import annotations

import math
from functools import partial

import numpy as np

from ....algorithms.maxent import importance, tuning
from ....algorithms.maxent.lambdas import feature_name
from ....algorithms.maxent.terms import KINDS
from ....algorithms.messages import InputError, tr
from ...reports.report import Report
from ...run import Run
from ..common import options
from ..common.fitted import MaxentFindings, schemes
from ..common.tuning_result import TuningResult
from . import charts
from .methods import add_methods

_MOST_CURVES, _MOST_BARS, _MOST_PAIRS = 21, 30, 10


def write_report(run: Run, found: MaxentFindings, search: TuningResult | None = None) -> None:
    report = Report(tr("Habitat suitability: {species}", species=found.study.species))
    for section in (_in_short, _meaning, _performance, _thresholds, _variables, _curves):
        run.runner.check()
        section(report, found)
    if search:
        _search(report, search)
    _coefficients(report, found)
    add_methods(report, run, found, search)
    report.save(run)


def _in_short(report: Report, found: MaxentFindings) -> None:
    summary, tests = found.summary, found.tests
    lines = [
        tr(
            "The model compares {presences:,} presences with {points:,} background points on {count} predictor(s).",
            presences=summary.presences,
            points=len(found.fitted.points.samples.background),
            count=len(summary.model.names),
        )
    ]
    if tests:
        auc = tuning.mean_of(tests, "auc")
        verdicts = {
            0.6: tr("That is little or no better than chance, 0.5: do not rely on this map."),
            0.7: tr("That is better than chance, 0.5, but weak."),
            math.inf: tr("That is clearly better than chance, 0.5."),
        }
        lines.append(
            tr(
                "A presence that it had not seen outranks {other} {auc:.0%} of the time (test AUC {auc:.3f}).",
                other=tr("an absence") if found.absences else tr("a background point"),
                auc=auc,
            )
        )
        lines.append(next(text for limit, text in verdicts.items() if auc < limit))
    else:
        lines.append(tr("It has not been tested on presences that were held out, so its scores flatter it."))
    if summary.permutation.any():
        lines.append(tr("It leans most on '{name}'.", name=summary.model.names[int(summary.permutation.argmax())]))
    if found.mapped:
        survey, picture = found.mapped
        area = survey.areas[1 + list(summary.model.thresholds).index("max_sss")]
        lines.append(
            tr(
                "From a threshold of {value:.3g}, {area:,.0f} km² are suitable: {share:.0%} of the map.",
                value=summary.model.cutoffs(found.scale.output)["max_sss"],
                area=area,
                share=area / survey.areas[0],
            )
        )
    report.text(" ".join(lines))
    if found.mapped:
        presences = found.study.presences
        chart = partial(charts.suitability_map, picture, found.scale.output, presences.x, presences.y)
        report.chart(chart, tr("Suitability, with the presences that were used."), charts.map_size(picture))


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
    rows = [[name, own, tuning.mean_of(tests, key), meaning] for key, (name, own, meaning) in measures.items()]
    report.table([tr("Measure"), tr("Training"), tr("Test"), tr("Meaning")], rows)
    caption = tr(
        "Training presences against the background. The dotted lines are chance, or for omission what the model "
        "expects."
    )
    report.chart(partial(charts.performance, found.fitted), caption, (7.5, 2.6))
    runs = [
        [number, one.presences, test.presences, one.gain, one.auc, test.auc, test.boyce, test.omission_p10]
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
            tr("Boyce"),
            tr("Omission"),
        ]
        report.table(header, runs)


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
    header += ["km²"] if found.mapped else []
    header += [tr("Test omission"), "p"] if summary.validation else []
    rows = []
    for place, (rule, value) in enumerate(summary.model.cutoffs(found.scale.output).items(), 1):
        threshold = summary.thresholds[rule]
        rows.append([rule, options.rules()[rule], value, round(threshold.omission, 3), round(threshold.area, 3)])
        rows[-1] += [found.mapped[0].areas[place]] if found.mapped else []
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
        tested = [summary] if summary.validation else [one for one in found.replicates if one.validation]
        if knives := [one.jackknife for one in tested if one.jackknife]:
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
    summary = found.summary
    places = [
        v for v in np.argsort(-summary.permutation, kind="stable") if summary.model.names[v] not in summary.constant
    ]
    if places := places[:_MOST_CURVES]:
        report.heading(tr("Response curves"))
        caption = tr(
            "Each variable in turn, with the others at their mean (or commonest class) at the presences. Ticks mark "
            "the presences, dotted lines the training range, and light blue the range of any refits."
        )
        chart = partial(charts.responses, found.fitted, summary.model, places, found.replicates)
        report.chart(chart, caption, (7.5, 0.2 + 1.8 * math.ceil(len(places) / charts.CURVES_ACROSS)))


def _search(report: Report, search: TuningResult) -> None:
    report.heading(tr("The settings that were tried"))
    caption = tr("The ring marks the chosen setting. Higher is better for AUC and Boyce; lower for ΔAICc and omission.")
    report.chart(partial(charts.tuning, search), caption, (7.5, 4.6))
    winners = []
    for criterion, meaning in options.criteria().items():
        try:
            settings = tuning.best(search.candidates, criterion).settings
            winners.append([meaning, settings.features, settings.regularization])
        except InputError:
            winners.append([meaning, tr("undefined"), None])
    report.table([tr("Best by"), tr("Feature classes"), tr("Multiplier")], winners)
    report.text(
        tr(
            "AICc weighs the fit to all presences against the number of parameters, and is undefined unless there are "
            "two more presences than those. The AUC gap is training less test: a wide one means overfitting. The best "
            "test score of many is a little optimistic."
        )
    )
    columns = search.columns()
    titles = {
        "features": tr("Feature classes"),
        "multiplier": tr("Multiplier"),
        "parameters": tr("Parameters"),
        "test_auc": tr("Test AUC"),
        "auc_diff": tr("AUC gap"),
        "omit_p10": tr("Omission"),
        "boyce": tr("Boyce"),
        "delta_aicc": "ΔAICc",
    }
    report.table([*titles.values()], zip(*(columns[field].tolist() for field in titles), strict=True))
    if search.null:
        caption = tr(
            "{count} models were fitted to random background points and tested on the real held-out presences. The "
            "chance of doing as well as the real model is p = {p:.3g}.",
            count=len(search.null.null),
            p=search.null.p_value,
        )
        report.chart(partial(charts.null_models, search.null.observed, search.null.null), caption, (7.5, 2.4))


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
