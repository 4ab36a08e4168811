"""The work of `softdata`, and reading back how its layer was made."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from ...algorithms.arrays import Floats, arange
from ...algorithms.bme.derived import SIGNIFICANCE, Derivation, Recipe, derive, joined
from ...algorithms.messages import InputError, tr
from ..layers.crs import require_crs
from ..layers.observations import DERIVED, ObservedLayer, read_observations
from ..layers.styles import categorised
from ..layers.table import read_table
from .observation_layer import observation_columns, write_points
from .soft_rasters import read_rasters, soft_sites, with_rasters

if TYPE_CHECKING:
    from ..run import Run

MAX_COVARIATES = 100


def make_soft_data(run: Run) -> None:
    layer = read_observations(run)
    data, crs = layer.observations, require_crs(layer.table.crs, layer.table.name)
    if data.derived is not None and data.derived.any():
        raise InputError(
            tr(
                "Layer '{layer}' already holds soft data made from rasters. Start from the observations, with all the "
                "rasters at once.",
                layer=layer.table.name,
            )
        )
    rasters = read_rasters(run, data)
    if len(rasters) > MAX_COVARIATES:
        raise InputError(
            tr(
                "{count:,} covariates are over the limit of {limit}. If the bands are times, list them in BAND_TIMES.",
                count=len(rasters),
                limit=MAX_COVARIATES,
            )
        )
    recipe = Recipe(
        run.choice("METHOD"),
        tuple(raster.name for raster in rasters),
        tuple(raster.name for raster in rasters if raster.stack.categorical[0]),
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
        columns[_field(place)] = np.append(data.sites.covariates[name], sites.covariates[name])[: len(both)]
    style = categorised("source", {"observed": tr("observed"), "raster": tr("from the rasters")})
    write_points(run, "OUTPUT", both.sites.x, both.sites.y, crs, columns, style)
    if run.given("REPORT"):
        from ..reports.soft_data import soft_data_report

        soft_data_report(layer.quantity, recipe, found, sites, redundancy).save(run)


def read_recipe(run: Run, layer: ObservedLayer) -> tuple[Recipe, dict[str, Floats]] | None:
    """How the derived rows of INPUT were made, and the covariates of all its observations. None if it has none.

    `derive(recipe, training).rows(sites)` makes the rows again from other observations.
    """
    derived = layer.observations.derived
    if derived is None or not derived.any():
        return None
    texts = set(np.array(layer.table.labels(DERIVED), object)[layer.rows[derived]].tolist())
    if len(texts) > 1:
        raise InputError(
            tr("Layer '{layer}' mixes soft data from several runs. Make them in one run.", layer=layer.table.name)
        )
    recipe = Recipe.parse(texts.pop())
    table = read_table(run, "INPUT", map(_field, range(len(recipe.covariates))))
    return recipe, {name: table.numbers(_field(place))[layer.rows] for place, name in enumerate(recipe.covariates)}


def _field(place: int) -> str:
    return f"covar_{place + 1}"


def _log(run: Run, count: int, found: Derivation, made: int, redundancy: float) -> None:
    if lacking := count - len(found.observations):
        run.log(tr("{count:,} observation(s) lack a covariate. They are written, but teach nothing.", count=lacking))
    assert found.model.transform is not None
    run.log(tr("Transform: {name}.", name=found.model.transform.describe()), *found.model.transform.reasons())
    for place, (name, chance) in enumerate(found.chances.items()):
        values = {"name": name, "chance": chance, "field": _field(place)}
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
