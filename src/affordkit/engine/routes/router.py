"""Finds the cheapest way from stand to stand: metres, the risk at each door, and a badge to fetch on the way."""

import heapq
import math
from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.violations import Violation
from affordkit.engine.routes.crossings import Crossings
from affordkit.engine.world.places import entrusted, is_carried, metres, position_of, rooms_of, stand_of
from affordkit.engine.world.things import Thing
from affordkit.schema.graph import ABOARD
from affordkit.schema.status import Reason

BLOCKED = 1e6
"""What a closed way counts as, so that the route with the fewest of them says what is in the way."""
FETCHING_METRES = 1.0
MAX_KEYS = 4


class Hop(NamedTuple):
    """Going through a link into a room or, with no room, fetching a key."""

    thing: str
    room: str | None = None
    violation: Violation | None = None


class Route(NamedTuple):
    """How to come to a stand, and in which room the robot then is."""

    metres: float
    hops: tuple[Hop, ...]
    room: str

    @property
    def key(self) -> str | None:
        """The one that is fetched on the way."""
        return next((hop.thing for hop in self.hops if not hop.room), None)

    @property
    def violation(self) -> Violation | None:
        return next((hop.violation for hop in self.hops if hop.violation), None)


class _Node(NamedTuple):
    room: str
    stand: str
    key: str | None
    """The one that was fetched on the way."""


_Path = tuple[Hop, "_Path"] | None
_Settled = tuple[float, _Node, _Path]


class Router:
    """Dijkstra's search, which goes only as far from each start as it is asked to. `closed` links are not used."""

    def __init__(self, binder: Binder, closed: Mapping[str, Violation] | None = None) -> None:
        self._world, self._crossings, self._closed = binder.world, Crossings(binder), closed or {}
        keys = [key for key in entrusted(self._world) if key.id not in binder.constraints.avoid]
        self._at_hand = {key.id for key in keys if is_carried(self._world, key)}
        self._lying = [(key, stand_of(self._world, key)) for key in keys if key.id not in self._at_hand][:MAX_KEYS]
        self._at_hand |= {key.id for key, stand in self._lying if not stand}
        self._searches: dict[_Node, tuple[Iterator[_Settled], dict[str, list[_Settled]], list[float]]] = {}

    def route(self, start: Thing, room: str, end: Thing, side: str | None = None, *, key: str | None = None) -> Route:
        """`side` is the room in which a link is to be reached. `key` has been fetched before the start."""
        world, rooms = self._world, (side,) if side else rooms_of(end)
        if not world.has_links:
            way = metres(position_of(world, start, room), position_of(world, end, rooms[0]))
            return Route(way, (), rooms[0])
        if (node := _Node(room, start.id, key)) not in self._searches:
            self._searches[node] = self._search(node), {}, [0.0]
        search, by_room, reach = self._searches[node]

        def total(settled: _Settled) -> float:
            return settled[0] + self._metres(settled[1], end)

        best = min((each for name in rooms for each in by_room.get(name, ())), key=total, default=None)
        while (not best or reach[0] < total(best)) and (settled := next(search, None)):
            reach[0] = settled[0]
            by_room.setdefault(settled[1].room, []).append(settled)
            if settled[1].room in rooms and (not best or total(settled) < total(best)):
                best = settled
        if not best:
            detail = f"no door, passage or lift leads from {room} to {rooms[0]}"
            return Route(math.inf, (Hop(end.id, rooms[0], Violation(Reason.NO_KNOWN_WAY, detail, detail)),), rooms[0])
        return Route(total(best), _unwound(best[2]), best[1].room)

    def _metres(self, node: _Node, to: Thing) -> float:
        if node.stand == to.id:
            return 0
        world = self._world
        return metres(position_of(world, world.things[node.stand], node.room), position_of(world, to, node.room))

    def _search(self, start: _Node) -> Iterator[_Settled]:
        order, cheapest = count(), dict[_Node, float]()
        queue: list[tuple[float, int, _Node, _Path]] = []

        def offer(cost: float, node: _Node, path: _Path) -> None:
            if cost < cheapest.get(node, math.inf):
                cheapest[node] = cost
                heapq.heappush(queue, (cost, next(order), node, path))

        here = self._world.things[start.stand]
        if here.state.get(ABOARD):
            for room in here.between:
                violation = (
                    self._closed.get(here.id) or self._crossings.estimate(here, self._world.things[room]).violation
                )
                price = BLOCKED if violation else FETCHING_METRES
                offer(price, _Node(room, here.id, start.key), (Hop(here.id, room, violation), None))
        else:
            offer(0, start, None)
        while queue:
            cost, _, node, path = heapq.heappop(queue)
            if cost <= cheapest[node]:
                yield cost, node, path
                for price, after, hop in self._onward(node, path[0].thing if path else None):
                    offer(cost + price, after, (hop, path))

    def _onward(self, node: _Node, came_by: str | None) -> Iterator[tuple[float, _Node, Hop]]:
        world = self._world
        for key, stand in self._lying if not node.key else ():
            if stand and node.room in rooms_of(stand):
                yield self._metres(node, stand) + FETCHING_METRES, _Node(node.room, stand.id, key.id), Hop(key.id)
        for link in (link for link in world.links_of(node.room) if link.id != came_by):
            way = self._metres(node, link)
            for room in (room for room in link.between if room != node.room):
                crossing = self._crossings.estimate(link, world.things[room])
                violation = self._closed.get(link.id) or crossing.violation
                if not violation and crossing.key not in (None, node.key, *self._at_hand):
                    detail = f"{link.id} needs {crossing.key}, which is out of reach"
                    violation = Violation(Reason.UNMET_CONDITION, detail, f"bring {crossing.key} to the robot")
                price = way + (BLOCKED if violation else crossing.metres)
                yield price, _Node(room, link.id, node.key), Hop(link.id, room, violation)


def _unwound(path: _Path) -> tuple[Hop, ...]:
    hops = []
    while path:
        hop, path = path
        hops.append(hop)
    return tuple(reversed(hops))
