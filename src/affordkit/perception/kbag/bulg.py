"""Bottom-up language-guided fusion: the text steers the low-level visual features (the paper's figure 6)."""

import math

from torch import Tensor, nn

from affordkit.perception.kbag.attention import Attention, Words, feed_forward, on_grid

KEYS_ACROSS = 9
"""Visual self-attention looks at a pooled grid, so its cost grows with the image's area and not with its square."""


class _TextLayer(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.within = Attention(width)
        self.refine = feed_forward(width)

    def forward(self, text: Words) -> Words:
        features = text.features + self.within(text.features, present=text.present)
        return Words(features + self.refine(features), text.present)


class _GuidedLayer(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.within = Attention(width)
        self.guided = Attention(width)
        self.refine = feed_forward(width)

    def forward(self, grid: Tensor, text: Words) -> Tensor:
        pooled = on_grid(nn.AvgPool2d(math.ceil(grid.shape[1] / KEYS_ACROSS), ceil_mode=True), grid)
        cells = grid.flatten(1, 2)
        cells = cells + self.within(cells, pooled.flatten(1, 2))
        cells = cells + self.guided(cells, text.features, text.present)
        refined: Tensor = cells + self.refine(cells)
        return refined.reshape(grid.shape)


class Bulg(nn.Module):
    """Lets the text guide attention on the low-level features."""

    def __init__(self, width: int, depth: int) -> None:
        super().__init__()
        self.text_layers = nn.ModuleList(_TextLayer(width) for _ in range(depth))
        self.guided_layers = nn.ModuleList(_GuidedLayer(width) for _ in range(depth))

    def forward(self, low: Tensor, text: Words) -> Tensor:
        """The paper's f_m1."""
        for layer in self.text_layers:
            text = layer(text)
        for layer in self.guided_layers:
            low = layer(low, text)
        return low


class Concatenation(nn.Module):
    """What stands in for BULG when it is switched off, as in the paper's ablation."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.visual = nn.Linear(width, width)
        self.text = nn.Linear(width, width)

    def forward(self, low: Tensor, text: Words) -> Tensor:
        # One linear layer over both, without copying the text to every cell.
        joined: Tensor = self.visual(low) + self.text(text.mean())[:, None, None]
        return joined
