"""The task with every affordance that applies to the scene, not only those that can matter for the goal."""

from collections.abc import Iterator, Mapping
from itertools import islice, product

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.formulas import AllOf, AnyOf, AtMost, Formula
from affordkit.engine.planning.attempt import Attempt
from affordkit.engine.planning.grounding import Grounding
from affordkit.engine.planning.relevance import Relevance
from affordkit.engine.planning.task import Task
from affordkit.engine.world.things import Thing
from affordkit.schema.errors import InputError
from affordkit.schema.graph import AT, Affordance

MAX_OBJECTS = 300
MAX_COMPLETE = 3_000
"""Bindings. With more, each object is still acted on in every way, but only with the handiest tool, vessel or place."""
MAX_BINDINGS = 10_000
WIDEST_SUM = 6
"""STRIPS needs a flag for each way to add weights up. With more, things are loaded only where the goal needs it."""

Binding = tuple[Affordance, Mapping[str, Thing]]


def full_task(attempt: Attempt) -> tuple[Task, Relevance, bool]:
    """And whether it is complete. What is ruled out stays out, and what the engine's own search has is always in."""
    goal, world = attempt.goal, attempt.goal.world
    if len(world.listed) > MAX_OBJECTS:
        raise too_large(f"{MAX_OBJECTS} objects")
    binder = Binder(world, attempt.capabilities, goal.constraints, width=None)
    bindings = list(islice(_unasked(binder), MAX_COMPLETE + 1))
    if not (is_complete := len(bindings) <= MAX_COMPLETE):
        binder = Binder(world, attempt.capabilities, goal.constraints, width=1)
        if len(bindings := list(islice(_unasked(binder), MAX_BINDINGS + 1))) > MAX_BINDINGS:
            raise too_large(f"{MAX_BINDINGS:,} ways to act")
    relevance = _with_all(attempt, binder, bindings)
    if _has_wide_sum(relevance):
        unloaded = [each for each in bindings if not _may_load(binder, *each)]
        relevance = _with_all(attempt, binder, unloaded, stacks=False)
        is_complete = False
    return Grounding(goal, relevance, every_effect=True).task, relevance, is_complete


def relevant_task(attempt: Attempt) -> tuple[Task, Relevance, bool]:
    """Only what can serve the goal. Without costs, nothing else keeps a planner from wandering through the rest."""
    if len(attempt.goal.world.listed) > MAX_OBJECTS:
        raise too_large(f"{MAX_OBJECTS} objects")
    return Grounding(attempt.goal, attempt.relevance, every_effect=True).task, attempt.relevance, False


def _with_all(attempt: Attempt, binder: Binder, bindings: list[Binding], *, stacks: bool = True) -> Relevance:
    relevance = Relevance(binder, attempt.goal.literals, chance=attempt.chance, stacks=stacks)
    for affordance, things in (*((action.affordance, action.things) for action in attempt.relevance.usable), *bindings):
        for action in binder.bound(affordance, things):
            relevance.admit(action)
    relevance.settle()
    return relevance


def _has_wide_sum(relevance: Relevance) -> bool:
    def is_wide(formula: Formula) -> bool:
        if isinstance(formula, AtMost):
            return len(formula.terms) > WIDEST_SUM
        return isinstance(formula, AllOf | AnyOf) and any(map(is_wide, formula.parts))

    return any(is_wide(requirement.formula) for required in relevance.usable.values() for requirement in required)


def _may_load(binder: Binder, affordance: Affordance, things: Mapping[str, Thing]) -> bool:
    """Whether it puts a thing, or needs one put, on what can be carried or bears only so much."""
    graph = binder.world.graph
    bounds = {limit.bound for verb in graph.verbs.values() for limit in verb.limits if graph.is_weight(limit.measure)}
    roles = (effect.other for effect in (*affordance.needs, *affordance.all_effects) if effect.state == AT)
    places = [things[role] for role in roles if role and role in things]
    return any(bounds & place.measures.keys() or graph.can("held", True, place.grades) for place in places)


def too_large(limit: str) -> InputError:
    return InputError(f"a PDDL problem holds at most {limit}, and this scene has more", mend="Export a part of it")


def _unasked(binder: Binder) -> Iterator[Binding]:
    """Nothing is stacked on what can itself be carried, unless the goal or a chain wants it there."""
    world = binder.world
    parts = [thing for thing in world.things.values() if thing.part_name]
    for affordance in (each for each in world.graph.affordances.values() if not each.only_if_asked):
        effects = [effect for outcome in affordance.outcomes for effect in outcome.effects]
        subject = affordance.roles[effects[0].role]
        moves = (effect.other for effect in effects if effect.state == AT and effect.other in affordance.roles)
        places: list[dict[str, Thing]] = [{}]
        if not affordance.way and (role := next(moves, None)):
            fillers = binder.fillers(affordance.roles[role].type)
            places = [{role: p} for p in fillers if not world.graph.can("held", True, world.root(p).grades)]
        fitted = [part for part in parts if subject.whole and subject.type.fit(part.grades)]
        for thing, place in product([*world.fillers(subject.type), *fitted], places):
            for things in (
                () if thing in place.values() else binder.bindings(affordance, {subject.name: thing, **place})
            ):
                if len(things) == len(affordance.roles):
                    yield affordance, things
