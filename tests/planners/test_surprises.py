"""Executions in which a chain breaks off half way, or the world or the graph turns out otherwise."""

import pytest
from planners.scenes import door, run, said, thing, until

from affordkit import Engine, InputError
from affordkit.knowledge.packs import MemoryStore, builtin_packs, load_pack

STOVES = ["egg", "pan", thing("s1", "stove"), thing("s2", "stove")]


def test_an_abandoned_chain_first_ends_what_it_set_going(engine):
    execution = until(engine.execute("fill the cup", scene=["cup", "sink"]), "wait")
    execution.failed()
    assert [step.verb for step in run(execution)] == ["twist", "hold", "twist", "wait", "twist"]
    execution = until(engine.execute("fry the egg", scene=STOVES), "wait")
    assert (execution.observe({"egg": None}).verb, execution.status) == ("switch off", "running")
    assert (execution.done(), execution.status) == (None, "stuck")


def test_what_never_started_is_not_ended(engine):
    execution = until(engine.execute("fill the cup", scene=["cup", "sink"]), "twist")
    assert execution.failed().verb == "hold"


def test_a_closing_step_is_tried_again_and_then_stops_everything(engine):
    execution = until(engine.execute("fry the egg", scene=STOVES), "switch off")
    step = execution.step
    assert execution.failed() == step
    assert run(execution, lambda step: True) == [step] * 2
    assert (execution.status, execution.untidy[0]) == ("stuck", f"'{step}' is not done")
    assert "keeps failing" in execution.answer.hints[0]
    assert execution.observe({}) == step


def test_a_closing_step_that_works_at_the_second_try_completes_its_chain(engine):
    execution = until(engine.execute("fry the egg", scene=STOVES), "switch off")
    execution.failed()
    assert (execution.done(), execution.status) == (None, "succeeded")


def test_a_closing_step_is_not_taken_against_a_prohibition():
    rule = {"object": "stove", "verbs": "switch off", "when": {"locked": True}}
    engine = Engine(packs=[{"format": 1, "prohibitions": {"hands off": rule}}], outcomes=False)
    execution = until(engine.execute("fry the egg", scene=["egg", "pan", thing("s", "stove", locked=False)]), "wait")
    assert execution.observe({"s": {"locked": True}}) is None
    assert "'hands off' forbids it" in execution.answer.hints[0]


@pytest.mark.parametrize(
    ("goal", "label", "state", "seen"),
    [
        ("throw away an empty bottle", "bottle", {"filled": False}, {"filled": True}),
        ("throw away all the broken cups", "cup", {"broken": True}, {"broken": False}),
        ("hand me a red cup", "cup", {"colour": "red"}, {"colour": "blue"}),
    ],
)
def test_what_is_seen_not_to_fit_the_goals_words_is_left_for_another(engine, goal, label, state, seen):
    execution = engine.execute(goal, scene=[thing("a", label, **state), thing("b", label, **state), "bin", "person"])
    execution.observe({"a": seen})
    assert {step.object for step in run(execution)} & {"a", "b"} == {"b"}
    assert execution.status == "succeeded"


def test_a_hand_over_of_the_wrong_thing_is_broken_off(engine):
    execution = until(engine.execute("hand me the red cup", scene=["cup", "person"]), "hold out")
    assert execution.done({"cup": {"colour": "blue"}}) is None


def test_seeing_the_goals_own_work_does_not_unsettle_its_words(engine):
    execution = engine.execute("open the closed door", scene=door("push bar"))
    execution.observe({"door": {"closed": False}})
    assert execution.status == "succeeded"


def test_what_can_no_longer_be_told_is_looked_at_again(engine):
    scene = [thing("v", "valve", tagged_out=True), {"id": "w", "label": "handwheel", "part_of": "v"}]
    execution = engine.execute("shut the valve", scene=scene)
    assert execution.observe({"v": {"tagged_out": None}}).verb == "look at"
    assert execution.observe({"v": {"tagged_out": False}}).object == "w"


def test_a_load_that_turns_out_too_heavy_is_carried_no_further():
    execution = Engine(robot={"limits": {"payload": 5}}).execute("hand me the box", scene=["box", "person"])
    assert execution.done({"box": {"mass": 40}}) is None
    assert "40 kg" in execution.answer.hints[0]


def test_a_new_prohibition_in_the_store_stops_an_execution_under_way():
    class Changing(MemoryStore):
        def revision(self):
            return len(self._packs)

    store = Changing(builtin_packs())
    execution = Engine(store=store, outcomes=False).execute("open the door", scene=door("push bar"))
    rule = {"object": "door", "makes": {"open": True}}
    store._packs = (*builtin_packs(), load_pack({"format": 1, "prohibitions": {"stay shut": rule}}))
    assert (execution.done(), execution.answer.status) == (None, "forbidden")


def test_done_takes_an_observation_and_no_verdict(engine):
    execution = engine.execute("open the door", scene=door("push bar"))
    with pytest.raises(InputError, match="states by id"):
        execution.done(False)
    assert said(execution.remaining) == ["push bar", "push door"]


def test_a_stack_is_not_seen_on_another_past_the_limit(engine):
    stacks = [
        {"id": f"{label}-{n}", "label": label, "at": f"{label}-{n - 1}" if n else None}
        for label in ("book", "brick")
        for n in range(40)
    ]
    execution = engine.execute("pick up the cup", scene=["cup", *stacks])
    with pytest.raises(InputError, match="50 deep"):
        execution.observe({"book-0": {"at": "brick-39"}})
