"""OWL-ViT and OWLv2 through transformers. The image and each phrase are encoded apart, and phrases only once."""

import json
import threading
from collections.abc import Callable, Sequence
from typing import Any, Literal

import numpy as np
import torch
from transformers import AutoModelForZeroShotObjectDetection, AutoProcessor

from affordkit.perception.boxes import clipped, from_centres, sigmoid, unit
from affordkit.perception.images import padded, shrunk
from affordkit.perception.recent import Recent, pixel_digest
from affordkit.perception.runtime import choose_device, has_bfloat16, pretrained, to_bfloat16
from affordkit.perception.texts import TextVectors
from affordkit.schema.errors import InputError
from affordkit.schema.vision import Array, Concept, Photo, Proposals

Precision = Literal["float32", "bfloat16", "int8"]

TEMPLATES = ("{}", "a photo of a {}")
_EVEN_ODDS = 0.2


class OwlDetector:
    """The default `Detector`. It remembers its last few images, so that further labels on one cost next to nothing."""

    def __init__(self, model: str, *, device: str | None = None, precision: Precision | None = None) -> None:
        """By default a CPU runs the image encoder in bfloat16 if it can, else in int8. A GPU runs it in float32."""
        self.name = model
        self._device = choose_device(device)
        self._processor = pretrained(AutoProcessor, model)
        self._model = pretrained(AutoModelForZeroShotObjectDetection, model).eval().to(self._device)
        self._towers = getattr(self._model, self._model.config.model_type)
        usual = self._model.config.vision_config.hidden_act == "quick_gelu"  # The only one that int8.py writes.
        if precision == "int8" and not (usual and self._device.type == "cpu"):
            raise InputError("int8 needs a CPU and a model with OWL's own activation", mend="Leave the precision out")
        on_cpu: Precision = "bfloat16" if has_bfloat16() else "int8" if usual else "float32"
        self.precision = precision or (on_cpu if self._device.type == "cpu" else "float32")
        self._encode = self._image_encoder()
        self._queries = TextVectors(model, self._encode_phrases)
        self._encoded: Recent[tuple[Array, Array, Array, Array]] = Recent(8)
        self._tokenizing = threading.Lock()

    def propose(self, photo: Photo, concepts: Sequence[Concept]) -> Proposals:
        queries = self._queries([json.dumps([c.phrases, TEMPLATES[:1] if c.verbatim else TEMPLATES]) for c in concepts])
        boxes, features, shift, scale = self._encoded.get(pixel_digest(photo.pixels), lambda: self.encode_image(photo))
        # A matrix product in NumPy would wake a second pool of threads, which then spin against those of torch.
        scores = sigmoid((np.einsum("nd,cd->nc", features, queries) + shift) * scale)
        return Proposals(boxes.copy(), scores, features, _EVEN_ODDS)

    def encode_image(self, photo: Photo) -> tuple[Array, Array, Array, Array]:
        """For each patch: its box, its direction among the phrases, and the shift and scale of its logits."""
        processor, model = self._processor.image_processor, self._model
        # The processors work on floats at full size, which is slow for large photos.
        image = shrunk(photo.pixels, 3 * model.config.vision_config.image_size)
        # OWLv2's processor pads a photo to a square, as both models were trained. OWL-ViT's would stretch it.
        is_padded = getattr(processor, "do_pad", False)
        square = image if is_padded else padded(image)
        pixels = processor(images=square, return_tensors="pt").pixel_values
        with torch.inference_mode():
            tokens = self._towers.vision_model.post_layernorm(self._encode(pixels.to(self._device)))
            patches = model.layer_norm(tokens[:, 1:] * tokens[:, :1])
            head = model.class_head
            outputs = (
                model.box_predictor(patches, patches),
                head.dense0(patches),
                head.logit_shift(patches),
                head.elu(head.logit_scale(patches)) + 1,
            )
            boxes, features, shift, scale = (output[0].cpu().numpy() for output in outputs)
        size = photo.pixels.size
        # The boxes are shares of the padded photo.
        extent = np.full(4, max(size)) if is_padded else np.tile(np.divide(square.size, image.size) * size, 2)
        return clipped(from_centres(boxes) * extent, size), unit(features), shift, scale

    def _image_encoder(self) -> Callable[[torch.Tensor], Any]:
        tower = self._towers.vision_model
        if self.precision == "int8":
            from affordkit.perception.detectors.int8 import quantised

            return quantised(tower)
        if self.precision == "bfloat16":
            to_bfloat16(tower)

        def encode(pixels: torch.Tensor) -> Any:
            with torch.autocast(self._device.type, torch.bfloat16, enabled=self.precision == "bfloat16"):
                return tower(pixel_values=pixels).last_hidden_state.float()

        return encode

    def _encode_phrases(self, query: str) -> Array:
        """The mean direction of a concept's phrases, each in every template. Both lists come as JSON."""
        limit = self._model.config.text_config.max_position_embeddings
        phrases, templates = json.loads(query)
        texts = [template.format(phrase) for phrase in phrases for template in templates]
        with self._tokenizing:
            tokenizer = self._processor.tokenizer
            rows = [row for row in tokenizer(texts, verbose=False).input_ids if len(row) <= limit]
            if not rows:
                problem = f"the label '{phrases[0][:50]}' is over this detector's limit of {limit - 2} word pieces"
                raise InputError(problem, mend="Shorten it")
            inputs = tokenizer.pad({"input_ids": rows}, return_tensors="pt", verbose=False).to(self._device)
        with torch.inference_mode():
            vectors = self._towers.text_projection(self._towers.text_model(**inputs).pooler_output)
        return unit(unit(vectors.cpu().numpy()).mean(axis=0))
