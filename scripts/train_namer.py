#!/usr/bin/env python3
"""Trains the network that names stickers, on the project's own renders alone, and writes its weights.

It needs PyTorch 2.9 or later. scanner/decode/network.cpp runs the same network, and reads the weights in this order.
The script also writes the scores that those weights give for one input, which a test then asks of the C++.
"""

import argparse
import struct
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import IO

import numpy
import torch
from torch import Tensor, nn
from torch.nn import functional

ROOT = Path(__file__).resolve().parents[1]
INPUTS, WIDTH, HIDDEN, HEADS, BLOCKS, COLOURS, MOST_STICKERS = 194, 64, 128, 4, 4, 6, 27
PICTURES_IN_BATCH = 128
VERSION = 1
HEADER = struct.pack("<4s8H", b"NAMR", VERSION, INPUTS, WIDTH, HIDDEN, HEADS, BLOCKS, COLOURS, MOST_STICKERS)


def normalised(rows: Tensor) -> Tensor:
    return functional.layer_norm(rows, (WIDTH,))


class Block(nn.Module):
    """Each sticker looks at the others, and then thinks it over."""

    def __init__(self) -> None:
        super().__init__()
        self.ask, self.tell = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.widen, self.narrow = nn.Linear(WIDTH, HIDDEN), nn.Linear(HIDDEN, WIDTH)

    def forward(self, rows: Tensor) -> Tensor:
        query, key, value = self.ask(normalised(rows)).unflatten(2, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        # On so few rows, PyTorch's own attention is ten times slower.
        heard = (query @ key.transpose(2, 3) * (WIDTH // HEADS) ** -0.5).float().softmax(3) @ value
        rows = rows + self.tell(heard.transpose(1, 2).flatten(2))
        return rows + self.narrow(self.widen(normalised(rows)).relu())


class Namer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.places = nn.Parameter(0.2 * torch.randn(MOST_STICKERS, WIDTH))
        self.see, self.sum_up = nn.Linear(INPUTS, HIDDEN), nn.Linear(HIDDEN, WIDTH)
        self.blocks = nn.Sequential(*(Block() for _ in range(BLOCKS)))
        self.name = nn.Linear(WIDTH, COLOURS)

    def forward(self, inputs: Tensor) -> Tensor:
        rows = self.sum_up(self.see(inputs).relu()) + self.places[: inputs.shape[1]]
        return self.name(normalised(self.blocks(rows)))


def batches(lessons: IO[bytes]) -> Iterator[tuple[Tensor, Tensor]]:
    while faces := lessons.read(1):
        shape = (PICTURES_IN_BATCH, 9 * faces[0], INPUTS + 1)
        rows = torch.frombuffer(bytearray(lessons.read(4 * torch.Size(shape).numel())), dtype=torch.float32).view(shape)
        yield rows[..., :INPUTS], rows[..., INPUTS].long()


def train(namer: Namer, lessons: IO[bytes], steps: int) -> None:
    matrices = [part for name, part in namer.named_parameters() if "weight" in name and part is not namer.name.weight]
    others = [part for part in namer.parameters() if all(part is not matrix for matrix in matrices)]
    optimisers = [
        torch.optim.Muon(matrices, lr=0.008, weight_decay=0.02),
        torch.optim.AdamW(others, lr=0.003, weight_decay=0, fused=True),
    ]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 100, 1 - step / steps))
        for optimiser in optimisers
    ]
    whole = 0.0
    for step, (inputs, colours) in zip(range(steps), batches(lessons)):
        with torch.autocast("cpu", torch.bfloat16):
            scores = namer(inputs).float()
        namer.zero_grad()
        functional.cross_entropy(scores.flatten(0, 1), colours.flatten()).backward()
        for stepper in (*optimisers, *schedules):
            stepper.step()
        whole += (scores.argmax(2) == colours).all(1).float().mean().item()
        if step % 500 == 499:
            print(f"step {step + 1}: every sticker right in {whole / 500:.1%} of new pictures", file=sys.stderr)
            whole = 0


def save(namer: Namer, path: Path) -> None:
    weights = nn.utils.parameters_to_vector(namer.parameters()).detach()
    path.write_bytes(HEADER + weights.half().numpy().astype("<f2").tobytes())


def load(path: Path) -> Namer:
    stored = path.read_bytes()
    if not stored.startswith(HEADER):
        sys.exit(f"{path} does not hold the weights of this network. Train it again.")
    namer = Namer()
    weights = numpy.frombuffer(stored, "<f2", offset=len(HEADER)).astype(numpy.float32)
    nn.utils.vector_to_parameters(torch.from_numpy(weights), namer.parameters())
    return namer


def write_scores(namer: Namer, path: Path) -> None:
    """Each sticker has a colour of its own, with a grain. tests/scanner/network_test.cpp makes the same input."""
    row, column = torch.arange(MOST_STICKERS)[:, None], torch.arange(INPUTS)
    inputs = ((row + 1) * (column % 3 * 6 + 5) % 23 + column * column % 7) / 16
    with torch.no_grad():
        numpy.savetxt(path, namer(inputs[None])[0].numpy(), "%9.5f")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=16_000)
    parser.add_argument("--lessons", type=Path, default=ROOT / "build/bin/make-lessons")
    parser.add_argument("--output", type=Path, default=ROOT / "scanner/decode/namer.weights")
    parser.add_argument("--scores", type=Path, default=ROOT / "tests/scanner/network_scores.txt")
    parser.add_argument("--only-scores", action="store_true", help="keep the weights that are there, and do not train")
    arguments = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)
    if not arguments.only_scores:
        namer = Namer()
        with subprocess.Popen([arguments.lessons], stdout=subprocess.PIPE, pipesize=1 << 20) as lessons:
            assert lessons.stdout
            train(namer, lessons.stdout, arguments.steps)
            lessons.kill()
        save(namer, arguments.output)
    write_scores(load(arguments.output), arguments.scores)


if __name__ == "__main__":
    main()
