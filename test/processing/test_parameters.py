"""What the dialogs show first, what they call things, and how messages name them."""

import pytest
from qgis.core import Qgis

from entropia.processing.parameters import with_labels


@pytest.fixture
def algorithms(qgis_app):
    return {one.name(): one for one in qgis_app.processingRegistry().providerById("entropia").algorithms()}


def folded(parameter):
    return bool(parameter.flags() & Qgis.ProcessingParameterFlag.Advanced)


def test_a_map_asks_first_for_what_most_users_need(algorithms):
    shown = [one.name() for one in algorithms["bmegrid"].parameterDefinitions() if not folded(one)]
    needed = ["INPUT", "VALUE", "TIME", "CENSORED", "COVARIATES", "MASK", "THRESHOLD"]
    assert [name for name in shown if name in needed] == needed


def test_nothing_that_must_be_filled_in_is_folded(algorithms):
    for name, algorithm in algorithms.items():
        for one in filter(folded, algorithm.parameterDefinitions()):
            assert one.flags() & Qgis.ProcessingParameterFlag.Optional or one.defaultValue() is not None, name


def test_no_label_names_two_things(algorithms):
    repeated = []
    for name, algorithm in algorithms.items():
        labels = [one.description().casefold() for one in algorithm.parameterDefinitions()]
        repeated += [(name, label) for label in set(labels) if labels.count(label) > 1]
    assert repeated == []


def test_a_message_gives_the_label_and_the_name(algorithms):
    assert with_labels("Choose TIME.", algorithms["bmegrid"]) == "Choose “Time” (TIME)."
    assert with_labels("请选择TIME字段", algorithms["bmegrid"]) == "请选择“Time” (TIME)字段"


@pytest.mark.parametrize("text", ["The layer's field 'MY TIME' is empty.", r"C:\MODEL\a", "MODEL.json", "RMSE of BME"])
def test_the_users_own_words_stay(algorithms, text):
    assert with_labels(text, algorithms["bmegrid"]) == text


def test_a_refusal_uses_the_labels(run, refused, make_layer):
    with refused(r"Choose the field to map in “Value” \(VALUE\)"):
        run("bmegrid", INPUT=make_layer({"z": [1.0, 2.0]}, [5e5, 6e5], [5e6, 5e6]))
