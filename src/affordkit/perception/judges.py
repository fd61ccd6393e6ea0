"""A second opinion on a crop, or on a region of it: how well it fits each of some descriptions."""

import threading
from collections.abc import Sequence

import numpy as np
import torch
from PIL import Image
from transformers import AutoModel, AutoProcessor

from affordkit.perception.boxes import unit
from affordkit.perception.recent import Recent, pixel_digest
from affordkit.perception.runtime import choose_device, has_bfloat16, pretrained, to_bfloat16
from affordkit.perception.texts import TextVectors
from affordkit.schema.vision import Array


class SiglipJudge:
    """SigLIP. Each crop and each description is encoded once."""

    def __init__(self, model: str, *, device: str | None = None) -> None:
        self.name = model
        self._device = choose_device(device)
        self._processor = pretrained(AutoProcessor, model)
        self._model = pretrained(AutoModel, model).eval().to(self._device)
        self._bfloat16 = self._device.type == "cpu" and has_bfloat16()
        if self._bfloat16:
            to_bfloat16(self._model.vision_model.encoder)
            to_bfloat16(self._model.text_model.encoder)
        self._scale, self._bias = self._model.logit_scale.exp().item(), self._model.logit_bias.item()
        self._crops: Recent[tuple[Array, torch.Tensor]] = Recent(32)
        self._texts = TextVectors(model, self.encode_text)
        self._tokenizing = threading.Lock()

    def fits(self, image: Image.Image, texts: Sequence[str], regions: "Array | None" = None) -> Array:
        """Logits, as regions x texts. Without regions there is one row, for the whole image."""
        whole, patches = self._crops.get(pixel_digest(image), lambda: self.encode_image(image))
        seen = whole[None] if regions is None else self._pooled(patches, regions)
        return np.asarray(np.einsum("nd,td->nt", seen, self._texts(texts)) * self._scale + self._bias)

    def encode_image(self, image: Image.Image) -> tuple[Array, torch.Tensor]:
        pixels = self._processor.image_processor(images=image, return_tensors="pt").pixel_values.to(self._device)
        with torch.inference_mode(), torch.autocast("cpu", torch.bfloat16, enabled=self._bfloat16):
            output = self._model.vision_model(pixel_values=pixels)
        return unit(output.pooler_output[0].float().cpu().numpy()), output.last_hidden_state[0].float()

    def encode_text(self, text: str) -> Array:
        length = self._model.config.text_config.max_position_embeddings
        with self._tokenizing:
            tokens = self._processor.tokenizer(
                text, padding="max_length", max_length=length, truncation=True, return_tensors="pt"
            )
        with torch.inference_mode(), torch.autocast("cpu", torch.bfloat16, enabled=self._bfloat16):
            vector = self._model.text_model(input_ids=tokens.input_ids.to(self._device)).pooler_output[0]
        return unit(vector.float().cpu().numpy())

    def _pooled(self, patches: torch.Tensor, regions: Array) -> Array:
        """The model's own pooling, over one region's patches alone. So one pass describes any number of regions."""
        head, side = self._model.vision_model.head, round(len(patches) ** 0.5)
        with torch.inference_mode():
            masks = torch.from_numpy(regions).float().to(self._device)
            weights = torch.nn.functional.adaptive_avg_pool2d(masks, side).flatten(1) + 1e-9
            means = (weights @ patches / weights.sum(1, keepdim=True))[:, None]
            pooled = head.attention(means, means, means, need_weights=False)[0][:, 0]
            return unit((pooled + head.mlp(head.layernorm(pooled))).cpu().numpy())
