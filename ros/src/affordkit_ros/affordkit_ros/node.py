"""Puts the node together, and spins it."""

import os
import signal
import sys
import threading
import time
from pathlib import Path

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions
from tf2_ros import Buffer, TransformListener

from affordkit import AffordkitError, Engine
from affordkit_ros.camera import Camera
from affordkit_ros.display import Display
from affordkit_ros.goals import Goals
from affordkit_ros.journal import Journal
from affordkit_ros.mission import Means
from affordkit_ros.queries import Queries
from affordkit_ros.settings import Settings
from affordkit_ros.skills import Skills
from affordkit_ros.threads import Bridge, Worker
from affordkit_ros.world import World


class AffordkitNode(Node):
    """It needs a single-threaded executor, and does its slow work on threads of its own."""

    def __init__(self, executor: SingleThreadedExecutor) -> None:
        super().__init__("affordkit", automatically_declare_parameters_from_overrides=True)
        self.settings = settings = Settings.of(self)
        engine = Engine(
            robot=settings.robot or None,
            packs=settings.packs,
            perceiver={"detector": settings.detector} if settings.detector else None,
            outcomes=None if settings.learn else False,
        )
        settings.check_verbs(engine.graph.verbs)
        bridge, transforms, has_camera = Bridge(executor), Buffer(), settings.camera != "none"
        # A busy /tf costs a Python node much of a core, so it is followed only where it is used.
        self._listener = TransformListener(transforms, self) if has_camera or settings.nav2_server else None
        means = Means(
            node=self,
            settings=settings,
            engine=engine,
            world=World(engine, settings.scene),
            skills=Skills(self, bridge, settings, transforms),
            journal=Journal(Path(settings.state_file or self._default_state_file()).expanduser()),
            camera=Camera(self, settings, transforms) if has_camera else None,
            perception=Worker("perception"),
        )
        self.goals = Goals(means, bridge)
        self._parts = Queries(means, bridge, self.goals), Display(means, self.goals)
        executor.add_node(self)

    def _default_state_file(self) -> Path:
        name = f"{os.environ.get('ROS_DOMAIN_ID') or 0}{self.get_fully_qualified_name().replace('/', '.')}.json"
        return Path(os.environ.get("ROS_HOME") or "~/.ros", "affordkit", name)


def main() -> int:
    # rclpy's own handler would end ROS before the running skill could be cancelled.
    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    executor, ending = SingleThreadedExecutor(), threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: ending.set())
    try:
        node = AffordkitNode(executor)
    except (AffordkitError, OSError) as error:
        print(f"affordkit: {error}", file=sys.stderr)
        return 2
    node.get_logger().info("ready")
    while not ending.is_set():
        executor.spin_once(timeout_sec=0.1)
    node.goals.close()
    deadline = time.monotonic() + node.settings.stop_timeout + 1
    while not node.goals.is_quiet and time.monotonic() < deadline:
        executor.spin_once(timeout_sec=0.05)
    for _ in range(5):  # The last result is still to be sent.
        executor.spin_once(timeout_sec=0.02)
    node.destroy_node()
    rclpy.shutdown()
    return 0


if __name__ == "__main__":
    sys.exit(main())
