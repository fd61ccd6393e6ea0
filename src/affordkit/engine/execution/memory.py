"""A world that is kept from one goal to the next and, if it has a name, across a restart."""

import hashlib
import json
import logging
import time
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from affordkit.engine.world.entries import scene_of, sense_of
from affordkit.engine.world.state import World
from affordkit.knowledge.atomic import write_whole
from affordkit.knowledge.documents import Document
from affordkit.knowledge.graph import Graph
from affordkit.knowledge.home import home
from affordkit.schema.errors import AffordkitError, InputError, first_line
from affordkit.schema.graph import AT, SEARCHED
from affordkit.schema.scene import Scene, SceneObject

log = logging.getLogger(__name__)

WORLD_FORMAT = 1
FRESH_SECONDS = 600
"""For this long, what was seen is taken to be so still."""
HALF_LIFE_SECONDS = 7 * 24 * 3600
"""After this long, a portable thing is as likely to have been moved as not."""
LEAST_CONFIDENCE = 0.2


class Memory:
    """The scene as it was last known, and when each thing was last seen or handled."""

    def __init__(self, name: str | None) -> None:
        if name is not None and not (isinstance(name, str) and name.strip()):
            raise InputError("a world's name is a text that is not empty")
        self._name, self._path = name, _path_of(name) if name else None
        self._world: World | None = None
        self._scene: Scene | None = None
        self._seen: dict[str, dict[str, float]] = {}
        """For each thing: when its place, and each of its states, was last seen or set."""
        self._undoubted: dict[tuple[str, float], float] = {}
        """The confidence of each thing before time was counted against it, which is what is stored."""
        self._has_warned = False
        if self._path and self._path.exists():
            self._load(self._path)

    @property
    def is_empty(self) -> bool:
        return self._scene is None

    def recalled(self, graph: Graph) -> Scene:
        """With the doubt that has come with time."""
        assert self._scene
        clauses = (clause for rule in graph.prohibitions for clause in (rule, rule.context) if clause)
        lifting = {(state, not value) for clause in clauses for state, value in clause.when.items()}
        now = time.time()
        aged = [_aged(graph, item, now, self._seen.get(item.id, {}), lifting) for item in self._scene.objects]
        pairs = zip(aged, self._scene.objects, strict=True)
        self._undoubted = {(a.id, a.confidence): b.confidence for a, b in pairs if a.confidence != b.confidence}
        return self._scene.model_copy(update={"objects": tuple(aged)})

    def start_from(self, world: World) -> None:
        """The world that `recalled` has become, so that only what changes from here on counts as seen."""
        self._world = world

    def note_seen(self, graph: Graph, observed: Mapping[str, Mapping[str, Any] | None]) -> None:
        for id_, fields in observed.items():
            names = [*(fields or ()), *((fields or {}).get("state") or ())]
            self._stamp(id_, [AT, *(sense[0] for name in names if (sense := sense_of(graph, name)))])

    def keep(self, world: World) -> None:
        """Raises if the file cannot be written."""
        before = self._world.things if self._world else {}
        for thing in (thing for thing in world.listed if before.get(thing.id) is not thing):
            old = before.get(thing.id)
            changed = (
                s
                for s, v in thing.state.items()
                if not old or (old.state.get(s), old.source(s)) != (v, thing.source(s))
            )
            self._stamp(thing.id, [AT, *changed])
        now = scene_of(world)
        objects = (
            item.model_copy(update={"confidence": sure})
            if (sure := self._undoubted.get((item.id, item.confidence)))
            else item
            for item in now.objects
        )
        self._world, self._scene = world, now.model_copy(update={"objects": tuple(objects)})
        self._seen = {id_: when for id_, when in self._seen.items() if id_ in world.things}
        if self._path:
            scene = self._scene.model_dump(mode="json", exclude_defaults=True)
            stored = {"format": WORLD_FORMAT, "name": self._name, "scene": scene, "seen": self._seen}
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_whole({self._path: json.dumps(stored).encode()})

    def follow(self, world: World) -> None:
        """As `keep`, for a robot that is under way, which a full disk must not stop."""
        try:
            if world is not self._world:
                self.keep(world)
        except (OSError, AffordkitError) as error:
            if not self._has_warned:
                log.warning("The world '%s' is kept only in memory: %s", self._name, first_line(error))
            self._has_warned = True

    def forget(self) -> None:
        if self._path:
            self._path.unlink(missing_ok=True)
        self._world, self._scene, self._seen = None, None, {}

    def _stamp(self, id_: str, names: Iterable[str]) -> None:
        self._seen.setdefault(id_, {}).update(dict.fromkeys(names, time.time()))

    def _load(self, path: Path) -> None:
        try:
            stored = json.loads(path.read_bytes())
            if stored["format"] != WORLD_FORMAT:
                raise InputError(f"it has format {stored['format']}", file=str(path), mend="Upgrade affordkit")
            self._seen = {id_: {n: float(t) for n, t in times.items()} for id_, times in stored["seen"].items()}
            self._scene = Document(stored["scene"], str(path)).validated(Scene)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise InputError("the kept world is damaged", file=str(path), mend="Delete it, and give a scene") from error


def _path_of(name: str) -> Path:
    """Any text can be a name, so the file goes by its digest."""
    return home() / "worlds" / f"{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:24]}.json"


def _aged(
    graph: Graph, item: SceneObject, now: float, seen: Mapping[str, float], lifting: set[tuple[str, bool]]
) -> SceneObject:
    def lasts(name: str, value: object) -> bool:
        if not (sense := sense_of(graph, name)) or not isinstance(value, bool):
            return True
        state = sense[0], value == sense[1]
        is_doubtful = state in lifting or state == (SEARCHED, True) or (item.between and state == ("open", True))
        return state[0] not in graph.fleeting and not (is_doubtful and now - seen.get(state[0], 0) > FRESH_SECONDS)

    seconds = now - seen.get(AT, now)
    if not item.state and seconds <= FRESH_SECONDS:
        return item
    update: dict[str, object] = {"state": {name: value for name, value in item.state.items() if lasts(name, value)}}
    kind = graph.names.read(item.label).kind
    if seconds > FRESH_SECONDS and item.at and kind and graph.can("held", True, graph.classes[kind].grades):
        unmoved = max(LEAST_CONFIDENCE, round(0.5 ** (seconds / HALF_LIFE_SECONDS), 2))
        update["confidence"] = min(item.confidence, unmoved)
    return item.model_copy(update=update)
