"""Finds a named part of one object in a photo: its mask with a segmenter, else its box with the detector."""

import math
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image
from scipy import ndimage

from affordkit.knowledge.graph import Graph
from affordkit.perception.boxes import areas, corners, inside, stacked
from affordkit.perception.wording import request
from affordkit.schema.base import Box, Point
from affordkit.schema.errors import InputError
from affordkit.schema.graph import ObjectClass
from affordkit.schema.scene import Scene, SceneObject
from affordkit.schema.segmenter import Mask, Region, Segmenter
from affordkit.schema.vision import Array, Detection

if TYPE_CHECKING:
    from affordkit.perception.perceiver import Perceiver

CONTEXT = 0.2
"""A model sees this share of an object's longer side around its box."""
SLACK = 0.05
"""A mask may reach this far out of the box, since detectors clip the ends of things."""
SPECK = 0.15
"""A patch of a mask with less than this share of the largest one's area is dropped."""
CLEAR_LEAD = 0.1
"""How much more of a part must lie in its owner's box than in a neighbour's."""
MUCH_LARGER = 3
LEAST_SCORE = 0.005
LARGEST_PART = 0.7
"""Asked for a part, a detector often boxes the whole. A box above this share of the whole's is taken for that."""


class Finder:
    """For one photo. Each part is looked for once."""

    def __init__(
        self, image: Image.Image, scene: Scene, graph: Graph, segmenter: Segmenter | None, perceiver: "Perceiver | None"
    ) -> None:
        self.image, self.graph, self.segmenter, self.perceiver = image, graph, segmenter, perceiver
        self.things = {thing.id: thing for thing in scene.objects}
        self._found: dict[tuple[str, str | None, str | None], Region] = {}
        self._detections: dict[str, list[Detection]] = {}

    def kind(self, thing: SceneObject) -> ObjectClass | None:
        return self.graph.classes.get(self.graph.names.read(thing.label).kind or "")

    def find(self, thing: SceneObject, part: str | None, verb: str | None) -> Region:
        """Without a name for the part, the segmenter goes by the verb."""
        if (key := (thing.id, part, verb)) not in self._found:
            listed = self._listed(thing, part)
            self._found[key] = (
                self._segmented(thing, part, verb, listed)
                or (listed and _boxed(thing, part, listed.box, listed.confidence, listed.point))
                or self._detected(thing, part)
                or Region(object=thing.id, part=part)
            )
        return self._found[key]

    def _name(self, thing: SceneObject) -> str:
        return kind.name if (kind := self.kind(thing)) else thing.label

    def _listed(self, whole: SceneObject, part: str | None) -> SceneObject | None:
        """The part, where the scene has it as an object of its own."""
        for thing in self.things.values():
            if part and thing.part_of == whole.id and thing.box:
                kind = self.kind(thing)
                if thing.label.lower().endswith(part) or (kind and part in kind.grades):
                    return thing
        return None

    def _place(self, thing: SceneObject) -> Box | None:
        """An object without a box could be anywhere, which is good enough only if there is no other like it."""
        if thing.box:
            return thing.box
        alike = [other for other in self.things.values() if self._name(other) == self._name(thing)]
        return (0, 0, *self.image.size) if len(alike) == 1 else None

    def _rivals(self, thing: SceneObject, part: str | None) -> list[Box]:
        """The boxes of the other objects that have such a part, or are of the same class."""
        return [
            other.box
            for other in self.things.values()
            if other.box and other.id not in (thing.id, thing.part_of) and other.part_of != thing.id
            if self._name(other) == self._name(thing) or ((kind := self.kind(other)) and part in kind.parts)
        ]

    def _around(self, box: Box, share: float) -> tuple[int, int, int, int]:
        x0, y0, x1, y1 = box
        margin, (width, height) = share * max(x1 - x0, y1 - y0), self.image.size
        left, top = min(max(math.floor(x0 - margin), 0), width), min(max(math.floor(y0 - margin), 0), height)
        return left, top, max(min(math.ceil(x1 + margin), width), left), max(min(math.ceil(y1 + margin), height), top)

    def _segmented(
        self, thing: SceneObject, part: str | None, verb: str | None, listed: SceneObject | None
    ) -> Region | None:
        if not self.segmenter or not (place := self._place(thing)):
            return None
        whole = None if part else self.things.get(thing.part_of or "")
        if whole:  # The thing is itself the part, and is hard to know without some of its whole around it.
            asked = request(self._name(whole), self._name(thing).removeprefix(f"{self._name(whole)} "), verb)
        else:
            asked = request(self._name(thing), part, verb)
        x0, y0, x1, y1 = window = self._around(place, 1 if whole else CONTEXT)
        if x0 == x1 or y0 == y1:
            return None
        seen = np.asarray(self.segmenter.segment(self.image.crop(window), asked))
        if seen.shape != (y1 - y0, x1 - x0) or not ((seen >= 0) & (seen <= 1)).all():
            raise InputError("a segmenter must give a chance from 0 to 1 for each pixel, as height x width")
        chances = np.zeros(self.image.size[::-1], np.float32)
        chances[y0:y1, x0:x1] = seen
        sure = _own_patches(chances > 0.5, place, [] if listed else self._rivals(thing, part))
        x0, y0, x1, y1 = self._around((listed and listed.box) or place, SLACK)
        pixels = np.zeros(chances.shape, bool)
        pixels[y0:y1, x0:x1] = _without_specks(sure[y0:y1, x0:x1])
        if not pixels.any():
            return None
        mean = round(float(chances[pixels].mean()), 3)
        return outlined(Region(object=thing.id, part=part, confidence=mean, found_by="segmenter"), pixels)

    def _detected(self, thing: SceneObject, part: str | None) -> Region | None:
        kind = self.kind(thing)
        if not (self.perceiver and thing.box and kind and part in kind.parts):
            return None
        x0, y0, x1, y1 = window = self._around(thing.box, CONTEXT)
        if x0 == x1 or y0 == y1:
            return None
        if thing.id not in self._detections:
            labels = [f"{kind.name} {each}" for each in kind.parts]
            self._detections[thing.id] = self.perceiver.propose(self.image.crop(window), labels, threshold=LEAST_SCORE)
        rivals = self._rivals(thing, part)
        owners = stacked([thing.box, *rivals])
        for found in self._detections[thing.id]:
            box = stacked([found.box]) + np.array([x0, y0, x0, y0])
            shares = inside(box, owners)[0]
            fits = shares[0] > 0.8 and areas(box)[0] < LARGEST_PART * areas(owners)[0]
            if found.label == f"{kind.name} {part}" and fits and _is_own(shares, thing.box, rivals):
                return _boxed(thing, part, corners(box[0]), round(found.score, 3))
        return None


def centre(box: Box) -> Point:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def _boxed(thing: SceneObject, part: str | None, box: Box | None, sure: float, point: Point | None = None) -> Region:
    point = point or (box and centre(box))
    return Region(object=thing.id, part=part, box=box, point=point, confidence=sure, found_by="detector")


def _is_own(shares: Array, own: Box, rivals: list[Box]) -> bool:
    """`shares` are how much of a part lies in its supposed owner's box, and then in each rival's.

    Where two boxes hold it alike, it belongs to one that is much the smaller, and otherwise nobody can tell.
    """
    is_behind = areas(stacked(rivals)) > MUCH_LARGER * areas(stacked([own]))[0]
    return bool((shares[0] - shares[1:] > np.where(is_behind, -CLEAR_LEAD, CLEAR_LEAD)).all())


def _own_patches(pixels: Array, own: Box, rivals: list[Box]) -> Array:
    if not rivals:
        return pixels
    patches, count = ndimage.label(pixels, np.ones((3, 3)))
    crops = (patches[max(round(y0), 0) : round(y1), max(round(x0), 0) : round(x1)] for x0, y0, x1, y1 in (own, *rivals))
    held = np.array([np.bincount(crop.ravel(), minlength=count + 1) for crop in crops])
    shares = held / np.maximum(np.bincount(patches.ravel()), 1)
    kept: Array = pixels & np.array([_is_own(each, own, rivals) for each in shares.T])[patches]
    return kept


def _without_specks(pixels: Array) -> Array:
    patches, count = ndimage.label(pixels, np.ones((3, 3)))
    sizes = np.bincount(patches.ravel())
    return pixels & (sizes >= SPECK * sizes[1:].max())[patches] if count else pixels


def depths(pixels: Array) -> tuple[Array, int, int]:
    """How far inside a mask each pixel of its box lies, and that box's left and top."""
    rows, columns = ndimage.find_objects(pixels.astype(np.uint8))[0]
    return ndimage.distance_transform_edt(np.pad(pixels[rows, columns], 1))[1:-1, 1:-1], columns.start, rows.start


def outlined(region: Region, pixels: Array) -> Region:
    """The region with this mask. Its point is deep inside: the centre of a ring's box would be in the hole."""
    depth, left, top = depths(pixels)
    deep = np.argwhere(depth >= 0.8 * depth.max())
    row, column = deep[np.square(deep - np.argwhere(depth).mean(0)).sum(1).argmin()]
    box = tuple(map(float, (left, top, left + depth.shape[1], top + depth.shape[0])))
    return region.model_copy(
        update={"mask": Mask.of(pixels), "box": box, "point": (float(left + column), float(top + row))}
    )
