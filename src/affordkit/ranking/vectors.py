"""Text vectors, computed once and kept."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from affordkit.schema.text_embedder import TextEmbedder

FORMAT = 1
BATCH = 500


class KeptVectors:
    """An embedder that asks another only for the texts that its file lacks.

    The file is a cache: where it cannot be written or is of a newer format, vectors are computed and not kept.
    A damaged one is started anew.
    """

    def __init__(self, embedder: TextEmbedder, path: Path) -> None:
        self._embedder, self._path = embedder, path

    @property
    def name(self) -> str:
        return self._embedder.name

    @contextmanager
    def _table(self) -> Iterator[sqlite3.Connection]:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with closing(sqlite3.connect(self._path, timeout=1)) as connection, connection:
                (version,) = connection.execute("PRAGMA user_version").fetchone()
                if version > FORMAT:
                    raise sqlite3.NotSupportedError("a newer format")
                connection.execute("PRAGMA synchronous = OFF")  # Waiting for the disk would add a third to a query.
                if version < FORMAT:
                    connection.execute(
                        "CREATE TABLE IF NOT EXISTS vectors (model, text, vector, PRIMARY KEY (model, text))"
                    )
                    connection.execute(f"PRAGMA user_version = {FORMAT}")
                yield connection
        except sqlite3.DatabaseError as error:
            if type(error) is sqlite3.DatabaseError:  # Damaged, as by a power cut. Its subclasses are other troubles.
                self._path.unlink(missing_ok=True)
            raise

    def embed(self, texts: Sequence[str]) -> Any:
        import numpy as np

        wanted = list(dict.fromkeys(texts))
        found: dict[str, bytes] = {}
        with suppress(sqlite3.Error, OSError), self._table() as connection:
            for start in range(0, len(wanted), BATCH):
                batch = wanted[start : start + BATCH]
                sql = f"SELECT text, vector FROM vectors WHERE model = ? AND text IN ({', '.join('?' * len(batch))})"
                found.update(connection.execute(sql, (self.name, *batch)))
        if missing := [text for text in wanted if text not in found]:
            # Fresh vectors are rounded like kept ones, so that the first answer equals the second.
            rows = np.asarray(self._embedder.embed(missing), dtype="<f2")
            found.update(zip(missing, (row.tobytes() for row in rows), strict=True))
            with suppress(sqlite3.Error, OSError), self._table() as connection:
                new = ((self.name, text, found[text]) for text in missing)
                connection.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?, ?)", new)
        joined = np.frombuffer(b"".join(found[text] for text in texts), dtype="<f2")
        return joined.reshape(len(texts), -1).astype(np.float32)
