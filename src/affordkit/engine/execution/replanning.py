"""Plans from the world as it now is, without the actions that have been given up."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.bound import ActionKey, GivenUp, GoalConstraints, things_of
from affordkit.engine.actions.capabilities import Capabilities
from affordkit.engine.actions.simulator import Chance, Simulator, Unmet
from affordkit.engine.actions.violations import Violation
from affordkit.engine.execution import saving
from affordkit.engine.execution.commitments import Choice, Choices, Resolver
from affordkit.engine.execution.progress import Progress
from affordkit.engine.goals.ground_goal import GroundGoal
from affordkit.engine.goals.queries import say_place
from affordkit.engine.planning.attempt import Attempt
from affordkit.engine.planning.best_first import Budget
from affordkit.engine.planning.planner import Resolution
from affordkit.engine.planning.plans import Course, PlannedAction, plan_of
from affordkit.engine.world.literals import IN_GRIPPER, Literal
from affordkit.engine.world.places import mislaid
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Source
from affordkit.knowledge.graph import Graph
from affordkit.schema.answer import Answer, Step
from affordkit.schema.goal import Goal
from affordkit.schema.graph import ABOARD, AT, REACHED
from affordkit.schema.status import Reason, Status


@dataclass(frozen=True)
class CurrentPlan:
    """The plan that is being followed, or why there is none."""

    answer: Answer
    actions: tuple[PlannedAction, ...] = ()
    choice: Choice | None = None
    """None if there is no plan. Any actions then only make things safe."""
    is_search: bool = False
    """It rests on a guess of where something is, so it is made anew after each look."""


class Replanner:
    """Plans for one goal, again and again."""

    def __init__(self, latest: Callable[[], Resolver], goal: str | Goal, chance: Chance) -> None:
        self._latest, self._resolver, self._goal, self.chance = latest, latest(), goal, chance
        self._begun: tuple[Answer, Choices] | None = None

    @property
    def capabilities(self) -> Capabilities:
        return self._resolver.capabilities

    @property
    def graph(self) -> Graph:
        return self._resolver.graph

    @property
    def has_begun(self) -> bool:
        return self._begun is not None

    def up_to_date(self, progress: Progress) -> Progress:
        """With the graph as the store now has it, so that a new prohibition reaches a robot that is under way."""
        self._resolver = self._latest()
        return progress.under(self._resolver.graph)

    def still_means(self, choice: Choice, progress: Progress) -> bool:
        """Whether the chosen objects still fit the goal's words."""
        assert self._begun
        named = choice.goal.constraints.named
        others = self._begun[1].open_to(progress, progress.world.things.keys() - named)
        return any(named <= other.goal.constraints.named for other in others)

    def begin(self, progress: Progress) -> tuple[Progress, CurrentPlan]:
        """Until there has been a plan, the goal's words are read against the scene as it now is."""
        progress = replace(progress, as_found=progress.world)
        resolution = self._resolver.resolve(self._goal, progress.world, k=1, chance=self.chance)
        if not resolution.found:
            return progress, CurrentPlan(resolution.answer)
        progress = progress.asked(resolution.answer.goal)
        self._begun = resolution.answer, Choices(self._resolver, resolution, progress.world)
        plan = self.plan(progress, {}, self.chance, known=_reusable(resolution, progress))
        return (plan.choice.advanced(progress) if plan.choice else progress), plan

    def take_up(self, first: World) -> None:
        """As `begin` did for a saved execution, against the world that the goal was first read against."""
        resolution = self._resolver.resolve(self._goal, first, k=1, chance=self.chance)
        if resolution.attempts:
            self._begun = resolution.answer, Choices(self._resolver, resolution, first)

    @property
    def _question(self) -> Goal | None:
        return self._begun and self._resolver.question(self._goal, self._begun[1].first)

    def findings(self, progress: Progress, choice: Choice | None) -> str | None:
        world = progress.world
        if self._question:
            return self._resolver.resolve(self._question, world, k=1, chance=self.chance).answer.reply
        goal = self._begun and self._begun[0].goal
        if not (choice and goal and all(want.state == REACHED for want in goal.wants)):
            return None
        things = (world.things[id_] for id_ in sorted(choice.goal.constraints.named))
        return "; ".join(say_place(world, t) for t in things if world.graph.can("held", True, t.grades)) or None

    def dump(self, progress: Progress) -> saving.Json:
        goal = self._question or (self._begun and self._begun[0].goal) or self._goal
        return {
            "goal": goal if isinstance(goal, str) else goal.model_dump(mode="json", exclude_defaults=True),
            "has_begun": self.has_begun,
            "progress": saving.dump_progress(progress, self._begun[1].first if self._begun else progress.as_found),
        }

    def rebuilt(self, chain: saving.Json, progress: Progress) -> tuple[PlannedAction, Choice | None] | None:
        """A saved chain, with the choice of objects that it was for. None if either cannot be had any more."""
        choice = None
        if chain["for"] is not None:
            named = set(map(saving.load_id, chain["for"]))
            others = progress.world.things.keys() - named
            choices = self._begun[1].open_to(progress, others) if self._begun else ()
            if not (choice := next((each for each in choices if each.goal.constraints.named == named), None)):
                return None
        planned = saving.load_chain(self._binder(choice, progress), chain)
        return (planned, choice) if planned else None

    def unmet(
        self, planned: PlannedAction, choice: Choice | None, progress: Progress, *, has_begun: bool = True
    ) -> list[Unmet]:
        """What now stops a chain."""
        binder = self._binder(choice, progress)
        if not (action := binder.rebound(planned.action.key, planned.action.variant)):
            return [Unmet(Violation(Reason.MISSING_OBJECT, "one of its objects is not there", ""))]
        passing = [effect for _, effect in action.step_effects(self.graph)]
        under_way = [*planned.effects, *passing] if has_begun else None
        unmet = Simulator(binder.world, self.capabilities).assess(action, under_way=under_way).unmet
        return [*unmet, Unmet(overload)] if choice and (overload := self.overload(progress)) else unmet

    def ban_on(self, step: Step, progress: Progress) -> str | None:
        """The rule against this very step. One against what its chain was doing is all the more reason to end it."""
        world = progress.world
        alone = Binder(world, self.capabilities, GoalConstraints()).lone_step(step.verb, world.things[str(step.object)])
        return next((ban.detail.partition(":")[0] for ban, _ in Simulator(world, self.capabilities).unmet(alone)), None)

    def without_plan(self, hint: str, status: Status = Status.INFEASIBLE) -> Answer:
        first = self._begun[0] if self._begun else Answer(status=status, reading="")
        return Answer(status=status, reading=first.reading, goal=first.goal, hints=(hint,))

    def safe_stop(self, answer: Answer, progress: Progress, given_up: GivenUp, chance: Chance) -> CurrentPlan:
        """Turn off, shut and put down as much as can be, of what the robot has set going, opened and taken up."""
        bans = replace(self._begun[1].bans(progress) if self._begun else GoalConstraints(), given_up=given_up)
        unsafe = [
            literal
            for literal in progress.to_make_safe
            if progress.world.has(literal) and not progress.world.truth(literal)
        ]
        stand = progress.world.things.get(progress.world.stand or "")
        is_due = unsafe or any(mislaid(progress.world)) or (stand and stand.state.get(ABOARD))
        course = self._tidiest(GroundGoal(progress.world, [()], (), bans), unsafe, chance)[0] if is_due else None
        return CurrentPlan(answer, course.actions if course else ())

    def _binder(self, choice: Choice | None, progress: Progress) -> Binder:
        if not (choice and self._begun):
            return Binder(progress.world, self.capabilities, GoalConstraints())
        return Binder(choice.world(progress), self.capabilities, self._begun[1].constraints(choice, progress))

    def overload(self, progress: Progress) -> Violation | None:
        """Where what the robot has taken up turns out to be more than it may carry."""
        held = progress.world.contents(IN_GRIPPER)
        is_own_doing = any(thing.source(AT) is not Source.GIVEN for thing in held)
        return next(Simulator(progress.world, self.capabilities).overloads(), None) if is_own_doing else None

    def plan(
        self, progress: Progress, given_up: GivenUp, chance: Chance, *, known: tuple[Course, Attempt] | None = None
    ) -> CurrentPlan:
        """`known` is a search that has just been made in this very world."""
        assert self._begun
        first, choices = self._begun

        def answer(status: Status, **fields: object) -> Answer:
            return Answer.model_validate({"status": status, "reading": first.reading, "goal": first.goal, **fields})

        if overload := self.overload(progress):
            return CurrentPlan(answer(Status.INFEASIBLE, hints=(overload.detail, overload.remedy)))
        searches = []
        for choice in choices.open_to(progress, things_of(given_up)):
            if goal := choice.remaining(progress):
                goal = replace(goal, constraints=replace(goal.constraints, given_up=given_up))
                same = known if known and _is_same(known[1].goal, goal) else None
                searches.append((*(same or self._tidiest(goal, progress.owed, chance)), choice))
        if not searches:
            return CurrentPlan(answer(Status.NOT_SEEN, hints=("what the goal names is no longer in the scene",)))
        course, attempt, choice = min(
            searches, key=lambda s: (not s[0], s[1].goal.is_makeshift, s[0].cost if s[0] else not s[1].gave_up)
        )
        rejected = tuple({(r.object, r.reason): r for r in attempt.explainer.rejections()}.values())
        if not course:
            return CurrentPlan(answer(attempt.failure.status, rejected=rejected, hints=attempt.failure.hints))
        plan = plan_of(attempt.goal.world, course)
        return CurrentPlan(
            answer(Status.SOLVED, rejected=rejected, plans=(plan,)), course.actions, choice, attempt.goal.is_search
        )

    def _tidiest(self, goal: GroundGoal, owed: Iterable[Literal], chance: Chance) -> tuple[Course | None, Attempt]:
        """What earlier plans disturbed is put right too, as far as the goal allows."""
        wanted, world = {literal.variable for literal in goal.stages[-1]}, goal.world
        owed = [each for each in owed if each.variable not in wanted and world.has(each)]
        owed = [literal for literal in owed if not world.truth(literal)]

        def search(extra: list[Literal]) -> tuple[Course | None, Attempt]:
            stages = [*goal.stages[:-1], (*goal.stages[-1], *extra)]
            attempt = Attempt(replace(goal, stages=stages), self.capabilities, chance, until_look=True)
            return next(attempt.courses(Budget()), None), attempt

        if (best := search(owed))[0] or not owed:
            return best
        kept: list[Literal] = []
        best = search(kept)
        for literal in owed if best[0] and len(owed) > 1 else ():
            if (tidier := search([*kept, literal]))[0]:
                best, kept = tidier, [*kept, literal]
        return best


def _reusable(resolution: Resolution, progress: Progress) -> tuple[Course, Attempt] | None:
    """The best plan, unless an execution would end it at a look, or other choices have cut its search short."""
    course, attempt = resolution.found[0]
    is_whole = course.proven_best or len(resolution.attempts) == 1
    return (course, attempt) if is_whole and not (attempt.goal.is_search or progress.owed) else None


def _is_same(one: GroundGoal, other: GroundGoal) -> bool:
    return (list(one.stages), one.constraints, one.uses) == (list(other.stages), other.constraints, other.uses)


def gave_up(key: ActionKey, times: int) -> Violation:
    name = key.affordance
    detail = f"'{name}' failed {times} time{'s' * (times > 1)}"
    return Violation(Reason.EXCLUDED, detail, f"find out why '{name}' fails")
