"""The task with every affordance that applies to the scene, not only those that can matter for the goal."""

from dataclasses import replace

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.actions.capabilities import Capabilities
from affordkit.engine.goals.ground_goal import GroundGoal
from affordkit.engine.planning.grounding import ground
from affordkit.engine.planning.relevance import Chance, Relevance
from affordkit.engine.planning.task import Task
from affordkit.engine.world.literals import UNKNOWN_PLACE
from affordkit.schema.errors import InputError

MAX_OBJECTS = 300
MAX_WAYS = 10_000


def widened(target: GroundGoal, skills: Capabilities, chance: Chance) -> tuple[Task, Relevance]:
    """What is ruled out stays out. A move that is `only_if_asked` comes in where the goal or a chain wants it."""
    world = target.world
    if len(world.listed) > MAX_OBJECTS:
        raise _too_large(f"{MAX_OBJECTS} objects")
    # The search tries only a few of the things that are alike. Named ones are all kept.
    binder = Binder(world, skills, replace(target.limits, named=target.limits.named.union(world.things)))
    relevance = Relevance(binder, target.facts, chance=chance, alternatives=1)
    for affordance in world.graph.affordances.values():
        for things in () if affordance.only_if_asked else binder.bindings(affordance, {}):
            if len(things) == len(affordance.roles):
                for way in filter(_has_its_origin, binder.bound(affordance, things)):
                    relevance.admit(way)
            if len(relevance.usable) > MAX_WAYS:
                raise _too_large(f"{MAX_WAYS:,} ways to act")
    relevance.settle()
    # Grounding drops a way whose effects nothing needs. One that needs them all, and does nothing, keeps them.
    if ways := list(relevance.usable):
        effects = [fact for way in ways for facts in way.outcomes for fact in facts]
        relevance.admit(BoundAction(ways[0].affordance, {}, needs=list(dict.fromkeys(effects))))
    return ground(target, relevance), relevance


def _has_its_origin(way: BoundAction) -> bool:
    """Only what lies at no named place can be put back there."""
    returned = {fact.thing for facts in way.outcomes for fact in facts if fact.other == UNKNOWN_PLACE}
    return all(thing.place == UNKNOWN_PLACE for thing in way.things.values() if thing.id in returned)


def _too_large(limit: str) -> InputError:
    return InputError(f"a PDDL problem holds at most {limit}, and this scene has more", mend="Export a part of it")
