"""The one state: every thing, where it is, and what is known of it."""

import copy
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from operator import attrgetter
from typing import TypeVar

from affordkit.engine.world.indexes import Groups, Likenesses, Spellings
from affordkit.engine.world.literals import IN_GRIPPER, ROBOT_BASE, UNKNOWN_PLACE, UNPLACED, Literal, Place, Spot
from affordkit.engine.world.things import FIRST_HAND, Source, Thing, moved
from affordkit.knowledge.graph import Graph
from affordkit.schema.graph import AT, OPENS_AWAY, ROOM, STANDS_AT, Grades, Type

W = TypeVar("W", bound="World")

_SCENE_ORDER = attrgetter("number")


class World:
    """A scene's objects, with the parts that their classes always have.

    `put`, `drop` and `learn` change it, at a cost that does not grow with its size. Whoever hands a world on leaves it
    as it is from then on, and changes a `copy`.
    """

    imagined = False

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.things: dict[str, Thing] = {}
        self._contents: Groups[Place] = Groups()
        self._parts: Groups[str] = Groups()
        self._sorts: Groups[Hashable] = Groups()
        self._poured: Groups[str] = Groups()
        self._spellings, self._likenesses = Spellings(), Likenesses()
        self._fillers: dict[Hashable, list[str]] = {}
        self._count = 0
        self._links: Groups[str] = Groups()
        self.stand: str | None = None
        self.room: str | None = None
        """Where the robot is. Both are None until a scene says, or it has handled something."""
        self.is_robot_placed = False
        """A scene has said where it is."""
        self.is_complete = True

    def copy(self: W) -> W:
        other = copy.copy(self)
        other.things = dict(self.things)
        other._contents, other._parts, other._sorts = self._contents.copy(), self._parts.copy(), self._sorts.copy()
        other._poured, other._links = self._poured.copy(), self._links.copy()
        return other

    def put(self, thing: Thing) -> None:
        """Add a thing, or let it take the place of the one with its id."""
        id_, old = thing.id, self.things.get(thing.id)
        self.things[id_] = thing
        if old is None:
            self._count += 1
            thing.number = thing.number or self._count
            self._spellings.add(id_)
        if old is None or old.place != thing.place:
            self._contents.move(id_, _placed(old), _placed(thing))
        if old is None or old.wholes is not thing.wholes:
            self._parts.move(id_, old.wholes if old else (), thing.wholes)
        if thing.between != (old.between if old else ()):
            self._links.move(id_, old.between if old else (), thing.between)
        if thing.relations or thing.ties or (old and (old.relations or old.ties)):
            self._poured.move(id_, self._vessels(old), self._vessels(thing))
        if (before := _sorted_as(old)) != (now := _sorted_as(thing)):
            self._sorts.move(id_, before, now)
            self._fillers = {}

    def drop(self, id_: str) -> None:
        """Take a thing out. What refers to it is the caller's to mend."""
        old = self.things.pop(id_)
        self._contents.move(id_, _placed(old), ())
        self._parts.move(id_, old.wholes, ())
        self._poured.move(id_, self._vessels(old), ())
        self._links.move(id_, old.between, ())
        if id_ in (self.stand, self.room):
            self.stand = self.room = None if id_ == self.room else self.room
        self._sorts.move(id_, _sorted_as(old), ())
        self._fillers = {}

    def learn(self, literals: Iterable[Literal], source: Source) -> None:
        """Make exactly these literals hold."""
        for id_, state, value, other in literals:
            thing = self.things[id_]
            sources = {**thing.sources, state: source}
            if id_ == ROBOT_BASE:
                self.move_robot(*((str(other), self.room) if state == STANDS_AT else (self.stand, str(other))))
            elif other is None:
                self.put(replace(thing, state={**thing.state, state: value}, sources=sources))
            elif state == AT:
                self.put(moved(thing, other, source))
                self.stand = self.room if id_ == self.stand else self.stand
            else:
                self.put(replace(thing, ties={**thing.ties, (state, str(other)): value}, sources=sources))

    def add_robot(self) -> None:
        if not self.has_places:
            self.put(Thing(ROBOT_BASE, "robot", None, {}, part_name="base"))

    def move_robot(self, stand: str | None, room: str | None) -> None:
        """Which way a door swings is kept as seen from the robot's room or, from afar, from the door's first room."""
        links = (*self._links[self.room or ""], *self._links[room or ""]) if room != self.room else ()
        sided = [OPENS_AWAY, *(name for name, source in self.graph.state_defaults.items() if source == OPENS_AWAY)]
        for door in [self.things[id_] for id_ in dict.fromkeys(links) if OPENS_AWAY in self.things[id_].state]:
            if len({side if side in door.between else door.between[0] for side in (self.room, room)}) > 1:
                flipped = {name: not door.state[name] for name in sided if name in door.state}
                sources = {**door.sources, **{n: Source.SET for n in flipped if door.source(n) in FIRST_HAND}}
                self.put(replace(door, state={**door.state, **flipped}, sources=sources))
        self.stand, self.room = stand, room

    @property
    def has_places(self) -> bool:
        """Whether it matters where the robot is."""
        return ROBOT_BASE in self.things

    @property
    def has_links(self) -> bool:
        """Whether anything joins its rooms."""
        return bool(self._links.by_key)

    def links_of(self, room: str) -> list[Thing]:
        return [self.things[id_] for id_ in self._links[room]]

    def amended(self: W, things: Iterable[Thing]) -> W:
        """A world in which these things replace their namesakes."""
        changed = [thing for thing in things if self.things.get(thing.id) is not thing]
        world = self.copy() if changed else self
        for thing in changed:
            world.put(thing)
            world.fit_parts(thing)
        return world

    def fit_parts(self, whole: Thing) -> None:
        """Give a thing the parts that its class always has, but for those that the scene lists."""
        always = whole.kind.parts if whole.kind and not whole.part_name else {}
        if not (always or whole.id in self._parts):
            return
        parts = self.parts(whole)
        listed, had = [p for p in parts if not p.part_name], {p.part_name: p for p in parts if p.part_name}
        for name, grades in always.items():
            if not (listed and self._among(name, grades, listed)):
                self.put(self._part(whole, name, grades, had.pop(name, None)))
        for part in had.values():
            for thing in self.contents(part.id):
                self.put(replace(thing, place=whole.id))
            self.drop(part.id)

    def truth(self, literal: Literal) -> bool | None:
        """None if it is unknown, or its things are gone."""
        id_, state, value, other = literal
        if not self.has(literal):
            return None
        thing = self.things[id_]
        if state == AT:
            return (thing.place == other) == value
        if id_ == ROBOT_BASE:
            return None if self.stand is None else ((self.stand if state == STANDS_AT else self.room) == other) == value
        if other is not None:
            if (tie := (state, str(other))) in thing.ties:
                return thing.ties[tie] == value
            return (thing.relations[state] == other) == value if state in thing.relations else None
        return thing.state[state] == value if state in thing.state else None

    def knows(self, literal: Literal) -> bool:
        """Whether it holds, and not just by the goal's words or the class's default. Nothing less lifts a rule."""
        if not self.truth(literal):
            return False
        return literal.state == AT or self.things[literal.thing].source(literal.state) in FIRST_HAND

    def is_possible(self, literal: Literal) -> bool:
        """Whether nothing speaks against it. The goal's words cannot make it so against the class's default."""
        thing = self.things[literal.thing]
        if thing.kind and thing.source(literal.state) is Source.STATED:
            return self.truth(literal) is not False and thing.kind.state.get(literal.state) in (None, literal.value)
        return self.truth(literal) is not False

    def presumes(self, literal: Literal) -> bool:
        """Whether it holds by the class's default alone."""
        thing = self.things[literal.thing]
        return literal.other is None and literal.state not in thing.sources and bool(self.truth(literal))

    def has(self, literal: Literal) -> bool:
        """Whether its things are there."""
        return literal.thing in self.things and (not isinstance(literal.other, str) or literal.other in self.things)

    @property
    def listed(self) -> list[Thing]:
        """Without the parts that have no id."""
        return [thing for thing in self.things.values() if not thing.part_name]

    def members(self, test: Callable[[Thing], object]) -> list[Thing]:
        """The listed things that pass a test of label and class, which is run once for all that share those."""
        things = self.things
        sorts = (ids for ids in self._sorts.by_key.values() if test(things[next(iter(ids))]))
        return sorted((things[id_] for ids in sorts for id_ in ids), key=_SCENE_ORDER)

    def with_id(self, name: str) -> list[Thing]:
        """The thing with this very id, or else those whose ids differ from it only in case and punctuation."""
        ids = [name] if name in self.things else self._spellings.like(name)
        return [thing for id_ in ids if (thing := self.things.get(id_)) and not thing.part_name]

    def fillers(self, type_: Type) -> Iterable[Thing]:
        """The things that fill a role, or would as one of the kinds that they may be."""
        if type_ not in self._fillers:
            self._fillers[type_] = [thing.id for thing in self.members(lambda thing: self._may_fill(thing, type_))]
        return [self.things[id_] for id_ in self._fillers[type_]]

    def part_fillers(self, whole: Thing, type_: Type) -> Iterable[Thing]:
        return [part for part in self.parts(whole) if self._may_fill(part, type_)]

    def whole_fillers(self, part: Thing, type_: Type) -> Iterable[Thing]:
        return [self.things[whole] for whole in part.wholes if self._may_fill(self.things[whole], type_)]

    def parts(self, whole: Thing) -> list[Thing]:
        """The listed ones first."""
        parts = [self.things[id_] for id_ in self._parts[whole.id]]
        return sorted(parts, key=lambda part: (bool(part.part_name), part.number)) if len(parts) > 1 else parts

    def contents(self, place: Place) -> list[Thing]:
        """What lies directly in or on a thing, or in the robot's hands."""
        return sorted((self.things[id_] for id_ in self._contents[place]), key=_SCENE_ORDER)

    def poured_into(self, vessel: str) -> list[Thing]:
        return [self.things[id_] for id_ in self._poured[vessel]]

    def possibly(self, type_: Type) -> list[Thing]:
        """The listed things that a rule about this type is about."""
        if (key := (type_, True)) not in self._fillers:
            self._fillers[key] = [thing.id for thing in self.members(lambda thing: thing.may_be(self.graph, type_))]
        return [self.things[id_] for id_ in self._fillers[key]]

    def room_of(self, thing: Thing) -> Thing | None:
        return next((each for each in (thing, *self.around(thing)) if ROOM in each.grades), None)

    def are_in_different_rooms(self, one: Thing, other: Thing) -> bool:
        rooms = self.room_of(one), self.room_of(other)
        return bool(rooms[0] and rooms[1] and rooms[0].id != rooms[1].id)

    def holder(self, thing: Thing) -> Thing | None:
        """The thing that it lies directly in or on."""
        return None if isinstance(thing.place, Spot) else self.things[thing.place]

    def root(self, thing: Thing) -> Thing:
        """The whole that a thing moves with."""
        while thing.place is UNKNOWN_PLACE and (whole := thing.whole):
            thing = self.things[whole]
        return thing

    def around(self, thing: Thing) -> Iterator[Thing]:
        """What it is in or on, from the inside out."""
        while holder := self.holder(self.root(thing)):
            yield (thing := holder)

    def shut_in(self, thing: Thing) -> int:
        """How many of the things around it are not known to be open."""
        return sum(any(h.state.get(state) != value for state, value in h.access.items()) for h in self.around(thing))

    def is_loose(self, thing: Thing) -> bool:
        """Whether it is poured into its place, and cannot be taken out by hand."""
        return bool((holder := self.holder(thing)) and self.graph.is_loose(thing.grades, holder.grades))

    def free_hands(self, hands: int) -> int:
        return hands - sum(thing.hands for thing in self.contents(IN_GRIPPER))

    def signature(self, thing: Thing) -> Hashable:
        """Equal for things that can stand in for each other."""
        parts = self._parts[thing.id]
        if thing.id in self._contents or (parts and not all(self.things[id_].part_name for id_ in parts)):
            return thing.id
        return self._likenesses.of(thing)

    @staticmethod
    def name(place: Place) -> str:
        """What an answer calls it: a part with no id goes by its whole."""
        return place.value if isinstance(place, Spot) else place.partition("\0")[0]

    @staticmethod
    def spoken(place: Place) -> str:
        if isinstance(place, Spot):
            return {UNKNOWN_PLACE: "where it was found", UNPLACED: "an unknown place"}.get(place, "the robot")
        return place.replace("\0", "'s ")

    def _vessels(self, thing: Thing | None) -> set[str]:
        return {other for _, other in thing.related(self.graph.containing)} if thing else set()

    def _may_fill(self, thing: Thing, type_: Type) -> bool:
        return bool(type_.fit(thing.grades)) or any(type_.fit(self.graph.classes[k].grades) for k in thing.kinds)

    def _among(self, name: str, grades: Grades, listed: list[Thing]) -> bool:
        traits = [key for key in grades if key in self.graph.traits]
        return any(name in part.grades or (traits and all(key in part.grades for key in traits)) for part in listed)

    def _part(self, whole: Thing, name: str, grades: Grades, old: Thing | None) -> Thing:
        if old:
            is_same = old.grades is grades and (old.box, old.doubts) == (whole.box, whole.doubts)
            return old if is_same else replace(old, grades=grades, box=whole.box, doubts=whole.doubts)
        kind = self.graph.classes.get(name)
        # No id holds a NUL, so this one cannot collide with an object's.
        part = Thing(f"{whole.id}\0{name}", name, kind, grades, wholes={whole.id: 1.0}, part_name=name, box=whole.box)
        part.doubts, part.state = whole.doubts, kind.state if kind else {}
        return part


def _placed(thing: Thing | None) -> tuple[Place, ...]:
    return () if thing is None or thing.place is UNKNOWN_PLACE else (thing.place,)


def _sorted_as(thing: Thing | None) -> tuple[Hashable, ...]:
    """Things of one class share one mapping of grades, so its identity is a cheap key."""
    if thing is None or thing.part_name:
        return ()
    return ((thing.label, id(thing.grades), id(thing.kind), *thing.kinds, *thing.duplicates),)
