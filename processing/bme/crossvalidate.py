"""Cross-validation of BME, beside kriging."""

from __future__ import annotations

from dataclasses import replace

from qgis.core import QgsProcessingOutputDefinition, QgsProcessingOutputNumber

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    import numpy as np

    from ...algorithms.bme.folds import automatic_method, default_block, make_folds
    from ...algorithms.bme.observations import Observations
    from ...algorithms.bme.scores import Predictions, score
    from ...algorithms.bme.transforms import NormalScores, Transform
    from ...algorithms.bme.trend import FittedTrend
    from ...algorithms.bme.validation import ROUNDS, Validator
    from ...algorithms.core.arrays import Ints
    from ...algorithms.validation.metrics import coverage_margin, paired_gain
    from ..layers.output import styles
    from ..layers.output.feature_writer import write_extended, write_table
    from ..run import Run
    from .common.estimation import FITTING_SHARE, Estimation, prepare, read_model, read_request
    from .common.observations import ObservedLayer, read_observations
    from .common.soft_rasters import read_recipe


NUMBERS = {"BIAS": "bias", "RMSE": "rmse", "R2": "r2", "COVERAGE": "coverage", "CRPS": "crps", "LOG_SCORE": "log_score"}
BME, KRIGING, ALONE = "BME", "kriging", "without secondary"
_FIELDS = ("mean", "sd", "lower", "median", "upper", "error", "z", "crps", "chance")


class CrossValidate(Algorithm):
    ID = "crossvalidate"
    GROUP = "bme"
    FIRST = "INPUT VALUE TIME CENSORED COVARIATES MODEL METHOD BLOCK_SIZE OUTPUT REPORT"
    TAGS = ("bme", "kriging", "cross-validation", "leave one out", "spatial blocks", "rmse", "crps", "coverage")

    def displayName(self) -> str:
        return tr("Cross-validate")

    def summary(self) -> list[str]:
        return [
            tr(
                "Predicts each observation from the others, to show how good the map is and whether its intervals hold."
            ),
            tr(
                "The trend, the covariance and any soft data made from rasters are learnt again without the rows that "
                "are held out."
            ),
            tr(
                "Where there are soft rows, kriging with the hard rows alone is scored on the same folds, so that you "
                "see whether the soft data helped."
            ),
        ]

    def declare(self) -> list[p.Parameter | QgsProcessingOutputDefinition]:
        methods = {
            "automatic": tr("stations if they have several rows, otherwise leave one out"),
            "leave one out": tr("each row alone, as for filling gaps in a series"),
            "stations": tr("all rows of a station together, as for a map"),
            "blocks": tr("all rows in a square together, as for a region with no station"),
        }
        refits = {
            "automatic": tr("unless it was typed or comes from the model file"),
            "always": tr("also one that was given"),
            "never": tr("keep it, which is faster"),
        }
        return [
            *options.observation_parameters(),
            *options.depth_parameters(),
            *options.secondary_parameters(),
            *options.area_parameters(),
            p.choice("METHOD", tr("Hold out"), tr("Choose what is most like the use of the map."), methods),
            p.number(
                "BLOCK_SIZE",
                tr("Side of a block (m)"),
                tr("For blocks. Blank for five or a few more along the data."),
                least=0,
            ),
            p.integer(
                "FOLDS",
                tr("Folds"),
                tr("Deals the rows, stations or blocks at random into so many folds. Blank for one fold each."),
                least=2,
            ),
            p.choice(
                "REFIT",
                tr("Refit the covariance"),
                tr("Whether its sills and ranges are fitted again without the rows that are held out."),
                refits,
            ),
            p.choice(
                "SECONDARY_AT_SITE",
                tr("Secondary variables of a held-out row"),
                tr("Whether what was measured at the same place and time is held out with it."),
                {
                    "held out": tr("unknown too, as for a map"),
                    "known": tr("as for filling in samples that lack only the value"),
                },
            ),
            p.seed(),
            *(parameter for parameter in options.estimation_parameters() if parameter.name() != "THRESHOLD"),
            p.features_output(
                "OUTPUT",
                tr("Held-out predictions"),
                tr("Every row, with its fold, prediction and error in fields that start with cv_."),
                p.POINTS,
                by_default=True,
            ),
            p.features_output("OUTPUT_SCORES", tr("Scores"), tr("A row for each method and kind of observation.")),
            *options.estimation_outputs(),
            *(QgsProcessingOutputNumber(name, options.score_labels()[key]) for name, key in NUMBERS.items()),
            QgsProcessingOutputNumber("KRIGING_RMSE", tr("RMSE of kriging with the hard rows alone")),
            QgsProcessingOutputNumber("ALONE_RMSE", tr("RMSE without the secondary variables")),
        ]

    def execute(self, run: Run) -> None:
        confidence, observed = read_request(run, []).confidence, read_observations(run)
        if observed.observations.derived is not None and observed.observations.derived.all():
            raise InputError("Every row was made from rasters, so there is no observation to hold out.")
        estimation = prepare(run, observed)
        observed, model = estimation.observed, estimation.fit.model
        refit = run.choice("REFIT") == "always" or (run.choice("REFIT") != "never" and not read_model(run).covariance)
        recipe, covariates = read_recipe(run, observed) or (None, {})
        validator = Validator(
            observed.observations,
            model,
            estimation.neighbourhood,
            observed.network,
            refit,
            confidence,
            recipe,
            covariates,
            secondary_known=run.choice("SECONDARY_AT_SITE") == "known",
        )
        data = observed.observations.take(validator.measured)
        folds, design = _read_folds(run, data)
        design += _describe_refitting(validator, estimation, folds)
        run.log(*design)

        middle = 0.65 if validator.can_krige(folds) else 0.95
        joint = FITTING_SHARE + (middle - FITTING_SHARE) * (0.8 if model.secondary else 1)
        predictions = {BME: validator.predict(folds, run.runner.part(FITTING_SHARE, joint))}
        alone = replace(validator, model=estimation.fit.alone or model.alone())
        if model.secondary:
            predictions[ALONE] = alone.predict(folds, run.runner.part(joint, middle))
        if validator.can_krige(folds):
            try:
                predictions[KRIGING] = alone.predict(folds, run.runner.part(middle, 0.95), hard_only=True)
            except InputError as error:
                run.warn(tr("Kriging with the hard rows alone could not be scored. {problem}", problem=error))
        transform = model.transform or Transform()
        scores = {method: score(found, data, transform, confidence) for method, found in predictions.items()}
        verdicts = _verdicts(run, validator, predictions, scores[BME], folds)
        _write(run, observed, observed.rows[validator.measured], folds, predictions, scores)
        if run.given("REPORT"):
            from .reports.validation import CrossValidation, report_validation

            report_validation(run, estimation, CrossValidation(data, confidence, predictions, scores, design, verdicts))


def _read_folds(run: Run, data: Observations) -> tuple[Ints, list[str]]:
    method, block = run.choice("METHOD"), run.optional_number("BLOCK_SIZE")
    if method == "automatic":
        method = automatic_method(data, block)
    if block and method != "blocks":
        raise InputError("BLOCK_SIZE is given, but METHOD is '{method}'. Choose 'blocks'.", method=method)
    block = block or default_block(data)
    folds = make_folds(data, method, run.optional_integer("FOLDS"), block, run.integer("SEED"))
    values = {"rows": len(data), "folds": folds.max() + 1, "side": block}
    lines = {
        "leave one out": [tr("{rows:,} rows are held out, in {folds:,} folds.", **values)],
        "stations": [tr("{rows:,} rows are held out by whole stations, in {folds:,} folds.", **values)],
        "blocks": [tr("{rows:,} rows are held out by squares of {side:,g} m, in {folds:,} folds.", **values)],
    }[method]
    if method == "leave one out" and automatic_method(data) == "stations":
        lines.append(tr("A station's other times still inform each row, so a map will be less exact than this."))
    return folds, lines


def _describe_refitting(validator: Validator, estimation: Estimation, folds: Ints) -> list[str]:
    model, made = validator.model, np.count_nonzero(~validator.measured)
    lines = [
        tr("The covariance's sills and ranges are refitted without the held-out rows.")
        if validator.refit
        else tr("The covariance is not refitted. If it was fitted to these rows, the scores are a little too good.")
    ]
    if isinstance(model.trend, FittedTrend):
        lines.append(tr("The mean trend is refitted without the held-out rows."))
    if isinstance(model.transform, NormalScores):
        lines.append(tr("The normal scores are refitted without the held-out rows."))
    refitted = validator.refit or len(lines) > 1 or made > 0
    if model.secondary and validator.secondary_known:
        lines.append(
            tr("The secondary variables stay known at the held-out rows, so a map will be less exact than this.")
        )
    elif model.secondary:
        lines.append(tr("The secondary variables that were measured with a row are held out with it, as for a map."))
    if made:
        lines.append(
            tr(
                "{count:,} soft rows were made from rasters. They are made again without the held-out rows, and are "
                "not scored.",
                count=made,
            )
        )
    if refitted and folds.max() >= ROUNDS:
        lines.append(tr("That is done {rounds} times, each without a share of the folds.", rounds=ROUNDS))
    if estimation.fit.candidates:
        lines.append(tr("The kinds of transform, trend and covariance were chosen once, with all the rows."))
    return lines


def _verdicts(
    run: Run,
    validator: Validator,
    predictions: dict[str, Predictions],
    scores: dict[str, dict[str, float]],
    folds: Ints,
) -> list[str]:
    main, confidence = scores.get("hard") or scores.get("counts") or scores.get("soft"), validator.confidence
    if main is None:
        run.warn(tr("Every row is a limit or a wide interval, so only the chance of its bounds can be scored."))
        return []
    lines = [
        tr(
            "RMSE {rmse:.4g}, bias {bias:.3g} and R² {r2:.2f} on {count:,} held-out rows. The {confidence:g}% "
            "intervals hold {coverage:.1f}% of them.",
            confidence=confidence,
            **main,
        )
    ]
    loss = "clipped_crps" if "together" in scores else "crps"
    if ALONE in predictions:
        lines.append(_secondary_verdict(*paired_gain(predictions[BME][loss], predictions[ALONE][loss], folds)))
    elif validator.observations.secondary:
        lines.append(tr("The secondary variables are not used, so they made no difference."))
    if KRIGING in predictions:
        gain, error = paired_gain(predictions.get(ALONE, predictions[BME])[loss], predictions[KRIGING][loss], folds)
        if abs(gain) <= 2 * error:
            verdict = tr("The soft data made no clear difference.")
        else:
            verdict = tr("The soft data helped.") if gain > 0 else tr("Kriging with the hard rows alone did better.")
        values = {"change": -gain, "margin": 2 * error}
        change = (
            tr("Against kriging, the CRPS of hard rows and limits changes by {change:+.1%} ± {margin:.1%}.", **values)
            if "together" in scores
            else tr("Against kriging, the CRPS changes by {change:+.1%} ± {margin:.1%}.", **values)
        )
        lines.append(f"{verdict} {change}")
    elif len(scores) == 1 and "hard" in scores and validator.measured.all():
        lines.append(tr("Every row is hard, so BME is kriging here."))
    elif "counts" in scores:
        lines.append(tr("The log score of the counts is {log_score:.3f}. Nearer 0 is better.", **scores["counts"]))
    else:
        lines.append(tr("There are too few hard rows to compare with kriging."))
    run.log(*lines)
    if main["coverage"] < confidence - coverage_margin(confidence, main["count"]):
        run.warn(
            tr("The intervals are too narrow. Leave COVARIANCE and MODEL blank to fit the model to these data.")
            if run.given("COVARIANCE") or run.given("MODEL")
            else tr(
                "The intervals are too narrow. Check the rows that surprised the model most, or try another TRANSFORM."
            )
        )
    if main["r2"] < 0 and not {"limits", "counts"} & {*scores}:
        run.warn(tr("The predictions are no better than the mean of the data (R² is below zero)."))
    return lines


def _secondary_verdict(gain: float, error: float) -> str:
    if abs(gain) <= 2 * error:
        verdict = tr("The secondary variables made no clear difference.")
    else:
        verdict = tr("The secondary variables helped.") if gain > 0 else tr("The variable alone did better.")
    change = tr("With them, the CRPS changes by {change:+.1%} ± {margin:.1%}.", change=-gain, margin=2 * error)
    return f"{verdict} {change}"


def _write(
    run: Run,
    observed: ObservedLayer,
    rows: Ints,
    folds: Ints,
    predictions: dict[str, Predictions],
    scores: dict[str, dict[str, dict[str, float]]],
) -> None:
    """`rows` are the layer's rows that were held out."""
    kriged = predictions.get(KRIGING, dict.fromkeys(_FIELDS, np.full(len(rows), np.nan)))
    found = {"cv_fold": folds + 1} | {f"cv_{name}": predictions[BME][name] for name in _FIELDS}
    columns = {}
    for name, values in (found | {f"krig_{name}": kriged[name] for name in ("mean", "sd")}).items():
        columns[name] = np.ma.masked_array(np.zeros(len(observed.table), values.dtype), True)
        columns[name][rows[rows >= 0]] = values[rows >= 0]
    run.view.names["OUTPUT"] = tr("Held-out errors, in standard deviations")
    write_extended(run, "OUTPUT", observed.table, columns, style=styles.graduated("cv_z", "diverging"))
    lines = [(method, kind, own) for method, kinds in scores.items() for kind, own in kinds.items()]
    table: dict[str, list[str] | list[float]] = {
        "method": [line[0] for line in lines],
        "rows": [line[1] for line in lines],
    }
    table |= {key: [own.get(key, np.nan) for *_, own in lines] for key in options.score_labels()}
    write_table(run, "OUTPUT_SCORES", table)
    main = scores[BME].get("hard") or scores[BME].get("counts") or scores[BME].get("soft", {})
    numbers = {name: main.get(key, np.nan) for name, key in NUMBERS.items()}
    for name, method in {"KRIGING_RMSE": KRIGING, "ALONE_RMSE": ALONE}.items():
        numbers[name] = scores.get(method, {}).get("hard", {}).get("rmse", np.nan)
    run.results |= {name: None if np.isnan(value) else value for name, value in numbers.items()}
