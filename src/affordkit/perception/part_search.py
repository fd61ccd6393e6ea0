"""Finds a named part of a thing with no model that was trained for parts.

The detector's boxes on a close view and the limbs of the thing's own outline are the candidates. Each is outlined and
weighed by the detector, the judge and its geometry, against the chance that the part does not show at all.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from affordkit.perception.boxes import areas, inside, iou, logit, sigmoid, softmax, stacked, suppress
from affordkit.perception.shapes import bounds, deep_point, depths, ends, limbs, off_centre, tidied
from affordkit.perception.windows import Window
from affordkit.schema.vision import Array, Concept, Corners, Detector, Judge, Outliner, Photo

WEIGHTS = {
    "named alone": 0.72,
    "named with its whole": 0.47,
    "is the whole": -0.58,
    "not a sibling": 0.76,
    "is another thing": -1.0,
    "judged no sibling": 0.45,
    "judged no other part": 0.17,
    "on the whole": 0.5,
    "held far out": 0.35,
    "held and slender": 0.25,
    "sticks out": 0.79,
    "blurred": 0.48,
    "held": -2.32,
    "size": 0.28,
}
ABSENT = -1.58
"""The weight of there being no such part. All were fitted as one softmax, on InstructPart's photos."""
SURE = 0.46
"""The least chance that the point is on the part."""

_BY_SHAPE = 0.7
_BOXES = 8
_WITHIN, _LARGEST = 0.7, 0.85
"""A part's box has this share in its whole's box, and at most this share of that one's area."""
_MOST_OF_IT = 0.75
"""What is held or switched covers less than this share of its whole's outline."""
_LEAST_PIXELS = 6
_SHARP = 250
"""A whole of fewer pixels is blurred in its close view, where the detector then scores everything lower."""
_OTHER_PARTS = (
    *("handle", "body", "lid", "leg", "base", "backrest", "blade", "door", "seat", "screen", "wheel", "button"),
    *("pillow", "food", "wall", "table", "hand", "drawer"),
)


@dataclass(frozen=True, slots=True)
class Sought:
    """A part, in the words that the models get."""

    whole: str
    names: tuple[str, ...]
    siblings: tuple[str, ...] = ()
    """The whole's other parts."""
    is_held: bool = False
    """It is a grip or a control: small, and away from the middle."""
    is_loose: bool = False
    """It is the one grip of a portable thing, and so likely sticks out."""
    strangers: tuple[Concept, ...] = ()
    """Things that may lie on the whole and are no part of it."""


@dataclass(frozen=True, slots=True, eq=False)
class Options:
    """The candidates for one part, on a window's canvas."""

    masks: Array
    points: Array
    evidence: Array
    """candidates x WEIGHTS."""
    obvious: int | None = None
    """The candidate that the shape alone gives away: the one long limb of a thing whose only named part is a grip."""

    def chances(self, bonus: "Array | float" = 0.0) -> Array:
        return softmax(np.append(self.evidence @ list(WEIGHTS.values()) + bonus, ABSENT))[:-1]

    def best(self, bonus: "Array | float" = 0.0) -> tuple[int, float]:
        """The candidate, and the chance that its point is on the part: that of all which cover the point."""
        chances = self.chances(bonus)
        covered = chances @ self.masks[:, self.points[:, 1], self.points[:, 0]]
        best = int((chances + covered / 2).argmax())
        if self.obvious is not None and covered[best] < SURE:
            return self.obvious, _BY_SHAPE
        return best, float(covered[best])


class PartSearch:
    """Uses a detector and an outliner, and a judge where there is one."""

    def __init__(self, detector: Detector, outliner: Outliner, judge: Judge | None) -> None:
        self._detector, self._outliner, self._judge = detector, outliner, judge

    def options(self, window: Window, box: Corners, sought: Sought, more: Sequence[Array] = ()) -> Options | None:
        """`box` is the whole's, in the photo. `more` are further candidates, as masks of the canvas."""
        boxes, detected = self._detected(window, sought)
        around = window.to_canvas(stacked([box]))
        fitting = (inside(boxes, around)[:, 0] > _WITHIN) & (areas(boxes) < _LARGEST * areas(around))
        ranks = np.where(fitting, sigmoid(detected @ list(WEIGHTS.values())[: detected.shape[1]]), 0)
        rows = suppress(boxes, ranks, overlap=0.7, floor=1e-9, limit=60)[:_BOXES]
        whole, *masks = map(tidied, self._outliner.outline(window.canvas, np.vstack([around, boxes[rows]])))
        if whole.sum() < _LEAST_PIXELS or not len(boxes):
            return None
        # An outline of a handle often takes in its hole, which the whole's leaves out.
        masks = [mask & whole if (mask & whole).sum() > mask.sum() / 2 else mask for mask in masks]
        found = list(zip(masks, detected[rows], strict=True))
        sticking_out = limbs(whole)
        limb = np.any([np.zeros_like(whole), *sticking_out], axis=0)
        for mask in (*sticking_out, *ends(whole), whole, *(mask for mask in more if mask.any())):
            overlaps = iou(boxes, bounds(mask)[None])[:, 0]
            nearest = overlaps.argmax()
            doubt = np.log(min(overlaps[nearest] / 0.7, 1) + 1e-3) * (np.arange(detected.shape[1]) < 3)
            found.append((mask, detected[nearest] + doubt))
        largest = _MOST_OF_IT * whole.sum() if sought.is_held else np.inf
        found = [(mask, row) for mask, row in found if mask.sum() >= _LEAST_PIXELS and (mask & whole).sum() < largest]
        if not found:
            return None
        regions = np.stack([mask for mask, _ in found])
        points = np.array([deep_point(mask, 0.7) for mask in regions])
        sizes, thickness = regions.sum(axis=(1, 2)), depths(whole)[0].max()
        geometry = (
            (regions & whole).sum(axis=(1, 2)) / sizes,
            [min(off_centre(point, whole), 2.5) - 1 if sought.is_held else 0 for point in points],
            [min(np.log(thickness / depths(mask)[0].max()), 1.5) if sought.is_loose else 0 for mask in regions],
            [
                sought.is_loose * limb[y, x] * (mask & limb).sum() / mask.sum()
                for mask, (x, y) in zip(regions, points, strict=True)
            ],
            np.full(len(points), max(np.log(_SHARP / max(box[2] - box[0], box[3] - box[1])), 0)),
            np.full(len(points), sought.is_held),
            np.log(sizes / whole.sum()),
        )
        evidence = np.column_stack([[row for _, row in found], *self._judged(window, regions, sought), *geometry])
        is_plain = sought.is_loose and not sought.siblings and _is_a_shaft(sticking_out, whole)
        shafts = (row for row, (mask, _) in enumerate(found) if is_plain and mask is sticking_out[0])
        return Options(regions, points, evidence, next(shafts, None))

    def _detected(self, window: Window, sought: Sought) -> tuple[Array, Array]:
        """The boxes on the canvas, and the first five kinds of evidence for each."""
        groups = (
            [Concept(name, (name,)) for name in sought.names],
            [Concept(text, (text,)) for text in _of(sought.whole, sought.names)],
            [Concept(sought.whole, (sought.whole,))],
            [Concept(text, (text,)) for text in _of(sought.whole, sought.siblings)],
            sought.strangers,
        )
        concepts = {concept.name: concept for group in groups for concept in group}
        proposals = self._detector.propose(Photo(window.square), list(concepts.values()))
        logits = logit(proposals.scores) - logit(proposals.even_odds)
        alone, named, whole, sibling, stranger = (
            logits[:, [list(concepts).index(concept.name) for concept in group]].max(axis=1, initial=-20)
            for group in groups
        )
        lead = (named - sibling) * bool(sought.siblings)
        boxes = window.to_canvas(window.to_photo(proposals.boxes, window.square))
        return boxes, np.column_stack([alone, named, whole, lead, np.minimum(stranger + 0.5, stranger - whole).clip(0)])

    def _judged(self, window: Window, regions: Array, sought: Sought) -> tuple[Array, Array]:
        if not self._judge:
            return np.zeros(len(regions)), np.zeros(len(regions))
        spoken = " ".join((sought.whole, *sought.names))
        groups = (
            _of(sought.whole, sought.names),
            _of(sought.whole, sought.siblings),
            [other for other in _OTHER_PARTS if other not in spoken],
        )
        own, sibling, other = (
            self._judge.fits(window.canvas, texts, regions).max(axis=1) if texts else None for texts in groups
        )
        assert own is not None and other is not None
        return own - (own if sibling is None else sibling), own - other


def _is_a_shaft(sticking_out: Sequence[Array], whole: Array) -> bool:
    """Whether one limb is far larger than any other, and longer than the body is thick."""
    if not sticking_out or any(other.sum() > sticking_out[0].sum() / 4 for other in sticking_out[1:]):
        return False
    x0, y0, x1, y1 = bounds(sticking_out[0])
    return bool(
        np.hypot(x1 - x0, y1 - y0) > 1.5 * depths(whole)[0].max() and sticking_out[0].sum() > 0.04 * whole.sum()
    )


def _of(whole: str, parts: Sequence[str]) -> list[str]:
    return [part if whole in part else f"{whole} {part}" for part in parts]
