import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

pytest.importorskip("numpy")
pytest.importorskip("PIL")


from perception.constructed import DOOR, GRAPH, LEVER, OPENERS, Colours, Scripted, painted

from affordkit.perception import Corrections, Perceiver, load_image
from affordkit.schema.errors import InputError

SPOT, OTHER_SPOT = (510, 400, 549, 430), (310, 400, 349, 430)
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
KINDS = ["lever handle", "door knob", "pull handle"]


def perceiver(**options):
    unsure = {"lever handle": 0.4, "door knob": 0.2, "pull handle": 0.1}
    detector = Scripted((DOOR, {"door": 0.5}), (SPOT, unsure), (OTHER_SPOT, unsure))
    return Perceiver(GRAPH, detector=detector, **{"embedder": Colours(), **options})


def photo(colour):
    return painted((SPOT, colour), (OTHER_SPOT, BLUE))


def at(seer, image, box=SPOT, labels=KINDS):
    return next(detection for detection in seer.detect(image, labels, threshold=0) if detection.box == box)


def test_a_correction_takes_effect_at_once_and_ends_when_removed():
    seer = perceiver()
    before = at(seer, photo(RED))
    example = perceiver().teach(photo(RED), SPOT, "Door Knob")
    assert (before.label, at(seer, photo(RED)).label) == ("lever handle", "door knob")
    assert "door knob" in [thing.label for thing in seer.scene(photo(RED), OPENERS).objects]
    assert Corrections().remove([example.id]) == 1
    assert at(seer, photo(RED)) == before


def test_examples_carry_over_to_things_that_are_only_similar():
    seer = perceiver()
    seer.teach(photo(RED), SPOT, "door knob")
    seer.teach(photo(GREEN), SPOT, "pull handle")
    reddish, greenish = (at(seer, photo(colour)).kinds for colour in ((200, 60, 110), (60, 200, 110)))
    assert reddish["door knob"] > 20 * reddish["pull handle"]
    assert greenish["pull handle"] > 20 * greenish["door knob"]


def test_something_unlike_every_example_is_left_alone():
    seer = perceiver()
    before = at(seer, photo(RED), OTHER_SPOT)
    seer.teach(photo(RED), SPOT, "door knob")
    seer.teach(photo(GREEN), SPOT, "pull handle")
    after = at(seer, photo(RED), OTHER_SPOT)
    assert (after.label, after.kinds) == (before.label, pytest.approx(before.kinds))
    assert after.score == pytest.approx(before.score)


def test_teaching_one_class_does_not_spoil_the_others():
    seer = perceiver()
    before = at(seer, photo(RED), DOOR, ["door"]).score
    seer.teach(photo(RED), SPOT, "door knob")
    assert at(seer, photo(RED), DOOR, ["door"]).score == pytest.approx(before)
    assert at(seer, photo(GREEN)).label == "lever handle"


@pytest.mark.parametrize("label", [None, "None of these", "towel hook"])
def test_a_false_detection_can_be_taught_away(label):
    seer = perceiver()
    seer.teach(photo(RED), SPOT, label)
    assert [thing.box for thing in seer.scene(photo(RED), OPENERS).objects if thing.part_of] == [OTHER_SPOT]


def test_a_thing_that_the_detector_has_no_word_for_can_be_taught():
    seer = perceiver()
    assert seer.scene(photo(RED), ["zorbl"]).objects == ()
    seer.teach(photo(RED), SPOT, "zorbl")
    assert [(thing.label, thing.box) for thing in seer.scene(photo(RED), ["zorbl"]).objects] == [("zorbl", SPOT)]


def test_corrections_survive_a_change_of_model_and_are_embedded_once(tmp_path):
    photo(RED).save(tmp_path / "hall.png")
    perceiver().teach(tmp_path / "hall.png", SPOT, "door knob")
    at(perceiver(), photo(RED))
    (tmp_path / "hall.png").unlink()
    first, second = Colours("another"), Colours("another")
    for embedder in (first, second, "detector"):
        assert at(perceiver(embedder=embedder), photo(RED)).label == "door knob"
    assert first.calls == second.calls + 1


def test_the_method_of_the_paper():
    seer = perceiver(method="paper")
    seer.teach(photo(RED), SPOT, "door knob")
    seer.teach(photo(GREEN), SPOT, "pull handle")
    found = at(seer, photo((200, 150, 0)))
    cosine, across, up = 0.8, 1 - (560 - 529.5) / 260, 1 - (415 - 400) / 600
    assert (found.label, found.score) == ("door knob", pytest.approx(cosine * 0.5 * across * up))


def test_teaching_a_box_again_relabels_it():
    seer = perceiver()
    first, second = (seer.teach(photo(RED), SPOT, label) for label in ("door knob", "pull handle"))
    assert (first.id, Corrections().examples()) == (second.id, [second])
    assert at(seer, photo(RED)).label == "pull handle"


@pytest.mark.parametrize(
    "box", [(2000, 0, 2100, 50), (50, 50, 10, 10), (0, 0, float("nan"), 5), (0.1, 0.1, 0.5, 0.5), (1, 2)]
)
def test_one_bad_box_stores_nothing(box):
    with pytest.raises(InputError, match="covers nothing"):
        Corrections().add([(load_image(photo(RED)), [(SPOT, "door knob"), (box, "door")])])
    assert Corrections().examples() == []


def test_removal_leaves_no_pixels_and_reading_creates_nothing(home):
    store = Corrections()
    assert (store.examples(), home.exists()) == ([], False)
    perceiver().teach(photo(RED), SPOT, "door knob")
    assert b"JFIF" in store.file.read_bytes()
    store.remove(label="Door Knob")
    assert b"JFIF" not in store.file.read_bytes() and b"PNG" not in store.file.read_bytes()


def test_threads_teach_and_ask_at_once():
    seer = perceiver()

    def work(number):
        seer.teach(photo((255, number, 0)), SPOT, "door knob")
        return at(seer, photo(RED)).label

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(work, range(8))) == {"door knob"}
    assert len(Corrections().examples()) == 8


def test_format_1_opens_and_a_newer_one_is_refused_untouched(tmp_path):
    store = Corrections(tmp_path / "corrections.sqlite")
    with closing(sqlite3.connect(store.file)) as db:
        db.executescript((Path(__file__).parent / "corrections-1.sql").read_text())
    (example,) = store.examples()
    assert (example.label, example.box, store.crop(example).getpixel((5, 5))) == ("door knob", (4, 4, 12, 12), RED)
    with closing(sqlite3.connect(store.file)) as db:
        db.execute("PRAGMA user_version = 2")
    before = store.file.read_bytes()
    with pytest.raises(InputError, match="format 2"):
        store.add([(load_image(photo(RED)), [(SPOT, "door")])])
    assert store.file.read_bytes() == before


def test_a_box_that_the_detector_has_nothing_near_is_found_on_its_own_photo():
    perceiver = Perceiver(detector=Scripted((DOOR, {"door": 0.5})), embedder=Colours())
    perceiver.teach(photo := painted((LEVER, "red")), LEVER, "lever handle")
    assert [thing.box for thing in perceiver.scene(photo, ["door", "lever handle"]).objects] == [DOOR, LEVER]
    assert len(perceiver.scene(painted(), ["door", "lever handle"]).objects) == 1


def test_a_faint_and_badly_placed_box_is_raised_and_corrected_on_another_photo():
    rows = (DOOR, {"door": 0.5}), ((100, 100, 200, 200), {"mug": 0.01}), ((700, 100, 800, 200), {"mug": 0.3})
    perceiver = Perceiver(detector=Scripted(*rows), embedder=Colours())
    perceiver.teach(painted(((0, 0, 250, 250), "red")), (130, 100, 200, 150), "mug")
    found = perceiver.detect(painted(((0, 0, 260, 260), "red")), ["mug"], threshold=0.2)
    assert sorted(each.box for each in found) == [pytest.approx((130, 100, 200, 150), abs=10), rows[2][0]]
