"""The engine in pyrobosim, by itself and through the demo's launch file."""

import shutil
import subprocess
from pathlib import Path

import pytest

from affordkit import Engine

WORLDS = Path(__file__).parents[2] / "benchmarks" / "worlds"


@pytest.fixture(scope="module")
def engine():
    return Engine(robot="pyrobosim", packs=[WORLDS / "pyrobosim_pack.yaml"], outcomes=False)


def test_the_pack_opens_nothing_while_an_object_is_held(engine):
    objects = [
        "kitchen",
        {"id": "table", "label": "table", "at": "kitchen"},
        {"id": "storage", "label": "storage", "at": "kitchen", "state": {"open": False}},
        {"id": "apple", "label": "apple", "held_by": "robot"},
    ]
    answer = engine.ask("put the apple into the storage", scene={"robot": {"at": "table"}, "objects": objects})
    verbs = [step.verb for step in answer.plans[0].steps if step.verb != "drive"]
    assert verbs == ["put", "open", "pick up", "put", "close"]


@pytest.mark.parametrize(("possible", "status"), [(True, "succeeded"), (False, "stuck")])
def test_a_fetch_ends_as_the_simulator_says(engine, monkeypatch, possible, status):
    pytest.importorskip("pyrobosim")
    monkeypatch.syspath_prepend(WORLDS)
    from pyrobosim_agent import Agent
    from pyrobosim_tasks import task

    given = task(0, possible=possible)
    execution, trace = Agent(given.robot).play(engine, given.goal)
    assert (execution.status, given.is_done, given.untidy) == (status, possible, [])
    assert any("is locked" in line for line in trace)


def test_one_command_runs_the_demo(rig):
    """The rig's environment keeps DDS on this machine."""
    pytest.importorskip("pyrobosim")
    if not shutil.which("ros2"):
        pytest.skip("the command ros2 is missing")
    command = ["ros2", "launch", "affordkit_demo", "demo.launch.py", "pace:=0.02"]
    run = subprocess.run(command, capture_output=True, text=True, timeout=600, check=True)
    assert "is locked" in run.stdout and "butter0 is at living_room_desk" in run.stdout, run.stdout
