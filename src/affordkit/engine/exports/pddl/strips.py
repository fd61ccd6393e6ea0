"""Typed STRIPS with action costs, and its PDDL text. It has no way to state a negative condition."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

THING = "thing"
COUNT = "count"

Atom = tuple[str, ...]
"""A predicate and its arguments."""


@dataclass(frozen=True, slots=True)
class Schema:
    name: str
    parameters: Mapping[str, str]
    """Each with its type."""
    needs: Sequence[Atom]
    adds: Sequence[Atom]
    deletes: Sequence[Atom]
    cost: int
    comment: str = ""


def domain_text(
    actions: Sequence[Schema], predicates: Mapping[str, Sequence[str]], constants: Mapping[str, str], *, comment: str
) -> str:
    declared = [
        "(" + " ".join([name, *(f"?x{n} - {type_}" for n, type_ in enumerate(types, 1))]) + ")"
        for name, types in predicates.items()
    ]
    lines = [
        _comment(comment),
        "; A cost is -log p in millionths, plus the number of steps.",
        "(define (domain affordkit)",
        "  (:requirements :strips :typing :action-costs)",
        f"  (:types {THING} {COUNT})",
        *([_section(":constants", _typed(constants))] if constants else []),
        _section(":predicates", declared),
        "  (:functions (total-cost) - number)",
        *map(_action, actions),
    ]
    return "\n".join(lines) + ")\n"


def problem_text(objects: Mapping[str, str], start: Iterable[Atom], goal: Iterable[Atom], *, comment: str) -> str:
    lines = [
        _comment(comment),
        "(define (problem scene)",
        "  (:domain affordkit)",
        _section(":objects", _typed(objects)),
        _section(":init", ["(= (total-cost) 0)", *map(atom_text, start)]),
        f"  (:goal (and {' '.join(map(atom_text, goal))}))",
        "  (:metric minimize (total-cost))",
    ]
    return "\n".join(lines) + ")\n"


def atom_text(atom: Atom) -> str:
    return f"({' '.join(atom)})"


def _action(action: Schema) -> str:
    effects = [*map(atom_text, action.adds), *(f"(not {atom_text(atom)})" for atom in action.deletes)]
    lines = [
        "",
        *([f"  {_comment(action.comment)}"] if action.comment else []),
        f"  (:action {action.name}",
        f"    :parameters ({' '.join(f'{name} - {type_}' for name, type_ in action.parameters.items())})",
        f"    :precondition (and {' '.join(map(atom_text, action.needs))})",
        f"    :effect (and {' '.join(effects)} (increase (total-cost) {action.cost})))",
    ]
    return "\n".join(lines)


def _section(keyword: str, lines: Iterable[str]) -> str:
    return "\n    ".join([f"  ({keyword}", *lines]) + ")"


def _typed(names: Mapping[str, str]) -> list[str]:
    groups = {type_: [name for name in names if names[name] == type_] for type_ in names.values()}
    text = (f"{' '.join(group)} - {type_}" for type_, group in groups.items())
    return [line for group in text for line in textwrap.wrap(group, 110, break_long_words=False)]


def _comment(text: str) -> str:
    """One line of ASCII, whatever the text holds: Fast Downward reads nothing else."""
    return "; " + text.encode("unicode_escape").decode()
