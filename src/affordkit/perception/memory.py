"""The stored examples as the current models see them. Features are computed once for each model, and kept."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from affordkit.perception.boxes import iou, logit, offsets, stacked, unit
from affordkit.perception.corrections import NONE, Corrections, Example
from affordkit.schema.vision import Array, Concept, Detector, Embedder, Proposals

_RECIPE, _BOX_RECIPE = 1, 2
_NEAR_MISSES = 2
_LEAST_OVERLAP = 0.15
"""A thing that the detector missed is learned through the box that comes nearest, which is then corrected."""


@dataclass(frozen=True, slots=True, eq=False)
class Trace:
    """One example in a detector's features."""

    label: str
    background: Array
    """The mean of its photo's proposals."""
    features: Array
    """The proposal that matches it, then those that cover it badly."""
    logits: Array
    """What the detector gave each of those for the example's label."""
    offsets: Array
    """From each of their boxes to the taught one."""


def embedded(store: Corrections, examples: Sequence[Example], embedder: Embedder) -> list[tuple[str, Array]]:
    """Each example's label and unit vector."""
    model = f"{_RECIPE} crop {embedder.name}"
    known = store.features(model)
    for example in examples:
        if example.id not in known and (crop := store.crop(example)):
            known[example.id] = unit(embedder.embed([crop]))[0].astype(np.float32)
            store.keep_features(model, example, known[example.id])
    return [(example.label, known[example.id]) for example in examples if example.id in known]


def traced(
    store: Corrections, examples: Sequence[Example], detector: Detector, concept: Callable[[str], Concept]
) -> list[Trace]:
    """The examples that the detector has a proposal for. Its features need the whole photo, not the crop."""
    concepts = {example.label: concept(example.label) for example in examples}
    models = {label: f"{_BOX_RECIPE} box {detector.name} {'|'.join(c.phrases)}" for label, c in concepts.items()}
    known = {label: store.features(model) for label, model in models.items()}
    missing = sorted((e for e in examples if e.id not in known[e.label]), key=lambda example: example.photo)
    for _, grouped in groupby(missing, key=lambda example: example.photo):
        together = list(grouped)
        if stored := store.photo(together[0]):
            labels = sorted({example.label for example in together})
            proposals = detector.propose(stored[0], [concepts[label] for label in labels])
            for example in together:
                scores = proposals.scores[:, labels.index(example.label)] * (example.label != NONE)
                known[example.label][example.id] = _table(proposals, logit(scores), stacked([example.box]) * stored[1])
                store.keep_features(models[example.label], example, known[example.label][example.id])
    tables = ((example.label, known[example.label].get(example.id)) for example in examples)
    return [
        Trace(label, t[0, 5:], t[1:, 5:], t[1:, 0], t[1:, 1:5]) for label, t in tables if t is not None and len(t) > 1
    ]


def _table(proposals: Proposals, logits: Array, box: Array) -> Array:
    """Rows of a logit, offsets and features: the photo's mean, the match, its rivals. Empty if nothing matches."""
    overlaps = iou(proposals.boxes, box)[:, 0]
    if proposals.features is None or overlaps.max(initial=0) < _LEAST_OVERLAP:
        return np.zeros((0, 0), dtype=np.float32)
    match = np.where(overlaps >= min(0.4, overlaps.max()), logits + 3 * overlaps, -np.inf).argmax()
    rivals = (overlaps > 0.1) & (overlaps < min(0.4, overlaps[match])) & (logits > logit(proposals.even_odds) - 2)
    misses = sorted(np.flatnonzero(rivals), key=lambda row: -logits[row])[:_NEAR_MISSES]
    table = np.column_stack([logits, offsets(proposals.boxes, box).clip(-2, 2), proposals.features])
    return np.vstack([table.mean(axis=0), table[[match, *misses]]]).astype(np.float32)
