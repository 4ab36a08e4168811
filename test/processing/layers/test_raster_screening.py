"""The bands of a large file are screened for undeclared no-data together, and each is judged by itself."""

import numpy as np


def test_each_band_of_a_large_stack_keeps_its_own_codes(run, make_raster):
    values = np.random.default_rng(0).integers(1, 100, (22, 1001, 1001), np.uint8)
    values[1, :500], values[21, :250] = 255, 255
    outcome = run("association", RASTERS=[make_raster("stack", values)], MAX_CELLS=400, OUTPUT="memory:")
    rows = outcome.table().query("a == 'stack_1'").set_index("b").n
    assert rows[rows < 400].to_dict() == {"stack_2": 200, "stack_22": 300}
