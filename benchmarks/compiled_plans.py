"""Lets a script use a compiled copy of the fair player's inner search. It needs a C++ compiler.

The copy finds the same plans many times as fast, which is what makes large samples affordable.
Times are never measured with it.
"""

import ctypes
import struct
import subprocess
import tempfile
from functools import cache, lru_cache
from pathlib import Path

from canfield_qt.solver.bits import BIT
from canfield_qt.solver.fair import plans
from canfield_qt.solver.fair.network import Network
from canfield_qt.solver.fair.plans import Plan
from canfield_qt.solver.model import Model, State, Trail

_COMPILE = ["c++", "-std=c++20", "-O3", "-march=native", "-shared", "-fPIC"]
_MODEL, _STATE = struct.Struct("PiiQQQ"), struct.Struct("4Q3B53s")
_found, _states = (ctypes.c_int * 100_000)(), ctypes.create_string_buffer(100_000)


def use_compiled_plans() -> None:
    plans.best_plans = compiled_plans


def compiled_plans(
    network: Network, model: Model, start: State, steps: int, patience: int, count: int = 1
) -> list[Plan]:
    laid, heads, ends, needed, size, talon, drawn = start
    hidden, top = sum(model.reserve_top[:size]), model.reserve_top[size]
    length = _library().best_plans(
        _MODEL.pack(_address(network), model.draw, size, top, hidden, model.forced),
        _STATE.pack(laid, heads, ends, needed, size, len(talon), drawn, talon),
        *(steps, patience, count, _found, _states),
    )
    numbers, found = iter(_found[:length]), list[Plan]()
    for odds in numbers:
        trail: Trail = None
        for _ in range(next(numbers) - 1):
            trail = BIT[next(numbers)], next(numbers), trail
        last = BIT[next(numbers)], next(numbers)
        laid, heads, ends, needed, size, left, drawn, talon = _STATE.unpack_from(
            _states, _STATE.size * len(found)
        )
        found.append(
            Plan(odds, trail, (laid, heads, ends, needed, size, talon[:left], drawn), last)
        )
    return found


@lru_cache(maxsize=4)
def _address(network: Network) -> int | None:
    return ctypes.cast(ctypes.c_char_p(network.weights), ctypes.c_void_p).value


@cache
def _library() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder, "plans.so")
        subprocess.run([*_COMPILE, Path(__file__).with_suffix(".cpp"), "-o", built], check=True)
        return ctypes.CDLL(str(built))
