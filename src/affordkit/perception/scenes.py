"""Turns candidates into a scene: one object for each thing, with parts tied to their wholes."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from affordkit.perception.boxes import inside, iou, stacked
from affordkit.perception.selection import Candidate, normalised
from affordkit.perception.spatial.geometry import contact_point
from affordkit.perception.spatial.placing import Placed, place
from affordkit.perception.vocabulary import Vocabulary
from affordkit.schema.base import MAX_NAME_LENGTH
from affordkit.schema.scene import Scene, SceneObject
from affordkit.schema.vision import SpatialReasoner

_SEEN = 0.3
"""The confidence from which a thing is in the scene on its own."""
_GLIMPSED = 0.03
"""A part and a whole that bear each other out need less."""
_TOGETHER = 0.04
_FAINT = 0.5
"""Such a faint pair is dropped beside one that is clearer by more than this factor."""
_RUNNER_UP = 0.6
"""A second part on one whole needs this share of the best one's confidence."""
_OUTSCORED = 0.33
"""A whole with less than this share of its box is more likely its look-alike."""
_PLAUSIBLE = 0.4
_SPECIFIC = 1.5
_CERTAIN_KIND, _POSSIBLE_KIND = 0.9, 0.08
_MOST_CONFIDENT = 0.99


def _likeliest(kinds: dict[str, float]) -> str:
    return max(kinds, key=lambda kind: kinds[kind])


def _both_kinds(stronger: Candidate, weaker: Candidate) -> Candidate:
    """Two labels of one family on one box: the more specific one gives the kind, and equals share it."""
    if stronger.taught or weaker.group != stronger.group or weaker.score < _SEEN:
        return stronger
    first, second = (thing.kinds for thing in (stronger, weaker))
    if len(first) != len(second):
        return replace(stronger, kinds=min(first, second, key=len))
    votes = {k: stronger.score * first.get(k, 0) + weaker.score * second.get(k, 0) for k in {**first, **second}}
    return replace(stronger, kinds=normalised(votes))


class SceneBuilder:
    """For one photo."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        reasoner: SpatialReasoner,
        *,
        size: tuple[int, int],
        confidence: Callable[[float], float],
        trusted: bool,
    ) -> None:
        """`trusted` candidates are the user's own detections: only negligible ones are dropped, and none is raised."""
        self._vocabulary, self._reasoner, self._size = vocabulary, reasoner, size
        self._confidence, self._trusted = confidence, trusted
        self._order = {name: rank for rank, name in reversed(list(enumerate(vocabulary.meanings.values())))}

    def build(self, candidates: Sequence[Candidate]) -> Scene:
        vocabulary = self._vocabulary
        glimpsed = [c for c in candidates if self._confidence(c.score) >= _GLIMPSED]
        things = self._distinct([c for c in glimpsed if c.group in vocabulary.sought or c.taught])
        groups = {thing.group for thing in things}
        parts = [
            t for t in things if vocabulary.sits(t.group) or any(vocabulary.belongs_on(t.group, g) for g in groups)
        ]
        placed = place(
            parts,
            things + [c for c in glimpsed if c.group not in vocabulary.sought and not c.taught],
            vocabulary=vocabulary,
            reasoner=self._reasoner,
            size=self._size,
            confidence=self._confidence,
            given=candidates if self._trusted else None,
        )
        ties = {part: tie for part, tie in zip(parts, placed, strict=True) if self._holds(part, tie, placed)}
        chances = {
            t: self._confidence(t.score) for t in things if not vocabulary.sits(t.group) or self._stands_alone(t)
        }
        chances = {thing: chance for thing, chance in chances.items() if self._trusted or chance >= _SEEN}
        for part, tie in ties.items():
            assert tie.whole
            chances[part] = self._part_confidence(tie)
            chances[tie.whole] = max(chances.get(tie.whole, 0.0), self._whole_confidence(tie))
        return self._scene(chances, ties)

    def _distinct(self, candidates: Sequence[Candidate]) -> list[Candidate]:
        """Drop a second box on one thing, and settle between a general and a specific name for it."""
        ranked = sorted(candidates, key=lambda candidate: (-candidate.score, candidate.box, candidate.group))
        boxes = stacked(candidate.box for candidate in ranked)
        overlaps, within = iou(boxes, boxes), inside(boxes, boxes)
        nested = (within > 0.7) | (within.T > 0.7) | (overlaps > 0.4)
        kept: list[int] = []
        for new, candidate in enumerate(ranked):
            twins = (k for k in kept if nested[new, k] and self._same_thing(candidate, ranked[k], overlaps[new, k]))
            if (twin := next(twins, None)) is None:
                kept.append(new)
            elif self._better_name(candidate, ranked[twin]):
                kept[kept.index(twin)] = new
            elif self._trusted:
                ranked[twin] = _both_kinds(ranked[twin], candidate)
        return [ranked[index] for index in kept]

    def _same_thing(self, first: Candidate, second: Candidate, overlap: float) -> bool:
        """For two boxes of which one lies mostly in the other."""
        vocabulary = self._vocabulary
        if vocabulary.belongs_on(first.group, second.group) or vocabulary.belongs_on(second.group, first.group):
            return False
        names, others = ([thing.group, *thing.kinds] for thing in (first, second))
        related = any(vocabulary.related(name, other) for name in names for other in others)
        return bool((related and overlap > 0.7) if self._trusted else (related or overlap > 0.7))

    def _better_name(self, weaker: Candidate, stronger: Candidate) -> bool:
        """Detectors hardly tell a class from its special cases, so the one that the goal names first is preferred."""
        vocabulary, last = self._vocabulary, len(self._order)
        if weaker.group == stronger.group or (stronger.taught and not vocabulary.is_a(weaker.group, stronger.group)):
            return False
        # What the user's detector or teaching says of a special case may carry a prohibition, and is never lost.
        if weaker.taught or (self._trusted and weaker.score >= min(_SEEN, stronger.score / _SPECIFIC)):
            special = any(vocabulary.is_a(name, stronger.group) for name in (weaker.group, *weaker.kinds))
            return special or not vocabulary.related(weaker.group, stronger.group)
        if self._trusted or weaker.score * _SPECIFIC < stronger.score:
            return False
        if any(vocabulary.is_a(kind, stronger.group) for kind in weaker.kinds):
            return True
        named_first = self._order.get(weaker.group, last) < self._order.get(stronger.group, last)
        called_alike = weaker.group.split()[-1] == stronger.group.split()[-1]
        return named_first and (called_alike or vocabulary.related(weaker.group, stronger.group))

    def _stands_alone(self, thing: Candidate) -> bool:
        """A part with no particular place, such as a cupboard's door, is often seen without its whole."""
        sits = self._vocabulary.sits(thing.group)
        return sits is None or not sits.model_dump(exclude_defaults=True)

    def _holds(self, part: Candidate, tie: Placed, placed: Sequence[Placed]) -> bool:
        if tie.whole is None:
            return False
        if self._trusted:
            return self._joint(tie) >= _TOGETHER
        # Place may settle between kinds that the detector finds plausible. It may not make a handrail a button.
        if part.kinds and part.kinds[_likeliest(tie.part.kinds)] < _PLAUSIBLE * max(part.kinds.values()):
            return False
        if tie.whole.rivals.get(tie.whole.group, 1.0) < _OUTSCORED:
            return False
        peers = [other for other in placed if other.part.group == tie.part.group]
        if self._part_confidence(tie) < _RUNNER_UP * max(
            self._part_confidence(p) for p in peers if p.whole is tie.whole
        ):
            return False
        if self._joint(tie) >= _SEEN:
            return True
        # Only a family is trusted when faint: its many prompts make it the best detected of the parts.
        least = _TOGETHER if tie.whole.score else _SEEN / 2
        return bool(tie.part.kinds) and self._joint(tie) >= max(least, _FAINT * max(map(self._joint, peers)))

    def _joint(self, tie: Placed) -> float:
        return self._confidence(tie.part.score) * tie.support

    def _part_confidence(self, tie: Placed) -> float:
        return self._confidence(tie.part.score) * tie.fit

    def _whole_confidence(self, tie: Placed) -> float:
        """A part in its right place is evidence for the whole."""
        assert tie.whole
        own, part = self._confidence(tie.whole.score) if tie.whole.score else 0.0, self._part_confidence(tie)
        if not own:
            return part
        return own if self._trusted else own + (1 - own) * part * own**0.5

    def _scene(self, chances: dict[Candidate, float], ties: dict[Candidate, Placed]) -> Scene:
        things = sorted((thing for thing in chances if chances[thing] > 0), key=lambda thing: (thing.box, thing.group))
        named = {
            thing: named_kinds(thing.group, (ties[thing].part if thing in ties else thing).kinds) for thing in things
        }
        ids, counts = {}, Counter[str]()
        for thing, (label, _, _) in named.items():
            stem = stem_of(label)
            counts[stem] += 1
            ids[thing] = f"{stem}-{counts[stem]}"
        # The frame's centre may be off a whole that was not seen. Its part's is on it.
        anchors = {ties[part].whole: part.box for part in things if part in ties}
        objects = []
        for thing, (label, kinds, share) in named.items():
            whole = ties[thing].whole if thing in ties else None
            sits = self._vocabulary.sits(_likeliest(kinds) if kinds else label)
            touched = thing.box if thing.score else anchors[thing]
            # A whole's centre is no place to take hold, and would keep its part from being looked for.
            is_placed = sits or whole or not thing.score
            point = contact_point(touched, sits, whole.box if whole and whole.score else None) if is_placed else None
            objects.append(
                SceneObject(
                    id=ids[thing],
                    label=label[:MAX_NAME_LENGTH],
                    kinds=kinds,
                    part_of=ids.get(whole) if whole else None,
                    confidence=min(
                        max(round(chances[thing] * share, 3), 0.001), 1.0 if self._trusted else _MOST_CONFIDENT
                    ),
                    box=thing.box,
                    point=point,
                )
            )
        return Scene(objects=tuple(objects))


def stem_of(label: str) -> str:
    """What a thing's id starts with."""
    return label.replace(" ", "-")[: MAX_NAME_LENGTH - 10]


def named_kinds(group: str, chances: dict[str, float]) -> tuple[str, dict[str, float], float]:
    """A thing's label, the kinds that the label leaves open, and the chance that the label is right."""
    kinds = sorted(chances.items(), key=lambda item: (-item[1], item[0]))
    if not kinds:
        return group, {}, 1.0
    if kinds[0][1] >= _CERTAIN_KIND:
        return kinds[0][0], {}, kinds[0][1]
    possible = {kind: int(chance * 1000) / 1000 for kind, chance in kinds if chance >= min(_POSSIBLE_KIND, kinds[0][1])}
    return group, possible, 1.0
