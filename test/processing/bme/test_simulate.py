"""`simulate` through Processing."""

from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsProcessingFeedback

SAMPLES = Path(__file__).resolve().parents[3] / "resources" / "samples"
MEUSE = {"INPUT": SAMPLES / "meuse.gpkg", "VALUE": "zinc"}


def test_realisations_agree_with_the_map(run, tmp_path):
    common = {**MEUSE, "CELL_SIZE": 100}
    mapped = run("bmegrid", **common, OUTPUT=tmp_path / "m.tif", OUTPUT_SD=tmp_path / "s.tif")
    outputs = {"OUTPUT": tmp_path / "r.tif", "OUTPUT_SUMMARY": "memory:", "REPORT": tmp_path / "r.html"}
    result = run("simulate", **common, REALISATIONS=300, THRESHOLD=500, **outputs)
    values, summary = result.raster(), result.table("OUTPUT_SUMMARY")
    assert values.shape == (300, *mapped.raster().shape) and values.min() > 0
    assert np.std((values.mean(axis=0) - mapped.raster()) / mapped.raster("OUTPUT_SD")) < 0.1
    assert np.median(values.std(axis=0) / mapped.raster("OUTPUT_SD")) == pytest.approx(1, abs=0.08)
    assert summary["mean"].to_numpy() == pytest.approx(values.mean(axis=(1, 2)))
    assert summary["share"].to_numpy() == pytest.approx((values > 500).mean(axis=(1, 2)))
    assert "Share of cells above 500" in result.report()


def test_bands_run_through_the_times_of_each_realisation(run, tmp_path):
    result = run(
        "simulate",
        load=True,
        INPUT=SAMPLES / "pm10.gpkg",
        VALUE="pm10",
        TIME="date",
        TIMES="2005-02-07, 2005-07-07",
        COVARIANCE="nugget(0.03) + exponential(0.3, 900000) * time_exponential(8)",
        TRANSFORM="log",
        CELL_SIZE=20_000,
        REALISATIONS=3,
        OUTPUT=tmp_path / "r.tif",
    )
    dataset = gdal.Open(result["OUTPUT"])
    assert dataset.GetRasterBand(4).GetDescription() == "realisation 2 2005-07-07"
    means = result.raster().mean(axis=(1, 2))
    assert means[::2].min() > 2 * means[1::2].max()  # a winter smog against a wet summer day
    assert sorted(result.layer().temporalProperties().fixedRangePerBand()) == [1, 2]


def test_mask_covariate_and_hard_data_are_honoured(run, make_layer, make_raster, tmp_path):
    generator = np.random.default_rng(0)
    height, (rows, columns) = generator.uniform(0, 10, (20, 20)), np.divmod(generator.permutation(400)[:80], 20)
    z = 5 * height[rows, columns] + generator.standard_normal(80)
    mask = "Polygon((500000 4998000, 502000 4998000, 502000 5000000, 500000 4998000))"
    values = run(
        "simulate",
        INPUT=make_layer({"z": z}, 500_050 + 100 * columns, 4_999_950 - 100 * rows),
        VALUE="z",
        TRANSFORM="none",
        TREND="covariates",
        COVARIATES=[make_raster("height", height)],
        MASK=make_layer({}, wkt=[mask]),
        CELL_SIZE=100,
        OUTPUT=tmp_path / "r.tif",
    ).raster()
    inside = rows + columns > 19
    assert values[:, rows[inside], columns[inside]] == pytest.approx(np.tile(z[inside], (16, 1)), abs=1e-4)
    assert np.isnan(values[:, 0, 0]).all() and np.nanstd(values - 5 * height) < 1.5


def test_too_much_is_refused_and_cancelling_leaves_nothing(run, refused, tmp_path):
    with refused("over the limits"):
        run("simulate", **MEUSE, CELL_SIZE=1, REALISATIONS=1000, OUTPUT=tmp_path / "r.tif")
    feedback = QgsProcessingFeedback()
    feedback.progressChanged.connect(lambda percent: percent > 50 and feedback.cancel())
    with refused("Cancelled"):
        run("simulate", feedback, **MEUSE, OUTPUT=tmp_path / "r.tif")
    assert not list(tmp_path.iterdir())
