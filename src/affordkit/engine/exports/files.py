"""Writes exports. An earlier export is replaced, but nothing that someone wrote or edited."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

from affordkit.knowledge.atomic import write_whole
from affordkit.schema.errors import InputError

_SEAL = re.compile(r"(.*\n)(?:; |<!-- )As affordkit wrote it: (\w+)(?: -->)?\n", re.DOTALL)
_GENERATED = re.compile(
    r'\A\{\s*"format": \d+,\s*"objects": \{.*"calls": \{|"title": "affordkit \w+"|urn:affordkit:schema:>? ?[".]',
    re.DOTALL,
)
"""Signs of a map, a JSON Schema and RDF, which get no seal since not all of them can hold a comment."""


def sealed(text: str) -> str:
    """PDDL or XML, with a last comment by which a later export knows whether it was edited."""
    note = f"As affordkit wrote it: {_digest(text)}"
    return text + (f"<!-- {note} -->\n" if text.startswith("<") else f"; {note}\n")


def write_files(texts: Mapping[Path, str], *, force: bool = False) -> list[Path]:
    for file in texts:
        if not force and file.is_file() and not _is_ours(file.read_text(encoding="utf-8", errors="replace")):
            mend = "Write somewhere else, or overwrite it with --force"
            raise InputError("it is not an export, or was edited since", file=str(file), mend=mend)
    write_whole({file: text.encode() for file, text in texts.items()})
    return list(texts)


def _is_ours(text: str) -> bool:
    seal = _SEAL.fullmatch(text)
    return seal[2] == _digest(seal[1]) if seal else bool(not text or _GENERATED.search(text))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
