"""Collects a camera's topics into frames, each with the camera's pose when it was taken."""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from rclpy.node import Node
from rclpy.qos import qos_profile_sensor_data
from rclpy.time import Time
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import Header
from tf2_ros import Buffer, TransformException

from affordkit import InputError
from affordkit_ros import images
from affordkit_ros.messages import Viewpoint
from affordkit_ros.settings import Settings

_KEPT = 30
"""Messages of each topic: detections come later than their image."""
_TF_PATIENCE = 1.0


@dataclass(frozen=True)
class Frame:
    image: np.ndarray
    extras: dict[str, Any]
    """The `depth`, `camera` and `detections` that the engine takes with the image."""
    viewpoint: Viewpoint


class Camera:
    """Its callbacks only keep messages. All work is done by whoever asks for a frame."""

    def __init__(self, node: Node, settings: Settings, transforms: Buffer) -> None:
        self._node, self._settings, self._transforms = node, settings, transforms
        topics: dict[str, Any] = {"image": Image, "camera_info": CameraInfo}
        if settings.use_depth:
            topics["depth"] = Image
        if settings.camera == "detections":
            from vision_msgs.msg import Detection2DArray

            topics["detections"] = Detection2DArray
        self._lead = "detections" if "detections" in topics else "image"
        self._kept: dict[str, deque[Any]] = {name: deque(maxlen=_KEPT) for name in topics}
        self._arrived = threading.Condition()
        for name, kind in topics.items():
            node.create_subscription(kind, name, partial(self._keep, name), qos_profile_sensor_data)

    @property
    def silence(self) -> str:
        """The needed topics that have never had a message, in words."""
        silent = [name for name, kept in self._kept.items() if not kept and (name != "image" or self._lead == name)]
        return f"nothing came on {', '.join(silent)}" if silent else ""

    def next_frame(self, timeout: float, is_wanted: Callable[[], bool] = lambda: True) -> Frame:
        """A frame that is taken after this call, since an older one may show the world before the last step."""
        since, deadline = self._node.get_clock().now().nanoseconds / 1e9, time.monotonic() + timeout
        with self._arrived:
            while not (parts := self._matched(since)):
                if time.monotonic() > deadline or not is_wanted():
                    raise InputError(f"there is no new frame: {self.silence or 'the stamps are old, or far apart'}")
                self._arrived.wait(0.05)
        return self._frame(parts)

    def _keep(self, name: str, message: Any) -> None:
        with self._arrived:
            self._kept[name].append(message)
            self._arrived.notify_all()

    def _matched(self, since: float) -> dict[str, Any] | None:
        needed = {name for name, kept in self._kept.items() if kept or name != "image"}
        for lead in reversed(self._kept[self._lead]) if self._kept["camera_info"] else ():
            taken, parts = _seconds(lead), {"camera_info": self._kept["camera_info"][-1]}
            for name in needed - {"camera_info"}:
                gaps = {abs(_seconds(each) - taken): each for each in self._kept[name]}
                if gaps and min(gaps) <= self._settings.sync_slop:
                    parts[name] = gaps[min(gaps)]
            if taken >= since and needed <= parts.keys():
                return parts
        return None

    def _frame(self, parts: dict[str, Any]) -> Frame:
        info, stamp = parts["camera_info"], parts[self._lead].header.stamp
        # Detections can do without their image, which only refines the point to touch.
        image = images.colour_of(parts["image"]) if "image" in parts else np.zeros((info.height, info.width, 3), "u1")
        if image.shape[:2] != (info.height, info.width):
            raise InputError(f"the camera info is for {info.width} x {info.height} pixels, and the image is not")
        extras = {"detections": images.detections_of(parts["detections"])} if "detections" in parts else {}
        optical = info.header.frame_id or parts[self._lead].header.frame_id
        pose = self._pose(optical, Time.from_msg(stamp)) if "depth" in parts else None
        if "depth" in parts:
            extras |= {"depth": images.metres_of(parts["depth"]), "camera": images.intrinsics_of(info) | {"pose": pose}}
        header = Header(stamp=stamp, frame_id=optical if pose is None else self._settings.map_frame)
        return Frame(image, extras, Viewpoint(header, np.eye(4) if pose is None else pose))

    def _pose(self, optical: str, when: Time) -> np.ndarray | None:
        """It waits by the steady clock, since tf2's own time-out never ends while a simulation is paused."""
        deadline = time.monotonic() + _TF_PATIENCE
        while True:
            try:
                found = self._transforms.lookup_transform(self._settings.map_frame, optical, when)
                return images.matrix_of(found.transform)
            except TransformException as error:
                if time.monotonic() > deadline:
                    self._node.get_logger().warning(f"contacts stay in the frame '{optical}': {error}")
                    return None
            time.sleep(0.02)


def _seconds(message: Any) -> float:
    return float(message.header.stamp.sec + message.header.stamp.nanosec / 1e9)
