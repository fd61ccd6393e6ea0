"""Picks what the model should know about a topic: the part of the vocabulary that bears on it, and evidence."""

from collections import Counter
from collections.abc import Iterable, Sequence

from affordkit.knowledge import words
from affordkit.knowledge.facts import FactStore
from affordkit.knowledge.graph import PLACE_STATES, Graph
from affordkit.schema.answer import Evidence
from affordkit.schema.draft import Topic
from affordkit.schema.graph import Affordance

MAX_SENTENCES = 8
_LONGEST_SENTENCE = 300
_CLASSES, _THINGS, _STATES, _COMMON_STATES = 20, 4, 14, 6


def evidence_for(topic: Topic, graph: Graph, facts: FactStore) -> tuple[Evidence, ...]:
    if topic.kind == "manual":
        return (Evidence(source=topic.origin or "manual", text=topic.text),)
    found = facts.about(topic.text, limit=2 * MAX_SENTENCES) if topic.kind == "object" else []
    found += facts.search(topic.text, limit=MAX_SENTENCES)
    for name in mentioned_classes(graph, topic.text)[:3] if topic.kind == "goal" else ():
        found += facts.about(name, limit=3)
    distinct = {f.sentence: f for f in found if f.relation != "Synonym" and len(f.sentence) <= _LONGEST_SENTENCE}
    kept = list(distinct.values())[:MAX_SENTENCES]
    return tuple(Evidence(source=f"{fact.source}, {fact.licence}", text=fact.sentence) for fact in kept)


def mentioned_classes(graph: Graph, text: str) -> list[str]:
    """In the order of the text. The longest name wins, so the words of one are not also read alone."""
    tokens, found, start = words.split(text), list[str](), 0
    while start < len(tokens):
        size = next((n for n in (4, 3, 2) if graph.names.named(" ".join(tokens[start : start + n]))), 1)
        if len(phrase := " ".join(tokens[start : start + size])) > 2:
            found += graph.names.named(phrase)[:1]
        start += size
    return list(dict.fromkeys(found))[:_CLASSES]


def parent_choices(graph: Graph, mentioned: Sequence[str]) -> list[str]:
    parents = [parent for name in mentioned for parent in graph.classes[name].parents]
    return list(dict.fromkeys([*mentioned, *parents, *(name for name, c in graph.classes.items() if c.abstract)]))


def thing_choices(graph: Graph, topic: Topic, listed: Sequence[str], mentioned: Sequence[str]) -> list[str]:
    """What the model listed, and what the topic and its evidence name. A heading must be the topic's own."""
    named = mentioned_classes(graph, topic.text) if topic.kind != "object" else listed[:1]
    headings = {name for name, known in graph.classes.items() if known.abstract}.difference(named)
    more = [name for name in mentioned if name not in headings][:_THINGS]
    return [name for name in dict.fromkeys([*listed, *named, *more]) if name not in headings]


def state_choices(graph: Graph, text: str, related: Iterable[Affordance]) -> list[str]:
    """The states that the text's words ask for, those that related chains change, and the commonest."""
    said = {base for word in words.split(text) for base in words.bases(word)}
    plain = {name: entry for name, entry in graph.states.items() if name not in PLACE_STATES and not entry.relation}
    spoken = [
        name
        for name, entry in plain.items()
        if any(said.issuperset(phrase.split()) for phrase in (name, *entry.names, *entry.verbs, *entry.undo))
    ]
    common = Counter(state for chain in graph.affordances.values() for state in _changed(chain) if state in plain)
    near = [state for chain in related for state in _changed(chain) if state in plain]
    chosen = [*list(dict.fromkeys([*spoken, *near]))[:_STATES], *dict(common.most_common(_COMMON_STATES))]
    return list(dict.fromkeys(chosen))


def commands(graph: Graph) -> list[str]:
    """One command for each thing that can be asked for."""
    firsts = (verbs[0] for state in graph.states.values() for verbs in (state.verbs, state.undo) if verbs)
    return list(dict.fromkeys([*firsts, *graph.phrases]))


def chains_naming(graph: Graph, classes: Sequence[str]) -> list[Affordance]:
    """The accepted chains that name any of these classes, those with the first of them first."""
    found = (
        chain
        for name in classes
        for chain in graph.affordances.values()
        if any(name in options for role in chain.roles.values() for options in role.type.all_of)
    )
    return list(dict.fromkeys(found))


def _changed(chain: Affordance) -> list[str]:
    return [effect.state for outcome in chain.outcomes for effect in outcome.effects]
