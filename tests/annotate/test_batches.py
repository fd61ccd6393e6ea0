"""The runner that `annotate` and `detect` share."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("scipy")
pytest.importorskip("filelock")
pytest.importorskip("PIL")

from annotate.support import LABELS, PLAIN, PLAIN_WORDS, contents, read

from affordkit.perception import plugins
from affordkit.schema.errors import InputError
from affordkit.workflows.annotating import annotate, dataset, strike
from affordkit.workflows.batches import journal

DETECT = ["detect", "photos", "--labels", "knife,cup", "--detector", "painted"]
ANNOTATE = ["annotate", "photos", *PLAIN_WORDS]


@pytest.mark.parametrize(("command", "out"), [(DETECT, "{}/found.json"), (ANNOTATE, "{}")])
def test_a_killed_run_carries_on_with_no_loss_and_no_duplicates(cli, photos, painted, log, command, out):
    painted.paint("photos/c.png", ("cup", (10, 10, 70, 70)), fatal=True)
    for folder in ("killed", "whole"):
        Path(folder).mkdir()
    killed = subprocess.run([sys.executable, "-m", "affordkit", *command, "--out", out.format("killed")], check=False)
    assert (killed.returncode, len(log("see"))) == (-signal.SIGKILL, 2)

    other = cli(*command, "--out", out.format("killed"), "--threshold", "0.3")
    assert (other.code, "Choose a" in other.err) == (2, True)
    assert "Done: 2, to do: 3" in cli(*command, "--out", out.format("killed")).err
    assert len(log("see")) == 5
    assert cli(*command, "--out", out.format("whole")).code == 0
    assert contents("killed") == contents("whole")


def test_a_stop_between_a_photos_files_and_its_entry_loses_nothing(photos, painted, monkeypatch):
    def run(out):
        return annotate(photos, LABELS, out, segmenter=painted.Thirds(), **PLAIN)

    def stopping(self, item, result, keep=dataset.Dataset.keep):
        kept = keep(self, item, result)
        if item.stem == "desk":
            Path("stopped/rgb/desk.jpg").write_bytes(b"half")
            raise KeyboardInterrupt
        return kept

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(dataset.Dataset, "keep", stopping)
        run("stopped")
    assert run("stopped") == run("whole")
    assert contents("stopped") == contents("whole")


def test_a_second_run_does_only_what_is_new_changed_or_mended(cli, photos, painted, log, monkeypatch):
    monkeypatch.setattr(journal, "_PAGE", 2)
    (photos / "torn.png").write_bytes((photos / "desk.png").read_bytes()[:200])
    first = cli(*ANNOTATE, "--out", "photos/out", "--json")
    assert (first.code, "torn.png" in first.err, len(json.loads(first.out)["skipped"])) == (0, True, 1)

    for name in ("torn.png", "desk.png", "0/desk.png"):
        painted.paint(photos / name, ("hammer", (0, 0, 90, 30)))
    (photos / "a" / "shelf.png").unlink()
    assert cli(*ANNOTATE, "--out", "photos/out").code == 0
    paper = read("photos/out/annotations.json")
    assert sorted(name for _, name in log("see")[4:]) == ["desk.png", "desk.png", "torn.png"]
    assert [len(paper), "shelf.jpg" in paper, paper["desk.jpg"][0]["label"]] == [5, False, "hammer"]


@pytest.mark.parametrize(("images", "labels"), [("photos/b", LABELS), ("photos/a", ["cup"])])
def test_annotate_never_writes_over_other_results(photos, images, labels):
    annotate("photos/a", LABELS, "out", **PLAIN)
    before = contents("out")
    with pytest.raises(InputError, match="differs in: " + ("images" if labels == LABELS else "labels")):
        annotate(images, labels, "out", **PLAIN)
    assert contents("out") == before


def test_a_new_pack_is_not_silently_ignored(cli, photos):
    Path("site.yaml").write_text("format: 1\nobjects: {knife: {uses: [whittle]}}\n")
    assert cli(*ANNOTATE, "--out", "out").code == 0
    assert "differs in: packs" in cli(*ANNOTATE, "--out", "out", "--pack", "site.yaml").err


def test_a_photo_that_is_only_touched_keeps_its_strikes(photos):
    annotate(photos, LABELS, "out", **PLAIN)
    strike("out", "desk:0")
    os.utime(photos / "desk.png", (0, 0))
    assert annotate(photos, LABELS, "out", **PLAIN).struck == 1


def test_detect_replaces_only_its_own_file(cli, photos, painted):
    def boxes(*more):
        return cli(*DETECT, "--out", "found.json", *more).code, len(read("found.json")["annotations"])

    assert boxes() == (0, 4)
    painted.paint("photos/new.png", ("cup", (10, 10, 70, 70)))
    assert boxes() == (0, 5)
    assert boxes("--labels", "cup") == (2, 5)
    assert boxes("--labels", "cup", "--force") == (0, 2)
    assert not list(Path().glob(".*"))


def test_two_commands_do_not_write_at_once(photos):
    annotate(photos, LABELS, "out", **PLAIN)
    with journal.Journal(Path("out/journal.sqlite")).held(), pytest.raises(InputError, match="another command"):
        annotate(photos, LABELS, "out", **PLAIN)


def test_a_finished_run_loads_no_model(photos, monkeypatch):
    first = annotate(photos, LABELS, "out", **PLAIN)
    monkeypatch.delattr(plugins, "load_detector")
    assert annotate(photos, LABELS, "out", **PLAIN) == first


def test_a_folder_of_unreadable_files_is_bad_input(cli, painted):
    Path("photos").mkdir()
    for name in ("a.jpg", "b.jpg"):
        Path("photos", name).write_text("no image")
    result = cli(*DETECT, "--out", "found.json")
    assert (result.code, "none of the images" in result.err, Path("found.json").exists()) == (2, True, False)
