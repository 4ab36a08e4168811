"""The installed plugin in the real desktop, set to Chinese: its dialogs, its Help buttons and its menu."""

import json
from pathlib import Path

import pytest

from entropia.tools import headless


@pytest.fixture(scope="module")
def seen(tmp_path_factory, plugin_zip):
    folder = tmp_path_factory.mktemp("配置 profile")
    headless.install_zip(folder, plugin_zip)
    headless.qgis_desktop(folder, Path(__file__).with_name("open_dialogs.py"), "--lang", "zh-Hans")
    return json.loads((folder / "seen.json").read_text())


@pytest.mark.parametrize("place", ["dialog", "batch", "model"])
def test_every_algorithm_opens_with_a_widget_for_each_parameter(seen, qgis_app, place):
    listed = qgis_app.processingRegistry().providerById("entropia").algorithms()
    assert set(seen["algorithms"]) == {algorithm.name() for algorithm in listed}
    for name, algorithm in seen["algorithms"].items():
        assert algorithm[place] == algorithm["parameters"], name


def test_with_advanced_closed_each_dialog_fits_a_laptop(seen):
    heights = {name: one["height"] for name, one in seen["algorithms"].items()}
    assert min(heights.values()) > 300
    assert {name: height for name, height in heights.items() if height > 900} == {}


def test_each_help_button_opens_its_own_page(seen):
    for name, algorithm in seen["algorithms"].items():
        assert f"<code>entropia:{name}</code>" in Path(algorithm["help"]).read_text(encoding="utf-8")
    assert '<h1 id="entropia">' in Path(seen["manual"]).read_text(encoding="utf-8")


def test_the_interface_follows_the_language_of_qgis_and_owns_up_to_the_machine(seen):
    assert "变点" in seen["algorithms"]["changepoint"]["title"]
    assert any("机器翻译" in entry for entry in seen["menu"])


def test_unloading_leaves_nothing_and_reloading_doubles_nothing(seen):
    assert seen["presence"] == [[True, 1], [False, 0], [True, 1]]
