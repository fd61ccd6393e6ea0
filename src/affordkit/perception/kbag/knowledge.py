"""The knowledge that a model carries: sentences about objects, and the search for the objects in an instruction."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, zip_longest
from typing import TYPE_CHECKING

from affordkit.knowledge import words
from affordkit.schema.base import Model, tidy
from affordkit.schema.graph import ObjectClass

if TYPE_CHECKING:
    from affordkit.knowledge.facts import FactStore
    from affordkit.knowledge.graph import Graph
    from affordkit.perception.kbag.entities import PhraseFinder

FACTS_PER_OBJECT = 5
OBJECTS_PER_USE = 3
MAX_SENTENCES = 12

_BEFORE_A_PURPOSE = {"", "to", "for", "can", "that"}


class Entity(Model):
    """An object that a model knows sentences about."""

    sentences: tuple[str, ...]
    has_parts: bool


class KnowledgeBase(Model):
    """A copy of what the graph and the fact store said at training, so that a model's masks do not drift with them."""

    entities: dict[str, Entity]
    names: dict[str, str]
    """The entity behind each name."""
    uses: dict[str, tuple[str, ...]]
    """For each verb or phrase, the entities that afford it best."""

    @classmethod
    def collect(cls, graph: "Graph", facts: "FactStore", objects: Iterable[str] = ()) -> "KnowledgeBase":
        """Describe every class of the graph, and a data set's `objects`, which also come first for each use."""
        labels = sorted({tidy(label) for label in objects})
        actors = _actors(graph)
        classes = {name: known for name, known in graph.classes.items() if not known.abstract and name not in actors}
        names = {other: name for name, known in reversed(classes.items()) for other in known.names}
        names |= {name: name for name in classes}
        for label in labels:
            names.setdefault(label, next((name for name in graph.names.named(label) if name in classes), label))
        # "In the picture" is not about a thing on the wall.
        names = {name: entity for name, entity in names.items() if name in labels or name not in graph.names.fakes}
        familiar = {names[label] for label in labels}

        entities = {}
        for name, said in facts.sentences(sorted(set(names.values())), limit=FACTS_PER_OBJECT).items():
            known = classes.get(name)
            sentences = (*(_describe(graph, known) if known else ()), *said)
            entities[name] = Entity(sentences=sentences, has_parts=name in familiar or bool(known and known.parts))

        fits: dict[str, dict[str, float]] = {}
        for name in sorted(entities.keys() & classes.keys()):
            for use, _, grade in graph.uses(classes[name]):
                for phrase in (use, use.split()[0]):
                    fits.setdefault(phrase, {})[name] = fits.get(phrase, {}).get(name, 0) + grade
        uses = {
            phrase: tuple(sorted(fit, key=lambda name: (name not in familiar, -fit[name]))[:OBJECTS_PER_USE])
            for phrase, fit in fits.items()
        }
        return cls(entities=entities, names=names, uses=uses)

    def entities_in(self, instruction: str) -> list[str]:
        """The objects that it names. Where none has parts to find, those that afford its verb come first."""
        objects, uses = self._finders
        purposes = [found for found in uses.find(instruction) if found.after in _BEFORE_A_PURPOSE]
        verbs = {found.start for found in purposes}
        named = [self.names[found.phrase] for found in objects.find(instruction) if found.start not in verbs - {0}]
        implied: tuple[str, ...] = ()
        if purposes and not any(self.entities[name].has_parts for name in named):
            implied = self.uses[max(purposes, key=lambda found: (len(found.phrase.split()), found.start)).phrase]
        return list(dict.fromkeys([*implied, *named]))

    def passage(self, instruction: str) -> str:
        """What is known of an instruction's objects. They take turns, so that none crowds out the rest."""
        turns = zip_longest(*(self.entities[name].sentences for name in self.entities_in(instruction)))
        return " ".join([sentence for sentence in chain(*turns) if sentence][:MAX_SENTENCES])

    @cached_property
    def _finders(self) -> "tuple[PhraseFinder, PhraseFinder]":
        from affordkit.perception.kbag.entities import PhraseFinder

        return PhraseFinder(self.names, words.singulars), PhraseFinder(self.uses, words.bases)


def _actors(graph: "Graph") -> set[str]:
    """Those who take part in a chain, as the "me" of "hand me" does, are not what an instruction is about."""
    roles = (a.roles[step.actor] for a in graph.affordances.values() for step in a.steps if step.actor in a.roles)
    return {key for role in roles for options in role.type.all_of for key in options}


def _describe(graph: "Graph", known: ObjectClass) -> Iterator[str]:
    for part, traits in known.parts.items():
        verbs = [verb.name for verb in graph.verbs.values() if verb.contact in traits]
        verbs += [use for trait in traits if trait in graph.traits for use in graph.traits[trait].uses]
        purpose = f" is used to {', '.join(verbs[:3])}" if verbs else " is a part of it"
        yield f"The {part} of the {known.name}{purpose}."
    if uses := list(dict.fromkeys([*known.uses, *(use for use, _, _ in graph.uses(known))])):
        yield f"The {known.name} is used to {', '.join(uses[:4])}."
    if known.parents:
        yield f"The {known.name} is a kind of {known.parents[0]}."
