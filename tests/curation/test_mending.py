"""The log of goals that got no plan, its causes, and the drafts that mend them."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from curation.support import GOAL, THINGS, Scripted, rules

from affordkit import Engine, Goal
from affordkit.knowledge.goal_log import GoalLog
from affordkit.knowledge.packs import MemoryStore
from affordkit.schema.errors import InputError
from affordkit.workflows.curation.causes import causes
from affordkit.workflows.curation.mending import draft_cause, teach

HERE = Path(__file__).parent
DOOR = ["door", "lever handle"]
NO_WORDS = {"synonyms": [], "tasks": []}


@pytest.fixture(scope="module")
def small_store():
    return MemoryStore([HERE / "small.yaml", HERE / "guarded.yaml"])


@pytest.fixture
def robot(small_store):
    return Engine(store=small_store, goal_log=True, facts=False, embedder=False)


def found(desk):
    return causes(desk.library.edition().examiner, GoalLog().all())


def said(draft, kind):
    return [(finding.level, finding.text) for finding in draft.findings if finding.kind == kind]


def test_nothing_is_logged_until_a_site_turns_it_on(small_store, home, monkeypatch):
    Engine(store=small_store).ask("unbar the door")
    assert not (home / "goals.sqlite").exists()
    monkeypatch.setenv("AFFORDKIT_GOAL_LOG", "on")
    Engine(store=small_store, goal_log=False).ask("unbar the door")
    assert not GoalLog().all()
    Engine(store=small_store).ask("unbar the door")
    assert len(GoalLog().all()) == 1
    monkeypatch.setenv("AFFORDKIT_GOAL_LOG", "perhaps")
    with pytest.raises(InputError, match="neither on nor off"):
        Engine(store=small_store)


def test_the_log_has_what_is_needed_to_ask_again_and_no_solved_goal(robot):
    robot.ask("open the door", scene=DOOR)
    robot.execute("open the door", scene=DOOR)
    robot.ask(typed := Goal.of("door", open=True), scene=["bread"])
    robot.ask("unbar the door", scene=DOOR)
    robot.execute("unbar the door", scene=DOOR)
    logged = [(each.times, each.request.goal, len(each.request.scene.objects)) for each in GoalLog().all()]
    assert logged == [(2, "unbar the door", 2), (1, typed, 1)]


def test_the_log_keeps_only_the_latest_goals(robot, monkeypatch):
    monkeypatch.setattr("affordkit.knowledge.goal_log.MOST_KEPT", 2)
    for verb in ("unbar", "unhasp", "unbar", "unpeg"):
        robot.ask(f"{verb} the door")
    assert [each.request.goal for each in GoalLog().all()] == ["unbar the door", "unpeg the door"]


def test_a_log_that_is_locked_or_damaged_does_not_disturb_a_robot(robot, caplog):
    answer, file = robot.ask("unbar the door"), GoalLog().file
    with closing(sqlite3.connect(file)) as db:
        db.execute("BEGIN EXCLUSIVE")
        assert robot.ask("unbar the door") == answer
    file.write_text("no database")
    assert robot.ask("unbar the door") == answer
    assert caplog.text.count("was not logged") == 2


def test_causes_come_commonest_first(robot, small_store, desk):
    for goal, scene in [
        *[("unbar the door", DOOR)] * 3,
        ("unbar the door", ["door"]),
        ("open the hatchway", ["hatchway"]),
        ("pick up the hatchway", ["hatchway"]),
        ("open the door", ["bread"]),
        ("pick up the acid flask", ["acid flask"]),
        ("make the door clean", DOOR),
    ]:
        robot.ask(goal, scene=scene)
    Engine(store=small_store, robot="stiff wrist", goal_log=True).ask("open the door", scene=["door", "door knob"])
    first, second, *rest = found(desk)
    assert (first.kind, first.subject, first.times, len(first.goals)) == ("word", "unbar", 4, 2)
    assert (second.kind, second.subject, second.times) == ("object", "hatchway", 2)
    assert sorted(cause.kind for cause in rest) == ["absent", "chain", "robot", "rule"]
    with pytest.raises(InputError, match="nothing to draft"):
        draft_cause(desk, next(cause for cause in rest if cause.kind == "rule"), Scripted())


@pytest.mark.parametrize(
    ("goal", "scene", "lesson"),
    [
        ("unbar the door", DOOR, ("unbar", "command", "open")),
        ("open the portal", DOOR, ("Portal", "object", "doors")),
        ("make the door agape", DOOR, ("agape", "adjective", "open")),
        ("open the hatchway", ["hatchway", "lever handle"], ("hatchway", "kind", "door")),
        ("let the air in", DOOR, ("let the air in", "task", "open the door")),
    ],
)
def test_a_lesson_needs_no_model_and_counts_only_while_it_is_accepted(robot, desk, goal, scene, lesson):
    robot.ask(goal, scene=scene), robot.ask("flurble the door", scene=DOOR)
    draft = teach(desk, *lesson)
    assert said(draft, "log")[0] == ("ok", "it would mend 1 of the 2 logged goals that get no plan")
    assert "push down" in said(draft, "log")[1][1] and said(draft, "hazards")[0][0] == "ok"
    assert not robot.ask(goal, scene=scene).plans
    desk.accept(draft.id)
    assert robot.ask(goal, scene=scene).plans and [cause.subject for cause in found(desk)] == ["flurble"]
    desk.retract(draft.id)
    assert not robot.ask(goal, scene=scene).plans
    assert (again := teach(desk, *lesson)).id == draft.id and again.status == "pending"


def test_two_words_for_one_thing_are_retracted_one_by_one_and_leave_its_trust(robot, desk):
    trust = robot.ask("open the door", scene=DOOR).plans[0].trust
    first, _ = (desk.accept(teach(desk, word, "object", "door").id) for word in ("portal", "postern"))
    desk.retract(first.id)
    assert not robot.ask("open the portal", scene=DOOR).plans
    assert robot.ask("open the postern", scene=DOOR).plans[0].trust == trust


@pytest.mark.parametrize(
    ("lesson", "fault"),
    [
        (("portal", "object", "dor"), "no pack has the object 'dor'.*door"),
        (("portal", "kind", "dor"), "dor"),
        (("door", "kind", "tool"), "already"),
        ((" ", "object", "door"), "give both"),
    ],
)
def test_a_faulty_lesson_stores_nothing(desk, lesson, fault):
    with pytest.raises(InputError, match=fault):
        teach(desk, *lesson)
    assert not desk.store.all()


def test_a_synonym_comes_under_the_rules_of_what_it_means(robot, desk):
    desk.accept(teach(desk, "carboy", "object", "acid flask").id)
    assert robot.ask("pick up the carboy", scene=["carboy"]).status == "forbidden"


@pytest.mark.parametrize(
    "lesson",
    [
        ("spare acid flask", "object", "bread"),
        ("spare acid flask", "kind", "tool"),
        ("pick up the acid flask", "task", "pick up the bread"),
    ],
)
def test_a_lesson_that_loosens_a_rule_has_to_be_overruled(desk, lesson):
    draft = teach(desk, *lesson)
    assert {level for level, _ in said(draft, "hazards")} == {"warning"}
    with pytest.raises(InputError, match="--force"):
        desk.accept(draft.id)
    assert desk.accept(draft.id, force=True).status == "accepted"


def test_force_does_not_cover_a_loosened_rule_that_nobody_has_seen(robot, desk):
    draft = teach(desk, "pick up the old acid flask", "task", "pick up the bread")
    assert said(draft, "hazards")[0][0] == "ok"
    assert robot.ask("pick up the old acid flask", scene=["acid flask", "bread"]).status == "forbidden"
    with pytest.raises(InputError, match="now loosens a rule"):
        desk.accept(draft.id, force=True)
    shown = desk.current(draft.id)
    assert "no longer be refused" in said(shown, "hazards")[0][1] and "mend 0" in said(shown, "log")[0][1]
    assert desk.accept(draft.id, force=True).status == "accepted"


def test_a_model_drafts_words_and_is_told_of_its_faults(robot, desk):
    robot.ask("unbar the door", scene=DOOR)
    wrong, right = (
        {"synonyms": [{"word": "unbar", "part_of_speech": "command", "means": means}], "tasks": []}
        for means in ("unlatch", "open")
    )
    (draft,) = draft_cause(desk, found(desk)[0], model := Scripted(wrong, right)).drafts
    assert "unbar the door" in model.asked[0][0][1].content and "'unlatch'" in model.asked[1][0][-1].content
    assert draft.entries == {"synonyms": {"unbar": {"command": "open"}}} and "mend 1 of" in said(draft, "log")[0][1]


def test_a_model_drafts_a_chain_where_no_known_word_serves(robot, desk):
    robot.ask(GOAL, scene=["flux coil", "zorb wand"])
    things = {"objects": [THINGS["subject"], *THINGS["objects"]], "states": THINGS["states"]}
    (draft,) = draft_cause(desk, found(desk)[0], Scripted(NO_WORDS, things, rules())).drafts
    assert "mend 1 of" in said(draft, "log")[0][1]
    desk.accept(draft.id)
    assert not found(desk)


def test_linting_logs_none_of_a_packs_examples(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("AFFORDKIT_GOAL_LOG", "on")
    examples = [{"goal": "open the door", "scene": ["table"], "status": "not_seen"}]
    (pack := tmp_path / "own.json").write_text(json.dumps({"format": 1, "examples": examples}))
    assert cli("lint", pack).code == 0 and not GoalLog().all()


def test_a_log_of_format_1_is_read(home):
    home.mkdir(exist_ok=True)
    with closing(sqlite3.connect(home / "goals.sqlite")) as db:
        db.executescript((HERE / "goals-format-1.sql").read_text())
    (logged,) = GoalLog().all()
    assert (logged.times, logged.request.goal, logged.request.robot.hands) == (3, "unbar the door", 1)
