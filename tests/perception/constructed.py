"""A detector that reports a written scene, and an embedder that knows colours: all else in the pipeline is real."""

import numpy as np
from PIL import Image, ImageColor

from affordkit.knowledge.graph import builtin_graph
from affordkit.schema.vision import Proposals

GRAPH = builtin_graph()
SIZE, STRETCHED = (1000, 800), (768, 768)
DOOR = (300, 100, 560, 700)
LEVER = (500, 400, 550, 420)
OPENERS = ["door", "lever handle", "door knob", "pull handle", "push bar", "door button"]


class Scripted:
    """Each row is a box, its scores by concept, and optionally the number of the direction of its features."""

    name = "scripted"

    def __init__(self, *rows):
        self.rows, self.asked = rows, []

    def propose(self, photo, concepts):
        self.asked.append(concepts)
        boxes = np.array([row[0] for row in self.rows], dtype=float).reshape(-1, 4)
        if photo.pixels.size == STRETCHED:
            boxes *= np.tile(np.divide(STRETCHED, SIZE), 2)
        scores = np.array([[row[1].get(c.name, 1e-4) for c in concepts] for row in self.rows])
        features = np.eye(32)[[row[2] if len(row) > 2 else index for index, row in enumerate(self.rows)]]
        return Proposals(boxes, scores.reshape(-1, len(concepts)), features, 0.2)


class Colours:
    similarities = (0.3, 0.999)

    def __init__(self, name="colours"):
        self.name, self.calls = name, 0

    def embed(self, crops):
        self.calls += len(crops)
        return np.array([crop.getpixel((crop.width // 2, crop.height // 2)) for crop in crops], dtype=float)


def painted(*patches):
    image = Image.new("RGB", SIZE, (128, 128, 128))
    for box, colour in patches:
        image.paste(colour, box)
    return image


class Paint:
    """An outliner: whatever in a box is not the grey of the background."""

    calls = 0

    def outline(self, image, boxes):
        self.calls += 1
        painted_ = np.abs(np.asarray(image, dtype=int) - 128).max(axis=2) > 40
        masks = np.zeros((len(boxes), image.height, image.width))
        for mask, (x0, y0, x1, y1) in zip(masks, np.round(boxes).astype(int).clip(0), strict=True):
            mask[y0:y1, x0:x1] = painted_[y0:y1, x0:x1]
        return masks


class Words:
    """A judge that knows the colour at a crop's centre, and has a fixed opinion of other words."""

    def __init__(self, **opinions):
        self.opinions = opinions

    def fits(self, image, texts, regions=None):
        seen = image.getpixel((image.width // 2, image.height // 2))
        colours = {name: 8 for name in ("red", "white", "blue") if ImageColor.getrgb(name) == seen}
        row = [
            -4 + sum({**colours, **self.opinions}.get(word, 0) for word in text.strip(".").split()) for text in texts
        ]
        return np.tile(row, (1 if regions is None else len(regions), 1)).astype(float)


class Finding:
    """A detector that boxes each label's colour, in whatever view it is given."""

    name = "finding"

    def __init__(self, **colours):
        self.colours = {name.replace("_", " "): np.atleast_2d(colour) for name, colour in colours.items()}

    def propose(self, photo, concepts):
        pixels = np.asarray(photo.pixels, dtype=int)[:, :, None]
        masks = {
            name: (np.abs(pixels - colours).max(axis=3) < 30).any(axis=2) for name, colours in self.colours.items()
        }
        boxes = {name: box for name, mask in masks.items() if (box := Image.fromarray(mask).getbbox())}
        scores = [[0.6 if concept.name == name else 1e-3 for concept in concepts] for name in boxes]
        shape = (len(boxes), len(concepts))
        return Proposals(np.reshape(list(boxes.values()), (-1, 4)).astype(float), np.reshape(scores, shape), None, 0.2)
