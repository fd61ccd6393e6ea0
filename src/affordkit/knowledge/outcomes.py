"""Counts of how affordances turned out, in one SQLite file that several processes may share."""

import itertools
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from affordkit.knowledge.home import home
from affordkit.knowledge.versioned import WAIT_S, DamagedFileError, transaction
from affordkit.schema.acting import Tally
from affordkit.schema.errors import InputError

FORMAT = 1

FAILED = "(failed)"
EXCUSED = "(excused)"

# The token is random, so that a file that was deleted and made again is not mistaken for the old one.
_TABLES = """
CREATE TABLE IF NOT EXISTS counts (
    robot TEXT NOT NULL, affordance TEXT NOT NULL, kind TEXT NOT NULL, object TEXT NOT NULL,
    result TEXT NOT NULL, count REAL NOT NULL, PRIMARY KEY (robot, affordance, kind, object, result));
CREATE TABLE IF NOT EXISTS revision AS SELECT random() AS token
"""


class Count(NamedTuple):
    """How often one robot had one result with one object."""

    robot: str
    affordance: str
    kind: str
    object: str
    result: str
    """An outcome's effects in words, FAILED or EXCUSED."""
    amount: float


class OutcomeStore:
    """The file of counts, by default in AFFORDKIT_HOME."""

    def __init__(self, path: str | PathLike[str] | None = None, *, wait: float = WAIT_S) -> None:
        """It defaults to a file in AFFORDKIT_HOME, which the first report creates. `wait` is for a lock, in seconds."""
        if not isinstance(path, str | PathLike | None):
            raise InputError(f"outcomes is the path of a file, or False, not {path!r}")
        self.path = (Path(path).expanduser() if path else home() / "outcomes.sqlite").absolute()
        self._wait = wait

    def revision(self) -> int | None:
        """It changes with every write. None while nothing is stored."""
        if not self.path.exists():
            return None
        with self._open() as connection:
            return int(connection.execute("SELECT token FROM revision").fetchone()[0])

    def add(self, counts: Iterable[Count]) -> None:
        """All or none. An amount below zero takes an earlier one back."""
        with self._writing() as connection:
            connection.executemany(
                """INSERT INTO counts VALUES (:robot, :affordance, :kind, :object, :result, max(0, :amount))
                   ON CONFLICT (robot, affordance, kind, object, result)
                   DO UPDATE SET count = max(0, count + :amount)""",
                (count._asdict() for count in counts),
            )

    def tallies(self, *, robot: str | None = None) -> list[Tally]:
        results: dict[tuple[str, ...], dict[str, float]] = {}
        query = "SELECT * FROM counts WHERE robot = coalesce(?, robot) AND count > 1e-9 ORDER BY 1, 2, 3, 4, 5"
        with self._open() as connection:
            for *key, result, count in connection.execute(query, (robot,)):
                results.setdefault(tuple(key), {})[result] = count
            return [
                Tally(
                    robot=robot_,
                    affordance=affordance,
                    kind=kind,
                    object=object_,
                    failures=counts.pop(FAILED, 0),
                    excused=counts.pop(EXCUSED, 0),
                    outcomes=counts,
                )
                for (robot_, affordance, kind, object_), counts in results.items()
            ]

    def forget(self, tallies: Iterable[Tally]) -> None:
        if keys := [(tally.robot, tally.affordance, tally.kind, tally.object) for tally in tallies]:
            with self._writing() as connection:
                connection.executemany(
                    "DELETE FROM counts WHERE (robot, affordance, kind, object) = (?, ?, ?, ?)", keys
                )

    def set_aside(self) -> Path:
        """Move a damaged file to a name that is free, so that learning starts afresh and nothing is destroyed."""
        names = (Path(f"{self.path}.damaged{f'-{n}' if n > 1 else ''}") for n in itertools.count(1))
        aside = self.path.rename(next(name for name in names if not name.exists()))
        if (journal := Path(f"{self.path}-journal")).exists():
            journal.rename(f"{aside}-journal")
        return aside

    @contextmanager
    def _open(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            with transaction(self.path, _TABLES, FORMAT, write=write, wait=self._wait) as connection:
                yield connection
        except (DamagedFileError, TypeError, ValueError):  # SQLite does not notice a cell that has turned to noise.
            mend = "Move it away. For the one in AFFORDKIT_HOME, `affordkit outcomes reset --all` does so"
            raise DamagedFileError("it is damaged", file=str(self.path), mend=mend) from None

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._open(write=True) as connection:
            yield connection
            connection.execute("UPDATE revision SET token = random()")
