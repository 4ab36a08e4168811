"""The spatial index of a GeoPackage that is copied in bulk. `test_layers` sets its rows against the sink's."""

import sqlite3
from contextlib import closing

import numpy as np
import pytest
from osgeo import gdal, ogr


@pytest.mark.parametrize("source_is", ["whole", "renumbered", "unindexed", "badly indexed"])
def test_the_copy_has_a_working_index(run, make_layer, tmp_path, monkeypatch, source_is):
    import processing
    from osgeo_utils.samples.validate_gpkg import check

    from entropia.processing.layers.output import bulk_copy

    x, y = np.random.default_rng(0).uniform(0, 100, (2, 3000))
    x[5] = y[5] = np.nan
    source, target = tmp_path / "it's in.gpkg", tmp_path / "the 结果.gpkg"
    options = {"LAYER_OPTIONS": "SPATIAL_INDEX=NO" * (source_is == "unindexed")}
    processing.run("native:savefeatures", {"INPUT": make_layer({"z": x}, x, y), "OUTPUT": str(source), **options})
    edits = {"renumbered": 'DELETE FROM "it\'s in"', "badly indexed": 'DELETE FROM "rtree_it\'s in_geom"'}
    if source_is in edits:
        gdal.OpenEx(str(source), gdal.OF_UPDATE).ExecuteSQL(edits[source_is] + " WHERE rowid < 100")
    if source_is == "renumbered":
        x[:99] = np.nan
    copied, copy = [], bulk_copy.copy_with_numbers
    monkeypatch.setattr(bulk_copy, "FEWEST_ROWS", 0)
    monkeypatch.setattr(bulk_copy, "copy_with_numbers", lambda *arguments: copied.append(copy(*arguments)))
    run("meantrend", INPUT=source, VALUE="z", METHOD="constant", TRANSFORM="none", OUTPUT=target)
    assert len(copied) == 1
    # The validator objects to the empty points that GDAL itself writes.
    assert {rule for rule, _ in check(str(target), abort_at_first_error=False)} <= {152}

    dataset = gdal.OpenEx(str(target), gdal.OF_UPDATE)
    layer, added = dataset.GetLayer(), ogr.Feature(dataset.GetLayer().GetLayerDefn())
    added.SetGeometry(ogr.CreateGeometryFromWkt("Point(15 15)"))
    layer.CreateFeature(added)
    layer.SetSpatialFilterRect(10, 10, 30, 30)
    inside = np.flatnonzero((np.abs(x - 20) < 10) & (np.abs(y - 20) < 10)) + 1
    assert layer.TestCapability(ogr.OLCFastSpatialFilter)
    assert sorted(feature.GetFID() for feature in layer) == [*inside, len(x) + 1]
    del layer, dataset
    with closing(sqlite3.connect(target)) as database:
        assert database.execute("SELECT rtreecheck(?)", ["rtree_the 结果_geom"]).fetchall() == [("ok",)]
