import json
import shutil
import subprocess
import sys

import pytest
from core.scenes import door, thing

HOSTILE = 'a "b" [bold]x[/bold] <i>&amp; \\ \x1b[31m'


@pytest.fixture
def scene(tmp_path):
    (path := tmp_path / "scene.json").write_text(
        json.dumps([*door("knob"), thing(HOSTILE, "push bar", part_of="door-1")])
    )
    return path


def test_ask_prints_ranked_plans(cli):
    result = cli("ask", "how do I make the door accessible")
    assert result.code == 0
    assert result.out.startswith("solved: door is accessible\n\n1. lever handle")
    assert "grasp door knob > twist door knob > push door" in result.out


def test_json_is_the_answer_that_python_gets(cli, engine, scene):
    assert (
        json.loads(cli("ask", "open the door", "--scene", scene, "--json").out)
        == engine.ask("open the door", scene=scene).to_dict()
    )


def test_exit_codes_tell_no_plan_from_bad_input(cli, scene):
    assert cli("ask", "open the window", "--scene", scene).code == 1
    result = cli("ask", "open the door", "--scene", scene.with_name("absent.json"))
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert cli("ask", "open the door", "--draw", "out.png").code == 2


def test_names_are_shown_as_text(cli, scene):
    out = cli("ask", "open the door", "--scene", scene, "--robot", '{"lacks": ["twist"]}').out
    assert "[bold]x[/bold]" in out
    assert "\x1b" not in out
    assert "needs twist. To allow it: give the robot the skill 'twist'" in out
    mermaid = cli("ask", "open the door", "--scene", scene, "--diagram", "mermaid").out
    assert mermaid.startswith("flowchart LR")
    assert "#34;b#34;" in mermaid
    assert "<i>" not in mermaid


@pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")
def test_graphviz_draws_answers_and_packs(cli, scene):
    for arguments, text in (
        (["ask", "open the door", "--scene", scene, "--diagram", "dot"], "twist knob"),
        (["diagram", "valves", "--notation", "dot"], "shut by handwheel"),
    ):
        drawn = subprocess.run(
            ["dot", "-Tplain"], input=cli(*arguments).out, capture_output=True, text=True, check=True
        )
        assert text in drawn.stdout


def test_describe_browses_what_is_known(cli):
    knife = json.loads(cli("describe", "Knives", "--json").out)
    assert knife["parts"]["blade"] == ["sharp"]
    assert "cut with an edge" in [chain["name"] for chain in knife["serves"]]
    assert "twist" in cli("describe").out
    assert "Did you mean 'knife'" in cli("describe", "knif").err


def test_lint_exits_with_one_on_a_problem(cli, tmp_path):
    assert cli("lint", "valves").code == 0
    (path := tmp_path / "site.yaml").write_text("format: 1\nexamples: [{goal: flurble}]\n")
    assert cli("lint", path).code == 1


def test_asking_loads_nothing_heavy():
    code = "import sys, affordkit.app.main as m\ntry: m.main(['ask', 'open the door'])\nfinally: print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "affordkit.engine.planning.search" in loaded
    assert not {"torch", "numpy", "requests", "transformers"} & set(loaded)
