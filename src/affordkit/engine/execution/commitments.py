"""Holds a goal to the objects that it first meant, while the scene changes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from affordkit.engine.actions.bound import GoalConstraints
from affordkit.engine.execution.situation import Amendments, Objects, Situation, has, holds, scene_of, without
from affordkit.engine.goals.ground_goal import GroundGoal
from affordkit.engine.goals.references import Referents, UnresolvedError
from affordkit.engine.goals.selection import Chooser
from affordkit.engine.planning.planner import Resolution
from affordkit.engine.world.literals import USED, Literal
from affordkit.engine.world.loading import build_world
from affordkit.engine.world.state import World
from affordkit.knowledge.graph import Graph
from affordkit.reasoner import Reasoner
from affordkit.schema.goal import Goal, Ref


@dataclass(frozen=True)
class Choice:
    """One choice of the goal's objects, apart from any one world."""

    target: GroundGoal
    amendments: Amendments

    @classmethod
    def of(cls, target: GroundGoal, found: World) -> "Choice":
        """A container that was found shut stays an enclosure once it has been opened."""
        pairs = ((thing, target.world.things[thing.id]) for thing in found.listed)
        return cls(target, {plain.id: (plain, said) for plain, said in pairs if said is not plain or said.shut})

    def world(self, situation: Situation) -> World:
        return situation.world(self.amendments)

    def remaining(self, situation: Situation, world: World) -> GroundGoal | None:
        """What is left to do. None if one of its objects is gone."""
        stages = list(self.target.stages)
        ahead = next(n for n, facts in enumerate(stages) if (n, facts) not in situation.reached)
        left = [tuple(f for f in facts if not _is_used(situation, f)) for facts in stages[ahead:]]
        if not all(has(world, fact) for facts in left for fact in facts):
            return None
        return replace(self.target, world=world, stages=left)

    def is_met(self, situation: Situation) -> bool:
        situation = self.progress(situation)
        left = self.remaining(situation, world := self.world(situation))
        return left is not None and len(left.stages) == 1 and all(holds(world, fact) for fact in left.facts)

    def progress(self, situation: Situation) -> Situation:
        """Mark the stages that are now reached. The last never is, since it must still hold at the end."""
        world = self.world(situation) if len(self.target.stages) > 1 else self.target.world
        for stage in enumerate(self.target.stages[:-1]):
            if stage not in situation.reached:
                if not all(is_met(situation, world, fact) for fact in stage[1]):
                    break
                later = (fact for facts in self.target.stages[stage[0] + 1 :] for fact in facts)
                again = (fact._replace(value=False) for fact in later if fact.state in world.graph.fleeting)
                situation = replace(situation.knowing(again), reached=situation.reached | {stage})
                world = self.world(situation)
        return situation


class Choices:
    """ "The cup" stays that cup. For "a cup", another will do. A ban covers what is only seen later."""

    def __init__(self, reasoner: Reasoner, resolution: Resolution, situation: Situation) -> None:
        self._reasoner, self._goal = reasoner, resolution.answer.goal or Goal()
        self._first = situation.as_found
        refs = list(dict.fromkeys(r for w in self._goal.wants for r in (w.object, w.other, w.using) if r))
        fixed = [ref for ref in refs if _is_fixed(ref)]
        self._counted = [ref for ref in fixed if ref.count != "all"]
        self._free = [ref for ref in refs if ref not in fixed]
        best = resolution.found[0][1] if resolution.found else resolution.attempts[0]
        self._bans, world = best.target.limits, situation.world()
        self._pinned = self._bans.named & _fitting(world, fixed)
        self._every = [ref for ref in fixed if ref.count == "all"]
        self._one_of_all = _fitting(world, self._every) - _fitting(world, self._counted)
        self._row = _namesakes(world, (ref for ref in fixed if ref.side))
        """The things among which a side was told. The second stays the second when the first has gone."""

    def open_to(self, situation: Situation, passed_over: Iterable[str] = ()) -> list[Choice]:
        """The goal's own choices, and those that it would have without the things that are passed over."""
        gone = self._first.keys() - situation.as_found.keys()
        objects = without({**self._first, **situation.as_found}, gone - self._row, contents=False)
        found = build_world(situation.graph, scene_of(objects))
        rivals = _namesakes(found, self._counted) - self._first.keys()
        spare = _fitting(found, self._free).intersection(passed_over) - self._pinned
        pinned = self._pinned - (self._one_of_all.intersection(objects) - _fitting(found, self._every))
        choices = []
        for hidden in [rivals, *([rivals | spare] if spare else [])]:
            for choice in self._choices(situation.graph, without(objects, hidden, contents=False)):
                if pinned <= choice.target.limits.named:
                    target = replace(choice.target, limits=self.limits(choice, situation))
                    choices.append(replace(choice, target=target))
        return choices

    def limits(self, choice: Choice, situation: Situation) -> GoalConstraints:
        limits, bans = choice.target.limits, Goal(never=self._goal.never, avoid=self._goal.avoid)
        if not (bans.never or bans.avoid):
            return limits
        first, now = self._bans, self._targets(bans, situation.world())[0].limits
        return replace(
            limits, avoid=limits.avoid | first.avoid | now.avoid, never=limits.never | first.never | now.never
        )

    def _choices(self, graph: Graph, objects: Objects) -> Iterator[Choice]:
        world = build_world(graph, scene_of(objects))
        for target in self._targets(self._goal, world):
            yield Choice.of(target, world)

    def _targets(self, goal: Goal, world: World) -> list[GroundGoal]:
        def is_known(*refs: Ref | None) -> bool:
            """A ban on an id lapses with its object."""
            named = (ref for ref in refs if ref and ref.name and not world.graph.names.read(ref.name).kind)
            return all(any(Referents(world).named(ref)) for ref in named)

        never = tuple(want for want in goal.never if is_known(want.object, want.other))
        goal = goal.model_copy(update={"avoid": tuple(filter(is_known, goal.avoid)), "never": never})
        try:
            return Chooser(goal, world, self._reasoner.purposes(goal)).targets()
        except UnresolvedError:
            return []


def is_met(situation: Situation, world: World, fact: Literal) -> bool:
    return _is_used(situation, fact) or bool(holds(world, fact))


def _is_used(situation: Situation, fact: Literal) -> bool:
    return fact.state == USED and fact.thing in situation.used


def _is_fixed(ref: Ref) -> bool:
    """ "The cup", "all the cups" and "the two leftmost cups" mean certain ones."""
    return bool(ref.name and (ref.definite if ref.count == 1 else ref.count == "all" or ref.side))


def _namesakes(world: World, refs: Iterable[Ref]) -> set[str]:
    """What goes by these names, however else it is described."""
    return {world.name(match.thing.id) for ref in refs for match in Referents(world).named(ref)}


def _fitting(world: World, refs: Iterable[Ref]) -> set[str]:
    """Anything may serve a purpose."""
    matches = ([match.thing for match in Referents(world).matches(ref)] if ref.name else world.listed for ref in refs)
    return {thing.id for things in matches for thing in things}
