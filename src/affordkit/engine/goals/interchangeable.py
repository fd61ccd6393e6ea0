"""Whether "the cup" may be any of the cups that it fits, so that nobody need be asked."""

from collections.abc import Hashable, Sequence

from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.schema.goal import Goal, Ref
from affordkit.schema.graph import AT


def any_will_do(goal: Goal, ref: Ref, ids: Sequence[str], world: World, *, unattended: bool) -> bool:
    """Only things that are moved or used, and places that they are put in. People, doors and controls never are."""
    graph, things = world.graph, [world.things[id_] for id_ in ids]
    wants = [want for want in goal.wants if ref in want.refs]
    if any(graph.is_agent(thing.grades) or thing.between for thing in things):
        return False
    if all(want.other == ref and (want.state, want.value) == (AT, True) for want in wants):
        is_storage = all("in" in graph.receives(thing.grades) for thing in things)
        return unattended or (is_storage and _are_alike(world, things))
    is_taken = any(
        want.using == ref or (want.object == ref and want.state in (AT, "held", "held_by")) for want in wants
    )
    is_portable = all(graph.can("held", True, thing.grades) and not thing.wholes for thing in things)
    return is_taken and is_portable and (unattended or _are_alike(world, things))


def _are_alike(world: World, things: Sequence[Thing]) -> bool:
    """Nothing that the scene says tells them apart, and they lie together. A photo may show what its labels do not."""

    def sort(thing: Thing) -> Hashable:
        details = (thing.state, thing.measures, thing.relations, thing.kinds)
        contents = sorted(inner.label for inner in world.contents(thing.id))
        return thing.label, thing.place, thing.qualities, *[frozenset(each.items()) for each in details], *contents

    return not any(thing.box for thing in things) and len(set(map(sort, things))) == 1
