"""The runner, the grid and the model file's envelope."""

import pytest

from entropia.algorithms.core.modelfile import Format, load_model
from entropia.algorithms.grid import Grid
from entropia.algorithms.messages import CancelledError, InputError
from entropia.algorithms.runner import Runner

FORMAT = Format("toy", 2, lambda content: content["size"])


@pytest.mark.parametrize("threads", [1, 3])
def test_the_runner_keeps_order_and_reports_progress(threads):
    shares = []
    assert list(Runner(threads, shares.append).part(0.5, 1).map(str, range(20))) == [str(n) for n in range(20)]
    assert shares == pytest.approx([0.5 + n / 40 for n in range(1, 21)])


@pytest.mark.parametrize("threads", [1, 3])
def test_cancelling_stops_the_remaining_chunks(threads):
    done = []
    with pytest.raises(CancelledError):
        list(Runner(threads, cancelled=lambda: len(done) > 3).map(done.append, range(1000)))
    assert len(done) < 20


def test_tiles_cover_a_grid_once():
    grid = Grid.covering(0, 0, 0.7, 0.35, 0.1)
    assert grid.shape == (4, 7)
    assert sum(tile.width * tile.height for tile in grid.tiles(3, 3)) == 28


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": "toy", "version": 3, "size": 1}', "newer"),
        ('{"format": "toy", "version": 2}', "'size' is missing"),
        ('{"format": "toy", "vers', "damaged"),
        ('{"format": "other", "version": 1}', "right kind"),
        ("[1]", "right kind"),
    ],
)
def test_a_bad_model_file_is_explained(tmp_path, text, cause):
    (tmp_path / "m.json").write_text(text)
    with pytest.raises(InputError, match=cause):
        load_model(tmp_path / "m.json", FORMAT)


def test_a_model_round_trips(tmp_path):
    FORMAT.save(tmp_path / "m.json", {"size": "锌"})
    assert load_model(tmp_path / "m.json", FORMAT) == "锌"
