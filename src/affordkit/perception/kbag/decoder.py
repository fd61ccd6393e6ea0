"""Equations 5 and 6: ASPP on f_m1, joined with f_m2, decoded and enlarged four times."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, interpolate, pad

from affordkit.perception.kbag.attention import on_grid
from affordkit.perception.kbag.presence import Presence
from affordkit.perception.kbag.visual import standardised

RATES = (1, 3, 6)
ENLARGEMENT = 4
EDGE_CHANNELS = 16
BLOCKS = 2
PRIOR_LOGIT = -2.5
"""Most of an image is not the part."""


class Finding(NamedTuple):
    """The network's output."""

    logits: Tensor
    """Batch, row, column: where the part is, if it is there."""
    there: Tensor | None = None
    """A logit for each image. Without it, the mask itself says whether the part is there."""


def atrous(convolution: nn.Module, grid: Tensor, rate: int) -> Tensor:
    """A dilated convolution, as a plain one on each lattice of every `rate`th cell: a CPU trains that far faster."""
    batch, rows, columns, channels = grid.shape
    padded = pad(grid, (0, 0, 0, -columns % rate, 0, -rows % rate))
    lattices = padded.reshape(batch, padded.shape[1] // rate, rate, -1, rate, channels).permute(0, 2, 4, 1, 3, 5)
    convolved = on_grid(convolution, lattices.flatten(0, 2)).reshape(lattices.shape)
    return convolved.permute(0, 3, 1, 4, 2, 5).reshape(padded.shape)[:, :rows, :columns]


class Aspp(nn.Module):
    """Atrous spatial pyramid pooling, with the separable convolutions of DeepLabV3+."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.branches = nn.ModuleList(nn.Conv2d(width, width, 3, padding=1, groups=width) for _ in RATES)
        self.join = nn.Linear((len(RATES) + 1) * width, width)
        self.whole = nn.Linear(width, width)

    def forward(self, grid: Tensor) -> Tensor:
        scales = torch.cat([grid, *(atrous(b, grid, rate) for b, rate in zip(self.branches, RATES, strict=True))], -1)
        result: Tensor = grid + self.join(gelu(scales)) + self.whole(grid.mean((1, 2), keepdim=True))
        return result


class _Block(nn.Module):
    """Mixes neighbouring cells, with each channel scaled and shifted by the sentence."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.spread = nn.Conv2d(width, width, 5, padding=2, groups=width)
        self.norm = nn.LayerNorm(width)
        self.steer = nn.Linear(width, 2 * width)
        self.mix = nn.Sequential(nn.Linear(width, 2 * width), nn.GELU(), nn.Linear(2 * width, width))

    def forward(self, grid: Tensor, sentence: Tensor) -> Tensor:
        scale, shift = self.steer(sentence)[:, None, None].chunk(2, -1)
        result: Tensor = grid + self.mix(self.norm(on_grid(self.spread, grid)) * (1 + scale) + shift)
        return result


def _convolution(inputs: int, stride: int = 1) -> nn.Module:
    layer = nn.Conv2d(inputs, EDGE_CHANNELS, 3, stride, 1, bias=False)
    return nn.Sequential(layer, nn.BatchNorm2d(EDGE_CHANNELS), nn.ReLU())


class _Edges(nn.Module):
    """A correction that moves the outline onto the image's own edges. It is not in the paper."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.look = _convolution(3, stride=2)
        self.narrow = nn.Linear(width, EDGE_CHANNELS)
        self.correct = nn.Sequential(
            _convolution(2 * EDGE_CHANNELS), _convolution(EDGE_CHANNELS), nn.Conv2d(EDGE_CHANNELS, 1, 1)
        )

    def forward(self, grid: Tensor, pixels: Tensor) -> Tensor:
        side = ENLARGEMENT * grid.shape[1]
        seen = self.look(interpolate(standardised(pixels), 2 * side, mode="bilinear", antialias=True))
        meant = _resized(self.narrow(grid), side).permute(0, 3, 1, 2)
        correction: Tensor = self.correct(torch.cat([meant.to(seen.dtype), seen], 1))
        return correction[:, 0]


class Decoder(nn.Module):
    """From fused features to the logits of a mask."""

    def __init__(self, width: int, *, edges: bool, presence: bool) -> None:
        super().__init__()
        self.aspp = Aspp(width)
        self.join = nn.Linear(2 * width, width)
        self.blocks = nn.ModuleList(_Block(width) for _ in range(BLOCKS))
        self.norm = nn.LayerNorm(width)
        self.logit = nn.Linear(width, 1)
        nn.init.constant_(self.logit.bias, PRIOR_LOGIT)
        self.edges = _Edges(width) if edges else None
        self.presence = Presence(width) if presence else None

    def forward(self, low: Tensor, high: Tensor, sentence: Tensor, pixels: Tensor) -> Finding:
        grid = self.join(torch.cat([self.aspp(low), _resized(high, low.shape[1])], -1))
        for block in self.blocks:
            grid = block(grid, sentence)
        grid = self.norm(grid)
        coarse = self.logit(grid).float()
        logits = _resized(coarse, ENLARGEMENT * grid.shape[1])[..., 0]
        return Finding(
            logits + self.edges(grid, pixels) if self.edges else logits,
            self.presence(grid, coarse) if self.presence else None,
        )


def _resized(grid: Tensor, side: int) -> Tensor:
    return grid if grid.shape[1] == side else on_grid(nn.Upsample(side, mode="bilinear"), grid)
