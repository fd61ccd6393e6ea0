"""Lays what a goal states, such as "the drawer is locked", over the world."""

from dataclasses import replace

from affordkit.engine.goals.references import UNCONFIRMED, Match, Referents, UnresolvedError, best_of, stated
from affordkit.engine.goals.rewriting import WhichError
from affordkit.engine.world.literals import IN_GRIPPER, UNKNOWN_PLACE, Assumption, Literal, Place, granted
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Source, Thing, moved
from affordkit.knowledge.graph import PLACE_STATES
from affordkit.language.verbalise import say_want
from affordkit.schema.goal import Goal, Ref, Want
from affordkit.schema.status import Status


def with_given(goal: Goal, world: World) -> tuple[World, list[Assumption]]:
    """The world as the goal says it is, and what that takes on trust.

    A statement only fills in what the scene leaves open. One about a thing that the scene lacks changes nothing.
    """
    assumptions: list[Assumption] = []
    for statement in goal.given:
        referents, changed = Referents(world), []
        others = _meant(referents, statement.other) if statement.other else []
        subjects = _meant(referents, statement.object)
        if not subjects or (statement.other and not others):
            continue
        known = {m.thing.id: truth_of(world, statement, world.things[m.thing.id], others) for m in subjects}
        is_one = statement.object.count != "all"
        if is_one and sum(value is True for value in known.values()) >= int(statement.object.count):
            continue
        open_ = [match for match in subjects if known[match.thing.id] is None]
        if (is_one and not open_) or (not is_one and False in known.values()):
            hint = f"the goal says that {say_want(world.graph, statement)}, and the scene says otherwise: correct one"
            raise UnresolvedError(Status.AMBIGUOUS, hint)
        if is_one and len(open_) > int(statement.object.count):
            raise _which(world, statement.object, open_)
        if statement.other and open_ and len(others) > 1:
            raise _which(world, statement.other, others)
        for match in open_:
            changed.append(_amended(world, statement, match.thing, others[0].thing.id if others else IN_GRIPPER))
            text = say_want(world.graph, statement, {statement.object: [world.spoken(match.thing.id)]})
            assumptions += [*match.assumptions, granted(match.thing.id, text, UNCONFIRMED)]
        world = world.amended(changed)
    return world, assumptions


def _meant(referents: Referents, ref: Ref) -> list[Match]:
    return best_of(referents.matches(ref)) if ref.name else []


def _which(world: World, ref: Ref, matches: list[Match]) -> UnresolvedError:
    return WhichError(world, ref, [world.spoken(match.thing.id) for match in matches])


def truth_of(world: World, statement: Want, thing: Thing, others: list[Match]) -> bool | None:
    """What the scene itself says. A class's default says nothing."""
    ids: list[Place] = [match.thing.id for match in others] or [IN_GRIPPER]
    if statement.state in PLACE_STATES:
        around = [thing, *world.around(thing)]
        if any(place in ids for each in around for place in (each.place, *each.wholes)):
            return statement.value
        is_open = thing.place == UNKNOWN_PLACE and not thing.wholes
        # Nothing goes into itself or into what it holds.
        within = (outer for match in others for outer in (world.root(match.thing), *world.around(match.thing)))
        return None if is_open and all(outer.id != thing.id for outer in within) else not statement.value
    if statement.other:
        found = [world.truth(Literal(thing.id, statement.state, statement.value, id_)) for id_ in ids]
        return any(found) or found[0]
    return (
        None if statement.state in thing.presumed else world.truth(Literal(thing.id, statement.state, statement.value))
    )


def _amended(world: World, statement: Want, thing: Thing, other: Place) -> Thing:
    if statement.state in PLACE_STATES:
        return moved(thing, other, Source.STATED) if statement.value else thing
    if statement.other:
        relations = {**thing.relations, statement.state: str(other) if statement.value else None}
        return replace(thing, relations=relations, sources={**thing.sources, statement.state: Source.STATED})
    said = stated(world.graph, thing, {statement.state: statement.value})
    # Words never lift a prohibition.
    lifts = any(
        thing.may_be(world.graph, rule.object) and said.is_cleared(rule) and not thing.is_cleared(rule)
        for rule in world.graph.prohibitions
    )
    return thing if lifts else said
