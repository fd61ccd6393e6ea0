"""Everyday goals whose words invite a plan that does something else."""

import pytest
from core.scenes import steps, thing

COFFEE = [thing("cup-1"), thing("cup-2"), thing("coffee", at="cup-2"), "person"]
TABLE = ["table", "counter", "pen", thing("cup", at="table"), thing("tea", at="cup"), thing("book", at="table")]
ROOMS = ["kitchen", "bedroom", thing("lamp-1", at="kitchen")]
GIVEN = {"held_by": "person"}


def made(engine, goal, scene):
    return engine.ask(goal, scene=scene).plans[0].makes


@pytest.mark.parametrize(
    ("goal", "scene", "status"),
    [
        ("put the phone in the toilet", ["phone", "toilet"], "infeasible"),
        ("put the sock in the dresser", ["sock", "dresser"], "infeasible"),
        ("bring me a cup of coffee", ["mug", "person"], "not_seen"),
        ("bring me a plate of cookies", ["plate", "person"], "not_seen"),
        ("bring me a bottle of water", ["bottle", "person"], "not_seen"),
        ("bring me the cup of tea", COFFEE[1:], "not_seen"),
        ("bring me a glass of milk", ["glass", "milk", thing("juice", at="glass"), "person"], "not_seen"),
        ("bring me a coffee", ["ground coffee", "person"], "not_seen"),
        ("bring me a coffee with milk", ["coffee", "milk", "person"], "ambiguous"),
        ("bring me a gluten-free cookie", ["cookie", "person"], "not_understood"),
        ("fill the bucket with sand", ["bucket", "sand", "sink"], "infeasible"),
        ("put a cup on each table", ["cup", "cup", "table", "table"], "ambiguous"),
        ("put half of the apples in the bowl", ["apple", "apple", "bowl", "knife"], "not_understood"),
        ("cut the cake into eight pieces", ["cake", "knife"], "not_understood"),
        ("toss the salad", ["salad", "bin"], "not_seen"),
        ("have the cup with the handle", ["cup"], "not_understood"),
        ("keep the fridge closed and get the milk", ["fridge", thing("milk", at="fridge")], "infeasible"),
        ("turn on the light in the bedroom", ROOMS, "not_seen"),
        ("light the bedroom", ROOMS, "infeasible"),
        ("clear the table", ["table", "counter", "cup"], "not_seen"),
        ("clear the table", [*TABLE, thing("wozzle", at="table")], "infeasible"),
    ],
)
def test_a_plan_for_something_else_is_not_given(engine, goal, scene, status):
    answer = engine.ask(goal, scene=scene)
    assert (answer.status, answer.plans) == (status, ())
    assert answer.hints


@pytest.mark.parametrize(
    ("goal", "scene", "last"),
    [
        ("put the toilet paper in the toilet", ["toilet paper", "toilet"], "put toilet paper in toilet"),
        ("take the toilet paper to the toilet", ["toilet paper", "toilet"], "put toilet paper on toilet"),
        ("put the book in the armchair", ["book", "armchair"], "put book in armchair"),
        ("put the soup in the bowl", ["pot", thing("soup", at="pot"), "bowl"], "pour pot into bowl"),
        ("put the soup on the table", ["pot", thing("soup", at="pot"), "table"], "put pot on table"),
        ("light the bedroom", [*ROOMS, thing("lamp-2", at="bedroom")], "switch on lamp-2's power switch"),
    ],
)
def test_things_end_up_where_and_how_the_goal_says(engine, goal, scene, last):
    assert steps(engine.ask(goal, scene=scene))[-1] == last


def test_a_vessel_of_something_is_found_or_filled_and_never_assumed(engine):
    [plan] = engine.ask("bring me a cup of coffee", scene=COFFEE).plans
    assert (plan.makes, plan.assumes) == ({"cup-2": GIVEN}, ())
    assert made(engine, "bring me a cup of tea", ["cup", "mug of tea", "person"]) == {"mug of tea": GIVEN}
    assert made(engine, "bring me a glass of milk", ["glass", "milk", "person"])["milk"]["at"] == "glass"
    assert made(engine, "bring me a bowl filled with water", ["bowl", "sink", "person"])["bowl"]["filled"]


def test_a_certain_vessel_is_taken_to_hold_what_the_goal_says(engine):
    assert engine.ask("pick up the glass of milk", scene=["glass"]).plans[0].assumes == ("glass is full of milk",)


def test_clearing_takes_away_what_is_there_and_sets_it_down(engine):
    assert made(engine, "clear the table", TABLE) == {"cup": {"at": "counter"}, "book": {"at": "counter"}}
    assert steps(engine.ask("clear the table and wipe it", scene=[*TABLE, "cloth"]))[-1] == "wipe table with cloth"
    assert made(engine, "empty the box", ["box", "table", thing("pen", at="box")]) == {"pen": {"at": "table"}}


@pytest.mark.parametrize("goal", ["make toast", "make me some toast", "make toast from the bread"])
def test_a_thing_is_made_from_its_source(engine, goal):
    assert made(engine, goal, ["bread", "knife", "toaster", "person"])["bread"]["toasted"]


def test_an_adjective_that_the_scene_confirms_says_which(engine):
    scene = [thing("plate-1", state={"clean": True}), thing("plate-2", state={"clean": False}), "table", "sink"]
    assert made(engine, "put the clean plates on the table", scene) == {"plate-1": {"at": "table"}}
    scene = ["box-1", "box-2", thing("book", at="box-1")]
    assert made(engine, "pick up an empty box", scene).keys() == {"box-2"}


def test_a_plural_is_more_than_one(engine):
    assert made(engine, "bring me a pair of socks", ["sock", "sock", "person"]) == {"sock-1": GIVEN, "sock-2": GIVEN}


def test_an_assumption_names_a_part_in_words(engine):
    assert engine.ask("turn on the cold tap", scene=["sink"]).plans[0].assumes == ("sink's faucet is cold",)


def test_repeated_labels_are_numbered_whatever_spaces_they_have(engine):
    assert made(engine, "pick up all the cups", ["cup", "cup "]).keys() == {"cup-1", "cup-2"}


def test_two_of_a_kind_are_not_taken_for_parts_of_each_other(engine):
    assert made(engine, "chill the apple", ["apple", "fridge", "fridge"])["apple"]["cold"]
    assert made(engine, "put the cup in a cabinet", ["cup", "cabinet", "cabinet"])["cup"] == {"at": "cabinet-1"}
    assert made(engine, "pick up the water", ["water", "sink"]) == {"water": {"held_by": "robot"}}


def test_a_thing_serves_before_a_person(engine):
    assert made(engine, "something to mix with", ["bartender", "bowl"]).keys() == {"bowl"}


def test_what_no_chain_makes_gets_suggestions(engine):
    answer = engine.ask("make an omelette", scene=["egg", "hammer"])
    assert (answer.status, answer.candidates[0].object) == ("suggested", "egg")


@pytest.mark.parametrize(
    ("goal", "scene", "is_solved"),
    [
        ("pick up the lego", ["wooden block"], False),
        ("go to the stop sign", ["speed limit sign"], False),
        ("put the box in the air compressor", ["box", "air compressor"], False),
        ("pick up the unicycle", ["unicycle"], True),
        ("put the hand blender in the bowl", ["hand blender", "full bowl"], True),
    ],
)
def test_a_class_has_only_the_names_and_traits_that_are_true_of_it(engine, goal, scene, is_solved):
    assert (engine.ask(goal, scene=scene).status == "solved") == is_solved


@pytest.mark.parametrize(("lacking", "brought"), [("caffeine", "lemonade"), ("nuts", "apple")])
def test_something_without_an_ingredient_is_of_the_sort_that_may_have_it(engine, lacking, brought):
    scene = ["badge", "cola" if lacking == "caffeine" else "pen", "peanuts", brought, "person"]
    assert made(engine, f"bring me something without {lacking}", scene) == {brought: {"held_by": "person"}}
