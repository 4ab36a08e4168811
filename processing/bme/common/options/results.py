"""The outputs, and the names of the statistics and scores in them."""

from __future__ import annotations

from .....algorithms.messages import tr
from .... import parameters as p
from ....parameters import Parameter

STATISTIC_FIELDS = {
    "mean": "bme_mean",
    "sd": "bme_sd",
    "lower": "bme_lower",
    "median": "bme_median",
    "upper": "bme_upper",
    "mode": "bme_mode",
    "exceedance": "bme_exceed",
}


def skipped_output() -> Parameter:
    return p.features_output(
        "OUTPUT_SKIPPED",
        tr("Rows skipped or changed"),
        tr("Each row that was left out, merged or reinterpreted, with the reason."),
    )


def estimation_outputs() -> list[Parameter]:
    """What every estimating algorithm writes beside its estimates."""
    return [p.model_output(), skipped_output(), p.report_output()]


def statistic_texts() -> dict[str, tuple[str, str]]:
    """The label and meaning of each statistic of the posterior."""
    return {
        "mean": (tr("Mean"), tr("The best estimate. Use it for averages and totals.")),
        "sd": (tr("Standard deviation"), tr("How far the truth typically lies from the mean.")),
        "variance": (tr("Variance"), tr("The square of the standard deviation.")),
        "lower": (
            tr("Lower bound"),
            tr("The lower end of the central interval that holds the truth with the chosen confidence."),
        ),
        "median": (tr("Median"), tr("The truth is as likely above as below. For skewed data it is under the mean.")),
        "upper": (tr("Upper bound"), tr("The upper end of that interval.")),
        "mode": (tr("Mode"), tr("The most likely value.")),
        "exceedance": (
            tr("Probability of exceedance"),
            tr("The probability, from 0 to 1, that the truth is above the threshold."),
        ),
    }


def score_labels() -> dict[str, str]:
    return {
        "count": tr("Rows"),
        "bias": tr("Bias"),
        "mae": tr("Mean absolute error"),
        "rmse": tr("RMSE"),
        "r2": tr("R²"),
        "z_mean": tr("Mean standardised error"),
        "z_rms": tr("RMS standardised error"),
        "coverage": tr("Coverage (%)"),
        "crps": tr("CRPS"),
        "working_rmse": tr("RMSE on the working scale"),
        "chance": tr("Mean chance of the bounds"),
        "log_score": tr("Log score"),
    }
