"""What else a photo shows of the things in it: colour, open or shut, what lies where, and which way a door swings.

Each is stated only where it is clear. What cannot be told stays unknown.
"""

from collections.abc import Collection
from typing import Any

import numpy as np

from affordkit.knowledge.graph import Graph
from affordkit.perception.boxes import areas, inside, stacked
from affordkit.perception.everyday import Everyday
from affordkit.perception.selection import confidence
from affordkit.perception.windows import snug
from affordkit.perception.wording import caption
from affordkit.schema.graph import has_part
from affordkit.schema.scene import Scene, SceneObject
from affordkit.schema.vision import Concept, Corners, Detector, Judge, Photo

COLOUR = "colour"
OPEN, OPENS_AWAY = "open", "opens_away"

_USUAL_COLOURS = ("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "black", "white", "grey")
_SHADES = (
    {"white", "grey", "silver", "beige", "clear"},
    *({"black", "grey"}, {"brown", "orange", "beige"}, {"yellow", "gold"}, {"red", "maroon"}, {"blue", "teal"}),
)
"""Light turns these into each other, so one does not rule out another."""
_DESCRIBED, _COMPARED = 2, 8
"""How many things the judge is shown, without and with a colour to choose by."""
_OPENED = 3
_CLEAR_COLOUR, _NEAR_COLOUR, _OTHER_COLOUR = 1.5, 1.0, 2.5
"""Leads in logits: for a colour to be stated, for an asked one to be as good, and for it to be ruled out."""
_SEEN_SHUT, _SEEN_OPEN, _SURELY_OPEN = -2.0, 2.5, 4.5
"""A door that is wrongly said to be open is driven into, so that takes more, and most where it would end the task."""
_HINGE = Concept("door hinge", ("door hinge", "hinge"))
_SURE_HINGE, _EDGE = 0.3, 0.12
_SURE_HOLDER = 0.5


def colours(graph: Graph) -> dict[str, str]:
    """Each word for a colour, with its main name."""
    return {word: name for word, (group, name) in graph.names.qualities.items() if group == COLOUR}


class Describer:
    """For one photo."""

    def __init__(self, photo: Photo, graph: Graph, everyday: Everyday, detector: Detector, judge: Judge) -> None:
        self._photo, self._graph, self._everyday, self._detector, self._judge = photo, graph, everyday, detector, judge

    def described(self, scene: Scene, asked_colours: Collection[str], *, opens: bool = False) -> Scene:
        frame = (0, 0, *self._photo.pixels.size)
        # A whole for which the frame stands has not been seen, only its part.
        seen = [thing for thing in scene.objects if thing.box and thing.box != frame and not self._is_fitting(thing)]
        seen.sort(key=lambda thing: -thing.confidence)
        states: dict[str, dict[str, Any]] = {thing.id: {} for thing in scene.objects}
        for thing in seen[: _COMPARED if asked_colours else _DESCRIBED]:
            states[thing.id] |= self._colour(thing, asked_colours)
        for thing in [thing for thing in seen if self._has_a_leaf(thing)][:_OPENED]:
            states[thing.id] |= self._openness(thing, _SURELY_OPEN if opens else _SEEN_OPEN)
        for thing in seen:
            states[thing.id] |= self._swing(thing)
        changes = {thing.id: {"state": states[thing.id]} for thing in seen if states[thing.id]}
        for thing in seen:
            if not thing.part_of and (holder := self._holder(thing, seen, states)):
                changes.setdefault(thing.id, {})["at"] = holder.id  # type: ignore[assignment]
        objects = tuple(thing.model_copy(update=changes.get(thing.id)) for thing in scene.objects)
        return scene.model_copy(update={"objects": objects})

    def _is_fitting(self, thing: SceneObject) -> bool:
        kind = self._everyday.kind(thing.label)
        return bool(thing.part_of and kind and kind.sits and kind.sits.model_dump(exclude_defaults=True))

    def _can(self, thing: SceneObject, state: str) -> bool:
        kind = self._everyday.kind(thing.label)
        return bool(kind and state in self._graph.states and self._graph.can(state, True, kind.grades))

    def _fits(self, thing: SceneObject, phrases: list[str], *, inside: bool = False) -> list[float]:
        assert thing.box
        crop = snug(self._photo.pixels, thing.box, inside=inside)
        return list(self._judge.fits(crop, [caption(text) for text in phrases])[0])

    def _colour(self, thing: SceneObject, asked: Collection[str]) -> dict[str, str]:
        known = colours(self._graph)
        if not (names := sorted({*asked, *(known[name] for name in _USUAL_COLOURS if name in known)})):
            return {}
        noun = self._everyday.spoken(thing.label) if asked else "object"
        fits = dict(
            zip(names, self._fits(thing, [f"{name} {noun}" for name in names], inside=bool(asked)), strict=True)
        )
        best, *others = sorted(names, key=lambda name: -fits[name])
        if wanted := max(asked, key=lambda name: fits[name], default=None):
            if (behind := fits[best] - fits[wanted]) < _NEAR_COLOUR:
                return {COLOUR: wanted}
            is_other = behind > _OTHER_COLOUR and not any({best, wanted} <= shades for shades in _SHADES)
            return {COLOUR: best} if is_other else {}
        return {COLOUR: best} if others and fits[best] - fits[others[0]] > _CLEAR_COLOUR else {}

    def _has_a_leaf(self, thing: SceneObject) -> bool:
        """Doors and furniture have. Whether a bottle or a tap is open does not show."""
        kind = self._everyday.kind(thing.label)
        is_like_one = kind and ("door" in kind.grades or has_part("handle") in kind.grades)
        return bool(is_like_one) and self._can(thing, OPEN) and not self._can(thing, "held")

    def _openness(self, thing: SceneObject, needed: float) -> dict[str, bool]:
        opened, shut = self._fits(thing, [f"open {thing.label}", f"closed {thing.label}"])
        return {OPEN: True} if opened - shut > needed else {OPEN: False} if opened - shut < _SEEN_SHUT else {}

    def _swing(self, thing: SceneObject) -> dict[str, bool]:
        """A hinge's knuckles show only on the side that the door opens towards."""
        kind = self._everyday.kind(thing.label)
        if not (thing.box and kind and "door" in kind.grades and OPENS_AWAY in self._graph.states):
            return {}
        proposals = self._detector.propose(self._photo, [_HINGE])
        rows = [row for row, score in enumerate(proposals.scores[:, 0]) if confidence(score, proposals) >= _SURE_HINGE]
        return {OPENS_AWAY: False} if any(_on_the_edge(proposals.boxes[row], thing.box) for row in rows) else {}

    def _holder(
        self, thing: SceneObject, seen: list[SceneObject], states: dict[str, dict[str, Any]]
    ) -> SceneObject | None:
        """The smallest thing that it stands on or lies in."""
        if not thing.box or not self._can(thing, "held"):
            return None
        box, fitting = stacked([thing.box]), []
        x, foot = (thing.box[0] + thing.box[2]) / 2, thing.box[3]
        for other in seen:
            kind = self._everyday.kind(other.label)
            if not (kind and other.box) or other.confidence < _SURE_HOLDER:
                continue
            x0, y0, x1, y1 = other.box
            ways = self._graph.receives(kind.grades) if areas(stacked([other.box])) > 2 * areas(box) else ()
            if kind.access and states[other.id].get(OPEN) is not True:
                continue  # What overlaps a shut cupboard is in front of it.
            lies_in = "in" in ways and inside(box, stacked([other.box]))[0, 0] > 0.9
            if lies_in or ("on" in ways and x0 < x < x1 and y0 < foot < y0 + 0.7 * (y1 - y0)):
                fitting.append(((x1 - x0) * (y1 - y0), other))
        return min(fitting, key=lambda pair: pair[0])[1] if fitting else None


def _on_the_edge(hinge: Any, door: Corners) -> bool:
    """Small, at one side, and above or below where an opener would be."""
    size = np.subtract(door[2:], door[:2])
    across, up = ((hinge[:2] + hinge[2:]) / 2 - door[:2]) / size
    is_small = ((hinge[2:] - hinge[:2]) / size < (0.3, 0.15)).all()
    return bool(is_small and min(abs(across), abs(1 - across)) < _EDGE and (0 < up < 0.33 or 0.72 < up < 1))
