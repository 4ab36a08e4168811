"""Covariance families, the typed formula, and distances."""

import numpy as np
import pyproj
import pytest
from hypothesis import given
from hypothesis import strategies as st

from entropia.algorithms.bme.covariance import Correlation, Covariance, Structure
from entropia.algorithms.bme.formula import parse_covariance
from entropia.algorithms.bme.observations import Histogram
from entropia.algorithms.bme.observations.space import Space
from entropia.algorithms.messages import InputError

U = np.linspace(0.01, 3, 50)


@pytest.mark.parametrize(
    ("family", "curve"),
    [
        ("exponential", np.exp(-3 * U)),
        ("gaussian", np.exp(-3 * U**2)),
        ("spherical", np.where(U < 1, 1 - 1.5 * U + 0.5 * U**3, 0)),
        ("holesin", np.sinc(U)),
    ],
)
def test_families_in_space_and_in_time(family, curve):
    np.testing.assert_allclose(parse_covariance(f"nugget(1) + {family}(2, 30)")(30 * U), 2 * curve, atol=1e-12)
    in_both = parse_covariance(f"{family}(2, 30) * time_holecos(5)")(30 * U, 5 * U)
    np.testing.assert_allclose(in_both, 2 * curve * np.cos(np.pi * U), atol=1e-12)


@pytest.mark.parametrize("smoothness", [0.5, 1.5, 2.5])
def test_the_tabulated_matern_meets_the_closed_forms(smoothness):
    closed, tabulated = (parse_covariance(f"matern(1, 30, {nu})") for nu in (smoothness, smoothness + 1e-9))
    np.testing.assert_allclose(tabulated(30 * U), closed(30 * U), atol=1e-6)
    assert closed([0, 30]) == pytest.approx([1, np.exp(-3)])


def test_the_angle_is_clockwise_from_north_and_the_range_is_the_long_one():
    model = parse_covariance("exponential(1, 100, angle=30, ratio=0.25)")
    assert model([100, 25], direction=[30, 120]) == pytest.approx(np.exp(-3))


def test_a_plain_nugget_is_new_each_time_unless_told_to_last():
    model = parse_covariance("nugget(1) + nugget(2) * time_constant() + constant(4) * time_nugget()")
    assert model([0, 0, 5, 5], [0, 3, 0, 3]).tolist() == [7, 2, 4, 0]


def test_decimal_commas_with_semicolons():
    assert str(parse_covariance("Nugget(0,05) + Exponential(1,5; 30)")) == "nugget(0.05) + exponential(1.5, 30)"


positive = st.floats(1e-6, 1e9)
correlations = st.one_of(
    st.builds(Correlation, st.sampled_from(["nugget", "constant"])),
    st.builds(Correlation, st.sampled_from(["exponential", "gaussian", "spherical", "holesin"]), positive),
    st.builds(Correlation, st.just("matern"), positive, st.sampled_from([0.3, 1.0, 1.5])),
)
structures = st.builds(Structure, positive, correlations, st.none() | correlations)


@given(st.lists(structures, min_size=1, max_size=4))
def test_any_model_prints_and_reads_back_and_is_positive_definite(parts):
    model = Covariance(tuple(parts))
    assert parse_covariance(str(model)) == model
    x, y, t = np.random.default_rng(0).uniform(0, 100, (3, 12, 1))
    assert np.linalg.eigvalsh(model(np.hypot(x - x.T, y - y.T), t - t.T)).min() > -1e-6 * model.sill


@given(st.lists(st.sampled_from([*"()+*,=-1.e# ", "nugget", "matern", "time_", "ratio", "exponential", "(1, 2)"])))
def test_any_text_gives_a_model_or_a_message(words):
    try:
        model = parse_covariance("".join(words))
    except InputError as error:
        assert "cannot be read" in str(error)
    else:
        assert model.sill >= 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cubic(1, 2)", "no covariance family"),
        ("exponential(1)", r"exponential\(sill, range\)"),
        ("exponential(0,5, 30)", "decimal points"),
        ("exponential(-1, 30)", "not negative"),
        ("exponential(1, 0)", "above zero"),
        ("__import__('os').getcwd()", "one structure"),
        ("nugget(1) + " * 2000, "over the limit"),
    ],
)
def test_a_bad_formula_names_its_fault(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_covariance(text)


json_values = st.recursive(st.none() | st.floats() | st.integers() | st.text(max_size=3), st.lists, max_leaves=6)


@given(json_values, json_values)
def test_any_pdf_gives_a_histogram_or_a_message(edges, probabilities):
    import json

    try:
        histogram = Histogram.parse(json.dumps({"edges": edges, "probabilities": probabilities}))
    except InputError as error:
        assert "PDF" in str(error)
    else:
        assert histogram.edges[0] <= histogram.mean <= histogram.edges[-1]


@pytest.mark.parametrize(
    ("crs", "longitude", "latitude", "plane"),
    [
        ("EPSG:4326", 179.99, -17, False),
        ("EPSG:4326", 20, 89.9, False),
        ("EPSG:3857", 10, 60, False),
        ("EPSG:32632", 9, 50, True),
        ("EPSG:32632", 30, 50, False),
        ("EPSG:2263", -74, 40.7, True),  # in feet
        ("EPSG:4807", 2, 47, False),  # in grads
    ],
)
def test_distances_are_metres_in_any_crs(crs, longitude, latitude, plane):
    ends = pyproj.Geod(ellps="WGS84").fwd([longitude] * 3, [latitude] * 3, [0, 0, 90], [0, 5000, 5000])[:2]
    x, y = np.array(pyproj.Transformer.from_crs(4326, crs, always_xy=True).transform(*ends))
    space = Space.around(crs, x, y)
    points = space.coordinates(x, y)
    assert (space.centre is None) == plane
    np.testing.assert_allclose(np.linalg.norm(points[1:] - points[0], axis=1), 5000, rtol=1e-3)
    if abs(latitude) < 80:
        np.testing.assert_allclose(points[1, :2] - points[0, :2], [0, 5000], atol=30)
