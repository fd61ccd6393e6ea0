"""Whether one chain can start in a world, and what it must assume. It shares no code with the search."""

from collections.abc import Container, Iterable, Iterator, Mapping
from typing import NamedTuple

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.actions.restrictions import forbidden
from affordkit.engine.execution.keys import ActionKey, action_key
from affordkit.engine.execution.situation import find
from affordkit.engine.world.describe import say_literal
from affordkit.engine.world.literals import IN_GRIPPER, UNKNOWN_PLACE, Assumption, Literal, Variable, Violation, granted
from affordkit.engine.world.state import Thing, World
from affordkit.schema.graph import AT, ROBOT
from affordkit.schema.status import Reason


class Obstacle(NamedTuple):
    block: Violation
    fact: Literal | None = None
    """The condition that does not hold, where it is one."""


class Examination:
    def __init__(
        self,
        binder: Binder,
        way: BoundAction,
        *,
        assumed: Mapping[Variable, Assumption] | None = None,
        under_way: Iterable[Literal] | None = None,
    ) -> None:
        """`under_way` is given for a chain that has begun: its effects, which may already show."""
        self._world = world = binder.world
        self._assumed = assumed or {}
        self._own = {fact.variable for fact in under_way or () if world.truth(fact)}
        self.obstacles = [Obstacle(block) for block in (*way.blocks, *self._guards(way))]
        self.assumptions: dict[Variable, Assumption] = {}
        """The new ones."""
        for assumption in way.assumptions:
            self._assume(assumption)
        for fact in (*way.needs, *self._access(way)):
            self._need(fact)
        for thing, trait in way.needs_at:
            self._need_at(thing, trait)
        held = sum(thing.hands for thing in world.contents.get(IN_GRIPPER, ()))
        if under_way is None and way.free_hands > max(0, binder.skills.robot.hands - held) and not way.blocks:
            carried = " or ".join(world.spoken(thing.id) for thing in world.contents[IN_GRIPPER])
            self._stop(Reason.NO_FREE_HAND, "needs a free hand", f"put {carried} down first")

    def _stop(self, reason: Reason, detail: str, remedy: str, fact: Literal | None = None) -> None:
        self.obstacles.append(Obstacle(Violation(reason, detail, remedy), fact))

    def _assume(self, assumption: Assumption) -> None:
        earlier = self._assumed.get(variable := assumption.fact.variable)
        if not earlier:
            self.assumptions[variable] = assumption
        elif earlier.fact != assumption.fact:
            detail = f"needs that {assumption.text}, but an earlier step needs that {earlier.text}"
            self._stop(Reason.UNMET_CONDITION, detail, "find out which is so", assumption.fact)

    def _need(self, fact: Literal) -> None:
        world = self._world
        if fact.variable in self._own or (truth := world.truth(fact)):
            return
        said = say_literal(world, fact)
        if truth is None and (prior := world.graph.prior(world.things[fact.thing].kind, fact.state, fact.value)):
            self._assume(Assumption(fact, prior, said))
        elif all(obstacle.fact != fact for obstacle in self.obstacles):
            remedy = f"first see to it{' or confirm' * (truth is None)} that {said}"
            self._stop(Reason.UNMET_CONDITION, f"needs that {said}", remedy, fact)

    def _need_at(self, thing: Thing, trait: str) -> None:
        world, said = self._world, f"{self._world.spoken(thing.id)} is on a {trait}"
        if thing.place == UNKNOWN_PLACE and (prior := world.graph.traits[trait].assume_at):
            self._assume(granted(thing.id, said, prior))
        elif thing.place in (UNKNOWN_PLACE, IN_GRIPPER) or trait not in world.things[thing.place].grades:
            fact = Literal(thing.id, AT, False, thing.place)
            if fact.variable not in self._own:
                self._stop(Reason.UNMET_CONDITION, f"needs that {said}", f"first see to it that {said}", fact)

    def _access(self, way: BoundAction) -> Iterator[Literal]:
        """What must hold of all that lies around the things that it touches."""
        moved = {fact.thing for facts in way.outcomes for fact in facts if fact.state == AT}
        for thing in way.touched:
            if (self._world.root(thing).id, AT, None) not in self._own:
                for place in self._world.around(thing):
                    yield from (Literal(place.id, *item) for item in place.access.items())
                    if place.id in moved:
                        yield Literal(thing.id, AT, False, thing.place)

    def _guards(self, way: BoundAction) -> Iterator[Violation]:
        world = self._world
        yield from (guard.block for guard in way.guards if not any(world.truth(fact) for fact in guard.any_of))
        for rule, holder in way.content_rules:
            for thing in (thing for thing in contents_of(world, holder) if thing not in way.things.values()):
                if thing.may_be(rule.object) and not thing.is_cleared(rule):
                    yield forbidden(rule, thing, f"take {thing.id} out of {holder.id}")
        for load in way.loads:
            if sum(thing.measures.get(load.measure, 0) for thing in contents_of(world, load.thing)) > max(
                load.spare, 0
            ):
                yield load.block


def rebound(binder: Binder, key: ActionKey) -> BoundAction | None:
    """The same way in a later world. None if one of its things is gone, or is not what it was taken for."""
    things = {role: thing for role, id_ in key.things if (thing := find(binder.world, id_))}
    affordance = binder.world.graph.affordances.get(key.affordance)
    if not affordance or things.keys() != affordance.roles.keys():
        return None
    ways = binder.ways(affordance, things)
    return next((way for way in ways if set(action_key(way).kinds) <= set(key.kinds)), None)


def overloads(binder: Binder, ids: Container[str]) -> Iterator[Violation]:
    """For those of these things that the robot holds, and that have turned out to be more than it may lift."""
    for thing in binder.world.contents.get(IN_GRIPPER, ()) if binder.skills.robot.limits else ():
        achievers = binder.achievers(thing, AT, ROBOT) if thing.id in ids else ()
        lifts = (way for a in achievers for way in binder.ways(a.affordance, {a.effect.role: thing}) if not way.missing)
        excess = [
            [o.block for o in Examination(binder, way).obstacles if o.block.reason is Reason.OVER_LIMIT]
            for way in lifts
        ]
        if excess and all(excess):
            yield excess[0][0]._replace(remedy=f"have {thing.id} taken from the robot")


def contents_of(world: World, holder: Thing) -> list[Thing]:
    """At any depth."""
    return [inner for thing in world.contents.get(holder.id, ()) for inner in (thing, *contents_of(world, thing))]
