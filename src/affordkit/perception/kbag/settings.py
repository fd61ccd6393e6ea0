"""What is built and how it is trained."""

from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError

from affordkit.schema.base import Model
from affordkit.schema.errors import InputError, did_you_mean

Share = Annotated[float, Field(ge=0, le=1)]
Positive = Annotated[int, Field(ge=1)]
Layers = Annotated[tuple[Annotated[int, Field(ge=0)], ...], Field(min_length=1)]

MIN_STEPS = 400


class Settings(Model):
    """All that defines a model and its training."""

    network: Literal["kbag", "deeplab"] = "kbag"
    visual_encoder: str = "facebook/dinov2-small"
    low_layers: Layers = (3, 6)
    high_layers: Layers = (9, 12)
    """Which of the visual encoder's hidden states are its low-level and its high-level features."""
    text_encoder: str = "sentence-transformers/all-MiniLM-L6-v2"
    frozen: bool = True
    """The encoders are not trained, so their features are computed once."""
    size: Annotated[int, Field(ge=32, le=1400)] = 336
    """The side of the square that the encoder sees."""
    width: Annotated[int, Field(ge=32, le=1024, multiple_of=32)] = 96
    depth: Annotated[int, Field(ge=1, le=12)] = 1
    """BULG's number of layers."""
    knowledge: bool = True
    blfi: bool = True
    bulg: bool = True
    edges: bool = True
    """The decoder also sees the pixels, which a patch is too coarse to outline."""
    zoom: bool = True
    """Look again, closely, at what the first look found."""
    views: Annotated[int, Field(ge=1, le=64)] = 5
    """How many crops of each sample a frozen encoder describes. One that is trained gets a new crop each time."""
    dice: Annotated[float, Field(ge=0)] = 1.0
    """The weight of the Dice loss beside binary cross-entropy."""
    reworded: Share = 0.5
    """How often a paraphrase stands in for the instruction."""
    absent: Share = 0.1
    """How often the instruction is for something that is not there, so that the network learns to say so."""
    epochs: Positive = 45
    steps: Positive | None = None
    """In place of `epochs`."""
    batch: Annotated[int, Field(ge=2, le=1024)] = 8
    rate: Annotated[float, Field(gt=0, le=1)] = 5e-3
    encoder_rate: Annotated[float, Field(gt=0, le=1)] = 3e-5
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 0

    def steps_for(self, samples: int) -> int:
        return self.steps or max(MIN_STEPS, self.epochs * samples // self.batch)


PRESETS = {
    "default": Settings(),
    "paper": Settings(
        visual_encoder="timm/resnet101.a1_in1k",
        low_layers=(1,),
        high_layers=(4,),
        text_encoder="google-bert/bert-base-uncased",
        frozen=False,
        size=416,
        width=256,
        depth=2,
        edges=False,
        zoom=False,
        dice=0,
        absent=0,
        epochs=50,
        rate=3e-4,
    ),
    "deeplab": Settings(
        network="deeplab",
        visual_encoder="timm/resnet18.a1_in1k",
        frozen=False,
        knowledge=False,
        size=256,
        epochs=40,
        rate=1e-3,
        encoder_rate=5e-4,
    ),
}


def preset(name: str = "default", /, **changes: Any) -> Settings:
    """A preset's settings with some of them changed."""
    if name not in PRESETS:
        raise InputError(f"there is no preset '{name}'", mend=f"Choose from: {', '.join(PRESETS)}")
    for field in changes:
        if field not in Settings.model_fields:
            known = Settings.model_fields
            raise InputError(f"there is no setting '{field}'", mend=did_you_mean(field, known, ", ".join(known)))
    try:
        return Settings.model_validate({**PRESETS[name].model_dump(), **changes})
    except ValidationError as error:
        fault = error.errors()[0]
        raise InputError(f"setting '{fault['loc'][0]}': {fault['msg']}") from None
