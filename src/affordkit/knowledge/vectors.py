"""Text vectors, computed once and kept."""

import hashlib
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from affordkit.schema.text_embedder import TextEmbedder

FORMAT = 2
"""Format 1 had the texts themselves where this has their digests."""
BATCH = 500


class KeptVectors:
    """An embedder that asks another only for the texts that its file lacks.

    The file is a cache: where it cannot be written or is of a newer format, vectors are computed and not kept.
    A damaged one is started anew. It holds no text, and nothing at all of a goal.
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
                    _upgrade(connection)
                yield connection
        except sqlite3.DatabaseError as error:
            if type(error) is sqlite3.DatabaseError:  # Damaged, as by a power cut. Its subclasses are other troubles.
                self._path.unlink(missing_ok=True)
            raise

    def embed(self, texts: Sequence[str]) -> Any:
        wanted = {_digest(text): text for text in texts}
        digests, found = list(wanted), dict[bytes, bytes]()
        with suppress(sqlite3.Error, OSError), self._table() as connection:
            for start in range(0, len(digests), BATCH):
                batch = digests[start : start + BATCH]
                sql = f"SELECT text, vector FROM vectors WHERE model = ? AND text IN ({', '.join('?' * len(batch))})"
                found.update(connection.execute(sql, (self.name, *batch)))
        if missing := [digest for digest in wanted if digest not in found]:
            found.update(zip(missing, self._fresh([wanted[digest] for digest in missing]), strict=True))
            with suppress(sqlite3.Error, OSError), self._table() as connection:
                new = ((self.name, digest, found[digest]) for digest in missing)
                connection.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?, ?)", new)
        return _matrix([found[_digest(text)] for text in texts])

    def embed_unkept(self, text: str) -> Any:
        return _matrix(self._fresh([text]))[0]

    def _fresh(self, texts: Sequence[str]) -> list[bytes]:
        """They are rounded like kept ones, so that the first answer equals the second."""
        import numpy as np

        return [row.tobytes() for row in np.asarray(self._embedder.embed(texts), dtype="<f2")]


def goal_vector(embedder: TextEmbedder, goal: str) -> Any:
    """What a person asked for is never written down, since even its vector would give it away."""
    return embedder.embed_unkept(goal) if isinstance(embedder, KeptVectors) else embedder.embed([goal])[0]


def _matrix(rows: Sequence[bytes]) -> Any:
    import numpy as np

    return np.frombuffer(b"".join(rows), dtype="<f2").reshape(len(rows), -1).astype(np.float32)


def _digest(text: str) -> bytes:
    return hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=16).digest()


def _upgrade(connection: sqlite3.Connection) -> None:
    """The vacuum leaves no old text in the file's free pages."""
    connection.create_function("digest", 1, _digest)
    connection.executescript(
        f"""CREATE TABLE IF NOT EXISTS vectors (model, text, vector, PRIMARY KEY (model, text));
        UPDATE OR REPLACE vectors SET text = digest(text) WHERE typeof(text) = 'text';
        VACUUM; PRAGMA user_version = {FORMAT}"""
    )
