"""The world that the node keeps from one goal to the next, and the answers that it has lately given."""

import hashlib
import threading
import uuid
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from affordkit import Answer, Engine, Goal, InputError, Scene, Step
from affordkit_ros.messages import Viewpoint, parse, scene_text

_KEPT_ANSWERS = 32


@dataclass(frozen=True)
class Asked:
    answer: Answer
    scene: Scene | None
    viewpoint: Viewpoint | None = None


class World:
    """Any thread may read it."""

    def __init__(self, engine: Engine, file: str) -> None:
        self._engine, self._lock = engine, threading.Lock()
        self._answers: OrderedDict[str, Asked] = OrderedDict()
        self.shown: tuple[Scene, Sequence[Step]] = (self._checked(Path(file) if file else []), ())
        """The scene, and the steps that are still to come."""
        self.origin = hashlib.sha256(scene_text(self.scene).encode()).hexdigest()
        """It tells whether a saved world grew from the same scene file."""

    @property
    def scene(self) -> Scene:
        return self.shown[0]

    def show(self, scene: Scene, steps: Sequence[Step] = ()) -> None:
        self.shown = scene, steps

    def given(self, text: str) -> Scene:
        """A request's own scene, or else this world."""
        return self._checked(parse(text, "the scene")) if text.strip() else self.scene

    def seeing(self, scene: Scene, observed: Any) -> Scene:
        idle = self._engine.execute(Goal(), scene=scene)
        idle.observe(observed)
        return idle.scene

    def remember(self, asked: Asked) -> str:
        id_ = uuid.uuid4().hex
        with self._lock:
            self._answers[id_] = asked
            if len(self._answers) > _KEPT_ANSWERS:
                self._answers.popitem(last=False)
        return id_

    def recall(self, id_: str) -> Asked:
        with self._lock:
            if id_ not in self._answers:
                raise InputError(f"none of the last {_KEPT_ANSWERS} answers has the id '{id_}'", mend="Ask again")
            return self._answers[id_]

    def _checked(self, source: Any) -> Scene:
        """An execution with nothing to do reads a scene just as any other does."""
        return self._engine.execute(Goal(), scene=source).scene
