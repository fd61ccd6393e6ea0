"""Loads models, and chooses where and how precisely they run."""

from typing import Any

import torch

from affordkit.schema.errors import InputError, first_line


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
    return bool(torch.cpu._is_avx512_bf16_supported())


def to_bfloat16(module: torch.nn.Module) -> None:
    """Convert the large weights once. Under autocast, sums and norms then stay in float32."""
    for layer in module.modules():
        if isinstance(layer, torch.nn.Linear):
            layer.to(torch.bfloat16)


def pretrained(loader: Any, name: str) -> Any:
    """`loader.from_pretrained`, with a failure as one line."""
    try:
        return loader.from_pretrained(name)
    except (OSError, ValueError) as error:
        mend = "Give a model's name on the Hugging Face hub, or a folder that holds one"
        raise InputError(f"the model '{name}' cannot be loaded: {first_line(error)}", mend=mend) from None
