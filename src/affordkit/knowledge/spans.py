"""Pairs the steps of a chain that set something going with those that end it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from affordkit.schema.graph import ROBOT, Action, Verb


class Span(NamedTuple):
    """By the numbers of the steps: from "switch on" to "switch off". The second is owed even if the chain fails."""

    opening: int
    closing: int


def spans(verbs: Mapping[str, Verb], steps: Sequence[Action]) -> tuple[Span, ...]:
    found = []
    begun: dict[tuple[str | None, str | None], int] = {}
    for number, step in enumerate(steps):
        if step.actor == ROBOT and step.object:
            if (opening := begun.pop((verbs[step.verb].ends, step.object), None)) is None:
                begun[step.verb, step.object] = number
            else:
                found.append(Span(opening, number))
    return tuple(found)
