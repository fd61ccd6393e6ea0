"""The seam behind which the affordance graph is kept."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, Protocol, runtime_checkable

from affordkit.schema.pack import Pack


@runtime_checkable
class Store(Protocol):
    """Holds the packs from which an engine builds its graph."""

    def revision(self) -> Hashable:
        """A value that changes when the packs do. It is asked for before every query, so it must be quick."""

    def snapshot(self) -> Sequence[Pack]:
        """Every pack, named, as of one moment. Later ones override earlier ones."""


@runtime_checkable
class SharedStore(Store, Protocol):
    """A store that several machines read, and that takes single entries."""

    @property
    def address(self) -> object:
        """As a text it names the store, and holds no secret."""

    def add(self, pack: str, section: str, name: str, entry: Mapping[str, Any]) -> object:
        """Put one entry in a pack, which is made if it is new."""

    def retract(self, pack: str, section: str, name: str) -> object:
        """Take an entry out of force. It stays on record."""
