"""Reads and writes COCO files of boxes."""

import json
import logging
import math
import os
import shutil
import tempfile
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, field_validator

from affordkit.knowledge.atomic import replacing
from affordkit.knowledge.documents import MAX_DATA_SET_BYTES, Document, read_document
from affordkit.perception.boxes import corners
from affordkit.schema.base import Label, Pixel
from affordkit.schema.errors import InputError, did_you_mean, printable
from affordkit.schema.vision import Detection, Photo

log = logging.getLogger(__name__)

_Length = Annotated[Pixel, Field(ge=0)]


class _Record(BaseModel):
    """Labelling tools add fields of their own, and write ids as numbers or as text."""

    model_config = ConfigDict(extra="ignore", allow_inf_nan=False, coerce_numbers_to_str=True, defer_build=True)


class _Image(_Record):
    id: str
    file_name: Annotated[str, StringConstraints(strip_whitespace=True)]
    width: _Length | None = None
    height: _Length | None = None


class _Category(_Record):
    id: str
    name: Label


class _Attributes(_Record):
    """CVAT's. It writes `occluded` for every shape."""

    occluded: Any = None
    rotation: float | None = None
    """Degrees about the centre of the box, which is written as it was before it was turned."""


class _Annotation(_Record):
    image_id: str
    category_id: str
    bbox: tuple[Pixel, Pixel, _Length, _Length]
    score: Annotated[float, Field(ge=0, le=1)] | None = None
    iscrowd: bool | None = False
    attributes: _Attributes = Field(default_factory=_Attributes)

    @field_validator("attributes", mode="before")
    @classmethod
    def _only_named(cls, value: Any) -> Any:
        """Other tools write a list here."""
        return value if isinstance(value, dict) else {}

    @property
    def is_crowd(self) -> bool:
        """Several things in one box. CVAT sets `iscrowd` on each single mask, only because it is run-length coded."""
        return bool(self.iscrowd) and self.attributes.occluded is None

    @property
    def box(self) -> tuple[float, float, float, float]:
        """The upright box around the shape."""
        x, y, width, height = self.bbox
        if self.attributes.rotation:
            angle = math.radians(self.attributes.rotation)
            cos, sin = abs(math.cos(angle)), abs(math.sin(angle))
            across, down = width * cos + height * sin, width * sin + height * cos
            x, y, width, height = x + (width - across) / 2, y + (height - down) / 2, across, down
        return x, y, x + width, y + height


class _Dataset(_Record):
    images: list[_Image]
    categories: list[_Category]
    annotations: list[_Annotation]


class CocoFile:
    """A COCO file's images and boxes, checked."""

    def __init__(self, document: Document) -> None:
        if isinstance(document.data, list):
            mend = "Give an object with images, categories and annotations"
            raise InputError("a bare list of results names neither images nor labels", file=document.name, mend=mend)
        dataset = document.validated(_Dataset)
        self._name = document.name
        self._images = {image.id: image for image in dataset.images}
        labels = {category.id: category.name for category in dataset.categories}
        for section, by_id, rows in (
            ("images", self._images, dataset.images),
            ("categories", labels, dataset.categories),
        ):
            if len(by_id) < len(rows):
                raise document.error([section], "two entries have the same id", "Number them apart")
        self._by_name: dict[str, dict[str, list[str]]] = {}
        for key, image in self._images.items():
            path = _backwards(image.file_name)
            self._by_name.setdefault(_folded(path[0]), {})[key] = path
        self._boxes: dict[str, list[Detection]] = {key: [] for key in self._images}
        for index, note in enumerate(dataset.annotations):
            for key, known in (("image_id", self._images), ("category_id", labels)):
                if getattr(note, key) not in known:
                    raise document.error(["annotations", index, key], f"nothing has the id {getattr(note, key)}")
            if not note.is_crowd:
                score = 1.0 if note.score is None else note.score
                self._boxes[note.image_id].append(Detection(labels[note.category_id], note.box, score))
        if crowds := sum(note.is_crowd for note in dataset.annotations):
            message = (
                "%s: boxes with iscrowd are left out (%d), as each holds several things. Set it to 0 where it is one"
            )
            log.warning(message, printable(self._name), crowds)

    def labelled_images(self, folder: Path) -> list[tuple[str, Path]]:
        """The id and the file of each image that has boxes. Only files in the folder are ever named."""
        found, listing = [], cache(_listing)
        for key, image in self._images.items():
            parts = [part for part in image.file_name.replace("\\", "/").split("/") if part not in ("", "..")]
            tails = (folder.joinpath(*parts[start:]) for start in range(len(parts)) if ":" not in parts[start])
            files = (tail if tail.is_file() else listing(tail.parent).get(_folded(tail.name)) for tail in tails)
            if self._boxes[key]:
                if not (file := next(filter(None, files), None)):
                    raise InputError(f"the image '{image.file_name}' is not in {folder}", file=self._name)
                found.append((key, file))
        return found

    def boxes(self, image_id: str) -> list[Detection]:
        """As the file has them."""
        return self._boxes[image_id]

    def boxes_on(self, photo: Photo, image_id: str) -> list[Detection]:
        """In the photo's pixels, if it was labelled at another size."""
        image = self._images[image_id]
        width, height = photo.pixels.size
        across, down = width / (image.width or width), height / (image.height or height)
        if abs(across / down - 1) > 0.02:
            raise InputError(
                f"'{image.file_name}' was labelled at {image.width or width:g} x {image.height or height:g}, "
                f"but upright it is {width} x {height}",
                file=self._name,
                mend="Label the image as it is shown, with its EXIF rotation applied",
            )
        return [
            Detection(d.label, corners(v * f for v, f in zip(d.box, (across, down) * 2, strict=True)), d.score)
            for d in self._boxes[image.id]
        ]

    def find(self, photo: Photo, *, paired: bool) -> str:
        """The image whose name shares the longest ending with the photo's path. A `paired` file came with it."""
        if photo.name is None:
            if paired and len(self._images) == 1:
                return next(iter(self._images))
            raise InputError("it knows images by name, and this one has none", file=self._name, mend="Give its path")
        path = _backwards(os.path.normpath(Path(photo.name).absolute()))
        names = self._by_name.get(_folded(path[0]), {})
        names = {key: name for key, name in names.items() if name[0] == path[0]} or names
        shared = {key: 1 + len(os.path.commonprefix([path[1:], name[1:]])) for key, name in names.items()}  # noqa: RUF071
        longest = max(shared.values(), default=0)
        best = [key for key, length in shared.items() if length == longest]
        best = [key for key in best if shared[key] == len(names[key])] or best
        if len(best) > 1:
            raise InputError(f"several of its images are called '{path[0]}'", file=self._name, mend="Add their folders")
        if not best:
            mend = did_you_mean(path[0], self._by_name)
            raise InputError(f"it has no image called '{path[0]}'", file=self._name, mend=mend)
        listed = self._images[best[0]].file_name
        if shared[best[0]] < len(names[best[0]]) and _is_another(listed, photo.name):
            mend = "Give the image that it means, or mend its file_name"
            raise InputError(f"its '{listed}' is in another folder than {photo.name}", file=self._name, mend=mend)
        return best[0]


def _is_another(listed: str, given: str) -> bool:
    """For a file of the same name in another folder. A path from elsewhere, as tools write them, says nothing."""
    path = PureWindowsPath(listed)
    if Path(listed).is_file() and Path(given).is_file():
        return not Path(listed).samefile(given)
    return not (path.anchor or ".." in path.parts or len(path.parts) == 1)


def _backwards(path: str) -> list[str]:
    return unicodedata.normalize("NFC", path).replace("\\", "/").split("/")[::-1]


def _folded(name: str) -> str:
    """Labels are often made on a disk that ignores letter case, or composes accents in another way."""
    return unicodedata.normalize("NFC", name).casefold()


def _listing(folder: Path) -> dict[str, Path]:
    """The files by their folded names, except those that folding would confuse."""
    files = [file for file in folder.iterdir() if file.is_file()] if folder.is_dir() else []
    counts = Counter(_folded(file.name) for file in files)
    return {name: file for file in files if counts[name := _folded(file.name)] == 1}


def read_coco(path: str | os.PathLike[str]) -> CocoFile:
    return CocoFile(read_document(path, limit=MAX_DATA_SET_BYTES))


@dataclass(frozen=True, slots=True)
class Detailed(Detection):
    """A detection with further fields for its annotation."""

    fields: Mapping[str, Any] = field(default_factory=dict)
    """More for its annotation, such as a `segmentation`."""


def write_coco(
    path: Path,
    labels: Sequence[str],
    results: Iterable[tuple[str, tuple[int, int], Sequence[Detection]]],
    *,
    info: Mapping[str, Any] | None = None,
) -> int:
    """Write each image's name, size and detections as they come, and give the number of boxes.

    Nothing is held in memory, and an earlier file stays until this one is complete.
    """
    ids = {label: number for number, label in enumerate(labels, 1)}
    count = 0
    with (
        replacing(path) as [draft],
        draft.open("w", encoding="utf-8") as out,
        tempfile.TemporaryFile("w+", dir=draft.parent) as images,
    ):
        categories = json.dumps([{"id": number, "name": label} for label, number in ids.items()])
        about = json.dumps({"description": "affordkit detect", **(info or {})})
        out.write(f'{{"info": {about},\n"categories": {categories},\n"annotations": [')
        for image_id, (name, (width, height), detections) in enumerate(results, 1):
            image = {"id": image_id, "file_name": name, "width": width, "height": height}
            images.write(("," if image_id > 1 else "") + "\n" + json.dumps(image))
            for detection in detections:
                count += 1
                x0, y0, x1, y1 = detection.box
                note = {
                    "id": count,
                    "image_id": image_id,
                    "category_id": ids[detection.label],
                    "bbox": corners((x0, y0, x1 - x0, y1 - y0)),
                    "area": round((x1 - x0) * (y1 - y0), 2),
                    "iscrowd": 0,
                    "score": round(detection.score, 5),
                    **(detection.fields if isinstance(detection, Detailed) else {}),
                }
                out.write(("," if count > 1 else "") + "\n" + json.dumps(note))
        out.write('],\n"images": [')
        images.seek(0)
        shutil.copyfileobj(images, out)
        out.write("]}\n")
    return count
