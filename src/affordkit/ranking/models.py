"""Text models that are on this machine. Loading one never touches the network."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

from affordkit.knowledge.hub import model_folder
from affordkit.schema.errors import AffordkitError, needs_extra

TEXTS_PER_PASS = 16
"""Few, since each is padded to the longest, and names go along with whole sentences."""


@contextmanager
def loading(name: str) -> Iterator[Path]:
    """The model's folder. Given its name, the libraries would contact the hub even with `local_files_only`."""
    unusable = AffordkitError(
        f"the model {name} cannot be loaded from this machine. "
        "Run `affordkit ingest model`, or set AFFORDKIT_EMBEDDER=none"
    )
    with needs_extra("similarity"):
        if not (folder := model_folder(name)):
            raise unusable
        logging = import_module("transformers.utils.logging")
        had_bars = logging.is_progress_bar_enabled()
        logging.disable_progress_bar()
        try:
            yield folder
        except (OSError, ValueError) as error:
            raise unusable from error
        finally:
            if had_bars:
                logging.enable_progress_bar()


def for_short_texts(model: Any) -> Any:
    """With its matrices copied out of their file and laid out by column, a CPU reads a few words a quarter faster."""
    import torch

    for layer in model.modules():
        if isinstance(layer, torch.nn.Linear):
            layer.weight.data = layer.weight.data.t().contiguous().t()
    return model.requires_grad_(False)


class SentenceEmbedder:
    """A sentence-transformers model. It loads on first use."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._model: Any = None
        self._lock = threading.Lock()  # Its tokenizer cannot serve two threads at once.

    def __reduce__(self) -> tuple[type["SentenceEmbedder"], tuple[str]]:
        return SentenceEmbedder, (self.name,)

    def embed(self, texts: Sequence[str]) -> Any:
        with self._lock:
            if self._model is None:
                with loading(self.name) as folder:
                    library = import_module("sentence_transformers")
                    model = library.SentenceTransformer(str(folder), device="cpu", local_files_only=True)
                    self._model = for_short_texts(model)
            return self._model.encode(
                list(texts), batch_size=TEXTS_PER_PASS, normalize_embeddings=True, show_progress_bar=False
            )
