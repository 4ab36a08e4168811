"""A mixture of Gaussians that share one tree, with exact inference and exact EM when values are missing.

In each component a node has a mean and a standard deviation, and in standard units depends on its parent alone:
z_j | z_parent ~ N(rho_j z_parent, 1 - rho_j^2). So missing nodes are integrated out in one pass from the leaves to
the root, with no matrix to invert.

Values are shaped (nodes, rows). Nodes are ordered parents first, and a root has parent -1 and rho 0. `components`
is (components, 3, nodes): mean, standard deviation and rho.
"""

import numpy as np

from ..core.arrays import Floats, Ints
from ..core.jit import fast_kernel, kernel, variable

_RUN = 256
_LOG_2PI = float(np.log(2 * np.pi))


@kernel
def _run_length(x: Floats, start: int) -> int:
    """How many rows from `start` have the same gaps. They share all but the linear terms of the messages."""
    count = min(_RUN, x.shape[1] - start)
    for node in range(len(x)):
        values = x[node, start:]
        missing = np.isnan(values[0])
        for i in range(count):
            if np.isnan(values[i]) != missing:
                count = i
                break
    return count


@kernel
def _pass_up(
    x: Floats, start: int, count: int, parents: Ints, component: Floats, precision: Floats, pull: Floats, out: Floats
) -> None:
    """Fill `out` with -2 ln(density) of a run of rows, but for the constants of the observed nodes.

    What is seen below a node says exp(-precision z^2 / 2 + pull z) about it. The spare last row serves the roots.
    """
    for node in range(len(precision)):
        precision[node] = 0.0
        for i in range(count):
            pull[node, i] = 0.0
    for i in range(count):
        out[i] = 0.0
    for node in range(len(parents) - 1, -1, -1):
        mean, sd, rho = component[0, node], component[1, node], component[2, node]
        variance, parent = 1 - rho * rho, parents[node]
        values, own, above = x[node, start:], pull[node], pull[parent]
        if np.isnan(values[0]):
            spread = 1 + variance * precision[node]
            precision[parent] += rho * rho * precision[node] / spread
            constant, square, link = np.log(spread), variance / spread, rho / spread
            for i in range(count):
                out[i] += constant - square * own[i] * own[i]
                above[i] += link * own[i]
        else:
            precision[parent] += rho * rho / variance
            unit, square, link = 1 / sd, precision[node] + 1 / variance, rho / variance
            for i in range(count):
                z = (values[i] - mean) * unit
                out[i] += z * (square * z - 2 * own[i])
                above[i] += link * z


@kernel
def _fill_densities(x: Floats, parents: Ints, components: Floats, constants: Floats, out: Floats) -> None:
    precision, pull, deviance = np.empty(len(x) + 1), np.empty((len(x) + 1, _RUN)), np.empty(_RUN)
    start = variable(0)
    while start < x.shape[1]:
        count = _run_length(x, start)
        for index in range(len(components)):
            _pass_up(x, start, count, parents, components[index], precision, pull, deviance)
            constant, target = 0.0, out[index, start:]
            for node in range(len(x)):
                if not np.isnan(x[node, start]):
                    constant += constants[index, node]
            for i in range(count):
                target[i] = -0.5 * (deviance[i] + constant)
        start += count


def log_densities(x: Floats, parents: Ints, components: Floats) -> Floats:
    """The log density of each row's observed values under each component: (components, rows)."""
    constants = _LOG_2PI + np.log(components[:, 1] ** 2 * (1 - components[:, 2] ** 2))
    out = np.zeros((len(components), x.shape[1]))
    if len(x):
        _fill_densities(np.ascontiguousarray(x, float), parents, components, constants, out)
    return out


@fast_kernel
def expected_moments(x: Floats, parents: Ints, components: Floats, shares: Floats) -> Floats:
    """The sums of z, z^2 and z z_parent, weighted by `shares` (components, rows): (components, 3, nodes).

    z is in each component's standard units, and a missing value counts by its distribution given the rest of its row.
    """
    sums = np.zeros(components.shape)
    precision, pull, deviance = np.empty(len(x) + 1), np.empty((len(x) + 1, _RUN)), np.empty(_RUN)
    z, doubt = np.zeros((len(x) + 1, _RUN)), np.zeros(len(x) + 1)
    start = 0
    while start < x.shape[1]:
        count = _run_length(x, start)
        gaps = False
        for node in range(len(x)):
            gaps |= np.isnan(x[node, start])
        for index in range(len(components)):
            component, share = components[index], shares[index, start:]
            if gaps:
                _pass_up(x, start, count, parents, component, precision, pull, deviance)
            for node in range(len(x)):
                values, own, above = x[node, start:], z[node], z[parents[node]]
                if np.isnan(values[0]):
                    variance = 1 - component[2, node] ** 2
                    spread = 1 + variance * precision[node]
                    link = component[2, node] / spread
                    shared = link * doubt[parents[node]]
                    doubt[node] = variance / spread + link * shared
                    for i in range(count):
                        own[i] = link * above[i] + variance / spread * pull[node, i]
                else:
                    doubt[node] = shared = 0.0
                    mean, unit = component[0, node], 1 / component[1, node]
                    for i in range(count):
                        own[i] = (values[i] - mean) * unit
                first, second, cross, own_doubt = 0.0, 0.0, 0.0, doubt[node]
                for i in range(count):
                    first += share[i] * own[i]
                    second += share[i] * (own[i] * own[i] + own_doubt)
                    cross += share[i] * (own[i] * above[i] + shared)
                sums[index, 0, node] += first
                sums[index, 1, node] += second
                sums[index, 2, node] += cross
        start += count
    return sums
