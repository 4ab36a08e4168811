"""Natural breaks: the classes of least squared deviation from their own means (Fisher 1958, Jenks 1977)."""

import numpy as np

from .arrays import Floats, Ints, cumsum


def natural_breaks(values: Floats, weights: Floats, classes: int) -> Ints:
    """Where each class but the first starts among rising `values`, such as a histogram's bins. The exact optimum.

    >>> natural_breaks(np.array([1.0, 2, 10, 11, 30]), np.ones(5), 3).tolist()
    [2, 4]
    """
    centred = values - np.average(values, weights=weights)
    total, first, second = (np.append(0, cumsum(weights * centred**power)) for power in range(3))
    with np.errstate(divide="ignore", invalid="ignore"):
        cost = second - second[:, None] - (first - first[:, None]) ** 2 / (total - total[:, None])
    cost[~(total > total[:, None])] = np.inf  # cost[i, j] is that of one class of the values i..j-1
    least, choices = cost[0], []
    for _ in range(min(classes, len(values)) - 1):
        options = least[:, None] + cost
        choices.append(options.argmin(axis=0))
        least = options.min(axis=0)
    starts = [len(values)]
    for choice in reversed(choices):
        starts.append(choice[starts[-1]])
    return np.array(starts[:0:-1], np.int64)
