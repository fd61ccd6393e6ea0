"""Finds known phrases in an instruction. It takes spaCy's tokeniser and matcher, and no trained pipeline."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

import spacy
from spacy.language import Language
from spacy.matcher import PhraseMatcher
from spacy.util import filter_spans

from affordkit.knowledge.words import plain


class Found(NamedTuple):
    """A phrase that was matched in a text."""

    phrase: str
    start: int
    after: str
    """The word before it."""


@cache
def _english() -> Language:
    return spacy.blank("en")


class PhraseFinder:
    """Finds known phrases in an instruction."""

    def __init__(self, phrases: Iterable[str], bases: Callable[[str], Iterable[str]]) -> None:
        """`bases` gives what a word could be an inflection of."""
        self._bases = bases
        self._words: set[str] = set()
        self._matcher = PhraseMatcher(_english().vocab, attr="NORM")
        for phrase in phrases:
            pattern = _english().make_doc(_spaced(phrase))
            for token in pattern:
                token.norm_ = token.text
                self._words.add(token.text)
            self._matcher.add(phrase, [pattern])

    def find(self, text: str) -> list[Found]:
        """In order. Of overlapping phrases the longest wins: a "wine glass" is no wine."""
        document = _english().make_doc(_spaced(text))
        for token in document:
            token.norm_ = next((w for w in (token.text, *self._bases(token.text)) if w in self._words), token.text)
        return [
            Found(span.label_, span.start, document[span.start - 1].text if span.start else "")
            for span in filter_spans(self._matcher(document, as_spans=True))
        ]


def _spaced(text: str) -> str:
    return " ".join(plain(text).replace("-", " ").replace("_", " ").split())
