"""Joins the graph, a detector, the corrections and the spatial logic."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Literal

import numpy as np

from affordkit.knowledge.graph import Graph, builtin_graph
from affordkit.perception import baselines, plugins
from affordkit.perception.attributes import Describer, colours
from affordkit.perception.boxes import corners
from affordkit.perception.coco import read_coco
from affordkit.perception.corrections import Corrections, Example
from affordkit.perception.cross_check import CrossCheck
from affordkit.perception.detectors.given import GivenDetections
from affordkit.perception.everyday import Everyday
from affordkit.perception.goals import Wanted
from affordkit.perception.helpers import Helpers
from affordkit.perception.images import ImageSource, load_image
from affordkit.perception.needs import Needs
from affordkit.perception.outlines import Outlines
from affordkit.perception.part_search import PartSearch
from affordkit.perception.scenes import SceneBuilder
from affordkit.perception.second_look import SecondLook
from affordkit.perception.selection import Candidate, as_given, confidence, in_family
from affordkit.perception.spatial.placing import place
from affordkit.perception.taught import Taught
from affordkit.perception.vocabulary import Vocabulary, checked
from affordkit.schema.errors import InputError, did_you_mean
from affordkit.schema.placement import Placement
from affordkit.schema.scene import Scene
from affordkit.schema.segmenter import Region
from affordkit.schema.vision import (
    Concept,
    Detection,
    Detector,
    Embedder,
    Judge,
    Outliner,
    Photo,
    Proposals,
    SpatialReasoner,
    Specialist,
)

METHODS = ("blend", "paper", "plain")
DEFAULT_THRESHOLD = 0.005
_UNPLACED = 0.1
"""The share of its score that a part keeps in `detect` when it lies on no whole."""
_GLIMPSE, _WORTH_REVIEWING = 0.03, 0.25


class Perceiver:
    """Finds things in photos. Models are loaded on first use, and one perceiver may serve several threads."""

    def __init__(
        self,
        graph: Graph | None = None,
        *,
        detector: Detector | str | None = None,
        detections: Any = None,
        embedder: Embedder | str | None = None,
        method: str | None = None,
        reasoner: SpatialReasoner | str | None = None,
        rules: str | Path | None = None,
        device: str | None = None,
        corrections: Corrections | None = None,
        outliner: Outliner | str | Literal[False] | None = None,
        judge: Judge | str | Literal[False] | None = None,
        specialist: Specialist | str | Literal[False] | None = None,
    ) -> None:
        """The `outliner`, `judge` and `specialist` come with a built-in detector. With any other, ask for them."""
        self._method = method or METHODS[0]
        if self._method not in METHODS:
            mend = did_you_mean(self._method, METHODS, f"Choose from {', '.join(METHODS)}")
            raise InputError(f"unknown method '{method}'", mend=mend)
        if detector is not None and detections is not None:
            raise InputError("both a detector and finished detections were given", mend="Choose one")
        if rules is not None and (self._method == "plain" or not isinstance(reasoner, str | None)):
            raise InputError("the rules would not run", file=str(rules), mend="Use them with the reasoner scallop")
        self._graph = graph or builtin_graph()
        self._detector = detector or "owlvit" if detections is None else GivenDetections(detections)
        self._reasoner = plugins.load_reasoner(reasoner, rules) if isinstance(reasoner, str | None) else reasoner
        self._device = device
        self._helpers = Helpers(outliner, judge, specialist, device)
        self._everyday = Everyday(self._graph)
        self.corrections = corrections or Corrections()
        self._vocabulary = lru_cache(maxsize=32)(partial(Vocabulary, self._graph))
        embedder = embedder or ("clip" if self._method == "paper" else "dinov2")
        self._taught = Taught(self._graph, self.corrections, embedder, device, centred=self._method == "blend")

    def detect(
        self, image: ImageSource, labels: Sequence[str], *, threshold: float = DEFAULT_THRESHOLD
    ) -> list[Detection]:
        """Scored boxes, best first, under the labels as they were typed. Scores rank; they are not probabilities."""
        photo, vocabulary = load_image(image), self._vocabulary(labels if isinstance(labels, str) else tuple(labels))
        detector = self._loaded_detector()
        candidates, proposals = self._candidates(photo, vocabulary, detector)
        if self._method == "blend":
            candidates = self._taught.reviewed(photo, candidates, proposals, vocabulary, detector, vocabulary.sought)
            candidates = self._gated(candidates, vocabulary, photo, proposals)
        found = [detection for candidate in candidates for detection in _reported(candidate, vocabulary)]
        return sorted((d for d in found if d.score >= threshold), key=lambda d: (-d.score, d.label, d.box))

    def propose(self, image: ImageSource, labels: Sequence[str], *, threshold: float) -> list[Detection]:
        """The detector's own boxes, each under its best label, best first. Parts are too faint to survive `detect`."""
        proposals = self._loaded_detector().propose(load_image(image), [Concept(label, (label,)) for label in labels])
        found = (
            Detection(labels[scores.argmax()], corners(box), float(scores.max()))
            for box, scores in zip(proposals.boxes, proposals.scores, strict=True)
            if scores.max() >= threshold
        )
        return sorted(found, key=lambda d: (-d.score, d.label, d.box))

    def scene(self, image: ImageSource, classes: Sequence[str] | Wanted, *, detections: Any = None) -> Scene:
        """What is there of these classes and their wholes. With finished detections, all that they name."""
        photo, wanted = load_image(image), classes if isinstance(classes, Wanted) else Wanted(tuple(classes))
        judge = self._helpers.judge(by_default=self._is_helped()) if detections is None else None
        asked, asked_colours = self._asked(wanted, has_judge=judge is not None)
        detector = self._loaded_detector() if detections is None else GivenDetections(detections, paired=True)
        given = sorted({found.label for found in detector.on(photo)}) if isinstance(detector, GivenDetections) else []
        if not asked and not given:
            return Scene(objects=())
        vocabulary = self._vocabulary((*asked, *given))
        candidates, proposals = self._candidates(photo, vocabulary, detector)
        if self._method != "blend" or proposals.final:
            candidates = [in_family(candidate, candidates, vocabulary) for candidate in candidates]
        if self._method == "blend":
            first = self._vocabulary(asked).sought if asked else ()
            candidates = self._taught.reviewed(photo, candidates, proposals, vocabulary, detector, first)
        if self._method == "blend" and not proposals.final:
            candidates = self._checked(photo, candidates, proposals, vocabulary, judge, is_vague=wanted.is_vague)
        calibrated = partial(confidence, proposals=proposals)
        builder = SceneBuilder(
            vocabulary, self._reasoner, size=photo.pixels.size, confidence=calibrated, trusted=proposals.final
        )
        scene = builder.build(candidates)
        if not judge:
            return scene
        return Describer(photo, self._graph, self._everyday, detector, judge).described(
            scene, asked_colours, opens=wanted.opens
        )

    def outlines(self, *, with_detector: bool = True) -> Outlines | None:
        """What finds the pixels of things and parts, if there is an outliner.

        Where the boxes do not come from this perceiver's detector, only an outliner that was asked for is used.
        """
        if not (outliner := self._helpers.outliner(by_default=with_detector and self._is_helped())):
            return None
        detector = self._loaded_detector() if with_detector else None
        if detector is None or isinstance(detector, GivenDetections):
            return Outlines(outliner, self._everyday, None)
        return Outlines(
            outliner, self._everyday, PartSearch(detector, outliner, self._helpers.judge(by_default=self._is_helped()))
        )

    def needs(self, *, with_detector: bool = True) -> Needs:
        """What suggests things in a photo for a need."""
        judge = self._helpers.judge(by_default=self._is_helped()) if with_detector else None
        return Needs(self._graph, self._everyday, (self._loaded_detector(), judge) if judge else None)

    def find_part(self, image: ImageSource, thing: str, part: str) -> Region | None:
        """A part of the clearest such thing in the photo, in any words. None where it is not surely found."""
        photo, outlines = load_image(image), self.outlines()
        if not (outlines and outlines.finds_parts):
            raise InputError("finding a part needs a detector and an outliner", mend="Give outliner='sam2'")
        checked([thing, part])
        best = next(iter(self.propose(photo, [thing], threshold=_GLIMPSE)), None)
        found = outlines.part(photo.pixels, best.box if best else (0, 0, *photo.pixels.size), thing, part)
        return found.as_region(thing, part) if found else None

    def teach(self, image: ImageSource, box: Sequence[float], label: str | None) -> Example:
        """Store one box, as corners, with its label. None stands for "none of these"."""
        return self.corrections.add([(load_image(image), [(box, label)])])[0]

    def teach_coco(self, file: str | os.PathLike[str], images: str | os.PathLike[str]) -> list[Example]:
        """Store every box of a COCO file, or none if any is faulty."""
        coco = read_coco(file)
        if not (labelled := coco.labelled_images(Path(images).expanduser())):
            raise InputError("it has no boxes to teach", file=str(file))
        if guess := next((d for key, _ in labelled for d in coco.boxes(key) if d.score < 0.5), None):
            problem = f"it holds a detector's guesses, such as a '{guess.label}' scored {guess.score:g}"
            raise InputError(problem, file=str(file), mend="Keep the boxes that are right, and remove their scores")
        photos = ((key, load_image(path)) for key, path in labelled)
        return self.corrections.add((p, [(d.box, d.label) for d in coco.boxes_on(p, key)]) for key, p in photos)

    def _is_helped(self) -> bool:
        """Whoever brings a detector of their own is spared further downloads."""
        return self._method == "blend" and self._loaded_detector().name in plugins.DETECTORS.values()

    def _asked(self, wanted: Wanted, *, has_judge: bool) -> tuple[tuple[str, ...], list[str]]:
        """The labels and the colours. A detector would box any mug for "red mug", so a judge tells the colour."""
        names, known, labels, said = self._graph.names, colours(self._graph), [], list(wanted.qualities)
        for label in wanted.classes:
            read = names.read(label)
            is_variant = read.kind and not names.named(label) and read.kind in wanted.classes
            is_coloured = has_judge and read.kind and read.exact and known.keys() & {*read.qualities}
            said += read.qualities
            labels.append(str(read.kind) if is_variant or is_coloured else label)
        labels += [kind for label in labels for kind in self._everyday.kinds(label)]
        labels += self._everyday.names if wanted.is_vague else ()
        return tuple(dict.fromkeys(labels)), sorted({known[word] for word in said if word in known})

    def _checked(
        self,
        photo: Photo,
        candidates: list[Candidate],
        proposals: Proposals,
        vocabulary: Vocabulary,
        judge: Judge | None,
        *,
        is_vague: bool,
    ) -> list[Candidate]:
        taught, detector = [example.label for example in self.corrections.examples()], self._loaded_detector()
        second = SecondLook(photo, vocabulary, proposals, self._everyday, taught)
        specialist = self._helpers.specialist(by_default=bool(second.loose_groups) and self._is_helped())
        cross_check = CrossCheck(specialist, vocabulary, proposals) if specialist else None
        known = [group for group in second.loose_groups if cross_check and cross_check.knows(group)]
        if judge and not is_vague:
            find = partial(self._seen, vocabulary=vocabulary, detector=detector)
            candidates = second.again(second.stretched(candidates, find), find, known)
        if judge:
            candidates = second.undisputed(second.judged(second.contested(candidates, detector), judge), judge)
        if judge and not is_vague:
            candidates = second.recalled(candidates, judge, known)
        if not cross_check:
            return candidates
        checked = cross_check.checked(photo, candidates, known)
        # The corrections have the last word on what only the specialist has brought up.
        plain = {c.box for c in candidates if confidence(c.score, proposals) >= _WORTH_REVIEWING}
        new = [c for c in checked if c.box not in plain and confidence(c.score, proposals) >= _WORTH_REVIEWING]
        reviewed = self._taught.reviewed(photo, new, proposals, vocabulary, detector, known) if new else []
        return [c for c in checked if c not in new] + reviewed

    def _seen(self, photo: Photo, *, vocabulary: Vocabulary, detector: Detector) -> list[Candidate]:
        candidates, proposals = self._candidates(photo, vocabulary, detector)
        return self._taught.reviewed(photo, candidates, proposals, vocabulary, detector, vocabulary.sought)

    def _loaded_detector(self) -> Detector:
        named = self._detector
        return plugins.load_detector(named, self._device) if isinstance(named, str) else named

    def _candidates(
        self, photo: Photo, vocabulary: Vocabulary, detector: Detector
    ) -> tuple[list[Candidate], Proposals]:
        examples = () if self._method == "plain" else tuple(self.corrections.examples())
        if self._method != "blend":
            return self._baseline(photo, vocabulary, detector, examples)
        proposals = _proposed(detector, photo, vocabulary, vocabulary.concepts)
        if proposals.final:
            return as_given(proposals, vocabulary), proposals
        return self._taught.selected(photo, proposals, vocabulary, detector, examples), proposals

    def _baseline(
        self, photo: Photo, vocabulary: Vocabulary, detector: Detector, examples: tuple[Example, ...]
    ) -> tuple[list[Candidate], Proposals]:
        phrases = {name: label for label, name in sorted(vocabulary.meanings.items())}
        if self._method == "paper":
            placed = (kind for name in phrases if (kind := vocabulary.placed_kind(name)) and vocabulary.kinds(kind))
            phrases = {whole: whole for kind in placed for whole in vocabulary.wholes(kind)} | phrases
        names = sorted(phrases)
        proposals = _proposed(detector, photo, vocabulary, [Concept(n, (phrases[n],), verbatim=True) for n in names])
        candidates = baselines.plain(proposals, names)
        if self._method == "plain":
            return candidates, proposals
        if examples and (candidates := [c for c in candidates if c.score >= proposals.even_odds / 4]):
            vectors, known, _ = self._taught.embeddings(photo, candidates, examples, detector)
            if known:
                relabelled = baselines.relabel(candidates, vectors, known, vocabulary.meaning)
                # Without an example of the whole, relabelling would leave equation 4 no whole to find.
                taught = {vocabulary.meaning(label) for label, _ in known}
                wholes = {whole for name in names for whole in vocabulary.wholes(name)} - taught
                kept = [c for c in candidates if c.group in wholes]
                candidates = kept + [c for c in relabelled if c.box not in {whole.box for whole in kept}]
        return baselines.verify(candidates, vocabulary, self._reasoner), proposals

    def _gated(
        self, candidates: list[Candidate], vocabulary: Vocabulary, photo: Photo, proposals: Proposals
    ) -> list[Candidate]:
        # Finished detections need not include a whole that only helps to recognise its part.
        exempt = (None, Placement()) if proposals.final else (None,)
        parts = [c for c in candidates if c.group in vocabulary.sought and vocabulary.sits(c.group) not in exempt]
        placed = place(
            parts,
            candidates,
            vocabulary=vocabulary,
            reasoner=self._reasoner,
            size=photo.pixels.size,
            confidence=partial(confidence, proposals=proposals),
            given=candidates if proposals.final else None,
        )
        weighed = [replace(p.part, score=p.part.score * (_UNPLACED + (1 - _UNPLACED) * p.support)) for p in placed]
        return weighed + [candidate for candidate in candidates if candidate not in parts]


def _proposed(detector: Detector, photo: Photo, vocabulary: Vocabulary, concepts: Sequence[Concept]) -> Proposals:
    if isinstance(detector, GivenDetections):  # Their labels are read by the graph, not matched with prompts.
        labels = {detection.label for detection in detector.on(photo)}
        meant = {label: vocabulary.meaning(label) for label in sorted(labels)}
        concepts = [Concept(c.name, tuple(label for label in meant if meant[label] == c.name)) for c in concepts]
    proposals = detector.propose(photo, concepts)
    count = len(proposals.boxes)
    if proposals.boxes.shape != (count, 4) or proposals.scores.shape != (count, len(concepts)):
        raise InputError(f"the detector '{detector.name}' must give N x 4 boxes and N x {len(concepts)} scores")
    if not (np.isfinite(proposals.boxes).all() and ((proposals.scores >= 0) & (proposals.scores <= 1)).all()):
        raise InputError(f"the detector '{detector.name}' gave a box that is not finite, or a score outside 0 to 1")
    return proposals


def _reported(candidate: Candidate, vocabulary: Vocabulary) -> list[Detection]:
    """One detection for each typed label that fits. Of kinds that exclude each other, only the likeliest."""
    chances = {
        name: sum(candidate.kinds.get(kind, 0) for kind in vocabulary.kinds(name)) if candidate.kinds else 1.0
        for name in sorted(set(vocabulary.meanings.values()))
        if candidate.group == (vocabulary.family(name) if candidate.kinds else name)
    }
    names: list[str] = []
    for name in sorted(chances, key=lambda name: -chances[name]):
        if chances[name] and all(vocabulary.related(name, other) for other in names):
            names.append(name)
    return [
        Detection(label, candidate.box, candidate.score * min(chances[name], 1.0), candidate.kinds)
        for label, name in vocabulary.meanings.items()
        if name in names
    ]
