"""Whether a covariance on a river follows the flow, and the forms that it can then take.

This is decided before the candidates are averaged, since any share of plain distance carries pollution upstream.
"""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...messages import tr
from ...runner import Runner
from ..covariance import STRAIGHT, TAIL_DOWN, TAIL_UP, Covariance
from .skill import trust
from .study import Candidate, weigh_candidates


def with_flow(covariance: Covariance) -> Covariance:
    """A start whose main structure, the second, is split into a tail-up and a tail-down one."""
    noise, main, *others = covariance.structures
    up, down = replace(main, sill=0.7 * main.sill, path=TAIL_UP), replace(main, sill=0.3 * main.sill, path=TAIL_DOWN)
    return Covariance((noise, up, down, *others))


def weigh_flow(flowing: Candidate, plain_start: Covariance, runner: Runner) -> tuple[Candidate, str]:
    """`flowing`, or else a covariance by plain distance, and a note of which won.

    The lines say that water flows, so plain distance has to be clearly better at predicting held-out rows.
    """
    plain = flowing.study.robust_fit(plain_start, runner)
    rival = weigh_candidates([plain, flowing])[0]
    kept = ~(flowing.skill.stray & plain.skill.stray)
    flow_error, plain_error = (float(np.sqrt(one.skill.square_error[kept].mean())) for one in (flowing, plain))
    errors = tr(
        "The held-out error is {flow:.3g} with flow and {plain:.3g} without.", flow=flow_error, plain=plain_error
    )
    if trust(rival.weight) > 0.5:
        return plain, f"{tr('Plain distance along the network won over flow.')} {errors}"
    return flowing, f"{tr('Flow won over plain distance along the network.')} {errors}"


def with_straight_part(covariance: Covariance) -> list[Covariance]:
    """A start with half of the tail-down structure in a straight line, if the covariance is from `with_flow`."""
    noise, main, *others = covariance.structures
    if main.path != TAIL_UP:
        return []
    down = replace(others[0], sill=others[0].sill / 2)
    return [Covariance((noise, main, down, replace(down, path=STRAIGHT), *others[1:]))]
