"""Loads models, and chooses where and how precisely they run."""

from collections.abc import Iterator
from contextlib import contextmanager
from logging import ERROR
from pathlib import Path
from typing import Any

import torch
from transformers import logging

from affordkit.knowledge.hub import from_pretrained
from affordkit.schema.errors import InputError, first_line

_CPU_INFO = Path("/proc/cpuinfo")


def choose_device(name: str | None) -> torch.device:
    """The named device, else a CUDA GPU where there is one."""
    try:
        device = torch.device(name or ("cuda" if torch.cuda.is_available() else "cpu"))
        torch.empty(1, device=device)
    except (RuntimeError, AssertionError, ImportError) as error:
        raise InputError(f"the device '{name}' cannot be used: {first_line(error)}", mend="Try cpu or cuda") from None
    return device


def has_bfloat16() -> bool:
    """Whether this CPU multiplies bfloat16 in hardware. Elsewhere it is slower than float32."""
    if hasattr(torch.cpu, "get_capabilities"):  # Older releases do not tell, but Linux does.
        return bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return _CPU_INFO.exists() and "avx512_bf16" in _CPU_INFO.read_text().split()


def to_bfloat16(module: torch.nn.Module) -> None:
    """Convert the large weights once. Under autocast, sums and norms then stay in float32."""
    for layer in module.modules():
        if isinstance(layer, torch.nn.Linear):
            layer.to(torch.bfloat16)


@contextmanager
def quietly() -> Iterator[None]:
    """The released settings of SigLIP and SAM 2 draw warnings about fields that are never used."""
    before = logging.get_verbosity()
    logging.set_verbosity(ERROR)
    try:
        yield
    finally:
        logging.set_verbosity(before)


def pretrained(loader: Any, name: str, **options: Any) -> Any:
    """`loader.from_pretrained`, from this machine where the model is here, with a failure as one line."""
    try:
        loaded = from_pretrained(loader, name, **options)
    except (OSError, ValueError) as error:
        mend = "Give a model's name on the Hugging Face hub, or a folder that holds one"
        raise InputError(f"the model '{name}' cannot be loaded: {first_line(error)}", mend=mend) from None
    # A checkpoint loads in the precision that it was saved in. Each model lowers its own where the hardware gains.
    return loaded.float() if isinstance(loaded, torch.nn.Module) else loaded
