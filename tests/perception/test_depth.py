"""A lever 6 cm before a slanted door, as a poor depth camera gives it."""

import json

import pytest

pytest.importorskip("numpy")
pytest.importorskip("PIL")
pytest.importorskip("scipy")

import numpy as np
from perception.constructed import DOOR, LEVER, SIZE, Paint, Scripted, painted
from PIL import Image

from affordkit import Engine
from affordkit.schema.errors import InputError

CAMERA = {"fx": 800, "fy": 800, "cx": 500, "cy": 400}
NORMAL = np.array([0.3, 0, -1]) / np.hypot(0.3, 1)
ROWS = (DOOR, {"door": 0.5}), (LEVER, {"lever handle": 0.7})


def metres(*, holes=0.0, recess=0.0):
    columns = (np.arange(SIZE[0]) - 500) / 800
    depth = np.tile(1.5 / (1 - 0.3 * columns), (SIZE[1], 1))
    depth[DOOR[1] : DOOR[3], DOOR[0] : DOOR[2]] += recess
    depth[LEVER[1] : LEVER[3], LEVER[0] : LEVER[2]] -= 0.06
    return np.where(np.random.default_rng(0).random(depth.shape) < holes, np.nan, depth)


def ask(depth, camera=CAMERA):
    engine = Engine(perceiver={"detector": Scripted(*ROWS), "outliner": Paint()})
    return engine.ask("open the door", image=painted((LEVER, "red")), depth=depth, camera=camera)


@pytest.mark.parametrize(
    "depth",
    [metres(), metres(holes=0.6), metres()[2::4, 2::4], (metres() * 1000).astype(np.uint16)],
    ids=["metres", "holes", "smaller", "millimetres"],
)
def test_a_step_is_on_the_lever_and_faces_as_the_door_does(depth):
    step = ask(depth).plans[0].steps[0]
    (x, y), z = step.point, metres()[410, int(step.point[0])]
    assert step.position == pytest.approx(((x - 500) / 800 * z, (y - 400) / 800 * z, z), abs=0.01)
    assert NORMAL @ step.normal > 0.999


def test_where_the_sensor_saw_nothing_there_is_no_position():
    depth = metres()
    depth[LEVER[1] - 2 : LEVER[3] + 2, LEVER[0] - 2 : LEVER[2] + 2] = 0
    step = ask(depth).plans[0].steps[0]
    assert step.point and step.position is None and step.normal is None


def test_a_pose_gives_places_in_the_world():
    pose = np.array([[0, 0, 1, 2], [-1, 0, 0, 0], [0, -1, 0, 1], [0, 0, 0, 1]])
    assert ask(metres()).scene.objects[1].position is None
    assert ask(metres(), {**CAMERA, "pose": pose}).scene.objects[1].position == pytest.approx(
        (3.45, -0.04, 0.98), abs=0.02
    )


def test_a_rebate_shows_that_a_door_is_pushed():
    assert [ask(metres(recess=each)).scene.objects[0].state for each in (0, 0.12)] == [{}, {"opens_away": True}]


@pytest.mark.parametrize(
    ("depth", "camera", "problem"),
    [
        (metres(), None, "together"),
        (None, CAMERA, "together"),
        (metres() * 1000, CAMERA, "too large"),
        (metres().T, CAMERA, "does not cover"),
        (np.ones((8, 10), np.uint8), CAMERA, "no depth image"),
        ("missing.png", CAMERA, "cannot be read"),
        (metres(), {**CAMERA, "cx": 96}, "far from the middle"),
        (metres(), {**CAMERA, "fx": 0}, "fx"),
        (metres(), {**CAMERA, "pose": np.diag([1, 1, -1, 1])}, "rotation"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_does_not_fit_is_refused(depth, camera, problem):
    with pytest.raises(InputError, match=problem):
        ask(depth, camera)


def test_from_the_command_line(cli, tmp_path):
    painted().save(photo := tmp_path / "door.png")
    Image.fromarray((metres() * 1000).astype(np.uint16)).save(depth := tmp_path / "depth.png")
    lever = {"id": "h", "label": "lever handle", "part_of": "d", "box": LEVER}
    scene = json.dumps([{"id": "d", "label": "door", "box": DOOR}, lever])
    options = ["--image", photo, "--scene", scene, "--depth", depth, "--camera", json.dumps(CAMERA)]
    step = json.loads(cli("ask", "open the door", *options, "--json").out)["plans"][0]["steps"][0]
    assert step["position"][2] == pytest.approx(metres()[410, 525], abs=0.01)
    assert "m ahead" in cli("ask", "open the door", *options).out
