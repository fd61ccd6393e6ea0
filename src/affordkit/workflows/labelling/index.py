"""Keeps the crops found in each photo, so that no photo is searched twice."""

import json
import sqlite3
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from affordkit.knowledge.home import home
from affordkit.knowledge.versioned import transaction
from affordkit.perception.boxes import corners
from affordkit.schema.vision import Array, Corners

FORMAT = 1
_TABLES = """
CREATE TABLE IF NOT EXISTS recipes (recipe TEXT PRIMARY KEY, embedder TEXT NOT NULL, unrelated REAL, same REAL);
CREATE TABLE IF NOT EXISTS photos (
  id INTEGER PRIMARY KEY, recipe TEXT NOT NULL, stamp TEXT NOT NULL, digest TEXT NOT NULL,
  width INTEGER NOT NULL, height INTEGER NOT NULL, UNIQUE (recipe, stamp));
CREATE TABLE IF NOT EXISTS crops (
  id INTEGER PRIMARY KEY AUTOINCREMENT, photo INTEGER NOT NULL REFERENCES photos,
  box TEXT NOT NULL, chances TEXT NOT NULL, vector BLOB NOT NULL, thumbnail BLOB NOT NULL);
CREATE INDEX IF NOT EXISTS by_photo ON crops (photo);
CREATE TABLE IF NOT EXISTS layouts (crops TEXT PRIMARY KEY, points BLOB NOT NULL)
"""


@dataclass(frozen=True, slots=True, eq=False)
class Crop:
    """One box of a photo, with its embedding."""

    box: Corners
    chances: Mapping[str, float]
    """The untaught detector's chance for each label. The rest is the chance that it is none of them."""
    vector: Array
    id: int = 0


@dataclass(frozen=True, slots=True)
class Searched:
    """The crops that were found in one photo."""

    digest: str
    """As the corrections know the photo."""
    size: tuple[int, int]
    crops: Sequence[Crop]


class CropIndex:
    """The crops of one recipe: a detector, an embedder and what was looked for."""

    def __init__(self, recipe: str, file: Path | None = None) -> None:
        self._recipe, self.file = recipe, file or home() / "review" / "crops.sqlite"

    def photos(self, stamps: Sequence[str]) -> dict[str, Searched]:
        found = {}
        with self._open() as db:
            for stamp in stamps:
                query = "SELECT id, digest, width, height FROM photos WHERE recipe = ? AND stamp = ?"
                if photo := db.execute(query, (self._recipe, stamp)).fetchone():
                    query = "SELECT id, box, chances, vector FROM crops WHERE photo = ? ORDER BY id"
                    crops = [
                        Crop(corners(json.loads(box)), json.loads(chances), np.frombuffer(vector, "<f4"), key)
                        for key, box, chances, vector in db.execute(query, photo[:1])
                    ]
                    found[stamp] = Searched(photo[1], photo[2:], crops)
        return found

    def add(self, stamp: str, photo: Searched, thumbnails: Sequence[bytes]) -> None:
        with self._open(write=True) as db:
            row = (self._recipe, stamp, photo.digest, *photo.size)
            if (added := db.execute("INSERT OR IGNORE INTO photos VALUES (NULL, ?, ?, ?, ?, ?)", row)).rowcount:
                rows = [
                    (added.lastrowid, json.dumps(c.box), json.dumps(c.chances), c.vector.astype("<f4").tobytes(), jpeg)
                    for c, jpeg in zip(photo.crops, thumbnails, strict=True)
                ]
                db.executemany("INSERT INTO crops VALUES (NULL, ?, ?, ?, ?, ?)", rows)

    def prune(self, is_current: Callable[[str], bool]) -> None:
        """Drop, for every recipe, the photos whose stamps are not current. A crop must not outlive its photo."""
        with self._open() as db:
            gone = [(key,) for key, stamp in db.execute("SELECT id, stamp FROM photos") if not is_current(stamp)]
        if gone:
            with self._open(write=True) as db:
                db.executemany("DELETE FROM crops WHERE photo = ?", gone)
                db.executemany("DELETE FROM photos WHERE id = ?", gone)

    def thumbnail(self, crop: Crop) -> bytes:
        with self._open() as db:
            row = db.execute("SELECT thumbnail FROM crops WHERE id = ?", (crop.id,)).fetchone()
        return bytes(row[0]) if row else b""

    def embedder(self) -> tuple[str, tuple[float, float]] | None:
        """Its name and similarities, which are then known without loading it."""
        with self._open() as db:
            row = db.execute("SELECT * FROM recipes WHERE recipe = ?", (self._recipe,)).fetchone()
        return (row[1], row[2:]) if row else None

    def keep_embedder(self, name: str, similarities: tuple[float, float]) -> None:
        with self._open(write=True) as db:
            db.execute("INSERT OR REPLACE INTO recipes VALUES (?, ?, ?, ?)", (self._recipe, name, *similarities))

    def layout(self, crops: str) -> "Array | None":
        with self._open() as db:
            row = db.execute("SELECT points FROM layouts WHERE crops = ?", (crops,)).fetchone()
        return np.frombuffer(row[0], "<f4").reshape(-1, 2) if row else None

    def keep_layout(self, crops: str, points: Array) -> None:
        with self._open(write=True) as db:
            db.execute("INSERT OR REPLACE INTO layouts VALUES (?, ?)", (crops, points.astype("<f4").tobytes()))

    def _open(self, *, write: bool = False) -> AbstractContextManager[sqlite3.Connection]:
        return transaction(self.file, _TABLES, FORMAT, write=write)
