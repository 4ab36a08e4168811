"""The product of small float32 matrices, for kernels.

BLAS would start threads of its own under the runner's, and its sums depend on their number. Here each sum runs in
one order, and a tile of the result stays in vector registers, which numba's loops cannot be made to do.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from ..arrays import Floats
from . import kernel
from .lanes import has_wide_vectors

ROWS, LANES = 8, 16
"""A product's rows must be a multiple of `ROWS`, and its columns of `LANES`."""


def padded(size: int, multiple: int) -> int:
    return -(-size // multiple) * multiple


@intrinsic
def multiply_tile(_: Any, a: Any, b: Any, out: Any, row: Any, column: Any) -> Any:
    """out[row:row + ROWS, column:column + LANES] = a[row:row + ROWS] @ b[:, column:column + LANES]"""
    if not (a.dtype == b.dtype == out.dtype == types.float32 and b.layout == out.layout == "C"):
        return None

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        kinds, (top, left) = signature.args, arguments[3:]
        arrays = [context.make_array(kinds[which])(context, builder, arguments[which]) for which in range(3)]
        vector = ir.VectorType(ir.FloatType(), LANES)
        everywhere = ir.Constant(ir.VectorType(ir.IntType(32), LANES), None)

        def address(which: int, i: Any, j: Any) -> Any:
            pointer = cgutils.get_item_pointer(context, builder, kinds[which], arrays[which], [i, j])
            return builder.bitcast(pointer, vector.as_pointer()) if which else pointer

        # As many sums at once as the registers hold. The result is the same either way.
        together = ROWS if has_wide_vectors(context) else ROWS // 2
        for first_row in range(0, ROWS, together):
            rows = [builder.add(top, top.type(offset)) for offset in range(first_row, first_row + together)]
            sums = [cgutils.alloca_once_value(builder, ir.Constant(vector, None)) for _ in rows]
            with cgutils.for_range(builder, builder.extract_value(arrays[0].shape, 1)) as loop:
                right = builder.load(address(1, loop.index, left), align=4)
                for i, total in zip(rows, sums, strict=True):
                    factor = builder.load(address(0, i, loop.index))
                    first = builder.insert_element(ir.Constant(vector, None), factor, ir.IntType(32)(0))
                    product = builder.fmul(builder.shuffle_vector(first, first, everywhere), right, flags=["contract"])
                    builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
            for i, total in zip(rows, sums, strict=True):
                builder.store(builder.load(total), address(2, i, left), align=4)

    return types.void(a, b, out, types.intp, types.intp), generate


@kernel
def multiply(a: Floats, b: Floats, out: Floats) -> None:
    """out = a @ b. Only `a` may be a transposed view."""
    for row in range(0, out.shape[0], ROWS):
        for column in range(0, out.shape[1], LANES):
            multiply_tile(a, b, out, row, column)
