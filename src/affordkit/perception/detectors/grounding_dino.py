"""Grounding DINO through transformers."""

import threading
from collections.abc import Sequence

import numpy as np
import torch
from PIL import Image
from transformers import AutoModelForZeroShotObjectDetection, AutoProcessor

from affordkit.perception.boxes import clipped, from_centres
from affordkit.perception.detectors.captions import by_concept, write_captions
from affordkit.perception.images import shrunk
from affordkit.perception.runtime import choose_device, pretrained
from affordkit.schema.vision import Concept, Photo, Proposals

_EVEN_ODDS = 0.35
_LONGEST_SIDE = 2048
_SHORTEST_SIDE = 512


class GroundingDinoDetector:
    """A `Detector` that scores each label by its own tokens."""

    def __init__(self, model: str, *, device: str | None = None) -> None:
        self.name = model
        self._device = choose_device(device)
        self._processor = pretrained(AutoProcessor, model)
        self._model = pretrained(AutoModelForZeroShotObjectDetection, model).eval().to(self._device)
        self._tokenizing = threading.Lock()

    def propose(self, photo: Photo, concepts: Sequence[Concept]) -> Proposals:
        tokenizer = self._processor.tokenizer
        with self._tokenizing:
            captions = write_captions(concepts, tokenizer, self._model.config.max_text_len)
            texts = [tokenizer(f"{c.text}.", return_offsets_mapping=True, return_tensors="pt") for c in captions]
        image = shrunk(photo.pixels, _LONGEST_SIDE)
        # A thin strip would have fewer positions than the model has queries. Boxes are shares, so stretching is free.
        narrowest = max(image.size) * _SHORTEST_SIDE // _LONGEST_SIDE
        image = image.resize((max(image.width, narrowest), max(image.height, narrowest)), Image.Resampling.BICUBIC)
        pixels = self._processor.image_processor(images=image, return_tensors="pt").to(self._device)
        boxes, scores = [], []
        for caption, text in zip(captions, texts, strict=True):
            starts, ends = text.pop("offset_mapping")[0].numpy().T
            with torch.inference_mode():
                output = self._model(**pixels, **text.to(self._device))
            by_token = output.logits[0, :, : len(starts)].sigmoid().cpu().numpy()
            own_tokens = ((starts >= start) & (ends <= end) & (ends > starts) for start, end in caption.spans)
            by_phrase = np.stack([by_token[:, tokens].mean(axis=1) for tokens in own_tokens], axis=1)
            scores.append(by_concept(caption, by_phrase, concepts))
            boxes.append(from_centres(output.pred_boxes[0].cpu().numpy()) * (photo.pixels.size * 2))
        return Proposals(clipped(np.concatenate(boxes), photo.pixels.size), np.concatenate(scores), None, _EVEN_ODDS)
