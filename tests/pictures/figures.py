#!/usr/bin/python3
"""Runs the picture judges that lie beside the checkout, and prints the table of docs/figures.md.

Sources are split in two by a hash of their name. Constants are tuned on one half, and the failures of the other are
only counted, never listed, so that it stays held out.
"""

import argparse
import importlib
import os
import sys
import tempfile
import zlib
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"

Case = dict[str, Any]
Tally = Counter[str]


@dataclass(frozen=True)
class Row:
    title: str
    kind: str
    rooms: tuple[str, ...] = ()


ROWS = {
    "set": Row("six photos of a cube", "set"),
    "relit": Row("the same, shuffled, turned and under simulated worse light", "relit"),
    "webcam": Row("the same, filmed by a simulated webcam in five rooms", "webcam"),
    "hard-rooms": Row("each filmed against a window, and under a flickering lamp", "webcam", ("backlit", "flicker")),
    "mishap": Row("a face forgotten, repeated, mirrored or from another cube", "mishap"),
    "pair": Row("two photos from opposite corners", "pair"),
    "video": Row("a real video", "video"),
    "reading": Row("a robot's 54 readings", "reading"),
    "tampered": Row("the same with a piece twisted, flipped or swapped: the fault is named", "tampered"),
    "peeled": Row("drawn faces of a cube with two stickers exchanged: the fault is named", "peeled"),
    "slipped": Row("drawn faces with a layer turned between two of them: the later cube is offered", "slipped"),
    "near-solved": Row("drawn faces of a nearly solved cube: every cube that fits is offered", "near-solved"),
    "face": Row("one face alone", "face"),
    "corner": Row("three faces alone", "corner"),
    "negative": Row("no cube: none is found", "negative"),
    "big-set": Row("six photos of a 4x4x4 to 7x7x7, with no size given", "big-set"),
    "big-relit": Row("the same, shuffled, turned and under simulated worse light", "big-relit"),
    "big-reading": Row("a robot's readings of such a cube", "big-reading"),
    "big-face": Row("one photo of a cube that is not a 3x3x3", "big-face"),
    "worn-set": Row("six webcam photos of a faded 4x4x4 that lacks two stickers", "worn-set"),
    "sized": Row("a video of a cube being turned: no face of another size is taken", "sized"),
    "other": Row("another puzzle: no face is found", "other"),
}


def judges(name: str = "scan") -> ModuleType:
    os.environ.setdefault("CUBELENS", str(Path(os.environ.get("CUBELENS_BUILD", ROOT / "build")) / "bin/cubelens"))
    sys.dont_write_bytecode = True
    if str(SHARED / "judge") not in sys.path:
        sys.path.insert(0, str(SHARED / "judge"))
    return importlib.import_module(name)


def cases_of(row: Row) -> list[Case]:
    scan = judges()
    return list(scan.choose(row.kind, SHARED / "corpus", list(scan.lighting.LIGHTS), list(row.rooms)))


def is_held_out(case: Case) -> bool:
    return "source" in case and zlib.crc32(case["source"]["repo"].encode()) % 2 == 0


def outcome_of(case: Case) -> str:
    with tempfile.TemporaryDirectory() as folder:
        return str(judges().judge(case, Path(folder)))


def cell(tally: Tally) -> str:
    others = [f"{tally[name]} {name}" for name in ("asked", "close", "refused", "wrong") if tally[name]]
    return "; ".join([f"{tally['right']} of {tally.total()}", *others]) if tally else ""


def measure(row: Row, pool: ProcessPoolExecutor) -> str:
    cases = cases_of(row)
    halves: list[Tally] = [Counter(), Counter()]
    for case, outcome in zip(cases, pool.map(outcome_of, cases)):
        halves[is_held_out(case)][outcome] += 1
        if outcome != "right" and not is_held_out(case):
            print(f"{outcome:8}{case['name']}", file=sys.stderr)
    return f"| {row.title} | {cell(halves[0])} | {cell(halves[1])} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"some of: {', '.join(ROWS)}; by default all")
    names = parser.parse_args().rows or list(ROWS)
    if unknown := set(names) - set(ROWS):
        parser.error(f"no row is called {min(unknown)}")
    if not (SHARED / "judge").is_dir():
        sys.exit(f"The real pictures are not part of the project. Put them and their judges in {SHARED}.")
    print("| Input | Right, of the sources tuned on | Right, of those held out |\n| --- | --- | --- |")
    with ProcessPoolExecutor() as pool:
        for name in names:
            print(measure(ROWS[name], pool), flush=True)


if __name__ == "__main__":
    main()
