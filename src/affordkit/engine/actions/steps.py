"""A bound action as the steps that a robot's skills carry out."""

from collections.abc import Iterable, Mapping

from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.world.literals import IN_GRIPPER, ROBOT_BASE, UNKNOWN_PLACE, Literal
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.knowledge.spans import spans
from affordkit.schema.answer import Changes, Step
from affordkit.schema.graph import AT, ROBOT, WAIT, Action


def steps_of(world: World, action: BoundAction, outcome: int = 0) -> list[Step]:
    """The outcome's effects are what the chain's last act sets, and what its waits wait for."""
    written, effects = action.affordance.steps, action.outcomes[outcome]
    if action.affordance.senses:
        return [_step(world, action, step, {}, as_changes(world, effects)) for step in written]
    closing = {span.closing for span in spans(world.graph.verbs, written)}
    acts = [number for number, step in enumerate(written) if step.verb != WAIT and number not in closing]
    sets: dict[int, list[Literal]] = {}
    for number, effect in action.step_effects(world.graph):
        sets.setdefault(number, []).append(effect)
    if acts and not (acts[-1] in sets and any(step.verb == WAIT for step in written[acts[-1] :])):
        sets[acts[-1]] = [*sets.get(acts[-1], ()), *effects]
    moves = [effect for effect in effects if effect.state == AT]
    steps = []
    for number, step in enumerate(written):
        awaited = () if step.verb != WAIT else moves if moves and acts and number < acts[-1] else effects
        steps.append(_step(world, action, step, as_changes(world, sets.get(number, ())), as_changes(world, awaited)))
    return steps


def timed(steps: list[Step], effects: Iterable[Literal], seconds: Mapping[Literal, float]) -> list[Step]:
    """A time that the goal gave for one of a chain's effects goes to its last wait, or else to its last step."""
    if not (time := next((seconds[effect] for effect in effects if effect in seconds), None)):
        return steps
    number = max((n for n, step in enumerate(steps) if step.verb == WAIT), default=len(steps) - 1)
    return [step.model_copy(update={"seconds": time}) if n == number else step for n, step in enumerate(steps)]


def as_changes(world: World, effects: Iterable[Literal]) -> Changes:
    """The final value of each state that the effects set."""
    made: Changes = {}
    for thing, state, value, other in (effect for effect in effects if effect.thing != ROBOT_BASE):
        states = made.setdefault(world.name(thing), {})
        if state != AT:
            states[state] = world.name(other) if other and value else value
            continue
        states.pop(AT, None)
        states.pop("held_by", None)
        if other and other is not UNKNOWN_PLACE:
            holder = world.things.get(other) if isinstance(other, str) else None
            is_held = other is IN_GRIPPER or (holder and world.graph.is_agent(holder.grades))
            states["held_by" if is_held else AT] = world.name(other)
    return {name: states for name, states in made.items() if states}


def _step(world: World, action: BoundAction, written: Action, sets: Changes, until: Changes) -> Step:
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
        sets=sets,
        until=until,
        box=spot and spot.box,
        point=spot and (spot.point or centre),
        affordance=action.affordance.name,
    )


def _contact(world: World, thing: Thing, verb: str) -> str | None:
    trait = world.graph.verbs[verb].contact
    return next((name for name, grades in thing.kind.parts.items() if trait in grades), None) if thing.kind else None
