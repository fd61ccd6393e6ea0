"""Notices where a detector gave one object two labels, so that neither escapes the other's prohibitions."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import islice

from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.schema.base import Box

SAME_BOX = 0.7
"""The intersection over union from which two boxes may be on one object."""
_FEW = 4


def mark_duplicates(world: World, ids: Collection[str]) -> None:
    """For things that have just been described. A sliding door on the box of a server room door may be that too."""
    boxes = [box for id_ in ids if (box := world.things[id_].box)]
    boxed = [(t.box, t) for t in world.things.values() if t.box and not t.part_name] if boxes else []
    if len(boxes) <= _FEW:
        boxed = [(box, t) for box, t in boxed if any(new[0] < box[2] and box[0] < new[2] for new in boxes)]
    for one, other in _pairs(world, boxed):
        for thing, duplicate in ((world.things[one.id], other), (world.things[other.id], one)):
            world.put(replace(thing, duplicates={**thing.duplicates, duplicate.id: duplicate.grades}))


def unmark_duplicates(world: World, thing: Thing) -> None:
    """Before a thing goes, or is described anew."""
    for other in (world.things[id_] for id_ in thing.duplicates if id_ in world.things):
        world.put(replace(other, duplicates={id_: g for id_, g in other.duplicates.items() if id_ != thing.id}))


def _pairs(world: World, boxed: list[tuple[Box, Thing]]) -> Iterator[tuple[Thing, Thing]]:
    classes = world.graph.classes
    families: dict[str, list[tuple[Box, Thing]]] = {}
    for box, thing in boxed:
        if widest := next((key for key in thing.grades if key in classes and not classes[key].abstract), None):
            families.setdefault(widest, []).append((box, thing))
    for family in families.values():
        if len({thing.kind for _, thing in family}) < 2:
            continue
        family.sort(key=lambda pair: pair[0])
        for index, (box, thing) in enumerate(family):
            for other_box, other in islice(family, index + 1, None):
                if other_box[0] - box[0] > (1 - SAME_BOX) * (box[2] - box[0]):
                    break
                if other.kind is not thing.kind and _coincide(box, other_box):
                    yield thing, other


def _coincide(one: Box, other: Box) -> bool:
    width, height = (max(min(one[i + 2], other[i + 2]) - max(one[i], other[i]), 0) for i in (0, 1))
    areas = sum((x1 - x0) * (y1 - y0) for x0, y0, x1, y1 in (one, other))
    return width * height > SAME_BOX * (areas - width * height)
