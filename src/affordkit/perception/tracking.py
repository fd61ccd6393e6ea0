"""Follows things through a stream of scenes: each keeps its id, evidence adds up, and a missed frame loses nothing."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment

from affordkit.knowledge.graph import Graph
from affordkit.perception.boxes import corners, iou, logit, sigmoid, stacked
from affordkit.perception.depth import Depth
from affordkit.perception.scenes import named_kinds, stem_of
from affordkit.perception.vocabulary import Vocabulary
from affordkit.schema.scene import Scene, SceneObject

PATIENCE = 5
"""A thing is given up after it was missed in this many frames in a row."""
_GAIN, _MOST_GAIN, _LOSS = 0.3, 1.5, 0.5
"""In logits. Frames of one view share their errors, so a sighting adds little, and all together not much more."""
_FAINT = 0.3
_NEAR, _TOO_FAR = 0.3, 0.75
"""In metres."""
_HIDDEN = 0.1


@dataclass(slots=True)
class _Track:
    thing: SceneObject
    """As it was last seen, under its lasting id."""
    evidence: float
    clearest: float
    kinds: dict[str, float] = field(default_factory=dict)
    state: dict[str, Any] = field(default_factory=dict)
    stated: dict[str, int] = field(default_factory=dict)
    """The frame in which each state was last seen."""
    misses: int = 0
    unseen: int = 0
    """Frames since it was seen, also those in which it was out of view."""


class Tracker:
    """Things are matched by their places in the world where those are known, and otherwise by their boxes."""

    def __init__(self, graph: Graph, known: Iterable[SceneObject] = ()) -> None:
        """What is `known` already keeps its id when it is seen at its position or in its box."""
        known = list(known)
        self._vocabulary, self._frame = Vocabulary(graph, ["thing"]), 0
        self._used = {thing.id for thing in known}
        self._tracks = {t.id: _Track(t, 0.0, -math.inf, unseen=1) for t in known if t.box or t.position}
        self._awaited = set(self._tracks)
        self.fresh: dict[str, dict[str, Any]] = {}
        """For each thing of the latest frame, the states that this frame shows or bears out."""
        self.gone: set[str] = set()
        """What the latest frame showed to be no longer at its place."""

    def update(self, scene: Scene, depth: Depth | None = None) -> Scene:
        """Take in one frame's scene, and give all that is believed to be there."""
        self._frame += 1
        ids = self._matches(scene.objects)
        ids |= {thing.id: self._new_id(thing.label) for thing in scene.objects if thing.id not in ids}
        self.fresh, self.gone = {}, set()
        for thing in scene.objects:
            links = {name: ids.get(getattr(thing, name) or "") for name in ("id", "part_of", "at")}
            self._seen(thing.model_copy(update=links))
        for id_ in self._tracks.keys() - ids.values():
            self._missed(id_, depth)
        return self.scene

    @property
    def scene(self) -> Scene:
        shown = {id_: track for id_, track in self._tracks.items() if id_ not in self._awaited}
        return Scene(objects=tuple(self._believed(track, shown) for track in shown.values()))

    def _matches(self, things: tuple[SceneObject, ...]) -> dict[str, str]:
        tracks = list(self._tracks.values())
        likeness = np.array([[self._likeness(t, track) for track in tracks] for t in things]).reshape(
            len(things), len(tracks)
        )
        pairs = zip(*linear_sum_assignment(likeness, maximize=True), strict=True)
        ids = {things[row].id: tracks[column].thing.id for row, column in pairs if likeness[row, column] > 0}
        # A whole that fills the frame has no steady box or place, so it is known by its part.
        for thing in things:
            whole = self._tracks[ids[thing.id]].thing.part_of if thing.id in ids else None
            if thing.part_of and thing.part_of not in ids and whole in self._tracks and whole not in ids.values():
                ids[thing.part_of] = str(whole)
        return ids

    def _likeness(self, thing: SceneObject, track: _Track) -> float:
        old, vocabulary = track.thing, self._vocabulary
        if not vocabulary.related(*(vocabulary.family(vocabulary.meaning(t.label)) for t in (thing, old))):
            return 0.0
        likeness = 0.0
        if thing.position and old.position:
            if (distance := math.dist(thing.position, old.position)) > _TOO_FAR:
                return 0.0
            likeness = 2 * max(1 - distance / _NEAR, 0)
        if thing.box and old.box and track.unseen <= PATIENCE:
            new, last = stacked([thing.box]), stacked([old.box])
            sizes = [math.dist(box[0, :2], box[0, 2:]) + 1e-9 for box in (new, last)]
            shift = float(np.linalg.norm((new - last).reshape(2, 2).mean(axis=0))) / max(sizes)
            likeness += float(iou(new, last)[0, 0]) + (max(1 - shift, 0) / 2 if max(sizes) < 2 * min(sizes) else 0)
        return likeness

    def _new_id(self, label: str) -> str:
        """An id is never given to a second thing."""
        stem, count = stem_of(label), len(self._used) + 1
        id_ = next(f"{stem}-{n}" for n in range(1, count + 1) if f"{stem}-{n}" not in self._used)
        self._used.add(id_)
        return id_

    def _seen(self, thing: SceneObject) -> None:
        clearness = float(logit(min(thing.confidence, 0.999)))
        if not (track := self._tracks.get(thing.id)) or thing.id in self._awaited:
            track = self._tracks[thing.id] = _Track(thing, clearness, clearness)
            self._awaited.discard(thing.id)
        else:
            track.clearest = max(track.clearest, clearness)
            more = track.evidence + _GAIN * max(clearness - float(logit(_FAINT)), 0)
            track.evidence = min(max(more, clearness), track.clearest + _MOST_GAIN)
        for kind, chance in (thing.kinds or {thing.label: 1.0}).items():
            track.kinds[kind] = track.kinds.get(kind, 0) + chance * thing.confidence
        # One frame may be wrong, so it takes two in a row to overturn a state.
        agreed = {k: v for k, v in thing.state.items() if v in (track.state.get(k, v), track.thing.state.get(k))}
        track.state |= agreed
        track.stated |= dict.fromkeys(agreed, self._frame)
        track.thing = thing.model_copy(update={"position": thing.position or track.thing.position})
        track.misses = track.unseen = 0
        self.fresh[thing.id] = agreed

    def _missed(self, id_: str, depth: Depth | None) -> None:
        track = self._tracks[id_]
        track.unseen += 1
        thing, beyond = track.thing, 0.0
        if depth and depth.camera.pose and thing.position:
            if not (spot := depth.in_photo(thing.position)):
                track.thing = thing.model_copy(update={"box": None, "point": None})
                return
            (x, y), distance = spot
            if thing.box:
                shift = np.subtract((x, y), np.add(thing.box[:2], thing.box[2:]) / 2)
                point = thing.point and tuple((thing.point + shift).tolist())
                track.thing = thing.model_copy(update={"box": corners(thing.box + np.tile(shift, 2)), "point": point})
            if (beyond := (depth.distance((x - 3, y - 3, x + 3, y + 3)) or 0.0) - distance) < -_HIDDEN:
                return
        track.misses += 1
        track.evidence -= _LOSS * (track.misses > 1)
        if track.misses >= PATIENCE and id_ not in self._awaited:
            if beyond > _HIDDEN:
                self.gone.add(id_)
            # Where depth still shows something at its place, it is the detector that has failed.
            if beyond > _HIDDEN or not (depth and depth.camera.pose and thing.position):
                del self._tracks[id_]

    def _believed(self, track: _Track, shown: dict[str, _Track]) -> SceneObject:
        thing, family = track.thing, self._vocabulary.family(track.thing.label)
        label, kinds = max(track.kinds, key=lambda kind: track.kinds[kind]), dict(thing.kinds)
        if family != thing.label or thing.kinds:
            total = sum(track.kinds.values())
            label, kinds, _ = named_kinds(family, {kind: votes / total for kind, votes in track.kinds.items()})
        # A colour lasts. Open and shut do not, once they are no longer seen.
        state = {k: v for k, v in track.state.items() if isinstance(v, str) or self._frame - track.stated[k] < PATIENCE}
        changes = {
            "label": label,
            "kinds": kinds,
            "state": state,
            "confidence": min(max(round(float(sigmoid(track.evidence)), 3), 0.001), max(thing.confidence, 0.99)),
            "part_of": thing.part_of if thing.part_of in shown else None,
            "at": thing.at if thing.at in shown and shown[thing.at].unseen <= track.unseen else None,
        }
        return thing.model_copy(update=changes | ({"box": None, "point": None} if track.unseen > 1 else {}))
