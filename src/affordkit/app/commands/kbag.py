"""`affordkit kbag`: train, run and score the network that finds the part to use."""

import os
from pathlib import Path
from typing import Annotated, Any

import typer

from affordkit.app.options import DeviceOption, ForceOption, JsonOption, OutFolder, PackOption
from affordkit.app.output import note, report

Data = Annotated[Path, typer.Argument(help="A .jsonl manifest, the paper's .json, or the folder of IIT-AFF or UMD.")]
ModelFolder = Annotated[Path, typer.Option(help="The folder that `train` wrote.")]


def _change(assignment: str) -> tuple[str, Any]:
    name, _, value = assignment.partition("=")
    name = name.strip().replace("-", "_")
    return name, value.split(",") if name.endswith("_layers") else value


def train(
    data: Data,
    out: OutFolder,
    val: Annotated[Path | None, typer.Option(help="Data to score the finished model on. It chooses nothing.")] = None,
    preset: Annotated[str, typer.Option(help="default (a laptop), paper (a GPU) or deeplab (no text).")] = "default",
    seed: Annotated[int, typer.Option(help="The same seed gives the same model.")] = 0,
    steps: Annotated[int | None, typer.Option(help="By default it grows with the data.")] = None,
    knowledge: Annotated[bool, typer.Option(help="Look up the instruction's objects.")] = True,
    blfi: Annotated[bool, typer.Option(help="Align and gate the knowledge, rather than append it.")] = True,
    bulg: Annotated[bool, typer.Option(help="Guide the low-level features by attention to the text.")] = True,
    changes: Annotated[list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Change a setting.")] = None,
    pack: PackOption = None,
    cache: Annotated[Path | None, typer.Option(help="A folder that keeps image features for later runs.")] = None,
    force: ForceOption = False,
    device: DeviceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Train a model on images, instructions and masks. After a kill, the same command carries on."""
    from affordkit.knowledge.graph import Graph
    from affordkit.knowledge.packs import builtin_packs, load_pack
    from affordkit.perception import kbag
    from affordkit.perception.kbag.samples import check

    switched_off = {name: False for name, on in {"knowledge": knowledge, "blfi": blfi, "bulg": bulg}.items() if not on}
    settings = kbag.preset(
        preset, **{"seed": seed, "steps": steps, **switched_off, **dict(map(_change, changes or ()))}
    )
    samples, held_out = kbag.read_samples(data, split="train"), kbag.read_samples(val, split="val") if val else []
    check(held_out)
    if seen := len({s.image.resolve() for s in samples} & {s.image.resolve() for s in held_out}):
        note(f"{seen} images of --val are also trained on, so its scores will be too high")
    graph = Graph([*builtin_packs(), *map(load_pack, pack)]) if pack else None
    model = kbag.train(
        samples, out, settings=settings, knowledge=graph, device=device, cache=cache, overwrite=force, progress=True
    )
    scores = kbag.evaluate(model, held_out, progress=True) if held_out else None
    lines = [*str(scores or "").splitlines(), f"The model is in {out}."]
    report(as_json, {"model": str(out), "samples": len(samples), "val": scores}, *lines)


def predict(
    data: Data,
    model: ModelFolder,
    out: OutFolder,
    device: DeviceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write <id>.png, white on the part, for each row of id, image and instruction."""
    from affordkit.perception import kbag

    samples = kbag.read_samples(data)
    empty = kbag.predict(kbag.KbagSegmenter.load(model, device=device), samples, out, progress=True)
    summary = f"{len(samples)} masks are in {out}." + (f" In {len(empty)}, nothing was found." if empty else "")
    report(as_json, {"out": str(out), "masks": len(samples), "empty": empty}, summary)


def evaluate(
    data: Data,
    model: ModelFolder,
    sheet: Annotated[Path | None, typer.Option(help="Write an image of overlays, the worst first.")] = None,
    device: DeviceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Give mIoU and weighted F for each affordance."""
    from affordkit.perception import kbag

    samples = kbag.read_samples(data)
    scores = kbag.evaluate(kbag.KbagSegmenter.load(model, device=device), samples, sheet=sheet, progress=True)
    report(as_json, scores, *str(scores).splitlines())


def _share_the_cores() -> None:
    # Threads that spin while they wait make PyTorch many times slower on a machine that has other work.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="From an image and an instruction to the mask of the part to use.", no_args_is_help=True)
    group.callback()(_share_the_cores)
    group.command()(train)
    group.command()(predict)
    group.command("eval")(evaluate)
    app.add_typer(group, name="kbag")
