"""The things whose looks the packs describe. They compete for any box, and are what a vague goal looks for."""

from functools import cached_property

from affordkit.knowledge.graph import Graph
from affordkit.perception.part_search import Sought
from affordkit.perception.vocabulary import Vocabulary
from affordkit.schema.graph import ObjectClass
from affordkit.schema.vision import Concept

_HELD = ("graspable", "control")
_HELD_WORDS = ("handle", "stem", "knob", "button", "switch", "toggle", "lever", "grip")


class Everyday:
    """For one graph."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._rivals: dict[str, tuple[Concept, ...]] = {}

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Those that are things of their own. Handles and the like are found on their wholes."""
        classes = self._graph.classes
        parts = {part for known in classes.values() for part in known.parts}
        return tuple(
            name
            for name, known in classes.items()
            if known.seen_as and not known.abstract
            if not (known.part_of or name in parts) or any(not classes[parent].part_of for parent in known.parents)
        )

    @cached_property
    def concepts(self) -> tuple[Concept, ...]:
        return tuple(map(Vocabulary(self._graph, self.names).concept, self.names)) if self.names else ()

    def kind(self, label: str) -> ObjectClass | None:
        return self._graph.classes.get(label) or self._graph.classes.get(self._graph.names.read(label).kind or "")

    def kinds(self, label: str) -> list[str]:
        """The everyday kinds of a class. A detector that is asked for a cup may overlook a mug."""
        known = self._graph.classes.get(label)
        children = self._graph.children.get(label, ()) if known and not (known.part_of or known.looks_like) else ()
        return [child for child in children if child in self.names]

    def spoken(self, label: str) -> str:
        """One phrase for a class."""
        known = self._graph.classes.get(label)
        return known.seen_as[0] if known and known.seen_as else label

    def rivals(self, label: str) -> tuple[Concept, ...]:
        """What a thing of this class is not: neither a kind of it, nor its whole or part, nor called alike."""
        if label not in self._rivals:
            own = self.kind(label)
            self._rivals[label] = tuple(
                concept
                for concept in self.concepts
                if concept.name != label and not (own and _may_be(own, self._graph.classes[concept.name]))
            )
        return self._rivals[label]

    def sought(self, whole: str, part: str) -> Sought:
        kind, described = self.kind(whole), self._graph.classes.get(part)
        parts = kind.parts if kind else {}
        own = next((name for name in parts if name in (part, part.removesuffix("s"), part.split()[-1])), None)
        names = described.seen_as if described and described.abstract and described.seen_as else (part,)
        is_held = any(trait in parts.get(own or "", ()) for trait in _HELD) or part.endswith(_HELD_WORDS)
        siblings = tuple(name for name in parts if name != own)
        is_loose = bool(is_held and kind and own and self._graph.can("held", True, kind.grades))
        is_loose = is_loose and "graspable" in parts[str(own)] and not any("sharp" in parts[s] for s in siblings)
        strangers = tuple(concept for concept in self.rivals(whole) if not {*concept.name.split()} & {*part.split()})
        return Sought(whole, names, siblings, is_held, is_loose, strangers)


def _may_be(one: ObjectClass, other: ObjectClass) -> bool:
    called_alike = {one.name, *one.names, *one.seen_as} & {other.name, *other.names, *other.seen_as}
    return bool(called_alike) or any(
        first.name in second.grades or first.name in second.parts for first, second in ((one, other), (other, one))
    )
