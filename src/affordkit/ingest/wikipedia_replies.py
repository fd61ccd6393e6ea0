"""The articles that an unfinished ingest has fetched, so that the next run asks only for the rest."""

import hashlib
import json
import time
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass

from affordkit.knowledge.home import home
from affordkit.knowledge.versioned import transaction

FORMAT = 1
FRESH_FOR_S = 7 * 24 * 3600
_TABLES = "CREATE TABLE IF NOT EXISTS extracts (asked TEXT PRIMARY KEY, extract TEXT NOT NULL, fetched REAL NOT NULL)"


@dataclass(frozen=True)
class Extract:
    """The plain text of one article, or why there is none."""

    asked: str
    title: str
    text: str
    problem: str = ""
    """Why it gives no facts."""


class FetchedExtracts:
    """One file among the downloads for each request, which is deleted once its facts are stored."""

    def __init__(self, url: str, names: Sequence[str], *, whole: bool) -> None:
        request = hashlib.sha256(json.dumps([url, names, whole]).encode()).hexdigest()[:8]
        self._file = home() / "downloads" / f"{request}-wikipedia.part"

    def all(self) -> dict[str, Extract]:
        with transaction(self._file, _TABLES, FORMAT) as db:
            rows = db.execute("SELECT asked, extract FROM extracts WHERE fetched > ?", (time.time() - FRESH_FOR_S,))
            return {asked: Extract(*json.loads(extract)) for asked, extract in rows}

    def add(self, extracts: Iterable[Extract]) -> None:
        with transaction(self._file, _TABLES, FORMAT, write=True) as db:
            rows = ((each.asked, json.dumps(astuple(each)), time.time()) for each in extracts)
            db.executemany("INSERT OR REPLACE INTO extracts VALUES (?, ?, ?)", rows)

    def discard(self) -> None:
        self._file.unlink(missing_ok=True)
