"""Reads the plan that someone wants checked."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any

from affordkit.knowledge.documents import Document, read_document
from affordkit.knowledge.graph import Graph
from affordkit.schema.answer import Answer, Plan, Step
from affordkit.schema.base import tidy
from affordkit.schema.errors import InputError, did_you_mean
from affordkit.schema.graph import ROBOT

PlanSource = Plan | Answer | str | PathLike[str] | Mapping[str, Any] | Sequence[Step | Mapping[str, Any] | str]
"""Steps, a plan, or an answer that stands for its best plan; as objects, as plain data or as a file."""

MAX_STEPS = 300


def read_steps(graph: Graph, source: PlanSource) -> list[Step | str]:
    """With each verb under the packs' name for it. A step that is a command, such as "open the fridge", is a text."""
    document = read_document(source) if isinstance(source, str | PathLike) else Document(source, "plan")
    given = _listed(document.data)
    if isinstance(given, str) or not isinstance(given, Sequence):
        raise document.error([], "there are no steps in it", 'Give a list such as [{"verb": "grasp", "object": "h"}]')
    if len(given) > MAX_STEPS:
        raise document.error([], f"a plan to check has at most {MAX_STEPS} steps, and this has {len(given):,}")
    steps: list[Step | str] = []
    commands = {verb for entry in graph.states.values() for verb in (*entry.verbs, *entry.undo)} | graph.phrases.keys()
    for number, item in enumerate(given):
        if isinstance(item, str):
            steps.append(item)
            continue
        step = Document(item, where := f"{document.name}, step {number}").validated(Step)
        if not (verb := graph.verb_names.get(word := tidy(step.verb.replace("_", " ")))):
            if word in commands and (step.object or step.destination):
                steps.append(str(step.model_copy(update={"verb": word, "part": None})))
                continue
            mend = did_you_mean(step.verb[:60], graph.verb_names, "'describe' lists the verbs")
            raise InputError(f"unknown verb '{step.verb[:60]}'", file=where, mend=mend)
        tidied = {
            "verb": verb,
            "affordance": tidy(step.affordance),
            "preposition": tidy(step.preposition or "") or None,
            "part": tidy(step.part or "") or None,
            **{slot: (getattr(step, slot) or "").strip() or None for slot in ("object", "instrument", "destination")},
        }
        steps.append(step.model_copy(update=tidied | ({"actor": ROBOT} if tidy(step.actor) == ROBOT else {})))
    return steps


def _listed(data: Any) -> Any:
    data = dict(data) if isinstance(data, Plan | Answer) else data
    if not isinstance(data, Mapping):
        return data
    plans = data.get("plans")
    return _listed(plans[0]) if plans and isinstance(plans, list | tuple) else data.get("steps")
