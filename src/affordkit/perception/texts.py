"""Keeps a model's vectors of texts between runs, since a hundred everyday names take seconds to encode."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from affordkit.knowledge.home import cache
from affordkit.knowledge.hub import model_folder
from affordkit.knowledge.vectors import KeptVectors
from affordkit.schema.vision import Array

_MOST = 20_000


class TextVectors:
    """Each text is encoded alone, so that its vector does not depend on what else is asked."""

    def __init__(self, model: str, encode: Callable[[str], Array]) -> None:
        self._encode = encode
        self._known: dict[str, Array] = {}
        # A download's folder is named for its revision. A folder of the user's may change, so nothing of it is kept.
        download = None if Path(model).is_dir() else model_folder(model)
        self.name = f"{model} {download.name if download else ''}"
        self._kept = KeptVectors(self, cache() / "prompts.sqlite") if download else None

    def __call__(self, texts: Sequence[str]) -> Array:
        known = self._known = self._known if len(self._known) < _MOST else {}
        if missing := [text for text in dict.fromkeys(texts) if text not in known]:
            known.update(zip(missing, (self._kept or self).embed(missing), strict=True))
        return np.stack([known[text] for text in texts])

    def embed(self, texts: Sequence[str]) -> Array:
        return np.stack([self._encode(text) for text in texts])
