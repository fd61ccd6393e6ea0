"""Plans ahead for a plan's likeliest failures, each from the state in which it would happen."""

import heapq
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import NamedTuple

from affordkit.engine.actions.bound import GivenUp
from affordkit.engine.actions.simulator import apply
from affordkit.engine.execution.progress import Progress
from affordkit.engine.execution.replanning import CurrentPlan, Replanner, gave_up
from affordkit.engine.planning.plans import PlannedAction
from affordkit.engine.world.literals import Literal, Variable
from affordkit.engine.world.places import in_room, stands_at
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Source
from affordkit.knowledge.unwritten import DRIVING

TRIES_PER_FALLBACK = 6
"""Many failures leave no other way. This bounds the searches that find that out."""


@dataclass(eq=False)
class Branch:
    """A plan, with the plans to fall back on."""

    plan: CurrentPlan
    before: list[Progress]
    """The progress before each action."""
    suppose: Mapping[Variable, Literal]
    """What it takes to be so, after an assumption has turned out wrong."""
    given_up: GivenUp
    fallbacks: dict[int, list["Branch"]] = field(default_factory=dict)
    """By the number of the action that failed, the likeliest first."""

    def world(self, number: int) -> World:
        """Before an action."""
        assert self.plan.choice
        return self.plan.choice.world(self.before[number])

    @cached_property
    def effects(self) -> list[list[Literal]]:
        """Of each action: its own, the doors that swing shut behind it, and where it leaves the robot."""
        return [[*planned.effects, *_on_the_way(self.world(n), planned)] for n, planned in enumerate(self.plan.actions)]


def _on_the_way(before: World, planned: PlannedAction) -> list[Literal]:
    if not before.has_places:
        return []
    after = apply(before, planned.action, planned.outcome)
    doors = [each for each in planned.action.side_effects if before.things[each.thing].between]
    robot = [stands_at(after.stand), in_room(after.room)] if after.stand and after.room else []
    return [each for each in (*doors, *robot) if after.truth(each) and not before.truth(each)]


class _Mishap(NamedTuple):
    negative_chance: float
    order: int
    branch: Branch
    number: int
    suppose: Mapping[Variable, Literal]
    given_up: GivenUp


def contingencies(replanner: Replanner, start: Progress, plan: CurrentPlan, limit: int) -> Branch:
    root, order = _branch(plan, start, {}, {}), count()
    waiting: list[_Mishap] = []

    def foresee(branch: Branch, chance: float, fork: tuple[Branch, int]) -> None:
        """A fallback whose first action fails has changed nothing, so the next one starts from the same fork."""
        for number, planned in enumerate(branch.plan.actions):
            at = (branch, number) if number else fork
            for risk, suppose, given_up in _mishaps(branch, number):
                heapq.heappush(waiting, _Mishap(-chance * risk, next(order), *at, suppose, given_up))
            chance *= planned.probability

    foresee(root, 1.0, (root, 0))
    for _ in range(TRIES_PER_FALLBACK * limit):
        if not (waiting and limit):
            break
        mishap = heapq.heappop(waiting)
        parent, number, progress = mishap.branch, mishap.number, mishap.branch.before[mishap.number]
        other = replanner.plan(_supposing(progress, mishap.suppose), mishap.given_up, replanner.chance)
        if not other.actions or other.is_search:
            continue
        tried = [parent.plan.actions[number], *(branch.plan.actions[0] for branch in parent.fallbacks.get(number, ()))]
        if (first := other.actions[0].action).key in (planned.action.key for planned in tried):
            heapq.heappush(waiting, mishap._replace(given_up={**mishap.given_up, first.key: gave_up(first.key, 1)}))
        else:
            branch = _branch(other, progress, mishap.suppose, mishap.given_up)
            parent.fallbacks.setdefault(number, []).append(branch)
            foresee(branch, -mishap.negative_chance, (parent, number))
            limit -= 1
    return root


def _branch(plan: CurrentPlan, progress: Progress, suppose: Mapping[Variable, Literal], given_up: GivenUp) -> Branch:
    assert plan.choice
    before = [progress]
    for planned in plan.actions[:-1]:
        before.append(plan.choice.advanced(before[-1].having_done(planned)))
    return Branch(plan, before, suppose, given_up)


def _mishaps(branch: Branch, index: int) -> Iterator[tuple[float, Mapping[Variable, Literal], GivenUp]]:
    """An action may fail because something that it assumes is not so, or because its skills do not work here."""
    planned, world = branch.plan.actions[index], branch.before[index].world
    if planned.action.affordance is DRIVING:  # It fails at a place that no plan could be made from.
        return
    priors = {assumption.claim: assumption.prior for assumption in planned.doubts}
    unexplained = 1 - planned.probability * math.prod(
        p for claim, p in priors.items() if not isinstance(claim, Literal)
    )
    for literal in (atom for atom in planned.needs if isinstance(atom, Literal)):
        if literal in priors or (literal.variable in branch.suppose and world.truth(literal) is None):
            kind = next((t.kind for t in planned.action.things.values() if t.id == literal.thing), None)
            if prior := priors.get(literal) or world.graph.prior(kind, literal.state, literal.value):
                yield 1 - prior, {**branch.suppose, literal.variable: literal.negated}, branch.given_up
    yield unexplained, branch.suppose, {**branch.given_up, planned.action.key: gave_up(planned.action.key, 1)}


def _supposing(progress: Progress, suppose: Mapping[Variable, Literal]) -> Progress:
    """What a chain has set since is no longer a guess."""
    unknown = (literal for literal in suppose.values() if progress.world.truth(literal) is None)
    return progress.knowing(unknown, Source.STATED)
