"""A model on disk: safetensors and JSON, with its encoders and its knowledge. Nothing in it is ever unpickled."""

from pathlib import Path

from safetensors import SafetensorError
from safetensors.torch import load_file, save_file

from affordkit.knowledge.atomic import replacing, write_whole
from affordkit.knowledge.documents import read_document
from affordkit.perception.kbag.knowledge import KnowledgeBase
from affordkit.perception.kbag.network import KbagNet, Network
from affordkit.perception.kbag.settings import Settings
from affordkit.schema.base import Model
from affordkit.schema.errors import InputError

MODEL_FORMAT = 1

CARD = "model.json"
HEAD = "head.safetensors"
KNOWLEDGE = "knowledge.json"
UNFINISHED = "unfinished"
"""The folder of a run's checkpoint and cached features."""


class Card(Model):
    """The description of a model that its folder holds."""

    format: int = MODEL_FORMAT
    settings: Settings
    samples: int
    data: str
    """A digest of the samples that it was trained on."""
    objects: tuple[str, ...] = ()
    affordances: tuple[str, ...] = ()


def build(card: Card, knowledge: KnowledgeBase | None, *, folder: Path | None = None) -> Network:
    if card.settings.network == "kbag":
        return KbagNet(card.settings, knowledge, folder=folder)
    from affordkit.perception.kbag.baseline import DeepLab

    return DeepLab(card.settings, card.affordances, folder=folder)


def read_card(file: Path) -> Card:
    document = read_document(file)
    found = document.data.get("format") if isinstance(document.data, dict) else None
    if found != MODEL_FORMAT:
        problem = f"this affordkit reads model format {MODEL_FORMAT}, and this is {found}"
        raise InputError(problem, file=str(file), mend="A newer one needs a newer affordkit")
    return document.validated(Card)


def read_knowledge(folder: Path, card: Card) -> KnowledgeBase | None:
    return read_document(folder / KNOWLEDGE).validated(KnowledgeBase) if card.settings.knowledge else None


def write(file: Path, value: Model) -> None:
    write_whole({file: value.model_dump_json(indent=1).encode() + b"\n"})


def save(folder: Path, card: Card, network: Network, knowledge: KnowledgeBase | None) -> None:
    """The card goes last: a folder that has one is whole. Nothing of a model that is replaced stays behind."""
    names = ("visual", "text", "visual.safetensors", KNOWLEDGE, HEAD, CARD)
    with replacing(*(folder / name for name in names), follow_links=False) as drafts:
        new = drafts[-1].parent
        network.save_encoders(new)
        save_file({name: tensor.contiguous() for name, tensor in network.head.state_dict().items()}, new / HEAD)
        if knowledge:
            write(new / KNOWLEDGE, knowledge)
        # Safetensors writes for the owner alone, and a robot often runs as another user.
        for file in new.rglob("*.safetensors"):
            file.chmod(folder.stat().st_mode & 0o666)
        write(new / CARD, card)


def load(folder: Path) -> tuple[Card, Network]:
    if not (folder / CARD).is_file():
        if (folder / UNFINISHED).is_dir():
            raise InputError("its training did not finish", file=str(folder), mend="Run the same command again")
        raise InputError(f"this is no model: it has no {CARD}", file=str(folder), mend="See: affordkit kbag train")
    card = read_card(folder / CARD)
    try:
        network = build(card, read_knowledge(folder, card), folder=folder.resolve())
        network.head.load_state_dict(load_file(folder / HEAD))
    except (OSError, SafetensorError, RuntimeError) as error:
        problem = "its weights are missing, damaged or those of another model"
        raise InputError(problem, file=str(folder), mend="Copy the whole folder again") from error
    return card, network
