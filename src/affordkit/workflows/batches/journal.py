"""What a batch has done so far, in one SQLite file. A photo's result is there whole, or not at all."""

import hashlib
import json
import os
import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from affordkit.knowledge import words
from affordkit.knowledge.versioned import transaction
from affordkit.schema.errors import InputError

FORMAT = 1

_TABLES = """
CREATE TABLE IF NOT EXISTS notes (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS photos (
  path BLOB PRIMARY KEY, name BLOB NOT NULL, stem TEXT NOT NULL UNIQUE COLLATE NOCASE, stamp TEXT NOT NULL,
  position INTEGER NOT NULL, given INTEGER NOT NULL, content TEXT, result TEXT);
CREATE INDEX IF NOT EXISTS in_order ON photos (position, stem)
"""
_PAGE = 500
_LONGEST_STEM = 100


@dataclass(frozen=True, slots=True)
class Item:
    """One photo of a batch."""

    path: Path
    name: str
    """As `find_images` gives it."""
    stem: str
    """A file name that no other photo of the batch has, on any disk."""


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:16]


def content_of(path: Path) -> str | None:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError:
        return None


class Journal:
    """The settings, the photos and the results of one batch."""

    def __init__(self, file: Path) -> None:
        self.file = file

    @contextmanager
    def held(self) -> Iterator["Journal"]:
        """Only one command at a time. The lock goes with its process, so a kill leaves none behind."""
        lock = FileLock(self._lock_file)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            problem = "another command is writing these results"
            raise InputError(problem, file=str(self.file), mend="Wait for it, or choose another --out") from None
        try:
            yield self
        finally:
            lock.release()

    def differences(self, settings: Mapping[str, Any]) -> list[str]:
        """The settings in which the work that is here differs from these."""
        earlier = self.note("settings") if self.count(done=True) else settings
        return [key for key in {**earlier, **settings} if digest(earlier.get(key)) != digest(settings.get(key))]

    def begin(self, settings: Mapping[str, Any], files: Iterable[tuple[Path, str]]) -> None:
        """Keep the results of these settings, except those of photos that have changed since."""
        afresh = not self.count(done=True) or self.differences(settings)
        with self._open(write=True) as db:
            if afresh:
                db.execute("DELETE FROM notes")
                db.execute("DELETE FROM photos")
                db.execute("INSERT INTO notes VALUES ('settings', ?)", (json.dumps(settings, default=str),))
            db.execute("UPDATE photos SET given = 0")
            rows = db.execute("SELECT content, path FROM photos WHERE content IS NOT NULL")
            vanished = {content: key for content, key in rows if _is_gone(key)}
            for position, (path, name) in enumerate(files):
                # A link keeps its own name, since two links to one file are two photos to whoever made them.
                key, stamp = os.fsencode(path.parent.resolve() / path.name), _stamp(path)
                row = (stamp, os.fsencode(name), position, key)
                known = db.execute("SELECT stamp, content FROM photos WHERE path = ?", (key,)).fetchone()
                if not known and vanished and (before := vanished.pop(content_of(path), None)):
                    # A photo that was moved or renamed keeps its results.
                    db.execute("UPDATE photos SET path = ? WHERE path = ?", (key, before))
                    known = stamp, None
                if not known:
                    columns = "stamp, name, position, path, stem, given"
                    db.execute(
                        f"INSERT INTO photos ({columns}) VALUES (?, ?, ?, ?, ?, 1)", (*row, _free_stem(db, name))
                    )
                    continue
                db.execute("UPDATE photos SET stamp = ?, name = ?, position = ?, given = 1 WHERE path = ?", row)
                # A copy or a restore changes the stamp alone, and must not cost the photo its strikes.
                if known[0] != stamp and known[1] and content_of(path) not in (known[1], None):
                    db.execute("UPDATE photos SET content = NULL, result = NULL WHERE path = ?", (key,))

    def note(self, key: str, build: Callable[[], Any] | None = None) -> Any:
        """A value that is made once for the whole batch, so that a resumed run has the same."""
        with self._open() as db:
            row = db.execute("SELECT value FROM notes WHERE key = ?", (key,)).fetchone()
        if not row and build:
            row = (json.dumps(build()),)
            with self._open(write=True) as db:
                db.execute("INSERT INTO notes VALUES (?, ?)", (key, *row))
        return row and json.loads(row[0])

    def count(self, *, done: bool) -> int:
        with self._open() as db:
            return int(db.execute(f"SELECT count(*) FROM photos WHERE {_which(done)}").fetchone()[0])

    def pending(self) -> Iterator[Item]:
        return (item for item, _ in self._rows(_which(done=False)))

    def results(self, *, only_given: bool = False) -> Iterator[tuple[Item, Any]]:
        """In the order in which the photos were given, whatever the order in which they were done."""
        rows = self._rows(_which(done=True) + (" AND given" if only_given else ""))
        return ((item, json.loads(result)) for item, result in rows)

    def result(self, stem: str) -> tuple[Item, Any] | None:
        with self._open() as db:
            query = f"SELECT path, name, stem, result FROM photos WHERE stem = ? AND {_which(done=True)}"
            row = db.execute(query, (stem,)).fetchone()
        return (_item(row), json.loads(row[3])) if row else None

    def record(self, stem: str, result: Any, content: str | None = None) -> None:
        with self._open(write=True) as db:
            query = "UPDATE photos SET result = ?, content = coalesce(?, content) WHERE stem = ?"
            db.execute(query, (json.dumps(result), content, stem))

    def deleted(self) -> list[Item]:
        """The photos of earlier runs whose files are gone."""
        return [item for item, _ in self._rows("NOT given") if _is_gone(item.path)]

    def forget(self, stem: str) -> None:
        with self._open(write=True) as db:
            db.execute("DELETE FROM photos WHERE stem = ?", (stem,))

    def discard(self) -> None:
        self.file.unlink(missing_ok=True)
        self._lock_file.unlink(missing_ok=True)

    @property
    def _lock_file(self) -> Path:
        return self.file.with_name(f"{self.file.name}.lock")

    def _rows(self, condition: str) -> Iterator[tuple[Item, str]]:
        """A page at a time, so that memory stays flat and the file can be written in between."""
        query = (
            f"SELECT path, name, stem, result, position FROM photos WHERE {condition} AND (position, stem) > (?, ?) "
            f"ORDER BY position, stem LIMIT {_PAGE}"
        )
        last = (-1, "")
        while True:
            with self._open() as db:
                rows = db.execute(query, last).fetchall()
            if not rows:
                return
            yield from ((_item(row), row[3]) for row in rows)
            last = rows[-1][4], rows[-1][2]

    def _open(self, *, write: bool = False) -> AbstractContextManager[sqlite3.Connection]:
        return transaction(self.file, _TABLES, FORMAT, write=write)


def _which(done: bool) -> str:
    return "result IS NOT NULL" if done else "result IS NULL AND given"


def _item(row: tuple[Any, ...]) -> Item:
    return Item(Path(os.fsdecode(row[0])), os.fsdecode(row[1]), row[2])


def _is_gone(path: Path | bytes) -> bool:
    """A file that merely cannot be reached is not."""
    try:
        os.lstat(path)
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def _stamp(path: Path) -> str:
    try:
        status = path.stat()
    except OSError:  # It is reported when it is read.
        return ""
    return f"{status.st_size} {status.st_mtime_ns}"


def _free_stem(db: sqlite3.Connection, name: str) -> str:
    """The photo's own where that is free. It is ASCII, because disks disagree on which other names are equal."""
    own = Path(name).stem
    own = re.sub(r"[^A-Za-z0-9_.-]+", "-", own if own.isascii() else words.plain(own))[:_LONGEST_STEM].strip("-.")
    stem = own or f"photo-{digest(name)[:8]}"
    while db.execute("SELECT 1 FROM photos WHERE stem = ?", (stem,)).fetchone():
        stem = f"{own or 'photo'}-{digest([name, stem])[:8]}"
    return stem
