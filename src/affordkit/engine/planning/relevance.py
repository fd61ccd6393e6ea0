"""Works back from a goal to the ways that can matter for it. Leaving the others out never loses a best plan."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.bound import BoundAction, Guard
from affordkit.engine.actions.restrictions import forbidden, guard_of, spilt
from affordkit.engine.world.literals import IN_GRIPPER, UNKNOWN_PLACE, Literal
from affordkit.engine.world.state import Thing
from affordkit.knowledge.graph import Achiever
from affordkit.schema.graph import AT, ORIGIN, ROBOT

Chance = Callable[[BoundAction, int], float]
"""The probability of a way's outcome, by its number."""


def prior_chance(way: BoundAction, outcome: int) -> float:
    return way.affordance.outcomes[outcome].probability * way.fit


class Relevance:
    def __init__(self, binder: Binder, goal: Iterable[Literal], *, chance: Chance, alternatives: int) -> None:
        self.binder, self.world, self.chance = binder, binder.world, chance
        self.ways_to: dict[Literal, list[BoundAction]] = {}
        """For each wanted fact, the ways that bring it about, ruled out or not."""
        self.usable: dict[BoundAction, None] = {}
        self.tidy: dict[Literal, None] = {}
        """How things must be left, for the states that a usable way disturbs."""
        self.guards: dict[BoundAction, list[Guard]] = {}
        self._places: dict[str, dict[str, None]] = {}
        self._goal, self._alternatives = frozenset(goal := list(goal)), alternatives
        self._waiting = deque(goal)
        self._placed_at: set[tuple[Thing, str]] = set()
        self.settle()

    def places(self, thing: Thing) -> list[str]:
        """Everywhere that a thing can come to be."""
        return list({thing.place: None, **self._places.get(thing.id, {})})

    def hiding_places(self, thing: Thing, seen: tuple[Thing, ...] = ()) -> list[Thing]:
        """Its places that can shut it away, or can themselves be shut away."""
        places = (self.world.things[p] for p in self.places(thing) if p not in (IN_GRIPPER, UNKNOWN_PLACE))
        return [p for p in places if p in seen or p.access or self.hiding_places(self.world.root(p), (*seen, thing))]

    def admit(self, way: BoundAction) -> None:
        """Take a way in, and want what it needs. Call `settle` afterwards."""
        if way.blocks or way in self.usable:
            return
        self.usable[way] = None
        self.guards[way] = list(way.guards)
        self._waiting += way.needs
        self._waiting += (fact.untagged for guard in way.guards for fact in guard.any_of)
        for fact in (fact for facts in way.outcomes for fact in facts):
            kind = self.world.things[fact.thing].kind
            leave = kind.leave if kind else {}
            if fact.state == AT:
                self._places.setdefault(fact.thing, {})[str(fact.other)] = None
                if fact.other == IN_GRIPPER and leave.get("held") is False:
                    self._keep_tidy(Literal(fact.thing, AT, False, IN_GRIPPER))
            elif leave.get(fact.state) == (not fact.value):
                self._keep_tidy(Literal(fact.thing, fact.state, not fact.value))
        for thing, trait in way.needs_at:
            if (thing, trait) not in self._placed_at:
                self._placed_at.add((thing, trait))
                self._ways_elsewhere(thing, trait=trait)

    def settle(self) -> None:
        while self._waiting:
            while self._waiting:
                if (fact := self._waiting.popleft()) not in self.ways_to:
                    self.ways_to[fact] = []
                    self.ways_to[fact] = self._ways(fact)
            self._waiting += (fact for fact in self._wants_of_handling() if fact not in self.ways_to)

    def _keep_tidy(self, fact: Literal) -> None:
        self.tidy[fact] = None
        self._waiting.append(fact)

    def _wants_of_handling(self) -> Iterator[Literal]:
        """What no affordance states: hands must be freed, things reached, and forbidden contents taken out."""
        world = self.world
        if any(way.free_hands for way in self.usable):
            held = [
                *(t.id for t in world.contents.get(IN_GRIPPER, ())),
                *(t for t, p in self._places.items() if IN_GRIPPER in p),
            ]
            yield from (Literal(id_, AT, False, IN_GRIPPER) for id_ in held)
        touched = list(dict.fromkeys(world.root(thing) for way in self.usable for thing in way.touched))
        for thing in touched:
            for place in self.hiding_places(thing):
                yield from (Literal(place.id, state, value) for state, value in place.access.items())
                yield Literal(thing.id, AT, False, place.id)
                if world.root(place) not in touched:
                    touched.append(world.root(place))
        for way in self.usable:
            if way.content_rules or way.loads or way.taken:
                guards = [*way.guards, *self._content_guards(way)]
                yield from (fact.untagged for guard in guards for fact in guard.any_of)
                self.guards[way] = [*guards, *self._spill_guards(way)]

    def _spill_guards(self, way: BoundAction) -> Iterator[Guard]:
        """What a plan has poured into a vessel cannot be taken out by hand again."""
        for thing in way.taken:
            for place in self._places.get(thing.id, ()):
                if place not in (IN_GRIPPER, UNKNOWN_PLACE) and self.world.graph.is_loose(
                    thing.grades, self.world.things[place].grades
                ):
                    yield Guard(spilt(thing, place), (Literal(thing.id, AT, False, place),))

    def _inside(self, holder: Thing, way: BoundAction) -> list[tuple[Thing, tuple[Literal, ...]]]:
        """What can come to lie in a thing, each with the facts of which any one says that it does not."""
        inside: list[tuple[Thing, tuple[Literal, ...]]] = [(holder, ())]
        for outer, chain in inside:
            movers = (self.world.things[id_] for id_, places in self._places.items() if outer.id in places)
            for thing in dict.fromkeys([*self.world.contents.get(outer.id, ()), *movers]):
                if thing not in way.things.values() and all(fact.thing != thing.id for fact in chain):
                    inside.append((thing, (Literal(thing.id, AT, False, outer.id), *chain)))
        return inside[1:]

    def _content_guards(self, way: BoundAction) -> Iterator[Guard]:
        contents = {holder: self._inside(holder, way) for holder in {holder for _, holder in way.content_rules}}
        for rule, holder in way.content_rules:
            for thing, out in contents[holder]:
                if thing.may_be(rule.object):
                    block = forbidden(rule, thing, f"take {thing.id} out of {holder.id}")
                    yield Guard(block, (*out, *guard_of(self.world.graph, rule, thing).any_of))
        for load in way.loads:
            # The lightest may stay. That never overloads the robot, though it can miss a heavier load that fits.
            spare = load.spare
            for thing, out in sorted(
                self._inside(load.thing, way), key=lambda pair: pair[0].measures.get(load.measure, 0)
            ):
                if (spare := spare - thing.measures.get(load.measure, 0)) < 0:
                    yield Guard(load.block, out)

    def _ways(self, fact: Literal) -> list[BoundAction]:
        thing = self.world.things[fact.thing]
        if fact.state == AT and not fact.value:
            return self._ways_elsewhere(thing, leaving=fact.other)
        value = {IN_GRIPPER: ROBOT, UNKNOWN_PLACE: ORIGIN}.get(fact.other or "", fact.value)
        if value == ORIGIN and thing.place != UNKNOWN_PLACE:
            return []
        ways: list[BoundAction] = []
        for achiever in self.binder.achievers(thing, fact.state, value):
            given = {achiever.effect.role: thing}
            if fact.other and isinstance(value, bool):
                other = given[str(achiever.effect.other)] = self.world.things[fact.other]
                if other is thing:
                    continue
            ways += self.binder.ways(
                achiever.affordance, given, imagined=self._alternatives if fact in self._goal else 1
            )
        for way in ways:
            self.admit(way)
        return ways

    def _ways_elsewhere(
        self, thing: Thing, *, leaving: str | None = None, trait: str | None = None
    ) -> list[BoundAction]:
        """The ways to put a thing somewhere else, from the likeliest down to the first that has no strings attached.

        That one beats all the rest, since a place that matters for its own sake is wanted by name.
        """
        ways = []
        if leaving not in (IN_GRIPPER, None):
            self._waiting.append(Literal(thing.id, AT, True, IN_GRIPPER))
            ways += [
                way for achiever in self.binder.achievers(thing, AT, ROBOT) for way in self._moves(achiever, thing)
            ]
        if leaving == IN_GRIPPER and thing.place not in (UNKNOWN_PLACE, IN_GRIPPER):
            self._waiting.append(Literal(thing.id, AT, True, thing.place))
        for way in self._likeliest_moves(thing, trait):
            ways.append(way)
            if self._is_plain(way, thing) and way.outcomes[0][0].other != leaving:
                break
        for way in ways:
            self.admit(way)
        return ways

    def _likeliest_moves(self, thing: Thing, trait: str | None) -> Iterator[BoundAction]:
        achievers = self.binder.achievers(thing, AT, True)
        if thing.place == UNKNOWN_PLACE and not trait:
            achievers = self.binder.achievers(thing, AT, ORIGIN) + achievers
        achievers = [achiever for achiever in achievers if not achiever.affordance.only_if_asked]
        ways: list[BoundAction] = []
        for achiever in sorted(achievers, key=lambda achiever: -_ceiling(achiever)):
            ceiling = _ceiling(achiever) if self.chance is prior_chance else 1.0
            if not any(self._is_plain(way, thing) and self._best(way) > ceiling for way in ways):
                ways += self._moves(achiever, thing, trait)
        return iter(sorted(ways, key=lambda way: (-self._best(way), len(way.affordance.steps))))

    def _moves(self, achiever: Achiever, thing: Thing, trait: str | None = None) -> Iterator[BoundAction]:
        if trait and self.world.imagined:
            return
        for way in self.binder.ways(achiever.affordance, {achiever.effect.role: thing}):
            place = way.things.get(str(achiever.effect.other))
            if not trait or (place and trait in place.grades):
                yield way

    def _best(self, way: BoundAction) -> float:
        return max(self.chance(way, outcome) for outcome in range(len(way.outcomes)))

    def _is_plain(self, way: BoundAction, thing: Thing) -> bool:
        if (
            way.blocks
            or way.guards
            or way.needs_at
            or way.free_hands
            or len(way.outcomes) > 1
            or len(way.outcomes[0]) > 1
        ):
            return False
        if way.needs != [Literal(thing.id, AT, True, IN_GRIPPER)] or any(
            a not in thing.doubts for a in way.assumptions
        ):
            return False
        others = [self.world.root(other) for other in way.things.values() if other is not thing]
        return not any(o.place != UNKNOWN_PLACE or o.access or self.binder.achievers(o, AT, ROBOT) for o in others)


def _ceiling(achiever: Achiever) -> float:
    return max(outcome.probability for outcome in achiever.affordance.outcomes)
