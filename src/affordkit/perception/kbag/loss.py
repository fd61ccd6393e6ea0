"""Equation 7, with the minus sign that the paper drops, a Dice term, and a term for whether the part is there."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, interpolate

from affordkit.perception.kbag.decoder import Finding

PRESENCE_WEIGHT = 0.3


def finding_loss(finding: Finding, truth: Tensor, *, dice: float) -> Tensor:
    """Cross-entropy weighs every pixel alike. Dice weighs every part alike, so that small ones are learnt too."""
    truth = interpolate(truth[:, None], finding.logits.shape[1:], mode="area")[:, 0]
    chances, present = finding.logits.sigmoid(), (truth.sum((1, 2)) > 0).float()
    wrong = binary_cross_entropy_with_logits(finding.logits, truth, reduction="none").mean((1, 2))
    overlap = (2 * (chances * truth).sum((1, 2)) + 1) / ((chances + truth).sum((1, 2)) + 1)
    # On an empty mask, Dice would reward a network for never finding anything.
    missed = dice * (1 - overlap) * present
    if finding.there is None:
        return torch.mean(wrong + missed)
    misjudged = binary_cross_entropy_with_logits(finding.there, present)
    return torch.mean(wrong * present + missed) + PRESENCE_WEIGHT * misjudged
