"""Where the robot is before an action that moves it. STRIPS must name the place that is left."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.planning.task import Task, cost_of_effort
from affordkit.engine.routes.travel import NATS_PER_METRE
from affordkit.engine.world.literals import ROBOT_BASE, Literal, Place
from affordkit.engine.world.places import in_room, metres, position_of, rooms_of, stands_at
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.knowledge.unwritten import DRIVING
from affordkit.schema.graph import ABOARD, STANDS_AT


class Departure(NamedTuple):
    arguments: dict[str, Place]
    sources: dict[tuple[str, str], Place]
    """The robot's stand and room, each by its thing and state."""
    needs: list[Literal]
    effects: list[Literal]
    cost: int = 0


class Whereabouts:
    def __init__(self, task: Task, world: World) -> None:
        self._world = world
        effects = (each for operator in task.operators if operator.action for each in operator.action.side_effects)
        stands = [effect.other for effect in effects if effect.state == STANDS_AT]
        self._stands = [world.things[str(id_)] for id_ in dict.fromkeys([world.stand, *stands]) if id_]
        self._lifts = {atom.thing for atom in task.atoms if isinstance(atom, Literal) and atom.state == ABOARD}

    def departures(self, action: BoundAction, effects: list[Literal], needs: Sequence[object]) -> Iterator[Departure]:
        """One for each stand and room from which it could be taken, or else one that says nothing."""
        world, moves = self._world, {each.state: str(each.other) for each in effects if each.thing == ROBOT_BASE}
        if not moves:
            yield Departure({}, {}, [], effects)
            return
        stated = [need for need in needs if isinstance(need, Literal) and need.thing == ROBOT_BASE]
        end = world.things.get(moves.get(STANDS_AT, ""))
        for stand in (each for each in self._stands if not (end is each and action.affordance is DRIVING)):
            for room in rooms_of(stand):
                here = {each.state: each for each in (stands_at(stand.id), in_room(room))}
                is_in_reach = not (end and world.has_links) or room in rooms_of(end or stand)
                if is_in_reach and all(need.follows_from(here[need.state]) for need in stated):
                    yield self._from(stand, room, end, action, effects)

    def _from(
        self, stand: Thing, room: str, end: Thing | None, action: BoundAction, effects: list[Literal]
    ) -> Departure:
        world, here = self._world, [stands_at(stand.id), in_room(room)]
        # Of the doors that swing shut as the robot drives away, only the one that it stood at does.
        named = {stand.id, *(thing.id for thing in action.things.values())}
        own = [
            each
            for each in effects
            if each not in here and (each.thing in named or not world.things[each.thing].between)
        ]
        sources: dict[tuple[str, str], Place] = {each[:2]: str(each.other) for each in here}
        if not end:
            return Departure({"from room": room}, sources, here, own)
        outside = [Literal(stand.id, ABOARD, False)] if stand.id in self._lifts else []
        way = metres(position_of(world, stand, room), position_of(world, end, room)) if end is not stand else 0
        arguments: dict[str, Place] = {"from": stand.id, "from room": room}
        return Departure(arguments, sources, [*here, *outside], own, cost_of_effort(way * NATS_PER_METRE))
