"""No result may depend on numpy's default integer, which has 32 bits on Windows before numpy 2."""

import ast
from pathlib import Path

import numpy as np
import pytest

from entropia.algorithms.core.arrays import arange, cumsum

ROOT = Path(__file__).resolve().parents[2]
HOME = ROOT / "algorithms" / "core" / "arrays.py"
COMPILED = ("kernel", "fast_kernel", "helper", "intrinsic")
# These give the default integer for whole numbers or booleans, unless they are given a type.
NEED_A_TYPE = ("np.arange", "np.cumsum", "np.cumprod", "np.prod", "np.indices")
# These may too. They are safe as indices and counts, but not in a product with one another.
MAY_BE_NARROW = ("sum", "permutation", "prod", "cumsum")


def interpreted(node):
    """The nodes outside kernels. In a kernel, whole numbers have 64 bits on every system."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not any(ast.unparse(one) in COMPILED for one in getattr(child, "decorator_list", ())):
            yield from interpreted(child)


def is_whole_number(node):
    return ast.unparse(node).removeprefix("-").isdigit()


def takes_default(call):
    name, typed = ast.unparse(call.func), any(keyword.arg in ("dtype", "out") for keyword in call.keywords)
    arguments = [*call.args, *(keyword.value for keyword in call.keywords)]
    if name.startswith("np.") or name.endswith((".astype", ".view")):
        if any(ast.unparse(argument) in ("int", "'int'", "np.int_", "np.uint") for argument in arguments):
            return True
        if name == "np.full" and len(arguments) == 2:
            return is_whole_number(arguments[1])
    return name in NEED_A_TYPE and not typed


def may_be_narrow(node):
    while isinstance(node, ast.Subscript):
        node = node.value
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "np.array" and len(node.args) == 1:
        return isinstance(node.args[0], ast.List) and all(map(is_whole_number, node.args[0].elts))
    return isinstance(node, ast.Call) and getattr(node.func, "attr", "") in MAY_BE_NARROW


def faults(source):
    found = []
    for node in interpreted(ast.parse(source)):
        if isinstance(node, ast.Call) and takes_default(node):
            found.append(ast.unparse(node))
        elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.LShift | ast.Mult) and may_be_narrow(node.left):
            found += [ast.unparse(node)] if isinstance(node.op, ast.LShift) or may_be_narrow(node.right) else []
    return found


def test_the_source_never_asks_for_the_default_integer():
    """Use `arange` and `cumsum` from algorithms/core/arrays.py, `math.prod`, and `np.int64` in place of `int`."""
    files = [file for top in ("algorithms", "processing", "ui") for file in (ROOT / top).rglob("*.py") if file != HOME]
    found = {file.name: faults(file.read_text(encoding="utf-8")) for file in files}
    assert {name: wrong for name, wrong in found.items() if wrong} == {}


@pytest.mark.parametrize(
    "source",
    [
        "np.arange(n)",
        "np.cumsum(new)",
        "np.prod(shape)",
        "x.astype(int)",
        "np.zeros(n, int)",
        "np.array(x, dtype=int)",
        "np.full(n, -1)",
        "rng.permutation(n)[levels] << 31",
        "np.array([1, 2]) << 40",
        "present.sum() * absent.sum()",
    ],
)
def test_the_check_finds(source):
    assert faults(source) == [source]
    assert faults(f"@kernel\ndef f():\n    {source}") == []


def test_ranges_and_running_counts_are_wide_and_other_types_are_kept():
    assert (arange(3) << 32).tolist() == [0, 2**32, 2**33]
    assert (cumsum([True, True]) << 32).tolist() == [2**32, 2**33]
    assert cumsum(np.full(2, 2**30, np.int32))[-1] == 2**31
    assert arange(0, 1, 0.5).tolist() == [0, 0.5]
    assert cumsum(np.ones(2, np.float32)).dtype == np.float32
