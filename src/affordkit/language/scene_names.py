"""The scene's ids and labels, indexed for reading."""

from collections.abc import Sequence
from functools import cached_property

from affordkit.knowledge import words
from affordkit.knowledge.graph import Graph
from affordkit.schema.graph import Grades
from affordkit.schema.reader import SceneName

Entry = tuple[str, Grades]
"""An id or a label, with the classes of its object."""


class SceneIndex:
    """Built once for a scene, and kept for as long as the scene's names stay the same."""

    def __init__(self, graph: Graph, names: Sequence[SceneName]) -> None:
        self._graph, self.names = graph, tuple(names)
        self.by_key: dict[str, Entry] = {}
        self.words: set[str] = set()
        self._spellings: dict[str, dict[str, Grades]] = {}
        self._by_class: dict[str, list[Grades]] = {}
        for id_, label, classes in self.names:
            for name in (label, id_):
                key, parts = words.spelling(name)
                if (earlier := self.by_key.get(key)) and earlier[0] != name:
                    self._spellings.setdefault(key, dict([earlier]))[name] = classes
                self.by_key[key] = name, classes
                self.words.update(parts)

    def entry(self, key: str, text: str) -> Entry:
        """Where ids differ only in their punctuation, the one that was typed wins."""
        last = self.by_key[key]
        typed = (entry for entry in reversed(self._spellings.get(key, {}).items()) if entry[0] in text)
        return last if last[0] in text else next(typed, last)

    def of_class(self, kind: str) -> list[Grades]:
        """The classes of each different sort of object that is of this kind."""
        if kind not in self._by_class:
            self._by_class[kind] = [classes for classes in self._sorts if kind in classes]
        return self._by_class[kind]

    @cached_property
    def has_someone(self) -> bool:
        return any(map(self._graph.is_agent, self._sorts))

    @cached_property
    def misnamed(self) -> dict[str, str]:
        """The label of each object whose id is the name of some other class."""
        names = self._graph.names
        return {id_: label for id_, label, classes in self.names if names.is_misnomer(id_, label, classes)}

    @cached_property
    def by_last_word(self) -> dict[str, list[Grades]]:
        """Of the names that have several words."""
        index: dict[str, list[Grades]] = {}
        for name, classes in self.by_key.values():
            if len(parts := words.spelling(name)[1]) > 1:
                index.setdefault(parts[-1], []).append(classes)
        return index

    @cached_property
    def _sorts(self) -> list[Grades]:
        # Objects of one class share one mapping.
        return list({id(name.classes): name.classes for name in self.names}.values())
