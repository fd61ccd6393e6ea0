"""Turns a plan whose trips are single actions into one with every drive, door and lift in it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.actions.capabilities import Capabilities
from affordkit.engine.actions.simulator import Chance, Simulator, carry_out
from affordkit.engine.actions.violations import Violation
from affordkit.engine.goals.ground_goal import GroundGoal
from affordkit.engine.planning.door_order import shut_too_soon
from affordkit.engine.planning.plans import Course, PlannedAction, planned_action
from affordkit.engine.planning.task import Atom, cost_of, cost_of_effort
from affordkit.engine.routes.crossings import Crossings
from affordkit.engine.routes.router import FETCHING_METRES, MAX_KEYS, Hop, Router
from affordkit.engine.routes.travel import NATS_PER_METRE, Itinerary
from affordkit.engine.world.literals import Assumption, Literal, Variable
from affordkit.engine.world.places import (
    carrying_places,
    entrusted,
    in_room,
    load_of,
    metres,
    position_of,
    stand_of,
    stands_at,
)
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Source
from affordkit.knowledge.unwritten import DRIVING, TRAVEL
from affordkit.schema.graph import ABOARD, AT, DRIVE, SEARCHED
from affordkit.schema.status import Reason

MAX_SEARCHES = 120
"""For one plan. A door needs one of its own only where hands have to be freed, or a key used."""
MAX_NESTING = 4
"""How many errands may wait for one another, as when the key to a door lies behind another."""

Handling = Callable[[GroundGoal, Itinerary], Course | None]
"""Searches for the best plan whose trips are single actions."""
_Mark = tuple[World, int, dict[Variable, Assumption], float]


class _StopError(Exception):
    """The plan has come to a look, after which it will be made anew."""


class Journey:
    """Walks a plan through a copy of the world. Where a door changes what the robot holds, the rest is planned anew."""

    def __init__(
        self, goal: GroundGoal, capabilities: Capabilities, chance: Chance, search: Handling, *, until_look: bool
    ) -> None:
        self._goal, self._capabilities, self._chance, self._search = goal, capabilities, chance, search
        self._world, self._until_look = goal.world.copy(), until_look
        self._actions: list[PlannedAction] = []
        self._assumed: dict[Variable, Assumption] = {}
        self._stages: list[int] = []
        self._metres, self._searches = 0.0, 0
        self._failed: dict[str, Violation] = {}
        """The links that seemed passable, but are not with these hands and this load."""
        self._crossing: list[str] = []
        self._has_fetched = False

    @property
    def obstacle(self) -> str:
        """The doors that stopped it, if any did."""
        return "; ".join(violation.detail for violation in self._failed.values())

    def course(self, outline: Course) -> Course | None:
        self._assumed = {each.claim.variable: each for each in self._goal.assumptions}
        try:
            if not (self._follow(self._goal, outline, self._stages) and self._step_out()):
                return None
        except _StopError:
            pass
        assumptions = tuple(self._assumed.values())
        cost = sum(cost_of(planned.probability, len(planned.steps)) for planned in self._actions)
        cost += sum(cost_of(each.prior) for each in assumptions) + cost_of_effort(self._metres * NATS_PER_METRE)
        is_proven = outline.proven_best and not self._searches
        return Course(tuple(self._actions), assumptions, cost, is_proven, (*self._stages, len(self._actions)))

    def _follow(self, goal: GroundGoal, outline: Course | None, stages: list[int]) -> bool:
        start = len(self._actions)
        while outline:
            if (sooner := self._doors_last(goal, outline)) and self._try(sooner, stages):
                goal = self._left_of(goal, len(sooner.stages) - 1, self._actions[start:])
                outline = self._searched(goal)
                continue
            passed = 0
            for number, planned in enumerate((*outline.actions, None)):
                while passed + 1 < len(goal.stages) and outline.stages[passed] <= number:
                    stages.append(len(self._actions))
                    passed += 1
                    later = (each for stage in goal.stages[passed:] for each in stage)
                    fleeting = (each for each in later if each.state in self._world.graph.fleeting)
                    self._world.learn([each._replace(value=False) for each in fleeting], Source.SET)
                if planned is None and all(map(self._world.truth, goal.stages[-1])):
                    return True
                if planned is None or not self._take(planned, outline.actions[number + 1 :]):
                    break
            goal = self._left_of(goal, passed, self._actions[start:])
            outline = self._searched(goal)
        return False

    def _doors_last(self, goal: GroundGoal, outline: Course) -> GroundGoal | None:
        """The goal without the doors that the outline would shut or lock before the robot is through with them."""
        if goal.is_errand or not (found := shut_too_soon(goal, outline, self._binder(), self._closed())):
            return None
        stage, doors = found
        rest = tuple(each for each in goal.stages[stage] if each not in doors)
        if all(map(self._world.truth, rest)):
            return None
        uses = {id_: number for id_, number in goal.uses.items() if number < stage}
        return replace(goal, world=self._world.copy(), stages=[*goal.stages[:stage], rest], uses=uses)

    def _try(self, goal: GroundGoal, stages: list[int]) -> bool:
        mark, passed = self._mark(), len(stages)
        if self._follow(goal, self._searched(goal), stages):
            return True
        self._undo(mark)
        del stages[passed:]
        return False

    def _take(self, planned: PlannedAction, rest: Sequence[PlannedAction]) -> bool:
        """Whether the outline still holds afterwards."""
        action, searches = planned.action, self._searches
        if action.affordance is not TRAVEL:
            rebound = self._binder().rebound(action.key, action.variant)
            return bool(rebound and self._do(rebound, planned.outcome, planned.needs))
        end, side = action.things["place"].id, str(action.outcomes[0][1].other)
        drives_on = bool(rest) and rest[0].steps[0].verb == DRIVE and rest[0].action.affordance is not TRAVEL
        trips = (later.action for later in rest if later.action.affordance is TRAVEL)
        if key := self._key_for_later(end, side, next(trips, None)):
            self._errand([], along=key)
            if searches != self._searches:
                return False
        if near := self._near_side(end, side):
            self._travel(end, near)
            return False
        return self._travel(end, side, last_drive=not drives_on) and searches == self._searches

    def _near_side(self, end: str, side: str) -> str | None:
        """The side on which the robot comes to a door, if not the outline's. It would else shut itself in."""
        world = self._world
        if self._crossing or not (world.stand and world.things[end].between):
            return None
        router = Router(self._binder(), self._closed())
        route = router.route(world.things[world.stand], str(world.room), world.things[end])
        return None if route.violation or route.room == side else route.room

    def _key_for_later(self, end: str, side: str, later: BoundAction | None) -> str | None:
        """The key that the next trip needs, where it is better fetched on this one."""
        world, things = self._world, self._world.things
        if not (later and world.stand and entrusted(world)) or self._crossing or self._has_fetched:
            return None
        if self._capabilities.robot.hands < 2 and len(carrying_places(world)) < 2:
            return None
        router, here, last = Router(self._binder(), self._closed()), things[world.stand], later.things["place"]
        first, second = router.route(here, str(world.room), things[end], side), router.route(things[end], side, last)
        totals: dict[str | None, float] = {None: first.metres + second.metres}
        for key in entrusted(world)[:MAX_KEYS] if not first.key else ():
            if stand := stand_of(world, key):
                there = router.route(here, str(world.room), stand)
                onward = (
                    router.route(stand, there.room, things[end], side, key=key.id),
                    router.route(things[end], side, last, key=key.id),
                )
                totals[key.id] = there.metres + FETCHING_METRES + sum(route.metres for route in onward)
        self._has_fetched = bool(best := min(totals, key=totals.__getitem__))
        return best

    def _left_of(self, goal: GroundGoal, passed: int, done: Sequence[PlannedAction]) -> GroundGoal:
        world, used = self._world.copy(), {id_ for planned in done for id_ in planned.action.uses}
        wanted = {literal.variable for literal in goal.stages[-1]}
        disturbed = (each for planned in done for each in planned.disturbs if each.variable not in wanted)
        owed = (each for each in dict.fromkeys(disturbed) if not world.truth(each) and each.thing not in goal.along)
        uses = {id_: stage - passed for id_, stage in goal.uses.items() if id_ not in used}
        stages = [*goal.stages[passed:-1], (*goal.stages[-1], *owed)]
        return replace(goal, world=world, stages=stages, uses=uses, assumptions=())

    def _searched(self, goal: GroundGoal) -> Course | None:
        self._searches += 1
        if self._searches > MAX_SEARCHES:
            return None
        crossing = (self._crossing[-1], goal.crossing_to) if goal.crossing_to else None
        return self._search(goal, Itinerary(self._closed(), crossing))

    def _closed(self) -> dict[str, Violation]:
        waiting = Violation(Reason.UNMET_CONDITION, "what opens it lies behind it", "")
        return {**dict.fromkeys(self._crossing, waiting), **self._failed}

    def _binder(self) -> Binder:
        return Binder(self._world, self._capabilities, self._goal.constraints)

    def _travel(self, end: str, side: str, *, last_drive: bool = True) -> bool:
        while self._world.stand:
            things = self._world.things
            router = Router(self._binder(), self._closed())
            route = router.route(things[self._world.stand], str(self._world.room), things[end], side)
            if route.violation:
                return False
            if all(map(self._hop, route.hops)):
                break
        return not last_drive or self._drive(end)

    def _hop(self, hop: Hop) -> bool:
        """A key that cannot be taken along is fetched when its door is reached."""
        if hop.room is None:
            self._errand([], along=hop.thing)
            return True
        if self._cross(hop.thing, hop.room):
            return True
        detail = f"the robot cannot get through {hop.thing} with its hands and its load"
        self._failed[hop.thing] = Violation(Reason.NO_FREE_HAND, detail, "give it a tray, or prop the door open")
        return False

    def _cross(self, link: str, room: str) -> bool:
        start, mark = len(self._actions), self._mark()
        crossing = Crossings(self._binder()).best(self._world.things[link], self._world.things[room], self._chance)
        if not (crossing.actions and self._drive(link) and all(self._do(a, 0) for a in crossing.actions)):
            self._undo(mark)
            self._crossing.append(link)
            try:
                if len(self._crossing) > MAX_NESTING or not self._errand([in_room(room)], crossing_to=room):
                    return False
            finally:
                self._crossing.pop()
        owed = [each for planned in self._actions[start:] for each in planned.disturbs if each.thing == link]
        if owed := [each for each in owed if not self._world.truth(each)]:
            self._errand([*owed, stands_at(link)])
        return True

    def _errand(self, literals: list[Literal], *, along: str | None = None, crossing_to: str | None = None) -> bool:
        """Bring something about with all that the robot carries or, to get through a door, with what the goal needs."""
        load = tuple(thing.id for thing in load_of(self._world))
        needed = tuple(id_ for id_ in load if id_ in self._goal.constraints.named)
        for carried in dict.fromkeys([(*load, *filter(None, [along])), *[needed] * bool(crossing_to)]):
            mark, world = self._mark(), self._world.copy()
            bans = replace(self._goal.constraints, asked=frozenset(), using={}, named=frozenset(carried))
            goal = GroundGoal(
                world, [tuple(literals)], (), bans, along=carried, is_errand=True, crossing_to=crossing_to
            )
            if self._follow(goal, self._searched(goal), []):
                return True
            self._undo(mark)
        return False

    def _step_out(self) -> bool:
        """No plan ends inside a lift."""
        stand, room = self._world.stand, self._world.room
        return not (stand and room and self._world.things[stand].state.get(ABOARD)) or self._cross(stand, room)

    def _drive(self, stand: str) -> bool:
        world = self._world
        if world.stand == stand:
            return True
        return self._do(self._binder().bound(DRIVING, {"place": world.things[stand]})[0], 0)

    def _do(self, action: BoundAction, outcome: int, needs: Sequence[Atom] | None = None) -> bool:
        world = self._world
        assessment = Simulator(world, self._capabilities, wanted=self._goal.literals).assess(action)
        if assessment.unmet:
            return False
        doubts = [each for variable, each in assessment.assumptions.items() if variable not in self._assumed]
        self._assumed |= {each.claim.variable: each for each in doubts}
        doubts = [each for each in doubts if each.prior < 1]
        needs = tuple(action.needs if needs is None else needs)
        planned = planned_action(world, action, outcome, self._chance(action, outcome), needs, doubts)
        self._actions.append(planned.timed(self._goal.seconds))
        before = world.stand, world.room
        claims = (each.claim for each in doubts)
        world.learn([each for each in claims if isinstance(each, Literal) and each.state != AT], Source.STATED)
        carry_out(world, action, outcome)
        if before[0] and world.stand and before[0] != world.stand:
            here = position_of(world, world.things[before[0]], str(before[1]))
            self._metres += metres(here, position_of(world, world.things[world.stand], str(world.room)))
        hoped = (t for e in action.outcomes[outcome] if e.state == SEARCHED for t in world.contents(e.thing))
        if self._until_look and any(thing.is_hoped_for for thing in hoped):
            raise _StopError
        return True

    def _mark(self) -> _Mark:
        return self._world.copy(), len(self._actions), dict(self._assumed), self._metres

    def _undo(self, mark: _Mark) -> None:
        self._world, done, self._assumed, self._metres = mark
        del self._actions[done:]
