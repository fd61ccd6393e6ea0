import json
import os
import sys
from pathlib import Path

import pytest

pytest.importorskip("numpy")
pytest.importorskip("PIL")

import numpy as np
from perception.constructed import DOOR, LEVER, Colours, Scripted, painted
from PIL import Image

from affordkit import Engine
from affordkit.perception import plugins


@pytest.fixture(autouse=True)
def hall(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    detector = Scripted((DOOR, {"door": 0.5}), (LEVER, {"lever handle": 0.6}))
    monkeypatch.setattr(plugins, "load_detector", lambda *_: detector)
    monkeypatch.setattr(plugins, "load_embedder", lambda *_: Colours())
    (tmp_path / "photos").mkdir()
    painted((LEVER, "red"), ((10, 10, 90, 90), "blue")).save("photos/hall.png")


@pytest.fixture
def coco(tmp_path):
    def write(*boxes, encoding="utf-8", **image):
        content = {
            "images": [{"id": 1, "file_name": "hall.png", "width": 1000, "height": 800, **image}],
            "categories": [{"id": n, "name": label} for n, (label, _) in enumerate(boxes)],
            "annotations": [
                {"image_id": 1, "category_id": n, "bbox": [x0, y0, x1 - x0, y1 - y0], "segmentation": []}
                for n, (_, (x0, y0, x1, y1)) in enumerate(boxes)
            ],
        }
        (tmp_path / "boxes.json").write_text(json.dumps(content), encoding=encoding)
        return "boxes.json"

    return write


def test_detect_reports_a_bad_file_and_goes_on(cli, tmp_path):
    (tmp_path / "photos" / "broken [red].jpg").write_text("no image")
    result = cli("detect", "photos", "--labels", "Door, lever_handle,", "--out", "found.json", "--json")
    found = json.loads((tmp_path / "found.json").read_text())
    assert (result.code, json.loads(result.out)["images"]) == (0, 1)
    assert "broken [red].jpg" in result.err
    assert [category["name"] for category in found["categories"]] == ["Door", "lever_handle"]
    assert found["images"] == [{"id": 1, "file_name": "hall.png", "width": 1000, "height": 800}]
    assert {note["category_id"]: note["bbox"] for note in found["annotations"]} == {
        1: [300, 100, 260, 600],
        2: [500, 400, 50, 20],
    }


def test_what_detect_writes_serves_ask(cli):
    assert cli("detect", "photos/hall.png", "--goal", "open the door", "--out", "found.json").code == 0
    result = cli("ask", "open the door", "--image", "photos/hall.png", "--detections", "found.json", "--json")
    assert json.loads(result.out)["plans"][0]["steps"][0]["box"] == list(LEVER)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["photos"], "either --labels"),
        (["photos", "--labels", ","], "at least one label"),
        (["photos", "--goal", "xyzzy plugh"], "nothing to look for"),
        (["nowhere", "--labels", "door"], "no such file"),
        (["found.json", "--labels", "door"], "not an image"),
        (["photos", "--labels", "door", "--method", "papr"], "Did you mean 'paper'"),
        (["photos", "--labels", "door", "--out", "photos/hall.png"], "cannot be written"),
    ],
)
def test_detect_refuses_bad_input_and_keeps_an_earlier_result(cli, tmp_path, arguments, message):
    (tmp_path / "found.json").write_text("earlier")
    result = cli("detect", "--out", "found.json", *arguments)
    assert (result.code, result.err.count("\n"), (tmp_path / "found.json").read_text()) == (2, 1, "earlier")
    assert message in result.err


def test_teach_list_and_remove(cli, coco):
    def verbs():
        return [step.verb for step in Engine().ask("open the door", image="photos/hall.png").plans[0].steps]

    assert cli("teach", coco(("door knob", LEVER)), "--images", "photos").out == "Taught door knob (1).\n"
    assert "twist" in verbs()
    assert cli("teach", "photos/hall.png", "--box", "10,10,90,90", "--label", "none").code == 0
    listed = json.loads(cli("corrections", "list", "--json").out)
    assert [(row["label"], row["source"]) for row in listed] == [
        ("door knob", "hall.png"),
        ("none of these", "hall.png"),
    ]
    assert cli("corrections", "remove").code == cli("corrections", "remove", "99").code == 2
    assert cli("corrections", "remove", listed[0]["id"]).out == "Removed 1.\n"
    assert "push down" in verbs()
    cli("corrections", "remove", "--all")
    assert cli("corrections", "list").out == "Nothing has been taught.\n"


@pytest.mark.parametrize(
    ("box", "options"),
    [
        (LEVER, {"encoding": "utf-8-sig"}),
        (LEVER, {"file_name": "C:\\Users\\me\\export\\hall.png"}),
        (LEVER, {"file_name": "../images/hall.png", "id": "1"}),
        (LEVER, {"file_name": " Hall.PNG "}),
        (LEVER, {"width": None, "height": 0}),
        ((250, 200, 275, 210), {"width": 500, "height": 400}),
    ],
)
def test_coco_files_as_tools_save_them(cli, coco, box, options):
    file = coco(("door knob", box), **options)
    assert json.loads(cli("teach", file, "--images", "photos", "--json").out)[0]["box"] == list(LEVER)
    assert LEVER in [
        o.box for o in Engine().ask("open the door", image="photos/hall.png", detections=file).scene.objects
    ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"width": 800, "height": 1000}, "EXIF"),
        ({"file_name": "yard.png"}, "'yard.png' is not in"),
        ({"id": 2}, "the id 1"),
    ],
)
def test_teach_names_the_fault(cli, coco, options, message):
    result = cli("teach", coco(("door knob", LEVER), **options), "--images", "photos")
    assert (result.code, message in result.err) == (2, True)


@pytest.mark.parametrize("label", ["Lever_Handle", "door handle", "handle", "silver door handles"])
def test_given_detections_are_read_by_the_graph_and_tied(coco, label):
    file = coco(("door", DOOR), (label, LEVER), ("push bar", (700, 400, 980, 430)), ("person", (0, 0, 200, 700)))
    answer = Engine().ask("open the door", image="photos/hall.png", detections=file)
    assert answer.plans[0].steps[0].box == LEVER
    assert [thing.box for thing in answer.scene.objects] == [(0, 0, 200, 700), DOOR, LEVER]


def test_a_label_with_colour_codes_is_not_taught(cli, coco):
    assert "control character" in cli("teach", coco(("\x1b[32mdoor\x1b[0m", DOOR)), "--images", "photos").err


def test_supervision_detections():
    sv = pytest.importorskip("supervision")
    names = {"class_name": np.array(["door", "door knob"])}
    found = sv.Detections(np.array([DOOR, LEVER], dtype=float), confidence=np.array([0.9, 0.5]), data=names)
    plan = Engine().ask("open the door", image=np.asarray(painted()), detections=found).plans[0]
    assert (plan.steps[1].verb, plan.confidence) == ("twist", pytest.approx(0.45))
    assert Engine().ask("open the door", image=painted(), detections=sv.Detections.empty()).status == "not_seen"


def test_ask_draws_the_plan_but_never_over_the_photo(cli):
    assert cli("ask", "open the door", "--image", "photos/hall.png", "--draw", "out.png").code == 0
    with Image.open("out.png") as drawn:
        assert drawn.getpixel((512, 410)) == (0xD5, 0x5E, 0)
        assert drawn.getpixel((549, 410)) == (0xE6, 0x9F, 0)
    for name in ("photos/hall.png", "out.txt", "out.png/out.png"):
        assert cli("ask", "open the door", "--image", "photos/hall.png", "--draw", name).code == 2


@pytest.mark.parametrize("name", ["new/out.png", "out.JPG", "out.webp"])
def test_a_drawing_replaces_only_an_earlier_drawing(cli, name):
    command = ["ask", "open the door", "--image", "photos/hall.png", "--draw", name]
    assert cli(*command).code == cli(*command).code == 0
    painted().save(name)
    photo = Path(name).read_bytes()
    assert ("--force" in cli(*command).err, Path(name).read_bytes()) == (True, photo)
    assert cli(*command, "--force").code == 0
    assert Path(name).read_bytes() != photo


def test_a_coco_file_finds_an_image_whose_accents_are_composed_otherwise(cli, coco):
    Path("photos/hall.png").rename("photos/entre\u0301e.png")
    file = coco(("door", DOOR), ("door knob", LEVER), file_name="entr\u00e9e.png")
    assert cli("teach", file, "--images", "photos").code == 0
    assert cli("ask", "open the door", "--image", "photos/entre\u0301e.png", "--detections", file).code == 0


def test_names_that_differ_only_in_case_are_not_confused(cli, coco):
    painted().save("photos/HALL.png")
    if len(list(Path("photos").iterdir())) < 2:
        pytest.skip("this disk ignores letter case")
    assert "is not in" in cli("teach", coco(("door", DOOR), file_name="Hall.png"), "--images", "photos").err
    taught = cli("teach", coco(("door", DOOR), file_name="HALL.png"), "--images", "photos", "--json")
    assert json.loads(taught.out)[0]["source"] == "HALL.png"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_photo_whose_name_is_not_utf8(cli):
    photo = Path("photos/hall.png").rename(os.fsdecode(b"photos/entr\xe9e.png"))
    assert cli("teach", photo, "--box", "10,10,90,90", "--label", "none", "--json").code == 0
    assert "entr?e.png" in cli("corrections", "list").out
    Path(os.fsdecode(b"photos/cass\xe9.png")).write_text("no image")
    assert (
        len(json.loads(cli("detect", "photos", "--labels", "door", "--out", "a/b.json", "--json").out)["skipped"]) == 1
    )


def test_what_a_plug_in_prints_does_not_spoil_json(cli, monkeypatch):
    def load(*_):
        print("loading weights")
        return Scripted((DOOR, {"door": 0.5}), (LEVER, {"lever handle": 0.6}))

    monkeypatch.setattr(plugins, "load_detector", load)
    result = cli("ask", "open the door", "--image", "photos/hall.png", "--json")
    assert (json.loads(result.out)["status"], "loading weights" in result.err) == ("solved", True)


def test_described_labels_keep_their_words_and_are_tied(coco):
    file = coco(("red door", DOOR), ("blue door", (560, 100, 820, 700)), ("black lever handle", LEVER))
    answer = Engine().ask("open the red door", image="photos/hall.png", detections=file)
    assert {thing.label: thing.part_of for thing in answer.scene.objects} == {
        "red door": None,
        "blue door": None,
        "black lever handle": "red-door-1",
    }
    assert answer.plans[0].steps[0].box == LEVER
    assert not Engine().ask("open the blue door", image="photos/hall.png", detections=file).plans
