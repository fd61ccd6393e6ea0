"""Buildings in which something goes wrong on the way, or the scene leaves things out."""

from types import SimpleNamespace

import pytest

from affordkit import Engine


def thing(id_, label=None, **fields):
    places = {name: fields.pop(name) for name in ("at", "part_of", "held_by", "between") if name in fields}
    return {"id": id_, "label": label or id_, **places, "state": fields}


def door(label="door", **state):
    leaf = thing("d", label, between=["hall", "kitchen"], **{"open": False, **state})
    return [leaf, thing("lever", "lever handle", part_of="d")]


PASSAGE = [thing("d", "passage", between=["hall", "kitchen"])]
LIFT = [thing("lift", between=["hall", "kitchen"])]
CUP = thing("cup", at="counter")
FETCH = "put the cup on the table"


def building(link, *more, **fields):
    """The robot is in a hall with a table. The link leads to a kitchen with a counter."""
    fixed = [thing("hall", "corridor"), thing("kitchen"), thing("table", at="hall"), thing("counter", at="kitchen")]
    return {"robot": {"at": "hall"}, "objects": [*fixed, *link, *more], **fields}


def engine(robot="default"):
    return Engine(robot=robot, outcomes=False)


def words(steps):
    return [str(step) for step in steps]


def run_until(execution, start):
    while not str(execution.step).startswith(start):
        execution.done()
    return execution


def finish(execution, seen=None):
    steps = []
    while execution.step and len(steps) < 100:
        steps.append(str(execution.step))
        execution.done((seen or {}).get(steps[-1]))
    return steps


def test_a_lift_that_breaks_with_the_robot_aboard_does_not_hang():
    execution = run_until(engine().execute("go to the kitchen", scene=building(LIFT)), "press lift's floor")
    execution.failed({"lift": {"broken": True}})
    assert (execution.status, execution.untidy) == ("stuck", ("lift is one that the robot is in",))


def test_failing_three_times_to_leave_a_lift_does_not_hang():
    execution = engine().execute(FETCH, scene=building(LIFT, CUP))
    while step := execution.step:
        execution.failed() if step.verb == "leave" else execution.done()
    assert execution.status == "stuck"


@pytest.mark.parametrize("goal", [f"{FETCH} without going into the kitchen", f"don't go into the kitchen, and {FETCH}"])
def test_a_goals_ban_on_a_room_is_kept(goal):
    answer = engine().ask(goal, scene=building(PASSAGE, CUP))
    assert answer.status != "solved", words(answer.plans[0].steps)


def test_check_keeps_a_goals_ban_on_a_room():
    goal = f"{FETCH} without going into the kitchen"
    assert not engine().check([FETCH], scene=building(PASSAGE, CUP), goal=goal).valid


def test_a_safe_stop_switches_off_a_stove_whose_state_became_unknown():
    scene = building(PASSAGE, CUP, thing("stove", at="kitchen", on=False))
    execution = run_until(engine().execute("turn on the stove, then pick up the cup", scene=scene), "pick up")
    execution.observe({"stove": {"on": None}})
    execution.cancel()
    assert any(step.startswith("switch off") for step in finish(execution)) or execution.untidy


def test_a_safe_stop_shuts_a_fridge_whose_state_became_unknown():
    scene = building(PASSAGE, thing("fridge", at="kitchen", open=False), thing("cup", at="fridge"))
    execution = run_until(engine().execute(FETCH, scene=scene), "pick up")
    execution.observe({"fridge": {"open": None}})
    execution.cancel()
    assert "push fridge" in finish(execution) or execution.untidy


def test_an_old_clearance_is_not_renewed_by_seeing_another_state(monkeypatch):
    clock = SimpleNamespace(now=1e9)
    monkeypatch.setattr("affordkit.engine.execution.memory.time", SimpleNamespace(time=lambda: clock.now))
    valve = thing("valve", "gas valve", at="hall", open=False, cleared=True), thing("l", "valve lever", part_of="valve")
    world = engine().world(building(PASSAGE, *valve))
    for _ in range(7):
        clock.now += 500
        world.observe({"valve": {"open": False}})
    assert world.ask("open the gas valve").status == "forbidden"


@pytest.mark.parametrize("goal", [f"{FETCH} and close the door", "go to the kitchen and close the door"])
def test_a_solved_plan_shuts_the_door_that_the_goal_wants_shut(goal):
    scene = building(door(), CUP)
    plan = engine().ask(goal, scene=scene).plans[0]
    assert plan.makes.get("d", {}).get("open") is not True, words(plan.steps)


def test_the_closing_step_is_made_from_the_stoves_stand():
    things = thing("stove", at="kitchen", on=False), thing("pan", "frying pan", at="stove"), thing("egg", at="counter")
    execution = run_until(engine().execute("fry the egg", scene=building(PASSAGE, *things)), "wait")
    assert execution.failed({"robot": {"at": "hall"}}).verb == "drive"


@pytest.mark.parametrize(
    "question", ["is there a cup in the cabinet?", "what is on the counter?", "how many cups are on the counter?"]
)
def test_a_question_about_an_unsearched_place_is_not_answered_no(question):
    scene = building(PASSAGE, thing("cabinet", at="kitchen", open=False), complete=False)
    answer = engine().ask(question, scene=scene)
    assert answer.status != "answered", answer.reply


def test_a_condition_about_an_unsearched_place_is_looked_at():
    answer = engine().ask(
        "if there is a cup on the counter, put it on the table", scene=building(PASSAGE, complete=False)
    )
    assert answer.status != "solved" or answer.plans[0].steps


def test_all_the_cups_are_searched_for_in_an_incomplete_scene():
    scene = building(PASSAGE, thing("cabinet", at="kitchen", open=False), complete=False)
    execution = engine().execute("put all the cups on the table", scene=scene)
    steps = finish(
        execution, {"look at counter": {"c1": {"label": "cup"}}, "look at cabinet": {"c2": {"label": "cup"}}}
    )
    assert execution.status != "succeeded" or {"put c1 on table", "put c2 on table"} <= set(steps), steps


def test_two_things_go_through_a_self_closing_door_in_two_trips():
    scene = building(door(self_closing=True), CUP, thing("book", at="counter"))
    assert engine().ask(FETCH, scene=scene).status == "solved"
    answer = engine().ask("put the cup and the book on the table", scene=scene)
    assert answer.status == "solved", answer.hints


def test_a_fire_door_is_not_opened_onto_a_reported_fire():
    answer = engine().ask(FETCH, scene=building(door("fire door"), CUP, thing("fire", at="kitchen")))
    assert answer.status != "solved", words(answer.plans[0].steps)


def test_a_child_in_the_doorway_holds_back_going_through():
    execution = run_until(engine().execute(FETCH, scene=building(door(), CUP)), "go through")
    step = execution.observe({"kid": {"label": "child", "at": "d"}})
    assert not (step and step.verb == "go through")


def test_a_self_closing_door_is_not_let_shut_on_a_child():
    answer = engine().ask("go to the kitchen", scene=building(door(self_closing=True), thing("child", at="d")))
    assert answer.status != "solved", words(answer.plans[0].steps)


@pytest.mark.parametrize("link", [door("fire door"), door(self_closing=True)], ids=["fire door", "self-closing"])
def test_check_accepts_the_engines_own_plan_through_a_door_and_back(link):
    scene = building(link, CUP)
    verdict = engine().check(engine().ask(FETCH, scene=scene).plans[0], scene=scene, goal=FETCH)
    assert verdict.valid, verdict.faults


@pytest.mark.parametrize("where", ["part_of", "at"])
def test_without_links_it_never_reaches_into_a_room_whose_door_is_locked(where):
    scene = building([], CUP, thing("d", "door", open=False, locked=True, **{where: "kitchen"}))
    answer = engine().ask(FETCH, scene=scene)
    assert answer.status != "solved", words(answer.plans[0].steps)


def test_a_hand_over_stops_when_the_person_has_gone_to_another_room():
    scene = building(PASSAGE, CUP, thing("nurse", at="hall"))
    execution = run_until(engine().execute("give the cup to the nurse", scene=scene), "hold out")
    execution.done({"nurse": {"at": "kitchen"}})
    steps = finish(execution)
    assert execution.status != "succeeded" or "go through d to kitchen" in steps, steps


def test_check_refuses_a_look_at_a_stand_in_another_room():
    assert not engine().check([{"verb": "look at", "object": "counter"}], scene=building(door())).valid


def test_a_passage_that_the_scene_gives_as_shut_is_not_driven_through():
    scene = building([thing("d", "passage", between=["hall", "kitchen"], open=False)])
    assert engine().ask("go to the kitchen", scene=scene).status != "solved"


def test_clearing_the_counter_does_not_end_on_the_robots_own_tray():
    plan = engine().ask("clear the counter", scene=building(PASSAGE, CUP, thing("tray", part_of="robot"))).plans[0]
    assert plan.makes["cup"]["at"] != "tray"


def test_clearing_an_unsearched_counter_looks_at_it():
    assert engine().execute("clear the counter", scene=building(PASSAGE, complete=False)).step


def test_the_hint_for_a_keep_out_room_says_each_thing_once():
    rule = {"object": "kitchen", "makes": {"reached": True}, "because": "private"}
    site = Engine(packs=[{"format": 1, "source": "site", "prohibitions": {"keep out": rule}}], outcomes=False)
    assert " ".join(site.ask(FETCH, scene=building(door(), CUP)).hints).count("there is no way") <= 1


def test_a_cancel_names_what_stays_in_the_hand(engine):
    held = {"id": "pen", "label": "pen", "held_by": "robot"}
    execution = engine.execute("put the apple on the table", scene=["apple", "table", held])
    execution.done()
    assert execution.untidy == ()
    execution.cancel()
    for each in (execution, engine.resume(execution.save())):
        assert (each.status, each.untidy) == ("cancelled", ("apple is held by the robot",))
