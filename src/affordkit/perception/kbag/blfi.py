"""Bimodal language feature interaction. The paper describes its two stages without equations, so these are ours."""

import torch
from torch import nn

from affordkit.perception.kbag.attention import Attention, Words, feed_forward


class Blfi(nn.Module):
    """Aligns the instruction with the knowledge, then fuses them."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.read_instruction = Attention(width)
        self.read_knowledge = Attention(width)
        self.gate = nn.Sequential(nn.Linear(2 * width, width), nn.Sigmoid())
        self.refine = feed_forward(width)

    def forward(self, instruction: Words, knowledge: Words) -> Words:
        """The instruction's tokens, each with the knowledge that bears on it."""
        asked, known = instruction.features, knowledge.features
        # Alignment: the knowledge is read in the light of the instruction, and each word then picks from it.
        known = known + self.read_instruction(known, asked, instruction.present)
        picked = self.read_knowledge(asked, known, knowledge.present)
        # Fusion: a gate on each word and channel keeps out what is beside the point.
        fused = asked + self.gate(torch.cat([asked, picked], -1)) * picked
        return Words(fused + self.refine(fused), instruction.present)
