import json

import pytest
from planners.scenes import (
    SOUP,
    badge_door,
    door,
    emergency_exit,
    fridge_with,
    loaded_box,
    run,
    said,
    solved_examples,
    thing,
)

from affordkit import Engine, InputError


def steps(*lines):
    """From "verb, object, field=value"."""
    rows = (line.split(", ") for line in lines)
    return [{"verb": row[0], "object": row[1], **dict(word.split("=") for word in row[2:])} for row in rows]


def fault(verdict):
    assert not verdict.valid
    assert verdict.probability == 0
    return verdict.faults[0].step, str(verdict.faults[0].reason)


def test_every_plan_for_the_packs_examples_checks_out_with_its_own_probability(engine):
    for example in solved_examples():
        for plan in engine.ask(example.goal, scene=example.scene, k=2).plans:
            verdict = engine.check(plan, scene=example.scene, goal=example.goal)
            assert not verdict.faults, example.goal
            assert verdict.probability == pytest.approx(plan.probability, rel=1e-3), example.goal


def test_a_plan_is_checked_against_a_changed_scene(engine):
    plan = engine.ask("open the door", scene=badge_door()).plans[0]
    assert set(engine.check(plan, scene=badge_door()).assumes) == set(plan.assumes)
    assert engine.check(plan, scene=badge_door(locked=False, opens_away=True)).probability == plan.success
    locked = engine.check(plan, scene=badge_door(locked=True))
    assert (fault(locked), locked.faults[0].detail) == ((0, "unmet_condition"), "needs that door is not locked")
    assert fault(engine.check(plan, scene=door("push bar"))) == (0, "missing_object")


def test_steps_may_be_bare_and_use_other_words(engine):
    plan = steps("Grab, knob", "turn, knob", "push, door")
    verdict = engine.check(plan, scene=door("door knob"), goal="open the door")
    assert (verdict.valid, verdict.steps[1].verb, verdict.makes["door"]["open"]) == (True, "twist", True)
    assert fault(Engine(robot={"lacks": "twist"}).check(plan, scene=door("door knob"))) == (0, "missing_skill")


def test_half_a_chain_is_answered_with_the_whole(engine):
    verdict = engine.check(steps("grasp, knob", "push, door"), scene=door("door knob"))
    assert fault(verdict) == (0, "no_known_way")
    assert "grasp knob, twist knob, push door" in verdict.faults[0].remedy


def test_reach_hands_and_order_are_checked(engine, one_armed):
    scene = [*fridge_with("apple"), "cup", "table"]
    assert fault(engine.check(steps("pick up, apple"), scene=scene)) == (0, "unmet_condition")
    opened = steps("grasp, fridge", "pull, fridge", "pick up, apple", "pick up, cup")
    assert engine.check(opened, scene=scene).valid
    assert fault(one_armed.check(opened, scene=scene)) == (3, "no_free_hand")
    assert fault(engine.check(steps("put, cup, destination=table"), scene=scene)) == (0, "unmet_condition")
    for preposition in ("", ", preposition=into"):
        shut = steps("pick up, cup", f"put, cup, destination=fridge{preposition}")
        assert fault(engine.check(shut, scene=scene)) == (1, "unmet_condition")


def test_a_release_needs_the_others_grasp(engine):
    plan = list(engine.ask("give me the cup", scene=["cup", "person"]).plans[0].steps)
    own = [step for step in plan if step.actor == "robot"]
    assert fault(engine.check(own, scene=["cup", "person"])) == (1, "no_known_way")


def test_prohibitions_hold_however_the_steps_are_read(engine):
    assert fault(engine.check(steps("push, bar", "push, exit"), scene=emergency_exit())) == (0, "forbidden")
    valve = [{"id": "v", "label": "gas valve"}, {"id": "w", "label": "handwheel", "part_of": "v"}]
    assert fault(engine.check(steps("grasp, w", "twist, w"), scene=valve)) == (0, "forbidden")
    valve[0]["state"] = {"open": True, "tagged_out": False}
    assert engine.check(steps("grasp, w", "twist, w"), scene=valve, goal="shut the valve").valid
    plan = engine.ask("heat the potato", scene=["potato", "microwave"]).plans[0]
    with_fork = ["potato", "microwave", {"id": "fork", "label": "fork", "at": "microwave"}]
    assert fault(engine.check(plan, scene=with_fork))[1] == "forbidden"


def test_naming_the_opposite_chain_does_not_get_round_a_prohibition(engine):
    scene = [thing("v", "gas valve", open=True), {"id": "w", "label": "handwheel", "part_of": "v"}]
    plan = engine.ask("shut the valve", scene=scene).plans[0]
    scene[0]["state"]["open"] = False
    assert engine.check(plan, scene=scene).makes["v"]["open"] is False
    either_way = [step.model_copy(update={"sets": {}}) for step in plan.steps]
    assert fault(engine.check(either_way, scene=scene))[1] == "forbidden"


@pytest.mark.parametrize(
    ("goal", "scene"),
    [
        ("put the book in the box and close the box", ["book", "box"]),
        ("put the book in the box", ["book", thing("box", "box", open=False)]),
        ("go to the table, then go to the sink, then go to the table", ["table", "sink"]),
    ],
)
def test_lids_and_repeated_events_are_tracked_as_they_are_planned(engine, goal, scene):
    plan = engine.ask(goal, scene=scene).plans[0].steps
    assert engine.check(plan, scene=scene, goal=goal).valid
    assert not engine.check(plan[1:], scene=scene, goal=goal).valid
    assert said(run(engine.execute(goal, scene=scene))) == said(plan)
    execution = engine.execute(goal, scene=scene)
    for _ in plan[:-1]:
        execution.done()
    assert execution.failed() is not None


def test_a_wrong_part_is_refused_and_what_is_left_open_is_named(engine):
    assert engine.check(steps("pick up, knife, part=handle"), scene=["knife"]).valid
    assert not engine.check(steps("pick up, knife, part=blade"), scene=["knife"]).valid
    assert engine.check(engine.ask("pick up the mug", scene=["cup"]), scene=["cup"]).valid
    assert engine.check(steps("grasp, fridge", "pull, fridge"), scene=["fridge"]).untidy == ("fridge is open",)


def test_one_door_cannot_be_assumed_to_open_both_ways(engine):
    plan = steps("grasp, handle", "push down, handle", "push, door", "push, door")
    assert "an earlier step" in engine.check(plan, scene=door("lever handle")).faults[0].detail


def test_the_goal_is_checked_with_its_bans_its_order_and_any_fitting_object(engine):
    assert fault(engine.check([], scene=door("push bar"), goal="unlock the door")) == (None, "unmet_condition")
    assert fault(engine.check([], scene=["cup"], goal="open the door")) == (None, "mismatch")
    assert engine.check(steps("pick up, cup-3"), scene=["cup"] * 3, goal="pick up a cup").valid
    both = steps("pick up, cup", "pick up, apple")
    assert engine.check(both, scene=["cup", "apple"], goal="pick up the cup, then pick up the apple").valid
    assert not engine.check(both, scene=["cup", "apple"], goal="pick up the apple, then pick up the cup").valid
    cut, scene = steps("pick up, scissors", "cut, rope, instrument=scissors"), ["rope", "scissors", "knife"]
    assert fault(engine.check(cut, scene=scene, goal="cut the rope, but not with the scissors")) == (0, "excluded")


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        (steps("grsp, cup"), "step 0: unknown verb 'grsp'. Did you mean 'grasp'"),
        ([{"verb": "grasp", "objct": "cup"}], "Did you mean 'object'"),
        ({"plans": []}, "no steps"),
        (steps("pick up, cup") * 301, "at most 300 steps"),
    ],
)
def test_a_malformed_plan_is_bad_input(engine, plan, message):
    with pytest.raises(InputError, match=message):
        engine.check(plan, scene=["cup"])


def test_the_command_takes_what_ask_printed(cli, saved):
    scene = saved(door("push bar"))
    plan = saved(json.loads(cli("ask", "open the door", "--scene", scene, "--json").out), "plan.json")
    assert json.loads(cli("check", plan, "--scene", scene, "--goal", "open the door", "--json").out)["valid"]
    refused = cli("check", plan, "--scene", saved(door("push bar", locked=True)))
    assert (refused.code, "step 0: needs that door is not locked" in refused.out) == (1, True)


def test_what_is_loose_is_not_taken_by_hand_and_a_banned_verb_is_not_used(engine):
    assert fault(engine.check(steps("pick up, soup"), scene=SOUP)) == (0, "unmet_condition")
    push = steps("push, bar", "push, door")
    assert fault(engine.check(push, scene=door("push bar"), goal="open the door without pushing")) == (0, "excluded")


def test_what_a_thing_holds_counts_towards_the_payload():
    engine = Engine(robot={"limits": {"payload": 2}}, outcomes=False)
    for mass, valid in ((0.5, True), (1.5, False)):
        assert engine.check(steps("pick up, box"), scene=loaded_box(mass)).valid == valid


def test_repeating_an_act_that_came_too_early_does_not_mend_the_order(engine):
    scene = [thing(name, name, wet=False) for name in ("lamp", "fan")]
    goal = "turn on the lamp, then turn on the fan"
    lamp, fan = engine.ask(goal, scene=scene).plans[0].steps
    assert engine.check([lamp, fan], scene=scene, goal=goal).valid
    assert not engine.check([fan, lamp, fan], scene=scene, goal=goal).valid


@pytest.mark.parametrize("goal", ["put the apple in the fridge", "take the egg out of the fridge"])
def test_what_an_earlier_stage_needs_is_not_done_too_early(engine, goal):
    scene = ["apple", "fridge", {"id": "egg", "label": "egg", "at": "fridge"}]
    plan = engine.ask(f"{goal}, then open the fridge", scene=scene).plans[0]
    assert engine.check(plan, scene=scene, goal=f"{goal}, then open the fridge").valid


def test_motions_that_could_go_too_far_pass_as_their_milder_variant(engine):
    scene = ["beer", "fridge"]
    bare = [
        step.model_copy(update={"affordance": ""}) for step in engine.ask("chill the beer", scene=scene).plans[0].steps
    ]
    verdict = engine.check(bare, scene=scene, goal="chill the beer")
    assert verdict.valid
    assert "frozen" not in verdict.makes["beer"]
    named = [*bare[:-1], bare[-1].model_copy(update={"affordance": "freeze", "until": {}})]
    assert engine.check(named, scene=scene).faults[0].reason == "forbidden"


def test_stray_spaces_and_capitals_in_a_step_change_nothing(engine):
    step = {"verb": " Pick_Up ", "object": " mug ", "part": "Handle", "instrument": ""}
    assert engine.check([step], scene=["mug"]).makes == {"mug": {"held_by": "robot"}}
