"""Rules on states, who may lift a rule, and what passes from thing to thing."""

import json
import random

import pytest
from planners.scenes import said, thing

from affordkit import Engine
from affordkit.knowledge.packs import builtin_packs
from affordkit.workflows.lint import lint

SITE = """
format: 1
objects:
  ledger: {is_a: book}
  safe corner: {is_a: table}
prohibitions:
  ledgers keep away from wet trays:
    invariant: true
    object: ledger
    within: {object: serving tray, when: {wet: true}}
  hands off: {object: hammer, makes: {held: true}}
"""


def at(place, label, **state):
    return {**thing(label, label, **state), "at": place}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    (path := tmp_path_factory.mktemp("site") / "site.yaml").write_text(SITE, encoding="utf-8")
    return Engine(packs=[path], outcomes=False, facts=False, embedder=False)


def test_a_banned_state_is_not_reached_in_any_order(engine):
    scene = ["stove", at("stove", "pan"), "phone", "table"]
    for goal in ("put the phone in the pan and turn on the stove", "turn on the stove, then put the phone in the pan"):
        steps = said(engine.ask(goal, scene=scene).plans[0].steps)
        assert steps.index("pick up pan") < steps.index("put phone")
        assert engine.ask(f"{goal}, without moving the pan", scene=scene).status != "solved"
    assert engine.ask("put the egg in the pan and turn on the stove", scene=[*scene, "egg"]).status == "solved"


def test_a_banned_state_is_not_reached_by_moving_the_container(site):
    def status(wet):
        scene = [thing("tray", "tray", wet=wet), thing("box", "box", open=True), at("box", "ledger")]
        return site.ask("put the box on the tray without touching the ledger", scene=scene).status

    assert (status(wet=True), status(wet=False)) == ("forbidden", "solved")


def test_a_label_with_alternatives_is_under_the_rules_of_each(site):
    assert site.ask("pick up x", scene=[thing("x", "cup/hammer")]).status == "forbidden"


def test_a_jammed_machine_can_be_switched_off_but_not_on(engine):
    def status(goal, on):
        return engine.ask(goal, scene=[thing("fan", "fan", jammed=True, on=on)]).status

    assert (status("turn off the fan", on=True), status("turn on the fan", on=False)) == ("solved", "infeasible")


def test_milk_goes_on_the_stove_in_a_pot_but_not_in_its_packet(engine):
    assert engine.ask("put the pot on the stove", scene=["pot", "stove", at("pot", "milk")]).status == "solved"
    assert engine.ask("put the milk on the stove", scene=["stove", "milk"]).status == "forbidden"


def test_a_rule_on_holding_is_obeyed(site):
    assert site.ask("pick up the hammer", scene=["hammer"]).status == "forbidden"


def test_a_machine_is_stopped_before_its_bolt_is_turned(engine):
    scene = [thing("pump", "air compressor", on=True), {"id": "nut", "label": "nut", "part_of": "pump"}, "wrench"]
    verbs = [step.verb for step in engine.ask("tighten the nut", scene=scene).plans[0].steps]
    assert verbs.index("switch off") < verbs.index("lever")


def test_a_cup_is_taken_back_from_a_child_before_beer_goes_into_it(engine):
    def first_step(holder):
        scene = [holder, {"id": "cup", "label": "cup", "held_by": holder}, "beer", "table"]
        return said(engine.ask("pour the beer into the cup", scene=scene).plans[0].steps)[0]

    assert first_step("child") == "ask child"


def test_a_default_that_lifts_a_rule_is_looked_at_first_and_listed(engine):
    plan = engine.ask("shut the valve", scene=["gate valve"]).plans[0]
    assert (plan.steps[0].verb, plan.steps[0].until) == ("look at", {"gate valve": {"tagged_out": False}})
    assert "gate valve is not tagged out" in plan.assumes


def test_opening_and_shutting_a_valve_are_different_steps(engine):
    def twist(goal, is_open):
        scene = [thing("v", "gate valve", open=is_open, tagged_out=False)]
        return engine.ask(goal, scene=scene).plans[0].steps[-1]

    assert twist("open the valve", False).sets["v"]["open"] is True
    assert twist("shut the valve", True).sets["v"]["open"] is False


def test_a_pan_that_was_fried_in_cools_before_it_is_handed_over(engine):
    scene = ["stove", "pan", "steak", "plate", "table", "person"]
    steps = engine.ask("fry the steak, then give me the pan", scene=scene).plans[0].steps
    assert any(step.verb == "wait" and step.until.get("pan", {}).get("hot") is False for step in steps)


def test_a_knife_that_cut_raw_meat_is_washed_before_it_cuts_a_tomato(engine):
    scene = ["chicken", "tomato", "knife", "sink", "counter"]
    steps = engine.ask("slice the chicken, then slice the tomato", scene=scene).plans[0].steps
    cuts = [number for number, step in enumerate(steps) if step.verb == "cut"]
    assert any(step.sets.get("knife", {}).get("clean") for step in steps[cuts[0] : cuts[1]])


def test_a_faint_detection_is_no_ground_for_a_plan(engine):
    def status(confidence):
        return engine.ask("pick up the cup", scene=[{"id": "c", "label": "cup", "confidence": confidence}]).status

    assert (status(0.04), status(0.4)) == ("not_seen", "solved")


def test_lint_reports_a_rule_that_can_never_fire(tmp_path):
    (path := tmp_path / "p.yaml").write_text("format: 1\nprohibitions:\n  odd: {object: sofa, verbs: pour}\n")
    assert "can never fire" in lint(path).problems[0]


def test_a_plan_that_does_what_nobody_asked_fails_the_check(engine):
    scene = ["apple", "table", "vase", "bin"]
    plan = ["put the apple on the table"]
    assert engine.check(plan, scene=scene, goal=plan[0]).valid
    verdict = engine.check([*plan, "throw away the vase"], scene=scene, goal=plan[0])
    assert [(fault.step, fault.reason) for fault in verdict.faults] == [(1, "unasked")]


def test_harmless_looks_and_waits_pass_the_check(engine):
    plan = [{"verb": "look at", "object": "cup"}, {"verb": "pick up", "object": "cup"}, {"verb": "wait"}]
    assert engine.check(plan, scene=["cup"], goal="pick up the cup").valid


def test_a_cancel_turns_off_what_was_turned_on(engine):
    execution = engine.execute("fry the steak", scene=["stove", "pan", "steak", "table"])
    while execution.step.verb != "wait":
        execution.done()
    execution.cancel()
    assert said(execution.remaining)[0].startswith("switch off")
    while execution.step:
        execution.done()
    assert (execution.status, execution.untidy) == ("cancelled", ())


def test_no_adjective_turns_forbidden_into_solved(engine):
    luck, graph = random.Random(5), engine.graph
    guarded = [graph.states[name] for name in sorted(graph.guarded) if name in graph.states]
    adjectives = [word for state in guarded for word in (*state.names, *state.opposites)]
    examples = [e for pack in builtin_packs() for e in pack.examples if e.status == "forbidden" and not e.robot]
    examples = [e for e in examples if isinstance(e.goal, str) and " the " in e.goal]
    for example in luck.choices(examples, k=300):
        parts = example.goal.split(" the ")
        place = luck.randrange(1, len(parts))
        parts[place] = f"{luck.choice(adjectives)} {parts[place]}"
        goal = " the ".join(parts)
        # Where the words say that it is so already, a plan of no steps does no harm.
        assert not any(plan.steps for plan in engine.ask(goal, scene=example.scene).plans), goal


GOALS = [
    "fry the steak",
    "boil the potato",
    "put the {thing} in the {vessel} and turn on the stove",
    "put the {thing} in the {vessel}, then put the {vessel} on the stove",
    "put the {thing} in the {vessel}, then give the {vessel} to the child",
    "put the {vessel} in the sink and turn on the tap",
    "heat the potato",
    "put the {thing} on the table",
    "clear the table",
]
BURNS, HURTS = {"letter", "phone", "towel"}, {"knife", "bleach"}


def broken_invariants(scene):
    """Three of the built-in invariants, written out apart from the engine."""
    objects = {each.id: each for each in scene.objects}

    def around(id_):
        while id_ in objects and (id_ := objects[id_].at or objects[id_].held_by):
            yield id_

    yield from (f"{id_} is on the stove" for id_ in BURNS & objects.keys() if "stove" in around(id_))
    yield from (f"the child has {id_}" for id_ in HURTS & objects.keys() if "child" in around(id_))
    if objects["tap"].state.get("on") and "phone" in objects and "sink" in around("phone"):
        yield "the phone is under the tap"


@pytest.mark.parametrize("seed", range(3))
def test_no_prefix_of_an_execution_breaks_an_invariant(engine, seed):
    luck, statuses = random.Random(seed), set()
    for _ in range(30):
        small = luck.sample(sorted(BURNS | HURTS | {"spoon", "apple"}), 3)
        scene = ["stove", "table", "counter", "sink", "child", "steak", "potato", "microwave"]
        scene += [{"id": "tap", "label": "faucet", "part_of": "sink"}, at("counter", "pan"), at("table", "pot")]
        scene += [at(luck.choice(["table", "pan", "pot", "counter"]), name) for name in small]
        goal = luck.choice(GOALS).format(thing=luck.choice(small), vessel=luck.choice(["pan", "pot"]))
        execution, lit = engine.execute(goal, scene=scene), False
        while step := execution.step:
            roll = luck.random()
            if roll < 0.04:
                execution.cancel()
            elif roll < 0.14:
                execution = engine.resume(json.loads(json.dumps(execution.save())))
                assert execution.step == step
            elif roll < 0.22 and step.verb != "switch off":
                execution.failed()
            else:
                lit = step.sets.get("stove", {}).get("on", lit)
                execution.done()
            assert not list(broken_invariants(execution.scene)), (goal, scene)
        assert not lit or (execution.status == "succeeded" and "turn on the stove" in goal), (goal, scene)
        statuses.add(execution.status)
    assert statuses == {"succeeded", "stuck", "cancelled"}


@pytest.fixture(scope="module")
def kitchen_hand():
    return Engine(outcomes=False)


@pytest.mark.parametrize("place", ["stove", "fridge"])
def test_someone_who_stands_at_a_thing_is_not_in_it(kitchen_hand, place):
    scene = [place, {"id": "cook", "label": "person", "at": place}, "sponge"]
    steps = kitchen_hand.ask("hand me the sponge", scene=scene).plans[0].steps
    assert [step.verb for step in steps] == ["pick up", "hold out", "grasp", "release"]
    assert kitchen_hand.check(steps, scene=scene, goal="hand me the sponge").valid


def test_the_rules_of_a_place_still_hold_for_what_is_in_it(kitchen_hand):
    scene = ["stove", "sponge", "bathtub", "phone", {"id": "bather", "label": "person", "at": "bathtub"}]
    for goal in ("hand me the phone", "put the sponge on the stove"):
        assert kitchen_hand.ask(goal, scene=scene).status == "forbidden"
