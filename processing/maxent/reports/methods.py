"""The methods as they were run, in the five sections of the ODMAP protocol (Zurell et al. 2020)."""

from __future__ import annotations

from qgis.core import Qgis

from ....algorithms.maxent.tuning import auc_spread, mean_of
from ....algorithms.messages import tr
from ...reports.report import Report
from ...run import Run
from ..common import options
from ..common.fitted import MaxentFindings, schemes
from ..common.sites import reasons
from ..common.tuning_result import TuningResult


def add_methods(report: Report, run: Run, found: MaxentFindings, search: TuningResult | None) -> None:
    """Close the report with them."""
    report.log()
    report.heading(tr("Methods, in ODMAP order"))
    report.text(tr("Adapt this for a paper. Square brackets mark what only you can say."))
    sections = {
        tr("Overview"): _overview(run, found),
        tr("Data"): _data(run, found),
        tr("Model"): _model(run, found, search),
        tr("Assessment"): _assessment(found, search),
        tr("Prediction"): _prediction(run, found),
    }
    report.table([], [[title, " ".join(sentences)] for title, sentences in sections.items()])


def _overview(run: Run, found: MaxentFindings) -> list[str]:
    sentences = [
        tr(
            "We modelled the relative habitat suitability of {species} from presence and background data with Maxent "
            "(Phillips et al. 2006, 2017), as implemented in the Entropia plugin for QGIS {qgis}, in order to "
            "[explain, map or transfer].",
            species=found.study.species,
            qgis=Qgis.version().partition("-")[0],
        )
    ]
    if stack := found.study.predictors.stack:
        west, south, east, north = stack.grid.bounds
        sentences.append(
            tr(
                "The grid spanned x {west:.8g} to {east:.8g} and y {south:.8g} to {north:.8g} in {crs}, in cells of "
                "{cell:.6g}.",
                west=west,
                east=east,
                south=south,
                north=north,
                crs=stack.crs.userFriendlyIdentifier(),
                cell=stack.grid.cell_width,
            )
        )
    return [*sentences, tr("We assumed that the species is near equilibrium with these predictors.")]


def _data(run: Run, found: MaxentFindings) -> list[str]:
    study, known = found.study, found.study.predictors
    sentences = [
        tr(
            "Of {all:,} records from [source and years], {used:,} were used.",
            all=len(study.records),
            used=found.summary.presences,
        )
    ]
    if counts := study.verdicts.counts():
        sentences.append(
            tr("Left out were: {why}.", why="; ".join(f"{n:,} ({reasons()[why]})" for why, n in counts.items()))
        )
    count = len(found.fitted.points.samples.background)
    if run.given("BACKGROUND"):
        sentences.append(tr("The background was {count:,} points chosen by [method].", count=count))
    elif count < run.integer("BACKGROUND_COUNT"):
        sentences.append(tr("The background was all {count:,} cells with data.", count=count))
    else:
        sentences.append(
            tr(
                "The background was {count:,} cells drawn at random by area (seed {seed}).",
                count=count,
                seed=run.integer("SEED"),
            )
        )
    if run.given("STUDY_AREA"):
        sentences.append(tr("Both were limited to a study area defined by [reason]."))
    if run.given("BIAS"):
        sentences.append(tr("Sampling bias was factored out with a raster of effort [source]."))
    elif not run.given("BACKGROUND"):
        sentences.append(tr("No correction was made for sampling bias."))
    names = [tr("{name} (categorical)", name=name) if name in known.categorical else name for name in known.names]
    return [*sentences, tr("The predictors were {names}, from [source and period].", names=", ".join(names))]


def _model(run: Run, found: MaxentFindings, search: TuningResult | None) -> list[str]:
    model, summary = found.summary.model, found.summary
    words = {"L": tr("linear"), "Q": tr("quadratic"), "H": tr("hinge"), "P": tr("product"), "T": tr("threshold")}
    sentences = [
        tr(
            "We used {features} features, a regularization multiplier of {multiplier:g} and the penalties of Maxent "
            "3.4.4, with presences added to the background. {count} features had a nonzero weight.",
            features=", ".join(words[letter] for letter in model.facts["features"]),
            multiplier=found.fitted.settings.regularization,
            count=len(model.weights),
        ),
        tr("The fit was run to convergence.") if found.fitted.solution.converged else tr("The fit did not converge."),
    ]
    if search:
        sentences.append(
            tr(
                "This setting was tuned in {folds} folds of {scheme}: it had {criterion} among {count} combinations of "
                "feature classes ({sets}) and multipliers ({multipliers}).",
                folds=len(search.folds),
                scheme=schemes()[search.scheme],
                criterion=options.criteria()[search.criterion],
                count=len(search.candidates),
                sets=", ".join(dict.fromkeys(one.settings.features for one in search.candidates)),
                multipliers=", ".join(dict.fromkeys(f"{one.settings.regularization:g}" for one in search.candidates)),
            )
        )
    else:
        sentences.append(tr("These settings were not tuned in this run."))
    sentences.append(tr("Variables were ranked by permutation importance and by relative weights (Johnson 2000)."))
    if summary.jackknife:
        sentences.append(tr("A jackknife refitted the model without each and with each alone."))
    return sentences


def _assessment(found: MaxentFindings, search: TuningResult | None) -> list[str]:
    summary, tests = found.summary, found.tests
    sentences = [tr("Against the background, the training AUC was {auc:.3f}.", auc=summary.auc)]
    if tests:
        how = tr("{count} runs of {scheme}", count=len(tests), scheme=schemes()[found.scheme])
        sentences.append(
            tr(
                "In {how}, the test AUC was {auc:.3f} (SD {sd:.3f}), the greatest TSS {tss:.2f}, the continuous Boyce "
                "index {boyce:.2f} and the omission rate at the 10 percentile training threshold {omission:.2f}.",
                sd=auc_spread(tests),
                tss=mean_of(tests, "tss"),
                how=tr("a test on independent presences") if summary.validation else how,
                auc=mean_of(tests, "auc"),
                boyce=mean_of(tests, "boyce"),
                omission=mean_of(tests, "omission_p10"),
            ).replace(" nan ", f" {tr('undefined')} ")
        )
    if tests and found.absences:
        sentences.append(
            tr("The test AUC is against {count:,} absences, in place of the background.", count=found.absences)
        )
    if search and search.null:
        sentences.append(
            tr(
                "Against {count} null models (Bohl et al. 2019), p = {p:.3g}.",
                count=len(search.null.null),
                p=search.null.p_value,
            )
        )
    return [*sentences, tr("[Say whether the response curves are plausible.]")]


def _prediction(run: Run, found: MaxentFindings) -> list[str]:
    scale = found.scale
    sentences = [
        tr(
            "Predictions are in the {output} format, and are read as relative suitability, not probability of "
            "presence. Beyond the training range, the rule was to {how}. The threshold was {value:.3g} ({rule}).",
            rule=tr("[reason]") if run.given("THRESHOLD") else options.rules()[run.choice("RULE")],
            output=scale.output,
            how=options.extrapolations()[scale.extrapolation],
            value=found.threshold,
        )
    ]
    if found.mapped:
        departures = found.mapped.departures
        sentences.append(
            tr(
                "Conditions were outside the training data in {share:.1%} of the cells.",
                share=departures.novel / departures.count,
            )
        )
    return sentences
