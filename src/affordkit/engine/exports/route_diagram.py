"""A picture of a building with the route of the best plan."""

import textwrap
from itertools import pairwise

from affordkit.engine.exports.diagram import Diagram
from affordkit.engine.world.loading import SceneSource, build_world
from affordkit.engine.world.places import rooms_of, stand_of
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.knowledge.graph import Graph
from affordkit.schema.answer import Answer, Step
from affordkit.schema.graph import DRIVE, GO_THROUGH, LEAVE

MAX_LINKS = 30
"""Of a larger building, only the route is drawn."""
_SHOWN = ("locked", "self_closing")


def route_diagram(graph: Graph, scene: SceneSource, answer: Answer) -> Diagram | None:
    """Rooms are frames, with the stands that the robot visits. None where there is no building, or no plan."""
    world = build_world(graph, scene)
    if not (world.has_links and answer.plans):
        return None
    picture = _Picture(world)
    picture.follow(answer.plans[0].steps)
    links = [thing for thing in world.listed if thing.between]
    for link in links if len(links) <= MAX_LINKS else [each for each in links if each.id in picture.diagram.nodes]:
        picture.join(link)
    return picture.diagram


class _Picture:
    def __init__(self, world: World) -> None:
        self._world, self.diagram = world, Diagram()
        self._crossed: set[tuple[str, str]] = set()
        """Each link with a room to which the route ties it."""

    def follow(self, steps: tuple[Step, ...]) -> None:
        """The drives are numbered arrows, and each stand lists what is done there after which of them."""
        world, leg, room = self._world, 0, self._world.room
        here = self._place(world.things[world.stand]) if world.stand else None
        acts: dict[str, dict[int, list[str]]] = {here: {0: ["start"]}} if here else {}
        for step in steps:
            thing = world.things.get((step.destination if step.verb == DRIVE else step.object) or "")
            stand = stand_of(world, thing) if thing and (step.verb == DRIVE or not here) else None
            if stand and here and stand.id != here:
                leg, there = leg + 1, self._place(stand)
                is_bare = bool(room and stand.between and world.things[here].between)
                # From one door straight to the next, the arrow still passes through the room.
                way = [here, *([self._place(world.things[str(room)])] if is_bare else []), there]
                for ends in pairwise(way):
                    self.diagram.edges[ends] = ", ".join(filter(None, [self.diagram.edges.get(ends), str(leg)]))
                self._crossed |= {(here, str(room)), (there, str(room))}
            if stand:
                here, room = self._place(stand), room if stand.between else rooms_of(stand)[0]
            if step.verb in (GO_THROUGH, LEAVE):
                room = step.destination or room
            if here and step.verb != DRIVE:
                acts.setdefault(here, {}).setdefault(leg, []).append(_short(step, here))
        for id_, visits in acts.items():
            told = (f"{f'{number}. ' if number else ''}{', '.join(texts)}" for number, texts in visits.items())
            self.diagram.notes[id_] = [line for text in told for line in textwrap.wrap(text, 36)]

    def join(self, link: Thing) -> None:
        for room in (room for room in link.between if (link.id, room) not in self._crossed):
            inside = self.diagram.frames.get(room) or [self._place(self._world.things[room])]
            self.diagram.ties.append((inside[0], self._place(link)))

    def _place(self, stand: Thing) -> str:
        if stand.id not in self.diagram.nodes:
            states = [state.replace("_", "-") for state in _SHOWN if stand.between and stand.state.get(state)]
            name = f"{stand.id} ({', '.join(states)})" if states else stand.id
            self.diagram.node(stand.id, name, "action" if stand.between else "object")
            if not stand.between:
                self.diagram.frames.setdefault(rooms_of(stand)[0], []).append(stand.id)
        return stand.id


def _short(step: Step, here: str) -> str:
    return str(step.model_copy(update={"object": step.part, "part": None}) if step.object == here else step)
