"""Finds a named part of one object in a photo: its mask with a segmenter or an outliner, else its box."""

import math
from typing import TYPE_CHECKING, TypeGuard

import numpy as np
from PIL import Image
from scipy import ndimage

from affordkit.knowledge.graph import Graph
from affordkit.perception import shapes
from affordkit.perception.boxes import areas, corners, inside, stacked
from affordkit.perception.outlines import Outlines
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
CLEAR_LEAD = 0.1
"""How much more of a part must lie in its owner's box than in a neighbour's."""
NOT_FOUND = 0.4
MUCH_LARGER = 3
LEAST_SCORE = 0.005
LARGEST_PART = 0.7
"""Asked for a part, a detector often boxes the whole. A box above this share of the whole's is taken for that."""


class Finder:
    """For one photo. Each part is looked for once."""

    def __init__(
        self,
        image: Image.Image,
        scene: Scene,
        graph: Graph,
        segmenter: Segmenter | None,
        perceiver: "Perceiver | None",
        outlines: Outlines | None = None,
    ) -> None:
        self.outlines, self.closely = outlines, True
        """Each close look costs a run of the models, so `closely` is switched off after the best plan."""
        self.sureness: dict[tuple[str | None, str | None], float] = {}
        """For each part that was searched for, the chance that it is where the step says."""
        self._outlined: dict[tuple[str, str | None], Region | None] = {}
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
            found = self._segmented(thing, part, verb, listed)
            if self.outlines and part and not listed and self.outlines.finds_parts:
                found = self._searched(thing, part, found)
                self.sureness[thing.id, part] = (found.confidence or 1.0) if found else NOT_FOUND
            elif not found and self.can_outline(own := listed if part else thing):
                found = self._own_outline(own)
                found = found and found.model_copy(update={"object": thing.id, "part": part})
            elif not found:
                boxed = listed and _boxed(thing, part, listed.box, listed.confidence, listed.point)
                found = boxed or self._detected(thing, part)
            self._found[key] = found or Region(object=thing.id, part=part)
        return self._found[key]

    def can_outline(self, thing: SceneObject | None) -> TypeGuard[SceneObject]:
        """A whole whose parts are listed is a wide, flat thing such as a door, and its box says enough."""
        if not (self.outlines and thing and thing.box):
            return False
        is_flat = self._contact(thing)[0] == "centre" and any(t.part_of == thing.id for t in self.things.values())
        closely = self.closely or (thing.id, None) in self._outlined
        return not is_flat and self.outlines.can_outline(self.image, thing.box, closely=closely)

    def _contact(self, thing: SceneObject) -> tuple[str, float]:
        """The pack's word for where to touch it, and the side on which the middle of its whole lies."""
        likeliest = max(thing.kinds, key=lambda name: thing.kinds[name], default="")
        kind, whole = self.graph.classes.get(likeliest) or self.kind(thing), self.things.get(thing.part_of or "")
        towards = 0.0
        if whole and whole.box and thing.box and whole.box != (0, 0, *self.image.size):
            towards = centre(whole.box)[0] - centre(thing.box)[0]
        return kind.sits.contact if kind and kind.sits else "centre", towards

    def _own_outline(self, thing: SceneObject) -> Region | None:
        assert self.outlines and thing.box
        if (key := (thing.id, None)) not in self._outlined:
            contact, towards = self._contact(thing)
            found = self.outlines.thing(self.image, thing.box, contact=contact, towards=towards, closely=self.closely)
            # The box stays the thing's own, by which a caller knows it.
            self._outlined[key] = (
                found.as_region(thing.id, None).model_copy(update={"box": thing.box}) if found else None
            )
        return self._outlined[key]

    def _searched(self, thing: SceneObject, part: str, trained: Region | None) -> Region | None:
        """A trained model's mask stands, unless the search is sure of another place."""
        assert self.outlines
        if not (thing.box and self.outlines.can_outline(self.image, thing.box, closely=self.closely)):
            return trained or self._outlined.get((thing.id, part))
        mask = trained.mask.to_array() if trained and trained.mask else None
        if mask is not None or (thing.id, part) not in self._outlined:
            name, rivals = self._name(thing), self._rivals(thing, part)
            found = self.outlines.part(self.image, thing.box, name, part, closely=self.closely, trained=mask)
            if mask is not None and (not found or mask[int(found.point[1]), int(found.point[0])]):
                return trained
            region = found.as_region(thing.id, part) if found else None
            shares = inside(stacked([region.box]), stacked([thing.box, *rivals]))[0] if region and region.box else None
            self._outlined[thing.id, part] = (
                region if shares is not None and _is_own(shares, thing.box, rivals) else None
            )
        return self._outlined[thing.id, part]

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
        pixels[y0:y1, x0:x1] = shapes.without_specks(sure[y0:y1, x0:x1])
        if not pixels.any():
            return None
        mean = round(float(chances[pixels].mean()), 3)
        region = Region(object=thing.id, part=part, confidence=mean, found_by="segmenter")
        return (
            outlined(region, pixels, *self._contact(own))
            if (own := listed if part else thing)
            else outlined(region, pixels)
        )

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


def outlined(region: Region, pixels: Array, contact: str = "centre", towards: float = 0) -> Region:
    """The region with this mask, its box, and a point in it."""
    x, y = shapes.contact(pixels, contact, towards)
    changes = {"mask": Mask.of(pixels), "box": corners(shapes.bounds(pixels)), "point": (float(x), float(y))}
    return region.model_copy(update=changes)
