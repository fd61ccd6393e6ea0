"""The steps that end what an earlier step of their chain set going. They are owed even if the chain is abandoned."""

from collections.abc import Mapping
from typing import NamedTuple

from affordkit.engine.world.state import World
from affordkit.schema.answer import Step
from affordkit.schema.graph import ROBOT, Affordance, Prohibition, Verb


class Span(NamedTuple):
    """By the numbers of the steps: from "switch on" to "switch off"."""

    opening: int
    closing: int


def spans(verbs: Mapping[str, Verb], affordance: Affordance) -> tuple[Span, ...]:
    found = []
    begun: dict[tuple[str | None, str | None], int] = {}
    for number, step in enumerate(affordance.steps):
        if step.actor == ROBOT and step.object:
            if (opening := begun.pop((verbs[step.verb].ends, step.object), None)) is None:
                begun[step.verb, step.object] = number
            else:
                found.append(Span(opening, number))
    return tuple(found)


def ban_on(world: World, step: Step) -> Prohibition | None:
    """A rule against this very step. One against what the chain was doing is all the more reason to end it."""
    thing = world.things[str(step.object)]
    for rule in world.graph.prohibitions:
        plain = not (rule.makes or rule.involving or rule.contents) and step.verb in (rule.verbs or (step.verb,))
        if plain and thing.may_be(rule.object) and not thing.is_cleared(rule):
            return rule
    return None
