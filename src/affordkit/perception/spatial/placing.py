"""Asks a reasoner which whole each part belongs to, and weighs the parts by the answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from affordkit.perception.boxes import areas, inside, ramp, stacked
from affordkit.perception.selection import Candidate, normalised
from affordkit.perception.spatial.geometry import ranges
from affordkit.perception.vocabulary import Vocabulary
from affordkit.schema.placement import Placement
from affordkit.schema.vision import Array, Layout, Sighting, SpatialReasoner

_WHOLES_PER_GROUP = 15
_CLOSE_UP = (0.06, 0.16)
"""A part that spans this much of the photo starts to suggest, then shows, that its whole fills the frame."""
_FRAME = 0.6
_PLAINLY_IN_VIEW = (0.85, 0.55)
_CLAIM = (1.5, 0.5)
"""Another thing that holds the part claims it wholly, or not at all, at these multiples of the part's score."""
_IN_VIEW = 2.0
_LEAST_KIND = 0.01
_CREDIBLE = 0.3
_UNBOXED = 0.5
"""That a small part's whole is there, where the user's detector boxes only parts."""
_OUTRANKED = 0.1


@dataclass(frozen=True, slots=True, eq=False)
class Placed:
    """A part, with the whole that it belongs to."""

    part: Candidate
    """With the chances of its kinds weighed by where it sits."""
    support: float
    """That it lies rightly on some whole, if it exists."""
    whole: Candidate | None
    fit: float
    """That it lies rightly on that whole, if both exist."""


def frame_wholes(parts: Sequence[Candidate], vocabulary: Vocabulary, size: tuple[int, int]) -> list[Candidate]:
    """In a close-up, the whole runs off every edge and no detector finds it. These stand in for it, with score 0."""
    placed = {part.group for part in parts if vocabulary.sits(part.group) not in (None, Placement())}
    names = sorted({vocabulary.wholes(name)[0] for name in placed})
    return [Candidate(name, (0.0, 0.0, float(size[0]), float(size[1])), 0.0) for name in names]


def place(
    parts: Sequence[Candidate],
    seen: Sequence[Candidate],
    *,
    vocabulary: Vocabulary,
    reasoner: SpatialReasoner,
    size: tuple[int, int],
    confidence: Callable[[float], float],
    given: Sequence[Candidate] | None = None,
) -> list[Placed]:
    """`seen` holds the possible wholes and everything else. `given` are the user's own detections, however faint."""
    if not parts:
        return []
    wholes = _likeliest_wholes(parts, seen, vocabulary)
    frames = frame_wholes(parts, vocabulary, size)
    chances = [confidence(whole.score) for whole in wholes]
    # A whole that is plainly in view shows that the photo is no close-up of one.
    close_up = _FRAME * float(ramp(max(chances, default=0.0), *_PLAINLY_IN_VIEW)) if given is None else 1.0
    exists = np.array(chances + [close_up] * len(frames))
    options = [(index, kind, chance) for index, part in enumerate(parts) for kind, chance in _kinds(part).items()]
    owner = np.array([index for index, _, _ in options])
    boxes = stacked(whole.box for whole in wholes)
    implied = np.array([[_implied(p, f, given or seen, vocabulary, given is not None) for f in frames] for p in parts])
    across, up = np.zeros((2, len(options), len(exists)))
    for row, (index, kind, _) in enumerate(options):
        sits = vocabulary.sits(kind) or Placement()
        across[row, : len(wholes)], up[row, : len(wholes)] = ranges(parts[index].box, sits, boxes, size)
        across[row, len(wholes) :], up[row, len(wholes) :] = implied[index], sits.across != "beside"
        across[row] *= [vocabulary.belongs_on(kind, whole.group) for whole in (*wholes, *frames)]
    wholes += frames

    present = np.array([max(confidence(part.score), 1e-3) for part in parts])
    layout = Layout(
        [Sighting(kind, parts[index].box, present[index] * chance) for index, kind, chance in options],
        [Sighting(whole.group, whole.box, chance) for whole, chance in zip(wholes, exists, strict=True)],
        across,
        up,
        [Sighting(c.group, c.box, confidence(c.score)) for c in seen if c not in wholes and confidence(c.score) > 0.05],
    )
    answer = reasoner.attach(layout)
    return [
        _verdict(part, answer.placed[owner == i] / present[i], answer.attached[owner == i] / present[i], wholes, exists)
        for i, part in enumerate(parts)
    ]


def _kinds(part: Candidate) -> dict[str, float]:
    return {kind: chance for kind, chance in part.kinds.items() if chance >= _LEAST_KIND} or {part.group: 1.0}


def _likeliest_wholes(parts: Sequence[Candidate], seen: Sequence[Candidate], vocabulary: Vocabulary) -> list[Candidate]:
    names = {part.group for part in parts}
    groups = sorted(g for g in {c.group for c in seen} if any(vocabulary.belongs_on(name, g) for name in names))
    best_first = sorted(seen, key=lambda candidate: -candidate.score)
    return [whole for g in groups for whole in [c for c in best_first if c.group == g][:_WHOLES_PER_GROUP]]


def _implied(
    part: Candidate,
    frame: Candidate,
    seen: Sequence[Candidate],
    vocabulary: Vocabulary,
    trusted: bool,
) -> float:
    """How strongly a part implies that its whole fills the frame."""
    if vocabulary.sits(part.group) in (None, Placement()) or not (part.kinds or trusted):
        return 0.0
    box = stacked([part.box])
    span = float(((box[0, 2:] - box[0, :2]) / max(frame.box)).max())
    close = float(ramp(span, *_CLOSE_UP))
    if trusted:
        # A detector that has boxed any such whole, even a faint or a rejected one, would have boxed this one too.
        if part.score < _CREDIBLE or any(vocabulary.is_a(other.group, frame.group) for other in seen):
            return 0.0
        close = max(close, _UNBOXED)
    if not close:
        return 0.0
    # A handle on something else, such as a cup or a cupboard, is that thing's.
    others = [other for other in seen if other.group != part.group and not vocabulary.related(other.group, frame.group)]
    boxes = stacked(other.box for other in others)
    holds = (inside(box, boxes)[0] > 0.7) & (areas(boxes) > 1.2 * areas(box))
    if trusted:
        return close * all(other.score < _CREDIBLE for other, held in zip(others, holds, strict=True) if held)
    # A surface that fills the frame is hard to name, so its claim counts for less than that of a thing in view.
    weights = np.where(areas(boxes) < 0.5 * areas(stacked([frame.box])), _IN_VIEW, 1.0)
    holder = (np.array([other.score for other in others]) * holds * weights).max(initial=0)
    return close * float(ramp(holder / max(part.score, 1e-9), *_CLAIM))


def _claims(part: Candidate, wholes: Sequence[Candidate], credible: Array) -> Array:
    """A whole that holds the part outranks those that do not, and one through which it is seen."""
    boxes = stacked(whole.box for whole in wholes)
    holds = inside(stacked([part.box]), boxes)[0] > 0.5
    holders = boxes[holds & credible & np.array([whole.score > 0 for whole in wholes])]
    around = ((inside(holders, boxes) > 0.9) & (areas(holders)[:, None] < 0.4 * areas(boxes))).any(axis=0)
    return np.where(around | (~holds & (len(holders) > 0)), _OUTRANKED, 1.0)


def _verdict(part: Candidate, placed: Array, attached: Array, wholes: Sequence[Candidate], exists: Array) -> Placed:
    support = min(float(placed.sum()), 1.0)
    fits = attached.sum(axis=0) / exists.clip(1e-9)
    if not support or not fits.any():
        return Placed(part, 0.0, None, 0.0)
    if part.kinds:
        weights = {kind: 0.1 * chance for kind, chance in part.kinds.items()}
        for kind, weight in zip(_kinds(part), placed, strict=True):
            weights[kind] += float(weight)
        part = replace(part, kinds=normalised(weights))
    # Between neighbours, where the part lies counts for more than which of them the detector is surer of.
    standing = np.array(
        [chance**0.25 * (1 if whole.score else 0.5) for whole, chance in zip(wholes, exists, strict=True)]
    )
    best = int((fits * standing * _claims(part, wholes, (exists >= _CREDIBLE) & (fits > 0))).round(9).argmax())
    return Placed(part, support, wholes[best], min(float(fits[best]), 1.0))
