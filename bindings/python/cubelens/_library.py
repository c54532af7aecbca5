"""Loads the C libraries, and turns their statuses into exceptions."""

import ctypes
import os
import sys
from ctypes import POINTER, c_char_p, c_int, c_ulonglong, c_void_p
from pathlib import Path
from typing import Any


class CubeError(ValueError):
    """`code` is the command line's, such as "twisted_corner"."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


Signatures = dict[str, tuple[Any, list[Any]]]


def load(path: str, signatures: Signatures) -> ctypes.CDLL:
    loaded = ctypes.CDLL(path)
    for name, (result, arguments) in signatures.items():
        function = getattr(loaded, f"cubelens_{name}")
        function.restype, function.argtypes = result, arguments
    return loaded


# A wheel has the libraries beside this file, and an installation says where it put them. Else the system finds them.
_ENDING = {"win32": ".dll", "darwin": ".1.dylib"}.get(sys.platform, ".so.1")
_WAY = Path(__file__).with_name("library-folder")
_OWN = _WAY.parent / (_WAY.read_text() if _WAY.exists() else ".") / f"libcubelens{_ENDING}"
LIBRARY_PATH = os.environ.get("CUBELENS_LIBRARY", str(_OWN) if _OWN.exists() else _OWN.name)

OUT = POINTER(c_void_p)
_SIGNATURES: Signatures = {
    "status_name": (c_char_p, [c_int]),
    "string_free": (None, [c_void_p]),
    "cube_parse": (c_int, [c_char_p, c_int, OUT, OUT]),
    "cube_from_array": (c_int, [POINTER(c_int), OUT, OUT]),
    "cube_free": (None, [c_void_p]),
    "cube_apply": (c_int, [c_void_p, c_char_p, OUT]),
    "cube_print": (c_int, [c_void_p, c_int, OUT, OUT]),
    "cube_validate": (c_int, [c_void_p, OUT]),
    "cube_is_solved": (c_int, [c_void_p]),
    "cube_read_as": (c_char_p, [c_void_p]),
    "scramble": (c_int, [c_int, c_char_p, c_ulonglong, OUT, OUT]),
    "solver_copy": (c_int, [c_void_p, OUT, OUT]),
    "solver_new": (c_int, [c_char_p, OUT, OUT]),
    "solver_free": (None, [c_void_p]),
    "solver_set": (c_int, [c_void_p, c_int, c_int, OUT]),
    "solver_set_text": (c_int, [c_void_p, c_char_p, c_char_p, OUT]),
    "solver_set_target": (c_int, [c_void_p, c_void_p, OUT]),
    "solver_load_algorithms": (c_int, [c_void_p, c_char_p, c_char_p, OUT]),
    "solver_cancel": (None, [c_void_p]),
    "solve": (c_int, [c_void_p, c_void_p, OUT, OUT]),
    "solve_stage": (c_int, [c_void_p, c_void_p, c_int, OUT, OUT]),
    "solution_free": (None, [c_void_p]),
    "solution_json": (c_char_p, [c_void_p]),
}
library = load(LIBRARY_PATH, _SIGNATURES)


def encoded(text: str) -> bytes:
    if "\0" in text:
        raise CubeError("bad_letter", "The text has a NUL character. Remove it.")
    return text.encode()


def take_string(pointer: c_void_p) -> str:
    try:
        return ctypes.string_at(pointer).decode(errors="replace") if pointer else ""
    finally:
        library.cubelens_string_free(pointer)


def call(name: str, *arguments: object, within: ctypes.CDLL = library) -> None:
    message = c_void_p()
    status = getattr(within, f"cubelens_{name}")(*arguments, ctypes.byref(message))
    if status != 0:
        raise CubeError(library.cubelens_status_name(status).decode(), take_string(message))


def make(name: str, *arguments: object, within: ctypes.CDLL = library) -> c_void_p:
    """Calls a function that gives something, which the caller must free."""
    made = c_void_p()
    call(name, *arguments, ctypes.byref(made), within=within)
    return made
