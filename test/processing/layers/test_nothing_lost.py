"""Writing a result loses no key, no other run's layer and no joined table."""

import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from osgeo import gdal, ogr, osr

FIXED = {"VALUE": "z", "COVARIANCE": "exponential(1, 100)"}


@pytest.fixture
def wells(make_layer):
    return make_layer({"z": [1.0, 2, 3], "t": [1, 2, 3]}, [500_000, 500_050, 500_100], [5e6, 5e6 + 50, 5e6])


def keyed(path, key, ids):
    dataset = gdal.GetDriverByName("GPKG").Create(str(path), 0, 0, 0, gdal.GDT_Unknown)
    crs = osr.SpatialReference(osr.GetUserInputAsWKT("EPSG:32632"))
    layer = dataset.CreateLayer("homes", crs, ogr.wkbPoint, [f"FID={key}"])
    layer.CreateField(ogr.FieldDefn("row", ogr.OFTInteger))
    feature = ogr.Feature(layer.GetLayerDefn())
    feature.SetGeometry(ogr.CreateGeometryFromWkt("Point(500000 5000000)"))
    dataset.StartTransaction()
    for row, number in enumerate(ids):
        feature.SetFID(number)
        feature.SetField(0, row)
        layer.CreateFeature(feature)
    dataset.CommitTransaction()
    return path


@pytest.mark.parametrize(("key", "table"), [("address_id", ""), ("fid", ""), ("fid", "|layername=b")])
@pytest.mark.parametrize("count", [20, 50_000])
def test_the_key_stays_at_any_size(run, wells, tmp_path, key, table, count):
    ids = [2**53 + 1 + 3 * row for row in range(count)]
    targets = keyed(tmp_path / "homes.gpkg", key, ids)
    outcome = run("bmepoints", INPUT=wells, TARGETS=targets, **FIXED, OUTPUT=f"{tmp_path / 'out.gpkg'}{table}")
    layer = outcome.layer()
    assert layer.fields().names()[:4] == [*dict.fromkeys(["fid", key, "row", "bme_mean", "bme_sd"])][:4]
    assert [row[key] for row in layer.getFeatures()] == ids
    assert layer.minimumValue(layer.fields().lookupField("bme_mean")) == pytest.approx(1)
    assert not list(layer.getFeatures('"bme_mean" IS NULL'))


def test_a_fid_that_cannot_be_the_key_is_kept_as_a_field(run, wells, make_layer, tmp_path):
    series = {"TIME": "t", "TIMES": "1, 2", "TARGETS": keyed(tmp_path / "homes.gpkg", "fid", [5, 9])}
    outcome = run("bmepoints", INPUT=wells, VALUE="z", **series, OUTPUT=tmp_path / "a.gpkg")
    assert outcome.table().old_fid.tolist() == [5, 5, 9, 9]
    for number, fids in enumerate(([7, 7, 2], [9, 8, 7], ["a", "b", "c"])):
        targets = make_layer({"FID": fids}, np.full(3, 5e5), np.full(3, 5e6))
        outcome = run("bmepoints", INPUT=wells, TARGETS=targets, **FIXED, OUTPUT=tmp_path / f"{number}.gpkg")
        assert outcome.table().old_FID.tolist() == fids


@pytest.mark.parametrize("exists", [False, True])
def test_runs_that_end_together_all_add_their_layers(run, wells, tmp_path, exists):
    from qgis.core import QgsProcessingFeedback, QgsVectorLayer

    from entropia.processing.layers.output.geopackage import layer_names

    package, names, together = tmp_path / "out.gpkg", ["a", "b", "c"], threading.Barrier(3, timeout=120)
    if exists:
        keyed(package, "fid", [1])

    class Meeting(QgsProcessingFeedback):
        def pushInfo(self, text):
            if "is the layer" in text:
                together.wait()

    def add(name, layer):
        return run("bmepoints", Meeting(), INPUT=layer, **FIXED, OUTPUT=f"{package}|layername={name}")["OUTPUT"]

    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(add, names, [wells.clone() for _ in names]))
    assert sorted(layer_names(package)) == names + (["homes"] if exists else [])
    assert [[row["z"] for row in QgsVectorLayer(result).getFeatures()] for result in results] == [[1, 2, 3]] * 3
    assert [file.name for file in tmp_path.glob(".entropia*")] == []


@pytest.mark.parametrize("output", ["lab.gpkg", "lab.gpkg|layername=lab", "lab.csv"])
def test_a_joined_table_is_an_input(run, refused, wells, make_layer, tmp_path, output):
    import processing
    from qgis.core import QgsVectorLayer, QgsVectorLayerJoinInfo

    path = tmp_path / output.partition("|")[0]
    processing.run("native:savefeatures", {"INPUT": make_layer({"t": [1, 2, 3], "pb": [4, 5, 7]}), "OUTPUT": str(path)})
    table, join = QgsVectorLayer(str(path), "lab"), QgsVectorLayerJoinInfo()
    join.setJoinLayer(table)
    join.setJoinFieldName("t")
    join.setTargetFieldName("t")
    assert wells.addJoin(join)
    with refused("would replace 'lab.*reads as .*INPUT"):
        run("bmepoints", INPUT=wells, **FIXED | {"VALUE": "lab_pb"}, OUTPUT=tmp_path / output)
    assert "bme_mean" not in QgsVectorLayer(str(path)).fields().names()
