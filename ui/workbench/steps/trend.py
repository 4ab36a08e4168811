"""The step that chooses the mean trend."""

from __future__ import annotations

from typing import Any

from ....algorithms.messages import tr
from .. import plans
from ..calls import Outcome, Plan
from ..form import Form
from ..page import Bench, Page
from ..report_view import sections
from ..study import REACHES
from ..widgets import Dial


class TrendPage(Page):
    def __init__(self, bench: Bench) -> None:
        introduction = tr(
            "A trend is a broad pattern that is removed before estimation and added back after. Move a range to "
            "smooth more or less."
        )
        super().__init__(bench, tr("Trend"), introduction)
        self._dials = {name: Dial() for name in REACHES}
        self._shown: dict[str, float] = {}
        method, self._smoothing = Form(self.study, "bmegrid"), Form(self.study, "meantrend")
        method.add("TREND", apply=self._choose)
        for name, dial in self._dials.items():
            self._smoothing.add(name, dial, apply=self._smooth)
        self._smoothing.add("CYCLE", apply=self._smooth)
        self.add(method)
        self.add(self._smoothing)

    def refresh(self) -> Plan[None]:
        method, outcomes, finding = self.study.get("TREND"), [], ""
        if method in (None, "covariates"):
            outcomes = [(yield from plans.fitted_covariance(self.study))]
            chosen = plans.model_of(outcomes[0]).trend
            assert chosen is not None
            finding = "" if method else tr("Automatic choice: {name}.", name=chosen.describe())
            method = chosen.to_json()["name"]
            if method == "covariates":
                effects = sections((yield from plans.effects(self.study)))[tr("The mean trend")]
                self.view.fill({tr("Trend"): effects}, outcomes)
                self._show_smoothing(chosen)
                self.finding.say(finding or tr("Mean trend: {name}.", name=chosen.describe()))
                return
        drawn = yield from self._draw("exponential" if method == "none" else method, outcomes)
        finding = finding or tr("Mean trend: {name}.", name=tr("none") if method == "none" else drawn)
        if method == "none":
            finding += " " + tr("The charts show what smoothing would remove. Edit a range to use it.")
        self.finding.say(finding)

    def _draw(self, method: str, earlier: list[Outcome]) -> Plan[str]:
        """Gives the trend in words."""
        outcome = yield from plans.mean_trend(self.study, method)
        trend, parts = plans.model_of(outcome).trend, sections(outcome)
        assert trend is not None
        # Both charts are in one tab, so that whichever range is moved, its effect is seen.
        first = [*parts.pop(tr("In time"), []), *parts.pop(tr("In space"), []), *parts.pop("")]
        self.view.fill({tr("Trend"): first, **parts}, [*earlier, outcome])
        self._show_smoothing(trend)
        return trend.describe()

    def _show_smoothing(self, trend: Any) -> None:
        self._shown = {}
        for axis in ("SPACE", "TIME"):
            part = getattr(trend, f"in_{axis.lower()}", None)
            if part is not None and len(part.raw) > 1:
                self._shown |= {f"{axis}_RANGE": part.reach.range, f"{axis}_RADIUS": part.reach.radius}
        for name, dial in self._dials.items():
            self._smoothing.show_rows([name], name in self._shown)
            if name in self._shown and not (self.study.get(name) and dial.automatic):
                dial.centre(self._shown[name])
        self._smoothing.show_rows(["CYCLE"], bool(self.study.get("TIME") or self.study.get("CYCLE")))
        self._smoothing.show_values()

    def _choose(self, _: str, method: str | None) -> None:
        dropped = (*REACHES, "CYCLE") if method in (None, "none", "covariates") else ()
        self.study.set(TREND=method, **dict.fromkeys(dropped))

    def _smooth(self, name: str, value: object) -> None:
        """The other numbers are held where they are, or each move would choose them anew.

        Only a radius keeps its proportion to its range, since a range has no effect beyond it.
        """
        changes: dict[str, object] = {}
        if self.study.get("TREND") in (None, "none", "covariates"):
            changes["TREND"] = "exponential" if self._shown else "linear"
        if name in self._shown:
            changes |= self._shown | self.study.pick(*REACHES)
            radius = name.replace("RANGE", "RADIUS")
            scaled = isinstance(value, float) and value > 0 and value * self._shown[radius] / self._shown[name]
            changes[radius] = float(f"{scaled:.4g}") if scaled else None
        self.study.set(**changes | {name: value})
