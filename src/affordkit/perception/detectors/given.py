"""Detections that users already have, as a COCO file or a `supervision.Detections`."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np

from affordkit.perception.boxes import areas, clipped, corners, stacked
from affordkit.perception.coco import read_coco
from affordkit.schema.base import tidy
from affordkit.schema.errors import InputError
from affordkit.schema.vision import Concept, Detection, Photo, Proposals


class GivenDetections:
    """A `Detector` that reports finished detections."""

    name = "given"

    def __init__(self, source: Any, *, paired: bool = False) -> None:
        """`paired` detections were handed over together with their image, which then needs no name."""
        self._paired, self._file = paired, str(source) if isinstance(source, str | os.PathLike) else None
        self._coco = None if self._file is None else read_coco(source)
        self._fixed = [] if self._coco else _from_supervision(source)

    def on(self, photo: Photo) -> list[Detection]:
        """Boxes without an area, and labels without a word, are left out."""
        found = self._coco.boxes_on(photo, self._coco.find(photo, paired=self._paired)) if self._coco else self._fixed
        boxes, (width, height) = stacked(detection.box for detection in found), photo.pixels.size
        if 0 < boxes.max(initial=0) <= 1.5 < min(width, height):
            raise InputError("the boxes are shares of the image, from 0 to 1", file=self._file, mend="Give pixels")
        if (off := (boxes[:, :2] > (width, height)).any(axis=1) | (boxes[:, 2:] < 0).any(axis=1)).any():
            problem = f"the box {list(found[off.argmax()].box)} is off this {width} x {height} image"
            raise InputError(problem, file=self._file, mend="Give it in pixels of the upright image")
        sizes = areas(clipped(boxes, photo.pixels.size))
        return [d for d, size in zip(found, sizes, strict=True) if size and any(c.isalnum() for c in d.label)]

    def propose(self, photo: Photo, concepts: Sequence[Concept]) -> Proposals:
        found = self.on(photo)
        names = [{tidy(name) for name in (concept.name, *concept.phrases)} for concept in concepts]
        scores = np.array([[d.score * (tidy(d.label) in known) for known in names] for d in found])
        boxes = clipped(stacked(detection.box for detection in found), photo.pixels.size)
        return Proposals(boxes, scores.reshape(len(found), len(concepts)), final=True)


def _from_supervision(detections: Any) -> list[Detection]:
    if not (hasattr(detections, "xyxy") and hasattr(detections, "data")):
        raise InputError(f"detections are a COCO file or a supervision.Detections, not {type(detections).__name__}")
    boxes = stacked(detections.xyxy)
    labels = detections.data.get("class_name", [])
    scores = np.ones(len(boxes)) if detections.confidence is None else np.asarray(detections.confidence)
    if len(labels) != len(boxes):
        raise InputError("the detections have no names", mend="Set detections.data['class_name']")
    if not (np.isfinite(boxes).all() and (boxes[:, 2:] >= boxes[:, :2]).all()):
        raise InputError("a box of the detections is not corners x0 y0 x1 y1")
    if not ((scores >= 0) & (scores <= 1)).all():
        raise InputError("a confidence of the detections is not between 0 and 1")
    return [Detection(str(n), corners(box), float(s)) for n, box, s in zip(labels, boxes, scores, strict=True)]
