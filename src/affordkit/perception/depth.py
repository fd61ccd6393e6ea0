"""From pixels to metres: reads a depth image, and measures places and surfaces in spite of its holes and edges."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from PIL import Image, UnidentifiedImageError

from affordkit.knowledge.documents import parse_document, read_document
from affordkit.perception.images import MAX_PIXELS
from affordkit.schema.base import Point, Vector
from affordkit.schema.camera import Camera
from affordkit.schema.errors import InputError
from affordkit.schema.vision import Array, Corners

DepthSource: TypeAlias = "str | os.PathLike[str] | Image.Image | Array"
CameraSource: TypeAlias = "Camera | Mapping[str, Any] | str | os.PathLike[str]"

_FARTHEST = 65.0
"""In metres. Sensors that give 16-bit millimetres use the highest value for "too far"."""
_SAME_SHAPE = 0.03
_REACH = 0.04
"""Depth is read this near to a point, as a share of the focal length."""
_LAYER = 0.015
"""Readings within this share of their distance are of one surface."""
_ENOUGH = 3
_PLANE_POINTS, _PLANE_TRIES = 1500, 120
_LEAST_ON_PLANE, _FLAT_SHARE = 12, 0.25


class Depth:
    """A depth image that is aligned with a photo, with their camera. Its size may differ from the photo's."""

    def __init__(self, depth: DepthSource, camera: CameraSource, size: tuple[int, int]) -> None:
        self.metres, self.camera, self._size = _metres(depth), load_camera(camera), size
        height, width = self.metres.shape
        if abs(width / height * size[1] / size[0] - 1) > _SAME_SHAPE:
            problem = f"a depth image of {width} x {height} does not cover this photo of {size[0]} x {size[1]}"
            raise InputError(problem, mend="Align it with the upright colour image. Only its scale may differ")
        if not all(0.25 < centre / side < 0.75 for centre, side in zip(self._centre, size, strict=True)):
            problem = f"the camera's cx and cy are far from the middle of this photo of {size[0]} x {size[1]}"
            raise InputError(problem, mend="Give the colour image's intrinsics, in its pixels")
        self._scale = np.divide((width, height), size)

    @classmethod
    def of(cls, depth: "DepthSource | None", camera: "CameraSource | None", size: tuple[int, int]) -> "Depth | None":
        """None where neither is given. One without the other is an error."""
        if depth is None and camera is None:
            return None
        if depth is None or camera is None:
            raise InputError("depth and camera are needed together", mend="Give the depth image, and fx, fy, cx and cy")
        return cls(depth, camera, size)

    def position(self, point: Point, mask: "Array | None" = None) -> Vector | None:
        """What the point shows, or None where the sensor saw nothing near it. `mask` keeps to one thing's pixels."""
        reach = max(_REACH * self.camera.fx, 1.5 / self._scale.min())
        pixels, depths = self._readings((point[0] - reach, point[1] - reach, point[0] + reach, point[1] + reach))
        if mask is not None:
            # A part may be thinner than the pixels of the depth image.
            own = _at(mask, pixels) | (np.abs(pixels - point).max(axis=1, initial=0) <= 0.5 / self._scale.min())
            pixels, depths = pixels[own], depths[own]
        if len(depths) < (_ENOUGH if mask is None else 1):
            return None
        depth = _surface(depths, np.linalg.norm(pixels - point, axis=1) / reach, nearest=mask is not None)
        return _vector(self._lifted(np.array([point]), np.array([depth]))[0])

    def normal(self, box: Corners, mask: "Array | None" = None) -> Vector | None:
        """Of the largest plane in the box, towards the camera. None where nothing there is flat."""
        pixels, depths = self._readings(box)
        own = slice(None) if mask is None else _at(mask, pixels)
        plane = _plane(self._lifted(pixels[own], depths[own]))
        return None if plane is None else _vector(plane)

    def distance(self, box: Corners) -> float | None:
        """The median depth in a box."""
        depths = self._readings(box)[1]
        return float(np.median(depths)) if len(depths) >= _ENOUGH else None

    def points(self, box: Corners) -> Array:
        """What the box shows, as N x 3 in the optical frame."""
        return self._lifted(*self._readings(box))

    def in_world(self, position: Vector) -> Vector | None:
        """None without the camera's pose."""
        return None if self.camera.pose is None else _vector((np.array(self.camera.pose) @ (*position, 1))[:3])

    def in_photo(self, place: Vector) -> tuple[Point, float] | None:
        """The pixel and the depth of a place in the world, if it is in view."""
        if self.camera.pose is None:
            return None
        *across, depth, _ = np.linalg.solve(self.camera.pose, (*place, 1))
        if depth <= 0:
            return None
        x, y = np.divide(across, depth) * self._focal + self._centre
        return ((float(x), float(y)), float(depth)) if 0 <= x < self._size[0] and 0 <= y < self._size[1] else None

    @property
    def _focal(self) -> tuple[float, float]:
        return self.camera.fx, self.camera.fy

    @property
    def _centre(self) -> tuple[float, float]:
        return self.camera.cx, self.camera.cy

    def _readings(self, box: Corners) -> tuple[Array, Array]:
        """The known depths in a box, with their places in the photo."""
        limits = self.metres.shape[::-1]
        x0, y0 = np.clip(np.floor(np.multiply(box[:2], self._scale)), 0, limits).astype(int)
        x1, y1 = np.clip(np.ceil(np.multiply(box[2:], self._scale)), 0, limits).astype(int)
        rows, columns = np.nonzero(self.metres[y0:y1, x0:x1])
        pixels = (np.column_stack([columns + x0, rows + y0]) + 0.5) / self._scale
        return pixels, self.metres[rows + y0, columns + x0]

    def _lifted(self, pixels: Array, depths: Array) -> Array:
        return np.column_stack([(pixels - self._centre) / self._focal * depths[:, None], depths])


def load_camera(source: CameraSource) -> Camera:
    """From a mapping, JSON, or a JSON or YAML file."""
    if isinstance(source, Camera):
        return source
    if isinstance(source, Mapping):
        return Camera(**{str(key): value for key, value in source.items()})
    if not isinstance(source, str | os.PathLike):
        raise InputError(f"a camera is a mapping of fx, fy, cx and cy, not {type(source).__name__}")
    is_json = isinstance(source, str) and source.lstrip().startswith("{")
    return (parse_document(str(source), "camera") if is_json else read_document(source)).validated(Camera)


def _metres(source: DepthSource) -> Array:
    """Whole numbers are millimetres and fractions metres, as in ROS. What is unknown becomes 0."""
    name = os.fspath(source) if isinstance(source, str | os.PathLike) else None
    if name is None and not isinstance(source, np.ndarray | Image.Image):
        raise InputError(f"depth is a path, a Pillow image or a NumPy array, not {type(source).__name__}")
    values = np.asarray(source) if name is None else _read(name)
    values = values[..., 0] if values.ndim == 3 and values.shape[2] == 1 else values
    if values.ndim != 2 or not 0 < values.size <= MAX_PIXELS or values.dtype.kind not in "uif" or values.itemsize < 2:
        problem = f"{values.dtype} of shape {values.shape} is no depth image"
        raise InputError(problem, file=name, mend="Give one channel: floats in metres, or 16-bit millimetres")
    metres = np.nan_to_num(values.astype(np.float32) / (1 if values.dtype.kind == "f" else 1000), posinf=0, neginf=0)
    if values.dtype.kind == "f" and (metres > 0).any() and np.median(metres[metres > 0]) > _FARTHEST:
        raise InputError("these depths are too large for metres", file=name, mend="Divide millimetres by 1000")
    return np.where((metres > 0) & (metres < _FARTHEST), metres, 0)


def _read(name: str) -> Array:
    path = Path(name).expanduser()
    try:
        if path.suffix.lower() == ".npy":
            return np.asarray(np.load(path, allow_pickle=False, mmap_mode="r"))
        with Image.open(path, formats=["PNG", "TIFF", "PPM"]) as image:
            return np.asarray(image)
    except (UnidentifiedImageError, Image.DecompressionBombError, ValueError, SyntaxError, EOFError):
        raise InputError("this is no depth image", file=name, mend="Save it as 16-bit PNG, TIFF or .npy") from None
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror or error}", file=name) from None


def _at(mask: Array, pixels: Array) -> Array:
    columns, rows = np.minimum(pixels.astype(int), np.subtract(mask.shape[::-1], 1)).T
    return np.asarray(mask[rows, columns])


def _surface(depths: Array, distances: Array, *, nearest: bool) -> float:
    """The depth that most readings near the point agree on. A mean across an edge would lie in mid-air.

    A mask's rim takes in what is behind it and never what is before it, so there the `nearest` layer is preferred.
    """
    chosen = np.argsort(distances, kind="stable")[:200]
    depths, weights = depths[chosen], np.exp(-4 * distances[chosen] ** 2)
    agree = np.abs(depths[:, None] - depths) < _LAYER * depths[:, None]
    support = (agree * weights).sum(axis=1)
    best = np.where(support >= support.max() / 4, depths, np.inf).argmin() if nearest else support.argmax()
    return float(np.median(depths[agree[best]]))


def _plane(points: Array) -> "Array | None":
    """The normal of the plane that holds most points: by RANSAC, then by least squares on those."""
    if len(points) < _LEAST_ON_PLANE:
        return None
    points = points[:: len(points) // _PLANE_POINTS + 1]
    a, b, c = points[np.random.default_rng(0).integers(len(points), size=(3, _PLANE_TRIES))]
    normals = np.cross(b - a, c - a)
    lengths = np.linalg.norm(normals, axis=1)
    gaps = np.abs(np.einsum("tpd,td->tp", points[None] - a[:, None], normals)) / lengths.clip(1e-12)[:, None]
    near = (gaps < _LAYER / 2 * np.median(points[:, 2])) & (lengths > 1e-12)[:, None]
    on = points[near[near.sum(axis=1).argmax()]]
    if len(on) < max(_LEAST_ON_PLANE, _FLAT_SHARE * len(points)):
        return None
    spreads, axes = np.linalg.eigh(np.cov(on.T))
    if spreads[1] < 2 * spreads[0]:  # Points along a line, or in a heap, face no one way.
        return None
    return np.asarray(axes[:, 0] * -np.sign(axes[:, 0] @ on.mean(axis=0)))


def _vector(values: Array) -> Vector:
    x, y, z = (round(float(value), 4) + 0.0 for value in values)
    return x, y, z
