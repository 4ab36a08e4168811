"""The steps that look at the observations: data, distribution and explore."""

from __future__ import annotations

import numpy as np

from ....algorithms.messages import tr
from .. import plans
from ..calls import Plan
from ..form import Form, folded
from ..page import Bench, Page
from ..report_view import chart_block, sections
from ..study import AVERAGING, BOUNDS, COVARIATES, FIELDS, JOINT, SOFT_FIELDS, obvious_fields


class DataPage(Page):
    def __init__(self, bench: Bench) -> None:
        super().__init__(
            bench, tr("Data"), tr("Choose the observations. Every later step starts from an automatic choice.")
        )
        form = Form(self.study, "explore")
        form.add("INPUT", apply=lambda _, layer_id: self.choose(layer_id))
        for name in FIELDS:
            form.add(name)
        self.add(form)
        self.add(
            folded(Form(self.study, "bmegrid", *COVARIATES, *JOINT), tr("Covariates, secondary variables and depth"))
        )
        self.add(folded(Form(self.study, "explore", *SOFT_FIELDS), tr("Soft data and reading")))

    def choose(self, layer_id: str | None) -> None:
        """Another layer starts a new study."""
        if layer_id != self.study.get("INPUT"):
            layer = self.study.project.mapLayer(layer_id or "")
            self.study.set(INPUT=layer_id, **({} if layer is None else obvious_fields(layer)))

    def refresh(self) -> Plan[None]:
        outcome = yield from plans.exploration(self.study)
        parts = sections(outcome)
        overview = (parts.get(tr("In space")) or parts.get(tr("Through time"), []))[:1]
        self.finding.say(outcome.feedback.notes[0])
        self.view.fill({tr("Data"): overview + parts[""]}, [outcome])


class DistributionPage(Page):
    def __init__(self, bench: Bench) -> None:
        introduction = tr(
            "BME models the field on a scale where it is roughly bell-shaped. Results stay in the data's units."
        )
        super().__init__(bench, tr("Distribution"), introduction)
        self._form = Form(self.study, "meantrend", "TRANSFORM", *BOUNDS)
        self.add(self._form)
        self._show_bounds()
        self.study.changed.connect(self._show_bounds)

    def refresh(self) -> Plan[None]:
        blocks = sections((yield from plans.exploration(self.study)))[tr("Distribution")]
        self.view.fill({tr("Distribution"): blocks})  # to look at while the choice is made
        outcome = yield from plans.transformation(self.study)
        transform = plans.model_of(outcome).transform
        assert transform is not None
        if transform.name not in ("none", "log"):  # the report has those two
            rows = yield from plans.transformed_rows(self.study)
            parts = zip(rows.column("OUTPUT", "trend"), rows.column("OUTPUT", "residual"), strict=True)
            values = [trend + residual for trend, residual in parts if residual is not None]
            blocks = [_histogram(transform.describe(), values), *blocks]
        if self.study.get("TRANSFORM"):
            self.finding.say(tr("Transform: {name}.", name=transform.describe()))
        else:
            choice = tr("Automatic choice: {name}.", name=transform.describe())
            self.finding.say(" ".join([choice, *transform.reasons()]))
        self.view.fill({tr("Distribution"): blocks}, [outcome])

    def _show_bounds(self) -> None:
        self._form.show_rows(BOUNDS, self.study.get("TRANSFORM") in ("bounded", "clipped"))


class ExplorePage(Page):
    def __init__(self, bench: Bench) -> None:
        introduction = tr(
            "Look at the stations' series and at one time. With a period, the later steps use the period means."
        )
        super().__init__(bench, tr("Explore"), introduction)
        self.add(Form(self.study, "explore", "SERIES", "AT_TIME", *AVERAGING))

    def refresh(self) -> Plan[None]:
        outcome = yield from plans.exploration(self.study, "SERIES", "AT_TIME", *AVERAGING)
        parts = sections(outcome)
        series_first = parts.get(tr("Through time"), [])[::-1]
        self.view.fill({tr("Through time"): series_first, tr("In space"): parts.get(tr("In space"), [])}, [outcome])


def _histogram(label: str, values: list[float]) -> dict[str, object]:
    from ....processing.bme.reports.observation_charts import distribution_chart

    return chart_block(distribution_chart({label: np.array(values)}), tr("The values on the working scale."), 2.2)
