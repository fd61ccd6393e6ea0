"""A behaviour tree in no library's terms, built from a plan and its contingencies."""

import typing
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass

from affordkit.engine.execution.replanning import PlannedAction
from affordkit.engine.execution.situation import find, holds
from affordkit.engine.exports.trees.contingencies import Branch
from affordkit.engine.world.literals import IN_GRIPPER, INTERNAL, KIND, KNOWN, UNKNOWN_PLACE, WHOLE, Literal, Variable
from affordkit.engine.world.state import World
from affordkit.schema.answer import Step
from affordkit.schema.graph import AT, ROBOT
from affordkit.schema.planning import Condition

Made = Mapping[Variable, Literal]

AWAITS = "awaits"
"""The state of a thing that was set going and waits for its closing step. Only the tree itself knows it."""


@dataclass(frozen=True, slots=True)
class Check:
    """It fails if the condition is known not to hold or, where a prohibition rests on it, not known to hold."""

    condition: Condition
    fact: Literal | None = None
    at_start: bool | None = None
    strict: bool = False


@dataclass(frozen=True, slots=True)
class Expect:
    """An effect of the chain that has just ended. It is taken to hold unless it is seen not to."""

    condition: Condition
    fact: Literal


@dataclass(frozen=True, slots=True)
class Group:
    kind: typing.Literal["Sequence", "Fallback"]
    name: str
    children: tuple["Node", ...]


Node = Check | Expect | Step | Group


def tree_of(root: Branch, start: World) -> Group:
    builder = _Builder(start)
    children = [*builder.passing(root, 0, frozenset()), *builder.course(root, 0)]
    # A goal may ask for nothing at all, but a Sequence may not be empty.
    return Group("Sequence", "goal", tuple(children) or (_free_hands(0),))


def leaves(node: Node) -> Iterator[Check | Expect | Step]:
    if isinstance(node, Group):
        yield from (leaf for child in node.children for leaf in leaves(child))
    else:
        yield node


class _Builder:
    def __init__(self, start: World) -> None:
        self._start = start

    def course(self, branch: Branch, first: int) -> list[Node]:
        """The legs from one on. A fallback comes beside all that follows the leg that it stands in for."""
        legs = branch.route.legs
        if first == len(legs):
            return []
        passed = self.passing(branch, first + 1, branch.before[first].reached)
        onward = [self._chain(legs[first]), *passed, *self.course(branch, first + 1)]
        if not (others := branch.fallbacks.get(first)):
            return onward
        assert branch.route.choice
        here = branch.route.choice.world(branch.before[first])
        options = [_sequence(f"by {legs[first].way.affordance.name}", onward)]
        strayed = list(_stops(branch, first, {}, with_first_fallbacks=False))
        for other in others:
            guards = [self.check(fact) for fact in _guards(here, strayed)]
            name = f"else by {other.route.legs[0].way.affordance.name}"
            options.append(_sequence(name, [*guards, *self.course(other, 0)]))
            strayed += _stops(other, 0, {})
        return [Group("Fallback", "ways", tuple(options))]

    def passing(self, branch: Branch, done: int, reached: Container[tuple[int, tuple[Literal, ...]]]) -> list[Node]:
        """Checks of the stages that are passed after so many legs, since what held at the export may hold no more."""
        return [self.check(fact) for fact in _passed(branch, done, reached)]

    def check(self, fact: Literal) -> Check:
        return Check(self._condition(fact), fact.untagged, holds(self._start, fact.untagged), fact.tag == KNOWN)

    def _chain(self, leg: PlannedAction) -> Group:
        placed = {fact.thing for fact in leg.needs if fact.state == AT and fact.value}
        needs = (fact for fact in leg.needs if fact.state not in INTERNAL or fact.state in (KIND, WHOLE))
        checks = [self.check(f) for f in needs if f.state != AT or f.value or f.thing not in placed]
        if leg.way.free_hands:
            checks.append(_free_hands(leg.way.free_hands))
        expected = [Expect(self._condition(fact), fact) for fact in leg.effects if fact.state not in INTERNAL]
        steps = (node for number in range(len(leg.steps)) for node in self._step(leg, number))
        return Group("Sequence", leg.way.affordance.name, (*checks, *steps, *expected))

    def _step(self, leg: PlannedAction, number: int) -> list[Node]:
        """If it fails, what the chain has set going is ended before the chain fails too."""
        step, owed = leg.steps[number], leg.owed(number)
        if leg.closes_at(number):
            return [step, self._awaiting(step, False)]
        begun = (self._awaiting(leg.steps[span.closing], True) for span in leg.spans if span.opening == number)
        if not owed:
            return [step, *begun]
        ending = [node for closing in owed for node in (closing, self._awaiting(closing, False))]
        failing = Check(self._condition(fact := _awaits(owed[-1])), fact, strict=True)
        return [Group("Fallback", "or end it", (step, Group("Sequence", "end it", (*ending, failing)))), *begun]

    def _awaiting(self, closing: Step, value: bool) -> Expect:
        return Expect(self._condition(fact := _awaits(closing)._replace(value=value)), fact)

    def _condition(self, fact: Literal) -> Condition:
        world, state = self._start, {KIND: "kind", WHOLE: "part_of"}.get(fact.state, fact.state)
        other = None if fact.other in (None, IN_GRIPPER, UNKNOWN_PLACE) else world.spoken(str(fact.other))
        part = thing.part_name if (thing := find(world, fact.thing)) else None
        state = "held" if fact.other == IN_GRIPPER else state
        return Condition(object=world.name(fact.thing), part=part, state=state, value=fact.value, other=other)


def _awaits(closing: Step) -> Literal:
    return Literal(str(closing.object), AWAITS, True, closing.verb)


def _passed(branch: Branch, done: int, reached: Container[tuple[int, tuple[Literal, ...]]]) -> list[Literal]:
    assert branch.route.choice
    target, legs = branch.route.choice.target, branch.route.legs
    if done == len(legs):
        facts = list(target.stages[-1])
    else:
        new = (stage for stage in enumerate(target.stages) if stage not in reached)
        facts = [fact for stage in new if stage in branch.before[done].reached for fact in stage[1]]
    expected, skipped = legs[done - 1].effects if done else [], INTERNAL | target.world.graph.fleeting
    return [fact for fact in dict.fromkeys(facts) if fact not in expected and fact.state not in skipped]


def _free_hands(least: int) -> Check:
    return Check(Condition(object=ROBOT, state="free_hands", value=least))


def _sequence(name: str, children: list[Node]) -> Node:
    return children[0] if len(children) == 1 else Group("Sequence", name, tuple(children))


def _stops(branch: Branch, first: int, made: Made, *, with_first_fallbacks: bool = True) -> Iterator[Made]:
    """What has been changed, at each place where the legs from one on and their fallbacks can come to a stop."""
    for index, leg in list(enumerate(branch.route.legs))[first:]:
        yield made
        yield from ({**made, fact.variable: fact} for fact in (_awaits(leg.steps[s.closing]) for s in leg.spans))
        for other in branch.fallbacks.get(index, ()) if with_first_fallbacks or index > first else ():
            yield from _stops(other, 0, made)
        made = {**made, **{fact.variable: fact for fact in leg.effects if fact.state not in INTERNAL}}
    if _passed(branch, len(branch.route.legs), ()):
        yield made


def _guards(here: World, strayed: Iterable[Made]) -> list[Literal]:
    """A fallback was planned from here, so it must not run once an earlier branch has moved on. Few checks tell."""
    telling = [[fact for fact in made.values() if not holds(here, fact)] for made in strayed]
    guards = []
    while telling := [facts for facts in telling if facts]:
        sign = max((fact for facts in telling for fact in facts), key=lambda f: sum(f in facts for facts in telling))
        guards.append(sign._replace(value=not sign.value))
        telling = [facts for facts in telling if sign not in facts]
    return guards
