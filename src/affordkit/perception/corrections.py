"""Keeps taught examples: a label, its crop and its photo, so that any later model can learn from them again."""

import hashlib
import io
import json
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from affordkit.knowledge.home import home
from affordkit.knowledge.versioned import transaction
from affordkit.perception.boxes import areas, clipped, corners, stacked
from affordkit.perception.images import shrunk
from affordkit.schema.base import MAX_NAME_LENGTH, tidy
from affordkit.schema.errors import InputError
from affordkit.schema.vision import Array, Corners, Photo

FORMAT = 1
NONE = "none of these"
MAX_EXAMPLES = 2000
CROP_MARGIN = 1.3

_NONE_SPELLINGS = {NONE, "none", "nothing", "background"}
_PHOTO_SIDE, _CROP_SIDE = 1280, 336
_TABLES = """
CREATE TABLE IF NOT EXISTS photos (digest TEXT PRIMARY KEY, width INTEGER, height INTEGER, jpeg BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS examples (
  id INTEGER PRIMARY KEY AUTOINCREMENT, label TEXT NOT NULL, source TEXT, photo TEXT NOT NULL REFERENCES photos,
  box TEXT NOT NULL, crop BLOB NOT NULL, UNIQUE (photo, box));
CREATE TABLE IF NOT EXISTS features (
  example INTEGER REFERENCES examples ON DELETE CASCADE, model TEXT, array BLOB NOT NULL, PRIMARY KEY (example, model))
"""

Lesson = tuple[Photo, Sequence[tuple[Sequence[float], str | None]]]
"""A photo, and boxes on it with their labels. None stands for "none of these"."""


@dataclass(frozen=True, slots=True)
class Example:
    """One taught box."""

    id: int
    label: str
    source: str | None
    """The name of the file that it came from."""
    box: Corners
    photo: str
    """A digest that the examples from one photo share."""


def crop(image: Image.Image, box: Corners) -> Image.Image:
    """A square around the box, with a margin. What lies beyond the frame is black."""
    x0, y0, x1, y1 = box
    half = max(x1 - x0, y1 - y0, 8) * CROP_MARGIN / 2
    x, y = (x0 + x1) / 2, (y0 + y1) / 2
    factor = max(int(half / _CROP_SIDE), 1)  # A square around a large box would otherwise be larger than the photo.
    left, top, right, bottom = (round(edge / factor) for edge in (x - half, y - half, x + half, y + half))
    return shrunk((image.reduce(factor) if factor > 1 else image).crop((left, top, right, bottom)), _CROP_SIDE)


class Corrections:
    """One SQLite file, by default in AFFORDKIT_HOME. Several threads and processes may use it at once."""

    def __init__(self, file: str | Path | None = None) -> None:
        self.file = Path(file).expanduser() if file else home() / "corrections.sqlite"

    def add(self, lessons: Iterable[Lesson]) -> list[Example]:
        """Store all of them or none. A box that was taught before gets the new label."""
        ids = set()
        with self._open(write=True) as db:
            for photo, boxes in lessons:
                digest = photo_digest(photo)
                source = Path(photo.name).name.encode(errors="replace").decode() if photo.name else None
                if boxes:
                    jpeg = _encoded(shrunk(photo.pixels, _PHOTO_SIDE), "JPEG")
                    db.execute("INSERT OR IGNORE INTO photos VALUES (?, ?, ?, ?)", (digest, *photo.pixels.size, jpeg))
                for given, label in boxes:
                    box = _checked_box(given, photo)
                    row = (
                        checked_label(label),
                        source,
                        digest,
                        json.dumps(box),
                        _encoded(crop(photo.pixels, box), "PNG"),
                    )
                    db.execute(
                        "INSERT INTO examples (label, source, photo, box, crop) VALUES (?, ?, ?, ?, ?) "
                        "ON CONFLICT (photo, box) DO UPDATE SET label = excluded.label",
                        row,
                    )
                    ids.add(db.execute("SELECT id FROM examples WHERE photo = ? AND box = ?", row[2:4]).fetchone()[0])
                if db.execute("SELECT count(*) FROM examples").fetchone()[0] > MAX_EXAMPLES:
                    raise InputError(f"at most {MAX_EXAMPLES:,} corrections are kept", mend="Teach a few of each label")
        return [example for example in self.examples() if example.id in ids]

    def examples(self) -> list[Example]:
        with self._open() as db:
            rows = db.execute("SELECT id, label, source, box, photo FROM examples ORDER BY id").fetchall()
        return [Example(key, label, source, corners(json.loads(box)), photo) for key, label, source, box, photo in rows]

    def remove(self, ids: Iterable[int] = (), *, label: str | None = None) -> int:
        """Remove these examples and all with that label, with their pixels, and give their number."""
        known = self.examples()
        chosen = set(ids)
        if missing := chosen - {example.id for example in known}:
            raise InputError(f"no correction has the id {min(missing)}", mend="See: affordkit corrections list")
        if label is not None:
            if not (labelled := {example.id for example in known if example.label == checked_label(label)}):
                raise InputError(f"no correction has the label '{label}'", mend="See: affordkit corrections list")
            chosen |= labelled
        if chosen:
            with self._open(write=True) as db:
                db.executemany("DELETE FROM examples WHERE id = ?", [(key,) for key in chosen])
                db.execute("DELETE FROM photos WHERE digest NOT IN (SELECT photo FROM examples)")
        return len(chosen)

    def crop(self, example: Example) -> Image.Image | None:
        """None if the example has been removed meanwhile."""
        with self._open() as db:
            row = db.execute("SELECT crop FROM examples WHERE id = ?", (example.id,)).fetchone()
        return _decoded(row[0]) if row else None

    def photo(self, example: Example) -> tuple[Photo, float] | None:
        """The stored copy, and its size relative to the photo that the boxes refer to."""
        with self._open() as db:
            row = db.execute("SELECT jpeg, width FROM photos WHERE digest = ?", (example.photo,)).fetchone()
        return (Photo(image := _decoded(row[0])), image.width / row[1]) if row else None

    def features(self, model: str) -> dict[int, Array]:
        """What a model has already computed for the examples, by id."""
        with self._open() as db:
            rows = db.execute("SELECT example, array FROM features WHERE model = ?", (model,)).fetchall()
        return {key: np.load(io.BytesIO(array), allow_pickle=False) for key, array in rows}

    def keep_features(self, model: str, example: Example, array: Array) -> None:
        np.save(buffer := io.BytesIO(), array.astype(np.float32))
        with self._open(write=True) as db:
            db.execute(
                "INSERT OR REPLACE INTO features SELECT id, ?, ? FROM examples WHERE id = ?",
                (model, buffer.getvalue(), example.id),
            )

    def _open(self, *, write: bool = False) -> AbstractContextManager[sqlite3.Connection]:
        return transaction(self.file, _TABLES, FORMAT, write=write)


def photo_digest(photo: Photo) -> str:
    """The same for the same pixels, whatever the file."""
    return hashlib.sha256(str(photo.pixels.size).encode() + photo.pixels.tobytes()).hexdigest()


def checked_label(label: str | None) -> str:
    name = NONE if label is None else tidy(label)
    if not any(character.isalnum() for character in name) or len(name) > MAX_NAME_LENGTH:
        raise InputError(f"a label needs a word, and at most {MAX_NAME_LENGTH} characters")
    if not name.isprintable():
        raise InputError(f"the label {name!a} holds a control character", mend="Remove it")
    return NONE if name.replace("_", " ").replace("-", " ") in _NONE_SPELLINGS else name


def _checked_box(box: Sequence[float], photo: Photo) -> Corners:
    if len(box) == 4 and np.isfinite(box).all():
        within = clipped(stacked([box]), photo.pixels.size)
        if within[0, 2] > within[0, 0] and areas(within)[0] >= 4:
            return corners(within[0])
    problem = f"the box {list(box)} covers nothing of this {photo.pixels.width} x {photo.pixels.height} image"
    raise InputError(problem, file=photo.name, mend="Give it in pixels of the upright image")


def _encoded(image: Image.Image, format_: str) -> bytes:
    bare = Image.frombytes("RGB", image.size, image.tobytes())  # Without metadata, such as where it was taken.
    bare.save(buffer := io.BytesIO(), format_, quality=92)
    return buffer.getvalue()


def _decoded(data: bytes) -> Image.Image:
    return Image.open(io.BytesIO(data), formats=["JPEG", "PNG"]).convert("RGB")
