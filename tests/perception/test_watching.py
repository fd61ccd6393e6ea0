"""Streams of constructed frames."""

import pytest

pytest.importorskip("numpy")
pytest.importorskip("PIL")
pytest.importorskip("scipy")

import numpy as np
from perception.constructed import DOOR, LEVER, Paint, Scripted, Words, painted

from affordkit import Engine
from affordkit.perception.tracking import PATIENCE

CAMERA = {"fx": 800, "fy": 800, "cx": 500, "cy": 400}
BLANK, WALL = painted(), np.full((80, 100), 2.0)
A_DOOR = (DOOR, {"door": 0.5}), (LEVER, {"lever handle": 0.7})


class Stream:
    def __init__(self, goal, scene=None, **options):
        self.detector = Scripted()
        self.engine = Engine(perceiver={"detector": self.detector, **options})
        self.watch = self.engine.watch(goal, scene=scene)

    def see(self, *rows, image=BLANK, **more):
        self.detector.rows = rows
        return {thing.id: thing for thing in self.watch.see(image, **more).objects}


def cup(x, score=0.5):
    return (x, 350, x + 100, 450), {"cup": score}


def posed(x, depth=WALL):
    pose = np.eye(4)
    pose[0, 3] = x
    return {"depth": depth, "camera": {**CAMERA, "pose": pose}}


def test_a_thing_keeps_its_id_when_another_comes_before_it():
    stream = Stream("pick up a cup")
    stream.see(cup(500))
    things = stream.see(cup(100), cup(530))
    assert (things["cup-1"].box[0], things["cup-2"].box[0]) == (530, 100)


def test_evidence_adds_up_within_limits_and_one_miss_loses_nothing():
    stream = Stream("pick up a cup")
    chances = [stream.see(cup(500, 0.2))["cup-1"].confidence for _ in range(20)]
    assert chances == sorted(chances) and chances[0] + 0.2 < chances[-1] < 0.9
    before = stream.watch.scene
    stream.see()
    assert stream.watch.scene == before
    assert [bool(stream.see()) for _ in range(PATIENCE - 1)] == [True] * (PATIENCE - 2) + [False]
    assert list(stream.see(cup(500))) == ["cup-2"]


def test_with_poses_a_thing_is_known_by_its_place_and_kept_out_of_view():
    stream = Stream("pick up a cup")
    stream.see(cup(450), **posed(0))
    assert stream.see(cup(50), cup(450), **posed(1))["cup-1"].box[0] == 50
    for _ in range(2 * PATIENCE):
        things = stream.see(**posed(10))
    assert len(things) == 2 and not any(thing.box for thing in things.values())


def test_what_the_map_lists_keeps_its_id():
    stream = Stream("pick up a cup", scene=[{"id": "mine", "label": "cup", "position": [0, 0, 2]}])
    assert list(stream.see(cup(450), **posed(0))) == ["mine"]


def test_an_execution_hears_of_a_new_thing_and_of_one_that_is_gone():
    stream = Stream("pick up a cup")
    stream.see(cup(450), **posed(0))
    execution = stream.engine.execute("pick up a cup", scene=stream.watch.scene)
    for _ in range(PATIENCE):
        stream.see(cup(100), **posed(0, WALL + 1), execution=execution)
    assert execution.step.object == "cup-2"


def test_a_door_that_is_seen_open_twice_ends_the_execution():
    stream = Stream("open the door", judge=(judge := Words(closed=5)))
    stream.see(*A_DOOR)
    execution = stream.engine.execute("open the door", scene=stream.watch.scene)
    judge.opinions = {"open": 5}
    statuses = [(stream.see(*A_DOOR, execution=execution), execution.status)[1] for _ in range(2)]
    assert statuses == ["running", "succeeded"]


def test_a_step_is_located_in_the_latest_frame():
    stream = Stream("open the door", outliner=Paint())
    stream.see(*A_DOOR)
    execution = stream.engine.execute("open the door", scene=stream.watch.scene)
    moved = (480, 410, 530, 430)
    stream.see(A_DOOR[0], (moved, {"lever handle": 0.7}), image=painted((moved, "red")), **posed(0))
    step = stream.watch.locate(execution)
    assert (step.verb, step.box, step.position[2]) == ("grasp", moved, 2) and 410 < step.point[1] < 430
    assert stream.watch.ask().plans[0].steps[0].point == step.point
