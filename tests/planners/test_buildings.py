"""Exports of scenes with rooms."""

import random
import shutil
import subprocess

import pytest
from planners.test_forms import pyperplan

from affordkit import Engine, InputError

GOAL = "put the cup on the desk"


def door(id_, between, *parts, **state):
    own = [{"id": f"{id_}-{label.split()[-1]}", "label": label, "part_of": id_} for label in ("lever handle", *parts)]
    return [{"id": id_, "label": "door", "between": between, "state": {"open": False, "locked": False, **state}}, *own]


def building(*ways, robot="lobby", cup="shelf"):
    """The cup is in the store and the desk in the lobby, so the robot goes both ways."""
    things = {"desk": "lobby", "shelf": "store", "cup": cup, "badge": "desk"}
    objects = [{"id": room, "label": "room"} for room in ("lobby", "store")]
    objects += [*({"id": id_, "label": id_, "at": at} for id_, at in things.items()), *ways]
    return {"objects": objects, **({"robot": {"at": robot}} if robot else {})}


BOTH = ["lobby", "store"]
TRAY = {"id": "tray", "label": "tray", "part_of": "robot"}
SCENES = {
    "a door that shuts behind": building(*door("d", BOTH[::-1], self_closing=True, opens_away=True)),
    "a door that locks again": building(
        *door("d", BOTH, "badge reader", self_closing=True, locked=True, opens_away=False), TRAY
    ),
    "a lift": building({"id": "lift", "label": "lift", "between": BOTH}),
    "a cup on the floor": building({"id": "arch", "label": "passage", "between": BOTH}, cup="store"),
    "a tray": building(*door("d", BOTH, opens_away=True), TRAY),
    "no links": building(),
    "no place for the robot": building(*door("d", BOTH, opens_away=False), robot=None),
}


@pytest.mark.parametrize("name", SCENES)
def test_a_delivery_is_solved_by_our_plan_and_by_pyperplan(engine, tmp_path, name):
    for costs in (True, False):
        export = engine.to_pddl(GOAL, scene=SCENES[name], costs=costs)
        assert export.steps(export.plan) == list(export.answer.plans[0].steps)
    verdict = engine.check(export.steps(pyperplan(*export.write(tmp_path)[:2])), scene=SCENES[name], goal=GOAL)
    assert verdict.faults == ()


@pytest.mark.parametrize("name", SCENES)
def test_whatever_the_problem_allows_passes_check(engine, name):
    export, chance = engine.to_pddl(GOAL, scene=SCENES[name], costs=False), random.Random(0)
    rules, taken = export.map.rules, []
    state = set(rules.start)

    def atoms(call, part):
        action, *arguments = call.split()
        values = dict(zip(rules.actions[action].parameters, arguments, strict=True))
        return {" ".join(values.get(w, w) for w in atom.split()) for atom in getattr(rules.actions[action], part)}

    for _ in range(40):
        options = [call for call in sorted(export.map.calls) if atoms(call, "needs") <= state]
        call = chance.choice([call for call in options if call not in taken] or options)
        state = state - atoms(call, "deletes") | atoms(call, "adds")
        taken.append(call)
    assert engine.check(export.steps([f"({call})" for call in taken], check=False), scene=SCENES[name]).faults == ()


def test_a_forbidden_room_stays_out_of_the_problem(tmp_path):
    rule = {"object": "laboratory", "makes": {"reached": True}, "because": "staff only"}
    pack = {"format": 1, "name": "site", "prohibitions": {"keep out": rule}}
    ways = [{"id": f"way-{room}", "label": "passage", "between": [room, "lab"]} for room in BOTH]
    scene = building({"id": "lab", "label": "laboratory"}, *ways)
    for packs, is_solved in (([pack], False), ([], True)):
        export = Engine(packs=packs, outcomes=False).to_pddl(GOAL, scene=scene, costs=False)
        assert bool(pyperplan(*export.write(tmp_path / str(is_solved))[:2])) == is_solved


def test_what_cannot_be_expressed_is_refused(engine):
    scene = building(*door("d", BOTH)) | {"complete": False}
    for export in (engine.to_pddl, engine.to_tree):
        with pytest.raises(InputError, match="cannot express a search"):
            export("put the butter on the desk", scene=scene)
    with pytest.raises(InputError, match="cannot express where the robot is"):
        engine.to_pddl_domain(only="doors").problem(scene, "open d")


def test_a_tree_tries_a_door_both_ways_and_no_fallback_runs_from_elsewhere(engine):
    pytest.importorskip("py_trees")
    scene = building(*door("d", BOTH))
    tree = engine.to_tree(GOAL, scene=scene, fallbacks=2)
    swing = next(step for step in tree.answer.plans[0].steps if step.object == "d")

    def run(fails):
        tried = []
        root = tree.to_py_trees(dict.fromkeys(tree.verbs, lambda step: tried.append(step) or not fails(step)))
        root.tick_once()
        return root.status.name, tried

    assert run(lambda step: False) == ("SUCCESS", list(tree.answer.plans[0].steps))
    assert run(lambda step: step == swing)[0] == "SUCCESS"
    status, tried = run(lambda step: step.verb == "pick up")
    assert (status, tried[-1].verb) == ("FAILURE", "pick up")


def test_the_diagram_shows_the_rooms_and_the_route(cli, saved):
    scene = saved(building(*door('the "d"', BOTH), {"id": "lift", "label": "lift", "between": BOTH}))
    dot, mermaid = (cli("ask", GOAL, "--scene", scene, "--diagram", notation).out for notation in ("dot", "mermaid"))
    assert (dot.count("subgraph"), dot.count("dotted"), mermaid.count("subgraph"), mermaid.count("-.-")) == (2,) * 4
    assert "shelf\\n2. pick up cup" in dot
    if not shutil.which("dot"):
        pytest.skip("Graphviz is not installed")
    subprocess.run(["dot", "-Tsvg"], input=dot, text=True, check=True, capture_output=True)
