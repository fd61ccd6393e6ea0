"""How corrections change a result. They add to the detector's opinion, and their effect fades with distance."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from affordkit.perception.boxes import clipped, corners, iou, logit, ramp, shifted, sigmoid, stacked, unit
from affordkit.perception.corrections import NONE, Example
from affordkit.perception.memory import Trace
from affordkit.perception.selection import Candidate, named, normalised
from affordkit.perception.vocabulary import Vocabulary
from affordkit.schema.vision import Array

_RAISE, _LOWER, _REJECT = 2.0, -0.3, -3.0
"""The change of logit at an example: for its own class, for other classes, and for "none of these"."""
_RIDGE = 0.5
_LOCALITY = 3
_HABIT, _BOX_RIDGE, _BOX_LOCALITY = 1, 0.2, 8
_AT_THE_FRAME = 0.01
_TILT, _OWN_TILT = 7.0, 1.0
_NEARLY = 0.1
"""How far below the embedder's "same thing" an example starts to overrule the detector."""
_SAME = 0.5
_DOUBT = 0.02


class Nudge:
    """Kernel ridge regression of a change to each group's logit, on the detector's own features."""

    def __init__(self, traces: Sequence[Trace], vocabulary: Vocabulary, even_odds: float) -> None:
        self._centre = np.mean([trace.background for trace in traces], axis=0)
        self._points = unit(np.concatenate([trace.features for trace in traces]) - self._centre)
        targets, ridges = [], []
        for trace in traces:
            name = vocabulary.meaning(trace.label)
            own = np.array([any(vocabulary.related(name, m) for m in group.members) for group in vocabulary.groups])
            # A thing that the detector has no word for needs a larger step.
            step = max(_RAISE, float(logit(even_odds)) + 1 - float(trace.logits[0]))
            misses = len(trace.features) - 1
            targets += [np.where(own, step, _REJECT if trace.label == NONE else _LOWER), *[own * _LOWER] * misses]
            ridges += [_RIDGE, *[2 * _RIDGE] * misses]
        self._weights = np.linalg.solve(self._kernel(self._points) + np.diag(ridges), np.array(targets))

    def __call__(self, scores: Array, features: Array) -> Array:
        return sigmoid(logit(scores) + self._kernel(unit(features - self._centre)) @ self._weights)

    def _kernel(self, points: Array) -> Array:
        return np.asarray((points @ self._points.T).clip(0) ** _LOCALITY)


class Refit:
    """Moves and resizes boxes as the examples' were: a little for a whole class, and fully for what looks alike."""

    def __init__(self, traces: Sequence[Trace], vocabulary: Vocabulary) -> None:
        self._centre = np.mean([trace.background for trace in traces], axis=0)
        self._fits: dict[str, tuple[Array, Array, Array]] = {}
        for group in vocabulary.groups:
            names = {group.name, *group.members}
            if own := [trace for trace in traces if vocabulary.meaning(trace.label) in names]:
                points = unit(np.stack([trace.features[0] for trace in own]) - self._centre)
                moves = np.stack([trace.offsets[0] for trace in own])
                # People draw a class's boxes in their own way, such as a door without its frame.
                habit = np.median(moves, axis=0) * (0, 0, 1, 1) * max(len(own) - 1, 0) / (len(own) + _HABIT)
                kernel = _alike(points, points) + _BOX_RIDGE * np.eye(len(own))
                self._fits[group.name] = habit, points, np.linalg.solve(kernel, moves - habit)

    def __call__(self, candidates: Sequence[Candidate], size: tuple[int, int]) -> list[Candidate]:
        fitted = []
        for candidate in candidates:
            if candidate.group in self._fits and candidate.features is not None:
                habit, points, weights = self._fits[candidate.group]
                move = habit + _alike(unit(candidate.features - self._centre)[None], points) @ weights
                old = stacked([candidate.box])
                # An edge that the frame cuts is not the thing's own, and stays.
                is_cut = np.abs(old - (0, 0, *size)) < _AT_THE_FRAME * max(size)
                box = clipped(np.where(is_cut, old, shifted(old, move)), size)
                candidate = replace(candidate, box=corners(box[0])) if (box[0, 2:] > box[0, :2]).all() else candidate
            fitted.append(candidate)
        return fitted


def _alike(first: Array, second: Array) -> Array:
    return np.asarray(np.einsum("nd,md->nm", first, second).clip(0) ** _BOX_LOCALITY)


class Likeness:
    """Compares candidates with the examples' embeddings."""

    def __init__(
        self,
        examples: Sequence[tuple[str, Array]],
        similarities: tuple[float, float],
        vocabulary: Vocabulary,
        *,
        own_features: bool,
    ) -> None:
        """A detector's `own_features` add little to what its scores say already, so they count for less."""
        self._tilt = _OWN_TILT if own_features else _TILT
        self._names = np.array([label if label == NONE else vocabulary.meaning(label) for label, _ in examples])
        self._vectors = np.stack([vector for _, vector in examples])
        self._unrelated, self._same = similarities
        self._vocabulary = vocabulary

    def review(self, candidates: Sequence[Candidate], vectors: Array, sure: float) -> list[Candidate]:
        """`sure` is the score that the best match of an example gets. A box that is taught a new name comes twice."""
        similarity = vectors @ self._vectors.T
        reviewed = []
        for index, (candidate, vector) in enumerate(zip(candidates, vectors, strict=True)):
            nearest = int(similarity[index].argmax())
            sameness = float(ramp(similarity[index, nearest], self._same - _NEARLY, self._same))
            peers = [i for i, other in enumerate(candidates) if other.group == candidate.group]
            best_match = similarity[index, nearest] >= similarity[peers, nearest].max()
            tilted = self._tilted(candidate, vector)
            name = str(self._names[nearest])
            reviewed.append(self._overruled(tilted, name, sameness, sure * best_match))
            if sameness >= _SAME and name != NONE and not self._covers(name, candidate):
                score = candidate.score * (1 if self._vocabulary.is_a(name, candidate.group) else sameness)
                reviewed.append(replace(named(name, candidate.box, score, self._vocabulary), taught=True))
        return reviewed

    def _covers(self, name: str, candidate: Candidate) -> bool:
        """Whether the name says nothing that the candidate's group cannot."""
        members = (candidate.group, *self._vocabulary.kinds(candidate.group))
        return self._vocabulary.family(name) == candidate.group or any(self._vocabulary.is_a(m, name) for m in members)

    def _tilted(self, candidate: Candidate, vector: Array) -> Candidate:
        if candidate.kinds:
            return replace(candidate, kinds=self._shared_anew(candidate.kinds, vector, self._tilt))
        if before := candidate.rivals.get(candidate.group):
            after = self._shared_anew(candidate.rivals, vector, self._tilt / 2)[candidate.group]
            return replace(candidate, score=min(candidate.score * after / before, 1.0))
        return candidate

    def _shared_anew(self, shares: dict[str, float], vector: Array, weight: float) -> dict[str, float]:
        """Move chance among the taught classes, towards the nearest class mean. The untaught keep what they have."""
        taught = [name for name in shares if name in self._names]
        if len(taught) < 2:
            return shares
        members = [self._vectors[self._names == name] for name in taught]
        centre = np.mean([rows.mean(axis=0) for rows in members], axis=0)
        means = unit(np.stack([unit(rows - centre).mean(axis=0) for rows in members]))
        closest = max(float((rows @ vector).max()) for rows in members)
        familiar = ramp(closest, self._unrelated, self._unrelated + (self._same - self._unrelated) / 4)
        tilts = np.exp(weight * familiar * (means @ unit(vector - centre)))
        moved = normalised({name: shares[name] * float(tilt) for name, tilt in zip(taught, tilts, strict=True)})
        total = sum(shares[name] for name in taught)
        return {**shares, **{name: total * share for name, share in moved.items()}}

    def _overruled(self, candidate: Candidate, name: str, sameness: float, sure: float) -> Candidate:
        """What looks the same as an example is what the example is."""
        vocabulary, weight = self._vocabulary, sameness * (1 - _DOUBT)
        if not weight:
            return candidate
        members = vocabulary.kinds(candidate.group) or [candidate.group]
        if not any(vocabulary.related(name, member) for member in members):
            return replace(candidate, score=candidate.score * (1 - weight))
        if vocabulary.family(name) != candidate.group:
            return candidate
        every = vocabulary.kinds(name)
        allowed = normalised({kind: candidate.kinds.get(kind, 0.0) for kind in every}) or normalised(every)
        kinds = {
            kind: (1 - weight) * candidate.kinds.get(kind, 0.0) + weight * allowed.get(kind, 0.0)
            for kind in {**candidate.kinds, **allowed}
        }
        score = candidate.score + weight * max(sure - candidate.score, 0)
        return replace(candidate, kinds=kinds, score=score, taught=sameness >= _SAME)


def with_drawn(
    candidates: Sequence[Candidate], on_photo: Sequence[Example], vocabulary: Vocabulary, sure: float
) -> list[Candidate]:
    """A box that was taught on this very photo is there, even if the detector has nothing near it."""
    kept = list(candidates)
    for example in on_photo:
        drawn = replace(named(vocabulary.meaning(example.label), example.box, sure, vocabulary), taught=True)
        peers = stacked(c.box for c in kept if c.group == drawn.group and c.taught)
        if drawn.group in vocabulary.sought and iou(stacked([drawn.box]), peers).max(initial=0) < _SAME:
            kept.append(drawn)
    return without_repeats(kept)


def without_repeats(candidates: Sequence[Candidate]) -> list[Candidate]:
    """A box that was taught a new name may have been found under that name too. The two become one."""
    kept = list(candidates)
    for taught in sorted((candidate for candidate in candidates if candidate.taught), key=lambda c: -c.score):
        peers = [other for other in kept if other.group == taught.group]
        if taught in peers:
            overlaps = iou(stacked([taught.box]), stacked(peer.box for peer in peers))[0]
            twins = [peer for peer, overlap in zip(peers, overlaps, strict=True) if overlap > 0.7 or peer is taught]
            merged = replace(taught, score=max(twin.score for twin in twins))
            kept = [merged if other is taught else other for other in kept if other is taught or other not in twins]
    return kept
