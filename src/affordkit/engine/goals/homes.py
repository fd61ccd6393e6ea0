"""Where a thing belongs, among the places of a scene."""

from affordkit.engine.world.literals import Place
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.schema.graph import ROOM, Type


def home_of(world: World, thing: Thing, *, but: Place | None = None) -> Thing | None:
    """The first kind of furniture that it is kept in, in a room that it is kept in if there is a choice.

    What is dirty has no home until it has been washed.
    """
    if not thing.kind or thing.state.get("clean") is False:
        return None
    classes = world.graph.classes
    rooms = [name for name in thing.kind.kept_in if ROOM in classes[name].grades]

    def is_elsewhere(place: Thing) -> bool:
        return bool((room := world.room_of(place)) and not any(name in room.grades for name in rooms))

    for name in (name for name in thing.kind.kept_in if name not in rooms):
        if places := [place for place in world.fillers(Type(((name,),))) if place.id not in (but, thing.id)]:
            return min(places, key=is_elsewhere)
    return None
