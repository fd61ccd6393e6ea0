"""Where accepted entries are written: a pack file, or a pack in the shared store."""

import codecs
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from affordkit.knowledge.accepted import DEFAULT_PACK
from affordkit.knowledge.atomic import write_whole
from affordkit.knowledge.documents import parse_document
from affordkit.knowledge.home import home
from affordkit.knowledge.pack_text import PackText
from affordkit.knowledge.packs import BUILTIN_FOLDER, load_pack
from affordkit.schema.draft import SECTIONS, Entries
from affordkit.schema.errors import InputError
from affordkit.schema.pack import PACK_FORMAT, Pack
from affordkit.schema.store import SharedStore

STORE_PACK = "curated"
Key = tuple[str, str]
"""A section and a name."""


class Destination(Protocol):
    """A pack that accepted entries can be added to and retracted from."""

    @property
    def name(self) -> str: ...

    def pack(self) -> Pack | None:
        """As it is now; None before its first entry."""

    def add(self, entries: Entries) -> None: ...

    def retract(self, keys: Sequence[Key]) -> None: ...


def keys_of(entries: Entries) -> list[Key]:
    """Each after those that it rests on."""
    return [(section, name) for section in SECTIONS for name in entries.get(section, ())]


def default_pack() -> Path:
    return (home() / DEFAULT_PACK).resolve()


class FileDestination:
    """A pack file, whose other text stays as it is."""

    def __init__(self, file: Path) -> None:
        self.file = file.expanduser().resolve()
        self.name = str(self.file)
        has_folder = self.file.parent.is_dir() or self.file == default_pack()
        if self.file.suffix.lower() not in (".yaml", ".yml", ".json") or self.file.is_dir() or not has_folder:
            mend = "Name a .yaml file in an existing folder"
            raise InputError("no pack can be written here", file=str(file), mend=mend)
        if BUILTIN_FOLDER.resolve() in self.file.parents:
            raise InputError("an upgrade replaces the built-in packs", file=str(file), mend="Name a pack of your own")

    def pack(self) -> Pack | None:
        return load_pack(self.file) if self.file.exists() and self.file.stat().st_size else None

    def add(self, entries: Entries) -> None:
        text = self._text()
        for section, name in keys_of(entries):
            if (old := text.entry(section, name)) is not None and old.get("status") != "retracted":
                mend = "Rename it in the draft, or take it out of the draft"
                raise InputError(f"it already has '{name}' under {section}", file=self.name, mend=mend)
            text.put(section, name, entries[section][name])
        self._write(text)

    def retract(self, keys: Sequence[Key]) -> None:
        text = self._text()
        for section, name in keys:
            text.set_field(section, name, "status", "retracted")
        self._write(text)

    def _text(self) -> PackText:
        if self.pack():
            return PackText(self.file.read_bytes().decode("utf-8-sig"), self.name)
        is_json = self.file.suffix.lower() == ".json"
        return PackText(f'{{\n  "format": {PACK_FORMAT}\n}}\n' if is_json else f"format: {PACK_FORMAT}\n", self.name)

    def _write(self, text: PackText) -> None:
        """The file is replaced whole, so a kill leaves the old pack or the new one."""
        parse_document(text.text, self.name, is_json=self.file.suffix.lower() == ".json").validated(Pack)
        has_mark = self.file.exists() and self.file.read_bytes().startswith(codecs.BOM_UTF8)
        write_whole({self.file: text.text.encode("utf-8-sig" if has_mark else "utf-8")})


class StoreDestination:
    """The pack `curated` of a shared store."""

    def __init__(self, store: SharedStore) -> None:
        self._store, self.name = store, str(store.address)

    def pack(self) -> Pack | None:
        return next((pack for pack in self._store.snapshot() if pack.name == STORE_PACK), None)

    def add(self, entries: Entries) -> None:
        for section, name in keys_of(entries):
            self._store.add(STORE_PACK, section, name, entries[section][name])

    def retract(self, keys: Sequence[Key]) -> None:
        for section, name in keys:
            self._store.retract(STORE_PACK, section, name)
