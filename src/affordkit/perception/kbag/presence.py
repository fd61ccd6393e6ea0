"""Whether the part is in the image at all. It is not in the paper.

A decoder that must also learn to find nothing finds nothing for rare requests, so the two questions are kept apart.
"""

import torch
from torch import Tensor, nn


class Presence(nn.Module):
    """The head that says whether the part is there at all."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.judge = nn.Sequential(nn.Linear(2 * width, width), nn.GELU(), nn.Linear(width, 1))

    def forward(self, grid: Tensor, logits: Tensor) -> Tensor:
        """A logit for each image, from the cells that the mask favours and from all of them."""
        cells = grid.flatten(1, 2)
        favoured = (logits.detach().flatten(1).softmax(1)[..., None] * cells).sum(1)
        verdict: Tensor = self.judge(torch.cat([favoured, cells.mean(1)], -1))
        return verdict[:, 0].float()
