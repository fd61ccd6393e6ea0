"""Models from the Hugging Face hub. Once one is on this machine, the hub is not asked about it again."""

from contextlib import suppress
from pathlib import Path
from typing import Any

_WEIGHTS = ("model.safetensors", "model.safetensors.index.json", "pytorch_model.bin", "pytorch_model.bin.index.json")


def model_folder(name: str) -> Path | None:
    """Where a model's weights are on this machine: the folder that it names, or its download from the hub."""
    if Path(name).is_dir():
        return Path(name)
    from huggingface_hub import try_to_load_from_cache

    with suppress(ValueError):  # It is no name that the hub could have.
        for weights in _WEIGHTS:
            if isinstance(file := try_to_load_from_cache(name, weights), str):
                return Path(file).parent
    return None


def from_pretrained(loader: Any, name: str, **options: Any) -> Any:
    """`loader.from_pretrained`, which downloads only if something is missing.

    Given a name, Transformers asks the hub for updates, in places even with `local_files_only`. Given a folder, never.
    """
    if not Path(name).is_dir() and (folder := model_folder(name)):
        with suppress(OSError, ValueError, TypeError):
            loaded = loader.from_pretrained(str(folder), **options)
            if _has_vocabulary(getattr(loaded, "tokenizer", loaded), folder):
                return loaded
    return loader.from_pretrained(name, **options)


def _has_vocabulary(loaded: Any, folder: Path) -> bool:
    """A tokenizer whose files were never downloaded loads all the same, and knows no word."""
    files = getattr(loaded, "vocab_files_names", None)
    return not files or any((folder / file).exists() for file in ("tokenizer.json", *files.values()))
