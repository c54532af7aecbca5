#!/usr/bin/env python3
"""Measures time and peak memory on inputs of a usual size, and on ten times as much. It needs ffmpeg and GNU time."""

import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / "build/bin/cubelens"
PHOTOS = sorted((ROOT / "samples/stickered").glob("*.jpg"))

Arguments = list[str | Path]


def ffmpeg(*arguments: str | Path) -> None:
    subprocess.run(["ffmpeg", "-v", "error", *arguments], check=True)


def enlarged(folder: Path, megapixels: int, suffix: str) -> Arguments:
    width = round((megapixels * 4e6 / 3) ** 0.5)
    photo = folder / f"photo{suffix}"
    ffmpeg("-i", PHOTOS[0], "-vf", f"scale={width}:-2", photo)
    return ["scan", "--face", photo]


def photos(folder: Path, count: int) -> Arguments:
    for number in range(count):
        ffmpeg("-i", PHOTOS[number % 6], "-vf", f"rotate={number}*PI/180", folder / f"{number}.jpg")
    return ["scan", "--no-solve", folder]


def video(folder: Path, seconds: int) -> Arguments:
    """Half of the faces, again and again, so that the scan reads to the end."""
    ffmpeg("-i", ROOT / "samples/video/six-faces.mp4", "-t", "2", folder / "part.mp4")
    ffmpeg("-stream_loop", "-1", "-i", folder / "part.mp4", "-t", str(seconds), "-c", "copy", folder / "video.mp4")
    return ["scan", "--no-solve", folder / "video.mp4"]


def batch(folder: Path, text: str) -> Arguments:
    (folder / "batch.txt").write_text(text)
    return ["solve", "--batch", folder / "batch.txt", "--time-ms", "0", "--threads", "1"]


def algorithms(folder: Path, count: int) -> Arguments:
    rows = [row for row in (ROOT / "data/plls.csv").read_text().splitlines() if not row.startswith("#")]
    (folder / "plls.csv").write_text("\n".join(rows[:1] + rows[1:] * (count // len(rows[1:]))))
    return ["solve", "R U F' D2 L B", "--method", "cfop", "-p", folder / "plls.csv"]


# What grows, its usual size, how to make it, and the exit status of a run that has done all of the work.
ROWS: list[tuple[str, int, Callable[[Path, int], Arguments], int]] = [
    ("megapixels of a JPEG", 12, lambda folder, size: enlarged(folder, size, ".jpg"), 0),
    ("megapixels of a PNG", 12, lambda folder, size: enlarged(folder, size, ".png"), 0),
    ("photos in a folder", 12, photos, 0),
    ("seconds of video", 30, video, 1),
    ("moves in a scramble", 9_000, lambda folder, size: batch(folder, "R U F' " * (size // 3)), 0),
    ("lines in a batch", 10_000, lambda folder, size: batch(folder, "R U F' D2 L B\n" * size), 0),
    ("rows of algorithms", 210, algorithms, 0),
]


def measure(arguments: Arguments, status: int) -> str:
    done = subprocess.run(["time", "-f", "%e %M", PROGRAM, *arguments], capture_output=True, text=True)
    if done.returncode != status:
        raise SystemExit(f"{arguments} ended with {done.returncode}: {done.stderr}")
    seconds, kilobytes = done.stderr.splitlines()[-1].split()
    return f"{seconds:>7} s {int(kilobytes) / 1000:5.0f} MB"


def main() -> None:
    subprocess.run([PROGRAM, "solve", "R U"], capture_output=True, check=True)  # So that no row builds the tables.
    for title, usual, make, status in ROWS:
        for size in (usual, 10 * usual):
            with tempfile.TemporaryDirectory() as folder:
                print(f"{size:7} {title:22}{measure(make(Path(folder), size), status)}", flush=True)


if __name__ == "__main__":
    main()
