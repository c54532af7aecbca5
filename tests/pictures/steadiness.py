#!/usr/bin/python3
"""Scales each real photo, saves it again as JPEG, and counts the answers that stay the same.

The photos of whole sets are read in sets, since their colours are decided together.
"""

import random
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from figures import ROWS, Case, cases_of, is_held_out, judges
from PIL import Image, ImageOps  # type: ignore[import]

KINDS = ("face", "corner", "negative", "big-face", "other", "set", "pair", "big-set", "worn-set")


def answer(case: Case, files: list[Path]) -> object:
    """What would matter to the user: no order of the faces, and no turn of one."""
    scan = judges()
    if case["kind"] in scan.ALONE:
        faces = scan.product.ask("scan", "--face", *files)[1][0].get("faces", [])
        return sorted(min(scan.cube.face_turns(face["colours"])) for face in faces[: max(1, len(case["faces"]))])
    reply = scan.product.ask("scan", *files, "--no-solve")[1][0]
    return reply["status"], reply["status"] == "ok" and min(scan.cube.orientations(reply["colours"]))


def stays(case: Case) -> bool:
    dice = random.Random(case["name"])
    with tempfile.TemporaryDirectory() as folder:
        copies = [Path(folder) / f"{number}.jpg" for number in range(len(case["files"]))]
        for file, copy in zip(case["files"], copies):
            photo = ImageOps.exif_transpose(Image.open(file)).convert("RGB")
            ImageOps.scale(photo, dice.uniform(0.6, 1.4)).save(copy, quality=dice.randint(75, 92))
        return answer(case, case["files"]) == answer(case, copies)


def main() -> None:
    cases = [case for kind in sys.argv[1:] or KINDS for case in cases_of(ROWS[kind])]
    halves: list[Counter[bool]] = [Counter(), Counter()]
    with ProcessPoolExecutor() as pool:
        for case, same in zip(cases, pool.map(stays, cases)):
            halves[is_held_out(case)][same] += len(case["files"])
            if not same and not is_held_out(case):
                print("changed", case["name"], file=sys.stderr)
    for title, half in zip(("tuned on", "held out"), halves):
        print(f"{half[True]} of {half.total()} photos keep their answer, of the sources {title}")


if __name__ == "__main__":
    main()
