"""Bulk loading. Statements gather in a temporary database, and enter the store in one transaction."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from affordkit.knowledge.facts import database
from affordkit.knowledge.facts.terms import key
from affordkit.schema.fact import REDIRECT, Page, Statement

CACHE_KIB = 64 * 1024

_STAGE = """
    CREATE TABLE staged (head, digest, tail, subject, relation, object, sentence, licence, weight, sense, object_sense);
    CREATE TABLE pages (head TEXT, sense TEXT, whole INTEGER);
    CREATE TABLE raised (id INTEGER PRIMARY KEY)"""

_BY_PAGE = "CREATE INDEX IF NOT EXISTS by_page ON staged (head, sense)"

# Stores from before this table lack it, and their readers ignore it, so the format's number stays.
_EXTENTS = "CREATE TABLE IF NOT EXISTS store.extents (head, sense, whole, PRIMARY KEY (head, sense)) WITHOUT ROWID"
_NOTE_EXTENTS = """
    INSERT INTO store.extents SELECT head, sense, whole FROM pages WHERE whole IS NOT NULL
    AND EXISTS (SELECT 1 FROM store.facts WHERE facts.head = pages.head AND facts.sense = pages.sense)
    ON CONFLICT (head, sense) DO UPDATE SET whole = excluded.whole WHERE whole != excluded.whole"""

# A redirect needs its article: from this ingest, or from an earlier one if this does not bring that page anew.
_DROP_DEAD_REDIRECTS = f"""
    DELETE FROM staged WHERE relation = '{REDIRECT}'
    AND object_sense NOT IN (SELECT sense FROM staged WHERE relation != '{REDIRECT}')
    AND (object_sense IN (SELECT sense FROM pages) OR NOT EXISTS (
        SELECT 1 FROM store.facts AS old
        WHERE old.head = staged.tail AND old.sense = staged.object_sense AND old.relation != '{REDIRECT}'))"""

# Sorted by head, so that an object's facts lie together on the disk; within a head, in the source's order.
_MERGE = f"""
    INSERT INTO store.facts (head, digest, tail, {database.COLUMNS})
    SELECT head, digest, tail, subject, relation, object, sentence, ?, licence, weight, sense, object_sense
    FROM staged WHERE true ORDER BY head, rowid
    ON CONFLICT (head, digest) DO UPDATE SET weight = excluded.weight, licence = excluded.licence
    WHERE excluded.weight > weight"""


class Loaded(NamedTuple):
    """The counts of an `IngestReport`."""

    read: int = 0
    added: int = 0
    updated: int = 0
    replaced: int = 0
    kept: int = 0


def load(path: Path, source: str, statements: Iterable[Statement | Page], on_merge: Callable[[], None]) -> Loaded:
    # SQLite unlinks a nameless database as it opens it, so even a kill leaves nothing behind.
    with (
        database.explained(path),
        closing(sqlite3.connect("", timeout=database.WAIT_FOR_WRITER_S, isolation_level=None)) as connection,
    ):
        connection.executescript(f"PRAGMA journal_mode = OFF; PRAGMA cache_size = -{CACHE_KIB}; {_STAGE}")
        connection.execute("BEGIN")
        rows = _rows(connection, source, statements)
        read = connection.executemany(f"INSERT INTO staged VALUES (?{', ?' * 10})", rows).rowcount
        connection.execute("COMMIT")
        if read <= 0 and not path.exists():
            return Loaded()
        on_merge()

        database.create(path)
        connection.execute("ATTACH ? AS store", (str(path.absolute()),))
        connection.execute(f"PRAGMA store.cache_size = -{2 * CACHE_KIB}")
        connection.execute("BEGIN IMMEDIATE")
        kept = _spare_whole_articles(connection, source)
        read = max(read, 0) - connection.execute(_DROP_DEAD_REDIRECTS).rowcount
        replaced = _drop_changed_pages(connection, source)
        added, updated = _merge(connection, source)
        connection.execute(_NOTE_EXTENTS)
        connection.execute("COMMIT")
        if added or updated or replaced:
            # A reader that stays open would otherwise keep a log as large as the ingest on the disk.
            connection.execute("PRAGMA busy_timeout = 2000")
            with suppress(sqlite3.OperationalError):  # The facts are committed, whether or not there is room for this.
                connection.execute("PRAGMA store.wal_checkpoint(TRUNCATE)")
        return Loaded(read, added, updated, replaced, kept)


def _rows(
    connection: sqlite3.Connection, source: str, statements: Iterable[Statement | Page]
) -> Iterator[tuple[object, ...]]:
    for statement in statements:
        if isinstance(statement, Page):
            connection.execute("INSERT INTO pages VALUES (?, ?, ?)", (key(statement.subject), *statement[1:]))
            continue
        subject, relation, target, sentence, _, _, sense, _ = statement
        tail = key(target) if target else None
        digest = blake2b(f"{source}\t{relation}\t{tail or sentence}\t{sense}".encode(), digest_size=6).digest()
        yield (key(subject), int.from_bytes(digest, "big", signed=True), tail, *statement)


def _spare_whole_articles(connection: sqlite3.Connection, source: str) -> int:
    """Take out of this ingest the leads of articles that are stored whole, and say how many.

    Where an older store does not say, a page that is longer than the new lead is taken to be whole.
    """
    connection.execute(_EXTENTS)
    stored = connection.execute(
        f"""SELECT head, sense, extents.whole, count(DISTINCT id)
        FROM pages CROSS JOIN store.facts USING (head, sense) LEFT JOIN store.extents USING (head, sense)
        WHERE NOT pages.whole AND source = ? AND relation != '{REDIRECT}' GROUP BY head, sense""",
        (source,),
    ).fetchall()
    if not stored:
        return 0
    connection.execute(_BY_PAGE)
    connection.execute("CREATE INDEX by_title ON pages (head, sense)")
    kept, this_page = 0, "WHERE head = ? AND sense = ?"
    for *page, whole, sentences in stored:
        (new,) = connection.execute(f"SELECT count(DISTINCT digest) FROM staged {this_page}", page).fetchone()
        if whole or (whole is None and sentences > new):
            for table in ("staged", "pages"):
                connection.execute(f"DELETE FROM {table} {this_page}", page)
            kept += 1
    return kept


def _drop_changed_pages(connection: sqlite3.Connection, source: str) -> int:
    """A page that reads otherwise now goes whole, so that its sentences come back in their new order."""
    known = connection.execute(
        "SELECT DISTINCT head, sense FROM pages CROSS JOIN store.facts USING (head, sense) WHERE source = ?", (source,)
    ).fetchall()
    if known:
        connection.execute(_BY_PAGE)
    changed = 0
    for page in known:
        stored, values = "head = ? AND sense = ? AND source = ?", (*page, source)
        old = connection.execute(f"SELECT digest, object_sense FROM store.facts WHERE {stored} ORDER BY id", values)
        new = connection.execute(
            "SELECT digest, object_sense FROM staged WHERE head = ? AND sense = ? ORDER BY rowid", page
        )
        first: dict[int, str] = {}
        for digest, object_sense in new:  # Of repeats, the merge keeps the first.
            first.setdefault(digest, object_sense)
        if old.fetchall() != list(first.items()):
            database.delete_facts(connection, stored, values)
            changed += 1
    return changed


def _merge(connection: sqlite3.Connection, source: str) -> tuple[int, int]:
    """Give how many facts are new, and how many gained weight."""
    (last,) = connection.execute("SELECT coalesce(max(id), 0) FROM store.facts").fetchone()
    connection.execute(
        f"""CREATE TEMP TRIGGER note_raised AFTER UPDATE ON store.facts WHEN new.id <= {last}
        BEGIN INSERT INTO raised SELECT new.id WHERE new.id NOT IN raised; END"""
    )
    connection.execute(_MERGE, (source,))
    added = connection.execute(
        "INSERT INTO store.search (rowid, sentence) SELECT id, sentence FROM store.facts WHERE id > ?", (last,)
    ).rowcount
    (updated,) = connection.execute("SELECT count(*) FROM raised").fetchone()
    return added, updated
