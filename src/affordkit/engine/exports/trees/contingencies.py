"""Plans ahead for a plan's likeliest failures, each from the situation in which it would happen."""

import heapq
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from affordkit.engine.execution.keys import action_key
from affordkit.engine.execution.replanning import CurrentPlan, GivenUp, Replanner, gave_up
from affordkit.engine.execution.situation import Situation, holds
from affordkit.engine.world.literals import INTERNAL, Literal, Variable

TRIES_PER_FALLBACK = 6
"""Many failures leave no other way. This bounds the searches that find that out."""


@dataclass(eq=False)
class Branch:
    """A plan, with the plans to fall back on."""

    route: CurrentPlan
    before: list[Situation]
    """The situation before each leg."""
    suppose: Mapping[Variable, Literal]
    """What it takes to be so, after an assumption has turned out wrong."""
    given_up: GivenUp
    fallbacks: dict[int, list["Branch"]] = field(default_factory=dict)
    """By the number of the leg that failed, the likeliest first."""


class _Mishap(NamedTuple):
    negative_chance: float
    order: int
    branch: Branch
    number: int
    suppose: Mapping[Variable, Literal]
    given_up: GivenUp


def contingencies(replanner: Replanner, start: Situation, route: CurrentPlan, limit: int) -> Branch:
    root, order = _branch(route, start, {}, {}), count()
    waiting: list[_Mishap] = []

    def foresee(branch: Branch, chance: float, fork: tuple[Branch, int]) -> None:
        """A fallback whose first leg fails has changed nothing, so the next one starts from the same fork."""
        for number, leg in enumerate(branch.route.legs):
            at = (branch, number) if number else fork
            for risk, suppose, given_up in _mishaps(branch, number):
                heapq.heappush(waiting, _Mishap(-chance * risk, next(order), *at, suppose, given_up))
            chance *= leg.probability

    foresee(root, 1.0, (root, 0))
    for _ in range(TRIES_PER_FALLBACK * limit):
        if not (waiting and limit):
            break
        mishap = heapq.heappop(waiting)
        parent, number, situation = mishap.branch, mishap.number, mishap.branch.before[mishap.number]
        other = replanner.route(_supposing(situation, mishap.suppose), mishap.given_up, replanner.chance)
        if not other.legs:
            continue
        tried = [parent.route.legs[number], *(branch.route.legs[0] for branch in parent.fallbacks.get(number, ()))]
        if action_key(first := other.legs[0].way) in (action_key(leg.way) for leg in tried):
            heapq.heappush(waiting, mishap._replace(given_up={**mishap.given_up, action_key(first): gave_up(first, 1)}))
        else:
            branch = _branch(other, situation, mishap.suppose, mishap.given_up)
            parent.fallbacks.setdefault(number, []).append(branch)
            foresee(branch, -mishap.negative_chance, (parent, number))
            limit -= 1
    return root


def _branch(route: CurrentPlan, situation: Situation, suppose: Mapping[Variable, Literal], given_up: GivenUp) -> Branch:
    assert route.choice
    before = [situation]
    for leg in route.legs[:-1]:
        before.append(route.choice.progress(leg.carried_out(before[-1])))
    return Branch(route, before, suppose, given_up)


def _mishaps(branch: Branch, index: int) -> Iterator[tuple[float, Mapping[Variable, Literal], GivenUp]]:
    """A leg may fail because something that it assumes is not so, or because its skills do not work here."""
    leg, world = branch.route.legs[index], branch.before[index].world()
    priors = {assumption.fact: assumption.prior for assumption in leg.doubts}
    unexplained = 1 - leg.probability * math.prod(p for fact, p in priors.items() if fact.state in INTERNAL)
    for fact in leg.needs:
        supposed = fact.variable in branch.suppose and not fact.tag and holds(world, fact) is None
        if supposed or (fact in priors and fact.state not in INTERNAL):
            opposite = fact._replace(value=not fact.value)
            kind = next((t.kind for t in leg.way.things.values() if t.id == fact.thing), None)
            prior = priors.get(fact) or world.graph.prior(kind, fact.state, fact.value)
            if prior:
                yield 1 - prior, {**branch.suppose, fact.variable: opposite}, branch.given_up
    yield unexplained, branch.suppose, {**branch.given_up, action_key(leg.way): gave_up(leg.way, 1)}


def _supposing(situation: Situation, suppose: Mapping[Variable, Literal]) -> Situation:
    """What a chain has set since is no longer a guess."""
    world = situation.world()
    return situation.knowing(fact for fact in suppose.values() if holds(world, fact) is None)
