"""Puts what a person accepted in force for every engine of that AFFORDKIT_HOME, whichever file it went into."""

import logging
from collections.abc import Hashable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from affordkit.knowledge.graph import Graph
from affordkit.knowledge.home import home
from affordkit.knowledge.packs import load_pack
from affordkit.schema.draft import SECTIONS, VOCABULARY
from affordkit.schema.errors import InputError
from affordkit.schema.pack import PACK_FORMAT, Pack

log = logging.getLogger(__name__)

DEFAULT_PACK, DRAFTS = "accepted.yaml", "drafts.sqlite"
_WORDS = (*VOCABULARY, "categories")


class AcceptedPack(Pack):
    """The accepted entries of a file that was not loaded."""


class _Entry(NamedTuple):
    pack: str
    section: str
    name: str
    value: Any
    is_accepted: bool
    """If not, it is a word of the same file, which accepted entries may rest on."""


class AcceptedEntries:
    """Follows the home that is current when it is made. Safe to share between threads."""

    def __init__(self) -> None:
        self._default, self._drafts = home() / DEFAULT_PACK, home() / DRAFTS
        self._read: tuple[Hashable, list[Path], list[_Entry], int] = ((None, None), [], [], 0)

    def revision(self) -> int:
        """It changes when the entries do. While the files are untouched, it costs one `stat` for each."""
        stamps, files, entries, number = self._read
        if (now := tuple(map(_stamp, [self._default, self._drafts, *files]))) != stamps:
            accepted = _accepted_drafts(self._drafts) if now[1] else {}
            stamps = (*now[:2], *map(_stamp, accepted))  # Taken before they are read, so that no change is missed.
            default = self._default.resolve()
            found = [e for file in {default: [], **accepted} for e in _entries(file, accepted.get(file, []), default)]
            number += found != entries
            self._read = stamps, list(accepted), found, number
        return number

    def graph(self, stored: Sequence[Pack], own: Sequence[Pack]) -> Graph | None:
        """The graph with the accepted entries between a store's packs and the caller's. None if they have them all."""
        self.revision()
        loaded = [*stored, *own]
        entries = [entry for entry in self._read[2] if _is_lacking(entry, loaded)]
        if not any(entry.is_accepted for entry in entries):
            return None
        try:
            return Graph([*stored, *_packs(entries), *own])
        except InputError:
            Graph(loaded)  # If the fault is the caller's, it is raised here.
        fitting: list[_Entry] = []

        def add(some: list[_Entry]) -> None:
            try:
                Graph([*stored, *_packs([*fitting, *some]), *own])
                fitting.extend(some)
            except InputError as error:
                if len(some) > 1:
                    add(some[: len(some) // 2])
                    add(some[len(some) // 2 :])
                elif some[0].is_accepted:
                    log.warning(
                        "The accepted '%s' rests on a pack that is not loaded: %s.", some[0].name, error.problem
                    )

        add(entries)
        return Graph([*stored, *_packs(fitting), *own])


def _stamp(file: Path) -> Hashable:
    try:
        status = file.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def _accepted_drafts(store: Path) -> dict[Path, list[Pack]]:
    """By the file that they were written to. Those in a shared store count for the engines on that store."""
    from affordkit.knowledge.drafts import DraftStore, as_pack

    by_file: dict[Path, list[Pack]] = {}
    for draft in DraftStore(store).accepted():
        if (file := Path(str(draft.destination))).is_absolute():
            by_file.setdefault(file, []).append(Pack.model_validate(as_pack(draft.entries)))
    return by_file


def _entries(file: Path, drafts: Sequence[Pack], default: Path) -> Iterable[_Entry]:
    """Not the whole file, whose other rules and overrides may be meant for one site alone."""
    if not (_stamp(file) or drafts):
        return
    # Where the file has been moved or cannot be reached, the drafts still know what was accepted.
    packs = ([load_pack(file)] if file.stat().st_size else []) if _stamp(file) else drafts
    for section in SECTIONS:
        named = {name for draft in drafts for name in getattr(draft, section)}
        for pack in packs:
            title = file.stem if packs is drafts else str(pack.name)
            for name, value in getattr(pack, section).items():
                is_accepted = name in named or file == default
                if value.status == "accepted" and (is_accepted or section in _WORDS):
                    yield _Entry(title, section, name, value, is_accepted)


def _is_lacking(entry: _Entry, loaded: Sequence[Pack]) -> bool:
    """A pack that is loaded, moved or pushed speaks for itself, and a mere word never overrides another pack's."""
    held = [(pack.name, own) for pack in loaded if (own := getattr(pack, entry.section).get(entry.name))]
    if not entry.is_accepted:
        return not held
    is_from_draft = entry.value.reviewed_by is None
    return not any(name == entry.pack or (is_from_draft and own.reviewed_by) for name, own in held)


def _packs(entries: Iterable[_Entry]) -> list[Pack]:
    sections: dict[str, dict[str, dict[str, Any]]] = {}
    for entry in entries:
        sections.setdefault(entry.pack, {}).setdefault(entry.section, {})[entry.name] = entry.value
    return [AcceptedPack(format=PACK_FORMAT, name=name).model_copy(update=held) for name, held in sections.items()]
