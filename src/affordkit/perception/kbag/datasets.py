"""Tells the kind of a data set, and reads those that come as label maps: IIT-AFF and UMD."""

import json
import logging
from collections.abc import Iterator, Sequence
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, Literal

import numpy as np
from scipy import ndimage

from affordkit.perception.kbag.manifests import read_manifest, read_paper_json
from affordkit.perception.kbag.samples import Corners, Sample, Truth, listed, read_labels, within
from affordkit.schema.errors import InputError

log = logging.getLogger(__name__)

Split = Literal["train", "val", "test"]

MIN_SHARE_IN_BOX = 0.5
"""A part with less of itself in an object's boxes than this belongs to a neighbour."""


def read_samples(source: str | PathLike[str], *, split: Split = "test") -> list[Sample]:
    """A manifest, the paper's JSON, or a folder of IIT-AFF or UMD. Only those two folders have splits."""
    path = Path(source).expanduser()
    if not path.exists():
        raise InputError("there is no such file or folder", file=str(source))
    if not path.is_dir():
        samples = read_paper_json(path) if path.suffix.lower() == ".json" else read_manifest(path)
    elif (path / "affordances_labels").is_dir():
        samples = list(_iit_aff(path, split))
    elif frames := sorted(path.rglob("[!.]*_rgb.jpg")):
        samples = list(_umd(path, frames, split))
    else:
        mend = "Name a .jsonl manifest, the paper's .json file, or the folder of IIT-AFF or UMD"
        raise InputError(
            "this folder has neither affordances_labels/ nor *_rgb.jpg frames", file=str(source), mend=mend
        )
    if not samples:
        raise InputError(f"it has no samples{f' in its {split} split' if path.is_dir() else ''}", file=str(source))
    return samples


@cache
def _label_sets() -> dict[str, Any]:
    sets: dict[str, Any] = json.loads(Path(__file__).with_name("label_sets.json").read_text(encoding="utf-8"))
    return sets


def _worded(name: str, image: Path, truth: Truth, thing: str, affordance: str, *, alone: bool = True) -> Sample:
    """A sample with instructions in the paper's two forms. The implicit one fits only if `alone` in affording it."""
    purposes = _label_sets()["purposes"][affordance]
    explicit = [f"{form} the {thing} to {purpose}" for form in ("Use", "I need") for purpose in purposes]
    implicit = [f"Find something to {purpose}" for purpose in purposes if alone]
    others = (*explicit[1:], *implicit)
    return Sample(f"{name}-{affordance}", image, explicit[0], truth, others, object=thing, affordance=affordance)


def _affordances(file: Path, labels: Any, data_set: str) -> dict[int, str]:
    known = _label_sets()[data_set]["affordances"]
    found = [int(label) for label in np.unique(labels) if label]
    if odd := [label for label in found if not 1 <= label <= len(known)]:
        raise InputError(f"{data_set} has labels 0 to {len(known)}, and this has {odd[0]}", file=str(file))
    return {label: known[label - 1] for label in found}


def _lines(file: Path) -> list[list[str]]:
    text = file.read_text(encoding="utf-8-sig", errors="replace")
    return [line.replace(",", " ").split() for line in text.splitlines() if line.strip()]


def _iit_aff(folder: Path, split: Split) -> Iterator[Sample]:
    def names(file: str) -> set[str]:
        return {Path(line[0]).stem for line in _lines(folder / file)} if (folder / file).is_file() else set()

    splits = {
        "train": names("train_and_val.txt") - names("val.txt"),
        "val": names("val.txt"),
        "test": names("test.txt"),
    }
    unowned = []
    for name in sorted(splits[split] if any(splits.values()) else {f.stem for f in folder.glob("rgb/[!.]*.jpg")}):
        file = folder / "affordances_labels" / f"{name}.txt"
        labels, objects = read_labels(file), _boxes(folder / "object_labels" / f"{name}.txt")
        for label, affordance in _affordances(file, labels, "iit-aff").items():
            owners = _owners(labels == label, objects)
            unowned += [] if owners else [f"{name} ({affordance})"]
            for thing, boxes in owners.items():
                image, truth = folder / "rgb" / f"{name}.jpg", Truth(file, label, boxes)
                yield _worded(f"{name}-{thing}", image, truth, thing, affordance, alone=len(owners) == 1)
    if unowned:
        log.warning("%s: these parts are left out, as no object's box holds them: %s", folder, listed(unowned))


def _owners(mask: Any, objects: Sequence[tuple[str, Corners]]) -> dict[str, tuple[Corners, ...]]:
    """The boxes of each class that has this affordance. Each patch of it goes to the box that fits it best."""
    patches, _ = ndimage.label(mask)
    owned: dict[str, list[Corners]] = {}
    for number, (rows, columns) in enumerate(ndimage.find_objects(patches), 1):
        patch = patches[rows, columns] == number
        fits = []
        for thing, (x0, y0, x1, y1) in objects:
            moved = (x0 - columns.start, y0 - rows.start, x1 - columns.start, y1 - rows.start)
            share = (patch & within([moved], patch.shape)).sum() / patch.sum()
            if share >= MIN_SHARE_IN_BOX:
                fits.append((-round(share, 1), (x1 - x0) * (y1 - y0), thing))
        if fits:
            owned.setdefault(min(fits)[2], []).append((columns.start, rows.start, columns.stop, rows.stop))
    return {thing: tuple(boxes) for thing, boxes in owned.items()}


def _boxes(file: Path) -> list[tuple[str, Corners]]:
    things, found = dict(enumerate(_label_sets()["iit-aff"]["objects"])), []
    for line in _lines(file):
        try:
            kind, x0, y0, x1, y1 = (round(float(value)) for value in line)
            found.append((things[kind], (x0, y0, x1, y1)))
        except (ValueError, KeyError, OverflowError):
            problem = f"'{' '.join(line)}' is not: class (0 to {len(things) - 1}) xmin ymin xmax ymax"
            raise InputError(problem, file=str(file)) from None
    return found


def _umd(folder: Path, frames: Sequence[Path], split: Split) -> Iterator[Sample]:
    """The split is by tool, since the frames of one tool are nearly alike: 1 is for training, 2 for the rest."""
    places = [folder, *(each for each in sorted(folder.iterdir()) if each.is_dir())]
    places += [folder.parent] if folder.name == "tools" else []
    if listing := next((file for place in places if (file := place / "category_split.txt").is_file()), None):
        tools = {line[-1].casefold() for line in _lines(listing) if line[0] == ("1" if split == "train" else "2")}
        frames = [frame for frame in frames if frame.parent.name.casefold() in tools]
    for frame in frames:
        name = frame.name.removesuffix("_rgb.jpg")
        yield from umd_frame(name, frame, frame.with_name(f"{name}_label.mat"), name.partition("_")[0])


def umd_frame(name: str, image: Path, labels: Path, thing: str) -> list[Sample]:
    """One sample for each affordance in a label map with UMD's ids."""
    found = _affordances(labels, read_labels(labels), "umd")
    return [_worded(name, image, Truth(labels, label), thing, affordance) for label, affordance in found.items()]
