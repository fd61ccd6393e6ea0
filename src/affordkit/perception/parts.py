"""Puts parts into an answer: where to take hold, which edge does the work, and what to leave free."""

from collections.abc import Iterable, Sequence
from os import PathLike
from typing import TYPE_CHECKING

from affordkit.knowledge.graph import Graph
from affordkit.schema.answer import Answer, Step
from affordkit.schema.base import Box, Point
from affordkit.schema.errors import InputError, needs_extra
from affordkit.schema.graph import ROBOT, has_part
from affordkit.schema.scene import SceneObject
from affordkit.schema.segmenter import Region, Segmenter

with needs_extra("vision"):
    from affordkit.perception.images import ImageSource, load_image
    from affordkit.perception.regions import NOT_FOUND, Finder, centre, outlined
    from affordkit.perception.shapes import depths

if TYPE_CHECKING:
    from affordkit.perception.outlines import Outlines
    from affordkit.perception.perceiver import Perceiver

BODY = "body"
"""What is left of an object without its named parts."""
SMALL_PART = 0.2
"""The share of its object's box below which a mask is a part of it, and not the whole."""
NAMED_PART_BONUS = 1.5
"""The body is held, in place of a named part, only where it is this many times as thick."""
HANDLE, OPEN = "handle", "open"
_CONTROLS = {
    **dict.fromkeys(("press", "switch on", "switch off"), ("button", "toggle")),
    **dict.fromkeys(("grasp", "twist"), ("lever",)),
}
"""By the verb, how the names end of the parts that it works."""
_FROM_AFAR = ("look at", "drive", "wait", "go through", "board", "leave", "ask", "wave", "hold out")


def open_segmenter(source: Segmenter | str | PathLike[str] | None, *, device: str | None = None) -> Segmenter | None:
    """A model's folder is loaded. A segmenter, or none, stays as it is."""
    if isinstance(source, str | PathLike):
        from affordkit.perception.kbag import KbagSegmenter

        return KbagSegmenter.load(source, device=device)
    if source is not None and not isinstance(source, Segmenter):
        raise InputError(f"a segmenter is a model's folder or has a method `segment`, unlike {type(source).__name__}")
    return source


def locate_parts(
    answer: Answer,
    image: ImageSource,
    *,
    graph: Graph,
    segmenter: Segmenter | None = None,
    perceiver: "Perceiver | None" = None,
    outlines: "Outlines | None" = None,
) -> Answer:
    """The answer with each step narrowed to its part. One that is not found has the whole's box, and no point."""
    if not (answer.scene and answer.plans):
        return answer
    finder = Finder(load_image(image).pixels, answer.scene, graph, segmenter, perceiver, outlines)
    plans = []
    for plan in answer.plans:
        steps = located_steps(plan.steps, finder)
        # A plan is no surer than the parts that it grips.
        sure = [finder.sureness.get((step.object, step.part), 1.0) for step in steps if not step.destination]
        confidence = round(plan.confidence * min(sure, default=1.0), 4)
        plans.append(plan.model_copy(update={"steps": steps, "confidence": confidence}))
        finder.closely = False
    # An execution that starts from this scene then has the same points.
    direct = [step for plan in reversed(plans) for step in plan.steps if not (step.part or step.destination)]
    points = {step.object: step.point for step in direct if outlines and step.mask}
    objects = tuple(
        t.model_copy(update={"point": points[t.id]}) if t.id in points and t.point else t for t in answer.scene.objects
    )
    return answer.model_copy(
        update={"plans": tuple(plans), "scene": answer.scene.model_copy(update={"objects": objects})}
    )


def located_steps(steps: Sequence[Step], finder: Finder) -> tuple[Step, ...]:
    """The steps of one plan, each narrowed to its part."""
    located: list[Step] = []
    for step, kept in zip(steps, _kept_free(steps, finder), strict=True):
        thing, contact = finder.things.get(step.object or ""), finder.graph.verbs[step.verb].contact
        # With a destination, a step's box is that of the destination.
        if thing and not (step.destination or step.part) and finder.outlines and (part := _worked(step, thing, finder)):
            step = step.model_copy(update={"part": part, "point": None})
        if thing and not step.destination and (step.part or contact or thing.part_of or _is_touched(step, finder)):
            if kept and contact and step.part == kept.part:
                other = _elsewhere(thing, kept, finder)
                step = _narrowed(step.model_copy(update={"part": other.part, "point": None}), other)
            elif (region := finder.find(thing, step.part, step.verb)).mask or not thing.point:
                step = _narrowed(step, region)
            # It was outlined in vain, or is a handle, whose box is mostly not the handle.
            if not (step.mask or step.part) and (finder.can_outline(thing) or (finder.outlines and thing.part_of)):
                step = step.model_copy(update={"point": None})
                finder.sureness[thing.id, None] = NOT_FOUND
        elif kept and step.box == (thing and thing.box):  # Held out to someone unseen, by the hold that it has.
            holding = (done for done in reversed(located) if done.object == step.object and done.keep_free)
            step = step.model_copy(update={"point": next((done.point for done in holding), None)})
        located.append(step.model_copy(update={"tool": _working_part(step, finder), "keep_free": kept}))
    return tuple(located)


def _worked(step: Step, thing: SceneObject, finder: Finder) -> str | None:
    """To press a toilet is to press its button, and to turn a tap is to turn its lever.

    The middle of an open oven is its inside, so it is shut by its handle.
    """
    if not (kind := finder.kind(thing)):
        return None
    is_shut = kind.access and not kind.sits and step.sets.get(thing.id, {}).get(OPEN) is False
    if is_shut and HANDLE in kind.parts:
        return HANDLE
    is_fixed = not finder.graph.can("held", True, kind.grades)
    controls = [name for name in kind.parts if name.endswith(_CONTROLS.get(step.verb, ()))]
    return controls[0] if len(controls) == 1 and (is_fixed or step.verb == "press") else None


def _is_touched(step: Step, finder: Finder) -> bool:
    """With an outliner, every step's point is put on its object. A segmenter is asked only for what is gripped."""
    return step.verb not in _FROM_AFAR and not finder.segmenter and finder.can_outline(finder.things[str(step.object)])


def _narrowed(step: Step, region: Region) -> Step:
    return step.model_copy(
        update={"box": region.box or step.box, "point": region.point or step.point, "mask": region.mask}
    )


def _kept_free(steps: Sequence[Step], finder: Finder) -> list[Region | None]:
    """For each step of the robot's, the part of its object that another is about to take hold of."""
    kept: list[Region | None] = [None] * len(steps)
    for index, taking in enumerate(steps):
        thing = finder.things.get(taking.object or "")
        if taking.actor == ROBOT or not thing or not finder.graph.verbs[taking.verb].contact:
            continue
        region = finder.find(thing, taking.part, taking.verb)
        # Where the graph names no part, a model's choice is kept free only if that leaves room to hold.
        if not (region.part or _is_small(region, thing) or (region.mask and _elsewhere(thing, region, finder).point)):
            continue
        for earlier in reversed(range(index)):
            step = steps[earlier]
            if step.instrument == thing.id:  # A tool that is used first has to be held in the usual way.
                break
            if step.object == thing.id and step.actor == ROBOT:
                kept[earlier] = region
                if finder.graph.verbs[step.verb].contact:
                    break
    return kept


def _is_small(region: Region, thing: SceneObject) -> bool:
    if not (region.mask and thing.box):
        return False
    x0, y0, x1, y1 = thing.box
    return sum(region.mask.counts[1::2]) < SMALL_PART * (x1 - x0) * (y1 - y0)


def _elsewhere(thing: SceneObject, kept: Region, finder: Finder) -> Region:
    """Where to hold a thing so that one part of it stays free."""
    kind = finder.kind(thing)
    parts = {BODY: (), **(kind.parts if kind else {})}
    # Each is asked for by its own use: for "the blade to pick up", a model finds the handle.
    regions = [
        finder.find(thing, name, _use(parts[name], finder.graph))
        for name in sorted(parts, key=lambda name: name == BODY)
        if name != kept.part
    ]
    # A mask is clear of the kept part only if we know where that is.
    if kept.box:
        masked = []
        for region in regions:
            if region.mask:
                pixels = region.mask.to_array()
                area = pixels.sum()
                if kept.mask:
                    pixels &= ~kept.mask.to_array()
                else:
                    x0, y0, x1, y1 = (max(round(side), 0) for side in kept.box)
                    pixels[y0 : y1 + 1, x0 : x1 + 1] = False
                if pixels.sum() > area / 2:
                    thickness = depths(pixels)[0].max() * (1 if region.part == BODY else NAMED_PART_BONUS)
                    masked.append((thickness, outlined(region, pixels)))
        if masked:
            return max(masked, key=lambda pair: pair[0])[1]
    elif found := next((region for region in regions if region.mask and region.part != BODY), None):
        return found
    for region in regions:
        if region.point and not region.mask and not (kept.box and _holds(kept.box, region.point)):
            return region
    point = None
    if thing.box and kept.box:
        (x, y), (kept_x, kept_y) = centre(thing.box), centre(kept.box)
        point = x + (x - kept_x) / 2, y + (y - kept_y) / 2
        point = None if _holds(kept.box, point) else point
    return Region(object=thing.id, part=BODY, point=point)


def _use(traits: Iterable[str], graph: Graph) -> str | None:
    return next((use for trait in traits if trait in graph.traits for use in graph.traits[trait].uses), None)


def _holds(box: Box, point: Point) -> bool:
    return box[0] <= point[0] <= box[2] and box[1] <= point[1] <= box[3]


def _working_part(step: Step, finder: Finder) -> Region | None:
    """The part for which the affordance chose the instrument: the sharp one, where it asks for `has sharp part`."""
    affordance, tool = finder.graph.affordances.get(step.affordance), finder.things.get(step.instrument or "")
    if not (affordance and tool):
        return None
    roles = [action.instrument for action in affordance.steps if action.verb == step.verb and action.instrument]
    wanted = {key for role in roles for options in affordance.roles[role].type.all_of for key in options}
    kind = finder.kind(tool)
    fits = {
        name: max((grade for trait, grade in grades.items() if has_part(trait) in wanted), default=0)
        for name, grades in (kind.parts.items() if kind else ())
    }
    best = max(fits, key=lambda name: fits[name], default=None)
    region = finder.find(tool, best if best and fits[best] else None, step.verb)
    return region if region.part or region.mask else None
