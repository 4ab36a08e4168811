"""The typed form of a covariance, which is also how it is printed and saved.

nugget(0.05) + exponential(1, 30)
matern(2, 900, smoothness=1.5, angle=45, ratio=0.5)
exponential(107, 1674000) * time_exponential(16.8) + nugget(17) * time_constant()
tailup_exponential(2, 60000) + taildown_spherical(1, 10000) + straight_gaussian(0.5, 15000)
exponential(1, 5000) * covariate("elevation", 800) * covariate("zinc", 2, origin=20, width=25)
nugget(0.05) + exponential(0.5, 600, vertical=2)
nugget([[0.05, 0.03], [0.03, 0.04]]) + spherical([[0.6, 0.5], [0.5, 0.55]], 950)
"""

import ast
import re

from ..messages import InputError, tr
from ..parsing.numerals import tidy
from .covariance import PATHS, TIME_PREFIX, Correlation, Covariance, CovariateCorrelation, Structure
from .covariance.families import FAMILIES
from .covariates import Scale

MAX_LENGTH = 2000
MAX_SAVED_LENGTH = 100_000
"""In a model file, where many variables or covariates can make a formula long."""

_Matrix = tuple[tuple[float, ...], ...]
_QUOTED = re.compile(r"""("(?:[^"\\]|\\.)*"|'[^']*')""")


def parse_covariance(text: str, limit: int = MAX_LENGTH) -> Covariance:
    """The covariance that `text` describes. It is parsed, never run.

    Each term is `family(partial sill, practical range in metres)`, which `time_family(range in units of time)` may
    multiply. `angle` (degrees clockwise from north) and `ratio` (short range over long) make it anisotropic.
    `covariate("name", range)` may multiply it too; with `origin` and `width`, the range is on a logarithmic `Scale`.
    `vertical` is the range in depth. For several variables, the partial sill is a matrix, written as a list of rows.

    >>> str(parse_covariance("Nugget(.05)+exponential(1, range=3e1)"))
    'nugget(0.05) + exponential(1, 30)'
    """
    if len(text) > limit:
        raise InputError("The covariance formula is over the limit of {limit:,} characters.", limit=limit)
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
    name, call = calls[0]
    path = next((path for path in PATHS if name.startswith(f"{path}_")), "")
    space, values, sills = _correlation(name.removeprefix(f"{path}_") if path else name, call)
    time = _correlation(*calls[1])[0] if len(calls) > 1 else None
    shape = values.get("angle", 0.0), values.get("ratio", 1.0), covariates, values.get("vertical")
    return Structure(sills[0][0], space, time, *shape, sills if sills != ((sills[0][0],),) else (), path)


def _covariate(call: ast.Call) -> CovariateCorrelation:
    keywords = {str(keyword.arg): _number(keyword.value) for keyword in call.keywords}
    match call.args:
        case [ast.Constant(str(name)), reach] if set(keywords) in (set(), {"origin", "width"}):
            scale = Scale("log", keywords["origin"], keywords["width"]) if keywords else Scale()
            return CovariateCorrelation(name, _number(reach), scale)
    raise InputError('Write covariate("name", range), with the name in quotes.')


def _correlation(name: str, call: ast.Call) -> tuple[Correlation, dict[str, float], _Matrix]:
    family, in_space = name.removeprefix(TIME_PREFIX), not name.startswith(TIME_PREFIX)
    if family not in FAMILIES:
        Correlation(family)  # raises, and lists the families
    ranged = FAMILIES[family].reach != 0
    takes = {"sill": in_space, "range": ranged, "smoothness": family == "matern"}
    needed = [argument for argument, taken in takes.items() if taken]
    allowed = [*needed, "vertical", *(["angle", "ratio"] if ranged else [])] if in_space else needed
    nodes = dict(zip(needed, call.args, strict=False))
    nodes |= {"smoothness" if keyword.arg == "nu" else str(keyword.arg): keyword.value for keyword in call.keywords}
    if len(nodes) != len(call.args) + len(call.keywords) or not set(needed) <= set(nodes) <= set(allowed):
        raise InputError("Write {name}({arguments}), with decimal points.", name=name, arguments=", ".join(needed))
    sills = _matrix(nodes.pop("sill")) if in_space else ()
    values = {key: _number(node) for key, node in nodes.items()}
    return Correlation(family, values.get("range", 0.0), values.get("smoothness", 0.0)), values, sills


def _matrix(node: ast.expr) -> _Matrix:
    """A list of rows, or one number."""
    if not isinstance(node, ast.List):
        return ((_number(node),),)
    rows = [row.elts for row in node.elts if isinstance(row, ast.List) and row.elts]
    if not rows or len(rows) < len(node.elts):
        raise InputError("A matrix of sills must be square and symmetric, such as [[1, 0.6], [0.6, 2]].")
    return tuple(tuple(map(_number, row)) for row in rows)


def _number(node: ast.expr) -> float:
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        return -_number(node.operand)
    if isinstance(node, ast.Constant) and isinstance(node.value, int | float):
        return float(node.value)
    raise SyntaxError
