"""Asking back, replies, conditions, questions about the world, and the second reader."""

import json
import random

import pytest
from core.scenes import thing

from affordkit import Engine, Goal, InputError
from affordkit.app.commands import ask as ask_command
from affordkit.schema.draft import Reply

DRINKS = [
    "person",
    "table",
    thing("a", "Pepsi", box=[0, 0, 10, 20]),
    thing("b", "green tea", box=[40, 0, 60, 30], at="table"),
    thing("c", "orange juice", box=[90, 0, 130, 60]),
]
ROOM = [
    "fridge",
    "table",
    thing("window", state={"open": True}),
    thing("lamp", state={"on": False}),
    thing("heater"),
    thing("milk", at="fridge"),
    thing("mug", at="table"),
    thing("cup", at="table"),
]


def given(answer):
    assert answer.status == "solved", answer.hints
    return {id_ for id_, made in answer.plans[0].makes.items() if made.get("held_by") == "person"}


def test_the_question_names_each_thing_and_gives_its_goal(engine):
    answer = engine.ask("bring me that drink", scene=DRINKS)
    assert answer.question.text == "Which drink do you mean: the Pepsi, the green tea or the orange juice?"
    for option in answer.question.options:
        goal = Goal.model_validate_json(option.goal.model_dump_json())
        assert given(engine.ask(goal, scene=DRINKS)) == set(option.objects)


@pytest.mark.parametrize(
    ("reply", "meant"),
    [
        ("the pepsi", "a"), ("Pepsi, please", "a"), ("the left one", "a"), ("the one on the right", "c"), ("b", "b"),
        ("the one on the table", "b"), ("the biggest", "c"), ("2", "b"), ("the last one", "c"), ("green", "b"),
        ("the fizzy one", "a"), ("all of them", "abc"), ("no, bring me the juice", "c"), ("give me the tea", "b"),
    ],
)  # fmt: skip
def test_a_reply_continues_the_goal(engine, reply, meant):
    asked = engine.ask("bring me that drink", scene=DRINKS)
    assert given(engine.reply(asked, reply, scene=DRINKS)) == set(meant)


def test_a_reply_may_narrow_the_question_or_miss_it(engine):
    asked = engine.ask("bring me that drink", scene=DRINKS)
    assert len(given(engine.reply(asked, "whichever", scene=DRINKS))) == 1
    narrower = engine.reply(asked, "not the pepsi", scene=DRINKS)
    assert [option.objects for option in narrower.question.options] == [("b",), ("c",)]
    for reply in ("the milk", "flurb", "", "7", "yes"):
        again = engine.reply(asked, reply, scene=DRINKS)
        assert (again.status, again.question) == ("ambiguous", asked.question), reply
    with pytest.raises(InputError, match="scene"):
        engine.reply(asked, "the pepsi")
    with pytest.raises(InputError, match="asked nothing"):
        engine.reply(engine.ask("get the pepsi", scene=DRINKS), "yes", scene=DRINKS)


@pytest.mark.parametrize("seed", range(3))
def test_reading_out_an_option_picks_it_until_nothing_is_left_to_ask(engine, seed):
    rng = random.Random(seed)
    for _ in range(5):
        cups = [thing(f"c{n}", f"{colour} cup") for n, colour in enumerate(rng.sample(["red", "blue", "green"], 2))]
        scene = [*cups, *(thing(f"t{n}", label) for n, label in enumerate(["side table", "coffee table"]))]
        answer, picked = engine.ask("put the cup on the table", scene=scene), []
        while answer.question:
            picked += (option := rng.choice(answer.question.options)).objects
            answer = engine.reply(answer, option.text, scene=scene)
        assert answer.plans[0].makes == {picked[0]: {"at": picked[1]}}


def test_an_or_becomes_options(engine):
    asked = engine.ask("bring me the pepsi or the juice", scene=DRINKS)
    assert given(engine.reply(asked, "the juice", scene=DRINKS)) == {"c"}


def test_a_forbidden_option_is_not_asked_about_where_a_thing_is_only_moved(engine):
    answer = engine.ask("put the kettle on the stove", scene=["steel kettle", "electric kettle", "stove"])
    assert answer.plans[0].makes == {"steel kettle": {"at": "stove"}}
    assert "steel kettle is meant" in answer.plans[0].assumes[-1]


def test_the_command_takes_replies_and_asks_at_a_terminal(cli, monkeypatch):
    command = ("ask", "bring me the drink", "--scene", json.dumps(DRINKS))
    asked = cli(*command)
    assert (asked.code, "2. the green tea" in asked.out) == (1, True)
    assert "pick up b" in cli(*command, "--reply", "the tea").out
    said = iter(["flurb", "3"])
    monkeypatch.setattr(ask_command, "_is_conversation", lambda: True)
    monkeypatch.setattr("builtins.input", lambda _: next(said))
    result = cli(*command)
    assert (result.code, "pick up c" in result.out) == (0, True)


@pytest.mark.parametrize(
    ("goal", "changed"),
    [
        ("if the window is open, shut it", {"window"}),
        ("if the lamp is on, turn it off", set()),
        ("if the lamp is off turn it on", {"lamp"}),
        ("shut the window unless the lamp is on", {"window"}),
        ("if the lamp is on then shut the window, otherwise turn on the lamp", {"lamp"}),
        ("if there is an apple on the table, shut the window. Turn on the lamp", {"lamp"}),
        ("turn on the lamp and shut the window if the mug is in the fridge", {"lamp"}),
        ("if the window is open and the mug is on the table, turn on the lamp", {"lamp"}),
        ("if the heater is on, turn it off", {"heater"}),
    ],
)
def test_a_condition_is_settled_by_the_scene(engine, goal, changed):
    answer = engine.ask(goal, scene=ROOM)
    assert answer.status == "solved", answer.hints
    assert answer.plans[0].makes.keys() == changed


def test_a_condition_that_the_scene_leaves_open_is_asked_about(engine):
    asked = engine.ask("if the heater is on, shut the window", scene=ROOM)
    assert (asked.status, asked.plans) == ("ambiguous", ())
    assert engine.reply(asked, "yes", scene=ROOM).plans[0].makes.keys() == {"window"}
    assert engine.reply(asked, "no", scene=ROOM).plans[0].steps == ()


@pytest.mark.parametrize(
    ("goal", "reply"),
    [
        ("is the window open?", "yes, window is open"),
        ("can you check whether the lamp is on", "no, lamp is not on"),
        ("is the mug in the fridge?", "no, mug is not in fridge"),
        ("where's my mug?", "mug is on table"),
        ("how many cups are on the table?", "2: cup and mug"),
        ("what is in the fridge?", "milk"),
        ("are there any apples?", "no, there is no apple"),
    ],
)
def test_a_question_is_answered_from_the_scene(engine, goal, reply):
    answer = engine.ask(goal, scene=ROOM)
    assert (answer.status, answer.reply, answer.plans) == ("answered", reply, ())
    assert engine.ask(answer.goal, scene=ROOM) == answer


class Scripted:
    name = "scripted"

    def __init__(self, text):
        self.text, self.asked = text, []

    def complete(self, messages, *, schema):
        self.asked.append(schema)
        return Reply(text=self.text, complete=True)


def reading(*wants):
    return Scripted(json.dumps({"wants": [{"object": thing, "ends": ending} for thing, ending in wants]}))


def test_a_model_reads_only_what_the_grammar_refuses_and_is_named():
    engine = Engine(language_model=(model := reading(("lamp", "on"))))
    assert engine.ask("shut the window", scene=ROOM).read_by is None
    assert engine.ask("let there be no light", scene=ROOM).status != "solved"
    assert not model.asked
    answer = engine.ask("let there be light", scene=ROOM)
    assert (answer.read_by, answer.plans[0].makes) == ("scripted", {"lamp": {"on": True}})
    assert "scripted" in answer.reading


def test_every_rule_holds_for_what_a_model_read():
    answer = Engine(language_model=reading(("cat", "at oven"))).ask("zap the moggy", scene=["cat", "oven"])
    assert (answer.status, answer.read_by) == ("forbidden", "scripted")


@pytest.mark.parametrize(
    "model",
    [
        reading(),
        reading(("ghost", "on")),
        reading(("mug", "on")),
        reading(("lamp", "levitating")),
        Scripted("[1"),
        Scripted("7"),
    ],
)
def test_a_reply_outside_the_form_gives_no_plan(model):
    answer = Engine(language_model=model).ask("let there be light", scene=ROOM)
    assert (answer.plans, answer.read_by) == ((), None)


def test_what_the_scene_does_not_tell_is_looked_at(engine):
    assert [str(step) for step in engine.ask("is the heater on?", scene=ROOM).plans[0].steps] == ["look at heater"]
    verbs = [step.verb for step in engine.ask("is the egg in the fridge?", scene=["egg", "fridge"]).plans[0].steps]
    assert verbs.index("pull") < verbs.index("look at")


@pytest.mark.parametrize(
    ("goal", "verb", "seconds"),
    [
        ("heat the soup for half a minute", "wait", 30),
        ("microwave the soup for 1 minute and 20 seconds", "wait", 80),
        ("turn on the radio for two minutes", "switch on", 120),
    ],
)
def test_a_time_reaches_the_step_that_keeps_it(engine, goal, verb, seconds):
    scene = ["soup", "microwave", "radio"]
    execution, timed = engine.execute(goal, scene=scene), []
    while step := execution.step:
        timed += [(step.verb, step.seconds)] if step.seconds else []
        execution.done()
    assert (execution.status, timed) == ("succeeded", [(verb, seconds)])
    assert f'seconds="{seconds}' in engine.to_tree(goal, scene=scene, fallbacks=0).to_xml()


@pytest.mark.parametrize(
    "goal", ["turn on the lamp for a while", "open the window for 5 minutes", "hold the mug for 5 seconds"]
)
def test_a_time_that_no_step_could_keep_gives_no_plan(engine, goal):
    assert not engine.ask(goal, scene=ROOM).plans
