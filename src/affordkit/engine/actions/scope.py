"""Where things can come to be. Conditions are spelled out over that, and so fit one state and a whole search alike."""

from collections.abc import Callable, Collection, Hashable
from typing import Any, TypeVar

from affordkit.engine.world.literals import UNKNOWN_PLACE, Literal, Place, Spot
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.schema.graph import AT, STOOD_AT, Prohibition, Type

T = TypeVar("T")


class Scope:
    """A world, and the effects that may come about in it. With none, each thing has just the place that it is at.

    `borne` says whether what lies on top of a cabinet counts as within it: it does for weight, and not for heat.
    """

    def __init__(self, world: World) -> None:
        self.world = world
        self.version = 0
        """It goes up whenever a condition might be spelled out differently."""
        self._places: dict[str, dict[Place, None]] = {}
        self._arrivals: dict[Place, dict[str, None]] = {}
        self._effects: dict[tuple[str, str], set[Literal]] = {}
        self._poured: dict[Place, dict[str, None]] = {}
        self._enclosing: dict[tuple[Place, bool], dict[Place, None]] = {}
        self._contained: dict[str, list[Thing]] = {}
        self._direct: dict[tuple[str, Type], list[Thing]] = {}
        self._inside: dict[tuple[Place, bool], list[Thing]] = {}
        self._hidden: dict[str, bool] = {}
        self._covered: dict[tuple[str, str], list[Thing]] = {}
        self._matches: dict[Hashable, bool] = {}
        self._pourings: dict[str, list[Literal]] = {}
        self._spread: dict[str, set[Place]] = {}
        self._shared: dict[Hashable, Any] = {}

    def shared(self, spell: Callable[..., T], *arguments: object, key: Hashable = None) -> T:
        """`spell(self, *arguments)`, worked out once for all the actions that ask it of this version.

        `key` stands for arguments that cannot be hashed.
        """
        if self.world.imagined:  # Such a world grows without a new version.
            return spell(self, *arguments)
        if (found := self._shared.get(key := (spell, key or arguments))) is None:
            found = self._shared[key] = spell(self, *arguments)
        return found

    def admit(self, effect: Literal) -> None:
        if effect in (effects := self._effects.setdefault(effect[:2], set())):
            return
        effects.add(effect)
        if effect.state == AT and effect.other not in (None, self.world.things[effect.thing].place):
            assert effect.other is not None
            self._places.setdefault(effect.thing, {})[effect.other] = None
            self._arrivals.setdefault(effect.other, {})[effect.thing] = None
            self._forget()
        elif effect.value and effect.other and effect.state in self.world.graph.containing:
            self._poured.setdefault(effect.other, {})[effect.thing] = None
            self._forget()
        self.version, self._shared = self.version + 1, {}

    def _forget(self) -> None:
        self._enclosing, self._inside, self._hidden = {}, {}, {}
        self._covered, self._contained, self._direct = {}, {}, {}
        self._pourings, self._spread = {}, {}

    def may_come_about(self, literal: Literal) -> bool:
        return literal in self._effects.get(literal[:2], ())

    def may_undo(self, literal: Literal) -> bool:
        return not all(literal.follows_from(effect) for effect in self._effects.get(literal[:2], ()))

    def is_surely_possible(self, literal: Literal) -> bool:
        """Whether nothing speaks against it, now or after any effect."""
        return self.world.is_possible(literal) and not self.may_undo(literal)

    def pourings(self, id_: str) -> list[Literal]:
        """That some of a thing is in a vessel, for each vessel of which that can be so."""
        if id_ not in self._pourings:
            names = self.world.graph.containing
            done = (Literal(id_, name, True, vessel) for name, vessel in self.world.things[id_].related(names))
            planned = (effect for name in names for effect in self._effects.get((id_, name), ()) if effect.value)
            self._pourings[id_] = sorted({*done, *planned})
        return self._pourings[id_]

    def spread(self, id_: str) -> set[Place]:
        """A thing, and all that it or what is poured of it can be within."""
        if id_ not in self._spread:
            starts = (id_, *(str(poured.other) for poured in self.pourings(id_)))
            self._spread[id_] = {place for start in starts for place in self.enclosing(start, borne=False)}
        return self._spread[id_]

    def places(self, id_: str) -> list[Place]:
        """Everywhere that a thing can be, the present place first."""
        return [self.world.things[id_].place, *self._places.get(id_, ())]

    def is_fixed(self, id_: str) -> bool:
        return id_ not in self._places

    def at(self, place: Place) -> list[Thing]:
        """What can lie directly at a place."""
        return [*self.world.contents(place), *(self.world.things[id_] for id_ in self._arrivals.get(place, ()))]

    def outer(self, thing: Thing, place: Place, *, borne: bool = True) -> Place:
        """What bears a thing while it is at a place. A part that is where it was found is borne by its whole."""
        if place is UNKNOWN_PLACE and (whole := thing.whole) and (borne or not self._is_top(thing, whole)):
            return whole
        return place

    def enclosing(self, place: Place, *, borne: bool) -> Collection[Place]:
        """A place, and all that it can be within at any depth."""
        if (place, borne) not in self._enclosing:
            found, seen = [place], dict.fromkeys([place])
            for id_ in (each for each in found if not isinstance(each, Spot)):
                thing = self.world.things[id_]
                for outer in (self.outer(thing, where, borne=borne) for where in self.places(id_)):
                    if outer not in seen:
                        seen[outer] = None
                        found.append(outer)
            self._enclosing[place, borne] = seen
        return self._enclosing[place, borne]

    def inside(self, place: Place, *, borne: bool) -> list[Thing]:
        """All that can be within a place at any depth, parts included."""
        if (place, borne) not in self._inside:
            world, found = self.world, dict[Place, Thing]()
            waiting = [place]
            for outer in waiting:
                parts = () if isinstance(outer, Spot) else world.parts(world.things[outer])
                fitted = [part for part in parts if self.outer(part, part.place, borne=borne) == outer]
                for thing in (*self.at(outer), *fitted):
                    if thing.id not in found and thing.id != place:
                        found[thing.id] = thing
                        waiting.append(thing.id)
            self._inside[place, borne] = list(found.values())
        return self._inside[place, borne]

    def contained(self, holder: str) -> list[Thing]:
        """What can be within a holder, or poured into anything there, but not on top of it."""
        if holder not in self._contained:
            world, inside = self.world, self.inside(holder, borne=False)
            vessels = [holder, *(thing.id for thing in inside)]
            poured = [thing for vessel in vessels for thing in world.poured_into(vessel)]
            poured += (world.things[id_] for vessel in vessels for id_ in self._poured.get(vessel, ()))
            self._contained[holder] = list({thing.id: thing for thing in (*inside, *poured)}.values())
        return self._contained[holder]

    def directly_at(self, holder: Thing, type_: Type) -> list[Thing]:
        """The things of a type that can lie directly at a holder, or are parts of it."""
        if (key := (holder.id, type_)) not in self._direct:
            things = (*self.at(holder.id), *self.world.parts(holder))
            self._direct[key] = [thing for thing in things if self.may_be(thing, type_)]
        return self._direct[key]

    def covered_in(self, holder: str, rule: Prohibition) -> list[Thing]:
        """The listed things that can be within a holder and that a rule is about."""
        if (holder, rule.name) not in self._covered:
            things = (thing for thing in self.contained(holder) if not thing.part_name)
            self._covered[holder, rule.name] = [thing for thing in things if self.may_be(thing, rule.object)]
        return self._covered[holder, rule.name]

    def may_be(self, thing: Thing, type_: Type) -> bool:
        # A thing hashes by identity, which is quicker than its sort.
        if (known := self._matches.get((thing, type_))) is None:
            if (key := (thing.sort, type_)) not in self._matches:
                self._matches[key] = thing.may_be(self.world.graph, type_)
            known = self._matches[thing, type_] = self._matches[key]
        return known

    def may_be_hidden(self, id_: str) -> bool:
        """Whether something can shut it away, directly or not."""
        if id_ not in self._hidden:
            things = self.world.things
            outers = (each for each in self.enclosing(id_, borne=True) if not isinstance(each, Spot))
            places = (place for outer in outers for place in self.places(outer) if not isinstance(place, Spot))
            self._hidden[id_] = any(things[place].access for place in places)
        return self._hidden[id_]

    def stands_at(self, who: Place, place: Place) -> bool:
        """Whether that is someone who is in front of the place, as a cook is at the stove. A baby would be on it."""
        things, graph = self.world.things, self.world.graph
        if isinstance(who, Spot) or isinstance(place, Spot) or STOOD_AT not in things[place].grades:
            return False
        grades = things[who].grades
        return things[who].place == place and graph.is_agent(grades) and not graph.can("held", True, grades)

    def _is_top(self, part: Thing, whole: str) -> bool:
        world = self.world
        receives = world.graph.receives
        return bool(part.part_name) and "on" in receives(part.grades) and "in" in receives(world.things[whole].grades)
