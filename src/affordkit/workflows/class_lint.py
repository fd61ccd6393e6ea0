"""Finds the flaws that recur in a pack's objects: in their parents, names, uses and exceptions."""

from collections.abc import Iterator
from dataclasses import replace

from affordkit.knowledge import words
from affordkit.knowledge.classes import NOT
from affordkit.knowledge.graph import Graph
from affordkit.knowledge.packs import pack_error
from affordkit.schema.errors import InputError
from affordkit.schema.graph import ANY_THING, ObjectClass
from affordkit.schema.pack import ObjectEntry, Pack

Flaw = tuple[str, str, str]
"""The field, what is wrong with it, and the mend."""

_CATCH_ALLS = {ANY_THING, "fixture"}


def doubtful_classes(graph: Graph, pack: Pack) -> Iterator[InputError]:
    """An entry with a `note` has been thought about, and is passed over."""
    for name, entry in pack.objects.items():
        if name in graph.classes and entry.status == "accepted" and not entry.note:
            for check in (_parents, _names, _uses, _exceptions):
                for field, problem, mend in check(graph, graph.classes[name], entry):
                    yield pack_error(pack, ["objects", name, field], problem, mend)


def _parents(graph: Graph, known: ObjectClass, entry: ObjectEntry) -> Iterator[Flaw]:
    noun = known.name.rpartition(" ")[2]
    head = graph.classes.get(noun)
    is_apart = head and noun not in known.grades and noun not in known.names
    if head and is_apart and set(head.parents).intersection(entry.is_a) - _CATCH_ALLS:
        problem = f"it stands beside '{noun}', so a goal that says '{noun}' does not find it"
        yield "is_a", problem, f"Put it under '{noun}', give it that name, or say in a note why it is none"


def _names(graph: Graph, known: ObjectClass, entry: ObjectEntry) -> Iterator[Flaw]:
    for name in entry.names:
        key = words.key(name)
        if words.key(known.name) in (key, *words.singulars(key)):
            yield "names", f"'{name}' is only its plural or another spelling", "Remove it"
        elif name in graph.classes and known.name in graph.classes[name].grades:
            yield "names", f"'{name}' is a narrower thing, with a class of its own", "Remove it"
    for name in graph.regions.intersection((*entry.names, *([known.name] if entry.is_a else []))):
        yield "names", f"'{name}' is also a place on a thing, which goals could no longer name", "Use a longer name"


def _uses(graph: Graph, known: ObjectClass, entry: ObjectEntry) -> Iterator[Flaw]:
    parents = [graph.classes[parent] for parent in known.parents]
    inherited = {use for parent in parents for use, _, _ in graph.uses(parent)}
    ancestors = (graph.classes[key] for key in known.grades if key != known.name and key in graph.classes)
    for ancestor in ancestors:
        for use in (use for use in entry.uses if use in ancestor.uses and use in inherited):
            mend = f"Remove it here or, if it does not hold of every {ancestor.name}, there"
            yield "uses", f"it inherits '{use}' from {ancestor.name}", mend
    offered = {
        said for use, holder, _ in graph.uses(replace(known, lost_uses=frozenset())) for said in (use, f"as {holder}")
    }
    for use in entry.uses:
        if use.startswith(NOT) and use.removeprefix(NOT) not in offered:
            yield "uses", f"it inherits no such use, so '{use}' changes nothing", "Spell it as the parent does"


def _exceptions(graph: Graph, known: ObjectClass, entry: ObjectEntry) -> Iterator[Flaw]:
    for trait, grade in entry.traits.items():
        if not grade and entry.is_a and not any(trait in graph.classes[parent].grades for parent in known.parents):
            yield "is", f"no parent is '{trait}', so the exception changes nothing", "Check the parent, or remove it"
