"""A camera's stream for one goal: scenes with lasting ids, news for an execution, and points for its steps."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from affordkit.perception.depth import CameraSource, DepthSource
from affordkit.perception.goals import Wanted
from affordkit.perception.images import ImageSource
from affordkit.perception.regions import centre
from affordkit.perception.tracking import Tracker
from affordkit.perception.viewer import View, Viewer
from affordkit.schema.answer import Answer, Plan, Step
from affordkit.schema.errors import InputError
from affordkit.schema.scene import Scene, SceneObject
from affordkit.schema.status import Status

_MOVED, _SURER = 0.05, 0.15
"""Smaller changes of place, in metres, and of confidence are no news: each report may cost a new plan."""


class Running(Protocol):
    """What is needed of an execution."""

    @property
    def scene(self) -> Scene: ...

    @property
    def remaining(self) -> Sequence[Step]: ...

    def observe(self, observed: Mapping[str, Mapping[str, Any] | None], /) -> Any: ...


class Watch:
    """Made by `Engine.watch`. One thread gives it the frames of one camera, in their order."""

    def __init__(self, viewer: Viewer, wanted: Wanted, plan: Callable[[Scene], Answer], known: Scene | None) -> None:
        self._viewer, self._wanted, self._plan = viewer, wanted, plan
        self._tracker = Tracker(viewer.graph, known.objects if known else ())
        self._view: View | None = None
        self._detected = True

    @property
    def scene(self) -> Scene:
        """All that is believed to be there. Only what the latest two frames showed has a box."""
        return self._tracker.scene

    def see(
        self,
        image: ImageSource,
        *,
        depth: "DepthSource | None" = None,
        camera: "CameraSource | None" = None,
        detections: Any = None,
        execution: Running | None = None,
    ) -> Scene:
        """Take in the next frame, and tell the execution what is new in it."""
        view = self._viewer.view(image, depth, camera)
        scene = self._tracker.update(self._viewer.scene(view, self._wanted, detections), view.depth)
        self._view, self._detected = view, detections is None
        if execution and (news := self._news(scene, execution.scene)):
            execution.observe(news)
        return scene

    def ask(self) -> Answer:
        """The plans for what has been seen so far, with their points in the latest frame."""
        return self._pointed(self._plan(self.scene))

    def locate(self, execution: Running) -> Step | None:
        """The execution's next step, with its box, point, position and normal in the latest frame."""
        if not (steps := execution.remaining):
            return None
        things = {thing.id: thing for thing in self.scene.objects}
        # What is kept free for a receiver depends on the steps that follow.
        needed = steps if any(step.actor != steps[0].actor for step in steps) else steps[:1]
        current = tuple(_aimed(step, things) for step in needed)
        plan = Plan(steps=current, probability=1, success=1, confidence=1, trust=1, cost=0)
        return self._pointed(Answer(status=Status.SOLVED, reading="", plans=(plan,))).plans[0].steps[0]

    def _pointed(self, answer: Answer) -> Answer:
        if self._view is None:
            raise InputError("no frame has been seen yet", mend="Call see first")
        answer = answer.model_copy(update={"scene": self.scene})
        return self._viewer.pointed(answer, self._view, detected=self._detected)

    def _news(self, scene: Scene, before: Scene) -> dict[str, dict[str, Any] | None]:
        """Only what this frame shows, so that an old sighting never undoes what a step has done since."""
        known = {thing.id: thing for thing in before.objects}
        news: dict[str, dict[str, Any] | None] = {
            id_: None for id_ in self._tracker.gone if id_ in known and not known[id_].held_by
        }
        for thing in (thing for thing in scene.objects if thing.id in self._tracker.fresh):
            if not (old := known.get(thing.id)):
                news[thing.id] = thing.model_dump(exclude_defaults=True)
            elif changes := _changes(old, thing, self._tracker.fresh[thing.id]):
                news[thing.id] = changes
        return news


def _changes(old: SceneObject, new: SceneObject, seen: Mapping[str, Any]) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    if state := {name: value for name, value in seen.items() if old.state.get(name) != value}:
        changes["state"] = state
    if old.held_by:
        return changes
    if new.position and (not old.position or math.dist(old.position, new.position) > _MOVED):
        changes["position"] = new.position
    if new.at and new.at != old.at:
        changes["at"] = new.at
    if new.confidence > old.confidence + _SURER:
        changes["confidence"] = new.confidence
    if old.kinds and max(old.kinds.values()) < 1 and not new.kinds:  # A kind that a step has proved stays.
        changes["label"] = new.label
    return changes | {"box": new.box, "point": new.point} if changes else {}


def _aimed(step: Step, things: Mapping[str, SceneObject]) -> Step:
    """With its thing's present box. As in a plan, the middle of a whole is no point on its part."""
    thing = things.get(step.destination or step.object or "")
    box = thing and thing.box
    point = thing.point or centre(box) if thing and box and (step.destination or not step.part) else None
    return step.model_copy(update={"box": box, "point": point, "mask": None, "position": None, "normal": None})
