"""BME for classes on synthetic data: against a brute-force posterior, and on patches whose truth is known."""

from itertools import product
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import multivariate_normal

from entropia.algorithms.bme import BMEClasses, Runner, Sites, parse_covariance
from entropia.algorithms.bme.classes.model import ClassModel, HiddenField
from entropia.algorithms.bme.classes.observations import ClassObservations
from entropia.algorithms.bme.trend import Trend
from entropia.algorithms.messages import InputError
from entropia.algorithms.validation.metrics import ClassScores

NAMES = np.array(["clay", "peat", "sand"], object)
nan = np.nan


def patches(count, seed=0):
    """Places, and the position of the highest of three smooth random fields with a little noise."""
    generator = np.random.default_rng(seed)
    places = generator.uniform(0, 100, (count, 2))
    waves = np.cos(places @ generator.normal(0, 1 / 15, (3, 2, 50)) + generator.uniform(0, 7, (3, 1, 50)))
    return places.T, (waves.sum(axis=2) / 5 + generator.normal(0, 0.2, (3, count))).argmax(axis=0)


def likelihoods(labels, probabilities=None, known=()):
    data = ClassObservations.of(Sites.of(range(len(labels)), 0), labels, probabilities, known)
    return data.classes, data.likelihoods.round(6).tolist()


def test_probabilities_match_a_brute_force_posterior():
    x, targets = np.array([0, 10, 20, 30, 40, 50, 60, 70.0]), np.array([5, 25, 35, 45, 58, 80.0])
    for_a = np.array([1, 1, 0.8, 0, 0, 0.3, 1, 0])
    covariance, everywhere = parse_covariance("nugget(0.2) + exponential(0.8, 60)"), np.append(x, targets)
    among = covariance(abs(everywhere - everywhere[:, None])) + 4**2  # with the prior of the mean

    def mass(target, side):
        """The probability of the rows, and of the field being on that side of zero at the target."""
        total, rows = 0.0, [*range(8), 8 + target]
        for sides in product((1, -1), repeat=8):
            if weight := np.where(np.array(sides) > 0, for_a, 1 - for_a).prod():
                signs = np.append(sides, side)
                matrix = among[np.ix_(rows, rows)] * np.outer(signs, signs)
                normal = multivariate_normal(cov=matrix, seed=0)
                normal.maxpts = 20_000  # older versions of scipy do not take it as an argument
                total += weight * normal.cdf(np.zeros(9))
        return total

    odds = np.array([mass(target, 1) / mass(target, -1) for target in range(len(targets))])
    model = ClassModel(("a", "b"), (HiddenField(Trend(), covariance),) * 2)
    found = BMEClasses(model=model).fit((x, 0), probabilities={"a": for_a}).predict((targets, 0))
    assert found.probabilities[:, 0] == pytest.approx(odds / (1 + odds), abs=0.02)


def test_patches_are_found_and_validation_foretells_the_accuracy():
    (x, y), truth = patches(2400)
    bme = BMEClasses().fit((x[:400], y[:400]), NAMES[truth[:400]])
    found = bme.predict((x[400:], y[400:]))
    scores = ClassScores(truth[400:], found.probabilities)
    assert found.probabilities.sum(axis=1) == pytest.approx(1)
    assert np.mean(found.predicted == NAMES[truth[400:]]) == scores.accuracy > 0.8
    assert found.probabilities.max(axis=1).mean() == pytest.approx(scores.accuracy, abs=0.04)
    assert bme.cross_validate().brier == pytest.approx(scores.brier, abs=0.04)
    assert bme.cross_validate(block=25).brier > scores.brier + 0.05
    at_rows = bme.predict((x[:400], y[:400]))
    assert (at_rows.predicted == NAMES[truth[:400]]).all() and not at_rows.entropy.any()


def test_soft_rows_improve_the_map():
    (x, y), truth = patches(2400, seed=1)
    other = (truth + np.random.default_rng(0).integers(1, 3, len(x))) % 3
    labels = np.append(NAMES[truth[:40]], (NAMES[truth] + "|" + NAMES[other])[40:400])

    def brier(rows):
        found = BMEClasses().fit((x[:rows], y[:rows]), labels[:rows]).predict((x[400:], y[400:]))
        return ClassScores(truth[400:], found.probabilities).brier

    assert brier(400) < 0.8 * brier(40)


def test_covariates_are_used_saved_and_needed(tmp_path):
    generator = np.random.default_rng(0)
    x, y, height = generator.uniform(0, 100, (3, 500))
    rock = generator.choice(["granite", "chalk"], 500)
    truth = np.where(height > 70, "peat", np.where(rock == "chalk", "clay", "sand"))
    table = {"height": height, "rock": rock, "constant": np.ones(500)}
    seen, new = ({name: column[rows] for name, column in table.items()} for rows in (slice(150), slice(150, None)))
    bme = BMEClasses(runner=Runner(1)).fit((x[:150], y[:150]), truth[:150], covariates=seen)
    found = bme.predict((x[150:], y[150:]), new)
    assert np.mean(found.predicted == truth[150:]) > 0.95
    bme.save(tmp_path / "model.json")
    backwards = {name: column[::-1] for name, column in seen.items()}
    again = BMEClasses.load(tmp_path / "model.json").fit((x[149::-1], y[149::-1]), truth[149::-1], covariates=backwards)
    assert again.predict((x[150:], y[150:]), new).probabilities == pytest.approx(found.probabilities, abs=1e-9)
    assert bme.predict(([1], [1]), {"height": [nan], "rock": ["chalk"], "constant": [1]}).predicted.tolist() == [None]
    with pytest.raises(InputError, match="needs the covariates"):
        bme.predict((x, y))


def test_classes_without_a_pattern_get_their_shares():
    generator, shares = np.random.default_rng(0), [0.6, 0.3, 0.1]
    labels = generator.choice(NAMES, 400, p=shares)
    found = BMEClasses().fit(tuple(generator.uniform(0, 100, (2, 400))), labels).predict((range(100), 50))
    assert found.probabilities.mean(axis=0) == pytest.approx(shares, abs=0.06)
    assert found.probabilities.std(axis=0).max() < 0.06


def test_labels_and_probabilities_as_people_write_them():
    assert likelihoods(["10", "9", "9 | 10.0"]) == (("9", "10"), [[0, 1], [1, 0], [0.5, 0.5]])
    classes, rows = likelihoods(["Clay", "Silt", "clay or silt", "Silt; Clay", "Sand or gravel"])
    assert classes == ("Clay", "Sand or gravel", "Silt") and rows[2] == rows[3] == [0.5, 0, 0.5]
    stated = {
        "p_sandy_lo": np.array([nan, 70, 100]),
        "P_peat": np.array([nan, nan, nan]),
        "clay": np.array([5, nan, nan]),
    }
    assert likelihoods(["Sandy loam", None, None], stated) == (
        ("Sandy loam", "clay", "peat"),
        [[1, 0, 0], [0.7, 0.15, 0.15], [1, 0, 0]],
    )


def test_rows_at_one_place_are_combined():
    data = ClassObservations.of(Sites.of([5, 5, 0, 0, 9], 0), ["a|b", "b|c", "a", "c", "a"])
    assert data.merged().likelihoods.tolist() == [[0.5, 0, 0.5], [0, 1, 0], [1, 0, 0]]
    with pytest.raises(InputError, match="from 2 place"):
        data.take(np.arange(4)).merged()


@pytest.mark.parametrize(
    ("labels", "stated", "message"),
    [
        (list("aabbc"), None, "'c' is seen at only one place"),
        (list("aaaaa"), None, "nothing to map"),
        ([*"aabb", None], None, "no class and no probability"),
        ([*"aabb", None], {"a": [nan] * 4 + [-0.1]}, "negative"),
        ([*"aabb", None], {"a": [nan] * 4 + [0.3], "b": [nan] * 4 + [0.3]}, "do not add up to 1"),
        (list("aabbb"), {"z": [nan] * 5}, "No row has the class 'z'"),
        (list(range(65)), None, "over 64 different classes"),
    ],
)
def test_bad_classes_are_refused(labels, stated, message):
    with pytest.raises(InputError, match=message):
        BMEClasses().fit((range(len(labels)), 0), labels, probabilities=stated)


def test_the_sample_model_file_opens():
    bme = BMEClasses.load(Path(__file__).parents[3] / "models" / "bmeclasses-1.json")
    bme.fit(([0, 10, 20, 30], 0), ["low", "low", "high", "high"], covariates={"height": [1, 2, 8, 9]})
    assert bme.predict(([5, 25], 0), {"height": [1.5, 8.5]}).predicted.tolist() == ["low", "high"]
    with pytest.raises(InputError, match="no class 'middle'"):
        bme.fit(([0, 10, 20], 0), ["low", "middle", "high"], covariates={"height": [1, 2, 8]})
