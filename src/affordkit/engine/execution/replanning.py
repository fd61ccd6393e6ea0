"""Plans from the situation as it now is, without the ways that have been given up."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.bound import BoundAction, GoalConstraints
from affordkit.engine.actions.capabilities import Capabilities
from affordkit.engine.execution.cleanup_steps import Span, spans
from affordkit.engine.execution.commitments import Choice, Choices
from affordkit.engine.execution.conditions import overloads
from affordkit.engine.execution.keys import ActionKey, action_key
from affordkit.engine.execution.situation import Situation, has, holds
from affordkit.engine.goals.ground_goal import GroundGoal
from affordkit.engine.planning.explain import Explainer
from affordkit.engine.planning.grounding import ground
from affordkit.engine.planning.plans import in_natural_order, plan_of, steps_of
from affordkit.engine.planning.relevance import Chance, Relevance
from affordkit.engine.planning.search import Budget, GaveUpError, Solution, solve
from affordkit.engine.planning.task import bits
from affordkit.engine.world.literals import IN_GRIPPER, Assumption, Literal, Violation
from affordkit.engine.world.loading import SceneSource
from affordkit.engine.world.state import Thing, World
from affordkit.reasoner import Reasoner
from affordkit.schema.answer import Answer, Step
from affordkit.schema.goal import Goal
from affordkit.schema.graph import AT, ORIGIN, Affordance
from affordkit.schema.status import Reason, Status

GivenUp = Mapping[ActionKey, Violation]


@dataclass(frozen=True)
class PlannedAction:
    """One chain of a plan."""

    way: BoundAction
    outcome: int
    probability: float
    steps: tuple[Step, ...]
    needs: tuple[Literal, ...]
    """Its own conditions, with those of reach and of prohibitions."""
    doubts: tuple[Assumption, ...]
    """What it is the first to assume."""
    disturbs: tuple[Literal, ...]
    spans: tuple[Span, ...]

    @property
    def effects(self) -> list[Literal]:
        return self.way.outcomes[self.outcome]

    def owed(self, done: int) -> list[Step]:
        """The closing steps that are due if it is abandoned after so many steps."""
        return [self.steps[span.closing] for span in self.spans if span.opening < done <= span.closing]

    def closes_at(self, number: int) -> bool:
        return any(span.closing == number for span in self.spans)

    def carried_out(self, situation: Situation) -> Situation:
        after = situation.after(self.way, self.outcome)
        return replace(after, owed=tuple(dict.fromkeys((*after.owed, *self.disturbs))))


@dataclass(frozen=True)
class CurrentPlan:
    answer: Answer
    legs: tuple[PlannedAction, ...] = ()
    choice: Choice | None = None
    """None if there is no plan."""


class Replanner:
    def __init__(self, latest: Callable[[], Reasoner], goal: str | Goal, scene: SceneSource, chance: Chance) -> None:
        self._latest, self._reasoner, self._goal, self.chance = latest, latest(), goal, chance
        self.start = Situation.of(self._reasoner.graph, scene)
        self._begun: tuple[Answer, Choices] | None = None

    @property
    def skills(self) -> Capabilities:
        return self._reasoner.skills

    def up_to_date(self, situation: Situation) -> Situation:
        """With the graph as the store now has it, so that a new prohibition reaches a robot that is under way."""
        self._reasoner = self._latest()
        return replace(situation, graph=self._reasoner.graph)

    def still_means(self, choice: Choice, situation: Situation) -> bool:
        """Whether the chosen objects still fit the goal's words."""
        assert self._begun
        named = choice.target.limits.named
        others = self._begun[1].open_to(situation, situation.objects.keys() - named)
        return any(named <= other.target.limits.named for other in others)

    def begin(self, situation: Situation) -> tuple[Situation, CurrentPlan]:
        """Until there has been a plan, the goal's words are read against the scene as it now is."""
        situation = replace(situation, as_found=situation.objects, located=frozenset())
        resolution = self._reasoner.resolve(self._goal, situation.world(), k=1, chance=self.chance)
        if not resolution.found:
            return situation, CurrentPlan(resolution.answer)
        self._begun = resolution.answer, Choices(self._reasoner, resolution, situation)
        route = self.route(situation, {}, self.chance)
        return (route.choice.progress(situation) if route.choice else situation), route

    @property
    def has_begun(self) -> bool:
        return self._begun is not None

    def limits(self, choice: Choice, situation: Situation) -> GoalConstraints:
        assert self._begun
        return self._begun[1].limits(choice, situation)

    def route(self, situation: Situation, given_up: GivenUp, chance: Chance) -> CurrentPlan:
        assert self._begun
        first, choices = self._begun
        blank = Answer(status=Status.NOT_SEEN, reading=first.reading, goal=first.goal)
        lifter = Binder(situation.world(), self.skills, GoalConstraints()) if self.skills.robot.limits else None
        if lifter and (block := next(overloads(lifter, situation.located), None)):
            return CurrentPlan(
                blank.model_copy(update={"status": Status.INFEASIBLE, "hints": (block.detail, block.remedy)})
            )
        searches = []
        for choice in choices.open_to(situation, (id_ for key in given_up for _, id_ in key.things)):
            if target := choice.remaining(situation, choice.world(situation)):
                searches.append((self._tidiest(target, situation, given_up, chance), choice))
        if not searches:
            return CurrentPlan(blank.model_copy(update={"hints": ("what the goal names is no longer in the scene",)}))
        search, choice = min(searches, key=lambda pair: pair[0].solution.cost if pair[0].solution else float("inf"))
        explainer = Explainer(search.target, search.relevance, search.task)
        rejected = {(r.object, r.reason): r for r in explainer.rejections()}
        blank = blank.model_copy(update={"rejected": tuple(rejected.values())})
        if search.solution:
            plan = plan_of(search.target.world, search.task, search.solution)
            answer = blank.model_copy(update={"status": Status.SOLVED, "plans": (plan,)})
            return CurrentPlan(answer, tuple(search.legs(search.solution)), choice)
        if any(search.gave_up for search, _ in searches):
            hints = ("the search gave up, so a plan may still exist",)
            return CurrentPlan(blank.model_copy(update={"status": Status.SEARCH_LIMIT, "hints": hints}))
        failure = explainer.failure()
        return CurrentPlan(blank.model_copy(update={"status": failure.status, "hints": failure.hints}))

    def _tidiest(self, target: GroundGoal, situation: Situation, given_up: GivenUp, chance: Chance) -> "_Search":
        """What earlier plans disturbed is put right too, as far as the goal allows."""
        wanted = {fact.variable for fact in target.stages[-1]}
        owed = [f for f in situation.owed if f.variable not in wanted and has(target.world, f)]
        owed = [fact for fact in owed if not holds(target.world, fact)]

        def search(extra: list[Literal]) -> _Search:
            stages = [*target.stages[:-1], (*target.stages[-1], *extra)]
            return _Search(replace(target, stages=stages), self.skills, situation.lifted, given_up, chance)

        if (best := search(owed)).solution or not owed:
            return best
        kept: list[Literal] = []
        best = search(kept)
        for fact in owed if best.solution and len(owed) > 1 else ():
            if (tidier := search([*kept, fact])).solution:
                best, kept = tidier, [*kept, fact]
        return best


def gave_up(way: BoundAction, times: int) -> Violation:
    name = way.affordance.name
    return Violation(
        Reason.EXCLUDED, f"'{name}' failed {times} time{'s' * (times > 1)}", f"find out why '{name}' fails"
    )


class _WaryBinder(Binder):
    def __init__(self, world: World, skills: Capabilities, limits: GoalConstraints, given_up: GivenUp) -> None:
        # A thing that has failed no longer stands in for the ones like it.
        failed = (id_ for key in given_up for _, id_ in key.things)
        super().__init__(world, skills, replace(limits, named=limits.named.union(failed)))
        self._given_up = given_up

    def bound(self, affordance: Affordance, things: Mapping[str, Thing]) -> list[BoundAction]:
        ways = super().bound(affordance, things)
        for way in ways if self._given_up else ():
            if (block := self._given_up.get(action_key(way))) and block not in way.blocks:
                way.blocks.append(block)
        return ways


class _Search:
    def __init__(
        self, target: GroundGoal, skills: Capabilities, lifted: frozenset[str], given_up: GivenUp, chance: Chance
    ) -> None:
        binder = _WaryBinder(target.world, skills, target.limits, given_up)
        self.target, self.relevance = target, Relevance(binder, target.facts, chance=chance, alternatives=1)
        for thing in (thing for thing in target.world.contents.get(IN_GRIPPER, ()) if thing.id in lifted):
            for achiever in binder.achievers(thing, AT, ORIGIN):
                for way in binder.ways(achiever.affordance, {achiever.effect.role: thing}):
                    self.relevance.admit(way)
        self.relevance.settle()
        self.task, self.gave_up = ground(target, self.relevance), False
        try:
            self.solution = solve(self.task, self.task.operators, Budget())
        except GaveUpError:
            self.solution, self.gave_up = None, True

    def legs(self, solution: Solution) -> Iterator[PlannedAction]:
        task, state = self.task, self.task.start

        def facts(mask: int) -> tuple[Literal, ...]:
            return tuple(task.facts[bit.bit_length() - 1] for bit in bits(mask))

        for operator in in_natural_order(task, solution.operators):
            if way := operator.way:
                yield PlannedAction(
                    way,
                    operator.outcome,
                    operator.probability,
                    tuple(steps_of(self.target.world, way)),
                    facts(operator.needs),
                    tuple(task.assumables[bit].assumption for bit in bits(operator.needs & ~state)),
                    tuple(fact.untagged for fact in facts(operator.deletes & ~operator.adds & task.tidy)),
                    spans(self.target.world.graph.verbs, way.affordance),
                )
            state = (state | operator.needs) & ~operator.deletes | operator.adds
