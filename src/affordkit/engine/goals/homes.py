"""Where a thing belongs, among the places of a scene."""

from affordkit.engine.world.literals import Place
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.schema.graph import ROOM, Type


def furniture_for(world: World, thing: Thing) -> list[str]:
    """The classes of furniture that its class is kept in, best first."""
    return [name for name in thing.kind.kept_in if ROOM not in world.graph.classes[name].grades] if thing.kind else []


def home_of(world: World, thing: Thing, *, but: Place | None = None) -> Thing | None:
    """The first kind of furniture that it is kept in, in a room that it is kept in if there is a choice.

    What is dirty has no home until it has been washed.
    """
    if not thing.kind or thing.state.get("clean") is False:
        return None
    furniture = furniture_for(world, thing)
    rooms = [name for name in thing.kind.kept_in if name not in furniture]

    def is_elsewhere(place: Thing) -> bool:
        return bool((room := world.room_of(place)) and not any(name in room.grades for name in rooms))

    for name in furniture:
        if places := [place for place in world.fillers(Type(((name,),))) if place.id not in (but, thing.id)]:
            return min(places, key=is_elsewhere)
    return None


def place_in_room(world: World, thing: Thing, room: Thing, *, is_leaving: bool) -> Place:
    """What "in the kitchen" comes to: where it lies if it is there already, else an open surface, else the floor."""
    graph, own = world.graph, world.room_of(world.things[thing.id])
    if own and own.id == room.id and isinstance(place := world.things[thing.id].place, str):
        return place
    kept_in = thing.kind.kept_in if thing.kind else ()

    def is_fit(place: Thing) -> bool:
        rules = graph.rules_about(place)
        is_plain = not (place.access or rules.keeping_away or graph.giving.keys() & place.grades.keys())
        is_plain = is_plain and not any(graph.is_agent(each.grades) for each in world.contents(place.id))
        return is_plain and "on" in graph.receives(place.grades) and not graph.can("held", True, place.grades)

    def rank(place: Thing) -> tuple[bool, ...]:
        is_risky = bool(graph.rules_about(place).as_context)
        is_home = any(name in place.grades for name in kept_in)
        is_worktop = any(graph.traits[key].assume_at for key in place.grades if key in graph.traits)
        return is_risky, not is_home, not is_worktop

    places = [] if is_leaving else [place for place in world.contents(room.id) if is_fit(place)]
    return min(places, key=rank).id if places else room.id
