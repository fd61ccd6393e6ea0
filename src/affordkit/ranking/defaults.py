"""The facts and the embedder that AFFORDKIT_HOME stands for."""

import logging
import os
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from affordkit.knowledge.facts import FactStore
from affordkit.knowledge.home import home
from affordkit.knowledge.hub import model_folder
from affordkit.knowledge.vectors import KeptVectors
from affordkit.ranking.models import SentenceEmbedder
from affordkit.schema.errors import needs_extra
from affordkit.schema.fact import DownloadError
from affordkit.schema.text_embedder import TextEmbedder

log = logging.getLogger(__name__)

DEFAULT_MODEL = "sentence-transformers/all-MiniLM-L12-v2"
VECTORS = "vectors.sqlite"
INGESTED = "similarity"
"""An empty file, which says that this home ranks with the default model."""
_MODEL_FILES = ["*.json", "*.txt", "*.model", "model.safetensors", "*_Dense/*.safetensors"]


def _chosen_model() -> str:
    """Empty where similarity is switched off."""
    name = os.environ.get("AFFORDKIT_EMBEDDER") or DEFAULT_MODEL
    return "" if name.lower() == "none" else name


def default_embedder() -> TextEmbedder | None:
    """The model that AFFORDKIT_EMBEDDER names; else the default one, if it was ingested into this home.

    That another program left it in the hub's cache is not enough, or scores would differ from machine to machine.
    """
    model = _chosen_model()
    if not model or (not os.environ.get("AFFORDKIT_EMBEDDER") and not _is_ready()):
        return None
    return KeptVectors(SentenceEmbedder(model), home() / VECTORS)


def _is_ready() -> bool:
    # A home from before the marker has only its vectors to show.
    if not any((home() / name).exists() for name in (INGESTED, VECTORS)) or not find_spec("sentence_transformers"):
        return False
    if not (folder := model_folder(DEFAULT_MODEL)):
        log.warning("Ranking does without similarity, whose model is gone. Run: affordkit ingest model")
    return bool(folder)


def _note_ingested(model: str) -> None:
    if model == DEFAULT_MODEL:
        home().mkdir(parents=True, exist_ok=True)
        (home() / INGESTED).touch()


def default_sources() -> tuple[FactStore, TextEmbedder | None]:
    """Nothing is opened, loaded or created until a ranking needs it."""
    return FactStore(), default_embedder()


def fetch_model() -> str:
    """Download the model for similarity, unless it is here, and give its name."""
    model = _chosen_model() or DEFAULT_MODEL
    with needs_extra("similarity"):
        if not find_spec("sentence_transformers"):
            raise ModuleNotFoundError(name="sentence_transformers")
        from huggingface_hub import snapshot_download

    if not Path(model).is_dir():
        try:
            snapshot_download(model, allow_patterns=_MODEL_FILES)
        except Exception as error:  # The hub's client raises its HTTP library's errors, which vary by version.
            raise DownloadError(f"the model {model} could not be downloaded ({type(error).__name__})") from error
    _note_ingested(model)
    return model


def prepare_similarity(tell: Callable[[str], None]) -> None:
    """Queries never download, so whoever installed the extra gets its model along with the first facts."""
    model = _chosen_model()
    if not (model and find_spec("sentence_transformers")):
        return
    if model_folder(model):
        _note_ingested(model)
    else:
        tell(f"Downloading {model} for similarity, once. AFFORDKIT_EMBEDDER=none does without.")
        try:
            fetch_model()
        except DownloadError as error:
            tell(f"The facts are in, but {error}. Ranking does without it until you run: affordkit ingest model")
