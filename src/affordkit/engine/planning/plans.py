"""Turns a solution into the plan that users see."""

import math
from collections.abc import Iterable, Sequence

from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.planning.search import Solution
from affordkit.engine.planning.task import Operator, Task
from affordkit.engine.world.literals import IN_GRIPPER, UNKNOWN_PLACE, USED, Literal
from affordkit.engine.world.state import Thing, World
from affordkit.schema.answer import Changes, Plan, Risk, Step
from affordkit.schema.graph import AT, ROBOT, Action


def plan_of(world: World, task: Task, solution: Solution) -> Plan:
    operators = in_natural_order(task, solution.operators)
    _, assumptions = task.replay(operators) or (0, [])
    acts = [(operator.way, operator) for operator in operators if operator.way]
    success = math.prod(operator.probability for operator in operators)
    sources = [way.affordance.provenance for way, _ in acts]
    sources += [thing.kind.provenance for way, _ in acts for thing in way.things.values() if thing.kind]
    return Plan(
        steps=tuple(step for way, _ in acts for step in steps_of(world, way)),
        probability=_rounded(success * math.prod(assumption.prior for assumption in assumptions)),
        success=_rounded(success),
        confidence=_rounded(math.prod(a.prior for a in assumptions if a.detected)),
        trust=min((source.trust for source in sources), default=1.0),
        cost=solution.cost,
        proven_best=solution.proven_best,
        assumes=tuple(assumption.text for assumption in assumptions),
        makes=changes(world, ((way, fact) for way, op in acts for fact in way.outcomes[op.outcome])),
        means=tuple(dict.fromkeys(world.name(way.means.id) for way, op in acts if op.means and way.means)),
        risks=tuple(
            Risk(
                affordance=way.affordance.name,
                probability=other.probability,
                makes=changes(world, ((way, f) for f in facts)),
            )
            for way, operator in acts
            for number, (other, facts) in enumerate(zip(way.affordance.outcomes, way.outcomes, strict=True))
            if number != operator.outcome
        ),
    )


def steps_of(world: World, way: BoundAction) -> list[Step]:
    return [_step(world, way, action) for action in way.affordance.steps]


def changes(world: World, effects: Iterable[tuple[BoundAction, Literal]]) -> Changes:
    """The final value of each state that the effects set."""
    made: Changes = {}
    for way, fact in effects:
        states = made.setdefault(world.name(fact.thing), {})
        if fact.state == AT:
            states.pop(AT, None)
            states.pop("held_by", None)
            agents = {IN_GRIPPER, *(way.things[step.actor].id for step in way.affordance.steps if step.actor != ROBOT)}
            if fact.other != UNKNOWN_PLACE:
                states["held_by" if fact.other in agents else AT] = world.name(str(fact.other))
        elif fact.state != USED:
            states[fact.state] = world.name(fact.other) if fact.other and fact.value else fact.value
    return {name: states for name, states in made.items() if states}


def in_natural_order(task: Task, operators: Sequence[Operator]) -> list[Operator]:
    """Among equally good orders, open things late and close them early, and so too with picking up and putting back."""
    order, replayed = list(operators), task.replay(operators)

    def carry(index: int, direction: int) -> None:
        while 0 <= index + direction < len(order) and order[index + direction].way:
            swapped = list(order)
            swapped[index], swapped[index + direction] = order[index + direction], order[index]
            after = task.replay(swapped)
            if not after or not replayed or after[0] != replayed[0]:
                return
            order[:], index = swapped, index + direction

    if len(order) > 4:
        for index in reversed(range(len(order))):
            if order[index].adds & task.held:
                carry(index, 1)
        for index in reversed(range(len(order))):
            if order[index].deletes & task.tidy and not order[index].adds & task.held:
                carry(index, 1)
        for index in range(len(order)):
            if order[index].adds & task.tidy and order[index].way:
                carry(index, -1)
    return order


def _step(world: World, way: BoundAction, action: Action) -> Step:
    thing, instrument, destination = (
        way.things.get(r or "") for r in (action.object, action.instrument, action.destination)
    )
    spot = destination if destination and (destination.box or not thing) else thing
    part = thing and (thing.part_name or _contact(world, thing, action.verb))
    # The centre of a knife is not its handle.
    box = spot.box if spot and not (part and spot is thing) else None
    centre = box and ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2)
    return Step(
        actor=action.actor if action.actor == ROBOT else world.name(way.things[action.actor].id),
        verb=action.verb,
        object=thing and world.name(thing.id),
        part=part,
        instrument=instrument and world.name(instrument.id),
        destination=destination and world.name(destination.id),
        preposition=action.preposition,
        box=spot and spot.box,
        point=spot and (spot.point or centre),
        affordance=way.affordance.name,
    )


def _contact(world: World, thing: Thing, verb: str) -> str | None:
    trait = world.graph.verbs[verb].contact
    return next((name for name, grades in thing.kind.parts.items() if trait in grades), None) if thing.kind else None


def _rounded(probability: float) -> float:
    return float(f"{probability:.4g}")
