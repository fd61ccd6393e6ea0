"""Follows the tutorial in an empty folder, with the core alone."""

import runpy
import shlex
from pathlib import Path

import pytest
from core.pages import blocks, commands

PAGE = "docs/tutorial.md"


@pytest.fixture(autouse=True)
def saved_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")
    for text in (*blocks(PAGE, "yaml"), *blocks(PAGE, "python")):
        Path(text.split()[1]).write_text(text)


def assert_in_order(shown, printed):
    rest = " ".join(printed.split())
    for line in shown:
        assert line in rest, (line, printed)
        rest = rest.split(line, 1)[1]


@pytest.mark.parametrize(("command", "shown"), list(commands(PAGE)))
def test_a_command_prints_what_the_tutorial_shows(cli, command, shown):
    result = cli(*shlex.split(command)[1:])
    assert_in_order(shown, result.out)
    assert (result.code == 0) == shown[0].startswith(("solved", "site:"))


def test_the_delivery_gets_past_the_locked_door_and_keeps_out_of_the_laboratory(capsys):
    runpy.run_path("deliver.py")
    printed = capsys.readouterr().out
    assert_in_order(blocks(PAGE, "text")[0].splitlines(), printed)
    assert "lab" not in printed
