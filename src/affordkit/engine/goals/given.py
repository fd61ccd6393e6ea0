"""Lays what a goal states, such as "the drawer is locked", over the world."""

from dataclasses import replace

from affordkit.engine.goals.references import UNCONFIRMED, Match, Referents, UnresolvedError, best_of, stated
from affordkit.engine.world.literals import IN_GRIPPER, UNKNOWN_PLACE, Assumption, Literal, granted
from affordkit.engine.world.state import Thing, World
from affordkit.knowledge.graph import PLACE_STATES
from affordkit.language.verbalise import say_ref, say_want
from affordkit.schema.goal import Goal, Ref, Want
from affordkit.schema.graph import AT
from affordkit.schema.status import Status


def with_given(goal: Goal, world: World) -> tuple[World, list[Assumption]]:
    """The world as the goal says it is, and what that takes on trust.

    A statement only fills in what the scene leaves open. One about a thing that the scene lacks changes nothing.
    """
    assumptions: list[Assumption] = []
    for fact in goal.given:
        referents, changed = Referents(world), []
        others = _meant(referents, fact.other) if fact.other else []
        subjects = _meant(referents, fact.object)
        if not subjects or (fact.other and not others):
            continue
        known = {m.thing.id: _truth(world, fact, world.things[m.thing.id], others) for m in subjects}
        is_one = fact.object.count != "all"
        if is_one and sum(value is True for value in known.values()) >= int(fact.object.count):
            continue
        open_ = [match for match in subjects if known[match.thing.id] is None]
        if (is_one and not open_) or (not is_one and False in known.values()):
            hint = f"the goal says that {say_want(world.graph, fact)}, and the scene says otherwise: correct one"
            raise UnresolvedError(Status.AMBIGUOUS, hint)
        if is_one and len(open_) > int(fact.object.count):
            raise _which(world, fact.object, open_)
        if fact.other and open_ and len(others) > 1:
            raise _which(world, fact.other, others)
        for match in open_:
            changed.append(_amended(world, fact, match.thing, others[0].thing.id if others else IN_GRIPPER))
            text = say_want(world.graph, fact, {fact.object: [world.spoken(match.thing.id)]})
            assumptions += [*match.assumptions, granted(match.thing.id, text, UNCONFIRMED)]
        world = _with(world, changed, fact)
    return world, assumptions


def _meant(referents: Referents, ref: Ref) -> list[Match]:
    return best_of(referents.matches(ref)) if ref.name else []


def _which(world: World, ref: Ref, matches: list[Match]) -> UnresolvedError:
    ids = " and ".join(world.spoken(match.thing.id) for match in matches)
    return UnresolvedError(Status.AMBIGUOUS, f"'{say_ref(world.graph, ref)}' fits {ids}: say which")


def _truth(world: World, fact: Want, thing: Thing, others: list[Match]) -> bool | None:
    """What the scene itself says. A class's default says nothing."""
    ids = {match.thing.id for match in others} or {IN_GRIPPER}
    if fact.state in PLACE_STATES:
        around = [thing, *world.around(thing)]
        if ids & {place for each in around for place in (each.place, *each.wholes)}:
            return fact.value
        is_open = thing.place == UNKNOWN_PLACE and not thing.wholes
        # Nothing goes into itself or into what it holds.
        within = (outer for match in others for outer in (world.root(match.thing), *world.around(match.thing)))
        return None if is_open and all(outer.id != thing.id for outer in within) else not fact.value
    if fact.other:
        found = [world.truth(Literal(thing.id, fact.state, fact.value, id_)) for id_ in sorted(ids)]
        return any(found) or found[0]
    return None if fact.state in thing.presumed else world.truth(Literal(thing.id, fact.state, fact.value))


def _amended(world: World, fact: Want, thing: Thing, other: str) -> Thing:
    if fact.state in PLACE_STATES:
        if not fact.value:
            return thing
        loose = fact.state == AT and world.graph.is_loose(thing.grades, world.things[other].grades)
        return replace(thing, place=other, loose=loose)
    if fact.other:
        return replace(thing, relations={**thing.relations, fact.state: other if fact.value else None})
    said = stated(world.graph, thing, {fact.state: fact.value})
    # Words never lift a prohibition.
    lifts = any(
        thing.may_be(rule.object) and said.is_cleared(rule) and not thing.is_cleared(rule)
        for rule in world.graph.prohibitions
    )
    return thing if lifts else said


def _with(world: World, changed: list[Thing], fact: Want) -> World:
    """A part that has no id cannot be amended, so what is said of one must not pass as if it were heeded."""
    for part in (thing for thing in changed if thing.part_name):
        hint = f"list {world.spoken(part.id)} in the scene to say that {say_want(world.graph, fact)}"
        raise UnresolvedError(Status.NOT_SEEN, hint)
    return world.amended(changed)
