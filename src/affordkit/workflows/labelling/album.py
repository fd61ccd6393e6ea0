"""The boxes of each photo, detected and taught, for a person to draw, move and take away."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from affordkit.perception.boxes import corners, iou, stacked
from affordkit.perception.coco import write_coco
from affordkit.perception.corrections import NONE, Corrections, photo_digest
from affordkit.schema.base import Model
from affordkit.schema.vision import Corners, Detection, Photo
from affordkit.workflows.labelling.session import Session

_REPLACED = 0.5
"""A taught box stands in for a detected one that it overlaps by this IoU."""


class Shown(Model):
    """One box on the page."""

    box: Corners
    label: str
    chance: float
    taught: bool


class Page(Model):
    """One photo of the session, by its number."""

    number: int
    name: str
    size: tuple[int, int]
    boxes: tuple[Shown, ...]


def pages(session: Session) -> list[Page]:
    """Every photo that has been searched, also those in which nothing was found."""
    session.notes.store()
    taught: dict[str, list[Shown]] = {}
    for example in session.notes.corrections.examples():
        taught.setdefault(example.photo, []).append(Shown(box=example.box, label=example.label, chance=1, taught=True))
    detected: dict[str, list[Shown]] = {}
    if session.points is not None:
        board = session.board()
        now = board.labels()
        for frame, crop, label, chance in zip(board.places, board.crops, now.label, now.chance, strict=True):
            shown = Shown(box=crop.box, label=now.names[label], chance=chance / 100, taught=False)
            detected.setdefault(session.searched[frame].digest, []).append(shown)
    return [
        Page(number=number, name=frame.name, size=photo.size, boxes=tuple(_merged(*boxes)))
        for number, frame in enumerate(session.frames)
        if (photo := session.searched.get(frame))
        for boxes in [(taught.get(photo.digest, []), detected.get(photo.digest, []))]
    ]


def correct(corrections: Corrections, photo: Photo, box: Corners | None, label: str, was: Corners | None) -> None:
    """Teach a box in place of the one that it `was`. With no new box, the old one is taken away."""
    digest, was = photo_digest(photo), was and corners(was)
    old = [example.id for example in corrections.examples() if (example.photo, example.box) == (digest, was)]
    lessons: list[tuple[Sequence[float], str | None]] = [(box, label)] if box else []
    if was and not old and (not box or iou(stacked([box]), stacked([was]))[0, 0] < _REPLACED):
        lessons.append((was, None))  # The detector would otherwise find it there again.
    kept = {example.id for example in corrections.add([(photo, lessons)])}
    corrections.remove(key for key in old if key not in kept)


def export(session: Session, path: Path, *, least: float) -> int:
    """Write the taught boxes, and the detected ones with at least this chance, as COCO. Gives their number."""
    results = [
        (
            page.name if (frame := session.frames[page.number]) in session.stills else frame.path.name,
            page.size,
            [Detection(b.label, b.box, b.chance) for b in page.boxes if b.label != NONE and b.chance >= least],
        )
        for page in pages(session)
    ]
    labels = sorted({detection.label for _, _, found in results for detection in found})
    return write_coco(path, labels, results, info={"description": "affordkit review"})


def _merged(taught: Sequence[Shown], detected: Sequence[Shown]) -> Iterator[Shown]:
    yield from taught
    overlaps = iou(stacked(each.box for each in detected), stacked(each.box for each in taught)).max(axis=1, initial=0)
    yield from (each for each, most in zip(detected, overlaps, strict=True) if most < _REPLACED and each.label != NONE)
