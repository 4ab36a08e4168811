"""Bayes' rule on numbers, fields or rasters."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import partial
from typing import Any

from qgis.core import QgsProcessingOutputNumber

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from ..layers.raster.counts import Counts
from .common import options

if DEFERRED:
    import numpy as np

    from ...algorithms.bayes.update import most_probable, posteriors
    from ...algorithms.core.arrays import Floats, Ints
    from ...algorithms.grid import Tile
    from ...algorithms.parsing.classes import label_key
    from ...algorithms.parsing.numerals import tidy
    from ..layers.output.classes import add_class_map, class_band, class_codes, note_unused, write_classes
    from ..layers.output.feature_writer import write_table
    from ..layers.output.maps import MapWriters
    from ..layers.output.styles import raster_ramp
    from ..layers.predictors import read_by_name
    from ..layers.raster.stack import RasterStack, open_stack
    from ..layers.vector.fields import quoted
    from ..run import Run
    from .common.terms import Columns, Priors, Term, complete_terms, evaluate, names_in, parse_term, split_list


MAX_HYPOTHESES, MAX_PIECES = 250, 1000
_MAPS = ("OUTPUT_PROBABILITY", "OUTPUT_CLASS")


class BayesUpdate(Algorithm):
    ID, GROUP = "bayesupdate", "learning"
    FIRST = "HYPOTHESES PRIORS LIKELIHOODS INPUT RASTERS OUTPUT REPORT"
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
            options.normalise(),
            p.missing(),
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
        problem = read_problem(run)
        if run.given("INPUT"):
            summary = update_features(run, problem)
        elif problem.sources:
            summary = update_cells(run, problem)
        else:
            note_unused(run, _MAPS)
            _, summary = _update(problem, {}, 1)
        write_summary(run, problem, summary)
        if run.given("REPORT"):
            from .reports.bayes import update_report

            update_report(problem.hypotheses, problem.steps, problem.typed, summary.means, summary.wins).save(run)


@dataclass(frozen=True)
class Problem:
    """`steps` names each piece of `evidence`."""

    hypotheses: list[str]
    priors: Priors
    steps: list[str]
    evidence: list[list[Term]]

    @property
    def typed(self) -> list[list[Term | None]]:
        return [list(self.priors.terms), *map(list[Term | None], self.evidence)]

    @property
    def sources(self) -> list[str]:
        return names_in([term for terms in self.typed for term in terms])


@dataclass(frozen=True)
class UpdateSummary(Counts):
    """Over the cases that have a posterior: its `sums` at each step, and how often each hypothesis `wins`.

    `skipped` counts the cases that lack each piece of evidence.
    """

    sums: Floats
    wins: Ints
    skipped: Ints
    no_prior: int
    impossible: int

    @property
    def means(self) -> Floats:
        return self.sums / self.wins.sum()


def read_problem(run: Run) -> Problem:
    pieces = [piece for line in re.split(r"[\n|]", tidy(run.text("LIKELIHOODS"))) for piece in _pieces(line)]
    if not 0 < len(pieces) <= MAX_PIECES:
        raise InputError(
            "Type the likelihoods, such as 0.7, 0.1, for 1 to {most:,} pieces of evidence.", most=MAX_PIECES
        )
    titles, _, lists = zip(*(piece.rpartition(":") for piece in pieces), strict=True)
    first = [item.rpartition("=")[0].strip() for item in split_list(lists[0])]
    hypotheses = split_list(run.text("HYPOTHESES")) or [name or f"H{place}" for place, name in enumerate(first, 1)]
    if not 2 <= len(set(map(label_key, hypotheses))) == len(hypotheses) <= MAX_HYPOTHESES:
        raise InputError(
            "There must be 2 to {most} hypotheses, each with its own name and its likelihood.", most=MAX_HYPOTHESES
        )
    priors = Priors.parse(run.text("PRIORS"), hypotheses, run.flag("NORMALISE"))
    priors.log(run, hypotheses)
    steps = [title.strip() or tr("evidence {number}", number=place) for place, title in enumerate(titles, 1)]
    problem = Problem(hypotheses, priors, steps, [complete_terms(text, hypotheses) for text in lists])
    if problem.sources and not run.wants(["INPUT", "RASTERS"]):
        raise InputError(
            "{names} is not a number. If it is a field or a raster, give its layer.", names=quoted(problem.sources)
        )
    return problem


def _pieces(line: str) -> list[str]:
    """Semicolons part the pieces of "0.7, 0.1; 0.6, 0.3", but the hypotheses of "0,7; 0,1"."""
    parts = [part.strip() for part in line.split(";") if part.strip()]
    lasts = [re.split("[:=]", part)[-1].strip() if "=" not in part.partition(",")[2] else part for part in parts]
    lists = all(len(split_list(last)) > 1 and isinstance(parse_term(last), str) for last in lasts)
    return parts if lists else [line]


def _update(problem: Problem, columns: Columns, count: int) -> tuple[Floats, UpdateSummary]:
    """The posterior (hypotheses, cases). A case with no data in any of `columns` has none, and is not counted."""
    shape = len(problem.hypotheses), count
    gaps = {name: np.isnan(values) for name, values in columns.items()}
    present = ~np.all(list(gaps.values()), axis=0) if gaps else np.ones(count, bool)
    priors = problem.priors.values(columns)
    steps = list(posteriors(priors, (evaluate(terms, columns) for terms in problem.evidence)))
    posterior = np.where(present, np.broadcast_to(steps[-1], shape), np.nan)
    known, primed = ~np.isnan(posterior[0]), present & ~np.isnan(priors[0])
    sums = np.array([np.broadcast_to(step, shape).sum(axis=1, where=known) for step in steps])
    wins = np.bincount(most_probable(posterior)[0][known].astype(np.int64), minlength=shape[0])
    lacking = (np.any([gaps[name] for name in names_in(terms)], axis=0) for terms in problem.evidence)
    skipped = np.array([np.count_nonzero(known & gap) for gap in lacking])
    return posterior, UpdateSummary(sums, wins, skipped, int((present & ~primed).sum()), int((primed & ~known).sum()))


def update_features(run: Run, problem: Problem) -> UpdateSummary:
    note_unused(run, _MAPS)
    table, columns = read_by_name(run, problem.sources, "RASTERS")
    for name, values in columns.items():
        table.refuse(values < 0, tr("'{name}' is negative, which no probability is.", name=name))
    posterior, summary = _update(problem, columns, len(table))
    if blank := len(table) - summary.wins.sum() - summary.no_prior - summary.impossible:
        run.log(tr("{count:,} row(s) have none of the named values, and no posterior.", count=blank))
    write_classes(run, table, problem.hypotheses, posterior)
    return summary


def update_cells(run: Run, problem: Problem) -> UpdateSummary:
    stack = open_stack(run, "RASTERS", names=problem.sources)
    held = len(problem.hypotheses) * (len(problem.steps) + 1)  # posteriors in memory for each cell
    tiles = stack.tiles(2**21, held)
    with MapWriters(run, stack) as maps:
        maps.add("OUTPUT_PROBABILITY", raster_ramp("probability", (0, 1)), problem.hypotheses)
        add_class_map(maps, "OUTPUT_CLASS", "hypothesis", problem.hypotheses)
        return maps.fill(tiles, run.runner.map(partial(_update_tile, problem, stack), tiles))


def _update_tile(problem: Problem, stack: RasterStack, tile: Tile) -> tuple[dict[str, np.ndarray], UpdateSummary]:
    values = stack.read(tile, np.float64).reshape(len(stack.bands), -1)
    posterior, summary = _update(problem, dict(zip(stack.names, values, strict=True)), values.shape[1])
    best = class_band(class_codes(problem.hypotheses), most_probable(posterior)[0])
    return {"OUTPUT_PROBABILITY": posterior.astype(np.float32), "OUTPUT_CLASS": best}, summary


def write_summary(run: Run, problem: Problem, summary: UpdateSummary) -> None:
    """Log the outcome and, unless OUTPUT holds features, write a row for each hypothesis."""
    if not summary.wins.any():
        raise InputError(
            tr("The evidence is impossible under every hypothesis that has a prior. Check the zeros.")
            if summary.impossible
            else tr("No case has data for its priors and evidence. Check the fields or rasters.")
        )
    for step, count in zip(problem.steps, summary.skipped.tolist(), strict=True):
        if count:
            run.log(tr("'{step}' is missing in {count:,} case(s), and is passed over there.", step=step, count=count))
    if summary.no_prior:
        run.log(tr("{count:,} case(s) have no prior, and so no posterior.", count=summary.no_prior))
    if summary.impossible:
        run.warn(
            tr("In {count:,} case(s) the evidence rules out every hypothesis: no posterior.", count=summary.impossible)
        )
    prior, *steps = summary.means
    pairs = "; ".join(f"{name} = {value:.6g}" for name, value in zip(problem.hypotheses, steps[-1], strict=True))
    run.log(tr("Mean posterior: {pairs}.", pairs=pairs) if problem.sources else tr("Posterior: {pairs}.", pairs=pairs))
    run.results["POSTERIOR"] = float(steps[-1][0])
    if not run.given("INPUT"):
        between = {f"after_{place}": step for place, step in enumerate(steps[:-1], 1)}
        write_table(
            run, "OUTPUT", {"hypothesis": problem.hypotheses, "prior": prior, **between, "posterior": steps[-1]}
        )
