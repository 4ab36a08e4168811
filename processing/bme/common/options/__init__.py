"""The parameters that the BME algorithms share."""

from .data import (
    area_parameters,
    band_times_parameter,
    covariate_parameters,
    depth_parameters,
    network_parameters,
    observation_parameters,
    secondary_parameters,
)
from .model import (
    epsilon_parameter,
    estimation_parameters,
    model_parameter,
    model_parameters,
    neighbourhood_parameters,
    transform_parameters,
    trend_parameter,
)
from .results import STATISTIC_FIELDS, estimation_outputs, score_labels, skipped_output, statistic_texts
from .targets import depths_parameter, grid_parameters, realisations_parameter, spacing_parameter, times_parameter

__all__ = [
    "STATISTIC_FIELDS",
    "area_parameters",
    "band_times_parameter",
    "covariate_parameters",
    "depth_parameters",
    "depths_parameter",
    "epsilon_parameter",
    "estimation_outputs",
    "estimation_parameters",
    "grid_parameters",
    "model_parameter",
    "model_parameters",
    "neighbourhood_parameters",
    "network_parameters",
    "observation_parameters",
    "realisations_parameter",
    "score_labels",
    "secondary_parameters",
    "skipped_output",
    "spacing_parameter",
    "statistic_texts",
    "times_parameter",
    "transform_parameters",
    "trend_parameter",
]
