"""Finds the flaws that recur in a pack's affordances: needs that their steps imply, and that they leave out."""

from collections.abc import Iterator

from affordkit.knowledge.graph import Graph
from affordkit.knowledge.packs import pack_error
from affordkit.schema.errors import InputError
from affordkit.schema.graph import AT, ROBOT, Affordance
from affordkit.schema.pack import Pack

_TAKING = {"grasp", "pick up"}
_STARTING = {"switch on", "start"}


def doubtful_chains(graph: Graph, pack: Pack) -> Iterator[InputError]:
    """An entry with a `note` has been thought about, and is passed over. So is one that is only there to be refused."""
    for name, entry in pack.affordances.items():
        if name in graph.affordances and entry.steps and not (entry.note or entry.routine):
            for problem, mend in _missing_needs(graph, graph.affordances[name]):
                yield pack_error(pack, ["affordances", name, "steps"], problem, mend)


def _missing_needs(graph: Graph, affordance: Affordance) -> Iterator[tuple[str, str]]:
    def always(role: str, trait: str) -> bool:
        members = graph.members(affordance.roles[role].type)
        return bool(members) and all(trait in known.grades for known in members)

    needed = {(need.role, need.state) for need in affordance.needs}
    held = {need.role for need in affordance.needs if need.state == AT and need.other == ROBOT and need.value}
    steps = [step for step in affordance.steps if step.actor == ROBOT]
    taken = {step.object for step in steps if step.verb in _TAKING}
    wielded = (role for step in steps for role in (step.instrument, step.object if step.verb == "pour" else None))
    for role in dict.fromkeys(filter(None, wielded)):
        if role not in held | taken and always(role, "portable"):
            yield f"it works with '{role}', which it never takes in hand", f"Add to needs: {role}: {{held: true}}"
    for role in dict.fromkeys(step.object for step in steps if step.object and step.verb in _STARTING):
        if (role, "plugged") not in needed and always(role, "corded") and not always(role, "rechargeable"):
            yield f"it starts '{role}', which may be unplugged", f"Add to needs: {role}: {{plugged: true}}"
