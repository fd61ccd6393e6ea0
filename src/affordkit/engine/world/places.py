"""Where things stand in a building, and how its rooms are joined."""

import math
from collections.abc import Container, Iterator
from dataclasses import replace

from affordkit.engine.world.literals import (
    IN_GRIPPER,
    ON_ROBOT,
    ROBOT_BASE,
    UNKNOWN_PLACE,
    UNPLACED,
    Literal,
    Place,
    Spot,
)
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Source, Thing
from affordkit.schema.base import Vector
from affordkit.schema.graph import AT, ENTRUSTED, IN_ROOM, ROOM, SEARCHED, SELF_CLOSING, SELF_LOCKING, STANDS_AT, Type

UNMEASURED_METRES = 4.0
"""From one stand to another, where a position is missing."""


def stands_at(stand: str) -> Literal:
    return Literal(ROBOT_BASE, STANDS_AT, True, stand)


def in_room(room: str, value: bool = True) -> Literal:
    return Literal(ROBOT_BASE, IN_ROOM, value, room)


def stand_of(world: World, thing: Thing) -> Thing | None:
    """The outermost thing short of a room. None for what is with the robot or in no room, and so in reach."""
    while not (thing.between or ROOM in thing.grades):
        outer = thing.whole if thing.place is UNKNOWN_PLACE else thing.place
        if not isinstance(outer, str):
            return None
        if ROOM in world.things[outer].grades:
            break
        thing = world.things[outer]
    return thing


def rooms_of(stand: Thing) -> tuple[str, ...]:
    if ROOM in stand.grades and not stand.between:
        return (stand.id,)
    return stand.between or (stand.place if isinstance(stand.place, str) else str(stand.whole),)


def position_of(world: World, stand: Thing, room: str) -> Vector | None:
    return stand.position or (None if stand.between else world.things[room].position)


def metres(one: Vector | None, other: Vector | None) -> float:
    """On the floor plan."""
    return math.hypot(one[0] - other[0], one[1] - other[1]) if one and other else UNMEASURED_METRES


def remoteness(world: World, thing: Thing, origin: Thing) -> float:
    """A quick measure, without routes, by which to put the things near a stand first."""
    if (stand := stand_of(world, thing)) is None or stand.id == origin.id:
        return 0
    rooms, own = rooms_of(stand), rooms_of(origin)
    here, there = position_of(world, origin, own[0]), position_of(world, stand, rooms[0])
    if any(room in own for room in rooms):
        return metres(here, there) + 100 * bool(origin.between and world.room in own and world.room not in rooms)
    return 200 + metres(here, there) + (20 * abs(here[2] - there[2]) if here and there else 0)


def lies_at(world: World, thing: Thing, places: Container[str]) -> bool:
    """Whether it is one of these places, or is in or on one."""
    return any(each.id in places for each in (thing, *world.around(thing)))


def hiding_places(world: World) -> list[Thing]:
    """The furniture that things can lie in or on, and the rooms that have none."""
    graph = world.graph

    def is_place(thing: Thing) -> bool:
        is_fixed = not graph.can("held", True, thing.grades) and not graph.is_agent(thing.grades)
        return is_fixed and graph.can(SEARCHED, True, thing.grades) and bool(graph.receives(thing.grades))

    places = [t for t in world.members(is_place) if t.place not in (ON_ROBOT, UNPLACED) and not t.between]
    furnished = {thing.place for thing in places if ROOM not in thing.grades}
    return [thing for thing in places if ROOM not in thing.grades or thing.id not in furnished]


def is_carried(world: World, thing: Thing) -> bool:
    outermost = world.root([thing, *world.around(thing)][-1])
    return outermost.place in (IN_GRIPPER, ON_ROBOT)


def load_of(world: World) -> list[Thing]:
    """What is in the robot's hands or lies directly on its trays."""
    return [thing for place in carrying_places(world) for thing in world.contents(place)]


def carrying_places(world: World) -> list[Place]:
    return [IN_GRIPPER, *(tray.id for tray in world.contents(ON_ROBOT) if world.graph.receives(tray.grades))]


def entrusted(world: World) -> list[Thing]:
    return list(world.fillers(Type(((ENTRUSTED,),))))


def mislaid(world: World) -> Iterator[Thing]:
    """The keys and badges that the robot has moved, and that are neither with it nor back."""
    for thing in entrusted(world) if world.has_places else ():
        is_moved = thing.found_at not in (None, thing.place) and thing.source(AT) is Source.SET
        if is_moved and not is_carried(world, thing) and not isinstance(thing.place, Spot):
            yield thing


def swinging_shut(door: Thing) -> list[Literal]:
    """What becomes of a door once the robot has gone through it or away from it."""
    if not door.state.get(SELF_CLOSING):
        return []
    return [Literal(door.id, "open", False), *[Literal(door.id, "locked", True)] * bool(door.state.get(SELF_LOCKING))]


def noting_its_lock(thing: Thing) -> Thing:
    """A self-closing door that is found locked will lock again."""
    if not (thing.state.get(SELF_CLOSING) and thing.state.get("locked")) or SELF_LOCKING in thing.state:
        return thing
    return replace(
        thing, state={**thing.state, SELF_LOCKING: True}, sources={**thing.sources, SELF_LOCKING: Source.OBSERVED}
    )


def enter_building(world: World, things: list[Thing]) -> None:
    """Give the robot a place of its own, once something lies in a room or joins two."""
    for room in (world.things[id_] for thing in things for id_ in thing.between):
        if ROOM not in world.things[room.id].grades:
            world.put(replace(room, grades={**room.grades, ROOM: 1.0}))
    holders = (world.things[thing.place] for thing in things if isinstance(thing.place, str))
    if world.has_links or any(ROOM in holder.grades for holder in holders):
        world.add_robot()
