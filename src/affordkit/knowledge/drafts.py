"""Keeps drafts, and what was decided about them."""

import hashlib
import json
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from affordkit.knowledge import words
from affordkit.knowledge.accepted import DRAFTS
from affordkit.knowledge.graph import PLACE_STATES
from affordkit.knowledge.home import home
from affordkit.knowledge.versioned import transaction
from affordkit.schema.draft import SECTIONS, Draft, Entries, Finding, Topic
from affordkit.schema.errors import InputError
from affordkit.schema.pack import PACK_FORMAT, Entry, Pack

FORMAT = 1
_TABLES = """
CREATE TABLE IF NOT EXISTS drafts (id INTEGER PRIMARY KEY AUTOINCREMENT, draft TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS claims (
  claim TEXT, needs TEXT, draft INTEGER NOT NULL REFERENCES drafts, PRIMARY KEY (claim, needs));
CREATE TABLE IF NOT EXISTS topics (topic TEXT PRIMARY KEY)
"""
_NARROWING = {"if_known", "within", "holding", "beside", "nearby", "invariant", "gives"}


def as_pack(entries: Entries) -> dict[str, Any]:
    return {"format": PACK_FORMAT, "name": "draft", **entries}


def claim(entries: Entries) -> str:
    """What a draft says, whatever it is called and however sure it is."""
    pack = Pack.model_validate(as_pack(entries))
    said: list[Any] = [
        [rule.roles, rule.steps, sorted(_canonical(outcome.makes) for outcome in rule.outcomes)]
        for rule in pack.affordances.values()
    ]
    for rule in (*pack.prohibitions.values(), *pack.side_effects.values()):
        narrowing = rule.model_dump(mode="json", include=_NARROWING, exclude_defaults=True)
        said.append([rule.object, sorted(rule.verbs), rule.makes, rule.involving, *filter(None, [narrowing])])
    said += [
        [section, name, entry.model_dump(mode="json", exclude=set(Entry.model_fields))]
        for section in ("categories", "phrases", "tasks", "synonyms")
        for name, entry in getattr(pack, section).items()
    ]
    said = said or [[words.key(name), sorted(entry.is_a)] for name, entry in list(pack.objects.items())[-1:]]
    return _digest(sorted(map(_canonical, said or [sorted(entries.get(section, ())) for section in SECTIONS])))


def _needs(entries: Entries) -> set[str]:
    rules = Pack.model_validate(as_pack(entries)).affordances.values()
    states = ((role, *pair) for rule in rules for role, held in rule.needs.items() for pair in held.items())
    return {_canonical(need) for need in states if need[1] not in PLACE_STATES}


class DraftStore:
    """One SQLite file, by default in AFFORDKIT_HOME. Several threads and processes may use it at once."""

    def __init__(self, file: str | Path | None = None) -> None:
        self.file = Path(file).expanduser() if file else home() / DRAFTS

    def all(self) -> list[Draft]:
        with self._open() as db:
            return [Draft.model_validate_json(text) for (text,) in db.execute("SELECT draft FROM drafts ORDER BY id")]

    def accepted(self) -> list[Draft]:
        query = "SELECT draft FROM drafts WHERE json_extract(draft, '$.status') = 'accepted' ORDER BY id"
        with self._open() as db:
            return [Draft.model_validate_json(text) for (text,) in db.execute(query)]

    def get(self, number: int) -> Draft:
        with self._open() as db:
            return _read(db, number)

    def claiming(self, entries: Entries) -> Draft | None:
        """The draft that says the same, or did before it was edited. One more condition makes a new draft."""
        with self._open() as db:
            return _claiming(db, entries)

    def rejections(self, entries: Entries) -> list[Finding]:
        """A warning for each of these objects that was rejected as a draft of its own."""
        alone = {name: {"objects": {name: entry}} for name, entry in entries.get("objects", {}).items()}
        return [
            Finding(level="warning", kind="rejected", text=f"it brings '{name}', which was rejected as draft {twin.id}")
            for name, part in alone.items()
            if (twin := self.claiming(part)) and twin.status == "rejected" and claim(part) != claim(entries)
        ]

    def is_done(self, topic: Topic, model: str) -> bool:
        with self._open() as db:
            return bool(db.execute("SELECT 1 FROM topics WHERE topic = ?", (_topic_key(topic, model),)).fetchone())

    def add(self, drafts: Iterable[Draft], *, topic: Topic, model: str) -> list[Draft]:
        """Keep those whose claim is new, and mark the topic as done, in one step."""
        added = []
        with self._open(write=True) as db:
            for draft in drafts:
                if not _claiming(db, draft.entries):
                    number = db.execute("INSERT INTO drafts VALUES (NULL, '')").lastrowid
                    added.append(_write(db, draft.model_copy(update={"id": number})))
            db.execute("INSERT OR IGNORE INTO topics VALUES (?)", (_topic_key(topic, model),))
        return added

    def change(self, number: int, how: Callable[[Draft], Draft]) -> Draft:
        """No other change runs while `how` does, and if it raises, the draft stays as it was."""
        self.get(number)  # A wrong number must not create the file.
        with self._open(write=True) as db:
            return _write(db, how(_read(db, number)))

    def _open(self, *, write: bool = False) -> AbstractContextManager[sqlite3.Connection]:
        return transaction(self.file, _TABLES, FORMAT, write=write)


def _read(db: sqlite3.Connection, number: int) -> Draft:
    if not (row := 0 < number < 1 << 63 and db.execute("SELECT draft FROM drafts WHERE id = ?", (number,)).fetchone()):
        raise InputError(f"there is no draft {number}", mend="See: affordkit drafts list --all")
    return Draft.model_validate_json(row[0])


def _claiming(db: sqlite3.Connection, entries: Entries) -> Draft | None:
    rows = db.execute("SELECT needs, draft FROM claims WHERE claim = ? ORDER BY draft", (claim(entries),)).fetchall()
    return next((_read(db, number) for needs, number in rows if _needs(entries).issubset(json.loads(needs))), None)


def _write(db: sqlite3.Connection, draft: Draft) -> Draft:
    db.execute("UPDATE drafts SET draft = ? WHERE id = ?", (draft.model_dump_json(), draft.id))
    row = (claim(draft.entries), _canonical(sorted(_needs(draft.entries))), draft.id)
    db.execute("INSERT OR IGNORE INTO claims VALUES (?, ?, ?)", row)
    return draft


def _topic_key(topic: Topic, model: str) -> str:
    return _digest([model, topic.kind, topic.text.casefold().split()])


def _canonical(value: Any) -> str:
    return json.dumps(value, sort_keys=True)


def _digest(value: Any) -> str:
    return hashlib.sha256(_canonical(value).encode()).hexdigest()
