"""Translates between pyrobosim and affordkit: its world into a scene and observations, and steps into its actions.

It neither searches nor plans. The ROS 2 demo uses it too.
"""

import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from pyrobosim.core import Hallway, Location, ObjectSpawn, Robot, Room
from pyrobosim.planning.actions import ExecutionResult
from pyrobosim.utils.pose import Pose

from affordkit import Engine, Execution

PACK, PROFILE = Path(__file__).with_name("pyrobosim_pack.yaml"), "pyrobosim"
_OPENABLE = ("storage",)
"""pyrobosim gives every location an `is_open`, even a table."""


class Order(Protocol):
    """A step, or its ROS message."""

    verb: str
    object: Any
    destination: Any


@dataclass(frozen=True)
class Report:
    worked: bool
    observed: dict[str, Any] = field(default_factory=dict)
    message: str = ""


class Agent:
    def __init__(self, robot: Robot) -> None:
        self._robot, self._world = robot, robot.world

    def scene(self) -> dict[str, Any]:
        """What pyrobosim's robot knows: the map, what is shut, and the objects that it has detected. Not the locks."""
        world, robot = self._world, self._robot
        objects = [{"id": room.name, "label": room.name, "position": [*room.centroid, 0]} for room in world.rooms]
        for hall in world.hallways:
            one, other = hall.nav_poses
            objects.append(
                {
                    "id": hall.name,
                    "label": "pyrobosim hallway",
                    "between": [hall.room_start.name, hall.room_end.name],
                    "position": [(one.x + other.x) / 2, (one.y + other.y) / 2, 0],
                    "state": {"open": hall.is_open},
                }
            )
        for place in world.locations:
            entry = {"id": place.name, "label": place.category, "at": place.parent.name}
            state = {"open": place.is_open} if place.category in _OPENABLE else {}
            objects.append(entry | {"position": [place.pose.x, place.pose.y, 0], "state": state})
        objects += [{"id": thing.name, **self._seen(thing)} for thing in robot.get_known_objects()]
        at = self._stand() if isinstance(self._stand(), Location) else self._room()
        return {"robot": {"at": at.name}, "complete": not robot.partial_obs_objects, "objects": objects}

    def act(self, step: Order) -> Report:
        robot, thing = self._robot, self._world.name_to_entity.get(step.object)
        if step.verb == "drive":
            return self._navigate(step.destination, self._room())
        if step.verb == "go through":
            return self._navigate(step.object, self._world.get_room_by_name(step.destination))
        if step.verb == "pick up":
            return _report(robot.pick_object(step.object))
        # These actions take no argument, and would act on whatever the robot stands at or holds.
        if step.verb in ("put", "put back"):
            if thing is not robot.manipulated_object or (step.destination and step.destination != self._stand().name):
                return Report(False, message="the robot does not hold that, or is elsewhere")
            result = robot.place_object()
            return _report(result, {thing.name: self._seen(thing)})
        if step.verb not in ("look at", "open", "close"):
            return Report(False, message=f"pyrobosim has no action for '{step.verb}'")
        if thing is not self._stand():
            return Report(False, message=f"the robot is not at {step.object}")
        if step.verb == "look at":
            result = robot.detect_objects()
            return _report(result, {each.name: self._seen(each) for each in robot.last_detected_objects})
        result = robot.open_location() if step.verb == "open" else robot.close_location()
        if isinstance(thing, Hallway) and result.is_success():
            robot.reset_path_planner()
        locked = {"locked": True} if "is locked" in (result.message or "") else {}
        return _report(result, {thing.name: {"open": thing.is_open, **locked}})

    def shows(self, step: Order) -> bool | None:
        """Whether the robot can see that a step was made, without moving. None if it cannot tell."""
        thing, held = self._world.name_to_entity.get(step.object), self._robot.manipulated_object
        if step.verb in ("open", "close"):
            return thing.is_open == (step.verb == "open")
        if step.verb in ("pick up", "put", "put back"):
            return (thing is held) == (step.verb == "pick up")
        return self._room().name == step.destination if step.verb == "go through" else None

    def play(self, engine: Engine, goal: str, most_steps: int = 500) -> tuple[Execution, list[str]]:
        """Carry a goal out. Also gives what happened, a line a step."""
        execution, trace = engine.execute(goal, scene=self.scene()), []
        while (step := execution.step) and len(trace) < most_steps:
            report = self.act(step)
            trace.append(f"{step}: {'done' if report.worked else report.message} {report.observed or ''}")
            (execution.done if report.worked else execution.failed)(report.observed or None)
        return execution, trace

    def _seen(self, thing: Any) -> dict[str, Any]:
        place = {"held_by": "robot"} if thing.parent is self._robot else {"at": thing.parent.parent.name}
        return {"label": thing.category, **place}

    def _stand(self) -> Any:
        place = self._robot.location
        return place.parent if isinstance(place, ObjectSpawn) else place

    def _room(self) -> Room:
        """pyrobosim has a robot at a hallway's mouth in the hallway, and so does not tell the side."""
        return min(self._world.rooms, key=lambda room: room.polygon.distance(self._robot.polygon.centroid))

    def _navigate(self, name: str, side: Room) -> Report:
        place, here = self._world.name_to_entity.get(name), self._robot.get_pose()
        if isinstance(place, Hallway):
            goal = min(place.nav_poses, key=lambda pose: math.dist((pose.x, pose.y), side.centroid))
        elif isinstance(place, Location):
            goal = min(place.children[0].nav_poses, key=lambda pose: math.dist((pose.x, pose.y), side.centroid))
        elif isinstance(place, Room):
            goal = Pose(x=place.centroid[0], y=place.centroid[1])
        else:
            return Report(False, message=f"{name} is no place of pyrobosim's")
        # pyrobosim refuses a path of no length.
        return Report(True) if here.is_approx(goal) else _report(self._robot.navigate(goal=goal, realtime_factor=-1))


def _report(result: ExecutionResult, observed: dict[str, Any] | None = None) -> Report:
    return Report(result.is_success(), observed or {}, "" if result.is_success() else result.message or "")
