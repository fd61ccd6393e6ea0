"""Turns a drive into a pose for Nav2."""

import math

from affordkit_interfaces import msg
from geometry_msgs.msg import PoseStamped
from rclpy.time import Time
from tf2_ros import Buffer, TransformException

from affordkit import InputError
from affordkit_ros.settings import Settings


def pose_for(step: msg.Step, settings: Settings, transforms: Buffer) -> PoseStamped:
    """The pose that the parameters give or else, on the robot's side of the thing, one that faces it."""
    x, y, yaw = settings.poses.get(step.destination) or _facing(step, settings, transforms)
    goal = PoseStamped()
    goal.header.frame_id = settings.map_frame
    goal.pose.position.x, goal.pose.position.y = x, y
    goal.pose.orientation.z, goal.pose.orientation.w = math.sin(yaw / 2), math.cos(yaw / 2)
    return goal


def _facing(step: msg.Step, settings: Settings, transforms: Buffer) -> tuple[float, float, float]:
    if not step.has_target:
        raise InputError(f"{step.destination} has no position in the scene, and no entry in 'poses'")
    try:
        here = transforms.lookup_transform(settings.map_frame, settings.base_frame, Time()).transform.translation
    except TransformException as error:
        raise InputError(f"tf2 does not know where the robot is: {error}") from error
    there = step.target.point
    yaw = math.atan2(there.y - here.y, there.x - here.x)
    return there.x - settings.standoff * math.cos(yaw), there.y - settings.standoff * math.sin(yaw), yaw
