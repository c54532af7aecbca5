#!/usr/bin/env python3
"""Times Cubelens's solver, and any other, on the same cubes.

Another solver is a shell command that reads one cube a line and prints its moves on one line, such as "R U2 F'", as
soon as it has them. It gets 54 face letters, or a scramble in the rows named optimal. Every answer is replayed. The
solvers take turns in ten rounds, after a warm-up, so that a busy machine slows them alike.
"""

import argparse
import json
import os
import random
import shlex
import subprocess
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

PROGRAM = str(Path(__file__).resolve().parents[2] / "build/bin/cubelens")
SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"
FIRST = "--max-moves 20 --time-ms 0"
SMALL, LARGE = "--memory 64", "--memory 700"
OPTIMAL = "--method optimal --memory 1500"
ROUNDS = 10


@dataclass(frozen=True)
class Cube:
    scramble: str
    facelets: str


def cubelens(*arguments: str, text: str = "") -> list[str]:
    done = subprocess.run([PROGRAM, *arguments], input=text, capture_output=True, text=True, check=True)
    return done.stdout.splitlines()


def after(scramble: str) -> Cube:
    return Cube(scramble, json.loads(cubelens("apply", scramble, "--json")[0])["facelets"])


def random_cubes(count: int) -> list[Cube]:
    return [Cube(**json.loads(line)) for line in cubelens("scramble", "--count", str(count), "--seed", "1", "--json")]


def sixteen_move_cubes(count: int) -> list[Cube]:
    generator = random.Random(1)
    cubes = []
    for _ in range(count):
        faces: list[int] = []
        while len(faces) < 16:
            face = generator.randrange(6)
            if not faces or face not in (faces[-1], faces[-1] - 3):
                faces.append(face)
        cubes.append(after(" ".join("URFDLB"[face] + generator.choice(["", "2", "'"]) for face in faces)))
    return cubes


def superflips(count: int) -> list[Cube]:
    return [after(SUPERFLIP)] * count


@dataclass(frozen=True)
class Row:
    cubes: Callable[[int], list[Cube]]
    count: int
    ours: dict[str, str]


ROWS = {
    "first-small": Row(random_cubes, 3000, {"cubelens": f"{FIRST} {SMALL}"}),
    "first-large": Row(random_cubes, 10000, {"cubelens": f"{FIRST} {LARGE}"}),
    "10-ms": Row(random_cubes, 1000, {"small": f"--time-ms 10 {SMALL}", "large": f"--time-ms 10 {LARGE}"}),
    "100-ms": Row(random_cubes, 200, {"small": f"--time-ms 100 {SMALL}", "large": f"--time-ms 100 {LARGE}"}),
    "superflip": Row(superflips, 10, {"small": f"{FIRST} {SMALL}", "large": f"{FIRST} {LARGE}"}),
    "optimal-16": Row(sixteen_move_cubes, 100, {"cubelens": f"{OPTIMAL} --threads 1"}),
    "optimal-random": Row(random_cubes, 10, {"cubelens": f"{OPTIMAL} --threads 1"}),
    "batch-threads": Row(random_cubes, 20000, {f"{n} threads": f"{FIRST} {LARGE} --threads {n}" for n in (1, 2)}),
}


@dataclass
class Solver:
    name: str
    process: "subprocess.Popen[str]"
    seconds: float = 0
    answers: list[str] = field(default_factory=list)

    def ask(self, lines: list[str]) -> list[str]:
        source, sink = self.process.stdout, self.process.stdin
        assert source and sink
        with ThreadPoolExecutor(1) as writer:
            writer.submit(lambda: print(*lines, sep="\n", file=sink, flush=True))
            return [source.readline().strip() for _ in lines]


def start(name: str, command: str) -> Solver:
    return Solver(name, subprocess.Popen(command, shell=True, text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE))


def race(title: str, row: Row, peers: dict[str, str]) -> None:
    cubes = row.cubes(row.count)
    optimal = title.startswith("optimal")
    lines = [cube.scramble if optimal else cube.facelets for cube in cubes]
    ours = {name: f"{shlex.quote(PROGRAM)} solve --batch - {flags}" for name, flags in row.ours.items()}
    solvers = [start(name, command) for name, command in (ours | peers).items()]
    for solver in solvers:
        solver.ask(["R U F"] if optimal else lines[: row.count // ROUNDS])
    for turn in range(ROUNDS):
        for solver in solvers:
            began = time.perf_counter()
            solver.answers += solver.ask(lines[turn * row.count // ROUNDS : (turn + 1) * row.count // ROUNDS])
            solver.seconds += time.perf_counter() - began

    our_lengths = [len(answer.split()) for answer in solvers[0].answers]
    for solver in solvers:
        solver.process.communicate()
        replays = "".join(f"{cube.scramble} {answer}\n" for cube, answer in zip(cubes, solver.answers, strict=True))
        wrong = sum(map(bool, cubelens("solve", "--batch", "-", "--time-ms", "0", text=replays)))
        lengths = [len(answer.split()) for answer in solver.answers]
        same = f", lengths {'equal' if lengths == our_lengths else 'DIFFER'}" if optimal else ""
        print(
            f"{title:15}{solver.name:14}{1000 * solver.seconds / row.count:10.3f} ms "
            f"({solver.seconds / solvers[0].seconds:5.2f} x), "
            f"{sum(lengths) / row.count:.2f} moves, {wrong} wrong{same}",
            flush=True,
        )


def seconds_of(*arguments: str) -> float:
    began = time.perf_counter()
    cubelens(*arguments)
    return time.perf_counter() - began


def seconds_on_threads(cube: Cube, flags: str, threads: int) -> float | None:
    """None when the search gave up, which takes as long on any number of threads."""
    began = time.perf_counter()
    command = [PROGRAM, "solve", cube.facelets, *flags.split(), "--threads", str(threads)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    return None if "found in time" in done.stderr else time.perf_counter() - began


def time_one_cube_threads() -> None:
    for name, count, flags in (
        ("optimal, to solve", 10, OPTIMAL),
        ("fast, to rule out 15", 10, f"{LARGE} --max-moves 15"),
        ("fast, to find 18", 40, f"{LARGE} --max-moves 18 --time-ms 0"),
    ):
        runs = [[seconds_on_threads(cube, flags, threads) for threads in (1, 2)] for cube in random_cubes(count)]
        pairs = [(one, two) for one, two in runs if one and two]
        one, two = (sum(times) / len(pairs) for times in zip(*pairs, strict=True))
        print(f"cube-threads   {name:22}{one:7.2f} s, two threads {one / two:.2f} x, {len(pairs)} cubes", flush=True)


def time_process() -> None:
    cubes = random_cubes(100)
    for flags in (SMALL, LARGE):
        total = sum(seconds_of("solve", cube.facelets, "--time-ms", "0", *flags.split()) for cube in cubes)
        print(f"process        {flags:14}{1000 * total / len(cubes):10.3f} ms", flush=True)


def time_building() -> None:
    with tempfile.TemporaryDirectory() as empty:
        os.environ["XDG_CACHE_HOME"] = empty  # So this row comes last.
        for flags in (SMALL, LARGE, "--method optimal", OPTIMAL):
            print(f"building       {flags:32}{seconds_of('solve', 'R U', *flags.split()):6.2f} s", flush=True)


OTHERS = {"cube-threads": time_one_cube_threads, "process": time_process, "building": time_building}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rows", nargs="+", choices=[*ROWS, *OTHERS], default=[*ROWS, *OTHERS])
    parser.add_argument("--peer", nargs=3, action="append", default=[], metavar=("ROW", "NAME", "COMMAND"))
    arguments = parser.parse_args()
    for title in sorted(arguments.rows, key=[*ROWS, *OTHERS].index):
        if title in ROWS:
            race(title, ROWS[title], {name: command for row, name, command in arguments.peer if row == title})
        else:
            OTHERS[title]()


if __name__ == "__main__":
    main()
