"""Checks a plan, ours or anyone's, against a scene: it is walked through chain by chain."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import takewhile

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.actions.capabilities import Capabilities
from affordkit.engine.actions.simulator import Assessment, Simulator
from affordkit.engine.actions.steps import steps_of
from affordkit.engine.actions.violations import Violation
from affordkit.engine.execution.commitments import Choice, Choices, Resolver
from affordkit.engine.execution.given_plans import PlanSource, read_steps
from affordkit.engine.execution.progress import Progress
from affordkit.engine.execution.step_matching import known_chains, readings
from affordkit.engine.goals.ground_goal import GroundGoal
from affordkit.engine.planning.plans import changes, rounded
from affordkit.engine.planning.relevance import Chance
from affordkit.engine.world.describe import say_literal, say_used
from affordkit.engine.world.literals import IN_GRIPPER, Assumption, Literal, Variable
from affordkit.engine.world.loading import SceneSource
from affordkit.engine.world.state import World
from affordkit.schema.acting import Fault, Verdict
from affordkit.schema.answer import Step
from affordkit.schema.errors import did_you_mean
from affordkit.schema.goal import Goal
from affordkit.schema.graph import ROBOT
from affordkit.schema.status import Reason

KEPT_READINGS = 24
"""How many ways of reading the steps so far are followed further."""
_BANS = (Reason.FORBIDDEN, Reason.EXCLUDED)


def check_plan(
    resolver: Resolver, plan: PlanSource, scene: SceneSource, goal: str | Goal | None, chance: Chance
) -> Verdict:
    progress, steps = Progress.of(resolver.graph, scene), read_steps(resolver.graph, plan)
    if goal is None:
        choices = [Choice(GroundGoal(progress.world, [()]), progress.world)]
    else:
        resolution = resolver.resolve(goal, progress.world, k=1, chance=chance)
        progress = progress.asked(resolution.answer.goal)
        named = {id_ for step in steps for id_ in _ids(step)}
        unnamed = progress.world.things.keys() - named
        choices = (
            Choices(resolver, resolution, progress.world).open_to(progress, unnamed) if resolution.attempts else []
        )
        if not choices:
            detail = f"the goal is {str(resolution.answer.status).replace('_', ' ')}"
            fault = Fault(step=None, reason=Reason.MISMATCH, detail=detail, remedy="; ".join(resolution.answer.hints))
            return Verdict(valid=False, faults=(fault,))
    verdicts = (_Validator(choice, resolver.capabilities, steps, chance).verdict(progress) for choice in choices)
    return max(
        verdicts, key=lambda verdict: (verdict.valid, len(verdict.steps), -len(verdict.faults), verdict.probability)
    )


@dataclass(frozen=True)
class _Walk:
    """One way to read the steps so far."""

    progress: Progress
    assumed: Mapping[Variable, Assumption]
    success: float = 1.0
    chains: tuple[tuple[BoundAction, int], ...] = ()
    stage: int = 0
    made: Mapping[Variable, Literal] = field(default_factory=dict)
    fresh: frozenset[Variable] = frozenset()
    """What was set since the last stage was reached."""

    @property
    def probability(self) -> float:
        return self.success * math.prod(assumption.prior for assumption in self.assumed.values())


class _Validator:
    def __init__(self, choice: Choice, capabilities: Capabilities, steps: list[Step], chance: Chance) -> None:
        self._choice, self._goal, self._capabilities = choice, choice.goal, capabilities
        self._steps, self._chance = steps, chance

    def verdict(self, progress: Progress) -> Verdict:
        walks = {0: [_Walk(progress, {a.claim.variable: a for a in self._goal.assumptions})]}
        stopped: list[tuple[_Walk, list[Fault]]] = []
        while walks:
            index, stopped = min(walks), []
            for walk in _likeliest(walks.pop(index)):
                world = self._choice.world(walk.progress)
                walk = self._staged(walk, world)
                if index == len(self._steps):
                    stopped.append((walk, self._goal_faults(walk, world)))
                    continue
                onward, violations = self._onward(walk, world, index)
                stopped.append(
                    (walk, [Fault(step=index, reason=b.reason, detail=b.detail, remedy=b.remedy) for b in violations])
                )
                for later in onward:
                    walks.setdefault(index + len(later.chains[-1][0].affordance.steps), []).append(later)
        walk, faults = min(stopped, key=lambda pair: len(pair[1]))
        world = self._goal.world
        return Verdict(
            valid=not faults,
            faults=tuple(faults),
            probability=0.0 if faults else rounded(walk.probability),
            assumes=tuple(assumption.text for assumption in walk.assumed.values()),
            makes=changes(world, walk.chains),
            steps=tuple(step for action, _ in walk.chains for step in steps_of(world, action)),
            untidy=tuple(self._untidy(walk)),
        )

    def _onward(self, walk: _Walk, world: World, index: int) -> tuple[list[_Walk], list[Violation]]:
        """The walks that go on from a step or, if there is none, why."""
        ahead = self._steps[index:]
        binder = Binder(world, self._capabilities, self._goal.constraints, width=None)
        if absent := sorted(_ids(ahead[0]) - world.things.keys()):
            return [], [_absent(world, absent[0])]
        ahead = ahead[: next((n for n, s in enumerate(ahead) if not world.things.keys() >= _ids(s)), len(ahead))]
        bare = [step.model_copy(update={"affordance": ""}) for step in ahead]
        if not (actions := readings(binder, ahead)) and ahead[0].affordance:
            # The steps count for more than their chain's name: the same "put" may have another once a lid is off.
            ahead, actions = bare, readings(binder, bare)
        if not actions:
            return [], [self._no_chain(binder, index, len(ahead))]
        changing = [action for action in actions if _may_change(world, action)]
        simulator = Simulator(world, self._capabilities, assumed=walk.assumed, wanted=self._goal.literals)
        assessed = [(action, simulator.assess(action)) for action in actions]
        suspects = assessed
        if ahead[0].affordance and not changing:
            # The chain that is named would change nothing, so the same motions would do something else.
            suspects = [(action, simulator.assess(action)) for action in readings(binder, bare)]
        allowed = [action for action, assessment in assessed if not assessment.unmet]
        for action, assessment in suspects:
            # Where the same motions could be a forbidden chain, an innocent reading does not clear them.
            violations = [unmet.violation for unmet in assessment.unmet]
            is_banned = (
                violations and all(violation.reason in _BANS for violation in violations) and _may_change(world, action)
            )
            if is_banned and not any(_stops_short_of(action, milder) for milder in allowed):
                return [], violations
        if not ahead[0].affordance and any(action in changing and not e.unmet for action, e in assessed):
            assessed = [(action, assessment) for action, assessment in assessed if action in changing]
        onward = [later for action, e in assessed if not e.unmet for later in self._after(walk, action, e)]
        _, nearest = min(assessed, key=lambda pair: (len(pair[0].missing), len(pair[1].unmet)))
        return onward, [unmet.violation for unmet in nearest.unmet]

    def _no_chain(self, binder: Binder, index: int, present: int) -> Violation:
        step, world = self._steps[index], binder.world
        chains = known_chains(binder, step)
        beyond = self._steps[index + present : index + present + 1]
        if beyond and any(
            len(a.steps) > present and a.steps[0].verb == step.verb for a in world.graph.affordances.values()
        ):
            return _absent(world, min(_ids(beyond[0]) - world.things.keys()))
        remedy = f"give a whole chain, such as: {' | '.join(chains)}" if chains else "ask for a plan instead"
        return Violation(
            Reason.NO_KNOWN_WAY, f"no known chain begins with '{step}' and goes on as this plan does", remedy
        )

    def _after(self, walk: _Walk, action: BoundAction, assessment: Assessment) -> Iterator[_Walk]:
        for outcome, literals in enumerate(action.outcomes):
            yield replace(
                walk,
                progress=walk.progress.after(action, outcome),
                assumed={**walk.assumed, **assessment.assumptions},
                success=walk.success * self._chance(action, outcome),
                chains=(*walk.chains, (action, outcome)),
                made={**walk.made, **{literal.variable: literal for literal in literals}},
                fresh=walk.fresh.union(
                    literal.variable for literal in literals if not self._was_done_early(walk, literal)
                ),
            )

    def _was_done_early(self, walk: _Walk, literal: Literal) -> bool:
        """Doing it again does not mend the order, unless the chains in between had a use for it."""
        world = self._goal.world
        if walk.made.get(literal.variable) != literal or literal.state in world.graph.fleeting:
            return False
        since = list(takewhile(lambda chain: literal not in chain[0].outcomes[chain[1]], reversed(walk.chains)))
        involved = {id_ for action, _ in since for t in action.things.values() for id_ in (t.id, t.place, *t.wholes)}
        return bool(since) and literal.thing not in involved

    def _staged(self, walk: _Walk, world: World) -> _Walk:
        while walk.stage + 1 < len(self._goal.stages) and not self._lacking(walk, world):
            walk = replace(walk, stage=walk.stage + 1, fresh=frozenset())
        return walk

    def _lacking(self, walk: _Walk, world: World) -> list[str]:
        """What is new in a later stage must be done after the stage before it."""
        too_early = {literal for literal in self._goal.fresh(walk.stage) if literal.variable not in walk.fresh}
        unmet = (each for each in self._goal.stages[walk.stage] if each in too_early or not world.truth(each))
        unused = (id_ for id_ in self._goal.used_by(walk.stage) if id_ not in walk.progress.used)
        return [*(say_literal(world, literal) for literal in unmet), *map(say_used, unused)]

    def _untidy(self, walk: _Walk) -> Iterator[str]:
        wanted = {literal.variable for literal in self._goal.stages[-1]}
        kinds = {thing.id: thing.kind for action, _ in walk.chains for thing in action.things.values()}
        for literal in walk.made.values():
            state, kind = "held" if literal.other is IN_GRIPPER else literal.state, kinds[literal.thing]
            if kind and kind.leave.get(state) == (not literal.value) and literal.variable not in wanted:
                yield say_literal(self._goal.world, literal)

    def _goal_faults(self, walk: _Walk, world: World) -> list[Fault]:
        order = ", in the order that the goal gives" * (len(self._goal.stages) > 1)
        details = (f"nothing makes it so that {lack}{order}" for lack in self._lacking(walk, world))
        return [Fault(step=None, reason=Reason.UNMET_CONDITION, detail=d, remedy="add steps for it") for d in details]


def _may_change(world: World, action: BoundAction) -> bool:
    known = (literal for literal in action.outcomes[0] if literal.state not in world.things[literal.thing].presumed)
    truths = {world.truth(literal) for literal in known}
    return False in truths or True not in truths


def _stops_short_of(action: BoundAction, milder: BoundAction) -> bool:
    """Whether they are variants that differ only in how far they go, as chilling and freezing do."""
    same = action.affordance.way == milder.affordance.way and {*action.things.values()} == {*milder.things.values()}
    return bool(action.affordance.way) and same and set(milder.outcomes[0]) < set(action.outcomes[0])


def _likeliest(walks: list[_Walk]) -> list[_Walk]:
    distinct: dict[object, _Walk] = {}
    for walk in sorted(walks, key=lambda walk: -walk.probability):
        key = (frozenset(walk.made.values()), frozenset(walk.assumed.values()), walk.stage, walk.fresh)
        distinct.setdefault(key, walk)
    return list(distinct.values())[:KEPT_READINGS]


def _absent(world: World, id_: str) -> Violation:
    remedy = did_you_mean(id_, (thing.id for thing in world.listed), "use the ids of the scene")
    return Violation(Reason.MISSING_OBJECT, f"the scene has no '{id_}'", remedy)


def _ids(step: Step) -> set[str]:
    return {id_ for id_ in (step.object, step.instrument, step.destination, step.actor != ROBOT and step.actor) if id_}
