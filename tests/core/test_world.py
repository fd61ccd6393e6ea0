"""What a world holds, what it refuses, and how it came to know each fact."""

import pytest
from core.scenes import thing

import affordkit
from affordkit import Engine, InputError
from affordkit.engine.world.things import Source


@pytest.fixture(scope="module")
def engine():
    return Engine(outcomes=False, facts=False, embedder=False)


def stack(height):
    return [thing("tray-0"), *(thing(f"tray-{n}", at=f"tray-{n - 1}") for n in range(1, height))]


def test_a_cup_is_not_put_on_a_tray_that_is_a_part_of_it(engine):
    scene, goal = [thing("cup"), thing("tray", part_of="cup")], "put the cup on the tray"
    assert engine.ask(goal, scene=scene).status == "infeasible"
    assert engine.execute(goal, scene=scene).status == "stuck"
    plan = engine.ask(goal, scene=["cup", "tray"]).plans[0]
    assert [fault.detail for fault in engine.check(plan, scene=scene).faults] == ["tray is in, on or part of cup"]


def test_a_cup_is_not_said_to_be_on_a_tray_that_is_a_part_of_it(engine):
    with pytest.raises(InputError, match="cycle"):
        engine.ask("pick up the cup", scene=[thing("cup", at="tray"), thing("tray", part_of="cup")])
    execution = engine.execute("pick up the cup", scene=[thing("cup"), thing("tray", part_of="cup")])
    with pytest.raises(InputError, match="cycle"):
        execution.observe({"cup": {"at": "tray"}})


@pytest.mark.parametrize("order", [1, -1])
def test_a_stack_past_the_limit_is_refused(engine, order):
    assert engine.ask("open the door", scene=[*stack(50)[::order], "door", "push bar"]).status == "solved"
    for height in (52, 2000):
        with pytest.raises(InputError, match="50 deep"):
            engine.ask("pick up tray-0", scene=stack(height)[::order])


def test_a_stack_does_not_grow_past_the_limit_by_observation(engine):
    execution = engine.execute("pick up the cup", scene=["cup", *stack(45)])
    before = execution.scene
    with pytest.raises(InputError, match="50 deep"):
        execution.observe({item["id"]: item for item in stack(60)[45:]})
    assert execution.scene == before


def test_each_fact_has_its_source(engine):
    scene = [thing("fridge", state={"open": False}), thing("cup", at="fridge"), "plate"]
    execution = engine.execute("the plate is dirty, pick up the cup", scene=scene)

    def source(id_, name):
        return execution._world(execution._progress).things[id_].source(name)

    assert (source("fridge", "open"), source("cup", "at")) == (Source.GIVEN, Source.GIVEN)
    assert (source("fridge", "locked"), source("plate", "clean")) == (Source.PRESUMED, Source.STATED)
    execution.observe({"fridge": {"locked": False}})
    while execution.step:
        execution.done()
    assert source("fridge", "locked") is Source.OBSERVED
    assert (source("fridge", "open"), source("cup", "at")) == (Source.SET, Source.SET)
    stated = {item.id: item.state for item in execution.scene.objects}
    assert stated["fridge"]["locked"] is False
    assert "clean" not in stated["plate"]


def test_what_acting_gives_back_is_importable_from_the_package(engine):
    assert {"Execution", "Verdict", "NoPlanError"} <= set(affordkit.__all__)
    execution = engine.execute("pick up the cup", scene=["cup"])
    assert isinstance(execution, affordkit.Execution)
    assert isinstance(engine.check(execution.remaining, scene=["cup"]), affordkit.Verdict)
    with pytest.raises(affordkit.NoPlanError):
        engine.to_tree("pick up the cup", scene=["table"])
