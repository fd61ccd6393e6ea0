"""Turns the relevant ways and a target into a task."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, product

from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.goals.ground_goal import Facts, GroundGoal
from affordkit.engine.planning.relevance import Relevance
from affordkit.engine.planning.task import Assumable, Operator, Task, cost_of
from affordkit.engine.world.describe import say_literal
from affordkit.engine.world.literals import (
    FRESH,
    IN_GRIPPER,
    INTERNAL,
    LEFT,
    SECOND_HAND,
    STAGE,
    UNKNOWN_PLACE,
    Assumption,
    Literal,
    Variable,
    granted,
)
from affordkit.engine.world.state import Thing
from affordkit.schema.graph import AT


def ground(target: GroundGoal, relevance: Relevance) -> Task:
    return _Grounder(target, relevance).task()


class _Grounder:
    def __init__(self, target: GroundGoal, relevance: Relevance) -> None:
        self._target, self._relevance, self._world = target, relevance, target.world
        self._bits: dict[Literal, int] = {}
        self._variables: dict[Variable, list[Literal]] = {}
        self._assumptions = {a.fact: a for a in chain(target.assumptions, *(w.assumptions for w in relevance.usable))}

    def task(self) -> Task:
        relevance = self._relevance
        variants = [(way, self._mask(needs)) for way in relevance.usable for needs in self._variants(way)]
        arrivals = self._arrivals()
        goal_variables = {fact.variable for fact in self._target.stages[-1]}
        tidy = [self._mask([f._replace(tag=LEFT)]) for f in relevance.tidy if f.variable not in goal_variables]
        held = self._held()
        assumables = self._assumables()
        effects = {way: [self._effect(facts) for facts in way.outcomes] for way in relevance.usable}
        operators = [
            self._operator(way, outcome, needs, adds, deletes)
            for way, needs in variants
            for outcome, (adds, deletes) in enumerate(effects[way])
            if adds & ~needs
        ]
        start = sum(bit for fact, bit in self._bits.items() if self._holds_at_start(fact))
        task = Task(
            list(self._bits), start, arrivals[-1].adds, [], assumables, relevance.binder.skills.robot.hands, held, 0
        )
        _, usable = task.reachable(operators)
        # Tidiness is given up where it cannot be restored, or only at the cost of the goal.
        harmless = [op for op in usable if not op.deletes & ~op.adds & arrivals[-1].needs]
        kept = sum(bit for bit in tidy if any(op.adds & bit for op in (usable if bit & self._let_go() else harmless)))
        arrivals[-1] = replace(arrivals[-1], needs=arrivals[-1].needs | kept)
        return replace(task, operators=[*arrivals, *operators], tidy=kept)

    def _let_go(self) -> int:
        return sum(bit for fact, bit in self._bits.items() if fact.tag == LEFT and fact.state == AT)

    def _mask(self, facts: Iterable[Literal]) -> int:
        mask = 0
        for fact in facts:
            if fact not in self._bits:
                self._bits[fact] = 1 << len(self._bits)
                self._variables.setdefault(fact.variable, []).append(fact)
            mask |= self._bits[fact]
        return mask

    def _variants(self, way: BoundAction) -> Iterator[Facts]:
        """A way's conditions, once for each manner in which its things can be reached and its guards be met."""
        fixed = (*way.needs, *(assumption.fact for assumption in way.assumptions))
        guards = [[(fact,) for fact in guard.any_of] for guard in self._relevance.guards[way]]
        moved = tuple(self._world.things[f.thing] for facts in way.outcomes for f in facts if f.state == AT)
        for resting in product(*(self._resting(thing, trait) for thing, trait in way.needs_at)):
            known = (*fixed, *chain(*resting))
            places = {fact.thing: str(fact.other) for fact in known if fact.state == AT and fact.value}
            roots = dict.fromkeys(map(self._world.root, way.touched))
            reaches = [self._reach(root, places, tuple(m for m in moved if m is not root)) for root in roots]
            for extra in product(*reaches, *guards):
                needs = (*known, *chain(*extra))
                if not any(extra) or _consistent(needs):
                    yield needs

    def _resting(self, thing: Thing, trait: str) -> Iterator[Facts]:
        prior = self._world.graph.traits[trait].assume_at
        for place in self._relevance.places(thing):
            at = Literal(thing.id, AT, True, place)
            if place == UNKNOWN_PLACE and prior:
                assumption = granted(thing.id, f"{self._world.spoken(thing.id)} is on a {trait}", prior)
                self._assumptions[assumption.fact] = assumption
                yield at, assumption.fact
            elif place not in (UNKNOWN_PLACE, IN_GRIPPER) and trait in self._world.things[place].grades:
                yield (at,)

    def _reach(self, thing: Thing, places: dict[str, str], not_in: tuple[Thing, ...]) -> list[Facts]:
        """The alternative conditions under which nothing shuts a thing away. Nothing goes inside its own contents."""
        hiding = self._relevance.hiding_places(thing, not_in)
        if thing.id in places:
            hiding = [place for place in hiding if place.id == places[thing.id]]
            options: list[Facts] = [] if hiding else [()]
        else:
            in_the_open = len(self._relevance.places(thing)) > len(hiding)
            options = [tuple(Literal(thing.id, AT, False, place.id) for place in hiding)] if in_the_open else []
        for place in hiding:
            if place not in not_in:
                opened = (
                    Literal(thing.id, AT, True, place.id),
                    *(Literal(place.id, *item) for item in place.access.items()),
                )
                options += [opened + rest for rest in self._reach(self._world.root(place), places, (*not_in, thing))]
        return options

    def _arrivals(self) -> list[Operator]:
        """One operator for each stage, in order."""
        stages = self._target.stages
        fresh = [self._mask(f._replace(tag=FRESH) for f in self._target.fresh(n)) for n in range(len(stages))]
        arrivals, reached = [], self._mask(assumption.fact for assumption in self._target.assumptions)
        for n, facts in enumerate(stages):
            needs, reached = self._mask(facts) | fresh[n] | reached, self._mask([Literal("", STAGE, True, str(n))])
            arrivals.append(Operator(None, 0, 1.0, 0, needs, reached, fresh[n + 1] if n + 1 < len(stages) else 0))
        return arrivals

    def _held(self) -> int:
        things = [thing for thing in self._world.things.values() if IN_GRIPPER in self._relevance.places(thing)]
        two_handed = (thing for thing in things if thing.hands > 1)
        return self._mask(Literal(t.id, AT, True, IN_GRIPPER) for t in things) | self._mask(
            Literal(t.id, AT, True, IN_GRIPPER, SECOND_HAND) for t in two_handed
        )

    def _assumables(self) -> dict[int, Assumable]:
        world, wanted = self._world, set(self._target.facts)
        for fact in list(self._bits):
            if fact.tag or fact.state == AT or fact.state in INTERNAL or fact in wanted:
                continue
            if world.truth(fact) is None and (
                prior := world.graph.prior(world.things[fact.thing].kind, fact.state, fact.value)
            ):
                self._assumptions[fact] = Assumption(fact, prior, say_literal(world, fact))
                self._mask([fact._replace(value=not fact.value)])  # So that a step which settles the matter shows.
        return {
            self._bits[fact]: Assumable(
                a, cost_of(a.prior), self._mask(f for f in self._variables[fact.variable] if not f.tag)
            )
            for fact, a in self._assumptions.items()
            if fact in self._bits
        }

    def _holds_at_start(self, fact: Literal) -> bool:
        return fact.tag == LEFT or (fact.state not in INTERNAL and bool(self._world.truth(fact)))

    def _effect(self, effects: Iterable[Literal]) -> tuple[int, int]:
        adds = deletes = 0
        for effect in effects:
            for fact in self._variables.get(effect.variable, ()):
                if fact.follows_from(effect):
                    adds |= self._bits[fact]
                else:
                    deletes |= self._bits[fact]
        return adds, deletes

    def _operator(self, way: BoundAction, outcome: int, needs: int, adds: int, deletes: int) -> Operator:
        affordance, probability = way.affordance, self._relevance.chance(way, outcome)
        means = affordance.way and (affordance.way, way.means and way.means.id, *way.kinds.values())
        cost = cost_of(probability, len(affordance.steps))
        return Operator(way, outcome, probability, cost, needs, adds, deletes, way.free_hands, means)


def _consistent(facts: Facts) -> bool:
    settled = {fact.variable: fact for fact in facts if fact.value or fact.state != AT}
    return all(fact.follows_from(settled[fact.variable]) for fact in facts if fact.variable in settled)
