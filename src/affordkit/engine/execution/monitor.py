"""Keeps track while the caller carries a goal out, and plans again when the world turns out otherwise."""

import typing
from collections import Counter
from dataclasses import replace

from affordkit.engine.actions.binding import Binder
from affordkit.engine.execution.blame import Failures
from affordkit.engine.execution.cleanup_steps import ban_on
from affordkit.engine.execution.conditions import Examination, Obstacle, overloads, rebound
from affordkit.engine.execution.keys import ActionKey, action_key
from affordkit.engine.execution.learning import Experience, result_of, subject_of
from affordkit.engine.execution.replanning import CurrentPlan, PlannedAction, Replanner
from affordkit.engine.execution.situation import Observed, Situation, holds
from affordkit.engine.world.describe import say_literal
from affordkit.engine.world.literals import Violation
from affordkit.engine.world.state import World
from affordkit.schema.answer import Answer, Step
from affordkit.schema.errors import InputError
from affordkit.schema.graph import AT
from affordkit.schema.scene import Scene
from affordkit.schema.status import Reason, Status


class Execution:
    """Carry out `step`, call `done` or `failed`, and repeat until `step` is None. It belongs to one thread.

    A step whose actor is not the robot is one to wait for: report it done only once it is confirmed.
    A report that is refused changes nothing.
    """

    def __init__(self, replanner: Replanner, experience: Experience, *, retries: int, max_replans: int) -> None:
        if not all(isinstance(bound, int) and bound >= 0 for bound in (retries, max_replans)):
            raise InputError("retries and max_replans are whole numbers, 0 or more")
        self._replanner, self._experience, self._max_replans = replanner, experience, max_replans
        self._failures, self._retries = Failures(experience, retries), retries
        self._situation, route = replanner.begin(replanner.start)
        self._owed: list[Step] = []
        """The closing steps of an abandoned chain, which come before all else."""
        self._slips = 0
        """How often in a row the closing step at hand has failed."""
        self._legs: list[PlannedAction] = []
        self._position: int = 0
        """How many steps of the first leg are done."""
        self._stale: bool = False
        self._follow(route)
        self.replans = 0
        """How often a failure or an observation has changed the course."""

    @property
    def step(self) -> Step | None:
        return next(iter(self.remaining), None)

    @property
    def remaining(self) -> tuple[Step, ...]:
        planned = [step for leg in self._legs for step in leg.steps][self._position :]
        return () if self._halt() else (*self._owed, *planned)

    @property
    def status(self) -> typing.Literal["running", "succeeded", "stuck"]:
        return "running" if self.remaining else "succeeded" if self._route.choice and not self._owed else "stuck"

    @property
    def answer(self) -> Answer:
        """The latest plan, or why there is none."""
        if halt := self._halt():
            return self._route.answer.model_copy(update={"status": Status.INFEASIBLE, "plans": (), "hints": (halt,)})
        return self._route.answer

    @property
    def scene(self) -> Scene:
        """The scene as it now is. A chain's effects enter it with its last step."""
        return self._situation.scene

    @property
    def untidy(self) -> tuple[str, ...]:
        """What was disturbed and is not yet as it must be left. A goal can be met though tidying up has failed."""
        world, choice = self._world(self._situation), self._route.choice
        wanted = {fact.variable for fact in choice.target.stages[-1]} if choice else set()
        owed = (fact for fact in self._situation.owed if fact.variable not in wanted and holds(world, fact) is False)
        left = (say_literal(world, fact._replace(value=not fact.value)) for fact in owed)
        return (*(f"'{step}' is not done" for step in self._owed), *left)

    def done(self, observed: Observed | None = None) -> Step | None:
        """The step worked. Gives the next one."""
        seen = self._reported(observed)
        if self._owed:
            self._owed, self._slips = self._owed[1:], 0
            return self._take_in(seen)
        leg = self._legs[0]
        if self._position + 1 < len(leg.steps):
            self._position, self._slips = self._position + 1, 0
            return self._take_in(seen)
        expected = leg.carried_out(self._situation.confirming(leg.doubts))
        actual = replace(expected, graph=seen.graph).seeing(observed)
        self._position, self._slips = self._position + 1, 0
        if observed and False in (holds(self._world(actual), fact) for fact in leg.effects):
            return self._went_wrong(leg, seen, excused=False)
        self._experience.note_success(subject_of(leg.way), result_of(leg.way.affordance, leg.outcome))
        self._failures.bear_out(leg)
        self._failures.close(leg.way)
        self._legs, self._position = self._legs[1:], 0
        self._settle(actual)
        return self._replan() if self._stale or actual != expected else self.step

    def failed(self, observed: Observed | None = None, *, excused: bool = False) -> Step | None:
        """The step did not work, and its chain is abandoned. Gives the first step of a new plan.

        What the chain has set going is ended first. Such a closing step is itself only ever tried again.
        An observation that breaks one of the chain's conditions explains the failure. For any other known cause that
        is not the action's fault, pass `excused`.
        """
        seen = self._reported(observed)
        if self._owed:
            self._slips += 1
            return self._take_in(seen)
        leg = self._legs[0]
        self._slips += leg.closes_at(self._position)
        if not leg.closes_at(self._position) or self._slips > self._retries or self._obstacles(leg, seen):
            return self._went_wrong(leg, seen, excused=excused)
        self._failures.note(leg, excused=excused)
        return self._take_in(seen)

    def observe(self, observed: Observed) -> Step | None:
        """Something was seen between steps. It may also get a stuck execution going again."""
        seen = self._seeing(observed)
        self._slips = 0 if self._halt() else self._slips
        return self._take_in(seen)

    def _reported(self, observed: Observed | None) -> Situation:
        if not self.remaining:
            raise InputError(f"there is no step to report on: the execution is {self.status}")
        return self._seeing(observed)

    def _seeing(self, observed: Observed | None) -> Situation:
        return self._replanner.up_to_date(self._situation).seeing(observed)

    def _halt(self) -> str | None:
        """Why something that was set going cannot be ended. Nothing else is then done."""
        if self._owed and self._slips > self._retries:
            return f"'{self._owed[0]}' keeps failing: have someone see to it"
        if self._owed and (rule := ban_on(self._situation.world(), self._owed[0])):
            return f"'{self._owed[0]}' is due, but the rule '{rule.name}' forbids it: have someone see to it"
        return None

    def _follow(self, route: CurrentPlan) -> None:
        self._route, self._legs, self._position, self._stale = route, list(route.legs), 0, False
        changing = (fact for leg in route.legs for fact in leg.effects if fact.other is None)
        self._situation = replace(self._situation, at_stake=self._situation.at_stake.union(changing))

    def _world(self, situation: Situation) -> World:
        return self._route.choice.world(situation) if self._route.choice else situation.world()

    def _settle(self, situation: Situation) -> None:
        self._situation = self._route.choice.progress(situation) if self._route.choice else situation
        self._failures.review(self._world(situation))
        self._owed = [step for step in self._owed if step.object in situation.objects]

    def _take_in(self, seen: Situation) -> Step | None:
        """A chain that has begun goes on while its conditions hold."""
        if seen == self._situation:
            return self.step
        choice, corrected = self._route.choice, seen.as_found != self._situation.as_found
        self._settle(seen)
        self._stale = True
        if not self._position or self._obstacles(self._legs[0], seen):
            return self._replan()
        return self._replan() if choice and corrected and not self._replanner.still_means(choice, seen) else self.step

    def _obstacles(self, leg: PlannedAction, situation: Situation) -> list[Obstacle]:
        assert self._route.choice
        limits = self._replanner.limits(self._route.choice, situation)
        binder = Binder(self._world(situation), self._replanner.skills, limits)
        if not (way := rebound(binder, action_key(leg.way))):
            return [Obstacle(Violation(Reason.MISSING_OBJECT, "one of its objects is not there", ""))]
        too_heavy = map(Obstacle, overloads(binder, situation.located))
        return [*Examination(binder, way, under_way=leg.effects).obstacles, *too_heavy]

    def _went_wrong(self, leg: PlannedAction, seen: Situation, *, excused: bool) -> Step | None:
        before, now = self._world(self._situation), self._world(seen)
        for outcome, facts in enumerate(leg.way.outcomes):
            truths = [holds(now, fact) for fact in facts]
            shown = any(truth and not holds(before, fact) for fact, truth in zip(facts, truths, strict=True))
            if outcome != leg.outcome and shown and False not in truths and not self._also_expected(leg, outcome, now):
                self._experience.note_success(subject_of(leg.way), result_of(leg.way.affordance, outcome))
                self._failures.note(leg, excused=False, recorded=True)
                seen = replace(leg, outcome=outcome).carried_out(seen)
                break
        else:
            # A thing that is no longer where it was may well have been dropped, which excuses nothing.
            if any(not obstacle.fact or obstacle.fact.state != AT for obstacle in self._obstacles(leg, seen)):
                self._experience.note_failure(subject_of(leg.way), 0)
            else:
                self._failures.note(leg, excused=excused)
        self._settle(seen)
        return self._replan(failure=True)

    @staticmethod
    def _also_expected(leg: PlannedAction, outcome: int, now: World) -> bool:
        """Whether all that shows of another outcome belongs to the planned one too."""
        return all(fact in leg.effects for fact in leg.way.outcomes[outcome] if holds(now, fact))

    def _replan(self, *, failure: bool = False) -> Step | None:
        expected = [action_key(leg.way) for leg in self._legs]
        owed = self._legs[0].owed(self._position) if self._legs else []
        self._owed += (step for step in owed if step.object in self._situation.objects)
        if self._replanner.has_begun:
            route = self._replanner.route(self._situation, self._failures.given_up(), self._failures.chance())
            self.replans += failure or not _is_part_of([action_key(leg.way) for leg in route.legs], expected)
        else:
            self._situation, route = self._replanner.begin(self._situation)
        if route.legs and self.replans > self._max_replans:
            route = self._given_up(route)
        self._follow(route)
        return self.step

    def _given_up(self, route: CurrentPlan) -> CurrentPlan:
        """Where only tidying up is left, the goal is met all the same."""
        if route.choice and route.choice.is_met(self._situation):
            return replace(route, legs=())
        hint = f"gave up after {self._max_replans} new plans: the world keeps turning out otherwise"
        return CurrentPlan(
            route.answer.model_copy(update={"status": Status.SEARCH_LIMIT, "plans": (), "hints": (hint,)})
        )


def _is_part_of(chains: list[ActionKey], expected: list[ActionKey]) -> bool:
    return not Counter(chains) - Counter(expected)
