"""What a report opens with, its maps, and its figures as files."""

import re

import numpy as np
import pandas as pd
import pytest
from PIL import Image

TEMPORARY = "TEMPORARY_OUTPUT"


@pytest.fixture(scope="module")
def slope(make_layer):
    """Synthetic values that rise by 1 for each 100 m to the east, and by 2 on the second day."""
    x, y, day = (grid.ravel() for grid in np.meshgrid(np.arange(0, 1001, 125), np.arange(0, 1001, 250), [0, 1]))
    layer = make_layer({"z": x / 100 + 2 * day, "day": np.datetime64("2020-05-01") + day}, 500_000 + x, 5_000_000 + y)
    covariance = "nugget(0.0001) + gaussian(10, 2000)"
    return {"INPUT": layer, "VALUE": "z", "TIME": "day", "COVARIANCE": covariance, "MAX_LAG": 0.5, "CELL_SIZE": 50}


def test_the_contour_is_where_the_field_crosses_the_threshold_at_each_time(run, slope):
    from qgis.core import QgsRenderContext

    outcome = run("bmegrid", load=True, **slope, THRESHOLD=5.3, OUTPUT_CONTOUR=TEMPORARY)
    layer = outcome.layer("OUTPUT_CONTOUR")
    first, second = layer.getFeatures()
    for line, east, day in ((first, 530, 1), (second, 330, 2)):
        assert [point.x() - 500_000 for point in line.geometry().vertices()] == pytest.approx(
            [east] * line.geometry().constGet().nCoordinates(), abs=25
        )
        assert line["start"].toUTC().date().day() == day
    assert layer.temporalProperties().isActive()
    assert layer.renderer().usedAttributes(QgsRenderContext()) == {"band"}


@pytest.mark.parametrize("name", ["OUTPUT_EXCEEDANCE", "OUTPUT_CONTOUR"])
def test_without_a_threshold_its_temporary_results_are_skipped_and_files_refused(run, refused, slope, tmp_path, name):
    assert set(run("bmegrid", **slope, OUTPUT=TEMPORARY, **{name: TEMPORARY}).results) == {"OUTPUT"}
    with refused("needs a .*THRESHOLD"):
        run("bmegrid", **slope, **{name: tmp_path / ("a.gpkg" if name == "OUTPUT_CONTOUR" else "a.tif")})


def test_a_report_opens_with_the_answer_and_its_figures_hold_the_numbers_of_the_map(run, make_layer, tmp_path):
    random = np.random.default_rng(1)
    x, y = random.uniform(0, 1000, (2, 60))
    z = np.sin(x / 200) + np.cos(y / 300) + random.normal(0, 0.2, 60)
    given = {"INPUT": make_layer({"=z": z}, 500_000 + x, 5_000_000 + y), "VALUE": "=z", "CELL_SIZE": 100}
    outputs = {"OUTPUT": TEMPORARY, "OUTPUT_EXCEEDANCE": TEMPORARY, "OUTPUT_FIGURES": tmp_path / "figures"}
    outcome = run("bmegrid", **given, THRESHOLD=0.5, **outputs)

    answer = re.search(r'<p class="answer">(.*)</p>', outcome.report())[1]
    assert answer.count(". ") == 2
    assert f"above 0.5 in {outcome.raster('OUTPUT_EXCEEDANCE').mean():.1%}" in answer
    rmse, plain = map(float, re.search(r"was ([\d.]+), against ([\d.]+)", answer).groups())
    assert 0.15 < rmse < 0.35
    assert plain == pytest.approx(z.std(), abs=0.005)

    files = sorted((tmp_path / "figures").iterdir())
    assert len(files) == 4 * outcome.report().count("<figure>")
    table, pdf, png, svg = files[:4]
    assert pdf.read_bytes().startswith(b"%PDF")
    assert all(text in svg.read_text(encoding="utf-8") for text in (">200 m<", ">5000400<"))
    with Image.open(png) as image:
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.1)
    rows = pd.read_csv(table)
    np.testing.assert_allclose(rows[rows["mark"] == "cell"].value, outcome.raster().ravel(), atol=1e-6)
    np.testing.assert_allclose(np.sort(rows[rows["mark"] == "point"].x), np.sort(500_000 + x))
    assert "'=z" in set(pd.read_csv(files[8]).x_label)


def test_the_numbers_of_a_figure_are_its_dates_names_and_bars(qgis_app, tmp_path):
    from entropia.processing.reports.figure_files import save_figure

    def chart(figure):
        left, right = figure.subplots(1, 2)
        left.plot(np.array(["2020-05-01", "2020-05-03"], "datetime64[D]"), [1, 2], label="well")
        left.axhline(1.5)
        right.barh(["rain", "heat"], [3, 4], label="gain")

    save_figure(chart, (3, 1.5), lambda ending: tmp_path / f"figure.{ending}")
    rows = pd.read_csv(tmp_path / "figure.csv", dtype=str, keep_default_na=False)
    assert rows[["name", "x", "y"]].to_numpy().tolist() == [
        ["well", "2020-05-01T00:00:00+00:00", "1.0"],
        ["well", "2020-05-03T00:00:00+00:00", "2.0"],
        *[["", "", "1.5"]] * 2,
        ["gain", "3.0", "rain"],
        ["gain", "4.0", "heat"],
    ]


@pytest.mark.parametrize(("crs", "y", "metres"), [("EPSG:4326", 60, 55_800), ("EPSG:3857", 8_399_738, 0.5013)])
def test_a_scale_bar_shows_the_distance_on_the_ground(qgis_app, crs, y, metres):
    """`metres` is the length of a unit of x at 60 degrees north."""
    from matplotlib.figure import Figure
    from qgis.core import QgsCoordinateReferenceSystem

    from entropia.processing.reports.maps import frame_map

    axes, width = Figure().subplots(), 200_000 / metres
    axes.set(xlim=(0, width), ylim=(y - width / 4, y + width / 4))
    frame_map(axes, QgsCoordinateReferenceSystem(crs))
    (bar,) = axes.artists
    assert bar.txt_label.get_text() == "50 km"
    assert bar.size_bar.get_children()[0].get_width() == pytest.approx(width / 4, rel=0.002)


def test_the_numbers_of_a_figure_hold_each_ring_of_its_polygons(qgis_app, tmp_path):
    import shapely

    from entropia.algorithms.bme.areas import sites_of_shapes
    from entropia.processing.bme.reports.observation_charts import draw_polygons
    from entropia.processing.reports.figure_files import save_figure

    boxes = [shapely.box(0, 0, 9, 9), shapely.box(3, 3, 6, 6), shapely.box(10, 0, 12, 2), shapely.box(14, 0, 16, 2)]
    sites = sites_of_shapes(np.array([boxes[0] - boxes[1], shapely.Point(20, 20), boxes[2] | boxes[3]]))
    save_figure(lambda figure: draw_polygons(figure.subplots(), sites), (3, 3), lambda end: tmp_path / f"a.{end}")
    rings = pd.read_csv(tmp_path / "a.csv").groupby("series")
    drawn = [shapely.Polygon(ring[["x", "y"]].to_numpy()) for _, ring in rings]
    assert set(shapely.normalize(drawn)) == set(shapely.normalize(boxes))
