"""The node is killed in the middle of a step."""

import json
import signal

import pytest

KITCHEN = json.dumps(
    [
        {"id": "fridge", "label": "fridge", "state": {"open": False}},
        {"id": "apple", "label": "apple", "at": "fridge"},
        "table",
    ]
)
FETCH, PICK = "put the apple on the table", "pick up apple"


@pytest.fixture
def picking(rig, serve):
    """The skills, and the goal, once the first try to pick the apple up is under way."""
    skills = serve(script={PICK: ["wait"]})
    rig.start()
    run = rig.send(goal=FETCH, scene=KITCHEN)
    rig.until(lambda: skills.waiting)
    return skills, run


def forget(rig):
    """As if the server no longer knew the goal."""
    record = json.loads(rig.state_file.read_text())
    rig.state_file.write_text(json.dumps(record | {"ticket": "0" * 32}))


@pytest.mark.parametrize("ends_meanwhile", [True, False])
def test_the_step_under_way_is_followed_and_not_sent_again(rig, picking, ends_meanwhile):
    skills, _ = picking
    rig.kill()
    if ends_meanwhile:
        skills.finish()
    rig.start()
    run = rig.send(attach=True)
    if not ends_meanwhile:
        skills.finish()
    assert rig.result(run).status == "succeeded"
    assert skills.texts.count(PICK) == 1 and skills.texts.count("pull fridge's handle") == 1


@pytest.mark.parametrize(
    ("verdict", "picks", "status"),
    [("MADE", 1, "succeeded"), ("NOT_MADE", 2, "succeeded"), ("UNSURE", 1, "stuck"), (None, 1, "stuck")],
)
def test_a_step_whose_result_is_lost_is_repeated_only_if_the_robot_says_that_it_was_not_made(
    rig, api, picking, verdict, picks, status
):
    skills, _ = picking
    if verdict:
        answer = api.Confirm.Response(verdict=getattr(api.Confirm.Response, verdict))
        rig.node.create_service(api.Confirm, "confirm_step", lambda *_: answer)
    rig.kill()
    forget(rig)
    rig.start()
    result = rig.result(rig.send(attach=True))
    assert (result.status, skills.texts.count(PICK)) == (status, picks)
    assert "push fridge" in skills.texts and (status == "succeeded" or "nobody can tell" in result.reason)


def test_a_cancel_survives_a_kill(rig, serve):
    skills = serve(script={PICK: "hang"})
    rig.start(stop_timeout=60)
    run = rig.send(goal=FETCH, scene=KITCHEN)
    rig.until(lambda: skills.waiting)
    rig.until(run.handle.cancel_goal_async().done)
    rig.kill()
    rig.start(stop_timeout=1)
    assert rig.result(rig.send(attach=True)).status == "cancelled"
    assert skills.texts[-2:] == [PICK, "push fridge"]


def test_shutting_down_stops_the_skill_and_keeps_the_goal(rig, picking):
    skills, run = picking
    rig.process.send_signal(signal.SIGINT)
    assert "shutting down" in rig.result(run).reason
    rig.until(lambda: rig.process.poll() is not None)
    assert (rig.process.poll(), skills.cancelled, skills.texts[-1]) == (0, [PICK], PICK)
    rig.start()
    assert rig.result(rig.send(attach=True)).status == "succeeded"


def test_an_old_goal_moves_nothing_and_tells_what_it_left(rig, picking):
    skills, _ = picking
    rig.kill()
    rig.start(resume_within=0)
    result = rig.result(rig.send(attach=True))
    assert (result.status, list(result.untidy), skills.texts[-1]) == ("stuck", ["fridge is open"], PICK)


def test_the_result_and_the_world_outlive_the_node(rig, api, picking):
    skills, run = picking
    skills.finish()
    rig.result(run)
    rig.kill()
    rig.start()
    assert rig.result(rig.send(attach=True)).status == "succeeded"
    assert not rig.call(api.Ask, goal=FETCH).answer.plans[0].steps


def test_a_damaged_state_is_set_aside(rig, serve):
    rig.state_file.write_text('{"goal": "open')
    serve()
    rig.start()
    assert rig.result(rig.send(goal=FETCH, scene=KITCHEN)).status == "succeeded"
    assert rig.state_file.with_name("state.json.damaged").read_text() == '{"goal": "open'
