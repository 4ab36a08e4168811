"""The times of rasters, for change points and as covariates that change. All data are synthetic."""

import numpy as np
import pandas as pd
import pytest

from entropia.algorithms.parsing.cf_times import cf_times

STEP = np.random.default_rng(0).normal(0, 0.1, (40, 3, 4)) + (np.arange(1981, 2021) >= 2000)[:, None, None]


@pytest.mark.parametrize(
    ("value", "units", "calendar", "expected"),
    [
        (17067072, "hours since 1-1-1 00:00:0.0", "standard", "1948-01-01T00:00:00"),  # NCEP's reanalysis
        (365 * 150 + 59.5, "days since 1850-01-01", "noleap", "2000-03-01T12:00:00"),
        (360 * 150 + 45, "days since 1850-1-1", "360_day", "2000-02-16T00:00:00"),
        (13.5, "months since 1960-01-01", "360", "1961-02-01T00:00:00"),
        (60, "seconds since 2020-01-01T06:00:00+02:00", "gregorian", "2020-01-01T04:01:00"),
    ],
)
def test_units_and_calendars(value, units, calendar, expected):
    assert str(cf_times([value], units, calendar)[0]) == expected


def write_netcdf(path, days, bounds=None):
    from osgeo import gdal

    dataset = gdal.GetDriverByName("netCDF").CreateMultiDimensional(str(path))
    group, real, axes = dataset.GetRootGroup(), gdal.ExtendedDataType.Create(gdal.GDT_Float64), []
    for name, values, unit in (
        ("time", days, "days since 1970-01-01"),
        ("lat", [45.0, 46, 47], "degrees_north"),
        ("lon", [5.0, 6, 7, 8], "degrees_east"),
    ):
        axes.append(group.CreateDimension(name, None, None, len(values)))
        axis = group.CreateMDArray(name, axes[-1:], real)
        axis.SetUnit(unit)
        axis.WriteArray(np.array(values, float))
        if name == "time" and bounds is not None:
            axis.CreateAttribute("bounds", [], gdal.ExtendedDataType.CreateString()).Write("time_bnds")
            group.CreateMDArray("time_bnds", [*axes, group.CreateDimension("nv", None, None, 2)], real).WriteArray(
                bounds
            )
    group.CreateMDArray("ndvi", axes, real).WriteArray(STEP)
    return path


@pytest.mark.parametrize(("kind", "year"), [("start", 2000), ("middle", 2000), ("bounds", 2000.25), ("files", 2000)])
def test_a_change_is_dated_by_the_stacks_own_times(run, make_raster, tmp_path, kind, year):
    days = np.arange("1981", "2021", dtype="datetime64[Y]").astype("datetime64[D]").astype(float)
    if kind == "files":
        rasters = [make_raster(f"MOD13A2.A{1981 + i}001.h18v04.061.20{60 - i}041152", STEP[i]) for i in range(40)][::-1]
    else:
        bounds = np.column_stack([days + 91, days + 273]) if kind == "bounds" else None
        rasters = [write_netcdf(tmp_path / "ndvi.nc", days if kind == "start" else days + 182, bounds)]
    outcome = run("changepoint", RASTERS=rasters, OUTPUT_TIME="TEMPORARY_OUTPUT")
    np.testing.assert_allclose(outcome.raster("OUTPUT_TIME")[0], year, atol=0.002)


@pytest.fixture(scope="module")
def case(shared, make_layer):
    """The parameters of a run, and the truth by day, row and column: the raster plus 3."""
    from osgeo import gdal

    folder = shared / "cases" / "netcdf-time-axis"
    rows = pd.read_csv(folder / "stations.csv")
    layer = make_layer({"value": rows.value, "date": rows.date}, rows.lon, rows.lat, crs="EPSG:4326")
    raster = folder / "t2m_daily.nc"
    truth = gdal.Open(str(raster)).ReadAsArray() * 0.01 + 13
    return {"INPUT": layer, "VALUE": "value", "TIME": "date", "COVARIATES": [raster]}, truth


GRID = {"EXTENT": "10,14,46,50 [EPSG:4326]", "CELL_SIZE": 0.2, "TIMES": "2020-01-02, 2020-01-07"}


def rmse(values, truth):
    return np.sqrt(np.mean((np.asarray(values, float) - truth) ** 2))


@pytest.mark.parametrize(
    ("name", "output", "more"),
    [
        ("bmegrid", "OUTPUT", {}),
        ("simulate", "OUTPUT", {"REALISATIONS": 1}),
        ("meantrend", "OUTPUT_RASTER", {"METHOD": "covariates"}),
    ],
)
def test_maps_follow_a_covariate_that_changes(run, case, name, output, more):
    settings, truth = case
    outcome = run(name, **settings, **GRID, **more, **{output: "TEMPORARY_OUTPUT"})
    assert rmse(outcome.raster(output), truth[[1, 6]]) < 0.5
    assert "'t2m_daily' is one covariate at 8 times" in outcome.log


def test_points_zones_and_validation_follow_it(run, case, make_layer):
    settings, truth = case
    targets = make_layer({"date": ["2020-01-03", "2020-01-08", "2020-01-09"]}, [10.5] * 3, [49.1] * 3, crs="EPSG:4326")
    means = run("bmepoints", **settings, TARGETS=targets, OUTPUT="memory:").table().bme_mean.astype(float)
    assert means.tolist() == pytest.approx([*truth[[2, 7], 4, 2], np.nan], abs=0.5, nan_ok=True)
    zone = make_layer({"n": [1]}, wkt=["Polygon((10 49,11 49,11 50,10 50,10 49))"], crs="EPSG:4326")
    rows = run("bmezones", **settings, ZONES=zone, TIMES=GRID["TIMES"], REALISATIONS=20, OUTPUT="memory:").table()
    assert rmse(rows.bme_mean, truth[[1, 6], :5, :5].mean(axis=(1, 2))) < 0.5
    assert run("crossvalidate", **settings)["RMSE"] < 0.6


def test_the_report_of_series_that_outlast_the_covariate(run, case, make_layer, tmp_path):
    targets = make_layer({}, [10.5, 11.5], [49.1, 48.1], crs="EPSG:4326")
    given = {"TARGETS": targets, "TIMES": "2020-01-07..2020-01-09", "REPORT": tmp_path / "report.html"}
    outcome = run("bmepoints", **case[0], **given, OUTPUT="memory:")
    assert outcome.table().bme_mean.isna().tolist() == [False, False, True] * 2
    assert "Feature 2" in outcome.report()


def test_soft_data_follow_it(run, case):
    rows = run("softdata", **case[0], METHOD="calibration", OUTPUT="memory:").table().query("source == 'raster'")
    assert rows.time.nunique() == 8
    assert rmse(rows.value, rows.covar_1 + 3) < 0.3


def test_typed_times_and_our_own_maps_give_the_same_covariate(run, case, make_raster, refused, tmp_path):
    settings, truth = case
    plain = make_raster("plain", np.roll(truth, 4, axis=0), west=10, north=50, cell=0.2, crs="EPSG:4326")
    days, own = "2020-01-05..2020-01-08, 2020-01-01..2020-01-04", tmp_path / "own.tif"
    run("bmegrid", **settings | GRID | {"COVARIATES": [plain], "TIMES": days}, BAND_TIMES=days, OUTPUT=own)
    outcome = run("bmegrid", **settings | {"COVARIATES": [own]}, **GRID, OUTPUT="TEMPORARY_OUTPUT")
    assert rmse(outcome.raster(), truth[[1, 6]]) < 0.5
    with refused("'t2m_daily' has no band for 2020-01-09"):
        run("bmegrid", **settings, TIMES="2020-01-09", OUTPUT="TEMPORARY_OUTPUT")


def test_a_file_for_each_day_is_one_covariate_and_a_model_finds_it_again(run, case, make_raster, tmp_path):
    settings, truth = case
    place, model = {"west": 10, "north": 50, "cell": 0.2, "crs": "EPSG:4326"}, tmp_path / "model.json"
    files = [make_raster(f"warmth_2020-01-0{day + 1}", truth[day], **place) for day in range(8)]
    settings = settings | {"COVARIATES": files[::-1]}
    assert (
        "'warmth' is one covariate at 8 times"
        in run("meantrend", **settings, METHOD="covariates", OUTPUT_MODEL=model).log
    )
    outcome = run("bmegrid", **settings, **GRID, MODEL=model, OUTPUT="TEMPORARY_OUTPUT")
    assert rmse(outcome.raster(), truth[[1, 6]]) < 0.5
