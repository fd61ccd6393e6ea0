"""A planner's output becomes steps only if it is one plan."""

import pytest
from planners.scenes import door

from affordkit import InputError


@pytest.fixture(scope="module")
def export(engine):
    return engine.to_pddl("cut the rope", scene=["rope", "knife"])


def timed(actions, start=0.0):
    return [f"{start + number:.3f}: {action} [0.001]" for number, action in enumerate(actions)]


@pytest.mark.parametrize("between", [[], [""], ["; improved solution"], ["; cost = 3 (general cost)"]])
@pytest.mark.parametrize("start", [0, 0.5])
def test_two_timed_plans_are_refused(export, between, start):
    with pytest.raises(InputError, match=f"plan:{len(export.plan) + len(between) + 1}: a second plan"):
        export.steps([*timed(export.plan), *between, *timed(export.plan, start)])


@pytest.mark.parametrize("between", ["", "; cost = 3 (general cost)", "SequentialPlan:", ";;;; Solution Found"])
def test_two_plans_without_times_are_refused(export, between):
    with pytest.raises(InputError, match="a second plan"):
        export.steps([*export.plan, between, *export.plan])


@pytest.mark.parametrize(
    "text", ["", "\n", "; done", "; no plan", "No solution found", ";; Problem unsolvable!", "timeout"]
)
def test_a_failure_is_no_plan(export, text):
    with pytest.raises(InputError, match="there is no plan"):
        export.steps(text, own=lambda name, ids: [])


def test_what_came_before_a_failure_is_no_plan(export):
    with pytest.raises(InputError, match="plan:2: there is no plan"):
        export.steps([export.plan[0], "; Time limit has been reached."])


def test_one_plan_may_have_comments_and_gaps(export):
    first, *rest = timed(export.plan)
    assert export.steps([";;;; Solution Found", "; Cost: 3", first, "", "; then", *rest]) == export.steps(export.plan)


def test_a_goal_that_holds_has_a_plan_without_steps(engine):
    export = engine.to_pddl("open the door", scene=[{"id": "door", "label": "door", "state": {"open": True}}])
    assert export.steps(export.plan) == []


def numbered(actions):
    return [f"{'' if n else 'step':4} {n:4}: {action[1:-1].upper()}" for n, action in enumerate(actions)]


def as_ff(actions):
    return ["ff: parsing domain file", "ff: found legal plan as follows", "", *numbered(actions), "", "time spent: 0.0"]


def as_fast_downward(actions):
    found = ["[t=0.01s, 10 KB] Solution found!", "[t=0.01s, 10 KB] Actual search time: 0.00s"]
    ended = ["[t=0.01s, 10 KB] Plan length: 4 step(s).", "Solution found.", "search exit code: 0"]
    return ["INFO     planner time limit: None", *found, *(f"{action[1:-1]} (51293)" for action in actions), *ended]


def as_popf(actions):
    return ["Constructing lookup tables: [10%]", "b (3.000 | 1.000);;;; Solution Found", "; Time 0.00", *timed(actions)]


def as_plansys2(actions):
    return ["plan: ", *(f"{number}:\t{action}\t[1]" for number, action in enumerate(actions))]


@pytest.mark.parametrize("printed", [numbered, as_ff, as_fast_downward, as_popf, as_plansys2])
def test_what_planners_print_is_read_unless_it_holds_two_plans(export, printed):
    assert export.steps(printed(export.plan)) == list(export.answer.plans[0].steps)
    with pytest.raises(InputError, match="a second plan"):
        export.steps(printed(export.plan) * 2)


def test_a_plan_must_reach_the_goal(export):
    taking = [action for action in export.plan if "pick_up" in action]
    with pytest.raises(InputError, match="does not reach the goal"):
        export.steps(taking)
    assert [step.verb for step in export.steps(taking, check=False)] == ["pick up"]


def test_a_plan_must_keep_to_the_conditions(export):
    with pytest.raises(InputError, match=r"\(cut.* needs \(is_at knife robot\)"):
        export.steps([action for action in export.plan if "pick_up" not in action])


def test_the_command_checks_from_the_map_alone_and_names_what_is_assumed(engine, cli, tmp_path):
    export = engine.to_pddl("open the door", scene=door("push bar"))
    *_, names = export.write(tmp_path)
    (plan := tmp_path / "plan").write_text("(open_by_push_bar door bar)")
    assert "assumes door is not locked" in cli("export", "steps", plan, "--map", names).out
    plan.write_text("(assume_not_locked door)")
    assert "does not reach the goal" in cli("export", "steps", plan, "--map", names).err
    assert cli("export", "steps", plan, "--map", names, "--no-check").code == 0


def test_a_chain_may_begin_with_any_of_its_variants(engine):
    export = engine.to_pddl("fetch me a cup of water", scene=["cup", "juice", "sink", "person"])
    assert tuple(export.steps(export.plan)) == export.answer.plans[0].steps
    with pytest.raises(InputError, match="middle of a chain"):
        export.steps(export.plan[:3], check=False)
