"""A failure to learn never disturbs a question or an execution."""

import json
import sqlite3
from contextlib import closing, nullcontext

import pytest

from affordkit import Engine, InputError
from affordkit.engine.execution import learning
from affordkit.knowledge.facts import FactStore
from affordkit.schema.fact import Statement

SCENE = ["rope", "knife"]
REPORT = ("open by push bar", "push bar")


def carried_out(engine, meanwhile=nullcontext):
    execution, steps = engine.execute("cut the rope", scene=SCENE), []
    while (step := execution.step) and len(steps) < 20:
        steps.append(step)
        with meanwhile():
            execution.failed() if len(steps) == 1 else execution.done()
    return execution.status, steps


def test_a_full_disk_changes_nothing_in_an_execution(full_disk, caplog):
    status, steps = carried_out(Engine(robot={"name": "rover"}), full_disk)
    assert (status, steps) == carried_out(Engine(outcomes=False))
    assert status == "succeeded"
    assert caplog.text.count("without learning") == 1


def test_a_locked_store_does_not_stop_an_execution(home, monkeypatch):
    monkeypatch.setattr(learning, "LOCK_WAIT_S", 0.01)
    Engine().report(*REPORT, succeeded=True)
    with closing(sqlite3.connect(home / "outcomes.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert carried_out(Engine())[0] == "succeeded"


def test_a_report_that_cannot_be_kept_is_an_error(full_disk):
    engine = Engine()
    with pytest.raises(InputError, match=r"outcomes\.sqlite: it cannot be used"), full_disk():
        engine.report(*REPORT, succeeded=True)


@pytest.mark.parametrize("damage", [None, "DELETE FROM revision", "DROP TABLE counts", "UPDATE counts SET count = 'x'"])
def test_a_damaged_store_is_passed_over_and_set_aside(cli, home, damage):
    file = home / "outcomes.sqlite"
    for aside in ("outcomes.sqlite.damaged", "outcomes.sqlite.damaged-2"):
        assert cli("outcomes", "report", *REPORT, "--failed").code == 0
        if damage:
            with closing(sqlite3.connect(file)) as connection:
                connection.executescript(damage)
        else:
            file.write_bytes(b"noise" * 1000)
        before, asked = file.read_bytes(), cli("ask", "open the door")
        assert (asked.code, asked.err.count("is damaged")) == (0, 1)
        assert "reset --all" in cli("outcomes", "reset", "--object", "door").err
        reset = cli("outcomes", "reset", "--all")
        assert (reset.code, aside in reset.err, file.exists()) == (0, True, False)
        assert (home / aside).read_bytes() == before


def test_reading_needs_no_room(cli, full_disk):
    FactStore().add("mine", [Statement("zither", "UsedFor", "strum", "The zither is used to strum.", "CC0")])
    Engine().report(*REPORT, succeeded=False)
    commands = [("ask", "open the door"), ("facts", "zither"), ("rank", "strum", "zither", "cup")]
    with full_disk():
        results = [cli(*command, "--json") for command in commands]
    assert [(result.code, result.err) for result in results] == [(0, "")] * 3
    assert [json.loads(r.out) for r in results] == [json.loads(cli(*command, "--json").out) for command in commands]


def test_a_reader_sees_what_is_added_once_there_is_room(full_disk):
    reader, fact = FactStore(), Statement("zither", "UsedFor", "strum", "The zither is used to strum.", "CC0")
    FactStore().add("mine", [fact])
    with full_disk():
        assert len(reader.about("zither")) == 1
    FactStore().add("mine", [fact._replace(object="pluck", sentence="The zither is used to pluck.")])
    assert len(reader.about("zither")) == 2
