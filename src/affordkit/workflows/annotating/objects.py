"""From a photo to labelled boxes: detect, have the crops checked, and settle duplicates and conflicts."""

from collections.abc import Callable, Sequence
from typing import Protocol

from PIL import Image

from affordkit.knowledge.graph import Graph
from affordkit.perception.boxes import inside, iou, stacked
from affordkit.perception.perceiver import Perceiver
from affordkit.perception.selection import confidence
from affordkit.perception.vocabulary import Vocabulary
from affordkit.schema.base import tidy
from affordkit.schema.vision import Array, Concept, Corners, Detection, Detector, Photo, Proposals
from affordkit.workflows.annotating.records import AnnotatedObject

THRESHOLD, UNCHECKED_THRESHOLD = 0.55, 0.4
FLOOR = 0.1
"""A box of which the detector is less sure than this is not worth a check."""
MAX_BOXES = 100
SAME_BOX = 0.7
SAME_THING, WITHIN = 0.5, 0.8
"""Two boxes of one class are one thing above this IoU, or if this share of one lies in the other."""
NOTHING = ("background", "blurry texture", "random object")
"""With the labels alone to choose from, a checker must call every crop one of them."""


class Checker(Protocol):
    """A second model that judges each crop."""

    def chances(self, image: Image.Image, boxes: Sequence[Corners], names: tuple[str, ...]) -> Array:
        """boxes x names. Each row adds up to 1."""


def spoken(label: str) -> str:
    return tidy(label.replace("_", " "))


class _Remembering:
    """A detector that keeps its last proposals, which say what its scores are worth."""

    last: Proposals

    def __init__(self, detector: Detector) -> None:
        self.name, self._detector = detector.name, detector

    def propose(self, photo: Photo, concepts: Sequence[Concept]) -> Proposals:
        self.last = self._detector.propose(photo, concepts)
        return self.last


class Spotter:
    """Finds the objects of one photo."""

    def __init__(
        self,
        graph: Graph,
        labels: Sequence[str],
        *,
        detector: Detector,
        perceiver: Callable[..., Perceiver] = Perceiver,
        checker: Checker | None,
        threshold: float | None = None,
    ) -> None:
        self._vocabulary = vocabulary = Vocabulary(graph, labels)
        self._detector, self._checker = _Remembering(detector), checker
        self._perceiver = perceiver(graph, detector=self._detector)
        self._threshold = (THRESHOLD if checker else UNCHECKED_THRESHOLD) if threshold is None else threshold
        self._labels = distinct(graph, labels)
        meant = [vocabulary.meanings[label] for label in self._labels]
        rivals = [name for name in _rivals(graph, vocabulary) if not any(vocabulary.related(name, m) for m in meant)]
        self._names = (*map(spoken, self._labels), *rivals, *NOTHING)
        self._agreeing = {
            label: [index for index, other in enumerate(meant) if vocabulary.is_a(other, meaning)]
            for label, meaning in zip(self._labels, meant, strict=True)
        }
        """For each label, the columns of itself and its kinds: a crop that is called a mug bears out a cup."""

    def __call__(self, photo: Photo) -> list[AnnotatedObject]:
        """From left to right."""
        found = self._detected(photo)
        if self._checker and found:
            found = self._checked(self._checker, photo, found)
        kept = self._without_duplicates([each for each in found if each.score >= self._threshold])
        return sorted(kept, key=lambda each: (each.box, each.label))

    def _detected(self, photo: Photo) -> list[AnnotatedObject]:
        def scored(detection: Detection) -> AnnotatedObject:
            x0, y0, x1, y1 = (round(edge) for edge in detection.box)
            chance = round(confidence(detection.score, self._detector.last), 3)
            return AnnotatedObject(label=detection.label, box=(x0, y0, x1, y1), score=chance, detector_score=chance)

        found = map(scored, self._perceiver.detect(photo, self._labels)[:MAX_BOXES])
        least = max(min(FLOOR, self._threshold), 2 * self._threshold - 1)
        return [f for f in found if f.score >= least and f.box[0] < f.box[2] and f.box[1] < f.box[3]]

    def _checked(self, checker: Checker, photo: Photo, found: list[AnnotatedObject]) -> list[AnnotatedObject]:
        """Equation 9 where the two models agree. Where they do not, the detection goes."""
        boxes = stacked(each.box for each in found)
        looked_at: list[int] = []
        rows = []
        for index, overlaps in enumerate(iou(boxes, boxes)):
            rows.append(next((n for n, other in enumerate(looked_at) if overlaps[other] > SAME_BOX), len(looked_at)))
            if rows[-1] == len(looked_at):
                looked_at.append(index)
        chances = checker.chances(photo.pixels, [found[index].box for index in looked_at], self._names)
        agreed = []
        for each, row in zip(found, chances[rows], strict=True):
            if row.argmax() in (columns := self._agreeing[each.label]):
                chance = round(float(row[columns].sum()), 3)
                score = round((each.detector_score + chance) / 2, 3)
                agreed.append(each.model_copy(update={"score": score, "checker_score": chance}))
        return agreed

    def _without_duplicates(self, found: list[AnnotatedObject]) -> list[AnnotatedObject]:
        """One box for each thing, and one label for each box: the surest, or a kind of it that passed too."""
        vocabulary, ranked = self._vocabulary, sorted(found, key=lambda each: -each.score)
        boxes, meant = stacked(each.box for each in ranked), [vocabulary.meanings[each.label] for each in ranked]
        overlaps, within = iou(boxes, boxes), inside(boxes, boxes)

        def same(one: int, other: int) -> bool:
            if not vocabulary.related(meant[one], meant[other]):
                return bool(overlaps[one, other] > SAME_BOX)
            return bool(overlaps[one, other] > SAME_THING or max(within[one, other], within[other, one]) > WITHIN)

        kept: list[int] = []
        for new in range(len(ranked)):
            twins = [old for old in kept if same(new, old)]
            if not twins:
                kept.append(new)
            elif overlaps[new, old := twins[0]] > SAME_BOX and not vocabulary.is_a(meant[old], meant[new]):
                kept[kept.index(old)] = new if vocabulary.is_a(meant[new], meant[old]) else old
        return [ranked[index] for index in kept]


def distinct(graph: Graph, labels: Sequence[str]) -> list[str]:
    """The first label for each class, since a second name for it would only split the checker's vote."""
    first: dict[str, str] = {}
    for label, meaning in Vocabulary(graph, labels).meanings.items():
        first.setdefault(meaning, label)
    return list(first.values())


def _rivals(graph: Graph, vocabulary: Vocabulary) -> list[str]:
    return sorted({name for meaning in vocabulary.meanings.values() for name in vocabulary.look_alikes(meaning)})
