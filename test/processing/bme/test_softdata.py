"""`softdata`, followed by the estimation that it is for. The fields are synthetic."""

import json

import numpy as np
import pytest

from entropia.algorithms.bme.derived import Recipe

FIELDS = {"VALUE": "value", "SD": "sd", "LOWER": "lower", "UPPER": "upper", "PDF": "pdf"}
SIDE = 40


def smooth_field(rng, reach):
    lags = np.minimum(np.arange(4 * SIDE), np.arange(4 * SIDE, 0, -1))
    spectrum = np.fft.fft2(np.exp(-3 * np.hypot(lags[:, None], lags) / reach)).real.clip(0)
    return np.fft.ifft2(np.sqrt(spectrum) * np.fft.fft2(rng.normal(size=spectrum.shape))).real[:SIDE, :SIDE]


def centres(cells):
    rows, columns = np.divmod(cells, SIDE)
    return 500_050 + 100 * columns, 4_999_950 - 100 * rows


@pytest.fixture
def study(run, make_layer, make_raster):
    """`study(link, method)`: RMSE and coverage at 500 new cells, without and with soft rows; and the `softdata` run."""

    def call(link, method, *, error_reach=0.01, back=lambda z: z, forth=lambda z: z, limit=-np.inf):
        rng = np.random.default_rng(0)
        truth = smooth_field(rng, 12)
        raster = make_raster("model", back(link * truth + np.sqrt(1 - link**2) * smooth_field(rng, error_reach)))
        known, new = np.split(rng.permutation(SIDE**2)[:700], [200])
        texts = [f"<{back(limit)}" if z < limit else f"{back(z)}" for z in truth.flat[known]]
        samples = make_layer({"z": texts}, *centres(known))
        soft = run("softdata", INPUT=samples, VALUE="z", COVARIATES=[raster], METHOD=method, OUTPUT="memory:")
        scores = []
        for data in ({"INPUT": samples, "VALUE": "z"}, {"INPUT": soft.layer(), **FIELDS}):
            table = run("bmepoints", **data, TARGETS=make_layer({}, *centres(new)), OUTPUT="memory:").table()
            actual = back(truth.flat[new])
            inside = (table.bme_lower < actual) & (actual < table.bme_upper)
            scores.append((np.sqrt(np.mean((forth(table.bme_median) - forth(actual)) ** 2)), inside.mean()))
        return *scores, soft

    return call


@pytest.mark.parametrize("method", ["environmental correlation", "calibration"])
def test_a_good_covariate_helps_and_a_useless_one_changes_nothing(study, method):
    (before, _), (after, coverage), _ = study(0.75, method)
    assert after < 0.85 * before and 0.85 <= coverage <= 0.95
    plain, same, soft = study(0.0, method, error_reach=20)
    assert same == pytest.approx(plain) and "no soft row was made" in soft.log


@pytest.mark.parametrize("method", ["environmental correlation", "calibration"])
def test_skewed_data_with_non_detects_and_smooth_errors(study, method):
    (before, _), (after, coverage), soft = study(0.9, method, error_reach=15, back=np.exp, forth=np.log, limit=-0.7)
    assert after < 0.97 * before and 0.85 <= coverage <= 0.95
    assert "counts as 1/" in soft.log


def test_the_published_form_is_overconfident(study):
    _, (_, coverage), soft = study(0.5, "as published")
    assert coverage < 0.8 and "too narrow" in soft.log


def test_the_tables_are_their_formula(run, refused, make_layer, make_raster, tmp_path):
    # 20 cells of soil 1 hold 18 low values and 2 high ones, and 20 of soil 2 the reverse.
    cells = np.random.default_rng(1).permutation(SIDE**2)[:40]
    soil = np.full(SIDE**2, 3)
    soil[cells] = np.repeat([1, 2], 20)
    values = np.linspace(0, 0.1, 40) + np.repeat([1, 5, 1, 5], [18, 2, 2, 18])
    parameters = {
        "INPUT": make_layer({"z": values}, *centres(cells)),
        "VALUE": "z",
        "CATEGORICAL": [make_raster("soil", soil.reshape(SIDE, SIDE).astype(np.int16))],
        "CLASSES": 2,
        "TARGETS": make_layer({}, *centres(np.array([cells[0], np.flatnonzero(soil == 3)[0]]))),
        "OUTPUT": "memory:",
    }
    outcome = run("softdata", **parameters, METHOD="as published", REPORT=tmp_path / "r.html")
    rows = outcome.table()[40:].sort_values("covar_1")
    probabilities = [json.loads(text)["probabilities"] for text in rows.pdf]
    np.testing.assert_allclose(probabilities, [[19 / 22, 3 / 22], [0.5, 0.5]], atol=1e-4)
    assert Recipe.parse(rows.derived.iloc[0]) == Recipe("as published", ("soil",), ("soil",), 2)
    assert outcome.report().count("<svg") == 3
    assert "2 soft rows were made from soil" in outcome.report()
    with refused("TIMES.* is given, but the observations have no time"):
        run("softdata", **parameters, METHOD="as published", TIMES="5")
    unseen = json.loads(run("softdata", **parameters).table().query("covar_1 == 3").pdf.iloc[0])
    assert np.ptp(np.log(unseen["probabilities"] / np.diff(unseen["edges"]))) < 1e-3  # it says nothing


def test_a_raster_with_a_band_for_each_day_is_calibrated(run, make_layer, make_raster, refused):
    rng = np.random.default_rng(2)
    truth = np.array([smooth_field(rng, 12) for _ in range(4)]).reshape(4, -1)
    raster = make_raster("satellite", (7 + 3 * truth + rng.normal(0, 0.6, truth.shape)).reshape(4, SIDE, SIDE))
    cells, days = np.tile(rng.permutation(SIDE**2)[:60], 4), np.repeat(np.arange(4), 60)
    layer = make_layer({"z": truth[days, cells], "day": np.datetime64("2005-01-01") + days}, *centres(cells))
    parameters = {"INPUT": layer, "VALUE": "z", "TIME": "day", "COVARIATES": [raster], "METHOD": "calibration"}
    outcome = run(
        "softdata", **parameters, BAND_TIMES="2005-01-01..2005-01-04", TIMES="2005-01-03, 2005-01-05", OUTPUT="memory:"
    )
    soft = outcome.table().query("source == 'raster'")
    assert {day.day() for day in soft.time} == {3} and "lack a covariate" in outcome.log
    np.testing.assert_allclose(soft.value, (soft.covar_1 - 7) / 3, atol=0.12)
    np.testing.assert_allclose(soft.sd, 0.2, rtol=0.25)
    with refused("lists 2 times.* 4 bands"):
        run("softdata", **parameters, BAND_TIMES="2005-01-01, 2005-01-02")


def test_rasters_that_miss_the_observations(run, make_layer, make_raster, refused):
    layer = make_layer({"z": np.arange(30.0)}, *centres(np.arange(30)))
    with refused("0 have. Check the rasters' extents"):
        run("softdata", INPUT=layer, VALUE="z", COVARIATES=[make_raster("far", np.eye(5), west=6e5)])
    with refused("at least one raster"):
        run("softdata", INPUT=layer, VALUE="z")
