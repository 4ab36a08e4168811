"""Which covariances are valid with distance along a network: those that are mixtures of exponentials."""

from ...messages import InputError
from . import Covariance


def require_valid_on_network(covariance: Covariance) -> None:
    """Refuse a model that can give negative variances on a network. Its part in time may be anything."""
    for part in covariance.structures:
        family = part.space.family
        if (
            part.space.has_range
            and family != "exponential"
            and not (family == "matern" and part.space.smoothness <= 0.5)
        ):
            raise InputError(
                "'{family}' is not a valid covariance along a network: it can give negative variances. Use "
                "exponential, nugget, or matern with a smoothness of at most 0.5.",
                family=family,
            )
        if part.ratio != 1:
            raise InputError("Distance along a network has no direction. Remove angle and ratio from the covariance.")
