"""Bayes' rule on numbers, fields or rasters."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingOutputNumber

from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from . import declarations

if TYPE_CHECKING:
    from ..run import Run


class BayesUpdate(Algorithm):
    ID, GROUP = "bayesupdate", "learning"
    TAGS = ("prior", "likelihood", "posterior", "evidence", "hypothesis", "probability")

    def displayName(self) -> str:
        return tr("Bayes update")

    def summary(self) -> list[str]:
        return [
            tr("Turns priors into posteriors for several hypotheses, with one piece of evidence after another."),
            tr(
                "Each prior and likelihood is a number (0.7, 70% or 1/21), the name of a field or the name of a "
                "raster. With fields, every feature is updated; with rasters alone, every cell."
            ),
            tr("The pieces of evidence count as independent, given the hypothesis. A piece with a gap is passed over."),
        ]

    def declare(self) -> list[Any]:
        likelihoods = p.text(
            "LIKELIHOODS",
            tr("Likelihoods"),
            tr(
                "A line for each piece of evidence (or part them with |): its probability under each hypothesis, such "
                "as 0.7, 0.1. A line may start with a name and a colon."
            ),
        )
        likelihoods.setMultiLine(True)
        return [
            p.text("HYPOTHESES", tr("Hypotheses"), tr("Their names: oil, dry. Left blank, they are H1, H2 and so on.")),
            p.text(
                "PRIORS",
                tr("Priors"),
                tr("One for each hypothesis: 0.2, 0.8. The last may be left out. Left blank, they are equal."),
            ),
            likelihoods,
            p.features("INPUT", tr("Features"), tr("The layer whose fields are named above."), p.TABLE, optional=True),
            p.rasters("RASTERS", tr("Rasters"), tr("The layers or bands that are named above.")),
            *p.advanced(declarations.normalise(), declarations.missing_values()),
            p.features_output(
                "OUTPUT",
                tr("Posterior table"),
                tr("The features with their posteriors, or else a row for each hypothesis (over rasters, its means)."),
                by_default=True,
            ),
            p.raster_output(
                "OUTPUT_PROBABILITY",
                tr("Posterior map"),
                tr("For rasters: a band for each hypothesis."),
                by_default=True,
            ),
            p.raster_output("OUTPUT_CLASS", tr("Most probable hypothesis"), tr("For rasters: numbered from 1.")),
            p.report_output(),
            QgsProcessingOutputNumber("POSTERIOR", tr("Posterior of the first hypothesis")),
        ]

    def execute(self, run: Run) -> None:
        from .updating import read_problem, update_cells, update_features, update_numbers, write_summary

        problem = read_problem(run)
        update = update_features if run.given("INPUT") else update_cells if problem.sources else update_numbers
        summary = update(run, problem)
        write_summary(run, problem, summary)
        if run.given("REPORT"):
            from ..reports.bayes import update_report

            update_report(problem.hypotheses, problem.steps, problem.typed, summary.means, summary.wins).save(run)
