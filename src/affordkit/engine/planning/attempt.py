"""The search for one choice of a goal's objects."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property, partial

from affordkit.engine.actions.binding import WIDTH, Binder
from affordkit.engine.actions.capabilities import Capabilities
from affordkit.engine.actions.simulator import Chance
from affordkit.engine.goals.ground_goal import GroundGoal
from affordkit.engine.goals.unlisted import tool_for, unlisted
from affordkit.engine.planning.best_first import Budget, GaveUpError
from affordkit.engine.planning.explain import Explainer, Failure
from affordkit.engine.planning.grounding import Grounding
from affordkit.engine.planning.journey import Journey
from affordkit.engine.planning.plans import Course, course_of
from affordkit.engine.planning.relevance import Relevance
from affordkit.engine.planning.search import best_solutions
from affordkit.engine.routes.hopes import hoped_at, likeliest_place, say_not_found
from affordkit.engine.routes.router import Router
from affordkit.engine.routes.travel import Itinerary, Trips
from affordkit.engine.world.literals import UNPLACED, Literal
from affordkit.engine.world.things import Source, Thing
from affordkit.schema.graph import SEARCHED
from affordkit.schema.status import Status

ALTERNATIVES = 3
"""With no scene, how many classes are tried in the role of each action that leads straight to the goal."""
MAX_ACTIONS = 1500
"""Bound actions for one choice of objects. Those furthest from the goal are left out."""
ENOUGH = 100
"""Bound actions, over all the choices of objects in a crowded scene."""
MAX_SOUGHT = 3
"""How many tools, one needed for another, are looked for."""
WIDENING = 4
"""How many times more things are tried for each role, where the handiest ones gave no plan."""
_NO_ROUTE = "no route was found along which the robot can take what it needs"


class Attempt:
    """Binds, grounds and searches for one ground goal, and says why if that fails."""

    def __init__(
        self,
        goal: GroundGoal,
        capabilities: Capabilities,
        chance: Chance,
        *,
        itinerary: Itinerary | None = None,
        until_look: bool = False,
    ) -> None:
        """With `until_look`, a plan in a building ends at its first look for something."""
        self.goal, self.capabilities, self.chance = goal, capabilities, chance
        self._itinerary, self._until_look = itinerary or Itinerary(), until_look
        self.gave_up = self.solved = False
        self._stopped: Failure | None = None
        self._on_the_way: Attempt | None = None
        """What was left of the goal when a journey could not go on."""
        things = goal.world.things
        self._hope_for([things[id_] for id_ in sorted(goal.constraints.named & things.keys())] if not itinerary else [])
        self._ground(WIDTH)
        if self.has_cut and not self.is_promising and not self._stopped:
            self._ground(WIDTH * WIDENING)
        for _ in range(0 if itinerary else MAX_SOUGHT):
            if self._stopped or self.is_promising or not self._hope_for(self._lacking()):
                break
            self._ground(WIDTH)

    @property
    def has_cut(self) -> bool:
        """Whether the scene had too many things for some role, so that no plan can be proven best."""
        return self.relevance.binder.has_cut

    @property
    def is_promising(self) -> bool:
        task = self.grounding.task
        return bool(task.reachable(task.operators)[0] & task.goal)

    @cached_property
    def explainer(self) -> Explainer:
        return Explainer(self.goal, self.relevance, self.grounding)

    def courses(self, budget: Budget) -> Iterator[Course]:
        """Plans with distinct means, the cheapest first."""
        for outline in self._outlines(budget):
            if course := self._journey(outline) if self.goal.world.has_places else outline:
                self.solved = True
                yield course

    def _journey(self, outline: Course) -> Course | None:
        """Where a door stops a robot whose hands are full, it tries again and keeps one of them free."""
        robot = self.capabilities.robot
        for hands in range(robot.hands, max(robot.hands - 2, 0) if robot.hands else -1, -1):
            search = partial(self._outline, hands=hands)
            first = outline if hands == robot.hands else search(self.goal, Itinerary())
            journey = Journey(self.goal, self.capabilities, self.chance, search, until_look=self._until_look)
            if course := first and journey.course(first):
                return course
            if not (journey.obstacle or self._stopped) and self._on_the_way:
                self._stopped = self._on_the_way.failure
            self._stopped = self._stopped or Failure(Status.INFEASIBLE, (journey.obstacle or _NO_ROUTE,))
        return None

    def _outlines(self, budget: Budget) -> Iterator[Course]:
        """In these, each trip is one action."""
        task = self.grounding.task
        if self.has_cut:
            budget.cut_proofs_short()
        try:
            for solution in best_solutions(task, budget):
                course = course_of(self.goal.world, task, solution, self.goal.seconds)
                yield replace(course, proven_best=False) if self.has_cut else course
        except GaveUpError:
            self.gave_up = True

    def _outline(self, goal: GroundGoal, itinerary: Itinerary, *, hands: int) -> Course | None:
        capabilities = self.capabilities
        if not goal.is_errand and hands != capabilities.robot.hands:
            capabilities = replace(capabilities, robot=capabilities.robot.model_copy(update={"hands": hands}))
        attempt = Attempt(goal, capabilities, self.chance, itinerary=itinerary)
        if not (outline := next(attempt._outlines(Budget()), None)) and not goal.is_errand:
            self._on_the_way = attempt
        return outline

    @cached_property
    def failure(self) -> Failure:
        """For an attempt whose `courses` gave none."""
        if self.gave_up or self.relevance.is_full:
            hint = "the search gave up, so a plan may still exist: ask for fewer things at once"
            return Failure(Status.SEARCH_LIMIT, (hint,))
        return self._stopped or self._irreversible() or self.explainer.failure()

    def _irreversible(self) -> Failure | None:
        """Why the last stage cannot bring back what held at the start, and an earlier stage undoes."""
        *earlier, last = self.goal.stages
        undone = [e.negated for e in last if not e.other and any(e.negated in stage for stage in earlier)]
        if not (undone and self.is_promising):
            return None
        world = self.goal.world.copy()
        world.learn(undone, Source.SET)
        again = Attempt(replace(self.goal, world=world, stages=[last], uses={}), self.capabilities, self.chance)
        return None if again.is_promising else again.failure

    @property
    def status(self) -> Status:
        return Status.SOLVED if self.solved else self.failure.status

    def _ground(self, width: int) -> None:
        goal = self.goal
        binder = Binder(goal.world, self.capabilities, goal.constraints, width=width)
        self.relevance = Relevance(
            binder,
            goal.literals,
            chance=self.chance,
            alternatives=ALTERNATIVES,
            limit=MAX_ACTIONS,
            trips=Trips(binder, self._itinerary) if goal.world.has_places else None,
            along=goal.along,
            is_errand=goal.is_errand,
        )
        self.grounding = Grounding(goal, self.relevance)

    def _lacking(self) -> list[Thing]:
        """The tools that the nearest way needs, where those could be found."""
        world = self.goal.world
        if world.is_complete and not world.contents(UNPLACED):
            return []
        for action in Explainer(self.goal, self.relevance, self.grounding).lacking():
            kinds = [tool_for(world, action, role) for role in action.missing]
            if all(kinds):
                lost = [world.things[each.thing] for each in action.violations if each.thing]
                return [*lost, *(unlisted(world, kind) for kind in kinds if kind)]
        return []

    def _hope_for(self, things: Iterable[Thing]) -> bool:
        """Take each thing of unknown place to be where it is best looked for. False if there is none to hope for."""
        goal, hopes = self.goal, []
        if not (things := [thing for thing in things if thing.place is UNPLACED]):
            return False
        binder = Binder(goal.world, self.capabilities, goal.constraints)
        router = Router(binder) if goal.world.has_places else None
        for thing in things:
            if not (found := likeliest_place(binder, router, thing)):
                self._stopped = Failure(Status.NOT_SEEN, tuple(say_not_found(goal.world, thing)))
                return False
            hopes.append(hoped_at(thing, *found))
        named = goal.constraints.named.union(thing.id for thing in things)
        world = goal.world.amended(thing for thing, _ in hopes)
        # A goal that would hold by the guess alone needs its look too.
        met = {literal.thing for literal in goal.literals if world.truth(literal)}
        looks = [Literal(str(thing.place), SEARCHED) for thing, _ in hopes if thing.id in met]
        self.goal = replace(
            goal,
            world=world,
            stages=[(*goal.stages[0], *looks), *goal.stages[1:]],
            assumptions=[*goal.assumptions, *(assumption for _, assumption in hopes)],
            constraints=replace(goal.constraints, named=named),
        )
        return True


def attempts_at(goals: Iterable[GroundGoal], capabilities: Capabilities, chance: Chance) -> Iterator[Attempt]:
    """One for each choice of objects. In a crowded scene, a few promising ones are enough."""
    actions = 0
    for goal in goals:
        yield (attempt := Attempt(goal, capabilities, chance))
        if attempt.has_cut and attempt.is_promising and (actions := actions + len(attempt.relevance.usable)) > ENOUGH:
            return
