"""The model file of maxent.jar, `.lambdas`: lines of `feature, weight, low, high`, then four named constants."""

from __future__ import annotations

import math
import re
from pathlib import Path

import numpy as np

from ..core.modelfile import MAX_BYTES, load_model
from ..messages import InputError, tr
from .model import FORMAT, Model, Predictor, checked
from .terms import CLASS, HINGE, LINEAR, PRODUCT, QUADRATIC, REVERSE_HINGE, THRESHOLD, Terms

_SPELLINGS = {
    CLASS: "({x}={at})",
    THRESHOLD: "({at}<{x})",
    HINGE: "'{x}",
    REVERSE_HINGE: "`{x}",
    QUADRATIC: "{x}^2",
    PRODUCT: "{x}*{y}",
    LINEAR: "{x}",
}
_PATTERNS = {kind: re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+)", re.escape(s))) for kind, s in _SPELLINGS.items()}
_CONSTANTS = ("linearPredictorNormalizer", "densityNormalizer", "numBackgroundPoints", "entropy")


def open_model(path: str | Path) -> Model:
    """Read the file at `path`: a model saved by `Model.save`, or a `.lambdas` file of maxent.jar.

    Examples
    --------
    >>> open_model("species.lambdas").predict(np.array([[11.0, 900.0]]))  # doctest: +SKIP
    """
    path = Path(path)
    if path.suffix.lower() == ".json" or not path.is_file() or path.stat().st_size > MAX_BYTES:
        return load_model(path, FORMAT)
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeError:
        raise InputError("'{file}' is not text in UTF-8. Save it so in a text editor.", file=path.name) from None
    if text.lstrip().startswith("{"):
        return load_model(path, FORMAT)
    try:
        return from_lambdas(text)
    except ValueError as error:
        raise InputError(
            "'{file}' is not a whole .lambdas file ({cause}). Copy it again.", file=path.name, cause=error
        ) from error


def jar_name(name: str) -> str:
    """A name without the characters that mean something in the jar's files."""
    return re.sub(r"""^[-+@]|[\s/\\(){},*^=<'`"]""", "_", name)


def feature_name(model: Model, kind: int, first: int, second: int, low: float) -> str:
    return _SPELLINGS[kind].format(x=jar_name(model.names[first]), y=jar_name(model.names[second]), at=repr(low))


def to_lambdas(model: Model) -> str:
    """The text of a `.lambdas` file for `model`. Every variable gets a line, since that carries its clamping range.

    Examples
    --------
    >>> Path("species.lambdas").write_text(to_lambdas(open_model("species.json")))  # doctest: +SKIP
    """
    if model.network:
        raise InputError("A joint model has a neural network, which a .lambdas file cannot hold.")
    features = model.features()
    listed = {first for kind, first, *_ in features if kind in (LINEAR, CLASS)}
    for place, variable in enumerate(model.variables):
        if place not in listed:
            high = variable.high if variable.high > variable.low else variable.low + 1  # the jar divides by the range
            features.append((CLASS if variable.categorical else LINEAR, place, place, variable.low, high, 0.0))
    lines = []
    for kind, first, second, low, high, weight in sorted(features, key=lambda row: (row[0] != CLASS, *row[:2])):
        span = (0.0, 1.0) if kind in (CLASS, THRESHOLD) else (low, high)
        lines.append(", ".join([feature_name(model, kind, first, second, low), *map(repr, (weight, *span))]))
    constants = model.normaliser, 1.0, model.points, model.entropy
    lines += [f"{name}, {value!r}" for name, value in zip(_CONSTANTS, constants, strict=True)]
    return "\n".join(lines) + "\n"


def from_lambdas(text: str) -> Model:
    constants: dict[str, float] = {}
    places: dict[str, int] = {}
    variables: dict[str, Predictor] = {}
    rows, weights = [], []
    for number, line in enumerate(text.splitlines(), 1):
        name, *cells = (cell.strip() for cell in line.strip(", \t").split(","))
        if name in _CONSTANTS and len(cells) == 1:
            constants[name] = float(cells[0])
        elif name and len(cells) == 3:
            weight, low, high = map(float, cells)
            kind, parts = next((kind, m.groupdict()) for kind, p in _PATTERNS.items() if (m := p.fullmatch(name)))
            if "at" in parts:
                low = high = float(parts["at"])
            first, second = (places.setdefault(v, len(places)) for v in (parts["x"], parts.get("y", parts["x"])))
            if kind in (LINEAR, CLASS):
                variables[parts["x"]] = Predictor(parts["x"], kind == CLASS, low, high)
            if weight:
                rows.append((kind, first, second, low, high))
                weights.append(weight)
        elif name or cells:
            raise ValueError(tr("line {number} is not 'feature, weight, low, high'", number=number))
    if missing := [name for name in _CONSTANTS if name not in constants] + [v for v in places if v not in variables]:
        raise ValueError(tr("it has no line for {name}", name=missing[0]))
    guard, density, points, entropy = (constants[name] for name in _CONSTANTS)
    if not (density > 0 and math.isfinite(points)):
        raise ValueError(tr("a number is out of its range"))
    ordered = tuple(variables[name] for name in places)
    normaliser = guard + math.log(density)
    facts = {"source": "lambdas"}
    return checked(Model(ordered, Terms.of(rows), np.array(weights), normaliser, entropy, int(points), facts=facts))
