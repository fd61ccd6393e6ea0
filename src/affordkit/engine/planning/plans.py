"""Turns a solution into the actions that are carried out, and the plan that users see."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.actions.simulator import presumption
from affordkit.engine.actions.steps import as_changes, steps_of, timed
from affordkit.engine.planning.best_first import Solution
from affordkit.engine.planning.task import Atom, Operator, Task
from affordkit.engine.world.literals import IN_GRIPPER, Assumption, Literal, Place, Variable
from affordkit.engine.world.state import World
from affordkit.knowledge.spans import Span, spans
from affordkit.schema.answer import Changes, Plan, Risk, Step
from affordkit.schema.graph import AT, ROBOT

_PUTTING, _TAKING = ("put", "set down"), "pick up"


@dataclass(frozen=True)
class PlannedAction:
    """One chain of a plan."""

    action: BoundAction
    outcome: int
    probability: float
    steps: tuple[Step, ...]
    needs: tuple[Atom, ...]
    """What it rests on at its place in the plan: its own conditions, and those of reach and of prohibitions."""
    doubts: tuple[Assumption, ...]
    """What it is the first to assume."""
    disturbs: tuple[Literal, ...]
    """How things must be left, where it leaves them otherwise."""
    spans: tuple[Span, ...]

    @property
    def effects(self) -> list[Literal]:
        return self.action.outcomes[self.outcome]

    def timed(self, seconds: Mapping[Literal, float]) -> "PlannedAction":
        return replace(self, steps=tuple(timed(list(self.steps), self.effects, seconds))) if seconds else self

    def owed(self, done: int) -> list[Step]:
        """The closing steps that are due if it is abandoned after so many steps."""
        return [self.steps[span.closing] for span in self.spans if span.opening < done <= span.closing]

    def placed(self, done: int) -> list[Literal]:
        """Where so many of its steps have put things, which stays so if it is abandoned."""
        things, places = self.action.things, dict[str, Place]()
        for step in self.action.affordance.steps[:done]:
            if step.actor == ROBOT and (thing := things.get(step.object or "")):
                if step.verb in _PUTTING and (place := things.get(step.destination or "")):
                    places[thing.id] = place.id
                elif step.verb == _TAKING:
                    places[thing.id] = IN_GRIPPER
        return [Literal(id_, AT, True, place) for id_, place in places.items()]

    def closes_at(self, number: int) -> bool:
        return any(span.closing == number for span in self.spans)

    def is_committed(self, done: int) -> bool:
        """Whether to stop after so many steps would be worse than to go on: someone else has hold of the thing."""
        return any(step.actor != ROBOT for step in self.steps[:done])

    def other_outcome(self, before: World, now: World) -> int | None:
        """An outcome other than the planned one that has come to show."""
        for outcome, effects in enumerate(self.action.outcomes):
            truths = [now.truth(effect) for effect in effects]
            showing = [effect for effect, truth in zip(effects, truths, strict=True) if truth]
            is_new = not all(map(before.truth, showing)) and not set(showing) <= set(self.effects)
            if outcome != self.outcome and is_new and False not in truths:
                return outcome
        return None


@dataclass(frozen=True)
class Course:
    """A plan as the engine holds it."""

    actions: tuple[PlannedAction, ...]
    assumptions: tuple[Assumption, ...]
    """Those of the actions and those of the goal's words, in the order in which they are made."""
    cost: int
    proven_best: bool
    stages: tuple[int, ...] = ()
    """For each stage of the goal, how many actions come before it is reached."""


def planned_action(
    world: World, action: BoundAction, outcome: int, chance: float, needs: Iterable[Atom], doubts: Iterable[Assumption]
) -> PlannedAction:
    steps, disturbs = tuple(steps_of(world, action, outcome)), tuple(action.disturbs(world, outcome))
    pairs = spans(world.graph.verbs, action.affordance.steps)
    return PlannedAction(action, outcome, chance, steps, tuple(needs), tuple(doubts), disturbs, pairs)


def course_of(world: World, task: Task, solution: Solution, seconds: Mapping[Literal, float]) -> Course:
    actions, assumptions, stages = list[PlannedAction](), [], []
    settled: set[Variable] = set()
    for operator, support, doubts in task.trace(in_natural_order(task, solution.operators)):
        assumptions += doubts
        if action := operator.action:
            needs = task.atoms_in(support)
            defaults = (presumption(world, a) for a in needs if isinstance(a, Literal) and a.variable not in settled)
            assumptions += [default for default in defaults if default and default not in assumptions]
            settled.update(effect.variable for effect in action.effects(world.graph, operator.outcome))
            actions.append(
                planned_action(world, action, operator.outcome, operator.probability, needs, doubts).timed(seconds)
            )
        else:
            stages.append(len(actions))
    return Course(tuple(actions), tuple(assumptions), solution.cost, solution.proven_best, tuple(stages))


def plan_of(world: World, course: Course) -> Plan:
    actions, assumptions = [planned.action for planned in course.actions], course.assumptions
    success = math.prod(planned.probability for planned in course.actions)
    sources = [action.affordance.provenance for action in actions]
    sources += [thing.kind.provenance for action in actions for thing in action.things.values() if thing.kind]
    return Plan(
        steps=tuple(step for planned in course.actions for step in planned.steps),
        probability=rounded(success * math.prod(assumption.prior for assumption in assumptions)),
        success=rounded(success),
        confidence=rounded(math.prod(a.prior for a in assumptions if a.detected)),
        trust=min((source.trust for source in sources), default=1.0),
        cost=course.cost,
        proven_best=course.proven_best,
        assumes=tuple(assumption.text for assumption in assumptions),
        makes=changes(world, ((planned.action, planned.outcome) for planned in course.actions)),
        means=tuple(dict.fromkeys(world.name(a.means.id) for a in actions if a.affordance.way and a.means)),
        risks=tuple(
            Risk(
                affordance=planned.action.affordance.name,
                probability=other.probability,
                makes=changes(world, [(planned.action, number)]),
            )
            for planned in course.actions
            for number, other in enumerate(planned.action.affordance.outcomes)
            if number != planned.outcome
        ),
    )


def changes(world: World, outcomes: Iterable[tuple[BoundAction, int]]) -> Changes:
    """The final value of each state that the outcomes set."""
    acts = ((action, outcome) for action, outcome in outcomes if not action.affordance.senses)
    return as_changes(world, (e for action, outcome in acts for e in (*action.side_effects, *action.outcomes[outcome])))


def in_natural_order(task: Task, operators: Sequence[Operator]) -> list[Operator]:
    """Among equally good orders, open things late and close them early, and so too with picking up and putting back."""
    order = list(operators)
    if len(order) <= 4:
        return order
    before = [task.start]
    for operator in order:
        before.append((task.apply(before[-1], operator) or (0, 0))[0])

    def swap(first: int) -> bool:
        state, pair, rest = before[first], order[first : first + 2], order[first + 2 :]
        new = task.replay(reversed(pair), state)
        if not new:
            return False
        if new != task.replay(pair, state):
            swapped, unswapped = task.replay(rest, new[0]), task.replay([*pair, *rest], state)
            if not (swapped and unswapped and new[1] + swapped[1] == unswapped[1]):
                return False
        order[first : first + 2] = reversed(pair)
        for index in range(first, first + 1 if new[0] == before[first + 2] else len(order)):
            before[index + 1] = (task.apply(before[index], order[index]) or (0, 0))[0]
        return True

    def carry(index: int, direction: int) -> None:
        while 0 <= index + direction < len(order) and order[index + direction].action:
            if not swap(min(index, index + direction)):
                return
            index += direction

    for index in reversed(range(len(order))):
        if order[index].adds & task.held:
            carry(index, 1)
    for index in reversed(range(len(order))):
        if order[index].deletes & task.tidy and not order[index].adds & task.held:
            carry(index, 1)
    for index in range(len(order)):
        if order[index].adds & task.tidy and order[index].action:
            carry(index, -1)
    return order


def rounded(probability: float) -> float:
    return float(f"{probability:.4g}")
