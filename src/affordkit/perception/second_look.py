"""Checks a detector's candidates: against everyday things, from nearer or farther, and with a judge."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import compress

import numpy as np
from PIL import Image

from affordkit.perception.boxes import corners, inside, iou, logit, stacked, suppress
from affordkit.perception.everyday import Everyday
from affordkit.perception.images import shrunk
from affordkit.perception.selection import Candidate, confidence, moved, score_for
from affordkit.perception.vocabulary import Vocabulary
from affordkit.perception.windows import Window, snug
from affordkit.perception.wording import caption
from affordkit.schema.vision import Array, Corners, Detector, Judge, Photo, Proposals

_GLIMPSE, _WORTH_A_LOOK, _PLAIN = 0.02, 0.1, 0.5
"""Confidences. Where nothing is plain, even a glimpse is looked at again."""
_SMALL, _FILLING = 0.15, 0.3
"""Shares of the frame's longer side."""
_CLOSE, _FAR = 0.4, 1.8
"""The sizes of the second views, as multiples of the frame's."""
_DETAILED = 400
"""In pixels. A smaller view would be blurred, and the detector then finds less than in the whole frame."""
_NEW = 0.5
"""What only the second view finds has this much less in logits."""
_RIVAL, _RIVAL_LEAD = 0.2, (-3.0, 1.0)
_JUDGED, _SETTLED = 3, 0.85
_FITS, _USUAL_FIT, _MISFITS, _USUAL_MISFIT = 0.2, -4.5, 0.08, -2.5
_MOST_SWAY = 1.5
_LEGIBLE = 80
"""In pixels. The judge has less say on a smaller thing."""
_RECOGNISED, _RESCUE = (-1.5, 1.5), 0.5
"""Above this fit and this lead the judge knows the thing, and lifts one that the detector barely saw."""
_OUTDONE = 0.3
_OBLONG = 1.1
_CAUTION, _RUNNER_UP = 0.25, 0.25
_SAME, _HALF, _DISTINCT = 0.6, 0.4, 0.75
_SEEN, _FAINT, _GRID = 0.3, 30, 56
_IN_VIEW, _RECALLED = -5.0, (0.35, 0.49)
"""The judge searches a frame that fits this well. What only it finds is never sure."""
_CLAIMED, _CLEARLY = 0.3, 4.0


class SecondLook:
    """For one photo. Parts with a place on their whole, and what was taught, have checks of their own."""

    def __init__(
        self, photo: Photo, vocabulary: Vocabulary, proposals: Proposals, everyday: Everyday, taught: Sequence[str]
    ) -> None:
        self._photo, self._vocabulary, self._proposals, self._everyday = photo, vocabulary, proposals, everyday
        self._taught = {vocabulary.family(vocabulary.meaning(label)) for label in taught}

    @cached_property
    def loose_groups(self) -> list[str]:
        """Those that have no checks of their own."""
        vocabulary = self._vocabulary
        plain = (group for group in vocabulary.sought if not (vocabulary.sits(group) or vocabulary.look_alikes(group)))
        return sorted(set(plain) - self._taught)

    def again(
        self, candidates: list[Candidate], find: Callable[[Photo], list[Candidate]], checked: Collection[str] = ()
    ) -> list[Candidate]:
        """One more view, for the first asked class whose best find is faint: closer if small, wider if it is large.

        The classes that a specialist has `checked` need no wider one.
        """
        image = self._photo.pixels
        for group in list(dict.fromkeys(map(self._vocabulary.family, self._vocabulary.meanings.values())))[:2]:
            best = max((c for c in candidates if c.group == group), key=lambda c: c.score, default=None)
            if not best or not _GLIMPSE <= self._chance(best) < _PLAIN:
                continue
            span = _span(best.box, image)
            if span < _SMALL and _CLOSE * max(image.size) >= _DETAILED:
                return self._merged(candidates, self._closer(best, find))
            if span > _FILLING and group not in checked:
                return self._merged(candidates, self._wider(find))
        return candidates

    def stretched(self, candidates: list[Candidate], find: Callable[[Photo], list[Candidate]]) -> list[Candidate]:
        """Doors and their openers are looked for again in the photo stretched to a square, and both views count.

        Padding leaves an opener few patches, and the two views seldom make the same mistake.
        """
        vocabulary, image = self._vocabulary, self._photo.pixels
        parts = {group for group in vocabulary.asked if vocabulary.kinds(group)}
        best = max((c for c in candidates if c.group in parts), key=lambda c: c.score, default=None)
        is_close_up = best and self._chance(best) >= _SEEN and _span(best.box, image) >= _SMALL
        if not parts or is_close_up or max(image.size) < _OBLONG * min(image.size):
            return candidates
        window, groups = Window(image, (0, 0, *image.size)), parts.union(*map(vocabulary.wholes, parts))
        found = (c for c in find(Photo(window.square)) if c.group in groups)
        second = [replace(c, box=corners(window.to_photo(np.array(c.box), window.square))) for c in found]
        first = [c for c in candidates if c.group in groups]
        both = [*_agreed(second, first), *_agreed(first, second)]
        return [c for c in candidates if c.group not in groups] + both

    def contested(self, candidates: list[Candidate], detector: Detector) -> list[Candidate]:
        """A box that fits some everyday thing better loses, and one that fits nothing else gains."""
        loose = [c for c in candidates if self._is_loose(c) and self._chance(c) >= _GLIMPSE]
        rivals = {group: self._everyday.rivals(group) for group in {c.group for c in loose}}
        if not (concepts := list({concept.name: concept for each in rivals.values() for concept in each}.values())):
            return candidates
        proposals, column = detector.propose(self._photo, concepts), {c.name: i for i, c in enumerate(concepts)}
        overlaps, changes = iou(stacked(c.box for c in loose), proposals.boxes), {}
        for candidate, overlap in zip(loose, overlaps, strict=True):
            scores = proposals.scores[overlap > 0.7][:, [column[c.name] for c in rivals[candidate.group]]]
            if scores.size:
                changes[candidate] = _RIVAL * float(np.clip(logit(candidate.score) - logit(scores.max()), *_RIVAL_LEAD))
        return [moved(c, changes[c]) if c in changes else c for c in candidates]

    def judged(self, candidates: list[Candidate], judge: Judge) -> list[Candidate]:
        """The few best that are in doubt get the judge's opinion. Each costs a run of it."""
        loose = sorted((c for c in candidates if self._is_loose(c)), key=lambda c: -c.score)
        least = _WORTH_A_LOOK if loose and self._chance(loose[0]) >= _PLAIN else _GLIMPSE
        doubtful = [c for c in loose if least <= self._chance(c) < _SETTLED]
        # Each box follows the best one on the same thing, so that no thing takes two runs.
        boxes = stacked(c.box for c in loose)
        leader = {c: loose[int(row.argmax())] for c, row in zip(loose, iou(boxes, boxes) > _SAME, strict=True)}
        changes = {}
        for candidate in [c for c in doubtful if leader[c] is c][:_JUDGED]:
            own, rival = self._opinion(judge, candidate)
            changes[candidate] = _sway(own, rival, candidate.box, self._chance(candidate))
        checked = {}
        for candidate in loose:
            change = changes.get(leader[candidate], 0.0)
            checked[candidate] = moved(
                candidate, (change if leader[candidate] is candidate else min(change, 0)) - _CAUTION
            )
        # A second find of one class is more often a mistake than the first, however it scores.
        best = {c.group: logit(c.score) for c in sorted(checked.values(), key=lambda c: c.score)}
        checked = {old: moved(c, _RUNNER_UP * float(logit(c.score) - best[c.group])) for old, c in checked.items()}
        ranked = sorted(checked.values(), key=lambda c: -c.score)
        within = inside(*[stacked(c.box for c in ranked)] * 2)
        # A faint box that half overlaps a better one of its class is on the same thing.
        repeats = {
            ranked[later]
            for better, later in np.argwhere(np.triu(np.maximum(within, within.T) > _HALF, 1))
            if ranked[later].group == ranked[better].group and self._chance(ranked[later]) < _DISTINCT
        }
        return [kept for candidate in candidates if (kept := checked.get(candidate, candidate)) not in repeats]

    def recalled(self, candidates: list[Candidate], judge: Judge, checked: Collection[str] = ()) -> list[Candidate]:
        """The judge looks for the first asked class, where the detector has nothing plain and no specialist helps.

        A pulled-out drawer is little like the ones that a detector has learnt, but it still gets some faint box.
        """
        image, group = self._photo.pixels, self._vocabulary.family(next(iter(self._vocabulary.meanings.values())))
        own = sorted((c for c in candidates if c.group == group and self._is_loose(c)), key=lambda c: -c.score)
        if not own or group in checked or self._chance(own[0]) >= _PLAIN:
            return candidates
        texts = [caption(self._everyday.spoken(group))]
        faint = [c for c in own if _span(c.box, image) >= _SMALL and self._chance(c) < _SEEN][:_FAINT]
        if not faint or judge.fits(image, texts)[0, 0] < _IN_VIEW:
            return candidates
        regions = np.zeros((len(faint), _GRID, _GRID), dtype=bool)
        cells = (stacked(c.box for c in faint) * _GRID / (image.size * 2)).round().astype(int).clip(0)
        for region, (x0, y0, x1, y1) in zip(regions, cells, strict=True):
            region[y0:y1, x0:x1] = True
        promise = judge.fits(image, texts, regions)[:, 0] + logit(np.array([c.score for c in faint]))
        boxes, raised = stacked(c.box for c in faint), {}
        for row in suppress(boxes, promise, overlap=_HALF, floor=-np.inf, limit=_FAINT)[:_JUDGED]:
            fit, rival = self._opinion(judge, faint[row])
            if fit >= _RECOGNISED[0] and (lead := fit - rival) >= _RECOGNISED[1]:
                chance = np.interp(lead, (_RECOGNISED[1], 3 * _RECOGNISED[1]), _RECALLED)
                raised[faint[row]] = replace(faint[row], score=score_for(float(chance), self._proposals))
        return [raised.get(candidate, candidate) for candidate in candidates]

    def undisputed(self, candidates: list[Candidate], judge: Judge) -> list[Candidate]:
        """A look-alike may claim the best part as its own: a lever above a keyhole passes for a pair of scissors."""
        vocabulary = self._vocabulary
        parts = (c for c in candidates if c.kinds and c.group in vocabulary.asked and self._chance(c) >= _CLAIMED)
        if not (part := max(parts, key=lambda c: c.score, default=None)):
            return candidates
        others = [c for c in candidates if c.group not in vocabulary.sought and c.score > part.score / 4]
        holds = inside(stacked([part.box]), stacked(c.box for c in others))[0] > 0.7
        if not (claimant := max(compress(others, holds), key=lambda c: c.score, default=None)):
            return candidates
        texts = [caption(self._everyday.spoken(c.group)) for c in (part, claimant)]
        own, other = judge.fits(snug(self._photo.pixels, claimant.box), texts)[0]
        return [c for c in candidates if c is not claimant or own < other + _CLEARLY or own < _USUAL_FIT]

    def _opinion(self, judge: Judge, candidate: Candidate) -> tuple[float, float]:
        """How well its crop fits its own class, and the best of the everyday things that it is not."""
        names = (candidate.group, *(concept.name for concept in self._everyday.rivals(candidate.group)))
        texts = [caption(self._everyday.spoken(name)) for name in names]
        own, *others = judge.fits(snug(self._photo.pixels, candidate.box), texts)[0]
        return own, max(others, default=_USUAL_MISFIT)

    def _chance(self, candidate: Candidate) -> float:
        return confidence(candidate.score, self._proposals)

    def _is_loose(self, candidate: Candidate) -> bool:
        return candidate.group in self.loose_groups and not candidate.taught

    def _closer(self, best: Candidate, find: Callable[[Photo], list[Candidate]]) -> list[Candidate]:
        image = self._photo.pixels
        middle, half = np.add(best.box[:2], best.box[2:]) / 2, _CLOSE * max(image.size) / 2
        window = Window.around(image, corners((*(middle - half), *(middle + half))), 0)
        found = [
            replace(c, box=corners(window.to_photo(np.array(c.box), window.crop))) for c in find(Photo(window.crop))
        ]
        # What the window cuts is seen better in the whole frame.
        margins = np.where(np.not_equal(window.bounds, (0, 0, *image.size)), [2, 2, -2, -2], 0)
        within = inside(stacked(c.box for c in found), (margins + window.bounds)[None])[:, 0] > 0.999
        return [candidate for candidate, kept in zip(found, within, strict=True) if kept]

    def _wider(self, find: Callable[[Photo], list[Candidate]]) -> list[Candidate]:
        """Detectors learn from things that have room around them."""
        image = self._photo.pixels
        small = shrunk(image, 512)
        canvas = Image.new("RGB", (round(_FAR * small.width), round(_FAR * small.height)), (128, 128, 128))
        corner = ((canvas.width - small.width) // 2, (canvas.height - small.height) // 2)
        canvas.paste(small, corner)
        found = find(Photo(canvas))
        boxes: Array = (stacked(c.box for c in found) - corner * 2) * (image.width / small.width)
        within = inside(boxes, stacked([(0, 0, *image.size)]))[:, 0] > 0.85
        pairs = zip(found, boxes.clip(0, image.size * 2), within, strict=True)
        return [replace(candidate, box=corners(box)) for candidate, box, kept in pairs if kept]

    def _merged(self, first: list[Candidate], second: list[Candidate]) -> list[Candidate]:
        """A thing that both views find gets the better view's box, and a score nearer to that view's."""
        merged = list(first)
        second = [c for c in second if self._chance(c) >= _GLIMPSE]
        overlaps = iou(stacked(c.box for c in second), stacked(c.box for c in first))
        for new, overlap in zip(second, overlaps, strict=True):
            twins = [i for i in np.flatnonzero(overlap > 0.5) if first[i].group == new.group]
            if not twins:
                merged.append(moved(new, -_NEW))
            elif new.score > merged[twin := max(twins, key=lambda i: first[i].score)].score:
                merged[twin] = moved(new, -min(float(logit(new.score) - logit(first[twin].score)) / 3, _NEW))
        return merged


def _agreed(own: list[Candidate], others: list[Candidate]) -> list[Candidate]:
    """Each with the mean of its score and the other view's for that place."""
    overlaps = iou(stacked(c.box for c in own), stacked(c.box for c in others)) > _HALF
    agreed = []
    for candidate, row in zip(own, overlaps, strict=True):
        backing = max((c.score for c in compress(others, row) if c.group == candidate.group), default=0.0)
        agreed.append(candidate if candidate.taught else replace(candidate, score=(candidate.score + backing) / 2))
    return agreed


def _span(box: Corners, image: Image.Image) -> float:
    return max(box[2] - box[0], box[3] - box[1]) / max(image.size)


def _sway(own: float, rival: float, box: Corners, chance: float) -> float:
    """The change of logit that the judge's opinion is worth."""
    change = np.clip(_FITS * (own - _USUAL_FIT) - _MISFITS * (rival - _USUAL_MISFIT), -_MOST_SWAY, _MOST_SWAY)
    side = max(box[2] - box[0], box[3] - box[1])
    if side > 2 * _LEGIBLE:  # On a large crop the judge is seldom far off, so a clear rival counts for more.
        change -= min(_OUTDONE * max(rival - own - _RECOGNISED[1], 0), _MOST_SWAY)
    if chance < _WORTH_A_LOOK and own > _RECOGNISED[0]:
        change += min(_RESCUE * max(own - rival - _RECOGNISED[1], 0), 1)
    return float(change * np.clip(side / _LEGIBLE, 0.3, 1))
