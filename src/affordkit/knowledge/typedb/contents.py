"""Turns the nodes of a database into packs, and a pack's pieces into nodes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from affordkit.knowledge.documents import Document
from affordkit.knowledge.typedb.errors import StoreError
from affordkit.knowledge.typedb.mapping import HEADER, PACK, SECTIONS, Key
from affordkit.knowledge.typedb.nodes import Node, ordered
from affordkit.knowledge.typedb.shapes import WriteContext
from affordkit.schema.base import tidy
from affordkit.schema.errors import InputError
from affordkit.schema.pack import PACK_FORMAT, Pack

_SECTION_OF = {section.type: name for name, section in SECTIONS.items()}


@dataclass
class StoredPack:
    """A pack as the database holds it: one node for each entry."""

    name: str
    units: dict[Key, Node]
    twins: list[tuple[Key, Node]] = field(default_factory=list)
    """Entries that were inserted under a name which their pack already had."""

    def check_twins(self) -> None:
        if self.twins:
            mend = "Delete one in TypeQL, or push the pack with --force"
            raise self._document({}).error(self.twins[0][0], "it is stored twice", mend)

    def pack(self) -> Pack:
        self.check_twins()
        return self._validated(self.units)

    def value(self, key: Key) -> Any:
        if key == HEADER:
            return self._validated({HEADER: self.units[HEADER]})
        return getattr(self._validated({key: self.units[key]}), key[0])[key[1]]

    def _validated(self, units: Mapping[Key, Node]) -> Pack:
        data = {"format": PACK_FORMAT, **(PACK.shape.read(units[HEADER]) if HEADER in units else {})}
        for (section, name), node in units.items():
            if section:
                found = SECTIONS[section].shape.read(node)
                data.setdefault(section, {})[name] = [] if found is None else found
        return self._document(data).validated(Pack)

    def _document(self, data: Any) -> Document:
        return Document(data, f"pack {self.name} in the store")


def stored_packs(nodes: Iterable[Node]) -> dict[str, StoredPack]:
    roots = ordered(node for node in nodes if node.type == "pack" or node.type in _SECTION_OF)
    packs = {node: StoredPack(node.has["name"], {HEADER: node}) for node in roots if node.type == "pack"}
    for node in roots:
        if node.has.get("pack-format", PACK_FORMAT) > PACK_FORMAT:
            raise StoreError(f"the stored pack '{node.has['name']}' is of a newer format. It needs a newer affordkit")
        if node.type != "pack":
            pack, key = packs[node.links["pack"][0]], (_SECTION_OF[node.type], tidy(node.has["name"]))
            if pack.units.setdefault(key, node) is not node:
                pack.twins.append((key, node))
    return {pack.name: pack for pack in packs.values()}


def as_node(key: Key, value: Any, words: WriteContext) -> Node:
    """A header or an entry with all its parts, not yet tied to a pack."""
    section = PACK if key == HEADER else SECTIONS[key[0]]
    node = Node(section.type, {} if key == HEADER else {"name": key[1]})
    section.shape.write(node, value, words)
    return node


def check_storable(pack: str, key: Key, node: Node) -> None:
    """The driver would cut a text at NUL without a word, and fail obscurely on the others."""
    for part in (node, *node.parts()):
        linked = (player.has.get("name") for players in part.links.values() for player in players)
        for value in (*part.has.values(), *linked):
            if isinstance(value, str) and ("\0" in value or value.encode(errors="replace").decode() != value):
                problem = "a text holds a NUL character or half a surrogate pair"
            elif isinstance(value, int) and not -(2**63) <= value < 2**63:
                problem = "a number is too large for 64 bits"
            else:
                continue
            where = "" if key == HEADER else f"{'.'.join(key)}: "
            raise InputError(f"{where}{problem}, which TypeDB cannot store", file=f"pack {pack}", mend="Remove it")
