import pytest

from affordkit.app.commands.drafts import editor_command
from affordkit.schema.errors import InputError

NOTEPAD = r"C:\Program Files\Notepad++\notepad++.exe"
PROGRAMS = {NOTEPAD: NOTEPAD, r"C:\vim\vim.exe": r"C:\vim\vim.exe", "code": "code.cmd", "/my bin/ed": "/my bin/ed"}


@pytest.fixture(autouse=True)
def programs(monkeypatch):
    monkeypatch.setattr("shutil.which", PROGRAMS.get)


@pytest.mark.parametrize(
    ("editor", "windows", "command"),
    [
        (NOTEPAD, True, [NOTEPAD]),
        (f'"{NOTEPAD}" -multiInst', True, [NOTEPAD, "-multiInst"]),
        (r"C:\vim\vim.exe -u C:\vim\rc", True, [r"C:\vim\vim.exe", "-u", r"C:\vim\rc"]),
        ("code --wait", True, ["code.cmd", "--wait"]),
        (r"/my\ bin/ed -p 'a b'", False, ["/my bin/ed", "-p", "a b"]),
    ],
)
def test_it_is_split_by_the_rules_of_the_system(editor, windows, command):
    assert editor_command(editor, windows=windows) == command


@pytest.mark.parametrize("editor", ["none-such", '"open', " "])
def test_one_that_cannot_be_run_is_named(editor):
    with pytest.raises(InputError, match="is not found"):
        editor_command(editor, windows=False)
