"""From a detector's many overlapping proposals to a few candidates."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from affordkit.perception.boxes import areas, corners, inside, iou, logit, sigmoid, softmax, stacked, suppress
from affordkit.perception.spatial.geometry import shape_misfit
from affordkit.perception.vocabulary import Group, Vocabulary
from affordkit.schema.placement import Placement
from affordkit.schema.vision import Array, Corners, Proposals

_SHARPNESS = 2.0
"""A group and its strongest rival share a box in proportion to this power of their scores."""
_OVERLAP = 0.6
_FLOOR = 0.002
_PER_GROUP = 100
_CROWD = 0.5
"""How much a box loses for the boxes of its own class inside it: a row of doors is not a door."""
_RARITY = 0.5
"""A rare kind needs a higher score: its score is weighted by this power of its share."""
_KIND_TEXT, _KIND_SHARE, _KIND_SHAPE = 1.0, 0.5, 2.0
_UNBACKED = 0.3
_CALIBRATION = 1.5


@dataclass(frozen=True, slots=True, eq=False)
class Candidate:
    """A box that may be a thing of one group."""

    group: str
    box: Corners
    score: float
    kinds: dict[str, float] = field(default_factory=dict)
    """In a family, the chance of each kind."""
    rivals: dict[str, float] = field(default_factory=dict)
    """The share of this box that it and each competing group have."""
    features: "Array | None" = None
    taught: bool = False
    """It looks the same as an example of its group."""


def confidence(score: float, proposals: Proposals) -> float:
    """A score as the probability that the object is there."""
    if proposals.final:
        return score
    return float(sigmoid(_CALIBRATION * (logit(score) - logit(proposals.even_odds))))


def score_for(chance: float, proposals: Proposals) -> float:
    """The inverse of `confidence`."""
    return float(sigmoid(logit(chance) / _CALIBRATION + logit(proposals.even_odds)))


def moved(candidate: Candidate, logits: float) -> Candidate:
    return replace(candidate, score=float(sigmoid(logit(candidate.score) + logits)))


def group_scores(proposals: Proposals, vocabulary: Vocabulary) -> Array:
    """boxes x groups. A family scores as its best member."""
    columns = []
    for group in vocabulary.groups:
        commonest = max(group.kinds.values(), default=1.0)
        weights = [(group.kinds.get(member, commonest) / commonest) ** _RARITY for member in group.members]
        columns.append((proposals.scores[:, [vocabulary.column[m] for m in group.members]] * weights).max(axis=1))
    return np.stack(columns, axis=1)


def select(proposals: Proposals, scores: Array, vocabulary: Vocabulary) -> list[Candidate]:
    """The candidates of every group, look-alikes included, from `group_scores`."""
    strength = (scores * _backing(proposals, scores, vocabulary)) ** _SHARPNESS + 1e-18
    total = strength + np.stack([strength[:, rivals].max(axis=1, initial=0) for rivals in vocabulary.competes], axis=1)
    won = scores * strength / total
    found = []
    for index, group in enumerate(vocabulary.groups):
        limit = _PER_GROUP if group.name in vocabulary.sought else _PER_GROUP // 5
        rows = suppress(proposals.boxes, won[:, index], overlap=_OVERLAP, floor=_FLOOR, limit=limit)
        asked = group.name in vocabulary.asked
        kept = _without_crowds(proposals.boxes[rows], won[rows, index]) if asked else won[rows, index]
        kinds = _kinds(group, proposals.boxes[rows], proposals.scores[rows], vocabulary)
        for row, score, chances in zip(rows, kept, kinds, strict=True):
            shares = strength[row] / total[row, index]
            contenders = np.flatnonzero(vocabulary.competes[index] & (shares > 0.02))
            rivals = {vocabulary.groups[other].name: float(shares[other]) for other in (index, *contenders)}
            features = None if proposals.features is None else proposals.features[row]
            found.append(Candidate(group.name, corners(proposals.boxes[row]), float(score), chances, rivals, features))
    return found


def as_given(proposals: Proposals, vocabulary: Vocabulary) -> list[Candidate]:
    """Finished detections, each with its own label and score."""
    found = []
    for box, scores in zip(proposals.boxes, proposals.scores, strict=True):
        if scores.max() > 0:
            name = vocabulary.concepts[int(scores.argmax())].name
            found.append(named(name, corners(box), float(scores.max()), vocabulary))
    return found


def named(name: str, box: Corners, score: float, vocabulary: Vocabulary) -> Candidate:
    """A box with only a label to go by. The kinds that the label leaves open are weighed by share and shape."""
    kinds = {
        kind: share * float(np.exp(-_KIND_SHAPE * shape_misfit(stacked([box]), vocabulary.sits(kind))[0]))
        for kind, share in vocabulary.kinds(name).items()
    }
    return Candidate(vocabulary.family(name), box, score, normalised(kinds))


def in_family(candidate: Candidate, seen: Sequence[Candidate], vocabulary: Vocabulary) -> Candidate:
    """Read a plain label as a member of its family. A `handle` is a `door handle` if a door is the nearest holder."""
    name = vocabulary.placed_kind(candidate.group)
    if candidate.kinds or not name or not vocabulary.kinds(name):
        return candidate
    if name != candidate.group:
        others = [other for other in seen if not vocabulary.related(other.group, candidate.group)]
        box, boxes = stacked([candidate.box]), stacked(other.box for other in others)
        holds = (inside(box, boxes)[0] >= 0.5) & (areas(boxes) > 1.5 * areas(box))
        by_size = (others[index] for index in np.argsort(areas(boxes), kind="stable") if holds[index])
        owners = (o for o in by_size if vocabulary.belongs_on(name, o.group) or o.score >= candidate.score / 3)
        if not (owner := next(owners, None)) or not vocabulary.belongs_on(name, owner.group):
            return candidate
    member = named(name, candidate.box, candidate.score, vocabulary)
    return replace(candidate, group=member.group, kinds=member.kinds)


def normalised(weights: dict[str, float]) -> dict[str, float]:
    total = sum(weights.values())
    return {name: weight / total for name, weight in weights.items()} if total else {}


def _backing(proposals: Proposals, scores: Array, vocabulary: Vocabulary) -> Array:
    """A part that is known by its whole contests a box only where that whole is: no fridge, no fridge door."""
    backing = np.ones_like(scores)
    for index, group in enumerate(vocabulary.groups):
        wholes = [i for i, other in enumerate(vocabulary.groups) if other.name in vocabulary.wholes(group.name)]
        if wholes and vocabulary.sits(group.name) == Placement():
            whole = scores[:, wholes].max(axis=1)
            best = np.argsort(-whole, kind="stable")[:20]
            there = (whole[best] / (2 * proposals.even_odds)).clip(max=1)
            held = (inside(proposals.boxes, proposals.boxes[best]) > 0.8) * there
            backing[:, index] = _UNBACKED + (1 - _UNBACKED) * held.max(axis=1, initial=0)
    return backing


def _without_crowds(boxes: Array, scores: Array) -> Array:
    overlaps = iou(boxes, boxes)
    members = (inside(boxes, boxes) > 0.85) & (overlaps > 0.15) & ~np.eye(len(boxes), dtype=bool)
    return np.asarray(scores**2 / (scores + _CROWD * (members * scores[:, None]).sum(axis=0)))


def _kinds(group: Group, boxes: Array, scores: Array, vocabulary: Vocabulary) -> list[dict[str, float]]:
    if not group.kinds:
        return [{} for _ in boxes]
    evidence = [
        _KIND_TEXT * logit(scores[:, vocabulary.column[kind]])
        + _KIND_SHARE * np.log(share)
        - _KIND_SHAPE * shape_misfit(boxes, vocabulary.sits(kind))
        for kind, share in group.kinds.items()
    ]
    return [dict(zip(group.kinds, row.tolist(), strict=True)) for row in softmax(np.stack(evidence, axis=1))]
