"""A planner's output becomes steps only if it is one plan."""

import pytest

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
