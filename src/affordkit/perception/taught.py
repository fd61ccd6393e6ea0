"""Applies the stored corrections to what a detector proposes, and keeps what was learnt from them."""

import threading
from collections.abc import Callable, Collection, Hashable, Sequence
from functools import partial
from typing import Any, TypeVar, cast

import numpy as np

from affordkit.knowledge.graph import Graph
from affordkit.perception import plugins
from affordkit.perception.boxes import logit, sigmoid, unit
from affordkit.perception.corrections import Corrections, Example, crop, photo_digest
from affordkit.perception.learning import Likeness, Nudge, Refit, with_drawn, without_repeats
from affordkit.perception.memory import Trace, embedded, traced
from affordkit.perception.selection import Candidate, group_scores, select
from affordkit.perception.vocabulary import Vocabulary
from affordkit.schema.errors import InputError
from affordkit.schema.vision import (
    Array,
    Concept,
    Detector,
    Embedder,
    Photo,
    Proposals,
)

T = TypeVar("T")

_CROPS = 12
"""How many of a photo's best candidates are compared with the examples. Each costs a run of the embedder."""
_DRAWN = 0.99
_OWN_SIMILARITIES = (0.3, 0.99)


class Taught:
    """For one store of corrections. Several threads may use it."""

    def __init__(
        self, graph: Graph, corrections: Corrections, embedder: Embedder | str, device: str | None, *, centred: bool
    ) -> None:
        self._graph, self._corrections, self._embedder, self._device = graph, corrections, embedder, device
        self._centred = centred
        self._learnt: dict[str, tuple[Hashable, Any]] = {}
        self._learning = threading.RLock()

    def selected(
        self,
        photo: Photo,
        proposals: Proposals,
        vocabulary: Vocabulary,
        detector: Detector,
        examples: tuple[Example, ...],
    ) -> list[Candidate]:
        """The candidates, with scores and boxes moved towards the examples'."""
        scores = group_scores(proposals, vocabulary)
        if examples and proposals.features is not None and (traces := self._traces(examples, detector)):
            build = partial(Nudge, traces, vocabulary, proposals.even_odds)
            scores = self._once("nudge", (examples, vocabulary), build)(scores, proposals.features)
            refit = self._once("refit", (examples, vocabulary), partial(Refit, traces, vocabulary))
            return refit(select(proposals, scores, vocabulary), photo.pixels.size)
        return select(proposals, scores, vocabulary)

    def reviewed(
        self,
        photo: Photo,
        candidates: list[Candidate],
        proposals: Proposals,
        vocabulary: Vocabulary,
        detector: Detector,
        first: Collection[str],
    ) -> list[Candidate]:
        if not (examples := tuple(self._corrections.examples())):
            return candidates
        compared = self._compared(photo, candidates, proposals, vocabulary, detector, first, examples)
        digest, sure = photo_digest(photo), _DRAWN if proposals.final else _sure(proposals)
        return with_drawn(compared, [example for example in examples if example.photo == digest], vocabulary, sure)

    def _compared(
        self,
        photo: Photo,
        candidates: list[Candidate],
        proposals: Proposals,
        vocabulary: Vocabulary,
        detector: Detector,
        first: Collection[str],
        examples: tuple[Example, ...],
    ) -> list[Candidate]:
        """The best candidates are compared with the examples, those of the `first` groups before any others."""
        floor = 0 if proposals.final else proposals.even_odds / 10
        sought = [c for c in candidates if c.group in vocabulary.sought and c.score >= floor]
        in_turns = _in_turns(sorted(sought, key=lambda c: -c.score))
        chosen = sorted(in_turns, key=lambda c: not any(vocabulary.is_a(c.group, name) for name in first))[:_CROPS]
        if not chosen:
            return candidates
        vectors, known, similarities = self.embeddings(photo, chosen, examples, detector)
        if not known:
            return candidates
        sure = 0.0 if proposals.final else _sure(proposals)
        likeness = Likeness(known, similarities, vocabulary, own_features=self._embedder == plugins.OWN_FEATURES)
        reviewed = likeness.review(chosen, vectors, sure)
        return without_repeats(reviewed + [candidate for candidate in candidates if candidate not in chosen])

    def embeddings(
        self, photo: Photo, candidates: Sequence[Candidate], examples: tuple[Example, ...], detector: Detector
    ) -> tuple[Array, list[tuple[str, Array]], tuple[float, float]]:
        """The candidates' vectors, the examples' labels and vectors, and what their cosines mean."""
        if self._embedder == plugins.OWN_FEATURES:
            if candidates[0].features is None:
                raise InputError(f"the detector '{detector.name}' has no features", mend="Use the embedder dinov2")
            traces = self._traces(examples, detector)
            # All of a detector's features point much the same way. The paper compares them as they are.
            centre = np.mean([t.background for t in traces], axis=0) if traces and self._centred else 0
            known = [(trace.label, unit(trace.features[0] - centre)) for trace in traces]
            return unit(np.array([c.features for c in candidates]) - centre), known, _OWN_SIMILARITIES
        named = self._embedder
        embedder = plugins.load_embedder(named, self._device) if isinstance(named, str) else named
        known = self._once("crops", examples, partial(embedded, self._corrections, examples, embedder))
        boxes = list(dict.fromkeys(candidate.box for candidate in candidates))
        vectors = unit(embedder.embed([crop(photo.pixels, box) for box in boxes]))
        return vectors[[boxes.index(candidate.box) for candidate in candidates]], known, embedder.similarities

    def _traces(self, examples: tuple[Example, ...], detector: Detector) -> list[Trace]:
        def concept(label: str) -> Concept:
            vocabulary = Vocabulary(self._graph, [label])
            return vocabulary.concept(vocabulary.meaning(label))

        return self._once("traces", examples, partial(traced, self._corrections, examples, detector, concept))

    def _once(self, what: str, inputs: Hashable, build: Callable[[], T]) -> T:
        """Keep the latest result of each kind until its inputs change."""
        with self._learning:
            if what not in self._learnt or self._learnt[what][0] != inputs:
                self._learnt[what] = inputs, build()
            return cast(T, self._learnt[what][1])


def _sure(proposals: Proposals) -> float:
    return float(sigmoid(logit(proposals.even_odds) + 2))


def _in_turns(best_first: Sequence[Candidate]) -> list[Candidate]:
    """Each group's best, then each group's second. Families get three turns for one: their kind decides the action."""
    turns: dict[str, float] = {}
    ranked = []
    for candidate in best_first:
        turns[candidate.group] = turns.get(candidate.group, 0) + (1 / 3 if candidate.kinds else 1)
        ranked.append((turns[candidate.group], candidate))
    return [candidate for _, candidate in sorted(ranked, key=lambda pair: pair[0])]
