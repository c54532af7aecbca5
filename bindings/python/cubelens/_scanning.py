"""Reads a cube from pictures, through libcubelens-scan. That is loaded on first use, since it needs OpenCV."""

import ctypes
import functools
import importlib
import json
import os
from collections.abc import Iterable
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_void_p
from dataclasses import dataclass
from typing import Any, Literal, Protocol, cast

from ._library import LIBRARY_PATH, OUT, CubeError, call, load, make, take_string
from ._solving import Cube, Solution, Solver


class Array(Protocol):
    """Height × width × 3 bytes, or 4 with alpha. `scan` takes the order of the colours."""

    @property
    def shape(self) -> tuple[int, ...]:
        """As in NumPy."""


class PillowImage(Protocol):
    def getexif(self) -> object:
        """As in Pillow."""


Picture = str | os.PathLike[str] | Array | PillowImage
Order = Literal["bgr", "rgb"]
# The library's number for each order and count of channels.
_ORDERS = {("bgr", 3): 0, ("rgb", 3): 1, ("bgr", 4): 2, ("rgb", 4): 3}


@dataclass(frozen=True)
class Fault:
    code: str
    message: str
    facelets: list[int]


@dataclass(frozen=True)
class Face:
    """What was read of one face. The lists go row by row, as the picture shows it."""

    source: str
    colours: str
    points: list[list[int]]
    rgb: list[list[int]]
    confidence: list[float]
    facelets: list[int]


@dataclass(frozen=True)
class Scan:
    """The fields of `cubelens scan --json`. Only a scan whose status is "ok" should be acted on without a look."""

    status: Literal["ok", "unsure", "failed"]
    size: int
    colours: str | None
    question: str | None
    note: str | None
    doubts: list[int]
    alternatives: list[str]
    inferred: list[int]
    faces: list[Face]
    left_out: list[Fault]
    error: Fault | None
    solution: Solution | None


class _Pixels(ctypes.Structure):
    _fields_ = [
        ("pixels", c_char_p),
        ("width", c_int),
        ("height", c_int),
        ("stride", c_size_t),
        ("order", c_int),
        ("name", c_char_p),
    ]


@functools.cache
def _reader() -> ctypes.CDLL:
    folder, name = os.path.split(LIBRARY_PATH)
    try:
        return load(
            os.path.join(folder, name.replace("libcubelens", "libcubelens-scan")),
            {
                "scanner_new": (c_int, [c_char_p, c_int, c_int, OUT, OUT]),
                "scanner_free": (None, [c_void_p]),
                "scanner_add_file": (c_int, [c_void_p, c_char_p, OUT]),
                "scanner_add_picture": (c_int, [c_void_p, POINTER(_Pixels), OUT]),
                "scanner_result": (c_int, [c_void_p, OUT, OUT]),
            },
        )
    except OSError as cause:
        raise CubeError("bad_usage", f"Scanning needs OpenCV, and Cubelens built with it: {cause}") from cause


def _pixels_of(picture: Array | PillowImage, order: Order) -> _Pixels:
    if hasattr(picture, "getexif"):
        upright = importlib.import_module("PIL.ImageOps").exif_transpose(picture).convert("RGB")
        name = os.fsencode(getattr(picture, "filename", "")) or None
        return _Pixels(upright.tobytes(), upright.width, upright.height, 0, _ORDERS["rgb", 3], name)
    try:
        view = memoryview(cast(bytes, picture))
    except TypeError:
        raise CubeError(
            "bad_usage", f"A picture is a path, an array or an image, not {type(picture).__name__}."
        ) from None
    shape = view.shape or ()
    if view.format != "B" or len(shape) != 3 or (order, shape[2]) not in _ORDERS:
        raise CubeError("bad_usage", f"An array needs height × width × 3 of uint8, but has {shape} of '{view.format}'.")
    return _Pixels(view.tobytes(), shape[1], shape[0], 0, _ORDERS[order, shape[2]], None)


def _path_of(path: str | os.PathLike[str]) -> bytes:
    if b"\0" in os.fsencode(path):
        raise CubeError("bad_usage", "The path has a NUL character. Remove it.")
    return os.fsencode(path)


def _scan_of(found: dict[str, Any], solver: Solver | None) -> Scan:
    def fault(error: dict[str, Any]) -> Fault:
        return Fault(error["code"], error["message"], error.get("facelets", []))

    return Scan(
        status=found["status"],
        size=found["size"],
        colours=found.get("colours"),
        question=found.get("question"),
        note=found.get("note"),
        doubts=found["doubts"],
        alternatives=found["alternatives"],
        inferred=found["inferred"],
        faces=[
            Face(
                face["source"],
                face["colours"],
                face["points"],
                face["rgb"],
                face["confidence"],
                face.get("facelets", []),
            )
            for face in found["faces"]
        ],
        left_out=[fault(error) for error in found["left_out"]],
        error=fault(found["error"]) if "error" in found else None,
        solution=solver.solve(Cube(found["colours"])) if solver and found["status"] != "failed" else None,
    )


def scan(
    pictures: Picture | Iterable[Picture],
    *,
    size: int | None = None,
    profile: str | os.PathLike[str] | None = None,
    mirror: bool | None = None,
    solver: Solver | bool = True,
    order: Order = "bgr",
) -> Scan:
    """Reads one cube from photos, videos, folders, arrays or Pillow's images, and solves it unless `solver` is False.

    `order` is that of an array's colours: OpenCV has "bgr", and nearly all else "rgb".
    """
    if order not in ("bgr", "rgb"):
        raise CubeError("bad_usage", f'There is no order {order!r}. Use "bgr" or "rgb".')
    alone = isinstance(pictures, str | os.PathLike) or hasattr(pictures, "getexif")
    alone = alone or len(getattr(pictures, "shape", ())) in (2, 3)
    reader = _reader()
    mirroring = [None, True, False].index(mirror)
    scanner = make(
        "scanner_new", _path_of(profile) if profile else None, max(-1, min(size or 0, 99)), mirroring, within=reader
    )
    try:
        for picture in cast(Iterable[Picture], [pictures] if alone else pictures):
            if isinstance(picture, str | os.PathLike):
                call("scanner_add_file", scanner, _path_of(picture), within=reader)
            else:
                call("scanner_add_picture", scanner, _pixels_of(picture, order), within=reader)
        found = json.loads(take_string(make("scanner_result", scanner, within=reader)))
    finally:
        reader.cubelens_scanner_free(scanner)
    return _scan_of(found, Solver() if solver is True else solver or None)
