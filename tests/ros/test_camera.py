"""Frames come in as topics, and a step goes out with its contact in the map frame."""

import json
import threading
import time

import pytest

WIDTH, HEIGHT, FOCAL, DISTANCE = 320, 240, 300.0, 1.5
BOXES = {"door": (160, 120, 200, 230), "push bar": (160, 135, 150, 14)}
"""Their centres and sizes."""


@pytest.fixture
def np(ros):
    return pytest.importorskip("numpy")


@pytest.fixture
def camera(rig, np):
    """It stands at x = 1 and z = 1 and looks along x, at a flat wall with a door. Gives the timer that publishes."""
    vision = pytest.importorskip("vision_msgs.msg")
    pytest.importorskip("torch")
    from geometry_msgs.msg import Quaternion, TransformStamped, Vector3
    from sensor_msgs.msg import CameraInfo, Image
    from tf2_ros import StaticTransformBroadcaster

    pose = TransformStamped(child_frame_id="optical")
    pose.header.frame_id, pose.transform.translation = "map", Vector3(x=1.0, z=1.0)
    pose.transform.rotation = Quaternion(x=-0.5, y=0.5, z=-0.5, w=0.5)
    StaticTransformBroadcaster(rig.node).sendTransform(pose)
    found = vision.Detection2DArray()
    for label, numbers in BOXES.items():
        each = vision.Detection2D(results=[vision.ObjectHypothesisWithPose()])
        each.results[0].hypothesis.class_id, each.results[0].hypothesis.score = label, 0.9
        box = each.bbox
        box.center.position.x, box.center.position.y, box.size_x, box.size_y = map(float, numbers)
        found.detections.append(each)
    size, wall = {"width": WIDTH, "height": HEIGHT}, np.full((HEIGHT, WIDTH), DISTANCE * 1000, "<u2")
    topics = {
        "detections": found,
        "depth": Image(**size, encoding="16UC1", step=2 * WIDTH, data=wall.tobytes()),
        "camera_info": CameraInfo(**size, k=[FOCAL, 0.0, WIDTH / 2, 0.0, FOCAL, HEIGHT / 2, 0.0, 0.0, 1.0]),
    }
    publishers = {name: rig.node.create_publisher(type(message), name, 1) for name, message in topics.items()}

    def publish():
        stamp = rig.node.get_clock().now().to_msg()
        for name, message in topics.items():
            message.header.stamp, message.header.frame_id = stamp, "optical"
            publishers[name].publish(message)

    return rig.node.create_timer(0.2, publish)


def test_detections_and_depth_give_a_contact_in_the_map_frame(rig, serve, api, camera):
    skills = serve()
    rig.start(camera="detections")
    asked = rig.call(api.Ask, goal="open the door", use_camera=True).answer
    assert rig.result(rig.send(goal="open the door", use_camera=True)).status == "succeeded"
    for steps in (asked.plans[0].steps, skills.steps):
        step = next(step for step in steps if step.verb == "push")
        point, normal = step.contact.point, step.normal.vector
        assert step.has_contact and step.contact.header.frame_id == "map" and step.contact.header.stamp.sec
        assert (point.x, point.z) == pytest.approx((1 + DISTANCE, 1 - 15 * DISTANCE / FOCAL), abs=0.03)
        assert abs(point.y) < 0.4 and (normal.x, normal.y, normal.z) == pytest.approx((-1, 0, 0), abs=0.05)


def test_without_a_transform_the_contact_names_the_cameras_frame(rig, api, camera):
    rig.start(camera="detections", map_frame="elsewhere")
    steps = rig.call(api.Ask, goal="open the door", use_camera=True).answer.plans[0].steps
    contact = next(step.contact for step in steps if step.has_contact)
    assert (contact.header.frame_id, contact.point.z) == ("optical", pytest.approx(DISTANCE, abs=0.03))


def test_a_cancel_does_not_wait_for_a_frame(rig, serve):
    pytest.importorskip("torch")
    skills = serve()
    rig.start(camera="images", camera_timeout=3600)
    run = rig.send(goal="open the door", scene=json.dumps(["door", "push bar"]), use_camera=True)
    rig.spin(1)
    run.handle.cancel_goal_async()
    assert rig.result(run).status == "cancelled" and not skills.steps


def test_a_cancel_does_not_wait_for_a_model_that_hangs(ros):
    from concurrent.futures import Future

    from affordkit_ros.sight import Sight, Unseen
    from affordkit_ros.threads import Worker

    from affordkit import Engine, Scene

    worker, hang, stop, scene = Worker("perception"), threading.Event(), Future(), Scene(objects=())
    worker.submit(hang.wait)
    sight = Sight(Engine(outcomes=False), None, worker, "open the door", scene)
    threading.Timer(0.2, stop.set_result, [None]).start()
    with pytest.raises(Unseen):
        sight.look(scene, time.monotonic() + 3600, stop)
    assert sight.is_busy


def test_a_silent_topic_is_named(rig):
    pytest.importorskip("torch")
    rig.start(camera="images", camera_timeout=1)
    result = rig.result(rig.send(goal="open the door", use_camera=True))
    assert result.status == "error" and "nothing came on image, camera_info, depth" in result.reason


def test_images_are_read_whatever_their_padding_and_byte_order(np):
    from affordkit_ros.images import colour_of, metres_of
    from sensor_msgs.msg import Image

    from affordkit import InputError

    blue_first = Image(width=1, height=2, step=4, encoding="bgr8", data=bytes([1, 2, 3, 0, 4, 5, 6, 0]))
    assert colour_of(blue_first).tolist() == [[[3, 2, 1]], [[6, 5, 4]]]
    millimetres = Image(width=1, height=1, step=2, encoding="16UC1", is_bigendian=1, data=(1500).to_bytes(2, "big"))
    assert metres_of(millimetres).tolist() == [[1.5]]
    floats = np.array([2, np.nan, np.inf, -np.inf], "<f4").tobytes()
    assert metres_of(Image(width=4, height=1, step=16, encoding="32FC1", data=floats)).tolist() == [[2, 0, 0, 0]]
    for bad in (Image(width=9, height=2, step=4, encoding="bgr8", data=bytes(8)), Image(encoding="yuv422")):
        with pytest.raises(InputError):
            colour_of(bad)
