"""Eight floats that a kernel treats as one value, so that short loops use the processor's vector units too.

LLVM vectorises only long, simple loops by itself, and a neighbourhood's matrix has short rows. `Lanes` take
+ - * / and comparisons, with each other or with a number. LLVM splits them on processors with narrower vectors.
Arrays given to `load` and `store` must be contiguous, and padded: nothing checks their bounds.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

Lanes: TypeAlias = Any

WIDTH = 8

_FLOATS = ir.VectorType(ir.DoubleType(), WIDTH)
_BITS = ir.VectorType(ir.IntType(64), WIDTH)
_INDEX = ir.IntType(32)


class _LanesType(types.Type):
    pass


class _MaskType(types.Type):
    pass


_lanes, _mask = _LanesType("Lanes"), _MaskType("LaneMask")


@register_model(_LanesType)
@register_model(_MaskType)
class _Model(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _FLOATS if kind == _lanes else ir.VectorType(ir.IntType(1), WIDTH))


def _spread(context: Any, builder: Any, signature: Any, values: Any) -> list[Any]:
    """The arguments, with each number repeated over the lanes."""
    spread = []
    for value, kind in zip(values, signature.args, strict=True):
        if isinstance(kind, types.Number):
            number = context.cast(builder, value, kind, types.float64)
            first = builder.insert_element(_FLOATS(ir.Undefined), number, _INDEX(0))
            spread.append(builder.shuffle_vector(first, first, ir.VectorType(_INDEX, WIDTH)([0] * WIDTH)))
        else:
            spread.append(value)
    return spread


def _generator(emit: Callable[..., Any]) -> Callable[..., Any]:
    return lambda context, builder, signature, values: emit(builder, *_spread(context, builder, signature, values))


def _operator(function: Any, result: Any, emit: Callable[..., Any]) -> None:
    def typer(left: Any, right: Any) -> Any:
        fits = all(kind == _lanes or isinstance(kind, types.Number) for kind in (left, right))
        return result if fits and _lanes in (left, right) else None

    type_callable(function)(lambda context: typer)
    for pair in ((_LanesType, _LanesType), (_LanesType, types.Number), (types.Number, _LanesType)):
        lower_builtin(function, *pair)(_generator(emit))


def _arithmetic(instruction: str) -> Callable[..., Any]:
    return lambda builder, left, right: getattr(builder, instruction)(left, right, flags=["contract"])


def _comparison(sign: str) -> Callable[..., Any]:
    return lambda builder, left, right: builder.fcmp_ordered(sign, left, right)


for _name, _instruction in {"add": "fadd", "sub": "fsub", "mul": "fmul", "truediv": "fdiv"}.items():
    _operator(getattr(operator, _name), _lanes, _arithmetic(_instruction))
    _operator(getattr(operator, "i" + _name), _lanes, _arithmetic(_instruction))
for _name, _sign in {"lt": "<", "le": "<=", "gt": ">", "ge": ">="}.items():
    _operator(getattr(operator, _name), _mask, _comparison(_sign))


def _llvm(name: str) -> Callable[..., Any]:
    def emit(builder: Any, value: Any) -> Any:
        kind = ir.FunctionType(_FLOATS, [_FLOATS])
        return builder.call(cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}.v{WIDTH}f64"), [value])

    return _generator(emit)


def has_wide_vectors(context: Any) -> bool:
    """Whether the processor that numba compiles for has AVX-512."""
    return "+avx512f" in context.codegen().magic_tuple()[2]


def _address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, values[0])
    return builder.bitcast(builder.gep(array.data, [values[1]]), _FLOATS.as_pointer())


@intrinsic
def load(_: Any, array: Any, start: Any) -> Any:
    """`array[start : start + 8]` of a one-dimensional array."""
    return _lanes(array, types.intp), lambda c, builder, s, v: builder.load(_address(c, builder, s, v), align=8)


@intrinsic
def store(_: Any, array: Any, start: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        address = _address(context, builder, signature, values)
        builder.store(_spread(context, builder, signature, values)[2], address, align=8)

    return types.void(array, types.intp, value), emit


@intrinsic
def splat(_: Any, number: Any) -> Any:
    return _lanes(number), _generator(lambda builder, value: value)


@intrinsic
def lane(_: Any, value: Any, index: Any) -> Any:
    return types.float64(value, types.intp), lambda c, builder, s, values: builder.extract_element(*values)


@intrinsic
def with_lane(_: Any, value: Any, index: Any, number: Any) -> Any:
    return _lanes(value, types.intp, types.float64), lambda c, builder, s, v: builder.insert_element(v[0], v[2], v[1])


@intrinsic
def permuted(_: Any, value: Any, sources: Any) -> Any:
    """The lanes of `value` that the first eight of `sources`, an array of 64-bit whole numbers, name."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        array = context.make_array(signature.args[1])(context, builder, values[1])
        chosen, result = builder.load(builder.bitcast(array.data, _BITS.as_pointer()), align=8), _FLOATS(ir.Undefined)
        if has_wide_vectors(context):  # one instruction, which LLVM does not find by itself
            kind, name = ir.FunctionType(_FLOATS, [_FLOATS, _BITS]), "llvm.x86.avx512.permvar.df.512"
            return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), [values[0], chosen])
        for index in map(_INDEX, range(WIDTH)):
            number = builder.extract_element(values[0], builder.extract_element(chosen, index))
            result = builder.insert_element(result, number, index)
        return result

    return _lanes(value, sources), emit


@intrinsic
def where(_: Any, mask: Any, chosen: Any, otherwise: Any) -> Any:
    return _lanes(mask, chosen, otherwise), _generator(lambda builder, *values: builder.select(*values))


@intrinsic
def as_bits(_: Any, mask: Any) -> Any:
    """The outcome of a comparison as a whole number, with the first lane in its lowest bit."""

    def emit(builder: Any, mask: Any) -> Any:
        return builder.zext(builder.bitcast(mask, ir.IntType(WIDTH)), ir.IntType(64))

    return types.int64(mask), _generator(emit)


@intrinsic
def lowest_bit(_: Any, number: Any) -> Any:
    """The position of the lowest bit that is set in a whole number."""
    return types.int64(types.int64), lambda c, builder, s, values: builder.cttz(values[0], ir.IntType(1)(0))


@intrinsic
def minimum(_: Any, left: Any, right: Any) -> Any:
    return _lanes(left, right), _generator(lambda builder, a, b: builder.select(builder.fcmp_ordered("<", a, b), a, b))


@intrinsic
def maximum(_: Any, left: Any, right: Any) -> Any:
    return _lanes(left, right), _generator(lambda builder, a, b: builder.select(builder.fcmp_ordered(">", a, b), a, b))


@intrinsic
def total(_: Any, value: Any) -> Any:
    """The sum over the lanes."""

    def emit(builder: Any, value: Any) -> Any:
        for step in (4, 2, 1):
            swapped = ir.VectorType(_INDEX, WIDTH)([index ^ step for index in range(WIDTH)])
            value = builder.fadd(value, builder.shuffle_vector(value, value, swapped))
        return builder.extract_element(value, _INDEX(0))

    return types.float64(value), _generator(emit)


@intrinsic
def sqrt(_: Any, value: Any) -> Any:
    return _lanes(value), _llvm("sqrt")


@intrinsic
def absolute(_: Any, value: Any) -> Any:
    return _lanes(value), _llvm("fabs")


@intrinsic
def rounded(_: Any, value: Any) -> Any:
    return _lanes(value), _llvm("rint")


@intrinsic
def power_of_two(_: Any, exponent: Any) -> Any:
    """2 to a whole power from -1022 to 1023, built from its bits."""

    def emit(builder: Any, value: Any) -> Any:
        bits = builder.bitcast(builder.fadd(value, _FLOATS([2.0**52 + 1023] * WIDTH)), _BITS)
        return builder.bitcast(builder.shl(bits, _BITS([52] * WIDTH)), _FLOATS)

    return _lanes(exponent), _generator(emit)


@intrinsic
def binary_exponent(_: Any, value: Any) -> Any:
    """floor(log2(value)) of a positive, normal float, read from its bits."""

    def emit(builder: Any, value: Any) -> Any:
        bits = builder.lshr(builder.bitcast(value, _BITS), _BITS([52] * WIDTH))
        shifted = builder.bitcast(builder.or_(bits, _BITS([0x433 << 52] * WIDTH)), _FLOATS)
        return builder.fsub(shifted, _FLOATS([2.0**52 + 1023] * WIDTH))

    return _lanes(value), _generator(emit)


def polynomial(*coefficients: float) -> Callable[[Lanes], Lanes]:
    """A function for kernels that evaluates a polynomial, given from its constant term up.

    The even and odd terms are summed apart, which halves the chain of dependent operations.
    """
    add, multiply = _arithmetic("fadd"), _arithmetic("fmul")

    def emit(builder: Any, value: Any) -> Any:
        square = multiply(builder, value, value)
        halves = []
        for terms in (coefficients[::2], coefficients[1::2]):
            result = _FLOATS([terms[-1]] * WIDTH)
            for term in terms[-2::-1]:
                result = add(builder, multiply(builder, result, square), _FLOATS([term] * WIDTH))
            halves.append(result)
        return add(builder, halves[0], multiply(builder, halves[1], value))

    @intrinsic
    def evaluate(_: Any, value: Any) -> Any:
        return _lanes(value), _generator(emit)

    return evaluate
