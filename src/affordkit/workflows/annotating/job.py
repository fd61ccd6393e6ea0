"""Joins the three stages, and runs them over a batch of photos."""

import logging
import os
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any, get_args

from affordkit.knowledge.graph import Graph, builtin_graph
from affordkit.perception import plugins
from affordkit.perception.parts import open_segmenter
from affordkit.perception.perceiver import Perceiver
from affordkit.perception.vocabulary import checked
from affordkit.schema.base import MAX_NAME_LENGTH
from affordkit.schema.errors import InputError, needs_extra
from affordkit.schema.segmenter import Segmenter
from affordkit.schema.vision import Photo
from affordkit.workflows.annotating.dataset import Dataset, Summary, as_jpeg
from affordkit.workflows.annotating.instructions import InstructionWriter
from affordkit.workflows.annotating.masks import masked
from affordkit.workflows.annotating.objects import Spotter, distinct
from affordkit.workflows.annotating.records import PhotoRecord
from affordkit.workflows.annotating.verbs import LabelVerbs, VerbSource, choose_wording
from affordkit.workflows.batches.jobs import Stages
from affordkit.workflows.batches.perceiver_spec import Images, PerceiverSpec, Sources, anywhere, contents
from affordkit.workflows.batches.runner import Runner

log = logging.getLogger(__name__)

LANGUAGE_MODEL = "openai-community/gpt2"


@dataclass(frozen=True, slots=True)
class _Job:
    spec: PerceiverSpec
    wordings: dict[str, LabelVerbs]
    checker: str | None
    threshold: float | None
    segmenter: Segmenter | str | None
    outliner: str | None

    def start(self) -> Stages:
        graph, device, segmenter = Graph(self.spec.packs), self.spec.options.get("device"), self.segmenter
        if isinstance(segmenter, str):
            from affordkit.perception.kbag import KbagSegmenter

            segmenter = KbagSegmenter.load(segmenter, device=device)
        detector = plugins.load_detector(self.spec.options["detector"], device)
        spot = Spotter(
            graph,
            list(self.wordings),
            detector=detector,
            perceiver=self.spec.perceiver,
            checker=_models("checkers").load_checker(self.checker, device) if self.checker else None,
            threshold=self.threshold,
        )
        writer = InstructionWriter(graph)
        outlines = Perceiver(graph, detector=detector, outliner=self.outliner or False, device=device).outlines()

        def stages(photo: Photo) -> tuple[PhotoRecord, bytes]:
            objects = writer.instructed(spot(photo), self.wordings, seed=zlib.crc32(photo.pixels.tobytes()))
            objects = masked(photo, objects, graph, segmenter, outlines) if segmenter or outlines else objects
            return PhotoRecord(size=photo.pixels.size, objects=tuple(objects)), as_jpeg(photo)

        return stages


def annotate(
    images: Images,
    labels: Sequence[str],
    out: str | os.PathLike[str],
    *,
    segmenter: Segmenter | str | os.PathLike[str] | None = None,
    outliner: str | None = None,
    detector: str | None = None,
    recheck: bool = True,
    checker: str | None = None,
    threshold: float | None = None,
    verbs: VerbSource = "graph",
    language_model: str | None = None,
    graph: Graph | None = None,
    device: str | None = None,
    ray: str | None = None,
    workers: int | None = None,
    progress: bool = False,
) -> Summary:
    """Write a data set into `out`. The same call again does only the photos that are new, changed or not yet done."""
    graph, runner, dataset = (
        graph or builtin_graph(),
        Runner(ray, workers, progress),
        Dataset(Path(out).expanduser().resolve()),
    )
    labels = distinct(graph, _checked(labels, recheck, checker, threshold, verbs))
    sources = Sources.of(images, outside=dataset.folder)
    spec = PerceiverSpec.of(graph, detector=detector or "owlvit", device=device)
    if isinstance(segmenter, str | os.PathLike):
        segmenter = segmenter_name = anywhere(Path(segmenter))
    else:
        segmenter_name = type(segmenter).__qualname__ if open_segmenter(segmenter) else ""
    checker, language_model = checker and anywhere(checker), anywhere(language_model or LANGUAGE_MODEL)
    settings = {
        "images": sources.identity,
        "labels": labels,
        **spec.settings,
        "checker": contents(checker or "default") if recheck else None,
        "threshold": threshold,
        "verbs": verbs,
        "language model": contents(language_model),
        "segmenter": contents(segmenter_name),
    }
    if outliner := None if outliner == plugins.OFF else outliner and anywhere(outliner):
        settings["outliner"] = contents(outliner)

    def plan() -> dict[str, Any]:
        segmented = _segmented_verbs(Path(segmenter)) if isinstance(segmenter, str) else ()
        chosen = _models("checkers").choose_checker(checker) if recheck else None
        wordings = _wordings(graph, labels, language_model, verbs, segmented)
        models = {
            "detector": plugins.DETECTORS.get(named := spec.options["detector"], named),
            "checker": chosen,
            "language_model": language_model
            if verbs != "graph" or not all(w.known for w in wordings.values())
            else None,
            "segmenter": segmenter_name,
            "outliner": plugins.OUTLINERS.get(outliner or "", outliner),
        }
        return {"models": models, "wordings": {label: wording.model_dump() for label, wording in wordings.items()}}

    with dataset.begun(settings, sources.files) as journal:
        planned = journal.note("plan", plan)
        wordings = {label: LabelVerbs.model_validate(wording) for label, wording in planned["wordings"].items()}
        job = _Job(spec, wordings, planned["models"]["checker"], threshold, segmenter, outliner)
        skipped = runner.run(job, journal, device=device, keep=dataset.keep)
        return dataset.export(skipped)


def _models(module: str) -> Any:
    """PyTorch takes many seconds to import, and a strike or a finished run does without it."""
    with needs_extra("annotate"):
        return import_module(f"{__package__}.{module}")


def _checked(
    labels: Sequence[str], recheck: bool, checker: str | None, threshold: float | None, verbs: str
) -> list[str]:
    labels = checked(labels)
    if long := next((label for label in labels if len(label) > MAX_NAME_LENGTH), None):
        raise InputError(f"the label '{long[:50]}' is over {MAX_NAME_LENGTH} characters", mend="Shorten it")
    if checker and not recheck:
        raise InputError("a checker is named, and checking is switched off", mend="Leave out one of the two")
    if threshold is not None and not 0 <= threshold <= 1:
        raise InputError("the threshold is a number from 0 to 1")
    if verbs not in get_args(VerbSource):
        raise InputError(f"verbs cannot come from '{verbs}'", mend=f"Choose from {', '.join(get_args(VerbSource))}")
    return labels


def _segmented_verbs(folder: Path) -> tuple[str, ...]:
    """DeepLabV3+ has masks only for the affordances that it was trained on. KBAG reads any verb."""
    from affordkit.perception.kbag.folder import CARD, read_card

    if not (folder / CARD).is_file():
        raise InputError(f"this is no model: it has no {CARD}", file=str(folder), mend="See: affordkit kbag train")
    card = read_card(folder / CARD)
    return card.affordances if card.settings.network == "deeplab" else ()


def _wordings(
    graph: Graph, labels: Sequence[str], language_model: str, source: VerbSource, segmented: Sequence[str]
) -> dict[str, LabelVerbs]:
    """The prompt names only the label, so the language model runs once for the batch and no worker loads it."""
    writer, model, wordings = (
        InstructionWriter(graph),
        cache(lambda: _models("prompting").PromptedVerbs(language_model)),
        {},
    )
    for label in labels:
        readable = partial(writer.can_say, label)
        wording = choose_wording(graph, label, model=model, source=source, readable=readable, segmented=segmented)
        if not (wording.function or wording.handling):
            log.warning("The goal reader understands no instruction about '%s', so it gets only boxes.", label)
        elif wording.function and not wording.known and source != "model":
            log.warning("No pack says what '%s' affords. The language model guesses: %s.", label, wording.function.verb)
        wordings[label] = wording
    return wordings
