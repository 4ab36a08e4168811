"""Rasters keep their names, and bioclimatic variables find each other by number. All data are synthetic."""

import numpy as np
import pytest

from entropia.algorithms.parsing.bioclim import bioclim_number


@pytest.fixture
def records(qgis_app):
    from qgis.core import QgsVectorLayer

    def load(folder):
        address = (folder / "occurrences.csv").resolve().as_uri() + "?xField=lon&yField=lat&crs=EPSG:4326"
        return QgsVectorLayer(address, "records", "delimitedtext")

    return load


@pytest.mark.parametrize(
    ("number", "names"),
    [
        (1, "bio1 BIO_01 bio.1 wc2.1_2.5m_bio_1 wc2.0_bio_10m_01 CHELSA_bio10_01 cc85bi701 CM10_1975H_Bio01_V1.2"),
        (10, "bio10 CHELSA_bio10_1981-2010_V.2.1 CHELSA_bio10_10 wc2.1_30s_bioc_MIROC6_ssp245_2041-2060_10 bio10_16"),
        (12, "cclgmbi12 CHELSA_TraCE21k_bio12_-200_V1.0 wc2.0_bio_2.5m_12 10m_mean_00s_bio12 bioclim_12"),
        (None, "biome biomass_1 SBIO1 bio_2050 wc2.1_10m_bio wc2.1_10m_tavg_01 bio_5m bio_2.5m"),
    ],
)
def test_the_usual_namings_give_the_number(number, names):
    assert {name: bioclim_number(name) for name in names.split()} == dict.fromkeys(names.split(), number)


def test_files_keep_the_dots_in_their_names(run, shared, records):
    folder = shared / "cases" / "dotted-file-names"
    files = sorted(folder.glob("*.tif"))
    outcome = run("maxent", INPUT=records(folder), PREDICTORS=files, OUTPUT="TEMPORARY_OUTPUT")
    assert np.nanmean(outcome.raster()) == pytest.approx(0.257, abs=0.002)


def test_a_scenario_is_paired_by_bioclim_number(run, shared, records, tmp_path):
    folder, model = shared / "cases" / "bioclim-name-matching", tmp_path / "model.json"
    run("maxent", INPUT=records(folder), PREDICTORS=[folder / "bio1.tif", folder / "bio12.tif"], OUTPUT_MODEL=model)
    outcome = run("maxentgrid", MODEL=model, PREDICTORS=[folder / "future_stack.tif"], OUTPUT="TEMPORARY_OUTPUT")
    assert np.nanmean(outcome.raster()) == pytest.approx(0.282, abs=0.002)
    assert "'bio1' is read from raster 'bio01'" in outcome.log


@pytest.mark.parametrize("files", [["both.nc"], ["temp.nc", "rain.nc"]])
def test_netcdf_brings_its_variables_and_coordinates(run, shared, records, files):
    folder = shared / "cases" / "netcdf-no-crs-two-variables"
    rasters = [folder / file for file in files]
    outcome = run("maxent", INPUT=records(folder), PREDICTORS=rasters, OUTPUT="TEMPORARY_OUTPUT")
    assert np.nanmean(outcome.raster()) == pytest.approx(0.257, abs=0.002)
    assert outcome.layer().crs().authid() == "EPSG:4326"
