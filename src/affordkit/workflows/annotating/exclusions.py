"""Takes wrong labels out of a data set, or puts them back. The journal keeps them, so nothing is lost."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from affordkit.schema.errors import InputError
from affordkit.workflows.annotating.dataset import Dataset, Summary
from affordkit.workflows.annotating.records import PhotoRecord

_ID = re.compile(r"([\w.-]+):(\d{1,6})(?::(\d{1,6}))?", re.ASCII)


def strike(folder: str | os.PathLike[str], ids: Iterable[str] | str, *, undo: bool = False) -> Summary:
    """`PHOTO:2` is an object and `PHOTO:2:0` one of its instructions, as the contact sheets show. Ids never shift."""
    dataset = Dataset(Path(folder).expanduser())
    if not dataset.journal.file.is_file():
        raise InputError("this is no data set", file=str(folder), mend="Name the folder that `annotate` wrote")
    with dataset.journal.held() as journal:
        records: dict[str, Any] = {}
        for name in [ids] if isinstance(ids, str) else ids:
            try:
                if not (parts := _ID.fullmatch(name.strip())) or not (found := journal.result(parts[1])):
                    raise IndexError
                if (stem := found[0].stem) not in records:
                    records[stem] = dataset.with_corrections(stem, PhotoRecord.model_validate(found[1])).model_dump()
                target = records[stem]["objects"][int(parts[2])]
                (target["instructions"][int(parts[3])] if parts[3] else target)["struck"] = not undo
            except IndexError:
                mend = "Take the ids from the contact sheets. Nothing was changed"
                raise InputError(f"nothing has the id '{name}'", file=str(folder), mend=mend) from None
        for stem, record in records.items():
            journal.record(stem, record | {"restruck": True})
        return dataset.export()
