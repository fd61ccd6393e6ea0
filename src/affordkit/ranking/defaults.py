"""The facts and the embedder that AFFORDKIT_HOME stands for."""

import os
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from affordkit.knowledge.facts import FactStore
from affordkit.knowledge.home import home
from affordkit.knowledge.hub import model_folder
from affordkit.ranking.models import SentenceEmbedder
from affordkit.ranking.vectors import KeptVectors
from affordkit.schema.errors import needs_extra
from affordkit.schema.fact import DownloadError
from affordkit.schema.text_embedder import TextEmbedder

if TYPE_CHECKING:
    from affordkit.ranking.expectations import Expectations

DEFAULT_MODEL = "sentence-transformers/all-MiniLM-L12-v2"
BLANK_FILLER = "distilbert/distilbert-base-uncased"
"""It goes with the default model, for which the weights were fitted."""
VECTORS = "vectors.sqlite"
_MODEL_FILES = ["*.json", "*.txt", "*.model", "model.safetensors", "*_Dense/*.safetensors"]


def _chosen_model() -> str:
    """Empty where similarity is switched off."""
    name = os.environ.get("AFFORDKIT_EMBEDDER") or DEFAULT_MODEL
    return "" if name.lower() == "none" else name


def default_embedder() -> TextEmbedder | None:
    """The model that AFFORDKIT_EMBEDDER names; else the default one, if it and the extra are on this machine."""
    model = _chosen_model()
    if not model or (model == DEFAULT_MODEL and not (find_spec("sentence_transformers") and model_folder(model))):
        return None
    return KeptVectors(SentenceEmbedder(model), home() / VECTORS)


def expectations_for(embedder: TextEmbedder) -> "Expectations | None":
    if embedder.name != DEFAULT_MODEL or not (folder := model_folder(BLANK_FILLER)):
        return None
    from affordkit.ranking.expectations import BlankFiller, Expectations

    return Expectations(BlankFiller(BLANK_FILLER, folder), home() / VECTORS)


def _needed(model: str) -> list[str]:
    return [model, BLANK_FILLER] if model == DEFAULT_MODEL else [model]


def default_sources() -> tuple[FactStore, TextEmbedder | None]:
    """Nothing is opened, loaded or created until a ranking needs it."""
    return FactStore(), default_embedder()


def fetch_model() -> str:
    """Download the models for similarity, as far as they are not here, and give the sentence model's name."""
    model = _chosen_model() or DEFAULT_MODEL
    with needs_extra("similarity"):
        if not find_spec("sentence_transformers"):
            raise ModuleNotFoundError(name="sentence_transformers")
        from huggingface_hub import snapshot_download

    for name in (name for name in _needed(model) if not Path(name).is_dir()):
        try:
            snapshot_download(name, allow_patterns=_MODEL_FILES)
        except Exception as error:  # The hub's client raises its HTTP library's errors, which vary by version.
            raise DownloadError(f"the model {name} could not be downloaded ({type(error).__name__})") from error
    return model


def prepare_similarity(tell: Callable[[str], None]) -> None:
    """Queries never download, so whoever installed the extra gets its model along with the first facts."""
    model = _chosen_model()
    if model and find_spec("sentence_transformers") and not all(map(model_folder, _needed(model))):
        tell(f"Downloading {' and '.join(_needed(model))} for similarity, once. AFFORDKIT_EMBEDDER=none does without.")
        try:
            fetch_model()
        except DownloadError as error:
            tell(f"The facts are in, but {error}. Ranking does without it until you run: affordkit ingest model")
