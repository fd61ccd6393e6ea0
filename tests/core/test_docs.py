import re
import shlex

import pytest
from core.pages import ROOT, blocks, commands

from affordkit import Engine
from affordkit.workflows.lint import lint


@pytest.mark.parametrize(
    "code",
    [
        code
        for page in (
            "docs/asking.md",
            "docs/python.md",
            "docs/requests.md",
            "docs/safety.md",
            "docs/places.md",
        )
        for code in blocks(page, "python")
    ],
)
def test_python_in_the_docs_runs(code):
    assert "assert " in code
    exec(code, {})


def test_the_surprise_in_the_readme_runs(monkeypatch):
    monkeypatch.chdir(ROOT)
    exec(blocks("README.md", "python")[0], {})


def test_the_readme_shows_real_output(cli, monkeypatch):
    monkeypatch.chdir(ROOT)
    ((command, shown),) = commands("README.md")
    assert " ".join(cli(*shlex.split(command)[1:]).out.split()) == " ".join(shown)


def test_the_documented_pack_and_scene_work(tmp_path):
    (pack := tmp_path / "site.yaml").write_text(blocks("docs/packs.md", "yaml")[0])
    assert lint(pack).model_dump() == {"pack": "site", "examples": 2, "problems": (), "advice": ()}
    (scene := tmp_path / "scene.json").write_text(blocks("docs/asking.md", "json")[0])
    assert Engine().ask("pick up the key", scene=scene).plans[0].makes["key-1"] == {"held_by": "robot"}


@pytest.mark.parametrize("text", blocks("docs/packs.md", "yaml")[1:])
def test_the_fragments_of_packs_load(text, tmp_path):
    (pack := tmp_path / "site.yaml").write_text(f"format: 1\n{text}")
    assert lint(pack).problems == ()


def test_the_documented_invariant_works(tmp_path):
    (pack := tmp_path / "site.yaml").write_text(blocks("docs/safety.md", "yaml")[0])
    assert lint(pack).problems == ()


def test_links_between_pages_lead_somewhere():
    for page in (ROOT / "README.md", *(ROOT / "docs").rglob("*.md")):
        prose = re.sub(r"```.*?```|`[^`]*`", "x", page.read_text(encoding="utf-8"), flags=re.S)
        for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", prose):
            linked = page.parent / target if target else page
            assert linked.exists(), f"{page.name} links to {target}"
            assert not heading or heading in anchors(linked), f"{page.name} links to {target}#{heading}"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), flags=re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
