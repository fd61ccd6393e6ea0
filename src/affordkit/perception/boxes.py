"""Arithmetic on N x 4 arrays of corners, and on scores."""

from collections.abc import Iterable, Sequence

import numpy as np

from affordkit.schema.vision import Array, Corners

_TINY = 1e-9


def stacked(boxes: Iterable[Sequence[float]]) -> Array:
    return np.array(list(boxes), dtype=np.float64).reshape(-1, 4)


def corners(box: Iterable[float]) -> Corners:
    x0, y0, x1, y1 = (round(float(value), 2) for value in box)
    return x0, y0, x1, y1


def from_centres(boxes: Array) -> Array:
    return np.concatenate([boxes[:, :2] - boxes[:, 2:] / 2, boxes[:, :2] + boxes[:, 2:] / 2], axis=1)


def clipped(boxes: Array, size: tuple[int, int]) -> Array:
    return np.asarray(np.clip(boxes, 0, size * 2))


def areas(boxes: Array) -> Array:
    return np.asarray((boxes[:, 2] - boxes[:, 0]) * (boxes[:, 3] - boxes[:, 1]))


def _shared(first: Array, second: Array) -> Array:
    sides = np.minimum(first[:, None, 2:], second[None, :, 2:]) - np.maximum(first[:, None, :2], second[None, :, :2])
    return np.asarray(sides.clip(0).prod(axis=2))


def iou(first: Array, second: Array) -> Array:
    shared = _shared(first, second)
    return np.asarray(shared / (areas(first)[:, None] + areas(second) - shared + _TINY))


def inside(first: Array, second: Array) -> Array:
    """The share of each of the first boxes that lies in each of the second."""
    return np.asarray(_shared(first, second) / (areas(first)[:, None] + _TINY))


def suppress(boxes: Array, scores: Array, *, overlap: float, floor: float, limit: int) -> Array:
    """The indices, best first, of the boxes that no better one overlaps by more than this IoU."""
    order = np.argsort(-scores, kind="stable")[:limit]
    order = order[(scores[order] >= floor) & (areas(boxes[order]) > 0)]
    clashes = iou(boxes[order], boxes[order]) > overlap
    kept = np.ones(len(order), dtype=bool)
    for index in range(len(order)):
        if kept[index]:
            kept[index + 1 :] &= ~clashes[index, index + 1 :]
    return np.asarray(order[kept])


def offsets(boxes: Array, target: Array) -> Array:
    """From each box to the target: the shift of the centre in its own sizes, then the log of the growth."""
    sizes, wanted = (np.clip(each[..., 2:] - each[..., :2], 1e-3, None) for each in (boxes, target))
    shift = (target[..., :2] + target[..., 2:] - boxes[:, :2] - boxes[:, 2:]) / 2
    return np.concatenate([shift / sizes, np.log(wanted / sizes)], axis=1)


def shifted(boxes: Array, by: Array) -> Array:
    """The inverse of `offsets`."""
    sizes = boxes[:, 2:] - boxes[:, :2]
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2 + by[:, :2] * sizes
    return from_centres(np.concatenate([centres, sizes * np.exp(by[:, 2:])], axis=1))


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + _TINY))


def logit(probability: "Array | float") -> Array:
    bounded = np.clip(np.asarray(probability, dtype=np.float64), _TINY, 1 - _TINY)
    return np.asarray(np.log(bounded / (1 - bounded)))


def sigmoid(logits: "Array | float") -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(np.asarray(logits, dtype=np.float64) / 2))


def softmax(logits: Array) -> Array:
    weights = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))


def ramp(value: "Array | float", zero: float, one: float) -> Array:
    """0 at `zero`, 1 at `one`, straight between them and flat beyond."""
    return np.asarray(np.clip((value - zero) / (one - zero), 0, 1))
