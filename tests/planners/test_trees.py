import random
from functools import partial
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from planners.scenes import badge_door, door, emergency_exit, fridge_with, said, solved_examples, thing

from affordkit import Goal, InputError
from affordkit.schema.acting import NoPlanError


@pytest.fixture
def py_trees():
    return pytest.importorskip("py_trees")


@pytest.fixture
def tick(py_trees):
    def run(tree, works=lambda step: True, **options):
        tried = []

        def skill(step):
            tried.append(step)
            return works(step)

        root = tree.to_py_trees(dict.fromkeys(tree.verbs, skill), **{"confirm": skill, **options})
        root.tick_once()
        return root.status.name, tried

    return run


@pytest.fixture
def tick_xml(py_trees, tmp_path):
    """Load the XML with py_trees' own parser. `works` takes a node's tag and attributes."""
    from py_trees.parsers.behaviour_tree_xml import parse_behaviour_tree_xml

    class Leaf(py_trees.ports.BehaviourWithPorts, register=False):
        INPUT_PORTS = OUTPUT_PORTS = {}  # noqa: RUF012

        def __init__(self, name, work, behaviour_class_name=None, **attributes):
            super().__init__(name)
            self.work = partial(work, attributes)

        def update(self):
            return py_trees.common.Status.SUCCESS if self.work() else py_trees.common.Status.FAILURE

    def run(tree, works=lambda tag, attributes: True):
        (file := tmp_path / "tree.xml").write_text(tree.to_xml(), encoding="utf-8")
        acted = []

        def work(tag, attributes):
            acted.extend([tag] if tag not in ("Check", "Expect") else [])
            return works(tag, attributes)

        tags = [model.get("ID") for model in ElementTree.parse(file).find("TreeNodesModel")]
        root = parse_behaviour_tree_xml(file, node_registry={t: partial(Leaf, work=partial(work, t)) for t in tags})
        root.tick_once()
        return root.status.name, acted

    return run


def test_the_packs_examples_run_to_success_by_their_best_plans(engine, tick):
    for example in random.Random(1).sample(solved_examples(), 40):
        tree = engine.to_tree(example.goal, scene=example.scene, fallbacks=1)
        assert tick(tree) == ("SUCCESS", list(tree.answer.plans[0].steps)), example.goal


def test_every_opener_is_tried_before_the_tree_fails(engine, tick):
    tree = engine.to_tree("open the door", scene=door("door button", "push bar", "door knob", locked=False))
    status, tried = tick(tree, lambda step: step.verb in ("grasp", "twist", "pull"))
    assert status == "SUCCESS"
    turn = ["grasp knob", "twist knob"]
    assert said(tried) == ["press button", "push bar", *turn, "push door", *turn, "pull door"]
    assert tick(tree, lambda step: False)[0] == "FAILURE"


def test_a_fallback_starts_from_where_the_failure_left_things(one_armed, tick):
    tree = one_armed.to_tree("cut the rope", scene=["rope", "knife", "scissors"])
    first, second = sorted(["knife", "scissors"], key=lambda tool: tool not in tree.answer.plans[0].means)
    status, tried = tick(tree, lambda step: step.instrument != first)
    assert status == "SUCCESS"
    swap = [f"put back {first}", f"pick up {second}"]
    assert said(tried) == [f"pick up {first}", "cut rope", *swap, "cut rope", f"put back {second}"]


def test_a_late_failure_does_not_run_an_early_fallback(engine, tick):
    tree = engine.to_tree("cut the rope", scene=["rope", "knife", "scissors"])
    status, tried = tick(tree, lambda step: step.verb != "put back")
    assert (status, [step.verb for step in tried]) == ("FAILURE", ["pick up", "cut", "put back"])


@pytest.mark.parametrize("senses", [True, False])
@pytest.mark.parametrize("opens_by", ["push", "pull"])
def test_a_locked_door_leads_to_the_badge(engine, tick, senses, opens_by):
    locked = [True]

    def works(step):
        locked[0] &= step.destination != "reader"
        return step.object != "door" or (step.verb == opens_by and not locked[0])

    def sense(condition):
        return condition.value == locked[0] if senses and condition.state == "locked" else None

    status, tried = tick(engine.to_tree("open the door", scene=badge_door()), works, sense=sense)
    assert (status, said(tried)[-1]) == ("SUCCESS", f"{opens_by} door")
    assert said(tried)[0] == ("pick up badge" if senses else "grasp handle")


def test_an_effect_that_is_seen_to_be_missing_takes_the_fallback(engine, tick):
    pushed = []
    tree = engine.to_tree("open the door", scene=door("door button", "push bar", locked=False))
    status, tried = tick(
        tree,
        lambda step: pushed.append(step.object == "bar") or True,
        sense=lambda condition: condition.value == any(pushed) if condition.state == "open" else None,
    )
    assert (status, said(tried)) == ("SUCCESS", ["press button", "wait", "push bar", "push door"])


def test_whatever_fails_what_a_tree_does_is_a_valid_plan(one_armed, tick):
    goal, scene = "slice the apple and put it on the table", [*fridge_with("apple"), "knife", "kitchen knife", "table"]
    tree, statuses = one_armed.to_tree(goal, scene=scene), []
    for seed in range(25):
        luck, done = random.Random(seed), []

        def works(step, luck=luck, done=done):
            fails = step.verb in ("pick up", "cut", "put back") and luck.random() < 0.25
            done.extend([] if fails else [step])
            return not fails

        statuses.append(tick(tree, works)[0])
        verdict = one_armed.check(done, scene=scene, goal=goal if statuses[-1] == "SUCCESS" else None)
        # Without the steps that failed, a knife that was tried seems to have been moved for nothing.
        assert all(fault.reason == "unasked" and "knife" in fault.detail for fault in verdict.faults)
    assert set(statuses) == {"SUCCESS", "FAILURE"}


def test_what_a_failed_chain_set_going_is_ended_or_nothing_else_is_tried(engine, tick):
    tree = engine.to_tree("boil the egg", scene=["egg", "pot", "sink", thing("s1", "stove"), thing("s2", "stove")])
    first = next(step.object for step in tree.answer.plans[0].steps if step.verb == "switch on")
    status, tried = tick(tree, lambda step: (step.verb, step.object) != ("switch off", first))
    assert (status, said(tried)[-1]) == ("FAILURE", f"switch off {first}")
    tree, waits = engine.to_tree("fill the cup", scene=["cup", "sink", "sink"]), iter([False, True])
    status, tried = tick(tree, lambda step: step.verb != "wait" or next(waits))
    assert (status, [step.verb for step in tried if step.verb in ("twist", "wait")]) == (
        "SUCCESS",
        ["twist", "wait", "twist"] * 2,
    )
    twists = iter([True, False])
    assert tick(tree, lambda step: step.verb != "twist" or next(twists))[0] == "FAILURE"


@pytest.mark.parametrize("goal", ["shut the valve, then open the door", "open the door and shut the valve"])
def test_a_part_of_the_goal_that_held_at_the_export_is_checked(engine, tick, goal):
    tree = engine.to_tree(goal, scene=[thing("v", "ball valve", open=False), *door("push bar")])
    assert tick(tree)[0] == "SUCCESS"
    status, tried = tick(tree, sense=lambda condition: False if condition.object == "v" else None)
    assert (status, bool(tried)) == ("FAILURE", "then" not in goal)


def test_a_hand_over_waits_for_the_grasp(engine, tick, py_trees):
    tree, status = engine.to_tree("give me the cup", scene=["cup", "person"]), py_trees.common.Status
    assert tick(tree, confirm=lambda step: False)[0] == "FAILURE"
    assert said(tick(tree, confirm=lambda step: False)[1]) == ["pick up cup", "hold out cup"]
    done, answers = [], iter([status.RUNNING, status.RUNNING, True])
    skills = dict.fromkeys(tree.verbs, lambda step: done.append(step.verb) or True)
    root = tree.to_py_trees(skills, confirm=lambda step: next(answers))
    for _ in range(2):
        root.tick_once()
        assert (root.status, done) == (status.RUNNING, ["pick up", "hold out"])
    root.tick_once()
    assert (root.status, done[-1]) == (status.SUCCESS, "release")
    with pytest.raises(InputError, match="Give `confirm`"):
        tree.to_py_trees(skills)
    with pytest.raises(InputError, match="gave None"):
        tick(tree, confirm=lambda step: None)


def test_a_missing_skill_is_named_before_anything_runs(engine, py_trees):
    with pytest.raises(InputError, match="needs the skills pull, push down"):
        engine.to_tree("open the door", scene=door("lever handle")).to_py_trees({"grasp": bool, "push": bool})


def test_a_prohibition_is_checked_strictly_and_again_when_it_matters(engine, tick):
    tree = engine.to_tree("open the emergency exit", scene=emergency_exit(alarmed=False))
    assert ElementTree.fromstring(tree.to_xml()).find(".//Check[@state='alarmed']").get("if_unknown") == "fail"
    assert tick(tree)[0] == "SUCCESS"
    assert tick(tree, sense=lambda condition: False if condition.state == "alarmed" else None) == ("FAILURE", [])
    with pytest.raises(NoPlanError, match="forbidden"):
        engine.to_tree("open the emergency exit", scene=emergency_exit())


def test_a_goal_that_holds_gives_a_tree_of_checks(engine, tick):
    assert tick(engine.to_tree("open the door", scene=door(open=True))) == ("SUCCESS", [])


def test_the_xml_runs_and_falls_back_in_py_trees(engine, tick_xml):
    tree = engine.to_tree("open the door", scene=door("door button", "lever handle", locked=False, opens_away=True))
    assert tick_xml(tree) == ("SUCCESS", ["Press", "Wait"])
    assert tick_xml(tree, lambda tag, _: tag != "Press") == ("SUCCESS", ["Press", "Grasp", "PushDown", "Push"])
    hand_over = engine.to_tree("give me the cup", scene=["cup", "person"])
    assert tick_xml(hand_over) == ("SUCCESS", ["PickUp", "HoldOut", "Confirm", "Release"])
    assert tick_xml(hand_over, lambda tag, _: tag != "Confirm") == ("FAILURE", ["PickUp", "HoldOut", "Confirm"])


def test_the_xml_keeps_to_the_format_and_ids_stay_text(engine):
    id_ = '{cup} <"1.5"> & 100%\x01'
    scene = [{"id": id_, "label": "cup", "box": [0, 0, 10, 21]}]
    root = ElementTree.fromstring(engine.to_tree(Goal.of(id_, held=True), scene=scene).to_xml())
    assert root.get("BTCPP_format") == "4"
    node = root.find(".//PickUp")
    assert (unquote(node.get("object")), node.get("point")) == (id_, "5;10.5")
    assert "{" not in node.get("object")
    ports = {model.get("ID"): {port.get("name") for port in model} for model in root.find("TreeNodesModel")}
    nodes = list(root.find("BehaviorTree/Sequence").iter())
    assert all(set(n.attrib) - {"name"} <= (ports | {"Sequence": set()})[n.tag] for n in nodes)
    assert len({n.get("name") for n in nodes if not set(n.get("name")) & set(" .")}) == len(nodes)


def test_the_command_prints_the_tree_or_says_why_not(cli, saved):
    assert "<PushDown" in cli("export", "tree", "open the door", "--scene", saved(door("lever handle"))).out
    refused = cli("export", "tree", "open the emergency exit", "--scene", saved(emergency_exit()))
    assert (refused.code, refused.out) == (1, "")
    assert "forbidden" in refused.err


def test_leaves_need_only_remember_each_condition_by_itself(engine):
    scene = [{"id": "cup", "label": "cup", "at": "counter"}, "counter", "table", "shelf"]
    tree = engine.to_tree("put the cup on the table and then put it on the shelf", scene=scene, fallbacks=0)
    known = {("at", "counter"): "true"}
    for leaf in (leaf for leaf in ElementTree.fromstring(tree.to_xml()).iter() if leaf.get("object") == "cup"):
        key = leaf.get("state"), leaf.get("other")
        if leaf.tag == "Expect":
            known[key] = leaf.get("value")
        elif leaf.tag == "Check":
            assert known.get(key, leaf.get("value")) == leaf.get("value")
    assert [key for key, value in known.items() if value == "true" and key[0] in ("at", "held")] == [("at", "shelf")]
