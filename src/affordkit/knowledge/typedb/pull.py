"""Writes packs as YAML files that load as the same packs, in the same order."""

import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.representer import SafeRepresenter

from affordkit.knowledge.atomic import write_whole
from affordkit.knowledge.typedb.authorship import note_pulled
from affordkit.schema.errors import InputError
from affordkit.schema.pack import Pack

_PLAIN = re.compile(r"(?!(?i:true|false|null)$)[^\W\d][\w .,'-]*(?<! )")


class _Representer(SafeRepresenter):
    def text(self, text: str) -> Any:
        return self.represent_scalar("tag:yaml.org,2002:str", text, style=None if _PLAIN.fullmatch(text) else '"')


_Representer.add_representer(str, _Representer.text)


def as_yaml(pack: Pack) -> str:
    yaml = YAML(typ="safe", pure=True)
    yaml.Representer = _Representer
    yaml.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    yaml.width = 2**31
    text = io.StringIO()
    yaml.dump(pack.model_dump(mode="json", exclude_unset=True), text)
    return text.getvalue()


def write_packs(packs: Sequence[Pack], folder: Path, *, force: bool = False) -> list[Path]:
    """The files are numbered, so that `*.yaml` names them in order."""
    digits = max(2, len(str(len(packs))))
    files = {}
    for number, pack in enumerate(packs, 1):
        stem = re.sub(r"[^\w-]+", "-", str(pack.name))[:50]
        files[folder / f"{number:0{digits}}-{stem}.yaml"] = as_yaml(pack).encode()
    if stale := sorted(set(folder.glob("[0-9][0-9]*-*.yaml")) - files.keys()):
        mend = "Delete it, or pull into another folder: pushing this one would bring it back"
        raise InputError("the store has no such pack in this place", file=str(stale[0]), mend=mend)
    for file, content in files.items():
        if not force and file.exists() and file.read_bytes() != content:
            mend = "Pull into another folder, or overwrite it with --force"
            raise InputError("it differs from what is in the store", file=str(file), mend=mend)
    folder.mkdir(parents=True, exist_ok=True)
    write_whole(files)
    note_pulled(dict(zip(files, packs, strict=True)))
    return list(files)
