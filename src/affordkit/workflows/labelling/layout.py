"""Places embeddings on a square by t-SNE, from 0 to 1 each way. The same vectors give the same picture."""

import io
import os
import subprocess
import sys
from typing import Any

import numpy as np

from affordkit.schema.vision import Array

SKETCHED = 400
"""This many crops are laid out in about a second."""
_COMPONENTS = 50
_PERPLEXITY = 30
_STEPS = 500
_SCATTER = 0.012


def sketch(vectors: Array) -> Array:
    """Of many crops a sample is laid out, and every other goes beside the one that is most like it."""
    from sklearn.metrics import pairwise_distances_argmin

    chance, reduced = np.random.default_rng(0), _principal(vectors)
    if len(vectors) <= SKETCHED:
        return _fitted(_tsne(reduced))
    sample = reduced[chance.permutation(len(vectors))[:SKETCHED]]
    beside = _fitted(_tsne(sample))[pairwise_distances_argmin(reduced, sample)]
    return _fitted(beside + chance.normal(0, _SCATTER, beside.shape))


def refined(vectors: Array, sketched: Array) -> "Array | None":
    """All crops take part, starting from the sketch so that clusters stay about where they were. None if interrupted.

    It runs in a process of its own. In this one it would hold the interpreter's lock, and the page would stall.
    """
    np.save(given := io.BytesIO(), np.hstack([sketched, _principal(vectors)]))
    script = f"import sys; sys.path[:] = {sys.path!r}; from {__name__} import _refine; _refine()"
    one_core = {**os.environ, "OMP_NUM_THREADS": "1"}
    done = subprocess.run([sys.executable, "-c", script], input=given.getvalue(), env=one_core, capture_output=True)
    return None if done.returncode else np.frombuffer(done.stdout, np.float32).reshape(-1, 2)


def _refine() -> None:
    if sys.platform != "win32":
        os.nice(19)  # Labelling comes first.
    start, points = np.hsplit(np.load(io.BytesIO(sys.stdin.buffer.read())), [2])
    sys.stdout.buffer.write(_fitted(_tsne(points, init=10 * start - 5, early_exaggeration=4)).tobytes())


def _tsne(points: Array, **options: Any) -> Array:
    from sklearn.manifold import TSNE  # Slow to import, and a start with a kept layout does without.
    from threadpoolctl import threadpool_limits

    if len(points) < 5 or not np.ptp(points, axis=0).any():
        return points[:, :2]
    tsne = TSNE(perplexity=min(_PERPLEXITY, (len(points) - 1) / 3), max_iter=_STEPS, random_state=0, **options)
    with threadpool_limits(1):  # Threads only wait for each other at this size, and the page needs a core.
        return np.asarray(tsne.fit_transform(points))


def _principal(vectors: Array) -> Array:
    centred = np.pad(vectors - vectors.mean(axis=0), ((0, 0), (0, max(2 - vectors.shape[1], 0))))
    return np.asarray(centred @ np.linalg.eigh(centred.T @ centred)[1][:, ::-1][:, :_COMPONENTS], np.float32)


def _fitted(points: Array) -> Array:
    """Equal crops are moved apart a little, so that zooming in tells them apart."""
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    jitter = np.random.default_rng(0).uniform(-0.004, 0.004, points.shape)
    return np.asarray(0.5 + 0.99 * (points - middle) / (np.ptp(points, axis=0) + 1e-9) + jitter, np.float32)
