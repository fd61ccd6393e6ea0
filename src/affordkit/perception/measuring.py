"""Puts depth into answers and scenes: where each contact is, how its surface faces, and where things stand."""

import numpy as np

from affordkit.knowledge.graph import Graph
from affordkit.perception.attributes import OPEN, OPENS_AWAY
from affordkit.perception.depth import Depth
from affordkit.schema.answer import Answer, Step
from affordkit.schema.base import Vector
from affordkit.schema.scene import Scene, SceneObject
from affordkit.schema.vision import Corners

_AROUND = (0.35, 1.0)
"""A handle's surface is looked for this far around it, as shares of its longer side."""
_PATCH = 0.06
"""A thing's own surface is fitted this far around the contact, as a share of the focal length."""
_REBATE = (0.06, 0.35)
"""How far, in metres, a shut leaf lies behind its wall on the side from which it is pushed."""


def measured(answer: Answer, depth: Depth) -> Answer:
    """The answer with a position and a normal for each step that has a point, where the depth image shows them."""
    parts = {thing.id for thing in (answer.scene.objects if answer.scene else ()) if thing.part_of}
    plans = tuple(
        plan.model_copy(update={"steps": tuple(measured_step(s, depth, is_part=s.object in parts) for s in plan.steps)})
        for plan in answer.plans
    )
    return answer.model_copy(update={"plans": plans})


def measured_step(step: Step, depth: Depth, *, is_part: bool) -> Step:
    if not step.point:
        return step
    mask = step.mask.to_array() if step.mask else None
    if not (position := depth.position(step.point, mask)):
        return step
    normal = None
    # A handle is too thin to have a surface of its own, and is approached along the normal of what it is on.
    if step.box and (is_part or step.part) and not step.destination:
        around = (depth.normal(_grown(step.box, share), None if mask is None else ~mask) for share in _AROUND)
        normal = next(filter(None, around), None)
    if not normal:
        (x, y), reach = step.point, _PATCH * depth.camera.fx
        patches = ((x - size, y - size, x + size, y + size) for size in (reach, 3 * reach))
        normal = next(filter(None, (depth.normal(patch, mask) for patch in patches)), None)
    return step.model_copy(update={"position": position, "normal": normal})


def placed(scene: Scene, depth: Depth, graph: Graph) -> Scene:
    """Things get their places in the robot's world where the pose is known, and doors the way that they swing."""
    objects = []
    for thing in scene.objects:
        changes: dict[str, object] = {}
        if place := (seen := _seen_at(thing, depth)) and depth.in_world(seen):
            changes["position"] = place
        kind = graph.classes.get(thing.label)
        is_door = kind and "door" in kind.grades and OPENS_AWAY in graph.states
        if is_door and thing.box and OPENS_AWAY not in thing.state and not thing.state.get(OPEN):
            changes |= {"state": {**thing.state, OPENS_AWAY: True}} if _is_recessed(thing.box, depth) else {}
        objects.append(thing.model_copy(update=changes))
    return scene.model_copy(update={"objects": tuple(objects)})


def _seen_at(thing: SceneObject, depth: Depth) -> Vector | None:
    """The middle of what its box shows. The nearer readings count, since the farther ones are what is behind it."""
    points = depth.points(_grown(thing.box, -0.2, evenly=False)) if thing.box else np.zeros((0, 3))
    if not len(points):
        return None
    x, y, z = np.median(points[points[:, 2] <= np.percentile(points[:, 2], 60)], axis=0).tolist()
    return x, y, z


def _is_recessed(door: Corners, depth: Depth) -> bool:
    """A leaf is flush with its wall on the side that it opens towards. The frame's rebate shows on the other."""
    x0, y0, x1, y1 = door
    width, top, bottom = x1 - x0, y0 + 0.2 * (y1 - y0), y1 - 0.2 * (y1 - y0)
    middle = (x0 + 0.25 * width, top, x1 - 0.25 * width, bottom)
    if not (normal := depth.normal(middle)):
        return False
    leaf = np.median(depth.points(middle) @ normal)
    sides = (depth.points((x, top, x + 0.15 * width, bottom)) @ normal for x in (x0 - 0.15 * width, x1))
    return all(len(side) > 10 and _REBATE[0] < np.median(side) - leaf < _REBATE[1] for side in sides)


def _grown(box: Corners, share: float, *, evenly: bool = True) -> Corners:
    x0, y0, x1, y1 = box
    across, up = (share * max(x1 - x0, y1 - y0),) * 2 if evenly else (share * (x1 - x0), share * (y1 - y0))
    return x0 - across, y0 - up, x1 + across, y1 + up
