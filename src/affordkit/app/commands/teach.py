"""`affordkit teach` and `affordkit corrections`: labelled boxes that correct the detector."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from affordkit.api import Engine
from affordkit.app.options import AllOption, JsonOption, PackOption
from affordkit.app.output import note, report
from affordkit.schema.errors import InputError, did_you_mean

LabelOption = Annotated[str | None, typer.Option(help="What a box shows, or 'none of these'.")]


def register(app: typer.Typer) -> None:
    app.command()(teach)
    group = typer.Typer(help="List and remove what was taught.", no_args_is_help=True)
    group.command("list")(list_corrections)
    group.command()(remove)
    app.add_typer(group, name="corrections")


def teach(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A COCO file of labelled boxes, or one image.")],
    images: Annotated[Path | None, typer.Option(help="The COCO file's images. By default its own folder.")] = None,
    box: Annotated[str | None, typer.Option(metavar="X0,Y0,X1,Y1", help="A box in the image, as corners.")] = None,
    label: LabelOption = None,
    pack: PackOption = None,
    as_json: JsonOption = False,
) -> None:
    """Store labelled boxes. They take effect on the next query."""
    from affordkit.perception import Perceiver
    from affordkit.perception.corrections import NONE

    graph = Engine(packs=pack or ()).graph
    if box is None and label is None and file.suffix.lower() == ".json":
        taught = Perceiver().teach_coco(file, images or file.parent)
    elif box is None or label is None or images is not None:
        raise InputError("say what to teach", mend="Give a COCO file with --images, or an image with --box and --label")
    else:
        try:
            x0, y0, x1, y1 = map(float, box.strip("[]() ").replace(",", " ").split())
        except ValueError:
            raise InputError(f"the box '{box}' is not four numbers", mend="Write its corners as X0,Y0,X1,Y1") from None
        taught = [Perceiver().teach(file, (x0, y0, x1, y1), label)]
    for name in sorted({example.label for example in taught} - {NONE}):
        if not graph.names.read(name).is_known:
            note(f"'{name}' is new to the packs. {did_you_mean(name, graph.classes)}".strip())
    counts = Counter(example.label for example in taught)
    report(as_json, taught, "Taught " + ", ".join(f"{name} ({count})" for name, count in sorted(counts.items())) + ".")


def list_corrections(as_json: JsonOption = False) -> None:
    """Show each correction's id, label, image and box."""
    from affordkit.perception import Corrections

    examples = Corrections().examples()
    width = max((len(example.label) for example in examples), default=0)
    rows = [
        f"{e.id:>4}  {e.label:<{width}}  {e.source or '-'}  {','.join(f'{v:.0f}' for v in e.box)}" for e in examples
    ]
    report(as_json, examples, *(rows or ["Nothing has been taught."]))


def remove(
    ids: Annotated[list[int] | None, typer.Argument(metavar="[IDS]", help="As the list shows them.")] = None,
    label: LabelOption = None,
    everything: AllOption = False,
    as_json: JsonOption = False,
) -> None:
    """Remove corrections by id or --label, with their crops and photos."""
    from affordkit.perception import Corrections

    if everything == bool(ids or label):
        raise InputError("say what to remove", mend="Give ids or --label, or else --all")
    store = Corrections()
    count = store.remove([example.id for example in store.examples()] if everything else ids or (), label=label)
    report(as_json, {"removed": count}, f"Removed {count}.")
