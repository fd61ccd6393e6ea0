"""The data set's folder: the paper's JSON and masks, COCO, and a manifest for training."""

import base64
import io
import json
import logging
import shutil
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import numpy as np
from PIL import Image

from affordkit.knowledge.atomic import replacing, write_whole
from affordkit.perception.coco import Detailed, write_coco
from affordkit.perception.images import load_image
from affordkit.schema.errors import InputError
from affordkit.schema.vision import Photo
from affordkit.workflows.annotating import sheets
from affordkit.workflows.annotating.objects import spoken
from affordkit.workflows.annotating.records import (
    AnnotatedObject,
    Instruction,
    PhotoRecord,
    image_file,
    kept,
    mask_file,
)
from affordkit.workflows.batches.journal import Item, Journal

log = logging.getLogger(__name__)

FORMAT = 1
JOURNAL = "journal.sqlite"
MODEL_MADE = {"made_by": "model"}
JPEG_QUALITY = 95
_SPANNING = ("sheets", "sources.jsonl", "objects.coco.json", "parts.coco.json", "annotations.json", "manifest.jsonl")
_COUNTS = ("images", "objects", "instructions", "masks", "struck")


@dataclass(frozen=True, slots=True)
class Summary:
    """How much a data set holds."""

    images: int
    objects: int
    instructions: int
    masks: int
    struck: int
    skipped: tuple[str, ...]
    """Why each image that could not be read was left out."""


def as_jpeg(photo: Photo) -> bytes:
    """Upright, so that every tool sees what the boxes refer to, and without the camera's place and time."""
    photo.pixels.save(jpeg := io.BytesIO(), "JPEG", quality=JPEG_QUALITY, comment=b"")
    return jpeg.getvalue()


class Dataset:
    """A data set's folder, whose files are written from its journal."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.journal = folder, Journal(folder / JOURNAL)

    @contextmanager
    def begun(self, settings: Mapping[str, Any], files: Iterable[tuple[Path, str]]) -> Iterator[Journal]:
        """Refuses a folder that holds anything but the results of these settings."""
        folder, mend = self.folder, "Choose a new folder for --out"
        if folder.is_file():
            raise InputError("this is a file", file=str(folder), mend=mend)
        if not self.journal.file.exists() and any(not f.name.startswith((".", JOURNAL)) for f in folder.glob("*")):
            raise InputError("it holds other files", file=str(folder), mend=mend)
        folder.mkdir(parents=True, exist_ok=True)
        with self.journal.held() as journal:
            if differences := journal.differences(settings):
                problem = f"it holds the results of a run that differs in: {', '.join(differences)}"
                raise InputError(problem, file=str(folder), mend=mend)
            journal.begin(settings, files)
            self._forget_deleted()
            yield journal

    def keep(self, item: Item, result: tuple[PhotoRecord, bytes]) -> Any:
        """The files come before the journal's entry, so a kill in between only has them written again."""
        record, jpeg = result
        write_whole({self.folder / image_file(item.stem): jpeg})
        self._write_masks(item.stem, record)
        return record.model_dump()

    def export(self, skipped: tuple[str, ...] = ()) -> Summary:
        """Write the files that span all photos. They are streamed, and replace their forerunners together."""
        with replacing(*(self.folder / name for name in _SPANNING)) as drafts:
            counts = self._write_spanning(dict(zip(_SPANNING, drafts, strict=True)))
        return Summary(**{key: counts[key] for key in _COUNTS}, skipped=skipped)

    def _write_spanning(self, drafts: Mapping[str, Path]) -> Counter[str]:
        plan, counts = self.journal.note("plan"), Counter[str]()
        models = {role: Path(name).name if Path(name).is_absolute() else name for role, name in _used(plan["models"])}
        about = {"description": "affordkit annotate", "format": FORMAT, **MODEL_MADE, "models": models}
        with _text_file(drafts["annotations.json"]) as paper, _text_file(drafts["manifest.jsonl"]) as manifest:
            paper.write("{")
            for item, record in self._records():
                self._mend_files(item, record)
                objects, rows = kept(record), list(_rows(item.stem, record))
                entries = [_entry(each, counts["objects"] + n) for n, each in enumerate(objects)]
                name = json.dumps(Path(image_file(item.stem)).name)
                paper.write(f"{',' if counts['images'] else ''}\n{name}: {json.dumps(entries)}")
                manifest.writelines(json.dumps(row) + "\n" for row in rows)
                counts.update(images=1, objects=len(objects), masks=len(rows))
                counts.update(instructions=sum(len(each.instructions) for each in objects))
                counts.update(struck=sum(o.struck + sum(i.struck for i in o.instructions) for o in record.objects))
            paper.write("\n}\n")
        with _text_file(drafts["sources.jsonl"]) as sources:
            for item, _ in self.journal.results():
                sources.write(json.dumps({"image": image_file(item.stem), "source": item.name}) + "\n")
        self._write_coco(drafts, plan["wordings"], about)
        sheets.write(drafts["sheets"], self._records())
        return counts

    def _records(self) -> Iterator[tuple[Item, PhotoRecord]]:
        return ((item, PhotoRecord.model_validate(result)) for item, result in self.journal.results())

    def _mend_files(self, item: Item, record: PhotoRecord) -> None:
        """Masks are named by their object's place in the list, which a strike shifts. Deleted files come back."""
        self._write_masks(item.stem, record, afresh=record.restruck)
        if record.restruck:
            self.journal.record(item.stem, record.model_dump() | {"restruck": False})
        if not (copy := self.folder / image_file(item.stem)).exists() and item.path.exists():
            write_whole({copy: as_jpeg(load_image(item.path))})

    def _forget_deleted(self) -> None:
        """The journal's entry goes last, so after a kill the next run still finds what is left of the photo."""
        deleted = self.journal.deleted()
        for item in deleted:
            (self.folder / image_file(item.stem)).unlink(missing_ok=True)
            self._remove_masks(item.stem)
            self.journal.forget(item.stem)
        if deleted:
            log.warning("Photos that were deleted have left the data set too: %d.", len(deleted))

    def with_corrections(self, stem: str, record: PhotoRecord) -> PhotoRecord:
        """With the mask files that a person has changed. They are noted before a strike, which renames the files."""
        if record.restruck:  # They were noted, and the files may be half renamed.
            return record
        files = {
            id(instruction): self.folder / mask_file(stem, index, turn)
            for index, each in enumerate(kept(record))
            for turn, instruction in enumerate(each.instructions)
        }

        def noted(instruction: Instruction) -> Instruction:
            file = files.get(id(instruction))
            return instruction.model_copy(update={"corrected": _correction(file, instruction)}) if file else instruction

        objects = (o.model_copy(update={"instructions": tuple(map(noted, o.instructions))}) for o in record.objects)
        return record.model_copy(update={"objects": tuple(objects)})

    def _remove_masks(self, stem: str) -> None:
        if (folder := (self.folder / mask_file(stem, 0, 0)).parent).exists():
            shutil.rmtree(folder)

    def _write_masks(self, stem: str, record: PhotoRecord, *, afresh: bool = True) -> None:
        if afresh:
            self._remove_masks(stem)
        for index, each in enumerate(kept(record)):
            for turn, instruction in enumerate(each.instructions):
                file = self.folder / mask_file(stem, index, turn)
                if afresh and instruction.corrected:
                    write_whole({file: base64.b64decode(instruction.corrected)})
                elif instruction.mask and not file.exists():
                    with replacing(file) as [draft]:
                        Image.fromarray(instruction.mask.to_array()).convert("L").save(draft)

    def _write_coco(self, drafts: Mapping[str, Path], wordings: Mapping[str, Any], about: Mapping[str, Any]) -> None:
        uses = (use for wording in wordings.values() for use in (wording["function"], wording["handling"]) if use)
        for name, categories, notes in (
            ("objects.coco.json", list(wordings), _boxes),
            ("parts.coco.json", sorted({use["verb"] for use in uses}), _parts),
        ):
            results = ((image_file(item.stem), record.size, notes(kept(record))) for item, record in self._records())
            write_coco(drafts[name], categories, results, info=about)


def _correction(file: Path, instruction: Instruction) -> str | None:
    if not file.exists():
        return None
    content = file.read_bytes()
    with suppress(OSError), Image.open(io.BytesIO(content)) as image:
        if instruction.mask and np.array_equal(np.asarray(image), 255 * instruction.mask.to_array()):
            return None
    return base64.b64encode(content).decode()


def _text_file(draft: Path) -> IO[str]:
    return draft.open("w", encoding="utf-8", newline="\n")


def _used(models: Mapping[str, str | None]) -> Iterator[tuple[str, str]]:
    return ((role, name) for role, name in models.items() if name)


def _entry(thing: AnnotatedObject, guid: int) -> dict[str, Any]:
    return {
        "box": thing.box,
        "explicit_sentence": [instruction.text for instruction in thing.instructions],
        "guid": guid,
        "implicit_sentence": thing.implicit,
        "label": thing.label,
        **thing.model_dump(include={"score", "detector_score", "checker_score"}),
        **MODEL_MADE,
    }


def _rows(stem: str, record: PhotoRecord) -> Iterator[dict[str, Any]]:
    for index, each in enumerate(kept(record)):
        for turn, instruction in enumerate(each.instructions):
            if instruction.mask:
                yield {
                    "id": Path(mask := mask_file(stem, index, turn)).stem,
                    "image": image_file(stem),
                    "mask": mask,
                    "instruction": instruction.text,
                    "paraphrases": instruction.paraphrases,
                    "object": spoken(each.label),
                    "part": instruction.part,
                    "affordance": instruction.verb,
                    **MODEL_MADE,
                }


def _boxes(objects: Iterable[AnnotatedObject]) -> list[Detailed]:
    return [Detailed(each.label, each.box, each.score, fields=MODEL_MADE) for each in objects]


def _parts(objects: Iterable[AnnotatedObject]) -> list[Detailed]:
    return [part for each in objects for asked in each.instructions if (part := _part(each, asked))]


def _part(thing: AnnotatedObject, instruction: Instruction) -> Detailed | None:
    if not (instruction.mask and instruction.mask_box and instruction.mask_score):
        return None
    fields = {
        "segmentation": instruction.mask.model_dump(),
        "area": sum(instruction.mask.counts[1::2]),
        "object": thing.label,
        "instruction": instruction.text,
    }
    return Detailed(instruction.verb, instruction.mask_box, instruction.mask_score, fields=fields | MODEL_MADE)
