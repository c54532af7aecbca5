"""Scans, makes, turns, checks and solves Rubik's cubes."""

from ._library import CubeError
from ._scanning import Face, Fault, Picture, Scan, scan
from ._solving import Cube, Solution, Solver, Stage, StageName, scramble, solve

__all__ = [
    "Cube",
    "CubeError",
    "Face",
    "Fault",
    "Picture",
    "Scan",
    "Solution",
    "Solver",
    "Stage",
    "StageName",
    "scan",
    "scramble",
    "solve",
]
