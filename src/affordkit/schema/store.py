"""The seam behind which the affordance graph is kept."""

from collections.abc import Hashable, Sequence
from typing import Protocol, runtime_checkable

from affordkit.schema.pack import Pack


@runtime_checkable
class Store(Protocol):
    """Holds the packs from which an engine builds its graph."""

    def revision(self) -> Hashable:
        """A value that changes when the packs do. It is asked for before every query, so it must be quick."""

    def snapshot(self) -> Sequence[Pack]:
        """Every pack, named, as of one moment. Later ones override earlier ones."""
