"""What an engine does with a frame: a scene before it plans, and points and positions after."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from affordkit.knowledge.graph import Graph
from affordkit.perception import goals, measuring
from affordkit.perception.depth import CameraSource, Depth, DepthSource
from affordkit.perception.images import ImageSource, load_image
from affordkit.perception.parts import locate_parts
from affordkit.perception.perceiver import Perceiver
from affordkit.schema.answer import Answer, Candidate
from affordkit.schema.scene import Scene
from affordkit.schema.segmenter import Segmenter
from affordkit.schema.status import Status
from affordkit.schema.vision import Photo

_LEAST_FIT, _SUGGESTIONS = 0.18, 5
_RISKY = frozenset({"has sharp part", "has striking part", "toxic", "igniting", "dose controlled"})
"""What was not understood may have been meant ill, so nothing that could hurt is offered for it."""


@dataclass(frozen=True, slots=True)
class View:
    """One frame of a camera."""

    photo: Photo
    depth: Depth | None


@dataclass(frozen=True, slots=True)
class Viewer:
    """It knows nothing of planning: it takes and gives scenes and answers."""

    graph: Graph
    perceiver: Perceiver
    segmenter: Segmenter | None

    def view(self, image: ImageSource, depth: "DepthSource | None", camera: "CameraSource | None") -> View:
        photo = load_image(image)
        return View(photo, Depth.of(depth, camera, photo.pixels.size))

    def wanted(self, labels: Sequence[str], unseen: Answer) -> goals.Wanted:
        return goals.wanted(self.graph, labels, unseen)

    def anything(self) -> goals.Wanted:
        return goals.Wanted((), is_vague=True)

    def suggesting(self, answer: Answer, text: str, rank: Callable[[str, list[str]], list[Candidate]]) -> Answer:
        """For a question that was not understood, name what is in view and seems to fit. That never gives a plan."""
        classes = self.graph.classes
        things = sorted(answer.scene.objects if answer.scene else (), key=lambda thing: -thing.confidence)
        things = [t for t in things if t.label not in classes or _RISKY.isdisjoint(classes[t.label].grades)]
        ranked = rank(text, list(dict.fromkeys(thing.label for thing in things))) if things else []
        found = [
            each.model_copy(update={"object": t.id, "score": round(each.score * t.confidence**0.5, 3)})
            for each in ranked
            for t in things
            if t.label == each.object and each.score >= _LEAST_FIT
        ]
        best = tuple(sorted(found, key=lambda each: -each.score)[:_SUGGESTIONS])
        changes = {"status": Status.SUGGESTED, "reading": f"something for '{text}'", "candidates": best}
        return answer.model_copy(update=changes) if best else answer

    def scene(self, view: View, wanted: goals.Wanted, detections: Any = None) -> Scene:
        scene = self.perceiver.scene(view.photo, wanted, detections=detections)
        return measuring.placed(scene, view.depth, self.graph) if view.depth else scene

    def pointed(self, answer: Answer, view: View, *, detected: bool) -> Answer:
        """The steps get their parts, points and positions. `detected` says that the perceiver found the boxes."""
        if not answer.plans:
            return answer
        answer = locate_parts(
            answer,
            view.photo,
            graph=self.graph,
            segmenter=self.segmenter,
            perceiver=self.perceiver if detected else None,
            outlines=self.perceiver.outlines(with_detector=detected),
        )
        return measuring.measured(answer, view.depth) if view.depth else answer
