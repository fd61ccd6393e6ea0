"""The predicates of the domain alone, each with the test of whether it holds in a scene."""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import product

from affordkit.engine.actions.capabilities import Capabilities
from affordkit.engine.actions.hazards import endangered, related
from affordkit.engine.actions.scope import Scope
from affordkit.engine.actions.sensing import may_confirm
from affordkit.engine.exports.pddl.names import Term, Unrefuted, Vocabulary
from affordkit.engine.exports.pddl.strips import THING, Atom
from affordkit.engine.world.literals import IN_GRIPPER, UNKNOWN_PLACE, Literal, Place, Spot
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.knowledge.graph import Graph
from affordkit.schema.errors import InputError
from affordkit.schema.graph import AT, ROBOT, Context, Limit, Prohibition, Type

Test = Callable[..., object]
"""It takes the world and an id for each place of the predicate."""


class Terms:
    """Each method declares a predicate, and gives an atom of it over variables."""

    def __init__(self, graph: Graph, capabilities: Capabilities) -> None:
        self.words, self._graph, self._capabilities = Vocabulary(capabilities.robot.hands), graph, capabilities
        self._tests: dict[str, Test] = {}
        self._guarded: set[str] = set()
        """The prohibitions that an action of this domain could break."""
        limits = dict.fromkeys(limit for verb in graph.verbs.values() for limit in verb.limits)
        self._capacities = [each for each in limits if each.bound_slot != ROBOT and graph.is_weight(each.measure)]

    def true_in(self, world: World) -> Iterator[Term]:
        ids: list[Place] = [*world.things]
        for name, test in self._tests.items():
            ranges = [ids, [*ids, *Spot]][2 - len(self.words.predicates[name]) :]
            yield from ((name, row) for row in product(*ranges) if test(world, *row))

    def literal(self, literal: Literal, *, assumable: bool = False) -> Atom:
        def test(world: World, id_: str, other: Place | None = None) -> bool:
            if not (thing := world.things.get(id_)) or (literal.state != AT and isinstance(other, Spot)):
                return False
            truth = world.truth(Literal(id_, literal.state, literal.value, other))
            if assumable:
                return truth is None and bool(self._graph.prior(thing.kind, literal.state, literal.value))
            return bool(truth)

        name, arguments = self.words.term(Unrefuted(literal) if assumable else literal)
        self._tests.setdefault(name, test)
        return name, *map(self._word, arguments)

    def part_of(self, part: str, whole: str) -> Atom:
        return self._of_things("part of", lambda _, one, other: one.whole == other.id, part, whole)

    def fits(self, type_: Type, variable: str) -> Atom:
        """A thing that is out of order fits nothing."""

        def test(_: World, thing: Thing) -> bool:
            disabled = any(value and self._graph.states[state].disables for state, value in thing.state.items())
            return bool(type_.fit(thing.grades)) and not disabled

        text = str(type_)
        return self._of_things(text if text.startswith("has ") else f"is {text}", test, variable)

    def distinct(self, one: str, other: str) -> Atom:
        return self._of_things("distinct", lambda _, a, b: a is not b, one, other)

    def exposed(self, variable: Place) -> Atom:
        def test(world: World, id_: Place) -> bool:
            if isinstance(id_, Spot):
                return id_ is UNKNOWN_PLACE
            place = world.things[id_]
            around = world.root(place).place
            is_open = all(place.state.get(state) == value for state, value in place.access.items())
            return is_open and (around == IN_GRIPPER or test(world, around))

        return self._declared("exposed", test, self._word(variable))

    def not_loose(self, variable: str, place: str) -> Atom:
        def test(world: World, id_: str, place_id: str) -> bool:
            holder = world.things.get(place_id)
            return not (holder and self._graph.is_loose(world.things[id_].grades, holder.grades))

        return self._declared("not loose in", test, variable, place)

    def within(self, limit: Limit, bound: float, variable: str) -> Atom:
        def test(world: World, thing: Thing) -> bool:
            own = thing.measures.get(limit.measure, world.root(thing).measures.get(limit.measure, 0))
            return own + sum(inner.measures.get(limit.measure, 0) for inner in self._load(world, thing)) <= bound

        return self._of_things(f"{limit.measure} within {limit.bound}", test, variable)

    def light(self, variable: str) -> Atom:
        return self._of_things("light enough for one hand", self._is_light, variable)

    def lightly_laden(self) -> Atom:
        def test(world: World) -> bool:
            held = world.contents(IN_GRIPPER)
            if (heavy := [thing.id for thing in held if not self._is_light(world, thing)]) and len(held) > 1:
                problem = f"in the domain alone, {heavy[0]} is too heavy to be held together with something else"
                raise InputError(problem, mend="Export this goal and scene instead")
            return not heavy

        return self._declared("lightly laden", test)

    def cleared(self, rule: Prohibition, variable: str, other: str | None = None) -> Atom:
        self._guarded.add(rule.name)

        def test(world: World, thing: Thing, partner: Thing | None = None) -> bool:
            covered = any(self._covers(rule, t) for t in (thing, *(() if rule.makes else self._load(world, thing))))
            is_in_context = not rule.context or related(Scope(world), rule.context, thing)
            return not (covered and is_in_context and self._may_be(partner, rule.involving))

        if other:
            return self._of_things(f"pair clear of {rule.name}", test, variable, other)
        return self._of_things(f"clear of {rule.name}", test, variable)

    def expected_clear(self, rule: Prohibition, variable: str) -> Atom:
        """A look would lift the rule."""

        def test(world: World, thing: Thing) -> bool:
            lifting = (Literal(thing.id, state, not value) for state, value in rule.when.items())
            is_alone = not any(self._covers(rule, inner) for inner in self._load(world, thing))
            return is_alone and any(world.truth(each) and may_confirm(world, each) for each in lifting)

        return self._of_things(f"looks clear of {rule.name}", test, variable)

    def out_of_harm(self, state: str, value: bool, variable: str) -> Atom:
        """As things lie, giving it this state breaks no invariant. `may_hold` keeps that true."""

        def test(world: World, thing: Thing) -> bool:
            return not any(endangered(Scope(world), Literal(thing.id, state, value)))

        return self._of_things(f"may be {'' if value else 'not '}{state}", test, variable)

    def approachable(self, variable: str) -> Atom:
        def test(world: World, thing: Thing) -> bool:
            rules = ((r, outer) for outer in world.around(thing) for r in self._graph.rules_about(outer).keeping_away)
            return all(outer.is_cleared(rule) for rule, outer in rules)

        return self._of_things("approachable", test, variable)

    def contents_cleared(self, rule: Prohibition, variable: str) -> Atom:
        self._guarded.add(rule.name)

        def test(world: World, holder: Thing) -> bool:
            return not any(self._covers(rule, thing) for thing in _contents(world, holder))

        return self._of_things(f"contents clear of {rule.name}", test, variable)

    def may_hold(self, place: str, variable: str) -> Atom:
        """It keeps clearances true: nothing goes where a rule would cover it, or in what could be carried there."""

        def bars(world: World, rule: Prohibition, holder: Thing) -> bool:
            if not self._is_portable(world, holder):
                return rule.contents and self._may_be(holder, rule.involving)
            on_moves = not rule.makes and (not rule.verbs or not self._moving_verbs.isdisjoint(rule.verbs))
            return (rule.contents or on_moves) and any(self._may_be(t, rule.involving) for t in world.listed)

        def test(world: World, holder: Thing, thing: Thing) -> bool:
            moved = (thing, *_contents(world, thing))
            guarded = (rule for rule in self._graph.prohibitions if rule.name in self._guarded)
            rules = (rule for rule in guarded if not rule.context and any(self._covers(rule, t) for t in moved))
            barred = holder is thing or any(bars(world, rule, holder) for rule in rules)
            return not (barred or self._overloads(world, holder, thing) or self._endangers(world, holder, thing))

        return self._of_things("may hold", test, place, variable)

    def _endangers(self, world: World, holder: Thing, thing: Thing) -> bool:
        """Whether an invariant could be broken with it there, or wherever the holder could be carried."""

        def may_invoke(clause: Prohibition | Context, one: Thing) -> bool:
            states = clause.if_known.items()
            return all(one.state.get(s) == value or self._graph.can(s, value, one.grades) for s, value in states)

        is_portable = self._is_portable(world, holder)
        places = (
            [t for t in world.listed if t is not thing and self._graph.receives(t.grades)] if is_portable else [holder]
        )
        pairs = (pair for place in places for pair in endangered(Scope(world), Literal(thing.id, AT, True, place.id)))
        return any(
            not rule.unless_asked
            and may_invoke(rule, one)
            and (not (rule.context and other) or may_invoke(rule.context, other))
            for rule, one, other in pairs
        )

    def _overloads(self, world: World, holder: Thing, thing: Thing) -> bool:
        """Whatever bears it must stay within its limits, even once every lighter thing has been put there too."""
        for outer in (
            world.things[id_] for id_ in Scope(world).enclosing(holder.id, borne=True) if isinstance(id_, str)
        ):
            bounds = [
                (limit.measure, outer.measures[limit.bound] + outer.measures.get(limit.measure, 0))
                for limit in self._capacities
                if limit.bound in outer.measures
            ]
            for limit, bound in self._capabilities.loads if self._is_portable(world, outer) else ():
                if _weight(world, outer, limit.measure) <= bound:
                    bounds.append((limit.measure, bound))
            if bounds and thing not in (inside := _contents(world, outer)):
                others = [t for t in world.listed if t is not outer and t not in inside and self._is_portable(world, t)]
                for measure, bound in bounds:
                    own = _weight(world, thing, measure)
                    lighter = (weight for t in others if (weight := _weight(world, t, measure)) <= own)
                    if own and _weight(world, outer, measure) + sum(lighter) > bound:
                        return True
        return False

    def _is_light(self, world: World, thing: Thing) -> bool:
        """With all that may be put in it."""
        movable = (other for other in world.listed if other is not thing and self._is_portable(world, other))
        receives = self._graph.receives(thing.grades) and self._is_portable(world, thing)
        added = [other for other in movable if not self._overloads(world, thing, other)] if receives else []
        return all(
            sum(_weight(world, each, limit.measure) for each in (thing, *added))
            <= bound / self._capabilities.robot.hands
            for limit, bound in self._capabilities.loads
        )

    @cached_property
    def _moving_verbs(self) -> set[str]:
        moving = (a for a in self._graph.affordances.values() for o in a.outcomes for e in o.effects if e.state == AT)
        return {step.verb for affordance in moving for step in affordance.steps}

    def _is_portable(self, world: World, thing: Thing) -> bool:
        return self._graph.can("held", True, world.root(thing).grades)

    def _load(self, world: World, thing: Thing) -> list[Thing]:
        return _contents(world, thing) if world.contents(thing.id) and self._is_portable(world, thing) else []

    def _covers(self, rule: Prohibition, thing: Thing) -> bool:
        return not thing.is_cleared(rule) and self._may_be(thing, rule.object)

    def _may_be(self, thing: Thing | None, type_: Type | None) -> bool:
        return not (thing and type_) or thing.may_be(self._graph, type_)

    def _word(self, place: Place) -> str:
        return self.words.places[place] if isinstance(place, Spot) else place

    def _of_things(self, text: str, test: Test, *variables: str) -> Atom:
        def over_ids(world: World, *ids: str) -> object:
            return world.things.keys() >= set(ids) and test(world, *(world.things[id_] for id_ in ids))

        return self._declared(text, over_ids, *variables)

    def _declared(self, text: str, test: Test, *variables: str) -> Atom:
        name = self.words.predicate(text, *[THING] * len(variables))
        self._tests.setdefault(name, test)
        return name, *variables


def _contents(world: World, holder: Thing) -> list[Thing]:
    """At any depth, without the parts that are fitted."""
    return [thing for thing in Scope(world).inside(holder.id, borne=True) if thing.place is not UNKNOWN_PLACE]


def _weight(world: World, thing: Thing, measure: str) -> float:
    return sum(each.measures.get(measure, 0) for each in (thing, *_contents(world, thing)))
