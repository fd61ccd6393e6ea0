"""A trained model, ready to be asked."""

from functools import lru_cache
from os import PathLike
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage, special
from torch.nn.functional import interpolate

from affordkit.perception.kbag import folder
from affordkit.perception.kbag.network import Network, Query, Sight
from affordkit.perception.kbag.pretrained import mixed_precision
from affordkit.perception.kbag.samples import Pixels
from affordkit.perception.kbag.views import View, close_window
from affordkit.perception.runtime import choose_device
from affordkit.schema.errors import InputError

Chances = NDArray[np.float32]

WORTH_A_LOOK = 0.3
"""The close view takes in all that has this share of the highest chance."""
CLOSE_WEIGHT = 0.7
EDGE, CORE = 0.3, 0.8
"""An outline runs at the first share of the highest chance, around the patches that reach the second."""
LEAST_CHANCE = 1e-4
REMEMBERED_VIEWS = 4
"""An object is asked for one part after another, and its image need only be encoded once."""


class KbagSegmenter:
    """A `Segmenter`: KBAG-Net or its baseline, from the folder that `train` wrote."""

    def __init__(self, card: folder.Card, network: Network, device: torch.device) -> None:
        self.card, self.device = card, device
        self.network = network.placed(device).eval()
        self._seen = lru_cache(REMEMBERED_VIEWS)(self._see)

    @classmethod
    def load(cls, model: str | PathLike[str], *, device: str | None = None) -> "KbagSegmenter":
        chosen = choose_device(device)
        return cls(*folder.load(Path(model).expanduser()), chosen)

    def segment(self, image: Image.Image, instruction: str, *, affordance: str | None = None) -> Chances:
        """Each pixel's chance of being on the part. The baseline goes by `affordance`, or one named in the text."""
        chances, there = self._find(image, Query(instruction, affordance))
        return np.minimum(chances, np.float32(there))

    def outline(self, image: Image.Image, instruction: str, *, affordance: str | None = None) -> Pixels:
        """The mask of a part that is known to be there, so that a faint find is better than none."""
        chances, _ = self._find(image, Query(instruction, affordance))
        peak = max(chances.max(), LEAST_CHANCE)
        mask: Pixels = ndimage.binary_propagation(chances > CORE * peak, mask=chances > EDGE * peak)
        return mask

    def _find(self, image: Image.Image, query: Query) -> tuple[Chances, float]:
        """Where the part is if it is there, and the chance that it is."""
        if not query.instruction.strip():
            raise InputError("the instruction is empty")
        image = image.convert("RGB")
        logits, there = self._look(image, View((0, 0, *image.size)), query)
        if self.card.settings.zoom:
            first = special.expit(logits)
            x0, y0, x1, y1 = window = close_window(first > WORTH_A_LOOK * first.max())
            # Mirrored, so that even a window as large as the image gives a second opinion.
            close, again = self._look(image, View(window, mirrored=True), query)
            logits[y0:y1, x0:x1] += CLOSE_WEIGHT * (close - logits[y0:y1, x0:x1])
            there = (there + again) / 2
        return special.expit(logits), there

    def _look(self, image: Image.Image, view: View, query: Query) -> tuple[NDArray[np.float32], float]:
        """The logits of a view's window, and the chance that the part is in it."""
        with torch.no_grad(), mixed_precision(self.device):
            logits, there = self.network(self._seen(view.of(image, self.card.settings.size).numpy().tobytes()), [query])
        x0, y0, x1, y1 = view.window
        logits = interpolate((logits.flip(2) if view.mirrored else logits)[None], (y1 - y0, x1 - x0), mode="bilinear")
        return logits[0, 0].cpu().numpy(), 1.0 if there is None else float(there.sigmoid())

    def _see(self, pixels: bytes) -> Sight:
        side = self.card.settings.size
        grid = torch.frombuffer(bytearray(pixels), dtype=torch.uint8).reshape(1, side, side, 3)
        return self.network.see(grid.to(self.device))
