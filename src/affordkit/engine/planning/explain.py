"""Says why ways were ruled out, and what the smallest change is that would help."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.goals.ground_goal import GroundGoal
from affordkit.engine.planning.relevance import Relevance
from affordkit.engine.planning.search import Budget, GaveUpError, solve
from affordkit.engine.planning.task import Task
from affordkit.engine.world.describe import say_literal
from affordkit.engine.world.literals import IN_GRIPPER, Literal, Violation
from affordkit.engine.world.state import World
from affordkit.schema.answer import Rejection
from affordkit.schema.graph import AT, Role
from affordkit.schema.status import Reason, Status

_STATUS = {Reason.FORBIDDEN: Status.FORBIDDEN, Reason.MISSING_OBJECT: Status.NOT_SEEN}
_MISSING_WEIGHT = 10
_NEARER = 0.75
"""A way that is there and needs something else is nearer than one that is not there."""
_LISTED = 6


@dataclass(frozen=True, slots=True)
class Obstacle:
    """The least that stands between the scene and a fact."""

    weight: float
    reason: Reason
    remedy: str


@dataclass(frozen=True, slots=True)
class Failure:
    status: Status
    hints: tuple[str, ...]


class Explainer:
    def __init__(self, target: GroundGoal, relevance: Relevance, task: Task) -> None:
        self._target, self._relevance, self._task, self._world = target, relevance, task, target.world
        self._reached, usable = task.reachable(task.operators)
        self._open = {operator.way for operator in usable}
        self._bits = {fact: 1 << number for number, fact in enumerate(task.facts)}
        self._obstacles: dict[Literal, Obstacle] = {}

    def direct_ways(self) -> Iterator[BoundAction]:
        return (way for fact in self._target.facts for way in self._relevance.ways_to[fact] if not way.blocks)

    def open_ways(self) -> Iterator[BoundAction]:
        """The ways to the goal's own facts that nothing is known to stop."""
        return (way for way in self.direct_ways() if way in self._open)

    def rejections(self) -> Iterator[Rejection]:
        """For the ways to the goal, and to each condition that is out of reach, whose objects are all there."""
        facts = [fact for fact in self._target.facts if not self._world.truth(fact)]
        for fact in facts:
            for way in self._relevance.ways_to.get(fact, ()):
                if way.missing or way in self._open:
                    continue
                subject = way.means.id if way.means and way.affordance.way else fact.thing
                for block in self._blocks(way):
                    culprit = block.thing if block.reason in (Reason.EXCLUDED, Reason.OVER_LIMIT) else None
                    name = self._world.name(culprit or subject)
                    yield Rejection(object=name, reason=block.reason, detail=block.detail, remedy=block.remedy)
                facts += [need for need in self._unmet(way) if need not in facts]

    def failure(self) -> Failure:
        unmet = [fact for fact in self._target.facts if not self._in_reach(fact)]
        if not unmet:
            return Failure(Status.INFEASIBLE, (self._deadlock(),))
        obstacles = [self._obstacle(fact, ()) for fact in unmet]
        statuses = {_STATUS.get(obstacle.reason, Status.INFEASIBLE) for obstacle in obstacles}
        status = next(s for s in (Status.FORBIDDEN, Status.INFEASIBLE, Status.NOT_SEEN) if s in statuses)
        return Failure(status, tuple(dict.fromkeys(obstacle.remedy for obstacle in obstacles)))

    def _in_reach(self, fact: Literal) -> bool:
        return bool(self._reached & self._bits.get(fact, 0))

    def _unmet(self, way: BoundAction) -> list[Literal]:
        if way.blocks:
            return []
        unmet = [need for need in way.needs if not self._in_reach(need)]
        for thing in map(self._world.root, way.touched):
            while thing.place in self._world.things:
                thing = self._world.root(place := self._world.things[thing.place])
                unmet += [f for item in place.access.items() if not self._in_reach(f := Literal(place.id, *item))]
        return list(dict.fromkeys(unmet))

    def _standing(self, way: BoundAction) -> list[Violation]:
        guards = self._relevance.guards.get(way, ())
        return way.blocks + [guard.block for guard in guards if not any(map(self._in_reach, guard.any_of))]

    def _blocks(self, way: BoundAction) -> list[Violation]:
        blocks = self._standing(way) + [
            Violation(
                Reason.UNMET_CONDITION, f"needs that {say_literal(self._world, need)}", self._obstacle(need, ()).remedy
            )
            for need in self._unmet(way)
        ]
        if not blocks and way.needs_at:
            thing, trait = way.needs_at[0]
            blocks.append(
                Violation(Reason.UNMET_CONDITION, f"needs that {thing.id} is on a {trait}", f"find a {trait}")
            )
        return blocks

    def _obstacle(self, fact: Literal, above: tuple[Literal, ...]) -> Obstacle:
        if fact not in self._obstacles:
            ways = [way for way in self._relevance.ways_to.get(fact, ()) if way not in self._open]
            options = [self._way_obstacle(way, (*above, fact)) for way in ways]
            unknown = Obstacle(_MISSING_WEIGHT / 2, Reason.NO_KNOWN_WAY, self._no_way(fact))
            best = min(options, key=lambda obstacle: obstacle.weight, default=unknown)
            lacking = [
                way for way, each in zip(ways, options, strict=True) if way.missing and each.weight == best.weight
            ]
            if lacking and len(lacking[0].things) == 1:
                lacking = [way for way in ways if way.missing and len(way.blocks) == len(way.missing)] or lacking
            if best.reason is Reason.MISSING_OBJECT and lacking:
                best = replace(best, remedy=_find(self._world, lacking))
            self._obstacles[fact] = best
        return self._obstacles[fact]

    def _no_way(self, fact: Literal) -> str:
        for thing in (self._world.things[id_] for id_ in (fact.thing, fact.other) if id_ in self._world.things):
            if not thing.kind and not thing.part_name:
                return f"no pack knows '{thing.label}': add it to one, with the class that it is a kind of"
        if fact.state != AT and self._world.truth(fact) is None and fact not in self._target.facts:
            return f"confirm that {say_literal(self._world, fact)}"
        return f"no pack has a way to make it so that {say_literal(self._world, fact)}"

    def _way_obstacle(self, way: BoundAction, above: tuple[Literal, ...]) -> Obstacle:
        # Of ways that lack an object, the nearer is the one that has more of its others.
        missing = _MISSING_WEIGHT * (1 + 1 / len(way.things))
        parts = [
            Obstacle(missing if b.reason is Reason.MISSING_OBJECT else b.weight, b.reason, b.remedy)
            for b in self._standing(way)
        ]
        for need in self._unmet(way):
            circular = Obstacle(
                100 * _MISSING_WEIGHT, Reason.UNMET_CONDITION, f"see to it that {say_literal(self._world, need)}"
            )
            below = circular if need in above else self._obstacle(need, above)
            parts.append(replace(below, weight=below.weight * _NEARER))
        parts = parts or [Obstacle(1, block.reason, block.remedy) for block in self._blocks(way)]
        if not parts:
            return Obstacle(
                _MISSING_WEIGHT / 2, Reason.UNMET_CONDITION, f"'{way.affordance.name}' cannot reach its objects"
            )
        worst = max(parts, key=lambda part: (part.reason is Reason.FORBIDDEN and not way.missing, part.weight))
        remedy = ", and ".join(dict.fromkeys(part.remedy for part in parts if part.remedy))
        return Obstacle(sum(part.weight for part in parts), worst.reason, remedy)

    def _deadlock(self) -> str:
        task = self._task
        try:
            if solve(replace(task, hands=task.hands + task.held.bit_count()), task.operators, Budget()):
                carried = " or ".join(thing.id for thing in self._world.contents.get(IN_GRIPPER, ()))
                return (
                    f"no hand comes free: find a place to put {carried} down"
                    if carried
                    else "the robot has too few hands"
                )
        except GaveUpError:
            pass
        return "these conditions cannot hold together: " + ", ".join(
            say_literal(self._world, f) for f in self._target.stages[-1]
        )


def _find(world: World, lacking: list[BoundAction]) -> str:
    def examples(way: BoundAction, role: Role) -> list[str]:
        rules = [rule for rule in world.graph.prohibitions_on(way.affordance) if rule.involving and not rule.when]
        barred = [rule.involving for rule in rules if any(rule.object.fit(t.grades) for t in way.things.values())]
        kinds = (k for k in world.graph.exemplars(role.type) if not any(t and t.fit(k.grades) for t in barred))
        return [kind.name for kind in islice(kinds, 3)] or [str(role.type)]

    options = [name for way in lacking if len(way.missing) == 1 for name in examples(way, way.missing[0])]
    pairs = [" and ".join(examples(way, role)[0] for role in way.missing) for way in lacking if len(way.missing) > 1]
    options = list(dict.fromkeys(options[: _LISTED - len(pairs[:2])] + pairs))[:_LISTED]
    return f"find one of: {', '.join(options)}" if len(options) > 1 else f"find: {options[0]}"
