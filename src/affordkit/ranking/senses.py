"""Picks the sense of a word that a pack means: its `plate` is eaten from, whereas WordNet's first is in baseball."""

from collections.abc import Sequence
from dataclasses import replace

from affordkit.knowledge.graph import Graph
from affordkit.ranking import phrases
from affordkit.schema.fact import DESCRIBED, Fact
from affordkit.schema.graph import ObjectClass

OTHER_SENSE = 0.5
SHARED_WORDS = 2
"""How many more of the pack's words a sense must have than the first, to take its place."""


def as_meant(graph: Graph, known: ObjectClass, facts: Sequence[Fact]) -> list[Fact]:
    """The facts, with WordNet's weights changed so that the sense which shares most words with the class leads."""
    said = [*known.names, *known.grades, *known.parts, *(use for use, _, _ in graph.uses(known))]
    ours = set(phrases.content(" ".join(said))) - set(phrases.content(known.name))
    shared: dict[str, set[str]] = {}
    weights: dict[str, float] = {}
    for fact in facts:
        if fact.source == "wordnet":
            shared.setdefault(fact.sense, set()).update(
                ours.intersection(phrases.content(fact.object or fact.sentence))
            )
            if fact.relation == DESCRIBED:
                weights[fact.sense] = fact.weight
    if not weights:
        return list(facts)
    first = max(weights, key=weights.__getitem__)
    meant = max(weights, key=lambda sense: (len(shared[sense]), weights[sense]))
    if len(shared[meant]) < len(shared[first]) + (SHARED_WORDS if shared[first] else 1):
        return list(facts)
    return [
        replace(fact, weight=1.0 if fact.sense == meant else fact.weight * OTHER_SENSE)
        if fact.source == "wordnet"
        else fact
        for fact in facts
    ]
