"""DeepLabV3+, the paper's image-only comparison. It has one output for each affordance, and reads no text."""

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_model, save_model
from segmentation_models_pytorch import DeepLabV3Plus
from torch import Tensor, nn

from affordkit.knowledge import words
from affordkit.perception.kbag.decoder import PRIOR_LOGIT, Finding
from affordkit.perception.kbag.network import Network, Query, Sight
from affordkit.perception.kbag.pretrained import loading
from affordkit.perception.kbag.settings import Settings
from affordkit.perception.kbag.visual import standardised
from affordkit.schema.errors import InputError

STRIDE = 16


class DeepLab(Network):
    """The image-only comparison, with one output for each affordance."""

    def __init__(self, settings: Settings, affordances: Sequence[str], *, folder: Path | None = None) -> None:
        super().__init__()
        if settings.size % STRIDE or settings.frozen:
            raise InputError(
                f"DeepLabV3+ needs a size that is a multiple of {STRIDE}, and an encoder that is not frozen"
            )
        self.affordances = list(affordances)
        name = settings.visual_encoder.removeprefix("timm/")
        with loading(settings.visual_encoder):
            model = DeepLabV3Plus(f"tu-{name}", encoder_weights=None if folder else True, classes=len(affordances))
            if folder:
                load_model(model.encoder, folder / "visual.safetensors")
        self.encoders = model.encoder
        self.head = nn.Sequential(model.decoder, model.segmentation_head)
        nn.init.constant_(model.segmentation_head[0].bias, PRIOR_LOGIT)

    def forward(self, sight: Sight, queries: Sequence[Query]) -> Finding:
        logits: Tensor = self.head(self.encoders(standardised(sight["pixels"]))).float()
        outputs = [self._output(query) for query in queries]
        # It finds nothing for an affordance that it never learnt.
        pairs = zip(logits, outputs, strict=True)
        return Finding(torch.stack([torch.full_like(maps[0], -30) if n is None else maps[n] for maps, n in pairs]))

    def _output(self, query: Query) -> int | None:
        """That of the affordance which is given, or else of the last that the instruction names."""
        if query.affordance:
            return self.affordances.index(query.affordance) if query.affordance in self.affordances else None
        said = words.split(query.instruction)
        named = [
            (start + len(phrase), len(phrase), number)
            for number, phrase in enumerate(map(words.split, self.affordances))
            for start in range(len(said) - len(phrase) + 1)
            if all(word in words.bases(said[start + offset]) for offset, word in enumerate(phrase))
        ]
        return max(named)[2] if named else None

    def save_encoders(self, folder: Path) -> None:
        save_model(self.encoders, str(folder / "visual.safetensors"))
