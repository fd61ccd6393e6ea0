"""Finds the chains that some steps can stand for."""

from collections.abc import Iterator, Sequence
from itertools import product

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.actions.steps import steps_of
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.schema.answer import Step
from affordkit.schema.graph import ROBOT, Action, Affordance

_SLOTS = ("object", "instrument", "destination")
_SUGGESTED = 4


def readings(binder: Binder, steps: Sequence[Step]) -> list[BoundAction]:
    """The actions whose chains the steps begin with. A name stands for a part of the thing only where it must."""
    found = [
        action
        for affordance in binder.world.graph.affordances.values()
        if len(affordance.steps) <= len(steps)
        for action in _bound(binder, affordance, steps)
    ]

    def parts_in_place_of_wholes(action: BoundAction) -> int:
        roles = (step.destination for step in action.affordance.steps)
        return sum(bool(action.things[role].part_name) for role in roles if role)

    fewest = min(map(parts_in_place_of_wholes, found), default=0)
    return [action for action in found if parts_in_place_of_wholes(action) == fewest]


def known_chains(binder: Binder, step: Step) -> list[str]:
    """Whole chains that begin with this step or, failing that, have it in them."""
    found: dict[str, bool] = {}
    for affordance in binder.world.graph.affordances.values():
        for written in (written for written in affordance.steps if written.verb == step.verb):
            for things in _fillers(binder.world, [(written, step)], loosely=True):
                for action in (action for action in binder.actions(affordance, things) if not action.missing):
                    chain = ", ".join(map(str, steps_of(binder.world, action)))
                    found.setdefault(chain, written is not affordance.steps[0] or bool(action.violations))
    return sorted(found, key=found.__getitem__)[:_SUGGESTED]


def _bound(binder: Binder, affordance: Affordance, steps: Sequence[Step]) -> Iterator[BoundAction]:
    pairs = list(zip(affordance.steps, steps, strict=False))
    if all(_matches(written, step) and step.affordance in ("", affordance.name) for written, step in pairs):
        for things in _fillers(binder.world, pairs):
            for action in binder.actions(affordance, things):
                known = () if action.missing else steps_of(binder.world, action)
                if all(given.part in (None, step.part) for step, given in zip(known, steps, strict=False) if step.part):
                    yield action


def _matches(written: Action, step: Step) -> bool:
    return (
        written.verb == step.verb
        and (written.actor == ROBOT) == (step.actor == ROBOT)
        and all(bool(getattr(written, slot)) == bool(getattr(step, slot)) for slot in _SLOTS)
        and (not step.preposition or Action(step.verb, preposition=step.preposition).placing == written.placing)
    )


def _fillers(world: World, pairs: list[tuple[Action, Step]], *, loosely: bool = False) -> Iterator[dict[str, Thing]]:
    options: dict[str, list[Thing]] = {}
    for written, step in pairs:
        for slot in (*_SLOTS, "actor"):
            role, id_ = getattr(written, slot), getattr(step, slot)
            if role in (None, ROBOT) or (loosely and id_ not in world.things):
                continue
            thing, part = world.things[id_], step.part if slot == "object" else None
            meant = [thing, *(p for p in world.parts(thing) if p.part_name and part in (None, p.part_name))]
            options[role] = [one for one in meant if one in options.get(role, meant)]
    for things in product(*options.values()):
        if len(set(things)) == len(things):
            yield dict(zip(options, things, strict=True))
