"""The synthetic cases on which a default map once went wrong, and Meuse's zinc."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from qgis.core import QgsProcessing

TEMPORARY = QgsProcessing.TEMPORARY_OUTPUT
MEUSE = Path(__file__).parents[3] / "resources" / "samples" / "meuse.gpkg"


@pytest.fixture
def layer_of(make_layer):
    def make(rows):
        x, y, crs = ("lon", "lat", "EPSG:4326") if "lon" in rows else ("x", "y", "EPSG:32632")
        return make_layer({name: rows[name].tolist() for name in rows}, rows[x], rows[y], crs=crs)

    return make


@pytest.fixture
def held_out(run, layer_of):
    """The table of a case's test rows, with the run's log."""

    def predict(rows, field, **more):
        train, test = (layer_of(rows[rows.part == part]) for part in ("train", "test"))
        outcome = run("bmepoints", INPUT=train, VALUE=field, TARGETS=test, OUTPUT="memory:", **more)
        table = outcome.table()
        return table, np.sqrt(np.mean((table.bme_mean - table[field]) ** 2)), outcome

    return predict


@pytest.mark.parametrize("wells", range(3))
def test_a_plume_stays_of_the_order_of_its_data(run, shared, layer_of, wells):
    rows = pd.read_csv(shared / f"cases/plume/wells{wells}.csv", dtype={"tce": str})
    outputs = dict.fromkeys(("OUTPUT", "OUTPUT_SD", "OUTPUT_EXCEEDANCE"), TEMPORARY)
    found = run(
        "bmegrid",
        INPUT=layer_of(rows),
        VALUE="tce",
        EXTENT="500000,501200,5000000,5000600",
        CELL_SIZE=20,
        THRESHOLD=5,
        **outputs,
    )
    greatest = pd.to_numeric(rows.tce, errors="coerce").max()
    assert found.raster().max() < 2 * greatest and found.raster("OUTPUT_SD").max() < 3 * greatest
    assert found.raster("OUTPUT_EXCEEDANCE").sum() * 20**2 / 1e4 == pytest.approx(17, rel=0.25)


def test_one_negative_reading_spoils_nothing(run, shared, layer_of):
    rows = pd.read_csv(shared / "cases/one-negative-reading/pm10.csv")
    outputs = dict.fromkeys(("OUTPUT", "OUTPUT_LOWER", "OUTPUT_UPPER"), TEMPORARY)
    spoiled, clean = (
        run("bmegrid", INPUT=layer_of(own), VALUE="pm10", CELL_SIZE=0.05, **outputs)
        for own in (rows, rows[rows.pm10 > 0])
    )
    widths = [np.median(one.raster("OUTPUT_UPPER") - one.raster("OUTPUT_LOWER")) for one in (spoiled, clean)]
    assert spoiled.raster("OUTPUT_LOWER").min() >= 0 and "(-15)" in spoiled.log
    assert spoiled.raster().mean() == pytest.approx(clean.raster().mean(), rel=0.02)
    assert widths[0] == pytest.approx(widths[1], rel=0.1) and widths[0] < 24


def test_three_typing_errors_are_named_and_spoil_nothing(shared, held_out):
    _, error, outcome = held_out(pd.read_csv(shared / "cases/three-typos/levels.csv"), "level")
    assert error < 3.5 * 1.1
    assert "3 stray row(s)" in outcome.log and outcome.log.count("(5000)") == 3


def test_yes_or_no_gives_a_probability(shared, held_out):
    table, error, outcome = held_out(pd.read_csv(shared / "cases/yes-or-no/sites.csv"), "polluted", REPORT=TEMPORARY)
    assert table.bme_mean.between(0, 1).all() and error < table.polluted.std()
    assert "probability of a 1" in outcome.report()


def test_a_skewed_covariate_gets_a_fitting_scale(shared, held_out):
    rows = pd.read_csv(shared / "cases/skewed-covariate/soil.csv")
    _, error, outcome = held_out(rows, "cd", COVARIATE_FIELDS=["zn"], REPORT=TEMPORARY)
    assert error < 0.54 * 1.1
    assert "zn, per unit" in outcome.report() and "on a logarithmic scale" in outcome.report()


def test_zinc_is_mapped_without_a_warning(run):
    found = run("bmegrid", INPUT=MEUSE, VALUE="zinc", OUTPUT=TEMPORARY, REPORT=TEMPORARY)
    assert 'class="warning' not in found.report()
    assert 113 < found.raster().min() < found.raster().max() < 1.25 * 1839
