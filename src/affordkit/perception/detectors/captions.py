"""The prompt of GLIP and Grounding DINO: `door. door handle. push bar`. Phrases are known by position, not by text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from affordkit.schema.errors import InputError
from affordkit.schema.vision import Array, Concept

SEPARATOR = ". "


@dataclass(frozen=True, slots=True)
class Caption:
    """One prompt, with the places of its phrases."""

    phrases: tuple[str, ...]

    @property
    def text(self) -> str:
        return SEPARATOR.join(self.phrases)

    @property
    def spans(self) -> list[tuple[int, int]]:
        """The characters of the text that each phrase takes."""
        spans, start = [], 0
        for phrase in self.phrases:
            spans.append((start, start + len(phrase)))
            start += len(phrase) + len(SEPARATOR)
        return spans


def write_captions(concepts: Sequence[Concept], tokenizer: Any, limit: int) -> list[Caption]:
    """As many captions as the phrases need. They are sorted, since these models score a phrase by its neighbours."""
    batches: list[list[str]] = [[]]
    room = capacity = limit - 2
    for phrase in sorted({_cleaned(phrase) for concept in concepts for phrase in concept.phrases}):
        needed = len(tokenizer.tokenize(phrase)) + 1
        if needed == 1:
            raise InputError("a label has no words in it")
        if needed > capacity:
            problem = f"the label '{phrase[:50]}' is over this detector's limit of {capacity - 1} word pieces"
            raise InputError(problem, mend="Shorten it")
        if needed > room:
            batches.append([])
            room = capacity
        batches[-1].append(phrase)
        room -= needed
    return [Caption(tuple(batch)) for batch in batches]


def by_concept(caption: Caption, scores: Array, concepts: Sequence[Concept]) -> Array:
    """From boxes x phrases to boxes x concepts. A concept scores as its best phrase, or 0 in another's caption."""
    column = {phrase: index for index, phrase in enumerate(caption.phrases)}
    own = ([column[p] for p in map(_cleaned, concept.phrases) if p in column] for concept in concepts)
    return np.stack([scores[:, columns].max(axis=1, initial=0) for columns in own], axis=1)


def _cleaned(phrase: str) -> str:
    """The models end a phrase at a full stop or a question mark, and MMDetection drops what is in brackets."""
    return " ".join(re.sub(r"[.?()_]", " ", phrase.lower()).split())
