"""Schoener's D and Warren's I of suitability maps or of species' records, with the identity test."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from itertools import combinations

from qgis.core import QgsProcessingOutputNumber

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    import numpy as np

    from ...algorithms.core.arrays import Floats
    from ...algorithms.grid import Tile
    from ...algorithms.maxent.fitting import FEW_PRESENCES
    from ...algorithms.maxent.overlap import NicheComparison, compare_niches, shared_parts
    from ..layers.output.feature_writer import write_table
    from ..layers.raster.cells import CellAreas, Coverage
    from ..layers.raster.stack import RasterStack, bands_of, stack_of
    from ..run import Run
    from .common.areas import masked
    from .common.projection import FORMAT_KEY
    from .common.study import read_settings, read_study, species_codes
    from .common.suitability import recorded
    from .reports.evaluation import write_overlap_report

_MOST_MAPS, _MOST_FITS = 100, 50_000


class NicheOverlap(Algorithm):
    ID, GROUP = "nicheoverlap", "maxent"
    FIRST = "MAPS INPUT SPECIES OTHER PREDICTORS CATEGORICAL PERMUTATIONS OUTPUT REPORT"
    TAGS = ("schoener", "warren", "identity test", "equivalency", "enmtools", "similarity")

    def displayName(self) -> str:
        return tr("Niche overlap")

    def summary(self) -> list[str]:
        return [
            tr("Measures how far niches overlap, by Schoener's D and Warren's I: 0 is not at all, 1 is wholly."),
            tr(
                "Give finished suitability maps, or else occurrences with predictors. With occurrences, the identity "
                "test says whether two species differ by more than a random split of their records would."
            ),
        ]

    def declare(self) -> list[p.Parameter]:
        return [
            p.rasters("MAPS", tr("Suitability maps"), tr("Two or more, in one output format. Each pair is compared.")),
            p.features(
                "INPUT",
                tr("or occurrences"),
                tr("Of two or more species, or of the first if the second is a layer of its own."),
                p.TABLE,
                optional=True,
            ),
            p.field("SPECIES", tr("Species field"), tr("Blank takes species or scientificName, if there is one.")),
            p.features("OTHER", tr("Second species"), tr("In place of a species field."), p.TABLE, optional=True),
            *(parameter for parameter in options.data() if parameter.name() != "BIAS"),
            *options.settings(),
            p.integer(
                "PERMUTATIONS",
                tr("Shuffles of the identity test"),
                tr("Each fits two models. With 99, the smallest p-value is 0.01. 0 is no test."),
                99,
                most=9999,
            ),
            p.features_output("OUTPUT", tr("Overlap"), tr("A row for each pair."), by_default=True),
            p.report_output(),
            QgsProcessingOutputNumber("D", tr("Schoener's D of the first pair")),
            QgsProcessingOutputNumber("I", tr("Warren's I of the first pair")),
            QgsProcessingOutputNumber("P_D", tr("p-value of D")),
            QgsProcessingOutputNumber("P_I", tr("p-value of I")),
        ]

    def execute(self, run: Run) -> None:
        if run.given("MAPS") == run.given("INPUT"):
            raise InputError("Give either suitability maps, or occurrences with predictors.")
        names, found = _from_maps(run) if run.given("MAPS") else _from_records(run)
        pairs = list(combinations(names, 2))
        values = np.array([[*one.observed, *one.p_values] for one in found])
        columns = dict(zip(("a", "b", "d", "i", "p_d", "p_i"), [*np.transpose(pairs), *values.T], strict=True))
        write_table(run, "OUTPUT", columns)
        first = zip(("D", "I", "P_D", "P_I"), values[0].tolist(), strict=True)
        run.results |= {name: value for name, value in first if not np.isnan(value)}
        (a, b), (d, i) = pairs[0], found[0].observed
        run.log(tr("'{a}' and '{b}': Schoener's D {d:.3f}, Warren's I {i:.3f}.", a=a, b=b, d=d, i=i))
        if run.given("REPORT"):
            write_overlap_report(run, pairs, found)


def _from_maps(run: Run) -> tuple[list[str], list[NicheComparison]]:
    bands = bands_of(run, "MAPS")
    if not 2 <= len(bands) <= _MOST_MAPS:
        raise InputError("Give from 2 to {most} maps.", most=_MOST_MAPS)
    if len({band.name for band in bands}) < len(bands):  # as the results of earlier steps often are
        bands = [replace(band, name=f"{number}: {band.name}") for number, band in enumerate(bands, 1)]
    if len(formats := {recorded(band, FORMAT_KEY) for band in bands} - {""}) > 1:
        raise InputError(
            "One map is {one} and the other {other}. Make both in one format.", one=min(formats), other=max(formats)
        )
    stack = masked(run, stack_of(run, bands), "STUDY_AREA")
    areas, tiles = CellAreas.of(stack.grid, stack.wkt), stack.tiles()
    coverages, sums = zip(*run.runner.part(0, 0.45).map(partial(_totals, stack, areas), tiles), strict=True)
    sum(coverages[1:], coverages[0]).report(run, stack.names)
    totals = np.sum(sums, axis=0)
    if not totals.all():
        raise InputError("'{name}' is zero or empty in all cells that are compared.", name=stack.names[totals.argmin()])
    values = sum(run.runner.part(0.45, 0.9).map(partial(_shared, stack, areas, totals), tiles))
    return list(stack.names), [NicheComparison(row, np.empty((0, 2))) for row in np.asarray(values)]


def _amounts(stack: RasterStack, areas: CellAreas, tile: Tile) -> tuple[Coverage, Floats]:
    """Suitability times area, as (maps, cells), in the cells that all maps have."""
    values = stack.read(tile)
    coverage, complete = Coverage.of(values)
    if (negative := (values < 0).any(axis=(1, 2))).any():
        raise InputError(
            "'{name}' has values below zero, so it is no suitability.", name=stack.names[negative.argmax()]
        )
    return coverage, values[:, complete] * areas(tile)[complete]


def _totals(stack: RasterStack, areas: CellAreas, tile: Tile) -> tuple[Coverage, Floats]:
    coverage, amounts = _amounts(stack, areas, tile)
    return coverage, amounts.sum(axis=1)


def _shared(stack: RasterStack, areas: CellAreas, totals: Floats, tile: Tile) -> Floats:
    return shared_parts(_amounts(stack, areas, tile)[1] / totals[:, None])


def _from_records(run: Run) -> tuple[list[str], list[NicheComparison]]:
    study = read_study(run, run.runner.part(0, 0.1), by_species=not run.given("OTHER"))
    if run.given("OTHER"):
        names = [study.species, run.source("OTHER").sourceName()]
        presences = [study.presences.values, study.other_records(run, "OTHER")[0]]
    else:
        every, codes = species_codes(study.verdicts)
        presences = [study.sites.values[study.verdicts.kept & (codes == code)] for code in range(len(every))]
        names = [name for name, values in zip(every, presences, strict=True) if len(values)]
        presences = [values for values in presences if len(values)]
    if len(names) < 2:
        raise InputError("The usable records are all of one species. Give a second, in the field or as a layer.")
    pairs, shuffles = list(combinations(presences, 2)), run.integer("PERMUTATIONS")
    if (fits := 2 * len(pairs) * (shuffles + 1)) > _MOST_FITS:
        raise InputError(
            "That needs {fits:,} fits; the limit is {most:,}. Use fewer species or shuffles, or compare finished maps.",
            fits=fits,
            most=_MOST_FITS,
        )
    for name, values in zip(names, presences, strict=True):
        if len(values) < FEW_PRESENCES:
            run.warn(
                tr("'{name}' has only {count} presence(s), so its overlap is rough.", name=name, count=len(values))
            )
    samples, settings, found = study.samples(), read_settings(run), []
    for done, (first, second) in enumerate(pairs):
        runner = run.runner.part(0.1 + 0.8 * done / len(pairs), 0.1 + 0.8 * (done + 1) / len(pairs))
        own = replace(samples, presences=first)
        found.append(compare_niches(own, second, settings, shuffles, run.integer("SEED"), runner))
    return names, found
