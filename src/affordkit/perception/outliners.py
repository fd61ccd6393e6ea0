"""Outlines what is in a box, with a Segment Anything model."""

from typing import Any

import numpy as np
import torch
import transformers
from PIL import Image

from affordkit.perception.boxes import corners, iou, stacked
from affordkit.perception.images import normalised
from affordkit.perception.recent import Recent, pixel_digest
from affordkit.perception.runtime import choose_device, has_bfloat16, pretrained, to_bfloat16
from affordkit.perception.shapes import bounds
from affordkit.schema.vision import Array

_SIDE = 512
"""SAM 2 is six times as fast at half its usual side, and a crop around one thing has no more detail than that."""


class SamOutliner:
    """SAM 2, or the first SAM. An image is encoded once, however many boxes are then asked about."""

    def __init__(self, model: str, *, family: str = "sam2", device: str | None = None) -> None:
        self.name = model
        self._device = choose_device(device)
        self._model = (_first if family == "sam" else _second)(model).eval().to(self._device)
        self._side = self._model.config.prompt_encoder_config.image_size
        self._bfloat16 = self._device.type == "cpu" and has_bfloat16()
        if self._bfloat16:
            to_bfloat16(self._model.vision_encoder)
        self._encoded: Recent[Any] = Recent(8)

    def outline(self, image: Image.Image, boxes: Array) -> Array:
        """For each box, the chance of each pixel: boxes x height x width."""
        encoded = self._encoded.get(pixel_digest(image), lambda: self.encode_image(image))
        scaled = torch.tensor(boxes * self._side / (image.size * 2), dtype=torch.float32, device=self._device)
        with torch.inference_mode():
            output = self._model(image_embeddings=encoded, input_boxes=scaled[None], multimask_output=True)
            logits = output.pred_masks[0].float()
            prompts = boxes * logits.shape[-1] / (image.size * 2)
            best = likeliest(logits.cpu().numpy(), output.iou_scores[0].float().cpu().numpy(), prompts)
            chosen = logits[range(len(best)), best][:, None]
            masks = torch.nn.functional.interpolate(chosen, image.size[::-1], mode="bilinear")
        return np.asarray(masks[:, 0].sigmoid().cpu().numpy())

    def encode_image(self, image: Image.Image) -> Any:
        pixels = torch.from_numpy(normalised(image, (self._side, self._side))).permute(2, 0, 1)[None].to(self._device)
        with torch.inference_mode(), torch.autocast("cpu", torch.bfloat16, enabled=self._bfloat16):
            encoded = self._model.get_image_embeddings(pixels)
        return [level.float() for level in encoded] if isinstance(encoded, list) else encoded.float()


def likeliest(logits: Array, predicted_ious: Array, boxes: Array) -> list[int]:
    """For each box, which of its masks to take: one that is crisp and spans the box.

    By its own predicted IoU alone, the model often prefers a ragged mask of the door to a clean one of its lever.
    """
    crispness = (logits > 1).sum(axis=(2, 3)) / (logits > -1).sum(axis=(2, 3)).clip(1)
    spans = [stacked(corners(bounds(mask)) if mask.any() else (0, 0, 1, 1) for mask in masks) for masks in logits > 0]
    fits = [iou(box[None], span)[0] for box, span in zip(boxes, spans, strict=True)]
    return [int(best) for best in (predicted_ious + 2 * crispness + fits).argmax(axis=1)]


def _first(model: str) -> Any:
    return pretrained(transformers.SamModel, model)


def _second(model: str) -> Any:
    # The released checkpoints are for video. Their settings for images are the first three.
    released = pretrained(transformers.AutoConfig, model).to_dict()
    parts = ("vision_config", "prompt_encoder_config", "mask_decoder_config")
    settings: dict[str, Any] = {part: {k: v for k, v in released[part].items() if k != "model_type"} for part in parts}
    side = min(_SIDE, settings["prompt_encoder_config"]["image_size"])
    settings["prompt_encoder_config"]["image_size"] = side
    settings["vision_config"]["backbone_feature_sizes"] = [[side // stride] * 2 for stride in (4, 8, 16)]
    return pretrained(transformers.Sam2Model, model, config=transformers.Sam2Config(**settings))
