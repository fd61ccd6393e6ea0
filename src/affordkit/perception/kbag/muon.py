"""Muon (Jordan et al. 2024): momentum whose matrix is made orthogonal before it is applied.

PyTorch's own always computes in bfloat16, which on a CPU without it takes twice as long as all the rest of a step.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM = 0.95
NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)
ROUNDS = 5
ADAM_SIZE = 0.2
"""The root mean square of AdamW's usual update. With it, one learning rate serves both."""


def orthogonalised(matrices: Tensor) -> Tensor:
    """Each of a batch of matrices, with its singular values brought near to 1."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalised(matrices.mT).mT
    a, b, c = NEWTON_SCHULZ
    result: Tensor = matrices / matrices.norm(dim=(1, 2), keepdim=True).clamp(min=1e-7)
    for _ in range(ROUNDS):
        gram = result @ result.mT
        result = torch.baddbmm(result, torch.baddbmm(gram, gram, gram, beta=b, alpha=c), result, beta=a)
    return result


class Muon(torch.optim.Optimizer):
    """Matrices of one shape are made orthogonal together, as one batch."""

    def __init__(self, matrices: Iterable[Tensor], *, lr: float, weight_decay: float) -> None:
        by_shape: dict[torch.Size, list[Tensor]] = {}
        for matrix in matrices:
            by_shape.setdefault(matrix.shape, []).append(matrix)
        super().__init__([{"params": alike} for alike in by_shape.values()], {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            if not (matrices := [matrix for matrix in group["params"] if matrix.grad is not None]):
                continue
            gradients = torch.stack([matrix.grad for matrix in matrices])
            state = self.state[matrices[0]]  # It holds the momentum of its whole group.
            momentum = state.setdefault("momentum", torch.zeros_like(gradients)).lerp_(gradients, 1 - MOMENTUM)
            updates = orthogonalised(gradients.lerp(momentum, MOMENTUM))
            size = group["lr"] * ADAM_SIZE * max(matrices[0].shape) ** 0.5
            for matrix, update in zip(matrices, updates, strict=True):
                matrix.mul_(1 - group["lr"] * group["weight_decay"]).add_(update, alpha=-size)
