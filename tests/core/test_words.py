"""No word of a goal is lost without a trace, and a label's own words are evidence."""

import random

import pytest
from core.scenes import thing

from affordkit import Goal, Ref, Want

HOUSE = [
    "kitchen",
    "bedroom",
    thing("k", "lamp", at="kitchen", state={"on": True}),
    thing("b", "lamp", at="bedroom", state={"on": True}),
]
DRAWER = ["drawer", thing("key", at="drawer"), "person"]


def made(answer, state):
    """What the best plan sets a state to, by object."""
    assert answer.status == "solved", answer.hints
    return {id_: states[state] for id_, states in answer.plans[0].makes.items() if state in states}


@pytest.mark.parametrize(
    "goal",
    [
        "turn off the kitchen light",
        "switch the kitchen light off",
        "put out the kitchen light",
        "kitchen light off",
        "the kitchen light should be off",
        "turn off the kitchen lamps",
    ],
)
def test_a_room_before_a_noun_picks_the_thing_in_that_room(engine, goal):
    assert made(engine.ask(goal, scene=HOUSE), "on") == {"k": False}


def test_a_thing_in_another_room_is_rejected_with_its_room(engine):
    answer = engine.ask("turn off the garage light", scene=HOUSE)
    assert answer.status == "not_seen"
    assert {r.object: r.detail for r in answer.rejected} == {"k": "it is in kitchen", "b": "it is in bedroom"}


def test_light_is_still_a_state_of_a_room(engine):
    assert engine.ask("make the kitchen light", scene=HOUSE).reading == "kitchen is bright"


def test_a_kitchen_knife_is_one_in_any_room(engine):
    assert engine.ask("get the kitchen knife", scene=["bedroom", thing("kitchen knife", at="bedroom")]).plans


@pytest.mark.parametrize("tags", [("A", "B"), ("b", "c"), ("XV-12", "XV-13"), ("I", "II"), ("2a", "2b")])
def test_things_told_apart_by_a_tag_are_all_of_their_class(engine, tags):
    scene = [thing(f"x{n}", f"lamp {tag}", state={"on": True}) for n, tag in enumerate(tags)]
    assert made(engine.ask("turn off all the lamps", scene=scene), "on") == {"x0": False, "x1": False}
    assert made(engine.ask(f"turn off lamp {tags[1]}", scene=scene), "on") == {"x1": False}


@pytest.mark.parametrize(
    ("asked", "label"),
    [
        ("unsalted butter", "salted butter"),
        ("salted butter", "unsalted butter"),
        ("ripe banana", "unripe banana"),
        ("seedless grape", "seeded grape"),
        ("herbal tea", "black tea"),
        ("apple drink", "grape soda"),
        ("garage key", "office key"),
        ("soap", "paper towel dispenser"),
    ],
)
def test_a_label_that_names_another_sort_is_not_assumed_away(engine, asked, label):
    assert not engine.ask(f"get the {asked}", scene=[thing("x", label)]).plans


@pytest.mark.parametrize(
    ("asked", "label", "assumed"),
    [
        ("unsalted butter", "butter", "not salted"),
        ("herbal tea", "tea", "herbal"),
        ("cheap drink", "orange soda", "cheap"),
        ("cheap drink", "grape soda", "cheap"),
        ("garage key", "red key", "garage"),
    ],
)
def test_a_word_that_the_label_leaves_open_is_an_assumption(engine, asked, label, assumed):
    assert assumed in " ".join(engine.ask(f"get the {asked}", scene=[thing("x", label)]).plans[0].assumes)


def test_each_noun_of_a_list_is_a_thing_of_its_own(engine):
    scene = ["mug", "cup", "table"]
    assert made(engine.ask("put the mug and the cup on the table", scene=scene), "at").keys() == {"mug", "cup"}
    assert made(engine.ask("get the mug and put the cup on the table", scene=["mug", "table"]), "at") == {
        "mug": "table"
    }


def test_the_front_door_is_not_the_garage_door(engine):
    scene = [thing("d", "front door", state={"open": False}), thing("h", "lever handle", part_of="d")]
    assert engine.ask("open the garage door", scene=scene).status == "not_seen"
    assert made(engine.ask("open the door", scene=scene), "open") == {"d": True}


def test_a_class_read_from_a_short_name_is_an_assumption(engine):
    assert engine.ask("get x", scene=[thing("x", "sewing tin")]).plans[0].assumes
    assert not engine.ask("get x", scene=[thing("x", "water glass")]).plans[0].assumes


def test_glasses_are_eyewear_unless_they_are_counted_or_the_scene_says_otherwise(engine):
    assert not engine.ask("bring me a glass of water", scene=[thing("x", "Glasses"), "faucet", "sink", "person"]).plans
    for goal, label in [("the glasses", "glass"), ("two glasses", "glass"), ("two glasses", "cup")]:
        answer = engine.ask(f"put {goal} on the table", scene=[thing("a", label), thing("b", label), "table"])
        assert made(answer, "at") == {"a": "table", "b": "table"}
    assert engine.labels("fill two glasses")[0] == "drinking glass"
    assert {"eyeglasses", "drinking glass"} <= set(engine.labels("get the glasses"))
    assert engine.ask("get the glasses", scene=["glasses", "glass"]).status == "ambiguous"


@pytest.mark.parametrize(("plural", "label"), [("mice", "mouse"), ("knives", "knife"), ("cacti", "cactus")])
def test_an_irregular_plural_means_all_of_them(engine, plural, label):
    answer = engine.ask(f"put the {plural} on the table", scene=[thing("a", label), thing("b", label), "table"])
    assert answer.reading == "a and b are on table"


@pytest.mark.parametrize(
    "goal",
    [
        "the drawer is locked, get the key",
        "get the key, the drawer is locked",
        "bring me the key because the drawer is locked",
        "get the key from the locked drawer",
        Goal(wants=[Want(object="key", state="held")], given=[Want(object="drawer", state="locked")]),
    ],
)
def test_what_a_goal_states_is_heeded(engine, goal):
    answer = engine.ask(goal, scene=DRAWER)
    assert answer.status == "infeasible" and answer.reading.endswith("given that drawer is locked")


def test_the_locked_drawer_is_the_one_that_holds_the_thing(engine):
    scene = [thing("drawer-1"), thing("drawer-2"), thing("key", at="drawer-2")]
    assert engine.ask("get the key from the locked drawer", scene=scene).status == "infeasible"
    assert engine.ask("get the key from the drawer", scene=scene).status == "solved"


def test_a_statement_never_overrules_the_scene(engine):
    scene = [thing("drawer", state={"locked": True}), thing("key", at="drawer")]
    answer = engine.ask("the drawer is unlocked, get the key", scene=scene)
    assert answer.status == "ambiguous" and "the scene says otherwise" in answer.hints[0]


def test_a_statement_about_one_of_several_must_say_which(engine):
    assert engine.ask("the drawer is locked, get the key", scene=["drawer", "drawer", "key"]).status == "ambiguous"


@pytest.mark.parametrize(
    ("goal", "reason"),
    [("hand me the key to open the drawer", "to open the drawer"), ("get the key for the person", "for the person")],
)
def test_a_reason_is_kept_and_not_planned_for(engine, goal, reason):
    answer = engine.ask(goal, scene=["drawer", "key", "person"])
    assert answer.goal.reason == reason and not made(answer, "open")


def test_a_ban_may_name_a_class_that_nothing_else_does_with_no_scene(engine):
    answer = engine.ask("put an empty box on a sofa without putting it on a counter")
    assert made(answer, "at") == {"box": "sofa"}


def test_an_id_may_be_the_name_of_another_class(engine):
    scene = [thing("box", "tray"), thing("b", "box")]
    for goal in ("get box", "get the tray", Goal(wants=[Want(object=Ref(name="box"), state="held")])):
        assert made(engine.ask(goal, scene=scene), "held_by") == {"box": "robot"}
    assert made(engine.ask("get a box", scene=scene), "held_by") == {"b": "robot"}
    assert engine.ask("get the box", scene=scene).status == "ambiguous"


NOUNS = ["cup", "book", "bottle", "towel", "apple", "bowl"]
MODIFIERS = ["red", "large", "wooden", "garage", "office", "spare", "antique", "guest", "zorvy"]
FRAMES = [
    "get the {thing}",
    "put the {thing} on the table",
    "bring me a {thing}",
    "the {thing} should be on the table",
    "put the {thing} on the table without touching the {other}",
    "get the {thing} next to the {other}",
    "get the {thing} between the table and the {other}",
    "the {other} is on the table, get the {thing}",
    "hand me the {thing} to hit the {other}",
    "get the {thing} and put the {other} on the table",
]


@pytest.mark.parametrize("seed", range(4))
def test_every_describing_word_is_in_the_goal_or_in_the_refusal(engine, seed):
    rng, read = random.Random(seed), 0
    for _ in range(60):
        nouns, modifiers, frame = rng.sample(NOUNS, 2), rng.sample(MODIFIERS, 2), rng.choice(FRAMES)
        text = frame.format(thing=f"{modifiers[0]} {nouns[0]}", other=f"{modifiers[1]} {nouns[1]}")
        answer = engine.ask(text, scene=rng.choice([None, [*NOUNS, "table", "person"]]), k=1)
        if answer.goal is None:
            assert answer.hints and not answer.plans, text
            continue
        read += 1
        kept = answer.goal.model_dump_json()
        assert all(word in kept for word in (*nouns, *modifiers) if word in text.split()), text
    assert read > 50


@pytest.mark.parametrize("seed", range(4))
def test_a_thing_is_used_only_if_each_word_is_confirmed_or_assumed(engine, seed):
    rng, outcomes = random.Random(seed), set()
    rooms, colours = ["garage", "office", "bedroom"], ["red", "blue"]
    for _ in range(60):
        noun, word = rng.choice(NOUNS), rng.choice([*MODIFIERS, *rooms, *colours])
        facts = {f"x{n}": (rng.choice(["", "", word, *colours]), rng.choice([None, *rooms])) for n in range(3)}
        things = [thing(id_, f"{own} {noun}".strip(), at=room) for id_, (own, room) in facts.items()]
        text = rng.choice(["get the {} {}", "get a {} {}", "put all the {} {}s on the table"]).format(word, noun)
        answer = engine.ask(text, scene=[*things, *rooms, "table"], k=1)
        for plan in answer.plans:
            for id_ in facts.keys() & plan.makes.keys():
                own, room = facts[id_]
                outcomes.add(is_confirmed := word in (own, room))
                if not is_confirmed:
                    assert any(id_ in each and word in each for each in plan.assumes), (text, facts)
                    assert not (word in rooms and room) and not (word in colours and own), (text, facts)
    assert outcomes == {True, False}
