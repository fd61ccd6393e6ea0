"""Chooses where to look next for a thing whose place is unknown."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.bound import things_of
from affordkit.engine.routes.router import Router
from affordkit.engine.world.literals import Assumption, granted
from affordkit.engine.world.places import hiding_places, is_carried, lies_at, stand_of
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Source, Thing, moved
from affordkit.schema.graph import ROOM, SEARCHED, Grades

LOOK_METRES = 12.0
"""What a look costs, beside the way there. Opening a container first costs as much again."""
FALL_OFF = 0.7
"""Each place of a class's `kept_in` is this much less likely than the one before."""
ANYWHERE, ANY_ROOM = 0.04, 0.1
"""How likely a kind of furniture, and a kind of room, is that nothing speaks for."""
HEARSAY = 0.15
"""What a location fact adds to that."""
SEEN_THERE, NAMED = 2.0, 100.0
"""How much likelier a place is where such things have been seen, and one that the goal names."""


def likeliest_place(binder: Binder, router: Router | None, thing: Thing) -> tuple[Thing, float] | None:
    """The place with the best chance for its cost, and that chance. None once all that can be reached is searched."""
    world, bans = binder.world, binder.constraints
    barred = {id_ for id_ in (*bans.avoid, *map(world.name, things_of(bans.given_up))) if id_ in world.things}
    barred |= {whole for id_ in barred for whole in world.things[id_].wholes}
    everywhere = [p for p in hiding_places(world) if not thing.is_only_there or lies_at(world, p, thing.said_to_be_at)]
    weights = _weights(world, thing, everywhere, binder.capabilities.hearsay(thing.kind.name) if thing.kind else ())
    places = [p for p in everywhere if not p.state.get(SEARCHED) and p.id not in barred and _is_open_to(world, p)]
    total = sum(weights[place.id] for place in places)

    def effort(place: Thing) -> float:
        is_shut = any(place.state.get(state) != value for state, value in place.access.items())
        return LOOK_METRES * (1 + is_shut / 4)

    best, rate = None, 0.0
    for place in sorted(places, key=lambda place: -weights[place.id] / effort(place)):
        if weights[place.id] / effort(place) <= rate:
            break
        way = 0.0
        if router and world.stand and (stand := stand_of(world, place)):
            route = router.route(world.things[world.stand], str(world.room), stand)
            if route.violation:
                continue
            way = route.metres
        if (own := weights[place.id] / (effort(place) + way)) > rate:
            best, rate = place, own
    return (best, weights[best.id] / total) if best else None


def hoped_at(thing: Thing, place: Thing, chance: float) -> tuple[Thing, Assumption]:
    """A wrong guess only means another look, so the chance is told and not charged."""
    text = f"{thing.id} is at {place.id}, the likeliest place for the way there ({chance:.0%})"
    hoped = replace(moved(thing, place.id, Source.STATED), is_hoped_for=True)
    return hoped, granted(thing.id, text, 1.0)


def say_not_found(world: World, thing: Thing) -> Iterator[str]:
    places = hiding_places(world)
    searched, left = ([p.id for p in places if bool(p.state.get(SEARCHED)) is value] for value in (True, False))
    looked = f"the robot has looked at {', '.join(searched)}" if searched else "there is no place to look at"
    yield f"no {thing.label} was found: {looked}"
    if left:
        yield f"it could not look at {', '.join(left)}"


def _is_open_to(world: World, place: Thing) -> bool:
    graph, around = world.graph, [place, *world.around(place)]
    is_kept_away = any(not thing.is_cleared(rule) for thing in around for rule in graph.rules_about(thing).keeping_away)
    return not (is_kept_away or any(place.state.get(state) for state in graph.disabling if place.access))


def _weights(world: World, thing: Thing, places: list[Thing], said: Collection[str]) -> dict[str, float]:
    graph, kept_in = world.graph, thing.kind.kept_in if thing.kind else ()
    rooms = [name for name in kept_in if ROOM in graph.classes[name].grades]
    furniture = [name for name in kept_in if name not in rooms]
    alike = world.members(lambda other: other.kind and kept_in and other.kind.kept_in == kept_in)
    seen = [world.things[p] for t in alike if isinstance(p := t.found_at or t.place, str) and p in world.things]
    seen = [place for place in seen if not is_carried(world, place)]
    seen_on, seen_in = {place.kind for place in seen}, {room.id for p in seen if (room := world.room_of(p))}
    in_room = {place.id: world.room_of(place) for place in places}
    # Twenty drawers share the chance that it is in a drawer.
    alike_there = Counter((place.kind, in_room[place.id]) for place in places)
    weights = {}
    for place in places:
        room = in_room[place.id]
        weight = _fit(place.grades, furniture, said, ANYWHERE) * (ANYWHERE if place is room else 1)
        weight *= _fit(room.grades, rooms, said, ANY_ROOM) if room else 1
        weight /= alike_there[place.kind, room]
        weight *= SEEN_THERE ** ((place.kind in seen_on) / 2 + bool(room and room.id in seen_in))
        is_named = lies_at(world, place, thing.said_to_be_at)
        weights[place.id] = weight * (NAMED if is_named else 1) * (1 if _fits(thing, place) else ANYWHERE)
    return weights


def _fit(grades: Grades, names: list[str], said: Collection[str], otherwise: float) -> float:
    known = max(otherwise, next((FALL_OFF**rank for rank, name in enumerate(names) if name in grades), 0))
    return known + HEARSAY * any(name in grades for name in said)


def _fits(thing: Thing, place: Thing) -> bool:
    return thing.measures.get("width", 0) <= place.measures.get("opening", float("inf"))
