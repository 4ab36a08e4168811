"""Apply a trained model to rasters."""

from __future__ import annotations

from functools import partial
from typing import Any

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    import numpy as np

    from ...algorithms.grid import Tile
    from ...algorithms.runner import Runner
    from ..layers.output.classes import add_class_map, class_band, class_codes, note_unused
    from ..layers.output.maps import MapWriters
    from ..layers.output.styles import raster_ramp
    from ..layers.raster.stack import RasterStack, open_stack
    from ..run import Run
    from .common.applying import Application, PredictionTally


_TILE_VALUES = 2**21


class ApplyToRasters(Algorithm):
    ID, GROUP = "applytorasters", "learning"
    FIRST = "MODEL RASTERS PRIOR_RASTERS PRIORS OUTPUT OUTPUT_RELIABILITY OUTPUT_PROBABILITY"
    TAGS = ("predict", "classify", "bayesian network", "neural network", "land cover", "map")

    def displayName(self) -> str:
        return tr("Apply a model to rasters")

    def summary(self) -> list[str]:
        return [
            tr("Maps a class or a number with a Bayesian network or a neural network. Inputs are found by name."),
            tr("Rasters on other grids are aligned, and a raster of any size is worked in tiles."),
        ]

    def declare(self) -> list[Any]:
        return [
            options.saved_model(),
            p.rasters(
                "RASTERS",
                tr("Input rasters"),
                tr("All the model's inputs, categorical or not, in any order."),
                optional=False,
            ),
            *options.class_priors(),
            *options.expert_applying(),
            p.raster_output(
                "OUTPUT",
                tr("Predicted"),
                tr("The value, or the class: by its own code if it has one, otherwise numbered from 1."),
                by_default=True,
            ),
            p.raster_output(
                "OUTPUT_RELIABILITY",
                tr("Reliability"),
                tr("The probability of the predicted class, or the standard error of the predicted value."),
                by_default=True,
            ),
            p.raster_output("OUTPUT_PROBABILITY", tr("Class probabilities"), tr("A band for each class.")),
        ]

    def execute(self, run: Run) -> None:
        application = Application.read(run)
        model, stack, priors = application.model, application.open_inputs(run), None
        run.view.subject = model.target
        if application.priors and application.priors.names:
            priors = open_stack(run, "PRIOR_RASTERS", names=application.priors.names, grid=stack.grid, crs=stack.crs)
        tiles = stack.tiles(_TILE_VALUES, len(model.classes))
        with MapWriters(run, stack) as maps:
            if model.classes:
                add_class_map(maps, "OUTPUT", model.target, model.classes)
                maps.add("OUTPUT_RELIABILITY", raster_ramp("value", (1 / len(model.classes), 1)), ["reliability"])
                maps.add("OUTPUT_PROBABILITY", raster_ramp("probability", (0, 1)), model.classes)
            else:
                maps.add("OUTPUT", raster_ramp(), [model.target])
                maps.add("OUTPUT_RELIABILITY", raster_ramp("uncertainty"), ["predicted_sd"])
                note_unused(run, ["OUTPUT_PROBABILITY"])
            work = partial(_predict_tile, application, stack, priors, [*map(str, maps.writers)], run.runner.inner())
            total = maps.fill(tiles, run.runner.map(work, tiles))
        if not total.predicted + total.failed:
            raise InputError("The rasters hold no data. Check their no-data values.")
        application.log(run, total, tr("cell(s)"))


def _predict_tile(
    application: Application,
    stack: RasterStack,
    priors: RasterStack | None,
    wanted: list[str],
    runner: Runner,
    tile: Tile,
) -> tuple[dict[str, np.ndarray], PredictionTally]:
    values = stack.read(tile).reshape(len(stack.bands), -1)
    has_data = ~np.isnan(values[0])
    if not has_data.all():
        has_data = ~np.isnan(values).all(axis=0)
    cells = slice(None) if has_data.all() else has_data
    sources = {}
    if priors:
        sources = dict(zip(priors.names, priors.read(tile).reshape(len(priors.bands), -1)[:, cells], strict=True))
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
