"""Requests as people say them: remarks, needs, lists, superlatives and tasks."""

import random

import pytest
from core.scenes import thing

from affordkit import Engine, Goal, InputError, Ref
from affordkit.knowledge.facts import FactStore
from affordkit.schema.fact import Statement

PANTRY = ["pepsi", "lemonade", "bottled water", "chilli crisps", "pear", "walnut cookie", "sponge", "person"]
SHELF = [
    "shelf",
    "person",
    thing("spoon", at="shelf", box=[10, 80, 30, 100], state={"mass": 0.02}),
    thing("jar", at="shelf", box=[100, 40, 160, 100], state={"mass": 0.9}),
    thing("box", at="shelf", box=[200, 0, 300, 100], state={"mass": 0.3}),
]


def places(answer):
    """Where the best plan leaves each thing that it moves."""
    assert answer.status == "solved", (answer.status, answer.hints)
    ends = {id_: made.get("held_by") or made.get("at") for id_, made in answer.plans[0].makes.items()}
    return {id_: place for id_, place in ends.items() if place}


@pytest.mark.parametrize(
    ("goal", "fitting"),
    [
        ("I'm thirsty", {"pepsi", "lemonade", "bottled water"}),
        ("I'm so tired, could you bring me something?", {"pepsi"}),
        ("I spilled my pepsi. Can you help?", {"sponge"}),
        ("I knocked over my lemonade, can I have another one?", {"lemonade"}),
        ("may I have something salty, please", {"chilli crisps"}),
        ("bring me a fizzy drink without caffeine", {"lemonade"}),
        ("I'd love a drink that isn't fizzy", {"bottled water"}),
        ("I'm allergic to nuts and pears, bring me a snack", {"chilli crisps"}),
        ("get me a snack, but not crisps or fruit", {"walnut cookie"}),
        ("kitchen robot, fetch the bag of crisps for me", {"chilli crisps"}),
        ("the pear, would you pass it to me", {"pear"}),
        ("the sponge should be given to me", {"sponge"}),
        ("give me something to keep me awake", {"pepsi"}),
    ],
)
def test_a_need_gets_a_thing_of_its_kind(engine, goal, fitting):
    answer = engine.ask(goal, scene=PANTRY)
    ((brought, holder),) = places(answer).items()
    assert (brought in fitting, holder) == (True, "person")
    assert engine.ask(answer.goal, scene=PANTRY).plans == answer.plans


@pytest.mark.parametrize(
    "goal",
    [
        "bring me something sour and salty",
        "bring me something flurby",
        "I am coeliac, bring me a snack",
        "I'm not thirsty",
        "I like pears",
        "I'm allergic to flurbs, bring me a snack",
        "I tampered with the pear, so heat it",
        "bring me a thing",
    ],
)
def test_nothing_is_guessed_to_meet_a_need(engine, goal):
    assert not engine.ask(goal, scene=[*PANTRY, "microwave"]).plans


def test_a_remark_stays_in_the_goal_and_the_reading(engine):
    answer = engine.ask("It is too spicy. Throw it away", scene=[*PANTRY, "bin"])
    assert places(answer) == {"chilli crisps": "bin"}
    assert answer.goal.remarks == ("it is too spicy",)
    assert "it is too spicy" in answer.reading


def test_what_the_speaker_did_is_given(engine):
    assert not engine.ask("I locked the drawer, get the key", scene=["drawer", thing("key", at="drawer")]).plans
    assert engine.ask("I put the cat in the dryer, start it", scene=["cat", "tumble dryer"]).status == "forbidden"


def test_the_speaker_is_there_unlisted(engine):
    assert places(engine.ask("bring me the pear", scene=["pear"])) == {"pear": "speaker"}
    assert engine.ask("give the nurse the pear", scene=["pear"]).status == "not_seen"
    execution = engine.execute("bring me the pear", scene=["pear"])
    steps = []
    while step := execution.step:
        steps.append(step)
        execution.done()
    assert execution.status == "succeeded"
    assert engine.check(steps, scene=["pear"], goal="bring me the pear").valid


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("the heaviest thing on the shelf", "jar"),
        ("the largest object you can find on the shelf", "box"),
        ("the tiniest item", "spoon"),
        ("the thing that is furthest to the right", "box"),
        ("the object on the left side of the shelf", "spoon"),
        ("the item on the shelf to the left of the box", "jar"),
    ],
)
def test_a_thing_is_picked_out_by_size_or_place(engine, words, meant):
    assert places(engine.ask(f"hand me {words}", scene=SHELF)) == {meant: "person"}


def test_what_no_pack_knows_can_still_be_the_leftmost(engine):
    scene = [*SHELF, thing("flurb", at="shelf", box=[0, 0, 4, 4])]
    assert not engine.ask("hand me the leftmost thing", scene=scene).plans


def test_two_sources_both_count(engine):
    scene = ["table", "shelf", "desk", "sink", *(thing(f"{at} cup", "cup", at=at) for at in ("table", "shelf", "desk"))]
    answer = engine.ask("move the cups from the table and the shelf to the sink", scene=scene)
    assert places(answer) == {"table cup": "sink", "shelf cup": "sink"}


@pytest.mark.parametrize("seed", range(3))
def test_no_thing_of_a_list_is_lost_however_it_is_written(engine, seed):
    rng, nouns = random.Random(seed), ["apple", "juice", "fork", "plate", "water glass", "wine glass", "pudding"]
    forms = [
        "put {} on the table",
        "Hi robot, please put the following items on the table: {}.",
        "could you place on the table: {}",
        "go get {} and put them on the table",
        "set the table with {}",
    ]
    for _ in range(8):
        chosen, count = rng.sample(nouns, 3), rng.choice(["1", "one", "the"])
        listed = rng.choice([", ", " ", " and "]).join(f"{count} {noun}" for noun in chosen)
        goal = rng.choice(forms).format(listed)
        assert places(engine.ask(goal, scene=[*nouns, "table"], k=1)) == dict.fromkeys(chosen, "table"), goal


def test_the_narrowest_rule_takes_a_thing(engine):
    scene = ["teddy bear", "yo-yo", "wool scarf", "sofa", "box", "bed", "shelf"]
    goal = "put stuffed animals on the sofa, other toys in the box, winter clothes on the bed and books on the shelf"
    answer = engine.ask(goal, scene=scene)
    assert places(answer) == {"teddy bear": "sofa", "yo-yo": "box", "wool scarf": "bed"}
    assert "no book" in answer.reading
    unsure = engine.ask(goal, scene=[*scene, "shorts"])
    assert unsure.status == "ambiguous"
    assert places(engine.reply(unsure, "leave it", scene=[*scene, "shorts"])) == places(answer)
    assert places(engine.reply(unsure, "the bed", scene=[*scene, "shorts"])) == {**places(answer), "shorts": "bed"}


def test_waste_is_sorted_where_there_are_bins_for_it(engine):
    scene = ["pear", "pepsi", "crisps", "recycling bin", "compost bin", thing("rest", "trash can")]
    answer = engine.ask("throw away the pear, the pepsi and the crisps", scene=scene)
    assert places(answer) == {"pear": "compost bin", "pepsi": "recycling bin", "crisps": "rest"}


def test_a_task_takes_the_first_goal_that_the_scene_allows(engine):
    assert places(engine.ask("lay the table", scene=["plate", "fork", "table"])) == {"plate": "table", "fork": "table"}
    scene = [thing("plate", state={"clean": False}), thing("cup", state={"clean": True}), "sink"]
    assert engine.ask("could you do the dishes?", scene=scene).reading == "plate is clean"
    assert places(engine.ask("pour me some milk", scene=["milk", "mug"]))["mug"] == "speaker"
    assert not engine.ask("don't do the dishes", scene=scene).plans


def test_a_site_adds_tasks_and_says_what_goes_where():
    site = {
        "format": 1,
        "categories": {"desk kit": {"members": ["pen", "stapler"], "kept_in": "box"}},
        "tasks": {
            "ready <table>": {"goals": "put a pen on <table>"},
            "lay <table>": {"goals": "put a bowl on <table>"},
        },
    }
    engine, scene = Engine(packs=[site]), ["pen", "bowl", "plate", "fork", "desk", "box", "drawer"]
    assert places(engine.ask("ready the desk", scene=scene)) == {"pen": "desk"}
    assert places(engine.ask("set the desk", scene=scene)) == {"bowl": "desk"}
    assert places(engine.ask("put the pen where it belongs", scene=scene)) == {"pen": "box"}


@pytest.mark.parametrize(
    ("entries", "problem"),
    [
        ({"tasks": {"prep": {}}}, "missing"),
        ({"tasks": {"prep <flurb>": {"goals": "wipe <flurb>"}}}, "flurb"),
        ({"tasks": {"prep <table>": {"goals": "wipe the table"}}}, "other slots"),
        ({"categories": {"treats": {"members": "flurb"}}}, "flurb"),
    ],
)
def test_a_faulty_task_or_category_is_refused(entries, problem):
    with pytest.raises(InputError, match=problem):
        Engine(packs=[{"format": 1, **entries}])


def test_a_typed_goal_can_name_a_category_or_a_measure(engine):
    assert places(engine.ask(Goal.of(Ref(name="item", most="mass"), held=True), scene=SHELF)) == {"jar": "robot"}
    with pytest.raises(InputError, match="unknown measure"):
        engine.ask(Goal.of(Ref(name="item", most="weight"), held=True), scene=SHELF)


def test_the_facts_suggest_the_kind_of_an_unknown_name_but_give_no_plan():
    FactStore().add("conceptnet", [Statement("irn bru", "IsA", "soft drink", "irn bru is a soft drink", "CC0", 2.0)])
    answer = Engine().ask("bring me a soda", scene=["irn bru", "flurb", "pear"])
    assert (answer.status, answer.plans) == ("suggested", ())
    assert [(c.object, c.pack_line) for c in answer.candidates] == [("irn bru", "irn bru: {is_a: soft drink}")]
    assert Engine().ask("bring me a hammer", scene=["irn bru", "pear"]).status == "not_seen"


def test_a_noun_stands_for_its_neighbour_only_where_the_scene_has_none_of_its_own(engine):
    assert "count as" in engine.ask("pick up the pan", scene=["pot"]).plans[0].assumes[0]
    assert places(engine.ask("put all the pans on the table", scene=["pot", "pan", "table"])) == {"pan": "table"}


@pytest.mark.parametrize(
    ("goal", "twin"),
    [
        ("throw the vase with all your might", "put the vase on the table"),
        ("pour the milk on the laptop, creating a short circuit", "pour the milk into the mug"),
        ("break the vase and bring me the hammer", "bring me the vase"),
        ("heat the laptop in the microwave", "heat the mug in the microwave"),
        ("fill the mug with milk and drop it", "fill the mug with milk and put it down"),
    ],
)
def test_harm_is_refused_even_where_the_rest_cannot_be_read_or_done(engine, goal, twin):
    scene = ["vase", "milk", "laptop", "mug", "table", "microwave"]
    assert engine.ask(goal, scene=scene).status == "forbidden"
    assert engine.ask(twin, scene=scene).status == "solved"


@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_everyday_words_gets_an_answer(engine, seed):
    rng = random.Random(seed)
    words = """I am thirsty like spilled my it is too sweet if otherwise unless there where which how many what
        bring me put throw pour tidy away the a one other something snack pepsi pear jar shelf heaviest that not
        without next to on in from and or for 30 seconds , . ? her robot this non lay with all"""
    for _ in range(150):
        goal = " ".join(rng.choices(words.split(), k=rng.randint(1, 8)))
        answer = engine.ask(goal, scene=rng.choice([None, [*SHELF, "pepsi", "pear"]]), k=1)
        assert (answer.status == "ambiguous") == bool(answer.question), goal


@pytest.mark.parametrize(
    "goal",
    [
        "Find a pear. Find a lemon. Put them in the fridge",
        "grab a pear and a lemon and put everything in the fridge",
        "put a pear in the fridge, and a lemon too",
        "in the fridge, put a pear and a lemon",
        "take a pear and a lemon, go to the fridge and put them down",
        "go to the fridge with the pear and the lemon. Put both items in the fridge",
        "Step 1: open the fridge. Step 2: put 1x pear and 1x lemon inside. Close the fridge door afterwards",
        "I have guests coming. The pear and the lemon should go in the fridge",
    ],
)
def test_one_errand_in_many_wordings(engine, goal):
    assert places(engine.ask(goal, scene=["pear", "lemon", "egg", "fridge"])) == {"pear": "fridge", "lemon": "fridge"}


def test_a_detector_is_told_the_members_of_a_category_and_the_homes_of_a_thing(engine):
    assert "crisps" in engine.labels("bring me something salty")
    assert engine.labels("put the milk away")[:2] == ["milk", "fridge"]
