"""Keeps a value that is slow to work out from the package's own files, as Python keeps bytecode."""

import contextlib
import pickle
import sys
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from pydantic import VERSION

from affordkit.knowledge.home import cache

T = TypeVar("T")

_PACKAGE = Path(__file__).parents[1]
_SOURCES = ("schema/*.py", "knowledge/*.py", "knowledge/builtin/*.yaml")


def _header() -> bytes:
    sources = sorted(path for pattern in _SOURCES for path in _PACKAGE.glob(pattern))
    stamps = [(path.name, path.stat().st_mtime_ns, path.stat().st_size) for path in sources]
    return ascii([sys.version, VERSION, stamps]).encode() + b"\n"


def compiled(name: str, build: Callable[[], T]) -> T:
    """The kept value while no source has changed, else a new one. A cache that cannot be used only costs time."""
    header = _header()
    file = cache() / f"{name}-{zlib.crc32(bytes(Path(__file__))):08x}.pickle"
    with contextlib.suppress(Exception), file.open("rb") as stream:
        if stream.readline() == header:
            kept: T = pickle.load(stream)
            return kept
    value = build()
    with contextlib.suppress(OSError):
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=file.parent, delete=False) as draft:
            draft.write(header + pickle.dumps(value))
        Path(draft.name).replace(file)
    return value
