"""Escapes and extreme numbers, on their way in and out."""

import json
import logging

import pytest

from affordkit import Engine, InputError
from affordkit.app.output import warnings_as_notes
from affordkit.knowledge.documents import parse_document


def is_harmless(text):
    return text.replace("\n", "").isprintable()


@pytest.mark.parametrize("id_", ["a\x1b]0;title\x07\x1b[2Jb", "a\x9b2J\u202eb"])
@pytest.mark.parametrize(
    "command",
    ["ask", "ask --json", "ask --diagram dot", "ask --diagram mermaid", "export tree", "export tree --json"],
)
def test_an_id_cannot_steer_the_terminal(cli, tmp_path, command, id_):
    (scene := tmp_path / "scene.json").write_text(json.dumps([{"id": id_, "label": "cup"}]))
    result = cli(*command.split(), "pick up the cup", "--scene", scene)
    assert result.code == 0
    assert is_harmless(result.out + result.err)


def test_nor_can_a_warning(capsys):
    with warnings_as_notes():
        logging.getLogger("affordkit.anything").warning("about %s", "a\x1b[2Jb")
    assert capsys.readouterr().err == "about a [2Jb\n"


def test_an_escaped_emoji_is_read_from_inline_json_and_yaml(cli):
    scene = json.dumps([{"id": "cup \U0001f600", "label": "cup"}])
    answer = json.loads(cli("ask", "pick up the cup", "--scene", scene, "--json").out)
    assert answer["plans"][0]["steps"][0]["object"] == "cup \U0001f600"
    text = r"""["\uD83D\uDE00", "\\ud83d\\ude00", '\ud83d\ude00']"""
    assert parse_document(text, "x").data == ["\U0001f600", r"\ud83d\ude00", r"\ud83d\ude00"]


@pytest.mark.parametrize("field", [{"box": [0, 0, 1e308, 1e308]}, {"box": [-1e308, 0, 1, 1]}, {"point": [1e308, 0]}])
def test_a_position_past_the_limit_is_refused(field):
    with pytest.raises(InputError, match="the limit is 1,000,000,000"):
        Engine().ask("pick up the cup", scene=[{"id": "cup", "label": "cup", **field}])


def test_a_box_at_the_limit_is_used():
    scene = [{"id": "cup", "label": "cup", "box": [-1e9, -1e9, 1e9, 1e9]}]
    assert Engine().ask("pick up the cup", scene=scene).status == "solved"
