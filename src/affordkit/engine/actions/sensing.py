"""Looking, which turns a state that is only expected into one that is known."""

from affordkit.engine.world.literals import Literal
from affordkit.engine.world.state import World


def may_confirm(world: World, literal: Literal) -> bool:
    """Whether a look is worth planning. That rests on the class alone, so no word of a goal can open the way."""
    thing, graph = world.things[literal.thing], world.graph
    if literal.other or not graph.states[literal.state].visible or world.knows(literal):
        return False
    is_usual = bool(thing.kind and thing.kind.state.get(literal.state) == literal.value)
    is_expected = is_usual or graph.prior(thing.kind, literal.state, literal.value)
    return bool(is_expected) and world.truth(literal) is not False


def is_only_usual(world: World, literal: Literal) -> bool:
    """Whether it has been put in doubt and has no prior, so that a look needs no more than that it may hold."""
    kind = world.things[literal.thing].kind
    return world.truth(literal) is None and not world.graph.prior(kind, literal.state, literal.value)
