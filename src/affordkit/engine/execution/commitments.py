"""Holds a goal to the objects that it first meant, while the scene changes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Protocol

from affordkit.engine.actions.bound import GoalConstraints
from affordkit.engine.actions.capabilities import Capabilities
from affordkit.engine.actions.simulator import Chance
from affordkit.engine.execution.progress import Progress
from affordkit.engine.goals.ground_goal import GroundGoal
from affordkit.engine.goals.references import Referents, UnresolvedError
from affordkit.engine.goals.selection import Chooser
from affordkit.engine.goals.unlisted import is_exact, sought_class
from affordkit.engine.planning.planner import Resolution
from affordkit.engine.world.observations import remove
from affordkit.engine.world.state import World
from affordkit.engine.world.things import FIRST_HAND, Source, Thing, moved, without_states
from affordkit.knowledge.graph import Graph
from affordkit.schema.goal import Goal, Ref
from affordkit.schema.graph import AT
from affordkit.schema.reader import ParsedPurpose


class Resolver(Protocol):
    """Reads goals and answers them, for one state of the graph and one robot."""

    graph: Graph
    capabilities: Capabilities

    def resolve(self, goal: str | Goal, world: World, *, k: int, chance: Chance) -> Resolution: ...

    def question(self, goal: str | Goal, world: World) -> Goal | None: ...

    def purposes(self, goal: Goal) -> Mapping[str, ParsedPurpose]: ...


@dataclass(frozen=True, eq=False)
class Choice:
    """One choice of the goal's objects, apart from any one state of the world."""

    goal: GroundGoal
    found: World
    """The world that the goal's words were read against."""

    def world(self, progress: Progress) -> World:
        """As it now is, with what the goal's words add."""
        world, plain, said = progress.world, self.found.things, self.goal.world.things
        ids = (id_ for id_ in self.goal.described if id_ in world.things and id_ in plain)
        sought = [said[id_] for id_ in self.goal.described if said[id_].is_unlisted and id_ not in world.things]
        return world.amended([*(_described(world, world.things[i], plain[i], said[i]) for i in ids), *sought])

    def remaining(self, progress: Progress) -> GroundGoal | None:
        """What is left to do. None if one of its objects is gone."""
        world, goal = self.world(progress), self.goal
        ahead = next(number for number, stage in enumerate(goal.stages) if (number, stage) not in progress.reached)
        uses = {id_: stage - ahead for id_, stage in goal.uses.items() if id_ not in progress.used}
        left = replace(goal, world=world, stages=goal.stages[ahead:], uses=uses)
        return left if all(map(world.has, left.literals)) and uses.keys() <= world.things.keys() else None

    def is_met(self, progress: Progress) -> bool:
        left = self.remaining(self.advanced(progress))
        return (
            left is not None and len(left.stages) == 1 and not left.uses and all(map(left.world.truth, left.literals))
        )

    def advanced(self, progress: Progress) -> Progress:
        """With the stages that are now reached marked. The last never is, since it must still hold at the end."""
        for number, literals in enumerate(self.goal.stages[:-1]):
            if (number, literals) not in progress.reached:
                world = self.world(progress)
                if not (all(map(world.truth, literals)) and progress.used.issuperset(self.goal.used_by(number))):
                    break
                later = (literal for stage in self.goal.stages[number + 1 :] for literal in stage)
                again = (literal._replace(value=False) for literal in later if literal.state in world.graph.fleeting)
                progress = replace(progress.knowing(again, Source.SET), reached=progress.reached | {(number, literals)})
        return progress


class Choices:
    """ "The cup" stays that cup. For "a cup", another will do. A ban covers what is only seen later."""

    def __init__(self, resolver: Resolver, resolution: Resolution, world: World) -> None:
        self._goal, self.first = resolution.answer.goal or Goal(), world
        self._purposes = resolver.purposes(self._goal)
        refs = list(dict.fromkeys(ref for want in self._goal.wants for ref in want.refs))
        fixed = [ref for ref in refs if _is_fixed(ref)]
        sought = [ref for ref in fixed if ref.count != "all" and not _is_found(world, ref)]
        fixed = [ref for ref in fixed if ref not in sought]
        self._counted = [ref for ref in fixed if ref.count != "all"]
        self._free = [ref for ref in refs if ref not in fixed]
        self._bans = (resolution.found[0][1] if resolution.found else resolution.attempts[0]).goal.constraints
        self._pinned = self._bans.named & _fitting(world, fixed)
        self._every = [ref for ref in fixed if ref.count == "all"]
        self._one_of_all = _fitting(world, self._every) - _fitting(world, self._counted)
        self._row = _namesakes(world, (ref for ref in fixed if ref.side))
        """The things among which a side was told. The second stays the second when the first has gone."""
        self._latest: tuple[tuple[World, frozenset[str], frozenset[str]], list[Choice]] | None = None

    def open_to(self, progress: Progress, passed_over: Iterable[str] = ()) -> list[Choice]:
        """The goal's own choices, and those that it would have without the things that are passed over."""
        gone = frozenset(progress.as_found.things.keys() - progress.world.things.keys())
        key = progress.as_found, gone, frozenset(passed_over)
        if not self._latest or self._latest[0] != key:
            self._latest = key, self._choices(*key)
        bans = self._current_bans(progress.world)
        return [replace(c, goal=replace(c.goal, constraints=_with_bans(c, bans))) for c in self._latest[1]]

    def bans(self, progress: Progress) -> GoalConstraints:
        """What the goal rules out, which still holds once it has been given up."""
        avoid = frozenset[str]().union(*(each.avoid for each in self._current_bans(progress.world)))
        return GoalConstraints(avoid=avoid, avoid_verbs=self._bans.avoid_verbs, asked=frozenset())

    def constraints(self, choice: Choice, progress: Progress) -> GoalConstraints:
        return _with_bans(choice, self._current_bans(progress.world))

    def _choices(self, as_found: World, gone: frozenset[str], passed_over: frozenset[str]) -> list[Choice]:
        found = _without(as_found, {id_ for id_ in gone if as_found.name(id_) == id_} - self._row)
        rivals = _namesakes(found, self._counted) - self.first.things.keys()
        spare = (_fitting(found, self._free) & passed_over) - self._pinned if passed_over else set()
        pinned = self._pinned - ((self._one_of_all & found.things.keys()) - _fitting(found, self._every))
        worlds = (_without(found, hidden) for hidden in [rivals, *([rivals | spare] if spare else [])])
        choices = (Choice(goal, world) for world in worlds for goal in self._ground_goals(self._goal, world))
        return [choice for choice in choices if pinned <= choice.goal.constraints.named]

    def _current_bans(self, world: World) -> list[GoalConstraints]:
        bans = Goal(never=self._goal.never, avoid=self._goal.avoid) if self._goal.never or self._goal.avoid else None
        return [self._bans, self._ground_goals(bans, world)[0].constraints] if bans else []

    def _ground_goals(self, goal: Goal, world: World) -> list[GroundGoal]:
        def is_known(*refs: Ref | None) -> bool:
            """A ban on an id lapses with its object."""
            named = (ref for ref in refs if ref and ref.name and not world.graph.names.read(ref.name).kind)
            return all(any(Referents(world).named(ref)) for ref in named)

        never = tuple(want for want in goal.never if is_known(want.object, want.other))
        goal = goal.model_copy(update={"avoid": tuple(filter(is_known, goal.avoid)), "never": never})
        try:
            return Chooser(goal, world, self._purposes).ground_goals()
        except UnresolvedError:
            return []


def _described(world: World, thing: Thing, plain: Thing, said: Thing) -> Thing:
    """What was done or seen wins over what the goal says, and that over what is usual for the class."""
    stated = {name for name, source in said.sources.items() if source is Source.STATED}
    open_ = {name for name in stated if thing.source(name) not in FIRST_HAND}
    thing = without_states(thing, (plain.presumed - said.state.keys()) & thing.presumed)
    usual = {name: said.state[name] for name in said.presumed - plain.presumed}
    thing.state = {**usual, **thing.state, **{name: value for name, value in said.state.items() if name in open_}}
    thing.relations = {**thing.relations, **{name: to for name, to in said.relations.items() if name in open_}}
    thing.sources = {**thing.sources, **dict.fromkeys(open_ - {AT}, Source.STATED)}
    thing.shut = thing.shut or said.shut
    if said.grades is not plain.grades and thing.label == plain.label:
        thing.kind, thing.grades, thing.hinted = said.kind, {**thing.grades, **said.grades}, said.hinted
        thing.kinds = thing.kinds if said.kind is plain.kind else said.kinds
    if AT in open_ and (not isinstance(said.place, str) or said.place in world.things):
        return moved(thing, said.place, Source.STATED)
    return replace(thing, has_origin=False) if AT in stated else thing


def _with_bans(choice: Choice, bans: list[GoalConstraints]) -> GoalConstraints:
    own = choice.goal.constraints
    return replace(
        own, avoid=own.avoid.union(*(b.avoid for b in bans)), never=own.never.union(*(b.never for b in bans))
    )


def _without(world: World, ids: set[str]) -> World:
    if ids:
        remove(world := world.copy(), ids, contents=False)
    return world


def _is_fixed(ref: Ref) -> bool:
    """ "The cup", "all the cups" and "the two leftmost cups" mean certain ones."""
    return bool(ref.name and (ref.definite if ref.count == 1 else ref.count == "all" or ref.side))


def _is_found(world: World, ref: Ref) -> bool:
    """Until it is, whatever is seen may be the one."""
    kind = sought_class(world, ref)
    return not kind or any(is_exact(world, ref, kind, match) for match in Referents(world).matches(ref))


def _namesakes(world: World, refs: Iterable[Ref]) -> set[str]:
    """What goes by these names, however else it is described."""
    return {world.name(match.thing.id) for ref in refs for match in Referents(world).named(ref)}


def _fitting(world: World, refs: Iterable[Ref]) -> set[str]:
    """Anything may serve a purpose."""
    matches = ([match.thing for match in Referents(world).matches(ref)] if ref.name else world.listed for ref in refs)
    return {thing.id for things in matches for thing in things}
