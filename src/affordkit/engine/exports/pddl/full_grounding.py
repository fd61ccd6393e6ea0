"""The task with every affordance that applies to the scene, not only those that can matter for the goal."""

from collections.abc import Iterator, Mapping
from itertools import islice, product

from affordkit.engine.actions.binding import WIDTH, Binder
from affordkit.engine.actions.conditions import WithinCapacity, WithinPayload
from affordkit.engine.actions.formulas import AllOf, AnyOf, AtMost, Formula
from affordkit.engine.exports.pddl.building import AnywhereBinder, Legs, links_on, with_robot_placed
from affordkit.engine.goals.ground_goal import GroundGoal
from affordkit.engine.planning.attempt import Attempt
from affordkit.engine.planning.grounding import Grounding
from affordkit.engine.planning.plans import Course
from affordkit.engine.planning.relevance import Relevance
from affordkit.engine.planning.task import Task
from affordkit.engine.world.things import Thing
from affordkit.knowledge.unwritten import DRIVING, TRAVEL
from affordkit.schema.errors import InputError
from affordkit.schema.graph import AT, Affordance

MAX_OBJECTS = 300
MAX_COMPLETE = 3_000
"""Bindings. With more, each object is still acted on in every way, but only with the handiest tool, vessel or place."""
MAX_BINDINGS = 10_000
MAX_LINKS = 20
"""With more doors, passages and lifts, only those on the engine's route are exported."""
SEARCH_MEND = "Give its place in the scene, or carry the goal out with `execute`"
WIDEST_SUM = 6
"""STRIPS needs a flag for each way to add weights up. With more, things are loaded only where the goal needs it."""

Binding = tuple[Affordance, Mapping[str, Thing]]


def full_task(attempt: Attempt, course: Course | None) -> tuple[Task, Relevance, bool]:
    """And whether it is complete. What is ruled out stays out, and what the engine's own search has is always in."""
    goal = _exported_goal(attempt, course)
    if sum(bool(thing.between) for thing in goal.world.listed) > MAX_LINKS:
        if not course:
            raise too_large(f"{MAX_LINKS} doors, passages and lifts where there is no route")
        return relevant_task(attempt, course)
    binder = AnywhereBinder(goal, attempt.capabilities, width=None)
    bindings = list(islice(_unasked(binder), MAX_COMPLETE + 1))
    if not (is_complete := len(bindings) <= MAX_COMPLETE):
        binder = AnywhereBinder(goal, attempt.capabilities, width=1)
        if len(bindings := list(islice(_unasked(binder), MAX_BINDINGS + 1))) > MAX_BINDINGS:
            raise too_large(f"{MAX_BINDINGS:,} ways to act")
    relevance = _with_all(attempt, course, binder, bindings)
    # Sums only widen as more is taken in, so one that is wide already spares the spelling out of all the rest.
    if not (is_wide := binder.has_cut and _has_wide_sum(relevance)):
        relevance.settle()
    if is_wide or _has_wide_sum(relevance):
        unloaded = [each for each in bindings if not _may_load(binder, *each)]
        relevance = _with_all(attempt, course, binder, unloaded, stacks=False)
        relevance.settle()
        is_complete = False
    return Grounding(goal, relevance, every_effect=True).task, relevance, is_complete


def relevant_task(attempt: Attempt, course: Course) -> tuple[Task, Relevance, bool]:
    """Only what can serve the goal and, in a building, only the links on the engine's own route."""
    goal, relevance = _exported_goal(attempt, course), attempt.relevance
    if goal.world.has_places:
        binder = AnywhereBinder(goal, attempt.capabilities, width=WIDTH)
        relevance = _with_all(attempt, course, binder, [], stacks=False, links=links_on(course))
        relevance.settle()
    return Grounding(goal, relevance, every_effect=True).task, relevance, False


def _exported_goal(attempt: Attempt, course: Course | None) -> GroundGoal:
    goal = attempt.goal
    if len(goal.world.listed) > MAX_OBJECTS:
        raise too_large(f"{MAX_OBJECTS} objects")
    if goal.is_search:
        raise InputError("PDDL cannot express a search for something whose place is not known", mend=SEARCH_MEND)
    return with_robot_placed(goal, course)


def _with_all(
    attempt: Attempt,
    course: Course | None,
    binder: Binder,
    bindings: list[Binding],
    *,
    stacks: bool = True,
    links: set[str] | None = None,
) -> Relevance:
    """It has yet to be settled."""
    legs = Legs(binder, links) if binder.world.has_places else None
    relevance = Relevance(binder, attempt.goal.literals, chance=attempt.chance, stacks=stacks, trips=legs)
    own = [*attempt.relevance.usable, *(planned.action for planned in (course.actions if course else ()))]
    kept = [(a.affordance, a.things) for a in own if a.affordance is not TRAVEL and a.affordance is not DRIVING]
    for affordance, things in (*kept, *bindings):
        # The engine bound those on its route as they were by then, with doors opened and loads moved.
        for action in binder.bound(affordance, {role: binder.world.things[t.id] for role, t in things.items()}):
            relevance.admit(action)
    return relevance


def _has_wide_sum(relevance: Relevance) -> bool:
    def is_wide(formula: Formula) -> bool:
        if isinstance(formula, AtMost):
            return len(formula.terms) > WIDEST_SUM
        return isinstance(formula, AllOf | AnyOf) and any(map(is_wide, formula.parts))

    loads = (
        c for action in relevance.usable for c in action.conditions if isinstance(c, WithinCapacity | WithinPayload)
    )
    return any(is_wide(each.formula) for load in loads for each in load.requirements(relevance.scope))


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
