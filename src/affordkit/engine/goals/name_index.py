"""Finds the few things that a name could mean, without a pass over the scene for each name."""

from collections.abc import Hashable, Iterable, Sequence

from affordkit.engine.world.state import Thing
from affordkit.knowledge import words
from affordkit.schema.graph import ObjectClass


class NameIndex:
    """The listed things by id, label and class, as they were when it was built. Results are in the scene's order."""

    def __init__(self, things: Sequence[Thing]) -> None:
        self._things = things
        self._by_id: dict[str, list[int]] = {}
        self._by_label: dict[str, list[int]] = {}
        self._by_sort: dict[Hashable, list[int]] = {}
        for number, thing in enumerate(things):
            key, parts = words.spelling(thing.label)
            self._by_id.setdefault(words.spelling(thing.id)[0], []).append(number)
            for name in (key, *parts[1:][-1:]):
                self._by_label.setdefault(name, []).append(number)
            # Things of one class share one mapping of grades.
            self._by_sort.setdefault((id(thing.grades), id(thing.kind), *thing.kinds), []).append(number)

    def with_id(self, name: str) -> list[Thing]:
        """The thing with this very id, or else those whose ids differ from it only in case and punctuation."""
        alike = [self._things[number] for number in self._by_id.get(words.key(name), ())]
        return [thing for thing in alike if thing.id == name] or alike

    def candidates(self, key: str, kinds: Sequence[ObjectClass]) -> list[Thing]:
        """Those whose label is or ends in the key, and those that are or may be of one of the classes."""
        numbers = {number for form in (key, *words.singulars(key)) for number in self._by_label.get(form, ())}
        for sort in self._by_sort.values():
            thing = self._things[sort[0]]
            for kind in kinds:
                is_wider = thing.kind and thing.kind.name in kind.parents
                if kind.name in thing.grades or kind.name in thing.kinds or is_wider:
                    numbers.update(sort)
        return self._in_order(numbers)

    def wholes(self, kinds: Sequence[ObjectClass]) -> list[Thing]:
        """Those whose class always has a part of one of these classes."""
        sorts = ((self._things[sort[0]].kind, sort) for sort in self._by_sort.values())
        return self._in_order(n for own, sort in sorts if own and any(k.name in own.parts for k in kinds) for n in sort)

    def _in_order(self, numbers: Iterable[int]) -> list[Thing]:
        return [self._things[number] for number in sorted(numbers)]
