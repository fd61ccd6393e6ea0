"""A sample is an image, an instruction, and the mask that answers it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps
from scipy.io import loadmat
from scipy.io.matlab import MatReadError

from affordkit.perception.images import load_image
from affordkit.schema.errors import InputError

Pixels = NDArray[np.bool_]
Corners = tuple[int, int, int, int]

FAULTS_SHOWN = 10


@dataclass(frozen=True, slots=True)
class Truth:
    """Where a mask is kept."""

    file: Path
    label: int | None = None
    """The part's id, where the file holds several parts. Otherwise the part is all that is not zero."""
    boxes: tuple[Corners, ...] = ()
    """If given, only what lies in them counts."""

    def read(self) -> Pixels:
        values = read_labels(self.file)
        mask: Pixels = values != 0 if self.label is None else values == self.label
        return mask & within(self.boxes, mask.shape) if self.boxes else mask


@dataclass(frozen=True, slots=True)
class Sample:
    """An image with an instruction, and the part that it asks for."""

    id: str
    image: Path
    instruction: str
    truth: Truth | None = None
    paraphrases: tuple[str, ...] = ()
    """For training only."""
    object: str | None = None
    part: str | None = None
    affordance: str | None = None

    def mask(self) -> Pixels:
        if not self.truth:
            raise InputError("it names no mask")
        return self.truth.read()


def within(boxes: Sequence[Corners], shape: tuple[int, ...]) -> Pixels:
    inside = np.zeros(shape, dtype=bool)
    for x0, y0, x1, y1 in boxes:
        inside[max(y0, 0) : max(y1, 0), max(x0, 0) : max(x1, 0)] = True
    return inside


def read_labels(file: Path) -> NDArray[np.integer]:
    """The integer of each pixel, from an image, a text matrix or a MATLAB file. Nothing is ever unpickled."""
    if not file.is_file():
        raise InputError("the mask is missing", file=str(file))
    try:
        if file.suffix.lower() == ".txt":
            return np.loadtxt(file, ndmin=2, encoding="utf-8-sig").astype(np.int32)
        if file.suffix.lower() == ".mat":
            return np.asarray(loadmat(file, variable_names=["gt_label"])["gt_label"], dtype=np.int32)
        with Image.open(file) as image:
            return _values(image)
    except (OSError, ValueError, KeyError, IndexError, MatReadError, Image.DecompressionBombError):
        mend = "A mask is an image, a text matrix of integers, or a MATLAB file with gt_label"
        raise InputError("the mask cannot be read", file=str(file), mend=mend) from None


def _values(image: Image.Image) -> NDArray[np.integer]:
    lossy, image = image.format == "JPEG", ImageOps.exif_transpose(image)
    if lossy:  # Compression leaves faint specks around every edge.
        grey = np.asarray(image.convert("L"))
        return np.asarray(grey > grey.max() // 2, np.uint8)
    if image.mode in ("L", "F") or image.mode.startswith("I") or _is_indexed(image):
        return np.asarray(np.ceil(np.asarray(image)), np.int32)
    coloured = np.asarray(image.convert("RGBA"))
    colour, opaque = coloured[..., :3].max(-1), coloured[..., 3] > 0
    # Black is the part only on a clear layer that has no other paint.
    values: NDArray[np.integer] = colour * opaque if opaque.all() or colour[opaque].any() else opaque.astype(np.uint8)
    return values


def _is_indexed(image: Image.Image) -> bool:
    """A palette's first colour is the background, whatever it looks like, unless another is black or clear."""
    if image.mode != "P" or "transparency" in image.info:
        return False
    return not np.asarray(image)[~np.asarray(image.convert("RGB")).any(-1)].any()


def check(samples: Sequence[Sample], *, masks: bool = True) -> None:
    """Open every file, and raise one error that names the samples which cannot be used."""
    faults, sizes = [], {}
    for sample in samples:
        try:
            if sample.image not in sizes:
                sizes[sample.image] = load_image(sample.image).pixels.size
            if masks:
                _check_mask(sample, sizes[sample.image])
        except InputError as error:
            faults.append(f"{sample.id} ({error})")
    if faults:
        raise InputError(f"{len(faults)} of {len(samples)} samples cannot be used: {listed(faults)}")


def _check_mask(sample: Sample, size: tuple[int, int]) -> None:
    mask, file = sample.mask(), str(sample.truth and sample.truth.file)
    if mask.shape[::-1] != size:
        raise InputError("the mask is {} x {} and its image is {} x {}".format(*mask.shape[::-1], *size), file=file)
    if mask.all():
        raise InputError("the mask has no background", file=file, mend="Make the background black")


def listed(names: Sequence[str]) -> str:
    more = f"; and {len(names) - FAULTS_SHOWN} more" if len(names) > FAULTS_SHOWN else ""
    return "; ".join(names[:FAULTS_SHOWN]) + more
