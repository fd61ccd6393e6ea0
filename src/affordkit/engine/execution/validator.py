"""Checks a plan, ours or anyone's, against a scene: it is walked through chain by chain."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import takewhile

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.bound import BoundAction, GoalConstraints
from affordkit.engine.actions.capabilities import Capabilities
from affordkit.engine.execution.commitments import Choice, Choices, is_met
from affordkit.engine.execution.conditions import Examination
from affordkit.engine.execution.given_plans import PlanSource, read_steps
from affordkit.engine.execution.situation import Situation, holds
from affordkit.engine.execution.step_matching import known_chains, readings
from affordkit.engine.goals.ground_goal import GroundGoal
from affordkit.engine.planning.plans import changes, steps_of
from affordkit.engine.planning.relevance import Chance
from affordkit.engine.world.describe import say_literal
from affordkit.engine.world.literals import IN_GRIPPER, Assumption, Literal, Variable, Violation
from affordkit.engine.world.loading import SceneSource
from affordkit.engine.world.state import World
from affordkit.reasoner import Reasoner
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
    reasoner: Reasoner, plan: PlanSource, scene: SceneSource, goal: str | Goal | None, chance: Chance
) -> Verdict:
    situation, steps = Situation.of(reasoner.graph, scene), read_steps(reasoner.graph, plan)
    if goal is None:
        choices = [Choice.of(GroundGoal(world := situation.world(), [()], (), GoalConstraints()), world)]
    else:
        resolution = reasoner.resolve(goal, situation.world(), k=1, chance=chance)
        named = {id_ for step in steps for id_ in _ids(step)}
        unnamed = situation.objects.keys() - named
        choices = Choices(reasoner, resolution, situation).open_to(situation, unnamed) if resolution.attempts else []
        if not choices:
            detail = f"the goal is {str(resolution.answer.status).replace('_', ' ')}"
            fault = Fault(step=None, reason=Reason.MISMATCH, detail=detail, remedy="; ".join(resolution.answer.hints))
            return Verdict(valid=False, faults=(fault,))
    verdicts = (_Checker(choice, reasoner.skills, steps, chance).verdict(situation) for choice in choices)
    return max(
        verdicts, key=lambda verdict: (verdict.valid, len(verdict.steps), -len(verdict.faults), verdict.probability)
    )


@dataclass(frozen=True)
class _Walk:
    situation: Situation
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


class _Checker:
    def __init__(self, choice: Choice, skills: Capabilities, steps: list[Step], chance: Chance) -> None:
        self._choice, self._target, self._skills = choice, choice.target, skills
        self._steps, self._chance = steps, chance

    def verdict(self, situation: Situation) -> Verdict:
        walks = {0: [_Walk(situation, {a.fact.variable: a for a in self._target.assumptions})]}
        stopped: list[tuple[_Walk, list[Fault]]] = []
        while walks:
            index, stopped = min(walks), []
            for walk in _likeliest(walks.pop(index)):
                world = self._choice.world(walk.situation)
                walk = self._staged(walk, world)
                if index == len(self._steps):
                    stopped.append((walk, self._unmet(walk, world)))
                    continue
                onward, blocks = self._onward(walk, world, index)
                stopped.append(
                    (walk, [Fault(step=index, reason=b.reason, detail=b.detail, remedy=b.remedy) for b in blocks])
                )
                for later in onward:
                    walks.setdefault(index + len(later.chains[-1][0].affordance.steps), []).append(later)
        walk, faults = min(stopped, key=lambda pair: len(pair[1]))
        world = self._target.world
        return Verdict(
            valid=not faults,
            faults=tuple(faults),
            probability=0.0 if faults else float(f"{walk.probability:.4g}"),
            assumes=tuple(assumption.text for assumption in walk.assumed.values()),
            makes=changes(world, ((way, fact) for way, outcome in walk.chains for fact in way.outcomes[outcome])),
            steps=tuple(step for way, _ in walk.chains for step in steps_of(world, way)),
            untidy=tuple(self._untidy(walk)),
        )

    def _onward(self, walk: _Walk, world: World, index: int) -> tuple[list[_Walk], list[Violation]]:
        """The walks that go on from a step or, if there is none, why."""
        ahead = self._steps[index:]
        binder = Binder(world, self._skills, replace(self._target.limits, named=frozenset(world.things)))
        if absent := sorted(_ids(ahead[0]) - world.things.keys()):
            return [], [_absent(world, absent[0])]
        ahead = ahead[: next((n for n, s in enumerate(ahead) if not world.things.keys() >= _ids(s)), len(ahead))]
        bare = [step.model_copy(update={"affordance": ""}) for step in ahead]
        if not (ways := readings(binder, ahead)) and ahead[0].affordance:
            # The steps count for more than their chain's name: the same "put" may have another once a lid is off.
            ahead, ways = bare, readings(binder, bare)
        if not ways:
            return [], [self._no_chain(binder, index, len(ahead))]
        changing = [way for way in ways if _may_change(world, way)]
        examined = [(way, Examination(binder, way, assumed=walk.assumed)) for way in ways]
        suspects = examined
        if ahead[0].affordance and not changing:
            # The chain that is named would change nothing, so the same motions would do something else.
            suspects = [(way, Examination(binder, way, assumed=walk.assumed)) for way in readings(binder, bare)]
        allowed = [way for way, examination in examined if not examination.obstacles]
        for way, examination in suspects:
            # Where the same motions could be a forbidden chain, an innocent reading does not clear them.
            blocks = [obstacle.block for obstacle in examination.obstacles]
            is_banned = blocks and all(block.reason in _BANS for block in blocks) and _may_change(world, way)
            if is_banned and not any(_stops_short_of(way, milder) for milder in allowed):
                return [], blocks
        if not ahead[0].affordance and any(way in changing and not e.obstacles for way, e in examined):
            examined = [(way, examination) for way, examination in examined if way in changing]
        onward = [later for way, e in examined if not e.obstacles for later in self._after(walk, way, e)]
        _, nearest = min(examined, key=lambda pair: (len(pair[0].missing), len(pair[1].obstacles)))
        return onward, [obstacle.block for obstacle in nearest.obstacles]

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

    def _after(self, walk: _Walk, way: BoundAction, examination: Examination) -> Iterator[_Walk]:
        for outcome, facts in enumerate(way.outcomes):
            yield replace(
                walk,
                situation=walk.situation.after(way, outcome),
                assumed={**walk.assumed, **examination.assumptions},
                success=walk.success * self._chance(way, outcome),
                chains=(*walk.chains, (way, outcome)),
                made={**walk.made, **{fact.variable: fact for fact in facts}},
                fresh=walk.fresh.union(fact.variable for fact in facts if not self._was_done_early(walk, fact)),
            )

    def _was_done_early(self, walk: _Walk, fact: Literal) -> bool:
        """Doing it again does not mend the order, unless the chains in between had a use for it."""
        world = self._target.world
        if walk.made.get(fact.variable) != fact or fact.state in world.graph.fleeting:
            return False
        since = list(takewhile(lambda chain: fact not in chain[0].outcomes[chain[1]], reversed(walk.chains)))
        involved = {id_ for way, _ in since for t in way.things.values() for id_ in (t.id, t.place, *t.wholes)}
        return bool(since) and fact.thing not in involved

    def _staged(self, walk: _Walk, world: World) -> _Walk:
        while walk.stage + 1 < len(self._target.stages) and not self._lacking(walk, world):
            walk = replace(walk, stage=walk.stage + 1, fresh=frozenset())
        return walk

    def _lacking(self, walk: _Walk, world: World) -> list[Literal]:
        """What is new in a later stage must be done after the stage before it."""
        too_early = {fact for fact in self._target.fresh(walk.stage) if fact.variable not in walk.fresh}
        return [f for f in self._target.stages[walk.stage] if f in too_early or not is_met(walk.situation, world, f)]

    def _untidy(self, walk: _Walk) -> Iterator[str]:
        wanted = {fact.variable for fact in self._target.stages[-1]}
        kinds = {thing.id: thing.kind for way, _ in walk.chains for thing in way.things.values()}
        for fact in walk.made.values():
            state, kind = "held" if fact.other == IN_GRIPPER else fact.state, kinds[fact.thing]
            if kind and kind.leave.get(state) == (not fact.value) and fact.variable not in wanted:
                yield say_literal(self._target.world, fact)

    def _unmet(self, walk: _Walk, world: World) -> list[Fault]:
        order = ", in the order that the goal gives" * (len(self._target.stages) > 1)
        details = (f"nothing makes it so that {say_literal(world, fact)}{order}" for fact in self._lacking(walk, world))
        return [Fault(step=None, reason=Reason.UNMET_CONDITION, detail=d, remedy="add steps for it") for d in details]


def _may_change(world: World, way: BoundAction) -> bool:
    known = (fact for fact in way.outcomes[0] if fact.state not in world.things[fact.thing].presumed)
    truths = {holds(world, fact) for fact in known}
    return False in truths or True not in truths


def _stops_short_of(way: BoundAction, milder: BoundAction) -> bool:
    """Whether they are variants that differ only in how far they go, as chilling and freezing do."""
    same = way.affordance.way == milder.affordance.way and {*way.things.values()} == {*milder.things.values()}
    return bool(way.affordance.way) and same and set(milder.outcomes[0]) < set(way.outcomes[0])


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
