"""The search for one choice of a goal's objects."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from affordkit.engine.actions.binding import WIDTH, Binder
from affordkit.engine.actions.capabilities import Capabilities
from affordkit.engine.goals.ground_goal import GroundGoal
from affordkit.engine.planning.best_first import Budget, GaveUpError
from affordkit.engine.planning.explain import Explainer, Failure
from affordkit.engine.planning.grounding import Grounding
from affordkit.engine.planning.plans import Course, course_of
from affordkit.engine.planning.relevance import Chance, Relevance
from affordkit.engine.planning.search import best_solutions
from affordkit.schema.status import Status

ALTERNATIVES = 3
"""With no scene, how many classes are tried in the role of each action that leads straight to the goal."""
MAX_ACTIONS = 1500
"""Bound actions for one choice of objects. Those furthest from the goal are left out."""
ENOUGH = 100
"""Bound actions, over all the choices of objects in a crowded scene."""
WIDENING = 4
"""How many times more things are tried for each role, where the handiest ones gave no plan."""


class Attempt:
    """Binds, grounds and searches for one ground goal, and says why if that fails."""

    def __init__(self, goal: GroundGoal, capabilities: Capabilities, chance: Chance) -> None:
        self.goal, self.capabilities, self.chance = goal, capabilities, chance
        self.gave_up = self.solved = False
        self._ground(WIDTH)
        if self.has_cut and not self.is_promising:
            self._ground(WIDTH * WIDENING)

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
        task = self.grounding.task
        if self.has_cut:
            budget.cut_proofs_short()
        try:
            for solution in best_solutions(task, budget):
                self.solved = True
                course = course_of(self.goal.world, task, solution, self.goal.seconds)
                yield replace(course, proven_best=False) if self.has_cut else course
        except GaveUpError:
            self.gave_up = True

    @cached_property
    def failure(self) -> Failure:
        """For an attempt whose `courses` gave none."""
        if self.gave_up:
            hint = "the search gave up, so a plan may still exist: ask for fewer things at once"
            return Failure(Status.SEARCH_LIMIT, (hint,))
        return self.explainer.failure()

    @property
    def status(self) -> Status:
        return Status.SOLVED if self.solved else self.failure.status

    def _ground(self, width: int) -> None:
        binder = Binder(self.goal.world, self.capabilities, self.goal.constraints, width=width)
        self.relevance = Relevance(
            binder, self.goal.literals, chance=self.chance, alternatives=ALTERNATIVES, limit=MAX_ACTIONS
        )
        self.grounding = Grounding(self.goal, self.relevance)


def attempts_at(goals: Iterable[GroundGoal], capabilities: Capabilities, chance: Chance) -> Iterator[Attempt]:
    """One for each choice of objects. In a crowded scene, a few promising ones are enough."""
    actions = 0
    for goal in goals:
        yield (attempt := Attempt(goal, capabilities, chance))
        if attempt.has_cut and attempt.is_promising and (actions := actions + len(attempt.relevance.usable)) > ENOUGH:
            return
