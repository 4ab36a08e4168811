"""The reports of a map's test against independent data, and of niche overlap."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np
from matplotlib.figure import Figure

from ....algorithms.core.arrays import Floats, arange
from ....algorithms.maxent.overlap import NicheComparison
from ....algorithms.messages import tr
from ....algorithms.validation import metrics
from ...learning.reports.charts import predicted_against_true
from ...reports.charts import BLUE, GREY, ORANGE, panels
from ...reports.class_scores import draw_confusion
from ...reports.graph_charts import short_name
from ...reports.report import Report, rounded
from ...run import Run
from ..evaluation.classes import ClassTest
from ..evaluation.scores import SuitabilityTest

_MOST_DRAWN = 30
_MOST_TESTS_DRAWN = 6


def write_suitability_report(run: Run, layer: str, test: SuitabilityTest, scores: Mapping[str, float]) -> None:
    report = Report(tr("Evaluation of {layer}", layer=layer))
    report.answer(
        tr(
            "At {presences:,} presences and {absences:,} absences, a presence outranks {other} {auc:.0%} of the time. "
            "Chance is 50%. The scores are honest only if these sites had no part in making the map.",
            other=tr("an absence") if len(test.absences) else tr("a random cell"),
            **scores,
        )
    )
    rows = [
        (tr("AUC"), scores["auc"], tr("0.5 is chance, and 1 is a perfect ranking.")),
        (tr("Standard error of the AUC"), scores["auc_se"], tr("By DeLong's method, for independent sites.")),
        (tr("TSS"), scores["tss"], tr("Sensitivity plus specificity, less 1. 0 is chance.")),
        (tr("Boyce index"), scores["boyce"], tr("From -1 to 1: whether presences get denser as suitability rises.")),
    ]
    report.table([tr("Score"), tr("Value"), tr("Meaning")], rows)
    caption = tr("The dotted lines are chance. The dot marks the threshold of the first row below.")
    report.chart(partial(_suitability_chart, test), caption, (7.5, 2.8))
    report.heading(tr("Thresholds"))
    report.text(
        tr(
            "Sensitivity is the share of the presences that reach the threshold, and specificity the share of the "
            "others that do not. A threshold that is chosen on these same sites flatters the TSS a little."
        )
    )
    header = [tr("Threshold"), tr("Value"), tr("Sensitivity"), tr("Specificity"), tr("TSS")]
    report.table(header, [(name, s.threshold, s.sensitivity, s.specificity, s.tss) for name, s in test.skills.items()])
    report.save(run)


def _suitability_chart(test: SuitabilityTest, figure: Figure) -> None:
    roc, values, ratio = panels(figure, 3)
    _, sensitivity, specificity = metrics.roc_curve(test.presences, test.others)
    skill = next(iter(test.skills.values()))
    roc.plot([*(1 - specificity), 0], [*sensitivity, 0])
    roc.plot([0, 1], [0, 1], ":", color=GREY)
    roc.plot(1 - skill.specificity, skill.sensitivity, "o", color=ORANGE)
    roc.set(title=tr("ROC curve"), xlabel=tr("1 - specificity"), ylabel=tr("Sensitivity"))
    edges = np.histogram_bin_edges(np.concatenate([test.presences, test.others]), 15)
    other = tr("Absences") if len(test.absences) else tr("Random cells")
    for scores, label, colour in ((test.presences, tr("Presences"), BLUE), (test.others, other, ORANGE)):
        values.stairs(np.histogram(scores, edges)[0] / len(scores), edges, label=label, color=colour, linewidth=1.5)
    values.set(title=tr("Values at the sites"), xlabel=tr("Suitability"), ylabel=tr("Share"))
    values.legend()
    ratio.plot(*metrics.boyce_curve(test.presences, test.background))
    ratio.axhline(1, linestyle=":", color=GREY)
    ratio.set(title=tr("Boyce curve"), xlabel=tr("Suitability"), ylabel=tr("Presences found / expected"))


def write_classes_report(run: Run, layer: str, test: ClassTest) -> None:
    report, found = Report(tr("Evaluation of {layer}", layer=layer)), test.accuracy
    report.answer(
        tr(
            "An estimated {value:.1%} ± {margin:.1%} of the map's area has the right class ({confidence:g}% interval). "
            "Of the {count:,} sampled cells, {plain:.1%} are right.",
            value=found.overall.value,
            margin=test.margin(found.overall.error),
            confidence=test.confidence,
            count=found.counts.sum(),
            plain=found.counts.trace() / found.counts.sum(),
        ),
    )
    report.text(
        tr(
            "Each mapped class weighs by its area, however many sites it has (Olofsson and others 2014). That holds "
            "for sites that were drawn at random, over the map or within each of its classes. Sites that were picked "
            "because they are clear cases make a map look better than it is."
        ),
    )
    if test.polygons:
        report.text(tr("The cells of one polygon are alike, so the intervals count each polygon as one site."))
    report.heading(tr("Areas and accuracy by class"))
    report.text(
        tr(
            "The adjusted area corrects the mapped area for the map's errors. The user's accuracy is the share of a "
            "mapped class that really is that class. The producer's accuracy is the share of a real class that the "
            "map finds."
        )
    )
    header = [tr("Class"), tr("Sites"), tr("Mapped km²"), tr("Adjusted km²"), "±"]
    report.table([*header, tr("User's"), "±", tr("Producer's"), "±"], zip(*test.columns().values(), strict=True))
    if len(test.names) <= _MOST_DRAWN:
        size = 7.5, 1.2 + 0.35 * len(test.names)
        report.chart(partial(_areas_chart, test), tr("Mapped areas, and adjusted areas with their intervals."), size)
        report.heading(tr("Confusion table"))
        chart = partial(draw_confusion, test.names, found.counts.T)
        report.chart(chart, tr("Sampled cells by observed and mapped class."), (7.5, size[1] + 0.8))
    report.save(run)


def _areas_chart(test: ClassTest, figure: Figure) -> None:
    axes, rows, (areas, errors) = figure.subplots(), arange(len(test.names)), test.accuracy.areas
    axes.barh(rows, test.mapped, color="#cccccc", label=tr("Mapped"), tick_label=[*map(short_name, test.names)])
    axes.errorbar(areas, rows, xerr=test.margin(errors), fmt="o", color=BLUE, capsize=3, label=tr("Adjusted"))
    axes.set(xlabel="km²", ylim=(len(rows) - 0.4, -0.6), xlim=(0, None))
    axes.legend()


def write_amounts_report(run: Run, layer: str, mapped: Floats, observed: Floats, scores: Mapping[str, float]) -> None:
    report = Report(tr("Evaluation of {layer}", layer=layer))
    count, bias, _, rmse, _ = scores.values()
    report.answer(
        tr(
            "At {count:,} sites the typical error (RMSE) is {rmse}, against {plain} for their plain average. The "
            "mean error is {bias}. The scores are honest only if these sites had no part in making the map.",
            count=count,
            rmse=rounded(rmse),
            plain=rounded(observed.std()),
            bias=rounded(bias),
        )
    )
    report.text(tr("An error is the map's value less the observed one. R² is 0 for a map no better than the mean."))
    report.table([tr("Sites"), tr("Bias"), tr("Mean absolute error"), tr("RMSE"), "R²"], [list(scores.values())])
    pairs = metrics.ValueScores(observed, mapped, np.full(len(mapped), np.nan))
    report.chart(partial(predicted_against_true, run.text("OBSERVED"), pairs), tr("On the line, the map is right."))
    report.save(run)


def write_overlap_report(run: Run, pairs: Sequence[tuple[str, str]], found: Sequence[NicheComparison]) -> None:
    report, shuffles = Report(tr("Niche overlap")), len(found[0].null)
    report.answer(*_overlap_answer(pairs, found))
    report.text(
        tr(
            "Schoener's D and Warren's I run from 0, no overlap, to 1, the same niche (Warren, Glor and Turelli "
            "2008). D is the share of suitability that the two have in common. I is never lower. Both depend on the "
            "study area and on the output format."
        )
    )
    header = [tr("First"), tr("Second"), "D", "I", *([tr("p of D"), tr("p of I")] if shuffles else [])]
    rows = [[*pair, *one.observed, *one.p_values][: len(header)] for pair, one in zip(pairs, found, strict=True)]
    report.table(header, rows)
    if shuffles:
        report.heading(tr("Identity test"))
        report.text(
            tr(
                "The records of each pair were pooled, split at random and fitted again, {count} times. A p-value of "
                "0.05 or less says that the real models overlap less than chance allows: the niches are not "
                "identical. Species that merely live in different regions give that result too. A larger p-value "
                "does not prove that the niches are the same.",
                count=shuffles,
            )
        )
        for (a, b), one in zip(pairs[:_MOST_TESTS_DRAWN], found, strict=False):
            caption = tr("{a} and {b}: the random splits (bars) and the real overlap (line).", a=a, b=b)
            report.chart(partial(_null_chart, one), caption, (7.5, 2.4))
    report.save(run)


def _overlap_answer(pairs: Sequence[tuple[str, str]], found: Sequence[NicheComparison]) -> list[str]:
    overlaps = np.array([one.observed[0] for one in found])
    most, least = (
        {"a": pairs[at][0], "b": pairs[at][1], "d": overlaps[at]}
        for at in (int(overlaps.argmax()), int(overlaps.argmin()))
    )
    sentences = [tr("{a} and {b} have {d:.0%} of their suitability in common (Schoener's D).", **most)]
    if len(pairs) > 1:
        sentences.append(tr("No pair shares more, and {a} and {b} share the least, {d:.0%}.", **least))
    if len(found[0].null):
        tested = tr(
            "In the identity test, {count:,} of {all:,} pair(s) overlap less than chance allows (p of D up to 0.05).",
            count=sum(one.p_values[0] <= 0.05 for one in found),
            all=len(found),
        )
        return [*sentences, tested]
    return [*sentences, tr("No identity test was run, so a difference may be chance.")]


def _null_chart(found: NicheComparison, figure: Figure) -> None:
    titles = tr("Schoener's D"), tr("Warren's I")
    for axes, title, observed, null in zip(panels(figure, 2), titles, found.observed, found.null.T, strict=True):
        axes.hist(np.minimum(null, 1), 50, range=(0, 1))
        axes.axvline(observed, color=ORANGE, linewidth=2)
        axes.set(xlabel=title, ylabel=tr("Splits"))
