"""The objects of one question, each with what the graph knows of its class."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from affordkit.engine.world.literals import IN_GRIPPER, UNKNOWN_PLACE, Assumption, Literal, granted
from affordkit.knowledge.graph import Graph
from affordkit.schema.base import Box, Point
from affordkit.schema.graph import AT, ROBOT, Grades, ObjectClass, Prohibition, Type

RARE_SHARE = 0.005
"""The share of a kind that states none, beside siblings that do."""


@dataclass(slots=True, eq=False)
class Thing:
    id: str
    label: str
    kind: ObjectClass | None
    grades: Grades
    place: str = UNKNOWN_PLACE
    wholes: Mapping[str, float] = field(default_factory=dict)
    """What it is a part of, with the chance of each where the scene does not say."""
    part_name: str | None = None
    """Set for a part that has no id of its own."""
    state: Mapping[str, bool] = field(default_factory=dict)
    presumed: frozenset[str] = frozenset()
    """The states that only its class gives. They never meet a goal or contradict a description."""
    relations: Mapping[str, str | None] = field(default_factory=dict)
    measures: Mapping[str, float] = field(default_factory=dict)
    qualities: tuple[str, ...] = ()
    kinds: Mapping[str, float] = field(default_factory=dict)
    suspected: tuple[Grades, ...] = ()
    """Other classes that its label or box hints at. They give it no uses, but prohibitions on them apply to it."""
    loose: bool = False
    """It is poured into its place, and cannot be taken out by hand."""
    shut: Mapping[str, bool] = field(default_factory=dict)
    """What must hold to reach into it, where only the scene says that it shuts."""
    doubts: tuple[Assumption, ...] = ()
    """What any plan that uses it takes for granted."""
    confidence: float = 1.0
    box: Box | None = None
    point: Point | None = None

    @property
    def access(self) -> Mapping[str, bool]:
        return self.shut or (self.kind.access if self.kind else {})

    @property
    def hands(self) -> int:
        """How many holding it takes."""
        return self.kind.hands if self.kind else 1

    def may_be(self, type_: Type) -> bool:
        """Whether it fits, or is suspected of being something that does."""
        return any(map(type_.fit, (self.grades, *self.suspected)))

    def is_cleared(self, rule: Prohibition) -> bool:
        """Whether a state of it is known that lifts the rule."""
        return any(self.state.get(state) == (not value) for state, value in rule.when.items())


class World:
    """A scene's objects. Only they and the parts that their classes always have are at hand."""

    imagined = False

    def __init__(self, graph: Graph, things: Iterable[Thing] = ()) -> None:
        self.graph = graph
        self.things = {thing.id: thing for thing in things}
        self.listed = list(self.things.values())
        """Without the parts that have no id, which join `things` when they are first needed."""
        self.contents: dict[str, list[Thing]] = {}
        self._listed_parts: dict[str, list[Thing]] = {}
        for thing in self.listed:
            self.contents.setdefault(thing.place, []).append(thing)
            for whole in thing.wholes:
                self._listed_parts.setdefault(whole, []).append(thing)
        self._parts: dict[str, list[Thing]] = {}
        self._fillers: dict[Type, list[Thing]] = {}

    def fillers(self, type_: Type) -> Iterable[Thing]:
        """The things that fill a role, or would as one of the kinds that they may be."""
        if type_ not in self._fillers:
            self._fillers[type_] = [thing for thing in self.listed if self._may_fill(thing, type_)]
        return self._fillers[type_]

    def part_fillers(self, whole: Thing, type_: Type) -> Iterable[Thing]:
        return [part for part in self.parts(whole) if self._may_fill(part, type_)]

    def whole_fillers(self, part: Thing, type_: Type) -> Iterable[Thing]:
        return [self.things[whole] for whole in part.wholes if self._may_fill(self.things[whole], type_)]

    def parts(self, whole: Thing) -> list[Thing]:
        if whole.id not in self._parts:
            listed = self._listed_parts.get(whole.id, [])
            always = whole.kind.parts.items() if whole.kind and not whole.part_name else ()
            unlisted = [
                self._part(whole, name, grades) for name, grades in always if not self._among(name, grades, listed)
            ]
            self._parts[whole.id] = listed + unlisted
        return self._parts[whole.id]

    def root(self, thing: Thing) -> Thing:
        """The whole that a thing moves with."""
        while thing.place == UNKNOWN_PLACE and len(thing.wholes) == 1:
            thing = self.things[next(iter(thing.wholes))]
        return thing

    def around(self, thing: Thing) -> Iterator[Thing]:
        """What it is in or on, from the inside out."""
        while (place := self.root(thing).place) not in (IN_GRIPPER, UNKNOWN_PLACE):
            yield (thing := self.things[place])

    def amended(self, things: Iterable[Thing]) -> "World":
        """This world with some things replaced by what the goal says of them."""
        changed = {thing.id: thing for thing in things if self.things[thing.id] is not thing and not thing.part_name}
        return type(self)(self.graph, (changed.get(t.id, t) for t in self.listed)) if changed else self

    def truth(self, fact: Literal) -> bool | None:
        """Whether a fact holds at the start; None if that is unknown."""
        thing = self.things[fact.thing]
        if fact.state == AT:
            return (thing.place == fact.other) == fact.value
        if fact.other is not None:
            return (thing.relations[fact.state] == fact.other) == fact.value if fact.state in thing.relations else None
        value = thing.state.get(fact.state)
        return None if value is None else value == fact.value

    def signature(self, thing: Thing) -> Hashable:
        """Equal for things that can stand in for each other."""
        if thing.id in self._listed_parts or thing.id in self.contents:
            return thing.id
        details = (thing.wholes, thing.state, thing.relations, thing.measures, thing.kinds)
        return (
            thing.kind or thing.label,
            thing.place,
            thing.qualities,
            thing.loose,
            thing.presumed,
            *(tuple(d.items()) for d in details),
        )

    @staticmethod
    def name(id_: str) -> str:
        """What an answer calls it: a part with no id goes by its whole."""
        return ROBOT if id_ == IN_GRIPPER else id_.partition("\0")[0]

    @staticmethod
    def spoken(id_: str) -> str:
        return "the robot" if id_ == IN_GRIPPER else id_.replace("\0", "'s ")

    def _may_fill(self, thing: Thing, type_: Type) -> bool:
        return bool(type_.fit(thing.grades)) or any(type_.fit(self.graph.classes[k].grades) for k in thing.kinds)

    def _among(self, name: str, grades: Grades, listed: list[Thing]) -> bool:
        traits = [key for key in grades if key in self.graph.traits]
        return any(name in part.grades or (traits and all(key in part.grades for key in traits)) for part in listed)

    def _part(self, whole: Thing, name: str, grades: Grades) -> Thing:
        kind = self.graph.classes.get(name)
        part = Thing(f"{whole.id}\0{name}", name, kind, grades, wholes={whole.id: 1.0}, part_name=name, box=whole.box)
        part.doubts, part.state = whole.doubts, kind.state if kind else {}
        part.presumed = frozenset(part.state)
        self.things[part.id] = part
        return part


class ImaginedWorld(World):
    """Stands in for a scene when there is none: whatever a way needs is there, named by its class."""

    imagined = True

    def imagine(self, kind: ObjectClass | None, id_: str, *, listed: bool = False) -> Thing:
        if id_ not in self.things:
            thing = self.things[id_] = Thing(id_, id_, kind, kind.grades if kind else {})
            if kind:
                thing.state, thing.presumed, thing.measures = kind.state, frozenset(kind.state), kind.measures
        if listed and self.things[id_] not in self.listed:
            self.listed.append(self.things[id_])
        return self.things[id_]

    def fillers(self, type_: Type) -> Iterable[Thing]:
        named = [thing for thing in self.listed if type_.fit(thing.grades)]
        yield from named
        for kind in self.graph.exemplars(type_):
            if not any(kind.name in thing.grades for thing in named):
                yield self.imagine(kind, kind.name)

    def part_fillers(self, whole: Thing, type_: Type) -> Iterable[Thing]:
        if always := list(super().part_fillers(whole, type_)):
            return always
        named = [t for t in self.listed if t is not whole and t.kind and t.kind.part_of and type_.fit(t.grades)]
        kinds = [k for k in self.graph.members(type_) if not k.abstract and any(w in whole.grades for w in k.part_of)]
        widest = [kind for kind in kinds if not any(self.graph.classes[p] in kinds for p in kind.parents)]
        return [self._fitted(part, whole) for part in named or [self.imagine(kind, kind.name) for kind in widest]]

    def whole_fillers(self, part: Thing, type_: Type) -> Iterable[Thing]:
        whole = next((thing for thing in self.fillers(type_) if thing is not part), None)
        if whole:
            part.wholes = {**part.wholes, whole.id: 1.0}
        return [whole] if whole else []

    def _fitted(self, part: Thing, whole: Thing) -> Thing:
        if whole.id not in part.wholes:
            part.wholes = {**part.wholes, whole.id: 1.0}
            if part.kind and part not in self.listed and (share := self._commonness(part.kind)) < 1:
                part.doubts = (granted(part.id, f"{whole.id} has a {part.id}", share),)
        return part

    def _commonness(self, kind: ObjectClass) -> float:
        if not kind.parents:
            return 1.0
        parent = self.graph.classes[kind.parents[0]]
        if not kind.share and not self.graph.kinds(parent.name):
            return 1.0
        return (kind.share or RARE_SHARE) * self._commonness(parent)
