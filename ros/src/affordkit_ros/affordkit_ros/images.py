"""Reads sensor messages into arrays. It does without cv_bridge, whose binary ties a node to one NumPy."""

from types import SimpleNamespace
from typing import Any

import numpy as np
from geometry_msgs.msg import Transform
from sensor_msgs.msg import CameraInfo, Image

from affordkit import InputError

_CHANNELS = {"rgb8": (0, 1, 2), "bgr8": (2, 1, 0), "rgba8": (0, 1, 2), "bgra8": (2, 1, 0), "mono8": (0, 0, 0)}
_DEPTHS = {"16UC1": ("u2", 0.001), "mono16": ("u2", 0.001), "32FC1": ("f4", 1.0)}


def colour_of(image: Image) -> np.ndarray:
    if image.encoding not in _CHANNELS:
        raise InputError(f"the image's encoding is '{image.encoding}'", mend=f"Publish {', '.join(_CHANNELS)}")
    count = 1 if image.encoding == "mono8" else len(image.encoding) - 1
    return _rows(image, count).reshape(image.height, image.width, count)[..., _CHANNELS[image.encoding]]


def metres_of(image: Image) -> np.ndarray:
    """What is unknown, too near or too far (REP 117) becomes 0."""
    if image.encoding not in _DEPTHS:
        raise InputError(f"the depth's encoding is '{image.encoding}'", mend="Publish 16UC1 or 32FC1")
    code, scale = _DEPTHS[image.encoding]
    kind = np.dtype((">" if image.is_bigendian else "<") + code)
    values = np.ascontiguousarray(_rows(image, kind.itemsize)).view(kind).astype(float) * scale
    return np.where(np.isfinite(values) & (values > 0), values, 0.0)


def intrinsics_of(info: CameraInfo) -> dict[str, Any]:
    """Those of the rectified image, where the camera gives them."""
    matrix = np.reshape(info.p, (3, 4)) if info.p[0] else np.reshape(info.k, (3, 3))
    if not matrix[0, 0] > 0:
        raise InputError("the camera is not calibrated: its info has no focal length")
    return dict(zip(("fx", "fy", "cx", "cy"), matrix[(0, 1, 0, 1), (0, 1, 2, 2)].tolist(), strict=True))


def detections_of(array: Any) -> SimpleNamespace:
    """A Detection2DArray, with the fields of a supervision.Detections."""
    boxes, names, scores = [], [], []
    for detection in array.detections:
        box = detection.bbox
        centre, cos, sin = box.center.position, abs(np.cos(box.center.theta)), abs(np.sin(box.center.theta))
        across, down = (box.size_x * cos + box.size_y * sin) / 2, (box.size_x * sin + box.size_y * cos) / 2
        for result in detection.results:
            boxes.append((centre.x - across, centre.y - down, centre.x + across, centre.y + down))
            names.append(result.hypothesis.class_id)
            scores.append(result.hypothesis.score)
    return SimpleNamespace(xyxy=np.reshape(boxes, (-1, 4)), confidence=np.array(scores), data={"class_name": names})


def matrix_of(transform: Transform) -> np.ndarray:
    q, shift = transform.rotation, transform.translation
    cross = np.array([[0, -q.z, q.y], [q.z, 0, -q.x], [-q.y, q.x, 0]])
    matrix = np.eye(4)
    matrix[:3, :3] += 2 * q.w * cross + 2 * cross @ cross
    matrix[:3, 3] = shift.x, shift.y, shift.z
    return matrix


def _rows(image: Image, pixel_bytes: int) -> np.ndarray:
    """Without the padding at the end of each row."""
    data = np.frombuffer(image.data, np.uint8)
    if not data.size or data.size != image.height * image.step or image.step < image.width * pixel_bytes:
        raise InputError(f"{data.size} bytes are no {image.width} x {image.height} image in {image.encoding}")
    return data.reshape(image.height, image.step)[:, : image.width * pixel_bytes]
