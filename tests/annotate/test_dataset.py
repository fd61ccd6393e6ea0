"""What `annotate` writes, and striking."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

pytest.importorskip("scipy")
pytest.importorskip("filelock")
pytest.importorskip("PIL")

import numpy as np
from annotate.support import LABELS, PLAIN, PLAIN_WORDS, contents, read
from PIL import Image

from affordkit.knowledge.graph import Graph
from affordkit.knowledge.packs import builtin_packs, load_pack
from affordkit.perception import plugins
from affordkit.schema.errors import InputError
from affordkit.workflows.annotating import annotate, sheets, strike


@pytest.fixture
def made(photos, painted):
    return annotate(photos, LABELS, "out", segmenter=painted.Thirds(), **PLAIN)


def mask_box(name):
    return Image.open(f"out/part_level_mask/{name.rsplit('_', 2)[0]}/{name}.png").getbbox()


def test_the_papers_json_and_masks(made):
    assert (made.images, made.objects, made.instructions, made.masks) == (4, 5, 10, 10)
    paper = read("out/annotations.json")
    left, right = paper["desk.jpg"]
    assert (left["box"], left["label"], paper["empty.jpg"]) == ([10, 20, 100, 40], "knife", [])
    assert "the knife on the right to cut" in right["explicit_sentence"][0]
    assert " to cut" in right["implicit_sentence"]
    assert [entry["guid"] for entries in paper.values() for entry in entries] == list(range(5))
    assert [mask_box(f"desk_{n}") for n in ("0_0", "0_1", "1_0", "1_1")] == [
        (40, 20, 100, 40),
        (10, 20, 40, 40),
        (160, 20, 220, 40),
        (130, 20, 160, 40),
    ]
    assert Image.open("out/part_level_mask/desk/desk_0_0.png").size == Image.open("out/rgb/desk.jpg").size


def test_every_label_is_marked_as_model_made(made):
    labels = [entry for entries in read("out/annotations.json").values() for entry in entries]
    labels += read("out/manifest.jsonl")
    labels += [note for name in ("objects", "parts") for note in read(f"out/{name}.coco.json")["annotations"]]
    assert [label["made_by"] for label in labels] == ["model"] * 30
    assert read("out/parts.coco.json")["info"]["models"] == {"detector": "painted", "segmenter": "Thirds"}


def test_pycocotools_reads_the_same_masks(made):
    coco = pytest.importorskip("pycocotools.coco").COCO("out/parts.coco.json")
    for row, note in zip(read("out/manifest.jsonl"), coco.anns.values(), strict=True):
        mask = np.asarray(Image.open(f"out/{row['mask']}")) > 0
        assert (coco.annToMask(note) == mask).all()
        assert (note["area"], coco.cats[note["category_id"]]["name"]) == (mask.sum(), row["affordance"])
        assert coco.imgs[note["image_id"]]["file_name"] == row["image"]


def test_equal_names_stay_apart(painted):
    names = ["a/x.png", "b/x.png", "b/X.jpg", "b/é <b>.png", "b/写真.png", "b/画像.png", "b/-x.png"]
    for number, name in enumerate(names):
        painted.paint(f"photos/{name}", ("cup", (number, 0, 60, 60)))
    annotate("photos", LABELS, "out", **PLAIN)
    paper, sources = read("out/annotations.json"), read("out/sources.jsonl")
    assert len({file.name.lower() for file in Path("out/rgb").iterdir()}) == len(names)
    assert {row["source"]: paper[Path(row["image"]).name][0]["box"][0] for row in sources} == {
        name: number for number, name in enumerate(names)
    }
    assert "é &lt;b&gt;.png" in Path("out/sheets/1.html").read_text(encoding="utf-8")


def test_the_copy_is_upright_and_tells_nothing_of_the_camera(painted):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Maker"})
    painted.paint("x.png", ("cup", (10, 20, 70, 60))).rotate(90, expand=True).save("x.png", exif=exif)
    annotate("x.png", LABELS, "out", **PLAIN)
    copy = Image.open("out/rgb/x.jpg")
    assert (copy.size, dict(copy.getexif())) == ((240, 160), {})
    assert read("out/annotations.json")["x.jpg"][0]["box"] == [10, 20, 70, 60]


def test_without_a_model_it_says_that_masks_need_one(cli, photos):
    result = cli("annotate", photos, "--out", "out", *PLAIN_WORDS)
    assert (result.code, "Masks need a model" in result.out) == (0, True)
    assert len(read("out/annotations.json")["desk.jpg"][0]["explicit_sentence"]) == 2
    assert not Path("out/part_level_mask").exists()
    nothing = cli("annotate", photos / "empty.png", "--out", "none", *PLAIN_WORDS, "--json")
    assert (nothing.code, json.loads(nothing.out)["objects"]) == (1, 0)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--labels", " ,"], "at least one label"),
        (["--labels", "x" * 300], "Shorten it"),
        (["--verbs", "guess"], "Choose from both"),
        (["--checker", "clip"], "switched off"),
        (["--workers", "2"], "Give --ray"),
        (["--detector", "paintd"], "Did you mean 'painted'"),
        (["--out", "photos/a"], "holds other files"),
        (["--out", "photos/desk.png"], "is a file"),
        (["--out", "photos"], "outside --out"),
    ],
)
def test_bad_input_is_refused_and_does_not_spoil_the_folder(cli, photos, arguments, message):
    before = contents(photos)
    result = cli("annotate", photos, "--out", "out", *PLAIN_WORDS, *arguments)
    assert (result.code, result.err.count("\n"), contents(photos)) == (2, 1, before)
    assert message in result.err
    assert cli("annotate", photos, "--out", "out", *PLAIN_WORDS).code == 0


def test_a_struck_object_leaves_every_file_and_can_come_back(made, cli, photos, painted):
    before = contents("out")
    assert {"desk:0", "desk:1:1"} <= set(re.findall(r'value="(.*?)"', before["sheets/1.html"].decode()))
    assert json.loads(cli("strike", "out", "desk:0", "desk:1:0", "--json").out)["struck"] == 2
    annotate(photos, LABELS, "out", segmenter=painted.Thirds(), **PLAIN)

    (entry,) = read("out/annotations.json")["desk.jpg"]
    (row,) = (row for row in read("out/manifest.jsonl") if row["image"] == "rgb/desk.jpg")
    assert (entry["box"][0], entry["explicit_sentence"], entry["implicit_sentence"]) == (130, [row["instruction"]], "")
    assert [file.name for file in Path("out/part_level_mask/desk").iterdir()] == ["desk_0_0.png"]
    assert (row["part"], mask_box(row["id"])) == ("handle", (130, 20, 160, 40))
    assert [len(read(f"out/{name}.coco.json")["annotations"]) for name in ("objects", "parts")] == [4, 7]
    assert 'value="desk:0" checked' in Path("out/sheets/1.html").read_text(encoding="utf-8")

    assert cli("strike", "out", "--undo", "desk:0", "desk:1:0").code == 0
    assert contents("out") == before


def test_a_rerun_brings_back_deleted_files_and_spares_corrected_masks(made, photos, painted):
    mask = sorted(Path("out/part_level_mask").rglob("*_0_0.png"))[0]
    strike("out", f"{mask.parent.name}:0:1")
    before = contents("out")
    shutil.rmtree("out/rgb")
    shutil.rmtree("out/part_level_mask")
    annotate(photos, LABELS, "out", segmenter=painted.Thirds(), **PLAIN)
    assert contents("out") == before
    mask.write_bytes(b"corrected")
    annotate(photos, LABELS, "out", segmenter=painted.Thirds(), **PLAIN)
    assert mask.read_bytes() == b"corrected"


def test_a_use_with_no_named_part_does_not_get_the_handles_mask(painted):
    class Handles(painted.Thirds):
        def segment(self, image, instruction):
            return super().segment(image, "handle")

    painted.paint("x.png", ("cup", (20, 20, 110, 90)))
    graph = Graph(
        [*builtin_packs(), load_pack({"format": 1, "objects": {"cup": {"parts": {"handle": ["graspable"]}}}})]
    )
    summary = annotate("x.png", ["cup"], "out", segmenter=Handles(), graph=graph, **PLAIN)
    assert (summary.instructions, [row["part"] for row in read("out/manifest.jsonl")]) == (2, ["handle"])


def test_the_middle_one_loses_its_sentences_with_its_neighbour(painted):
    painted.paint("row.png", *(("cup", (x, 10, x + 50, 60)) for x in (0, 80, 160)))
    annotate("row.png", LABELS, "out", **PLAIN)
    strike("out", "row:0")
    assert [len(entry["explicit_sentence"]) for entry in read("out/annotations.json")["row.jpg"]] == [0, 2]


@pytest.mark.parametrize("wrong", ["desk", "desk:2", "desk:0:2", "desk:-1", "other:0"])
def test_one_wrong_id_strikes_nothing(made, wrong):
    with pytest.raises(InputError, match="nothing has the id"):
        strike("out", ["desk:1", wrong])
    assert strike("out", []).struck == 0


def test_the_sheets_turn_their_pages(photos, monkeypatch):
    monkeypatch.setattr(sheets, "PER_PAGE", 2)
    annotate(photos, LABELS, "out", **PLAIN)
    pages = [page.read_text(encoding="utf-8") for page in sorted(Path("out/sheets").iterdir())]
    assert [(page.count("<figure>"), "Next" in page) for page in pages] == [(2, True), (2, True), (1, False)]


def test_format_1_opens_and_a_newer_one_is_left_alone(tmp_path):
    (out := tmp_path / "out").mkdir()
    with closing(sqlite3.connect(out / "journal.sqlite")) as db:
        db.executescript(Path(__file__).with_name("journal-1.sql").read_text(encoding="utf-8"))
    summary = strike(out, "x:0:1")
    assert (summary.objects, summary.masks) == (1, 1)

    shutil.rmtree(out / "sheets")
    with closing(sqlite3.connect(out / "journal.sqlite")) as db:
        db.execute("PRAGMA user_version = 2")
    before = (out / "journal.sqlite").read_bytes()
    with pytest.raises(InputError, match="newer affordkit"):
        strike(out, "x:0")
    assert ((out / "journal.sqlite").read_bytes(), (out / "sheets").exists()) == (before, False)


def test_corrected_masks_follow_their_instructions_through_strikes(made):
    masks = Path("out/part_level_mask/desk")
    (masks / "desk_0_0.png").write_bytes(b"first")
    Image.new("L", (240, 160), 255).save(masks / "desk_1_1.png")
    before = {file.name: file.read_bytes() for file in masks.iterdir()}
    strike("out", ["desk:0", "desk:1:0"])
    assert {file.name: file.read_bytes() for file in masks.iterdir()} == {"desk_0_0.png": before["desk_1_1.png"]}
    (masks / "desk_0_0.png").write_bytes(b"better")
    strike("out", ["desk:0", "desk:1:0"], undo=True)
    assert {file.name: file.read_bytes() for file in masks.iterdir()} == before | {"desk_1_1.png": b"better"}


def test_a_deleted_photo_leaves_no_trace_and_a_moved_one_keeps_its_work(made, photos, painted):
    painted.paint("photos/private.png", ("cup", (20, 60, 90, 120)))
    annotate(photos, LABELS, "out", segmenter=painted.Thirds(), **PLAIN)
    struck = strike("out", "desk:0")
    (photos / "private.png").unlink()
    (photos / "desk.png").rename(photos / "a" / "bench.png")
    again = annotate(photos, LABELS, "out", segmenter=painted.Thirds(), **PLAIN)
    assert (again.images, again.struck) == (struck.images - 1, struck.struck)
    files = list(Path("out").rglob("*"))
    assert not [
        file for file in files if "private" in file.name or (file.is_file() and b"private." in file.read_bytes())
    ]


def test_an_outliner_masks_the_named_parts_with_no_trained_model(painted, monkeypatch):
    class Shapes:
        def outline(self, image, boxes):
            return np.repeat([np.asarray(image)[..., 2] < 128], len(boxes), axis=0).astype(float)

    monkeypatch.setattr(plugins, "load_outliner", lambda name, device: Shapes())
    image = painted.paint("pan.png")
    for box in ((20, 40, 100, 120), (100, 74, 200, 86)):
        image.paste((painted.REDS["zorbler"], 200, 0), box)
    image.save("pan.png")
    mallet = {"is_a": "item", "parts": {"handle": ["graspable"]}, "uses": ["pound"]}
    graph = Graph([*builtin_packs(), load_pack({"format": 1, "objects": {"zorbler": mallet}})])
    assert annotate("pan.png", ["zorbler"], "out", outliner="sam2", graph=graph, **PLAIN).masks == 1
    (row,) = read("out/manifest.jsonl")
    left, _, right, _ = Image.open(Path("out", row["mask"])).getbbox()
    assert row["part"] == "handle" and left > 95 and right > 190
    with pytest.raises(InputError):
        annotate("pan.png", ["zorbler"], "out", graph=graph, **PLAIN)
