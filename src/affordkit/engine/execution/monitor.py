"""Keeps track while the caller carries a goal out, and plans again when the world turns out otherwise."""

import typing
from collections import Counter
from dataclasses import replace

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.bound import ActionKey, GoalConstraints
from affordkit.engine.actions.simulator import Simulator, Unmet
from affordkit.engine.actions.violations import Violation
from affordkit.engine.execution.blame import Failures
from affordkit.engine.execution.learning import Experience, result_of, subject_of
from affordkit.engine.execution.progress import Progress
from affordkit.engine.execution.replanning import CurrentPlan, Replanner
from affordkit.engine.planning.plans import PlannedAction
from affordkit.engine.world.describe import say_literal
from affordkit.engine.world.entries import scene_of
from affordkit.engine.world.literals import Literal
from affordkit.engine.world.observations import Observed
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
        self._progress, plan = replanner.begin(replanner.start)
        self._owed: list[Step] = []
        """The closing steps of an abandoned chain, which come before all else."""
        self._slips = 0
        """How often in a row the closing step at hand has failed."""
        self._actions: list[PlannedAction] = []
        self._position: int = 0
        """How many steps of the first action are done."""
        self._stale: bool = False
        self._follow(plan)
        self.replans = 0
        """How often a failure or an observation has changed the course."""

    @property
    def step(self) -> Step | None:
        return next(iter(self.remaining), None)

    @property
    def remaining(self) -> tuple[Step, ...]:
        planned = [step for planned in self._actions for step in planned.steps][self._position :]
        return () if self._halt() else (*self._owed, *planned)

    @property
    def status(self) -> typing.Literal["running", "succeeded", "stuck"]:
        return "running" if self.remaining else "succeeded" if self._plan.choice and not self._owed else "stuck"

    @property
    def answer(self) -> Answer:
        """The latest plan, or why there is none."""
        if halt := self._halt():
            return self._plan.answer.model_copy(update={"status": Status.INFEASIBLE, "plans": (), "hints": (halt,)})
        return self._plan.answer

    @property
    def scene(self) -> Scene:
        """The scene as it now is. A chain's effects enter it with its last step."""
        return scene_of(self._progress.world)

    @property
    def untidy(self) -> tuple[str, ...]:
        """What was disturbed and is not yet as it must be left. A goal can be met though tidying up has failed."""
        world, choice = self._world(self._progress), self._plan.choice
        wanted = {literal.variable for literal in choice.goal.stages[-1]} if choice else set()
        owed = (
            literal
            for literal in self._progress.owed
            if literal.variable not in wanted and world.truth(literal) is False
        )
        left = (say_literal(world, literal.negated) for literal in owed)
        return (*(f"'{step}' is not done" for step in self._owed), *left)

    def done(self, observed: Observed | None = None) -> Step | None:
        """The step worked. Gives the next one."""
        seen = self._reported(observed)
        if self._owed:
            self._owed, self._slips = self._owed[1:], 0
            return self._take_in(seen)
        planned = self._actions[0]
        if self._position + 1 < len(planned.steps):
            self._position, self._slips = self._position + 1, 0
            return self._take_in(seen)
        expected = self._progress.confirming(planned.doubts).having_done(planned)
        actual = expected.under(seen.world.graph).seeing(observed)
        self._position, self._slips = self._position + 1, 0
        if observed and False in (self._world(actual).truth(literal) for literal in planned.effects):
            return self._went_wrong(planned, seen, excused=False)
        self._experience.note_success(subject_of(planned.action), result_of(planned.action.affordance, planned.outcome))
        self._failures.bear_out(planned)
        self._failures.close(planned.action)
        self._actions, self._position = self._actions[1:], 0
        self._settle(actual)
        return self._replan() if self._stale or actual is not expected else self.step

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
        planned = self._actions[0]
        self._slips += planned.closes_at(self._position)
        if not planned.closes_at(self._position) or self._slips > self._retries or self._unmet(planned, seen):
            return self._went_wrong(planned, seen, excused=excused)
        self._failures.note(planned, excused=excused)
        return self._take_in(seen)

    def observe(self, observed: Observed) -> Step | None:
        """Something was seen between steps. It may also get a stuck execution going again."""
        seen = self._seeing(observed)
        self._slips = 0 if self._halt() else self._slips
        return self._take_in(seen)

    def _reported(self, observed: Observed | None) -> Progress:
        if not self.remaining:
            raise InputError(f"there is no step to report on: the execution is {self.status}")
        return self._seeing(observed)

    def _seeing(self, observed: Observed | None) -> Progress:
        return self._replanner.up_to_date(self._progress).seeing(observed)

    def _halt(self) -> str | None:
        """Why something that was set going cannot be ended. Nothing else is then done."""
        if self._owed and self._slips > self._retries:
            return f"'{self._owed[0]}' keeps failing: have someone see to it"
        if self._owed:
            world, step = self._progress.world, self._owed[0]
            binder = Binder(world, self._replanner.capabilities, GoalConstraints())
            alone = binder.lone_step(step.verb, world.things[str(step.object)])
            for ban, _ in Simulator(world, binder.capabilities).unmet(alone):
                rule = ban.detail.partition(":")[0]
                return f"'{step}' is due, but the rule '{rule}' forbids it: have someone see to it"
        return None

    def _follow(self, plan: CurrentPlan) -> None:
        self._plan, self._actions, self._position, self._stale = plan, list(plan.actions), 0, False
        changing = (literal for planned in plan.actions for literal in planned.effects if literal.other is None)
        self._progress = replace(self._progress, at_stake=self._progress.at_stake.union(changing))

    def _world(self, progress: Progress) -> World:
        return self._plan.choice.world(progress) if self._plan.choice else progress.world

    def _settle(self, progress: Progress) -> None:
        self._progress = self._plan.choice.advanced(progress) if self._plan.choice else progress
        self._failures.review(self._world(progress))
        self._owed = [step for step in self._owed if step.object in progress.world.things]

    def _take_in(self, seen: Progress) -> Step | None:
        """A chain that has begun goes on while its conditions hold."""
        if seen is self._progress:
            return self.step
        choice, corrected = self._plan.choice, seen.as_found is not self._progress.as_found
        self._settle(seen)
        self._stale = True
        if not self._position or self._unmet(self._actions[0], seen):
            return self._replan()
        return self._replan() if choice and corrected and not self._replanner.still_means(choice, seen) else self.step

    def _unmet(self, planned: PlannedAction, progress: Progress) -> list[Unmet]:
        assert self._plan.choice
        world, capabilities = self._world(progress), self._replanner.capabilities
        binder = Binder(world, capabilities, self._replanner.constraints(self._plan.choice, progress))
        if not (action := binder.rebound(planned.action.key)):
            return [Unmet(Violation(Reason.MISSING_OBJECT, "one of its objects is not there", ""))]
        overload = self._replanner.overload(progress)
        return [
            *Simulator(world, capabilities).assess(action, under_way=planned.effects).unmet,
            *([Unmet(overload)] if overload else []),
        ]

    def _went_wrong(self, planned: PlannedAction, seen: Progress, *, excused: bool) -> Step | None:
        before, now = self._world(self._progress), self._world(seen)
        for outcome, literals in enumerate(planned.action.outcomes):
            truths = [now.truth(literal) for literal in literals]
            shown = any(truth and not before.truth(literal) for literal, truth in zip(literals, truths, strict=True))
            if (
                outcome != planned.outcome
                and shown
                and False not in truths
                and not self._also_expected(planned, outcome, now)
            ):
                self._experience.note_success(subject_of(planned.action), result_of(planned.action.affordance, outcome))
                self._failures.note(planned, excused=False, recorded=True)
                seen = seen.having_done(replace(planned, outcome=outcome))
                break
        else:
            # A thing that is no longer where it was may well have been dropped, which excuses nothing.
            if any(not (isinstance(claim, Literal) and claim.state == AT) for _, claim in self._unmet(planned, seen)):
                self._experience.note_failure(subject_of(planned.action), 0)
            else:
                self._failures.note(planned, excused=excused)
        self._settle(seen)
        return self._replan(failure=True)

    @staticmethod
    def _also_expected(planned: PlannedAction, outcome: int, now: World) -> bool:
        """Whether all that shows of another outcome belongs to the planned one too."""
        return all(literal in planned.effects for literal in planned.action.outcomes[outcome] if now.truth(literal))

    def _replan(self, *, failure: bool = False) -> Step | None:
        expected = [planned.action.key for planned in self._actions]
        owed = self._actions[0].owed(self._position) if self._actions else []
        self._owed += (step for step in owed if step.object in self._progress.world.things)
        if self._replanner.has_begun:
            plan = self._replanner.plan(self._progress, self._failures.given_up(), self._failures.chance())
            self.replans += failure or not _is_part_of([planned.action.key for planned in plan.actions], expected)
        else:
            self._progress, plan = self._replanner.begin(self._progress)
        if plan.actions and self.replans > self._max_replans:
            plan = self._given_up(plan)
        self._follow(plan)
        return self.step

    def _given_up(self, plan: CurrentPlan) -> CurrentPlan:
        """Where only tidying up is left, the goal is met all the same."""
        if plan.choice and plan.choice.is_met(self._progress):
            return replace(plan, actions=())
        hint = f"gave up after {self._max_replans} new plans: the world keeps turning out otherwise"
        return CurrentPlan(
            plan.answer.model_copy(update={"status": Status.SEARCH_LIMIT, "plans": (), "hints": (hint,)})
        )


def _is_part_of(chains: list[ActionKey], expected: list[ActionKey]) -> bool:
    return not Counter(chains) - Counter(expected)
