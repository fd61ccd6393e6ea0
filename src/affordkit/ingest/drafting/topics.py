"""Turns what the user typed or named into topics: objects, goals, and passages of manuals."""

import re
import textwrap
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Literal

from affordkit.knowledge.documents import read_text
from affordkit.schema.draft import Topic
from affordkit.schema.errors import InputError

Kind = Literal["object", "goal", "manual"]
IsCommand = Callable[[str], bool]
"""Whether the packs read these few words as a request, as "cut bread", and not as a name, as "paint roller"."""

MAX_FILE_LENGTH = 1_000_000
MAX_OBJECT_LENGTH = 60
PASSAGE_LENGTH = 2000
_LONGEST_GOAL = 200
_FILE_ENDINGS = frozenset({".txt", ".md", ".markdown", ".rst", ".text", ".pdf", ".doc", ".docx", ".html"})
_LIST_MARKS = re.compile(r'^\s*([-*•]\s+|\d+[.)]\s+)?"?|"?[\s,;]*$')
_SENTENCE_WORDS = frozenset({"a", "an", "the", "my", "some", "this", "that", "something", "to", "i", "me", "up", "out"})


def read_topics(given: Iterable[str], *, kind: Kind | None = None, is_command: IsCommand | None = None) -> list[Topic]:
    """A name with a document's ending is a manual's file. A bare word is never taken for one, since it is sent."""
    topics = []
    for text in given:
        names_file = "\n" not in text and len(text) < 250 and Path(text).suffix.lower() in _FILE_ENDINGS
        if names_file or (kind == "manual" and len(text) < 250 and Path(text).is_file()):
            topics += _passages(_read(Path(text)), Path(text).name)
        else:
            topics += _typed(text, kind, is_command)
    return list(dict.fromkeys(topics))


def read_batch(file: Path, *, kind: Kind | None = None, is_command: IsCommand | None = None) -> list[Topic]:
    """One object or goal a line. Empty lines and those that start with # are passed over."""
    topics = []
    for number, line in enumerate(_read(file).splitlines(), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            try:
                topics += _typed(_LIST_MARKS.sub("", line), kind, is_command)
            except InputError as error:
                raise InputError(error.problem, file=str(file), line=number, mend=error.mend) from None
    return list(dict.fromkeys(topics))


def _typed(text: str, kind: Kind | None, is_command: IsCommand | None) -> list[Topic]:
    line = " ".join(unicodedata.normalize("NFC", text).split())
    if not (any(map(str.isalpha, line)) and line.isprintable()):
        raise InputError("a topic needs a word, and holds no control characters")
    if kind == "manual" or (kind is None and (len(line) > _LONGEST_GOAL or "\n" in text.strip())):
        return _passages(text, "typed text")
    is_sentence = _SENTENCE_WORDS.intersection(line.lower().split()[1:]) or len(line.split()) > 4
    kind = kind or ("goal" if is_sentence or (is_command and is_command(line)) else "object")
    if len(line) > (limit := MAX_OBJECT_LENGTH if kind == "object" else _LONGEST_GOAL):
        raise InputError(f"the {kind} '{line[:30]}...' is over {limit} characters", mend="Shorten it")
    return [Topic(kind=kind, text=re.sub("^(an?|the) ", "", line.lower()) if kind == "object" else line)]


def _passages(text: str, name: str) -> list[Topic]:
    """Whole paragraphs where they fit, so that a procedure stays together."""
    passages = [""]
    lines = unicodedata.normalize("NFC", text).replace("\u00a0", " ").splitlines()
    for paragraph in re.split(r"\n{2,}", "\n".join(map(str.rstrip, lines)).strip()):
        for piece in [paragraph] if len(paragraph) <= PASSAGE_LENGTH else textwrap.wrap(paragraph, PASSAGE_LENGTH):
            if passages[-1] and len(passages[-1]) + len(piece) > PASSAGE_LENGTH:
                passages.append("")
            passages[-1] = f"{passages[-1]}\n\n{piece}".strip()
    if not passages[0]:
        raise InputError("it is empty", file=name)
    several = len(passages) > 1
    return [Topic(kind="manual", text=p, origin=name + f", passage {n}" * several) for n, p in enumerate(passages, 1)]


def _read(file: Path) -> str:
    if "\0" in (text := read_text(file)) or text.startswith("%PDF"):
        raise InputError("this is not UTF-8 text", file=str(file), mend="Save it as plain text in UTF-8")
    if len(text) > MAX_FILE_LENGTH:
        raise InputError(f"it is over the limit of {MAX_FILE_LENGTH:,} characters", file=str(file), mend="Split it")
    return text
