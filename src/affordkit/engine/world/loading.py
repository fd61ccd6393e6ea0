"""Checks a scene against the graph, and makes a world of it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from typing import Any

from affordkit.engine.world.collector import collector_paused
from affordkit.engine.world.duplicates import mark_duplicates
from affordkit.engine.world.entries import Complaint, Description, EntryReader, place_of, whole_of
from affordkit.engine.world.literals import UNKNOWN_PLACE
from affordkit.engine.world.places import enter_building, noting_its_lock, rooms_of, stand_of
from affordkit.engine.world.recognition import Recogniser
from affordkit.engine.world.state import World
from affordkit.engine.world.surroundings import settle_in
from affordkit.engine.world.things import Source, Thing, as_enclosure, with_implied
from affordkit.knowledge.documents import Document, parse_document, read_document
from affordkit.knowledge.graph import Graph
from affordkit.schema.errors import did_you_mean
from affordkit.schema.graph import AT, ROBOT
from affordkit.schema.scene import RobotPlace, Scene, SceneObject

SceneSource = Scene | str | PathLike[str] | Mapping[str, Any] | Sequence[Any]

MAX_DEPTH = 50
"""How many things may lie in, on or be part of one another."""


def scene_document(source: SceneSource) -> Document:
    if isinstance(source, str) and source.lstrip().startswith(("[", "{")) and source.rstrip().endswith(("]", "}")):
        return parse_document(source, "scene")
    if isinstance(source, str | PathLike):
        return read_document(source)
    return Document(dict(source) if isinstance(source, Mapping) else source, "scene")


@collector_paused()
def build_world(graph: Graph, source: SceneSource) -> World:
    document = scene_document(source)
    scene = document.validated(Scene)
    objects = scene.objects

    def complain(item: SceneObject, field: Sequence[str], problem: str, mend: str) -> Exception:
        index = next(number for number, other in enumerate(objects) if other is item)
        return document.error([*(["objects"] if isinstance(document.data, dict) else []), index, *field], problem, mend)

    entries: dict[str, SceneObject] = {}
    for item in objects:
        if entries.setdefault(item.id, item) is not item:
            raise complain(item, ["id"], f"the id '{item.id}' is given twice", "Give each object its own")
    world, reader = World(graph), EntryReader(graph, entries, entries, complain)
    for item in objects:
        reader.check_links(item)
    check_nesting(objects, lambda id_: outer_ids(entries[id_]), complain)
    things = Recogniser(world, objects, reader).things()
    things = [_as_given(graph, thing, item, reader) for thing, item in zip(things, objects, strict=True)]
    for thing in things:
        world.put(thing)
    for thing in things:
        world.fit_parts(thing)
    mark_duplicates(world, entries)
    settle_in(world, things)
    world.is_complete = scene.complete
    enter_building(world, things)
    if scene.robot:
        place_robot(world, scene.robot, lambda problem, mend: document.error(["robot"], problem, mend), as_given=True)
    return world


def place_robot(
    world: World, place: RobotPlace, complain: Callable[[str, str], Exception], *, as_given: bool = False
) -> None:
    """`as_given` is for a scene, whose doors are described as the robot sees them from there."""
    if not (thing := world.things.get(place.at)):
        mend = did_you_mean(place.at, (each.id for each in world.listed), "Add that object to the scene")
        raise complain(f"no object has the id '{place.at}'", mend)
    if not (stand := stand_of(world, thing)):
        raise complain(f"the robot is at {place.at}, which is in no room", "Give it a room as its 'at'")
    rooms = rooms_of(stand)
    room = place.room or (rooms[0] if len(rooms) == 1 else world.room)
    if room not in rooms:
        raise complain(f"{stand.id} is in {' and '.join(rooms)}", "Give the robot's side as 'room'")
    world.add_robot()
    world.is_robot_placed, world.room = True, room if as_given else world.room
    world.move_robot(stand.id, room)


def outer_ids(item: SceneObject) -> list[str]:
    holder = item.held_by if item.held_by and item.held_by.lower() != ROBOT else item.at
    return [id_ for id_ in (whole_of(item), holder) if id_]


def check_nesting(entries: Iterable[SceneObject], outer: Callable[[str], list[str]], complain: Complaint) -> None:
    """Refuse a cycle, or too tall a stack, outwards from each entry."""
    depths: dict[str, int] = {}

    def depth(item: SceneObject, path: tuple[str, ...]) -> int:
        id_ = path[-1]
        if id_ in path[:-1]:
            cycle = " -> ".join(path[path.index(id_) :])
            raise complain(item, [], f"a cycle of places or parts: {cycle}", "Remove one of these links")
        if id_ not in depths and len(path) <= MAX_DEPTH:
            depths[id_] = 1 + max([depth(item, (*path, other)) for other in outer(id_)], default=0)
        if len(path) - 1 + depths.get(id_, 1) > MAX_DEPTH:
            problem = f"things lie in, on or are part of one another at most {MAX_DEPTH} deep"
            raise complain(item, [], problem, "Give the things of a stack the place that it stands on")
        return depths[id_]

    for item in entries:
        if item.at and not item.part_of and (below := depths.get(item.at, MAX_DEPTH)) < MAX_DEPTH:
            depths[item.id] = below + 1  # Most things lie on what has been checked already.
        elif item.at or item.held_by or item.part_of:
            depth(item, (item.id,))


def take_measures(graph: Graph, thing: Thing, said: Description) -> None:
    """Give a thing that is not yet in a world its measures and qualities."""
    if said.measures:
        thing.measures = {**thing.measures, **said.measures}
    thing.qualities += said.qualities
    if traits := [quality for quality in thing.qualities if quality in graph.traits]:
        thing.grades = {**thing.grades, **dict.fromkeys(traits, 1.0)}


def _as_given(graph: Graph, thing: Thing, item: SceneObject, reader: EntryReader) -> Thing:
    if item.state or thing.qualities:
        said = reader.description(item, item.state)
        states = with_implied(graph, said.states, thing.grades)
        thing.state, thing.relations = {**thing.state, **states}, said.relations
        thing.sources = {**thing.sources, **dict.fromkeys((*states, *said.relations), Source.GIVEN)}
        take_measures(graph, thing, said)
    thing = noting_its_lock(as_enclosure(graph, thing))
    if (place := place_of(item)) is not UNKNOWN_PLACE:
        thing.place, thing.has_origin, thing.sources = place, False, {**thing.sources, AT: Source.GIVEN}
    return thing
