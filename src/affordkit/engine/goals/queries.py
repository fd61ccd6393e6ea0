"""Answers a question about the world from the scene, or says what to look at."""

from collections.abc import Sequence
from typing import NamedTuple

from affordkit.engine.goals.branches import holds
from affordkit.engine.goals.given import truth_of
from affordkit.engine.goals.references import Referents, UnresolvedError
from affordkit.engine.goals.rewriting import meant, settled
from affordkit.engine.goals.unlisted import sought_class, unsearched
from affordkit.engine.world.literals import IN_GRIPPER, UNPLACED
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.language.verbalise import listed, say_ref, say_want
from affordkit.schema.goal import MAX_WANTS, PRESENT, Goal, Query, Ref, Want
from affordkit.schema.graph import ANY_THING, AT, SEARCHED, SIGHTED
from affordkit.schema.status import Status

LOOKED_INTO = "looked_into"


class Finding(NamedTuple):
    """What the scene says. Where that is not all, `unseen` are the things to look at."""

    reply: str
    things: Sequence[str] = ()
    unseen: Sequence[str] = ()


def look_up(query: Query, world: World) -> Finding:
    if world.imagined:
        raise UnresolvedError(Status.NOT_SEEN, "a question about the world needs a scene")
    referents, about = Referents(world), query.about
    if query.kind == "whether":
        return _whether(world, referents, about)
    if query.kind == "where":
        found = meant(referents, about.object) or settled(world, referents, about.object)
        said = (say_place(world, world.things[match.thing.id]) for match in found)
        return Finding("; ".join(said), [match.thing.id for match in found])
    sure, open_ = _fitting(world, referents, about)
    names = listed([world.spoken(id_) for id_ in sure])
    reply = (f"{len(sure)}: {names}" if sure else "0") if query.kind == "how many" else names or "none"
    if open_ and about.state == PRESENT and about.object.at and not about.object.state:
        # Things of unknown place could be anywhere, and one look at the place settles it.
        places = [match.thing.id for match in settled(world, referents, about.object.at)]
        return Finding(reply, sure, () if sure else places)
    return Finding(reply, sure, open_)


def _whether(world: World, referents: Referents, about: Want) -> Finding:
    truth, found = holds(world, about), [match.thing.id for match in meant(referents, about.object)]
    if truth is None:
        place = about.other or (about.object.at if about.state == PRESENT else None)
        return Finding("", found, [match.thing.id for match in settled(world, referents, place)] if place else found)
    if about.state == PRESENT:
        there = listed([world.spoken(id_) for id_ in found])
        reply = there if truth == about.value else f"there is no {say_ref(world.graph, about.object, counted=False)}"
    elif len(found) == 1:
        fact = about.model_copy(update={"value": about.value == truth})
        reply = say_want(world.graph, fact, {about.object: [world.spoken(found[0])]})
    else:
        return Finding("yes" if truth else "no", found)
    return Finding(f"{'yes' if truth else 'no'}, {reply}", found)


def _fitting(world: World, referents: Referents, about: Want) -> tuple[list[str], list[str]]:
    """The things of which it is known to be true, and those of which it may be."""
    if about.object.at:
        settled(world, referents, about.object.at)
    others = settled(world, referents, about.other) if about.other else []
    sure, open_ = list[str](), list[str]()
    for match in (match for match in referents.quietly(about.object) if not match.is_guess):
        truth = about.state == PRESENT or truth_of(world, about, world.things[match.thing.id], others)
        if truth is not False:
            (sure if truth and not match.assumptions else open_).append(match.thing.id)
    if about.object.at and about.state == PRESENT and about.object.name == ANY_THING and not about.object.qualities:
        inside = (thing for place in meant(referents, about.object.at) for thing in world.contents(place.thing.id))
        sure += [thing.id for thing in inside if thing.id not in sure]
    return sure, open_


def say_place(world: World, thing: Thing) -> str:
    name, root = world.spoken(thing.id), world.root(thing)
    if root.place == IN_GRIPPER:
        return f"the robot holds {name}"
    steps = [f"part of {world.spoken(root.id)}"] if root is not thing else []
    for outer in world.around(thing):
        ways = world.graph.receives(outer.grades)
        word = "with" if world.graph.is_agent(outer.grades) else "on" if "on" in ways and not outer.access else "in"
        steps.append(f"{word} {world.spoken(outer.id)}")
    if steps:
        return f"{name} is {', '.join(steps)}"
    return f"{name} is in view, at no place that the scene names"


def looking_for(world: World, query: Query) -> Goal | None:
    """The search that a question calls for, where its thing is not listed or not placed."""
    ref = query.about.object
    found = [] if world.imagined else [match.thing for match in meant(Referents(world), ref)]
    place = query.about.other or ref.at
    if place and query.about.state in (PRESENT, AT) and not world.imagined and not (found and query.kind == "whether"):
        ids = unsearched(world, (match.thing for match in meant(Referents(world), place)))[:MAX_WANTS]
        refs = (Ref(name=world.things[id_].label, among=(id_,)) for id_ in ids)
        return Goal(wants=tuple(Want(object=each, state=SEARCHED) for each in refs)) if ids else None
    is_lost = all(thing.place is UNPLACED for thing in found) and (found or sought_class(world, ref))
    is_about_one = query.kind in ("where", "whether")
    return Goal(wants=(Want(object=ref, state=SIGHTED),)) if is_lost and is_about_one else None


def looking_at(world: World, query: Query, ids: Sequence[str]) -> Goal:
    """What has a door is opened, where the question is about what lies in it."""
    if SIGHTED not in world.graph.states or LOOKED_INTO not in world.graph.states:
        raise UnresolvedError(Status.INFEASIBLE, "the scene does not tell, and no loaded pack has a way to look")
    is_about_contents, wants = query.about.state in (PRESENT, AT), []
    for thing in (world.things[world.name(id_)] for id_ in ids[:MAX_WANTS]):
        state = LOOKED_INTO if is_about_contents and thing.access else SIGHTED
        wants.append(Want(object=Ref(name=thing.label, among=(thing.id,)), state=state))
    return Goal(wants=tuple(wants))
