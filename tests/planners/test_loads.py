"""Loads add up alike wherever they are judged."""

import pytest
from planners.scenes import run, thing

from affordkit import Engine

PUT_BOOK = [{"verb": "pick up", "object": "book"}, {"verb": "put", "object": "book", "destination": "tray"}]
PUT_BRICK = [{"verb": "pick up", "object": "brick"}, {"verb": "put", "object": "brick", "destination": "shelf"}]


def tray_and_book(mass):
    """The tray stays in hand, and leaves 1 kg of the payload."""
    scene = [{**thing("tray", "tray", mass=2), "held_by": "robot"}, thing("book", "book", mass=mass)]
    return 3, scene, "put the book on the tray", PUT_BOOK, "is_at book tray"


def shelf_and_brick(mass):
    """What lies on it is too heavy to move, and leaves 1 kg of the capacity."""
    scene = [thing("shelf", "shelf", capacity=5), {**thing("weight", "book", mass=4), "at": "shelf"}]
    return (
        3.5,
        [*scene, thing("brick", "brick", mass=mass)],
        "put the brick on the shelf",
        PUT_BRICK,
        "is_at brick shelf",
    )


CASES = pytest.mark.parametrize(
    ("case", "mass", "fits"),
    [(tray_and_book, 1, True), (tray_and_book, 2.5, False), (shelf_and_brick, 1, True), (shelf_and_brick, 3, False)],
)


def robot(payload):
    return Engine(robot={"limits": {"payload": payload}}, outcomes=False, facts=False, embedder=False)


@CASES
def test_ask_check_and_execute_add_loads_up(case, mass, fits):
    payload, scene, goal, plan, _ = case(mass)
    engine = robot(payload)
    answer = engine.ask(goal, scene=scene)
    assert answer.status == ("solved" if fits else "infeasible")
    assert fits or "over_limit" in {rejection.reason for rejection in answer.rejected}
    assert [fault.reason for fault in engine.check(plan, scene=scene).faults] == ([] if fits else ["over_limit"])
    execution = engine.execute(goal, scene=case(0.5)[1])
    execution.observe({plan[0]["object"]: {"mass": mass}})
    run(execution)
    assert execution.status == ("succeeded" if fits else "stuck")


@CASES
def test_the_domain_alone_adds_loads_up(case, mass, fits):
    pytest.importorskip("up_fast_downward")
    from unified_planning.io import PDDLReader
    from unified_planning.shortcuts import OneshotPlanner

    payload, scene, _, _, goal = case(mass)
    domain = robot(payload).to_pddl_domain(only="core")
    problem = PDDLReader().parse_problem_string(domain.text, domain.problem(scene, goal))
    with OneshotPlanner(name="fast-downward") as planner:
        assert (planner.solve(problem).plan is not None) == fits


def test_a_shelf_is_cleared_to_make_room_for_a_load():
    _, scene, goal, _, _ = shelf_and_brick(3)
    plan = robot(10).ask(goal, scene=[*scene, "table"]).plans[0]
    said = [str(step) for step in plan.steps]
    assert said.index("pick up weight") < said.index("put brick on shelf")
