"""The file behind the fact store: its tables, its version, and its failures put into words."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from affordkit.schema.fact import FactStoreError

FORMAT = 1
APPLICATION_ID = 0x41464B46  # "AFKF"
WAIT_FOR_WRITER_S = 120

COLUMNS = "subject, relation, object, sentence, source, licence, weight, sense, object_sense"

_TABLES = (
    # `head` and `tail` are the keys of subject and object; `digest` tells one head's facts apart.
    """CREATE TABLE facts (
        id INTEGER PRIMARY KEY, head TEXT NOT NULL, digest INTEGER NOT NULL, tail TEXT,
        subject TEXT NOT NULL, relation TEXT NOT NULL, object TEXT NOT NULL, sentence TEXT NOT NULL,
        source TEXT NOT NULL, licence TEXT NOT NULL, weight REAL NOT NULL,
        sense TEXT NOT NULL, object_sense TEXT NOT NULL)""",
    "CREATE UNIQUE INDEX by_head ON facts (head, digest)",
    "CREATE INDEX by_tail ON facts (tail, relation) WHERE tail IS NOT NULL",
    """CREATE VIRTUAL TABLE search USING fts5 (
        sentence, content=facts, content_rowid=id, tokenize='porter unicode61 remove_diacritics 2')""",
    """CREATE TABLE struck (
        id INTEGER PRIMARY KEY, subject TEXT NOT NULL, relation TEXT NOT NULL, object TEXT NOT NULL,
        sentence TEXT NOT NULL, reason TEXT NOT NULL, struck_on TEXT NOT NULL)""",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn SQLite's errors into ones that name the file and the mend."""
    try:
        yield
    except sqlite3.Error as error:
        if "locked" in str(error):
            mend = "Another ingest is writing to it; try again when that has ended"
        elif "full" in str(error) or "I/O" in str(error):
            mend = "Is the disk full? An ingest needs room there and in SQLITE_TMPDIR. The store is as it was"
        elif "readonly" in str(error) or "unable to open" in str(error):
            mend = "Check its permissions, or point AFFORDKIT_HOME at a folder that you may write to"
        else:
            mend = "If the file is damaged, move it away and ingest again"
        raise FactStoreError(f"{path}: {error}. {mend}") from error


def _has_tables(connection: sqlite3.Connection, path: Path) -> bool:
    """Whether it is a filled store. Another program's file, or a newer format, is refused."""
    application, version, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if tables and application != APPLICATION_ID:
        raise FactStoreError(f"{path}: this is some other SQLite file, not a fact store")
    if version > FORMAT:
        raise FactStoreError(f"{path}: it has format {version}, and this affordkit reads {FORMAT}. Upgrade affordkit")
    return bool(tables)


def open_to_read(path: Path) -> sqlite3.Connection | None:
    """None where nothing has been ingested. No store is created."""
    if not path.exists():
        return None
    # On a read-only or full disk SQLite cannot make the side files of a write-ahead log. With no log it needs none.
    try:
        return _connect(path, "mode=rw")
    except sqlite3.OperationalError as error:
        log = Path(f"{path}-wal")
        if "locked" in str(error) or (log.exists() and log.stat().st_size):
            raise
        return _connect(path, "immutable=1")


def _connect(path: Path, mode: str) -> sqlite3.Connection | None:
    address = f"{path.absolute().as_uri()}?{mode}"
    connection = sqlite3.connect(address, uri=True, check_same_thread=False, isolation_level=None)
    filled = False
    try:
        connection.executescript("PRAGMA query_only = ON; PRAGMA temp_store = MEMORY")
        filled = _has_tables(connection, path)
    finally:
        if not filled:
            connection.close()
    return connection if filled else None


def create(path: Path) -> None:
    """Make an empty store, unless there is one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path, timeout=WAIT_FOR_WRITER_S, isolation_level=None)) as connection:
        if _has_tables(connection, path):
            return
        connection.execute("PRAGMA journal_mode = WAL")  # Readers go on while an ingest writes.
        connection.execute("BEGIN IMMEDIATE")
        if not _has_tables(connection, path):
            for statement in _TABLES:
                connection.execute(statement)
        connection.execute("COMMIT")


@contextmanager
def writing(path: Path) -> Iterator[sqlite3.Connection]:
    """One transaction: all of it is kept, or none."""
    with explained(path):
        create(path)
        with closing(sqlite3.connect(path, timeout=WAIT_FOR_WRITER_S, isolation_level=None)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection
            connection.execute("COMMIT")


def delete_facts(connection: sqlite3.Connection, where: str, values: Sequence[object]) -> int:
    """Take facts out of the table and of its full-text index, and say how many."""
    found = f"FROM facts WHERE {where}"
    connection.execute(f"INSERT INTO search (search, rowid, sentence) SELECT 'delete', id, sentence {found}", values)
    return connection.execute(f"DELETE {found}", values).rowcount
