"""A goal's words, and a position in them."""

import re
from collections.abc import Sequence
from typing import TypeVar

from affordkit.knowledge import words
from affordkit.language import grammar

T = TypeVar("T")

LONGEST_PHRASE = 8
_APOSTROPHES = (
    (re.compile(r"\b(?:can|won|shan)'t\b"), " can not"),
    (re.compile(r"n't\b"), " not"),
    (re.compile(r"\b(it|that|what|there|where|she|he|who)'s\b"), r"\1 is"),
    (re.compile(r"\blet ?'s\b"), "let us"),
    (re.compile(r"'d\b"), " would"),
    (re.compile(r"'m\b"), " am"),
    (re.compile(r"'ll\b"), " will"),
    (re.compile(r"'re\b"), " are"),
    (re.compile(r"'ve\b"), " have"),
    (re.compile(r"'s\b"), ""),
)
_TOKEN = re.compile(r"[^\W\d_]+|\d+|[,;:.!?()\n&]|(?<!\w)-(?=\d)|[/=<>~+%\u00ac\u2260]")


class _Stop(str):
    """A pause like any other to most of the grammar, which compares by value."""


STOP = _Stop(",")
"""The pause that ends a sentence. It is told from a comma by identity."""


def tokenise(text: str) -> list[str]:
    """Words and numbers, with a comma for any pause, and without the words that change nothing."""
    return plain_words(spoken_words(text))


def spoken_words(text: str) -> list[str]:
    text = words.plain(text).replace("\u2019", "'")
    for pattern, spelled_out in _APOSTROPHES:
        text = pattern.sub(spelled_out, text)
    text = re.sub(r"\s[-\u2013\u2014]+\s", ", ", text)
    found = [word for token in _TOKEN.findall(text) for word in grammar.CONTRACTIONS.get(token, token).split() or ","]
    return [t if t.isalnum() or t in "-/=<>~+%\u00ac\u2260" else STOP if t in ".!?;" else "," for t in found]


def plain_words(tokens: Sequence[str]) -> list[str]:
    cursor, kept = Cursor(tokens), [","]
    while not cursor.done:
        if plainer := cursor.take(grammar.PARAPHRASES):
            kept += plainer.split()
        elif cursor.next(3) == ["as", "well", "as"] or not cursor.take(grammar.FILLERS):
            token = cursor.pop()
            if token != "," or kept[-1] != ",":
                kept.append(token)
            elif token is STOP:
                kept[-1] = STOP
    return kept[1:-1] if kept[-1] == "," else kept[1:]


class Cursor:
    """A position in a goal's words."""

    def __init__(self, tokens: Sequence[str], position: int = 0) -> None:
        self.tokens, self.position = tokens, position

    @property
    def done(self) -> bool:
        return self.position >= len(self.tokens)

    def word(self, ahead: int = 0) -> str:
        index = self.position + ahead
        return self.tokens[index] if 0 <= index < len(self.tokens) else ""

    def next(self, size: int) -> list[str]:
        return [self.word(ahead) for ahead in range(size)]

    @property
    def sees_object(self) -> bool:
        """Whether a determiner or a pronoun comes next, which shows the word before to be a verb."""
        return self.sees(grammar.DETERMINERS, grammar.PRONOUNS)

    def pop(self) -> str:
        self.position += 1
        return self.word(-1)

    def skip(self, *choices: str) -> bool:
        found = self.word() in choices
        self.position += found
        return found

    def ahead(self, distance: int = 0) -> "Cursor":
        """A copy to look ahead with."""
        return Cursor(self.tokens, self.position + distance)

    def take(self, table: grammar.Phrases[T]) -> T | None:
        """The meaning of the table's longest phrase that comes next, moving past it."""
        if self.word() in grammar.WORDS:
            coming = tuple(self.tokens[self.position : self.position + LONGEST_PHRASE])
            for size in range(len(coming), 0, -1):
                if coming[:size] in table:
                    self.position += size
                    return table[coming[:size]]
        return None

    def sees(self, *tables: grammar.Phrases[object]) -> bool:
        return any(self.ahead().take(table) for table in tables)

    @property
    def at_clause_end(self) -> bool:
        return self.word() in ("", ",", "and", "then", "but")

    def since(self, start: int) -> str:
        return " ".join(self.tokens[start : self.position]).replace(" ,", ",")

    def rest(self) -> str:
        return " ".join(self.tokens[self.position :]).replace(" ,", ",")
