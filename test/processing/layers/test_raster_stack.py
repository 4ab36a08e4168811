"""Reading rasters: names, no-data, alignment, areas and samples."""

import copy

import numpy as np
import pytest

from entropia.algorithms.grid import Grid, Tile
from entropia.algorithms.messages import InputError
from entropia.algorithms.runner import Runner

RAMP = np.add.outer(np.arange(40.0) * 100, np.arange(60.0))


@pytest.fixture
def opened(qgis_app):
    """`opened(RASTERS=[...], **options)` gives the stack and its run."""
    from qgis.core import QgsProcessingContext, QgsProcessingFeedback

    from entropia.processing import parameters as p
    from entropia.processing.algorithm import Algorithm
    from entropia.processing.layers.raster.stack import open_stack
    from entropia.processing.run import Run

    class Read(Algorithm):
        ID, GROUP = "read", "maxent"

        def declare(self):
            return [p.rasters("RASTERS", "-", "-"), p.rasters("CLASSES", "-", "-")]

    def call(rasters, classes=(), **options):
        algorithm = Read()
        algorithm.initAlgorithm()
        values = {"RASTERS": list(rasters), "CLASSES": list(classes)}
        run = Run(algorithm, values, QgsProcessingContext(), QgsProcessingFeedback())
        return open_stack(run, "RASTERS", **{"categorical": "CLASSES", **options}), run

    return call


def test_bands_are_named_and_matched_by_name(opened, make_raster):
    files = [make_raster("climate", [RAMP, -RAMP], bands=["Bio 1", "rain"]), make_raster("pair", [RAMP, RAMP + 1])]
    stack, _ = opened([*files, make_raster("soil", RAMP)], [make_raster("soil", RAMP)])
    assert stack.names == ("Bio 1", "rain", "pair_1", "pair_2", "soil")
    assert stack.categorical == (False, False, False, False, True)
    stack, _ = opened(files, names=["wet", "bio_1"], table={"wet": "rain"})
    np.testing.assert_array_equal(stack.read(), [-RAMP, RAMP])
    with pytest.raises(InputError, match=r"No raster is called 'wet'.*Bio 1, rain"):
        opened(files, names=["wet"])


def test_two_rasters_of_one_name_are_told_apart_or_refused(opened, make_raster):
    stack, _ = opened([make_raster(name, [RAMP, RAMP], bands=["a", "b"]) for name in ("now", "then")])
    assert stack.names == ("now_a", "now_b", "then_a", "then_b")
    with pytest.raises(InputError, match="2 rasters are called 'a'"):
        opened([make_raster("now/a", RAMP), make_raster("then/a", RAMP)])


@pytest.mark.parametrize(
    ("dtype", "code", "declared"),
    [
        ("float32", np.nan, None),
        ("float32", -3.4e38, -3.4028234663852886e38),
        ("float64", -1.7e308, None),
        ("float32", -0.1, -0.1),
        ("int16", -9999, None),
        ("uint8", 255, 255),
        ("uint8", 255, None),
        ("int32", 2**24 + 1, 2**24 + 1),
    ],
)
def test_nodata_is_masked_before_scaling_and_resampling(opened, make_raster, dtype, code, declared):
    values = (RAMP % 7).astype(dtype)
    values[10:20, 10:20] = code
    file = make_raster("a", values, nodata=declared, scale=0.5, offset=3)
    expected = RAMP % 7 * 0.5 + 3
    expected[10:20, 10:20] = np.nan
    np.testing.assert_array_equal(opened([file])[0].read()[0], expected)
    moved = opened([file], grid=Grid(500_030, 5_000_030, 100, 100, 60, 40))[0].read()
    assert np.isnan(moved[0, 12:18, 12:18]).all()
    assert (np.nanmin(moved) >= 3, np.nanmax(moved) <= 6) == (True, True)


def test_real_extremes_are_kept(opened, make_raster):
    stack, run = opened([make_raster("picture", (RAMP % 256).astype("uint8")), make_raster("depth", -(RAMP % 1000))])
    assert not np.isnan(stack.read()).any()
    assert not run.notes


def test_other_grids_are_aligned_and_reported(opened, make_raster):
    files = [
        make_raster("first", RAMP),
        make_raster("second", RAMP),
        make_raster("rounded", RAMP, cell=100.0001),
        make_raster("cut", RAMP[5:, 10:], west=501_000, north=4_999_500),
        make_raster("fine", np.kron(RAMP, [[0, 2], [2, 0]]), cell=50),
        make_raster("flipped", RAMP[::-1], geotransform=(500_000, 100, 0, 4_996_000, 0, 100)),
    ]
    stack, run = opened(files[::-1], [make_raster("coarse", RAMP[:20, :30], cell=200)])
    values = dict(zip(stack.names, stack.read(), strict=True))
    for name in ("rounded", "fine", "flipped"):
        np.testing.assert_allclose(values[name], RAMP, atol=1e-3)
    np.testing.assert_array_equal(values["cut"][5:, 10:], RAMP[5:, 10:])
    assert np.isnan(values["cut"][:5]).all()
    np.testing.assert_array_equal(values["coarse"], np.kron(RAMP[:20, :30], np.ones((2, 2))))
    assert [note.split("'")[1] for note in run.notes] == ["flipped", "fine", "cut", "coarse"]


def test_another_crs_gives_the_same_values_in_any_tile_thread_or_copy(opened, make_raster):
    from pyproj import Transformer

    longitude = np.broadcast_to(8.9 + 0.002 * (np.arange(150) + 0.5), (150, 150))
    degrees = make_raster("longitude", longitude, west=8.9, north=45.3, cell=0.002, crs="EPSG:4326")
    stack, _ = opened([make_raster("a", RAMP), degrees])
    whole = stack.read(dtype=np.float64)
    expected, _ = Transformer.from_crs(32632, 4326, always_xy=True).transform(*np.meshgrid(*stack.grid.centres()))
    np.testing.assert_allclose(whole[1], expected, atol=1e-9)
    tiles = stack.grid.tiles(17, 13)
    for tile, part in zip(tiles, Runner(4).map(copy.deepcopy(stack).read, tiles), strict=True):
        np.testing.assert_allclose(part, whole[(..., *tile.slices)], rtol=1e-6)


def test_longitudes_from_0_to_360_meet_those_from_minus_180(opened, make_raster):
    world = np.tile(np.arange(36.0), (18, 1))
    place = {"north": 90, "cell": 10, "crs": "EPSG:4326"}
    stack, _ = opened([make_raster("a", world, west=-180, **place), make_raster("b", world, west=0, **place)])
    np.testing.assert_allclose(stack.read()[1], np.roll(world, 18, axis=1), atol=1e-6)
    np.testing.assert_allclose(stack.sample(np.array([185.0]), np.array([0.0])), [[0, 18]], atol=1e-6)


def test_points_get_the_value_of_their_cell(opened, make_raster):
    stack, _ = opened([make_raster("a", RAMP)])
    x, y = np.array([500_250, 506_000, 499_999, np.nan]), np.array([4_999_850, 4_996_000, 4_999_000, np.nan])
    np.testing.assert_array_equal(stack.sample(x, y)[:, 0], [102, 3959, np.nan, np.nan])


def test_unusable_rasters_are_named(opened, make_raster):
    from qgis.core import QgsRasterLayer

    with pytest.raises(InputError, match="'bare' has no CRS"):
        opened([make_raster("bare", RAMP, crs="")])
    with pytest.raises(InputError, match="missing, damaged or no raster"):
        opened([make_raster("a", RAMP), "nowhere.tif"])
    layer = QgsRasterLayer(file := make_raster("short", np.ones((300, 300))), "short")
    with open(file, "r+b") as stream:  # noqa: PTH123
        stream.truncate(100_000)
    with pytest.raises(InputError, match="'short' could not be read"):
        opened([layer])[0].read()


def test_areas_are_true(qgis_app):
    from pyproj import CRS

    from entropia.processing.layers.raster.cells import CellAreas

    def cell_areas(grid, wkt):
        return CellAreas.of(grid, wkt)(Tile(0, 0, grid.width, grid.height))

    assert cell_areas(Grid(-180, 90, 1, 1, 360, 180), CRS(4326).to_wkt()).sum() == pytest.approx(510_065_621.7)
    np.testing.assert_allclose(cell_areas(Grid(4e6, 3e6, 1e3, 1e3, 300, 200), CRS(3035).to_wkt()), 1, rtol=1e-5)
    at_60_north = cell_areas(Grid(0, 8_400_238, 1e3, 1e3, 1, 1), CRS(3857).to_wkt())
    assert at_60_north[0, 0] == pytest.approx(0.25, rel=0.005)


def test_polygons_are_burnt_by_cell_centre(qgis_app):
    import shapely

    from entropia.processing.layers.raster.cells import rasterise

    shapes = np.array([shapely.box(0, 0, 2.4, 1), None, shapely.box(2.6, 0, 4, 2)])
    assert rasterise(shapes, Grid(0, 2, 1, 1, 4, 2), Tile(1, 0, 3, 2)).tolist() == [[-1, -1, 2], [0, -1, 2]]


def test_random_cells_follow_area_and_the_joint_mask(opened, make_raster):
    from entropia.processing.layers.raster.cells import CellAreas, random_cells

    latitude = np.broadcast_to(90 - 0.1 * (np.arange(900)[:, None] + 0.5), (900, 300))
    holed = np.where(np.arange(300) < 30, np.nan, latitude)
    place = {"west": 0, "north": 90, "cell": 0.1, "crs": "EPSG:4326"}
    stack, run = opened([make_raster("latitude", latitude, **place), make_raster("holed", holed, **place)])
    areas = CellAreas.of(stack.grid, stack.wkt)
    sample = random_cells(stack, 5000, 1, weights=areas)
    assert len(set(sample.cells)) == 5000
    assert np.mean(sample.values[:, 0] < 30) == pytest.approx(0.5, abs=0.025)
    np.testing.assert_array_equal(sample.values, stack.values_of(sample.cells))
    np.testing.assert_array_equal(sample.cells, random_cells(stack, 5000, 1, Runner(1), weights=areas).cells)
    assert len(set(sample.cells) & set(random_cells(stack, 5000, 2, weights=areas).cells)) < 300
    sample.coverage.report(run, stack.names)
    assert "'holed' costs the most (27,000)" in run.notes[-1]


def test_a_striped_file_is_read_in_whole_rows_and_an_absurd_grid_is_refused(opened, make_raster, tmp_path):
    from osgeo import gdal

    stack, _ = opened([file := make_raster("wide", np.ones((100, 2000)))])
    assert {(tile.width, tile.row % 32) for tile in stack.tiles(100_000)} == {(2000, 0)}
    gdal.Translate(str(tmp_path / "vast.vrt"), file, width=10**6, height=10**6)
    with pytest.raises(InputError, match="1,000,000 x 1,000,000 cells"):
        opened([str(tmp_path / "vast.vrt")])


def test_only_worldclims_scenarios_are_paired_by_the_order_of_their_bands(opened, make_raster):
    values, names = [RAMP + number for number in range(1, 20)], ["CHELSA_bio12_1981-2010_V.2.1", "wc2.1_10m_bio_1"]
    stack, _ = opened([make_raster("wc2.1_10m_bioc_MIROC6_ssp245_2041-2060", values)], names=names)
    assert stack.read()[:, 0, 0].tolist() == [12, 1]
    with pytest.raises(InputError, match="No raster is called"):
        opened([make_raster("bio", values)], names=names)
    with pytest.raises(InputError, match="No raster is called"):
        opened([make_raster("bio01", RAMP)], names=["bio1_1990", "bio1_2020"])


def test_a_fourth_band_is_a_mask_only_if_it_is_clear_or_opaque(opened, make_raster):
    from osgeo import gdal

    def with_alpha(name):
        file, colours = make_raster(name, values), "red,green,blue,alpha"
        gdal.Translate(file + "f", file, options=["-colorinterp", colours])
        return file + "f"

    values = np.random.default_rng(0).integers(0, 256, (4, 40, 60), np.uint8)
    np.testing.assert_array_equal(opened([with_alpha("merged")])[0].read(), values)
    values[3] = np.where(RAMP < 1000, 0, 255)
    stack, run = opened([with_alpha("photo")])
    np.testing.assert_array_equal(stack.read(), np.where(RAMP < 1000, np.nan, values[:3]))
    assert "band 4 is a mask" in run.notes[0]


@pytest.mark.parametrize("ticked", [True, False])
@pytest.mark.parametrize("bounds", ["IncludeMinAndMax", "Exclusive"])
def test_the_cells_are_those_that_qgis_shows(opened, make_raster, ticked, bounds):
    from qgis.core import QgsRasterLayer, QgsRasterRange

    values = np.where(RAMP > 3000, -9999, RAMP % 100).astype("int16")
    layer = QgsRasterLayer(make_raster("scaled", values, nodata=-9999, scale=0.5, offset=100), "scaled")
    provider = layer.dataProvider()
    provider.setUseSourceNoDataValue(1, ticked)
    provider.setUserNoDataValue(1, [QgsRasterRange(105, 110, getattr(QgsRasterRange.BoundsType, bounds))])
    block = provider.block(1, layer.extent(), 60, 40)
    shown = [np.nan if block.isNoData(cell) else block.value(cell) for cell in range(2400)]
    np.testing.assert_array_equal(opened([layer])[0].read().ravel(), shown)


def test_255_is_data_among_0_and_128(opened, make_raster):
    values = np.array([0, 128, 255], np.uint8)[(RAMP % 3).astype(np.int64)]
    np.testing.assert_array_equal(opened([make_raster("a", values)])[0].read()[0], values)
    np.testing.assert_array_equal(opened([], [make_raster("a", values)])[0].read()[0], values)


@pytest.mark.parametrize("side", [50, 1100])
@pytest.mark.parametrize("cells", [np.s_[:20], np.s_[31, 7]])
@pytest.mark.parametrize("declared", [None, -32768])
def test_an_evident_code_is_masked_at_any_size(opened, make_raster, side, cells, declared):
    values = np.random.default_rng(0).integers(0, 900, (side, side), np.int16)
    values[cells], values[-1] = -9999, declared or 5
    read = opened([make_raster("a", values, nodata=declared)])[0].read()[0]
    np.testing.assert_array_equal(np.isnan(read), values < 0)


def test_a_doubtful_code_is_asked_about_and_a_plateau_is_not(run, make_raster, refused):
    values = np.random.default_rng(0).uniform(0, 50, (2, 40, 60))
    values[0, 10:20, 10:20] = 5000
    assert run("association", RASTERS=[make_raster("mesa", values)], OUTPUT="memory:").table().n[0] == 2400
    values[0, :5] = 5000
    settings = {"RASTERS": [make_raster("coast", values)], "OUTPUT": "memory:"}
    with refused("'coast_1' holds 5000 in 400 rows or cells"):
        run("association", **settings)
    assert run("association", **settings, MISSING="5000").table().n[0] == 2000
    assert run("association", **settings, MISSING="keep 5000").table().n[0] == 2400


def test_long_class_codes_stay_apart(run, make_raster, make_layer, tmp_path):
    rows, columns = np.indices((40, 60))
    basins = make_raster("basin", (17110001 + columns // 6).astype("int32"))
    x, y = 500_050 + 100.0 * columns.ravel(), 4_999_950 - 100.0 * rows.ravel()
    odd, model = columns.ravel() // 6 % 2, tmp_path / "model.json"
    layer = make_layer({"odd": np.array(["even", "odd"])[odd]}, x, y)
    run("bayesnet", INPUT=layer, TARGET="odd", CATEGORICAL=[basins], OUTPUT_MODEL=model)
    mapped = run("applytorasters", MODEL=model, RASTERS=[basins], OUTPUT="TEMPORARY_OUTPUT").raster().ravel()
    np.testing.assert_array_equal(mapped - mapped.min(), odd)
    rows = run("applytofeatures", MODEL=model, INPUT=layer, RASTERS=[basins], OUTPUT="memory:").table()
    assert (rows.predicted == rows.odd).all()
    presences = make_layer({"n": x[odd == 1][::7]}, x[odd == 1][::7], y[odd == 1][::7])
    run("maxent", INPUT=presences, CATEGORICAL=[basins], OUTPUT_MODEL=model)
    outcome = run("maxentgrid", MODEL=model, PREDICTORS=[basins], OUTPUT="TEMPORARY_OUTPUT")
    assert outcome.raster().ravel()[odd == 1].min() > 5 * outcome.raster().ravel()[odd == 0].max()


def test_a_band_of_nothing_but_a_code_is_empty(opened, make_raster):
    values = opened([make_raster("days", [RAMP, np.full(RAMP.shape, -9999)])])[0].read()
    assert np.isnan(values).mean(axis=(1, 2)).tolist() == [0, 1]
