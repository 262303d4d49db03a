"""LLVM intrinsics for bit counts, feature indexes and the vectorised networks."""

from collections.abc import Callable
from math import prod
from typing import Any, cast

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from spades_ai.expert.kernel.jit import Weights

CELLS = 512
"""The most values that a feature may take."""
WIDE, NARROW = 64, 32
"""The widths that a network's hidden layer may have."""

_ZERO_IS_ALLOWED = ir.Constant(ir.IntType(1), 0)
_intrinsic: Any = intrinsic
_cgutils: Any = cgutils
_types: Any = types


def _int64_intrinsic(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(_typing: Any, word: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, args: emit(builder, args[0])

    return cast(Callable[[int], int], _intrinsic(typed))


count = _int64_intrinsic(lambda builder, word: builder.ctpop(word))
trailing_zeros = _int64_intrinsic(lambda builder, word: builder.cttz(word, _ZERO_IS_ALLOWED))
leading_zeros = _int64_intrinsic(lambda builder, word: builder.ctlz(word, _ZERO_IS_ALLOWED))


def _cell(_typing: Any, *axes: Any) -> Any:
    """The index of a point in a grid. Each axis is a value and a size, and clamps its value."""
    sizes = [axis[1].literal_value for axis in axes]
    assert prod(sizes) <= CELLS

    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        word = ir.IntType(64)
        index = word(0)
        for place, (axis, size) in enumerate(zip(axes, sizes, strict=True)):
            value = builder.extract_value(args[0], [place, 0])
            value = context.cast(builder, value, axis[0], types.int64)
            value = builder.select(builder.icmp_signed("<", value, word(0)), word(0), value)
            last = word(size - 1)
            value = builder.select(builder.icmp_signed(">", value, last), last, value)
            index = builder.add(builder.mul(index, word(size)), value)
        return index

    return types.int64(_types.StarArgTuple(axes)), emit


def _rows(_typing: Any, first_table: Any, *cells: Any) -> Any:
    """The rows of the weights that the cells select, each from the next table of `CELLS` rows."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        word = ir.IntType(64)
        start = builder.mul(args[0], word(CELLS))
        rows = [
            builder.add(start, builder.add(cell, word(table * CELLS)))
            for table, cell in enumerate(_cgutils.unpack_tuple(builder, args[1]))
        ]
        return context.make_tuple(builder, signature.return_type, rows)

    return _types.UniTuple(types.int64, len(cells))(types.int64, _types.StarArgTuple(cells)), emit


def _network(width: int) -> Callable[[Weights, tuple[int, ...]], float]:
    """Adds up rows of the weights, rectifies, and takes the later units from the earlier."""
    vector = ir.VectorType(ir.FloatType(), width)

    def typed(_typing: Any, weights: Any, rows: Any) -> Any:
        def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
            data = context.make_array(weights)(context, builder, args[0]).data
            table = builder.bitcast(data, vector.as_pointer())
            units = None
            for row in _cgutils.unpack_tuple(builder, args[1]):
                lanes = builder.load(builder.gep(table, [row]), align=4, typ=vector)
                units = lanes if units is None else builder.fadd(units, lanes)
            zeros = vector([0.0] * width)
            units = builder.select(builder.fcmp_ordered(">", units, zeros), units, zeros)
            units = builder.fsub(*_halves(builder, units))
            while units.type.count > 1:
                units = builder.fadd(*_halves(builder, units))
            return builder.extract_element(units, ir.IntType(32)(0))

        return types.float32(weights, rows), emit

    return cast(Callable[[Weights, tuple[int, ...]], float], _intrinsic(typed))


def _halves(builder: Any, lanes: Any) -> list[Any]:
    half = lanes.type.count // 2
    mask = ir.VectorType(ir.IntType(32), half)
    return [builder.shuffle_vector(lanes, lanes, mask([*range(at, at + half)])) for at in (0, half)]


cell: Callable[..., int] = _intrinsic(prefer_literal=True)(_cell)
rows: Callable[..., tuple[int, ...]] = _intrinsic(_rows)
wide_network, narrow_network = _network(WIDE), _network(NARROW)
