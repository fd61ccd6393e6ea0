"""Finds the flaws that recur in a pack's objects: in their parents, names, traits, measures, uses and exceptions."""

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

_LIGHT_KG, _HEAVY_KG, _WIDE_CM, _FAR_OFF = 3, 40, 60, 3
_NOT_LIFTED = {"portable", "fixture", "animal", "person"}
_EXCLUSIVE = (
    ("fixture", "portable"),
    ("electric", "washable"),
    ("electric", "heatable"),
    ("metal", "plastic"),
    ("toxic", "food"),
    ("toxic", "food safe"),
)
_IMPLIED = {"electric": "electric", "cordless": "rechargeable"}
"""A first word of a name, and the trait that such a thing has."""
_DENIED = {"wooden": "metal", "plastic": "metal", "paper": "fragile"}
"""A first word of a name, and a trait that such a thing lacks."""
_USES_REST_ON = {
    "container": {"pack", "store", "hold"},
    "watertight": {"drink", "pour"},
    "food safe": {"food", "vegetables", "eat", "drink"},
    "has sharp part": {"cut", "chop", "slice", "carve"},
    "light source": {"brighten"},
}
"""A trait, and the words of uses that cannot hold without it."""


def doubtful_classes(graph: Graph, pack: Pack) -> Iterator[InputError]:
    """An entry with a `note` has been thought about, and is passed over."""
    for name, entry in pack.objects.items():
        if name in graph.classes and entry.status == "accepted" and not entry.note:
            for check in (_parents, _names, _traits, _measures, _uses, _stranded_uses, _exceptions):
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
        elif problem := _belied(name, known):
            yield "names", f"'{name}' is a narrower or different thing, since {problem}", "Give it a class of its own"
    for name in graph.regions.intersection((*entry.names, *([known.name] if entry.is_a else []))):
        yield "names", f"'{name}' is also a place on a thing, which goals could no longer name", "Use a longer name"


def _belied(name: str, known: ObjectClass) -> str | None:
    word, _, noun = name.partition(" ")
    if noun and word in _IMPLIED and _IMPLIED[word] not in known.grades:
        return f"the class is not {_IMPLIED[word]}"
    if noun and _DENIED.get(word) in known.grades:
        return f"the class is {_DENIED[word]}"
    return None


def _traits(graph: Graph, known: ObjectClass, entry: ObjectEntry) -> Iterator[Flaw]:
    for pair in _EXCLUSIVE:
        is_inherited = any(set(pair) <= graph.classes[parent].grades.keys() for parent in known.parents)
        if all(known.grades.get(key) == 1 for key in pair) and not is_inherited and (entry.is_a or entry.traits):
            yield "is", f"it is both '{pair[0]}' and '{pair[1]}'", "Check the parent, or make an exception"
    if entry.is_a and (problem := _belied(known.name, known)):
        yield "is", f"its name says otherwise, but {problem}", "Give it the trait, or make an exception"


def _measures(graph: Graph, known: ObjectClass, entry: ObjectEntry) -> Iterator[Flaw]:
    if known.abstract or not (entry.is_a or entry.measures):
        return
    mass, width = known.measures.get("mass"), known.measures.get("width")
    if mass and mass <= _LIGHT_KG and not (known.part_of or _NOT_LIFTED & known.grades.keys()):
        yield "is", f"it weighs {mass:g} kg, yet no robot may pick it up", "Make it portable, or a fixture"
    if mass and mass > _HEAVY_KG and known.grades.get("portable") == 1:
        yield "is", f"it is portable, yet weighs {mass:g} kg", "Check the parent and the mass"
    if width and width > _WIDE_CM and "portable" in known.grades and "bulky" not in known.grades:
        yield "is", f"it is {width:g} cm wide, yet may go in any cupboard or box", "Make it bulky"
    parent = next((graph.classes[key] for key in known.parents if "mass" in graph.classes[key].measures), None)
    if parent and mass == parent.measures["mass"] and "width" in entry.measures and "mass" not in entry.measures:
        widths = sorted((entry.measures["width"], parent.measures.get("width", entry.measures["width"])))
        if widths[1] > _FAR_OFF * widths[0]:
            yield "measures", f"it is far from {parent.name} in width, yet inherits its {mass:g} kg", "Give it a mass"


def _stranded_uses(graph: Graph, known: ObjectClass, entry: ObjectEntry) -> Iterator[Flaw]:
    if not (entry.is_a and (entry.traits or entry.parts)):
        return
    for use, holder, _ in graph.uses(known):
        had = graph.classes[holder].grades if holder in graph.classes else ()
        for trait, said in _USES_REST_ON.items():
            is_dropped = trait not in known.grades and any(trait in graph.classes[p].grades for p in known.parents)
            if is_dropped and trait in had and said.intersection(use.split()):
                yield "uses", f"it inherits '{use}' from {holder}, but drops '{trait}'", f"Add the use 'not {use}'"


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
