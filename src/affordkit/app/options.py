"""The one definition of each option that several commands have."""

import math
import re
from collections.abc import Callable
from enum import Enum
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from affordkit.schema.errors import InputError


class Notation(str, Enum):
    """A language in which a diagram is written."""

    MERMAID = "mermaid"
    DOT = "dot"


def finite(number: float | None) -> float | None:
    """An option's callback. NaN passes every test of a range."""
    if number is not None and not math.isfinite(number):
        raise typer.BadParameter(f"{number} is not a finite number")
    return number


_GOAL = "What you want, in plain English."
_SCENE = typer.Option("--scene", metavar="SCENE", help="The objects at hand: a JSON or YAML file, or JSON.")
_OUT_FILE = typer.Option("--out", metavar="FILE", help="The file to write.")

GoalArgument = Annotated[str, typer.Argument(metavar="GOAL", help=_GOAL)]
GoalOption = Annotated[str | None, typer.Option("--goal", help=_GOAL)]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else.")]
PackOption = Annotated[list[Path] | None, typer.Option("--pack", help="A pack of your own. It may be repeated.")]
RobotOption = Annotated[str | None, typer.Option("--robot", help="A built-in name, a file, or JSON.")]
SceneOption = Annotated[str | None, _SCENE]
RequiredScene = Annotated[str, _SCENE]
OutFile = Annotated[Path, _OUT_FILE]
OptionalOutFile = Annotated[Path | None, _OUT_FILE]
OutFolder = Annotated[Path, typer.Option("--out", metavar="DIR", help="The folder to write to.")]
ForceOption = Annotated[bool, typer.Option("--force", help="Overrule a warning, or a refusal to replace other work.")]
AllOption = Annotated[bool, typer.Option("--all", help="Every one of them.")]
ObjectOption = Annotated[list[str] | None, typer.Option("--object", help="Only this object. It may be repeated.")]
ReasonOption = Annotated[str, typer.Option("--reason", help="Why, for the record.")]
ByOption = Annotated[str | None, typer.Option("--by", help="Who decides. By default your login name.")]
IntoOption = Annotated[
    Path | None,
    typer.Option(
        "--into", help="The pack of accepted drafts. By default AFFORDKIT_STORE, the last --pack, or accepted.yaml."
    ),
]
DeviceOption = Annotated[
    str | None, typer.Option("--device", help="cpu, cuda, cuda:1 and so on. By default a GPU if there is one.")
]


def _of_photos(name: str, text: str, **more: Any) -> Any:
    return typer.Option(name, help=text, rich_help_panel="Photos", **more)


ImagesArgument = Annotated[list[Path], typer.Argument(metavar="IMAGES", help="Image files, or folders of them.")]
ImageOption = Annotated[Path | None, _of_photos("--image", "Find the objects in this photo.")]
DrawOption = Annotated[Path | None, _of_photos("--draw", "Write the photo here, with the plan drawn on it.")]
LabelsOption = Annotated[str | None, _of_photos("--labels", "What to look for, with commas between.")]
ThresholdOption = Annotated[
    float | None, _of_photos("--threshold", "The lowest score to keep.", min=0, max=1, callback=finite)
]
DetectorOption = Annotated[
    str | None, _of_photos("--detector", "owlvit (the default), owlv2, grounding-dino, glip, a model or a plug-in.")
]
DetectionsOption = Annotated[Path | None, _of_photos("--detections", "A COCO file to use in place of a detector.")]
EmbedderOption = Annotated[
    str | None, _of_photos("--embedder", "For corrections: dinov2 (the default), clip, detector, a model or a plug-in.")
]
MethodOption = Annotated[str | None, _of_photos("--method", "blend (the default), or the baselines paper and plain.")]
ReasonerOption = Annotated[str | None, _of_photos("--reasoner", "numpy (the default), scallop or a plug-in.")]
RulesOption = Annotated[Path | None, _of_photos("--rules", "Spatial rules of your own, for Scallop.")]
OutlinerOption = Annotated[
    str | None, _of_photos("--outliner", "For parts: sam2 (the default of ask), sam, none, a model or a plug-in.")
]
JudgeOption = Annotated[
    str | None, _of_photos("--judge", "For colours and checks: siglip (the default), none, a model or a plug-in.")
]
SpecialistOption = Annotated[
    str | None, _of_photos("--specialist", "For everyday things: detr (the default), none, a model or a plug-in.")
]
DepthOption = Annotated[
    Path | None, _of_photos("--depth", "The photo's depth: a 16-bit PNG in millimetres, or a TIFF or .npy in metres.")
]
CameraOption = Annotated[
    str | None, _of_photos("--camera", "For --depth: fx, fy, cx, cy and optionally pose, as JSON or a file.")
]
SegmenterOption = Annotated[Path | None, _of_photos("--segmenter", "The folder of `kbag train`, for masks of parts.")]
RayOption = Annotated[
    str | None,
    typer.Option("--ray", metavar="[ADDRESS]", help="Run in parallel: here, or on Ray at HOST:PORT or auto."),
]
WorkersOption = Annotated[
    int | None,
    typer.Option("--workers", min=1, help="How many workers. By default one for each GPU, or for each two cores."),
]

_ADDRESS = re.compile(r"auto|local|\s*|\w+://.*|[^/\\]+:\d+")


class BatchCommand(TyperCommand):
    """Lets `--ray` stand without an address, which typer has no way to declare."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        pairs = zip(args, [*args[1:], "--"], strict=False)
        filled = ["--ray=local" if word == "--ray" and not _ADDRESS.fullmatch(after) else word for word, after in pairs]
        return super().parse_args(ctx, filled)


def sought(labels: str | None, goal: str | None = None, of_goal: Callable[[str], list[str]] | None = None) -> list[str]:
    """What `--labels` or `--goal` says to look for. With neither, nothing."""
    if labels is not None and goal is not None:
        raise InputError("--labels and --goal both say what to look for", mend="Keep one")
    if goal is not None and of_goal:
        if not (found := of_goal(goal)):
            raise InputError(f"the goal '{goal}' names nothing to look for", mend="Reword it, or give --labels")
        return found
    found = [label.strip() for label in (labels or "").split(",") if label.strip()]
    if labels is not None and not found:
        raise InputError("--labels names nothing to look for", mend="Give at least one label")
    return found
