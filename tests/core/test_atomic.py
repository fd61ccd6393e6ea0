"""Files are whole or absent."""

import os
import sys
from pathlib import Path

import pytest

from affordkit import Engine
from affordkit.knowledge.atomic import replacing, write_whole


def contents(folder):
    return {file.name: file.read_bytes() if file.is_file() else contents(file) for file in folder.iterdir()}


@pytest.fixture(scope="module")
def exports():
    engine = Engine(outcomes=False)
    return [engine.to_pddl(f"pick up the {name}", scene=[name]) for name in ("cup", "knife")]


def test_a_full_disk_leaves_the_old_export_and_a_retry_works(exports, tmp_path, full_disk):
    old, new = exports
    old.write(out := tmp_path / "out")
    before = contents(out)
    with pytest.raises(OSError, match=r"out/domain\.pddl"), full_disk(200):
        new.write(out)
    assert contents(out) == before
    new.write(out)
    assert (out / "problem.pddl").read_text().startswith(new.problem)


@pytest.mark.parametrize("moves", range(3))
def test_a_kill_never_leaves_old_beside_new(exports, tmp_path, monkeypatch, moves):
    old, new = exports
    old.write(out := tmp_path / "out")
    new.write(tmp_path / "whole")
    wanted, replace, left = contents(tmp_path / "whole"), Path.replace, iter(range(moves))

    def dying(draft, place):
        if next(left, None) is None:
            raise KeyboardInterrupt
        return replace(draft, place)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", dying)
        new.write(out)
    assert len({content == wanted[name] for name, content in contents(out).items()}) == 1
    assert "map.json" not in contents(out)
    new.write(out)
    assert contents(out) == wanted


def test_a_folder_is_replaced_whole_and_what_is_not_written_goes(tmp_path):
    write_whole({tmp_path / "pages/1": b"old", tmp_path / "pages/2": b"old", tmp_path / "index": b"old"})
    with replacing(tmp_path / "index", tmp_path / "pages") as [_, pages]:
        write_whole({pages / "1": b"new"})
    assert contents(tmp_path) == {"pages": {"1": b"new"}}


def test_a_file_never_takes_the_place_of_a_folder(tmp_path):
    write_whole({tmp_path / "a": b"old", tmp_path / "b/mine": b"old"})
    with pytest.raises(IsADirectoryError):
        write_whole({tmp_path / "a": b"new", tmp_path / "b": b"new"})
    assert contents(tmp_path) == {"a": b"old", "b": {"mine": b"old"}}


@pytest.mark.skipif(sys.platform == "win32", reason="links, modes and pipes are POSIX's")
def test_links_permissions_and_pipes_stay(tmp_path):
    (real := tmp_path / "real").touch(mode=0o600)
    (link := tmp_path / "link").symlink_to(real)
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole({link: b"new", pipe: b"piped"})
        assert reader.read() == b"piped"
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b"new", 0o600)
