"""States a goal as literals about one choice of objects."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from affordkit.engine.actions.bound import GoalConstraints
from affordkit.engine.goals.ground_goal import GroundGoal
from affordkit.engine.goals.homes import home_of, place_in_room
from affordkit.engine.goals.references import Match, Referents, UnresolvedError
from affordkit.engine.world.literals import IN_GRIPPER, UNPLACED, Assumption, Literal
from affordkit.engine.world.places import in_room, stand_of, stands_at
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing, without_states
from affordkit.knowledge.graph import PLACE_STATES, Graph
from affordkit.schema.goal import Goal, Ref, Want
from affordkit.schema.graph import AT, PLACINGS, REACHED, ROOM, SIGHTED
from affordkit.schema.status import Status

Choice = Mapping[Ref, tuple[Match, ...]]


class Bans(NamedTuple):
    """What a goal's bans refer to."""

    things: frozenset[str]
    classes: frozenset[str]
    never: Choice


def compile_goal(
    goal: Goal, scene: World, choice: Choice, bans: Bans, given: Sequence[Assumption], told: Iterable[str]
) -> GroundGoal:
    """`given` is what the goal's statements take on trust, and `told` are the things that they are about."""
    matches, graph = [match for chosen in choice.values() for match in chosen], scene.graph
    described = {
        match.thing.id: _doubted(goal, ref, _shuttable(graph, goal, ref, _under_old_rules(scene, match.thing)))
        for ref, chosen in choice.items()
        for match in chosen
    }
    changed = [id_ for id_, thing in described.items() if thing is not scene.things.get(id_)]
    world = scene.amended(described.values())
    stages: list[tuple[Literal, ...]] = []
    using: dict[Literal, frozenset[str]] = {}
    prepositions: dict[Literal, str] = {}
    uses: dict[str, int] = {}
    for number, stage in enumerate(sorted({want.stage for want in goal.wants}) or [0]):
        new = []
        for want in (want for want in goal.wants if want.stage == stage and not _is_on_the_way(world, goal, want)):
            new += (literals := list(_literals(world, want, choice)))
            new += _with_its_contents(world, want, choice)
            new += _made_ready(world, want, choice) if want.served else ()
            is_to_a_room = want.other and any(ROOM in match.thing.grades for match in choice[want.other])
            if want.preposition:
                prepositions |= {
                    f: want.preposition
                    for f in literals
                    if want.preposition in _receives(world, f) and not is_to_a_room
                }
            if not want.using and (appliance := _appliance_for(world, goal, want, choice)):
                using |= dict.fromkeys(literals, frozenset([appliance]))
            if want.using:
                tools, subject = [match.thing for match in choice[want.using]], choice[want.object][0].thing
                if graph.serves(tools[0].grades, want.state, want.value, subject.grades) or tools[0].kinds:
                    using |= dict.fromkeys(literals, frozenset(tool.id for tool in tools))
                else:
                    # A key does not open a door, but it has a part in the plan that does.
                    uses.setdefault(tools[0].id, number)
        lasting = (old for old in (stages[-1] if stages else ()) if old.state not in graph.fleeting)
        kept = (old for old in lasting if not any(conflict(world, old, e) or _takes_out(world, old, e) for e in new))
        stages.append(tuple(dict.fromkeys((*kept, *new))))
    stages[-1] = (*stages[-1], *_staying(world, goal, choice))
    constraints = GoalConstraints(
        avoid=bans.things,
        never=frozenset(literal for want in goal.never for literal in _literals(world, want, bans.never)),
        using=using,
        prepositions=prepositions,
        named=frozenset(described),
        asked=frozenset(
            literal
            for want in goal.wants
            if _is_outright(graph, want, choice)
            for literal in _literals(world, want, choice)
        ),
        avoid_classes=bans.classes,
        avoid_verbs=frozenset(graph.verb_names[verb] for verb in goal.avoid_verbs),
    )
    assumptions = dict.fromkeys([*(a for match in matches for a in (*match.thing.doubts, *match.assumptions)), *given])
    seconds = {each: want.seconds for want in goal.wants if want.seconds for each in _literals(world, want, choice)}
    described_ids = tuple(dict.fromkeys([*told, *changed]))
    return GroundGoal(world, stages, list(assumptions), constraints, uses, described_ids, seconds=seconds)


def with_homes(ground: GroundGoal) -> list[GroundGoal]:
    """Where a goal only says that things must go, it is first tried with each going where it belongs."""
    world, placed = ground.world, {each.thing for each in ground.literals if each.state == AT and each.value}
    leaving = (e for e in ground.stages[-1] if e.state == AT and isinstance(e.other, str) and e.thing not in placed)
    homes = {e: home for e in leaving if (home := home_of(world, world.things[e.thing], but=e.other))}
    if not homes:
        return [ground]
    stages = [
        (*stage, *(Literal(e.thing, AT, True, homes[e].id) for e in stage if e in homes)) for stage in ground.stages
    ]
    return [replace(ground, stages=stages), replace(ground, is_makeshift=True)]


def _staying(world: World, goal: Goal, choice: Choice) -> list[Literal]:
    """Told to do something and then to go to a room, the robot ends there, and does not just look in."""
    last = [want for want in goal.wants if want.stage == max(each.stage for each in goal.wants)]
    if not (world.stand and len(goal.wants) > len(last) == 1 and (last[0].state, last[0].value) == (REACHED, True)):
        return []
    places = [match.thing for match in choice[last[0].object]]
    return [in_room(places[0].id)] if len(places) == 1 and ROOM in places[0].grades else []


def _with_its_contents(world: World, want: Want, choice: Choice) -> Iterator[Literal]:
    """Whoever asks for the box of nails is not served by the box."""
    if want.object.contents and want.state in PLACE_STATES and want.value:
        for holder in (match.thing.id for match in choice[want.object] if match.thing.id in world.things):
            meant = Referents(world).inside(world.things[holder], want.object.contents)
            yield from (Literal(thing.id, AT, True, holder) for thing in meant)


def _made_ready(world: World, want: Want, choice: Choice) -> Iterator[Literal]:
    """To name a thing that is served is not to ask for it raw, so the rules for an open choice say what it needs."""
    graph = world.graph
    rules = [rule for rule in graph.prohibitions if rule.unless_asked and not rule.context]
    for served in (world.things[match.thing.id] for match in choice[want.object]):
        for thing, rule in product((served, *world.contents(served.id)), rules):
            lacking = (state for state, value in rule.when.items() if graph.states[state].prepared and not value)
            for state in (state for state in lacking if (state, False) not in want.object.state):
                if thing.may_be(graph, rule.object):
                    yield Literal(thing.id, state)
                    yield from [Literal(thing.id, AT, True, served.id)] * (thing is not served)


def _appliance_for(world: World, goal: Goal, want: Want, choice: Choice) -> str | None:
    """In "put it in the microwave and heat it", the microwave does the heating."""
    earlier = goal.wants[: goal.wants.index(want)] if want.state not in PLACE_STATES else ()
    for other in (w.other for w in earlier if (w.object, w.state, w.value) == (want.object, AT, True) and w.other):
        place, subject = choice[other][0].thing, choice[want.object][0].thing
        if place.access and world.graph.serves(place.grades, want.state, want.value, subject.grades):
            return place.id
    return None


def _takes_out(world: World, old: Literal, new: Literal) -> bool:
    """Soup that is put in the fridge and then heated need not go back, nor what is washed and binned stay clean."""
    if old.thing == new.thing and (new.state, new.value) == (AT, True) and isinstance(new.other, str) and not old.other:
        return world.graph.spoils(world.things[new.other].grades, old.state, old.value)
    if old.thing != new.thing or (old.state, old.value) != (AT, True) or new.other or not isinstance(old.other, str):
        return False
    place = world.things[old.other]
    return bool(place.access) and not world.graph.serves(place.grades, *new[1:3], world.things[new.thing].grades)


def _is_outright(graph: Graph, want: Want, choice: Choice) -> bool:
    """ "The chicken" and "a chicken" name it. "Something to eat" and "some food" leave the choice to the robot."""

    def is_named(ref: Ref) -> bool:
        is_plain = any(not graph.classes[kind].abstract for kind in graph.names.named(ref.name or "")[:1])
        return bool(ref.name) and (ref.definite or choice[ref][0].distance <= 1 or is_plain)

    return all(is_named(ref) for ref in want.refs if choice[ref])


def _under_old_rules(scene: World, thing: Thing) -> Thing:
    """To call an extinguisher a foam one does not free it from the rules on what else it may be."""
    plain = scene.things.get(thing.id)
    if not plain or plain.grades is thing.grades:
        return thing
    kinds = (scene.graph.classes[kind].grades for kind in plain.kinds)
    return replace(thing, hinted=(*thing.hinted, plain.grades, *kinds))


def _shuttable(graph: Graph, goal: Goal, ref: Ref, thing: Thing) -> Thing:
    """An open container that the goal may shut is an enclosure, so that nothing passes through its lid."""
    if thing.access or "in" not in graph.receives(thing.grades):
        return thing
    wanted = [(w.state, w.value) for w in goal.wants if w.object == ref and w.state not in PLACE_STATES]
    entailed = {pair for each in wanted for pair in graph.entails(each, thing.grades)}
    for trait, access in graph.shutting.items():
        if all((state, not value) in entailed for state, value in access.items()):
            return replace(thing, grades={**thing.grades, trait: 1.0}, shut=access, state={**access, **thing.state})
    return thing


def _doubted(goal: Goal, ref: Ref, thing: Thing) -> Thing:
    """Whoever asks to unlock the cabinet has reason to doubt that it is unlocked, as cabinets usually are."""
    first = min(want.stage for want in goal.wants)
    wanted = {(w.state, w.value) for w in goal.wants if (w.object, w.stage) == (ref, first)}
    doubted = [state for state in thing.presumed if (state, thing.state[state]) in wanted]
    return without_states(thing, doubted) if doubted else thing


def _receives(world: World, literal: Literal) -> set[str]:
    return world.graph.receives(world.things[literal.other].grades) if isinstance(literal.other, str) else set()


def conflict(world: World, old: Literal, new: Literal) -> bool:
    if old.variable == new.variable:
        return not (old.follows_from(new) if new.value or new.state != AT else old.other != new.other or not old.value)
    simple = old.thing == new.thing and old.other is None and new.other is None
    if simple and old.value != new.value and old.state in world.graph.tied(new.state, world.things[new.thing].grades):
        return True
    return simple and world.graph.opposed((old.state, old.value), (new.state, new.value))


def _literals(world: World, want: Want, choice: Choice) -> Iterator[Literal]:
    for match in choice[want.object]:
        if want.state == "held":
            yield Literal(match.thing.id, AT, want.value, IN_GRIPPER)
        elif (want.state, want.value) == (REACHED, True):
            yield _coming_to(world, world.things[match.thing.id])
        elif not want.other:
            yield Literal(match.thing.id, want.state, want.value)
        else:
            for other in choice[want.other]:
                if want.state == AT and ROOM in other.thing.grades and not world.imagined:
                    place = place_in_room(world, match.thing, other.thing, is_leaving=not want.value)
                    yield Literal(match.thing.id, AT, want.value, place)
                elif want.state == AT:
                    yield Literal(match.thing.id, AT, want.value, _place(world, want, other.thing).id)
                else:
                    yield Literal(
                        match.thing.id, AT if want.state == "held_by" else want.state, want.value, other.thing.id
                    )


def _is_on_the_way(world: World, goal: Goal, want: Want) -> bool:
    """In a building, whoever puts the cup away has found it."""
    is_handled = any(other.object == want.object and other.state in PLACE_STATES for other in goal.wants)
    return world.has_places and want.state == REACHED and is_handled


def _coming_to(world: World, thing: Thing) -> Literal:
    """The robot drives only to stands, and a thing of unknown place is found by being seen."""
    if thing.place is UNPLACED and SIGHTED in world.graph.states:
        return Literal(thing.id, SIGHTED)
    stand = stand_of(world, thing) if world.stand else None
    return stands_at(stand.id) if stand and stand.id != thing.id else Literal(thing.id, REACHED)


def _place(world: World, want: Want, named: Thing) -> Thing:
    """ "On the fridge" is its top, not its inside."""
    if want.preposition:
        for thing in (named, *world.parts(world.things[named.id])):
            if want.preposition in world.graph.receives(thing.grades):
                return thing
        offered = world.graph.receives(named.grades)
        if offered and (named.access or want.preposition != "in" or offered.intersection(PLACINGS)):
            hint = f"no known way puts a thing {want.preposition} {world.spoken(named.id)}"
            raise UnresolvedError(Status.INFEASIBLE, hint)
    return named
