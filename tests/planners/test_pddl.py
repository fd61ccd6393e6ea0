import json
import random
import re
from pathlib import Path

import pytest
from planners.scenes import acts, badge_door, door, emergency_exit, fridge_with, said, solved_examples

from affordkit import Engine, Goal, InputError
from affordkit.engine.exports.pddl.tables import narrowed, projected
from affordkit.schema.acting import NoPlanError

AWKWARD = ["Door 1", "door_1", "tür", "3-way valve", "at", "open", "门", "robot_", "n1", "a;b)\n(c", "is_at", "Origin"]


def test_the_problem_holds_affordances_that_the_plan_does_not_use(engine):
    export = engine.to_pddl("open the door", scene=[*door("lever handle", "push bar"), "knife", "rope", "table"])
    actions = {call.split()[0] for call in export.map.calls}
    assert {"open_by_lever", "open_by_push_bar", "cut_with_an_edge", "put_on", "push_shut"} <= actions
    assert "(assume_not_locked door)" in export.plan
    assert acts(export.plan) == ["(open_by_push_bar door bar)", "(reach_stage_1)"]


def test_it_has_positive_conditions_and_whole_costs(engine):
    export = engine.to_pddl("put the apple on the table", scene=[*fridge_with("apple"), "table", "person"])
    for text in (export.domain, engine.to_pddl_domain().text):
        conditions, costs = re.findall(r":precondition (.*)", text), re.findall(r"\(total-cost\) (\S+?)\)", text)
        assert len(conditions) > 5
        assert not any("(not " in line or "(or " in line for line in conditions)
        assert len(costs) == len(conditions)
        assert all(cost.isdigit() for cost in costs)


def test_names_are_plain_and_distinct_and_lead_back(engine):
    export = engine.to_pddl(Goal.of("tür", held=True), scene=[{"id": id_, "label": "cup"} for id_ in AWKWARD])
    names = [export.name(id_) for id_ in AWKWARD]
    assert names[:4] == ["door_1", "door_1_2", "tur", "the_3_way_valve"]
    assert len({*names, "at", "n1", "is_at", "origin"}) == len(AWKWARD) + 4
    assert [export.map.objects[name] for name in names] == AWKWARD
    assert (export.domain + export.problem).isascii()
    assert said(export.steps(export.plan)) == ["pick up tür"]


def test_what_is_forbidden_or_beyond_the_robot_is_left_out():
    export = Engine(robot={"lacks": "twist"}).to_pddl("open the door", scene=door("door knob"))
    assert export.plan is None
    assert "open_by_knob" not in export.domain


def test_what_was_carried_in_cannot_be_put_back(one_armed):
    scene = [*door("lever handle"), {"id": "parcel", "label": "parcel", "held_by": "robot"}, "table"]
    assert "put_back" not in one_armed.to_pddl("open the door", scene=scene).domain


def test_each_choice_of_objects_is_a_problem(engine):
    scene = [*fridge_with("apple"), {"id": "loose", "label": "apple"}]
    best, other = (engine.to_pddl("pick up an apple", scene=scene, choice=n) for n in (0, 1))
    assert best.choices == 2
    assert "(is_at loose robot)" in best.domain.split("(:action ")[1]
    assert "(is_at apple robot)" in other.domain.split("(:action ")[1]
    with pytest.raises(InputError, match="from 0 to 1"):
        engine.to_pddl("pick up an apple", scene=scene, choice=2)


@pytest.mark.parametrize(("goal", "status"), [("flurble the wozzle", "not_understood"), ("open the door", "not_seen")])
def test_a_goal_without_objects_has_no_problem(engine, goal, status):
    with pytest.raises(NoPlanError) as raised:
        engine.to_pddl(goal, scene=["cup"])
    assert raised.value.answer.status == status


def test_a_scene_past_the_limit_is_refused(engine):
    with pytest.raises(InputError, match="at most 300 objects"):
        engine.to_pddl("pick up a cup", scene=["cup"] * 301)


@pytest.mark.parametrize(
    "text",
    [
        "(assume_not_locked door)\n(open_by_push_bar door bar)\n(reach_stage_1 )\n; cost = 146202 (general cost)\n",
        "0.000: (OPEN_BY_PUSH_BAR DOOR BAR)  [0.001]\r\n\r\n",
        "SequentialPlan:\n    open_by_push_bar(door, bar)\n    reach_stage_1",
    ],
)
def test_plans_are_read_as_planners_write_them(engine, text):
    assert said(engine.to_pddl("open the door", scene=door("push bar")).steps(text)) == ["push bar", "push door"]


def test_a_plan_of_another_problem_or_with_a_bare_release_is_refused(engine):
    export = engine.to_pddl("give me the cup", scene=["cup", "person"])
    with pytest.raises(InputError, match=r"plan:2: \(pick_up mug origin n2 n1\) is no action"):
        export.steps("\n(pick_up mug origin n2 n1)")
    with pytest.raises(InputError, match=r"must come straight after \(hand_over_confirm_grasp"):
        export.steps([line for line in export.plan if "confirm" not in line])
    with pytest.raises(InputError, match="middle of a chain"):
        export.steps(export.plan[:-2])
    with pytest.raises(InputError, match="breaks into the chain"):
        export.steps([*export.plan[:-2], export.plan[0]])
    timed = [f"{number}.5: {line}" for number, line in enumerate(export.plan)]
    assert export.steps(timed[::-1]) == export.steps(export.plan)


def test_an_export_replaces_an_earlier_one_but_nobodys_work(cli, saved, tmp_path):
    scene = saved([*door("push bar"), "cup"])
    for command in (["pddl", "open the door"], ["pddl", "pick up the cup"], ["tree", "open the door"]) * 2:
        assert cli("export", *command, "--scene", scene, "--out", tmp_path / command[0]).code == 0
    for name in ("scene", "robot"):
        assert cli("export", "schema", name, "--out", tmp_path / "schema.json").code == 0
    edited = tmp_path / "pddl" / "domain.pddl"
    edited.write_text(edited.read_text().replace("(:action", "; mine\n(:action"))
    for command, out, file in [("tree", scene, scene), ("pddl", edited.parent, edited)]:
        before, arguments = file.read_text(), ("export", command, "open the door", "--scene", scene, "--out", out)
        assert ("--force" in cli(*arguments).err, file.read_text()) == (True, before)
    assert cli(*arguments, "--force").code == 0


def test_our_plan_maps_there_and_back_for_the_packs_examples(engine):
    for example in random.Random(0).sample(solved_examples(), 60):
        export = engine.to_pddl(example.goal, scene=example.scene)
        assert tuple(export.steps(export.plan)) == export.answer.plans[0].steps, example.goal


def test_narrow_tables_allow_exactly_the_rows():
    draw, widths = random.Random(0), set()
    every = [(a, b, c) for a in "abc" for b in "de" for c in "fg"]
    for _ in range(200):
        rows = set(draw.sample(every, draw.randint(1, len(every))))
        groups = narrowed(rows, 3)
        widths.add(len(groups[0]))
        assert {r for r in every if all(tuple(r[c] for c in g) in projected(rows, g) for g in groups)} == rows
    assert widths == {1, 2, 3}


def test_the_commands_write_files_and_read_a_plan_back(cli, saved, tmp_path, engine):
    scene, out = saved(badge_door(locked=True)), tmp_path / "new" / "pddl"
    written = cli("export", "pddl", "open the door", "--scene", scene, "--out", out, "--json")
    export = engine.to_pddl("open the door", scene=scene)
    assert (written.code, json.loads(written.out)["plan"]) == (0, list(export.plan))
    assert (out / "problem.pddl").read_text().startswith(export.problem)
    (out / "plan").write_text("\n".join(export.plan), encoding="utf-8-sig")
    found = json.loads(cli("export", "steps", out / "plan", "--map", out / "map.json", "--json").out)
    assert found["steps"] == export.answer.to_dict()["plans"][0]["steps"]
    assert found["assumes"] == list(export.answer.plans[0].assumes)

    refused = cli("export", "pddl", "open the door", "--scene", saved(["cup"]), "--out", tmp_path / "none")
    assert (refused.code, (tmp_path / "none").exists()) == (1, False)
    assert "not_seen" in refused.err


def test_a_committed_map_is_read_and_a_newer_one_is_refused(cli, saved, tmp_path):
    (plan := tmp_path / "plan").write_text("(assume_not_locked door_1)\n(open_by_push_bar door_1 bar)")
    sample = Path(__file__).with_name("map-format-1.json")
    shown = cli("export", "steps", plan, "--map", sample).out
    assert shown == "push bar\npush Door 1\nassumes Door 1 is not locked\n"
    newer = cli("export", "steps", plan, "--map", saved({"format": 3}, "map.json"))
    assert (newer.code, "newer affordkit" in newer.err) == (2, True)


def test_the_domain_alone_is_limited_to_the_robot_and_the_packs(cli, saved):
    text = cli("export", "domain", "--only", "doors", "--robot", '{"lacks": ["twist"]}').out
    assert "(:action open_by_lever" in text
    assert "(:action open_by_knob" not in text
    assert "(:action pick_up" not in text
    assert "Did you mean 'doors'" in cli("export", "domain", "--only", "dors").err
    scene = saved(emergency_exit())
    assert "(:goal (and (open exit)))" in cli("export", "problem", "open exit", "--scene", scene, "--only", "doors").out
    assert "Did you mean 'exit'" in cli("export", "problem", "open exits", "--scene", scene, "--only", "doors").err
