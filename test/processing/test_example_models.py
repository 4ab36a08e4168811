"""The example models, run by `qgis_process` on the sample data."""

import numpy as np
import pandas as pd
import pytest
from osgeo import gdal
from qgis.core import Qgis, QgsProcessingModelAlgorithm

from entropia.algorithms.bme.model import Model
from entropia.algorithms.maxent.lambdas import open_model
from entropia.processing.examples import recipes
from entropia.processing.samples import RESOURCES, write_samples

NAMES = [recipe.name for recipe in recipes()]


@pytest.fixture(scope="module")
def samples(qgis_app, tmp_path_factory):
    folder = tmp_path_factory.mktemp("样本 data")
    write_samples(folder)
    return folder


def cells(path):
    dataset = gdal.Open(str(path))
    return np.ma.masked_equal(dataset.ReadAsArray(), dataset.GetRasterBand(1).GetNoDataValue())


def agreement_with_the_true_niche(samples, path):
    truth = cells(samples / "island/truth.tif")
    like_truth = {"outputBounds": (2_800_000, 2_460_000, 3_040_000, 2_700_000), "width": 240, "height": 240}
    cloglog = gdal.Warp("", str(path), format="MEM", dstNodata=-1, **like_truth).ReadAsArray().astype(float)
    land = ~truth.mask & (cloglog >= 0)
    return np.corrcoef(-np.log1p(-cloglog[land].clip(0, 1 - 1e-9)), truth[land])[0, 1]


def test_the_space_time_study(qgis_process, samples, tmp_path):
    february = f"{samples / 'pm10.gpkg'}|subset=date LIKE '2005-02-0%'"
    reports = {f"{name}_report": tmp_path / f"{name}.html" for name in ("data", "covariance", "validation", "map")}
    outputs = {"mean": tmp_path / "mean.tif", "model": tmp_path / "model.json", **reports}
    inputs = {"INPUT": february, "VALUE": "pm10", "TIME": "date", "TIMES": "2005-02-05,2005-02-07", "CELL_SIZE": 2e4}
    qgis_process("run", "entropia:examplespacetime", "--", *(f"{k}={v}" for k, v in (inputs | outputs).items()))
    clean_day, smoggy_day = cells(outputs["mean"]).mean(axis=(1, 2))
    assert 10 < clean_day < 30 < smoggy_day < 70
    assert Model.load(outputs["model"]).covariance.mentions_time
    assert all("<svg" in file.read_text(encoding="utf-8") for file in reports.values())


def test_the_maxent_study_drops_the_noise_and_finds_the_niche(qgis_process, samples, tmp_path):
    island = samples / "island"
    qgis_process(
        "run",
        "entropia:examplemaxent",
        "--",
        f"INPUT={island / 'occurrences.gpkg'}",
        *(f"PREDICTORS={island / name}.tif" for name in ("temperature", "rain", "noise")),
        f"CATEGORICAL={island / 'soil.tif'}",
        "FEATURE_SETS=LQ, LQH",
        "MULTIPLIERS=1, 2",
        *(f"{name}={tmp_path / name}.tif" for name in ("suitability", "classes")),
        f"model={tmp_path / 'model.json'}",
    )
    model = (tmp_path / "model.json").read_text(encoding="utf-8")
    assert '"temperature"' in model and '"rain"' in model and '"noise"' not in model
    assert agreement_with_the_true_niche(samples, tmp_path / "suitability.tif") > 0.9
    assert set(cells(tmp_path / "classes.tif").compressed()) == {1, 2}


def test_maxent_on_mapped_predictors_finds_the_niche(qgis_process, samples, tmp_path):
    layers = {"STATIONS": "stations", "MASK": "coast", "OCCURRENCES": "occurrences"}
    qgis_process(
        "run",
        "entropia:examplebmemaxent",
        "--",
        *(f"{name}={samples / 'island' / file}.gpkg" for name, file in layers.items()),
        "FIRST=temperature",
        "SECOND=rain",
        "CELL_SIZE=2000",
        *(f"{name}=TEMPORARY_OUTPUT" for name in ("first_predictor", "second_predictor")),
        f"suitability={tmp_path / 'suitability.tif'}",
        f"model={tmp_path / 'model.json'}",
    )
    assert '"rain"' in (tmp_path / "model.json").read_text(encoding="utf-8")
    assert agreement_with_the_true_niche(samples, tmp_path / "suitability.tif") > 0.7  # the stations know no soil


def test_the_climate_study_goes_from_downloads_to_tables(qgis_process, samples, tmp_path):
    study = samples / "climate"
    inputs = {"FILE": study / "gbif.csv", "FOLDER": study / "future", "ZONES": study / "provinces.geojson"}
    inputs |= {"FEATURE_SETS": "L, LQ", "MULTIPLIERS": 1, "model": tmp_path / "model.json"}
    tables = {name: tmp_path / f"{name}.csv" for name in ("areas", "response_curves")}
    qgis_process(
        "run",
        "entropia:exampleclimate",
        "--",
        *(f"PREDICTORS={file}" for file in sorted((study / "present").glob("*.tif"))),
        *(f"{name}={value}" for name, value in (inputs | tables).items()),
    )
    areas, curves = (pd.read_csv(file) for file in tables.values())
    assert len(open_model(inputs["model"]).replicates) == 10
    assert 2 <= curves["variable"].nunique() < 10
    means = areas[(areas["gcm"] == "ensemble") & areas["zone"].isna()].set_index(["period", "pathway"])
    assert means["change_pct"]["2081-2100", "ssp585"] < means["change_pct"]["2041-2060", "ssp245"] < 0
    assert set(areas["zone"].dropna()) == {"North", "South-west", "South-east"}


def structure(model):
    return {
        key: (
            child.algorithmId(),
            {name: [one.toVariant() for one in sources] for name, sources in child.parameterSources().items()},
        )
        for key, child in model.childAlgorithms().items()
    }


def declared(algorithm):
    """A model's file cannot say which outputs are folded."""
    folded = {True: Qgis.ProcessingParameterFlag.Advanced, False: 0}
    return {
        one.name(): (one.type(), int(one.flags()) | int(folded[one.isDestination()]))
        for one in algorithm.parameterDefinitions()
    }


@pytest.mark.parametrize("name", NAMES)
def test_the_toolbox_the_run_and_the_file_have_the_same_model(qgis_app, name):
    listed = qgis_app.processingRegistry().algorithmById(f"entropia:{name}")
    running, saved = listed.create(), QgsProcessingModelAlgorithm()
    assert saved.fromFile(str(RESOURCES / "models" / f"{name}.model3"))
    assert saved.validate() == (True, [])
    assert structure(saved) == structure(running), "run tools/models.py"
    assert declared(listed) == declared(running) == declared(saved)


def test_samples_that_the_user_changed_are_not_written_over(samples):
    (samples / "README.md").write_text("mine")
    (samples / "island/rain.tif").unlink()
    write_samples(samples)
    assert (samples / "README.md").read_text() == "mine"
    assert (samples / "island/rain.tif").exists()
    assert not list(samples.glob("tmp*"))
