"""Secondary variables through Processing: every way to give them, and every algorithm that takes them."""

import numpy as np
import pandas as pd
import pytest
from pyproj import Transformer

from entropia.algorithms.bme import BME, Observations

TEMPORARY, RD = "TEMPORARY_OUTPUT", "EPSG:28992"
TYPED = "nugget([[0.05, 0.04], [0.04, 0.05]]) + spherical([[0.6, 0.55], [0.55, 0.55]], 950)"


@pytest.fixture(scope="module")
def meuse(shared):
    """Zinc is known at every third site."""
    table = pd.read_csv(shared / "data/meuse/meuse.csv")
    noise = np.random.default_rng(0).normal(size=len(table))
    return table.assign(truth=table.zinc, zinc=table.zinc.where(table.index % 3 == 0), noise=noise)


@pytest.fixture(scope="module")
def layer(meuse, make_layer):
    return make_layer({name: meuse[name] for name in ("zinc", "lead", "copper", "noise")}, meuse.x, meuse.y, crs=RD)


@pytest.fixture(scope="module")
def estimate(run, layer):
    def at_sites(**parameters):
        return run("bmepoints", **{"INPUT": layer, "VALUE": "zinc", "TARGETS": layer, "OUTPUT": TEMPORARY} | parameters)

    return at_sites


def test_lead_and_copper_fill_in_zinc_and_the_model_is_saved(estimate, meuse, tmp_path, refused):
    given = {"SECONDARY_FIELDS": ["lead", "noise", "copper"]}
    outcome = estimate(**given, OUTPUT_MODEL=tmp_path / "model.json", REPORT=tmp_path / "report.html")
    found, truth = outcome.table()[meuse.zinc.isna()], meuse.truth[meuse.zinc.isna()]
    assert np.sqrt(np.mean(np.log(found.bme_mean / truth) ** 2)) < 0.14
    assert 0.85 <= truth.between(found.bme_lower, found.bme_upper).mean() <= 0.95
    assert "'noise' shows no clear relation" in outcome.log and "The secondary variables" in outcome.report()
    again = estimate(SECONDARY_FIELDS=["copper", "lead"], MODEL=tmp_path / "model.json").table()
    np.testing.assert_allclose(again.bme_mean, outcome.table().bme_mean, rtol=1e-9)
    with refused(r"needs the secondary variable\(s\) lead, copper"):
        estimate(MODEL=tmp_path / "model.json")


def test_an_unrelated_variable_changes_nothing(estimate):
    np.testing.assert_allclose(estimate(SECONDARY_FIELDS=["noise"]).table().bme_mean, estimate().table().bme_mean)


def test_fields_a_layer_a_long_table_and_arrays_agree(estimate, meuse, make_layer):
    """A fifth of the lead is below a limit, and some has an error."""
    below = meuse.lead < 65
    text, sd = np.where(below, "<65", meuse.lead.astype(str)), np.where((meuse.index % 7 == 0) & ~below, 20.0, np.nan)
    typed = {"COVARIANCE": TYPED, "TRANSFORM": "log"}
    wide = make_layer({"zinc": meuse.zinc, "lead": text, "lead_sd": sd}, meuse.x, meuse.y, crs=RD)
    expected = estimate(INPUT=wide, SECONDARY_FIELDS=["lead"], **typed).table().bme_mean

    x, y = Transformer.from_crs(RD, "EPSG:4289", always_xy=True).transform(meuse.x, meuse.y)
    apart = make_layer({"value": text, "sd": sd}, np.round(x, 7), np.round(y, 7), crs="EPSG:4289")
    np.testing.assert_allclose(
        estimate(SECONDARY=apart, SECONDARY_VALUES=["value"], **typed).table().bme_mean, expected
    )

    columns = {"metal": np.repeat(["Zn", "Pb"], len(meuse)), "error": np.append(np.full(len(meuse), np.nan), sd)}
    columns["result"] = np.append(np.where(meuse.zinc.isna(), "", meuse.zinc.astype(str)), text)
    long = {"INPUT": make_layer(columns, np.tile(meuse.x, 2), np.tile(meuse.y, 2), crs=RD), "VALUE": "result"}
    found = estimate(**long, SD="error", ANALYTE="metal", ANALYTE_NAME="Zn", SECONDARY_ANALYTES="pb", **typed)
    np.testing.assert_allclose(found.table().bme_mean, expected)

    lead = Observations.of(meuse.x, meuse.y, meuse.lead.mask(below), sd=sd, upper=np.where(below, 65, np.nan))
    bme = BME(covariance=TYPED, transform="log").fit((meuse.x, meuse.y), meuse.zinc, secondary={"lead": lead})
    np.testing.assert_allclose(bme.predict((meuse.x, meuse.y)).mean, expected, rtol=1e-3)


def test_each_variable_has_its_own_transform(estimate, meuse):
    bme = BME(covariance=TYPED).fit((meuse.x, meuse.y), meuse.zinc, secondary=np.log(meuse[["lead"]]))
    found = estimate(SECONDARY_FIELDS=["lead"], SECONDARY_TRANSFORMS="Log", COVARIANCE=TYPED).table()
    np.testing.assert_allclose(found.bme_mean, bme.predict((meuse.x, meuse.y)).mean)


def test_maps_realisations_and_zones_agree(run, layer, make_layer):
    given = {"INPUT": layer, "VALUE": "zinc", "SECONDARY_FIELDS": ["lead"], "COVARIANCE": TYPED, "TRANSFORM": "log"}
    grid = {"EXTENT": f"179200,179600,330800,331200 [{RD}]", "CELL_SIZE": 40, "OUTPUT": TEMPORARY}
    mean = run("bmegrid", **given, **grid).raster()
    alone = run("bmegrid", INPUT=layer, VALUE="zinc", TRANSFORM="log", **grid).raster()
    drawn = run("simulate", **given, **grid, REALISATIONS=192).raster().mean(axis=0)
    assert np.abs(np.log(drawn / mean)).mean() < 0.04 < np.abs(np.log(alone / mean)).mean()
    square = "Polygon((179200 330800, 179600 330800, 179600 331200, 179200 331200, 179200 330800))"
    zones = run("bmezones", **given, ZONES=make_layer({"name": ["a"]}, wkt=[square], crs=RD), OUTPUT=TEMPORARY)
    assert zones.table().bme_mean[0] == pytest.approx(mean.mean(), rel=0.03)


def test_validation_says_whether_they_helped(run, layer, tmp_path):
    given = {"INPUT": layer, "VALUE": "zinc", "SECONDARY_FIELDS": ["lead"], "OUTPUT": TEMPORARY}
    as_a_map = run("crossvalidate", **given, FOLDS=4, REPORT=tmp_path / "report.html")
    filling = run("crossvalidate", **given, SECONDARY_AT_SITE="known", REFIT="never")
    assert 1.5 * filling["RMSE"] < as_a_map["RMSE"] < as_a_map["ALONE_RMSE"]
    assert "The secondary variables helped." in filling.log and "Without secondary variables" in as_a_map.report()


def test_bad_input_is_refused(estimate, meuse, make_layer, refused):
    far = make_layer({"lead": meuse.lead}, meuse.x + 50_000, meuse.y, crs=RD)
    for parameters, message in [
        ({"SECONDARY": far, "SECONDARY_VALUES": ["lead"]}, "'lead' overlaps nothing"),
        ({"SECONDARY": far}, "together with its fields"),
        ({"SECONDARY": far, "SECONDARY_VALUES": ["lead"], "SECONDARY_FIELDS": ["lead"]}, "Two secondary variables"),
        ({"SECONDARY_FIELDS": ["zinc"]}, "is the mapped variable"),
        ({"SECONDARY_FIELDS": ["tin"]}, "Secondary variable 'tin'"),
        ({"SECONDARY_ANALYTES": "Pb"}, "Choose it in .*ANALYTE"),
        ({"SECONDARY_FIELDS": ["lead"], "SECONDARY_TRANSFORMS": "log, log"}, "one for each of lead"),
        ({"SECONDARY_FIELDS": ["lead", "copper"], "COVARIANCE": TYPED}, "describes 2 variable"),
    ]:
        with refused(message):
            estimate(**parameters)
