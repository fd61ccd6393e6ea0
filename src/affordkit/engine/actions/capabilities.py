"""A robot's profile, checked against the graph's verbs and measures."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from affordkit.knowledge.documents import Document, parse_document, read_document
from affordkit.knowledge.graph import Graph
from affordkit.schema.base import tidy
from affordkit.schema.errors import InputError, did_you_mean
from affordkit.schema.graph import ROBOT, Limit
from affordkit.schema.robot import Robot

RobotSource = Robot | str | PathLike[str] | Mapping[str, Any] | None


@dataclass(frozen=True, slots=True)
class Capabilities:
    """A robot's profile in the terms of one graph."""

    robot: Robot
    lacking: Mapping[str, str]
    """Each verb that it cannot carry out, with the missing skill behind that."""
    loads: tuple[tuple[Limit, float], ...] = ()
    """Its limits on all that it carries at once."""
    is_named: bool = False
    """Its user gave it a name, so it is one real robot. A built-in profile is not."""
    hearsay: Callable[[str], Collection[str]] = lambda _: ()
    """For a class, the classes of place that it is said to be found in. This only ever orders a search."""


def resolve_robot(graph: Graph, source: RobotSource) -> Capabilities:
    document = _document(graph, source)
    robot = document.validated(Robot)

    def verbs(field: str) -> set[str]:
        for name in getattr(robot, field) or ():
            if name not in graph.verb_names:
                mend = did_you_mean(name, graph.verb_names, "'affordkit describe' lists them")
                raise document.error([field], f"unknown verb '{name}'", mend)
        return {graph.verb_names[name] for name in getattr(robot, field) or ()}

    bounds = {limit.bound for verb in graph.verbs.values() for limit in verb.limits if limit.bound_slot == ROBOT}
    for name in robot.limits.keys() - bounds:
        mend = did_you_mean(name, bounds, f"The limits are {', '.join(sorted(bounds))}")
        raise document.error(["limits", name], "unknown limit", mend)
    missing = verbs("lacks")
    if both := missing & verbs("skills"):
        raise document.error(["lacks"], f"'{min(both)}' is also among its skills", "Keep it in one list")
    if robot.skills is not None:
        missing |= graph.verbs.keys() - {need for verb in verbs("skills") for need in graph.verbs[verb].needs}
    lacking = {
        name: name if name in missing else min(v.needs & missing)
        for name, v in graph.verbs.items()
        if v.needs & missing
    }
    loads = tuple((limit, robot.limits[limit.bound]) for limit in graph.loads if limit.bound in robot.limits)
    is_preset = isinstance(source, str) and tidy(source) in graph.robots
    return Capabilities(robot, lacking, loads, bool(robot.name) and not is_preset)


def _document(graph: Graph, source: RobotSource) -> Document:
    if source == "":
        raise InputError("the robot's name is empty")
    if isinstance(source, str) and (name := tidy(source)) in graph.robots:
        return Document(graph.robots[name].model_copy(update={"name": name}), f"robot {name}")
    if isinstance(source, str) and source.lstrip().startswith("{"):
        return parse_document(source, "robot")
    if isinstance(source, str) and not Path(source).suffix and len(source) < 200 and not Path(source).exists():
        mend = did_you_mean(source, graph.robots, f"Give a file, or one of {', '.join(graph.robots)}")
        raise InputError(f"unknown robot '{source}'", mend=mend)
    if isinstance(source, str | PathLike):
        return read_document(source)
    return Document(dict(source) if isinstance(source, Mapping) else source or Robot(), "robot")
