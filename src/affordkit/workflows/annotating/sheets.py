"""Contact sheets: plain web pages that show each label, and collect the wrong ones into a command."""

from collections.abc import Iterable, Iterator
from html import escape
from importlib.resources import files
from itertools import count, islice
from pathlib import Path
from string import Template

from affordkit.schema.segmenter import Mask
from affordkit.workflows.annotating.records import AnnotatedObject, PhotoRecord, image_file
from affordkit.workflows.batches.journal import Item

PER_PAGE = 100
_COLOURS = ("#00e676", "#ff40ff")
_MARGIN = 0.15


def write(sheets: Path, records: Iterable[tuple[Item, PhotoRecord]]) -> None:
    """Make the folder, which is a draft of the data set's, and fill it with pages."""
    page = Template(files(__package__).joinpath("sheet.html").read_text(encoding="utf-8"))
    sheets.mkdir()
    cards = (_card(item, record, index) for item, record in records for index in range(len(record.objects)))
    shown = list(islice(cards, PER_PAGE))
    for number in count(1):
        following = list(islice(cards, PER_PAGE))
        links = [f'<a href="{number - 1}.html">Previous</a>'] if number > 1 else []
        links += [f'<a href="{number + 1}.html">Next</a>'] if following else []
        text = page.substitute(number=number, links=" ".join(links), cards="\n".join(shown) or "Nothing was found.")
        (sheets / f"{number}.html").write_text(text, encoding="utf-8", errors="replace")
        if not (shown := following):
            return


def _card(item: Item, record: PhotoRecord, index: int) -> str:
    thing, name = record.objects[index], f"{item.stem}:{index}"
    choices = [_choice(name, f"<b>{escape(thing.label)}</b> {thing.score:.2f}", thing.struck)]
    for turn, (asked, colour) in enumerate(zip(thing.instructions, _COLOURS, strict=False)):
        key = f'<span style="color:{colour}">&#9632;</span>' if asked.mask else "(no mask)"
        choices.append(_choice(f"{name}:{turn}", f"{escape(asked.text)} {key}", asked.struck))
    photo = f"../{image_file(item.stem)}"
    caption = f'<a href="{photo}" title="{escape(item.name)}">{name}</a>'
    return f"<figure>{_picture(photo, record.size, thing)}{''.join(choices)}<small>{caption}</small></figure>"


def _choice(name: str, text: str, struck: bool) -> str:
    return f'<label><input type="checkbox" value="{name}"{" checked" if struck else ""}><span>{text}</span></label>'


def _picture(photo: str, size: tuple[int, int], thing: AnnotatedObject) -> str:
    x0, y0, x1, y1 = thing.box
    margin = round(_MARGIN * max(x1 - x0, y1 - y0))
    masks = (
        f'<path stroke="{colour}" d="{"".join(_strokes(asked.mask))}"/>'
        for asked, colour in zip(thing.instructions, _COLOURS, strict=False)
        if asked.mask
    )
    return (
        f'<svg viewBox="{x0 - margin} {y0 - margin} {x1 - x0 + 2 * margin} {y1 - y0 + 2 * margin}">'
        f'<image href="{photo}" width="{size[0]}" height="{size[1]}"/>{"".join(masks)}'
        f'<rect x="{x0}" y="{y0}" width="{x1 - x0}" height="{y1 - y0}"/></svg>'
    )


def _strokes(mask: Mask) -> Iterator[str]:
    """A stroke down each run of the mask. Its file cannot serve, since a struck mask has none."""
    height, start = mask.size[0], 0
    for number, length in enumerate(mask.counts):
        end = start + length
        while number % 2 and start < end:
            x, y = divmod(start, height)
            yield f"M{x}.5 {y}v{(step := min(end - start, height - y))}"
            start += step
        start = end
