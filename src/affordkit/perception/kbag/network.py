"""KBAG-Net (Qu et al. 2024), put together from its parts."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn

from affordkit.perception.kbag.attention import Words
from affordkit.perception.kbag.blfi import Blfi
from affordkit.perception.kbag.bulg import Bulg, Concatenation
from affordkit.perception.kbag.decoder import Decoder, Finding
from affordkit.perception.kbag.fusion import HighLevelFusion
from affordkit.perception.kbag.knowledge import KnowledgeBase
from affordkit.perception.kbag.language import TextEncoder
from affordkit.perception.kbag.pretrained import fast_type, quiet
from affordkit.perception.kbag.settings import Settings
from affordkit.perception.kbag.visual import VisualEncoder
from affordkit.perception.runtime import to_bfloat16

DROPOUT = 0.1

Sight = dict[str, Tensor]
"""What a network takes from images before it hears an instruction. Each is batch, row, column, channel."""


class Query(NamedTuple):
    """What is asked of one image."""

    instruction: str
    affordance: str | None = None
    """Only the image-only baseline reads it."""


class Network(nn.Module, ABC):
    """What training and prediction need of KBAG-Net and of its baseline."""

    encoders: nn.Module
    """The part that was pretrained."""
    head: nn.Module

    def placed(self, device: torch.device) -> "Network":
        return self.to(device)

    def see(self, pixels: Tensor) -> Sight:
        return {"pixels": pixels}

    @abstractmethod
    def forward(self, sight: Sight, queries: Sequence[Query]) -> Finding: ...

    @abstractmethod
    def save_encoders(self, folder: Path) -> None: ...


class Head(nn.Module):
    """All of KBAG-Net after its encoders."""

    def __init__(self, settings: Settings, *, low: int, high: int, text: int) -> None:
        super().__init__()
        width = settings.width
        self.instruction = nn.Sequential(nn.LayerNorm(text), nn.Dropout(DROPOUT), nn.Linear(text, width))
        self.knowledge = nn.Sequential(nn.LayerNorm(text), nn.Dropout(DROPOUT), nn.Linear(text, width))
        self.blfi = Blfi(width) if settings.knowledge and settings.blfi else None
        self.text_norm = nn.LayerNorm(width)
        self.low = nn.Linear(low, width)
        self.bottom_up = Bulg(width, settings.depth) if settings.bulg else Concatenation(width)
        self.high = HighLevelFusion(high, width)
        self.decoder = Decoder(width, edges=settings.edges, presence=settings.absent > 0)

    def forward(self, sight: Sight, instruction: Words, knowledge: Words | None) -> Finding:
        text = Words(self.instruction(instruction.features), instruction.present)
        if knowledge:
            known = Words(self.knowledge(knowledge.features), knowledge.present)
            if self.blfi:
                text = self.blfi(text, known)
            else:
                text = Words(torch.cat([text.features, known.features], 1), torch.cat([text.present, known.present], 1))
        text = Words(self.text_norm(text.features), text.present)
        sentence = text.mean()
        low = self.bottom_up(self.low(self._thinned(sight["low"])), text)
        high = self.high(self._thinned(sight["high"]), sentence)
        finding: Finding = self.decoder(low, high, sentence, sight["pixels"])
        return finding

    def _thinned(self, grid: Tensor) -> Tensor:
        """Dropout of whole channels."""
        return grid * nn.functional.dropout(torch.ones_like(grid[:, :1, :1]), DROPOUT) if self.training else grid


class KbagNet(Network):
    """The paper's network: an image and an instruction in, a mask out."""

    def __init__(self, settings: Settings, knowledge: KnowledgeBase | None, *, folder: Path | None = None) -> None:
        """Take the encoders from a model's folder, or else by the names in the settings."""
        super().__init__()
        self.frozen, self.knowledge = settings.frozen, knowledge
        self.visual = VisualEncoder(str(folder / "visual") if folder else settings.visual_encoder, settings)
        self.text = TextEncoder(str(folder / "text") if folder else settings.text_encoder, frozen=settings.frozen)
        self.encoders = nn.ModuleList([self.visual, self.text])
        self.head = Head(
            settings, low=self.visual.low_channels, high=self.visual.high_channels, text=self.text.channels
        )

    def placed(self, device: torch.device) -> Network:
        if self.frozen and fast_type(device) == torch.bfloat16:
            to_bfloat16(self.visual)
        return self.to(device)

    def train(self, mode: bool = True) -> "KbagNet":
        super().train(mode)
        self.encoders.train(mode and not self.frozen)
        return self

    def see(self, pixels: Tensor) -> Sight:
        low, high = self.visual(pixels)
        return {"pixels": pixels, "low": low, "high": high}

    def forward(self, sight: Sight, queries: Sequence[Query]) -> Finding:
        instructions = [query.instruction for query in queries]
        knowledge = self.text([self.knowledge.passage(each) for each in instructions]) if self.knowledge else None
        finding: Finding = self.head(sight, self.text(instructions), knowledge)
        return finding

    def save_encoders(self, folder: Path) -> None:
        with quiet():
            self.visual.model.save_pretrained(folder / "visual")
            self.text.model.save_pretrained(folder / "text")
            self.text.tokenizer.save_pretrained(folder / "text")
