#!/usr/bin/env python3
"""Trains the network that finds faces, on the project's own renders alone, and writes its weights.

It needs PyTorch 2.9 or later. scanner/locate/finder_network.cpp runs the same network, and reads the weights in this
order. The script also writes the answers that those weights give for one window, which a test then asks of the C++.
"""

import argparse
import math
import queue
import struct
import subprocess
import sys
import threading
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import IO

import numpy
import torch
from torch import Tensor, nn
from torch.nn import functional

ROOT = Path(__file__).resolve().parents[1]
WINDOW, PATCHES, CLASSES, SMALLEST_SIZE, WINDOWS_IN_BATCH = 96, 12, 10, 2, 32
# What the network says of each patch. It gives the corners twice, as if the face stood on a side and on a corner, so
# that neither answer has to jump where the other takes over.
ANSWERS = {"class": CLASSES, "on corner": 1, "corners": 16, "doubts": 8, "bend": 2, "covered": 4}
PIXELS_IN_UNIT = 24
# The ways in which four corners can be off: by two shifts, scale, roll, stretch, shear, and two of perspective. Each
# has its own loss, and the small ones weigh more, or they are never learned.
_XS, _YS, _NONE = torch.tensor([-1, 1, 1, -1]), torch.tensor([-1, -1, 1, 1]), torch.zeros(4)
_WAYS = [(_NONE + 1, _NONE), (_NONE, _NONE + 1), (_XS, _YS), (-_YS, _XS), (_XS, -_YS), (_YS, _XS)]
MODES = torch.stack([torch.stack(way, 1).flatten() for way in (*_WAYS, (_XS * _YS, _NONE), (_NONE, _XS * _YS))]) / 4
MODE_WEIGHTS = torch.tensor([0.6, 0.6, 0.7, 0.8, 1.1, 1.3, 1.5, 1.5])
# Each convolution's inputs, outputs, side and stride.
LAYERS = [
    (3, 16, 4, 2),
    (16, 32, 2, 2),
    (32, 48, 4, 2),
    (48, 48, 3, 1),
    (48, 64, 2, 2),
    *[(64, 64, 3, 1)] * 4,
    (64, 192, 1, 1),
    (48, 48, 3, 1),
    (48, 80, 1, 1),
    (80, 48, 1, 1),
]
UNNORMALISED = (9, 12)
VERSION = 1
HEADER = struct.pack("<4s2H", b"FIND", VERSION, len(LAYERS))
LARGEST_WEIGHT = 127
RECORD = numpy.dtype(
    [("pixels", "u1", (WINDOW, WINDOW, 3)), ("covered", "u1", (2 * PATCHES,) * 2), ("truth", "f4", (PATCHES**2, 12))]
)


class Finder(nn.Module):
    """Looks at an eighth of the window's size and at a sixteenth, and joins the two."""

    def __init__(self, normalised: bool) -> None:
        super().__init__()
        self.convolutions = nn.ModuleList(
            nn.Conv2d(inputs, outputs, side, stride, (side - 1) // 2) for inputs, outputs, side, stride in LAYERS
        )
        self.norms = nn.ModuleList(
            nn.BatchNorm2d(outputs) if normalised and number not in UNNORMALISED else nn.Identity()
            for number, (_, outputs, _, _) in enumerate(LAYERS)
        )

    def forward(self, pixels: Tensor) -> Tensor:
        def layer(number: int, maps: Tensor) -> Tensor:
            return self.norms[number](self.convolutions[number](maps))

        maps = layer(1, layer(0, (pixels.permute(0, 3, 1, 2) + 6.0).div_(64).log_()).relu_()).relu_()
        maps = layer(2, maps).relu_()
        fine = maps + layer(3, maps).relu_()
        maps = layer(4, fine)
        for number in (5, 7):
            maps = maps + layer(number + 1, layer(number, maps.relu()).relu_())
        maps = (fine + functional.pixel_shuffle(layer(9, maps.relu()), 2)).relu_()
        maps = maps + layer(10, maps).relu_()
        return layer(12, layer(11, maps).relu_()).permute(0, 2, 3, 1)[..., : sum(ANSWERS.values())]


def losses(answers: Tensor, covered: Tensor, truth: Tensor) -> dict[str, Tensor]:
    answers, truth = answers.flatten(0, 2), truth.flatten(0, 1)
    classes = truth[:, 0].long()
    on_face = classes >= SMALLEST_SIZE
    _, on_corner, corners, doubts, bend, cover = answers[on_face].split(list(ANSWERS.values()), 1)
    offsets, angle = truth[on_face, 1:9].view(-1, 4, 2), truth[on_face, 9]
    wanted = torch.stack([offsets, torch.where((angle < 0)[:, None, None], offsets.roll(-1, 1), offsets)], 1)
    applies = torch.stack([angle.abs() < 0.55, angle.abs() > 0.23], 1)
    misses = (corners.view(-1, 2, 4, 2) * PIXELS_IN_UNIT - wanted)[applies]
    errors = (misses.detach().square().sum(2) + 0.04).sqrt()
    doubts = doubts.view(-1, 2, 4)[applies]
    under = functional.pixel_unshuffle(covered[:, None] / 255, 2).permute(0, 2, 3, 1).flatten(0, 2)[on_face]
    entropy = functional.binary_cross_entropy_with_logits
    return {
        "class": 4 * functional.cross_entropy(answers[:, :CLASSES], classes, ignore_index=-1),
        "corners": ((misses.flatten(1) @ MODES.T).abs() + 1).log().mean(0) @ MODE_WEIGHTS,
        "doubts": 0.2 * (errors * (-doubts).exp() + doubts).mean(),
        "on corner": 0.3 * entropy(on_corner[:, 0], (angle.abs() > math.pi / 8).float()),
        "bend": 0.2 * (bend - (truth[on_face, 10:] - torch.tensor([1, 0])) * torch.tensor([4, 16])).abs().mean(),
        "covered": 3 * entropy(cover, under),
    }


def batches(windows: IO[bytes]) -> Iterator[list[Tensor]]:
    """Reads ahead, so that the renderer works while the network does."""
    ready: queue.Queue[bytes] = queue.Queue(16)

    def read() -> None:
        while True:
            ready.put(windows.read(WINDOWS_IN_BATCH * RECORD.itemsize))

    threading.Thread(target=read, daemon=True).start()
    while True:
        records = numpy.frombuffer(ready.get(), RECORD)
        yield [torch.from_numpy(records[name].copy()) for name in ("pixels", "covered", "truth")]


class Muon(torch.optim.Optimizer):
    """Steps along the momentum with its singular values made equal, by Jordan and others' Newton-Schulz rounds.

    PyTorch's own works in bfloat16, which most processors only emulate.
    """

    def __init__(self, kernels: list[Tensor], rate: float) -> None:
        super().__init__(kernels, {"lr": rate})

    def step(self) -> None:
        [group] = self.param_groups
        for kernel in group["params"]:
            slope = kernel.grad.flatten(1)
            momentum = self.state[kernel].setdefault("momentum", torch.zeros_like(slope)).lerp_(slope, 0.05)
            way = slope.lerp(momentum, 0.95)
            way = way / (way.norm() + 1e-9)
            for _ in range(4):
                gram = way @ way.T
                way = way.addmm(gram.addmm(gram, gram, beta=-4.775, alpha=2.0315), way, beta=3.4445)
            kernel.data.mul_(1 - 0.02 * group["lr"]).sub_(way.view(kernel.shape), alpha=group["lr"])


def train(finder: Finder, windows: IO[bytes], steps: int, rate: float, halved: bool) -> Iterator[None]:
    """Pauses now and then, for the weights to be saved."""
    kernels = [layer.weight for layer in finder.convolutions[1:-1]]
    others = [part for part in finder.parameters() if all(part is not kernel for kernel in kernels)]
    optimisers = [Muon(kernels, rate), torch.optim.Adam(others, lr=rate / 2, fused=True)]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 100, 1 - step / steps))
        for optimiser in optimisers
    ]
    sums: Counter[str] = Counter()
    for step, (pixels, covered, truth) in zip(range(1, steps + 1), batches(windows)):
        with torch.autocast("cpu", enabled=halved):
            answers = finder(pixels)
        parts = losses(answers.float(), covered, truth)
        finder.zero_grad()
        torch.stack(list(parts.values())).sum().backward()
        for stepper in (*optimisers, *schedules):
            stepper.step()
        sums.update({name: part.item() for name, part in parts.items()})
        if step % 1000 == 0:
            print(f"step {step}:", *(f"{name} {total / 1000:.3f}," for name, total in sums.items()), file=sys.stderr)
            sums.clear()
            yield


def save(finder: Finder, path: Path) -> None:
    """Each layer is its shape, a scale and a bias for each output, and then bytes by row, column, input and output."""
    stored = HEADER
    for shape, layer, norm in zip(LAYERS, finder.convolutions, finder.norms):
        kernel, bias = layer.weight.detach(), layer.bias.detach()
        if isinstance(norm, nn.BatchNorm2d):
            gain = norm.weight.detach() / (norm.running_var + norm.eps).sqrt()
            kernel, bias = kernel * gain[:, None, None, None], (bias - norm.running_mean) * gain + norm.bias.detach()
        scale = kernel.abs().amax((1, 2, 3)).clamp(min=1e-9) / LARGEST_WEIGHT
        stored += struct.pack("<4H", *shape) + torch.cat([scale, bias]).numpy().astype("<f4").tobytes()
        stored += (kernel.permute(2, 3, 1, 0) / scale).round().to(torch.int8).contiguous().numpy().tobytes()
    path.write_bytes(stored)


def load(path: Path) -> Finder:
    finder = Finder(normalised=False)
    with path.open("rb") as file:
        if file.read(len(HEADER)) != HEADER:
            sys.exit(f"{path} does not hold the weights of this network. Train it again.")
        for layer in finder.convolutions:
            inputs, outputs, side, _ = struct.unpack("<4H", file.read(8))
            scale, layer.bias.data = torch.from_numpy(numpy.fromfile(file, "<f4", 2 * outputs)).view(2, outputs)
            kernel = torch.from_numpy(numpy.fromfile(file, "i1", side * side * inputs * outputs))
            layer.weight.data = (kernel.view(side, side, inputs, outputs) * scale).permute(3, 2, 0, 1)
    return finder


def write_answers(finder: Finder, path: Path) -> None:
    """tests/scanner/network_test.cpp makes the same window, of 48 by 32 pixels."""
    row, column, channel = torch.meshgrid(torch.arange(32), torch.arange(48), torch.arange(3), indexing="ij")
    pixels = (row // 9 * 70 + column // 9 * 50 * (channel + 1) + row * column % 7) % 256
    with torch.no_grad():
        numpy.savetxt(path, finder(pixels[None]).flatten(0, 2).numpy(), "%.3f")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=80_000)
    parser.add_argument("--rate", type=float, default=0.006)
    parser.add_argument("--bfloat16", action="store_true", help="faster on a processor that has it, else slower")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--checkpoint", type=Path, help="go on from this file if it is there, and keep it up to date")
    parser.add_argument("--windows", type=Path, default=ROOT / "build/bin/make-windows")
    parser.add_argument("--output", type=Path, default=ROOT / "scanner/locate/finder.weights")
    parser.add_argument("--answers", type=Path, default=ROOT / "tests/scanner/finder_answers.txt")
    arguments = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)
    finder = Finder(normalised=True).to(memory_format=torch.channels_last)
    if arguments.checkpoint and arguments.checkpoint.exists():
        finder.load_state_dict(torch.load(arguments.checkpoint))
    with subprocess.Popen([arguments.windows, arguments.seed], stdout=subprocess.PIPE, pipesize=1 << 20) as windows:
        assert windows.stdout
        for _ in train(finder, windows.stdout, arguments.steps, arguments.rate, arguments.bfloat16):
            save(finder, arguments.output)
            if arguments.checkpoint:
                torch.save(finder.state_dict(), arguments.checkpoint)
        windows.kill()
    write_answers(load(arguments.output), arguments.answers)


if __name__ == "__main__":
    main()
