"""The packs' cache gives what was kept, or says that it cannot."""

import dataclasses
import os
import pickle
import random
import subprocess
import sys

import pytest

from affordkit.knowledge import cache, plain_data
from affordkit.knowledge.graph import Graph
from affordkit.knowledge.outcomes import OutcomeStore

posix = pytest.mark.skipif(sys.platform == "win32", reason="it has no such owners and modes")


@pytest.fixture
def kept(tmp_path, monkeypatch):
    """The file of a cached value."""
    monkeypatch.setenv("AFFORDKIT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(cache, "state", lambda: tmp_path / "state")
    monkeypatch.setattr(cache, "_PACKAGE", tmp_path)
    (source := tmp_path / "knowledge/builtin/x.yaml").parent.mkdir(parents=True)
    source.write_text("a")
    cache.compiled("x", lambda: ["forbidden"])
    [file] = (tmp_path / "cache").iterdir()
    return file


def is_used():
    return cache.compiled("x", lambda: "rebuilt") != "rebuilt"


def test_it_is_used_until_a_source_changes(kept, tmp_path, caplog):
    assert cache.compiled("x", list) == ["forbidden"]
    (tmp_path / "knowledge/builtin/x.yaml").write_text("bb")
    assert (is_used(), caplog.text) == (False, "")


def test_any_flipped_bit_cut_or_edit_is_noticed(kept, caplog):
    good, draw = kept.read_bytes(), random.Random(0)
    flipped = [good[:n] + bytes([good[n] ^ 1 << draw.randrange(8)]) + good[n + 1 :] for n in range(len(good))]
    for bad in (*flipped, good[:-2], b"", good.replace(b"forbidden", b"permitted")):
        kept.write_bytes(bad)
        caplog.clear()
        assert not is_used()
        assert "damaged, edited or from elsewhere" in caplog.text


def test_a_copy_that_was_signed_elsewhere_is_not_used(kept, tmp_path, monkeypatch):
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(cache, "state", lambda: tmp_path / "other")
        assert cache.compiled("x", list) == cache.compiled("x", lambda: "rebuilt") == []
    assert not is_used()


@posix
@pytest.mark.parametrize("part", ["file", "folder", "key"])
def test_what_others_may_write_is_not_used(kept, tmp_path, caplog, part):
    {"file": kept, "folder": kept.parent, "key": tmp_path / "state/cache.key"}[part].chmod(0o777)
    assert not is_used()
    assert "others may write" in caplog.text
    assert (cache.compiled("x", list) == "rebuilt") == (part != "folder")


@posix
def test_another_users_cache_is_neither_used_nor_replaced(kept, monkeypatch, caplog):
    before = kept.read_bytes()
    monkeypatch.setattr(os, "geteuid", lambda: kept.stat().st_uid + 1)
    assert (is_used(), kept.read_bytes()) == (False, before)
    assert "another user" in caplog.text


def test_a_failed_write_leaves_nothing(kept, full_disk):
    with full_disk(100):
        assert cache.compiled("y", lambda: "y" * 1000) == "y" * 1000
    assert list(kept.parent.iterdir()) == [kept]


@pytest.mark.parametrize("named", [print, os.getcwd, OutcomeStore, type, dataclasses.replace, cache.compiled])
def test_only_value_types_can_be_named(named):
    with pytest.raises(plain_data.NotPlainDataError, match="no value type"):
        plain_data.loads(pickle.dumps(named))


def test_the_graph_comes_back_as_it_was():
    graph = Graph()
    again = plain_data.loads(plain_data.dumps(graph))
    assert again.prohibitions == graph.prohibitions
    assert again.packs == graph.packs
    for section in ("classes", "affordances"):
        found, wanted = (list(map(dataclasses.asdict, getattr(g, section).values())) for g in (again, graph))
        assert found == wanted


def test_a_second_command_uses_all_that_the_first_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("AFFORDKIT_CACHE", str(folder := tmp_path / "cache"))
    stamps = []
    for _ in range(2):
        done = subprocess.run([sys.executable, "-m", "affordkit", "ask", "opne the door"], capture_output=True)
        stamps.append({file.name: file.stat().st_mtime_ns for file in folder.iterdir()})
        assert b"cached" not in done.stderr
    assert stamps[0] == stamps[1] != {}
