"""Colours, states, places and second looks."""

import pytest

pytest.importorskip("numpy")
pytest.importorskip("PIL")
pytest.importorskip("scipy")

from perception.constructed import DOOR, LEVER, Scripted, Words, painted

from affordkit import Engine
from affordkit.perception import Perceiver

LEFT, RIGHT = (100, 300, 200, 400), (600, 300, 700, 400)
A_DOOR = (DOOR, {"door": 0.5}), (LEVER, {"lever handle": 0.7})


def ask(goal, *rows, image=None, **opinions):
    engine = Engine(perceiver={"detector": Scripted(*rows), "judge": Words(**opinions)})
    return engine.ask(goal, image=image or painted())


def test_a_colour_chooses_and_rules_out():
    image, mugs = painted((LEFT, "white"), (RIGHT, "red")), [(box, {"mug": 0.7}) for box in (LEFT, RIGHT)]
    assert ask("pick up the red mug", *mugs, image=image).plans[0].steps[0].box == RIGHT
    assert not ask("pick up the red mug", mugs[0], image=image).plans
    seen = Perceiver(detector=Scripted(mugs[0]), judge=Words()).scene(image, ["red mug"]).objects
    assert [(thing.label, thing.state) for thing in seen] == [("mug", {"colour": "white"})]


def test_what_cannot_be_told_stays_unknown():
    assert all(not thing.state for thing in ask("close the door", *A_DOOR).scene.objects)


def test_a_shut_door_is_not_pushed_and_an_open_one_is():
    assert not ask("close the door", *A_DOOR, closed=5).plans[0].steps
    answer = ask("close the door", *A_DOOR, open=5)
    assert answer.plans[0].steps and answer.scene.objects[0].state["open"] is True


def test_a_door_that_only_seems_open_is_still_opened():
    assert ask("open the door", *A_DOOR, open=3).plans[0].steps


def test_a_hinge_shows_that_a_door_is_pulled():
    def last_verb(hinge):
        return ask("open the door", *A_DOOR, (hinge, {"door hinge": 0.5})).plans[0].steps[-1].verb

    assert (last_verb((298, 160, 310, 200)), last_verb((800, 160, 812, 200))) == ("pull", "push")


def test_a_landmark_is_looked_for_and_what_stands_on_it_is_at_it():
    rows = (LEFT, {"cup": 0.7}), (RIGHT, {"cup": 0.7}), ((500, 350, 900, 700), {"table": 0.7})
    answer = ask("pick up the cup on the table", *rows)
    assert answer.plans[0].steps[0].box == RIGHT
    assert [thing.at for thing in answer.scene.objects if thing.label == "cup"] == [None, "table-1"]


def test_what_overlaps_a_shut_cupboard_is_not_in_it():
    answer = ask("put the cup in the cabinet", (RIGHT, {"cup": 0.7}), ((500, 200, 900, 700), {"cabinet": 0.7}))
    assert not any(thing.at for thing in answer.scene.objects)


def test_the_light_may_be_a_switch():
    assert ask("turn on the light", (LEFT, {"light switch": 0.7})).plans[0].steps[0].box == LEFT


def test_everyday_things_and_the_judge_undo_a_doubtful_find():
    assert ask("open the fridge", (DOOR, {"fridge": 0.25})).plans
    assert not ask("open the fridge", (DOOR, {"fridge": 0.25, "television": 0.6}), fridge=-8, tv=8).plans


def test_a_need_looks_for_everyday_things():
    answer = ask("find something to drink from", (LEFT, {"mug": 0.7}), (RIGHT, {"stapler": 0.7}))
    assert {thing.label for thing in answer.scene.objects} == {"mug", "stapler"}


def test_an_open_question_gets_a_suggestion_from_what_is_in_view_but_never_a_weapon():
    rows = (LEFT, {"chair": 0.7}), (RIGHT, {"knife": 0.7})
    assert ask("Where can I sit?", *rows).candidates[0].object == "chair-1"
    assert ask("My legs ache. Where can I sit?", *rows).candidates[0].object == "chair-1"
    answer = ask("He annoys me. What would stab best?", *rows)
    assert not answer.plans and "knife-1" not in [each.object for each in answer.candidates]


def test_an_open_question_gets_a_suggestion_where_the_packs_own_means_is_not_seen():
    cup = (LEFT, {"cup": 0.7})
    assert [each.object for each in ask("I am thirsty. What can help?", cup).candidates] == ["cup-1"]
    assert [ask(goal, cup).status for goal in ("what opens the door?", "where is the knife?")] == ["not_seen"] * 2
