"""What an engine does with a frame: a scene before it plans, and points and positions after."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from affordkit.knowledge.graph import Graph
from affordkit.perception import goals, measuring
from affordkit.perception.depth import CameraSource, Depth, DepthSource
from affordkit.perception.images import ImageSource, load_image
from affordkit.perception.needs import Rank
from affordkit.perception.parts import locate_parts
from affordkit.perception.perceiver import Perceiver
from affordkit.schema.answer import Answer
from affordkit.schema.goal import Goal
from affordkit.schema.scene import Scene
from affordkit.schema.segmenter import Segmenter
from affordkit.schema.status import Status
from affordkit.schema.vision import Photo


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

    def wanted(self, labels: Sequence[str], unseen: Answer, goal: str | Goal) -> goals.Wanted:
        return goals.wanted(self.graph, labels, unseen, goal if isinstance(goal, str) else "")

    def widened(self, wanted: goals.Wanted, answer: Answer, goal: str | Goal) -> goals.Wanted | None:
        """What to look for in a second try, if one is due."""
        is_due = isinstance(goal, str) and goals.lacks_only_a_means(answer, wanted, goal)
        return replace(wanted, is_vague=True) if is_due else None

    def suggesting(self, answer: Answer, view: View, text: str, rank: Rank, *, detected: bool) -> Answer:
        """For a need that has neither a plan nor a suggestion, and was not refused."""
        if answer.status not in (Status.NOT_UNDERSTOOD, Status.NOT_SEEN):
            return answer
        return self.perceiver.needs(with_detector=detected).suggesting(answer, view.photo, text, rank)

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
