"""Properties of the readers of BMEGUI's files."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from entropia.algorithms.messages import InputError
from entropia.algorithms.runner import Runner
from entropia.processing.bme.common.bmegui_files import read_data, read_river
from entropia.processing.layers.vector.encoding import Encoding

UTF8 = Encoding("UTF-8", "")

NUMBERS = st.floats(-1e9, 1e9)
CELLS = st.sampled_from(["1", "3", "-2.5", "1e400", "NaN", "x", "y", "Val1", "", '"', "<5", "井"])
LINES = st.builds(str.join, st.sampled_from(",; \t"), st.lists(CELLS, max_size=4))
STARTS = st.sampled_from(["", "x,y,Val1\n", "Title\n3\nx\ny\nVal1\n", "0,0\n1,1\nNaN,NaN\n"])


@pytest.fixture(scope="module")
def saved(qgis_app, tmp_path_factory):
    path = tmp_path_factory.mktemp("bmegui") / "wells.txt"

    def save(text):
        path.write_text(text, encoding="utf-8", newline="")
        return path

    return save


@given(st.lists(st.tuples(*[NUMBERS] * 3), min_size=1, max_size=5), st.sampled_from(",;\t "), st.booleans())
def test_any_rows_read_back_from_csv_and_geoeas(saved, rows, mark, windows):
    heading = ["Title", "3", "x", "y", "Val1"] if mark == " " else [mark.join(["x", "y", "Val1"])]
    lines = [*heading, *(mark.join(map(repr, row)) for row in rows)]
    table = read_data(saved(("\r\n" if windows else "\n").join(lines)), UTF8, Runner())
    np.testing.assert_allclose(
        np.column_stack([table.numbers(name) for name in ("x", "y", "Val1")]), rows, 1e-14, 1e-300
    )


@given(st.lists(st.lists(st.tuples(NUMBERS, NUMBERS), min_size=2, max_size=4), min_size=1, max_size=3))
def test_any_reaches_read_back(saved, reaches):
    text = "".join("".join(f"{x!r},{y!r}\n" for x, y in reach) + "NaN,NaN\n" for reach in reaches)
    river = read_river(saved(text + "7,8\n"), UTF8, Runner())
    assert [list(map(tuple, reach)) for reach in river.reaches] == reaches and river.outlet.tolist() == [7, 8]


@settings(max_examples=200)
@given(STARTS, st.lists(LINES, max_size=5), st.sampled_from([read_data, read_river]))
def test_any_text_gives_rows_or_a_message_that_names_the_file(saved, start, lines, read):
    try:
        found = read(saved(start + "\n".join(lines)), UTF8, Runner())
    except InputError as error:
        assert "wells" in str(error)
    else:
        assert len(found.ids) if read is read_data else all(np.isfinite(reach).all() for reach in found.reaches)
