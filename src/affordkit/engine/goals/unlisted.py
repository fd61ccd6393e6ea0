"""Stand-ins for what a goal names and an incomplete scene does not list."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.actions.restrictions import allowed_classes
from affordkit.engine.goals.matches import MEMBER, Match
from affordkit.engine.world.literals import UNPLACED
from affordkit.engine.world.places import hiding_places, lies_at
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Source, Thing, thing_of, with_states
from affordkit.knowledge import words
from affordkit.schema.goal import Ref
from affordkit.schema.graph import SEARCHED, ObjectClass, Role

HEADING = 8
"""A class with more kinds than this, such as fruit, means any of them. A mug is not what is meant by a cup."""


def can_be_sought(world: World, kind: ObjectClass | None) -> bool:
    graph = world.graph
    is_possible = not world.is_complete and SEARCHED in graph.states
    return bool(is_possible and kind and (kind.kept_in or graph.can("held", True, kind.grades)))


def sought_class(world: World, ref: Ref) -> ObjectClass | None:
    """What would be looked for, if the scene had nothing by this name."""
    names = world.graph.names
    name = ref.name and not ref.among and (next(iter(names.named(ref.name)), None) or names.read(ref.name).kind)
    return world.graph.classes[name] if name and can_be_sought(world, world.graph.classes[name]) else None


def unsearched(world: World, places: Iterable[Thing]) -> list[str]:
    """Where things may lie that an incomplete scene does not list, in and on these places."""
    ids = {place.id for place in places} if not world.is_complete and SEARCHED in world.graph.states else set()
    return (
        [place.id for place in hiding_places(world) if lies_at(world, place, ids) and not place.state.get(SEARCHED)]
        if ids
        else []
    )


def is_exact(world: World, ref: Ref, kind: ObjectClass, match: Match) -> bool:
    if not match.is_guess and match.thing.kind and match.thing.kind.name in world.graph.names.named(ref.name or ""):
        return True
    if match.is_guess or match.distance < MEMBER:
        return not match.is_guess
    is_heading = kind.abstract or len(world.graph.children.get(kind.name, ())) > HEADING
    return is_heading or words.key(match.thing.label).endswith(words.key(kind.name))


def unlisted(world: World, kind: ObjectClass, taken: Sequence[str] = ()) -> Thing:
    """It goes by its class, with a number if that id is in use."""
    names = (kind.name if number == 1 else f"{kind.name} #{number}" for number in range(1, len(world.things) + 99))
    thing = thing_of(world.graph, next(n for n in names if n not in world.things and n not in taken), kind.name, kind)
    return replace(thing, place=UNPLACED, has_origin=False, kinds={}, is_unlisted=True)


def tool_for(world: World, action: BoundAction, role: Role) -> ObjectClass | None:
    """The class to look for, where nothing listed fills a role. It is none that a rule bars from this use."""
    kinds = allowed_classes(world.graph, action, role)
    return None if role.whole else next((kind for kind in kinds if can_be_sought(world, kind)), None)


def as_described(world: World, thing: Thing, ref: Ref, landmarks: Sequence[str]) -> Thing:
    thing = with_states(world.graph, thing, dict(ref.state), Source.STATED) if ref.state else thing
    return replace(
        thing,
        qualities=tuple(ref.qualities),
        said_to_be_at=tuple(landmarks),
        is_only_there=bool(landmarks) and ref.count == "all",
    )
