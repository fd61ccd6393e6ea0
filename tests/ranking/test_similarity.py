import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from affordkit.knowledge.graph import Graph
from affordkit.knowledge.vectors import KeptVectors
from affordkit.ranking import Ranker, defaults
from affordkit.schema.errors import AffordkitError
from affordkit.schema.pack import Pack

np = pytest.importorskip("numpy")

USES = {"mop": "soak up spills", "sign": "mark a puddle, absorb light", "bolt": "lock a door", "bell": "unlock"}
GRAPH = Graph(
    [Pack.model_validate({"format": 1, "name": "test", "objects": {k: {"uses": v} for k, v in USES.items()}})]
)


class Topics:
    """Like real embedders, it cannot tell a goal from its opposite."""

    name = "topics"

    def __init__(self):
        self.asked = []

    def embed(self, texts):
        self.asked += texts
        topics = (("soak up spills", "absorb a puddle", "mop"), ("door", "bolt"))
        rows = np.array([[0.1] + [any(word in text for word in topic) for topic in topics] for text in texts])
        return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def test_meaning_finds_what_words_miss_but_never_the_opposite():
    ranker = Ranker(GRAPH, embedder=Topics())
    assert ranker.rank("absorb a puddle", ["bolt", "mop"])[0].object == "mop"
    (found,) = ranker.suggest("absorb a puddle", ["bolt", "mop"], limit=5, similarity=True)
    assert [each.source for each in found.evidence] == ["pack test", "similarity topics"]
    assert ranker.suggest("unlock the door", ["bolt"], limit=5, similarity=True) == []


def test_suggesting_spares_the_embedder_where_it_can():
    ranker = Ranker(GRAPH, embedder=(embedder := Topics()))
    assert ranker.suggest("soak up the spill", None, limit=5, similarity=True)[0].object == "mop"
    assert ranker.suggest("florp the door", None, limit=5, similarity=True) == []
    assert ranker.suggest("absorb a puddle", ["bolt", "mop"], limit=5) == []
    assert embedder.asked == []


def test_vectors_are_computed_once_and_kept(tmp_path):
    def ranking():
        ranker = Ranker(GRAPH, embedder=KeptVectors(embedder, tmp_path / "vectors.sqlite"))
        return ranker.rank("absorb a puddle", list(USES))

    embedder = Topics()
    first, asked = ranking(), len(embedder.asked)
    assert ranking() == first
    assert asked == len(set(embedder.asked))
    assert embedder.asked[asked:]
    assert all("absorb a puddle" in text for text in embedder.asked[asked:]), "only the goal was not kept"
    assert b"mop" not in (tmp_path / "vectors.sqlite").read_bytes()


def test_the_sample_of_format_1_is_read_and_a_newer_file_is_left_alone(tmp_path):
    path = tmp_path / "vectors.sqlite"
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(Path(__file__).with_name("vectors-1.sql").read_text())
        assert KeptVectors(Topics(), path).embed(["mop"]).tolist() == [[1, 0, 0]]
        assert b"mop" not in path.read_bytes()
        connection.execute("PRAGMA user_version = 3")
    before = path.read_bytes()
    assert KeptVectors(Topics(), path).embed(["mop"]).argmax() == 1
    assert path.read_bytes() == before


def test_a_damaged_file_of_vectors_is_started_anew(tmp_path):
    (path := tmp_path / "vectors.sqlite").write_bytes(b"damaged" * 1000)
    kept = KeptVectors(embedder := Topics(), path)
    assert kept.embed(["mop"]).tolist() == kept.embed(["mop"]).tolist()
    assert embedder.asked == ["mop"]


def test_a_model_that_is_not_here_is_not_fetched_by_a_query(tmp_path, monkeypatch, cli):
    pytest.importorskip("sentence_transformers")
    import huggingface_hub

    def unreachable(model, **_):
        asked.append(model)
        raise ConnectionError

    asked = []
    monkeypatch.delenv("AFFORDKIT_EMBEDDER", raising=False)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(huggingface_hub, "snapshot_download", unreachable)
    assert defaults.default_embedder() is None
    assert asked == []

    (path := tmp_path / "parts.txt").write_text("to_word\trelation\tfrom_word\tscore\npot\thasPart\tlid\t1\n")
    result = cli("ingest", "webchild", path)
    assert (result.code, asked) == (0, [defaults.DEFAULT_MODEL])
    assert "affordkit ingest model" in result.err
    assert cli("ingest", "model").code == 2

    monkeypatch.setenv("AFFORDKIT_EMBEDDER", str(tmp_path))
    with pytest.raises(AffordkitError, match="cannot be loaded"):
        defaults.default_embedder().embed(["mop"])


def test_a_model_that_is_merely_cached_changes_no_score(tmp_path, monkeypatch, caplog):
    monkeypatch.delenv("AFFORDKIT_EMBEDDER", raising=False)
    monkeypatch.setenv("AFFORDKIT_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(defaults, "find_spec", lambda _: True)
    monkeypatch.setattr(defaults, "model_folder", lambda _: tmp_path)
    assert defaults.default_embedder() is None
    defaults.prepare_similarity(pytest.fail)
    assert defaults.default_embedder().name == defaults.DEFAULT_MODEL

    monkeypatch.setattr(defaults, "model_folder", lambda _: None)
    assert defaults.default_embedder() is None
    assert "affordkit ingest model" in caplog.text


def test_the_default_model(monkeypatch):
    pytest.importorskip("sentence_transformers")
    if not defaults.model_folder(defaults.DEFAULT_MODEL):
        pytest.skip("it needs `affordkit ingest model`")
    monkeypatch.setenv("AFFORDKIT_EMBEDDER", defaults.DEFAULT_MODEL)
    embedder = defaults.default_embedder()
    reached = []
    monkeypatch.setattr(socket.socket, "connect", lambda _, address: reached.append(address))
    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *_, **__: reached.append(host))
    ranking = Ranker(GRAPH, embedder=embedder).rank("get liquid off the floor", ["bell", "bolt", "mop"])
    assert (ranking[0].object, reached) == ("mop", [])
