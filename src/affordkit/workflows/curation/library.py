"""The accepted knowledge that a curator works against, as it is at each moment."""

import hashlib
import threading
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path

from affordkit.knowledge.accepted import AcceptedEntries, AcceptedPack
from affordkit.knowledge.destinations import Destination, FileDestination, StoreDestination, default_pack
from affordkit.knowledge.graph import Graph, builtin_graph
from affordkit.knowledge.packs import builtin_packs, load_pack
from affordkit.knowledge.stores import open_store
from affordkit.schema.pack import Pack
from affordkit.schema.store import SharedStore, Store
from affordkit.workflows.curation.examples import Examiner


class Edition:
    """One state of the packs. What follows from it is computed on first use."""

    def __init__(self, packs: Sequence[Pack], *, beside: Sequence[Pack] = (), shared: bool = False) -> None:
        """`beside` are those of the packs that come from other files than the destination, which may be `shared`."""
        self.packs, self.beside, self.shared = tuple(packs), tuple(beside), shared

    @cached_property
    def graph(self) -> Graph:
        is_builtin = list(map(id, self.packs)) == list(map(id, builtin_packs()))
        return builtin_graph() if is_builtin else Graph(self.packs)

    @cached_property
    def digest(self) -> str:
        texts = [pack.model_dump_json(exclude_defaults=True) for pack in self.packs]
        texts += [f"{pack.name} {self.shared}" for pack in self.beside]
        return hashlib.sha256("".join(texts).encode()).hexdigest()[:20]

    @cached_property
    def examiner(self) -> Examiner:
        return Examiner(self.graph)


class Library:
    """A store with pack files over it. Unlike an Engine's, the files are read again when they change."""

    def __init__(
        self,
        packs: Iterable[str | PathLike[str]] = (),
        *,
        into: str | PathLike[str] | None = None,
        store: Store | str | None = None,
    ) -> None:
        """Accepted entries go `into` that file; else to the store, if it is a shared one; else to the last pack.

        Without any of these, they go to `accepted.yaml` in AFFORDKIT_HOME.
        """
        self._store, self._files = open_store(store), [Path(pack).expanduser().resolve() for pack in packs]
        self.shared = StoreDestination(self._store) if isinstance(self._store, SharedStore) else None
        into = into or (None if self.shared or self._files else default_pack())
        self._into = FileDestination(Path(into)) if into else None
        self._accepted = AcceptedEntries()
        self._lock = threading.Lock()
        self._latest: tuple[Hashable, Edition] | None = None

    @property
    def destination(self) -> Destination:
        return self._into or self.shared or FileDestination(self._files[-1])

    def with_pack(self, file: Path) -> "Library":
        return Library(self._files, into=file, store=self._store)

    def edition(self) -> Edition:
        # The file to accept into need not exist yet.
        into = [self._into.file] if self._into and self._into.file.exists() and self._into.file.stat().st_size else []
        files = list(dict.fromkeys([*self._files, *into]))
        states = [(s.st_ino, s.st_size, s.st_mtime_ns) for s in (file.stat() for file in files if file.exists())]
        revision = (self._store.revision(), self._accepted.revision(), tuple(states))
        with self._lock:
            if self._latest is None or self._latest[0] != revision:
                self._latest = revision, self._read(files)
            return self._latest[1]

    def _read(self, files: Sequence[Path]) -> Edition:
        loaded = {file: load_pack(file) for file in files}
        target = self._into.file if self._into else None if self.shared else self._files[-1]
        stored, own = self._store.snapshot(), list(loaded.values())
        packs = graph.packs if (graph := self._accepted.graph(stored, own)) else [*stored, *own]
        beside: list[Pack] = [pack for pack in packs if isinstance(pack, AcceptedPack)]
        beside += [pack for file, pack in loaded.items() if file != target]
        return Edition(packs, beside=beside, shared=target is None)

    def revision(self) -> Hashable:
        """With `snapshot`, this makes it a Store, so that an Engine follows it."""
        return self.edition()

    def snapshot(self) -> Sequence[Pack]:
        return self.edition().packs
