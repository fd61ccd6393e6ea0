"""The state of a run in one safetensors file, replaced in one move."""

from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import nn

from affordkit.knowledge.atomic import replacing
from affordkit.schema.errors import InputError


@dataclass(frozen=True)
class Checkpoint:
    """The state of a training run on disk, from which it can carry on."""

    file: Path
    trained: nn.Module
    optimizers: list[torch.optim.Optimizer]
    scaler: torch.amp.GradScaler

    def save(self, step: int) -> None:
        tensors = {f"weights.{name}": tensor for name, tensor in self.trained.state_dict().items()}
        for number, optimizer in enumerate(self.optimizers):
            for index, state in optimizer.state_dict()["state"].items():
                tensors |= {f"optimizer{number}.{index}.{name}": tensor for name, tensor in state.items()}
        tensors |= {"step": torch.tensor(step), "scale": torch.tensor(self.scaler.get_scale())}
        with replacing(self.file) as [draft]:
            save_file({name: tensor.contiguous() for name, tensor in tensors.items()}, draft)

    def restore(self) -> int:
        """Gives the number of steps that are done."""
        if not self.file.exists():
            return 0
        try:
            tensors = load_file(self.file)
        except SafetensorError:
            raise InputError("it is damaged", file=str(self.file), mend="Delete it to start again") from None

        def under(prefix: str) -> dict[str, torch.Tensor]:
            return {name.removeprefix(prefix): t.clone() for name, t in tensors.items() if name.startswith(prefix)}

        self.trained.load_state_dict(under("weights."))
        for number, optimizer in enumerate(self.optimizers):
            state: dict[int, dict[str, torch.Tensor]] = {}
            for name, tensor in under(f"optimizer{number}.").items():
                index, _, field = name.partition(".")
                state.setdefault(int(index), {})[field] = tensor
            optimizer.load_state_dict({**optimizer.state_dict(), "state": state})
        if self.scaler.is_enabled():
            self.scaler.load_state_dict({**self.scaler.state_dict(), "scale": float(tensors["scale"])})
        return int(tensors["step"])
