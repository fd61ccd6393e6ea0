"""Detection over many photos, into one COCO file."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from affordkit.knowledge.graph import Graph
from affordkit.perception.coco import write_coco
from affordkit.perception.perceiver import DEFAULT_THRESHOLD
from affordkit.perception.vocabulary import checked
from affordkit.schema.errors import InputError
from affordkit.schema.vision import Detection, Photo
from affordkit.workflows.batches.jobs import Stages
from affordkit.workflows.batches.journal import Journal, digest
from affordkit.workflows.batches.perceiver_spec import Images, PerceiverSpec, Sources
from affordkit.workflows.batches.runner import Runner

_HEADER_BYTES = 200


@dataclass(frozen=True, slots=True)
class DetectionSummary:
    """How much a batch of detections found."""

    images: int
    boxes: int
    skipped: tuple[str, ...]
    """Why each image that could not be read was left out."""


@dataclass(frozen=True, slots=True)
class _Job:
    spec: PerceiverSpec
    labels: tuple[str, ...]
    threshold: float

    def start(self) -> Stages:
        perceiver = self.spec.perceiver(Graph(self.spec.packs))

        def stages(photo: Photo) -> Any:
            found = perceiver.detect(photo, self.labels, threshold=self.threshold)
            return {"size": photo.pixels.size, "boxes": [(d.label, d.box, float(d.score)) for d in found]}

        return stages


def detect_to_coco(
    images: Images,
    labels: Sequence[str],
    out: Path,
    *,
    spec: PerceiverSpec,
    runner: Runner,
    threshold: float | None = None,
    overwrite: bool = False,
) -> DetectionSummary:
    """The same command again replaces its own file, as is wanted after teaching. Any other file is left alone."""
    labels, sources = checked(labels), Sources.of(images)
    threshold = DEFAULT_THRESHOLD if threshold is None else threshold
    if out.is_dir() or out.suffix.lower() != ".json":
        raise InputError("the result cannot be written here", file=str(out), mend="Name a .json file")
    out.parent.mkdir(parents=True, exist_ok=True)
    command = digest([sources.identity, labels, threshold, spec.options | {"device": None}])
    settings = {"command": command, **spec.settings}
    with Journal(out.with_name(f".{out.name}.unfinished")).held() as journal:
        try:
            if not overwrite:
                _spare_other_results(out, command, journal.differences(settings))
            journal.begin(settings, sources.files)
            skipped = runner.run(_Job(spec, tuple(labels), threshold), journal, device=spec.options.get("device"))
        finally:
            if not journal.count(done=True):
                journal.discard()
        results = (
            (item.name, result["size"], [Detection(label, tuple(box), score) for label, box, score in result["boxes"]])
            for item, result in journal.results(only_given=True)
        )
        boxes = write_coco(out, labels, results, info={"command": command})
        journal.discard()
    return DetectionSummary(len({path for path, _ in sources.files}) - len(skipped), boxes, skipped)


def _spare_other_results(out: Path, command: str, differences: list[str]) -> None:
    mend = "Choose another --out, or give --force"
    if "command" in differences:
        raise InputError("a run with other images, labels or options is half done here", file=str(out), mend=mend)
    if out.exists():
        with out.open("rb") as file:
            header = file.read(_HEADER_BYTES)
        if header and command.encode() not in header:
            raise InputError("it holds other results than this command's", file=str(out), mend=mend)
