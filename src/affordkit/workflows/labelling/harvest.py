"""Finds the crops of each photo with the untaught detector, and embeds them."""

import hashlib
import io
import json
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
from PIL import Image

from affordkit.knowledge.graph import Graph
from affordkit.perception import plugins
from affordkit.perception.boxes import areas, iou, stacked, unit
from affordkit.perception.corrections import Corrections, Example, crop, photo_digest
from affordkit.perception.detectors.given import GivenDetections
from affordkit.perception.images import load_image
from affordkit.perception.perceiver import Perceiver
from affordkit.perception.selection import confidence
from affordkit.perception.vocabulary import Vocabulary
from affordkit.schema.errors import InputError
from affordkit.schema.vision import Array, Concept, Corners, Detection, Detector, Embedder, Photo, Proposals
from affordkit.workflows.labelling.frames import Frame, is_current, stamp
from affordkit.workflows.labelling.index import Crop, CropIndex, Searched

THUMBNAIL_SIDE = 128
_LEAST_CHANCE = 0.08
_PER_PHOTO = 12
_SAME_BOX = 0.6
_MOST_SURE = 0.95


def default_labels(graph: Graph) -> list[str]:
    """The classes whose looks and look-alikes the packs describe, a family of kinds as one: doors and openers."""
    seen = [name for name, known in graph.classes.items() if known.seen_as]
    described = [name for name in seen if graph.classes[name].looks_like] or seen
    return sorted(set(map(Vocabulary(graph, described).family, described)))


class Harvester:
    """Models are loaded only when a photo or an example is new."""

    def __init__(
        self,
        graph: Graph,
        labels: Sequence[str] = (),
        *,
        detector: Detector | str | None = None,
        detections: Path | None = None,
        embedder: Embedder | str | None = None,
        device: str | None = None,
    ) -> None:
        """With finished `detections` and no `labels`, every box of theirs is a crop."""
        if detector is not None and detections is not None:
            raise InputError("both a detector and finished detections were given", mend="Choose one")
        if embedder == plugins.OWN_FEATURES:
            raise InputError("the page needs an embedder of crops", mend="Choose dinov2, clip or a plug-in")
        self._graph, self._device, self._every_label = graph, device, not labels
        self._given = GivenDetections(detections) if detections else None
        self._detector, self._embedder = detector or "owlvit", embedder or "dinov2"
        self.labels = list(labels) or default_labels(graph)
        self.vocabulary = Vocabulary(graph, self.labels)
        names = [each if isinstance(each, str) else each.name for each in (self._detector, self._embedder)]
        recipe = [names, detections and stamp(detections), list(labels), repr(self.vocabulary.concepts)]
        self.index = CropIndex(hashlib.sha256(json.dumps(recipe).encode()).hexdigest())

    def harvest(
        self, frames: Sequence[Frame], *, go_on: Callable[[int], bool], on_skip: Callable[[InputError], None]
    ) -> dict[Frame, Searched]:
        """Each photo is kept as soon as it is done, so an interrupted run goes on where it stopped.

        `go_on` is asked before each new photo, with the number of those that are done.
        """
        self.index.prune(is_current)
        stamps = {frame: stamp(frame.path) for frame in frames}
        known = self.index.photos(list(stamps.values()))
        new = [frame for frame in frames if stamps[frame] not in known]
        for done, frame in enumerate(new, len(frames) - len(new)):
            if not go_on(done):
                break
            try:
                photo = load_image(frame.path)
                given = self._given.on(photo) if self._given else None
            except InputError as error:
                on_skip(error)
                continue
            self._keep(stamps[frame], photo, self._detected(photo) if given is None else self._as_given(given, photo))
        known |= self.index.photos([stamps[frame] for frame in new])
        return {frame: known[stamps[frame]] for frame in frames if stamps[frame] in known}

    @property
    def name(self) -> str:
        """With `similarities` and `embed`, this makes it an Embedder."""
        return self._description[0]

    @property
    def similarities(self) -> tuple[float, float]:
        return self._description[1]

    def embed(self, crops: Sequence[Image.Image]) -> Array:
        return self._loaded_embedder.embed(crops)

    @cached_property
    def _description(self) -> tuple[str, tuple[float, float]]:
        return self.index.embedder() or (self._loaded_embedder.name, self._loaded_embedder.similarities)

    @cached_property
    def _loaded_embedder(self) -> Embedder:
        named = self._embedder
        embedder = plugins.load_embedder(named, self._device) if isinstance(named, str) else named
        self.index.keep_embedder(embedder.name, embedder.similarities)
        return embedder

    @cached_property
    def _untaught(self) -> tuple[Perceiver, "_Watched"]:
        named = self._detector
        watched = _Watched(plugins.load_detector(named, self._device) if isinstance(named, str) else named)
        return Perceiver(self._graph, detector=watched, corrections=_Nothing()), watched

    def _detected(self, photo: Photo) -> list[tuple[Corners, dict[str, float]]]:
        perceiver, watched = self._untaught
        found = [
            (d.box, self._chances(d, chance))
            for d in perceiver.detect(photo, self.labels)
            if (chance := confidence(d.score, watched.proposals)) >= _LEAST_CHANCE
        ]
        return _merged(found)[:_PER_PHOTO]

    def _as_given(self, given: Sequence[Detection], photo: Photo) -> list[tuple[Corners, dict[str, float]]]:
        vocabulary, (width, height) = self.vocabulary, photo.pixels.size
        found = []
        for d in sorted(given, key=lambda d: -d.score):
            name = vocabulary.meaning(d.label)
            if self._every_label or any(vocabulary.related(name, asked) for asked in vocabulary.meanings.values()):
                x0, y0, x1, y1 = d.box
                found.append(((max(x0, 0), max(y0, 0), min(x1, width), min(y1, height)), {name: d.score}))
        return _merged(found)

    def _chances(self, detection: Detection, chance: float) -> dict[str, float]:
        kinds = {kind: share for kind, share in detection.kinds.items() if share >= 0.05}
        return {k: chance * s for k, s in (kinds or {self.vocabulary.meaning(detection.label): 1.0}).items()}

    def _keep(self, key: str, photo: Photo, found: Sequence[tuple[Corners, dict[str, float]]]) -> None:
        images = [crop(photo.pixels, box) for box, _ in found]
        vectors = unit(self.embed(images)) if images else np.zeros((0, 0))
        crops = [Crop(box, chances, vector) for (box, chances), vector in zip(found, vectors, strict=True)]
        digest = photo_digest(photo)
        thumbnails = [jpeg(image.resize((THUMBNAIL_SIDE,) * 2, Image.Resampling.BICUBIC)) for image in images]
        self.index.add(key, Searched(digest, photo.pixels.size, crops), thumbnails)


def jpeg(image: Image.Image) -> bytes:
    image.save(buffer := io.BytesIO(), "JPEG", quality=85)
    return buffer.getvalue()


def _merged(best_first: Sequence[tuple[Corners, dict[str, float]]]) -> list[tuple[Corners, dict[str, float]]]:
    """One crop for each thing, with the chances of all the labels that it got."""
    kept: dict[Corners, dict[str, float]] = {}
    for box, chances in best_first:
        if box[2] > box[0] and areas(stacked([box]))[0] >= 16:
            overlaps = zip(kept, iou(stacked([box]), stacked(kept))[0], strict=True)
            joint = kept.setdefault(next((other for other, overlap in overlaps if overlap > _SAME_BOX), box), {})
            joint.update({name: max(chance, joint.get(name, 0)) for name, chance in chances.items()})
    scales = {box: _MOST_SURE / max(sum(chances.values()), _MOST_SURE) for box, chances in kept.items()}
    return [(box, {name: round(c * scales[box], 4) for name, c in chances.items()}) for box, chances in kept.items()]


class _Nothing(Corrections):
    def examples(self) -> list[Example]:
        return []


class _Watched:
    """Keeps the latest proposals, which say what the detector's scores mean."""

    proposals: Proposals

    def __init__(self, detector: Detector) -> None:
        self._detector, self.name = detector, detector.name

    def propose(self, photo: Photo, concepts: Sequence[Concept]) -> Proposals:
        self.proposals = self._detector.propose(photo, concepts)
        return self.proposals
