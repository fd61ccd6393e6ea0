"""One object of the world: what it is, its states, and how each came to be known."""

from collections.abc import Container, Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum

from affordkit.engine.world.literals import UNKNOWN_PLACE, Assumption, Place, granted
from affordkit.knowledge import notation
from affordkit.knowledge.graph import Graph
from affordkit.schema.base import Box, Point, Vector
from affordkit.schema.graph import AT, ROOM, Grades, ObjectClass, Prohibition, Type
from affordkit.schema.scene import SceneObject

INEXACT_LABEL = 0.8
"""The chance that a label with an unknown word in it is of the class that it ends in."""


class Source(Enum):
    """How a fact came to be known."""

    GIVEN = "given"
    """The first scene has it."""
    OBSERVED = "observed"
    SET = "set"
    """An action brought it about."""
    STATED = "stated"
    """The goal's words say so."""
    PRESUMED = "presumed"
    """It is usual for the class. That never meets a goal or contradicts a description."""

    __hash__ = object.__hash__


FIRST_HAND = frozenset({Source.GIVEN, Source.OBSERVED, Source.SET})


@dataclass(slots=True, eq=False)
class Thing:
    """Worlds share their things, so one that is in a world is replaced and never changed."""

    id: str
    label: str
    kind: ObjectClass | None
    grades: Grades
    place: Place = UNKNOWN_PLACE
    has_origin: bool = True
    """It was found at no named place, so it can be put back where it was."""
    wholes: Mapping[str, float] = field(default_factory=dict)
    """What it is a part of, with the chance of each where the scene does not say."""
    part_name: str | None = None
    """Set for a part that has no id of its own."""
    state: Mapping[str, bool] = field(default_factory=dict)
    relations: Mapping[str, str | None] = field(default_factory=dict)
    """The one other thing that a scene names for a relation, or None if it says that there is none."""
    ties: Mapping[tuple[str, str], bool] = field(default_factory=dict)
    """What actions have made of a relation since, for each other thing."""
    sources: Mapping[str, Source] = field(default_factory=dict)
    """For its states, its relations and `at`. What has no entry is presumed."""
    measures: Mapping[str, float] = field(default_factory=dict)
    qualities: tuple[str, ...] = ()
    kinds: Mapping[str, float] = field(default_factory=dict)
    hinted: tuple[Grades, ...] = ()
    """Other classes that its label hints at. They give it no uses, but prohibitions on them apply to it."""
    duplicates: Mapping[str, Grades] = field(default_factory=dict)
    """Detections on the same box, whose prohibitions apply to it too."""
    shut: Mapping[str, bool] = field(default_factory=dict)
    """What must hold to reach into it, where only the scene says that it shuts."""
    doubts: tuple[Assumption, ...] = ()
    """What any plan that uses it takes for granted."""
    confidence: float = 1.0
    box: Box | None = None
    point: Point | None = None
    entry: SceneObject | None = None
    """How it was last described."""
    between: tuple[str, ...] = ()
    position: Vector | None = None
    found_at: Place | None = None
    """Where it was before the robot first moved it."""
    is_unlisted: bool = False
    """No scene has shown it. It stands in for a thing that is looked for."""
    is_hoped_for: bool = False
    """Its place is a guess, which a look there will bear out or not."""
    said_to_be_at: tuple[str, ...] = ()
    is_only_there: bool = False
    """It stands for whatever else may lie at those places, so it is looked for nowhere else."""
    number: int = 0
    """Its place in the order of the scene."""

    @property
    def access(self) -> Mapping[str, bool]:
        """What must hold of it before its contents can be reached."""
        return self.shut or (self.kind.access if self.kind else {})

    @property
    def hands(self) -> int:
        """How many holding it takes."""
        return self.kind.hands if self.kind else 1

    @property
    def whole(self) -> str | None:
        """Its whole, if only one can be."""
        return next(iter(self.wholes)) if len(self.wholes) == 1 else None

    @property
    def presumed(self) -> frozenset[str]:
        """The states that only its class gives."""
        return frozenset(self.state.keys() - self.sources.keys())

    @property
    def suspected(self) -> tuple[Grades, ...]:
        return (*self.hinted, *self.duplicates.values()) if self.duplicates else self.hinted

    @property
    def sort(self) -> Hashable:
        """Equal for things that every rule takes alike."""
        return tuple(self.grades), *self.kinds, *map(tuple, self.suspected)

    def source(self, name: str) -> Source:
        return self.sources.get(name, Source.PRESUMED)

    def may_be(self, graph: Graph, type_: Type) -> bool:
        """Whether it fits, or could be something that does. This is how rules match."""
        if type_.fit(self.grades) or any(map(type_.fit, self.suspected)):
            return True
        return any(type_.fit(graph.classes[kind].grades) for kind in self.kinds)

    def is_cleared(self, rule: Prohibition) -> bool:
        """Whether its states lift the rule."""
        if any(self.state.get(state) != value for state, value in rule.if_known.items()):
            return True
        known = (state for state in rule.when if self.source(state) in FIRST_HAND)
        return any(self.state.get(state) == (not rule.when[state]) for state in known)

    def related(self, names: Container[str]) -> list[tuple[str, str]]:
        """Each of these relations that holds of it, with the other thing."""
        given = {(name, other): True for name, other in self.relations.items() if other}
        return [tie for tie, holds in {**given, **self.ties}.items() if holds and tie[0] in names]


def thing_of(graph: Graph, id_: str, label: str, kind: ObjectClass | None = None) -> Thing:
    """A thing that is known only by its label."""
    read = graph.names.read(label)
    kind = kind or (graph.classes[read.kind] if read.kind else None)
    thing = Thing(id_, label, kind, {}, qualities=read.qualities)
    if kind:
        thing.grades, thing.measures, thing.state = kind.grades, kind.measures, kind.state
        thing.kinds = graph.kinds(kind.name)
        if read.foreign:
            hinted = (graph.classes[name].grades for name in graph.names.hinted(label))
            is_either = len(notation.parse(label).names) > 1
            thing.hinted = tuple(
                grades
                for grades in hinted
                if is_either or kind.name in grades or graph.receives(kind.grades) or kind.name.split()[-1] in grades
            )
        if not read.exact:
            thing.doubts = (granted(id_, f"{id_} is a kind of {kind.name}", INEXACT_LABEL),)
    return with_states(graph, thing, dict(read.states), Source.GIVEN) if read.states else thing


def with_states(graph: Graph, thing: Thing, states: Mapping[str, bool], source: Source) -> Thing:
    """A copy that has these states and those that follow from them, and none that they contradict."""
    news = with_implied(graph, states, thing.grades)
    if source is Source.STATED:
        news = {name: value for name, value in news.items() if name in states or thing.source(name) not in FIRST_HAND}
    contradicted = (old for old in thing.state.items() if old[0] in thing.sources and old[0] not in news)
    stale = [old[0] for old in contradicted if any(graph.opposed(old, new) for new in states.items())]
    thing = without_states(thing, stale) if stale and source is not Source.STATED else thing
    return replace(thing, state={**thing.state, **news}, sources={**thing.sources, **dict.fromkeys(news, source)})


def without_states(thing: Thing, names: Iterable[str]) -> Thing:
    """A copy of which these states and relations are unknown."""
    gone = set(names)
    return replace(
        thing,
        state={name: value for name, value in thing.state.items() if name not in gone},
        relations={name: other for name, other in thing.relations.items() if name not in gone},
        ties={tie: value for tie, value in thing.ties.items() if tie[0] not in gone},
        sources={name: source for name, source in thing.sources.items() if name not in gone},
    )


def moved(thing: Thing, place: Place, source: Source) -> Thing:
    """A copy at another place. Only after its own moves does the robot know the way back to where it was found."""
    has_origin = thing.has_origin if source is Source.SET or place == thing.place else place is UNKNOWN_PLACE
    found_at = thing.found_at or (thing.place if source is Source.SET else None)
    return replace(thing, place=place, has_origin=has_origin, found_at=found_at, sources={**thing.sources, AT: source})


def with_implied(graph: Graph, states: Mapping[str, bool], grades: Grades) -> dict[str, bool]:
    """States, with those that follow from them: what is hot is not cold."""
    implied = {other: False for name, value in states.items() if value for other in graph.states[name].excludes}
    implied |= {name: states[source] for name, source in graph.state_defaults.items() if source in states}
    implied |= {other: value for name, value in states.items() for other in graph.tied(name, grades)}
    return {**implied, **states}


def shut_by(graph: Graph, thing: Thing, access: Mapping[str, bool]) -> Thing:
    """A copy that is an enclosure, of the first sort that opens in this way."""
    trait = next((trait for trait, its in graph.shutting.items() if its == access), None)
    return replace(
        thing, shut=access, grades={**thing.grades, trait: 1.0} if trait and ROOM not in thing.grades else thing.grades
    )


def as_enclosure(graph: Graph, thing: Thing) -> Thing:
    """Any container that is said to be shut, or to be open and can be shut, is an enclosure. So is a shut room."""
    if thing.access or not thing.sources:
        return thing
    if ROOM in thing.grades and (thing.state.get("open") is False or thing.state.get("locked")):
        return replace(thing, shut={"open": True})
    for access in graph.shutting.values():
        shuts = all(
            thing.state.get(state) == (not value)
            or (state in thing.state and graph.can(state, not value, thing.grades))
            for state, value in access.items()
        )
        if shuts and "in" in graph.receives(thing.grades):
            return shut_by(graph, thing, access)
    return thing
