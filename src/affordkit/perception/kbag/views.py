"""A view is a window of an image, perhaps mirrored, scaled to the square that the encoder sees."""

import math
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from PIL import Image
from torch import Tensor

from affordkit.perception.kbag.samples import Corners, Pixels

MARGIN = 1.5
"""A close view is this many times as wide as the part, so that the object around it is still to be seen."""
SMALLEST = 0.35
"""Its least side, as a share of the image's longer one."""
MOST_OBLONG = 1.5


class View(NamedTuple):
    """A window on an image, possibly mirrored."""

    window: Corners
    mirrored: bool = False

    def of(self, image: Image.Image, side: int) -> Tensor:
        """Bytes: row, column, and for RGB the colour."""
        scaled = torch.from_numpy(np.array(image.resize((side, side), Image.Resampling.BILINEAR, box=self.window)))
        return scaled.flip(1) if self.mirrored else scaled


def bounds(mask: Pixels) -> Corners:
    rows, columns = np.flatnonzero(mask.any(1)), np.flatnonzero(mask.any(0))
    return int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1


def close_window(mask: Pixels, jitter: Random | None = None) -> Corners:
    """A window that holds all of the mask; the whole image if that is empty."""
    height, width = mask.shape
    if not mask.any():
        return 0, 0, width, height
    x0, y0, x1, y1 = bounds(mask)
    margin = MARGIN * math.exp(jitter.uniform(-0.25, 0.35) if jitter else 0)
    least = SMALLEST * max(width, height) * math.exp(jitter.uniform(-0.2, 0.4) if jitter else 0)
    across, down = margin * (x1 - x0), margin * (y1 - y0)
    left, right = _span(x0, x1, max(across, down / MOST_OBLONG, least), width, jitter)
    top, bottom = _span(y0, y1, max(down, across / MOST_OBLONG, least), height, jitter)
    return left, top, right, bottom


def _span(start: int, end: int, wanted: float, limit: int, jitter: Random | None) -> tuple[int, int]:
    length = min(math.ceil(wanted), limit)
    before = round((length - (end - start)) * (jitter.uniform(0.1, 0.9) if jitter else 0.5))
    first = min(max(start - before, 0), limit - length)
    return first, first + length
