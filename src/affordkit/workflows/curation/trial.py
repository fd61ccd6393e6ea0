"""Tries a draft in a graph of its own: does it load, does it run, does it clash, and what else would change."""

import hashlib
from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any

from affordkit.ingest.drafting.drafter import as_fault
from affordkit.knowledge.describe import say_effect
from affordkit.knowledge.destinations import keys_of
from affordkit.knowledge.drafts import as_pack
from affordkit.knowledge.goal_log import LoggedGoal
from affordkit.knowledge.graph import PLACE_STATES, Graph
from affordkit.knowledge.merge import merge_section
from affordkit.knowledge.packs import load_pack
from affordkit.schema.draft import Entries, Finding
from affordkit.schema.errors import InputError
from affordkit.schema.goal import Goal
from affordkit.schema.graph import AT, ROBOT, Affordance
from affordkit.schema.status import Status
from affordkit.workflows.curation.clashes import clashes
from affordkit.workflows.curation.consequences import loosened_rules, mended_goals
from affordkit.workflows.curation.examples import Examiner, changed_examples, gist
from affordkit.workflows.curation.library import Edition
from affordkit.workflows.curation.standalone_check import other_packs_needed
from affordkit.workflows.lint import dead_entries

_PROBE = "tried by the curator"
"""A state that only the drafted chain makes. Asking for it keeps a better chain from standing in."""


def lint_entries(edition: Edition, entries: Entries) -> list[str]:
    return _loaded(edition, entries)[1]


def trial_digest(edition: Edition, logged: Sequence[LoggedGoal]) -> str:
    """Findings hold for as long as this stays the same."""
    keys = "".join(sorted(each.key for each in logged))
    return edition.digest + (keys and hashlib.sha256(keys.encode()).hexdigest()[:20])


def try_entries(
    edition: Edition, entries: Entries, goal: str | None, logged: Sequence[LoggedGoal] = ()
) -> tuple[Finding, ...]:
    graph, faults = _loaded(edition, entries)
    if graph is None or faults:
        return tuple(Finding(level="error", kind="lint", text=fault) for fault in faults)
    after = Examiner(graph)
    chains = [graph.affordances[name] for name in entries.get("affordances", ())]
    findings = [
        *mended_goals(edition.examiner, after, logged),
        *loosened_rules(edition.examiner, after, entries, logged),
        *(finding for chain in chains for finding in _run(edition, entries, graph, chain)),
        *([_goal(edition.examiner, after, goal, chains)] if goal else []),
        *other_packs_needed(edition, entries),
        *_overrides(edition, entries),
        *clashes(edition.graph, graph, entries),
        *changed_examples(edition.examiner, after),
    ]
    return tuple(sorted(dict.fromkeys(findings), key=lambda finding: finding.level not in ("error", "warning")))


def _loaded(edition: Edition, entries: Entries) -> tuple[Graph | None, list[str]]:
    graph, below = None, edition.graph.packs  # A fault of the accepted packs is raised, and not laid to the draft.
    try:
        pack = load_pack(as_pack(entries))
        graph = Graph([*below, pack])
        errors = list(dead_entries(graph, pack))
    except InputError as error:
        errors = [error]
    return graph, list(map(as_fault, errors))


def _run(edition: Edition, entries: Entries, graph: Graph, chain: Affordance) -> Iterator[Finding]:
    """In a scene of just its own objects, in the states that it needs."""
    scene = _scene(graph, chain)
    target = chain.outcomes[0].effects[0].role if chain.outcomes[0].effects else None
    if target not in scene or not entries["affordances"][chain.name].get("outcomes"):
        yield Finding(level="note", kind="runs", text="it was not run: its outcome is about no object of its own")
        return
    probed = deepcopy(entries)
    probed.setdefault("states", {})[_PROBE] = {}
    probed["affordances"][chain.name]["outcomes"][0]["makes"].setdefault(target, {})[_PROBE] = True
    try:
        examiner = Examiner(Graph([*edition.packs, load_pack(as_pack(probed))]))
        answer = examiner.ask(Goal.of(scene[target]["id"], **{_PROBE: True}), list(scene.values()))
    except InputError as error:
        yield Finding(level="warning", kind="runs", text=f"it cannot run: {error.problem}")
        return
    if answer.plans:
        yield Finding(level="ok", kind="runs", text=f"it runs: {' > '.join(map(str, answer.plans[0].steps))}")
        touched = {role for step in chain.steps for role in (step.object, step.instrument, step.destination)}
        touched |= {chain.roles[role].whole for role in touched if role}
        if not touched & {effect.role for outcome in chain.outcomes for effect in outcome.effects}:
            yield Finding(level="warning", kind="runs", text=f"it changes {target}, which no step touches")
        taking = {way.affordance.steps[0].verb for way in graph.all_achievers(AT, ROBOT) if not way.affordance.way}
        placed = {effect.role for effect in chain.outcomes[0].effects if effect.state == AT}
        for step in (step for step in chain.steps if step.verb in taking and step.object not in placed):
            text = f"it has the step '{step.verb} {step.object}', but no outcome says where that ends up"
            yield Finding(level="warning", kind="runs", text=f"{text}. Put 'held: true' under needs instead")
        held = {effect.role for effect in chain.needs if effect.state == AT and effect.other == ROBOT}
        for step in chain.steps:
            tool = graph.classes.get(scene.get(step.instrument or "", {}).get("label", ""))
            if tool and step.instrument not in held and graph.can("held", True, tool.grades):
                yield Finding(level="warning", kind="runs", text=f"it uses {step.instrument} without holding it")
            held |= {role for role in (step.object, step.instrument) if role}
        return
    why = "; ".join([f"{r.object} {r.detail}" for r in answer.rejected[:2]] or answer.hints[:1]) or gist(answer)
    if answer.status is Status.FORBIDDEN:
        yield Finding(level="warning", kind="contradiction", text=f"a prohibition rules it out: {why}")
    else:
        yield Finding(level="warning", kind="runs", text=f"it cannot run, even with its objects at hand: {why}")


def _scene(graph: Graph, chain: Affordance) -> dict[str, dict[str, Any]]:
    """A role that no class fills is a part, which its whole brings along."""
    scene: dict[str, dict[str, Any]] = {}
    for role in chain.roles.values():
        if fitting := graph.exemplars(role.type) or graph.members(role.type):
            label = role.name if role.name in graph.classes and role.type.all_of == ((role.name,),) else fitting[0].name
            scene[role.name] = {"id": role.name, "label": label, "state": {}}
    for role in chain.roles.values():
        if role.name in scene and role.whole in scene:
            scene[role.name]["part_of"] = role.whole
    for need in chain.needs:
        if need.role in scene and need.state not in PLACE_STATES and (need.other is None or need.other in scene):
            scene[need.role]["state"][need.state] = need.value and (need.other or True)
        elif need.role in scene and need.value and need.other in scene and "part_of" not in scene[need.role]:
            scene[need.role]["at"] = need.other
    return scene


def _goal(before: Examiner, after: Examiner, goal: str, chains: list[Affordance]) -> Finding:
    old, new = before.ask(goal), after.ask(goal)
    names = {chain.name for chain in chains}
    if not any(step.affordance in names for plan in new.plans for step in plan.steps):
        made = " and ".join(say_effect(effect) for chain in chains for effect in chain.outcomes[0].effects)
        text = f"'{goal}' does not use it. The answer is: {gist(new)}. The draft's outcome is: {made}"
        return Finding(level="note" if new.plans else "warning", kind="goal", text=text)
    if old.plans:
        return Finding(level="note", kind="goal", text=f"'{goal}' gains a way. Without it: {gist(old)}")
    return Finding(level="ok", kind="goal", text=f"'{goal}' becomes solved. Without it: {gist(old)}")


def _overrides(edition: Edition, entries: Entries) -> Iterator[Finding]:
    accepted = {section: merge_section(edition.packs, section) for section in entries}
    for section, name in keys_of(entries):
        if earlier := accepted[section].get(name):
            text = f"it changes the accepted entry '{name}' of pack {earlier.provenance.pack}"
            yield Finding(level="warning", kind="override", text=text)
