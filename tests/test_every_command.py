"""Options, errors, exit codes and --json are alike in the whole tree of commands."""

import json
import re
import shlex
import socket
import subprocess
import sys
from collections import defaultdict
from importlib.metadata import packages_distributions, requires
from pathlib import Path

import pytest
import typer.main

from affordkit import Engine
from affordkit.app.main import build_app

LINES = {
    "ask": "'open the door' --scene hall.yaml",
    "rank": "'cut bread' spoon knife",
    "check": "steps.json --scene hall.yaml",
    "lint": "site.yaml",
    "describe": "knife",
    "diagram": "site.yaml",
    "doctor": "",
    "facts": "",
    "drafts list": "",
    "export pddl": "'open the door' --scene hall.yaml --out pddl",
    "export steps": "plan.txt --map pddl/map.json",
    "export domain": "--only doors",
    "export problem": "--scene hall.yaml --only doors",
    "export tree": "'open the door' --scene hall.yaml --fallbacks 1",
    "export schema": "scene",
    "outcomes report": "'open by knob' knob --failed --scene hall.yaml",
    "outcomes show": "--object knob --object 'door knob'",
    "outcomes reset": "--all",
}
"""These succeed with the core alone, in this order."""
NEED_A_DRAFT = {f"drafts {verb}": "1" for verb in ("show", "edit", "accept", "reject", "retract", "reopen")}
STORE = "--store typedb://{address}/absent"
NEED_AN_EXTRA = {
    "annotate": ("annotate", "a.png --labels cup --out data"),
    "strike": ("annotate", "data a-1"),
    "detect": ("vision", "a.png --labels cup --out found.json"),
    "teach": ("vision", "a.png --box 1,1,9,9 --label cup"),
    "corrections list": ("vision", ""),
    "corrections remove": ("vision", "--all"),
    "draft": ("draft", "ulu --llm-url http://{address} --llm-model any"),
    "ingest conceptnet": ("ingest", "http://{address}/a.csv"),
    "ingest webchild": ("ingest", "http://{address}/a.txt"),
    "ingest wikipedia": ("ingest", "http://{address}/a.xml"),
    "ingest wordnet": ("ingest", "http://{address}/a.zip"),
    "ingest model": ("similarity", ""),
    "kbag train": ("kbag", "a.jsonl --out model"),
    "kbag predict": ("kbag", "a.jsonl --model model --out masks"),
    "kbag eval": ("kbag", "a.jsonl --model model"),
    "mcp": ("mcp", ""),
    "review": ("review", ""),
    "store push": ("typedb", STORE),
    "store pull": ("typedb", f"--out packs {STORE}"),
    "store remove": ("typedb", f"site {STORE}"),
    "store upgrade": ("typedb", STORE),
    "store rdf": ("rdf", "--out graph.ttl"),
}
WITH_THE_CORE_ALONE = """
import contextlib, io, json, sys
absent, lines = json.load(sys.stdin)
sys.modules.update(dict.fromkeys(absent))
from affordkit.app.main import main
ends = []
for line in lines:
    with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.redirect_stderr(io.StringIO()) as err:
        try:
            main(line)
        except SystemExit as stop:
            ends.append([stop.code, out.getvalue(), err.getvalue()])
print(json.dumps(ends))
"""


def leaves(command, name=""):
    if not hasattr(command, "commands"):
        return {name.strip(): command}
    return {k: v for word, child in command.commands.items() for k, v in leaves(child, f"{name} {word}").items()}


COMMANDS = leaves(typer.main.get_command(build_app()))


def options(name):
    return {param.opts[0]: param for param in COMMANDS[name].params if param.param_type_name == "option"}


def assert_refused(code, out, err, cause):
    err = err.lstrip("\n")  # A progress bar leaves an empty line.
    assert (code, out, err.count("\n")) == (2, "", 1), err
    assert err.startswith("error: ") and err[:-1].isprintable() and cause in err, err


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    door = "{id: door, label: door, state: {opens_away: true}}"
    Path("hall.yaml").write_text(f"objects: [{door}, {{id: knob, label: door knob, part_of: door}}]")
    Path("site.yaml").write_text("format: 1\nobjects: {tuppik: {is_a: knife}}")
    steps = [("grasp", "knob"), ("twist", "knob"), ("push", "door")]
    Path("steps.json").write_text(json.dumps([{"verb": verb, "object": thing} for verb, thing in steps]))
    Path("plan.txt").write_text("; cost = 0\n")


def test_these_tests_know_every_command():
    assert sorted(COMMANDS) == sorted([*LINES, *NEED_A_DRAFT, *NEED_AN_EXTRA])


def test_an_option_means_the_same_wherever_it_is():
    meanings, names = defaultdict(set), defaultdict(set)
    for name in COMMANDS:
        for word, option in options(name).items():
            assert option.help, (name, word)
            shape = option.metavar if word == "--out" else None  # A file or a folder.
            meanings[word, shape].add((option.help, option.multiple, option.is_flag, option.metavar, *option.opts))
            names[option.help].add(word)
    assert {word: found for word, found in meanings.items() if len(found) > 1} == {}
    assert [words for words in names.values() if len(words) > 1] == []


def test_every_command_has_json_unless_its_output_is_a_protocol():
    assert [name for name in COMMANDS if "--json" not in options(name)] == ["mcp"]


@pytest.mark.parametrize("name", COMMANDS)
def test_a_slip_of_usage_is_an_error_like_any_other(cli, name):
    result = cli(*name.split(), "--no-such-option")
    assert_refused(result.code, result.out, result.err, f"See: affordkit {name} --help")


def test_help_and_version(cli):
    assert "pddl" in cli("export").out
    assert (cli("--help").code, cli("--version").out.split()[0]) == (0, "affordkit")
    assert "'ask'" in cli("aks").err


def test_a_file_that_is_not_there_is_named_in_one_line(cli):
    for name, line in (LINES | NEED_A_DRAFT).items():
        for option in {"--pack", "--scene"} & set(options(name)):
            result = cli(*name.split(), *shlex.split(line), option, "not\nthere\x1b.yaml", "--json")
            assert_refused(result.code, result.out, result.err, "there")


@pytest.mark.parametrize("number", ["nan", "9" * 30, "-1"])
def test_an_absurd_number_is_refused_before_anything_runs(cli, number):
    for line in ("ask x -k", "drafts show --", "facts --strike", "detect a.png --labels a --out b.json --threshold"):
        result = cli(*line.split(), number)
        assert_refused(result.code, result.out, result.err, "")


def test_no_result_is_one_and_still_json(cli):
    goal = "'open the window' --scene hall.yaml"
    for line in (f"ask {goal}", f"export pddl {goal} --out pddl", f"export tree {goal}", "facts xyzzy"):
        result = cli(*shlex.split(line), "--json")
        assert result.code == 1 and json.loads(result.out), line


@pytest.fixture
def address(monkeypatch):
    """A port of our own at which nothing listens, in case a command gets further than it should."""
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


def test_with_the_core_alone_a_command_gives_json_or_its_install_line(address):
    def wanted(line):
        return re.match(r"[\w.-]+", line)[0].replace("_", "-").lower()

    extras = {wanted(line) for line in requires("affordkit") if "extra ==" in line} - {"affordkit"}
    absent = [module for module, owners in packages_distributions().items() if extras & set(map(wanted, owners))]
    needy = [(extra, f"{name} {line.format(address=address)}") for name, (extra, line) in NEED_AN_EXTRA.items()]
    needy += [("vision", "ask 'open the door' --image a.png"), ("draft-local", "draft ulu --local --llm-model any")]
    lines = [f"{name} {line} --json" for name, line in LINES.items()] + [line for _, line in needy]
    Path("plan.txt").write_text("\n".join(Engine().to_pddl("open the door", scene="hall.yaml").plan))
    given = json.dumps([absent, list(map(shlex.split, lines))])
    ran = subprocess.run([sys.executable, "-c", WITH_THE_CORE_ALONE], input=given, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    ends = json.loads(ran.stdout)
    for name, (code, out, err) in zip(LINES, ends, strict=False):
        assert code == 0 and json.loads(out) is not None, (name, out, err)
    for (extra, _), end in zip(needy, ends[len(LINES) :], strict=True):
        assert_refused(*end, f'pip install "affordkit[{extra}]"')
