"""Batches that release 0.1.0 began with a site's pack. The settings and the result here are as it wrote them."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

pytest.importorskip("scipy")
pytest.importorskip("filelock")
pytest.importorskip("PIL")

from annotate.support import LABELS, PLAIN_WORDS, read

from affordkit.knowledge.packs import load_pack
from affordkit.workflows.batches.journal import digest
from affordkit.workflows.batches.pack_digest import pack_digest

HERE = Path(__file__).parent
PACK = HERE / "every-section-1.yaml"
SETTINGS = {"detector": "painted", "packs": "c625e14e6bae8ddc", "corrections": "4f53cda18c2baa0c"}


def begin(file, settings, result=None):
    """The sample journal, with its one photo moved into this folder."""
    with closing(sqlite3.connect(file)) as db, db:
        db.executescript((HERE / "journal-1.sql").read_text(encoding="utf-8"))
        db.execute("UPDATE notes SET value = ? WHERE key = 'settings'", (json.dumps(SETTINGS | settings),))
        row = (bytes(Path("photos/x.png").resolve()), result and json.dumps(result))
        db.execute("UPDATE photos SET path = ?, content = NULL, result = coalesce(?, result)", row)


@pytest.fixture
def images(painted):
    painted.paint("photos/x.png")
    return digest([str(Path("photos").resolve())])


def test_a_data_set_is_carried_on(cli, images):
    Path("out").mkdir()
    models = {"checker": None, "language model": "openai-community/gpt2", "segmenter": ""}
    begin("out/journal.sqlite", {"images": images, "labels": LABELS, "threshold": None, "verbs": "graph", **models})
    assert "differs in: packs" in cli("annotate", "photos", *PLAIN_WORDS, "--out", "out").err
    assert cli("annotate", "photos", *PLAIN_WORDS, "--pack", PACK, "--out", "out").code == 0
    assert [entry["box"] for entry in read("out/annotations.json")["x.jpg"]] == [[2, 2, 11, 6]]


def test_a_detection_is_carried_on(cli, images):
    command = digest([images, ["knife"], 0.005, {"detector": "painted", "device": None}])
    result = {"size": [240, 160], "boxes": [["knife", [10.0, 20.0, 100.0, 40.0], 0.6]]}
    begin(".f.json.unfinished", {"command": command}, result)
    assert (
        cli("detect", "photos", "--labels", "knife", "--detector", "painted", "--pack", PACK, "--out", "f.json").code
        == 0
    )
    assert [found["bbox"] for found in read("f.json")["annotations"]] == [[10, 20, 90, 20]]


def test_a_newer_field_counts_once_it_is_used():
    plain, placed = (load_pack({"format": 1, "objects": {"ulu": entry}}) for entry in ({}, {"kept_in": "drawer"}))
    assert pack_digest([plain]) != pack_digest([placed])
