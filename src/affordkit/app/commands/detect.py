"""`affordkit detect`: boxes for labels, or for whatever a goal could use, as a COCO file."""

import dataclasses

import typer

from affordkit.api import Engine
from affordkit.app.options import (
    BatchCommand,
    DetectionsOption,
    DetectorOption,
    DeviceOption,
    EmbedderOption,
    ForceOption,
    GoalOption,
    ImagesArgument,
    JsonOption,
    LabelsOption,
    MethodOption,
    OutFile,
    PackOption,
    RayOption,
    ReasonerOption,
    RulesOption,
    ThresholdOption,
    WorkersOption,
    sought,
)
from affordkit.app.output import report
from affordkit.schema.errors import InputError, needs_extra


def register(app: typer.Typer) -> None:
    app.command(cls=BatchCommand)(detect)


def detect(
    images: ImagesArgument,
    out: OutFile,
    labels: LabelsOption = None,
    goal: GoalOption = None,
    threshold: ThresholdOption = None,
    detector: DetectorOption = None,
    detections: DetectionsOption = None,
    embedder: EmbedderOption = None,
    method: MethodOption = None,
    reasoner: ReasonerOption = None,
    rules: RulesOption = None,
    device: DeviceOption = None,
    force: ForceOption = False,
    ray: RayOption = None,
    workers: WorkersOption = None,
    pack: PackOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find --labels, or whatever could serve --goal, and write a COCO file.

    An image that cannot be read is reported, and the rest go on. After a kill, the same command carries on.
    """
    if labels is None and goal is None:
        raise InputError("say what to look for", mend="Give either --labels A,B or --goal TEXT")
    with needs_extra("vision"):
        from affordkit.workflows.batches.detecting import detect_to_coco
        from affordkit.workflows.batches.perceiver_spec import PerceiverSpec
        from affordkit.workflows.batches.runner import Runner

    engine = Engine(packs=pack or ())
    wanted = sought(labels, goal, engine.labels)
    spec = PerceiverSpec.of(
        engine.graph,
        detector=detector,
        detections=detections,
        embedder=embedder,
        method=method,
        reasoner=reasoner,
        rules=rules,
        device=device,
    )
    runner = Runner(ray, workers, progress=True)
    summary = detect_to_coco(
        images, wanted, out.expanduser(), spec=spec, runner=runner, threshold=threshold, overwrite=force
    )
    line = f"Wrote {out}. Images: {summary.images:,}, skipped: {len(summary.skipped):,}, boxes: {summary.boxes:,}."
    report(as_json, {"out": str(out), **dataclasses.asdict(summary)}, line)
