"""Finds the chains that some steps can stand for."""

from collections.abc import Iterator, Sequence
from itertools import product

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.actions.steps import steps_of
from affordkit.engine.world.literals import Literal
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.knowledge.unwritten import DRIVING
from affordkit.schema.answer import Step
from affordkit.schema.graph import LOOK, ROBOT, Action, Affordance

_SLOTS = ("object", "instrument", "destination")
_SUGGESTED = 4


def readings(binder: Binder, steps: Sequence[Step]) -> list[BoundAction]:
    """The actions whose chains the steps begin with. A name stands for a part of the thing only where it must."""
    found = [
        action
        for affordance in (*binder.world.graph.affordances.values(), *[DRIVING] * binder.world.has_places)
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
                outcomes = () if action.missing else range(len(action.outcomes))
                chains = [steps_of(binder.world, action, outcome) for outcome in outcomes]
                if not chains or any(all(map(_agrees, chain, steps)) for chain in chains):
                    yield action


def _agrees(known: Step, given: Step) -> bool:
    """What a step says that it sets or waits for tells opening a valve from shutting it."""
    said, does = (
        {(id_, *item) for each in (s.sets, s.until) for id_, states in each.items() for item in states.items()}
        for s in (given, known)
    )
    return (not known.part or given.part in (None, known.part)) and said <= does


def looks(binder: Binder, step: Step) -> list[BoundAction]:
    """What a look at a thing confirms: the states that it names or, if it names none, all that a rule could ask."""
    world = binder.world
    if step.verb != LOOK or not (thing := world.things.get(step.object or "")):
        return []
    named = step.until.get(thing.id, {})
    parts = [part for part in world.parts(thing) if part.part_name and step.part in (None, part.part_name)]
    states = [(state, value) for state in sorted(world.graph.guarded) for value in (False, True)]
    literals = [Literal(t.id, *item) for t in (thing, *parts) for item in states if not named or item in named.items()]
    likely = (each for each in literals if named or world.truth(each))
    return [look for literal in likely for look in binder.looks(literal)]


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
