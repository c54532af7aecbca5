"""Loads libcubelens, and turns its statuses into exceptions."""

import ctypes
import os
from ctypes import POINTER, c_char_p, c_int, c_void_p
from typing import Any


class CubeError(ValueError):
    """`code` is the command line's, such as "twisted_corner"."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


library = ctypes.CDLL(os.environ.get("CUBELENS_LIBRARY", "libcubelens.so.1"))

_OUT = POINTER(c_void_p)
_SIGNATURES: dict[str, tuple[Any, list[Any]]] = {
    "status_name": (c_char_p, [c_int]),
    "string_free": (None, [c_void_p]),
    "cube_parse": (c_int, [c_char_p, c_int, _OUT, _OUT]),
    "cube_from_array": (c_int, [POINTER(c_int), _OUT, _OUT]),
    "cube_free": (None, [c_void_p]),
    "cube_apply": (c_int, [c_void_p, c_char_p, _OUT]),
    "cube_print": (c_int, [c_void_p, c_int, _OUT, _OUT]),
    "cube_validate": (c_int, [c_void_p, _OUT]),
    "cube_is_solved": (c_int, [c_void_p]),
    "solver_new": (c_int, [c_char_p, _OUT, _OUT]),
    "solver_free": (None, [c_void_p]),
    "solver_set": (c_int, [c_void_p, c_int, c_int, _OUT]),
    "solver_set_target": (c_int, [c_void_p, c_void_p, _OUT]),
    "solver_load_algorithms": (c_int, [c_void_p, c_char_p, c_char_p, _OUT]),
    "solver_cancel": (None, [c_void_p]),
    "solve": (c_int, [c_void_p, c_void_p, _OUT, _OUT]),
    "solve_stage": (c_int, [c_void_p, c_void_p, c_int, _OUT, _OUT]),
    "solution_free": (None, [c_void_p]),
    "solution_json": (c_char_p, [c_void_p]),
}
for _name, (_result, _arguments) in _SIGNATURES.items():
    _function = getattr(library, f"cubelens_{_name}")
    _function.restype, _function.argtypes = _result, _arguments


def encoded(text: str) -> bytes:
    if "\0" in text:
        raise CubeError("bad_letter", "The text has a NUL character. Remove it.")
    return text.encode()


def take_string(pointer: c_void_p) -> str:
    try:
        return ctypes.string_at(pointer).decode(errors="replace") if pointer else ""
    finally:
        library.cubelens_string_free(pointer)


def call(name: str, *arguments: object) -> None:
    message = c_void_p()
    status = getattr(library, f"cubelens_{name}")(*arguments, ctypes.byref(message))
    if status != 0:
        raise CubeError(library.cubelens_status_name(status).decode(), take_string(message))


def make(name: str, *arguments: object) -> c_void_p:
    """Calls a function that gives something, which the caller must free."""
    made = c_void_p()
    call(name, *arguments, ctypes.byref(made))
    return made
