"""Works out what a write must change, so that it undoes nobody else's work.

Each pushed piece carries the digest of what was pushed. With it a push tells three cases apart: the file changed,
the database changed, or both did.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from affordkit.knowledge.graph import Graph
from affordkit.knowledge.typedb.contents import StoredPack, as_node, check_storable, stored_packs
from affordkit.knowledge.typedb.errors import ConflictError
from affordkit.knowledge.typedb.layout import ATTRIBUTES, TERMS
from affordkit.knowledge.typedb.mapping import HEADER, SECTIONS, Key, digest, units
from affordkit.knowledge.typedb.nodes import Node, TermNodes
from affordkit.knowledge.typedb.shapes import WriteContext
from affordkit.schema.errors import InputError, did_you_mean
from affordkit.schema.pack import PACK_FORMAT, Pack

_DIGEST = "pushed-digest"


@dataclass(frozen=True, slots=True)
class PushReport:
    """What a write did to the entries. A pack's own fields, words and examples count as one."""

    packs: tuple[str, ...]
    """Those now in the store, in order."""
    added: int
    changed: int
    removed: int
    unchanged: int
    kept: tuple[str, ...]
    """Entries of the pushed packs that someone added or edited in the database, and that were left as they are."""
    dropped: tuple[str, ...]
    """The entries that were removed from packs that stay."""


@dataclass
class Edits:
    """The changes to nodes that one transaction makes."""

    inserted: list[Node] = field(default_factory=list)
    deleted: list[Node] = field(default_factory=list)
    updated: list[tuple[Node, dict[str, Any]]] = field(default_factory=list)
    """Attributes to replace; None takes one away."""
    linked: list[tuple[Node, str, Node]] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.inserted or self.deleted or self.updated or self.linked)


@dataclass
class _Piece:
    """A header or an entry as it is to be."""

    value: Any
    pushed: str | None
    rewrite: bool


class Change:
    """One write: call its verbs, then `edits`."""

    def __init__(self, nodes: Sequence[Node], referred_to: Collection[Node] = ()) -> None:
        """`referred_to` are the nodes that play a role in a relation which someone added to the schema."""
        self._nodes, self._referred_to = nodes, referred_to
        self._stored = stored_packs(nodes)
        self.order = list(self._stored)
        self._pieces: dict[str, dict[Key, _Piece]] = {}
        self._files: dict[str, Pack] = {}
        self._forced = False
        self._conflicts: list[str] = []
        self._kept: list[str] = []
        self._foreign: list[str] = []
        self._dropped: list[str] = []
        self._counts: Counter[str] = Counter()

    def push(
        self,
        packs: Sequence[Pack],
        *,
        force: bool = False,
        early: Collection[str] = (),
        may_replace: Callable[[str, Key, str], bool] | None = None,
    ) -> None:
        """A new pack comes last, or right after the one pushed before it if it is named in `early`.

        `may_replace` is asked, with its pack, key and digest, about each pushed entry that would change or go.
        """
        self._forced = force
        names = [str(pack.name) for pack in packs]
        for name, pack in zip(names, packs, strict=True):
            if name in self._files:
                raise InputError(f"two of the packs are named '{name}'", mend="Give one another name")
            self._files[name] = pack
            self._pieces[name] = self._merged(self._stored.get(name) or StoredPack(name, {}), dict(units(pack)))
            if may_replace and name in self._stored:
                for key, node in self._stored[name].units.items():
                    piece, pushed = self._pieces[name].get(key), node.has.get(_DIGEST)
                    if pushed and (not piece or piece.rewrite) and not may_replace(name, key, pushed):
                        self._foreign.append(_title(name, key))
        known = iter([name for name in names if name in self.order])
        self.order = [next(known) if name in names else name for name in self.order]
        for index, name in enumerate(names):
            if name not in self.order:
                later = (self.order.index(other) for other in names[index:] if other in self.order)
                soon = name in early and index > 0
                at = self.order.index(names[index - 1]) + 1 if soon else next(later, len(self.order))
                self.order.insert(at, name)

    def remove(self, pack: str, *, force: bool = False) -> None:
        self._forced = force
        stored = self._known(pack)
        if not force:
            self._conflicts += [_title(pack, key) for key in self._merged(stored, {}) if key != HEADER]
        self._pieces[pack] = {}
        self.order.remove(pack)

    def add(self, pack: str, key: Key, entry: Any, *, replace: bool = False) -> None:
        if pack not in self.order:
            self.order.append(pack)
        pieces = self._opened(pack)
        old = pieces.get(key)
        if old and digest(old.value) == digest(entry):
            return
        if old and not replace and getattr(old.value, "status", None) != "retracted":
            raise ConflictError(f"{_title(pack, key)} is already there, and differs. Retract it first")
        pieces[key] = _Piece(entry, old.pushed if old else None, rewrite=True)

    def retract(self, pack: str, key: Key) -> None:
        names = [name for section, name in self._known(pack).units if section == key[0]]
        if key[1] not in names:
            raise InputError(f"{_title(pack, key)} is not in the store", mend=did_you_mean(key[1], names))
        piece = self._opened(pack)[key]
        if not hasattr(piece.value, "status"):
            raise InputError(f"{key[0]} have no status, and cannot be retracted")
        if piece.value.status != "retracted":
            piece.value, piece.rewrite = piece.value.model_copy(update={"status": "retracted"}), True

    def edits(self) -> Edits:
        """Raises unless the store would then hold a sound graph."""
        self._refuse_conflicts()
        graph = Graph([self._pack(name) for name in self.order])
        words = WriteContext(TermNodes(self._nodes), graph.verb_names, {*graph.classes, *graph.traits})
        edits, doomed = Edits(), {}
        for name, pieces in self._pieces.items():
            stored = self._stored.get(name) or StoredPack(name, {})
            self._write(stored, pieces, words, edits)
            for key, node in (*stored.units.items(), *stored.twins):
                if key not in pieces or node is not stored.units[key]:
                    self._counts["removed"] += 1
                    self._dropped += [_title(name, key)] if pieces else []
                    doomed.update(dict.fromkeys([node, *node.parts()], _title(name, key)))
                elif pieces[key].rewrite:
                    doomed.update(dict.fromkeys(node.parts(), _title(name, key)))
        for position, name in enumerate(self.order):
            if name not in self._pieces:
                _update(edits, self._stored[name].units[HEADER], {"position": position})
        edits.inserted += [term for term in words.term.nodes.values() if not term.iid]
        self._delete(doomed, edits)
        return edits

    def report(self) -> PushReport:
        counts = {name: self._counts[name] for name in ("added", "changed", "removed", "unchanged")}
        return PushReport(packs=tuple(self.order), kept=tuple(self._kept), dropped=tuple(self._dropped), **counts)

    def _known(self, pack: str) -> StoredPack:
        if pack not in self._stored:
            raise InputError(f"the store has no pack '{pack}'", mend=did_you_mean(pack, self._stored))
        return self._stored[pack]

    def _opened(self, pack: str) -> dict[Key, _Piece]:
        if stored := self._stored.get(pack):
            stored.check_twins()
            pieces = {
                key: _Piece(stored.value(key), node.has.get(_DIGEST), False) for key, node in stored.units.items()
            }
        else:
            pieces = {HEADER: _Piece(Pack(format=PACK_FORMAT, name=pack), None, rewrite=True)}
        return self._pieces.setdefault(pack, pieces)

    def _merged(self, stored: StoredPack, values: dict[Key, Any]) -> dict[Key, _Piece]:
        if not self._forced:
            stored.check_twins()
        pieces = {}
        for key in {**values, **stored.units}:
            new = digest(values[key]) if key in values else None
            if key not in stored.units:
                pieces[key] = _Piece(values[key], new, rewrite=True)
                continue
            base = stored.units[key].has.get(_DIGEST)
            try:
                current = digest(value := stored.value(key))
            except InputError:
                if not self._forced or base is new is None:
                    raise
                current = ""
            bare = key == HEADER and base is None and current and value.model_fields_set == {"format", "name"}
            if current == new:
                # Pushing a pulled copy does not make another's entry the file's, for a later push to remove.
                pieces[key] = _Piece(values[key], new if base or key == HEADER else None, rewrite=False)
            elif base == new and (new is None or not self._forced):
                pieces[key] = _Piece(value, base, rewrite=False)
                self._kept.append(_title(stored.name, key))
            elif current != base and not self._forced and not bare:
                self._conflicts.append(_title(stored.name, key))
            elif key in values:
                pieces[key] = _Piece(values[key], new, rewrite=True)
        return pieces

    def _pack(self, name: str) -> Pack:
        if name not in self._pieces:
            return self._stored[name].pack()
        header = self._pieces[name][HEADER].value
        sections: dict[str, dict[str, Any]] = {section: {} for section in SECTIONS}
        for (section, entry), piece in self._pieces[name].items():
            if section:
                sections[section][entry] = piece.value
        # A copy of the pushed pack still knows its file, so that a fault gets its line.
        pack: Pack = self._files.get(name, header).model_copy(update={**dict(header), **sections})
        return pack

    def _write(self, stored: StoredPack, pieces: dict[Key, _Piece], words: WriteContext, edits: Edits) -> None:
        roots: dict[Key, Node] = {}
        positions: Counter[str] = Counter()
        for key, piece in pieces.items():
            position = self.order.index(stored.name) if key == HEADER else positions[key[0]]
            positions[key[0]] += 1
            bookkeeping = {"position": position, _DIGEST: piece.pushed}
            old = stored.units.get(key)
            if old and not piece.rewrite:
                roots[key] = old
                _update(edits, old, bookkeeping)
                self._counts["unchanged"] += 1
                continue
            node = roots[key] = as_node(key, piece.value, words)
            check_storable(stored.name, key, node)
            edits.inserted += node.parts()
            self._counts["changed" if old else "added"] += 1
            if old:
                # The entry itself stays, and with it whatever others have attached to it.
                node.iid = old.iid
                _update(edits, old, {**dict.fromkeys(old.has.keys() & ATTRIBUTES), **node.has, **bookkeeping})
                edits.linked += [(old, role, player) for role, players in node.links.items() for player in players]
            else:
                node.has.update((label, value) for label, value in bookkeeping.items() if value is not None)
                if key != HEADER:
                    node.link("pack", roots[HEADER])
                edits.inserted.append(node)

    def _delete(self, doomed: dict[Node, str], edits: Edits) -> None:
        if not doomed:
            return
        rewritten = {
            self._stored[name].units.get(key)
            for name, pieces in self._pieces.items()
            for key, piece in pieces.items()
            if piece.rewrite and name in self._stored
        }
        staying = (node for node in (*self._nodes, *edits.inserted) if node not in doomed and node not in rewritten)
        used = {*self._referred_to, *_players(staying)}
        if not self._forced:
            self._conflicts += [title for node, title in doomed.items() if node in used or node.extended]
            self._refuse_conflicts()
        freed = dict.fromkeys(node for node in _players(doomed) if node.type in TERMS)
        edits.deleted += [*doomed, *(term for term in freed if term not in used and not term.extended)]

    def _refuse_conflicts(self) -> None:
        if self._conflicts:
            raise ConflictError(
                f"this would undo changes made in the database to {_listed(self._conflicts)}. Nothing was written. "
                "Take them into your files with 'affordkit store pull', or give them up with --force"
            )
        if self._foreign:
            raise ConflictError(
                f"this would change or remove {_listed(self._foreign)}, which was not pushed from here. "
                "Nothing was written. Give your pack a 'name:' of its own, "
                "or edit and push the file that 'affordkit store pull' writes, or take the pack over with --replace"
            )


def _listed(titles: Iterable[str]) -> str:
    titles = list(dict.fromkeys(titles))
    return ", ".join(titles[:5]) + (f" and {len(titles) - 5} more" if len(titles) > 5 else "")


def _players(nodes: Iterable[Node]) -> Iterator[Node]:
    return (player for node in nodes for players in node.links.values() for player in players)


def _title(pack: str, key: Key) -> str:
    return f"pack '{pack}'" if key == HEADER else f"'{key[1]}' ({key[0]} of pack '{pack}')"


def _update(edits: Edits, node: Node, wanted: dict[str, Any]) -> None:
    if changed := {label: value for label, value in wanted.items() if node.has.get(label) != value}:
        edits.updated.append((node, changed))
