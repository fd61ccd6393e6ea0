"""Chooses among a reader's candidate goals, against the world."""

from collections.abc import Iterable

from affordkit.engine.goals.references import Referents
from affordkit.engine.goals.speaker import with_speaker
from affordkit.engine.goals.unlisted import sought_class
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.schema.goal import Goal, Ref
from affordkit.schema.reader import Exists, HasState, Holds, LiesAt, Premise, Reading, SceneName, Unread


def scene_names(world: World) -> list[SceneName] | None:
    """All that a reader is told of the world."""
    return None if world.imagined else [SceneName(thing.id, thing.label, thing.grades) for thing in world.listed]


def choose_reading(candidates: Iterable[Goal | Reading], world: World) -> Goal:
    """The first candidate whose objects the scene has, or else the first. Raises Unread at a refusal.

    Whether a candidate has a plan plays no part, so a forbidden goal never gives way to a likelier-looking one.
    """
    referents, remaining = Referents(world), iter(candidates)
    goals: list[Goal] = []
    for candidate in remaining:
        if goals and _is_grounded(goals[-1], world, referents):
            return goals[-1]
        goal = _settled(candidate, world, referents)
        if isinstance(goal, Unread):
            raise goal
        goals.append(goal)
    if not goals:
        raise Unread("the goal cannot be read")
    return goals[-1] if len(goals) > 1 and _is_grounded(goals[-1], world, referents) else goals[0]


def _settled(candidate: Goal | Reading, world: World, referents: Referents) -> Goal | Unread:
    if isinstance(candidate, Goal):
        return candidate
    while other := next((a for a in candidate.alternatives if _holds(a.premise, world, referents)), None):
        candidate = other.reading()
    return candidate.goal


def _is_grounded(goal: Goal, world: World, referents: Referents) -> bool:
    if (peopled := with_speaker(goal, world)) is not world:
        referents = Referents(peopled)
    refs = (ref for want in goal.wants for ref in want.refs if ref.name)
    return world.imagined or all(referents.matches(ref) or sought_class(world, ref) for ref in refs)


def _holds(premise: Premise, world: World, referents: Referents) -> bool:
    def called(name: str) -> list[Thing]:
        return [match.thing for match in referents.named(Ref(name=name))]

    if world.imagined:
        return False
    match premise:
        case Exists(ref, count):
            is_bare = ref == Ref(name=ref.name)
            return len(called(str(ref.name)) if is_bare else referents.matches(ref)) >= count
        case HasState(name, state, value, presumed):
            things = (thing for thing in called(name) if state in thing.state)
            return any(value in (None, t.state[state]) and presumed in (None, state in t.presumed) for t in things)
        case LiesAt(name, place):
            places = {id_ for thing in called(name) for id_ in (thing.place, *thing.wholes)}
            return any(thing.id in places for thing in called(place)) if place else bool(places & world.things.keys())
        case Holds(name, contents):
            return any(referents.holds(t, contents) if contents else world.contents(t.id) for t in called(name))
