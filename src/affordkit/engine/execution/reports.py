"""Learns from a chain that was carried out elsewhere, in a behaviour tree or by another planner's executive."""

from collections.abc import Sequence

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.bound import GoalConstraints
from affordkit.engine.execution.commitments import Resolver
from affordkit.engine.execution.learning import Experience, result_of, subject_of, subject_role
from affordkit.engine.world.loading import SceneSource, build_world
from affordkit.engine.world.state import World
from affordkit.schema.base import tidy
from affordkit.schema.errors import InputError, did_you_mean


def _known_for(world: World, name: str, objects: Sequence[str]) -> str:
    """The affordances that the objects are the means of, or else one of a like name."""
    graph = world.graph
    things = [world.things[id_] for id_ in objects if id_ in world.things]
    fitting = [
        each.name
        for each in graph.affordances.values()
        if each.means and each.way and any(each.roles[each.means].type.fit(thing.grades) for thing in things)
    ]
    listed = f"Those of {' and '.join(objects)}: {', '.join(fitting[:10])}" if fitting else ""
    return did_you_mean(name, fitting or graph.affordances, listed or "`ask --json` names each step's affordance")


def report(
    resolver: Resolver,
    experience: Experience,
    name: str,
    objects: Sequence[str],
    scene: SceneSource | None,
    *,
    succeeded: bool,
    excused: bool,
) -> None:
    graph = resolver.graph
    if not all(isinstance(id_, str) for id_ in objects):
        raise InputError("each object is a text", mend="Give them one by one, not as a list")
    world = build_world(graph, list(dict.fromkeys(objects)) if scene is None else scene)
    if not (affordance := graph.affordances.get(tidy(name))):
        raise InputError(f"unknown affordance '{name}'", mend=_known_for(world, name, objects))
    if succeeded not in (True, False):
        raise InputError(f"succeeded is True or False, not {succeeded!r}")
    if succeeded and excused:
        raise InputError("only a failure can be excused")
    for id_ in objects:
        if id_ not in world.things:
            raise InputError(f"no object has the id '{id_}'", mend=did_you_mean(id_, world.things))
    role = subject_role(affordance)
    binder = Binder(world, resolver.capabilities, GoalConstraints(), width=None)
    subjects = dict.fromkeys(
        subject_of(action)
        for thing in world.things.values()
        if world.name(thing.id) in objects or thing.wholes.keys() & objects
        for action in binder.actions(affordance, {role: thing})
        if scene is None or {world.name(t.id) for t in action.things.values()} >= set(objects)
    )
    if len(subjects) != 1:
        found = " and ".join(f"{s.object} as a {s.kind}" for s in subjects) or "none of these objects"
        mend = f"Name the one {affordance.roles[role].type} that was used"
        raise InputError(f"'{affordance.name}' fits {found}", mend=mend)
    [subject] = subjects
    subject = subject if scene is not None else subject._replace(object="")
    if succeeded:
        experience.note_success(subject, result_of(affordance, 0), required=True)
    else:
        experience.note_failure(subject, 0 if excused else 1, required=True)
