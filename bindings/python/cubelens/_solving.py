"""Cubes and their solving, through libcubelens."""

import ctypes
import json
import os
import weakref
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ._library import CubeError, call, encoded, library, make, take_string

StageName = Literal["cross", "f2l", "oll", "pll"]
_STAGES = ["cross", "f2l", "oll", "pll"]
_Path = str | os.PathLike[str]


class Cube:
    """From stickers, a scramble or a link, or from 6 × 9 numbers as cubelens.h describes them."""

    def __init__(self, source: str | Sequence[Sequence[int]] = "R R'", size: int = 3) -> None:
        if isinstance(source, str):
            self._handle = make("cube_parse", encoded(source), size)
        elif [len(face) for face in source] == [9] * 6:
            self._handle = make("cube_from_array", (ctypes.c_int * 54)(*(n for face in source for n in face)))
        else:
            raise CubeError("bad_length", "A cube has 6 faces of 9 numbers.")
        weakref.finalize(self, library.cubelens_cube_free, self._handle)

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


class Solver:
    """The arguments are the options of `cubelens solve`. Several threads may solve with one solver at once."""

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
        target: Cube | None = None,
        olls: _Path | None = None,
        plls: _Path | None = None,
    ) -> None:
        self._handle = make("solver_new", encoded(method))
        weakref.finalize(self, library.cubelens_solver_free, self._handle)
        for option, value in enumerate([max_moves, time_ms, threads, memory_mb, face_turns, quarter_turns, all]):
            if value is not None:
                call("solver_set", self._handle, option, max(-1, min(value, 2**31 - 1)))
        if faces:
            call("solver_set_faces", self._handle, encoded(faces))
        if target:
            call("solver_set_target", self._handle, target._handle)
        if olls or plls:
            call("solver_load_algorithms", self._handle, os.fsencode(olls or ""), os.fsencode(plls or ""))

    def solve(self, cube: Cube, stage: StageName | None = None) -> Solution:
        """With a stage, solves by CFOP to the end of it."""
        if stage:
            made = make("solve_stage", self._handle, cube._handle, _STAGES.index(stage))
        else:
            made = make("solve", self._handle, cube._handle)
        try:
            found = json.loads(library.cubelens_solution_json(made))
        finally:
            library.cubelens_solution_free(made)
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
        )

    def cancel(self) -> None:
        """Ends this solver's searches, from any thread, and for good."""
        library.cubelens_solver_cancel(self._handle)


def solve(cubestring: str, patternstring: str | None = None, max_depth: int = 24) -> str:
    """Takes the arguments of the kociemba package's solve, and like it raises ValueError for a bad cube."""
    target = Cube(patternstring) if patternstring else None
    return Solver(max_moves=min(max_depth, 20), time_ms=0, target=target).solve(Cube(cubestring)).moves
