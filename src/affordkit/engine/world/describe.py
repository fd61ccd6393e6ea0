"""Puts literals into words."""

from affordkit.engine.world.literals import IN_GRIPPER, ROBOT_BASE, UNKNOWN_PLACE, Literal
from affordkit.engine.world.state import World
from affordkit.language.verbalise import adjective
from affordkit.schema.graph import AT, IN_ROOM


def say_literal(world: World, literal: Literal) -> str:
    thing, other = world.spoken(literal.thing), world.spoken(literal.other or "")
    if literal.thing == ROBOT_BASE:
        return f"the robot is {'' if literal.value else 'not '}{'in' if literal.state == IN_ROOM else 'at'} {other}"
    if literal.state != AT:
        return f"{thing} is {adjective(world.graph, literal.state, literal.value)} {other}".rstrip()
    link = "" if literal.other is UNKNOWN_PLACE else "held by " if literal.other is IN_GRIPPER else "at "
    return f"{thing} is {'' if literal.value else 'not '}{link}{other}"


def say_used(thing: str) -> str:
    return f"{World.spoken(thing)} is used for this"
