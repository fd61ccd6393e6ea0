"""Training: seeded, and resumed by running it again."""

import hashlib
import logging
import shutil
import time
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from random import Random

import torch
from filelock import FileLock, Timeout
from torch import nn

from affordkit.knowledge.facts import FactStore
from affordkit.knowledge.graph import Graph, builtin_graph
from affordkit.perception.kbag import folder
from affordkit.perception.kbag.attention import HEAD_WIDTH
from affordkit.perception.kbag.checkpoint import Checkpoint
from affordkit.perception.kbag.feed import Feed, identity
from affordkit.perception.kbag.folder import CARD, KNOWLEDGE, UNFINISHED, Card
from affordkit.perception.kbag.knowledge import KnowledgeBase
from affordkit.perception.kbag.loss import finding_loss
from affordkit.perception.kbag.muon import Muon
from affordkit.perception.kbag.network import Network
from affordkit.perception.kbag.pretrained import fast_type, mixed_precision
from affordkit.perception.kbag.progress import tracked
from affordkit.perception.kbag.samples import Sample, check, listed
from affordkit.perception.kbag.segmenter import KbagSegmenter
from affordkit.perception.kbag.settings import Settings
from affordkit.perception.runtime import choose_device
from affordkit.schema.errors import InputError

log = logging.getLogger(__name__)

CHECKPOINT_SECONDS = 10.0
CHECKPOINT_SHARE = 0.05
"""The most of a run's time that goes into writing checkpoints."""
WARM_UP, COOL_DOWN = 0.05, 0.7
WEIGHT_DECAY = 0.05

_ELSEWHERE = "Name another folder, or use --force"


def train(
    samples: Sequence[Sample],
    out: str | PathLike[str],
    *,
    settings: Settings | None = None,
    knowledge: Graph | KnowledgeBase | None = None,
    device: str | None = None,
    cache: str | PathLike[str] | None = None,
    overwrite: bool = False,
    progress: bool = False,
) -> KbagSegmenter:
    """Train a model into the folder `out`, or finish the same run there.

    The knowledge is by default that of the built-in packs and the fact store. `cache` is a folder in which a frozen
    encoder's features are kept for other runs.
    """
    place, chosen, settings = Path(out).expanduser(), choose_device(device), settings or Settings()
    card, work = _card(samples, settings), place / UNFINISHED
    if _is_done(place, card, overwrite=overwrite):
        if settings.knowledge and folder.read_knowledge(place, card) != _collected(knowledge, card):
            raise InputError("it holds a model with other knowledge", file=str(place), mend=_ELSEWHERE)
        log.warning("%s already holds this model. To train it again, use --force", place)
        return KbagSegmenter.load(place, device=device)
    work.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(work / "lock").acquire(timeout=0)
    except Timeout:
        raise InputError("another run is training into this folder", file=str(place)) from None
    with lock, torch.random.fork_rng([chosen] if chosen.type == "cuda" else []):
        checkpoint = work / "checkpoint.safetensors"
        if checkpoint.exists() and folder.read_card(work / CARD) == card:
            known = folder.read_knowledge(work, card)
        else:
            checkpoint.unlink(missing_ok=True)
            known = _collected(knowledge, card) if settings.knowledge else None
            if known:
                folder.write(work / KNOWLEDGE, known)
            folder.write(work / CARD, card)
        torch.manual_seed(settings.seed)
        network = folder.build(card, known).placed(chosen)
        feed = Feed(samples, network.eval(), settings, chosen, Path(cache or work / "features").expanduser())
        if settings.frozen:
            for _ in tracked(feed.fill_cache(), "features", total=len(feed.views), shown=progress):
                pass
        _fit(network, feed, checkpoint, progress=progress)
        folder.save(place, card, network.cpu(), known)
    shutil.rmtree(work)
    return KbagSegmenter(card, network, chosen)


def _card(samples: Sequence[Sample], settings: Settings) -> Card:
    check(samples)
    empty = [sample.id for sample in samples if not sample.mask().any()]
    if len(empty) == len(samples):
        raise InputError("there is nothing to learn: no mask has a pixel that is not zero")
    if empty:
        log.warning("These masks are empty, and teach that the part is not there: %s", listed(empty))
    if settings.network == "deeplab" and (bare := next((s for s in samples if not s.affordance), None)):
        raise InputError(f"DeepLabV3+ has one output for each affordance, and sample {bare.id} gives none")
    content = [(identity(s), s.instruction, s.paraphrases, s.object, s.part, s.affordance) for s in samples]
    return Card(
        settings=settings,
        samples=len(samples),
        data=hashlib.sha256(repr(content).encode()).hexdigest(),
        objects=tuple(sorted({sample.object for sample in samples if sample.object})),
        affordances=tuple(sorted({sample.affordance for sample in samples if sample.affordance})),
    )


def _is_done(place: Path, card: Card, *, overwrite: bool) -> bool:
    """Whether this very model is there. What must not be written over is refused."""
    work = place / UNFINISHED
    finished = folder.read_card(place / CARD) if (place / CARD).exists() else None
    begun = folder.read_card(work / CARD) if (work / "checkpoint.safetensors").exists() else None
    if place.exists() and not finished and not (work / "lock").exists() and not (work / CARD).exists():
        others = [file for file in place.iterdir() if file != work or any(work.iterdir())]
        if others:
            raise InputError("this folder holds other files", file=str(place), mend="Name a new or empty one")
    if overwrite or begun == card:
        return False
    if begun or (finished and finished != card):
        what = "an unfinished run" if begun else "a model"
        raise InputError(f"it holds {what} with other data or settings", file=str(place), mend=_ELSEWHERE)
    return finished is not None


def _collected(source: Graph | KnowledgeBase | None, card: Card) -> KnowledgeBase:
    if isinstance(source, KnowledgeBase):
        return source
    return KnowledgeBase.collect(source or builtin_graph(), FactStore(), card.objects)


def _optimizers(network: Network, settings: Settings) -> list[torch.optim.Optimizer]:
    """Muon for the head's matrices, which it fits in far fewer steps, and AdamW for the rest."""
    matrices: list[nn.Parameter] = []
    others: list[nn.Parameter] = []
    for weights in network.head.parameters():
        (matrices if weights.ndim == 2 and min(weights.shape) >= HEAD_WIDTH else others).append(weights)
    groups = [{"params": others, "lr": settings.rate}]
    if not settings.frozen:
        groups.append({"params": list(network.encoders.parameters()), "lr": settings.encoder_rate})
    optimizers: list[torch.optim.Optimizer] = [torch.optim.AdamW(groups, weight_decay=WEIGHT_DECAY, fused=True)]
    if matrices:
        optimizers.append(Muon(matrices, lr=settings.rate, weight_decay=WEIGHT_DECAY))
    return optimizers


def _fit(network: Network, feed: Feed, file: Path, *, progress: bool) -> None:
    settings, device = feed.settings, feed.device
    trained = network.head if settings.frozen else nn.ModuleList([network.head, network.encoders])
    optimizers = _optimizers(network, settings)
    peaks = [group["lr"] for optimizer in optimizers for group in optimizer.param_groups]
    scaler = torch.amp.GradScaler(device.type, enabled=fast_type(device) == torch.float16)
    checkpoint = Checkpoint(file, trained, optimizers, scaler)
    done, steps = checkpoint.restore(), settings.steps_for(len(feed.samples))
    if done:
        log.warning("resuming after step %d of %d", done, steps)
    network.train()
    due = time.monotonic() + CHECKPOINT_SECONDS
    for step in tracked(range(done, steps), "training", total=steps, done=done, shown=progress):
        torch.manual_seed(Random(f"{settings.seed} noise {step}").getrandbits(63))
        pace = min((step + 1) / (WARM_UP * steps), (steps - step) / (COOL_DOWN * steps), 1)
        for group, peak in zip((g for o in optimizers for g in o.param_groups), peaks, strict=True):
            group["lr"] = pace * peak
        with mixed_precision(device):
            batch = feed.batch(step)
            finding = network(batch.sight, batch.queries)
        loss = finding_loss(finding, batch.truth, dice=settings.dice)
        if not loss.isfinite():
            raise InputError(f"training diverged at step {step}", mend="Lower the setting 'rate', with --force")
        scaler.scale(loss).backward()  # type: ignore[no-untyped-call]
        for optimizer in optimizers:
            scaler.unscale_(optimizer)
        nn.utils.clip_grad_norm_(trained.parameters(), 1.0)
        for optimizer in optimizers:
            scaler.step(optimizer)
            optimizer.zero_grad()
        scaler.update()
        if (now := time.monotonic()) >= due:
            checkpoint.save(step + 1)
            due = now + max(CHECKPOINT_SECONDS, (time.monotonic() - now) / CHECKPOINT_SHARE)
