"""Checks a pack: that it loads, that nothing in it is dead, and that its examples get their answers."""

from collections.abc import Iterator, Sequence

from affordkit.api import Engine
from affordkit.engine.actions.restrictions import can_fire
from affordkit.knowledge.graph import PLACE_STATES, Graph
from affordkit.knowledge.packs import MemoryStore, PackSource, load_pack, pack_error
from affordkit.knowledge.stores import open_store
from affordkit.schema.answer import Answer
from affordkit.schema.base import Model
from affordkit.schema.errors import InputError
from affordkit.schema.graph import Type
from affordkit.schema.pack import Example, Pack
from affordkit.workflows.chain_lint import doubtful_chains
from affordkit.workflows.class_lint import doubtful_classes


class LintReport(Model):
    """The problems of one pack."""

    pack: str
    examples: int
    problems: tuple[str, ...]
    advice: tuple[str, ...] = ()
    """Entries that look untrue. They are for a person to judge, and do not fail the pack."""


def lint(source: PackSource, *, packs: Sequence[PackSource] = ()) -> LintReport:
    """Lay a pack over the store and other packs, and check it. A pack that does not load raises InputError."""
    pack = load_pack(source)
    below = [*open_store().snapshot(), *map(load_pack, packs)]
    store = MemoryStore(below if any(other.model_dump() == pack.model_dump() for other in below) else [*below, pack])
    engines = {"null": Engine(store=store, goal_log=False)}
    problems = [*dead_entries(engines["null"].graph, pack), *idle_rules(engines["null"].graph, pack)]
    for number, example in enumerate(pack.examples):
        try:
            if (robot := example.model_dump_json(include={"robot"}) if example.robot else "null") not in engines:
                engines[robot] = Engine(store=store, robot=example.robot, goal_log=False)
            faults = list(example_faults(example, engines[robot].ask(example.goal, scene=example.scene)))
        except InputError as error:
            faults = [str(error)]
        if faults:
            problems.append(pack_error(pack, ["examples", number], f"'{example.goal}': {'; '.join(faults)}"))
    graph = engines["null"].graph
    advice = tuple(map(str, (*doubtful_classes(graph, pack), *doubtful_chains(graph, pack))))
    return LintReport(
        pack=str(pack.name), examples=len(pack.examples), problems=tuple(map(str, problems)), advice=advice
    )


def example_faults(example: Example, answer: Answer) -> Iterator[str]:
    if answer.status is not example.status:
        yield f"the status is {answer.status}, not {example.status}" + "".join(
            f" ({hint})" for hint in answer.hints[:1]
        )
        return
    steps, makes = (answer.plans[0].steps, answer.plans[0].makes) if answer.plans else ((), {})
    named = {name for step in steps for name in (step.object, step.instrument, step.destination)}
    yield from (f"the plan does not use {name}" for name in example.uses if name not in named)
    yield from (f"the plan uses {name}" for name in example.avoids if name in named)
    remaining = (step.verb for step in steps)
    if not all(verb in remaining for verb in example.verbs):
        yield f"the verbs are {', '.join(step.verb for step in steps) or 'none'}"
    for name, states in example.makes.items():
        yield from (
            f"the plan does not make {name}'s {s} {v}" for s, v in states.items() if makes.get(name, {}).get(s) != v
        )
    best = answer.candidates[0].object if answer.candidates else None
    if example.first and best != example.first:
        yield f"the best candidate is {best}, not {example.first}"


def idle_rules(graph: Graph, pack: Pack) -> Iterator[InputError]:
    """Apart from `dead_entries`, since a ban may well be drafted before the chain that it is about."""
    for rule in (rule for rule in graph.prohibitions if rule.name in pack.prohibitions):
        is_about_something = all(graph.members(type_) for type_ in (rule.object, rule.involving) if type_)
        if is_about_something and not (pack.prohibitions[rule.name].note or can_fire(graph, rule)):
            problem = "no affordance does this to such an object, so the rule can never fire"
            mend = "Check its verbs, makes and with, or say why in a note"
            yield pack_error(pack, ["prohibitions", rule.name], problem, mend)


def dead_entries(graph: Graph, pack: Pack) -> Iterator[InputError]:
    def is_filled(type_: Type) -> bool:
        parts = (grades for known in graph.classes.values() for grades in known.parts.values())
        return bool(graph.members(type_)) or any(map(type_.fit, parts))

    for name in (name for name in pack.affordances if name in graph.affordances):
        affordance, where = graph.affordances[name], ["affordances", name]
        for role in affordance.roles.values():
            if not is_filled(role.type):
                yield pack_error(
                    pack, [*where, "roles"], f"no class can be '{role.name}'", f"Give one the traits: {role.type}"
                )
        if affordance.way and affordance.way not in graph.affordances:
            yield pack_error(pack, [*where, "variant_of"], f"no affordance is called '{affordance.way}'")
        if all(set(outcome.effects) <= set(affordance.needs) for outcome in affordance.outcomes):
            yield pack_error(pack, where, "it needs all that it makes, so it can change nothing")
    for rule in (rule for rule in graph.prohibitions if rule.name in pack.prohibitions):
        if not is_filled(rule.object) or (rule.involving and not is_filled(rule.involving)):
            yield pack_error(pack, ["prohibitions", rule.name], "no class fits it, so it forbids nothing")
        elif rule.context and not is_filled(rule.context.type):
            where = ["prohibitions", rule.name, rule.context.relation.value]
            yield pack_error(pack, where, "no class fits it, so the rule can never fire")
    for name, entry in pack.objects.items():
        for parent in graph.classes[name].parents[:1] if entry.share and name in graph.classes else ():
            kinds = (graph.classes[child] for child in graph.children[parent])
            if (total := sum(kind.share or 0 for kind in kinds if kind.parents[0] == parent)) > 1.001:
                problem = f"the kinds of {parent} have shares of {total:g} in all"
                yield pack_error(pack, ["objects", name, "share"], problem, "Lower some")
    for name, state in pack.states.items():
        has_commands = name not in PLACE_STATES and name in graph.states and (state.verbs or state.undo)
        if has_commands and not (graph.all_achievers(name, True) or graph.all_achievers(name, False)):
            yield pack_error(pack, ["states", name], "it has commands, but no affordance changes it")
