"""Names for ways that outlast the world in which they were bound."""

from typing import NamedTuple

from affordkit.engine.actions.bound import BoundAction


class ActionKey(NamedTuple):
    affordance: str
    things: tuple[tuple[str, str], ...]
    """Each role with its id."""
    kinds: tuple[tuple[str, str], ...]


def action_key(way: BoundAction) -> ActionKey:
    things = tuple(sorted((role, thing.id) for role, thing in way.things.items()))
    return ActionKey(way.affordance.name, things, tuple(sorted(way.kinds.items())))
