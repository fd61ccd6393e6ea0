"""A piece of a photo around one thing, for models to look at closely."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PIL import Image

from affordkit.perception.images import shrunk
from affordkit.schema.vision import Array, Corners

CANVAS = 320
"""Outlines are worked on at this size, whatever the photo's."""
_DETAIL = 768
_LEAST_SIDE = 48
_LONGEST = 1.5
"""Models squeeze what they see into a square, so a window is at most this many times as long as it is wide."""
_MOST_OF_THE_FRAME = 0.45
"""A window with this share of the photo's area shows little more than the photo, which is encoded already."""


def snug(photo: Image.Image, box: Corners, *, inside: bool = False) -> Image.Image:
    """A crop with little but the one thing in it. One from `inside` its box leaves out its neighbours, too."""
    size = np.subtract(box[2:], box[:2])
    margins = 1 - 0.15 * size if inside else np.full(2, max(0.1 * size.max(), 2))
    x0, y0, x1, y1 = np.add(box, (*-margins, *margins)).clip(0, photo.size * 2).round().astype(int)
    return shrunk(photo.crop((x0, y0, x1, y1)), _DETAIL)


@dataclass(frozen=True, eq=False)
class Window:
    """Part of a photo, with the way between the photo's pixels and those of a canvas of a fixed size."""

    photo: Image.Image
    bounds: tuple[int, int, int, int]

    @classmethod
    def around(cls, photo: Image.Image, box: Corners, margin: float = 0.15) -> "Window":
        """`margin` is a share of the box's longer side."""
        longer = max(box[2] - box[0], box[3] - box[1])
        least = max(longer * (1 + 2 * margin) / _LONGEST, _LEAST_SIDE)
        spans = []
        for start, end, limit in ((box[0], box[2], photo.width), (box[1], box[3], photo.height)):
            length = min(math.ceil(max(end - start + 2 * margin * longer, least)), limit)
            first = min(max(round((start + end - length) / 2), 0), limit - length)
            spans.append((first, first + length))
        (x0, x1), (y0, y1) = spans
        is_most = (x1 - x0) * (y1 - y0) > _MOST_OF_THE_FRAME * photo.width * photo.height
        return cls(photo, (0, 0, *photo.size) if is_most else (x0, y0, x1, y1))

    @property
    def is_whole(self) -> bool:
        return self.bounds == (0, 0, *self.photo.size)

    @cached_property
    def crop(self) -> Image.Image:
        """For a detector."""
        return self.photo if self.is_whole else shrunk(self.photo.crop(self.bounds), _DETAIL)

    @cached_property
    def square(self) -> Image.Image:
        """The crop, stretched. Padding would leave the detector fewer patches for small parts."""
        return self.crop.resize((min(max(self.crop.size), _DETAIL),) * 2, Image.Resampling.BICUBIC)

    @cached_property
    def canvas(self) -> Image.Image:
        factor = CANVAS / max(self.crop.size)
        size = (max(round(self.crop.width * factor), 1), max(round(self.crop.height * factor), 1))
        return self.crop.resize(size, Image.Resampling.BICUBIC, reducing_gap=2.0)

    def to_photo(self, points: Array, of: Image.Image) -> Array:
        """Points or boxes, from the pixels of the crop or the canvas."""
        pairs = np.asarray(points, dtype=np.float64).reshape(-1, 2)
        return np.asarray((pairs * self._size / of.size + self.bounds[:2]).reshape(np.shape(points)))

    def to_canvas(self, points: Array) -> Array:
        pairs = np.asarray(points, dtype=np.float64).reshape(-1, 2)
        return np.asarray(((pairs - self.bounds[:2]) * self.canvas.size / self._size).reshape(np.shape(points)))

    def pasted(self, pixels: Array) -> Array:
        """A mask of the canvas as one of the photo."""
        x0, y0, x1, y1 = self.bounds
        grown = Image.fromarray(pixels.astype(np.uint8) * 255).resize((x1 - x0, y1 - y0), Image.Resampling.BILINEAR)
        whole = np.zeros(self.photo.size[::-1], dtype=bool)
        whole[y0:y1, x0:x1] = np.asarray(grown) > 127
        return whole

    def cut(self, pixels: Array) -> Array:
        """A mask of the photo as one of the canvas."""
        piece = Image.fromarray(pixels).crop(self.bounds)
        return np.asarray(piece.resize(self.canvas.size, Image.Resampling.NEAREST))

    @property
    def _size(self) -> Array:
        return np.subtract(self.bounds[2:], self.bounds[:2])
