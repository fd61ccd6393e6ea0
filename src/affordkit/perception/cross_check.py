"""Weighs the detector's candidates by what a specialist sees, for the classes that the specialist knows."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np

from affordkit.perception.boxes import corners, iou, logit, sigmoid, stacked, suppress
from affordkit.perception.selection import Candidate, confidence, score_for
from affordkit.perception.vocabulary import Vocabulary
from affordkit.schema.errors import InputError
from affordkit.schema.vision import Photo, Proposals, Specialist

_OWN, _SPECIALISTS, _BIAS = 0.7, 0.4, 0.6
"""A logistic regression on the logits of the two chances."""
_UNSEEN = 0.02
"""The detector's chance for a box that only the specialist has."""
_SAME, _FOUND = 0.5, 0.5
_VISIBLE = (0.02, 0.06)
"""Shares of the frame's longer side. The specialist cannot see a thing below the first, and can above the second."""


@dataclass(frozen=True, slots=True)
class CrossCheck:
    """For one vocabulary. The detector's `proposals` give the scale of its scores."""

    specialist: Specialist
    vocabulary: Vocabulary
    proposals: Proposals

    def knows(self, group: str) -> bool:
        return bool(self._columns(group))

    def checked(self, photo: Photo, candidates: list[Candidate], groups: Collection[str]) -> list[Candidate]:
        if not groups:
            return candidates
        seen = self.specialist.detect(photo)
        if seen.boxes.shape[1:] != (4,) or seen.scores.shape != (len(seen.boxes), len(self.specialist.labels)):
            raise InputError("a specialist must give N x 4 boxes, and a chance for each box and label")
        checked = [c for c in candidates if c.group not in groups]
        for group in groups:
            checked += self._weighed(group, [c for c in candidates if c.group == group], seen, max(photo.pixels.size))
        return checked

    def _weighed(self, group: str, own: list[Candidate], seen: Proposals, side: int) -> list[Candidate]:
        columns = self._columns(group)
        # That a thing is no cup says that it is no mug. That it is a cup does not say that it is one.
        chances, is_exact = seen.scores[:, list(columns)].sum(axis=1), any(columns.values())
        found = suppress(seen.boxes, chances * is_exact, overlap=_SAME, floor=_FOUND, limit=20)
        unseen = score_for(_UNSEEN, self.proposals)
        glimpsed = iou(seen.boxes, stacked(c.box for c in own if c.score >= unseen)).max(axis=1, initial=0) > _SAME
        own = own + [Candidate(group, corners(seen.boxes[row]), unseen) for row in found if not glimpsed[row]]
        backings = ((iou(stacked(c.box for c in own), seen.boxes) > _SAME) * chances).max(axis=1, initial=0)
        weighed = []
        for candidate, backing in zip(own, backings.clip(0.01, 0.99), strict=True):
            before = logit(confidence(candidate.score, self.proposals))
            change = _OWN * before + _SPECIALISTS * logit(backing) + _BIAS - before
            span = max(np.subtract(candidate.box[2:], candidate.box[:2])) / side
            say = (is_exact and backing > 0.1) if change > 0 else np.interp(span, _VISIBLE, (0, 1))
            score = score_for(float(sigmoid(before + say * change)), self.proposals)
            weighed.append(candidate if candidate.taught else replace(candidate, score=score))
        return weighed

    def _columns(self, group: str) -> dict[int, bool]:
        """The labels that cover a group, each with whether it is that very class."""
        meanings = map(self.vocabulary.meaning, self.specialist.labels)
        return {index: name == group for index, name in enumerate(meanings) if self.vocabulary.is_a(group, name)}
