"""Typed STRIPS, and its PDDL text in three forms. It has no way to state a negative condition."""

import re
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache

THING = "thing"
COUNT = "count"

Atom = tuple[str, ...]
"""A predicate and its arguments."""

READY = "robot_ready"
"""Each durative action holds it while it runs, so that no two overlap and every condition means what it did."""
_MISREAD = re.compile("not|and|or|exists|assign|increase|decrease|scale")
"""PlanSys2 on Humble takes a predicate that merely begins like one of these for that operator."""
INSTANT = 0.01
"""The duration of an action without steps."""


class Form(Enum):
    """With its PDDL requirements."""

    COSTS = ":strips :typing :action-costs"
    PLAIN = ":strips :typing"
    DURATIVE = ":strips :typing :durative-actions"

    @classmethod
    def of(cls, *, costs: bool, durative: bool) -> "Form":
        return cls.DURATIVE if durative else cls.COSTS if costs else cls.PLAIN

    def text(self, atom: Atom) -> str:
        prefix = "is__" if self is Form.DURATIVE and _MISREAD.match(atom[0]) else ""  # No other name has "__".
        return f"({prefix}{' '.join(atom)})"


_NOTES = {
    Form.COSTS: "A cost is -log p in millionths, plus the number of steps.",
    Form.PLAIN: "It has no costs, so a planner cannot tell a likely way or assumption from an unlikely one.",
    Form.DURATIVE: "One action runs at a time. A duration is the number of steps, and says nothing of their chances.",
}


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
    steps: int = 0


def domain_text(
    actions: Sequence[Schema],
    predicates: Mapping[str, Sequence[str]],
    constants: Mapping[str, str],
    form: Form,
    *,
    comment: str,
) -> str:
    # Every action lowers all the flags, so most atoms come up thousands of times.
    text, negated = cache(form.text), cache(lambda atom: f"(not {form.text(atom)})")
    predicates = {**predicates, READY: ()} if form is Form.DURATIVE else predicates
    declared = [
        form.text((name, *(f"?x{n} - {type_}" for n, type_ in enumerate(types, 1))))
        for name, types in predicates.items()
    ]
    lines = [
        _comment(comment),
        _comment(_NOTES[form]),
        "(define (domain affordkit)",
        f"  (:requirements {form.value})",
        f"  (:types {THING} {COUNT})",
        *([_section(":constants", _typed(constants))] if constants else []),
        _section(":predicates", declared),
        *(["  (:functions (total-cost) - number)"] if form is Form.COSTS else []),
        *(_action(action, form, text, negated) for action in actions),
    ]
    return "\n".join(lines) + ")\n"


def problem_text(
    objects: Mapping[str, str], start: Iterable[Atom], goal: Iterable[Atom], form: Form, *, comment: str
) -> str:
    first = {Form.COSTS: ["(= (total-cost) 0)"], Form.DURATIVE: [f"({READY})"]}.get(form, [])
    lines = [
        _comment(comment),
        "(define (problem scene)",
        "  (:domain affordkit)",
        _section(":objects", _typed(objects)),
        _section(":init", [*first, *map(form.text, start)]),
        f"  (:goal (and {' '.join(map(form.text, goal))}))",
        *(["  (:metric minimize (total-cost))"] if form is Form.COSTS else []),
    ]
    return "\n".join(lines) + ")\n"


def _action(action: Schema, form: Form, text: Callable[[Atom], str], negated: Callable[[Atom], str]) -> str:
    needs, adds, deletes = [*map(text, action.needs)], [*map(text, action.adds)], [*map(negated, action.deletes)]
    parameters = f":parameters ({' '.join(f'{name} - {type_}' for name, type_ in action.parameters.items())})"
    if form is Form.DURATIVE:
        # PlanSys2 applies effects in the order written, so what is both deleted and added must be added last.
        ends = " ".join(f"(at end {effect})" for effect in (*deletes, *adds, f"({READY})"))
        parts = [
            f"(:durative-action {action.name}",
            parameters,
            f":duration (= ?duration {action.steps or INSTANT})",
            f":condition (and {' '.join(f'(at start {need})' for need in (f'({READY})', *needs))})",
            f":effect (and (at start (not ({READY}))) {ends})",
        ]
    else:
        cost = [f"(increase (total-cost) {action.cost})"] if form is Form.COSTS else []
        parts = [
            f"(:action {action.name}",
            parameters,
            f":precondition (and {' '.join(needs)})",
            f":effect (and {' '.join([*adds, *deletes, *cost])})",
        ]
    return "\n" + (f"  {_comment(action.comment)}\n" if action.comment else "") + "  " + "\n    ".join(parts) + ")"


def _section(keyword: str, lines: Iterable[str]) -> str:
    return "\n    ".join([f"  ({keyword}", *lines]) + ")"


def _typed(names: Mapping[str, str]) -> list[str]:
    groups = {type_: [name for name in names if names[name] == type_] for type_ in names.values()}
    text = (f"{' '.join(group)} - {type_}" for type_, group in groups.items())
    return [line for group in text for line in textwrap.wrap(group, 110, break_long_words=False)]


def _comment(text: str) -> str:
    """One line of ASCII, whatever the text holds: Fast Downward reads nothing else."""
    return "; " + text.encode("unicode_escape").decode()
