"""Describes crops, so that they can be compared with taught examples."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from PIL import Image
from transformers import AutoImageProcessor, AutoModel

from affordkit.perception.runtime import choose_device, has_bfloat16, pretrained, to_bfloat16
from affordkit.schema.vision import Array

_BATCH = 8


class _CropEmbedder:
    def __init__(self, model: str, *, device: str | None = None) -> None:
        self.name = model
        self._device = choose_device(device)
        self._processor = pretrained(AutoImageProcessor, model)
        self._model = pretrained(AutoModel, model).eval().to(self._device)
        self._bfloat16 = self._device.type == "cpu" and has_bfloat16()
        if self._bfloat16:
            to_bfloat16(self._model)

    def embed(self, crops: Sequence[Image.Image]) -> Array:
        side = self._processor.crop_size["height"]
        rows = []
        for start in range(0, len(crops), _BATCH):
            batch = [crop.resize((side, side), Image.Resampling.BICUBIC) for crop in crops[start : start + _BATCH]]
            inputs = self._processor(images=batch, do_resize=False, do_center_crop=False, return_tensors="pt")
            with torch.inference_mode(), torch.autocast("cpu", torch.bfloat16, enabled=self._bfloat16):
                rows.append(self._describe(inputs.pixel_values.to(self._device)).float().cpu().numpy())
        return np.concatenate(rows)

    def _describe(self, pixels: torch.Tensor) -> Any:
        raise NotImplementedError


class DinoEmbedder(_CropEmbedder):
    """DINOv2's mean over the central patches, which hold the object. Its class token says much of the background."""

    similarities = (0.3, 0.9)

    def _describe(self, pixels: torch.Tensor) -> Any:
        side = pixels.shape[-1] // self._model.config.patch_size
        patches = self._model(pixel_values=pixels).last_hidden_state[:, 1:].unflatten(1, (side, side))
        centre = slice(side // 4, side - side // 4)
        return patches[:, centre, centre].mean(dim=(1, 2))


class ClipEmbedder(_CropEmbedder):
    """CLIP's vector of the whole crop."""

    similarities = (0.65, 0.96)

    def _describe(self, pixels: torch.Tensor) -> Any:
        return self._model.visual_projection(self._model.vision_model(pixel_values=pixels).pooler_output)
