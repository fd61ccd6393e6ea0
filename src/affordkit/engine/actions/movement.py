"""Where the robot must be for an action, and where an action takes it."""

from collections.abc import Iterator
from dataclasses import dataclass

from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.actions.carrying import guarding
from affordkit.engine.actions.conditions import Requirement
from affordkit.engine.actions.formulas import Formula, any_of, at_hand, reachable_in
from affordkit.engine.actions.hazards import Lapsed
from affordkit.engine.actions.scope import Scope
from affordkit.engine.actions.violations import Violation, forbidden
from affordkit.engine.world.literals import ON_ROBOT, UNPLACED, Literal, granted
from affordkit.engine.world.places import in_room, rooms_of, stand_of, stands_at, swinging_shut
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.schema.graph import (
    ABOARD,
    AT,
    DRIVE,
    GO_THROUGH,
    LEAVE,
    PASSED,
    REACHED,
    ROOM,
    SEARCHED,
    Action,
    Affordance,
    Prohibition,
)
from affordkit.schema.status import Reason

SURE_ROUTE = 0.98
"""The chance that there is a way between two rooms, where a scene lists no doors or passages at all."""


@dataclass(slots=True)
class AtHand:
    """The robot stands where the things are that an action touches."""

    things: tuple[str, ...]

    def requirements(self, scope: Scope) -> Iterator[Requirement]:
        return (Requirement(at_hand(scope, thing)) for thing in self.things)


@dataclass(slots=True)
class OpenToView:
    """A container is open while the robot looks for things in it."""

    place: str

    def requirements(self, scope: Scope) -> Iterator[Requirement]:
        yield Requirement(reachable_in(scope, self.place))


def crossing(affordance: Affordance) -> Action | None:
    """The step that takes the robot into another room, where the chain names one."""
    steps = (step for step in affordance.steps if step.verb in (GO_THROUGH, LEAVE) and step.destination)
    return next((s for s in steps if (ROOM,) in affordance.roles[str(s.destination)].type.all_of), None)


def add_whereabouts(world: World, action: BoundAction) -> None:
    """A thing of unknown place must be found first, and the robot's own parts stay on it."""
    for thing in action.things.values():
        for outer in (thing, world.root(thing), *world.around(thing)) if thing.place or thing.wholes else ():
            if outer.place is UNPLACED:
                detail = f"the place of {world.spoken(outer.id)} is not known"
                action.violations.append(Violation(Reason.MISSING_OBJECT, detail, f"find {outer.id}", outer.id))
                break
            if outer.is_hoped_for and isinstance(outer.place, str):
                action.needs += {Literal(outer.place, SEARCHED)}.difference(action.needs)
    for effect in action.outcomes[0]:
        if effect.state == SEARCHED:
            action.conditions.append(OpenToView(effect.thing))
        elif effect.state == AT and world.things[effect.thing].place is ON_ROBOT:
            detail = f"{effect.thing} is a part of the robot"
            action.violations.append(Violation(Reason.UNMET_CONDITION, detail, "use another", effect.thing))


def add_movement(world: World, action: BoundAction, *, for_any_state: bool) -> None:
    """`for_any_state` is for an action that is bound once and taken wherever the robot has come to be."""
    if action.missing:
        return
    moves = [step for step in action.affordance.steps if step.verb in (DRIVE, GO_THROUGH, LEAVE)]
    if not world.has_places:
        action.violations += [_leads_nowhere(action, s) for s in [crossing(action.affordance)] if s]
        return
    led_to = [action.things[step.destination] for step in moves if step.destination]
    touched = _needed(world, [thing for thing in action.touched if thing not in led_to])
    action.conditions.append(AtHand(tuple(thing.id for thing in touched)))
    if not world.has_links:
        action.needs += (need for need in _unlocked_doors(world, touched) if need not in action.needs)
    for step in moves:
        if step.verb == DRIVE and step.destination:
            _add_drive(world, action, action.things[step.destination], for_any_state=for_any_state)
        elif step.object and (link := action.things[step.object]).between:
            _add_crossing(world, action, step, link)
        elif step is crossing(action.affordance):
            action.violations.append(_leads_nowhere(action, step))


def _needed(world: World, things: list[Thing]) -> list[Thing]:
    """Where the scene does not place the robot, it does not say either how far a tap is from its sink."""
    if world.is_robot_placed or len(things) < 2:
        return things
    rooms: dict[tuple[str, ...], str] = {}

    def is_first(thing: Thing) -> bool:
        if world.graph.can("held", True, world.root(thing).grades) or not (stand := stand_of(world, thing)):
            return True
        return rooms.setdefault(rooms_of(stand), stand.id) == stand.id

    return [*filter(is_first, things)]


def _unlocked_doors(world: World, touched: list[Thing]) -> Iterator[Literal]:
    """A door that is listed in a room, and leads nowhere, is taken to be that room's."""
    for stand in filter(None, (stand_of(world, thing) for thing in touched)):
        room = world.things[rooms_of(stand)[0]]
        near = (*world.contents(room.id), *world.parts(room))
        doors = {
            each.id: each for each in near if "locked" in each.state and world.graph.can(PASSED, True, each.grades)
        }
        is_inside = world.is_robot_placed and world.room == room.id and world.stand not in doors
        if doors and all(door.state["locked"] for door in doors.values()) and not (is_inside or stand.id in doors):
            yield Literal(next(iter(doors)), "locked", False)


def _add_drive(world: World, action: BoundAction, to: Thing, *, for_any_state: bool) -> None:
    if not (stand := stand_of(world, to)):
        return
    rooms = rooms_of(stand)
    _add_keeping_out(world, action, stand)
    if world.has_links:
        there: Formula = any_of(map(in_room, rooms))
        action.conditions.append(Requirement(there))
        lifts = (link for room in rooms for link in world.links_of(room))
        aboard = (Literal(link.id, ABOARD, False) for link in lifts if link.state.get(ABOARD))
        action.needs += aboard
    elif world.room not in (None, rooms[0]):
        action.assumptions.append(granted(rooms[0], f"the robot can drive to {rooms[0]}", SURE_ROUTE))
        action.side_effects.append(Literal(rooms[0], REACHED))
        action.conditions += guarding(world, world.things[rooms[0]])
    left = [world.things[world.stand]] if world.stand else []
    left = [link for room in rooms for link in world.links_of(room)] if for_any_state else left
    action.side_effects += [effect for door in left if door.id != stand.id for effect in swinging_shut(door)]
    action.side_effects += [stands_at(stand.id), *[in_room(rooms[0])] * (len(rooms) == 1)]


def _add_crossing(world: World, action: BoundAction, step: Action, link: Thing) -> None:
    room = action.things.get(step.destination or "")
    if not room or room.id not in link.between:
        detail = f"{link.id} leads only to {' and '.join(link.between)}"
        action.violations.append(Violation(Reason.MISMATCH, detail, "name the room beyond it", link.id))
        return
    if step.verb == GO_THROUGH:
        action.conditions.append(Requirement(in_room(room.id, False), None, False))
    action.conditions += [OpenToView(room.id), *guarding(world, room)]
    _add_keeping_out(world, action, room)
    action.side_effects += [in_room(room.id), Literal(room.id, REACHED), *swinging_shut(link)]


def keeping_out(world: World, place: Thing) -> list[Prohibition]:
    """The rules against going to a stand or into a room."""
    graph = world.graph
    rules = (rule for rule in graph.rules_on_reaching if not rule.context or world.possibly(rule.context.type))
    found = [rule for rule in rules if place.may_be(graph, rule.object)]
    return found + [r for r in graph.rules_about(place).keeping_away if ROOM in place.grades and r not in found]


def _add_keeping_out(world: World, action: BoundAction, place: Thing) -> None:
    for rule in keeping_out(world, place):
        if rule.when or rule.if_known or rule.context:
            action.conditions.append(Lapsed(rule, place, frozenset()))
        else:
            action.violations.append(forbidden(rule, place))


def _leads_nowhere(action: BoundAction, step: Action) -> Violation:
    link = action.things[str(step.object)].id
    return Violation(Reason.MISMATCH, f"the scene does not say where {link} leads", "give it 'between'", link, 100)
