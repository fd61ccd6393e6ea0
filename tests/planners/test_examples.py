import re
import runpy

import pytest
from core.pages import ROOT, blocks

IN_ORDER = {
    "delivery": ["it is locked", "hold badge", "look at store shelf", "leave lift to landing", "succeeded"],
    "office_patrol": ["go through lobby", "go through meeting", "needs twist", "stuck", "press lab", "succeeded"],
    "locked_door": ["it is locked", "hold badge to reader", "push door\nsucceeded", "1 came off, 1 excused"],
    "tool_substitution": ["it is blunt", "put back", "pick up", "cut rope with", "SUCCESS"],
    "hand_over": ["not confirmed\nhold out", "cup: confirmed\nrelease cup", "succeeded"],
    "stiff_valve": ["stuck", "over_limit: wheel's torque is 60 Nm", "lever wheel with key", "succeeded"],
}


@pytest.mark.parametrize("name", IN_ORDER)
def test_an_example_tells_its_story(name, capsys):
    if name == "tool_substitution":
        pytest.importorskip("py_trees")
    runpy.run_path(str(ROOT / "examples" / f"{name}.py"))
    assert re.search(".*".join(map(re.escape, IN_ORDER[name])), capsys.readouterr().out, re.DOTALL)


def test_the_code_in_the_manual_runs(tmp_path, monkeypatch):
    pytest.importorskip("py_trees")
    pytest.importorskip("up_fast_downward")
    monkeypatch.chdir(tmp_path)
    for page in ("planners.md", "acting.md"):
        code = blocks(f"docs/{page}", "python")
        assert code
        exec("\n".join(code), {})
