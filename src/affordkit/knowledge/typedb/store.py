"""The store that a fleet shares."""

import logging
import os
import time
import uuid
import weakref
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from threading import Event, RLock, Thread
from typing import Any

from typedb.driver import Transaction

from affordkit.knowledge.packs import PackSource, builtin_packs, load_pack, pack_error
from affordkit.knowledge.typedb.address import parse_address
from affordkit.knowledge.typedb.authorship import known_entries, note_pushed
from affordkit.knowledge.typedb.changes import Change, PushReport
from affordkit.knowledge.typedb.connection import Connection
from affordkit.knowledge.typedb.contents import stored_packs
from affordkit.knowledge.typedb.errors import StoreError
from affordkit.knowledge.typedb.layout import FUNCTIONS_TQL, MARKER, STORE_FORMAT, TYPES_TQL
from affordkit.knowledge.typedb.mapping import SECTIONS, Key, digest, units
from affordkit.knowledge.typedb.queries import NodeWriter, ask, read_nodes, referred_to, type_labels
from affordkit.knowledge.typedb.threads import started
from affordkit.schema.base import tidy
from affordkit.schema.errors import AffordkitError, InputError, did_you_mean
from affordkit.schema.pack import PACK_FORMAT, Entry, Pack

log = logging.getLogger(__name__)

LEASE_SECONDS = 0.25
"""How long a reader trusts the revision that it saw. A writer waits as long, so that no later query misses its work."""
REFRESH_SECONDS = 60
REFRESH_READINGS = 20
"""By default a graph is kept for at least so many times as long as it took to read, or a large one would never rest."""


@dataclass(frozen=True)
class _Marker:
    format: int
    revision: str


@dataclass(frozen=True)
class _Reading:
    packs: tuple[Pack, ...]
    digest: str
    marker: _Marker
    read_at: float
    checked_at: float
    lifetime: float


class TypeDBStore:
    """Connects on first use. Safe to share between threads."""

    def __init__(self, url: str) -> None:
        self.address = parse_address(url)
        self._connection = Connection(self.address)
        self._reading: _Reading | None = None
        self._lock, self._closed = RLock(), Event()
        self._watched_in: int | None = None

    def __repr__(self) -> str:
        return f"TypeDBStore('{self.address}')"

    def __enter__(self) -> "TypeDBStore":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._closed.set()
        self._connection.close()

    def revision(self) -> str:
        return self._current().digest

    def snapshot(self) -> Sequence[Pack]:
        return self._current().packs

    def refresh(self) -> None:
        """Read the graph now, to see at once what was changed directly in TypeQL."""
        self._keep(self._read())

    def push(
        self,
        packs: Sequence[PackSource],
        *,
        base: Sequence[PackSource] = (),
        force: bool = False,
        replace: bool = False,
    ) -> PushReport:
        """Make the stored packs of these names equal to these, keeping what others added or edited.

        `base` goes in before them if the store is empty. With `replace`, these packs win over what was pushed under
        their names from elsewhere. With `force`, they also win over edits to their entries in the database.
        """
        loaded, first = [load_pack(pack) for pack in packs], [load_pack(pack) for pack in base]
        first = [pack for pack in first if pack.name not in {other.name for other in loaded}]
        built_in = {str(pack.name): pack for pack in builtin_packs()}
        for pack in loaded:
            if pack.name in built_in and not force:
                _refuse_namesake(pack, built_in[pack.name])

        known = {pack.name: known_entries(pack, source) for pack, source in zip(loaded, packs, strict=True)}
        upgrades = {pack.name for pack in loaded if pack is built_in.get(str(pack.name))}
        note_pushed([*first, *loaded])  # Beforehand, so that a kill cannot leave our own push looking like another's.

        def may_replace(name: str, key: Key, pushed: str) -> bool:
            """Anyone may bring the built-in packs up to date, but a prohibition in them may be a site's own."""
            return force or replace or (key, pushed) in known[name] or (name in upgrades and key[0] != "prohibitions")

        def push(change: Change) -> None:
            pushed = loaded if change.order else [*first, *loaded]
            change.push(pushed, force=force, early=built_in, may_replace=may_replace)

        return self._change(push, create=True)

    def remove(self, pack: str, *, force: bool = False) -> PushReport:
        """Take a pack out. Without `force`, only if it is as it was pushed."""
        return self._change(lambda change: change.remove(pack, force=force))

    def add(
        self, pack: str, section: str, name: str, entry: Entry | Mapping[str, Any], *, replace: bool = False
    ) -> PushReport:
        """Put one entry in a pack, which is made, as the last, if it is new. Pushing that pack leaves the entry there.

        A different entry of that name is a ConflictError, unless it is retracted or `replace` is set.
        """
        written = load_pack({"format": PACK_FORMAT, "name": pack, _section(section): {name: entry}})
        value = getattr(written, section)[tidy(name)]
        return self._change(lambda change: change.add(str(written.name), (section, tidy(name)), value, replace=replace))

    def retract(self, pack: str, section: str, name: str) -> PushReport:
        """Give an entry the status `retracted`, unless other entries rest on it. It stays on record."""
        return self._change(lambda change: change.retract(pack, (_section(section), tidy(name))))

    def upgrade(self) -> bool:
        """Bring the schema to this version's format, in one transaction. False if it had that format already.

        No entry changes. Older versions of affordkit refuse the database from then on, so no other write does this.
        """

        def migrate(transaction: Transaction) -> bool:
            if self._marker(transaction).format == STORE_FORMAT:
                return False
            transaction.query(TYPES_TQL).resolve()  # Formats only add, and TypeDB passes over what is defined already.
            update = f"given $f: integer; match $s isa {MARKER}; update $s has store-format == $f;"
            ask(transaction, update, [{"f": STORE_FORMAT}])
            return True

        if not self._exists():
            raise self._empty()
        return self._connection.write(migrate, schema=True)

    def _current(self) -> _Reading:
        with self._lock:
            reading, now = self._reading, time.monotonic()
            if reading is None or now - reading.read_at >= reading.lifetime:
                reading = self._keep(self._read())
            elif now - reading.checked_at >= LEASE_SECONDS:
                same = self._connection.read(self._marker) == reading.marker
                reading = self._keep(replace(reading, checked_at=now) if same else self._read())
            if self._watched_in != os.getpid() and reading.lifetime:
                self._watched_in = os.getpid()
                arguments = (weakref.ref(self), self._closed, reading.lifetime)
                Thread(target=_keep_fresh, args=arguments, name="affordkit-refresh", daemon=True).start()
            return reading

    def _keep(self, reading: _Reading) -> _Reading:
        with self._lock:
            if self._reading is None or reading.read_at >= self._reading.read_at:
                self._reading = reading
            return self._reading

    def _read(self) -> _Reading:
        began = time.monotonic()
        if not self._exists():
            raise self._empty()
        marker, nodes = self._connection.read(lambda reader: (self._marker(reader), read_nodes(reader)))
        packs = tuple(stored.pack() for stored in stored_packs(nodes).values())
        if not packs:
            raise self._empty()
        if marker.format < STORE_FORMAT and self._reading is None:
            log.warning(
                "%s was filled by an older affordkit. It lacks this one's safety rules, and some ordinary goals "
                "are refused with its packs. Run 'affordkit store upgrade' and 'affordkit store push --replace'.",
                self.address,
            )
        lifetime = self.address.refresh
        if lifetime is None:
            lifetime = max(REFRESH_SECONDS, REFRESH_READINGS * (time.monotonic() - began))
        return _Reading(packs, digest(packs), marker, began, began, lifetime)

    def _exists(self) -> bool:
        return bool(self._connection.call(lambda driver: driver.databases.contains(self.address.database)))

    def _empty(self) -> StoreError:
        return StoreError(f"{self.address} holds no packs. Check the database's name, or run: affordkit store push")

    def _marker(self, transaction: Transaction) -> _Marker:
        if (marker := self._inspect(transaction)) is None:
            raise self._empty()
        return marker

    def _inspect(self, transaction: Transaction) -> _Marker | None:
        """None for a database with nothing in it. Any other that is not ours is refused."""
        entities = type_labels(transaction, "entity")
        if not (entities or type_labels(transaction, "relation") or type_labels(transaction, "attribute")):
            return None
        found = ask(transaction, f"match $s isa {MARKER}; fetch {{ $s.* }};") if MARKER in entities else []
        if len(found) != 1 or not isinstance(number := found[0].get("store-format"), int):
            raise StoreError(f"{self.address} is not an affordkit database, and was left alone. Choose another name")
        if number > STORE_FORMAT:
            raise StoreError(
                f"{self.address} has store format {number}, and this affordkit knows {STORE_FORMAT}. "
                "It was left alone; a newer format needs a newer affordkit"
            )
        return _Marker(number, str(found[0]["revision"]))

    def _define(self, transaction: Transaction) -> None:
        if self._inspect(transaction) is None:
            transaction.query(TYPES_TQL).resolve()
            transaction.query(FUNCTIONS_TQL).resolve()
            insert = f'given $f: integer; insert $s isa {MARKER}, has store-format == $f, has revision "";'
            ask(transaction, insert, [{"f": STORE_FORMAT}])

    def _change(self, describe: Callable[[Change], None], *, create: bool = False) -> PushReport:
        def write(transaction: Transaction) -> PushReport:
            if (number := self._marker(transaction).format) < STORE_FORMAT:
                raise StoreError(
                    f"{self.address} has store format {number}, which this affordkit reads but does not write. "
                    "Once every engine on it has this version, run: affordkit store upgrade"
                )
            nodes = read_nodes(transaction)
            change = Change(nodes, referred_to(transaction, nodes))
            describe(change)
            if edits := change.edits():
                NodeWriter(transaction).apply(edits)
                # Every writer sets this one attribute, so of two that overlap one must start again.
                update = f"given $r: string; match $s isa {MARKER}; update $s has revision == $r;"
                ask(transaction, update, [{"r": uuid.uuid4().hex}])
            return change.report()

        if not (self._exists() and self._connection.read(self._inspect) is not None):
            if not create:
                raise self._empty()
            trial = Change([])
            describe(trial)
            trial.edits()  # A faulty pack must not leave a database behind.
            self._connection.call(lambda driver: driver.databases.create(self.address.database))
            self._connection.write(self._define, schema=True)
        report = self._connection.write(write)
        time.sleep(LEASE_SECONDS)
        return report


def _refuse_namesake(pack: Pack, built_in: Pack) -> None:
    """A site's own `doors.yaml` lies over the built-in pack when it is loaded, but pushed it would replace it."""
    keys = dict(units(built_in)).keys()
    if 2 * len(keys & dict(units(pack)).keys()) < len(keys):
        mend = "Give it a 'name:' of its own, or push with --force"
        raise pack_error(pack, ["name"], f"it would replace the built-in pack '{pack.name}'", mend)


def _section(name: str) -> str:
    if name not in SECTIONS:
        raise InputError(f"packs have no section '{name}' of entries", mend=did_you_mean(name, SECTIONS))
    return name


def _keep_fresh(reference: "weakref.ref[TypeDBStore]", closed: Event, lifetime: float) -> None:
    """TypeDB has no feed of changes, so direct edits are found by reading again before a query has to wait for it."""

    def refresh() -> bool:
        nonlocal lifetime
        # If this keeps failing, the reading grows old, and the next query reads for itself and gets the error.
        with suppress(AffordkitError):
            if store := reference():
                lifetime = store._keep(store._read()).lifetime
        return store is not None

    with suppress(StoreError):
        while not closed.wait(lifetime / 2) and started(refresh).result():
            pass
