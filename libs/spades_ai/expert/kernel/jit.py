"""How the kernel is compiled, and how its records are laid out."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast, get_args, get_type_hints

import numba
import numpy as np
from numpy.typing import NDArray

_Function = TypeVar("_Function", bound=Callable[..., Any])
_Record = TypeVar("_Record")

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Weights = NDArray[np.float32]
Records = NDArray[Any]
BySeat = Annotated[list[int], 4]
FloatsBySeat = Annotated[list[float], 4]

# Without numba's runtime there is no allocation, and so no counting of references.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_SOURCE = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.py")))


def compiled(function: _Function) -> _Function:
    return cast(_Function, numba.njit(**_OPTIONS, nogil=True)(function))


def vectorised(function: _Function) -> _Function:
    """Its sums may be taken in any order, which lets a loop use vector instructions."""
    return cast(
        _Function, numba.njit(**_OPTIONS, fastmath={"reassoc", "contract", "nsz"})(function)
    )


def inlined(function: _Function) -> _Function:
    return cast(_Function, numba.njit(**_OPTIONS, forceinline=True)(function))


def entry_point(function: _Function) -> _Function:
    """A function that Python calls: it releases the GIL and is cached on disk."""
    # numba checks only a cached function's own file for changes, not those of its callees.
    function.__qualname__ += "_" + hashlib.sha256(_SOURCE).hexdigest()[:8]
    dispatcher = numba.njit(**_OPTIONS, nogil=True)(function)
    with suppress(RuntimeError):  # No folder is writable, so each process compiles for itself.
        dispatcher.enable_caching()
    return cast(_Function, dispatcher)


@cache
def layout(record: type) -> np.dtype[Any]:
    """The dtype of a class whose fields are numbers, or lists annotated with their length."""
    fields: list[tuple[Any, ...]] = []
    for name, hint in get_type_hints(record, include_extras=True).items():
        kind, *shape = get_args(hint) or (hint,)
        fields.append((name, np.float64 if kind in (float, list[float]) else np.int64, (*shape,)))
    return np.dtype((np.record, fields), align=True)


def zeroed(record: type[_Record]) -> _Record:
    return cast(_Record, np.zeros(1, layout(cast(type, record)))[0])
