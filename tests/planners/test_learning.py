import json
import runpy
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from planners.scenes import acts, badge_door, door, run

from affordkit import AffordkitError, Engine, InputError
from affordkit.knowledge.outcomes import OutcomeStore

BAR = "open by push bar"


def bar_door(id_="door"):
    return [{"id": id_, "label": "door"}, {"id": "bar", "label": "push bar", "part_of": id_}]


def success(engine, scene):
    return engine.ask("open the door", scene=scene).plans[0].success


def after(hits, trials):
    """The estimate for the only push bar on record."""
    weight = 8 * 4 / 13
    return pytest.approx((weight * 0.96 + hits) / (weight + trials), rel=1e-3)


def fail(engine, scene, times=1):
    for _ in range(times):
        engine.report(BAR, "bar", succeeded=False, scene=scene)


def test_asking_stores_nothing(home):
    Engine().ask("open the door")
    assert not (home / "outcomes.sqlite").exists()


def test_an_object_falls_back_on_its_class_and_that_on_the_prior():
    engine = Engine()
    fail(engine, bar_door("stiff"), times=30)
    own, of_class = success(engine, bar_door("stiff")), success(engine, bar_door("new"))
    assert own == after(0, 30)
    assert 0.6 < of_class < 0.96
    assert success(engine, door("door button")) == 0.97
    for name in "abcd":
        for _ in range(5):
            engine.report(BAR, name, succeeded=True, scene=bar_door(name))
    assert success(engine, bar_door("new")) > 0.75
    assert success(engine, bar_door("stiff")) < 0.15


def test_a_failure_tells_most_against_the_one_that_failed():
    engine = Engine()
    for _ in range(5):
        fail(engine, bar_door("stiff"))
        assert success(engine, bar_door("stiff")) < success(engine, bar_door("new"))


def test_it_is_per_robot_and_shared_by_its_engines():
    earlier = Engine(robot={"name": "ada"})
    assert success(earlier, bar_door()) == 0.96
    fail(Engine(robot={"name": "ada"}), bar_door())
    assert success(earlier, bar_door()) == after(0, 1)
    for other in (Engine(robot={"name": "bo"}), Engine(robot={"name": "ada"}, outcomes=False)):
        assert success(other, bar_door()) == 0.96


def test_what_was_learned_changes_the_plan_and_its_exports():
    engine, scene = Engine(), door("door button", "push bar", locked=False)
    run(engine.execute("open the door", scene=scene), lambda step: step.verb == "press")
    assert engine.ask("open the door", scene=scene).plans[0].means == ("bar",)
    assert acts(engine.to_pddl("open the door", scene=scene).plan)[0] == "(open_by_push_bar door bar)"
    assert engine.reset_outcomes(object="door") == 2
    assert engine.ask("open the door", scene=scene).plans[0].means == ("button",)


@pytest.mark.parametrize("how", ["observed", "observed later", "excused"])
def test_a_failure_with_a_known_cause_does_not_count(how):
    engine = Engine()
    execution = engine.execute("open the door", scene=badge_door(opens_away=True))
    execution.failed({"door": {"locked": True}} if how == "observed" else None, excused=how == "excused")
    if how == "observed later":
        assert 0 < engine.outcomes()[0].failures < 1
        execution.observe({"door": {"locked": True}})
    [tally] = engine.outcomes()
    assert (tally.failures, tally.excused) == (0, pytest.approx(1))
    assert success(engine, badge_door(opens_away=True)) == 0.95


def test_blame_follows_what_the_next_try_shows():
    engine = Engine()
    run(engine.execute("open the door", scene=door("lever handle")), lambda step: step.verb == "push")
    assert engine.outcomes(affordance="open by lever")[0].failures == 0
    luck = iter([True, False, False])
    run(engine.execute("open the door", scene=bar_door()), lambda step: next(luck))
    assert engine.outcomes(affordance=BAR)[0].failures == pytest.approx(1)


def test_dropping_a_thing_counts():
    engine = Engine()
    execution = engine.execute("put the cup on the table", scene=["cup", "table", "floor"])
    execution.done()
    assert execution.failed({"cup": {"at": "floor"}}).verb == "pick up"
    assert engine.outcomes(affordance="put on")[0].failures == 1


def test_another_outcome_is_learned_as_itself():
    engine = Engine()
    execution = engine.execute("drive the nail", scene=["nail", "hammer"])
    execution.done()
    execution.failed({"nail": {"bent": True}})
    [tally] = [tally for tally in engine.outcomes() if tally.affordance != "pick up"]
    assert (tally.outcomes, tally.failures) == ({"nail is bent": 1}, 0)
    assert tally.probability < tally.prior


def test_the_simulation_halves_the_failures_and_nears_the_true_rates():
    simulation = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "learning.py"))
    doors = {"east": {"door button": 0.4, "lever handle": 0.9}, "west": {"push bar": 0.2, "door knob": 0.8}}
    fixed, learning = (simulation["simulate"](e, doors, 60, 0) for e in (Engine(outcomes=False), Engine()))
    assert learning.failures < fixed.failures / 2
    assert max(learning.errors[-10:]) < 0.15 < min(fixed.errors)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(("open by pushbar", "bar"), "Did you mean"), ((BAR, "bars"), "Did you mean 'bar'"), ((BAR, "cup"), "fits none")],
)
def test_a_report_that_fits_nothing_is_refused(arguments, message, home):
    with pytest.raises(InputError, match=message):
        Engine().report(*arguments, succeeded=False, scene=[*bar_door(), "cup"])
    assert not (home / "outcomes.sqlite").exists()


def test_several_processes_lose_no_report(home):
    script = (
        "from affordkit.knowledge.outcomes import *\n"
        "for _ in range(25): OutcomeStore().add([Count('r', 'a', 'k', 'o', FAILED, 1)]); OutcomeStore().tallies()"
    )
    processes = [subprocess.Popen([sys.executable, "-c", script]) for _ in range(3)]
    assert [process.wait() for process in processes] == [0, 0, 0]
    assert OutcomeStore().tallies()[0].failures == 75


def test_an_engine_is_shared_between_threads(engine):
    questions = [
        ("open the door", badge_door(locked=True)),
        ("cut the rope", ["rope", "knife", "scissors"]),
        ("give me the cup", ["cup", "person"]),
    ]

    def answers(shared, goal, scene):
        return shared.ask(goal, scene=scene), shared.to_pddl(goal, scene=scene).problem

    expected, shared, interval = (
        [answers(engine, *question) for question in questions],
        Engine(),
        sys.getswitchinterval(),
    )

    def work(number):
        run(shared.execute("open the door", scene=bar_door()))
        return answers(shared, *questions[number % 3])

    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            found = list(pool.map(work, range(24)))
    finally:
        sys.setswitchinterval(interval)
    assert found == expected * 8
    assert sum(shared.outcomes()[0].outcomes.values()) == 24


def stored(home, more=""):
    home.mkdir()
    with closing(sqlite3.connect(home / "outcomes.sqlite")) as connection:
        connection.executescript(Path(__file__).with_name("outcomes-format-1.sql").read_text() + more)
    return home / "outcomes.sqlite"


def test_a_committed_store_is_read(home):
    stored(home)
    assert success(Engine(), bar_door()) == after(1, 4)


@pytest.mark.parametrize(
    ("change", "message"), [("PRAGMA user_version = 2", "newer"), ("PRAGMA user_version = 0", "another program")]
)
def test_a_newer_or_foreign_file_is_refused_untouched(home, change, message):
    before = (file := stored(home, change)).read_bytes()
    with pytest.raises(AffordkitError, match=message):
        fail(Engine(), bar_door())
    assert file.read_bytes() == before


def test_the_commands_report_show_and_reset(cli, saved):
    assert cli("outcomes", "report", BAR, "bar", "--scene", saved(bar_door()), "--failed").code == 0
    assert cli("outcomes", "report", BAR, "crash bar", "--succeeded", "--robot", '{"hands": 1}').code == 0
    assert cli("outcomes", "show").out.splitlines() == [
        "default: open by push bar, door/bar (push bar): 1 failed; now 68%, from 96%",
        "hands=1: open by push bar, any (push bar): 1 came off; now 96%, from 96%",
    ]
    assert cli("outcomes", "report", BAR, "push bar").code == 2
    assert cli("outcomes", "reset").code == 2
    assert cli("outcomes", "reset", "--robot", "hands=1").out == "Rows forgotten: 1\n"
    assert [row["robot"] for row in json.loads(cli("outcomes", "show", "--json").out)] == ["default"]
    assert cli("outcomes", "reset", "--all").code == 0
    assert json.loads(cli("outcomes", "show", "--json").out) == []
