"""Runs the node as a process of its own, for tests and benchmarks of it or of your skills."""

import json
import os
import subprocess
import sys
import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import rclpy
from affordkit_interfaces.action import Achieve
from rclpy.action import ActionClient
from rclpy.executors import SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions

_DOMAIN = 87
"""Not the default, so that nothing reaches a robot that runs on the same machine."""


@dataclass
class Run:
    """A goal that was sent."""

    handle: Any = None
    ended: Any = None
    feedback: list[Achieve.Feedback] = field(default_factory=list)


class Rig:
    """Its own ROS `node` spins only inside `until`. DDS is kept to this machine."""

    def __init__(self, folder: Path) -> None:
        os.environ |= {"ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST", "ROS_STATIC_PEERS": ""}
        os.environ |= {"ROS_DOMAIN_ID": str(_DOMAIN)}
        if os.environ.get("ROS_DISTRO") == "humble":
            os.environ["ROS_LOCALHOST_ONLY"] = "1"
        self.folder, self.log, self.state_file = folder, folder / "node.log", folder / "state.json"
        self.process: subprocess.Popen[bytes] | None = None
        self._context = rclpy.Context()
        rclpy.init(args=[], context=self._context, signal_handler_options=SignalHandlerOptions.NO)
        self.node = rclpy.create_node("rig", namespace=f"rig_{uuid.uuid4().hex[:8]}", context=self._context)
        self._executor = SingleThreadedExecutor(context=self._context)
        self._executor.add_node(self.node)
        self._achieve = ActionClient(self.node, Achieve, "affordkit/achieve")
        self._clients: dict[Any, Any] = {}

    def __enter__(self) -> "Rig":
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self.node.destroy_node()
        self._context.shutdown()

    def start(self, **parameters: Any) -> None:
        """Returns once the node is ready, or has ended."""
        file = self.folder / "parameters.yaml"
        given = {"state_file": str(self.state_file), "learn": False, **parameters}
        file.write_text(json.dumps({"/**": {"ros__parameters": given}}), encoding="utf-8")
        arguments = ["--ros-args", "--params-file", str(file), "-r", f"__ns:={self.node.get_namespace()}"]
        with self.log.open("w") as log:
            command = [sys.executable, "-m", "affordkit_ros.node", *arguments]
            process = self.process = subprocess.Popen(command, stdout=log, stderr=log)
        self.until(lambda: process.poll() is not None or "]: ready" in self.log.read_text(encoding="utf-8"), 600)

    def kill(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()

    def until(self, condition: Callable[[], object], timeout: float = 120) -> None:
        if not self.spin(timeout, condition):
            raise TimeoutError(f"nothing happened in {timeout:g} s. The node said:\n{self.log.read_text()}")

    def spin(self, seconds: float, condition: Callable[[], object] = lambda: False) -> bool:
        deadline = time.monotonic() + seconds
        while not condition():
            if (left := deadline - time.monotonic()) <= 0:
                return False
            self._executor.spin_once(timeout_sec=min(left, 0.05))
        return True

    def call(self, kind: Any, **fields: Any) -> Any:
        if kind not in self._clients:
            self._clients[kind] = self.node.create_client(kind, f"affordkit/{kind.__name__.lower()}")
        self.until(self._clients[kind].service_is_ready)
        response = self._clients[kind].call_async(kind.Request(**fields))
        self.until(response.done)
        return response.result()

    def send(self, **fields: Any) -> Run:
        """Returns once the goal is accepted or rejected. An `attach` is repeated until the new process answers."""
        for _ in range(30 if fields.get("attach") else 1):
            self.until(self._achieve.server_is_ready)
            run = Run()
            sent = self._achieve.send_goal_async(Achieve.Goal(**fields), lambda m, r=run: r.feedback.append(m.feedback))
            if self.spin(2 if fields.get("attach") else 60, sent.done):
                run.handle = sent.result()
                run.ended = run.handle.get_result_async() if run.handle.accepted else None
                return run
        raise TimeoutError(f"the node does not answer. It said:\n{self.log.read_text()}")

    def result(self, run: Run, timeout: float = 120) -> Achieve.Result:
        self.until(run.ended.done, timeout)
        return run.ended.result().result
