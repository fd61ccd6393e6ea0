"""How names are filed, so that `Toilet Paper`, `toilet-paper` and `toiletpaper` meet."""

import re

from affordkit.knowledge import words
from affordkit.knowledge.words import plurals, stem

__all__ = ["PLURAL_WORDS", "WORD", "both_numbers", "key", "plurals", "singulars", "stem", "without_article"]

PLURAL_WORDS = words.PLURAL_WORDS
WORD = re.compile(r"[^\W_]+")

_ARTICLE = re.compile(r"^\s*(?:an?|the|some|my|your)\s+(?=\S)", re.IGNORECASE)


def key(term: str) -> str:
    """`words.key`, with a short cut for the millions of plain terms in a dump."""
    plain = term.replace(" ", "")
    return plain.lower() if plain.isascii() and plain.isalnum() else words.key(term)


def without_article(name: str) -> str:
    return _ARTICLE.sub("", name)


def singulars(word: str) -> list[str]:
    """Every word of which this is the plural. With no lexicon to check a guess, it must inflect back to the word."""
    return [guess for guess in words.singulars(word) if len(guess) > 2 and word in plurals(guess)]


def both_numbers(name: str) -> list[str]:
    """A name's key, then those of its other number, unless the plural is a word of its own."""
    own = key(without_article(name))
    if not own or own in PLURAL_WORDS:
        return [own] if own else []
    return [own, *singulars(own), *(plural for plural in plurals(own) if plural not in PLURAL_WORDS)]
