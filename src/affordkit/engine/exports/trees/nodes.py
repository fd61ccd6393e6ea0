"""A behaviour tree in no library's terms, built from a plan and its contingencies."""

import typing
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass

from affordkit.engine.exports.pddl.building import is_sided
from affordkit.engine.exports.trees.contingencies import Branch
from affordkit.engine.planning.plans import PlannedAction
from affordkit.engine.planning.task import Atom
from affordkit.engine.world.literals import (
    IN_GRIPPER,
    ONE_PLACE_AT_A_TIME,
    ROBOT_BASE,
    BelongsTo,
    IsKind,
    Known,
    Literal,
    Variable,
    View,
)
from affordkit.engine.world.places import stands_at
from affordkit.engine.world.state import World
from affordkit.schema.answer import Step
from affordkit.schema.graph import AT, DRIVE, IN_ROOM, ROBOT, STANDS_AT
from affordkit.schema.planning import Condition

Made = Mapping[Variable, Literal]

AWAITS = "awaits"
"""The state of a thing that was set going and waits for its closing step. Only the tree itself knows it."""


@dataclass(frozen=True, slots=True)
class Check:
    """It fails if the condition is known not to hold or, where a prohibition rests on it, not known to hold."""

    condition: Condition
    literal: Literal | None = None
    at_start: bool | None = None
    strict: bool = False


@dataclass(frozen=True, slots=True)
class Expect:
    """An effect of the chain that has just ended. It is taken to hold unless it is seen not to."""

    condition: Condition
    literal: Literal

    @property
    def is_note(self) -> bool:
        """No sensor is asked: it is the tree's own state, or the place that a thing has left for the one before."""
        return self.literal.state == AWAITS or (self.literal.state in ONE_PLACE_AT_A_TIME and not self.literal.value)


@dataclass(frozen=True, slots=True)
class Group:
    """A control node."""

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
        """The actions from one on. A fallback comes beside all that follows the action that it stands in for."""
        actions = branch.plan.actions
        if first == len(actions):
            return []
        passed = self.passing(branch, first + 1, branch.before[first].reached)
        here = branch.world(first)
        onward = [self._chain(actions[first], branch.effects[first], here), *passed, *self.course(branch, first + 1)]
        if not (others := branch.fallbacks.get(first)):
            return onward
        options = [_sequence(f"by {actions[first].action.affordance.name}", onward)]
        strayed = list(_stops(branch, first, {}, with_first_fallbacks=False))
        for other in others:
            guards = [self.check(literal) for literal in _guards(here, strayed)]
            name = f"else by {other.plan.actions[0].action.affordance.name}"
            options.append(_sequence(name, [*guards, *self.course(other, 0)]))
            strayed += _stops(other, 0, {})
        return [Group("Fallback", "ways", tuple(options))]

    def passing(self, branch: Branch, done: int, reached: Container[tuple[int, tuple[Literal, ...]]]) -> list[Node]:
        """Checks of the stages passed after so many actions, since what held at the export may hold no more."""
        return [self.check(literal) for literal in _passed(branch, done, reached)]

    def check(self, literal: Literal, *, strict: bool = False) -> Check:
        at_start = self._start.truth(literal)
        if strict and at_start and not self._start.knows(literal):
            at_start = None
        return Check(self._condition(literal), literal, at_start, strict)

    def _checks(self, needs: tuple[Atom, ...]) -> Iterator[Check]:
        placed = {atom.thing for atom in needs if isinstance(atom, Literal) and atom.state == AT and atom.value}
        for atom in needs:
            if isinstance(atom, View):
                yield self.check(atom.literal, strict=isinstance(atom, Known))
            elif isinstance(atom, IsKind):
                yield Check(self._condition(Literal(atom.thing, "kind", True, atom.kind)))
            elif isinstance(atom, BelongsTo):
                yield Check(self._condition(Literal(atom.thing, "part_of", True, atom.whole)))
            elif isinstance(atom, Literal) and (atom.state != AT or atom.value or atom.thing not in placed):
                yield self.check(atom)

    def _chain(self, planned: PlannedAction, effects: list[Literal], before: World) -> Group:
        checks = list(self._checks(_needs(planned, before)))
        if planned.action.free_hands:
            checks.append(_free_hands(planned.action.free_hands))
        # A side effect that undoes what the leaves know must reach them too.
        undoing = (
            e for e in planned.action.effects(before.graph, planned.outcome) if e.other is None and before.has(e)
        )
        effects = [*effects, *(e for e in undoing if e not in effects and before.knows(e.negated))]
        expected = [Expect(self._condition(literal), literal) for literal in _with_retractions(effects, before)]
        steps = (node for number in range(len(planned.steps)) for node in self._step(planned, number))
        return Group("Sequence", planned.action.affordance.name, (*checks, *steps, *expected))

    def _step(self, planned: PlannedAction, number: int) -> list[Node]:
        """If it fails, what the chain has set going is ended before the chain fails too."""
        step, owed = planned.steps[number], planned.owed(number)
        if planned.closes_at(number):
            return [step, self._awaiting(step, False)]
        begun = (self._awaiting(planned.steps[span.closing], True) for span in planned.spans if span.opening == number)
        if not owed:
            return [step, *begun]
        ending = [node for closing in owed for node in (closing, self._awaiting(closing, False))]
        failing = Check(self._condition(literal := _awaits(owed[-1])), literal, strict=True)
        return [Group("Fallback", "or end it", (step, Group("Sequence", "end it", (*ending, failing)))), *begun]

    def _awaiting(self, closing: Step, value: bool) -> Expect:
        return Expect(self._condition(literal := _awaits(closing)._replace(value=value)), literal)

    def _condition(self, literal: Literal) -> Condition:
        world, state = self._start, "held" if literal.other is IN_GRIPPER else literal.state
        other = world.spoken(literal.other) if isinstance(literal.other, str) else None
        part = thing.part_name if (thing := world.things.get(literal.thing)) and thing.id != ROBOT_BASE else None
        return Condition(object=world.name(literal.thing), part=part, state=state, value=literal.value, other=other)


def _needs(planned: PlannedAction, before: World) -> tuple[Atom, ...]:
    """In a building also the robot's stand, but not a door's swing: that turns round as the robot passes."""
    if not before.has_places:
        return planned.needs

    def is_checked(atom: Atom) -> bool:
        return not isinstance(atom, Literal) or not (atom.thing == ROBOT_BASE or is_sided(before, atom))

    here = [stands_at(before.stand)] if before.stand and planned.steps[0].verb != DRIVE else []
    return (*here, *filter(is_checked, planned.needs))


def _with_retractions(effects: list[Literal], before: World) -> Iterator[Literal]:
    """A move also says where the thing no longer is, so that leaves need only remember each condition by itself."""
    for effect in effects:
        yield effect
        places = {AT: before.things[effect.thing].place, STANDS_AT: before.stand, IN_ROOM: before.room}
        if effect.value and (left := places.get(effect.state)) and left != effect.other:
            yield effect._replace(value=False, other=left)


def _awaits(closing: Step) -> Literal:
    return Literal(str(closing.object), AWAITS, True, closing.verb)


def _passed(branch: Branch, done: int, reached: Container[tuple[int, tuple[Literal, ...]]]) -> list[Literal]:
    assert branch.plan.choice
    goal, actions = branch.plan.choice.goal, branch.plan.actions
    if done == len(actions):
        literals = list(goal.stages[-1])
    else:
        new = (stage for stage in enumerate(goal.stages) if stage not in reached)
        literals = [literal for stage in new if stage in branch.before[done].reached for literal in stage[1]]
    expected, skipped = actions[done - 1].effects if done else [], goal.world.graph.fleeting
    return [literal for literal in dict.fromkeys(literals) if literal not in expected and literal.state not in skipped]


def _free_hands(least: int) -> Check:
    return Check(Condition(object=ROBOT, state="free_hands", value=least))


def _sequence(name: str, children: list[Node]) -> Node:
    return children[0] if len(children) == 1 else Group("Sequence", name, tuple(children))


def _stops(branch: Branch, first: int, made: Made, *, with_first_fallbacks: bool = True) -> Iterator[Made]:
    """What has been changed, at each place where the actions from one on and their fallbacks can come to a stop."""
    for index, planned in list(enumerate(branch.plan.actions))[first:]:
        yield made
        yield from (
            {**made, literal.variable: literal}
            for literal in (_awaits(planned.steps[s.closing]) for s in planned.spans)
        )
        for other in branch.fallbacks.get(index, ()) if with_first_fallbacks or index > first else ():
            yield from _stops(other, 0, made)
        made = {**made, **{literal.variable: literal for literal in branch.effects[index]}}
    if _passed(branch, len(branch.plan.actions), ()):
        yield made


def _guards(here: World, strayed: Iterable[Made]) -> list[Literal]:
    """A fallback was planned from here, so it must not run once an earlier branch has moved on. Few checks tell."""
    telling = [[literal for literal in made.values() if not here.truth(literal)] for made in strayed]
    guards = []
    while telling := [literals for literals in telling if literals]:
        sign = max(
            (literal for literals in telling for literal in literals),
            key=lambda f: sum(f in literals for literals in telling),
        )
        guards.append(sign.negated)
        telling = [literals for literals in telling if sign not in literals]
    return guards
