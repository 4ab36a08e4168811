"""Make soft observations from covariate rasters."""

from __future__ import annotations

from dataclasses import replace

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common.options import band_times_parameter, observation_parameters, skipped_output

if DEFERRED:
    import numpy as np

    from ...algorithms.bme.derived import SIGNIFICANCE, Derivation, Recipe, derive, joined
    from ...algorithms.core.arrays import arange
    from ..layers.crs import require_crs
    from ..layers.output.styles import categorised
    from ..run import Run
    from .common.covariate_rasters import read_rasters
    from .common.observation_layer import observation_columns, write_points
    from .common.observations import DERIVED, read_observations
    from .common.soft_rasters import covariate_field, soft_sites, with_rasters


MAX_COVARIATES = 100


class SoftData(Algorithm):
    ID = "softdata"
    GROUP = "bme"
    FIRST = "INPUT VALUE TIME CENSORED COVARIATES CATEGORICAL METHOD OUTPUT REPORT"
    TAGS = ("environmental correlation", "calibration", "satellite", "data fusion", "covariate", "auxiliary")

    def displayName(self) -> str:
        return tr("Soft data from rasters")

    def summary(self) -> list[str]:
        return [
            tr(
                "Learns what rasters say about the measured quantity, and writes that as soft observations where "
                "nothing was measured."
            ),
            tr(
                "The result holds the observations too. Map it with the fields value, sd, lower, upper and pdf. A "
                "raster with no link to the observations adds no row, and rows whose errors are alike count for less."
            ),
        ]

    def declare(self) -> list[p.Parameter]:
        methods = {
            "environmental correlation": tr("tables of classes, for links of any shape"),
            "calibration": tr("a line, for a model or satellite raster of the same quantity"),
            "as published": tr("environmental correlation that counts the prior twice; its intervals are too narrow"),
        }
        transforms = {
            "automatic": tr("whichever of none, log and sqrt fits best"),
            "none": tr("the values as they are"),
            "log": tr("natural logarithm"),
            "sqrt": tr("square root"),
        }
        return [
            *observation_parameters(),
            p.rasters(
                "COVARIATES",
                tr("Covariate rasters"),
                tr(
                    "Such as elevation, or a model's output. With TIME, a raster whose bands have times is one "
                    "covariate that changes."
                ),
            ),
            p.rasters("CATEGORICAL", tr("Categorical covariate rasters"), tr("Rasters of classes, such as soil type.")),
            p.choice("METHOD", tr("Method"), tr("How the rasters are linked to the quantity."), methods),
            p.choice(
                "TRANSFORM",
                tr("Transform"),
                tr("The scale on which the link is tested and the line fitted."),
                transforms,
            ),
            p.integer(
                "CLASSES",
                tr("Classes of the quantity"),
                tr("Each holds about as many observations."),
                6,
                least=2,
                most=50,
            ),
            p.integer(
                "COVARIATE_CLASSES",
                tr("Classes of each covariate"),
                tr("Each holds about as many observations."),
                5,
                least=2,
                most=50,
            ),
            p.features(
                "TARGETS",
                tr("Places for soft data"),
                tr("Points at which to make the rows. Blank for a lattice of raster cells."),
                p.POINTS,
                optional=True,
            ),
            p.extent(tr("The area of the lattice. Blank for the observations' extent and a tenth more on each side.")),
            p.integer(
                "COUNT",
                tr("Places in the lattice"),
                tr("At most about so many. Blank for 10,000, or fewer where there are many times."),
                least=1,
                most=2_000_000,
            ),
            p.text(
                "TIMES",
                tr("Times for soft data"),
                tr("Such as 2005-01-01..2005-01-31. Blank for the times of the bands, or else of the observations."),
            ),
            band_times_parameter(),
            p.features_output(
                "OUTPUT",
                tr("Hard and soft observations"),
                tr("The observations and the new soft rows, with their covariates."),
                p.POINTS,
                by_default=True,
            ),
            skipped_output(),
            p.report_output(),
        ]

    def execute(self, run: Run) -> None:
        layer = read_observations(run)
        data, crs = layer.observations, require_crs(layer.table.crs, layer.table.name)
        if data.derived is not None and data.derived.any():
            raise InputError(
                "Layer '{layer}' already holds soft data made from rasters. Start from the observations, with "
                "all the rasters at once.",
                layer=layer.table.name,
            )
        rasters = read_rasters(run, data)
        if len(rasters) > MAX_COVARIATES:
            raise InputError(
                "{count:,} covariates are over the limit of {limit}. If the bands are times, list them in BAND_TIMES.",
                count=len(rasters),
                limit=MAX_COVARIATES,
            )
        recipe = Recipe(
            run.choice("METHOD"),
            tuple(raster.name for raster in rasters),
            tuple(raster.name for raster in rasters if raster.categorical),
            run.integer("CLASSES"),
            run.integer("COVARIATE_CLASSES"),
            run.choice("TRANSFORM"),
        )
        data = replace(data, sites=with_rasters(run, data.sites, crs, rasters))
        found = derive(recipe, data, run.runner.part(0.1, 0.7))
        sites = soft_sites(run, data, crs, rasters)
        redundancy = found.redundancy(sites)
        soft = found.rows(sites)
        _log(run, len(data), found, len(soft or ()), redundancy)

        both = joined(data, soft)
        made = arange(len(both)) >= len(data)
        columns = observation_columns(both)
        # Every field is there whatever the rows are, so that a saved Processing model can name them.
        columns |= {"pdf": both.pdf, "source": np.where(made, "raster", "observed")}
        columns[DERIVED] = np.where(made, np.array(str(recipe), object), np.array(None))
        for place, name in enumerate(recipe.covariates):
            values = np.append(data.sites.covariates[name], sites.covariates[name])
            columns[covariate_field(place)] = values[: len(both)]
        style = categorised("source", {"observed": tr("observed"), "raster": tr("from the rasters")})
        write_points(run, "OUTPUT", both.sites.x, both.sites.y, crs, columns, style)
        if run.given("REPORT"):
            from .reports.soft_data import soft_data_report

            soft_data_report(layer.quantity, recipe, found, sites, redundancy).save(run)


def _log(run: Run, count: int, found: Derivation, made: int, redundancy: float) -> None:
    if lacking := count - len(found.observations):
        run.log(tr("{count:,} observation(s) lack a covariate. They are written, but teach nothing.", count=lacking))
    assert found.model.transform is not None
    run.log(tr("Transform: {name}.", name=found.model.transform.describe()), *found.model.transform.reasons())
    for place, (name, chance) in enumerate(found.chances.items()):
        values = {"name": name, "chance": chance, "field": covariate_field(place)}
        if chance < SIGNIFICANCE:
            run.log(tr("'{name}' (field {field}) is linked to the observations (p = {chance:.2g}).", **values))
        else:
            run.log(
                tr("'{name}' (field {field}) is linked to them no more than by chance (p = {chance:.2g}).", **values)
            )
    if not made:
        run.warn(
            tr(
                "No raster says anything about the observations, so no soft row was made. The map will be that of the "
                "observations alone."
            )
        )
        return
    run.log(tr("Made {count:,} soft rows. Map them with the fields value, sd, lower, upper and pdf.", count=made))
    if found.errors is None:
        run.warn(
            tr(
                "As published, each row repeats the overall distribution, which the prior already holds. The "
                "intervals of the map will be too narrow."
            )
        )
    else:
        run.log(
            tr(
                "The errors of neighbouring rows are alike, so each counts as 1/{redundancy:.3g} of an independent "
                "one.",
                redundancy=redundancy,
            )
        )
