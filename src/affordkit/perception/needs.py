"""Suggests what in a photo might serve a need, where the packs gave no answer. That never gives a plan."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from affordkit.knowledge.graph import Graph
from affordkit.perception.boxes import areas, corners, iou, stacked, suppress
from affordkit.perception.everyday import Everyday
from affordkit.perception.scenes import stem_of
from affordkit.perception.selection import confidence
from affordkit.perception.windows import snug
from affordkit.schema.answer import Answer, Candidate, Evidence
from affordkit.schema.scene import Scene, SceneObject
from affordkit.schema.status import Status
from affordkit.schema.vision import Detector, Judge, Photo

Rank = Callable[[str, list[str]], list[Candidate]]

_QUESTION = re.compile(r"\b(what|which|where)\b[^.?]*\?\s*$", re.IGNORECASE)
_NEGATION = re.compile(r"\b(not|no|never|neither|nor|without|except|avoid|stop|prevent)\b|n['\u2019]t\b", re.IGNORECASE)
_RISKY = frozenset({"has sharp part", "has striking part", "toxic", "igniting", "dose controlled"})
"""What was not understood may have been meant ill, so nothing that could hurt is offered for it."""
_SHOWN, _SUGGESTIONS = 8, 3
_GLIMPSE, _LARGEST = 0.08, 0.25
_LOOKS, _LEAST = 0.15, 0.18
"""What each logit of the judge above the median adds to the ranking's score, and the score that is needed."""


def asks_for_a_thing(text: str) -> bool:
    """Whether it ends in an open question, with no negation that a ranking would overlook."""
    return bool(_QUESTION.search(text)) and not _NEGATION.search(text)


@dataclass(frozen=True, slots=True)
class Needs:
    """Weighs each thing by its name and, with a judge, by its looks, so that one which no pack knows can serve."""

    graph: Graph
    everyday: Everyday
    models: tuple[Detector, Judge] | None

    def suggesting(self, answer: Answer, photo: Photo, text: str, rank: Rank) -> Answer:
        seen = answer.scene.objects if answer.scene else ()
        things = [thing for thing in (*seen, *self._glimpses(photo, seen)) if self._is_harmless(thing)]
        if not things or _NEGATION.search(text):
            return answer
        purposes = answer.goal.purposes if answer.goal else []
        named = {each.object: each for each in rank(text, list(dict.fromkeys(thing.label for thing in things)))}
        looks = self._looks(photo, things, f"something used to {purposes[0]}" if purposes else text.lower())
        found = []
        for thing in things:
            by_name, lead = named[thing.label], looks.get(thing.id, 0.0)
            seems = (Evidence(source="photo", text="it looks more fitting than the other things"),) * (lead > 1)
            if (score := by_name.score * thing.confidence**0.5 + _LOOKS * lead) >= _LEAST:
                evidence = (*by_name.evidence, *seems)
                found.append(Candidate(object=thing.id, score=round(score / (2 + score), 4), evidence=evidence))
        if not (best := tuple(sorted(found, key=lambda each: -each.score)[:_SUGGESTIONS])):
            return answer
        shown = {each.object for each in best}
        scene = Scene(objects=(*seen, *(thing for thing in things if thing not in seen and thing.id in shown)))
        reading = answer.reading or f"something for '{text}'"
        changes = {"status": Status.SUGGESTED, "reading": reading, "candidates": best, "scene": scene}
        return answer.model_copy(update=changes)

    def _is_harmless(self, thing: SceneObject) -> bool:
        kind = self.everyday.kind(thing.label)
        return not kind or _RISKY.isdisjoint(kind.grades)

    def _glimpses(self, photo: Photo, seen: tuple[SceneObject, ...]) -> list[SceneObject]:
        """Things that are there, though too unlike any everyday one to be in the scene."""
        if not self.models or not (concepts := self.everyday.concepts):
            return []
        proposals = self.models[0].propose(photo, concepts)
        is_new = iou(proposals.boxes, stacked(thing.box for thing in seen if thing.box)).max(axis=1, initial=0) < 0.4
        scores = proposals.scores.max(axis=1) * is_new * self._is_small(photo, proposals.boxes)
        found, taken = [], {thing.id for thing in seen}
        for row in suppress(proposals.boxes, scores, overlap=0.3, floor=_GLIMPSE, limit=50)[:_SHOWN]:
            label = concepts[int(proposals.scores[row].argmax())].name
            id_ = next(name for n in range(1, len(taken) + 2) if (name := f"{stem_of(label)}-{n}") not in taken)
            taken.add(id_)
            chance = min(max(round(confidence(scores[row], proposals), 3), 0.01), 0.29)
            found.append(SceneObject(id=id_, label=label, box=corners(proposals.boxes[row]), confidence=chance))
        return found

    def _looks(self, photo: Photo, things: list[SceneObject], text: str) -> dict[str, float]:
        """For the clearest small things, how much better than the median one each fits the text."""
        small = [t for t in things if t.box and self._is_small(photo, stacked([t.box]))[0]]
        shown = sorted(small, key=lambda thing: -thing.confidence)[:_SHOWN]
        if not (self.models and shown):
            return {}
        fits = {t.id: float(self.models[1].fits(snug(photo.pixels, t.box), [text])[0, 0]) for t in shown if t.box}
        return {id_: fit - float(np.median(list(fits.values()))) for id_, fit in fits.items()}

    @staticmethod
    def _is_small(photo: Photo, boxes: np.ndarray) -> np.ndarray:
        return np.asarray(areas(boxes) < _LARGEST * photo.pixels.width * photo.pixels.height)
