"""A building as single drives and crossings, where the engine's own search has whole trips."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.actions.capabilities import Capabilities
from affordkit.engine.actions.movement import crossing
from affordkit.engine.goals.ground_goal import GroundGoal
from affordkit.engine.planning.plans import Course
from affordkit.engine.routes.travel import Itinerary, Trips
from affordkit.engine.world.literals import Literal
from affordkit.engine.world.places import in_room, rooms_of, stand_of
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.knowledge.unwritten import DRIVING
from affordkit.schema.graph import AT, IN_ROOM, OPENS_AWAY, Affordance


def is_sided(world: World, literal: Literal) -> bool:
    """Whether it is the opposite from the other side of a door."""
    is_swing = OPENS_AWAY in (literal.state, world.graph.state_defaults.get(literal.state))
    return is_swing and len(world.things[literal.thing].between) == 2


def with_robot_placed(goal: GroundGoal, course: Course | None) -> GroundGoal:
    """Where the scene does not say, the robot starts at the first thing that the engine's plan handles."""
    world = goal.world
    if not world.has_places or world.stand:
        return goal
    handled = (thing.id for planned in (course.actions if course else ()) for thing in planned.action.touched)
    things = (world.things[id_] for id_ in (*handled, *sorted(goal.constraints.named)) if id_ in world.things)
    if stand := next(filter(None, (stand_of(world, thing) for thing in (*things, *world.listed))), None):
        (world := world.copy()).move_robot(stand.id, rooms_of(stand)[0])
    return replace(goal, world=world)


def links_on(course: Course) -> set[str]:
    steps = ((planned.action, crossing(planned.action.affordance)) for planned in course.actions)
    return {action.things[str(step.object)].id for action, step in steps if step}


class AnywhereBinder(Binder):
    """Binds actions that hold wherever the robot has come to stand."""

    def __init__(self, goal: GroundGoal, capabilities: Capabilities, *, width: int | None) -> None:
        super().__init__(goal.world, capabilities, goal.constraints, width=width)
        self.for_any_state = True
        self._sides: dict[BoundAction, list[BoundAction]] = {}

    def bound(self, affordance: Affordance, things: Mapping[str, Thing]) -> list[BoundAction]:
        actions = super().bound(affordance, things)
        for action in actions:
            if action not in self._sides:
                self._sides[action] = self._from_each_side(action)
        return [each for action in actions for each in self._sides[action]]

    def _from_each_side(self, action: BoundAction) -> list[BoundAction]:
        """STRIPS cannot turn a door's swing round as the robot passes, so it stays as the scene sees it."""
        world = self.world
        if not (sided := [need for need in action.needs if is_sided(world, need)]):
            return [action]
        rooms = world.things[sided[0].thing].between
        near, far = rooms[::-1] if world.room == rooms[1] else rooms
        opposite = [need.negated if need in sided else need for need in action.needs]
        return [replace(action, needs=[*action.needs, in_room(near)]), replace(action, needs=[*opposite, in_room(far)])]


class Legs(Trips):
    """Brings the robot to a stand by one drive, and into a room through one of some links, or of all."""

    def __init__(self, binder: Binder, links: Collection[str] | None) -> None:
        super().__init__(binder, Itinerary())
        self._links = links
        self._drives: dict[str, list[BoundAction]] = {}

    def achieving(self, literal: Literal) -> list[BoundAction]:
        if not literal.value:
            return []
        world = self._world
        place = world.things[str(literal.other)]
        if literal.state == IN_ROOM and world.has_links:
            links = (link for link in world.links_of(place.id) if self._links is None or link.id in self._links)
            return [action for link in links for action in self._binder.crossings(link, place)]
        if place.id not in self._drives:
            # What lies on a room's floor is a stand only for as long as it lies there.
            is_portable = world.graph.can("held", True, place.grades)
            there = [Literal(place.id, AT, True, place.place)] if is_portable else []
            drives = self._binder.bound(DRIVING, {"place": place})
            self._drives[place.id] = [replace(drive, needs=[*drive.needs, *there]) for drive in drives]
        return self._drives[place.id]

    def onward(self, stand: str) -> Iterator[BoundAction]:
        return iter(())
