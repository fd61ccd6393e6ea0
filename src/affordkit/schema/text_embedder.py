"""The seam behind which texts become vectors."""

from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable


@runtime_checkable
class TextEmbedder(Protocol):
    """A model that turns texts into vectors."""

    @property
    def name(self) -> str:
        """What sets its vectors apart from another embedder's. Kept vectors are filed under it."""

    def embed(self, texts: Sequence[str]) -> Any:
        """A NumPy array with one row of unit length for each text."""
