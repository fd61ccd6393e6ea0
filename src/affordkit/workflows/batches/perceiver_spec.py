"""A perceiver in a form that can be sent to a worker, and compared with that of an earlier run."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from affordkit.knowledge.accepted import AcceptedPack
from affordkit.knowledge.graph import Graph, builtin_graph
from affordkit.perception.corrections import Corrections
from affordkit.perception.images import find_images, load_image
from affordkit.perception.perceiver import Perceiver
from affordkit.schema.errors import InputError
from affordkit.schema.pack import Pack
from affordkit.workflows.batches.journal import digest
from affordkit.workflows.batches.pack_digest import pack_digest

Images = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]


@dataclass(frozen=True, slots=True)
class PerceiverSpec:
    """The packs, options and corrections from which a worker builds its perceiver."""

    packs: tuple[Pack, ...]
    options: dict[str, str]
    """Those of `Perceiver`."""
    corrections: Path
    taught: str

    @classmethod
    def of(cls, graph: Graph, **options: str | Path | None) -> "PerceiverSpec":
        """Options that do not fit are refused now, before a model or a cluster is started."""
        given: dict[str, Any] = {name: anywhere(value) for name, value in options.items() if value is not None}
        corrections = Perceiver(graph, **given).corrections
        return cls(graph.packs, given, corrections.file.absolute(), _taught(corrections))

    def perceiver(self, graph: Graph, **changes: Any) -> Perceiver:
        corrections = Corrections(self.corrections)
        if _taught(corrections) != self.taught:
            mend = "Every node needs AFFORDKIT_HOME under the same path"
            raise InputError("a worker finds other corrections here", file=str(self.corrections), mend=mend)
        return Perceiver(graph, corrections=corrections, **self.options | changes)

    @property
    def settings(self) -> dict[str, Any]:
        """All that bears on the boxes. The device does not, so a run may carry on elsewhere."""
        options = {name: contents(value) for name, value in self.options.items() if name != "device"}
        built_in = builtin_graph().packs
        # Accepting a draft must not bar every data set of that home from growing.
        given = (pack for pack in self.packs if pack not in built_in and not isinstance(pack, AcceptedPack))
        return {**options, "packs": pack_digest(given), "corrections": self.taught}


@dataclass(frozen=True, slots=True)
class Sources:
    """The image files of a batch."""

    files: list[tuple[Path, str]]
    identity: str
    """It stays the same while the folders' contents change."""

    @classmethod
    def of(cls, images: Images, *, outside: Path | None = None) -> "Sources":
        given = [Path(path).expanduser() for path in ([images] if isinstance(images, str | os.PathLike) else images)]
        files = find_images(given)
        if outside and any(outside.is_relative_to(path.resolve()) for path in given):
            files = [(path, name) for path, name in files if not path.parent.resolve().is_relative_to(outside)]
        if not files:
            raise InputError("there are no images to read", mend="Name files or folders outside --out")
        if len(files) == 1:  # With nothing to go on to, its fault is the command's.
            load_image(files[0][0])
        return cls(files, digest(sorted({str(path.resolve()) for path in given})))


def anywhere(name: str | Path) -> str:
    """A model's name as it is, and a path so that it holds in a worker's folder too."""
    path = Path(name).expanduser()
    return str(path.resolve()) if isinstance(name, Path) or (path / "config.json").is_file() else name


def contents(name: str) -> str:
    """A name as it is, and a file or a model's folder so that a change to it shows."""
    if not (path := Path(name)).is_absolute() or not path.exists():
        return name
    files = sorted(file for file in path.iterdir() if file.is_file()) if path.is_dir() else [path]
    return f"{path.name} {digest([(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files])}"


def _taught(corrections: Corrections) -> str:
    return digest([(example.label, example.box, example.photo) for example in corrections.examples()])
