"""These tests run the real node in a process of its own, so they need ROS 2 and the built workspace `ros/`."""

import importlib.util
import json

import pytest


@pytest.fixture
def ros():
    for name in ("rclpy", "affordkit_ros"):
        if not importlib.util.find_spec(name):
            pytest.skip(f"{name} is missing: source ROS 2 and the built workspace, as docs/ros.md says")


@pytest.fixture
def rig(ros, tmp_path):
    from affordkit_ros.testing import Rig

    with Rig(tmp_path) as rig:
        yield rig


@pytest.fixture
def api(ros):
    """The interface types."""
    from types import SimpleNamespace

    from affordkit_interfaces import action, srv

    return SimpleNamespace(
        **{name: kind for each in (action, srv) for name, kind in vars(each).items() if name[0] != "_"}
    )


@pytest.fixture
def serve(rig, api):
    """`serve(name, script)` starts a skill server. Steps work, unless `script` has something else for their text.

    "wait" goes on until `finish` or a cancel, "hang" ignores a cancel too, and a mapping is a failure's result.
    A list is used up one try at a time.
    """
    from rclpy.action import ActionServer, CancelResponse
    from rclpy.callback_groups import ReentrantCallbackGroup

    class Server:
        def __init__(self, name="skill", script=None):
            self.steps, self.cancelled, self.script, self.waiting = [], [], script or {}, []
            self.server = ActionServer(
                rig.node,
                api.Skill,
                name,
                self._execute,
                callback_group=ReentrantCallbackGroup(),
                handle_accepted_callback=self._accepted,
                cancel_callback=self._cancel,
            )
            self._orders = {}

        @property
        def texts(self):
            return [step.text for step in self.steps]

        def finish(self):
            self.waiting.pop().execute()

        def _accepted(self, handle):
            self.steps.append(handle.request.step)
            order = self.script.get(handle.request.step.text)
            order = (order.pop(0) if order else None) if isinstance(order, list) else order
            self._orders[id(handle)] = order
            self.waiting.append(handle) if order in ("wait", "hang") else handle.execute()

        def _cancel(self, handle):
            self.cancelled.append(handle.request.step.text)
            if self._orders[id(handle)] == "wait":
                self.waiting.remove(handle)
                rig.node.executor.create_task(handle.execute)
            return CancelResponse.ACCEPT

        def _execute(self, handle):
            order = self._orders[id(handle)]
            if handle.is_cancel_requested:
                handle.canceled()
            elif isinstance(order, dict):
                (handle.succeed if order.get("worked") else handle.abort)()
                observed = order.get("observed", {})
                text = observed if isinstance(observed, str) else json.dumps(observed)
                return api.Skill.Result(observed=text, message=order.get("message", ""))
            else:
                handle.succeed()
            return api.Skill.Result()

    return Server
