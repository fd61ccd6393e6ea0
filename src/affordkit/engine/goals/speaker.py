"""Whoever says "bring me the cup" is there, whether or not the scene lists a person."""

from affordkit.engine.world.state import World
from affordkit.engine.world.things import thing_of
from affordkit.schema.goal import Goal, Ref
from affordkit.schema.scene import SceneObject

SPEAKER = "speaker"
_FIRST_PERSON = ("me", "us")


def with_speaker(goal: Goal, world: World) -> World:
    """The world with someone to hand things to, if the goal is for its asker and the scene has nobody."""
    graph = world.graph

    def is_asker(ref: Ref | None) -> bool:
        return bool(ref and (ref.name in _FIRST_PERSON or (ref.name == graph.agents[0] and not ref.definite)))

    if world.imagined or not graph.agents or not any(is_asker(ref) for want in goal.wants for ref in want.refs):
        return world
    if SPEAKER in world.things or world.members(lambda thing: graph.is_agent(thing.grades)):
        return world
    speaker = thing_of(graph, SPEAKER, graph.agents[0])
    speaker.entry = SceneObject(id=SPEAKER, label=speaker.label)
    return world.amended([speaker])
