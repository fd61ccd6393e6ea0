"""Labels on their way into the corrections. Noting one is instant, where storing its photo takes a moment."""

import json
import os
import sqlite3
import threading
from collections.abc import Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from affordkit.knowledge.home import home
from affordkit.knowledge.versioned import transaction
from affordkit.perception.boxes import corners
from affordkit.perception.corrections import Corrections, photo_digest
from affordkit.perception.images import load_image
from affordkit.schema.errors import InputError
from affordkit.schema.vision import Corners, Photo

FORMAT = 1
_TABLES = """
CREATE TABLE IF NOT EXISTS notes (file BLOB NOT NULL, photo TEXT, box TEXT, label TEXT, PRIMARY KEY (photo, box))
"""


@dataclass(frozen=True, slots=True)
class Note:
    """One label that is not yet a correction."""

    file: Path
    photo: str
    """The digest of its pixels."""
    box: Corners
    label: str | None
    """None takes the box's label away."""


class Notes:
    """The file of labels that wait to become corrections."""

    def __init__(self) -> None:
        self.corrections, self.file = Corrections(), home() / "noted.sqlite"
        self._storing = threading.Lock()

    def all(self) -> list[Note]:
        with self._open() as db:
            rows = db.execute("SELECT file, photo, box, label FROM notes ORDER BY file, photo, rowid").fetchall()
        return [Note(Path(os.fsdecode(f)), photo, corners(json.loads(box)), label) for f, photo, box, label in rows]

    def add(self, notes: Iterable[Note]) -> None:
        rows = [(bytes(note.file), note.photo, json.dumps(note.box), note.label) for note in notes]
        with self._open(write=True) as db:
            db.executemany("INSERT OR REPLACE INTO notes VALUES (?, ?, ?, ?)", rows)

    def store(self) -> None:
        """Turn them into corrections. Those whose photo is gone are dropped with an error, once the rest are stored."""
        lost = []
        with self._storing:
            for (file, digest), grouped in groupby(self.all(), key=lambda note: (note.file, note.photo)):
                notes = list(grouped)
                if cleared := {(digest, note.box) for note in notes if not note.label}:
                    self.corrections.remove(e.id for e in self.corrections.examples() if (e.photo, e.box) in cleared)
                if boxes := [(note.box, note.label) for note in notes if note.label]:
                    try:
                        photo = unchanged_photo(file, digest)
                    except InputError as error:
                        lost.append(error)
                    else:
                        self.corrections.add([(photo, boxes)])
                with self._open(write=True) as db:  # A box that has been given another label meanwhile stays noted.
                    rows = [(digest, json.dumps(note.box), note.label) for note in notes]
                    db.executemany("DELETE FROM notes WHERE photo = ? AND box = ? AND label IS ?", rows)
        if lost:
            raise InputError(f"the labels of {len(lost)} of the photos could not be stored: {lost[0]}")

    def _open(self, *, write: bool = False) -> AbstractContextManager[sqlite3.Connection]:
        return transaction(self.file, _TABLES, FORMAT, write=write)


def unchanged_photo(file: Path, digest: str) -> Photo:
    if photo_digest(photo := load_image(file)) != digest:
        raise InputError("it has changed since it was searched", file=str(file), mend="Start the review again")
    return photo
