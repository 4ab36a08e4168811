"""What the project shows after BME map is run from its dialog or the workbench, in the real desktop."""

import json
from pathlib import Path

import pytest

from entropia.tools import headless


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first view")
    headless.link_checkout(folder)
    headless.qgis_desktop(folder, Path(__file__).with_name("map_from_dialog.py"))
    return json.loads((folder / "seen.json").read_text())


def test_the_estimate_alone_shows_under_the_samples_and_a_threshold_brings_its_layers(seen):
    maps = [["pH: Mean", True], ["pH: Standard deviation", False], ["pH: Probability above 8", False]]
    assert seen[0]["tree"] == [["wells", True], ["pH: Contour at 8", True], ["pH", maps]]
    assert "could not be styled" not in seen[0]["log"]


def test_the_median_comes_first_under_a_long_tail_and_a_new_map_covers_the_old(seen):
    maps = [["benzene: Median", True], ["benzene: Mean", False], ["benzene: Standard deviation", False]]
    assert seen[1]["tree"] == [["wells", True], ["benzene", maps], *seen[0]["tree"][1:]]


def test_a_result_does_not_vanish_into_the_group_of_a_selected_map(seen):
    errors = ["pH: Held-out errors, in standard deviations", True]
    assert seen[2]["tree"] == [seen[1]["tree"][0], errors, *seen[1]["tree"][1:]]


def test_a_filled_mask_above_the_map_is_unticked(seen):
    assert seen[3]["tree"][:2] == [["site", False], ["wells", True]]
    assert "'site' was unticked" in seen[3]["log"]


def test_the_workbench_has_the_same_first_view_and_replaces_only_its_own_maps(seen):
    maps = [*seen[1]["tree"][1][1], ["benzene: Probability above 3", False]]
    before = seen[3]["tree"]
    assert seen[4]["tree"] == [*before[:2], ["benzene: Contour at 3", True], ["benzene", maps], *before[2:]]
    assert seen[5] == seen[4]


def test_the_temporal_controller_has_a_frame_for_each_day_of_a_new_map(seen):
    assert seen[6] == ["2020-03-01", 3]
