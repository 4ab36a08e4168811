"""What applying a model to features and to rasters have in common."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ....algorithms.core.arrays import Floats, Ints
from ....algorithms.learning.learner import Learner, Prediction, survey
from ....algorithms.learning.models import load_learner
from ....algorithms.learning.neuralnet import NeuralNet
from ....algorithms.learning.samples import Variable
from ....algorithms.messages import InputError, tr
from ....algorithms.runner import Runner
from ...layers.predictors import band_positions
from ...layers.raster.counts import Counts
from ...layers.raster.names import parse_name_table
from ...layers.raster.stack import RasterStack, open_stack
from ...layers.vector.fields import field_called, quoted
from ...run import Run
from .terms import Columns, Priors, split_list


@dataclass(frozen=True)
class PredictionTally(Counts):
    """Counts of rows or cells. `inputs` is (4, inputs): with data, missing, beyond the training range, unseen."""

    predicted: int
    partial: int
    failed: int
    without_prior: int
    classes: Ints
    inputs: Ints


@dataclass(frozen=True)
class Application:
    """A model and how to use it. `used` are the inputs to be read, and `renamed` pairs some with other names."""

    model: Learner
    used: tuple[Variable, ...]
    renamed: dict[str, str]
    priors: Priors | None
    complete_only: bool

    @classmethod
    def read(cls, run: Run) -> Application:
        model = load_learner(run.text("MODEL"))
        without = [_input_called(model, name) for name in split_list(run.text("WITHOUT"))]
        if without:
            _check_dispensable(model, without)
            run.log(tr("Predicting without {names}.", names=quoted(without)))
        pairs = {_input_called(model, name): other for name, other in parse_name_table(run.text("NAMES")).items()}
        renamed = {name: other for name, other in pairs.items() if name not in without}
        used = tuple(variable for variable in model.variables if variable.name not in without)
        return cls(model, used, renamed, _read_priors(run, model), run.flag("COMPLETE_ONLY"))

    def open_inputs(self, run: Run) -> RasterStack:
        names, categorical = [v.name for v in self.used], [v.name for v in self.used if v.categories]
        return open_stack(run, "RASTERS", names=names, categorical=categorical, table=self.renamed)

    def coded(self, values: Floats) -> Floats:
        """Turn the categorical rows of raster `values` (used inputs, cells) into positions, in place; -1 if unseen."""
        for row, variable in zip(values, self.used, strict=True):
            if variable.categories:
                row[:] = band_positions(row, variable.categories)
        return values

    def predict(self, values: Floats, sources: Columns, runner: Runner) -> tuple[Prediction, PredictionTally]:
        """Predict from `values` (used inputs, cases), which it may alter. `sources` holds what the priors name."""
        counts = np.zeros((4, len(self.used)), np.int64)
        values = np.ascontiguousarray(values)
        ranges = [(-np.inf, np.inf) if each.categories else (each.low, each.high) for each in self.used]
        counts[1:3], incomplete = survey(values, *np.array(np.transpose(ranges), values.dtype, order="C"))
        for index, variable in enumerate(self.used):
            if variable.categories:
                unseen = values[index] < 0
                counts[3, index] = np.count_nonzero(unseen)
                incomplete |= unseen
        counts[0] = values.shape[1] - counts[1]
        if self.complete_only:
            values[:, incomplete] = np.nan
        if len(self.used) < len(self.model.variables):
            given, values = values, np.full((len(self.model.variables), values.shape[1]), np.nan, values.dtype)
            values[[variable in self.used for variable in self.model.variables]] = given
        priors, unknown = None, np.zeros(1, bool)
        if self.priors is not None:
            priors = self.priors.values(sources).T
            unknown = np.isnan(priors).any(axis=1)
            priors[unknown] = self.model.priors
        prediction = self.model.predict(values.T, priors, runner)
        done = ~np.isnan(prediction.predicted)
        classes = np.array([np.count_nonzero(prediction.predicted == code) for code in range(len(self.model.classes))])
        predicted, partial, no_prior = (int(np.count_nonzero(done & rows)) for rows in (done, incomplete, unknown))
        return prediction, PredictionTally(predicted, partial, len(done) - predicted, no_prior, classes, counts)

    def log(self, run: Run, tally: PredictionTally, unit: str) -> None:
        """Say what was predicted, and from what. `unit` is the plural of what was counted."""
        _, missing, _, unseen = tally.inputs
        worst = self.used[int((missing + unseen).argmax())].name
        for variable, (present, _, beyond, new) in zip(self.used, tally.inputs.T.tolist(), strict=True):
            values = {"name": variable.name, "unit": unit, "low": variable.low, "high": variable.high}
            if new:
                run.warn(
                    tr(
                        "'{name}' has a category unseen in training in {count:,} {unit}; it counts as missing.",
                        count=new,
                        **values,
                    )
                )
            if beyond:
                text = tr(
                    "'{name}' is beyond its training range, {low:.4g} to {high:.4g}, in {count:,} {unit}.",
                    count=beyond,
                    **values,
                )
                if beyond > present / 2:
                    run.warn(text + " " + tr("That is most of them: is it in other units?"))
                else:
                    run.log(text)
        if tally.failed and not tally.predicted:
            raise InputError(
                "Nothing could be predicted: '{name}' is the input that is most often missing or unknown.", name=worst
            )
        run.log(tr("{count:,} {unit} were predicted.", count=tally.predicted, unit=unit))
        if tally.partial:
            run.log(
                tr(
                    "{count:,} of them lack some input, most often '{name}', and rest on the others.",
                    count=tally.partial,
                    name=worst,
                )
            )
        if tally.without_prior:
            run.log(
                tr("{count:,} of them have no prior of their own, and take the model's.", count=tally.without_prior)
            )
        if tally.failed:
            run.warn(
                tr(
                    "{count:,} {unit} have no prediction for want of an input, most often '{name}'.",
                    count=tally.failed,
                    unit=unit,
                    name=worst,
                )
            )
        if self.model.classes:
            counts = "; ".join(
                f"{label}: {count:,}" for label, count in zip(self.model.classes, tally.classes, strict=True)
            )
            run.log(tr("By class: {counts}.", counts=counts))


def _input_called(model: Learner, name: str) -> str:
    found = field_called(name, model.names)
    if found is None:
        raise InputError(
            "The model has no input '{name}'. Its inputs are {names}.", name=name, names=quoted(model.names, 40)
        )
    return found


def _check_dispensable(model: Learner, without: Sequence[str]) -> None:
    if set(without) == set(model.names):
        raise InputError("The model needs at least one of its inputs.")
    if isinstance(model, NeuralNet) and not all(model.encoding.gappy[model.names.index(name)] for name in without):
        raise InputError(
            "A neural network cannot do without {names}. Train it again, or use a Bayesian network.",
            names=quoted(without),
        )


def _read_priors(run: Run, model: Learner) -> Priors | None:
    text, normalise = run.text("PRIORS").strip(), run.flag("NORMALISE")
    if not (text or run.given("PRIOR_RASTERS")):
        return None
    if not model.classes:
        raise InputError("This model predicts a number, so it takes no priors. Leave them out.")
    priors = Priors.parse(text, model.classes, normalise) if text else Priors(model.classes, normalise)
    if run.given("PRIOR_RASTERS") and not priors.names:
        raise InputError("The typed priors name none of the prior rasters. Name them, or leave one of the two out.")
    priors.log(run, model.classes)
    return priors
