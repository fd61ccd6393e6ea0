"""Loading published encoders, and choosing how precisely to compute."""

from collections.abc import Iterator
from contextlib import contextmanager
from logging import ERROR

import torch
from transformers.utils import logging

from affordkit.perception.runtime import has_bfloat16
from affordkit.schema.errors import InputError, first_line


@contextmanager
def quiet() -> Iterator[None]:
    """Transformers draws a bar for each model that it reads or writes, and lists the heads that we leave behind."""
    level, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity(ERROR)
    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        yield
    finally:
        logging.set_verbosity(level)
        if bars:
            logging.enable_progress_bar()  # type: ignore[no-untyped-call]


@contextmanager
def loading(name: str) -> Iterator[None]:
    try:
        with quiet():
            yield
    except (OSError, ValueError, RuntimeError) as error:
        mend = "Name a Hugging Face model with safetensors weights, or a folder that holds one"
        raise InputError(f"the encoder '{name}' cannot be loaded: {first_line(error)}", mend=mend) from error


def fast_type(device: torch.device) -> torch.dtype:
    """The narrowest float that the device computes with natively."""
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16
    return torch.bfloat16 if device.type == "cpu" and has_bfloat16() else torch.float32


def mixed_precision(device: torch.device) -> torch.autocast:
    narrow = fast_type(device)
    return torch.autocast(device.type, dtype=narrow, enabled=narrow != torch.float32)
