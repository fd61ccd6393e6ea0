"""The pixels of a thing or of its part, and the point on them to touch."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from affordkit.perception import shapes
from affordkit.perception.boxes import corners, stacked
from affordkit.perception.everyday import Everyday
from affordkit.perception.part_search import SURE, PartSearch
from affordkit.perception.windows import Window
from affordkit.schema.base import Point
from affordkit.schema.errors import InputError
from affordkit.schema.segmenter import Mask, Region
from affordkit.schema.vision import Array, Corners, Outliner

_LARGE = 0.2
"""A thing that spans this share of the frame can be outlined on the whole frame, which is encoded only once."""
_SLACK = 0.08
_LEAST_FILL, _LEAST_WITHIN = 0.03, 0.6
"""An outline fills this share of its box, and has this share of itself in there. Otherwise it is of something else."""
_FULL_CORNER, _HOLLOW = 0.4, 0.65
"""What fills this share of each corner of a box, and under this share as much of its middle, surrounds the thing."""
_TIGHTER = (0.0, 0.08, 0.16)
_TRAINED = 4.0
"""The weight that a trained segmenter's full confidence adds to a candidate."""


@dataclass(frozen=True, slots=True, eq=False)
class Outline:
    """A mask of the photo, with a point in it."""

    pixels: Array
    point: Point
    confidence: float

    def as_region(self, thing: str, part: str | None) -> Region:
        box, mask = corners(shapes.bounds(self.pixels)), Mask.of(self.pixels)
        sure = self.confidence
        return Region(
            object=thing, part=part, box=box, point=self.point, mask=mask, confidence=sure, found_by="outliner"
        )


class Outlines:
    """With `closely`, a method may encode a view of its own. Without, it makes do with the whole frame."""

    def __init__(self, outliner: Outliner, everyday: Everyday, search: PartSearch | None) -> None:
        self._outliner, self._everyday, self._search = outliner, everyday, search

    @property
    def finds_parts(self) -> bool:
        return self._search is not None

    def can_outline(self, image: Image.Image, box: Corners, *, closely: bool) -> bool:
        width, height = min(box[2], image.width) - max(box[0], 0), min(box[3], image.height) - max(box[1], 0)
        return min(width, height) >= 2 and (closely or _is_large(image, box))

    def thing(
        self, image: Image.Image, box: Corners, *, contact: str = "centre", towards: float = 0, closely: bool = True
    ) -> Outline | None:
        """What the box is around. `contact` is a pack's word, and `towards` the likelier side of a free end."""
        on_frame = _is_large(image, box) and (contact != "inner end" or not closely)
        window = _frame(image) if on_frame else Window.around(image, box)
        around = window.to_canvas(stacked([box]))
        size = np.tile(around[0, 2:] - around[0, :2], 2)
        # Given a loose box, an outliner may take what is behind the thing. A tighter one then mends that.
        refused = np.zeros(window.canvas.size[::-1], dtype=bool)
        for tighter in _TIGHTER:
            prompt = around + tighter * size * (1, 1, -1, -1)
            chances = np.asarray(self._outliner.outline(window.canvas, prompt))
            if chances.shape != (1, *window.canvas.size[::-1]):
                raise InputError("an outliner must give a chance for each pixel, as boxes x height x width")
            pixels = _of_the_box(every := shapes.tidied(chances[0]), prompt[0])
            if pixels is not None and refused[pixels].mean() < 0.5:
                point = shapes.contact(pixels, contact, towards)
                return _on_photo(window, pixels, point, float(chances[0][pixels].mean()))
            refused |= every
        return None

    def part(
        self,
        image: Image.Image,
        box: Corners,
        whole: str,
        part: str,
        *,
        closely: bool = True,
        trained: "Array | None" = None,
    ) -> Outline | None:
        """A named part of the thing in the box. `trained` is a segmenter's mask for it, which then has most say."""
        window = Window.around(image, box) if closely else _frame(image)
        hints = [] if trained is None else [window.cut(trained)]
        options = self._search and self._search.options(window, box, self._everyday.sought(whole, part), hints)
        if not options:
            return None
        best, chance = options.best(sum(_TRAINED * hint[options.points[:, 1], options.points[:, 0]] for hint in hints))
        return _on_photo(window, options.masks[best], options.points[best], chance) if chance >= SURE else None


def _of_the_box(every: Array, box: Array) -> "Array | None":
    """The outline's pixels in the box. None if they are too few, or are the background's."""

    def within(margin: Array) -> tuple[slice, slice]:
        x0, y0, x1, y1 = (box + np.tile(margin, 2) * (-1, -1, 1, 1)).round().astype(int).clip(0)
        return slice(y0, y1), slice(x0, x1)

    size, pixels = box[2:] - box[:2], np.zeros(every.shape, dtype=bool)
    slack = within(np.full(2, _SLACK * size.max()))
    pixels[slack] = every[slack]
    if pixels.sum() <= max(_LEAST_FILL * size.prod(), _LEAST_WITHIN * every.sum()):
        return None
    boxed, core = every[within(0 * size)], every[within(-0.15 * size)]
    if not core.size:
        return pixels
    rows, columns = np.maximum(np.array(boxed.shape) // 8, 1)
    ends = [end.mean() for side in (boxed[:rows], boxed[-rows:]) for end in (side[:, :columns], side[:, -columns:])]
    return None if min(ends) > _FULL_CORNER and core.mean() < _HOLLOW * np.mean(ends) else pixels


def _is_large(image: Image.Image, box: Corners) -> bool:
    return max(box[2] - box[0], box[3] - box[1]) >= _LARGE * max(image.size)


def _frame(image: Image.Image) -> Window:
    return Window(image, (0, 0, *image.size))


def _on_photo(window: Window, pixels: Array, point: "tuple[int, int] | Array", confidence: float) -> Outline:
    x, y = (window.to_photo(np.add(point, 0.5), window.canvas) * 10).astype(int) / 10
    mask = window.pasted(pixels)
    mask[int(y), int(x)] = True
    return Outline(mask, (float(x), float(y)), round(confidence, 3))
