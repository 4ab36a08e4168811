"""Predicting the cells of rasters, tile by tile."""

from __future__ import annotations

from functools import partial, reduce
from operator import add
from typing import TYPE_CHECKING

import numpy as np

from ...algorithms.grid import Tile
from ...algorithms.messages import InputError, tr
from ...algorithms.runner import Runner
from ..layers.raster_stack import RasterStack, open_stack
from ..layers.styles import raster_ramp
from .applying import Application, Tally
from .outputs import Maps, class_band, class_codes, note_unused

if TYPE_CHECKING:
    from ..run import Run

_TILE_VALUES = 2**21


def predict_rasters(run: Run, application: Application) -> None:
    model, stack, priors = application.model, application.open_inputs(run), None
    if application.priors and application.priors.names:
        priors = open_stack(run, "PRIOR_RASTERS", names=application.priors.names, grid=stack.grid, crs=stack.crs)
    tiles = stack.tiles(_TILE_VALUES * len(stack.bands) // (len(stack.bands) + len(model.classes)))
    tallies = []
    with Maps(run, stack) as maps:
        if model.classes:
            maps.add_classes("OUTPUT", model.target, model.classes)
            maps.add("OUTPUT_RELIABILITY", raster_ramp("value", (1 / len(model.classes), 1)), ["reliability"])
            maps.add_probabilities("OUTPUT_PROBABILITY", model.classes)
        else:
            maps.add("OUTPUT", raster_ramp(), [model.target])
            maps.add("OUTPUT_RELIABILITY", raster_ramp("uncertainty"), ["predicted_sd"])
            note_unused(run, ["OUTPUT_PROBABILITY"])
        work = partial(_predict_tile, application, stack, priors, maps.names, run.runner.inner())
        for tile, (results, tally) in zip(tiles, run.runner.map(work, tiles), strict=True):
            maps.write(tile, results)
            tallies.append(tally)
    total = reduce(add, tallies)
    if not total.predicted + total.failed:
        raise InputError(tr("The rasters hold no data. Check their no-data values."))
    application.log(run, total, tr("cell(s)"))


def _predict_tile(
    application: Application,
    stack: RasterStack,
    priors: RasterStack | None,
    wanted: tuple[str, ...],
    runner: Runner,
    tile: Tile,
) -> tuple[dict[str, np.ndarray], Tally]:
    values = stack.read(tile).reshape(len(stack.bands), -1)
    has_data = ~np.isnan(values[0])
    if not has_data.all():
        has_data = ~np.isnan(values).all(axis=0)
    cells = slice(None) if has_data.all() else has_data
    sources = (
        dict(zip(priors.names, priors.read(tile).reshape(len(priors.bands), -1)[:, cells], strict=True))
        if priors
        else {}
    )
    values = values if has_data.all() else values.compress(has_data, axis=1)
    prediction, tally = application.predict(application.coded(values), sources, runner)
    bands = {
        "OUTPUT": prediction.predicted[None],
        "OUTPUT_RELIABILITY": prediction.reliability[None],
        "OUTPUT_PROBABILITY": prediction.probabilities.T,
    }
    results: dict[str, np.ndarray] = {}
    for name in wanted:
        results[name] = np.full((len(bands[name]), len(has_data)), np.nan, np.float32)
        results[name][:, cells] = bands[name]
    if application.model.classes and "OUTPUT" in wanted:
        results["OUTPUT"] = class_band(class_codes(application.model.classes), results["OUTPUT"][0])
    return results, tally
