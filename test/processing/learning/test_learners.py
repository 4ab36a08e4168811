"""Training and applying both learners, through Processing."""

import json

import numpy as np
import pandas as pd
import pytest

LEARNERS = ["bayesnet", "neuralnet"]
TEMPORARY = "TEMPORARY_OUTPUT"


@pytest.fixture
def train(run, tmp_path):
    return lambda name, **parameters: run(name, OUTPUT_MODEL=tmp_path / f"{name}.json", **parameters)


@pytest.fixture
def from_frame(make_layer):
    return lambda frame: make_layer({name: frame[name].to_numpy() for name in frame})


@pytest.fixture
def statlog(shared):
    frame = pd.read_csv(shared / "data/landsat-statlog/landsat_statlog.csv.gz")
    return frame[frame.split == "train"], frame[frame.split == "test"], list(frame.columns[:36])


def test_the_bayesian_network_on_statlog(run, train, from_frame, statlog):
    training, test, bands = statlog
    model = train("bayesnet", INPUT=from_frame(training), TARGET="class", FIELDS=bands)["OUTPUT_MODEL"]
    holes = np.random.default_rng(0).random((len(test), 36)).argsort(axis=1) < 12
    gappy = test.assign(**test[bands].mask(holes))
    for rows, more, least in ((test, {}, 0.885), (gappy, {}, 0.87), (test, {"WITHOUT": ",".join(bands[:12])}, 0.87)):
        outcome = run("applytofeatures", MODEL=model, INPUT=from_frame(rows), TRUTH="class", OUTPUT=TEMPORARY, **more)
        result = outcome.table()
        given = [result.at[row, "p_" + label.replace(" ", "_")] for row, label in result["class"].items()]
        assert outcome["ACCURACY"] == (result.predicted == result["class"]).mean() >= least
        assert outcome["LOG_LOSS"] == pytest.approx(-np.log(given).mean())
        assert outcome["LOG_LOSS"] < 0.35
        assert result.reliability.mean() == pytest.approx(outcome["ACCURACY"], abs=0.03)


def test_the_neural_network_on_statlog(run, train, from_frame, statlog):
    training, test, bands = statlog
    model = train("neuralnet", INPUT=from_frame(training), TARGET="class", FIELDS=bands)["OUTPUT_MODEL"]
    result = run("applytofeatures", MODEL=model, INPUT=from_frame(test), OUTPUT=TEMPORARY).table()
    assert (result.predicted == result["class"]).mean() >= 0.90


def test_the_neural_network_on_abalone(run, train, from_frame, shared, tmp_path):
    frame = pd.read_csv(shared / "data/abalone/abalone.csv")
    inputs = {"INPUT": from_frame(frame[:3133]), "TARGET": "rings", "FIELDS": list(frame.columns[:8])}
    trained = train("neuralnet", REPORT=tmp_path / "report.html", **inputs)
    result = run(
        "applytofeatures", MODEL=trained["OUTPUT_MODEL"], INPUT=from_frame(frame[3133:]), OUTPUT=TEMPORARY
    ).table()
    errors = result.predicted - result.rings
    assert np.sqrt(np.mean(errors**2)) <= 2.05
    assert np.mean(abs(errors) < 1.645 * result.predicted_sd) == pytest.approx(0.9, abs=0.04)
    assert all(words in trained.report() for words in ("Learning curve", "Variable importance", "RMSE", "shell_weight"))


@pytest.mark.parametrize("name", LEARNERS)
def test_landsat_goes_from_polygons_to_a_styled_map_in_a_two_step_model(run, shared, tmp_path, name):
    import processing
    from osgeo import gdal
    from qgis import core

    folder, source = shared / "data/landsat-tm-1988", core.QgsProcessingModelChildParameterSource
    model = core.QgsProcessingModelAlgorithm("classify", "test")
    scene = [source.fromStaticValue([str(folder / "tm_1988.tif")])]
    first, second = (core.QgsProcessingModelChildAlgorithm(f"entropia:{step}") for step in (name, "applytorasters"))
    first.setChildId("train")
    first.addParameterSources("INPUT", [source.fromStaticValue(str(folder / "training_polygons.geojson"))])
    first.addParameterSources("TARGET", [source.fromStaticValue("class")])
    first.addParameterSources("RASTERS", scene)
    second.setChildId("apply")
    second.addParameterSources("MODEL", [source.fromChildOutput("train", "OUTPUT_MODEL")])
    second.addParameterSources("RASTERS", scene)
    output = core.QgsProcessingModelOutput("map")
    output.setChildId("apply")
    output.setChildOutputName("OUTPUT")
    second.setModelOutputs({"map": output})
    model.addChildAlgorithm(first)
    model.addChildAlgorithm(second)
    model.updateDestinationParameters()
    context, feedback, path = core.QgsProcessingContext(), core.QgsProcessingFeedback(), str(tmp_path / "map.tif")
    destination = core.QgsProcessingOutputLayerDefinition(path, core.QgsProject.instance())
    (parameter,) = model.destinationParameterDefinitions()
    processing.run(model, {parameter.name(): destination}, lambda *_, **__: True, feedback, context)

    names, layer = ["cleared", "fallen_dry", "forest", "water"], core.QgsRasterLayer(path)
    context.layerToLoadOnCompletionDetails(path).postProcessor().postProcessLayer(layer, context, feedback)
    assert [entry.label for entry in layer.renderer().classes()] == names
    assert [entry.color.name() for entry in layer.renderer().classes()][2:] == ["#009e73", "#0072b2"]
    reopened = core.QgsRasterLayer(path)
    assert [entry.label for entry in reopened.renderer().classes()][1:5] == names
    pixels = pd.read_csv(folder / "training_pixels.csv")
    codes = gdal.Open(path).ReadAsArray()[(-410205 - pixels.y) // 30, (pixels.x - 619395) // 30]
    assert np.mean(np.array(names)[codes - 1] == pixels["class"]) > 0.99
    assert "4,410 samples" in feedback.textLog()


def square(column, row, side):
    west, north = 500_000 + 100 * column, 5_000_000 - 100 * row
    east, south = west + 100 * side, north - 100 * side
    return f"Polygon(({west} {north}, {east} {north}, {east} {south}, {west} {south}, {west} {north}))"


@pytest.fixture
def scene(make_raster, make_layer):
    """Class 10 in the west half and 20 in the east, with three polygons each."""
    random = np.random.default_rng(0)
    truth = np.tile(np.repeat([10, 20], 15), (30, 1))
    values = {"red": random.normal(truth, 1), "nir": random.normal(-truth, 1), "soil": random.choice([3, 7], (30, 30))}
    shapes = [square(column, row, 5) for column in (2, 20) for row in (1, 11, 21)]
    polygons = make_layer({"cover": [10] * 3 + [20] * 3}, wkt=shapes)
    red, nir, soil = (make_raster(name, array) for name, array in values.items())
    return truth, values, {"INPUT": polygons, "TARGET": "cover", "RASTERS": [red, nir], "CATEGORICAL": [soil]}


@pytest.mark.parametrize("name", LEARNERS)
def test_rasters_are_matched_by_name_and_agree_with_points(run, train, refused, scene, make_layer, name):
    truth, _, inputs = scene
    model, rasters = train(name, **inputs)["OUTPUT_MODEL"], inputs["CATEGORICAL"] + inputs["RASTERS"][::-1]
    outputs = dict.fromkeys(["OUTPUT", "OUTPUT_PROBABILITY", "OUTPUT_RELIABILITY"], TEMPORARY)
    mapped = run("applytorasters", MODEL=model, RASTERS=rasters, **outputs)
    np.testing.assert_array_equal(mapped.raster(), truth)
    np.testing.assert_allclose(mapped.raster("OUTPUT_PROBABILITY").sum(axis=0), 1, atol=1e-6)
    np.testing.assert_array_equal(mapped.raster("OUTPUT_PROBABILITY").max(axis=0), mapped.raster("OUTPUT_RELIABILITY"))
    points = make_layer({"id": [1, 2, 3]}, [500_050, 502_950, 0], [4_999_950] * 3)
    sampled = run("applytofeatures", load=True, MODEL=model, INPUT=points, RASTERS=rasters, OUTPUT=TEMPORARY)
    np.testing.assert_array_equal(sampled.table().predicted.astype(float), [10, 20, np.nan])
    np.testing.assert_allclose(
        sampled.table().p_20[:2].astype(float), mapped.raster("OUTPUT_PROBABILITY")[1, 0, [0, 29]], atol=1e-6
    )
    assert sampled.layer().renderer().type() == "categorizedSymbol"
    with refused("No raster is called 'red'"):
        run("applytorasters", MODEL=model, RASTERS=rasters[:2], OUTPUT=TEMPORARY)


def test_gaps_and_unseen_categories_in_rasters(run, train, refused, scene, make_raster):
    truth, values, inputs = scene
    models = {name: train(name, **inputs)["OUTPUT_MODEL"] for name in LEARNERS}
    values["red"][:2], values["soil"][2], values["nir"][0], values["soil"][0] = np.nan, 4, np.nan, -1
    rasters = [make_raster(f"new/{name}", array, nodata=-1) for name, array in values.items()]
    for name, more, blank in (("bayesnet", {}, 1), ("bayesnet", {"COMPLETE_ONLY": True}, 3), ("neuralnet", {}, 3)):
        outcome = run("applytorasters", MODEL=models[name], RASTERS=rasters, OUTPUT=TEMPORARY, **more)
        assert np.isnan(outcome.raster()[:blank]).all()
        np.testing.assert_array_equal(outcome.raster()[blank:], truth[blank:])
        assert "unseen in training in 30 cell" in outcome.log
    with refused("cannot do without 'red'"):
        run("applytorasters", MODEL=models["neuralnet"], RASTERS=rasters[1:], WITHOUT="red", OUTPUT=TEMPORARY)


def test_prior_rasters_follow_bayes_rule(run, train, refused, scene, make_raster):
    _, _, inputs = scene
    model = train("bayesnet", **inputs | {"RASTERS": []})["OUTPUT_MODEL"]
    prior = np.random.default_rng(1).random((30, 30))
    both = [make_raster("20", 1 - prior), make_raster("10", prior)]

    def posterior(**priors):
        outcome = run(
            "applytorasters", MODEL=model, RASTERS=inputs["CATEGORICAL"], OUTPUT_PROBABILITY=TEMPORARY, **priors
        )
        return outcome.raster("OUTPUT_PROBABILITY")

    joint = posterior(PRIORS="equal") * [prior, 1 - prior]
    for priors in ({"PRIOR_RASTERS": both}, {"PRIOR_RASTERS": [make_raster("wet", prior)], "PRIORS": "10=wet"}):
        np.testing.assert_allclose(posterior(**priors), joint / joint.sum(axis=0), atol=1e-6)
    with refused("sum to .*, not to one"):
        posterior(PRIOR_RASTERS=[both[0], make_raster("other/10", 2 * prior)])
    with refused("'30=0.5' must name one of '10', '20'"):
        posterior(PRIORS="10=0.5, 30=0.5")


def test_typed_priors_are_kept_in_the_model(train, refused, scene, tmp_path):
    for text, more in (("20=75%", {}), ("0,25; 0,75", {}), ("1 3", {"NORMALISE": True})):
        train("bayesnet", PRIORS=text, **scene[2], **more)
        assert json.loads((tmp_path / "bayesnet.json").read_text())["priors"] == [0.25, 0.75]
    with refused("sum to 1.2, not to one"):
        train("bayesnet", PRIORS="0.6, 0.6", **scene[2])


@pytest.mark.parametrize("name", LEARNERS)
@pytest.mark.parametrize("as_points", [False, True])
def test_neighbouring_pixels_never_flatter_the_score(train, make_raster, make_layer, name, as_points):
    """Each patch has its own signature and a random class, so only a leak could beat chance."""
    random = np.random.default_rng(2)
    bands = np.kron(random.normal(size=(4, 8, 8)), np.ones((8, 8))) + random.normal(0, 0.01, (4, 64, 64))
    labels = random.choice(["a", "b"], (8, 8))
    rows, columns = np.nonzero(np.kron(np.ones((8, 8)), np.pad(np.ones((4, 4)), (0, 4))))
    if as_points:
        layer = make_layer({"c": labels[rows // 8, columns // 8]}, 500_050 + 100 * columns, 4_999_950 - 100 * rows)
    else:  # four touching polygons to a patch
        corners = (rows % 2 == 0) & (columns % 2 == 0)
        shapes = [square(column, row, 2) for row, column in zip(rows[corners], columns[corners], strict=True)]
        layer = make_layer({"c": labels[rows // 8, columns // 8][corners]}, wkt=shapes)
    outcome = train(name, INPUT=layer, TARGET="c", RASTERS=[make_raster("scene", bands)])
    assert "64 groups" in outcome.log
    assert outcome["ACCURACY"] < 0.72


def test_awkward_polygons_are_counted(train, scene, make_layer):
    shapes = [square(0, 0, 14), square(12, 12, 14), square(28.1, 28.1, 0.2), square(90, 90, 2), square(0, 20, 3)]
    layer = make_layer({"cover": ["a", "b", "b", "a", None]}, wkt=shapes)
    log = train("bayesnet", **scene[2] | {"INPUT": layer, "MAX_CELLS": 100})
    for words in (
        "4 cell(s) lie in features with different",
        "1 feature(s) hold no cell's centre",
        "thinned",
        "(first id: 4)",
    ):
        assert words in log.log
    assert "The accuracy leaves out 'a'" in log.log


@pytest.mark.parametrize("name", LEARNERS)
def test_untidy_tables(run, train, make_layer, tmp_path, name):
    depth = np.append(np.random.default_rng(3).normal(np.repeat([0, 10], 30)), [20, 5, -9999])
    columns = {
        "facies": ["sand"] * 29 + [" SAND."] + ["<b>clay"] * 30 + ["coal", "NA", "sand"],
        "Depth m": [f"{value:.2f}".replace(".", ",") for value in depth],
        "flat": [1] * 63,
    }
    outcome = train(name, INPUT=make_layer(columns), TARGET="facies", FIELDS=list(columns), REPORT=tmp_path / "r.html")
    for words in (
        "'flat' is constant",
        "5 samples of 'coal'",
        "'SAND.' count as 'sand'",
        "-9999 count as",
        "61 samples",
    ):
        assert words in outcome.log
    assert "<b>" not in outcome.report()
    new = make_layer({"depth_m": [0, 10, 20, np.nan], "seen": ["Sand", "salt", "coal", "sand"]})
    tested = run(
        "applytofeatures",
        MODEL=outcome["OUTPUT_MODEL"],
        INPUT=new,
        TRUTH="seen",
        OUTPUT=TEMPORARY,
        REPORT=tmp_path / "t.html",
    )
    assert tested.table().predicted.fillna("").tolist() == ["sand", "<b>clay", "coal", ""]
    assert tested["ACCURACY"] == pytest.approx(2 / 3)
    assert "not trained on &#39;salt&#39;" in tested.report()


def test_a_value_is_mapped_with_its_standard_error(run, train, scene, make_layer):
    _, values, inputs = scene
    rows, columns = np.divmod(np.arange(0, 900, 2), 30)
    truth = 3 * values["red"] + 10 * (values["soil"] == 7)
    points = make_layer({"z": truth[rows, columns]}, 500_050 + 100 * columns, 4_999_950 - 100 * rows)
    model = train("neuralnet", **inputs | {"INPUT": points, "TARGET": "z", "HIDDEN": "16"})["OUTPUT_MODEL"]
    rasters = inputs["RASTERS"] + inputs["CATEGORICAL"]
    mapped = run("applytorasters", MODEL=model, RASTERS=rasters, OUTPUT=TEMPORARY, OUTPUT_RELIABILITY=TEMPORARY)
    assert np.std(mapped.raster() - truth) < 0.5
    assert 0 < np.median(mapped.raster("OUTPUT_RELIABILITY")) < 0.5


@pytest.mark.parametrize(
    ("name", "parameters", "words"),
    [
        ("bayesnet", {"TARGET": "same", "FIELDS": ["x"]}, "at least two different values"),
        ("bayesnet", {"TARGET": "x", "FIELDS": ["c"]}, "no field of classes"),
        ("bayesnet", {"TARGET": "c", "FIELDS": ["same"]}, "No input varies"),
        ("bayesnet", {"TARGET": "c"}, "either as .Input rasters"),
        ("neuralnet", {"TARGET": "c", "FIELDS": ["typo"]}, "'1O' is not a number"),
        ("neuralnet", {"TARGET": "c", "FIELDS": ["x"], "HIDDEN": "many"}, "not a list of layer sizes"),
        ("neuralnet", {"TARGET": "c", "FIELDS": ["x"], "TASK": "regression"}, "'a' is not a number"),
    ],
)
def test_bad_training_input_gets_a_clear_message(train, refused, make_layer, name, parameters, words):
    columns = {"x": np.arange(20) / 3, "c": ["a", "b"] * 10, "same": [1] * 20, "typo": [*map(str, range(19)), "1O"]}
    with refused(words):
        train(name, INPUT=make_layer(columns), **parameters)


def test_a_missing_field_is_named_and_can_be_paired(run, train, refused, make_layer):
    layer = make_layer({"x": np.arange(20.0), "c": np.repeat(["a", "b"], 10)})
    model, new = (
        train("bayesnet", INPUT=layer, TARGET="c", FIELDS=["x"])["OUTPUT_MODEL"],
        make_layer({"u": [1, 1900, 2000]}),
    )
    with refused("has no field 'x'"):
        run("applytofeatures", MODEL=model, INPUT=new, OUTPUT=TEMPORARY)
    outcome = run("applytofeatures", MODEL=model, INPUT=new, NAMES="x=u", OUTPUT=TEMPORARY)
    assert outcome.table().predicted[0] == "a"
    assert "other units" in outcome.log


@pytest.mark.parametrize("learner", ["bayesnet", "neuralnet"])
def test_a_rare_class_that_is_never_found_leads_the_scores(run, make_layer, tmp_path, learner):
    random = np.random.default_rng(0)
    rare = random.random(1500) < 0.14
    columns = {"slope": random.normal(0.4 * rare), "rain": random.normal(size=1500)}
    layer = make_layer(columns | {"state": np.where(rare, "slide", "stable")})
    outputs = {"OUTPUT_MODEL": tmp_path / "model.json", "REPORT": tmp_path / "report.html"}
    trained = run(learner, INPUT=layer, TARGET="state", FIELDS=list(columns), **outputs)
    assert trained["ACCURACY"] > 0.84
    assert (trained["BALANCED_ACCURACY"], trained["KAPPA"]) == pytest.approx((0.5, 0), abs=0.02)
    assert "Held out: balanced accuracy" in trained.log
    report = trained.report()
    assert report.index("never finds") < report.index("Balanced accuracy") < report.index("Overall accuracy")
    tested = run("applytofeatures", MODEL=outputs["OUTPUT_MODEL"], INPUT=layer, TRUTH="state", OUTPUT="memory:")
    chance = tested.table().p_slide.to_numpy()
    assert tested["AUC"] == pytest.approx(np.mean(chance[rare, None] > chance[~rare]), abs=1e-4)
    assert trained["AUC"] == pytest.approx(0.61, abs=0.06)
