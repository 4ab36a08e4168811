"""Reading, writing and styling, through a small algorithm that only copies."""

import numpy as np
import pytest

from entropia.algorithms.grid import Grid
from entropia.algorithms.messages import InputError


@pytest.fixture(scope="module", autouse=True)
def copy(qgis_app):
    from entropia.processing import parameters as p
    from entropia.processing.algorithm import Algorithm
    from entropia.processing.layers.output import styles
    from entropia.processing.layers.output.feature_writer import write_extended
    from entropia.processing.layers.output.raster_writer import RasterWriter
    from entropia.processing.layers.vector.table import read_table
    from entropia.processing.reports.report import Report

    class Copy(Algorithm):
        ID, GROUP = "copy", "bme"

        def displayName(self):
            return "Copy"

        def summary(self):
            return ["Copies."]

        def declare(self):
            return [
                p.features("INPUT", "Input", "-", p.TABLE),
                p.flag("FAIL", "Fail", "-"),
                p.features_output("OUTPUT", "Rows", "-"),
                p.raster_output("RASTER", "Raster", "-"),
                p.report_output(),
            ]

        def execute(self, run):
            table = read_table(run, "INPUT", ["z"], points=True)
            write_extended(run, "OUTPUT", table, {"twice": 2 * table.numbers("z")}, style=styles.graduated("twice"))
            if run.given("RASTER"):
                grid = Grid.covering(0, 0, 3, 1, 1)
                periods = [("2005-01-01T00:00:00Z", "2005-01-02T00:00:00Z")]
                with RasterWriter(run, "RASTER", grid, table.crs, styles.raster_ramp(), periods=periods) as writer:
                    writer.write(grid.tiles()[0], table.numbers("z")[None])
            report = Report(table.name)
            report.table(["z"], [[table.name], [1.23456]])
            report.chart(lambda figure: figure.subplots().set_title(table.name), table.name)
            report.save(run)
            if run.flag("FAIL"):
                raise InputError("failed late")

    provider = qgis_app.processingRegistry().providerById("entropia")
    provider.addAlgorithm(Copy())
    yield
    provider.refreshAlgorithms()


@pytest.fixture
def layer(make_layer):
    columns = {"z": ["1,5", None, " 0 "], "twice": ["=1+1", "-3", "b"]}
    return make_layer(columns, [0, 1, np.nan], [0, 1, np.nan], name="<script>$锌$")


@pytest.mark.parametrize("name", ["memory:", "TEMPORARY_OUTPUT", "结果.gpkg", "rows.shp", "rows.geojson"])
def test_rows_keep_their_order_and_nulls(run, layer, tmp_path, name):
    rows = run("copy", INPUT=layer, OUTPUT=tmp_path / name if "." in name else name).table()
    np.testing.assert_array_equal(rows["twice"].astype(float), [3, np.nan, 0])
    assert list(rows["old_twice"]) == ["=1+1", "-3", "b"]
    assert not list(tmp_path.glob(".entropia*"))


def test_a_csv_result_holds_no_formula(run, layer, tmp_path):
    run("copy", INPUT=layer, OUTPUT=tmp_path / "rows.csv")
    text = (tmp_path / "rows.csv").read_text()
    assert "'=1+1" in text
    assert "'-3" not in text


@pytest.mark.parametrize("name", ["图.tif", "map.img"])
def test_results_load_styled(run, layer, tmp_path, name):
    outcome = run("copy", load=True, INPUT=layer, OUTPUT="TEMPORARY_OUTPUT", RASTER=tmp_path / name)
    np.testing.assert_array_equal(outcome.raster("RASTER"), [[1.5, np.nan, 0]])
    assert outcome.layer("RASTER").renderer().type() == "singlebandpseudocolor"
    assert outcome.layer("RASTER").temporalProperties().isActive()
    assert outcome.layer().renderer().type() == "graduatedSymbol"


def test_a_failed_run_spoils_no_file(run, refused, layer, tmp_path):
    files = {"OUTPUT": tmp_path / "a.gpkg", "RASTER": tmp_path / "a.tif", "REPORT": tmp_path / "a.html"}
    run("copy", INPUT=layer, **files)
    before = {file: (file.read_bytes(), file.stat().st_ino) for file in tmp_path.iterdir()}
    with refused("failed late"):
        run("copy", INPUT=layer, FAIL=True, **files)
    assert {file: (file.read_bytes(), file.stat().st_ino) for file in tmp_path.iterdir()} == before


def test_names_stay_text_in_a_report(run, layer, tmp_path):
    page = run("copy", INPUT=layer, REPORT=tmp_path / "a.html").report()
    assert "<script>" not in page
    assert page.count("&lt;script&gt;$锌$") >= 4


def test_an_unreadable_number_is_located(run, refused, make_layer):
    with refused(r"Layer 'wells'.*first id: 2.*field 'z'.*'high' is not a number"):
        run("copy", INPUT=make_layer({"z": ["1", "high"]}, name="wells"))


@pytest.fixture(scope="module")
def read(qgis_app):
    """`read(source, fields)` gives the table that an algorithm would get."""
    from qgis.core import QgsProcessingContext, QgsProcessingFeedback, QgsProject

    from entropia.processing.layers.vector.table import read_table
    from entropia.processing.run import Run

    def call(source, fields, points=True):
        context = QgsProcessingContext()
        context.setProject(QgsProject.instance())
        algorithm = qgis_app.processingRegistry().algorithmById("entropia:copy")
        return read_table(
            Run(algorithm, {"INPUT": source}, context, QgsProcessingFeedback()), "INPUT", fields, points=points
        )

    return call


def write_with_gdal(path, columns, shapes):
    """`columns` gives each field's type, subtype and values. The second row is deleted, to leave a gap in the ids."""
    from osgeo import ogr

    dataset = ogr.GetDriverByName({".gpkg": "GPKG", ".shp": "ESRI Shapefile"}[path.suffix]).CreateDataSource(str(path))
    layer = dataset.CreateLayer("rows", geom_type=ogr.CreateGeometryFromWkt(shapes[0]).GetGeometryType())
    for name, (kind, subtype, _) in columns.items():
        field = ogr.FieldDefn(name, getattr(ogr, f"OFT{kind}"))
        field.SetSubType(getattr(ogr, f"OFST{subtype}"))
        layer.CreateField(field)
    for row, shape in enumerate(shapes):
        feature = ogr.Feature(layer.GetLayerDefn())
        for name, (*_, values) in columns.items():
            feature[name] = values[row]
        feature.SetGeometry(shape and ogr.CreateGeometryFromWkt(shape))
        layer.CreateFeature(feature)
    layer.DeleteFeature(2)
    return str(path)


COLUMNS = {
    "z": ("Real", "None", [0.1, 9, None, -1e12, 0]),
    "count": ("Integer64", "None", [2**40, 9, 3, None, -1]),
    "word": ("String", "None", [" a ", "gone", None, "", "1,5"]),
}
IN_GEOPACKAGES = {
    "day": ("Date", "None", ["1899-12-31", None, "2005-01-31", None, "2100-02-28"]),
    "名": ("String", "None", ["锌", "", "é" * 300, None, "x"]),
    "flag": ("Integer", "Boolean", [1, 0, 0, None, 1]),
    "small": ("Integer", "Int16", [1, 0, -7, None, 1]),
    "stamp": (
        "DateTime",
        "None",
        ["2005-01-31T23:30:00.250", None, "2005-03-27T02:30:00Z", "2005-01-01T01:00:00+08:00", None],
    ),
}


@pytest.mark.parametrize("kind", ["gpkg", "shp"])
@pytest.mark.parametrize(
    "shapes",
    [
        ["POINT (1 2)"] * 2 + ["POINT (3.5 -4)"] * 3,
        ["POINT (1 2)", "POINT (0 0)", None, "POINT EMPTY", "POINT (5 6)"],
        ["POINT ZM (1 2 3 4)", None, "POINT ZM (5 6 7 8)", None, "POINT ZM (9 8 7 6)"],
    ],
)
def test_a_plain_file_is_read_by_column_to_the_same_rows(read, tmp_path, monkeypatch, kind, shapes):
    from osgeo import gdal

    from entropia.processing.layers.vector import table

    columns = COLUMNS | IN_GEOPACKAGES if kind == "gpkg" else COLUMNS
    path, fields = write_with_gdal(tmp_path / f"rows.{kind}", columns, shapes), [*columns, *["FID"] * (kind == "gpkg")]
    with monkeypatch.context() as patch:
        if kind == "shp" or int(gdal.VersionInfo()) >= 3110000:  # an older GDAL leaves time stamps to QGIS
            patch.delattr(table, "_read_features")
        by_column = read(path, fields)
    monkeypatch.setattr(table, "read_columns", lambda *_: None)
    by_feature = read(path, fields)
    assert len(by_feature) == 4
    for name in ("ids", "x", "y"):
        np.testing.assert_array_equal(getattr(by_column, name), getattr(by_feature, name), strict=True)
    for name in fields:
        np.testing.assert_array_equal(by_column.columns[name], by_feature.columns[name], name, strict=True)


@pytest.mark.parametrize("word", ["plain", "锌"])
def test_a_csv_file_is_read_alike_by_column(read, tmp_path, monkeypatch, word):
    from entropia.processing.layers.vector import table

    (path := tmp_path / "rows.csv").write_text(f'a;b;c\n1,5;;""\n\n;;\n 2 ;{word};"q\nr"\n3\n', encoding="utf-8")
    with monkeypatch.context() as patch:
        if word.isascii():
            patch.delattr(table, "_read_features")
        by_column = read(str(path), "abc")
    monkeypatch.setattr(table, "read_columns", lambda *_: None)
    by_feature = read(str(path), "abc")
    assert by_column.ids.tolist() == by_feature.ids.tolist()
    assert [by_column.labels(name) for name in "abc"] == [by_feature.labels(name) for name in "abc"]
    assert by_column.labels("b") == [None, None, word, None]


@pytest.mark.parametrize("field", ["z", "count", "word", "day", "stamp", "flag"])
@pytest.mark.parametrize(
    "stored", ["'2005/01/31 10:00:00'", "'2005-01-31 10:00'", "'2005-02-30'", "''", "'n/a'", "2.5"]
)
def test_values_that_other_programs_stored_are_read_alike(read, tmp_path, monkeypatch, field, stored):
    from osgeo import gdal

    from entropia.processing.layers.vector import table

    path = write_with_gdal(tmp_path / "rows.gpkg", COLUMNS | IN_GEOPACKAGES, ["POINT (1 2)"] * 5)
    gdal.OpenEx(path, gdal.OF_UPDATE).ExecuteSQL(f"UPDATE rows SET {field} = {stored} WHERE fid = 1")
    found = read(path, [field]).columns[field]
    monkeypatch.setattr(table, "read_columns", lambda *_: None)
    np.testing.assert_array_equal(found, read(path, [field]).columns[field], strict=True)


def test_what_only_qgis_knows_of_a_layer_counts(read, make_layer, tmp_path):
    from qgis.core import (
        QgsField,
        QgsProcessingFeatureSourceDefinition,
        QgsProject,
        QgsVectorLayer,
        QgsVectorLayerJoinInfo,
    )
    from qgis.PyQt.QtCore import QMetaType

    path = write_with_gdal(tmp_path / "rows.gpkg", {"z": ("Real", "None", [1, 2, 3, 4, 5])}, ["POINT (1 2)"] * 5)
    layer = QgsProject.instance().addMapLayer(QgsVectorLayer(path, "rows"))

    def values(source, field="z"):
        return read(source, [field]).columns[field].tolist()

    layer.selectByIds([4])
    assert values(QgsProcessingFeatureSourceDefinition(layer.id(), True)) == [4]
    assert values(QgsProcessingFeatureSourceDefinition(path, featureLimit=2)) == [1, 3]
    assert values(QgsProcessingFeatureSourceDefinition(path, filterExpression="z > 3")) == [4, 5]
    assert values(path + "|subset=z < 3") == [1]
    layer.startEditing()
    layer.changeAttributeValue(1, 1, 10)
    assert values(layer) == [10, 3, 4, 5]
    layer.commitChanges()
    assert values(layer.id()) == [10, 3, 4, 5]
    layer.addExpressionField("z * 2", QgsField("twice", QMetaType.Type.Double))
    assert values(layer, "twice") == [20, 6, 8, 10]
    layer.removeExpressionField(2)
    join, other = QgsVectorLayerJoinInfo(), make_layer({"key": [10, 3, 4, 5], "w": [7, 8, 9, 0]}, name="other")
    join.setJoinLayer(other), join.setJoinFieldName("key"), join.setTargetFieldName("z")
    layer.addJoin(join)
    assert values(layer, "other_w") == [7, 8, 9, 0]
    QgsProject.instance().removeMapLayer(layer)


@pytest.mark.parametrize("subtype", ["None", "Float32"])
def test_an_index_on_a_field_does_not_reorder_the_rows(read, tmp_path, subtype):
    from osgeo import gdal

    columns = {"z": ("Real", subtype, [5, 4, 3, 2, 1]), "word": ("String", "None", ["long" * 50] * 5)}
    path = write_with_gdal(tmp_path / "rows.gpkg", columns, ["POINT (1 2)"] * 5)
    gdal.OpenEx(path, gdal.OF_UPDATE).ExecuteSQL("CREATE INDEX by_z ON rows (z)")
    assert read(path, ["z"], points=False).columns["z"].tolist() == [5, 3, 2, 1]


def test_rows_can_be_appended_to_a_layer(run, layer, tmp_path):
    from qgis.core import QgsProcessingOutputLayerDefinition, QgsProperty, QgsRemappingSinkDefinition, QgsVectorLayer

    path = write_with_gdal(tmp_path / "rows.gpkg", {"double": ("Real", "None", [7, 8])}, ["POINT (1 2)"] * 2)
    target = QgsVectorLayer(path)
    mapping, output = QgsRemappingSinkDefinition(), QgsProcessingOutputLayerDefinition(path)
    mapping.setDestinationFields(target.fields())
    mapping.setDestinationWkbType(target.wkbType())
    mapping.addMappedField("double", QgsProperty.fromExpression('coalesce("twice", -1)'))
    output.setRemappingDefinition(mapping)
    run("copy", INPUT=layer, OUTPUT=output)
    assert [feature["double"] for feature in QgsVectorLayer(path).getFeatures()] == [7, 3, -1, 0]


def test_texts_that_all_differ_are_read_by_column(read, tmp_path):
    (path := tmp_path / "rows.csv").write_text("a,b\n1\n" + "".join(f"{row},n{row}\n" for row in range(5000)))
    table = read(str(path), ["a", "b"])
    assert table.file is not None
    assert table.labels("b") == [None, *(f"n{row}" for row in range(5000))]


@pytest.mark.parametrize("beside_another_layer", [False, True])
def test_a_bulk_copy_gives_what_the_sink_gives(run, make_layer, tmp_path, monkeypatch, beside_another_layer):
    import processing
    from qgis.core import QgsVectorLayer

    from entropia.processing.layers.output import bulk_copy

    columns = {
        "z": [1.5, np.nan, 3, 4],
        'a "b"': ["锌", None, "x", ""],
        "day": np.datetime64("2005-01-01") + np.arange(4),
    }
    source = str(tmp_path / "in.gpkg")
    processing.run(
        "native:savefeatures", {"INPUT": make_layer(columns, [0, 1, 2, np.nan], [5, 6, 7, np.nan]), "OUTPUT": source}
    )
    edited = QgsVectorLayer(source)
    edited.dataProvider().deleteFeatures([1])
    del edited
    found, copies, copy = [], [], bulk_copy.copy_with_numbers
    monkeypatch.setattr(bulk_copy, "copy_with_numbers", lambda *arguments: copies.append(copy(*arguments)))
    for fewest in (10, 0):
        monkeypatch.setattr(bulk_copy, "FEWEST_ROWS", fewest)
        target = tmp_path / str(fewest) / "结果.gpkg"
        if beside_another_layer:
            target.parent.mkdir()
            target.write_bytes((tmp_path / "in.gpkg").read_bytes())
        outcome = run("copy", load=True, INPUT=source, OUTPUT=target)
        layer = outcome.layer()
        rows = [(row.attributes(), row.geometry().asWkt()) for row in layer.getFeatures()]
        fields = [(field.name(), field.typeName()) for field in layer.fields()]
        found.append((rows, fields, layer.crs().authid(), layer.renderer().type(), layer.hasSpatialIndex()))
    assert len(copies) == 1
    assert found[0] == found[1]
