"""The node drives pyrobosim through a building with shut and locked doors. Everything ends when the goal does."""

import atexit
import shutil
import tempfile

from launch import LaunchDescription
from launch.actions import DeclareLaunchArgument, Shutdown
from launch.substitutions import LaunchConfiguration, PathJoinSubstitution
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue
from launch_ros.substitutions import FindPackageShare

NAMESPACE = "demo"
"""So that the demo's steps never reach a real robot's skills."""


def generate_launch_description() -> LaunchDescription:
    # Each run has a new building, so no goal of an earlier one may be resumed in it.
    folder = tempfile.mkdtemp(prefix="affordkit-demo-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    pack = PathJoinSubstitution([FindPackageShare("affordkit_demo"), "pyrobosim_pack.yaml"])
    planner = {"robot": "pyrobosim", "packs": pack, "learn": False, "state_file": f"{folder}/state.json"}
    world = {
        "seed": ParameterValue(LaunchConfiguration("seed"), value_type=int),
        "pace": ParameterValue(LaunchConfiguration("pace"), value_type=float),
    }
    shared = {"namespace": NAMESPACE, "output": "screen", "on_exit": Shutdown()}
    return LaunchDescription(
        [
            DeclareLaunchArgument("seed", default_value="0", description="chooses the building and the goal"),
            DeclareLaunchArgument("pace", default_value="0.5", description="seconds for each step"),
            Node(package="affordkit_ros", executable="node", parameters=[planner], **shared),
            Node(package="affordkit_demo", executable="demo", parameters=[world], **shared),
        ]
    )
