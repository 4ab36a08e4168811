"""Cosines and sines in single precision, sixteen at once, for kernels."""

import math
from functools import partial
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from .lanes import WIDTH

_SINGLES = ir.VectorType(ir.FloatType(), 2 * WIDTH)


def _series(function: Any) -> list[float]:
    """An even function from -1/2 to 1/2 as a polynomial in the square of its argument, highest power first."""
    fitted = np.polynomial.Chebyshev.interpolate(lambda square: function(np.sqrt(square)), 4, [0, 0.25])
    return list(fitted.convert(kind=np.polynomial.Polynomial).coef[::-1])


# Of half the angle, whose series are short and lose few digits. The sine's is divided by its argument.
_COSINE, _SINE = _series(lambda turn: np.cos(math.pi * turn)), _series(lambda turn: math.pi * np.sinc(turn))


@intrinsic
def store_turns(_: Any, cosines: Any, sines: Any, start: Any, low: Any, high: Any) -> Any:
    """Store cos 2πt and sin 2πt from `start` on, to 4e-7, for the t from -1/2 to 1/2 in `low` and `high`."""
    if not cosines.dtype == sines.dtype == types.float32:
        return None

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        def constant(number: float) -> Any:
            return _SINGLES([float(np.float32(number))] * 2 * WIDTH)

        def times(left: Any, right: Any) -> Any:
            return builder.fmul(left, right, flags=["contract"])

        def evaluate(series: list[float]) -> Any:
            result = constant(series[0])
            for term in series[1:]:
                result = builder.fadd(times(result, square), constant(term), flags=["contract"])
            return result

        both = builder.shuffle_vector(*values[3:], ir.VectorType(ir.IntType(32), 2 * WIDTH)(list(range(2 * WIDTH))))
        turn = builder.fptrunc(both, _SINGLES)
        square = times(turn, turn)
        cosine, sine = evaluate(_COSINE), times(turn, evaluate(_SINE))
        twice = builder.fadd(cosine, cosine)
        results = builder.fsub(times(twice, cosine), constant(1), flags=["contract"]), times(twice, sine)
        for kind, value, result in zip(signature.args, values, results, strict=False):
            address = builder.gep(context.make_array(kind)(context, builder, value).data, [values[2]])
            builder.store(result, builder.bitcast(address, _SINGLES.as_pointer()), align=4)

    return types.void(cosines, sines, types.intp, low, high), emit


@intrinsic
def store_shifted(_: Any, amplitudes: Any, at: Any, turns: Any, start: Any, out: Any) -> Any:
    """Write the amplitudes that sixteen waves a cos + b sin have when their phases are counted from another origin.

    Each array has two lines: a and b from `at` on in `amplitudes` and `out`, and in `turns`, from `start` on, the
    cosine and the sine of the phase at that origin.
    """
    if not amplitudes.dtype == turns.dtype == out.dtype == types.float32:
        return None

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        def lines(which: int, column: Any) -> list[Any]:
            kind = signature.args[which]
            array = context.make_array(kind)(context, builder, values[which])
            items = (cgutils.get_item_pointer(context, builder, kind, array, [column.type(n), column]) for n in (0, 1))
            return [builder.bitcast(item, _SINGLES.as_pointer()) for item in items]

        a, b, cosine, sine = (builder.load(line, align=4) for line in (*lines(0, values[1]), *lines(2, values[3])))
        times, (new_a, new_b) = partial(builder.fmul, flags=["contract"]), lines(4, values[1])
        builder.store(builder.fadd(times(a, cosine), times(b, sine), flags=["contract"]), new_a, align=4)
        builder.store(builder.fsub(times(b, cosine), times(a, sine), flags=["contract"]), new_b, align=4)

    return types.void(amplitudes, types.intp, turns, types.intp, out), emit
