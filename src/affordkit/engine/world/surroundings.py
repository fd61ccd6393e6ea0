"""States that follow from where things lie: what is in the bin is thrown away, and a cup with tea in it is full."""

from collections.abc import Iterable
from dataclasses import replace

from affordkit.engine.world.state import World
from affordkit.engine.world.things import Source, Thing, with_states
from affordkit.knowledge.graph import Graph
from affordkit.schema.graph import AT, Grades


def taken_on(graph: Graph, thing: Thing, place: Thing, *, as_it_is: bool = False) -> dict[str, bool]:
    """The states that a place gives to a thing that can be carried, when that comes to lie there."""
    given: dict[str, bool] = {}
    for trait in (trait for trait in graph.giving if trait in place.grades):
        proviso = graph.traits[trait].gives_if
        given |= graph.giving[trait] if proviso.items() <= (place.state if as_it_is else {}).items() else {}
    return given if given and graph.can("held", True, thing.grades) else {}


def settle_in(world: World, things: Iterable[Thing]) -> None:
    """Update the world for things that have just been described or seen somewhere. What was seen of them wins."""
    graph = world.graph
    for id_ in [thing.id for thing in things]:
        thing = world.things[id_]
        if not thing.kind:
            continue
        if " " in thing.label and graph.receives(thing.grades):
            _fill(world, thing)
        if not (holder := world.holder(thing)):
            continue
        source = thing.source(AT)
        if states := {
            s: v for s, v in taken_on(graph, thing, holder, as_it_is=True).items() if thing.source(s) is not source
        }:
            thing = world.things[id_]
            sources = {name: its for name, its in thing.sources.items() if name not in states}
            world.put(replace(thing, state={**thing.state, **states}, sources=sources))
        if graph.is_loose(thing.grades, holder.grades):
            _fill(world, holder)


def _fill(world: World, vessel: Thing) -> None:
    """A state holds of the vessel only if all that is in it says so: water with bleach in it is not water."""
    graph = world.graph
    inside: list[Grades] = [thing.grades for thing in world.contents(vessel.id)]
    if (labelled := graph.names.contents(vessel.label)) and (kind := graph.names.read(labelled).kind):
        inside.append(graph.classes[kind].grades)
    states: dict[str, bool] = {}
    for grades in inside:
        own = {
            state: value for trait, each in graph.filling.items() if trait in grades for state, value in each.items()
        }
        states |= {state: value and states.get(state, True) for state, value in own.items()}
    if states:
        world.put(with_states(graph, vessel, states, Source.OBSERVED))
