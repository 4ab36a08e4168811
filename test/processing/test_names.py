"""Names that hold markup, quotes or a leading = stay text in every algorithm's reports, styles and CSV files."""

import csv
from html.parser import HTMLParser

import numpy as np
import pytest


def hostile(word):
    return f"""=<mark id="x">{word}</mark>'&"${{0}}$\\%s"""


Z, W, KIND, SITE, LAYER = map(hostile, ("zinc", "wet", "kind", "site", "layer"))
HEAT, RAIN = map(hostile, ("heat", "rain"))
WEST, NORTH, SIDE = 500_000, 5_000_000, 30


def cases(given):
    """The least that each algorithm needs. `given(name)` makes an input."""
    points, rasters = {"INPUT": given("points")}, given("rasters")
    observed = {**points, "VALUE": Z, "STATION": SITE}
    known = {**observed, "COVARIANCE": "nugget(1) + exponential(4, 900)"}
    fields = {**points, "FIELDS": [Z, W], "CATEGORICAL_FIELDS": [KIND]}
    niche = {**points, "PREDICTORS": rasters}
    return {
        "applytofeatures": lambda: {**points, "MODEL": given("classifier"), "TRUTH": KIND},
        "applytorasters": lambda: {"RASTERS": rasters, "MODEL": given("raster classifier")},
        "association": lambda: fields,
        "background": lambda: {"PREDICTORS": rasters, "COUNT": 50},
        "bayesnet": lambda: {**points, "TARGET": KIND, "FIELDS": [Z, W]},
        "bayesupdate": lambda: {"HYPOTHESES": "=<mark>a</mark>; @b'", "LIKELIHOODS": "0.7; 0.1"},
        "bmeclasses": lambda: {**points, "CLASS": KIND, "COVARIATES": rasters, "CELL_SIZE": 200},
        "bmegrid": lambda: {**known, "CELL_SIZE": 200, "THRESHOLD": 1},
        "bmepoints": lambda: {**known, "TARGETS": given("points")},
        "bmerivers": lambda: {**known, "NETWORK": given("river"), "RIVER": KIND, "THRESHOLD": 7},
        "bmezones": lambda: {**known, "ZONES": given("zones"), "ZONE_NAME": KIND, "REALISATIONS": 32},
        "changepoint": lambda: {**points, "VALUE": Z, "TIME": "t", "STATION": KIND},
        "cleanoccurrences": lambda: niche,
        "crossvalidate": lambda: known,
        "dependencetree": lambda: fields,
        "evaluatemap": lambda: {**points, "MAP": rasters[0], "OBSERVED": Z},
        "explore": lambda: observed,
        "fitcovariance": lambda: observed,
        "importbmegui": lambda: {"INPUT": given("data file"), "VALUES": "4", "STATION": "3", "CRS": "EPSG:32632"},
        "importstations": lambda: {"INPUT": given("wide table"), "STATIONS": given("points")},
        "maxent": lambda: niche,
        "maxentbatch": lambda: {**niche, "SPECIES": KIND, "TARGETS": niche["INPUT"]},
        "maxentgrid": lambda: {"MODEL": given("niche"), "PREDICTORS": rasters},
        "maxentpoints": lambda: {**niche, "MODEL": given("niche")},
        "maxentscenarios": lambda: (
            {"MODEL": given("niche"), "PREDICTORS": rasters, "SCENARIOS": given("scenario"), "ZONES": given("zones")}
        ),
        "maxenttune": lambda: {**niche, "FEATURE_SETS": "L", "MULTIPLIERS": "1, 2"},
        "meantrend": lambda: {**observed, "METHOD": "covariates", "COVARIATES": rasters},
        "neuralnet": lambda: {**points, "TARGET": KIND, "FIELDS": [Z, W], "MAX_EPOCHS": 3},
        "nicheoverlap": lambda: {**niche, "SPECIES": KIND, "PERMUTATIONS": 2},
        "rangechange": lambda: {"BEFORE": rasters[0], "AFTER": rasters[1], "THRESHOLD": 0.5},
        "sampledesign": lambda: {**known, "CANDIDATES": given("points"), "COUNT": 2},
        "selectvariables": lambda: {**fields, "FIELDS": [W], "TARGET": Z},
        "simulate": lambda: {**known, "CELL_SIZE": 200, "REALISATIONS": 2},
        "softdata": lambda: {**observed, "COVARIATES": rasters[:1]},
        "suitabilityclasses": lambda: {"INPUT": rasters[0], "THRESHOLD": 0.5},
        "transferentropy": lambda: {**points, "SOURCE": W, "TARGET": Z, "TIME": "t", "STATION": KIND, "MAX_LAG": 1},
    }


@pytest.fixture
def given(run, make_layer, make_raster, tmp_path):
    from qgis.core import QgsRasterLayer

    random = np.random.default_rng(0)
    across, down, noise = random.random((3, 120))
    x, y, kinds = WEST + 100 * SIDE * across, NORTH - 100 * SIDE * down, np.array([hostile("a"), hostile("b")])
    columns = {Z: 5 + 4 * across + noise, W: across + down, KIND: np.tile(kinds, 60), "t": np.arange(120) // 2}
    points = make_layer({**columns, SITE: [hostile(row) for row in range(120)]}, x, y, name=LAYER)
    slopes = np.mgrid[:SIDE, :SIDE][::-1] / SIDE + random.random((2, SIDE, SIDE)) / 100
    rasters = [QgsRasterLayer(make_raster(f"r{i}", slopes[i]), name) for i, name in enumerate((HEAT, RAIN))]
    line = ", ".join(f"{east} {north}" for east, north in sorted(zip(x, y, strict=True)))
    square = f"POLYGON (({WEST} {NORTH}, {WEST + 900} {NORTH}, {WEST} {NORTH - 900}, {WEST} {NORTH}))"

    def model(name, **parameters):
        return run(name, INPUT=points, **parameters, OUTPUT_MODEL=tmp_path / "given.json")["OUTPUT_MODEL"]

    def data_file():
        with (tmp_path / "data.txt").open("w", newline="") as stream:
            csv.writer(stream).writerows([("x", "y", SITE, Z), *zip(x, y, columns[KIND], columns[Z], strict=True)])
        return tmp_path / "data.txt"

    makers = {
        "points": lambda: points,
        "rasters": lambda: rasters,
        "classifier": lambda: model("bayesnet", TARGET=KIND, FIELDS=[Z, W]),
        "raster classifier": lambda: model("bayesnet", TARGET=KIND, RASTERS=rasters),
        "niche": lambda: model("maxent", PREDICTORS=rasters),
        "scenario": lambda: [QgsRasterLayer(rasters[1].source(), f"{hostile('gcm')} {HEAT} ssp245")],
        "river": lambda: make_layer({KIND: kinds[:1]}, wkt=[f"LINESTRING ({line})"], name=LAYER),
        "zones": lambda: make_layer({KIND: kinds[:1]}, wkt=[square], name=LAYER),
        "data file": data_file,
        "wide table": lambda: make_layer({"t": [1, 2], KIND: kinds, hostile(0): [1, 2], hostile(1): [3, 4]}),
    }
    return lambda name: makers[name]()


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found = set()
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.found.add(tag)


NAMES = list(cases(lambda name: [None, None]))


def test_every_algorithm_is_tried(qgis_app):
    algorithms = qgis_app.processingRegistry().providerById("entropia").algorithms()
    assert {algorithm.name() for algorithm in algorithms if hasattr(algorithm, "execute")} == set(NAMES)


@pytest.mark.parametrize("name", NAMES)
def test_names_stay_text(qgis_app, run, given, tmp_path, name):
    from qgis.core import QgsRenderContext

    algorithm, parameters = qgis_app.processingRegistry().algorithmById(f"entropia:{name}"), cases(given)[name]()
    kinds = {
        output.name(): "csv" if output.type() == "sink" else output.defaultFileExtension()
        for output in algorithm.destinationParameterDefinitions()
        if output.createByDefault() or output.defaultFileExtension() in ("csv", "gpkg")
    }
    (folder := tmp_path / "results").mkdir()
    run(name, **parameters, **{key: folder / f"{key}.{kind}" for key, kind in kinds.items()})
    assert list(folder.iterdir())
    for page in folder.glob("*.html"):
        assert not {"mark", "script"} & Tags(page.read_text(encoding="utf-8")).found
    for table in folder.glob("*.csv"):
        with table.open(encoding="utf-8-sig", newline="") as stream:
            assert [cell for row in csv.reader(stream) for cell in row if cell.startswith(("=", "@"))] == []

    layers = [key for key in kinds if algorithm.parameterDefinition(key).type() in ("sink", "rasterDestination")]
    outcome = run(name, load=True, **parameters, **dict.fromkeys(layers, "TEMPORARY_OUTPUT"))
    assert "could not be styled" not in outcome.log
    for layer in (outcome.layer(key) for key in layers if key in outcome.results):
        if hasattr(layer, "fields") and layer.renderer() is not None:
            assert set(layer.renderer().usedAttributes(QgsRenderContext())) <= set(layer.fields().names())
