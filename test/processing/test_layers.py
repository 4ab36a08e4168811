"""Reading, writing and styling, through a small algorithm that only copies."""

import numpy as np
import pytest

from entropia.algorithms.grid import Grid
from entropia.algorithms.messages import InputError


@pytest.fixture(scope="module", autouse=True)
def copy(qgis_app):
    from entropia.processing import parameters as p
    from entropia.processing.algorithm import Algorithm
    from entropia.processing.layers import styles
    from entropia.processing.layers.feature_writer import write_extended
    from entropia.processing.layers.raster_writer import RasterWriter
    from entropia.processing.layers.table import read_table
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
