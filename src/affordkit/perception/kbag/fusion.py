"""Equation 4: the high-level visual features, multiplied by the text."""

from torch import Tensor, nn
from torch.nn.functional import leaky_relu

SLOPE = 0.1


class HighLevelFusion(nn.Module):
    """Joins the text with the high-level visual features."""

    def __init__(self, channels: int, width: int) -> None:
        super().__init__()
        self.visual = nn.Linear(channels, width)
        self.text = nn.Linear(width, width)
        nn.init.ones_(self.text.bias)  # The product then starts out as the visual features.

    def forward(self, high: Tensor, sentence: Tensor) -> Tensor:
        """The paper's f_m2."""
        return leaky_relu(self.visual(high), SLOPE) * leaky_relu(self.text(sentence), SLOPE)[:, None, None]
