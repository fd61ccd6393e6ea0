"""Keeps track while the caller carries a goal out, and plans again when the world turns out otherwise."""

import typing
from collections import Counter
from dataclasses import replace
from typing import Any

from affordkit.engine.actions.bound import ActionKey
from affordkit.engine.execution import saving
from affordkit.engine.execution.blame import Failures
from affordkit.engine.execution.learning import Experience, result_of, subject_of
from affordkit.engine.execution.memory import Memory
from affordkit.engine.execution.progress import Progress
from affordkit.engine.execution.replanning import CurrentPlan, Replanner
from affordkit.engine.planning.plans import PlannedAction
from affordkit.engine.world.describe import say_literal
from affordkit.engine.world.entries import scene_of
from affordkit.engine.world.literals import UNKNOWN_PLACE, Literal
from affordkit.engine.world.observations import Observed, as_mapping
from affordkit.engine.world.places import load_of, mislaid
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Source
from affordkit.schema.answer import Answer, Step
from affordkit.schema.errors import InputError
from affordkit.schema.graph import ABOARD, AT, ENTRUSTED, OPENS_AWAY, SEARCHED
from affordkit.schema.scene import Scene
from affordkit.schema.status import Status


class Execution:
    """Carry out `step`, call `done` or `failed`, and repeat until `step` is None. It belongs to one thread.

    A step whose actor is not the robot is one to wait for: report it done only once it is confirmed.
    A report that is refused changes nothing. Before it ends without its goal, it gives the steps that make things safe.
    """

    replans: int
    """How often a failure or an observation has changed the course."""
    memory: Memory | None = None
    """Set by the kept world that it updates."""

    def __init__(
        self,
        replanner: Replanner,
        experience: Experience,
        start: Progress,
        *,
        retries: int,
        max_replans: int,
        saved: saving.Json = None,
    ) -> None:
        if not all(isinstance(bound, int) and bound >= 0 for bound in (retries, max_replans)):
            raise InputError("retries and max_replans are whole numbers, 0 or more")
        self._replanner, self._experience, self._max_replans = replanner, experience, max_replans
        self._failures, self._retries, self._progress = Failures(experience, retries), retries, start
        self._owed: list[Step] = []
        """The closing steps of an abandoned chain, which come before all else."""
        self._slips = 0
        """How often in a row the closing step at hand has failed."""
        self._actions: list[PlannedAction] = []
        self._position: int = 0
        """How many steps of the first action are done."""
        self._stale: bool = False
        self._cancelled: bool = False
        self.replans = 0
        if saved:
            self._restore(saved)
        else:
            self._progress, plan = replanner.begin(start)
            self._follow(plan)

    @property
    def step(self) -> Step | None:
        """What to do now, or None at the end."""
        if self._owed:
            return None if self._halt() else self._owed[0]
        return self._actions[0].steps[self._position] if self._actions else None

    @property
    def remaining(self) -> tuple[Step, ...]:
        planned = [step for planned in self._actions for step in planned.steps][self._position :]
        return () if self._halt() else (*self._owed, *planned)

    @property
    def status(self) -> typing.Literal["running", "succeeded", "stuck", "cancelled"]:
        if self.step:
            return "running"
        if self._cancelled:
            return "cancelled"
        choice = self._plan.choice
        return "succeeded" if choice and not self._owed and choice.is_met(self._progress) else "stuck"

    @property
    def answer(self) -> Answer:
        """The latest plan, or why there is none."""
        if halt := self._halt():
            return self._plan.answer.model_copy(update={"status": Status.INFEASIBLE, "plans": (), "hints": (halt,)})
        return self._plan.answer

    @property
    def reply(self) -> str | None:
        """What it has found out, for a question or a goal such as "find the keys". None until that is known."""
        return self._replanner.findings(self._progress, self._plan.choice) if self.status == "succeeded" else None

    @property
    def scene(self) -> Scene:
        """The scene as it now is. A chain's effects enter it with its last step."""
        return scene_of(self._progress.world)

    @property
    def untidy(self) -> tuple[str, ...]:
        """What was disturbed and is not yet as it must be left. A goal can be met though tidying up has failed."""
        world, choice = self._world(self._progress), self._plan.choice
        wanted = {literal.variable for literal in choice.goal.stages[-1]} if choice else set()
        owed = self._progress.owed if choice and not self._halt() else self._progress.to_make_safe
        left = (
            each.negated for each in owed if each.variable not in wanted and world.has(each) and not world.truth(each)
        )
        keys = (Literal(key.id, AT, True, key.place) for key in mislaid(world) if (key.id, AT, None) not in wanted)
        aboard = [Literal(world.stand, ABOARD)] if world.stand and world.things[world.stand].state.get(ABOARD) else []
        steps = (f"'{step}' is not done" for step in self._owed)
        said = (say_literal(world, each) for each in (*left, *keys, *aboard, *self._still_carried(world)))
        return (*steps, *dict.fromkeys(said))

    def _still_carried(self, world: World) -> list[Literal]:
        """What was taken up for a goal that has been given up. A key or a badge may stay with the robot."""
        if self._plan.choice and not (self._cancelled or self._halt()):
            return []
        found = self._progress.as_found.things
        taken = (thing for thing in load_of(world) if thing.id not in found or found[thing.id].place != thing.place)
        return [Literal(thing.id, AT, True, thing.place) for thing in taken if ENTRUSTED not in thing.grades]

    def done(self, observed: Observed | None = None) -> Step | None:
        """The step worked. Gives the next one."""
        if searched := self._searching():
            observed = self._progress.looking(searched, observed)
        step, seen = self._reported(observed)
        self._failures.note_step_done(step)
        if self._owed:
            self._owed, self._slips = self._owed[1:], 0
            return self._take_in(seen.having_set(step).seeing(observed))
        planned = self._actions[0]
        if self._position + 1 < len(planned.steps):
            self._position, self._slips = self._position + 1, 0
            return self._take_in(seen)
        expected = self._progress.confirming(planned.doubts).having_done(planned)
        actual = expected.under(seen.world.graph).seeing(observed)
        self._position, self._slips = self._position + 1, 0
        world, unsure = self._world(actual), planned.action.affordance.senses
        if observed and any(world.truth(e) is False or (unsure and not world.knows(e)) for e in planned.effects):
            return self._went_wrong(planned, step, seen, excused=unsure)
        self._experience.note_success(subject_of(planned.action), result_of(planned.action.affordance, planned.outcome))
        self._failures.bear_out(planned)
        self._failures.close(planned.action)
        self._actions, self._position = self._actions[1:], 0
        self._settle(actual)
        is_short = not self._actions and self._plan.choice and not self._plan.choice.is_met(self._progress)
        if searched and self._plan.is_search:
            return self._replan(counted=False)
        return self._replan(failure=bool(is_short)) if self._stale or is_short or actual is not expected else self.step

    def failed(self, observed: Observed | None = None, *, excused: bool = False) -> Step | None:
        """The step did not work, and its chain is abandoned. Gives the first step of a new plan.

        What the chain has set going is ended first. Such a closing step is itself only ever tried again.
        An observation that breaks one of the chain's conditions explains the failure. For any other known cause that
        is not the action's fault, pass `excused`.
        """
        step, seen = self._reported(observed)
        if self._owed:
            self._slips += 1
            return self._take_in(seen)
        planned = self._actions[0]
        self._slips += planned.closes_at(self._position)
        is_closing = planned.closes_at(self._position) and self._slips <= self._retries
        if not is_closing or self._replanner.unmet(planned, self._plan.choice, seen):
            return self._went_wrong(planned, step, seen, excused=excused)
        self._failures.note(planned, step, excused=excused)
        return self._take_in(seen)

    def observe(self, observed: Observed) -> Step | None:
        """Something was seen between steps. It may also get a stuck execution going again."""
        seen = self._seeing(observed)
        self._slips = 0 if self._halt() else self._slips
        return self._take_in(seen)

    def not_met(self, observed: Observed | None = None) -> Step | None:
        """The goal is not met after all. What the report leaves unexplained is taken not to have come about."""
        if self.status != "succeeded" or not (choice := self._plan.choice):
            raise InputError(f"only a goal that has succeeded can turn out not to be met, and this is {self.status}")
        seen = self._seeing(observed)
        if choice.is_met(seen):
            world, wanted = seen.world, choice.goal.stages[-1]
            brought_about = [each for each in wanted if world.things[each.thing].source(each.state) is Source.SET]
            undone = (
                each._replace(other=UNKNOWN_PLACE, value=True) if each.state == AT else each.negated
                for each in brought_about or wanted
            )
            seen = seen.knowing(undone, Source.OBSERVED)
        self._settle(seen)
        return self._replan(failure=True)

    def cancel(self) -> Step | None:
        """Give the goal up. The steps that make things safe follow, and then the status is `cancelled`."""
        if self._cancelled or self.status == "succeeded":
            return self.step
        self._cancelled = True
        if not self._owed and self._actions and self._actions[0].is_committed(self._position):
            self._actions, self._stale = self._actions[:1], True
            return self.step
        return self._replan()

    def save(self) -> dict[str, Any]:
        """Plain JSON, from which `Engine.resume` goes on at the same step."""
        return {
            "format": saving.SAVE_FORMAT,
            **self._replanner.dump(self._progress),
            "retries": self._retries,
            "max_replans": self._max_replans,
            "replans": self.replans,
            "cancelled": self._cancelled,
            "failures": self._failures.dump(),
            "owed": [step.model_dump(mode="json", exclude_defaults=True) for step in self._owed],
            "slips": self._slips,
            "chain": saving.dump_chain(self._actions[0], self._plan.choice) if self._actions else None,
            "position": self._position,
        }

    def _restore(self, saved: saving.Json) -> None:
        self._failures.load(saved["failures"])
        self._owed, self._slips = [Step.model_validate(step) for step in saved["owed"]], int(saved["slips"])
        self._cancelled, self.replans, position = (
            bool(saved["cancelled"]),
            int(saved["replans"]),
            int(saved["position"]),
        )
        found = saved["chain"] and self._replanner.rebuilt(saved["chain"], self._progress)
        if not found or not 0 <= position < len(found[0].steps):
            self._owed += saving.closing_steps(saved["chain"], position) if saved["chain"] else ()
            self._follow(self._new_plan(self._progress))
            return
        planned, choice = found
        after = self._progress.having_done(planned)
        rest = self._new_plan(choice.advanced(after) if choice else after)
        self._follow(replace(rest, actions=(planned, *rest.actions), choice=choice))
        self._position, self._stale = position, True
        if self._replanner.unmet(planned, choice, self._progress, has_begun=position > 0):
            self._replan()

    def _searching(self) -> list[str]:
        """The places that the step at hand looks for things at."""
        is_last = self.step and not self._owed and self._position + 1 == len(self._actions[0].steps)
        return [effect.thing for effect in self._actions[0].effects if effect.state == SEARCHED] if is_last else []

    def _reported(self, observed: Observed | None) -> tuple[Step, Progress]:
        if not (step := self.step):
            raise InputError(f"there is no step to report on: the execution is {self.status}")
        before = self._progress
        seen = self._seeing(observed)
        if not self._owed and (begun := before.beginning(self._actions[0])) is not before:
            self._progress = begun
            seen = begun if seen is before else replace(seen, started=begun.started)
        return step, seen

    def _seeing(self, observed: Observed | None) -> Progress:
        seen = self._replanner.up_to_date(self._progress).seeing(observed)
        if self.memory and observed:
            self.memory.note_seen(seen.world.graph, as_mapping(observed))
        return seen

    def _halt(self) -> str | None:
        """Why something that was set going cannot be ended. Nothing else is then done."""
        if self._owed and self._slips > self._retries:
            return f"'{self._owed[0]}' keeps failing: have someone see to it"
        if self._owed and (rule := self._replanner.ban_on(self._owed[0], self._progress)):
            return f"'{self._owed[0]}' is due, but the rule '{rule}' forbids it: have someone see to it"
        return None

    def _follow(self, plan: CurrentPlan) -> None:
        self._plan, self._actions, self._position, self._stale = plan, list(plan.actions), 0, False
        acts = (planned for planned in plan.actions if not planned.action.affordance.senses)
        changing = (e for planned in acts for e in (*planned.effects, *planned.action.side_effects) if e.other is None)
        self._progress = replace(self._progress, at_stake=self._progress.at_stake.union(changing))

    def _world(self, progress: Progress) -> World:
        return self._plan.choice.world(progress) if self._plan.choice else progress.world

    def _settle(self, progress: Progress) -> None:
        self._progress = self._plan.choice.advanced(progress) if self._plan.choice else progress
        self._failures.review(self._world(progress))
        if self.memory:
            self.memory.follow(progress.world)
        self._owed = [step for step in self._owed if step.object in progress.world.things]

    def _take_in(self, seen: Progress) -> Step | None:
        """A chain that has begun goes on while its conditions hold."""
        if seen is self._progress:
            return self.step
        choice, corrected = self._plan.choice, seen.as_found is not self._progress.as_found
        self._settle(seen)
        self._stale = True
        if not self._position or self._replanner.unmet(self._actions[0], choice, seen):
            return self._replan()
        return self._replan() if choice and corrected and not self._replanner.still_means(choice, seen) else self.step

    def _is_first_guess_at_a_swing(self, planned: PlannedAction, seen: Progress) -> bool:
        claims = (doubt.claim for doubt in planned.doubts if isinstance(doubt.claim, Literal))
        doors = [claim.thing for claim in claims if getattr(claim, "state", None) == OPENS_AWAY]
        return any(
            seen.world.things[door].between and not self._failures.has_doubted(door)
            for door in doors
            if door in seen.world.things
        )

    def _went_wrong(self, planned: PlannedAction, step: Step, seen: Progress, *, excused: bool) -> Step | None:
        is_wrong_way = self._is_first_guess_at_a_swing(planned, seen)
        if (outcome := planned.other_outcome(self._world(self._progress), self._world(seen))) is not None:
            self._experience.note_success(subject_of(planned.action), result_of(planned.action.affordance, outcome))
            self._failures.note(planned, step, excused=False, recorded=True)
            seen = seen.having_done(replace(planned, outcome=outcome))
        else:
            # A thing that is no longer where it was may well have been dropped, which excuses nothing.
            unmet = self._replanner.unmet(planned, self._plan.choice, seen)
            if any(not (isinstance(claim, Literal) and claim.state == AT) for _, claim in unmet):
                self._experience.note_failure(subject_of(planned.action), 0)
            else:
                self._failures.note(planned, step, excused=excused, is_try=not is_wrong_way)
        self._settle(seen)
        return self._replan(failure=True, counted=not is_wrong_way)

    def _replan(self, *, failure: bool = False, counted: bool = True) -> Step | None:
        expected = [planned.action.key for planned in self._actions]
        owed = self._actions[0].owed(self._position) if self._actions else []
        self._owed += (step for step in owed if step.object in self._progress.world.things)
        if self._position:
            self._settle(self._progress.having_abandoned(self._actions[0], self._position))
        self._progress, self._owed = self._progress.out_of_reach(self._owed)
        if self._replanner.has_begun or self._cancelled:
            plan = self._new_plan(self._progress)
            keys = [planned.action.key for planned in plan.actions]
            is_new = failure or not (self._plan.is_search or _is_part_of(keys, expected))
            self.replans += counted and bool(plan.choice) and is_new
        else:
            self._progress, plan = self._replanner.begin(self._progress)
        if plan.choice and plan.actions and self.replans > self._max_replans:
            plan = self._given_up(plan)
        self._follow(plan)
        return self.step

    def _new_plan(self, progress: Progress) -> CurrentPlan:
        """For the goal or, where that is lost, to make things safe."""
        replanner, given_up, chance = self._replanner, self._failures.given_up(), self._failures.chance()
        for step in self._owed:
            progress = progress.having_set(step)
        if self._cancelled:
            return replanner.safe_stop(replanner.without_plan("the goal was cancelled"), progress, given_up, chance)
        if not replanner.has_begun:
            self._progress, plan = replanner.begin(progress)
            return plan
        plan = replanner.plan(progress, given_up, chance)
        return plan if plan.choice else replanner.safe_stop(plan.answer, progress, given_up, chance)

    def _given_up(self, plan: CurrentPlan) -> CurrentPlan:
        """Where only tidying up is left, the goal is met all the same."""
        if plan.choice and plan.choice.is_met(self._progress):
            return replace(plan, actions=())
        hint = f"gave up after {self._max_replans} new plans: the world keeps turning out otherwise"
        answer = self._replanner.without_plan(hint, Status.SEARCH_LIMIT)
        return self._replanner.safe_stop(answer, self._progress, self._failures.given_up(), self._failures.chance())


def _is_part_of(chains: list[ActionKey], expected: list[ActionKey]) -> bool:
    return not Counter(chains) - Counter(expected)
