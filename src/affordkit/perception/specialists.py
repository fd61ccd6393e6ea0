"""A detector with a fixed list of classes. On those it is surer than one that takes any label."""

import numpy as np
import torch
from PIL import Image
from transformers import AutoModelForObjectDetection

from affordkit.perception.boxes import clipped, from_centres
from affordkit.perception.images import normalised
from affordkit.perception.recent import Recent, pixel_digest
from affordkit.perception.runtime import choose_device, has_bfloat16, pretrained
from affordkit.schema.vision import Photo, Proposals

_SIDE = 800
"""The longer side at which it sees a photo. At 640 it misses more, and at 1,000 it takes twice as long."""


class DetrSpecialist:
    """DETR. A frame is encoded once."""

    def __init__(self, model: str, *, device: str | None = None) -> None:
        self.name = model
        self._device = choose_device(device)
        self._model = pretrained(AutoModelForObjectDetection, model).eval()
        self._model.to(self._device, memory_format=torch.channels_last)
        self._bfloat16 = self._device.type == "cpu" and has_bfloat16()
        # COCO's numbering has gaps.
        named = {index: label for index, label in self._model.config.id2label.items() if label != "N/A"}
        self.labels, self._columns = tuple(named.values()), list(named)
        self._seen: Recent[Proposals] = Recent(8)

    def detect(self, photo: Photo) -> Proposals:
        return self._seen.get(pixel_digest(photo.pixels), lambda: self.encode_image(photo.pixels))

    def encode_image(self, image: Image.Image) -> Proposals:
        width, height = (max(round(side * _SIDE / max(image.size)), 1) for side in image.size)
        pixels = torch.from_numpy(normalised(image, (width, height))).permute(2, 0, 1)[None].to(self._device)
        with torch.inference_mode(), torch.autocast("cpu", torch.bfloat16, enabled=self._bfloat16):
            output = self._model(pixel_values=pixels)
        boxes = from_centres(output.pred_boxes[0].float().cpu().numpy()) * np.tile(image.size, 2)
        chances = output.logits[0].float().softmax(-1).cpu().numpy()
        return Proposals(clipped(boxes, image.size), chances[:, self._columns])
