"""The typed form of a covariance, which is also how it is printed and saved.

nugget(0.05) + exponential(1, 30)
matern(2, 900, smoothness=1.5, angle=45, ratio=0.5)
exponential(107, 1674000) * time_exponential(16.8) + nugget(17) * time_constant()
exponential(1, 5000) * covariate("elevation", 800) * covariate("zinc", 2, origin=20, width=25)
"""

import ast
import re

from ..messages import InputError, tr
from ..parsing.numerals import tidy
from .covariance import TIME_PREFIX, Correlation, Covariance, CovariateCorrelation, Structure
from .covariance.families import FAMILIES
from .covariates import Scale

MAX_LENGTH = 5000

_QUOTED = re.compile(r"""("(?:[^"\\]|\\.)*"|'[^']*')""")


def parse_covariance(text: str) -> Covariance:
    """The covariance that `text` describes. It is parsed, never run.

    Each term is `family(partial sill, practical range in metres)`, which `time_family(range in units of time)` may
    multiply. `angle` (degrees clockwise from north) and `ratio` (short range over long) make it anisotropic.
    `covariate("name", range)` may multiply it too; with `origin` and `width`, the range is on a logarithmic `Scale`.

    >>> str(parse_covariance("Nugget(.05)+exponential(1, range=3e1)"))
    'nugget(0.05) + exponential(1, 30)'
    """
    if len(text) > MAX_LENGTH:
        raise InputError("The covariance formula is over the limit of {limit:,} characters.", limit=MAX_LENGTH)
    pieces = _QUOTED.split(text)  # the names of covariates, at the odd positions, stay as they are
    code = [" ".join(tidy(piece).lower().replace("é", "e").replace("×", "*").split()) for piece in pieces[::2]]
    if ";" in "".join(code):  # as typed where the decimal mark is a comma
        code = [re.sub(r"(?<=\d),(?=\d)", ".", piece).replace(";", ",") for piece in code]
    pieces[::2] = code
    source = "".join(pieces)
    try:
        if "#" in "".join(code):
            raise SyntaxError
        return Covariance(tuple(_structure(term) for term in _operands(ast.parse(source, mode="eval").body, ast.Add)))
    except (SyntaxError, ValueError, RecursionError, MemoryError, OverflowError) as error:
        cause = error if isinstance(error, InputError) else tr("Check its brackets, commas and numbers.")
        raise InputError(
            "The covariance '{text}' cannot be read. {cause} An example is nugget(0.05) + exponential(1, 30), with "
            "a partial sill and a range in metres. For time, add * time_exponential(5) to a structure.",
            text=text,
            cause=cause,
        ) from None


def _operands(node: ast.expr, operator: type[ast.operator]) -> list[ast.expr]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, operator):
        return _operands(node.left, operator) + _operands(node.right, operator)
    return [node]


def _structure(term: ast.expr) -> Structure:
    calls = [
        (node.func.id, node)
        for node in _operands(term, ast.Mult)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
    ]
    covariates = tuple(_covariate(call) for name, call in calls if name == "covariate")
    calls = sorted((call for call in calls if call[0] != "covariate"), key=lambda call: call[0].startswith(TIME_PREFIX))
    timed = [name.startswith(TIME_PREFIX) for name, _ in calls]
    if len(calls) + len(covariates) != len(_operands(term, ast.Mult)) or timed not in ([False], [False, True]):
        raise InputError("Each term is one structure in space, which one in time may multiply.")
    space, values = _correlation(*calls[0])
    time = _correlation(*calls[1])[0] if len(calls) > 1 else None
    return Structure(values["sill"], space, time, values.get("angle", 0.0), values.get("ratio", 1.0), covariates)


def _covariate(call: ast.Call) -> CovariateCorrelation:
    keywords = {str(keyword.arg): _number(keyword.value) for keyword in call.keywords}
    match call.args:
        case [ast.Constant(str(name)), reach] if set(keywords) in (set(), {"origin", "width"}):
            scale = Scale("log", keywords["origin"], keywords["width"]) if keywords else Scale()
            return CovariateCorrelation(name, _number(reach), scale)
    raise InputError('Write covariate("name", range), with the name in quotes.')


def _correlation(name: str, call: ast.Call) -> tuple[Correlation, dict[str, float]]:
    family, in_space = name.removeprefix(TIME_PREFIX), not name.startswith(TIME_PREFIX)
    if family not in FAMILIES:
        Correlation(family)  # raises, and lists the families
    ranged = FAMILIES[family].reach != 0
    takes = {"sill": in_space, "range": ranged, "smoothness": family == "matern"}
    needed = [argument for argument, taken in takes.items() if taken]
    allowed = [*needed, "angle", "ratio"] if in_space and ranged else needed
    nodes = dict(zip(needed, call.args, strict=False))
    nodes |= {"smoothness" if keyword.arg == "nu" else str(keyword.arg): keyword.value for keyword in call.keywords}
    if len(nodes) != len(call.args) + len(call.keywords) or not set(needed) <= set(nodes) <= set(allowed):
        raise InputError("Write {name}({arguments}), with decimal points.", name=name, arguments=", ".join(needed))
    values = {key: _number(node) for key, node in nodes.items()}
    return Correlation(family, values.get("range", 0.0), values.get("smoothness", 0.0)), values


def _number(node: ast.expr) -> float:
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        return -_number(node.operand)
    if isinstance(node, ast.Constant) and isinstance(node.value, int | float):
        return float(node.value)
    raise SyntaxError
