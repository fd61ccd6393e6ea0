"""The specialist, the judge's own search, and the names that a box may get."""

import random

import pytest

pytest.importorskip("numpy")
pytest.importorskip("PIL")
pytest.importorskip("scipy")

import numpy as np
from perception.constructed import DOOR, LEVER, SIZE, STRETCHED, Colours, Paint, Scripted, Words, painted

from affordkit import Engine
from affordkit.perception import Perceiver
from affordkit.schema.errors import InputError
from affordkit.schema.vision import Proposals

BOX, OTHER, SPECK = (100, 300, 300, 500), (600, 300, 800, 500), (100, 300, 112, 312)


class Knowing:
    """A specialist. Each row is a box, a label and its chance."""

    labels = ("cup", "refrigerator")

    def __init__(self, *rows):
        self.rows, self.calls = rows, 0

    def detect(self, photo):
        self.calls += 1
        scores = [[chance * (label == known) for known in self.labels] for _, label, chance in self.rows]
        return Proposals(np.reshape([row[0] for row in self.rows], (-1, 4)).astype(float), np.reshape(scores, (-1, 2)))


def chances(label, rows, **helpers):
    scene = Perceiver(detector=Scripted(*rows), **helpers).scene(painted(), [label])
    return {thing.box: thing.confidence for thing in scene.objects}


def test_a_faint_find_is_dropped_or_borne_out():
    rows = [(BOX, {"fridge": 0.17}), (OTHER, {"fridge": 0.17})]
    alone = chances("fridge", rows)
    both = chances("fridge", rows, specialist=Knowing((OTHER, "refrigerator", 0.95)))
    assert set(alone) == {BOX, OTHER} and set(both) == {OTHER} and both[OTHER] > alone[OTHER]


def test_what_only_the_specialist_sees_is_found_but_not_sure():
    assert 0.3 < chances("cup", [], specialist=Knowing((BOX, "cup", 0.98)))[BOX] < 0.5


def test_a_cup_is_no_evidence_of_a_mug_but_no_cup_is_evidence_against():
    rows = [(BOX, {"mug": 0.3})]
    assert chances("mug", rows, specialist=Knowing((BOX, "cup", 0.99), (OTHER, "cup", 0.99))) == chances("mug", rows)
    assert chances("mug", rows, specialist=Knowing())[BOX] < chances("mug", rows)[BOX]


def test_it_has_no_say_on_what_it_does_not_know_or_cannot_see():
    specialist, kettle, speck = Knowing(), [(BOX, {"kettle": 0.2})], [(SPECK, {"cup": 0.2})]
    assert chances("kettle", kettle, specialist=specialist) == chances("kettle", kettle) and not specialist.calls
    assert chances("cup", speck, specialist=specialist) == chances("cup", speck) != {}


@pytest.mark.parametrize("seed", range(10))
def test_more_backing_never_lowers_a_confidence(seed):
    chance = random.Random(seed)
    rows, backings = [(BOX, {"cup": chance.uniform(0.05, 0.9)})], sorted(chance.random() for _ in range(3))
    found = [chances("cup", rows, specialist=Knowing((BOX, "cup", each))).get(BOX, 0) for each in backings]
    assert found == sorted(found)


def test_a_specialist_with_the_wrong_shape_is_named():
    specialist = Knowing()
    specialist.detect = lambda photo: Proposals(np.zeros((1, 4)), np.zeros((1, 5)))
    with pytest.raises(InputError, match="specialist"):
        chances("cup", [], specialist=specialist)


def test_the_judge_finds_what_the_detector_barely_saw_and_is_never_sure_of_it():
    rows = [(BOX, {"drawer": 0.01})]
    assert 0.3 < chances("drawer", rows, judge=Words(drawer=6))[BOX] < 0.5
    assert not chances("drawer", rows, judge=Words(drawer=6, sink=6))


def test_the_judge_searches_only_a_frame_that_shows_the_thing():
    class Crops(Words):
        def fits(self, image, texts, regions=None):
            return super().fits(image, texts, regions) - 20 * (image.size == SIZE)

    assert not chances("drawer", [(BOX, {"drawer": 0.01})], judge=Crops(drawer=6))


def test_a_class_is_found_by_its_everyday_kinds():
    assert set(chances("cup", [(BOX, {"mug": 0.5})])) == {BOX}
    assert not chances("mug", [(BOX, {"cup": 0.5})])


def test_of_two_names_with_one_noun_the_goals_own_is_kept():
    detector = Scripted((BOX, {"table": 0.5, "table tennis table": 0.55}))
    scene = Engine(perceiver={"detector": detector}).ask("wipe the table", image=painted()).scene
    assert [thing.label for thing in scene.objects] == ["table"]


def test_the_specialist_does_not_bring_back_what_was_taught_to_be_nothing():
    image, helpers = painted((BOX, "red")), {"embedder": Colours(), "specialist": Knowing((BOX, "cup", 0.99))}
    perceiver = Perceiver(detector=Scripted((BOX, {"cup": 0.01})), **helpers)
    assert perceiver.scene(image, ["cup"]).objects
    perceiver.teach(image, BOX, None)
    assert not perceiver.scene(image, ["cup"]).objects


@pytest.mark.parametrize(
    ("goal", "label", "part"),
    [
        ("close the oven", "oven", "handle"),
        ("turn on the tap", "faucet", "tap lever"),
        ("turn on the light", "light switch", "switch toggle"),
    ],
)
def test_a_fixture_is_never_worked_at_its_middle_for_want_of_its_control(goal, label, part):
    engine = Engine(perceiver={"detector": Scripted((BOX, {label: 0.7})), "outliner": Paint()})
    plan = engine.ask(goal, image=painted((BOX, "red"))).plans[0]
    assert (plan.steps[0].part, plan.steps[0].point) == (part, None) and plan.confidence < 0.5


def test_an_opener_that_both_views_show_beats_one_that_only_the_padded_view_prefers():
    other = (310, 400, 360, 420)
    views = {SIZE: (0.5, 0.3), STRETCHED: (0.01, 0.5)}

    class Fickle(Scripted):
        def propose(self, photo, concepts):
            scores = zip((other, LEVER), views[photo.pixels.size], strict=True)
            self.rows = [(DOOR, {"door": 0.6}), *((box, {"lever handle": score}) for box, score in scores)]
            return super().propose(photo, concepts)

    step = (
        Engine(perceiver={"detector": Fickle(), "judge": Words()})
        .ask("open the door", image=painted())
        .plans[0]
        .steps[0]
    )
    assert step.box == pytest.approx(LEVER, abs=0.1)
