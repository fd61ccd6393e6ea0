import json
from random import Random

import pytest

from affordkit.schema.errors import InputError

np = pytest.importorskip("numpy")
Image = pytest.importorskip("PIL.Image")
pytestmark = pytest.mark.usefixtures("kbag")

ROW = {"id": "a", "image": "a.png", "instruction": "hold it", "mask": "m/a.png"}


def block(x0, x1, value=1):
    labels = np.zeros((20, 40), np.uint8)
    labels[4:16, x0:x1] = value
    return labels


def write(file, content):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(content) if isinstance(content, str) else Image.fromarray(content).save(file)
    return file


def test_a_manifest_as_windows_saves_it(kbag, tmp_path):
    clean = kbag.read_samples(write(tmp_path / "clean.jsonl", json.dumps(ROW)))
    row = {"ID": "a", "Image": "a.png", "instruction": " hold it", "mask": "m\\a.png", "part": None, "note": 1}
    (tmp_path / "saved.jsonl").write_bytes(f"\ufeff\r\n{json.dumps(row)}\r\n\r\n".encode())
    assert kbag.read_samples(tmp_path / "saved.jsonl") == clean


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{", "not valid JSON"),
        ("[1]", "a row is an object"),
        (json.dumps({"id": "b", "image": "b.png"}), "instruction"),
        (json.dumps(ROW | {"id": "A"}), "also on line 1"),
        (json.dumps(ROW | {"id": "../b"}), "cannot be a file's name"),
        (json.dumps(ROW | {"id": "b", "instruction": "x" * 1001}), "1000"),
    ],
)
def test_a_bad_row_is_named_by_its_line(kbag, tmp_path, line, message):
    with pytest.raises(InputError, match=rf"rows.jsonl:2: .*{message}"):
        kbag.read_samples(write(tmp_path / "rows.jsonl", f"{json.dumps(ROW)}\n{line}\n"))


def recoloured(colours, indices):
    image = Image.fromarray(indices).convert("P")
    image.putpalette(colours)
    return image


def test_a_mask_without_a_background_is_named(kbag, tmp_path):
    from affordkit.perception.kbag.samples import check

    write(tmp_path / "a.png", block(0, 5))
    write(tmp_path / "m" / "a.png", np.dstack([block(0, 5, 200) + 20] * 3))
    with pytest.raises(InputError, match=r"a.png: the mask has no background"):
        check(kbag.read_samples(write(tmp_path / "rows.jsonl", json.dumps(ROW))))


def test_the_papers_json_as_people_edit_it(kbag, tmp_path):
    knives = [
        {
            "Label": "knife",
            "Explicit_Sentence": [f"Pass the knife to {use}", None],
            "implicit_sentence": "Something to cut",
        }
        for use in ("cut food", "cut")
    ]
    for name in ("s_0_0", "s_1_0"):
        write(tmp_path / "part_level_mask" / "s" / f"{name}.png", block(0, 5))
    found = kbag.read_samples(write(tmp_path / "labels.json", json.dumps({"s.jpg ": knives})))
    assert [(s.image.name, s.affordance, s.paraphrases) for s in found] == [("s.jpg", "cut", ())] * 2


def test_a_mask_means_the_same_however_it_is_saved(tmp_path):
    from affordkit.perception.kbag.samples import Truth

    mask = block(8, 24)
    none, palette = np.zeros_like(mask), Image.fromarray(mask).convert("P")
    palette.putpalette([0, 0, 0, 128, 0, 0])
    forms = {
        "ones.png": Image.fromarray(mask),
        "bits.png": Image.fromarray(mask > 0),
        "deep.png": Image.fromarray(mask.astype(np.uint16) * 256),
        "blue.png": Image.fromarray(np.dstack([none, none, mask])),
        "opaque.png": Image.fromarray(mask * 255).convert("RGBA"),
        "layer.png": Image.fromarray(np.dstack([none, none, none, mask * 255])),
        "palette.png": palette,
        "purple.png": recoloured([68, 1, 84, 253, 231, 37], mask),
        "black second.png": recoloured([255, 255, 255, 0, 0, 0], 1 - mask),
        "clear corner.png": Image.fromarray(np.dstack([mask * 255] * 3 + [255 - block(0, 1) * 255])),
        "lossy.jpg": Image.fromarray(mask * 255),
    }
    for name, image in forms.items():
        image.save(tmp_path / name)
        assert (Truth(tmp_path / name).read() == mask).all(), name
    np.save(tmp_path / "pickled.npy", np.array([mask], dtype=object))
    with pytest.raises(InputError, match="cannot be read"):
        Truth(tmp_path / "pickled.npy").read()


def test_the_papers_json(kbag, tmp_path, caplog):
    knife = {"box": [0, 0, 9, 9], "guid": 0, "label": "knife", "implicit_sentence": "I need something to cut"}
    cup = {"label": "cup", "explicit_sentence": ["", "Bring the cup to contain"], "implicit_sentence": ""}
    objects = [knife | {"explicit_sentence": ["Hand me the knife to cut", "Hand me the knife to grasp"]}, cup]
    for name in ("s_0_0", "s_1_1"):
        write(tmp_path / "part_level_mask" / "s" / f"{name}.png", block(0, 5))
    cut, contain = kbag.read_samples(write(tmp_path / "labels.json", json.dumps({"s.jpg": objects})))
    assert (cut.id, cut.affordance, cut.paraphrases) == ("s_0_0", "cut", ("I need something to cut",))
    assert (contain.id, contain.object, contain.image) == ("s_1_1", "cup", tmp_path / "rgb" / "s.jpg")
    assert "s_0_1.png" in caplog.text


def test_iit_aff_has_its_own_ids_objects_and_splits(kbag, tmp_path):
    labels = block(0, 8, 5) + block(8, 16, 2) + block(22, 30, 5) + block(30, 38, 1)
    for name in "abc":
        write(tmp_path / "affordances_labels" / f"{name}.txt", "\n".join(" ".join(map(str, row)) for row in labels))
        write(tmp_path / "object_labels" / f"{name}.txt", "4 0 4 24 16\n2 22 4 38 16\n")  # The boxes overlap.
    for file, names in {"train_and_val.txt": "a.jpg\nb.jpg\n", "val.txt": "b.jpg\n", "test.txt": "c.jpg\n"}.items():
        write(tmp_path / file, names)
    for split, name in {"train": "a", "val": "b", "test": "c"}.items():
        found = {(s.object, s.affordance): s for s in kbag.read_samples(tmp_path, split=split)}
        assert {sample.image.name for sample in found.values()} == {f"{name}.jpg"}
    assert set(found) == {("knife", "grasp"), ("knife", "cut"), ("pan", "grasp"), ("pan", "contain")}
    assert (found["knife", "grasp"].mask() == block(0, 8)).all()
    assert "Find something to cut" in found["knife", "cut"].paraphrases
    assert not any("something" in each for each in found["pan", "grasp"].paraphrases)


def test_umd_has_other_ids_and_is_split_by_tool(kbag, tmp_path):
    from scipy.io import savemat

    for tool in ("mallet_01", "mallet_02"):
        frame = write(tmp_path / "tools" / tool / f"{tool}_00000001_rgb.jpg", block(0, 1))
        savemat(frame.with_name(f"{tool}_00000001_label.mat"), {"gt_label": block(0, 8, 1) + block(8, 16, 5)})
    write(tmp_path / "category_split.txt", "1 Mallet_01\n2 mallet_02\n")
    write(tmp_path / "tools" / "mallet_01" / "._mallet_01_00000001_rgb.jpg", "what macOS leaves")
    for folder in (tmp_path, tmp_path / "tools"):
        grasp, pound = kbag.read_samples(folder, split="train")
        assert (grasp.id, pound.instruction) == ("mallet_01_00000001-grasp", "Use the mallet to pound")
        assert (pound.mask() == block(8, 16)).all()
        assert {sample.image.parent.name for sample in kbag.read_samples(folder, split="val")} == {"mallet_02"}


def test_real_umd_frames(kbag, data):
    from affordkit.perception.kbag.samples import check

    check(samples := kbag.read_samples(data / "native" / "umd"))
    assert {s.affordance for s in samples if s.object == "mug"} == {"grasp", "contain", "wrap-grasp"}
    assert {s.affordance for s in samples if s.object == "turner"} == {"grasp", "support"}


def test_a_close_window_holds_the_mask_and_stays_in_the_image():
    from affordkit.perception.kbag.views import close_window

    chance = Random(0)
    for _ in range(300):
        mask = np.zeros((chance.randint(1, 60), chance.randint(1, 60)), bool)
        for _ in range(2):
            mask[chance.randrange(mask.shape[0]), chance.randrange(mask.shape[1])] = True
        x0, y0, x1, y1 = close_window(mask, chance.choice([None, chance]))
        assert 0 <= x0 < x1 <= mask.shape[1] and 0 <= y0 < y1 <= mask.shape[0]
        assert mask[y0:y1, x0:x1].sum() == mask.sum()


def test_metrics():
    from affordkit.perception.kbag.metrics import iou, weighted_f

    truth, nothing = block(8, 24) > 0, block(0, 0) > 0
    assert iou(block(12, 28) > 0, truth) == 0.6
    assert [weighted_f(truth, truth), weighted_f(nothing, truth), weighted_f(nothing, nothing)] == [1, 0, 1]
    # The values that PySODMetrics 1.6.2 gives.
    assert weighted_f(block(12, 28) > 0, truth) == pytest.approx(0.75518038)
    assert weighted_f(block(20, 40) > 0, truth) == pytest.approx(0.20598907)
