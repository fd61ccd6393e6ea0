"""Works out what a scene's entries are: the class of each, and which whole a part belongs to."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from affordkit.engine.world.entries import EntryReader, whole_of
from affordkit.engine.world.literals import granted
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing, thing_of
from affordkit.knowledge import words
from affordkit.knowledge.graph import Graph
from affordkit.schema.graph import Grades, ObjectClass, has_part
from affordkit.schema.scene import SceneObject

LOOSE_PART = 0.95
"""The chance that a part belongs to one of the scene's fitting wholes, where the scene does not say."""


class Recogniser:
    """Makes things of entries, beside those that a world already has. Their states and places are not its job."""

    def __init__(self, world: World, entries: Collection[SceneObject], reader: EntryReader) -> None:
        self._world, self._graph, self._reader = world, world.graph, reader
        self._entries = {item.id: item for item in entries}
        self._plain = {item.id: thing_of(world.graph, item.id, item.label) for item in entries}
        self._made: dict[str, Thing] = {}
        self._part_classes: dict[str, list[ObjectClass]] = {}
        self._wholes: dict[tuple[str, ...], list[Thing]] = {}
        self._grades: dict[tuple[int, ...], tuple[Grades, list[Grades]]] = {}

    def things(self) -> list[Thing]:
        parts: dict[str, list[Grades]] = {}
        for item in self._entries.values():
            thing = self._made_of(item)
            if item.part_of and whole_of(item):
                parts.setdefault(item.part_of, []).append(thing.grades)
        for id_, thing in self._made.items():
            if id_ in self._world.things:
                kept = (
                    p for p in self._world.parts(thing) if p.id not in self._entries and p.entry and p.entry.part_of
                )
                parts[id_] = [*parts.get(id_, ()), *(_own(part) for part in kept)]
            if parts.get(id_):
                thing.grades = self._with_parts(thing.grades, parts[id_])
        return [self._made[id_] for id_ in self._entries]

    def _made_of(self, item: SceneObject) -> Thing:
        if item.id not in self._made:
            thing = self._plain[item.id]
            if item.part_of and whole_of(item):
                entry = self._entries.get(item.part_of)
                thing = self._as_part(thing, self._made_of(entry) if entry else self._world.things[item.part_of])
            elif (
                not (item.at or item.held_by or item.part_of or item.between)
                and item.placed
                and self._classes_of(thing)
            ):
                thing = self._as_loose_part(thing, item)
            thing.entry, thing.box, thing.point, thing.confidence = item, item.box, item.point, item.confidence
            thing.between, thing.position = item.between, item.position
            if item.confidence < 1:
                thing.doubts += (granted(item.id, f"{item.id} is there, as detected", item.confidence, detected=True),)
            if item.kinds:
                thing.kinds = self._reader.kinds(item)
            self._made[item.id] = thing
        return self._made[item.id]

    def _with_parts(self, grades: Grades, parts: list[Grades]) -> Grades:
        """Wholes that are alike share the result, and so count as one sort."""
        key = (id(grades), *map(id, parts))
        if key not in self._grades:
            has = {has_part(name): grade for part in reversed(parts) for name, grade in part.items()}
            self._grades[key] = {**has, **grades}, [grades, *parts]  # Kept alive, so that no id is used twice.
        return self._grades[key][0]

    def _classes_of(self, thing: Thing) -> list[ObjectClass]:
        if thing.label not in self._part_classes:
            self._part_classes[thing.label] = part_classes(self._graph, thing.label)
        return self._part_classes[thing.label]

    def _as_part(self, thing: Thing, whole: Thing) -> Thing:
        kind = next((k for k in self._classes_of(thing) if any(w in whole.grades for w in k.part_of)), None)
        thing = thing_of(self._graph, thing.id, thing.label, kind) if kind and kind is not thing.kind else thing
        for name, grades in whole.kind.parts.items() if whole.kind else ():
            if name in thing.grades or words.key(thing.label).endswith(words.key(name)):
                thing = replace(thing, grades={**thing.grades, **grades, name: 1.0})
        thing.wholes = {whole.id: 1.0}
        return thing

    def _as_loose_part(self, thing: Thing, item: SceneObject) -> Thing:
        read = self._graph.names.read(thing.label)
        for kind in self._classes_of(thing):
            if self._stands_alone(thing, kind):
                continue
            # An "alarm button" is some other thing's button, though a "gate button" may be the gate's.
            is_plain = not read.foreign or read.head == words.key(kind.name)
            fitting = (whole for whole in self._fitting(kind.part_of) if whole.id != thing.id)
            wholes = [w for w in fitting if is_plain or set(read.foreign) & set(words.split(w.label))]
            if wholes:
                wholes = [whole for whole in wholes if self._lies_on(item, whole)] or wholes
                thing = thing_of(self._graph, thing.id, thing.label, kind)
                thing.wholes = dict.fromkeys((whole.id for whole in wholes), LOOSE_PART / len(wholes))
                break
        return thing

    def _fitting(self, keys: tuple[str, ...]) -> list[Thing]:
        """The things whose own label makes them one of these."""
        if keys not in self._wholes:
            graph = self._graph

            def fits(thing: Thing) -> bool:
                kind = graph.names.read(thing.label).kind
                return bool(kind and not graph.classes[kind].grades.keys().isdisjoint(keys))

            kept = (thing for thing in self._world.members(fits) if thing.id not in self._plain)
            self._wholes[keys] = [*kept, *filter(fits, self._plain.values())]
        return self._wholes[keys]

    def _stands_alone(self, thing: Thing, part: ObjectClass) -> bool:
        """A name's other sense needs `part_of`: a second fridge is no door of the first, and water is no tap."""
        is_other_sense = thing.kind is not None and thing.kind.name not in part.grades
        is_whole = any(key in thing.grades for key in part.part_of)
        return is_other_sense and (is_whole or self._graph.can("held", True, thing.grades))

    def _lies_on(self, part: SceneObject, whole: Thing) -> bool:
        box = self._entries[whole.id].box if whole.id in self._entries else whole.box
        if not (part.box and box):
            return False
        return all(box[i] <= (part.box[i] + part.box[i + 2]) / 2 <= box[i + 2] for i in (0, 1))


def part_classes(graph: Graph, label: str) -> list[ObjectClass]:
    """The classes of parts that a label can mean: a `handle` is a door's or a valve's."""
    if not (kind := graph.names.read(label).kind):
        return []
    named = graph.names.named(label) or (kind,)
    narrower = graph.children.get(kind, ()) if not graph.classes[kind].part_of else ()
    compounds = [name for name in narrower if name.endswith(f" {kind}")]
    return [graph.classes[name] for name in (*named, *compounds) if graph.classes[name].part_of]


def strays(world: World, wholes: Iterable[Thing]) -> list[Thing]:
    """The parts that the scene ties to nothing, and that could belong to one of these wholes."""
    keys = {key for whole in wholes for key in whole.grades}
    fitting = world.members(lambda t: any(keys.intersection(k.part_of) for k in part_classes(world.graph, t.label)))
    return [t for t in fitting if t.entry and not (t.entry.part_of or t.entry.at or t.entry.held_by)]


def _own(part: Thing) -> Grades:
    """Without what it has from its own listed parts."""
    inherited = part.kind.grades if part.kind else {}
    extra = [key for key in part.grades if key.startswith("has ") and key not in inherited]
    return {key: grade for key, grade in part.grades.items() if key not in extra} if extra else part.grades
