"""Starts the node with a file of parameters. It comes back after a crash, and resumes its goal."""

from launch import LaunchDescription
from launch.actions import DeclareLaunchArgument
from launch.substitutions import LaunchConfiguration, PathJoinSubstitution
from launch_ros.actions import Node
from launch_ros.substitutions import FindPackageShare


def generate_launch_description() -> LaunchDescription:
    defaults = PathJoinSubstitution([FindPackageShare("affordkit_ros"), "config", "affordkit.yaml"])
    return LaunchDescription(
        [
            DeclareLaunchArgument("params_file", default_value=defaults, description="the node's parameters"),
            DeclareLaunchArgument("namespace", default_value="", description="the robot's namespace"),
            Node(
                package="affordkit_ros",
                executable="node",
                name="affordkit",
                namespace=LaunchConfiguration("namespace"),
                parameters=[LaunchConfiguration("params_file")],
                output="screen",
                respawn=True,
                respawn_delay=2.0,
            ),
        ]
    )
