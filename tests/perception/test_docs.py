"""The examples in docs/perception.md, on a constructed scene."""

import pytest

pytest.importorskip("numpy")
pytest.importorskip("PIL")

import numpy as np
from core.pages import blocks
from perception.constructed import DOOR, LEVER, OPENERS, Colours, Paint, Scripted, painted
from PIL import Image

from affordkit import Engine
from affordkit.perception import Perceiver, plugins


def block(language):
    (code,) = blocks("docs/perception.md", language)
    return code


def test_python(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        plugins, "load_detector", lambda *_: Scripted((DOOR, {"door": 0.5}), (LEVER, {"lever handle": 0.6}))
    )
    monkeypatch.setattr(plugins, "load_embedder", lambda *_: Colours())
    painted((LEVER, "red")).save("hall.png")
    exec(block("python"), {})
    assert capsys.readouterr().out.endswith("\ndoor knob\n")


def test_points_depth_and_streams(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    detector = Scripted(((200, 20, 400, 470), {"door": 0.5}), (lever := (340, 240, 390, 260), {"lever handle": 0.6}))
    detector.name = plugins.DETECTORS["owlvit"]
    for role, model in {"detector": detector, "outliner": Paint(), "judge": None, "specialist": None}.items():
        monkeypatch.setattr(plugins, f"load_{role}", lambda *_, model=model: model)
    painted((lever, "red")).crop((0, 0, 640, 480)).save("door.png")
    Image.fromarray(np.full((480, 640), 900, np.uint16)).save("depth.png")
    exec("".join(blocks("docs/gripping.md", "python")), {})
    exec(blocks("README.md", "python")[1], names := {})
    assert names["step"].position[2] == pytest.approx(0.9)


def test_pack(tmp_path):
    (tmp_path / "site.yaml").write_text(block("yaml"))
    Engine(packs=tmp_path / "site.yaml", perceiver={"detector": (detector := Scripted())}).ask(
        "open the door", image=painted()
    )
    assert {"green mushroom button", "fire alarm"} <= {p for concept in detector.asked[0] for p in concept.phrases}


def test_rules(tmp_path):
    pytest.importorskip("scallopy")
    (tmp_path / "site.scl").write_text(block("scl"))
    detector = Scripted((DOOR, {"door": 0.5}), ((500, 270, 550, 290), {"lever handle": 0.6}))
    scenes = (Perceiver(detector=detector, rules=r).scene(painted(), OPENERS) for r in (None, tmp_path / "site.scl"))
    assert [len(scene.objects) for scene in scenes] == [2, 1]
