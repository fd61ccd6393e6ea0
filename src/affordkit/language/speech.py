"""Takes a request as it was said or typed, and leaves the words that the grammar reads."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from affordkit.language import grammar
from affordkit.language.cursor import Cursor, plain_words, spoken_words
from affordkit.language.heads import Heads

_BULLET = re.compile(r"\s*\n\s*(?:[-*\u2022]|\d+[.)])\s+|^\s*\d+[.)]\s+")
_ANNOUNCED = re.compile(
    r"\b(?:all )?(?:the following|these)(?: \w+){0,2}? ?(?:items?|objects?|things?)\b"
    r"|\bthe following\b|\b(?:these|one of each)\b",
    re.IGNORECASE,
)
_STEP = re.compile(r"\bstep \d+ ?[:.)]", re.IGNORECASE)
_TIMES = re.compile(r"\b(\d+) ?x (?=[a-z])")
_GREETED = re.compile(r"^\W*(?:hello|hi|hey|ok|okay|dear)\W+(?:\"[^\"]*\"|(?-i:[A-Z][a-z]+)(?=[,.!]))", re.IGNORECASE)
_SENTENCE_END = re.compile(r"[.!?]|$")
_LONGEST_ADDRESS = 3
_LONGEST_YES_OR_NO = 2


class Speech(NamedTuple):
    tokens: list[str]
    for_asker: bool
    """It was asked "for me", so what is fetched is also handed over."""


def hear(text: str, heads: Heads) -> Speech:
    text = _TIMES.sub(r"\1 ", _STEP.sub(", then ", text))
    text = _with_lists_in_place(_BULLET.sub(", ", text))
    greeted = _GREETED.match(text)
    if greeted and not any(
        heads.lexicon.is_plainly_known(word) for word in spoken_words(greeted[0])[1:2] if word != "robot"
    ):
        text = text[greeted.end() :]
    said = spoken_words(text)
    for_asker = any(Cursor(said, start).sees(grammar.FOR_ASKER) for start in range(len(said)))
    return Speech(plain_words(_unaddressed(plain_words(said), heads)), for_asker)


def _with_lists_in_place(text: str) -> str:
    """ "Put the following items in the fridge: milk, eggs" is "put milk, eggs in the fridge"."""
    announced = _ANNOUNCED.search(text)
    colon = text.find(":", announced.end()) if announced else -1
    if not announced or colon < 0 or re.search(r"[.!?]", text[announced.end() : colon]):
        return text
    end = next(_SENTENCE_END.finditer(text, colon)).start()
    listed = text[colon + 1 : end].strip(" ,\n")
    return f"{text[: announced.start()]} {listed} {text[announced.end() : colon].strip(' ,')}{text[end:]}"


def _unaddressed(tokens: Sequence[str], heads: Heads) -> list[str]:
    """Without the words that only say who is spoken to: "service robot, ..." and "..., dear robot"."""
    cursor, kept = Cursor(tokens), list[str]()
    if cursor.word() in ("yes", "no", "yeah") and cursor.word(1) == "," and len(tokens) > _LONGEST_YES_OR_NO:
        cursor.position = 2
    for size in range(1, _LONGEST_ADDRESS):
        opening = cursor.next(size)
        is_plain = not any(word in grammar.BOUNDARIES or heads.lexicon.verb(word) for word in opening[:1])
        if is_plain and cursor.next(size + 2)[size:] == ["robot", ","]:
            cursor.position = size + 2
            break
    while not cursor.done:
        ahead = cursor.ahead()
        is_called = ahead.take(grammar.ADDRESSES) and ahead.word() in ("", ",")
        if is_called and (cursor.word(-1) in ("", ",") or (cursor.word() == "dear")):
            cursor.position = ahead.position
        else:
            kept.append(cursor.pop())
    return kept
