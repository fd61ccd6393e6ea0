"""Looks for one goal on the thread that perceives. Whoever waits for a look can stop waiting at any time."""

import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, TypeVar

from affordkit import Engine, Goal, InputError, Scene, Step
from affordkit_ros.camera import Camera
from affordkit_ros.messages import Viewpoint
from affordkit_ros.threads import Worker, first_of

T = TypeVar("T")


class Unseen(InputError):
    """A look took too long, or was given up."""


@dataclass
class _Snapshot:
    """Stands in for the execution, which belongs to another thread."""

    scene: Scene
    remaining: Sequence[Step] = ()
    news: dict[str, Any] = field(default_factory=dict)

    def observe(self, observed: Mapping[str, Any], /) -> None:
        self.news |= observed


class Sight:
    def __init__(self, engine: Engine, camera: Camera, worker: Worker, goal: str | Goal, known: Scene) -> None:
        self._camera, self._worker, self._viewpoint = camera, worker, None
        self._watch = worker.submit(lambda: engine.watch(goal, scene=known))

    @property
    def is_busy(self) -> bool:
        return self._worker.is_busy

    def look(self, scene: Scene, deadline: float, stop: "Future[Any] | None") -> dict[str, Any]:
        """What the next frame adds to the scene, as an observation."""

        def see() -> dict[str, Any]:
            watch, snapshot = self._watch.result(), _Snapshot(scene)
            frame = self._camera.next_frame(deadline - time.monotonic(), lambda: not (stop and stop.done()))
            watch.see(frame.image, **frame.extras, execution=snapshot)
            self._viewpoint = frame.viewpoint
            return snapshot.news

        return self._awaited(see, deadline, stop)

    def aim(
        self, scene: Scene, steps: Sequence[Step], deadline: float, stop: "Future[Any] | None"
    ) -> tuple[Step, Viewpoint | None]:
        """The first of the steps, with its contact in the frame of the last look."""
        snapshot = _Snapshot(scene, steps)
        return self._awaited(lambda: (self._watch.result().locate(snapshot), self._viewpoint), deadline, stop)

    def _awaited(self, job: Callable[[], T], deadline: float, stop: "Future[Any] | None") -> T:
        future = self._worker.submit(job)
        # The margin lets the camera say what is wrong with its frames.
        first_of(future, stop, timeout=deadline - time.monotonic() + 0.2)
        if future.cancel() or not future.done():
            raise Unseen(
                "the look was given up"
                if stop and stop.done()
                else self._camera.silence or "the frame was not read in time"
            )
        return future.result()
