"""Reads a scene's entry for an object against the graph, and writes one for a thing as it now is."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from affordkit.engine.world.literals import IN_GRIPPER, ON_ROBOT, UNKNOWN_PLACE, UNPLACED, Place
from affordkit.engine.world.state import World
from affordkit.engine.world.things import FIRST_HAND, Source, Thing
from affordkit.knowledge import words
from affordkit.knowledge.graph import PLACE_STATES, Graph
from affordkit.schema.errors import did_you_mean
from affordkit.schema.graph import AT, ROBOT
from affordkit.schema.scene import RobotPlace, Scene, SceneObject

Complaint = Callable[[SceneObject, Sequence[str], str, str], Exception]
"""Makes the error for an entry, from the field, the problem and the mend."""


@dataclass(slots=True)
class Description:
    """An entry's `state`, sorted out and under the packs' own names."""

    states: dict[str, bool] = field(default_factory=dict)
    relations: dict[str, str | None] = field(default_factory=dict)
    measures: dict[str, float] = field(default_factory=dict)
    qualities: tuple[str, ...] = ()


class EntryReader:
    """Checks the names in entries. `ids` are the objects that they may refer to."""

    def __init__(self, graph: Graph, ids: Container[str], known: Iterable[str], complain: Complaint) -> None:
        self._graph, self._ids, self._known, self.complain = graph, ids, known, complain

    def check_links(self, item: SceneObject) -> None:
        if item.at and item.held_by:
            raise self.complain(item, ["at"], f"{item.id} is both at a place and held", "Keep one of the two")
        for name, other in (("part_of", item.part_of), ("at", item.at), ("held_by", item.held_by)):
            if other and not (name != "at" and other.lower() == ROBOT):
                self._check_id(item, [name], other)
        for room in item.between:
            self._check_id(item, ["between"], room)
        if item.between and (len({*item.between} - {item.id}) != len(item.between) or len(item.between) < 2):
            raise self.complain(item, ["between"], f"{item.id} must join two or more different rooms", "List each once")
        if (item.between or not item.placed) and (item.at or item.held_by or item.part_of):
            name = "between" if item.between else "placed"
            raise self.complain(item, [name], f"{item.id} has both '{name}' and a place", "Keep one of the two")

    def kinds(self, item: SceneObject) -> dict[str, float]:
        if sum(item.kinds.values()) > 1.001:
            raise self.complain(item, ["kinds"], "the chances add up to more than 1", "Lower one")
        kinds = {}
        for name, chance in item.kinds.items():
            if not (named := self._graph.names.named(name)):
                mend = did_you_mean(name, self._graph.classes, "Declare it in a pack")
                raise self.complain(item, ["kinds", name], f"unknown class '{name}'", mend)
            kinds[named[0]] = chance
        return {name: chance for name, chance in kinds.items() if chance}

    def description(self, item: SceneObject, state: Mapping[str, bool | float | str | None]) -> Description:
        found = Description()
        for name, value in state.items():
            if value is not None:
                self._sort(item, name, value, found)
        return found

    def _check_id(self, item: SceneObject, where: list[str], other: str) -> None:
        if other not in self._ids:
            mend = did_you_mean(other, self._known, "Add that object to the scene")
            raise self.complain(item, where, f"no object has the id '{other}'", mend)

    def _sort(self, item: SceneObject, name: str, value: bool | float | str, found: Description) -> None:
        graph, where = self._graph, ["state", name]
        if name in PLACE_STATES:
            raise self.complain(item, where, "where a thing is, is no state", "Give 'at' or 'held_by' beside 'label'")
        if name in graph.states and graph.states[name].relation:
            if value is not False:
                self._check_id(item, where, str(value))
            found.relations[name] = None if value is False else str(value)
        elif sense := sense_of(graph, name):
            if not isinstance(value, bool):
                mend = "It should be true or false, or left out if unknown"
                raise self.complain(item, where, f"found {value!r}", mend)
            state, positive = sense
            if found.states.setdefault(state, value == positive) != (value == positive):
                raise self.complain(item, where, f"it contradicts '{state}'", "Keep one of the two")
        elif name in graph.measures:
            if isinstance(value, bool | str) or value < 0:
                mend = f"It should be a number of {graph.measures[name].unit}"
                raise self.complain(item, where, f"found {value!r}", mend)
            found.measures[name] = value
        elif isinstance(value, str) and words.key(value) in graph.names.qualities:
            found.qualities += (graph.names.qualities[words.key(value)][1],)
        else:
            mend = did_you_mean(name, {*graph.states, *graph.measures}, "Declare it under states in a pack")
            raise self.complain(item, where, f"unknown state '{name}'", mend)


def sense_of(graph: Graph, name: str) -> tuple[str, bool] | None:
    """The state that a word stands for, and for which of its values: `shut` is `open`, false."""
    if name in graph.states:
        return name, True
    return next(iter(graph.names.adjectives.get(words.key(name), ())), None)


def place_of(item: SceneObject) -> Place:
    if item.held_by and item.held_by.lower() == ROBOT:
        return IN_GRIPPER
    if item.part_of and not whole_of(item):
        return ON_ROBOT
    return item.held_by or item.at or (UNKNOWN_PLACE if item.placed else UNPLACED)


def whole_of(item: SceneObject) -> str | None:
    """The robot is no object of the scene."""
    return None if item.part_of and item.part_of.lower() == ROBOT else item.part_of


def scene_of(world: World) -> Scene:
    """What is known at first hand, as far as a scene can say it: it has no entry for a part without an id."""
    objects, stand = tuple(entry_of(world, thing) for thing in world.listed), world.stand
    robot = RobotPlace(at=stand, room=world.room if world.things[stand].between else None) if stand else None
    return Scene.model_construct(objects=objects, robot=robot, complete=world.is_complete)


def entry_of(world: World, thing: Thing) -> SceneObject:
    entry = thing.entry or SceneObject(id=thing.id, label=thing.label)
    changed = {name for name, source in thing.sources.items() if source in (Source.OBSERVED, Source.SET)}
    state = {}
    for name, value in entry.state.items():
        sense = sense_of(world.graph, name)
        is_known = sense and (sense[0] in thing.state or sense[0] in thing.relations)
        if not sense or (is_known and thing.source(sense[0]) in FIRST_HAND and sense[0] not in changed):
            state[name] = value
    state |= {name: value for name, value in thing.state.items() if name in changed}
    state |= {name: other or False for name, other in thing.relations.items() if name in changed}
    state |= {
        name: other if holds and other in world.things and world.name(other) == other else False
        for (name, other), holds in thing.ties.items()
    }
    update: dict[str, object] = {} if state == entry.state else {"state": state}
    if thing.place is UNPLACED:
        update |= {"at": None, "held_by": None, "placed": False}
    elif AT in changed and thing.place is not ON_ROBOT:
        holder = world.holder(thing)
        is_held = thing.place is IN_GRIPPER or (holder and world.graph.is_agent(holder.grades))
        place = None if thing.place is UNKNOWN_PLACE or (holder and holder.part_name) else world.name(thing.place)
        update |= {"placed": True}
        update |= {"at": None, "held_by": None, "held_by" if is_held or place == entry.held_by else "at": place}
    return entry.model_copy(update=update) if update else entry
