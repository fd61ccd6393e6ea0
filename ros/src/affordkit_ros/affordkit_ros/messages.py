"""Between affordkit's values and the messages of affordkit_interfaces."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from affordkit_interfaces import msg
from geometry_msgs.msg import Point, PointStamped, Vector3, Vector3Stamped
from pydantic import ValidationError
from std_msgs.msg import Header

from affordkit import Answer, Goal, InputError, Scene, Step
from affordkit.schema.scene import SceneObject

_TEXTS = ("actor", "verb", "object", "part", "instrument", "destination", "preposition", "affordance")


@dataclass(frozen=True)
class Viewpoint:
    """When a frame was taken, and the 4 x 4 matrix from the camera's optical frame to that of the header."""

    header: Header
    pose: np.ndarray


def parse(text: str, what: str) -> Any:
    """Only lists and mappings, since the engine would take a JSON text for the name of a file."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{what} is not JSON: {error}") from error
    if not isinstance(value, dict | list):
        raise InputError(f"{what} is a JSON object or list")
    return value


def goal_of(text: str) -> str | Goal:
    try:
        return Goal.model_validate_json(text) if text.lstrip().startswith("{") else text
    except ValidationError as error:
        raise InputError(f"the typed goal is wrong: {error.errors()[0]['msg']}") from error


def scene_text(scene: Scene) -> str:
    return scene.model_dump_json(exclude_defaults=True)


def point(position: Sequence[float]) -> Point:
    x, y, z = map(float, position)
    return Point(x=x, y=y, z=z)


def outwards(scene: Scene, id_: str | None) -> Iterator[SceneObject]:
    """The thing, then what bears it, and so on to its room."""
    things = {thing.id: thing for thing in scene.objects}
    while thing := things.get(id_ or ""):
        yield thing
        id_ = thing.at or thing.part_of or thing.held_by


def position_of(scene: Scene, id_: str | None) -> Sequence[float] | None:
    return next((thing.position for thing in outwards(scene, id_) if thing.position), None)


def target_of(scene: Scene, step: Step) -> Sequence[float] | None:
    """A drive needs its stand's own position, since the middle of the room would be the wrong place."""
    if step.verb == "drive":
        return next((thing.position for thing in scene.objects if thing.id == step.destination), None)
    return position_of(scene, step.destination or step.object)


def step_message(step: Step, viewpoint: Viewpoint | None = None) -> msg.Step:
    message = msg.Step(text=str(step), **{name: getattr(step, name) or "" for name in _TEXTS})
    message.sets, message.until = json.dumps(step.sets), json.dumps(step.until)
    if viewpoint and step.position:
        rotation, origin = viewpoint.pose[:3, :3], viewpoint.pose[:3, 3]
        x, y, z = map(float, rotation @ (step.normal or (0, 0, 0)))
        message.has_contact = True
        message.contact = PointStamped(header=viewpoint.header, point=point(rotation @ step.position + origin))
        message.normal = Vector3Stamped(header=viewpoint.header, vector=Vector3(x=x, y=y, z=z))
    return message


def reason_of(answer: Answer) -> str:
    if answer.plans or answer.reply:
        return ""
    rejected = (f"{each.object}: {each.detail}" for each in answer.rejected[:3])
    return f"{answer.status}: " + ("; ".join((*answer.hints, *rejected)) or answer.reading)


def answer_message(answer: Answer, id_: str, viewpoint: Viewpoint | None = None) -> msg.Answer:
    plans = [
        msg.Plan(
            steps=[step_message(step, viewpoint) for step in plan.steps],
            probability=float(plan.probability),
            assumes=list(plan.assumes),
        )
        for plan in answer.plans
    ]
    return msg.Answer(
        id=id_,
        status=str(answer.status),
        reading=answer.reading,
        plans=plans,
        reason=reason_of(answer),
        question=answer.question.text if answer.question else "",
        options=[option.text for option in answer.question.options] if answer.question else [],
        reply=answer.reply or "",
        json=answer.model_dump_json(),
    )
