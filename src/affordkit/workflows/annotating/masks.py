"""Part masks: each object is cropped, segmented for each instruction, and mapped back onto the whole photo."""

from collections.abc import Sequence

from affordkit.knowledge.graph import Graph
from affordkit.perception.outlines import Outlines
from affordkit.perception.regions import Finder
from affordkit.schema.segmenter import Region, Segmenter
from affordkit.schema.vision import Photo
from affordkit.workflows.annotating.instructions import scene_of
from affordkit.workflows.annotating.records import AnnotatedObject, Instruction


def masked(
    photo: Photo,
    objects: Sequence[AnnotatedObject],
    graph: Graph,
    segmenter: Segmenter | None,
    outlines: Outlines | None = None,
) -> list[AnnotatedObject]:
    """An instruction whose part is not found stays without a mask."""
    scene = scene_of(objects)
    finder, done = Finder(photo.pixels, scene, graph, segmenter, None, outlines), []
    for each, thing in zip(objects, scene.objects, strict=True):
        regions = [finder.find(thing, asked.part, asked.verb) for asked in each.instructions]
        instructions = tuple(
            asked if _is_another_part(region, regions) else _with(asked, region)
            for asked, region in zip(each.instructions, regions, strict=True)
        )
        done.append(each.model_copy(update={"instructions": instructions}))
    return done


def _is_another_part(region: Region, regions: Sequence[Region]) -> bool:
    """Asked by a verb alone, a model falls back on the part that it knows: the handle, for the oven "to bake".

    An outliner falls back on the whole thing.
    """
    if region.part or not region.mask:
        return False
    if region.found_by == "outliner":
        return True
    pixels = region.mask.to_array()
    return any(other.part and other.mask and other.mask.to_array()[pixels].mean() > 0.5 for other in regions)


def _with(instruction: Instruction, region: Region) -> Instruction:
    if not (region.mask and region.box):
        return instruction
    box = tuple(map(round, region.box))
    return instruction.model_copy(update={"mask": region.mask, "mask_box": box, "mask_score": region.confidence})
