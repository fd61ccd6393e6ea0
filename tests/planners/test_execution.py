import random

import pytest
from planners.scenes import badge_door, door, emergency_exit, fridge_with, run, said, solved_examples, until

from affordkit import Engine, Goal, InputError, Ref, Scene
from affordkit.knowledge.spans import spans


def item(execution, id_):
    return next(thing for thing in execution.scene.objects if thing.id == id_)


def test_with_no_surprise_it_gives_the_best_plan_and_tracks_the_scene(engine):
    execution = engine.execute("put the apple on the table", scene=(scene := [*fridge_with("apple"), "table"]))
    assert tuple(run(execution)) == engine.ask("put the apple on the table", scene=scene).plans[0].steps
    assert (execution.status, execution.replans) == ("succeeded", 0)
    assert (item(execution, "apple").at, item(execution, "fridge").state["open"]) == ("table", False)


def test_a_locked_door_leads_to_the_badge(engine):
    execution = until(engine.execute("open the door", scene=badge_door(opens_away=True)), "push")
    execution.failed({"door": {"locked": True}})
    assert said(run(execution)) == ["pick up badge", "hold badge", "grasp handle", "push down handle", "push door"]
    assert item(execution, "door").state["locked"] is False


def test_an_unexplained_failure_casts_doubt_on_what_was_assumed(engine):
    tried = run(engine.execute("open the door", scene=door("lever handle")), lambda step: step.verb == "push")
    assert [step.verb for step in tried if step.object == "door"] == ["push", "pull"]


@pytest.mark.parametrize("retries", [0, 2])
def test_retries_are_bounded(engine, retries):
    execution = engine.execute("open the door", scene=door("door button", "push bar", locked=False), retries=retries)
    assert said(run(execution, lambda step: True)) == ["press button"] * (retries + 1) + ["push bar"] * (retries + 1)
    assert (execution.status, execution.answer.status) == ("stuck", "infeasible")
    assert f"failed {retries + 1} time" in execution.answer.rejected[0].detail
    with pytest.raises(InputError, match="is stuck"):
        execution.done()


def test_a_world_that_keeps_undoing_the_work_ends_too(engine):
    execution = engine.execute("pick up the apple", scene=fridge_with("apple"), max_replans=4)
    for _ in range(100):
        if step := execution.step:
            execution.failed({"fridge": {"open": False}}) if step.verb == "pick up" else execution.done()
    assert (execution.status, execution.answer.status, execution.replans) == ("stuck", "search_limit", 5)


def test_a_goal_that_is_met_succeeds_though_no_new_plan_is_allowed(engine):
    for stuck, end in [("push", ("succeeded", ("fridge is open",))), ("pick up", ("stuck", ()))]:
        execution = engine.execute("pick up the apple", scene=fridge_with("apple"), max_replans=0)
        run(execution, lambda step, stuck=stuck: step.verb == stuck)
        assert (execution.status, execution.untidy) == end


def test_no_run_of_failures_opens_a_forbidden_way(engine):
    scene = ["tomato", "kitchen knife", "chainsaw", "counter top"]
    execution = engine.execute("slice the tomato", scene=scene)
    tried = run(execution, lambda step: step.verb == "cut")
    assert {step.instrument for step in tried if step.verb == "cut"} == {"kitchen knife"}
    assert execution.status == "stuck"


def test_a_prohibition_that_comes_to_light_stops_a_chain_half_way(engine):
    execution = engine.execute("open the emergency exit", scene=emergency_exit(alarmed=False))
    assert execution.done({"exit": {"alarmed": True}}) is None
    assert execution.answer.status == "forbidden"


def test_a_ban_covers_what_is_seen_later(engine):
    execution = engine.execute(
        "cut the rope, but not with the scissors", scene=["rope", "knife", "scissors"], retries=0
    )
    until(execution, "cut").failed({"second pair": {"label": "scissors"}})
    assert [str(step) for step in execution.remaining] == ["put back knife"]
    execution.done()
    assert execution.status == "stuck"


def test_a_hand_over_releases_only_after_a_confirmed_grasp(engine):
    for seed in range(20):
        luck, execution, last = random.Random(seed), engine.execute("give me the cup", scene=["cup", "person"]), None
        while step := execution.step:
            assert step.verb != "release" or last == ("person", "grasp", True)
            last = (step.actor, step.verb, luck.random() < 0.7)
            execution.done() if last[2] else execution.failed()
        assert (item(execution, "cup").held_by == "person") == (execution.status == "succeeded")


def test_seeing_the_other_hold_it_does_not_skip_the_release(engine):
    execution = until(engine.execute("give me the cup", scene=["cup", "person"]), "grasp")
    assert execution.done({"cup": {"held_by": "person"}}).verb == "release"
    assert (execution.done(), execution.status) == (None, "succeeded")


def test_done_with_the_effect_missing_is_a_failure(engine):
    execution = until(engine.execute("open the door", scene=door("door button", "push bar"), retries=0), "wait")
    assert execution.done({"door": {"closed": True}}).object == "bar"


def test_the_goal_keeps_its_object_when_it_moves_or_a_twin_appears(engine):
    scene = [{"id": "a", "label": "cup", "at": "table"}, {"id": "b", "label": "cup", "at": "desk"}, "table", "desk"]
    execution = until(engine.execute("give me the cup on the table", scene=[*scene, "person"]), "hold out")
    execution.failed({"a": {"at": "desk"}, "c": {"label": "cup", "at": "table"}})
    assert {step.object for step in execution.remaining} == {"a"}
    execution.observe({"a": None})
    assert (execution.status, execution.answer.status) == ("stuck", "not_seen")


ROW = [{"id": f"c{n}", "label": "cup", "box": [100 * n, 0, 100 * n + 50, 50]} for n in (1, 2, 3)]
FURTHER_LEFT = {"c0": {"label": "cup", "box": [0, 0, 50, 50]}}


@pytest.mark.parametrize(
    ("goal", "observed", "taken"),
    [
        ("pick up the second cup from the left", FURTHER_LEFT, ["c2"]),
        ("pick up the second cup from the left", {"c1": None}, ["c2"]),
        ("pick up the second cup from the left", {"c2": None}, []),
        ("pick up the two leftmost cups", FURTHER_LEFT, ["c1", "c2"]),
        ("pick up the two leftmost cups", {"c1": None}, []),
    ],
)
def test_a_place_in_a_row_is_counted_in_the_first_scene(engine, goal, observed, taken):
    execution = engine.execute(goal, scene=ROW)
    execution.observe(observed)
    assert sorted(step.object for step in run(execution)) == taken


def test_a_ban_stays_on_what_it_first_meant(engine):
    goal = Goal(
        wants=Goal.of(Ref(name="cup", definite=False), held=True).wants, avoid=[Ref(name="cup", side="left", nth=2)]
    )
    execution = engine.execute(goal, scene=ROW)
    execution.observe({"c1": None})
    assert "c2" not in {step.object for step in run(execution, lambda step: True)}


def test_a_ban_on_a_verb_outlasts_failures(engine):
    execution = engine.execute("open the door without pushing", scene=door("door button", "push bar"))
    assert {step.verb for step in run(execution, lambda step: True)} == {"press"}


def test_any_cup_will_do_but_all_means_all(engine):
    tried = run(engine.execute("pick up a cup", scene=["cup"] * 4, retries=0), lambda step: step.object != "cup-4")
    assert [step.object for step in tried] == ["cup-1", "cup-2", "cup-3", "cup-4"]
    execution = engine.execute("put all the cups on the table", scene=["cup", "cup", "table"])
    run(execution, lambda step: step.object == "cup-2")
    assert execution.status == "stuck"


def test_a_thing_that_turns_out_to_be_another_is_not_used(engine):
    execution = engine.execute("pick up the red cup", scene=["cup"])
    assert execution.observe({"cup": {"label": "blue cup"}}) is None
    assert execution.status == "stuck"


def test_a_new_plan_tidies_up_after_the_old_one(one_armed):
    execution = one_armed.execute("put the apple on the table", scene=[*fridge_with("apple"), "table"])
    until(execution, "pick up").failed()
    assert "push fridge" in said(run(execution))
    execution = one_armed.execute("cut the rope", scene=["rope", "knife"])
    until(execution, "cut").failed()
    assert said(run(execution)) == ["cut rope", "put back knife"]


def test_what_could_not_be_tidied_up_is_named(engine):
    for stuck, untidy in [(None, ()), ("push", ("fridge is open",))]:
        execution = engine.execute("pick up the apple", scene=fridge_with("apple"))
        run(execution, lambda step, stuck=stuck: step.verb == stuck)
        assert (execution.status, execution.untidy) == ("succeeded", untidy)


@pytest.mark.parametrize("goal", ["unlock the locker", "open the locked locker"])
def test_what_is_usual_for_a_class_gives_way_to_the_goals_words(goal):
    way = {"steps": "press locker", "outcomes": [{"probability": 0.9, "makes": {"locker": {"locked": False}}}]}
    locker = {"is_a": "cabinet", "state": {"locked": False}}
    pack = {"format": 1, "objects": {"locker": locker}, "affordances": {"unlock by touch": way}}
    engine = Engine(packs=[pack], outcomes=False)
    steps = engine.ask(goal, scene=["locker"]).plans[0].steps
    assert steps[0].affordance == "unlock by touch"
    assert tuple(run(engine.execute(goal, scene=["locker"]))) == steps
    assert engine.check(steps, scene=["locker"], goal=goal).valid
    assert not engine.check(steps[1:], scene=["locker"], goal=goal).valid
    export = engine.to_pddl(goal, scene=["locker"])
    assert tuple(export.steps(export.plan)) == steps


def test_a_stage_that_was_passed_is_not_done_again(engine):
    execution = engine.execute(
        "open the door, then close it", scene=door("door button", locked=False, opens_away=False)
    )
    until(execution, "push").failed()
    assert said(run(execution)) == ["push door"]


def test_a_place_that_has_no_id_is_remembered(engine):
    execution = engine.execute("put the cup and the apple on the fridge", scene=["cup", "apple", "fridge"])
    first = until(execution, "put").step.object
    execution.done()
    execution.failed()
    assert first not in {step.object for step in run(execution)}
    assert execution.status == "succeeded"


def test_an_observation_gets_a_stuck_execution_going(engine):
    execution = engine.execute("open the door", scene=["table"])
    assert (execution.status, execution.step) == ("stuck", None)
    assert execution.observe(Scene.model_validate(door("push bar"))).object == "bar"


def test_what_someone_else_did_is_not_repeated(engine):
    execution = engine.execute("open the door", scene=door("push bar"))
    assert execution.observe({"door": {"open": True}}) is None
    assert execution.status == "succeeded"


def test_another_outcome_is_tracked(engine):
    execution = until(engine.execute("drive the nail", scene=["nail", "hammer"]), "strike")
    execution.failed({"nail": {"bent": True}})
    assert item(execution, "nail").state == {"bent": True}


@pytest.mark.parametrize(
    ("observed", "message"),
    [
        ({"dor": {"locked": True}}, "Did you mean 'door'"),
        ({"door": {"lockd": True}}, "Did you mean 'locked'"),
        ({"door": {"locked": "yes"}}, "true or false"),
        ({"bar": {"at": "moon"}}, "no object has the id 'moon'"),
        ({"door": "locked"}, "states by id"),
        ("it is locked", "states by id"),
    ],
)
def test_a_bad_observation_is_refused_and_changes_nothing(engine, observed, message):
    execution = engine.execute("open the door", scene=door("push bar"))
    before = execution.remaining, execution.scene
    for report in (execution.done, execution.failed, execution.observe):
        with pytest.raises(InputError, match=message):
            report(observed)
    assert (execution.remaining, execution.scene) == before


def test_after_any_failures_the_chains_that_ended_are_a_valid_plan(engine):
    luck, succeeded = random.Random(2), 0
    for example in luck.sample(solved_examples(), 60):
        execution, ended, chain = engine.execute(example.goal, scene=example.scene), [], []
        while step := execution.step:
            closes = spans(engine.graph.verbs, engine.graph.affordance(step.affordance).steps)
            if luck.random() < 0.15 and not closes:
                chain = []
                execution.failed()
                continue
            chain.append(step)
            execution.done()
            if len(chain) == len(engine.graph.affordance(step.affordance).steps):
                ended, chain = ended + chain, []
        succeeded += execution.status == "succeeded"
        goal = example.goal if execution.status == "succeeded" else None
        assert not engine.check(ended, scene=example.scene, goal=goal).faults, example.goal
    assert succeeded > 50


def test_a_banned_object_may_go_away(engine):
    goal = Goal(wants=Goal.of("rope", sliced=True).wants, avoid=["item-7"])
    execution = engine.execute(goal, scene=["rope", "knife", {"id": "item-7", "label": "scissors"}])
    assert execution.observe({"item-7": None}).object == "knife"


def test_an_observation_overrules_the_states_that_go_with_it(engine):
    execution = engine.execute("shut the valve", scene=["gate valve"])
    run(execution)
    assert execution.observe({"gate valve": {"open": True}}).verb == "grasp"
    assert item(execution, "gate valve").state.get("on") is not False
