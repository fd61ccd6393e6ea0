"""The visual encoder: an image's low-level and high-level features, from a ResNet or a vision transformer."""

import torch
from torch import Tensor, nn
from torch.nn.functional import layer_norm
from transformers import AutoModel

from affordkit.perception.kbag.pretrained import loading
from affordkit.perception.kbag.settings import Settings
from affordkit.schema.errors import InputError

IMAGENET_MEAN = (0.485, 0.456, 0.406)
IMAGENET_SPREAD = (0.229, 0.224, 0.225)


def standardised(pixels: Tensor) -> Tensor:
    """From bytes (batch, row, column, colour) to what encoders expect (batch, colour, row, column)."""
    mean, spread = torch.tensor([IMAGENET_MEAN, IMAGENET_SPREAD]).to(pixels.device, non_blocking=True)
    scaled: Tensor = (pixels / 255 - mean) / spread
    return scaled.permute(0, 3, 1, 2)


class VisualEncoder(nn.Module):
    """Gives an image's low-level and high-level features."""

    def __init__(self, source: str, settings: Settings) -> None:
        super().__init__()
        self.levels = settings.low_layers, settings.high_layers
        with loading(source):
            self.model = AutoModel.from_pretrained(
                source, dtype=torch.float32, use_safetensors=True, trust_remote_code=False
            )
        self.requires_grad_(not settings.frozen)
        with torch.no_grad():
            side = 4 * getattr(self.model.config, "patch_size", 16)
            self.low_channels, self.high_channels = (
                level.shape[-1] for level in self(torch.zeros(1, side, side, 3, dtype=torch.uint8))
            )

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        """Two grids, each batch, row, column, channel."""
        states = self.model(pixel_values=standardised(pixels), output_hidden_states=True).hidden_states
        if (deepest := max(map(max, self.levels))) >= len(states):
            problem = f"the visual encoder has layers 0 to {len(states) - 1}, and no layer {deepest}"
            raise InputError(problem, mend="Set low_layers and high_layers")
        low, high = (torch.cat([self._grid(states[n], pixels.shape[1]) for n in level], -1) for level in self.levels)
        return low, high

    def _grid(self, state: Tensor, side: int) -> Tensor:
        if state.ndim == 4:
            state = state.permute(0, 2, 3, 1)
        else:
            across = side // self.model.config.patch_size
            # The last norm tames the few huge channels of every layer. Class and register tokens come first.
            state = getattr(self.model, "layernorm", nn.Identity())(state)[:, -across * across :]
            state = state.unflatten(1, (across, across))
        return layer_norm(state, state.shape[-1:])
