"""Collects a camera's topics into frames, each with the camera's pose when it was taken."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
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
_TF_PATIENCE = 5.0
"""Seconds. Large images can crowd a transform out, and DDS takes up to three to send it again."""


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
        since, start = self._node.get_clock().now().nanoseconds / 1e9, time.monotonic()
        while True:
            with self._arrived:
                self._arrived.wait(0.02)
                kept = {name: list(messages) for name, messages in self._kept.items()}
            waited = time.monotonic() - start
            frames = list(self._matched(kept, since))
            for parts in frames:
                if (pose := self._pose(parts)) is not None or "depth" not in parts:
                    return self._frame(parts, pose)
            if frames and waited > min(_TF_PATIENCE, timeout / 2):
                self._node.get_logger().warning(f"tf2 has no way from '{_optical(frames[0])}' to the map at this time")
                return self._frame(frames[0], None)
            if waited > timeout or not is_wanted():
                raise InputError(f"there is no new frame: {self.silence or 'the stamps are old, or far apart'}")

    def _keep(self, name: str, message: Any) -> None:
        with self._arrived:
            self._kept[name].append(message)
            self._arrived.notify_all()

    def _matched(self, kept: dict[str, list[Any]], since: float) -> Iterator[dict[str, Any]]:
        """The messages of each whole frame, the latest first."""
        needed = {name for name, messages in kept.items() if messages or name != "image"}
        for lead in reversed(kept[self._lead]) if kept["camera_info"] else ():
            if (taken := _seconds(lead)) < since:
                return
            parts = {"camera_info": kept["camera_info"][-1]}
            for name in needed - {"camera_info"}:
                gaps = {abs(_seconds(each) - taken): each for each in kept[name]}
                if gaps and min(gaps) <= self._settings.sync_slop:
                    parts[name] = gaps[min(gaps)]
            if needed <= parts.keys():
                yield parts

    def _frame(self, parts: dict[str, Any], pose: np.ndarray | None) -> Frame:
        info, stamp = parts["camera_info"], parts[self._lead].header.stamp
        # Detections can do without their image, which only refines the point to touch.
        image = images.colour_of(parts["image"]) if "image" in parts else np.zeros((info.height, info.width, 3), "u1")
        if image.shape[:2] != (info.height, info.width):
            raise InputError(f"the camera info is for {info.width} x {info.height} pixels, and the image is not")
        extras = {"detections": images.detections_of(parts["detections"])} if "detections" in parts else {}
        if "depth" in parts:
            extras |= {"depth": images.metres_of(parts["depth"]), "camera": images.intrinsics_of(info) | {"pose": pose}}
        header = Header(stamp=stamp, frame_id=_optical(parts) if pose is None else self._settings.map_frame)
        return Frame(image, extras, Viewpoint(header, np.eye(4) if pose is None else pose))

    def _pose(self, parts: dict[str, Any]) -> np.ndarray | None:
        when = Time.from_msg(parts[self._lead].header.stamp)
        try:
            found = self._transforms.lookup_transform(self._settings.map_frame, _optical(parts), when)
        except TransformException:
            return None
        return images.matrix_of(found.transform)


def _optical(parts: dict[str, Any]) -> str:
    return str(parts["camera_info"].header.frame_id)


def _seconds(message: Any) -> float:
    return float(message.header.stamp.sec + message.header.stamp.nanosec / 1e9)
