"""Finds the chains that some steps can stand for."""

from collections.abc import Iterator, Sequence
from itertools import product

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.planning.plans import steps_of
from affordkit.engine.world.state import Thing, World
from affordkit.schema.answer import Step
from affordkit.schema.graph import ROBOT, Action, Affordance

_SLOTS = ("object", "instrument", "destination")
_SUGGESTED = 4


def readings(binder: Binder, steps: Sequence[Step]) -> list[BoundAction]:
    """The ways whose chains the steps begin with. A name stands for a part of the thing only where it must."""
    found = [
        way
        for affordance in binder.world.graph.affordances.values()
        if len(affordance.steps) <= len(steps)
        for way in _bound(binder, affordance, steps)
    ]

    def parts_in_place_of_wholes(way: BoundAction) -> int:
        roles = (step.destination for step in way.affordance.steps)
        return sum(bool(way.things[role].part_name) for role in roles if role)

    fewest = min(map(parts_in_place_of_wholes, found), default=0)
    return [way for way in found if parts_in_place_of_wholes(way) == fewest]


def known_chains(binder: Binder, step: Step) -> list[str]:
    """Whole chains that begin with this step or, failing that, have it in them."""
    found: dict[str, bool] = {}
    for affordance in binder.world.graph.affordances.values():
        for action in (action for action in affordance.steps if action.verb == step.verb):
            for things in _fillers(binder.world, [(action, step)], loosely=True):
                for way in (way for way in binder.ways(affordance, things) if not way.missing):
                    chain = ", ".join(map(str, steps_of(binder.world, way)))
                    found.setdefault(chain, action is not affordance.steps[0] or bool(way.blocks))
    return sorted(found, key=found.__getitem__)[:_SUGGESTED]


def _bound(binder: Binder, affordance: Affordance, steps: Sequence[Step]) -> Iterator[BoundAction]:
    pairs = list(zip(affordance.steps, steps, strict=False))
    if all(_matches(action, step) and step.affordance in ("", affordance.name) for action, step in pairs):
        for things in _fillers(binder.world, pairs):
            for way in binder.ways(affordance, things):
                known = () if way.missing else steps_of(binder.world, way)
                if all(given.part in (None, step.part) for step, given in zip(known, steps, strict=False) if step.part):
                    yield way


def _matches(action: Action, step: Step) -> bool:
    return (
        action.verb == step.verb
        and (action.actor == ROBOT) == (step.actor == ROBOT)
        and all(bool(getattr(action, slot)) == bool(getattr(step, slot)) for slot in _SLOTS)
        and (not step.preposition or Action(step.verb, preposition=step.preposition).placing == action.placing)
    )


def _fillers(world: World, pairs: list[tuple[Action, Step]], *, loosely: bool = False) -> Iterator[dict[str, Thing]]:
    options: dict[str, list[Thing]] = {}
    for action, step in pairs:
        for slot in (*_SLOTS, "actor"):
            role, id_ = getattr(action, slot), getattr(step, slot)
            if role in (None, ROBOT) or (loosely and id_ not in world.things):
                continue
            thing, part = world.things[id_], step.part if slot == "object" else None
            meant = [thing, *(p for p in world.parts(thing) if p.part_name and part in (None, p.part_name))]
            options[role] = [one for one in meant if one in options.get(role, meant)]
    for things in product(*options.values()):
        if len(set(things)) == len(things):
            yield dict(zip(options, things, strict=True))
