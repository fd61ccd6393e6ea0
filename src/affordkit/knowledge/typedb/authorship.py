"""Tells the entries that were pushed from here from those that someone else pushed.

A store does not know who pushed what, and a fleet often shares one account. So each AFFORDKIT_HOME remembers the
digests of what it has pushed, and of what it has pulled into each file.
"""

import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from os import PathLike
from pathlib import Path

from affordkit.knowledge.home import home
from affordkit.knowledge.packs import PackSource
from affordkit.knowledge.typedb.mapping import Key, digest, units
from affordkit.knowledge.versioned import transaction
from affordkit.schema.pack import Pack

FORMAT = 1
_TABLES = """CREATE TABLE IF NOT EXISTS entries (
  pack TEXT, file TEXT, section TEXT, name TEXT, digest TEXT, PRIMARY KEY (pack, file, section, name, digest)
) WITHOUT ROWID"""
_ANY_FILE = ""


def note_pushed(packs: Iterable[Pack]) -> None:
    _note((_ANY_FILE, pack) for pack in packs)


def note_pulled(packs: Mapping[Path, Pack]) -> None:
    """Only a push of that very file counts as made in knowledge of them. A backup must not disarm the check."""
    _note((_place(file), pack) for file, pack in packs.items())


def known_entries(pack: Pack, source: PackSource) -> set[tuple[Key, str]]:
    """The entries, with their digests, that a push of this pack may change or remove."""
    file = _place(source) if isinstance(source, str | PathLike) else _ANY_FILE
    with _open() as db:
        query = "SELECT section, name, digest FROM entries WHERE pack = ? AND file IN (?, ?)"
        return {((section, name), each) for section, name, each in db.execute(query, (pack.name, _ANY_FILE, file))}


def _note(packs: Iterable[tuple[str, Pack]]) -> None:
    rows = ((pack.name, file, *key, digest(value)) for file, pack in packs for key, value in units(pack))
    with _open(write=True) as db:
        db.executemany("INSERT OR IGNORE INTO entries VALUES (?, ?, ?, ?, ?)", rows)


def _place(file: str | PathLike[str]) -> str:
    return Path(file).expanduser().resolve().as_uri()


def _open(*, write: bool = False) -> AbstractContextManager[sqlite3.Connection]:
    return transaction(home() / "pushed.sqlite", _TABLES, FORMAT, write=write)
