"""Entities and relations as plain objects, between the packs on one side and the queries on the other."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from affordkit.knowledge.typedb.layout import ATTRIBUTES, OWNER, TERMS


@dataclass(eq=False, slots=True)
class Node:
    """An entity or a relation, with its attributes and links."""

    type: str
    has: dict[str, Any] = field(default_factory=dict)
    """Attribute values; a list where there may be several."""
    links: dict[str, list["Node"]] = field(default_factory=dict)
    statements: dict[str, list["Node"]] = field(default_factory=dict)
    """The relations whose owner it is, by type."""
    iid: str = ""
    """Empty until it is stored."""

    def state(self, type_: str, **has: Any) -> "Node":
        """Add a statement about this node."""
        statement = Node(type_, has, {OWNER: [self]})
        self.statements.setdefault(type_, []).append(statement)
        return statement

    def link(self, role: str, player: "Node") -> "Node":
        self.links.setdefault(role, []).append(player)
        return player

    def stated(self, type_: str) -> list["Node"]:
        return ordered(self.statements.get(type_, ()))

    def players(self, role: str) -> list["Node"]:
        return ordered(self.links.get(role, ()))

    def name_of(self, role: str) -> str | None:
        return self.links[role][0].has["name"] if role in self.links else None

    @property
    def extended(self) -> bool:
        """Whether it has an attribute that someone added to the schema."""
        return not self.has.keys() <= ATTRIBUTES

    def parts(self) -> list["Node"]:
        """The nodes that exist only to describe this one."""
        found = {self: None}
        waiting = [self]
        while waiting:
            for node in waiting.pop()._neighbours():
                if node not in found and node.type not in (*TERMS, "pack"):
                    found[node] = None
                    waiting.append(node)
        return list(found)[1:]

    def _neighbours(self) -> Iterator["Node"]:
        for statements in self.statements.values():
            yield from statements
        for role, players in self.links.items():
            if role != OWNER:
                yield from players


def ordered(nodes: Iterable[Node]) -> list[Node]:
    """By position. Those without one follow, and IIDs rise in the order of insertion."""
    return sorted(nodes, key=lambda node: ("position" not in node.has, node.has.get("position", 0), node.iid))


class TermNodes:
    """Gives the one node of each category, state and verb."""

    def __init__(self, stored: Iterable[Node] = ()) -> None:
        self.nodes = {(node.type, node.has["name"]): node for node in stored if node.type in TERMS}

    def __call__(self, type_: str, name: str) -> Node:
        if (type_, name) not in self.nodes:
            self.nodes[type_, name] = Node(type_, {"name": name})
        return self.nodes[type_, name]
