"""Whether a covariance on a river follows the flow, and the forms that it can then take.

This is decided before the candidates are averaged, since any share of plain distance carries pollution upstream.
"""

from __future__ import annotations

from dataclasses import replace

from ...messages import tr
from ...runner import Runner
from ..covariance import STRAIGHT, TAIL_DOWN, TAIL_UP, Covariance
from .skill import trust
from .study import Candidate, weigh_candidates


def with_tail_up(covariance: Covariance) -> Covariance:
    """A start whose main structure, the second, follows the flow."""
    noise, main, *others = covariance.structures
    return Covariance((noise, replace(main, path=TAIL_UP), *others))


def weigh_flow(flowing: Candidate, runner: Runner) -> tuple[Candidate, str]:
    """The simplest tail-up covariance or its rival by plain distance, and a note of which won.

    The lines say that water flows, so the rival has to predict held-out rows better than both that and their sum.
    """
    study, (noise, main, *others) = flowing.study, flowing.covariance.structures
    plain = study.robust_fit(Covariance((noise, replace(main, path=""), *others)), runner.part(0, 0.5))
    both = study.fit(flow_starts(flowing.covariance)[0], runner.part(0.5, 1))
    rival, *found = weigh_candidates([plain, flowing, both])
    errors = {"flow": max(found, key=lambda one: one.score).skill.rmse, "plain": plain.skill.rmse}
    if trust(rival.weight) > 0.5:
        note = tr(
            "Plain distance along the network won over flow: its held-out error is {plain:.3g}, against {flow:.3g}.",
            **errors,
        )
        return plain, note
    note = tr(
        "Flow won over plain distance along the network: its held-out error is {flow:.3g}, against {plain:.3g}.",
        **errors,
    )
    return flowing, note


def flow_starts(covariance: Covariance) -> list[Covariance]:
    """A tail-up covariance with a tail-down part added, and with a straight-line part. None for any other."""
    noise, main, *others = covariance.structures
    if main.path != TAIL_UP:
        return []
    added = (replace(main, sill=0.3 * main.sill, path=path) for path in (TAIL_DOWN, STRAIGHT))
    return [Covariance((noise, replace(main, sill=0.7 * main.sill), part, *others)) for part in added]
