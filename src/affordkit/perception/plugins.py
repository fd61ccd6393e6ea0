"""Turns the names of models and reasoners into objects. A model is loaded once per process."""

import logging
import threading
from collections.abc import Callable
from functools import lru_cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, TypeVar, cast

from affordkit.perception.spatial.reasoners import NumpyReasoner, ScallopReasoner
from affordkit.schema.errors import InputError, did_you_mean, needs_extra, printable
from affordkit.schema.vision import Detector, Embedder, Judge, Outliner, SpatialReasoner, Specialist

T = TypeVar("T")

DETECTORS = {
    "owlvit": "google/owlvit-base-patch32",
    "owlv2": "google/owlv2-base-patch16-ensemble",
    "grounding-dino": "IDEA-Research/grounding-dino-tiny",
}
EMBEDDERS = {"dinov2": "facebook/dinov2-small", "clip": "openai/clip-vit-base-patch32"}
OUTLINERS = {"sam2": "facebook/sam2.1-hiera-tiny", "sam": "facebook/sam-vit-base"}
JUDGES = {"siglip": "google/siglip-base-patch16-224"}
SPECIALISTS = {"detr": "facebook/detr-resnet-50"}
OWN_FEATURES = "detector"
OFF = "none"

log = logging.getLogger(__name__)

_loading = threading.RLock()


def load_detector(name: str, device: str | None = None) -> Detector:
    """A short name, a model on the hub or in a folder, `glip[:MODEL[,WEIGHTS]]`, or a plug-in's `NAME[:ARGUMENT]`."""
    return _load(_detector, name, device)


def load_embedder(name: str, device: str | None = None) -> Embedder:
    return _load(_embedder, name, device)


def load_outliner(name: str, device: str | None = None) -> Outliner:
    return _load(_outliner, name, device)


def load_judge(name: str, device: str | None = None) -> Judge:
    return _load(_judge, name, device)


def load_specialist(name: str, device: str | None = None) -> Specialist:
    return _load(_specialist, name, device)


@lru_cache(maxsize=8)
def if_available(load: Callable[[str, str | None], T], name: str, device: str | None) -> T | None:
    """A default that cannot be had, as on a robot that went offline before it was needed, is done without."""
    try:
        return load(name, device)
    except InputError as error:
        log.warning("%s", printable(f"Going on without the model '{name}', with rougher results: {error.problem}"))
        return None


def load_reasoner(name: str | None, rules: str | Path | None = None) -> SpatialReasoner:
    """Rules imply Scallop, and are never left out silently."""
    if name == "scallop" or (name is None and rules is not None):
        return ScallopReasoner(rules=rules)
    if rules is not None:
        raise InputError(f"the reasoner '{name}' cannot run rules", file=str(rules), mend="Use the reasoner scallop")
    if name in (None, "numpy"):
        return NumpyReasoner()
    if plugin := _plugin("reasoner", str(name), SpatialReasoner):
        return cast(SpatialReasoner, plugin)
    raise _unknown("reasoner", str(name), ["numpy", "scallop"])


def _load(build: Callable[[str, str | None], T], name: str, device: str | None) -> T:
    with _loading, needs_extra("vision"):
        return build(name, device)


@lru_cache(maxsize=2)
def _detector(name: str, device: str | None) -> Detector:
    if plugin := _plugin("detector", name, Detector, device=device):
        return cast(Detector, plugin)
    head, _, argument = name.partition(":")
    if head == "glip":
        from affordkit.perception.detectors.glip import GlipDetector

        return GlipDetector(*filter(None, argument.split(",", 1)), device=device)
    model, family = _model("detector", name, DETECTORS, "glip")
    if family in ("owlvit", "owlv2"):
        from affordkit.perception.detectors.owl import OwlDetector

        return OwlDetector(model, device=device)
    if family in ("grounding-dino", "mm-grounding-dino"):
        from affordkit.perception.detectors.grounding_dino import GroundingDinoDetector

        return GroundingDinoDetector(model, device=device)
    raise InputError(f"'{name}' is a {family} model", mend="Choose an OWL-ViT, OWLv2 or Grounding DINO model")


@lru_cache(maxsize=2)
def _embedder(name: str, device: str | None) -> Embedder:
    if plugin := _plugin("embedder", name, Embedder, device=device):
        return cast(Embedder, plugin)
    model, family = _model("embedder", name, EMBEDDERS, OWN_FEATURES)
    from affordkit.perception.embedders import ClipEmbedder, DinoEmbedder

    if family in ("clip", "dinov2"):
        return (ClipEmbedder if family == "clip" else DinoEmbedder)(model, device=device)
    raise InputError(f"'{name}' is a {family} model", mend="Choose a DINOv2 or CLIP model as the embedder")


@lru_cache(maxsize=2)
def _outliner(name: str, device: str | None) -> Outliner:
    if plugin := _plugin("outliner", name, Outliner, device=device):
        return cast(Outliner, plugin)
    from affordkit.perception.outliners import SamOutliner
    from affordkit.perception.runtime import quietly

    with quietly():
        model, family = _model("outliner", name, OUTLINERS, OFF)
        if family not in ("sam", "sam2", "sam2_video"):
            raise InputError(f"'{name}' is a {family} model", mend="Choose a SAM or SAM 2 model as the outliner")
        return SamOutliner(model, family=family, device=device)


@lru_cache(maxsize=2)
def _judge(name: str, device: str | None) -> Judge:
    if plugin := _plugin("judge", name, Judge, device=device):
        return cast(Judge, plugin)
    from affordkit.perception.judges import SiglipJudge
    from affordkit.perception.runtime import quietly

    with quietly():
        model, family = _model("judge", name, JUDGES, OFF)
        if family != "siglip":
            raise InputError(f"'{name}' is a {family} model", mend="Choose a SigLIP model as the judge")
        return SiglipJudge(model, device=device)


@lru_cache(maxsize=2)
def _specialist(name: str, device: str | None) -> Specialist:
    if plugin := _plugin("specialist", name, Specialist, device=device):
        return cast(Specialist, plugin)
    from affordkit.perception.runtime import quietly
    from affordkit.perception.specialists import DetrSpecialist

    with quietly():
        model, family = _model("specialist", name, SPECIALISTS, OFF)
        if family != "detr":
            raise InputError(f"'{name}' is a {family} model", mend="Choose a DETR model as the specialist")
        return DetrSpecialist(model, device=device)


def _model(role: str, name: str, short_names: dict[str, str], other: str) -> tuple[str, str]:
    model = short_names.get(name, name)
    if (folder := Path(model).expanduser()).is_dir():
        model = str(folder.resolve())
    elif "/" not in model:
        raise _unknown(role, name, [*short_names, other])
    from transformers import AutoConfig

    from affordkit.perception.runtime import pretrained

    return model, pretrained(AutoConfig, model).model_type


def _plugin(role: str, name: str, protocol: Any, **options: Any) -> Any:
    head, _, argument = name.partition(":")
    for entry in entry_points(group=f"affordkit.{role}s", name=head):
        plugin = entry.load()(*filter(None, [argument]), **options)
        if not isinstance(plugin, protocol):
            raise InputError(f"the plug-in '{head}' ({entry.value}) does not follow the Protocol {protocol.__name__}")
        return plugin
    return None


def _unknown(role: str, name: str, built_in: list[str]) -> InputError:
    known = [*built_in, *sorted(entry_points(group=f"affordkit.{role}s").names)]
    return InputError(f"unknown {role} '{name}'", mend=did_you_mean(name, known, f"Choose from {', '.join(known)}"))
