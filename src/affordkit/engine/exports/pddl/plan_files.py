"""Turns another planner's plan back into steps."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from affordkit.knowledge.documents import read_document, read_text
from affordkit.schema.answer import Step
from affordkit.schema.errors import InputError, did_you_mean
from affordkit.schema.planning import Call, PlanMap

OwnAction = Callable[[str, Sequence[str]], Iterable[Step]]
"""Gives the steps of an action that the user added, from its name and the scene ids of its arguments."""

# `(name a b)`, with or without a time before it and a duration after it, or `name(a, b)`.
_LINE = re.compile(
    r"(?:(?:step\s*)?(\d+(?:\.\d*)?)\s*:\s*)?([\w-]*(?:\([\w\s,-]*\))?)\s*(?:\[[\d.]+\])?", re.IGNORECASE
)


def read_plan(names: PlanMap, plan: Any, *, own: OwnAction | None = None, file: str = "plan") -> list[Call]:
    """`plan` is a planner's text, its lines, its Path, or a plan of unified-planning."""
    if isinstance(plan, Path):
        plan, file = read_text(plan), str(plan)
    calls: list[Call] = []
    last = None
    known = {call.split()[0] for call in names.calls}
    unfinished = {call.after for call in names.calls.values() if call.after}
    for _, number, words in sorted(_actions(plan, file)):
        text = " ".join(words).lower()
        if call := names.calls.get(text):
            if call.after and call.after != last:
                raise InputError(f"({text}) must come straight after ({call.after})", file=file, line=number)
        elif own and words[0].lower() not in known:
            call = Call(steps=tuple(own(words[0], [names.objects.get(word.lower(), word) for word in words[1:]])))
        else:
            mend = did_you_mean(text, names.calls, "Is the plan for this export?")
            raise InputError(f"({text}) is no action of this problem", file=file, line=number, mend=mend)
        if last in unfinished and call.after != last:
            raise InputError(f"({text}) breaks into the chain of ({last})", file=file, line=number)
        calls.append(call)
        last = text
    if last in unfinished:
        raise InputError(f"the plan ends in the middle of a chain, at ({last})", file=file)
    return calls


def read_plan_file(plan: Path, names: Path) -> list[Call]:
    return read_plan(read_document(names).validated(PlanMap), plan)


def _actions(plan: Any, file: str) -> Iterator[tuple[float, int, list[str]]]:
    """Each with its time and its line. One without a time comes right after the one before."""
    time, lines = 0.0, plan.splitlines() if isinstance(plan, str) else getattr(plan, "actions", plan)
    if not isinstance(lines, Iterable):
        raise InputError("there is no plan to turn into steps", mend="See whether the planner found one")
    for number, line in enumerate(lines, 1):
        text = str(line).partition(";")[0].strip()
        if text and text != "SequentialPlan:":
            found = _LINE.fullmatch(text)
            if not found or not (words := re.findall(r"[\w-]+", found[2])):
                mend = "Give one action a line, as in (pick_up cup origin n2 n1)"
                raise InputError(f"found {text[:60]!r}", file=file, line=number, mend=mend)
            yield (time := float(found[1] or time)), number, words
