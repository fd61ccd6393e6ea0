"""Puts literals into words."""

from affordkit.engine.world.literals import IN_GRIPPER, UNKNOWN_PLACE, USED, Literal
from affordkit.engine.world.state import World
from affordkit.language.verbalise import adjective
from affordkit.schema.graph import AT


def say_literal(world: World, fact: Literal) -> str:
    thing, no = world.spoken(fact.thing), "" if fact.value else "not "
    if fact.state == USED:
        return f"{thing} is used for this"
    if fact.state != AT:
        return f"{thing} is {adjective(world.graph, fact.state, fact.value)} {world.spoken(fact.other or '')}".rstrip()
    if fact.other == UNKNOWN_PLACE:
        return f"{thing} is {no}where it was found"
    link = "held by" if fact.other == IN_GRIPPER else "at"
    return f"{thing} is {no}{link} {world.spoken(str(fact.other))}"
