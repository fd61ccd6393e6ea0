"""The graph writes the prompts: what was asked for, its kinds, its wholes, and look-alikes to compete with them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from affordkit.knowledge import words
from affordkit.knowledge.graph import Graph
from affordkit.schema.base import MAX_NAME_LENGTH, tidy
from affordkit.schema.errors import InputError
from affordkit.schema.graph import ObjectClass
from affordkit.schema.placement import Placement
from affordkit.schema.vision import Concept

MAX_LABELS = 1000
_OTHER_NAMES = 2


@dataclass(frozen=True, slots=True)
class Group:
    """What is found as one thing: a class, or a family of kinds that are told apart afterwards."""

    name: str
    members: tuple[str, ...]
    kinds: dict[str, float] = field(default_factory=dict)
    """A family's kinds, each with its share."""


class Vocabulary:
    """The concepts that a detector is asked for, for one list of labels, and how they bear on each other."""

    def __init__(self, graph: Graph, labels: Sequence[str]) -> None:
        self._graph = graph
        self._classes: dict[str, ObjectClass | None] = {}
        self.meanings = {label: self.meaning(label) for label in checked(labels)}
        """For each label as it was typed, its class, or itself if no pack knows it."""
        asked = set(self.meanings.values())
        wholes = {whole for name in asked for whole in self.wholes(name)}
        self.asked = frozenset(map(self.family, asked))
        self.sought = frozenset(self.family(name) for name in asked | wholes)
        """The groups that are reported. The others only compete."""
        rivals = {rival for name in self.sought for member in self._members(name) for rival in self.look_alikes(member)}
        self.groups = [self._group(name) for name in sorted(self.sought | set(map(self.family, rivals)))]
        self.concepts = [self.concept(member) for group in self.groups for member in group.members]
        self.column = {concept.name: index for index, concept in enumerate(self.concepts)}
        self.competes = np.array([[self._yields(group, rival) for rival in self.groups] for group in self.groups])
        """groups x groups: whether the second takes score from the first where both fit a box."""

    def meaning(self, label: str) -> str:
        """A label with more words than a class's name ("red cup") keeps them, since the detector can use them."""
        return next(iter(self._graph.names.named(label)), tidy(label))

    def concept(self, name: str) -> Concept:
        typed = sorted({_spoken(label) for label, meaning in self.meanings.items() if meaning == name})
        if not (known := self._graph.classes.get(name)):
            return Concept(name, (_spoken(name),))
        # A name that is also another class's would draw that class's boxes.
        own = [other for other in known.names if self._graph.names.named(other) == (name,)]
        # A single word is often something else out of context, and a pack that cares says `seen_as`.
        described = known.seen_as or [other for other in own if " " in other][:_OTHER_NAMES]
        if known.abstract and known.seen_as:
            return Concept(name, known.seen_as)
        phrases = {words.key(phrase): phrase for phrase in (*typed, *described, name)}
        return Concept(name, tuple(sorted(phrases.values())))

    def family(self, name: str) -> str:
        """The most general class that has a placement and of which this is a kind; else the name itself."""
        known = self._graph.classes.get(name)
        if known and known.share and known.parents and self._graph.classes[known.parents[0]].sits:
            return self.family(known.parents[0])
        return name

    def kinds(self, name: str) -> dict[str, float]:
        """The kinds in its family that a name covers, with their shares. Empty outside families."""
        every = self._graph.kinds(self.family(name)) if self.sits(name) else {}
        return {kind: share for kind, share in every.items() if self.is_a(kind, name)}

    def is_a(self, name: str, general: str) -> bool:
        known = self._class(name)
        return name == general or (known is not None and general in self._graph.classes and general in known.grades)

    def related(self, first: str, second: str) -> bool:
        """Whether one thing can be both."""
        return self.is_a(first, second) or self.is_a(second, first)

    def sits(self, name: str) -> Placement | None:
        known = self._class(name)
        return known.sits if known and known.part_of else None

    def wholes(self, name: str) -> tuple[str, ...]:
        known = self._class(name)
        return known.part_of if known else ()

    def belongs_on(self, part: str, whole: str) -> bool:
        known = self._class(whole)
        return any(self.is_a(whole, name) for name in self.wholes(part)) or bool(known and part in known.parts)

    def look_alikes(self, name: str) -> tuple[str, ...]:
        known = self._class(name)
        return known.looks_like if known else ()

    def placed_kind(self, name: str) -> str | None:
        """The class itself if it has a placement, else its one child that has: a `handle` may be a `door handle`."""
        found = [name] if self.sits(name) else [c for c in self._graph.children.get(name, ()) if self.sits(c)]
        return found[0] if len(found) == 1 else None

    def _class(self, name: str) -> ObjectClass | None:
        """A "red door" has the wholes and look-alikes of a door. A look-alike that is a class's other name has none."""
        if name not in self._classes:
            read = self._graph.names.read(name)
            kind = read.kind if read.exact and not self._graph.names.named(name) else None
            self._classes[name] = self._graph.classes.get(name) or self._graph.classes.get(kind or "")
        return self._classes[name]

    def _members(self, name: str) -> tuple[str, ...]:
        """A family's kinds, and the general classes between them and its root."""
        classes = self._graph.classes
        above = (key for kind in self.kinds(name) for key in classes[kind].grades if key in classes)
        return tuple(sorted({name, *(key for key in above if self.family(key) == name)}))

    def _group(self, name: str) -> Group:
        return Group(name, self._members(name), self.kinds(name))

    def _share_a_name(self, first: str, second: str) -> bool:
        """A kettle and an electric kettle would otherwise halve each other's scores. A look-alike always competes."""
        one, other = self._class(first), self._class(second)
        if not (one and other) or one.part_of or other.part_of:
            return False
        if second in one.looks_like or first in other.looks_like:
            return False
        return not {one.name, *one.names, *one.seen_as}.isdisjoint({other.name, *other.names, *other.seen_as})

    def _yields(self, group: Group, rival: Group) -> bool:
        if group is rival or any(self.belongs_on(rival.name, member) for member in group.members):
            return False
        if self._share_a_name(group.name, rival.name):
            return False
        pairs = ((group, rival), (rival, group))
        return not any(
            self.is_a(m, general.name) for special, general in pairs if not general.kinds for m in special.members
        )


def checked(labels: Iterable[str]) -> list[str]:
    if isinstance(labels, str):
        raise InputError("labels are a list of texts, not one text", mend=f"Write [{labels!r}]")
    distinct = list(dict.fromkeys(labels))
    if not distinct or not all(isinstance(label, str) and any(c.isalnum() for c in label) for label in distinct):
        raise InputError("give at least one label, and a word in each")
    if len(distinct) > MAX_LABELS:
        raise InputError(f"at most {MAX_LABELS:,} labels are looked for at once, and these are {len(distinct):,}")
    if long := next((label for label in distinct if len(label) > 5 * MAX_NAME_LENGTH), None):
        raise InputError(f"the label '{long[:50]}' is over {5 * MAX_NAME_LENGTH:,} characters", mend="Shorten it")
    return distinct


def _spoken(label: str) -> str:
    return tidy(label.replace("_", " "))
