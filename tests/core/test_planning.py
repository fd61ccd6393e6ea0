from concurrent.futures import ThreadPoolExecutor

import pytest
from core.scenes import KITCHEN, door, steps, thing

from affordkit import Engine
from affordkit.engine.planning import planner as resolver
from affordkit.engine.planning.best_first import Budget


def test_the_door_question_gives_each_opener_its_own_chain(engine):
    answer = engine.ask("how do I make the door accessible")
    chains = {plan.means: [step.verb for step in plan.steps] for plan in answer.plans}
    assert chains[("lever handle",)] == ["grasp", "push down", "push"]
    assert chains[("door knob",)] == ["grasp", "twist", "push"]
    assert chains[("push bar",)] == ["push", "push"]
    assert chains[("door button",)] == ["press", "wait"]
    assert [plan.probability for plan in answer.plans] == sorted(
        (plan.probability for plan in answer.plans), reverse=True
    )


def test_the_answer_has_the_documented_shape(engine):
    scene = [
        thing("door-1", state={"opens_away": True}),
        thing("h", "lever", part_of="door-1", confidence=0.9, box=[410, 300, 470, 330]),
    ]
    answer = engine.ask("open the door", scene={"objects": scene}).to_dict()
    plan = answer["plans"][0]
    assert (answer["status"], answer["reading"]) == ("solved", "door-1 is open")
    assert plan["assumes"] == ["door-1 is not locked", "h is there, as detected"]
    assert plan["makes"] == {"door-1": {"open": True, "accessible": True}}
    assert (plan["success"], plan["confidence"], plan["trust"]) == (0.95, 0.9, 0.8)
    assert plan["probability"] == pytest.approx(0.95 * 0.9 * 0.9)
    first = {"actor": "robot", "verb": "grasp", "object": "h", "part": None, "instrument": None, "destination": None}
    assert plan["steps"][0].items() >= {**first, "box": [410, 300, 470, 330], "point": [440, 315]}.items()
    assert answer["candidates"][0]["evidence"][0]["source"] == "pack doors"


def test_a_general_label_gives_a_plan_for_each_kind(engine):
    answer = engine.ask("open the door", scene=door("door handle", locked=False, opens_away=False))
    assert [plan.assumes for plan in answer.plans] == [
        ("door handle is a lever handle",),
        ("door handle is a pull handle",),
    ]


def test_an_assumption_is_charged_once_and_holds_for_the_whole_plan(engine):
    plan = engine.ask("open the door, close it, then open it", scene=door("lever")).plans[0]
    assert sorted(plan.assumes) == ["door-1 is not locked", "door-1 is not propped open", "door-1 is opening away"]
    assert plan.probability == pytest.approx(plan.success * 0.9 * 0.5, rel=1e-3)


def test_a_goal_is_never_assumed(engine):
    assert engine.ask("unlock the door", scene=door("lever")).status == "not_seen"


def test_the_absence_of_a_prohibition_is_never_assumed(engine):
    def ask(**state):
        return engine.ask(
            "open the exit", scene=[thing("exit", "fire exit", state=state), thing("push bar", part_of="exit")]
        )

    assert ask().status == ask(alarmed=True).status == "forbidden"
    assert ask().hints == ("confirm that exit is not alarmed",)
    assert ask(alarmed=False).status == "solved"


def test_an_open_door_is_accessible_already(engine):
    assert steps(engine.ask("make the door accessible", scene=door("lever", open=True))) == []


def test_subgoals_are_inserted_and_things_are_left_as_they_should_be():
    scene = [
        *door("lever", "keyhole", locked=True),
        thing("key", at="drawer"),
        thing("drawer"),
        thing("table"),
        thing("bin"),
    ]
    answer = Engine(robot={"hands": 1}).ask("open the door", scene=[*scene, thing("parcel", held_by="robot")])
    assert steps(answer) == [
        "put parcel on table", "grasp drawer's handle", "pull drawer's handle", "pick up key", "push drawer",
        "insert key into keyhole", "twist key", "withdraw key", "put key on table",
        "grasp lever", "push down lever", "push door-1",
    ]  # fmt: skip


def test_nothing_goes_in_the_bin_just_to_free_a_hand():
    scene = [*door("lever"), thing("bin"), thing("parcel", held_by="robot")]
    answer = Engine(robot="one-armed").ask("open the door", scene=scene)
    assert answer.status == "infeasible"
    assert answer.hints == ("no hand comes free: find a place to put parcel down",)


def test_a_thing_inside_a_thing_inside_a_fridge_needs_the_fridge_open(engine):
    scene = [thing("apple", at="bowl"), thing("bowl", at="fridge"), thing("fridge", state={"open": False})]
    assert steps(engine.ask("pick up the apple", scene=scene))[1:3] == ["pull fridge's handle", "pick up apple"]


def test_metal_is_taken_out_before_the_microwave_runs(engine):
    scene = [thing("bowl"), thing("spoon", at="bowl"), thing("microwave"), thing("table")]
    plan = steps(engine.ask("heat the bowl", scene=scene))
    assert plan.index("pick up spoon's handle") < plan.index("start microwave's power switch")


def test_a_hand_over_waits_for_the_other_and_nothing_is_snatched(engine):
    plan = engine.ask("give me the apple", scene=KITCHEN).plans[0]
    assert [(step.actor, step.verb) for step in plan.steps[-2:]] == [("person", "grasp"), ("robot", "release")]
    assert plan.makes == {"apple": {"held_by": "person"}}
    assert steps(engine.ask("take the cup", scene=[thing("cup", held_by="person"), thing("person")]))[0] == "ask person"


def test_exclusive_outcomes_show_as_risks(engine):
    (risk,) = engine.ask("drive in the nail", scene=["nail", "hammer"]).plans[0].risks
    assert (risk.probability, risk.makes) == (0.1, {"nail": {"bent": True}})


def test_plans_differ_in_their_means_and_not_in_their_order(engine):
    answer = engine.ask("cut the rope and wash the apple", scene=KITCHEN)
    assert [sorted(plan.means) for plan in answer.plans] == [["knife", "sink"], ["scissors", "sink"]]


@pytest.mark.parametrize(
    ("robot", "goal", "scene", "status", "rejection"),
    [
        ({"lacks": ["rotate"]}, "open the door", door("knob"), "infeasible", ("knob", "missing_skill", "needs twist")),
        ({"lacks": ["grasp"]}, "pick up the cup", ["cup"], "infeasible", ("cup", "missing_skill", "needs grasp")),
        (
            {"hands": 0},
            "open the door",
            door("lever", "push bar"),
            "solved",
            ("lever", "no_free_hand", "needs 1 free hand"),
        ),
        (
            {"limits": {"payload": 0.1}},
            "pick up the pan",
            ["pan"],
            "infeasible",
            ("pan", "over_limit", "pan's mass is 1 kg"),
        ),
        (
            None,
            "open the door",
            door("lever", locked=True),
            "not_seen",
            ("lever", "unmet_condition", "needs that door-1 is not"),
        ),
        (
            None,
            "open the door",
            door("lever", jammed=True),
            "infeasible",
            ("lever", "unmet_condition", "needs that door-1 is not"),
        ),
        (None, "cut the apple with the scissors", KITCHEN, "forbidden", ("scissors", "forbidden", "only food-safe")),
        (None, "pick up the red cup", ["blue cup"], "not_seen", ("blue cup", "mismatch", "it is blue, not red")),
    ],
)
def test_ways_that_are_ruled_out_say_why(robot, goal, scene, status, rejection):
    answer = Engine(robot=robot).ask(goal, scene=scene)
    found = next(r for r in answer.rejected if r.object == rejection[0])
    assert (answer.status, found.reason) == (status, rejection[1])
    assert found.detail.startswith(rejection[2])
    assert found.remedy


def test_the_smallest_change_is_the_one_for_the_way_that_is_nearest(engine):
    assert engine.ask("open the door", scene=door("lever", "keyhole", locked=True)).hints == ("find: key",)


def test_what_the_packs_rule_out_is_not_suggested(engine):
    answer = engine.ask("heat the spoon", scene=["spoon", "microwave"])
    assert (answer.status, answer.candidates) == ("forbidden", ())


def test_a_thing_to_sit_on_is_pointed_out_and_not_picked_up(engine):
    answer = engine.ask("something to sit on", scene=["sofa", "cup"])
    assert (answer.status, [candidate.object for candidate in answer.candidates]) == ("suggested", ["sofa"])


SITE = {
    "format": 1,
    "objects": {"hatch box": {"is_a": "cabinet", "state": {"open": False, "locked": False}}},
}


def test_what_a_class_presumes_never_meets_a_goal_or_contradicts_it():
    ask = Engine(packs=[SITE]).ask
    assert steps(ask("close the hatch box", scene=["hatch box"]))
    assert steps(ask("close the hatch box", scene=[thing("hatch box", state={"open": False})])) == []
    assert "hatch box is open" in ask("close the open hatch box", scene=["hatch box"]).plans[0].assumes


def test_on_a_thing_is_not_in_it(engine):
    assert engine.ask("put the cup in the box", scene=["cup", "box"]).status == "solved"
    assert engine.ask("put the cup on the box", scene=["cup", "box"]).status == "infeasible"


def test_a_banned_motion_rules_out_the_chains_that_have_it(engine):
    answer = engine.ask("open the door without twisting", scene=door("knob", "lever"))
    assert [plan.means for plan in answer.plans] == [("lever",)]
    assert (answer.rejected[0].object, answer.rejected[0].reason) == ("knob", "excluded")


def test_contents_count_towards_the_payload():
    scene = [thing("bowl", state={"mass": 0.5}), thing("apple", at="bowl", state={"mass": 0.8}), thing("table")]
    plan = steps(Engine(robot={"limits": {"payload": 1}}).ask("pick up the bowl", scene=scene))
    assert plan == ["pick up apple", "put apple on table", "pick up bowl"]


def test_a_prohibition_covers_what_is_carried_inside_and_what_a_label_hints_at():
    rule = {"object": "bleach", "verbs": "pick up", "because": "staff only"}
    ask = Engine(packs=[{"format": 1, "prohibitions": {"no bleach": rule}}]).ask
    assert ask("pick up the box", scene=[thing("box"), thing("bleach", at="box")]).status == "forbidden"
    assert ask("pick up the bottle", scene=["bottle of bleach"]).status == "forbidden"
    assert ask("pick up the box", scene=["box", "bleach"]).status == "solved"


def test_a_container_that_the_scene_says_is_shut_is_opened_first(engine):
    scene = [thing("box", state={"open": False}), thing("pen", at="box")]
    plan = engine.ask("pick up the pen", scene=scene).plans[0]
    assert (plan.steps[0].object, plan.steps[-1].object, plan.makes["box"]["open"]) == ("box", "pen", True)


@pytest.mark.parametrize("goal", ["put the book in the box and close the box", "seal the box and put the book in it"])
def test_nothing_passes_through_a_lid_that_the_plan_shuts(engine, goal):
    plan = steps(engine.ask(goal, scene=["book", "box", "tape"]))
    assert plan.index("put book in box") < plan.index("fold box")


def test_what_a_plan_pours_is_not_picked_up_again(engine):
    answer = engine.ask("put the soup in the bowl, then hand me the soup", scene=["soup", "bowl", "person"])
    assert answer.status == "infeasible"


def test_events_happen_in_order_and_as_often_as_asked(engine):
    answer = engine.ask("go to the table and go to the sink, then go to the table", scene=["table", "sink"])
    assert steps(answer) == ["drive to table", "drive to sink", "drive to table"]
    assert steps(engine.ask("ring the doorbell, then ring it", scene=["doorbell"])) == ["press doorbell"] * 2


def test_the_candidate_is_what_is_acted_on_and_not_what_is_changed_by_it(engine):
    assert [candidate.object for candidate in engine.ask("light the room", scene=["room", "lamp"]).candidates] == [
        "lamp"
    ]


@pytest.mark.parametrize(("left", "status"), [(105, "forbidden"), (400, "solved")])
def test_a_second_label_on_one_box_does_not_escape_a_prohibition(engine, left, status):
    scene = [
        thing("exit", "fire exit", box=[100, 0, 300, 500]),
        thing("d", "front door", box=[left, 0, left + 200, 500]),
        thing("push bar", part_of="d"),
    ]
    assert engine.ask("open the front door", scene=scene).status == status


def test_cycles_end():
    def needing(needs, makes):
        outcomes = [{"probability": 0.9, "makes": {"door": {makes: True}}}]
        return {"steps": ["push door"], "needs": {"door": {needs: True}}, "outcomes": outcomes}

    pack = {
        "format": 1,
        "states": {"a": {"verbs": "ayify"}, "b": {}},
        "affordances": {"x": needing("a", "b"), "y": needing("b", "a")},
    }
    assert Engine(packs=[pack]).ask("ayify the door", scene=["door"]).status == "infeasible"


def test_a_tool_that_must_be_left_off_can_be_used(engine):
    plan = engine.ask("shred the receipt", scene=["receipt", "shredder"]).plans[0]
    assert plan.makes["shredder"]["on"] is False


def test_a_goal_too_large_to_prove_still_gets_a_plan(engine):
    scene = ["apple"] * 8 + ["fridge", "knife", "table"]
    plan = engine.ask("put all the apples on the table cold and sliced", scene=scene).plans[0]
    assert not plan.proven_best
    assert (
        sum(states.items() >= {"cold": True, "sliced": True, "at": "table"}.items() for states in plan.makes.values())
        == 8
    )


def test_giving_up_is_not_reported_as_impossible(engine, monkeypatch):
    monkeypatch.setattr(resolver, "Budget", lambda: Budget(2, 2))
    monkeypatch.setattr("affordkit.engine.planning.search.LAST_STATES", 2)
    assert engine.ask("a cold slice of apple in the bin", scene=KITCHEN).status == "search_limit"


def test_threads_can_share_an_engine():
    goals = [
        "a cold slice of apple in the bin",
        "give me something to cut with",
        "wash the plate",
        "heat the bread",
    ] * 5
    shared = Engine()
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda goal: shared.ask(goal, scene=KITCHEN), goals))
    assert answers == [Engine().ask(goal, scene=KITCHEN) for goal in goals[:4]] * 5


def test_a_ban_on_a_verb_covers_the_verbs_that_rest_on_it(engine):
    site = {"format": 1, "prohibitions": {"hands off": {"object": "apple", "verbs": ["grasp"]}}}
    assert Engine(packs=[site]).ask("pick up the apple", scene=["apple"]).status == "forbidden"
    assert Engine(packs=[site]).ask("pick up the cup", scene=["apple", "cup"]).status == "solved"
    goal = engine.ask("pick up the apple", scene=["apple"]).goal.model_copy(update={"avoid_verbs": ("grasp",)})
    assert engine.ask(goal, scene=["apple"]).rejected[0].detail == "the goal rules out 'grasp'"


def test_soup_is_not_lifted_out_of_its_can(engine):
    scene = [thing("tin can"), thing("soup", at="tin can"), thing("microwave"), thing("table")]
    assert not engine.ask("heat the soup", scene=scene).plans


@pytest.mark.parametrize("label", ["soldering iron", "curling iron", "iron"])
def test_a_hot_tool_cools_before_it_is_handed_over(engine, label):
    def verbs(**state):
        plans = engine.ask(f"hand me the {label}", scene=[thing(label, state=state), thing("person")]).plans
        return [step.verb for plan in plans[:1] for step in plan.steps]

    assert verbs(hot=True).index("wait") < verbs(hot=True).index("pick up")
    assert verbs(hot=False, on=False)[0] == "pick up"
    assert verbs(on=True)[:1] in ([], ["switch off"])


def test_a_failure_names_the_labels_that_no_pack_knows(engine):
    assert "no loaded pack knows 'zorbler'" in engine.ask("open the door", scene='["door", "zorbler"]').hints


def test_steps_can_be_kept_in_a_set(engine):
    steps = engine.ask("fill the cup", scene=["cup", "sink"]).plans[0].steps
    twists = [step for step in steps if step.verb == "twist"]
    assert len({*twists, *(step.model_copy() for step in twists)}) == len(twists) == 2
