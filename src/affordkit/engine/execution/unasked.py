"""Finds what a plan does that its goal has no need of."""

from collections.abc import Callable, Iterator, Sequence

from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.goals.ground_goal import GroundGoal
from affordkit.engine.world.literals import IN_GRIPPER, Literal
from affordkit.engine.world.state import World
from affordkit.schema.graph import AT

MAX_SUSPECTS = 30

Chain = tuple[BoundAction, int]
"""An action with its outcome."""


def unasked_changes(
    goal: GroundGoal, chains: Sequence[Chain], meets_goal: Callable[[Sequence[Chain]], bool]
) -> Iterator[tuple[int, Literal]]:
    """Each lasting change that the goal could do without, with the number of the chain that makes it.

    `meets_goal` carries out those of some chains that still apply.
    """
    world, wanted = goal.world, {literal.variable for literal in goal.literals}
    last: dict[object, tuple[int, Literal]] = {}
    for number, (action, outcome) in enumerate(chains):
        for effect in () if action.affordance.senses else action.outcomes[outcome]:
            last[effect.variable] = number, effect
    lasting = [(n, e) for n, e in last.values() if e.variable not in wanted and not _is_as_it_should_be(world, e)]
    blamed: set[int] = set()
    for number, effect in lasting[-MAX_SUSPECTS:]:
        action, outcome = chains[number]
        if number in blamed or any(each.variable in wanted for each in action.outcomes[outcome]):
            continue
        others = [(a, o) for a, o in chains if all(each.variable != effect.variable for each in a.outcomes[o])]
        if _is_thrown_out(world, effect) or meets_goal(others):
            blamed.add(number)
            yield number, effect


def _is_as_it_should_be(world: World, effect: Literal) -> bool:
    """As it was, as such things are left, or merely passed by."""
    if not world.has(effect) or world.truth(effect) or effect.state in world.graph.fleeting:
        return True
    kind, entry = world.things[effect.thing].kind, world.graph.states.get(effect.state)
    is_at_rest = (kind and kind.leave.get(effect.state) == effect.value) or (entry and entry.safe == effect.value)
    return bool(is_at_rest) and effect.other is None and world.truth(effect) is None


def _is_thrown_out(world: World, effect: Literal) -> bool:
    """A tool has to be put down, but not in the bin."""
    if effect.state != AT or effect.other is IN_GRIPPER or not isinstance(effect.other, str):
        return False
    place = world.things[effect.other]
    return any(trait in place.grades for trait in world.graph.giving) and world.graph.receives(place.grades) == {"in"}
