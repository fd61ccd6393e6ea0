"""Runs a model over a data set: masks to files, or scores."""

from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path
from statistics import fmean

from PIL import Image, PngImagePlugin

from affordkit.knowledge.atomic import replacing
from affordkit.perception.images import load_image
from affordkit.perception.kbag import sheet as sheets
from affordkit.perception.kbag.metrics import iou, weighted_f
from affordkit.perception.kbag.progress import tracked
from affordkit.perception.kbag.samples import Pixels, Sample, check
from affordkit.perception.kbag.segmenter import KbagSegmenter
from affordkit.schema.base import Model
from affordkit.schema.errors import InputError

UNLABELLED = "unlabelled"
MAKER = "affordkit kbag predict"


class Score(Model):
    """The mean figures of some samples."""

    samples: int
    iou: float
    weighted_f: float


class Report(Model):
    """What `eval` found, by affordance and over all."""

    giou: float
    """The mean IoU of the samples."""
    miou: float
    """The mean, over affordances, of their samples' mean IoU."""
    weighted_f: float
    """Averaged in the same way as `miou`."""
    affordances: dict[str, Score]
    ious: dict[str, float]
    """Of each sample."""

    def __str__(self) -> str:
        rows = [*self.affordances.items()]
        rows.append(("mean", Score(samples=len(self.ious), iou=self.miou, weighted_f=self.weighted_f)))
        width = max(len("affordance"), *(len(name) for name, _ in rows))
        lines = [f"{name:{width}}  {s.samples:7}  {s.iou:5.3f}  {s.weighted_f:10.3f}" for name, s in rows]
        header = f"{'affordance':{width}}  samples    IoU  weighted F"
        return "\n".join([header, *lines, f"gIoU, the mean over samples: {self.giou:.3f}"])


def masks(
    segmenter: KbagSegmenter, samples: Sequence[Sample], *, progress: bool = False
) -> Iterator[tuple[Sample, Image.Image, Pixels]]:
    for sample in tracked(samples, "segmenting", total=len(samples), shown=progress):
        image = load_image(sample.image).pixels
        yield sample, image, segmenter.outline(image, sample.instruction, affordance=sample.affordance)


def predict(
    segmenter: KbagSegmenter, samples: Sequence[Sample], out: str | PathLike[str], *, progress: bool = False
) -> list[str]:
    """Write <id>.png for each sample, white on the part. Gives the ids of those in which nothing was found."""
    check(samples, masks=False)
    files = {sample.id: Path(out).expanduser() / f"{sample.id}.png" for sample in samples}
    _spare_the_data(list(files.values()), samples)
    if other := next((file for file in files.values() if file.exists() and not _is_predicted(file)), None):
        raise InputError("this would write over a file that is no prediction", file=str(other), mend="Write elsewhere")
    (mark := PngImagePlugin.PngInfo()).add_text("Software", MAKER)
    Path(out).expanduser().mkdir(parents=True, exist_ok=True)
    empty = []
    for sample, _, mask in masks(segmenter, samples, progress=progress):
        with replacing(files[sample.id]) as [draft]:
            Image.fromarray(mask).convert("L").save(draft, "PNG", pnginfo=mark)
        if not mask.any():
            empty.append(sample.id)
    return empty


def evaluate(
    segmenter: KbagSegmenter,
    samples: Sequence[Sample],
    *,
    sheet: str | PathLike[str] | None = None,
    progress: bool = False,
) -> Report:
    """Score a model. `sheet` is an image to write, of overlays spread over the samples, the worst first."""
    check(samples)
    if sheet:
        sheets.check_name(Path(sheet))
        _spare_the_data([Path(sheet)], samples)
    shown = {samples[n * len(samples) // sheets.TILES].id for n in range(sheets.TILES)} if sheet else set()
    scores: dict[str, list[tuple[float, float]]] = {}
    ious, tiles = {}, []
    for sample, image, found in masks(segmenter, samples, progress=progress):
        truth = sample.mask()
        ious[sample.id] = overlap = iou(found, truth)
        scores.setdefault(sample.affordance or UNLABELLED, []).append((overlap, weighted_f(found, truth)))
        if sample.id in shown:
            tiles.append((overlap, sheets.tile(image, found, truth, f"{overlap:.2f}  {sample.instruction}")))
    if sheet:
        sheets.save([tile for _, tile in sorted(tiles, key=lambda scored: scored[0])], Path(sheet))
    affordances = {
        name: Score(samples=len(each), iou=fmean(i for i, _ in each), weighted_f=fmean(f for _, f in each))
        for name, each in sorted(scores.items())
    }
    return Report(
        giou=fmean(ious.values()),
        miou=fmean(score.iou for score in affordances.values()),
        weighted_f=fmean(score.weighted_f for score in affordances.values()),
        affordances=affordances,
        ious=ious,
    )


def _is_predicted(file: Path) -> bool:
    return not file.stat().st_size or MAKER.encode() in file.read_bytes()


def _spare_the_data(outputs: Sequence[Path], samples: Sequence[Sample]) -> None:
    inputs = {
        file.resolve() for sample in samples for file in (sample.image, sample.truth and sample.truth.file) if file
    }
    if clash := next((file for file in outputs if file.resolve() in inputs), None):
        raise InputError("this would write over a file of the data set", file=str(clash), mend="Write elsewhere")
