"""What is usually done to things. "Something to install" is a boiler, though no boiler is used to install."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from affordkit.knowledge.facts.terms import stem
from affordkit.knowledge.graph import Graph
from affordkit.ranking.profiles import Profile

MERELY_SUITS = 0.5


@cache
def table() -> dict[str, dict[str, float]]:
    """For each verb's stem, the classes and traits that it is done to, each with how typically."""
    found: dict[str, dict[str, float]] = {}
    for line in Path(__file__).with_name("undergone.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            verbs, _, keys = line.partition(": ")
            typical, _, suited = keys.partition(" / ")
            grades = dict.fromkeys(filter(None, suited.split(", ")), MERELY_SUITS)
            for verb in verbs.split(", "):
                found.setdefault(stem(verb), {}).update(grades | dict.fromkeys(typical.split(", "), 1.0))
    return found


def typical(graph: Graph, verbs: Mapping[str, float], profile: Profile) -> float:
    """How usual it is, from 0 to 1, for one of the weighted verbs to be done to the object."""
    return max(
        (
            weight * kin.weight * _fit(table()[verb], graph.classes[name].grades.items())
            for verb, weight in verbs.items()
            if verb in table()
            for name, kin in profile.classes.items()
        ),
        default=0.0,
    )


def _fit(done_to: Mapping[str, float], grades: Iterable[tuple[str, float]]) -> float:
    return max(done_to.get(key, 0.0) * grade for key, grade in grades)
