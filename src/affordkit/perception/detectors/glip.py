"""GLIP through MMDetection."""

import contextlib
import sys
import threading
from collections.abc import Sequence

import numpy as np
import torch

from affordkit.perception.boxes import clipped
from affordkit.perception.detectors.captions import Caption, by_concept, write_captions
from affordkit.perception.images import shrunk
from affordkit.perception.runtime import choose_device
from affordkit.schema.errors import InputError, MissingExtraError
from affordkit.schema.vision import Array, Concept, Photo, Proposals

DEFAULT_MODEL = "glip_atss_swin-t_fpn_dyhead_pretrain_obj365-goldg-cc3m-sub"
_EVEN_ODDS = 0.5
_LONGEST_SIDE = 2048


class GlipDetector:
    """A `Detector` on MMDetection's GLIP."""

    def __init__(self, model: str = DEFAULT_MODEL, weights: str | None = None, *, device: str | None = None) -> None:
        """`model` is a name in MMDetection's zoo, which brings its weights, or a config file, which needs them."""
        try:
            from mmdet.apis import DetInferencer
        except ImportError as error:
            mend = "It needs an environment of its own: see 'GLIP' in docs/perception.md"
            raise MissingExtraError(f"GLIP needs MMDetection ({error}). {mend}") from error
        if model.endswith(".py") and not weights:
            raise InputError("a config file holds no weights", file=model, mend="Write glip:CONFIG,WEIGHTS")
        self.name = f"glip:{model},{weights or ''}"
        try:
            with contextlib.redirect_stdout(sys.stderr):  # MMEngine prints as it loads.
                loaded = DetInferencer(model, weights, device=str(choose_device(device)), show_progress=False)
        except (OSError, ValueError) as error:
            raise InputError(f"the GLIP model '{model}' cannot be loaded: {error}") from None
        self._model, self._pipeline = loaded.model, loaded.pipeline
        self._running = threading.Lock()

    def propose(self, photo: Photo, concepts: Sequence[Concept]) -> Proposals:
        image, language = shrunk(photo.pixels, _LONGEST_SIDE), self._model.language_model
        bgr = np.ascontiguousarray(np.asarray(image)[..., ::-1])
        with self._running, torch.no_grad():
            captions = write_captions(concepts, language.tokenizer, language.max_tokens)
            found = [self._ground(bgr, caption, concepts) for caption in captions]
        boxes, scores = (np.concatenate(arrays) for arrays in zip(*found, strict=True))
        boxes = boxes * ((photo.pixels.width / image.width, photo.pixels.height / image.height) * 2)
        return Proposals(clipped(boxes, photo.pixels.size), scores, None, _EVEN_ODDS)

    def _ground(self, bgr: Array, caption: Caption, concepts: Sequence[Concept]) -> tuple[Array, Array]:
        packed = self._pipeline({"img": bgr, "img_id": 0})
        sample = packed["data_samples"]
        sample.set_metainfo({"text": caption.text, "custom_entities": True})  # Else it guesses the noun phrases.
        found = self._model.test_step({"inputs": [packed["inputs"]], "data_samples": [sample]})[0].pred_instances
        # A box comes back once for each phrase that it matches.
        boxes, rows = np.unique(found.bboxes.cpu().numpy().reshape(-1, 4), axis=0, return_inverse=True)
        by_phrase = np.zeros((len(boxes), len(caption.phrases)))
        np.maximum.at(by_phrase, (rows.ravel(), found.labels.cpu().numpy()), found.scores.cpu().numpy())
        return boxes, by_concept(caption, by_phrase, concepts)
