"""The PDDL exports in the hands of unified-planning and Fast Downward."""

import re
import subprocess
import sys
from importlib.resources import files

import pytest
from planners.scenes import SOUP, acts, badge_door, door, emergency_exit, fridge_with, loaded_box, said
from planners.test_pddl import AWKWARD

from affordkit import Engine, Goal, Step

up = pytest.importorskip("unified_planning.shortcuts")
from unified_planning.io import PDDLReader  # noqa: E402

up.get_environment().credits_stream = None

METAL_INSIDE = ["potato", "table", "microwave", {"id": "fork", "label": "fork", "at": "microwave"}]
CASES = {
    "badge": ("open the door", badge_door(locked=True)),
    "unknown kind": ("open the door", door("door handle")),
    "hand-over": ("give me the apple", [*fridge_with("apple"), "person"]),
    "stages": ("open the door, then close it", door("lever handle")),
    "contents": ("heat the potato", METAL_INSIDE),
    "assumed and also set": ("turn on the lamp", ["floor lamp"]),
    "names": (Goal.of("tür", held=True), [{"id": id_, "label": "cup"} for id_ in AWKWARD]),
}


def validated(problem, lines):
    plan = PDDLReader().parse_plan_string(problem, "\n".join(lines))
    with up.PlanValidator(name="sequential_plan_validator") as validator:
        result = validator.validate(problem, plan)
    return int(*result.metric_evaluations.values()) if result.status.name == "VALID" else None


@pytest.fixture
def fast_downward(tmp_path):
    pytest.importorskip("up_fast_downward")

    def solve(domain, problem):
        """The optimal plan's text, or None if it proves that there is none."""
        for name, text in {"domain": domain, "problem": problem}.items():
            (tmp_path / name).write_text(text)
        driver = str(files("up_fast_downward") / "downward/fast-downward.py")
        command = [sys.executable, driver, "domain", "problem", "--search", "astar(lmcut())"]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert run.returncode in (0, 10, 11), run.stdout + run.stderr
        return None if run.returncode else (tmp_path / "sas_plan").read_text()

    return solve


@pytest.mark.parametrize("case", CASES)
def test_the_validator_accepts_our_plan_at_our_cost_and_no_shorter_one(one_armed, case):
    export = one_armed.to_pddl(CASES[case][0], scene=CASES[case][1])
    problem = export.to_unified_planning()
    assert not problem.kind.has_negative_conditions()
    assert validated(problem, export.plan) == export.answer.plans[0].cost
    assert validated(problem, export.plan[1:]) is None


@pytest.mark.parametrize("case", CASES)
def test_fast_downward_finds_no_cheaper_plan(one_armed, fast_downward, case):
    goal, scene = CASES[case]
    export = one_armed.to_pddl(goal, scene=scene)
    plan = fast_downward(export.domain, export.problem)
    assert int(re.search(r"cost = (\d+)", plan)[1]) == export.answer.plans[0].cost
    assert one_armed.check(export.steps(plan), scene=scene, goal=goal).valid


@pytest.mark.parametrize(
    ("goal", "scene"),
    [
        ("open the door", door("lever handle", "badge reader", locked=True)),
        ("open the emergency exit", emergency_exit()),
        ("open the door without pushing", door("push bar")),
        ("pick up the cup and the apple", ["cup", "apple", "table"]),
    ],
)
def test_fast_downward_finds_no_plan_where_we_find_none(one_armed, fast_downward, goal, scene):
    export = one_armed.to_pddl(goal, scene=scene)
    assert export.plan is None
    assert fast_downward(export.domain, export.problem) is None


def test_no_valid_plan_releases_without_a_confirmed_grasp_or_wanders_off_meanwhile(engine):
    export = engine.to_pddl("give me the cup", scene=["cup", "person"])
    problem, plan = export.to_unified_planning(), list(export.plan)
    confirm = plan.index("(hand_over_confirm_grasp cup person)")
    assert validated(problem, [*plan[:confirm], *plan[confirm + 1 :]]) is None
    wander = next(
        f"({name})" for name, call in export.map.calls.items() if [*map(str, call.steps)] == ["drive to person"]
    )
    assert validated(problem, [wander, *plan]) is not None
    assert validated(problem, [*plan[: confirm + 1], wander, *plan[confirm + 1 :]]) is None


def test_an_action_of_ones_own_joins_the_problem(engine):
    pytest.importorskip("up_fast_downward")
    export = engine.to_pddl("open the door", scene=door("push bar", locked=True))
    problem, call = export.to_unified_planning(), up.InstantaneousAction("call_security")
    export.add_effects(problem, call, "door", locked=False)
    problem.add_action(call)
    with up.OneshotPlanner(name="fast-downward-opt") as planner:
        plan = planner.solve(problem).plan
    steps = export.steps(plan, own=lambda name, ids: [Step(verb=name)])
    assert said(steps) == ["call_security", "push bar", "push door"]


def test_unified_planning_reads_the_domain_alone(engine):
    domain = engine.to_pddl_domain(only="valves")
    problem = PDDLReader().parse_problem_string(domain.text, domain.problem(["gate valve"], "not_open gate_valve"))
    assert validated(problem, ["(shut_by_handwheel gate_valve_handwheel gate_valve n2)"]) is None
    plan = ["(assume_not_locked gate_valve)", "(shut_by_handwheel gate_valve_handwheel gate_valve n2)"]
    assert validated(problem, plan) is None
    plan.insert(0, "(look_whether_tagged_out_valves_are_left_alone gate_valve)")
    assert validated(problem, plan) == engine.ask("shut the valve", scene=["gate valve"]).plans[0].cost


@pytest.mark.parametrize(
    ("scene", "goal", "actions"),
    [
        (
            [*door("push bar", "badge reader", locked=True), *fridge_with("badge")],
            "open door",
            {"pull_open", "pick_up", "unlock_with_a_badge", "open_by_push_bar"},
        ),
        (
            ["cup", "person"],
            "is_at cup person",
            {"pick_up", "hand_over_hold_out", "hand_over_confirm_grasp", "hand_over_release"},
        ),
        (emergency_exit(alarmed=False, locked=False), "open exit", {"open_by_push_bar"}),
        (emergency_exit(), "open exit", None),
        (SOUP, "is_at bowl robot", {"pick_up"}),
        (SOUP, "is_at soup robot", None),
        (["tomato", "chainsaw", "counter top"], "sliced tomato", None),
    ],
)
def test_the_domain_alone_plans_and_keeps_the_prohibitions(engine, fast_downward, scene, goal, actions):
    domain = engine.to_pddl_domain(only=["core", "doors"])
    plan = fast_downward(domain.text, domain.problem(scene, goal))
    assert (plan and set(acts(re.findall(r"^\((\w+)", plan, re.MULTILINE)))) == actions


@pytest.mark.parametrize(("mass", "fits"), [(0.5, True), (1.5, False)])
def test_both_exports_count_a_things_contents_towards_the_payload(fast_downward, mass, fits):
    engine, scene = Engine(robot={"limits": {"payload": 2}}, outcomes=False), loaded_box(mass)
    export = engine.to_pddl("pick up the box", scene=scene)
    plan = fast_downward(export.domain, export.problem)
    assert bool(plan and said(export.steps(plan)) == ["pick up box"]) == fits
    del scene[1]["at"]
    domain = engine.to_pddl_domain(only="core")
    assert bool(fast_downward(domain.text, domain.problem(scene, ["is_at book box", "is_at box robot"]))) == fits


def test_the_domain_alone_puts_nothing_where_one_of_its_actions_would_break_a_rule(engine, fast_downward):
    domain = engine.to_pddl_domain(only=["core", "doors", "household"])
    for label, allowed in (("fork", False), ("potato", True)):
        problem = domain.problem([label, "microwave"], f"is_at {label} microwave")
        assert bool(fast_downward(domain.text, problem)) == allowed


def test_the_whole_domain_is_read_and_keeps_a_robots_limits(fast_downward):
    domain = Engine(robot={"limits": {"payload": 1}}).to_pddl_domain()
    for mass, solved in ((0.5, True), (2, False)):
        scene = [{"id": "box", "label": "box", "state": {"mass": mass}}]
        assert bool(fast_downward(domain.text, domain.problem(scene, "is_at box robot"))) == solved
