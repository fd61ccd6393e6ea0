"""The action and the services, against skill servers that follow a script."""

import json
import math

import pytest

DOOR = json.dumps(
    [
        {"id": "door", "label": "door", "state": {"open": False}},
        {"id": "bar", "label": "push bar", "part_of": "door"},
        {"id": "reader", "label": "badge reader", "part_of": "door"},
        "badge",
    ]
)
KITCHEN = json.dumps(
    [
        {"id": "fridge", "label": "fridge", "state": {"open": False}},
        {"id": "apple", "label": "apple", "at": "fridge"},
        "table",
        {"id": "lamp", "label": "lamp", "state": {"on": False}},
    ]
)
LAMPS = json.dumps([{"id": c, "label": "lamp", "state": {"colour": c, "on": False}} for c in ("red", "blue")])
FETCH = "put the apple on the table"
SUCCEEDED, CANCELED, ABORTED = 4, 5, 6


def states(result):
    return {thing["id"]: thing.get("state", {}) for thing in json.loads(result.scene)["objects"]}


def test_a_failure_leads_to_a_new_plan_and_each_step_gives_feedback(rig, serve):
    skills = serve(script={"push bar": [{"observed": {"door": {"locked": True}}, "message": "it does not give"}]})
    rig.start()
    run = rig.send(goal="open the door", scene=DOOR)
    result = rig.result(run)
    assert (result.status, run.ended.result().status) == ("succeeded", SUCCEEDED)
    assert skills.texts[:3] == ["push bar", "pick up badge", "hold badge to reader"]
    assert states(result)["door"]["open"] is True
    assert [each.step.text for each in run.feedback if each.event == each.STARTED] == skills.texts
    assert [each.detail for each in run.feedback if each.event == each.FAILED] == ["it does not give"]


def test_ask_reply_check_and_observe_share_the_world(rig, serve, api, tmp_path):
    (tmp_path / "scene.json").write_text(LAMPS)
    skills = serve()
    rig.start(scene=str(tmp_path / "scene.json"))
    asked = rig.call(api.Ask, goal="turn on the lamp").answer
    assert (asked.status, len(asked.options)) == ("ambiguous", 2)
    assert "no clear goal" in rig.result(rig.send(answer_id=asked.id)).reason
    settled = rig.call(api.Reply, answer_id=asked.id, text="the blue one").answer
    assert rig.result(rig.send(answer_id=settled.id)).status == "succeeded"
    assert {step.object for step in skills.steps} == {"blue"}
    assert not rig.call(api.Ask, goal="turn on the blue lamp").answer.plans[0].steps

    plan = json.dumps([{"verb": verb, "object": "red"} for verb in ("look at", "switch on")])
    assert rig.call(api.Check, plan=plan, goal="turn on the red lamp").valid
    assert rig.call(api.Observe, observed='{"red": {"broken": true}}').accepted
    verdict = rig.call(api.Check, plan=plan, goal="turn on the red lamp")
    assert not verdict.valid and "broken" in verdict.faults[0]


def test_bad_input_is_answered_and_the_node_lives_on(rig, serve, api, tmp_path):
    (tmp_path / "scene.json").write_text(LAMPS)
    skills = serve()
    rig.start()
    assert "not JSON" in rig.call(api.Ask, goal="open the door", scene="[door").answer.reason
    assert (
        rig.call(api.Ask, goal="turn on a lamp", scene=json.dumps(str(tmp_path / "scene.json"))).answer.status
        == "error"
    )
    assert "Ask again" in rig.call(api.Reply, answer_id="x", text="yes").answer.reason
    assert "no object has the id" in rig.call(api.Observe, observed='{"ghost": {"open": true}}').error
    assert rig.call(api.Check, plan="").faults
    for request, status, words in [
        ({"goal": '{"wants": 3}'}, "error", "typed goal"),
        ({"goal": "open the door", "scene": '[{"id": "d"}]'}, "error", "label"),
        ({"goal": "open the door", "use_camera": True}, "error", "no camera"),
        ({"goal": "open the door", "scene": '["cup"]'}, "stuck", "not_seen"),
    ]:
        run = rig.send(**request)
        result = rig.result(run)
        assert (result.status, run.ended.result().status) == (status, ABORTED) and words in result.reason
    assert not skills.steps


@pytest.mark.parametrize(
    ("parameters", "words"),
    [({"skill_timout": 3}, "no parameter"), ({"skills": {"pik_up": {"server": "arm"}}}, "no verb")],
)
def test_a_misspelt_parameter_stops_the_start(rig, parameters, words):
    rig.start(**parameters)
    assert rig.process.poll() == 2 and words in rig.log.read_text()


def test_a_verb_can_have_a_server_of_its_own(rig, serve):
    general, arm = serve(), serve("arm")
    rig.start(skills={"pick_up": {"server": "arm"}})
    assert rig.result(rig.send(goal=FETCH, scene=KITCHEN)).status == "succeeded"
    assert (
        arm.texts == ["pick up apple"]
        and "pull fridge's handle" in general.texts
        and "pick up apple" not in general.texts
    )


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ("hang", "did not answer the cancel"),
        ("wait", "did not end within 0.5 s"),
        ({"message": "it slipped"}, "it slipped"),
        ({"worked": True, "observed": "{"}, "not JSON"),
        ({"worked": True, "observed": {"ghost": {"open": True}}}, "was refused"),
        ("absent", "'arm' is not there"),
    ],
)
def test_a_skill_that_goes_wrong_is_a_failed_step_and_the_fridge_is_shut(rig, serve, order, words):
    general = serve()
    arm = order != "absent" and serve("arm", {"pick up apple": order})
    rig.start(skills={"pick_up": {"server": "arm", "timeout": 0.5}}, stop_timeout=1, server_timeout=2)
    result = rig.result(rig.send(goal=FETCH, scene=KITCHEN))
    assert result.status == "stuck" and words in result.reason
    assert general.texts[-1] == "push fridge" and not result.untidy
    assert order not in ("hang", "wait") or arm.cancelled


def test_a_cancel_stops_the_skill_and_then_makes_things_safe(rig, serve):
    skills = serve(script={"pick up apple": "wait"})
    rig.start()
    run = rig.send(goal=FETCH, scene=KITCHEN)
    rig.until(lambda: skills.waiting)
    run.handle.cancel_goal_async()
    result = rig.result(run)
    assert (result.status, run.ended.result().status) == ("cancelled", CANCELED)
    assert skills.cancelled == ["pick up apple"] and skills.texts[-2:] == ["pick up apple", "push fridge"]
    assert run.feedback[-1].stopping and states(result)["fridge"]["open"] is False


def test_a_second_goal_is_rejected_unless_it_preempts(rig, serve, api):
    skills = serve(script={"pick up apple": "wait"})
    rig.start()
    first = rig.send(goal=FETCH, scene=KITCHEN)
    rig.until(lambda: skills.waiting)
    assert not rig.send(goal="turn on the lamp").handle.accepted
    assert rig.call(api.Ask, goal="shut the fridge").answer.plans[0].steps[0].text == "push fridge"
    second = rig.send(goal="turn on the lamp", preempt=True)
    assert (rig.result(first).status, rig.result(second).status) == ("preempted", "succeeded")
    assert skills.texts.index("push fridge") < [step.object for step in skills.steps].index("lamp")


def test_an_observation_changes_a_running_goal(rig, serve, api):
    skills = serve(script={"pull fridge's handle": "wait"})
    rig.start()
    run = rig.send(goal=FETCH, scene=KITCHEN)
    rig.until(lambda: skills.waiting)
    rig.node.create_timer(3.0, lambda: skills.waiting and skills.finish())
    assert rig.call(api.Observe, observed='{"apple": {"at": "table"}}').accepted
    assert rig.result(run).status == "succeeded" and "pick up apple" not in skills.texts


def test_a_drive_goes_to_nav2_and_stops_short_of_the_thing(rig, serve):
    navigate = pytest.importorskip("nav2_msgs.action").NavigateToPose
    from geometry_msgs.msg import TransformStamped
    from rclpy.action import ActionServer
    from tf2_ros import StaticTransformBroadcaster

    def drive(handle):
        poses.append(handle.request.pose)
        handle.succeed()
        return navigate.Result()

    poses, skills, base = [], serve(), TransformStamped(child_frame_id="base_link")
    base.header.frame_id, base.transform.translation.x = "map", 3.0
    StaticTransformBroadcaster(rig.node).sendTransform(base)
    ActionServer(rig.node, navigate, "navigate_to_pose", drive)
    rig.start(nav2_server="navigate_to_pose", standoff=1.0, poses={"desk": [7.0, 8.0, 0.0]})
    rig.spin(1)
    scene = json.dumps([{"id": name, "label": name, "position": [3, 4, 0]} for name in ("table", "desk")])
    for name in ("table", "desk"):
        assert rig.result(rig.send(goal=f"go to the {name}", scene=scene)).status == "succeeded"
    table, desk = (pose.pose for pose in poses)
    assert (table.position.x, table.position.y, table.orientation.z) == pytest.approx((3, 3, math.sqrt(0.5)))
    assert (desk.position.x, desk.position.y, poses[0].header.frame_id) == (7, 8, "map") and not skills.steps


def test_markers_and_diagnostics_show_the_plan_and_a_missing_server(rig, serve):
    from diagnostic_msgs.msg import DiagnosticArray
    from visualization_msgs.msg import MarkerArray

    drawn, told, scene = [], [], json.loads(KITCHEN)
    scene[0]["position"], scene[2] = [1, 0, 0], {"id": "table", "label": "table", "position": [4, 2, 0]}
    rig.node.create_subscription(MarkerArray, "affordkit/markers", lambda m: drawn.append(m.markers), 1)
    rig.node.create_subscription(DiagnosticArray, "/diagnostics", lambda m: told.extend(m.status), 1)
    serve(script={"pick up apple": "wait"})
    rig.start(skills={"wave": {"server": "waver"}})
    rig.send(goal=FETCH, scene=json.dumps(scene))
    rig.until(lambda: drawn and "pick up apple" in [marker.text for marker in drawn[-1]])
    assert {"fridge", "apple", "table"} <= {marker.text for marker in drawn[-1]}
    [route] = [marker.points for marker in drawn[-1] if marker.points]
    assert {(point.x, point.y) for point in route} == {(1, 0), (4, 2)}
    rig.until(lambda: told and "pick up apple" in [pair.value for pair in told[-1].values])
    assert told[-1].level == told[-1].WARN and "'waver' is not there" in told[-1].message


def test_after_a_cancelled_drive_the_robot_is_no_longer_at_its_stand(rig, serve):
    objects = [
        "kitchen",
        {"id": "table", "label": "table", "at": "kitchen"},
        {"id": "desk", "label": "desk", "at": "kitchen"},
        {"id": "hammer", "label": "hammer", "at": "desk"},
    ]
    skills = serve(script={"drive to table": ["wait"]})
    rig.start()
    run = rig.send(goal="put the hammer on the table", scene=json.dumps({"robot": {"at": "desk"}, "objects": objects}))
    rig.until(lambda: skills.waiting)
    run.handle.cancel_goal_async()
    assert rig.result(run).status == "cancelled"
    assert [step.verb for step in skills.steps] == ["pick up", "drive", "drive", "put"]
