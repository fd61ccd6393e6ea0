"""Batches for training. Each is decided by the seed and its step's number alone, so a resumed run repeats exactly."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
from PIL import Image
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import Tensor

from affordkit.knowledge.atomic import replacing
from affordkit.perception.images import load_image
from affordkit.perception.kbag.network import Network, Query, Sight
from affordkit.perception.kbag.pretrained import fast_type, mixed_precision
from affordkit.perception.kbag.samples import Sample
from affordkit.perception.kbag.settings import Settings
from affordkit.perception.kbag.views import View, close_window
from affordkit.perception.wording import request

MAX_CACHE_BYTES = 8 * 2**30
WHOLE_VIEWS = 0.4
"""The share of uncropped images, where the encoder is trained."""


class Batch(NamedTuple):
    """The input and the truth of one training step."""

    sight: Sight
    queries: list[Query]
    truth: Tensor


def identity(sample: Sample) -> str:
    """It changes when a sample's image or mask does."""
    files = [sample.image, *([sample.truth.file] if sample.truth else [])]
    digest = hashlib.sha256(repr(sample.truth and (sample.truth.label, sample.truth.boxes)).encode())
    for file in files:
        digest.update(file.read_bytes())
    return digest.hexdigest()


def _requests(sample: Sample, *, implicit: bool) -> Iterator[str]:
    """Wordings made from a sample's labels, as answers will use them."""
    if sample.object and (sample.part or sample.affordance):
        yield request(sample.object, sample.part, sample.affordance)
    if sample.object and sample.part and sample.affordance:
        yield request(sample.object, None, sample.affordance)
    if sample.affordance and implicit:
        yield f"find something to {sample.affordance}"


class Feed:
    """Gives each training step its batch, the same after a restart."""

    def __init__(
        self, samples: Sequence[Sample], network: Network, settings: Settings, device: torch.device, cache: Path
    ) -> None:
        self.samples, self.network, self.settings, self.device, self.cache = samples, network, settings, device, cache
        self.identities = [identity(sample) for sample in samples]
        self.views = [(index, turn) for turn in range(settings.views) for index in range(len(samples))]
        self._order = lru_cache(2)(self._shuffled)
        self._fitting = Counter((s.image, text) for s in samples for text in _requests(s, implicit=True))
        """How many masks of an image a wording fits. "The handle of the knife" must not stand for one of two."""
        self._in_image: dict[Path, set[str | None]] = {}
        for sample in samples:
            self._in_image.setdefault(sample.image, set()).update((sample.object, sample.part, sample.affordance))

    def fill_cache(self) -> Iterator[None]:
        """Run a frozen encoder over the views, one at a time. Those that do not fit are computed when needed."""
        self.cache.mkdir(parents=True, exist_ok=True)
        used = 0
        for view in self.views:
            if used < MAX_CACHE_BYTES:
                file = self._file(*view)
                if not file.exists():
                    with replacing(file) as [draft]:
                        save_file(self._described(*view), draft)
                used += file.stat().st_size
            yield

    def batch(self, step: int) -> Batch:
        size, chance = self.settings.batch, Random(f"{self.settings.seed} step {step}")
        places = (divmod(place, len(self.views)) for place in range(step * size, (step + 1) * size))
        views = [self._order(lap)[place] for lap, place in places]
        if self.settings.frozen:
            items = [self._cached(*view) for view in views]
        else:
            with ThreadPoolExecutor(torch.get_num_threads()) as pool:
                items = list(pool.map(self._fresh, [i for i, _ in views], [Random(chance.random()) for _ in views]))
        mirrored = chance.random() < 0.5
        queries, present = zip(*(self._query(self.samples[index], chance) for index, _ in views), strict=True)
        with torch.autocast("cpu", enabled=False):  # It knows no float16, in which the features are kept.
            sight = {name: torch.stack([item[name] for item in items]) for name in items[0]}
        sight["truth"] *= torch.tensor(present)[:, None, None]
        sight = {name: grid.to(self.device, non_blocking=True) for name, grid in sight.items()}
        sight = {name: g.to(fast_type(self.device)) if g.is_floating_point() else g for name, g in sight.items()}
        if mirrored:
            sight = {name: grid.flip(2) for name, grid in sight.items()}
        truth = sight.pop("truth") / 255
        return Batch(sight if self.settings.frozen else self.network.see(sight["pixels"]), list(queries), truth)

    def _shuffled(self, lap: int) -> list[tuple[int, int]]:
        return Random(f"{self.settings.seed} lap {lap}").sample(self.views, len(self.views))

    def _query(self, sample: Sample, chance: Random) -> tuple[Query, bool]:
        present = True
        if chance.random() < self.settings.absent:
            other = chance.choice(self.samples)
            # Masks cover only the parts that were asked for, so only a wholly different request is safely absent.
            labels = {other.object, other.part, other.affordance} - {None}
            if other.object and sample.object and not labels & self._in_image[sample.image]:
                sample, present = other, False
        # Whatever is in the image might afford an absent thing's verb.
        made = _requests(sample, implicit=present)
        wordings = [*sample.paraphrases, *(text for text in made if self._fitting[sample.image, text] == 1)]
        reworded = wordings and chance.random() < self.settings.reworded
        return Query(chance.choice(wordings) if reworded else sample.instruction, sample.affordance), present

    def _cut(self, index: int, *, close: Random | None, mirrored: bool) -> dict[str, Tensor]:
        image, mask = load_image(self.samples[index].image).pixels, self.samples[index].mask()
        view = View(close_window(mask, close) if close else (0, 0, *image.size), mirrored)
        side = self.settings.size
        return {"pixels": view.of(image, side), "truth": view.of(Image.fromarray(mask).convert("L"), side)}

    def _fresh(self, index: int, chance: Random) -> dict[str, Tensor]:
        whole = chance.random() < WHOLE_VIEWS or self.settings.views == 1
        return self._cut(index, close=None if whole else chance, mirrored=False)

    def _described(self, index: int, turn: int) -> dict[str, Tensor]:
        # Windows do not depend on the seed, so that runs can share a cache.
        close = Random(f"{self.identities[index]} {turn}") if turn else None
        item = self._cut(index, close=close, mirrored=turn % 2 == 1)
        with torch.no_grad(), mixed_precision(self.device):
            sight = self.network.see(item["pixels"][None].to(self.device))
        # The features are normalised, so half precision holds them, in half the space.
        return item | {name: grid[0].cpu().half().contiguous() for name, grid in sight.items() if name != "pixels"}

    def _cached(self, index: int, turn: int) -> dict[str, Tensor]:
        try:
            return load_file(self._file(index, turn))
        except (FileNotFoundError, SafetensorError):
            return self._described(index, turn)

    def _file(self, index: int, turn: int) -> Path:
        settings = self.settings
        encoder = (settings.visual_encoder, settings.low_layers, settings.high_layers, settings.size)
        key = repr((self.identities[index], turn, encoder, fast_type(self.device)))
        return self.cache / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.safetensors"
