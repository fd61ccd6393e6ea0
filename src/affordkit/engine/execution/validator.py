"""Checks a plan, ours or anyone's, against a scene: it is walked through chain by chain."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.actions.simulator import Assessment, Chance, Simulator
from affordkit.engine.actions.steps import steps_of
from affordkit.engine.actions.violations import Violation
from affordkit.engine.execution.commitments import Choice, Choices, Resolver
from affordkit.engine.execution.given_plans import PlanSource, read_steps
from affordkit.engine.execution.progress import Progress
from affordkit.engine.execution.step_matching import known_chains, looks, readings
from affordkit.engine.execution.unasked import Chain, unasked_changes
from affordkit.engine.goals.ground_goal import GroundGoal
from affordkit.engine.planning.plans import changes, rounded
from affordkit.engine.world.describe import say_literal, say_used
from affordkit.engine.world.literals import IN_GRIPPER, Assumption, Literal, Variable
from affordkit.engine.world.loading import SceneSource
from affordkit.engine.world.places import mislaid
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Source
from affordkit.schema.acting import Fault, Verdict
from affordkit.schema.answer import Step
from affordkit.schema.errors import did_you_mean
from affordkit.schema.goal import Goal
from affordkit.schema.graph import AT, LOOK, OPENS_AWAY, ROBOT, WAIT
from affordkit.schema.status import Reason, Status

KEPT_READINGS = 24
"""How many ways of reading the steps so far are followed further."""
_BANS = (Reason.FORBIDDEN, Reason.EXCLUDED)
_REASONS = {Status.FORBIDDEN: Reason.FORBIDDEN, Status.NOT_SEEN: Reason.MISSING_OBJECT}


def check_plan(
    resolver: Resolver, plan: PlanSource, scene: SceneSource, goal: str | Goal | None, chance: Chance
) -> Verdict:
    progress, steps = Progress.of(resolver.graph, scene), read_steps(resolver.graph, plan)
    world = progress.world
    if goal is None:
        choices = [Choice(GroundGoal(world, [()]), world)]
    else:
        resolution = resolver.resolve(goal, world, k=1, chance=chance)
        progress = progress.asked(resolution.answer.goal)
        world = progress.world
        unnamed = world.things.keys() - {id_ for step in steps if isinstance(step, Step) for id_ in _ids(step)}
        choices = Choices(resolver, resolution, world).open_to(progress, unnamed) if resolution.attempts else []
        if not choices:
            detail = f"the goal is {str(resolution.answer.status).replace('_', ' ')}"
            fault = Fault(step=None, reason=Reason.MISMATCH, detail=detail, remedy="; ".join(resolution.answer.hints))
            return Verdict(valid=False, faults=(fault,))
    verdicts = (
        _Validator(choice, resolver, steps, chance, has_goal=bool(goal)).verdict(progress) for choice in choices
    )
    return max(verdicts, key=lambda each: (each.valid, len(each.steps), -len(each.faults), each.probability))


@dataclass(frozen=True)
class _Walk:
    """One way to read the steps so far."""

    progress: Progress
    assumed: Mapping[Variable, Assumption]
    index: int = 0
    """The number of the next step."""
    success: float = 1.0
    chains: tuple[Chain, ...] = ()
    starts: tuple[int, ...] = ()
    """The step at which each chain begins."""
    steps: tuple[Step, ...] = ()
    """As they were understood."""
    stage: int = 0
    made: Mapping[Variable, Literal] = field(default_factory=dict)
    fresh: frozenset[Variable] = frozenset()
    """What was set since the last stage was reached."""

    @property
    def probability(self) -> float:
        return self.success * math.prod(assumption.prior for assumption in self.assumed.values())


class _Validator:
    """Judges the steps for one choice of the goal's objects."""

    def __init__(
        self, choice: Choice, resolver: Resolver, steps: list[Step | str], chance: Chance, *, has_goal: bool
    ) -> None:
        self._choice, self._goal, self._resolver, self._has_goal = choice, choice.goal, resolver, has_goal
        self._steps, self._chance = steps, chance

    def verdict(self, progress: Progress) -> Verdict:
        start = self._staged(_Walk(progress, {a.claim.variable: a for a in self._goal.assumptions}))
        walks = {0: [start]}
        stopped: list[tuple[_Walk, list[Fault]]] = []
        while walks:
            index, stopped = min(walks), []
            for walk in _likeliest(walks.pop(index)):
                if index == len(self._steps):
                    stopped.append((walk, self._goal_faults(walk) or self._unasked(start, walk)))
                    continue
                onward, violations = self._onward(walk)
                stopped.append((walk, [_fault(index, violation) for violation in violations]))
                for later in onward:
                    walks.setdefault(later.index, []).append(later)
        walk, faults = min(stopped, key=lambda pair: len(pair[1]))
        return Verdict(
            valid=not faults,
            faults=tuple(faults),
            probability=0.0 if faults else rounded(walk.probability),
            assumes=tuple(assumption.text for assumption in walk.assumed.values()),
            makes=changes(self._goal.world, walk.chains),
            steps=walk.steps,
            untidy=tuple(self._untidy(walk)),
        )

    def _tools(self, walk: _Walk) -> tuple[Binder, Simulator]:
        world, capabilities = self._choice.world(walk.progress), self._resolver.capabilities
        simulator = Simulator(world, capabilities, assumed=walk.assumed, wanted=self._goal.literals)
        return Binder(world, capabilities, self._goal.constraints, width=None), simulator

    def _onward(self, walk: _Walk) -> tuple[list[_Walk], list[Violation]]:
        """The walks that go on from a step or, if there is none, why."""
        if isinstance(first := self._steps[walk.index], str):
            return self._expanded(walk, first)
        binder, simulator = self._tools(walk)
        world = binder.world
        if absent := sorted(_ids(first) - world.things.keys()):
            return [], [_absent(world, absent[0])]
        ahead = list(
            takewhile(lambda s: isinstance(s, Step) and world.things.keys() >= _ids(s), self._steps[walk.index :])
        )
        steps = [step for step in ahead if isinstance(step, Step)]
        onward, violations = self._chains(walk, binder, simulator, steps)
        is_banned = first.affordance and not onward and any(each.reason in _BANS for each in violations)
        if first.verb in (LOOK, WAIT) and first.actor == ROBOT and not is_banned:
            idle, against = self._idled(walk, binder, first)
            return [*onward, *idle], against or violations
        return onward, violations

    def _chains(
        self, walk: _Walk, binder: Binder, simulator: Simulator, ahead: list[Step]
    ) -> tuple[list[_Walk], list[Violation]]:
        world, bare = binder.world, [step.model_copy(update={"affordance": ""}) for step in ahead]
        if not (actions := readings(binder, ahead)) and ahead[0].affordance:
            # The steps count for more than their chain's name: the same "put" may have another once a lid is off.
            ahead, actions = bare, readings(binder, bare)
        if not actions:
            return [], [self._no_chain(binder, ahead[0], walk.index, len(ahead))]
        changing = [action for action in actions if _may_change(world, action)]
        suspects = assessed = [(action, simulator.assess(action)) for action in actions]
        if ahead[0].affordance and not changing:
            # The chain that is named would change nothing, so the same motions would do something else.
            suspects = [(action, simulator.assess(action)) for action in readings(binder, bare)]
        allowed = [action for action, assessment in assessed if not assessment.unmet]
        for action, assessment in suspects:
            # Where the same motions could be a forbidden chain, an innocent reading does not clear them.
            violations = [unmet.violation for unmet in assessment.unmet]
            is_banned = violations and all(each.reason in _BANS for each in violations) and _may_change(world, action)
            if is_banned and not any(milder.key == action.key or _stops_short_of(action, milder) for milder in allowed):
                return [], violations
        if not ahead[0].affordance and any(action in changing for action in allowed):
            assessed = [(action, assessment) for action, assessment in assessed if action in changing]
        onward = [
            replace(self._after(walk, action, outcome, assessment), index=walk.index + len(action.affordance.steps))
            for action, assessment in assessed
            for outcome in range(0 if assessment.unmet else len(action.outcomes))
        ]
        _, nearest = min(assessed, key=lambda pair: (len(pair[0].missing), len(pair[1].unmet)))
        return onward, [unmet.violation for unmet in nearest.unmet]

    def _idled(self, walk: _Walk, binder: Binder, step: Step) -> tuple[list[_Walk], list[Violation]]:
        """A look or a wait that is part of no chain does no harm, unless a rule names it."""
        simulator, thing = self._tools(walk)[1], binder.world.things.get(step.object or "")
        if skill := self._resolver.capabilities.lacking.get(step.verb):
            return [], [Violation(Reason.MISSING_SKILL, f"needs {skill}", f"give the robot the skill '{skill}'")]
        if thing and (unmet := simulator.unmet(binder.lone_step(step.verb, thing, senses=True))):
            return [], [each.violation for each in unmet]
        after = walk
        for look in looks(binder, step):
            if not (assessment := self._tools(after)[1].assess(look)).unmet:
                after = self._after(after, look, 0, assessment)
        success = walk.success * min((self._chance(*chain) for chain in after.chains[len(walk.chains) :]), default=1)
        return [replace(after, index=walk.index + 1, steps=(*walk.steps, step), success=success)], []

    def _expanded(self, walk: _Walk, command: str) -> tuple[list[_Walk], list[Violation]]:
        """A command such as "open the fridge" stands for the best plan for it, from where the walk has come to."""
        resolution = self._resolver.resolve(command, self._choice.world(walk.progress), k=1, chance=self._chance)
        if not resolution.found:
            answer = resolution.answer
            detail = f"'{command}' is {str(answer.status).replace('_', ' ')}"
            return [], [Violation(_REASONS.get(answer.status, Reason.NO_KNOWN_WAY), detail, "; ".join(answer.hints))]
        after = walk
        for planned in resolution.found[0][0].actions:
            binder, simulator = self._tools(after)
            if not (action := binder.rebound(planned.action.key, planned.action.variant)):
                return [], [Violation(Reason.MISMATCH, f"'{command}' says more of its objects than the scene does", "")]
            if (assessment := simulator.assess(action)).unmet:
                return [], [unmet.violation for unmet in assessment.unmet]
            after = self._after(after, action, planned.outcome, assessment)
        return [replace(after, index=walk.index + 1)], []

    def _no_chain(self, binder: Binder, step: Step, index: int, present: int) -> Violation:
        world, chains = binder.world, known_chains(binder, step)
        longer = (
            a for a in world.graph.affordances.values() if len(a.steps) > present and a.steps[0].verb == step.verb
        )
        for beyond in self._steps[index + present : index + present + 1]:
            if isinstance(beyond, Step) and any(longer):
                return _absent(world, min(_ids(beyond) - world.things.keys()))
        remedy = f"give a whole chain, such as: {' | '.join(chains)}" if chains else "ask for a plan instead"
        detail = f"no known chain begins with '{step}' and goes on as this plan does"
        return Violation(Reason.NO_KNOWN_WAY, detail, remedy)

    def _after(self, walk: _Walk, action: BoundAction, outcome: int, assessment: Assessment) -> _Walk:
        effects = [] if action.affordance.senses else action.outcomes[outcome]
        # Which way a door swings is put into the world, where it changes with the robot's side.
        claims = (each.claim for each in assessment.assumptions.values())
        swings = [c for c in claims if isinstance(c, Literal) and c.state == OPENS_AWAY and self._goal.world.has_links]
        later = replace(
            walk,
            progress=walk.progress.knowing(swings, Source.STATED).after(action, outcome),
            assumed={**walk.assumed, **assessment.assumptions},
            success=walk.success * self._chance(action, outcome),
            chains=(*walk.chains, (action, outcome)),
            starts=(*walk.starts, walk.index),
            steps=(*walk.steps, *steps_of(self._goal.world, action, outcome)),
            made={**walk.made, **{effect.variable: effect for effect in (*action.side_effects, *effects)}},
            fresh=walk.fresh.union(
                e.variable for e in (*action.side_effects, *effects) if not self._was_done_early(walk, e)
            ),
        )
        return self._staged(later)

    def _was_done_early(self, walk: _Walk, effect: Literal) -> bool:
        """Doing it again does not mend the order, unless the chains in between had a use for it."""
        if walk.made.get(effect.variable) != effect or effect.state in self._goal.world.graph.fleeting:
            return False
        since = list(takewhile(lambda chain: effect not in chain[0].outcomes[chain[1]], reversed(walk.chains)))
        involved = {id_ for action, _ in since for t in action.things.values() for id_ in (t.id, t.place, *t.wholes)}
        return bool(since) and effect.thing not in involved

    def _staged(self, walk: _Walk) -> _Walk:
        while walk.stage + 1 < len(self._goal.stages) and not self._lacking(walk):
            walk = replace(walk, stage=walk.stage + 1, fresh=frozenset())
        return walk

    def _lacking(self, walk: _Walk) -> list[str]:
        """What is new in a later stage must be done after the stage before it."""
        world, goal = self._choice.world(walk.progress), self._goal
        too_early = {literal for literal in goal.fresh(walk.stage) if literal.variable not in walk.fresh}
        unmet = (each for each in goal.stages[walk.stage] if each in too_early or not world.truth(each))
        unused = (id_ for id_ in goal.used_by(walk.stage) if id_ not in walk.progress.used)
        return [*(say_literal(world, literal) for literal in unmet), *map(say_used, unused)]

    def _untidy(self, walk: _Walk) -> Iterator[str]:
        wanted = {literal.variable for literal in self._goal.stages[-1]}
        kinds = {thing.id: thing.kind for action, _ in walk.chains for thing in action.things.values()}
        for effect in walk.made.values():
            state, kind = "held" if effect.other is IN_GRIPPER else effect.state, kinds.get(effect.thing)
            if kind and kind.leave.get(state) == (not effect.value) and effect.variable not in wanted:
                yield say_literal(self._goal.world, effect)
        for key in (key for key in mislaid(walk.progress.world) if (key.id, AT, None) not in wanted):
            yield say_literal(self._goal.world, Literal(key.id, AT, True, key.place))

    def _goal_faults(self, walk: _Walk) -> list[Fault]:
        order = ", in the order that the goal gives" * (len(self._goal.stages) > 1)
        details = (f"nothing makes it so that {lack}{order}" for lack in self._lacking(walk))
        return [Fault(step=None, reason=Reason.UNMET_CONDITION, detail=d, remedy="add steps for it") for d in details]

    def _unasked(self, start: _Walk, walk: _Walk) -> list[Fault]:
        def meets_goal(chains: Sequence[Chain]) -> bool:
            shorter = start
            for planned, outcome in chains:
                binder, simulator = self._tools(shorter)
                action = binder.rebound(planned.key, planned.variant)
                if action and not (assessment := simulator.assess(action)).unmet:
                    shorter = self._after(shorter, action, outcome, assessment)
            return not self._lacking(shorter) and shorter.probability >= walk.probability

        world, found = self._goal.world, unasked_changes(self._goal, walk.chains, meets_goal) if self._has_goal else ()
        details = ((walk.starts[n], f"nobody asked that {say_literal(world, effect)}") for n, effect in found)
        return [Fault(step=n, reason=Reason.UNASKED, detail=detail, remedy="leave that out") for n, detail in details]


def _fault(index: int, violation: Violation) -> Fault:
    return Fault(step=index, reason=violation.reason, detail=violation.detail, remedy=violation.remedy)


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
