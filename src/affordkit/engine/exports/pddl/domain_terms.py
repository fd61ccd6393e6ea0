"""The predicates of the domain alone, each with the test of whether it holds in a scene."""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import product

from affordkit.engine.execution.conditions import contents_of
from affordkit.engine.exports.pddl.names import ASSUMABLE, Vocabulary
from affordkit.engine.exports.pddl.strips import THING, Atom
from affordkit.engine.world.literals import IN_GRIPPER, UNKNOWN_PLACE, WHOLE, Literal
from affordkit.engine.world.state import Thing, World
from affordkit.knowledge.graph import Graph
from affordkit.schema.graph import AT, Limit, Prohibition, Type

Test = Callable[..., object]
"""It takes the world and an id for each place of the predicate."""


class Terms:
    def __init__(self, graph: Graph, hands: int) -> None:
        self.words, self._graph = Vocabulary(hands), graph
        self._tests: dict[str, Test] = {}
        self._guarded: set[str] = set()
        """The prohibitions that an action of this domain could break."""
        self._lifting: dict[str, float] = {}
        """For each measure, the most that the robot can lift."""

    def true_in(self, world: World) -> Iterator[Atom]:
        """Over ids."""
        ids = [thing.id for whole in world.listed for thing in (whole, *world.parts(whole))]
        ids = list(dict.fromkeys(ids))
        for name, test in self._tests.items():
            anywhere = [*ids, IN_GRIPPER, UNKNOWN_PLACE]
            ranges = [anywhere] if len(self.words.predicates[name]) == 1 else [ids, anywhere]
            yield from ((name, *row) for row in product(*ranges) if test(world, *row))

    def fact(self, fact: Literal) -> Atom:
        def test(world: World, id_: str, other: str | None = None) -> bool:
            if not (thing := world.things.get(id_)) or (fact.state != AT and other in (IN_GRIPPER, UNKNOWN_PLACE)):
                return False
            if fact.state == WHOLE:
                return thing.wholes.keys() == {other}
            truth = world.truth(Literal(id_, fact.state, fact.value, other))
            if fact.tag == ASSUMABLE:
                return truth is None and bool(self._graph.prior(thing.kind, fact.state, fact.value))
            return bool(truth)

        name, *arguments = self.words.atom(fact)
        self._tests.setdefault(name, test)
        return name, *(self.words.places.get(word, word) for word in arguments)

    def fits(self, type_: Type, variable: str) -> Atom:
        """A thing that is out of order fits nothing."""

        def test(_: World, thing: Thing) -> bool:
            disabled = any(value and self._graph.states[state].disables for state, value in thing.state.items())
            return bool(type_.fit(thing.grades)) and not disabled

        text = str(type_)
        return self._of_things(text if text.startswith("has ") else f"is {text}", test, variable)

    def distinct(self, one: str, other: str) -> Atom:
        return self._of_things("distinct", lambda _, a, b: a is not b, one, other)

    def exposed(self, variable: str) -> Atom:
        def test(world: World, id_: str) -> bool:
            if not (place := world.things.get(id_)):
                return id_ == UNKNOWN_PLACE
            around = world.root(place).place
            is_open = all(place.state.get(state) == value for state, value in place.access.items())
            return is_open and (around == IN_GRIPPER or test(world, around))

        return self._declared("exposed", test, variable)

    def not_loose(self, variable: str, place: str) -> Atom:
        def test(world: World, id_: str, place_id: str) -> bool:
            holder = world.things.get(place_id)
            return not (holder and self._graph.is_loose(world.things[id_].grades, holder.grades))

        return self._declared("not loose in", test, variable, place)

    def within(self, limit: Limit, bound: float, variable: str, *, lifted: bool) -> Atom:
        if lifted:
            self._lifting[limit.measure] = min(bound, self._lifting.get(limit.measure, bound))

        def test(world: World, thing: Thing) -> bool:
            own = thing.measures.get(limit.measure, world.root(thing).measures.get(limit.measure, 0))
            return own + sum(inner.measures.get(limit.measure, 0) for inner in self._load(world, thing)) <= bound

        return self._of_things(f"{limit.measure} within {limit.bound}", test, variable)

    def cleared(self, rule: Prohibition, variable: str, other: str | None = None) -> Atom:
        self._guarded.add(rule.name)

        def test(world: World, thing: Thing, partner: Thing | None = None) -> bool:
            covered = any(self._covers(rule, t) for t in (thing, *(() if rule.makes else self._load(world, thing))))
            return not (covered and self._may_be(partner, rule.involving))

        if other:
            return self._of_things(f"pair clear of {rule.name}", test, variable, other)
        return self._of_things(f"clear of {rule.name}", test, variable)

    def contents_cleared(self, rule: Prohibition, variable: str) -> Atom:
        self._guarded.add(rule.name)

        def test(world: World, holder: Thing) -> bool:
            return not any(self._covers(rule, thing) for thing in contents_of(world, holder))

        return self._of_things(f"contents clear of {rule.name}", test, variable)

    def may_hold(self, place: str, variable: str) -> Atom:
        """It keeps clearances true: nothing goes where a rule would cover it, or in what could be carried there."""

        def bars(world: World, rule: Prohibition, holder: Thing) -> bool:
            if not self._is_portable(world, holder):
                return rule.contents and self._may_be(holder, rule.involving)
            on_moves = not rule.makes and (not rule.verbs or not self._moving_verbs.isdisjoint(rule.verbs))
            return (rule.contents or on_moves) and any(self._may_be(t, rule.involving) for t in world.listed)

        def test(world: World, holder: Thing, thing: Thing) -> bool:
            moved = (thing, *contents_of(world, thing))
            guarded = (rule for rule in self._graph.prohibitions if rule.name in self._guarded)
            rules = (rule for rule in guarded if any(self._covers(rule, t) for t in moved))
            barred = holder is thing or any(bars(world, rule, holder) for rule in rules)
            return not barred and not any(
                self._overloads(world, holder, thing, *item) for item in self._lifting.items()
            )

        return self._of_things("may hold", test, place, variable)

    def _overloads(self, world: World, holder: Thing, thing: Thing, measure: str, bound: float) -> bool:
        """What can be lifted must stay so, even once every lighter thing has been put in it too."""

        def weight(one: Thing) -> float:
            return sum(each.measures.get(measure, 0) for each in (one, *self._load(world, one)))

        inside = self._load(world, holder)
        if thing in inside or not (weight(thing) and self._is_portable(world, holder) and weight(holder) <= bound):
            return False
        others = (t for t in world.listed if t is not holder and t not in inside and self._is_portable(world, t))
        return weight(holder) + sum(load for load in map(weight, others) if load <= weight(thing)) > bound

    @cached_property
    def _moving_verbs(self) -> set[str]:
        moving = (a for a in self._graph.affordances.values() for o in a.outcomes for e in o.effects if e.state == AT)
        return {step.verb for affordance in moving for step in affordance.steps}

    def _is_portable(self, world: World, thing: Thing) -> bool:
        return self._graph.can("held", True, world.root(thing).grades)

    def _load(self, world: World, thing: Thing) -> list[Thing]:
        return contents_of(world, thing) if thing.id in world.contents and self._is_portable(world, thing) else []

    def _covers(self, rule: Prohibition, thing: Thing) -> bool:
        return not thing.is_cleared(rule) and self._may_be(thing, rule.object)

    def _may_be(self, thing: Thing | None, type_: Type | None) -> bool:
        if not (thing and type_):
            return True
        return thing.may_be(type_) or any(type_.fit(self._graph.classes[kind].grades) for kind in thing.kinds)

    def _of_things(self, text: str, test: Test, *variables: str) -> Atom:
        def over_ids(world: World, *ids: str) -> object:
            return world.things.keys() >= set(ids) and test(world, *(world.things[id_] for id_ in ids))

        return self._declared(text, over_ids, *variables)

    def _declared(self, text: str, test: Test, *variables: str) -> Atom:
        name = self.words.predicate(text, *[THING] * len(variables))
        self._tests.setdefault(name, test)
        return name, *variables
