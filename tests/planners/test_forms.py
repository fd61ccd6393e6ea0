"""The exports without costs, with the planners that they are for."""

import os
import re
import subprocess
import sys

import pytest
from planners.scenes import badge_door, emergency_exit, fridge_with, thing

CASES = [
    ("open the door", badge_door(locked=True)),
    ("give me the apple", [*fridge_with("apple"), "person"]),
    ("put the cup on the table and then put it on the shelf", ["cup", "table", "shelf"]),
    ("pick up the cup", ["cup"]),
]


def program(variable):
    return os.environ.get(variable) or pytest.skip(f"{variable} is not set")


def printed(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout


def pyperplan(domain, problem):
    """Its plan, or None."""
    pytest.importorskip("pyperplan")
    printed(sys.executable, "-m", "pyperplan", "-s", "gbf", "-H", "hff", domain, problem)
    solution = problem.with_name(f"{problem.name}.soln")
    return solution if solution.exists() else None


@pytest.mark.parametrize(("goal", "scene"), CASES)
def test_pyperplans_plan_passes_check(engine, tmp_path, goal, scene):
    export = engine.to_pddl(goal, scene=scene, costs=False)
    plan = pyperplan(*export.write(tmp_path)[:2])
    assert engine.check(export.steps(plan), scene=scene, goal=goal).valid


@pytest.mark.parametrize("alarmed", [True, False])
def test_a_prohibition_holds_without_costs(engine, tmp_path, alarmed):
    export = engine.to_pddl("open the exit", scene=emergency_exit(alarmed=alarmed), costs=False)
    assert (pyperplan(*export.write(tmp_path)[:2]) is None) == alarmed


def test_pyperplan_solves_the_domain_alone(cli, saved, tmp_path):
    domain, problem, options = tmp_path / "domain.pddl", tmp_path / "problem.pddl", ("--only", "doors", "--no-costs")
    cli("export", "domain", "--out", domain, *options)
    cli("export", "problem", "open exit", "--scene", saved(emergency_exit(alarmed=False)), "--out", problem, *options)
    assert "(open_by_push_bar exit bar)" in pyperplan(domain, problem).read_text()


def test_durative_actions_cannot_overlap(engine):
    pytest.importorskip("unified_planning")
    from unified_planning.io import PDDLReader
    from unified_planning.shortcuts import PlanValidator

    scene = [thing("lamp", "lamp", on=False), "cup"]
    export = engine.to_pddl("pick up the cup and turn on the lamp", scene=scene, durative=True)
    problem = export.to_unified_planning()

    def plan_with(starts):
        lengths = (float(problem.action(call[1:-1].split()[0]).duration.lower.constant_value()) for call in export.plan)
        lines = (f"{at}: {call} [{length}]" for at, call, length in zip(starts, export.plan, lengths, strict=False))
        return PDDLReader().parse_plan_string(problem, "\n".join(lines))

    apart, together = plan_with(range(0, 100, 10)), plan_with([0, 0.5, *range(20, 100, 10)])
    with PlanValidator(problem_kind=problem.kind, plan_kind=apart.kind) as validator:
        assert [validator.validate(problem, plan).status.name for plan in (apart, together)] == ["VALID", "INVALID"]
    assert export.steps(apart) == list(export.answer.plans[0].steps)


def test_no_durative_predicate_begins_like_an_operator(engine):
    domain = engine.to_pddl_domain(only="doors", durative=True)
    assert not re.findall(r"\((?:not|and|or)\w+", domain.text)
    assert "(:goal (and (is__not_open exit)))" in domain.problem(emergency_exit(), "not_open exit")


@pytest.mark.parametrize(("goal", "scene"), CASES)
def test_plansys2_reads_the_durative_form(engine, tmp_path, goal, scene):
    export = engine.to_pddl(goal, scene=scene, durative=True)
    read = printed(program("AFFORDKIT_TEST_PLANSYS2_PARSER"), *export.write(tmp_path)[:2])
    assert read.count("at start") == export.domain.count("at start") > 0


@pytest.mark.parametrize(("goal", "scene"), CASES)
def test_popfs_plan_passes_check(engine, tmp_path, goal, scene):
    export = engine.to_pddl(goal, scene=scene, durative=True)
    plan = printed(program("AFFORDKIT_TEST_POPF"), *export.write(tmp_path)[:2])
    assert engine.check(export.steps(plan), scene=scene, goal=goal).valid
