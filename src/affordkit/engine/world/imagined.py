"""The world of a question that comes with no scene."""

from collections.abc import Iterable
from dataclasses import replace

from affordkit.engine.world.literals import granted
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.knowledge.graph import Graph
from affordkit.schema.graph import ObjectClass, Type

RARE_SHARE = 0.005
"""The share of a kind that states none, beside siblings that do."""


class ImaginedWorld(World):
    """Whatever an action needs is there, named by its class. Unlike a scene's world, it grows as it is asked."""

    imagined = True

    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        self._named: tuple[str, ...] = ()

    @property
    def listed(self) -> list[Thing]:
        """What the goal names."""
        return [self.things[id_] for id_ in self._named]

    def imagine(self, kind: ObjectClass | None, id_: str, *, listed: bool = False) -> Thing:
        if id_ not in self.things:
            thing = Thing(id_, id_, kind, kind.grades if kind else {})
            if kind:
                thing.state, thing.measures = kind.state, kind.measures
            self.put(thing)
            self.fit_parts(thing)
        if listed and id_ not in self._named:
            self._named += (id_,)
        return self.things[id_]

    def fillers(self, type_: Type) -> Iterable[Thing]:
        named = [thing for thing in self.listed if type_.fit(thing.grades)]
        yield from named
        for kind in self.graph.exemplars(type_):
            if not any(kind.name in thing.grades for thing in named):
                yield self.imagine(kind, kind.name)

    def part_fillers(self, whole: Thing, type_: Type) -> Iterable[Thing]:
        if always := [part for part in super().part_fillers(whole, type_) if part.part_name]:
            return always
        named = [t for t in self.listed if t.id != whole.id and t.kind and t.kind.part_of and type_.fit(t.grades)]
        kinds = [k for k in self.graph.members(type_) if not k.abstract and any(w in whole.grades for w in k.part_of)]
        widest = [kind for kind in kinds if not any(self.graph.classes[p] in kinds for p in kind.parents)]
        return [self._fitted(part, whole) for part in named or [self.imagine(kind, kind.name) for kind in widest]]

    def whole_fillers(self, part: Thing, type_: Type) -> Iterable[Thing]:
        whole = next((thing for thing in self.fillers(type_) if thing.id != part.id), None)
        if whole and whole.id not in self.things[part.id].wholes:
            self.put(replace(self.things[part.id], wholes={**self.things[part.id].wholes, whole.id: 1.0}))
        return [whole] if whole else []

    def _fitted(self, part: Thing, whole: Thing) -> Thing:
        if whole.id not in part.wholes:
            part = replace(part, wholes={**part.wholes, whole.id: 1.0})
            if part.kind and part.id not in self._named and (share := self._commonness(part.kind)) < 1:
                part.doubts = (granted(part.id, f"{whole.id} has a {part.id}", share),)
            self.put(part)
        return part

    def _commonness(self, kind: ObjectClass) -> float:
        if not kind.parents:
            return 1.0
        parent = self.graph.classes[kind.parents[0]]
        if not kind.share and not self.graph.kinds(parent.name):
            return 1.0
        return (kind.share or RARE_SHARE) * self._commonness(parent)
