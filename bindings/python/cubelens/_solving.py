"""Cubes and their solving, through libcubelens."""

import ctypes
import json
import os
import secrets
import threading
import weakref
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from numbers import Integral
from typing import Any, Literal, cast

from ._library import CubeError, call, encoded, library, make, take_string

StageName = Literal["cross", "f2l", "oll", "pll"]
_STAGES = ["cross", "f2l", "oll", "pll"]
_Path = str | os.PathLike[str]
_Numbers = Sequence[Sequence[int]]
Source = str | bytes | bytearray | Sequence[str | bytes | Sequence[str]] | _Numbers


def _text_of(source: str | bytes | bytearray | Iterable[object]) -> str:
    if isinstance(source, str):
        return source
    if isinstance(source, bytes | bytearray):
        return source.decode("utf-8-sig", errors="replace")
    if not isinstance(source, Iterable):
        raise CubeError(
            "bad_letter", f"A cube is text, bytes, a list of letters or 6 × 9 numbers, and has no {source!r}."
        )
    return " ".join(_text_of(cast(Iterable[object], part)) for part in source)


def _is_numbers(source: Source) -> bool:
    rows = [] if isinstance(source, str | bytes | bytearray) else source
    return any(isinstance(cell, Integral) for row in rows if not isinstance(row, bytes | Integral) for cell in row)


class Cube:
    """From stickers, a scramble or a link, as text, bytes or lists; or from 6 × 9 numbers as cubelens.h describes them.

    Without `size`, a scramble has the size that it was made for, and otherwise is a 3x3x3's.
    """

    def __init__(self, source: Source = "R R'", size: int | None = None) -> None:
        if not _is_numbers(source):
            self._handle = make("cube_parse", encoded(_text_of(source)), max(-1, min(size or 0, 99)))
        elif [len(face) for face in cast(_Numbers, source)] == [9] * 6:
            numbers = (number for face in cast(_Numbers, source) for number in face)
            self._handle = make("cube_from_array", (ctypes.c_int * 54)(*numbers))
        else:
            raise CubeError("bad_length", "A cube has 6 faces of 9 numbers.")
        # A search that was interrupted may still have the cube when Python exits.
        weakref.finalize(self, library.cubelens_cube_free, self._handle).atexit = False

    def apply(self, moves: str) -> "Cube":
        """Turns this cube, and returns it."""
        call("cube_apply", self._handle, encoded(moves))
        return self

    def validate(self) -> None:
        """Raises CubeError unless the cube can be solved."""
        call("cube_validate", self._handle)

    @property
    def is_solved(self) -> bool:
        return bool(library.cubelens_cube_is_solved(self._handle))

    @property
    def read_as(self) -> str:
        """How its text was read, such as "a 4x4x4 scramble of 44 turns". It is empty once the cube is turned."""
        return str(library.cubelens_cube_read_as(self._handle).decode())

    @property
    def facelets(self) -> str:
        return take_string(make("cube_print", self._handle, 0))

    @property
    def colours(self) -> str:
        return take_string(make("cube_print", self._handle, 1))

    def __str__(self) -> str:
        return take_string(make("cube_print", self._handle, 2))


@dataclass(frozen=True)
class Stage:
    name: str
    moves: str
    case: str | None


@dataclass(frozen=True)
class Solution:
    moves: str
    length: int
    optimal: bool
    stages: tuple[Stage, ...]
    facelets: str = ""
    method: str = ""
    ms: float = 0
    all: tuple[str, ...] = ()
    crosses: tuple[tuple[str, str], ...] = ()  # Each a colour and its moves.
    read_as: str = ""
    cost: int | None = None


def _search(solver: "Solver", cube: Cube, stage: StageName | None) -> dict[str, Any]:
    if stage:
        made = make("solve_stage", solver._handle, cube._handle, _STAGES.index(stage))
    else:
        made = make("solve", solver._handle, cube._handle)
    try:
        return dict(json.loads(library.cubelens_solution_json(made)))
    finally:
        library.cubelens_solution_free(made)


def _interruptibly(solver: "Solver", cube: Cube, stage: StageName | None) -> dict[str, Any]:
    """Python hears Ctrl-C on its main thread alone, and not while that is in C. So that thread only waits."""
    if threading.current_thread() is not threading.main_thread():
        return _search(solver, cube, stage)
    own = Solver.__new__(Solver)
    own._own(make("solver_copy", solver._handle))
    outcome: Future[dict[str, Any]] = Future()

    def work() -> None:
        try:
            outcome.set_result(_search(own, cube, stage))
        except Exception as error:
            outcome.set_exception(error)

    worker = threading.Thread(target=work, daemon=True)
    try:
        worker.start()
        # On Windows only a wait that ends can be interrupted.
        while worker.is_alive():
            worker.join(0.1)
    except BaseException:
        own.cancel()
        raise
    return outcome.result()


class Solver:
    """The arguments are the options of `cubelens solve`. Several threads may solve with one solver at once.

    A `target` that is text may have ? for each sticker that does not matter.
    """

    def __init__(
        self,
        method: str = "fast",
        *,
        max_moves: int | None = None,
        time_ms: int | None = None,
        threads: int | None = None,
        memory_mb: int | None = None,
        face_turns: bool = False,
        quarter_turns: bool = False,
        faces: str | None = None,
        all: bool = False,
        target: Cube | str | None = None,
        olls: _Path | None = None,
        plls: _Path | None = None,
        cmlls: _Path | None = None,
        goal: str | None = None,
        cross: str | None = None,
        centres: str | None = None,
        costs: str | Mapping[str, int] | None = None,
    ) -> None:
        self._own(make("solver_new", encoded(method)))
        for option, value in enumerate([max_moves, time_ms, threads, memory_mb, face_turns, quarter_turns, all]):
            if value is not None:
                call("solver_set", self._handle, option, max(-1, min(value, 2**31 - 1)))
        if isinstance(costs, Mapping):
            costs = ",".join(f"{name}={cost}" for name, cost in costs.items())
        to = target if isinstance(target, str) else None
        for name, text in dict(faces=faces, to=to, goal=goal, cross=cross, centres=centres, costs=costs).items():
            if text:
                call("solver_set_text", self._handle, encoded(name), encoded(text))
        if cmlls:
            call("solver_set_text", self._handle, b"cmlls", os.fsencode(cmlls))
        if isinstance(target, Cube):
            call("solver_set_target", self._handle, target._handle)
        if olls or plls:
            call("solver_load_algorithms", self._handle, os.fsencode(olls or ""), os.fsencode(plls or ""))

    def _own(self, handle: ctypes.c_void_p) -> None:
        self._handle = handle
        weakref.finalize(self, library.cubelens_solver_free, handle).atexit = False

    def solve(self, cube: Cube, stage: StageName | None = None) -> Solution:
        """With a stage, solves by CFOP to the end of it. Ctrl-C ends this search alone, with KeyboardInterrupt."""
        found = _interruptibly(self, cube, stage)
        stages = tuple(Stage(part["name"], part["moves"], part.get("case")) for part in found["stages"])
        return Solution(
            found["moves"],
            found["length"],
            found["optimal"],
            stages,
            found["facelets"],
            found["method"],
            found["ms"],
            tuple(shortest["moves"] for shortest in found.get("all", [])),
            tuple((cross["colour"], cross["moves"]) for cross in found.get("crosses", [])),
            found.get("read_as", ""),
            found.get("cost"),
        )

    def cancel(self) -> None:
        """Ends this solver's searches, from any thread, and for good."""
        library.cubelens_solver_cancel(self._handle)


def scramble(size: int = 3, practice: str | None = None, seed: int | None = None) -> str:
    """Moves that lead to a uniformly random cube, or to one at a stage or case such as "last layer" or "OLL 27"."""
    number = ctypes.c_ulonglong(secrets.randbits(64) if seed is None else seed)
    return take_string(make("scramble", max(-1, min(size, 99)), encoded(practice or ""), number))


def solve(cubestring: Source, patternstring: Source | None = None, max_depth: int = 24) -> str:
    """Takes the arguments of the kociemba package's solve, and like it raises ValueError for a bad cube."""
    target = Cube(patternstring) if patternstring else None
    return Solver(max_moves=min(max_depth, 20), time_ms=0, target=target).solve(Cube(cubestring)).moves
