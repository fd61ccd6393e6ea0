"""A Panda at robosuite's latched door: its camera, and skills that know only a step and the arm's own joints."""

import os

os.environ.setdefault("MUJOCO_GL", "egl")
os.environ.setdefault("NUMBA_DISABLE_JIT", "1")

import numpy as np
import torchvision  # noqa: F401

# isort: split
# Torch brings an LLVM of its own, which crashes if it is loaded after Mesa's.
import robosuite
from robosuite.utils import camera_utils
from scipy.spatial.transform import Rotation

CAMERA, WIDTH, HEIGHT = "frontview", 640, 480
EYE, LOOKS_AT = np.array([0.3, 0.35, 1.3]), np.array([-0.14, -0.35, 1.08])
UP = np.array([0.0, 0.0, 1.0])
TILT, TURN, PULL = 0.6, 1.55, 0.24
"""The hand leans out from the door by TILT radians, turns a lever by TURN, and pulls by PULL metres."""
ROSE, LONGEST, DEEPER = 0.025, 0.09, 0.015
"""A pivot is taken to be ROSE from its lever's end and at most LONGEST away. The fingers reach DEEPER than the core."""


def unit(vector):
    return vector / np.linalg.norm(vector)


class World:
    """The simulator. What is true in it is for the judge and the teacher, never for the robot."""

    def __init__(self):
        self.env = robosuite.make(
            "Door",
            robots="Panda",
            use_latch=True,
            use_camera_obs=False,
            has_offscreen_renderer=True,
            ignore_done=True,
            hard_reset=False,
        )

    def reset(self, seed):
        self.env.rng.bit_generator.state = np.random.default_rng(seed).bit_generator.state
        np.random.seed(seed)
        self.senses = self.env.reset()
        model = self.env.sim.model
        back = unit(EYE - LOOKS_AT)
        right = unit(np.cross(UP, back))
        turned = Rotation.from_matrix(np.column_stack([right, np.cross(back, right), back]))
        model.cam_pos[model.camera_name2id(CAMERA)] = EYE
        model.cam_quat[model.camera_name2id(CAMERA)] = np.roll(turned.as_quat(), 1)
        model.light_castshadow[:] = 0
        self.env.sim.forward()

    def frame(self):
        """What an RGB-D camera gives, as the arguments of `ask`."""
        sim = self.env.sim
        colour, depth = sim.render(WIDTH, HEIGHT, camera_name=CAMERA, depth=True)
        (fx, _, cx), (_, fy, cy), _ = camera_utils.get_camera_intrinsic_matrix(sim, CAMERA, HEIGHT, WIDTH)
        pose = camera_utils.get_camera_extrinsic_matrix(sim, CAMERA)
        camera = {"fx": fx, "fy": fy, "cx": cx, "cy": cy, "pose": pose}
        return {
            "image": colour[::-1].copy(),
            "depth": camera_utils.get_real_depth_map(sim, depth[::-1]),
            "camera": camera,
        }

    def true_box(self, *geoms):
        """The box that a person would draw around these pieces of the door."""
        sim, corners = self.env.sim, []
        for geom in (sim.model.geom_name2id(f"Door_{name}") for name in geoms):
            half = sim.model.geom_aabb[geom][3:] * (2 * np.indices((2, 2, 2)).reshape(3, -1).T - 1)
            corners += list(half @ sim.data.geom_xmat[geom].reshape(3, 3).T + sim.data.geom_xpos[geom])
        project = camera_utils.get_camera_transform_matrix(sim, CAMERA, HEIGHT, WIDTH)
        seen = np.column_stack([corners, np.ones(len(corners))]) @ project.T
        pixels = seen[:, :2] / seen[:, 2:3]
        return (*pixels.min(axis=0), *pixels.max(axis=0))

    @property
    def is_open(self):
        """By robosuite's own measure."""
        return self.env.reward() > 0


class Arm:
    """Each skill takes a step, and says whether the arm felt it work."""

    def __init__(self, world, camera, on_move=lambda: None):
        self._world, self._camera, self._on_move = world, camera, on_move
        self._pose = np.array(camera["pose"])
        self._facing = self._out = self._hold = self._turned = None

    @property
    def place(self):
        return self._world.senses["robot0_eef_pos"]

    def do(self, step):
        skills = {"grasp": self.grasp, "push down": self.push_down, "push": self.push, "pull": self.pull}
        return {**skills, "release": self.release}.get(step.verb, lambda step: False)(step)

    def release(self, step):
        if self._facing is not None:
            self._move(self.place, closed=False, ticks=6)
            self._move(self.place - 0.1 * self._facing.apply(UP), closed=False, ticks=12)
        self._hold = self._turned = None
        return True

    def grasp(self, step):
        if self._hold is not None:
            return True
        if not (step.position and step.normal):
            return False
        self._out = unit(self._pose[:3, :3] @ step.normal * (1, 1, 0))
        # The camera sees the lever's face. Its core is a little behind that.
        target = (self._pose @ (*step.position, 1))[:3] - 0.012 * self._out
        ahead = -unit(np.cos(TILT) * UP + np.sin(TILT) * self._out)
        across = unit(np.cross(np.cross(ahead, self._out), ahead))
        now = Rotation.from_quat(self._world.senses["robot0_eef_quat_site"])
        ways = (Rotation.from_matrix(np.column_stack([x, np.cross(ahead, x), ahead])) for x in (across, -across))
        self._facing = min(ways, key=lambda way: (way * now.inv()).magnitude())
        self._move(target - 0.1 * ahead + 0.03 * self._out, closed=False, ticks=35)
        self._move(target + DEEPER * ahead, closed=False, ticks=20)
        self._move(self.place, closed=True, ticks=18)
        if np.ptp(self._world.senses["robot0_gripper_qpos"]) > 0.015:
            self._hold = self.place.copy()
        else:
            self.release(step)
        return self._hold is not None

    def push_down(self, step):
        """About the lever's far end, which the step's mask shows."""
        if self._hold is None or not (step.mask and step.position):
            return False
        if self._turned is not None:
            return True
        rows, columns = np.nonzero(step.mask.to_array())
        camera = self._camera
        rays = np.column_stack(
            [(columns - camera["cx"]) / camera["fx"], (rows - camera["cy"]) / camera["fy"], rows * 0 + 1]
        )
        face = rays * (np.dot(step.position, step.normal) / (rays @ step.normal))[:, None]
        side = np.cross(UP, self._out)
        along = (face - step.position) @ self._pose[:3, :3].T @ side
        inward = side * np.sign(along.max() + along.min())
        radius, start, axis = min(np.abs(along).max() - ROSE, LONGEST), self._facing, np.cross(inward, UP)
        pivot = self._hold + radius * inward
        for angle in np.linspace(0, TURN, 30):
            self._facing = Rotation.from_rotvec(0.6 * angle * axis) * start
            self._move(
                pivot + Rotation.from_rotvec(angle * axis).apply(self._hold - pivot), closed=True, ticks=1, gain=2
            )
        self._turned = pivot + Rotation.from_rotvec(TURN * axis).apply(self._hold - pivot)
        self._move(self._turned, closed=True, ticks=8, gain=2)
        return self.place[2] < self._hold[2] - 0.04

    def push(self, step):
        return self._swing(-1)

    def pull(self, step):
        return self._swing(1)

    def _swing(self, way):
        """With the lever held. A door that does not give at once is left."""
        if self._hold is None:
            return False
        start, side = self.place.copy(), np.cross(UP, self._out)
        aim = start if self._turned is None else self._turned
        for tick, reach in enumerate(np.linspace(0.03, PULL, 60)):
            # The door's arc decides where the hand goes sideways.
            lag = (self.place - aim) @ side * side
            self._move(aim + lag + way * reach * self._out, closed=True, ticks=1, gain=1.5)
            if tick == 24 and way * (self.place - start) @ self._out < 0.02:
                self._move(aim, closed=True, ticks=4)
                return False
        return way * (self.place - start) @ self._out > PULL / 4

    def _move(self, target, *, closed, ticks, gain=1):
        for _ in range(ticks):
            now = Rotation.from_quat(self._world.senses["robot0_eef_quat_site"])
            action = np.r_[gain * (target - self.place) / 0.05, (self._facing * now.inv()).as_rotvec() / 0.5]
            self._world.senses = self._world.env.step(np.r_[action.clip(-1, 1), 1 if closed else -1])[0]
            self._on_move()
