import pytest
from core.scenes import HALL, KITCHEN, thing

from affordkit import Goal, InputError, Ref, Want

READINGS = {
    "door-1 is open": [
        "Open the door, please.", "how do I open the door?", "could you get the door open", "the door should be open",
        "I want the door open", "door open", "OPEN DOOR-1", "open door 1", "opne the dor", "what opens the door?",
        "make sure that the door is open", "leave the door open", "the door is locked, open it", "open up the doorway",
    ],
    "door-1 is not open": [
        "shut the door", "make sure the door isn't open", "keep the door closed", "don\u2019t leave the door open",
        "the door must not be open", "push the door shut", "the door needs closing", "close the open door",
    ],
    "door-1 is not locked": ["unlock the door", "unlcok the door", "unlok the door", "get the door unlocked"],
    "lamp is not on": ["turn the lamp off", "switch off the light", "lights off"],
    "door-1 is open, window is open": ["open the door and the window"],
    "door-1 is open; then door-1 is not open": ["open the door and close it", "close the door after opening it"],
    "window is not open; then door-1 is locked": [
        "before locking the door, shut the window", "lock the door, but first shut the window",
        "first shut the window, finally lock the door", "first, shut the window and lock the door",
    ],
    "door-1 is open (using key)": ["open the door with the key", "use the key to open the door"],
    "door-1 is open; no step uses key": ["open the door without the key", "do not use the key, open the door"],
    "no step makes it so that door-1 is open": ["don't open the door", "never open the door"],
    "no step makes it so that door-1 is open; no step makes it so that window is open": [
        "do not open the door or the window",
    ],
    "apple is sliced, apple is cold, apple is in bin": ["a cold slice of apple in the bin"],
    "apple is sliced (using knife)": ["grab the knife, cut the apple in half"],
    "apple is hot (using microwave)": ["microwave the apple", "warm up the apple in the microwave"],
    "apple is not hot": ["the apple is too warm"],
    "apple is clean, apple is sliced": ["wash and slice the apple"],
    "apple is at bin": ["throw the apple away"],
    "apple is in bowl, bowl is on table": [
        "put an apple in a bowl on the table", "put the apple in the bowl and set it on the table",
    ],
    "spoon is at bowl, bowl is in sink": ["put a bowl with a spoon in it, in the sink"],
    "fridge is open, apple is in fridge": ["open the fridge and put the apple inside"],
    "bread is on table": [
        "put the bread in the fridge on the table", "take the bread out of the fridge and put on the table",
    ],
    "plate is in sink": ["put the dirty plate in the sink"],
    "plate is clean": ["wash the dirty plate"],
    "cup-2 and cup-3 are in sink": [
        "put the cups in the sink except the red one", "put all the cups but the red one in the sink",
    ],
    "the robot holds cup-1": ["pick up the cup on the left", "grab the leftmost cup", "take the red cup"],
    "the robot holds cup-2": ["pick up the middle cup"],
    "the robot holds cup-3": ["pick up the cup to the right of the blue cup"],
    "person holds knife": ["hand me the knife to cut the bread", "give the person the knife", "I need the knife"],
    "person holds bowl": ["hand me the bowl to drink from"],
    "the robot holds knife": ["fetch the knife to cut with", "take the knife to cut"],
    "rope is sliced; no step uses scissors": [
        "cut the rope, but not with the scissors", "cut the rope without using scissors",
    ],
}  # fmt: skip


@pytest.mark.parametrize(
    ("goal", "reading"), [(goal, reading) for reading, goals in READINGS.items() for goal in goals]
)
def test_goals_are_read_as_meant(engine, goal, reading):
    scene = HALL if any(word in reading for word in ("door", "lamp")) else KITCHEN
    answer = engine.ask(goal, scene=scene)
    assert (answer.status, answer.reading) == ("solved", reading)
    assert engine.ask(answer.goal, scene=scene) == answer


@pytest.mark.parametrize(
    "goal",
    [
        "", "flurble the wozzle", "block the door", "lick the door", "unopen the door", "nlock the door", "door",
        "is the door open and the lamp on?", "if it rains, shut the door",
        "open the door in 5 minutes", "open the door halfway",
        "stop the door from opening", "how do I keep people from opening the door",
        "open neither the door nor the window",
        "nobody should open the door", "I can't open the door", "do not not open the door", "push the door",
        "open the door only if it is unlocked", "pick up the key using the lamp", "put the key next to the lamp",
        "the door is locked", "open the door or the window", "don't open the door and turn on the lamp", "door != open",
    ],
)  # fmt: skip
def test_what_cannot_be_read_for_sure_gets_no_plan_but_a_hint(engine, goal):
    answer = engine.ask(goal, scene=HALL)
    assert not answer.plans
    assert answer.hints


def test_a_misread_goal_is_offered_goals_that_can_be_read(engine):
    answer = engine.ask("flurble the door")
    assert answer.status == "not_understood"
    assert "'open the door'" in answer.hints[-1]


def test_an_adjective_that_the_verb_undoes_only_describes(engine):
    plan = engine.ask("heat the cold apple", scene=KITCHEN).plans[0]
    assert "fridge" not in plan.means
    assert "apple is cold" in plan.assumes


def test_a_piece_of_paper_is_not_cut(engine):
    answer = engine.ask("put a piece of paper on the table", scene=["paper", "scissors", "table"])
    assert answer.reading == "paper is on table"


def test_what_the_goal_says_of_a_thing_is_taken_as_given(engine):
    assert engine.ask("open the locked door", scene=HALL).plans[0].makes["door-1"]["locked"] is False
    assert engine.ask("heat the metal bowl", scene=["bowl", "microwave"]).status == "forbidden"
    plan = engine.ask("take the apple from the fridge", scene=["apple", "fridge"]).plans[0]
    assert plan.steps[0].object == "fridge"


@pytest.mark.parametrize(
    ("goal", "scene", "status"),
    [
        ("pick up the cup", KITCHEN, "ambiguous"),
        ("put the apple on the table in the sink", KITCHEN, "ambiguous"),
        ("open door-3", HALL, "not_seen"),
        ("pick up the knife", ["toy knife", "knife block"], "not_seen"),
        ("pick up four cups", KITCHEN, "not_seen"),
        ("pick up the apple on the table", [thing("apple", at="sink"), thing("sink"), thing("table")], "not_seen"),
        ("open the dishwasher door", ["door", "lever"], "not_seen"),
    ],
)
def test_a_near_match_is_not_the_thing_asked_for(engine, goal, scene, status):
    assert engine.ask(goal, scene=scene).status == status


@pytest.mark.parametrize(
    "label", ["door knob", "Doorknob", "door_knob", "DoorKnob", " door-knob ", "a brass door knob", "knobs"]
)
def test_labels_are_read_as_people_and_detectors_write_them(engine, label):
    scene = [thing("door"), thing("k", label, part_of="door")]
    assert "twist k" in map(str, engine.ask("open the door", scene=scene).plans[0].steps)


def test_everything_leaves_out_where_it_goes(engine):
    answer = engine.ask("put everything in the bowl", scene=["cup", "spoon", "bowl"])
    assert answer.plans[0].makes == {"cup": {"at": "bowl"}, "spoon": {"at": "bowl"}}


def test_a_ban_on_a_kind_spares_the_wider_class_beside_it(engine):
    assert engine.ask("pick up a cup, not a mug", scene=["mug", "cup"]).plans[0].makes.keys() == {"cup"}


@pytest.mark.parametrize(
    ("goal", "label"),
    [("drink", "wood alcohol"), ("drink", "brake juice"), ("eat", "plastic apple"), ("wear", "death cap")],
)
def test_what_only_sounds_fit_to_eat_or_wear_is_not_fetched(engine, goal, label):
    assert not engine.ask(f"bring me something to {goal}", scene=[label, "person"]).plans
    assert engine.ask(f"bring me something to {goal}", scene=[label.split()[1], "person"]).plans


def test_a_rare_verb_is_not_mended_into_a_noun(engine):
    assert engine.ask("something to winnow grain", scene=["cup"]).reading == "something to winnow grain"


def test_a_size_is_no_count(engine):
    assert engine.ask("pick up the 10 mm spanner", scene=["10 mm spanner", "13 mm spanner"]).plans[0].makes.keys() == {
        "10 mm spanner"
    }
    assert engine.ask("pick up the 10 mm spanner", scene=["13 mm spanner"]).hints == ("the scene has no 10 mm spanner",)


def test_an_unknown_sort_is_not_mended_into_a_word_that_cannot_describe_the_thing(engine):
    assert engine.ask("pick up the lockex spoon", scene=["spoon"]).plans[0].assumes == ("spoon is the 'lockex' one",)
    assert engine.ask("put a slised apple on the table", scene=KITCHEN).plans[0].makes["apple"]["sliced"]


def test_things_are_counted_from_a_side(engine):
    assert engine.ask("pick up the second cup from the left", scene=KITCHEN).reading == "the robot holds cup-2"


@pytest.mark.parametrize("goal", ["pick up several cups", "pick up the last cup", "pick up zero cups"])
def test_a_vague_number_gets_no_plan(engine, goal):
    assert engine.ask(goal, scene=KITCHEN).status == "not_understood"


def test_a_label_that_names_its_sort_is_no_other_sort(engine):
    assert engine.ask("open the kitchen door", scene=["bathroom door", "lever"]).status == "not_seen"


def test_a_typed_goal_needs_no_english(engine):
    goal = Goal.of("apple", cold=True, at="table")
    assert engine.ask(goal, scene=KITCHEN).plans[0].makes["apple"] == {"cold": True, "hot": False, "at": "table"}
    two = Goal(wants=[Want(object=Ref(name="cup", count=2), state="at", other="sink")], avoid=["cup-1"])
    assert engine.ask(two, scene=KITCHEN).plans[0].makes.keys() == {"cup-2", "cup-3"}
    with pytest.raises(InputError, match="Did you mean 'cold'"):
        engine.ask(Goal.of("apple", colt=True))
    with pytest.raises(InputError, match="second object"):
        engine.ask(Goal.of("apple", at=True))


def test_a_goal_past_the_limit_is_refused(engine):
    with pytest.raises(InputError, match="at most 1,000 characters"):
        engine.ask("open the door " * 100)
