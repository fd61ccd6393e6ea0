"""`affordkit annotate` makes a grounding data set from photos, and `affordkit strike` takes wrong labels out of it."""

import dataclasses
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, cast

import typer

from affordkit.api import Engine
from affordkit.app.options import (
    BatchCommand,
    DetectorOption,
    DeviceOption,
    ImagesArgument,
    JsonOption,
    LabelsOption,
    OutFolder,
    OutlinerOption,
    PackOption,
    RayOption,
    SegmenterOption,
    ThresholdOption,
    WorkersOption,
    sought,
)
from affordkit.app.output import NO_RESULT, report

if TYPE_CHECKING:
    from affordkit.workflows.annotating import Summary

NO_MASKS = "Masks need a model: give --outliner sam2, or a folder from `affordkit kbag train` as --segmenter."


def register(app: typer.Typer) -> None:
    app.command(cls=BatchCommand)(annotate)
    app.command()(strike)


def annotate(
    images: ImagesArgument,
    labels: LabelsOption,
    out: OutFolder,
    segmenter: SegmenterOption = None,
    outliner: OutlinerOption = None,
    detector: DetectorOption = None,
    recheck: Annotated[bool, typer.Option(help="Have an image-text model check each crop.")] = True,
    checker: Annotated[str | None, typer.Option(help="clip (the default), siglip, owlvit, or a model.")] = None,
    threshold: ThresholdOption = None,
    verbs: Annotated[str, typer.Option(help="Who picks the verbs: the language model, the graph or both.")] = "graph",
    language_model: Annotated[str | None, typer.Option(help="A causal language model. By default GPT-2.")] = None,
    device: DeviceOption = None,
    ray: RayOption = None,
    workers: WorkersOption = None,
    pack: PackOption = None,
    as_json: JsonOption = False,
) -> None:
    """Make boxes, instructions and part masks for unlabelled photos. After a kill, the same command carries on."""
    from affordkit.workflows import annotating

    summary = annotating.annotate(
        images,
        sought(labels),
        out,
        segmenter=segmenter,
        outliner=outliner,
        detector=detector,
        recheck=recheck,
        checker=checker,
        threshold=threshold,
        verbs=cast(Any, verbs),
        language_model=language_model,
        graph=Engine(packs=pack or ()).graph,
        device=device,
        ray=ray,
        workers=workers,
        progress=True,
    )
    review = f"Every label is model-made. To strike wrong ones, open {out / 'sheets' / '1.html'}"
    notes = [review if summary.objects else "Nothing was found. Try other labels, or a lower --threshold."]
    _report(out, summary, notes if segmenter or outliner else [NO_MASKS, *notes], as_json)
    if not summary.objects:
        raise typer.Exit(NO_RESULT)


def strike(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder that `annotate` wrote.")],
    ids: Annotated[list[str], typer.Argument(metavar="IDS", help="From the contact sheets in DIR/sheets.")],
    undo: Annotated[bool, typer.Option("--undo", help="Put them back.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Take wrong objects or instructions out of a data set that `annotate` made."""
    from affordkit.workflows import annotating

    _report(folder, annotating.strike(folder, ids, undo=undo), [], as_json)


def _report(out: Path, summary: "Summary", notes: list[str], as_json: bool) -> None:
    fields = dataclasses.asdict(summary)
    counts = (f"{name}: {count:,}" for name, count in (fields | {"skipped": len(summary.skipped)}).items())
    report(
        as_json, {"out": str(out), **fields, "notes": notes}, f"Wrote {out}. {', '.join(counts).capitalize()}.", *notes
    )
