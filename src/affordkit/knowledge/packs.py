"""Loads packs, and keeps them in memory as the default store."""

from collections.abc import Mapping, Sequence
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import PrivateAttr

from affordkit.knowledge.cache import compiled
from affordkit.knowledge.documents import Document, Location, read_document
from affordkit.schema.errors import InputError
from affordkit.schema.pack import Pack

BUILTIN_FOLDER = Path(__file__).parent / "builtin"

_BASE_PACKS = ("core", "doors", "household", "tools", "valves")
"""These come first, since the other built-in packs extend them."""
_LAST_PACKS = (
    "rooms",
    "sundries",
    "packaging",
    "aliases",
    "uses",
    "products",
    "categories",
    "contact",
    "operations",
    "hazards",
    "precautions",
    "homes",
    "places",
    "handling",
    "tasks",
)
"""These extend the others."""

PackSource = str | PathLike[str] | Mapping[str, Any] | Pack


class PackFile(Pack):
    """A pack that remembers its text, so that a fault found later still gets a line number."""

    _document: Document = PrivateAttr()


def load_pack(source: PackSource) -> Pack:
    if isinstance(source, Pack):
        return source if source.name else source.model_copy(update={"name": "unnamed"})
    document = Document(dict(source), "pack") if isinstance(source, Mapping) else read_document(source)
    pack = document.validated(PackFile)
    pack._document = Document(None, document.name, document.text)
    return pack if pack.name else pack.model_copy(update={"name": Path(document.name).stem})


def pack_error(pack: Pack, location: Location, problem: str, mend: str = "") -> InputError:
    document = pack._document if isinstance(pack, PackFile) else Document(None, f"pack {pack.name}")
    return document.error(location, problem, mend)


@cache
def builtin_packs() -> tuple[Pack, ...]:

    def order(file: Path) -> tuple[int, int, str]:
        name = file.stem
        return _LAST_PACKS.index(name) if name in _LAST_PACKS else -1, (*_BASE_PACKS, name).index(name), name

    files = sorted(BUILTIN_FOLDER.glob("*.yaml"), key=order)
    return compiled("packs", lambda: tuple(map(load_pack, files)))


class MemoryStore:
    """Holds the given packs, or the built-in ones."""

    def __init__(self, packs: Sequence[PackSource] | None = None) -> None:
        self.is_builtin = packs is None
        self._packs = builtin_packs() if packs is None else tuple(load_pack(pack) for pack in packs)

    def revision(self) -> int:
        return 0

    def snapshot(self) -> Sequence[Pack]:
        return self._packs
