"""Plans from the world as it now is, without the actions that have been given up."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from affordkit.engine.actions.bound import ActionKey, BoundAction, GoalConstraints
from affordkit.engine.actions.capabilities import Capabilities
from affordkit.engine.actions.simulator import Simulator
from affordkit.engine.actions.violations import Violation
from affordkit.engine.execution.commitments import Choice, Choices, Resolver
from affordkit.engine.execution.progress import Progress
from affordkit.engine.goals.ground_goal import GroundGoal
from affordkit.engine.planning.attempt import Attempt
from affordkit.engine.planning.best_first import Budget
from affordkit.engine.planning.plans import Course, PlannedAction, plan_of
from affordkit.engine.planning.relevance import Chance
from affordkit.engine.world.literals import IN_GRIPPER, Literal
from affordkit.engine.world.loading import SceneSource
from affordkit.engine.world.things import Source
from affordkit.schema.answer import Answer
from affordkit.schema.goal import Goal
from affordkit.schema.graph import AT
from affordkit.schema.status import Reason, Status

GivenUp = Mapping[ActionKey, Violation]


@dataclass(frozen=True)
class CurrentPlan:
    """The plan that is being followed, or why there is none."""

    answer: Answer
    actions: tuple[PlannedAction, ...] = ()
    choice: Choice | None = None
    """None if there is no plan."""


class Replanner:
    """Plans for one goal, again and again."""

    def __init__(self, latest: Callable[[], Resolver], goal: str | Goal, scene: SceneSource, chance: Chance) -> None:
        self._latest, self._resolver, self._goal, self.chance = latest, latest(), goal, chance
        self.start = Progress.of(self._resolver.graph, scene)
        self._begun: tuple[Answer, Choices] | None = None

    @property
    def capabilities(self) -> Capabilities:
        return self._resolver.capabilities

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
        plan = self.plan(progress, {}, self.chance)
        return (plan.choice.advanced(progress) if plan.choice else progress), plan

    def constraints(self, choice: Choice, progress: Progress) -> GoalConstraints:
        assert self._begun
        return self._begun[1].constraints(choice, progress)

    def overload(self, progress: Progress) -> Violation | None:
        """Where what the robot has taken up turns out to be more than it may carry."""
        held = progress.world.contents(IN_GRIPPER)
        is_own_doing = any(thing.source(AT) is not Source.GIVEN for thing in held)
        return next(Simulator(progress.world, self.capabilities).overloads(), None) if is_own_doing else None

    def plan(self, progress: Progress, given_up: GivenUp, chance: Chance) -> CurrentPlan:
        assert self._begun
        first, choices = self._begun

        def answer(status: Status, **fields: object) -> Answer:
            return Answer.model_validate({"status": status, "reading": first.reading, "goal": first.goal, **fields})

        if overload := self.overload(progress):
            return CurrentPlan(answer(Status.INFEASIBLE, hints=(overload.detail, overload.remedy)))
        searches = []
        for choice in choices.open_to(progress, (id_ for key in given_up for _, id_ in key.things)):
            if goal := choice.remaining(progress):
                goal = replace(goal, constraints=replace(goal.constraints, given_up=given_up))
                searches.append((*self._tidiest(goal, progress, chance), choice))
        if not searches:
            return CurrentPlan(answer(Status.NOT_SEEN, hints=("what the goal names is no longer in the scene",)))
        course, attempt, choice = min(searches, key=lambda s: (s[0].cost if s[0] else float("inf"), not s[1].gave_up))
        rejected = tuple({(r.object, r.reason): r for r in attempt.explainer.rejections()}.values())
        if not course:
            return CurrentPlan(answer(attempt.failure.status, rejected=rejected, hints=attempt.failure.hints))
        plan = plan_of(attempt.goal.world, course)
        return CurrentPlan(answer(Status.SOLVED, rejected=rejected, plans=(plan,)), course.actions, choice)

    def _tidiest(self, goal: GroundGoal, progress: Progress, chance: Chance) -> tuple[Course | None, Attempt]:
        """What earlier plans disturbed is put right too, as far as the goal allows."""
        wanted, world = {literal.variable for literal in goal.stages[-1]}, goal.world
        owed = [each for each in progress.owed if each.variable not in wanted and world.has(each)]
        owed = [literal for literal in owed if not world.truth(literal)]

        def search(extra: list[Literal]) -> tuple[Course | None, Attempt]:
            stages = [*goal.stages[:-1], (*goal.stages[-1], *extra)]
            attempt = Attempt(replace(goal, stages=stages), self.capabilities, chance)
            return next(attempt.courses(Budget()), None), attempt

        if (best := search(owed))[0] or not owed:
            return best
        kept: list[Literal] = []
        best = search(kept)
        for literal in owed if best[0] and len(owed) > 1 else ():
            if (tidier := search([*kept, literal]))[0]:
                best, kept = tidier, [*kept, literal]
        return best


def gave_up(action: BoundAction, times: int) -> Violation:
    name = action.affordance.name
    detail = f"'{name}' failed {times} time{'s' * (times > 1)}"
    return Violation(Reason.EXCLUDED, detail, f"find out why '{name}' fails")
