"""A bound action as the steps that a robot's skills carry out."""

from collections.abc import Mapping
from typing import NamedTuple

from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.schema.answer import Step
from affordkit.schema.graph import ROBOT, Action, Affordance, Verb


class Span(NamedTuple):
    """By the numbers of the steps: from "switch on" to "switch off". The second is owed even if the chain fails."""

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


def steps_of(world: World, action: BoundAction) -> list[Step]:
    return [_step(world, action, written) for written in action.affordance.steps]


def _step(world: World, action: BoundAction, written: Action) -> Step:
    roles = (written.object, written.instrument, written.destination)
    thing, instrument, destination = (action.things.get(role or "") for role in roles)
    spot = destination if destination and (destination.box or not thing) else thing
    part = thing and (thing.part_name or _contact(world, thing, written.verb))
    # The centre of a knife is not its handle.
    box = spot.box if spot and not (part and spot is thing) else None
    centre = box and ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2)
    return Step(
        actor=written.actor if written.actor == ROBOT else world.name(action.things[written.actor].id),
        verb=written.verb,
        object=thing and world.name(thing.id),
        part=part,
        instrument=instrument and world.name(instrument.id),
        destination=destination and world.name(destination.id),
        preposition=written.preposition,
        box=spot and spot.box,
        point=spot and (spot.point or centre),
        affordance=action.affordance.name,
    )


def _contact(world: World, thing: Thing, verb: str) -> str | None:
    trait = world.graph.verbs[verb].contact
    return next((name for name, grades in thing.kind.parts.items() if trait in grades), None) if thing.kind else None
