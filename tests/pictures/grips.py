#!/usr/bin/python3
"""Holds the grip that `follow` reports against the rotations in the logs of the real solves beside the checkout."""

import json
import tempfile
from collections import Counter

from figures import SHARED, Case, judges

HELD_OUT = {f"solves/{number}.mp4" for number in (2, 4, 5, 7, 9)}


def agreement(case: Case) -> Counter[str]:
    """A turn that is never confirmed has no grip, and so does not agree."""
    follow, cube = judges("follow"), judges("cube")
    moves = case["moves"]
    with tempfile.TemporaryDirectory() as folder:
        video = follow.prepared(case, SHARED / "corpus" / case["files"][0], follow.RATE, folder)
        plan = ("--from", case["from"], "--moves", " ".join(moves))
        events = follow.product.ask("follow", video.path, *plan, "--seat", "behind", seconds=300)[1]
    tally: Counter[str] = Counter()
    for place, move in enumerate(moves):
        if move[0] in "xyz":
            continue
        logged = cube.apply(cube.SOLVED, " ".join(made for made in moves[:place] if made[0] in "xyz"))
        grip = next((event.get("grip") for event in events if event["done"] > place), None)
        tally.update(turns=1, agree=grip is not None and cube.apply(cube.SOLVED, grip) == logged)
    return tally


def main() -> None:
    totals: dict[str, Counter[str]] = {"tuned on": Counter(), "held out": Counter()}
    for case in map(json.loads, (SHARED / "corpus" / "solves.jsonl").read_text().splitlines()):
        totals["held out" if case["files"][0] in HELD_OUT else "tuned on"] += agreement(case)
    for name, tally in totals.items():
        print(f"{name}: the grip agrees at {tally['agree']} of {tally['turns']} turns")


if __name__ == "__main__":
    main()
