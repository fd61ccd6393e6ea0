"""A sheet of overlays: what was found in green, and the outline of the truth in magenta."""

import textwrap
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from affordkit.knowledge.atomic import replacing
from affordkit.perception.kbag.samples import Pixels
from affordkit.schema.errors import InputError

TILES = 48
COLUMNS = 6
SIDE = 256
CAPTION = 42


def check_name(file: Path) -> None:
    if file.suffix.lower() not in (".png", ".jpg", ".jpeg", ".webp"):
        raise InputError("a sheet is a .png, .jpg or .webp file", file=str(file))


def tile(image: Image.Image, found: Pixels, truth: Pixels, caption: str) -> Image.Image:
    small = ImageOps.contain(image, (SIDE, SIDE))
    tint, true = (
        Image.fromarray(mask).convert("L").resize(small.size, Image.Resampling.BOX) for mask in (found, truth)
    )
    small.paste("lime", mask=tint.point(lambda value: value // 2))
    small.paste("magenta", mask=ImageChops.subtract(true.filter(ImageFilter.MaxFilter(3)), true))
    framed = Image.new("RGB", (SIDE, SIDE + CAPTION), "white")
    framed.paste(small, ((SIDE - small.width) // 2, SIDE - small.height))
    ImageDraw.Draw(framed).multiline_text((3, SIDE + 2), textwrap.fill(caption, 50, max_lines=3), "black", spacing=1)
    return framed


def save(tiles: Sequence[Image.Image], file: Path) -> None:
    columns = min(COLUMNS, len(tiles))
    sheet = Image.new("RGB", (columns * SIDE, -(-len(tiles) // columns) * (SIDE + CAPTION)), "white")
    for number, each in enumerate(tiles):
        sheet.paste(each, (number % columns * SIDE, number // columns * (SIDE + CAPTION)))
    with replacing(file) as [draft]:
        sheet.save(draft)
