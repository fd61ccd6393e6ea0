"""Notices where a detector gave one object two labels, so that neither escapes the other's prohibitions."""

from collections.abc import Iterable
from itertools import islice

from affordkit.engine.world.state import Thing
from affordkit.knowledge.graph import Graph
from affordkit.schema.base import Box

SAME_BOX = 0.7
"""The intersection over union from which two boxes may be on one object."""


def suspect_duplicates(graph: Graph, things: Iterable[Thing]) -> None:
    """A sliding door on the box of a server room door may be that door too."""
    families: dict[str, list[tuple[Box, Thing]]] = {}
    for thing in things:
        if thing.box:
            classes = (key for key in thing.grades if key in graph.classes and not graph.classes[key].abstract)
            if widest := next(classes, None):
                families.setdefault(widest, []).append((thing.box, thing))
    for family in families.values():
        if len({thing.kind for _, thing in family}) < 2:
            continue
        family.sort(key=lambda pair: pair[0])
        for index, (box, thing) in enumerate(family):
            for other_box, other in islice(family, index + 1, None):
                if other_box[0] - box[0] > (1 - SAME_BOX) * (box[2] - box[0]):
                    break
                if other.kind is not thing.kind and _coincide(box, other_box):
                    thing.suspected += (other.grades,)
                    other.suspected += (thing.grades,)


def _coincide(one: Box, other: Box) -> bool:
    width, height = (max(min(one[i + 2], other[i + 2]) - max(one[i], other[i]), 0) for i in (0, 1))
    areas = sum((x1 - x0) * (y1 - y0) for x0, y0, x1, y1 in (one, other))
    return width * height > SAME_BOX * (areas - width * height)
