"""What is at hand, as a person or a detector describes it."""

from collections import Counter
from typing import Annotated, Any

from pydantic import Field, StrictBool, model_validator

from affordkit.schema.base import Box, Label, Model, Name, Point, Vector

MAX_SCENE_OBJECTS = 5000


class SceneObject(Model):
    id: Label
    label: Label
    state: dict[Name, StrictBool | float | Label | None] = Field(default_factory=dict)
    """States (true or false), measures (numbers), relations (ids) and qualities (words). Absent means unknown."""
    part_of: Label | None = None
    at: Label | None = None
    held_by: Label | None = None
    confidence: Annotated[float, Field(gt=0, le=1)] = 1.0
    """How sure the detector is that the object is there."""
    kinds: dict[Name, Annotated[float, Field(ge=0, le=1)]] = Field(default_factory=dict)
    """For a general label: the chance of each kind that it may be, in place of the packs' shares."""
    box: Box | None = None
    point: Point | None = None
    """Where to make contact. It defaults to the centre of the box."""
    position: Vector | None = None
    """In metres, in one frame for the whole scene."""
    between: Annotated[tuple[Label, ...], Field(max_length=200)] = ()
    """For a door, a passage or a lift: the rooms that it joins."""
    placed: StrictBool = True
    """False if it exists, and nobody knows where."""

    @model_validator(mode="before")
    @classmethod
    def _states_are_in_place(cls, value: Any) -> Any:
        """The usual mend for an unknown field, to remove it, would drop a lock or a doubt here."""
        for name in value.keys() - _FIELDS if isinstance(value, dict) else ():
            if isinstance(value[name], bool):
                raise ValueError(f"'{name}' belongs inside 'state'")
            if name in ("score", "conf", "probability"):
                raise ValueError(f"'{name}' is called 'confidence' here")
        return value


_FIELDS = frozenset(SceneObject.model_fields)


class RobotPlace(Model):
    """Where the robot is."""

    at: Label
    """A room, or a thing in one."""
    room: Label | None = None
    """At a door or a lift: the side that it is on."""


class Scene(Model):
    objects: Annotated[tuple[SceneObject, ...], Field(max_length=MAX_SCENE_OBJECTS)]
    robot: RobotPlace | None = None
    complete: StrictBool = True
    """False if there are things that it does not list. Those that a goal needs are then looked for."""

    @model_validator(mode="before")
    @classmethod
    def _from_labels(cls, value: Any) -> Any:
        """A list stands for its objects, and a label for an object whose id it is (numbered when repeated)."""
        value = {"objects": value} if isinstance(value, list | tuple) else value
        objects = value.get("objects") if isinstance(value, dict) else None
        if not isinstance(objects, list | tuple):
            return value
        if len(objects) > MAX_SCENE_OBJECTS:
            raise ValueError(f"a scene holds at most {MAX_SCENE_OBJECTS:,} objects, and this has {len(objects):,}")
        totals, seen = Counter(item.strip() for item in objects if isinstance(item, str)), Counter[str]()

        def spelled_out(label: str) -> dict[str, str]:
            seen[label] += 1
            return {"id": f"{label}-{seen[label]}" if totals[label] > 1 else label, "label": label}

        return {**value, "objects": [spelled_out(o.strip()) if isinstance(o, str) else o for o in objects]}
