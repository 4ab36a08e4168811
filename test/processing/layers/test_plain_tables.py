"""Encodings, coordinate columns and workbooks. The files of shared/cases are synthetic."""

import numpy as np
import pandas as pd
import pytest
from osgeo import gdal, ogr

FIXED = {"COVARIANCE": "exponential(10, 100000)", "OUTPUT": "memory:"}


def layer_of(path, encoding=None):
    from qgis.core import QgsVectorLayer

    layer = QgsVectorLayer(str(path), path.stem, "ogr")
    if encoding:
        layer.setProviderEncoding(encoding)
    return layer


def places(outcome):
    return np.array([[*feature.geometry().asPoint()] for feature in outcome.layer().getFeatures()])


def test_a_file_in_another_encoding_needs_its_name(run, refused, shared):
    folder = shared / "cases/gbk-csv"
    for name, parameters, count in (
        ("cleanoccurrences", {"FILE": folder / "occurrences.csv"}, 30),
        ("cleanoccurrences", {"INPUT": folder / "occurrences.csv"}, 30),
        ("importbmegui", {"INPUT": folder / "readings.csv", "CRS": "EPSG:4326"}, 168),
    ):
        with refused("is not text in UTF-8. Give its encoding in .*ENCODING"):
            run(name, **parameters)
        with refused("'klingon' is no known encoding"):
            run(name, **parameters, ENCODING="klingon")
        table = run(name, **parameters, ENCODING="GBK", OUTPUT="memory:").table()
        assert len(table) == count
        assert table.iloc[0, 0] in ("示例种", "测站0")


def test_a_layer_is_read_in_its_own_encoding(run, refused, shared):
    from qgis.core import QgsVectorLayer

    folder, fields = shared / "cases/gbk-csv", {"VALUE": "浓度", "TIME": "日期"}
    assert run("cleanoccurrences", INPUT=layer_of(folder / "occurrences.csv", "GBK"))["KEPT"] == 30
    assert "Read 168 observations" in run("explore", INPUT=layer_of(folder / "readings.csv", "GBK"), **fields).log
    address = (folder / "readings.csv").as_uri() + "?geomType=none"
    delimited = QgsVectorLayer(address + "&encoding=GBK", "a", "delimitedtext")
    assert "Read 168 observations" in run("explore", INPUT=delimited, **fields).log
    for layer in (layer_of(folder / "readings.csv"), QgsVectorLayer(address, "a", "delimitedtext")):
        with refused("is not text in UTF-8.*Data source encoding"):
            run("explore", INPUT=layer, **fields)


@pytest.mark.parametrize("encoding", ["GBK", "UTF-16", "windows-936"])
@pytest.mark.parametrize("parameter", ["FILE", "INPUT"])
def test_names_far_down_a_file_are_not_merged(run, refused, tmp_path, encoding, parameter):
    names = ["Pinus"] * 100 + ["油松", "侧柏", "白桦"]
    rows = [f"{name}\t{10 + min(row, 100) / 50}\t45.5\n" for row, name in enumerate(names)]
    (path := tmp_path / "a.csv").write_text(
        "Title\nspecies\tlon\tlat\n" + "".join(rows), encoding.replace("windows-", "cp")
    )
    with refused("ENCODING"):
        run("cleanoccurrences", **{parameter: path})
    assert (
        run("cleanoccurrences", **{parameter: path}, ENCODING=encoding, OUTPUT="memory:").table().species.tolist()
        == names
    )


def test_a_shapefile_in_another_encoding_is_refused(run, refused, make_layer, tmp_path):
    from qgis.core import QgsCoordinateTransformContext, QgsVectorFileWriter

    x = np.arange(40.0)
    layer, options = make_layer({"z": x, "kind": ["油松", "侧柏"] * 20}, x, x), QgsVectorFileWriter.SaveVectorOptions()
    options.driverName, options.fileEncoding = "ESRI Shapefile", "GBK"
    QgsVectorFileWriter.writeAsVectorFormatV3(layer, str(tmp_path / "a.shp"), QgsCoordinateTransformContext(), options)
    (tmp_path / "a.cpg").unlink()
    with refused("'a' is not text in UTF-8.*Data source encoding"):
        run("bayesnet", INPUT=layer_of(tmp_path / "a.shp", "UTF-8"), TARGET="kind", FIELDS=["z"])
    assert (
        "侧柏"
        in run(
            "bayesnet",
            INPUT=layer_of(tmp_path / "a.shp", "GBK"),
            TARGET="kind",
            FIELDS=["z"],
            REPORT=tmp_path / "r.html",
        ).report()
    )


def test_degrees_and_minutes(run, shared):
    folder = shared / "cases"
    found = places(run("cleanoccurrences", INPUT=folder / "dms-coordinates/occurrences.csv", OUTPUT="memory:"))
    expected = pd.read_csv(folder / "gbk-csv/occurrences.csv", encoding="gbk").iloc[:, 1:]
    np.testing.assert_allclose(found, expected, atol=1e-9)


def test_a_table_with_coordinates_is_its_stations(run, shared):
    path = shared / "cases/table-with-coordinates/daily.csv"
    outcome, rows = run("bmepoints", INPUT=path, VALUE="pm25", TIME="Date", **FIXED), pd.read_csv(path)
    assert "'SITE_LONGITUDE' and 'SITE_LATITUDE' are taken as longitude and latitude" in outcome.log
    assert (len(np.unique(places(outcome), axis=0)), outcome.table().bme_time.nunique()) == (12, 4)
    np.testing.assert_allclose(outcome.table().bme_mean, rows.pm25, atol=1e-4)
    np.testing.assert_allclose(places(outcome), rows[["SITE_LONGITUDE", "SITE_LATITUDE"]])


@pytest.mark.parametrize(
    "text",
    [
        "z,经度,纬度\n1,-9.5,50.25\n5,-9,50\n",
        "z;Longitude (°W);Latitude (°N)\n1;9,5;50,25\n5;9;50\n",
        "z,lon,lat\n1,9°30'W,50°15'N\n5,-9,50\n",
        "z,lon_deg,lon_min,lon_dir,lat_deg,lat_min,lat_dir\n1,9,30,W,50,15,N\n5,9,0,W,50,0,N\n",
    ],
)
def test_a_table_serves_as_observations_and_as_targets(run, make_layer, tmp_path, text):
    (path := tmp_path / "a.csv").write_text(text, encoding="utf-8")
    points = make_layer({"z": [1.0, 5.0]}, [-9.5, -9], [50.25, 50], crs="EPSG:4326")
    for observations, targets in ((path, points), (points, path)):
        outcome = run("bmepoints", INPUT=observations, TARGETS=targets, VALUE="z", **FIXED)
        np.testing.assert_allclose(outcome.table().bme_mean, [1, 5], atol=1e-4)
        np.testing.assert_allclose(places(outcome), [[-9.5, 50.25], [-9, 50]])


@pytest.mark.parametrize("columns", ["lon,lat,a,b", "POINT_X,POINT_Y,a,b", "from_lon,from_lat,to_lon,to_lat"])
def test_coordinates_of_unknown_meaning_are_not_pooled(run, refused, tmp_path, columns):
    (tmp_path / "a.csv").write_text(f"t,z,{columns}\n1,1,500000,5000000,9,50\n2,3,500100,5000100,9,51\n")
    with refused("has no geometry. Load it with Add Delimited Text Layer"):
        run("explore", INPUT=tmp_path / "a.csv", VALUE="z", TIME="t")


def test_rasters_are_read_at_the_rows_of_a_table(run, make_raster, tmp_path):
    rain = np.random.default_rng(0).normal(size=(10, 10))
    row, column = np.indices(rain.shape).reshape(2, -1)
    table = pd.DataFrame({"经度": column + 0.5, "纬度": 49.5 - row, "wet": np.where(rain.ravel() > 0, "yes", "no")})
    table.to_csv(path := tmp_path / "a.csv", index=False)
    rasters = {"INPUT": path, "RASTERS": [make_raster("rain", rain, west=0, north=50, cell=1, crs="EPSG:4326")]}
    assert run("association", **rasters, CATEGORICAL_FIELDS=["wet"], OUTPUT="memory:").table().mi[0] > 0.5
    model = run("bayesnet", **rasters, TARGET="wet", OUTPUT_MODEL=tmp_path / "net.json")["OUTPUT_MODEL"]
    assert (
        run("applytofeatures", **rasters, MODEL=model, OUTPUT="memory:").table().predicted == table.wet
    ).mean() > 0.9


@pytest.mark.parametrize("field", ["As", "Field4"])
@pytest.mark.parametrize("file", ["title.xlsx", "units_row.xlsx"])
def test_a_workbook_with_a_title_or_units(run, shared, file, field):
    log = run("explore", INPUT=shared / "cases/xlsx-title-or-units-row" / file, VALUE=field).log
    assert "43 hard, 17 censored" in log
    assert f"'{file}':" in log


@pytest.mark.parametrize("driver", ["XLSX", "ODS"])
def test_a_second_sheet_with_totals(run, refused, tmp_path, driver):
    book = gdal.GetDriverByName(driver).Create(str(path := tmp_path / f"a.{driver.lower()}"), 0, 0, 0, gdal.GDT_Unknown)
    for name in ("notes", "data"):
        sheet = book.CreateLayer(name, geom_type=ogr.wkbNone)
        sheet.CreateFields([ogr.FieldDefn("site"), ogr.FieldDefn("a", ogr.OFTReal), ogr.FieldDefn("b", ogr.OFTReal)])
        for row in range(201 if name == "data" else 1):
            feature = ogr.Feature(sheet.GetLayerDefn())
            feature["site"], feature["a"], feature["b"] = "Total" if row == 200 else f"S{row}", row / 7, row % 13
            sheet.CreateFeature(feature)
    del sheet, book
    with refused("no field 'c'.*has the sheets notes, data"):
        run("explore", INPUT=path, VALUE="c")
    assert run("association", INPUT=f"{path}|layername=data", FIELDS=["a", "b"], OUTPUT="memory:").table().n[0] == 200


def test_a_geoeas_name_is_the_first_word(run, shared):
    path = shared / "cases/geoeas-column-names/wells.dat"
    table = run("importbmegui", INPUT=path, VALUES="Por", PLANE=True, OUTPUT="memory:").table()
    assert (len(table), table.value[0], table.Perm[0]) == (30, 14.54, 0.63)
