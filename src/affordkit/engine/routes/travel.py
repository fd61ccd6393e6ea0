"""Whole trips between the stands that matter to a goal, as single actions for the search."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.actions.carrying import guarding
from affordkit.engine.actions.movement import keeping_out
from affordkit.engine.actions.violations import Violation, forbidden
from affordkit.engine.routes.router import Router
from affordkit.engine.world.literals import Literal
from affordkit.engine.world.places import in_room, rooms_of, stands_at, swinging_shut
from affordkit.engine.world.things import Thing
from affordkit.knowledge.unwritten import TRAVEL
from affordkit.schema.graph import ABOARD, IN_ROOM

NATS_PER_METRE = 0.02
"""What distance weighs against risk in choosing what to do: five metres count as a chance of one in ten to fail."""


@dataclass(frozen=True, slots=True)
class Itinerary:
    """What a search for a plan must know of the trip that it is a part of."""

    closed: Mapping[str, Violation] = field(default_factory=dict)
    """The links that routes may not use."""
    crossing: tuple[str, str] | None = None
    """The link that is to be crossed, and the room beyond."""


class Trips:
    """Grows as the search finds that the robot may have to be somewhere."""

    def __init__(self, binder: Binder, itinerary: Itinerary) -> None:
        self._binder, self._world, self._itinerary = binder, binder.world, itinerary
        self.router = Router(binder, itinerary.closed)
        self._stands: dict[str, str] = {}
        """Each with the room in which the robot is there."""
        if self._world.stand and self._world.room:
            self._stands[self._world.stand] = self._world.room
        self._keys: dict[str, str | None] = {}
        """What the robot must have fetched to come to each."""
        self._made: dict[tuple[str, str], BoundAction] = {}

    def achieving(self, literal: Literal) -> list[BoundAction]:
        """The trips that end at a stand, or in a room."""
        things, wanted, crossing = self._world.things, str(literal.other), self._itinerary.crossing
        if not literal.value:
            return []
        if literal.state == IN_ROOM and crossing and crossing[1] == wanted:
            return self._binder.crossings(things[crossing[0]], things[wanted])
        if wanted not in self._stands:
            end = things[wanted]
            if not self._world.stand:
                self._stands[wanted] = rooms_of(end)[0]
            else:
                side = self._world.room if crossing and crossing[0] == wanted else None
                route = self.router.route(things[self._world.stand], str(self._world.room), end, side)
                if route.violation:
                    return [self._trip(self._world.stand, end, side)]
                self._stands[wanted], self._keys[wanted] = route.room, route.key
        return [self._trip(start, things[wanted], self._stands[wanted]) for start in self._stands if start != wanted]

    def onward(self, stand: str) -> Iterator[BoundAction]:
        """The trips from a stand that has just come to matter, to those that mattered before."""
        for end, room in self._stands.items() if stand in self._stands else ():
            if end != stand:
                yield self._trip(stand, self._world.things[end], room)

    def _trip(self, start: str, end: Thing, side: str | None) -> BoundAction:
        if (start, end.id) not in self._made:
            here = self._world.things[start]
            route = self.router.route(here, self._stands[start], end, side, key=self._keys.get(start))
            trip = self._made[start, end.id] = BoundAction(TRAVEL, {"place": end}, needs=[stands_at(start)])
            trip.outcomes, trip.effort = [[stands_at(end.id), in_room(route.room)]], route.metres * NATS_PER_METRE
            trip.side_effects = swinging_shut(here) + [Literal(start, ABOARD, False)] * bool(here.state.get(ABOARD))
            trip.conditions += guarding(self._world, self._world.things[route.room]) if route.hops else ()
            rules = () if route.violation else keeping_out(self._world, end)
            bans = [rule for rule in rules if not (rule.context or end.is_cleared(rule))]
            trip.violations += (forbidden(rule, end) for rule in bans)
            if violation := route.violation:
                remedy = f"there is no way to {route.room}, since {violation.detail}"
                trip.violations.append(violation._replace(remedy=remedy, weight=1))
        return self._made[start, end.id]
