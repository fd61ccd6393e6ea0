"""The one file from which the node goes on after a crash."""

import fcntl
import json
import os
import threading
import time
from pathlib import Path
from typing import Any

from affordkit import InputError


class Journal:
    """Its record is whole or as it was before, also after a power cut. One process has it at a time."""

    def __init__(self, path: Path) -> None:
        self.path, self._writing = path, threading.Lock()
        path.parent.mkdir(parents=True, exist_ok=True)
        self._claim = path.with_name(f"{path.name}.lock").open("w")
        try:
            fcntl.flock(self._claim, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise InputError(f"another node uses {path}", mend="Give each its own 'state_file'") from error
        self.damage = ""
        self.record: dict[str, Any] = self._read()

    @property
    def age(self) -> float:
        return abs(time.time() - float(self.record.get("time", 0)))

    def write(self, **record: Any) -> None:
        with self._writing:
            self._store(record)

    def amend(self, **changes: Any) -> None:
        with self._writing:
            self._store(self.record | changes)

    def _read(self) -> dict[str, Any]:
        try:
            record = json.loads(self.path.read_text(encoding="utf-8"))
            float(record["time"])
        except FileNotFoundError:
            return {}
        except (ValueError, LookupError, TypeError):
            kept = self.path.replace(self.path.with_name(f"{self.path.name}.damaged"))
            self.damage = f"the saved state is damaged, and was moved to {kept}"
            return {}
        return dict(record)

    def _store(self, record: dict[str, Any]) -> None:
        record, draft = record | {"time": time.time()}, self.path.with_name(f"{self.path.name}.new")
        with draft.open("w", encoding="utf-8") as file:
            file.write(json.dumps(record))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.path)
        folder = os.open(self.path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
        self.record = record
