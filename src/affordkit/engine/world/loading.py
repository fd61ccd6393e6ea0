"""Checks a scene against the graph, and makes a world of it."""

from collections.abc import Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from os import PathLike
from typing import Any

from affordkit.engine.world.duplicates import suspect_duplicates
from affordkit.engine.world.literals import IN_GRIPPER, granted
from affordkit.engine.world.state import Thing, World
from affordkit.knowledge import words
from affordkit.knowledge.documents import Document, parse_document, read_document
from affordkit.knowledge.graph import PLACE_STATES, Graph
from affordkit.schema.errors import did_you_mean
from affordkit.schema.graph import ROBOT, Grades, ObjectClass, has_part
from affordkit.schema.scene import Scene, SceneObject

SceneSource = Scene | str | PathLike[str] | Mapping[str, Any] | Sequence[Any]

INEXACT_LABEL = 0.8
"""The chance that a label with an unknown word in it is of the class that it ends in."""
LOOSE_PART = 0.95
"""The chance that a part belongs to one of the scene's fitting wholes, where the scene does not say."""


def scene_document(source: SceneSource) -> Document:
    if isinstance(source, str) and source.lstrip().startswith(("[", "{")) and source.rstrip().endswith(("]", "}")):
        return parse_document(source, "scene")
    if isinstance(source, str | PathLike):
        return read_document(source)
    return Document(dict(source) if isinstance(source, Mapping) else source, "scene")


def build_world(graph: Graph, source: SceneSource) -> World:
    document = scene_document(source)
    return _SceneReader(graph, document.validated(Scene), document).world()


def thing_of(graph: Graph, id_: str, label: str, kind: ObjectClass | None = None) -> Thing:
    """A thing that is known only by its label."""
    read = graph.names.read(label)
    kind = kind or (graph.classes[read.kind] if read.kind else None)
    thing = Thing(id_, label, kind, {}, qualities=read.qualities)
    if kind:
        thing.grades, thing.measures, thing.kinds = kind.grades, kind.measures, graph.kinds(kind.name)
        thing.state, thing.presumed = kind.state, frozenset(kind.state)
        if read.foreign:
            hinted = (graph.classes[name].grades for name in graph.names.hinted(label))
            thing.suspected = tuple(
                grades
                for grades in hinted
                if kind.name in grades or graph.receives(kind.grades) or kind.name.split()[-1] in grades
            )
        if not read.exact:
            thing.doubts = (granted(id_, f"{id_} is a kind of {kind.name}", INEXACT_LABEL),)
    if read.states:
        learn_states(graph, thing, dict(read.states))
    return thing


def learn_states(graph: Graph, thing: Thing, given: Mapping[str, bool]) -> None:
    """Let these states, and what follows from them, replace what was only presumed."""
    stated = {name: value for name, value in thing.state.items() if name not in thing.presumed}
    stated |= completed(graph, given, thing.grades)
    thing.state, thing.presumed = {**thing.state, **stated}, thing.presumed.difference(stated)


def completed(graph: Graph, state: Mapping[str, bool], grades: Grades) -> dict[str, bool]:
    """States, with those that follow from them."""
    implied = {other: False for name, value in state.items() if value for other in graph.states[name].excludes}
    implied |= {name: state[source] for name, source in graph.state_defaults.items() if source in state}
    implied |= {other: value for name, value in state.items() for other in graph.tied(name, grades)}
    return {**implied, **state}


class _SceneReader:
    def __init__(self, graph: Graph, scene: Scene, document: Document) -> None:
        self._graph, self._objects, self._document = graph, scene.objects, document
        self._index: dict[str, int] = {}

    def world(self) -> World:
        self._check_links()
        things = {item.id: thing_of(self._graph, item.id, item.label) for item in self._objects}
        by_class: dict[str, list[Thing]] = {}
        for thing in things.values():
            for key in thing.grades:
                by_class.setdefault(key, []).append(thing)
        for item in self._objects:
            if item.part_of:
                things[item.id] = self._as_part(things[item.id], things[item.part_of])
            elif not (item.at or item.held_by):
                things[item.id] = self._as_loose_part(things[item.id], item, by_class)
        for item in self._objects:
            self._describe(things[item.id], item)
        for item in self._objects:
            if item.at:
                things[item.id].loose = self._graph.is_loose(things[item.id].grades, things[item.at].grades)
            if item.part_of:
                whole, grades = things[item.part_of], things[item.id].grades
                whole.grades = {**{has_part(key): grade for key, grade in grades.items()}, **whole.grades}
        suspect_duplicates(self._graph, things.values())
        return World(self._graph, things.values())

    def _error(
        self, item: SceneObject, field: Sequence[str], problem: str, mend: str, index: int | None = None
    ) -> Exception:
        start = ["objects"] if isinstance(self._document.data, dict) else []
        return self._document.error([*start, self._index[item.id] if index is None else index, *field], problem, mend)

    def _check_links(self) -> None:
        for index, item in enumerate(self._objects):
            if self._index.setdefault(item.id, index) != index:
                raise self._error(item, ["id"], f"the id '{item.id}' is given twice", "Give each object its own", index)
        links: dict[str, list[str]] = {}
        for item in self._objects:
            if item.at and item.held_by:
                raise self._error(item, ["at"], f"{item.id} is both at a place and held", "Keep one of the two")
            for field, other in (("part_of", item.part_of), ("at", item.at), ("held_by", item.held_by)):
                if other and not (field == "held_by" and other.lower() == ROBOT):
                    self._check_id(item, [field], other)
                    links.setdefault(item.id, []).append(other)
        try:
            TopologicalSorter(links).prepare()
        except CycleError as error:
            cycle = error.args[1][::-1]
            problem = f"a cycle of places or parts: {' -> '.join(cycle)}"
            raise self._error(self._objects[self._index[cycle[0]]], [], problem, "Remove one of these links") from None

    def _check_id(self, item: SceneObject, field: list[str], other: str) -> None:
        if other not in self._index:
            mend = did_you_mean(other, self._index, "Add that object to the scene")
            raise self._error(item, field, f"no object has the id '{other}'", mend)

    def _part_classes(self, thing: Thing) -> list[ObjectClass]:
        """The classes of parts that a label can mean: a `handle` is a door's or a valve's."""
        graph = self._graph
        if not thing.kind:
            return []
        named = graph.names.named(thing.label) or (thing.kind.name,)
        narrower = graph.children.get(thing.kind.name, ()) if not thing.kind.part_of else ()
        compounds = [name for name in narrower if name.endswith(f" {thing.kind.name}")]
        return [graph.classes[name] for name in (*named, *compounds) if graph.classes[name].part_of]

    def _as_part(self, thing: Thing, whole: Thing) -> Thing:
        kind = next((k for k in self._part_classes(thing) if any(w in whole.grades for w in k.part_of)), None)
        thing = thing_of(self._graph, thing.id, thing.label, kind) if kind else thing
        for name, grades in whole.kind.parts.items() if whole.kind else ():
            if name in thing.grades or words.key(thing.label).endswith(words.key(name)):
                thing.grades = {**thing.grades, **grades, name: 1.0}
        thing.wholes = {whole.id: 1.0}
        return thing

    def _as_loose_part(self, thing: Thing, item: SceneObject, by_class: Mapping[str, list[Thing]]) -> Thing:
        read = self._graph.names.read(thing.label)
        for kind in self._part_classes(thing):
            if self._stands_alone(thing, kind):
                continue
            fitting = {w.id: w for key in kind.part_of for w in by_class.get(key, ()) if w is not thing}
            # An "alarm button" is some other thing's button, though a "gate button" may be the gate's.
            is_plain = not read.foreign or read.head == words.key(kind.name)
            wholes = [id_ for id_, w in fitting.items() if is_plain or set(read.foreign) & set(words.split(w.label))]
            if wholes:
                wholes = [whole for whole in wholes if self._lies_on(item, self._objects[self._index[whole]])] or wholes
                thing = thing_of(self._graph, thing.id, thing.label, kind)
                thing.wholes = dict.fromkeys(wholes, LOOSE_PART / len(wholes))
                break
        return thing

    def _stands_alone(self, thing: Thing, part: ObjectClass) -> bool:
        """A name's other sense needs `part_of`: a second fridge is no door of the first, and water is no tap."""
        is_other_sense = thing.kind is not None and thing.kind.name not in part.grades
        is_whole = any(key in thing.grades for key in part.part_of)
        return is_other_sense and (is_whole or self._graph.can("held", True, thing.grades))

    @staticmethod
    def _lies_on(part: SceneObject, whole: SceneObject) -> bool:
        if not (part.box and whole.box):
            return False
        return all(whole.box[i] <= (part.box[i] + part.box[i + 2]) / 2 <= whole.box[i + 2] for i in (0, 1))

    def _describe(self, thing: Thing, item: SceneObject) -> None:
        graph = self._graph
        thing.box, thing.point, thing.confidence = item.box, item.point, item.confidence
        thing.place = (
            IN_GRIPPER if item.held_by and item.held_by.lower() == ROBOT else item.held_by or item.at or thing.place
        )
        if item.confidence < 1:
            thing.doubts += (granted(item.id, f"{item.id} is there, as detected", item.confidence, detected=True),)
        if item.kinds:
            thing.kinds = self._kinds(item)
        given: dict[str, bool] = {}
        for name, value in item.state.items():
            if value is not None:
                self._set(thing, item, name, value, given)
        if given:
            learn_states(graph, thing, given)
        if thing.state.keys() - thing.presumed:
            self._notice_if_shut(thing)
        if traits := [quality for quality in thing.qualities if quality in graph.traits]:
            thing.grades = {**thing.grades, **dict.fromkeys(traits, 1.0)}

    def _notice_if_shut(self, thing: Thing) -> None:
        """Any container that the scene says is shut, or is open and can be shut, is an enclosure."""
        for trait, access in self._graph.shutting.items():
            shuts = all(
                thing.state.get(state) == (not value)
                or (state in thing.state and self._graph.can(state, not value, thing.grades))
                for state, value in access.items()
            )
            if shuts and not thing.access and "in" in self._graph.receives(thing.grades):
                thing.grades, thing.shut = {**thing.grades, trait: 1.0}, access

    def _kinds(self, item: SceneObject) -> dict[str, float]:
        if sum(item.kinds.values()) > 1.001:
            raise self._error(item, ["kinds"], "the chances add up to more than 1", "Lower one")
        kinds = {}
        for name, chance in item.kinds.items():
            if not (named := self._graph.names.named(name)):
                mend = did_you_mean(name, self._graph.classes, "Declare it in a pack")
                raise self._error(item, ["kinds", name], f"unknown class '{name}'", mend)
            kinds[named[0]] = chance
        return {name: chance for name, chance in kinds.items() if chance}

    def _set(
        self, thing: Thing, item: SceneObject, name: str, value: bool | float | str, given: dict[str, bool]
    ) -> None:
        graph, field = self._graph, ["state", name]
        senses = [(name, True)] if name in graph.states else graph.names.adjectives.get(words.key(name), [])
        if name in PLACE_STATES:
            raise self._error(item, field, "where a thing is, is no state", "Give 'at' or 'held_by' beside 'label'")
        if name in graph.states and graph.states[name].relation:
            if value is not False:
                self._check_id(item, field, str(value))
            thing.relations = {**thing.relations, name: None if value is False else str(value)}
        elif senses:
            if not isinstance(value, bool):
                raise self._error(item, field, f"found {value!r}", "It should be true or false, or left out if unknown")
            state, positive = senses[0]
            if name != state and item.state.get(state) not in (None, value == positive):
                raise self._error(item, field, f"it contradicts '{state}'", "Keep one of the two")
            given[state] = value == positive
        elif name in graph.measures:
            if isinstance(value, bool | str) or value < 0:
                raise self._error(
                    item, field, f"found {value!r}", f"It should be a number of {graph.measures[name].unit}"
                )
            thing.measures = {**thing.measures, name: value}
        elif isinstance(value, str) and words.key(value) in graph.names.qualities:
            thing.qualities += (graph.names.qualities[words.key(value)][1],)
        else:
            mend = did_you_mean(name, {*graph.states, *graph.measures}, "Declare it under states in a pack")
            raise self._error(item, field, f"unknown state '{name}'", mend)
