"""Look-up, search and striking."""

import os
import sqlite3
import threading
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from datetime import date
from pathlib import Path
from typing import Any

from affordkit.knowledge.facts import database, loading
from affordkit.knowledge.facts.duplicates import Signature, merged, signature, signed
from affordkit.knowledge.facts.terms import WORD, both_numbers, key
from affordkit.knowledge.home import home
from affordkit.schema.errors import InputError, did_you_mean
from affordkit.schema.fact import DESCRIBED, REDIRECT, Fact, Page, Statement, Strike

MAX_QUERY_LENGTH = 1000
MAX_FACTS_PER_LOOKUP = 5000

_SELECT = f"SELECT id, {database.COLUMNS} FROM facts"
_ORDER = (DESCRIBED, "UsedFor", "NotUsedFor", "CapableOf", "NotCapableOf", "IsA", "HasA", "PartOf", "HasProperty")


def _marks(values: Collection[object]) -> str:
    return ", ".join("?" * len(values))


def _checked(text: str) -> str:
    if len(text) > MAX_QUERY_LENGTH:
        raise InputError(f"a look-up has at most {MAX_QUERY_LENGTH:,} characters, and this has {len(text):,}")
    return text


class FactStore:
    """The facts in one file, by default the one in AFFORDKIT_HOME. An absent file is an empty store.

    It opens on first use, may be shared by threads, and sees each ingest as soon as that has ended.
    """

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        self.path = Path(path) if path else home() / "facts.sqlite"
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self._file: tuple[int, ...] | None = None
        self._openings = 0
        self._struck: tuple[Hashable, frozenset[Signature]] = (None, frozenset())

    def __reduce__(self) -> tuple[type["FactStore"], tuple[Path]]:
        return FactStore, (self.path,)

    def __del__(self) -> None:
        if getattr(self, "_connection", None):
            self.close()

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None

    def _query(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        with self._lock, database.explained(self.path):
            try:
                status = self.path.stat()
                file = (os.getpid(), status.st_ino, status.st_mtime_ns)
            except (FileNotFoundError, NotADirectoryError):
                file = None
            if file != self._file or not self._connection:  # Deleted, changed, or opened before a fork.
                self.close()
                self._connection, self._file = database.open_to_read(self.path), file
                self._openings += 1
            return self._connection.execute(sql, values).fetchall() if self._connection else []

    def revision(self) -> Hashable:
        """A value that changes when the facts or the strikes do; None while there is no store. It is quick."""
        with self._lock:
            version = self._query("PRAGMA data_version")
            return (self._openings, version[0][0]) if version else None

    def _facts(self, sql: str, values: Sequence[object]) -> list[Fact]:
        facts = [Fact(*row) for row in self._query(sql, values)]
        if not facts:
            return facts
        revision = self.revision()
        if self._struck[0] != revision:
            rows = self._query("SELECT subject, relation, object, sentence FROM struck")
            self._struck = (revision, frozenset(signature(*row) for row in rows))
        struck = self._struck[1]
        return [fact for fact in facts if signed(fact) not in struck] if struck else facts

    def _keys(self, name: str) -> list[str]:
        """The name and its other number, unless WordNet gives the plural a sense of its own, as it does `cleavers`."""
        keys = both_numbers(_checked(name))
        senses: dict[str, set[str]] = {each: set() for each in keys}
        sql = f"SELECT head, sense FROM facts WHERE head IN ({_marks(keys)}) AND source = 'wordnet' AND relation = ?"
        for head, sense in self._query(sql, [*keys, DESCRIBED]):
            senses[head].add(sense)

        def same_word(other: str) -> bool:
            singular, plural = sorted((keys[0], other), key=len)
            return not senses[singular] or senses[plural] <= senses[singular]

        return list(filter(same_word, keys))

    def stating(self, name: str, relations: Collection[str] | None = None) -> list[Fact]:
        """The facts whose subject it is, unmerged. A redirect is followed to its article."""
        keys = self._keys(name)
        only = f"AND relation IN ({_marks(relations)}, '{REDIRECT}')" if relations else ""
        facts = self._facts(
            f"{_SELECT} WHERE head IN ({_marks(keys)}) {only} ORDER BY head != ?, id LIMIT {MAX_FACTS_PER_LOOKUP}",
            [*keys, *(relations or ()), keys[0] if keys else ""],
        )
        found = [fact for fact in facts if fact.relation != REDIRECT]
        for redirect in facts:
            if redirect.relation == REDIRECT and (not relations or DESCRIBED in relations):
                found += self._facts(
                    f"{_SELECT} WHERE head = ? AND sense = ? AND relation = ? ORDER BY id",
                    [key(redirect.object), redirect.object_sense, DESCRIBED],
                )
        return found

    def pointing_at(self, name: str, relations: Collection[str] | None = None, *, limit: int = 500) -> list[Fact]:
        """The triples whose object it is, unmerged and heaviest first."""
        keys = self._keys(name)
        only = f"IN ({_marks(relations)})" if relations else f"!= '{REDIRECT}'"
        return self._facts(
            f"{_SELECT} WHERE tail IN ({_marks(keys)}) AND relation {only} ORDER BY weight DESC, head, digest LIMIT ?",
            [*keys, *(relations or ()), limit],
        )

    def about(self, name: str, *, limit: int | None = None) -> list[Fact]:
        """The facts that start or end at an object, duplicates merged.

        Its own come first, and their relations take turns, so that any limit leaves a rounded picture.
        """
        turns: dict[str, int] = {}
        placed = []
        own = self.stating(name)
        ids = {fact.id for fact in own}
        for fact in sorted(merged([*own, *self.pointing_at(name)]), key=lambda fact: -fact.weight):
            group = fact.relation if fact.id in ids else f"to {fact.relation}"
            turns[group] = turns.get(group, 0) + 1
            telling = fact.relation in _ORDER
            order = _ORDER.index(fact.relation) if telling else len(_ORDER)
            placed.append(((fact.id not in ids, not telling, turns[group], order), fact))
        return [fact for _, fact in sorted(placed, key=lambda pair: pair[0])][:limit]

    def sentences(self, names: Iterable[str], *, limit: int | None = None) -> dict[str, list[str]]:
        """Each object with its sentences: the knowledge base that KBAG reads."""
        names = [names] if isinstance(names, str) else names
        return {name: list(dict.fromkeys(fact.sentence for fact in self.about(name)))[:limit] for name in names}

    def search(self, text: str, *, limit: int = 20, relations: Collection[str] | None = None) -> list[Fact]:
        """The facts whose sentence has every word of the text in some form, best first. No character is an operator."""
        words = WORD.findall(_checked(text))
        if not words or limit < 1:
            return []
        only = f"IN ({_marks(relations)})" if relations else f"!= '{REDIRECT}'"
        columns = ", ".join(f"facts.{column}" for column in ("id", *database.COLUMNS.split(", ")))
        sql = f"""SELECT {columns} FROM search JOIN facts ON facts.id = search.rowid
            WHERE search MATCH ? AND relation {only} ORDER BY rank, head, digest LIMIT ?"""
        # Twice as many and some more, for those that merge or are struck.
        values = [" ".join(f'"{word}"' for word in words), *(relations or ()), min(2 * limit + 50, 1 << 62)]
        return merged(self._facts(sql, values))[:limit]

    def mentions(self, word: str) -> bool:
        """Whether any sentence has this word."""
        quoted = " ".join(WORD.findall(_checked(word)))
        return bool(self._query("SELECT 1 FROM search WHERE search MATCH ? LIMIT 1", [f'"{quoted}"']))

    def counts(self) -> dict[str, int]:
        """How many facts each source gave."""
        return dict(self._query("SELECT source, count(*) FROM facts GROUP BY source"))

    def add(
        self, source: str, statements: Iterable[Statement | Page], *, on_merge: Callable[[], None] = lambda: None
    ) -> loading.Loaded:
        """Add all the statements or, if anything fails, none."""
        self.revision()  # An unusable store is refused before the source is read.
        return loading.load(self.path, source, statements, on_merge)

    def forget(self, source: str) -> int:
        """Remove what one source gave, and say how many facts that was. Strikes stay."""
        if source not in (known := self.counts()):
            held = f"It holds: {', '.join(known) or 'nothing'}"
            raise InputError(f"the store has no facts from '{source}'", mend=did_you_mean(source, known, held))
        with database.writing(self.path) as connection:
            return database.delete_facts(connection, "source = ?", [source])

    def strike(self, *ids: int, reason: str = "") -> list[Strike]:
        """Take facts out of every look-up, with their duplicates from any source, through every later ingest."""
        rows = [self._numbered("facts", each, "fact") for each in ids]
        with database.writing(self.path) as connection:
            held = connection.execute("SELECT id, subject, relation, object, sentence FROM struck").fetchall()
            numbers = {signature(*row): number for number, *row in held}
            for row in rows:
                if signature(*row) not in numbers:
                    numbers[signature(*row)] = connection.execute(
                        "INSERT INTO struck VALUES (NULL, ?, ?, ?, ?, ?, ?)", (*row, reason, date.today().isoformat())
                    ).lastrowid
        wanted = {numbers[signature(*row)] for row in rows}
        return [strike for strike in self.struck() if strike.id in wanted]

    def restore(self, *ids: int) -> None:
        """Undo strikes, by their numbers in `struck()`."""
        for each in ids:
            self._numbered("struck", each, "strike")
        with database.writing(self.path) as connection:
            connection.executemany("DELETE FROM struck WHERE id = ?", [(each,) for each in ids])

    def struck(self) -> list[Strike]:
        rows = self._query("SELECT id, sentence, reason, struck_on FROM struck ORDER BY id")
        return [Strike(id=row[0], sentence=row[1], reason=row[2], struck_on=row[3]) for row in rows]

    def _numbered(self, table: str, number: int, noun: str) -> tuple[str, str, str, str]:
        sql = f"SELECT subject, relation, object, sentence FROM {table} WHERE id = ?"
        rows = self._query(sql, (number,)) if 0 < number < 1 << 63 else []
        if not rows:
            raise InputError(f"there is no {noun} number {number}")
        subject, relation, target, sentence = rows[0]
        return subject, relation, target, sentence
