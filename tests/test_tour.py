"""Runs the tour's commands in order. The language model is scripted, and the photo is a painted one."""

import shlex
from pathlib import Path

import pytest

pytest.importorskip("PIL")
pytest.importorskip("requests")
pytest.importorskip("scipy")

from core.pages import blocks, commands
from curation.support import completion, scripted_server, thing
from ingest.sources import edge
from perception.constructed import DOOR, LEVER, Colours, Scripted, painted

from affordkit.perception import plugins

PAGE = "docs/tour.md"


def test_each_command_prints_what_the_tour_shows(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")
    for text in blocks(PAGE, "yaml"):
        Path(text.split()[1]).write_text(text)
    Path("assertions.csv").write_text(edge("ulu", "IsA", "knife") + edge("ulu", "UsedFor", "cutting"))
    painted((LEVER, "red")).save("hall.png")
    detector = Scripted((DOOR, {"door": 0.5}), (LEVER, {"lever handle": 0.6}))
    monkeypatch.setattr(plugins, "load_detector", lambda *_: detector)
    monkeypatch.setattr(plugins, "load_embedder", lambda *_: Colours())
    with scripted_server() as server:
        things = {"subject": thing("ulu", "knife"), "objects": [], "states": []}
        server.script += [completion(things), completion({"chains": [], "prohibitions": []})]
        monkeypatch.setenv("AFFORDKIT_LLM_URL", server.url)
        monkeypatch.setenv("AFFORDKIT_LLM_MODEL", "scripted")
        for command, shown in commands(PAGE):
            result = cli(*shlex.split(command)[1:])
            assert result.code == any(line.startswith("infeasible") for line in shown), (command, result)
            for line in shown:
                assert line in " ".join(result.out.split()), (command, result.out)
    assert Path("out.png").exists()
    assert Path("pddl/problem.pddl").exists()
