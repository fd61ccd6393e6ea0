"""Seeded fetch tasks in pyrobosim, with its own furniture and objects. Only this file knows the truth of a task."""

import logging
import math
import random
from dataclasses import dataclass

import numpy as np
from pyrobosim.core import Location, Object, Robot, World
from pyrobosim.navigation.execution import ConstantVelocityExecutor
from pyrobosim.navigation.world_graph import WorldGraphPlanner
from pyrobosim.planning.actions import ExecutionOptions
from pyrobosim.utils.general import get_data_folder
from pyrobosim.utils.pose import Pose

ROOMS = ("kitchen", "office", "bedroom", "dining_room", "living_room", "lobby", "garage", "laboratory")
ITEMS = ("apple", "banana", "bread", "butter", "soda", "water")
_PITCH, _HALF, _CORNER = 6.0, 2.2, 1.4
"""In metres: from room to room, from a room's middle to its walls, and from there to its furniture on each axis."""
Cell = tuple[int, int]


@dataclass(frozen=True)
class Task:
    robot: Robot
    goal: str
    target: Object
    destination: Location

    @property
    def is_done(self) -> bool:
        return self.target.parent in self.destination.children

    @property
    def untidy(self) -> list[str]:
        """All storage starts shut, and the hand empty."""
        held, places = self.robot.manipulated_object, self.robot.world.locations
        left_open = [f"{place.name} is open" for place in places if place.category == "storage" and place.is_open]
        return [*left_open, *([f"{held.name} is held"] if held else [])]


def task(seed: int, *, possible: bool = True) -> Task:
    """Four to eight rooms, with at least one shut hallway and one locked. One grasp in twenty slips.

    Unlocked hallways join all rooms, unless the task is not `possible`: then the object's room is locked.
    """
    rng = random.Random(seed)
    np.random.seed(seed)  # pyrobosim places objects with this generator.
    for name in ("world", "robot"):  # pyrobosim logs each action, and sets its loggers' levels itself.
        logging.getLogger(name).disabled = True
    world, data = World(), get_data_folder()
    objects = [data / "example_object_data.yaml", data / "roscon_2024_object_data.yaml"]
    world.set_metadata(locations=data / "roscon_2024_location_data.yaml", objects=objects)
    cells, tree, loops = _plan(rng)
    names = dict(zip(cells, rng.sample(ROOMS, len(cells)), strict=True))
    for cell, name in names.items():
        _furnish(world, rng, name, cell)
    source, start = rng.sample(cells, 2)
    for index, link in enumerate([*tree, *loops]):
        locked = link == loops[0] or (link in loops and rng.random() < 0.6) or (not possible and source in link)
        is_open = index > 0 and not locked and rng.random() < 0.4
        world.add_hallway(
            room_start=names[link[0]], room_end=names[link[1]], width=0.9, is_open=is_open, is_locked=locked
        )
    item = rng.choice(ITEMS)
    target = world.add_object(category=item, parent=rng.choice(world.get_room_by_name(names[source]).locations))
    for _ in range(rng.randint(4, 10)):
        world.add_object(category=rng.choice([i for i in ITEMS if i != item]), parent=rng.choice(world.locations))
    end = rng.choice([place for place in world.locations if place.parent.name != names[source]])
    robot = Robot(
        radius=0.1,
        path_planner=WorldGraphPlanner(collision_check_step_dist=0.2, max_connection_dist=3.2),
        path_executor=ConstantVelocityExecutor(dt=1.0),
        partial_obs_objects=True,
        action_execution_options={"pick": ExecutionOptions(success_probability=0.95, rng_seed=seed)},
    )
    world.add_robot(robot, loc=names[start], pose=Pose(x=start[0] * _PITCH, y=start[1] * _PITCH))
    wording = "put the {} into the {} in the {}" if end.category == "storage" else "take the {} to the {} in the {}"
    return Task(robot, wording.format(item, end.category, end.parent.name.replace("_", " ")), target, end)


def _plan(rng: random.Random) -> tuple[list[Cell], list[tuple[Cell, Cell]], list[tuple[Cell, Cell]]]:
    """The rooms' cells, links that join them all, and the other links between neighbours. There is always a loop."""
    grid = [(x, y) for x in range(3) for y in range(3)]
    while True:
        cells, tree = [rng.choice(grid)], []
        for _ in range(rng.randint(3, 7)):
            tree.append(rng.choice([(a, b) for a in cells for b in grid if b not in cells and math.dist(a, b) == 1]))
            cells.append(tree[-1][1])
        links = [(a, b) for i, a in enumerate(cells) for b in cells[i:] if math.dist(a, b) == 1]
        if loops := [link for link in links if link not in tree]:
            return cells, tree, loops


def _furnish(world: World, rng: random.Random, name: str, cell: Cell) -> None:
    x, y, corners = cell[0] * _PITCH, cell[1] * _PITCH, [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    world.add_room(name=name, footprint=[(x + i * _HALF, y + j * _HALF) for i, j in corners])
    kinds = [rng.choice(["table", "desk"]), *["storage"] * (rng.random() < 0.5)]
    for kind, (i, j) in zip(kinds, rng.sample(corners, len(kinds)), strict=True):
        pose = Pose(x=x + i * _CORNER, y=y + j * _CORNER)
        world.add_location(name=f"{name}_{kind}", category=kind, parent=name, pose=pose, is_open=kind != "storage")
