"""Opens a SQLite file that carries a format number."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from affordkit.schema.errors import InputError

WAIT_S = 120.0
_DAMAGE = ("no such table", "no such column", "Could not decode")


class DamagedFileError(InputError):
    """A database's content is broken, so that neither waiting nor making room will help."""


@contextmanager
def transaction(
    file: Path, tables: str, version: int, *, write: bool = False, wait: float = WAIT_S
) -> Iterator[sqlite3.Connection]:
    """Writers take turns. Reading creates nothing: without a file, it sees empty tables in memory.

    `tables` must say IF NOT EXISTS. A newer format, or another program's database, is refused untouched.
    """
    if write and not file.exists():
        _create(file)
    on_disk = write or (file.exists() and file.stat().st_size > 0)
    try:
        with closing(sqlite3.connect(file if on_disk else ":memory:", timeout=wait)) as db:
            # One statement, so that a process which is creating the tables is seen before or after.
            query = "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
            found, filled = db.execute(query).fetchone()
            if found > version:
                problem = f"it has format {found}, and this affordkit reads {version}"
                raise InputError(problem, file=str(file), mend="Use a newer affordkit")
            if filled and found < 1:
                raise InputError("it is another program's database", file=str(file), mend="Move it, or name another")
            if not found:
                db.executescript(f"BEGIN IMMEDIATE; {tables}; PRAGMA user_version = {version}; COMMIT")
            db.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
            with db:
                db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield db
    except sqlite3.Error as error:
        is_damaged = type(error) is sqlite3.DatabaseError or str(error).startswith(_DAMAGE)
        raise (DamagedFileError if is_damaged else InputError)(f"it cannot be used: {error}", file=str(file)) from None


def _create(file: Path) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)
    except OSError as error:
        raise InputError(f"it cannot be made: {error.strerror}", file=str(file)) from None
