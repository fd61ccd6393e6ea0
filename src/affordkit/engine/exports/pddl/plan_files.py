"""Turns another planner's plan back into steps."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from affordkit.engine.exports.pddl.planner_logs import plan_lines
from affordkit.engine.exports.pddl.replay import Replay
from affordkit.knowledge.documents import read_text
from affordkit.schema.answer import Step
from affordkit.schema.errors import InputError, did_you_mean
from affordkit.schema.planning import Call, PlanMap

OwnAction = Callable[[str, Sequence[str]], Iterable[Step]]
"""Gives the steps of an action that the user added, from its name and the scene ids of its arguments."""

# `(name a b)`, `name(a, b)` or `name a b`. A time may come before it, and a duration or a cost after it.
_LINE = re.compile(
    r"(?:(?:step\s*)?(\d+(?:\.\d*)?)(?:\s*:\s*|\s+))?([\w-]*\([\w\s,-]*\)|[a-z][\w-]*(?:\s+[a-z][\w-]*)*)"
    r"(?:\s*\[(?:D:)?[\d.]+\]?|\s+\(\d+\)|\s+[\d.]+)?",
    re.IGNORECASE,
)
_FAILURE = re.compile(
    r"\b(no (valid )?(plan|solution)s?|(plan|solution) (was )?not found|unsolvable|unreachable|(planning|search) failed"
    r"|time ?out|timed out|(time|memory) limit (\w+ )*(reached|exceeded)|out of (time|memory))\b",
    re.IGNORECASE,
)
_BOUNDARY = re.compile(
    r"\b(solution|plan found|found plan|plan length|makespan|cost ?[=:])|SequentialPlan:", re.IGNORECASE
)
"""What planners write before or after a plan."""


class _Action(NamedTuple):
    time: float | None
    line: int
    words: list[str]
    after_gap: bool
    """A comment or an empty line stands before it."""


def _phase(call: str | None) -> str:
    """Without the number of its variant. A chain may begin in several ways that all go on with one action."""
    return re.sub(r"^(\S+?)_\d+(?= |$)", r"\1", call or "")


def read_plan(
    names: PlanMap, plan: Any, *, own: OwnAction | None = None, check: bool = True, file: str = "plan"
) -> list[Call]:
    """`plan` is a planner's text, its lines, its Path, or a plan of unified-planning.

    With `check`, it must solve the problem, and gains the assumptions that it makes without saying so.
    """
    if isinstance(plan, Path):
        plan, file = read_text(plan), str(plan)
    calls: list[Call] = []
    last, said = None, []
    known = {call.split()[0] for call in names.calls}
    unfinished = {_phase(call.after) for call in names.calls.values() if call.after}
    for _, number, words in _one_plan(plan, file):
        text = " ".join(words).lower()
        if call := names.calls.get(text):
            if call.after and _phase(call.after) != _phase(last):
                raise InputError(f"({text}) must come straight after ({call.after})", file=file, line=number)
        elif own and words[0].lower() not in known:
            call = Call(steps=tuple(own(words[0], [names.objects.get(word.lower(), word) for word in words[1:]])))
        else:
            mend = did_you_mean(text, names.calls, "Is the plan for this export?")
            raise InputError(f"({text}) is no action of this problem", file=file, line=number, mend=mend)
        if _phase(last) in unfinished and _phase(call.after) != _phase(last):
            raise InputError(f"({text}) breaks into the chain of ({last})", file=file, line=number)
        calls.append(call)
        said.append((number, text))
        last = text
    if _phase(last) in unfinished:
        raise InputError(f"the plan ends in the middle of a chain, at ({last})", file=file)
    if check and names.rules and all(text in names.calls for _, text in said):
        return [names.calls[text] for text in Replay(names.rules, names.calls).completed(said, file)]
    return calls


def _one_plan(plan: Any, file: str) -> list[tuple[float, int, list[str]]]:
    """The actions in order, each with its time and its line. One without a time comes right after the one before."""
    actions = _actions(plan, file)
    if not actions:  # Even a goal that holds already takes an action, which marks it as reached.
        raise _no_plan(file)
    if second := _second_plan(actions):
        raise _several_plans(file, second.line)
    time = 0.0
    return sorted((time := time if a.time is None else a.time, a.line, a.words) for a in actions)


def _actions(plan: Any, file: str) -> list[_Action]:
    lines = plan.splitlines() if isinstance(plan, str) else getattr(plan, "actions", plan)
    if timed := getattr(plan, "timed_actions", None):
        lines = [f"{float(start):f}: {action}" for start, action, _ in sorted(timed, key=lambda each: each[0])]
    if not isinstance(lines, Iterable):
        raise _no_plan(file)
    actions: list[_Action] = []
    gap = ended = False
    for number, line in plan_lines([*map(str, lines)]):
        text = line.partition(";")[0].strip()
        if "(" not in text and _FAILURE.search(line):
            raise _no_plan(file, number)
        if not text or text == "SequentialPlan:":
            gap, ended = True, ended or bool(actions and _BOUNDARY.search(line))
            continue
        found = _LINE.fullmatch(text)
        if not found or not (words := re.findall(r"[\w-]+", found[2])):
            mend = "Give one action a line, as in (pick_up cup origin n2 n1)"
            raise InputError(f"found {text[:60]!r}", file=file, line=number, mend=mend)
        if ended:
            raise _several_plans(file, number)
        actions.append(_Action(float(found[1]) if found[1] else None, number, words, gap))
        gap = False
    return actions


def _second_plan(actions: Sequence[_Action]) -> _Action | None:
    """Where the clock starts again, or the first action comes again after a gap. A plan may be listed backwards."""
    timed = [(action.time, action) for action in actions if action.time is not None]
    direction = 0.0
    for (before, earlier), (time, action) in pairwise(timed):
        is_repeat = time == before and action.words == earlier.words
        if is_repeat or (time - before) * direction < 0 or (action.after_gap and time <= before):
            return action
        direction = direction or time - before
    return next((a for a in actions[1:] if a.time is None and a.after_gap and a.words == actions[0].words), None)


def _no_plan(file: str, line: int | None = None) -> InputError:
    return InputError(
        "there is no plan to turn into steps", file=file, line=line, mend="See whether the planner found one"
    )


def _several_plans(file: str, line: int) -> InputError:
    return InputError("a second plan starts here", file=file, line=line, mend="Keep one: the last is usually the best")
