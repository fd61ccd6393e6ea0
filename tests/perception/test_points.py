"""A point is on its part, or there is none."""

import pytest

pytest.importorskip("numpy")
pytest.importorskip("PIL")
pytest.importorskip("scipy")

import numpy as np
from perception.constructed import DOOR, Finding, Paint, Scripted, Words, painted
from PIL import Image, ImageDraw

from affordkit import Engine
from affordkit.perception import Perceiver, plugins, shapes
from affordkit.schema.errors import InputError

RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 255, 0)
BOX = (400, 380, 550, 440)


def first_step(goal, image, detector, **options):
    engine = Engine(perceiver={"detector": detector, "outliner": Paint(), **options})
    answer = engine.ask(goal, image=image)
    return answer.plans[0].steps[0], answer


def colour_at(image, point):
    return image.getpixel((int(point[0]), int(point[1])))


@pytest.mark.parametrize(("rose", "free"), [((510, 380, 550, 440), (400, 460)), ((400, 380, 440, 440), (490, 550))])
def test_a_lever_is_gripped_on_its_free_end_whichever_way_it_points(rose, free):
    image = painted((rose, RED), ((400, 424, 550, 440), RED))
    step, answer = first_step("open the door", image, Scripted((DOOR, {"door": 0.5}), (BOX, {"lever handle": 0.7})))
    assert colour_at(image, step.point) == RED and free[0] < step.point[0] < free[1]
    assert step.mask.to_array()[int(step.point[1]), int(step.point[0])] and step.box == BOX
    assert next(thing.point for thing in answer.scene.objects if thing.part_of) == step.point


def test_a_box_with_nothing_in_it_gets_no_point():
    step, _ = first_step("open the door", painted(), Scripted((DOOR, {"door": 0.5}), (BOX, {"lever handle": 0.7})))
    assert (step.box, step.point, step.mask) == (BOX, None, None)


def test_an_outline_of_the_background_is_never_gripped():
    class Inverted(Paint):
        def outline(self, image, boxes):
            everything = Image.new("RGB", image.size)
            return super().outline(everything, boxes) - super().outline(image, boxes)

    detector = Scripted((DOOR, {"door": 0.5}), (BOX, {"lever handle": 0.7}))
    assert (
        first_step("open the door", painted(((425, 392, 525, 428), RED)), detector, outliner=Inverted())[0].point
        is None
    )


def test_a_hollow_thing_is_not_gripped_in_its_hole():
    ImageDraw.Draw(image := painted()).ellipse((100, 100, 300, 300), outline=BLUE, width=25)
    assert colour_at(image, first_step("pick up the tape", image, Finding(tape=BLUE))[0].point) == BLUE


def test_a_drawer_is_pushed_at_its_front():
    step, _ = first_step("close the drawer", painted(((200, 200, 700, 600), BLUE)), Finding(drawer=BLUE))
    assert 550 < step.point[1] < 600


def test_a_part_is_found_by_its_name():
    image = painted(((100, 300, 200, 340), RED), ((200, 300, 400, 340), BLUE))
    detector = Finding(knife=[RED, BLUE], handle=RED, knife_handle=RED, knife_blade=BLUE)
    step, _ = first_step("pick up the knife", image, detector, judge=Words())
    assert step.part == "handle" and colour_at(image, step.point) == RED
    found = Perceiver(detector=detector, outliner=Paint()).find_part(image, "knife", "handle")
    assert found.found_by == "outliner" and colour_at(image, found.point) == RED


def test_the_one_long_limb_of_a_pan_is_its_handle():
    image = painted(((100, 200, 300, 400), BLUE), ((300, 290, 480, 315), RED))
    assert colour_at(image, first_step("pick up the pan", image, Finding(pan=[RED, BLUE]))[0].point) == RED


def test_a_part_that_does_not_show_gets_no_point_and_the_plan_is_unsure():
    image = painted(((100, 200, 600, 600), BLUE), ((200, 300, 300, 400), GREEN))
    step, answer = first_step("turn off the stove", image, Finding(stove=[BLUE, GREEN], pot=GREEN))
    assert step.part and step.point is None and answer.plans[0].confidence < 0.5


def test_a_trained_mask_stands_and_the_search_fills_its_gaps():
    image = painted(((100, 300, 200, 340), RED), ((200, 300, 400, 340), BLUE))
    options = {"detector": Finding(knife=[RED, BLUE], handle=RED, knife_handle=RED), "outliner": Paint()}

    class Trained:
        def __init__(self, colour):
            self.colour = colour

        def segment(self, image, instruction):
            return (np.asarray(image) == self.colour).all(axis=2).astype(np.float32)

    for colour in (RED, GREEN):
        step = (
            Engine(perceiver=options, segmenter=Trained(colour)).ask("pick up the knife", image=image).plans[0].steps[0]
        )
        assert colour_at(image, step.point) == RED and (colour != RED or step.box == (100, 300, 200, 340))


def test_the_plans_after_a_reply_have_their_outlines():
    image = painted(((100, 100, 200, 200), RED), ((500, 100, 600, 200), RED))
    rows = (((100, 100, 200, 200), {"apple": 0.7}), ((500, 100, 600, 200), {"apple": 0.7}))
    engine = Engine(perceiver={"detector": Scripted(*rows), "outliner": Paint()})
    step = engine.reply(engine.ask("pick up the apple", image=image), "the left one").plans[0].steps[0]
    assert step.mask and step.point[0] < 200


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("where", ["centre", "inner end", "near edge"])
def test_a_contact_is_in_any_mask(seed, where):
    chance = np.random.default_rng(seed)
    pixels = chance.random(chance.integers(1, 30, 2)) < chance.random()
    pixels[0, 0] = True
    x, y = shapes.contact(pixels, where, chance.normal())
    assert pixels[y, x]


def test_helpers_come_only_with_a_built_in_detector_and_are_done_without_where_they_cannot_be_had(monkeypatch, caplog):
    def offline(name, device):
        raise InputError("no network")

    monkeypatch.setattr(plugins, "load_outliner", offline)
    assert Perceiver(detector=Scripted()).outlines() is None and not caplog.text
    built_in = Scripted()
    built_in.name = plugins.DETECTORS["owlvit"]
    assert Perceiver(detector=built_in).outlines() is None and "without the model 'sam2'" in caplog.text
    with pytest.raises(InputError, match="no network"):
        Perceiver(detector=built_in, outliner="sam2").outlines()
    with pytest.raises(InputError, match="Outliner"):
        Perceiver(outliner=object())


@pytest.mark.parametrize("flipped", [False, True])
def test_a_lever_seen_from_the_side_is_gripped_beyond_its_neck(flipped):
    pixels = np.zeros((80, 160), bool)
    pixels[20:40, :40] = pixels[20:62, 40:70] = pixels[34:58, 70:] = True
    pixels[8:11, 110:140] = True  # A speck of the door.
    x, y = shapes.free_end(pixels[:, ::-1] if flipped else pixels)
    assert 110 < (159 - x if flipped else x) < 140 and 34 < y < 58
