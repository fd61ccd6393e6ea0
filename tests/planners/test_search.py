"""Looking for what a scene does not list, remembering it, and choosing among things that are alike."""

import time

import pytest
from planners.buildings import FETCH, STORE, TRAY, at, building, carried_out, door, passage, place_of
from planners.scenes import until

from affordkit import Engine, InputError


def home(*objects):
    rooms = ["kitchen", "office", passage("arch", ["kitchen", "office"])]
    furniture = [
        at("kitchen", "counter"),
        at("kitchen", "fridge", open=False),
        at("office", "desk"),
        at("office", "shelf"),
    ]
    drawer = {"id": "drawer", "label": "drawer", "part_of": "desk", "state": {"open": False}}
    return {"robot": {"at": "kitchen"}, "complete": False, "objects": [*rooms, *furniture, drawer, *objects]}


def looks(steps):
    return [step.object for step in steps if step.verb == "look at"]


def test_a_complete_scene_is_not_searched(engine):
    assert engine.ask("pick up the pen", scene={**home(), "complete": True}).status == "not_seen"


@pytest.mark.parametrize(("label", "place"), [("cheese", "fridge"), ("pen", "desk"), ("apple", "counter")])
def test_the_likeliest_place_comes_first(engine, label, place):
    plan = engine.ask(f"pick up the {label}", scene=home()).plans[0]
    assert looks(plan.steps) == [place]
    assert plan.assumes[0].startswith(f"{label} is at {place}")


def test_one_counter_is_likelier_than_any_one_of_many_drawers(engine):
    drawers = [at("kitchen", "drawer", f"d{n}", open=False) for n in range(12)]
    assert looks(engine.ask("pick up the spoon", scene=home(*drawers)).plans[0].steps) == ["counter"]


def test_a_search_that_finds_nothing_says_where_it_looked_and_shuts_what_it_opened(engine):
    execution = engine.execute("put the pen on the counter", scene=home(), max_replans=0)
    assert sorted(looks(carried_out(execution))) == ["counter", "desk", "drawer", "fridge", "shelf"]
    assert (execution.status, execution.answer.status, execution.untidy) == ("stuck", "not_seen", ())
    assert "looked at counter, fridge, desk, shelf, drawer" in execution.answer.hints[0]


def test_a_guess_at_the_destination_is_looked_into(engine):
    execution = engine.execute("put the cheese in the fridge", scene=home())
    assert looks(carried_out(execution, {"counter": {"c": {"label": "cheese"}}})) == ["fridge", "counter"]
    assert (execution.status, place_of(execution.scene, "c")) == ("succeeded", "fridge")


@pytest.mark.parametrize(("hidden", "taken"), [({"shelf": {"c": {"label": "cup"}}}, "c"), ({}, "mug")])
def test_a_near_class_is_taken_only_when_the_very_one_is_nowhere(engine, hidden, taken):
    execution = engine.execute("pick up the cup", scene=home(at("counter", "mug")))
    carried_out(execution, {"counter": {"mug": {}}, **hidden})
    assert (execution.status, place_of(execution.scene, taken)) == ("succeeded", "robot")


def test_any_kind_of_a_broad_class_ends_the_search(engine):
    assert not looks(engine.ask("pick up a fruit", scene=home(at("counter", "apple"))).plans[0].steps)


def test_a_tool_is_looked_for(engine):
    execution = engine.execute("slice the apple", scene=home(at("counter", "apple")))
    steps = carried_out(execution, {"counter": {"apple": {}}, "drawer": {"k": {"label": "knife"}}})
    assert (execution.status, next(step.instrument for step in steps if step.verb == "cut")) == ("succeeded", "k")


def test_a_thing_that_has_gone_is_searched_for_under_its_id(engine):
    execution = until(engine.execute("pick up the pen", scene=home(at("desk", "pen"))), "pick up")
    execution.failed({"pen": None})
    carried_out(execution, {"shelf": {"pen": {}}})
    assert (execution.status, place_of(execution.scene, "pen")) == ("succeeded", "robot")


def test_a_thing_of_unknown_place_is_searched_for_in_a_complete_scene(engine):
    scene = {**home({"id": "p", "label": "pen", "placed": False}), "complete": True}
    assert looks(engine.ask("pick up the pen", scene=scene).plans[0].steps) == ["desk"]


@pytest.mark.parametrize("goal", ["find the keys", "where are the keys?"])
def test_what_is_found_is_reported(engine, goal):
    execution = engine.execute(goal, scene=home())
    assert execution.reply is None
    carried_out(execution, {"shelf": {"k": {"label": "keys"}}})
    assert execution.reply == "k is on shelf, in office"


def test_a_check_looks_and_reports(engine):
    execution = engine.execute("check that the valve is shut", scene=home(at("office", "valve")))
    assert looks(carried_out(execution, {"valve": {"valve": {"open": True, "tagged_out": False}}}))[0] == "valve"
    assert execution.reply == "no, valve is open"


def test_location_facts_order_a_search_where_the_packs_are_silent():
    class Facts:
        def stating(self, name, relations=None):
            return [type("Fact", (), {"object": "shelf"})] * (name == "hourglass")

    def first(facts):
        site = {"format": 1, "objects": {"hourglass": {"is_a": "item"}}}
        engine = Engine(packs=[site], facts=facts, embedder=False, outcomes=False)
        return looks(engine.ask("pick up the hourglass", scene=home()).plans[0].steps)

    assert (first(False), first(Facts())) == (["counter"], ["shelf"])


def test_a_kept_world_needs_no_second_search_even_after_a_restart(engine):
    world = engine.world(home(), name="../flat 1")
    assert len(looks(carried_out(world.execute("find the pen"), {"fridge": {"p": {"label": "pen"}}}))) > 3
    assert not looks(carried_out(Engine().world(name="../flat 1").execute("pick up the pen")))
    assert looks(engine.ask("pick up the pen", scene=home()).plans[0].steps)
    world.forget()
    with pytest.raises(InputError, match="not known yet"):
        engine.world(name="../flat 1")


def test_a_locked_door_and_its_swing_are_remembered(engine):
    world = engine.world(
        building(*door("d", STORE, "lever handle", "badge reader", self_closing=True), at("desk", "badge"), TRAY)
    )
    execution = world.execute(FETCH)
    until(execution, "push").failed({"d": {"locked": True}})
    until(execution, "push").failed()
    carried_out(execution)
    steps = [str(step) for step in world.ask("go to the shelf").plans[0].steps]
    assert steps.index("hold badge to d badge reader") < steps.index("pull d")


def test_what_was_seen_long_ago_is_less_sure_and_lifts_no_rule(engine, monkeypatch):
    world = engine.world(home(at("desk", "pen"), at("office", "gate valve", tagged_out=False)))
    assert not looks(world.ask("shut the valve").plans[0].steps)
    later = time.time() + 7 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    assert world.ask("pick up the pen").plans[0].confidence == 0.5
    assert looks(world.ask("shut the valve").plans[0].steps) == ["gate valve"]
    world.observe({"pen": {"at": "desk"}})
    assert world.ask("pick up the pen").plans[0].confidence == 1


def test_any_of_several_alike_will_do_and_the_plan_says_so(engine):
    drawers = [{"id": f"d{n}", "label": "drawer"} for n in range(3)]
    plan = engine.ask("put the pen in the drawer", scene=["pen", "pen", *drawers]).plans[0]
    assert [text for text in plan.assumes if "will do" in text] == [
        "any pen will do, and pen-1 is taken",
        "any drawer will do, and d0 is taken",
    ]


def test_only_an_unattended_robot_chooses_among_things_that_differ(engine):
    unattended, cups = Engine(robot={"unattended": True}, outcomes=False), ["red cup", "blue cup"]
    assert (engine.ask("pick up the cup", scene=cups).status, unattended.ask("pick up the cup", scene=cups).status) == (
        "ambiguous",
        "solved",
    )
    for goal, scene in [
        ("give the cup to the nurse", ["cup", "nurse", "nurse"]),
        ("open the door", ["automatic door", "automatic door"]),
        ("turn on the lamp", ["desk lamp", "desk lamp"]),
    ]:
        assert unattended.ask(goal, scene=scene).status == "ambiguous"
