"""Draws an answer on its photo."""

import os
from collections.abc import Sequence
from pathlib import Path

from PIL import ExifTags, Image, ImageDraw, ImageFont, UnidentifiedImageError

from affordkit.knowledge.atomic import replacing
from affordkit.perception.images import ImageSource, load_image
from affordkit.schema.answer import Answer
from affordkit.schema.errors import InputError

# From Okabe and Ito's palette, which colour-blind readers can tell apart.
_SEEN, _USED, _CONTACT = "#56b4e9", "#e69f00", "#d55e00"
_LEAST_WIDTH = 480
_MARK = "affordkit"
_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP"}


def draw(
    image: ImageSource, answer: Answer, path: str | os.PathLike[str] | None = None, *, force: bool = False
) -> Image.Image:
    """What was seen in blue, and the best plan's boxes and contact points in orange, with its steps listed below.

    An earlier drawing at `path` is replaced, and any other file only with `force`.
    """
    photo = load_image(image)
    if path is not None and photo.name and _same_file(path, photo.name):
        raise InputError("the drawing would replace the photo", file=photo.name, mend="Choose another name")
    size = max(12, max(photo.pixels.size) // 55)
    font, line = ImageFont.load_default(size), max(2, size // 7)
    steps = answer.plans[0].steps if answer.plans else ()
    caption = [f"{answer.status.value}: {answer.reading}", *(f"{n}. {step}" for n, step in enumerate(steps, 1))]
    width, height = photo.pixels.size
    canvas = Image.new("RGB", (max(width, _LEAST_WIDTH), height + round((len(caption) * 1.4 + 0.6) * size)), "black")
    canvas.paste(photo.pixels)
    pen = ImageDraw.Draw(canvas)

    def tag(text: str, box: Sequence[float], colour: str, *, above: bool) -> None:
        x = max(min(box[0], canvas.width - pen.textlength(text, font)), 0)
        y = min(max(box[1] - 1.3 * size if above else box[3] + line, 0), height - size)
        pen.text((x, y), text, colour, font, stroke_width=line, stroke_fill="black")

    for thing in answer.scene.objects if answer.scene else ():
        if thing.box:
            pen.rectangle(thing.box, outline=_SEEN, width=line)
            tag(f"{thing.id} {thing.confidence:.2f}", thing.box, _SEEN, above=True)
    for box in dict.fromkeys(step.box for step in steps if step.box):
        pen.rectangle(box, outline=_USED, width=line + 1)
        tag(", ".join(str(n) for n, step in enumerate(steps, 1) if step.box == box), box, _USED, above=False)
    for x, y in (step.point for step in steps if step.point):
        pen.ellipse((x - 2 * line, y - 2 * line, x + 2 * line, y + 2 * line), _CONTACT, "white")
    for row, text in enumerate(caption):
        pen.text((size / 2, height + (0.4 + 1.4 * row) * size), text, "white", font)
    if path is not None:
        _save(canvas, Path(path).expanduser(), force)
    return canvas


def _same_file(first: str | os.PathLike[str], second: str) -> bool:
    one, other = Path(first).expanduser(), Path(second).expanduser()
    return one.exists() and other.exists() and one.samefile(other)


def _save(canvas: Image.Image, path: Path, force: bool) -> None:
    if path.suffix.lower() not in _FORMATS:
        raise InputError("its ending names no format to draw in", file=str(path), mend=f"Use {' '.join(_FORMATS)}")
    exif = Image.Exif()
    exif[ExifTags.Base.Software] = _MARK
    try:
        if not force and path.is_file() and path.stat().st_size and not _is_a_drawing(path):
            raise InputError("it is no earlier drawing", file=str(path), mend="Choose another name, or give --force")
        with replacing(path) as [draft]:
            canvas.save(draft, _FORMATS[path.suffix.lower()], exif=exif)
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror or error}", file=str(path)) from None


def _is_a_drawing(path: Path) -> bool:
    try:
        with Image.open(path, formats=[_FORMATS[path.suffix.lower()]]) as image:
            return image.getexif().get(ExifTags.Base.Software) == _MARK
    except (UnidentifiedImageError, Image.DecompressionBombError):
        return False
