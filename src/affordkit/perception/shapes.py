"""Geometry of masks: their pieces, and where to touch them."""

import numpy as np
from scipy import ndimage

from affordkit.schema.base import Point
from affordkit.schema.vision import Array

SPECK = 0.15
"""A patch of a mask with less than this share of the largest one's area is dropped."""
_JOINED = np.ones((3, 3))
_LEVER_END, _LOPSIDED = 0.45, 1.2
"""A lever's ends are these shares of its length. The pivot's is this many times as high as the free one."""
_FROM_THE_TIP, _UNSURE = 0.27, 0.38
_FRONT = 0.07
"""The near edge is this share of a mask's height."""


def without_specks(pixels: Array) -> Array:
    patches, count = ndimage.label(pixels, _JOINED)
    sizes = np.bincount(patches.ravel())
    return pixels & (sizes >= SPECK * sizes[1:].max())[patches] if count else pixels


def tidied(chances: Array) -> Array:
    """An outliner's answer without pinholes and specks."""
    padded = np.pad(chances > 0.5, 2, mode="edge")
    return without_specks(ndimage.minimum_filter(ndimage.maximum_filter(padded, 3), 3)[2:-2, 2:-2])


def depths(pixels: Array) -> tuple[Array, int, int]:
    """How far inside a mask each pixel of its box lies, and that box's left and top."""
    rows, columns = ndimage.find_objects(pixels.astype(np.uint8))[0]
    return ndimage.distance_transform_edt(np.pad(pixels[rows, columns], 1))[1:-1, 1:-1], columns.start, rows.start


def bounds(pixels: Array) -> Array:
    rows, columns = ndimage.find_objects(pixels.astype(np.uint8))[0]
    return np.array([columns.start, rows.start, columns.stop, rows.stop], dtype=np.float64)


def deep_point(pixels: Array, share: float = 0.8) -> tuple[int, int]:
    """Near the middle, and well inside: the centre of a ring's box would be in the hole."""
    depth, left, top = depths(pixels)
    deep = np.argwhere(depth >= share * depth.max())
    row, column = deep[np.square(deep - np.argwhere(depth).mean(0)).sum(1).argmin()]
    return int(left + column), int(top + row)


def contact(pixels: Array, where: str, towards: float = 0) -> tuple[int, int]:
    """The pixel to touch, by a pack's word for it."""
    if where == "inner end":
        return free_end(pixels, towards)
    return near_edge(pixels) if where == "near edge" else deep_point(pixels)


def free_end(pixels: Array, towards: float = 0) -> tuple[int, int]:
    """Where to grip a lever. Its pivot shows as the higher end, with the rose or the bend.

    Where both ends look alike, `towards` is the sign of the likelier direction. With none, the middle is gripped.
    """
    depth, left, top = depths(pixels)
    filled = depth > 0
    heights = filled.sum(axis=0)
    end = max(round(_LEVER_END * len(heights)), 1)
    first, last = (np.percentile(part, 80) for part in (heights[:end], heights[-end:]))
    if max(first, last) > _LOPSIDED * min(first, last):
        share = _FROM_THE_TIP if first < last else 1 - _FROM_THE_TIP
    else:
        share = 0.5 + np.sign(towards) * (0.5 - _UNSURE)
    away = np.abs(np.arange(len(heights)) + 0.5 - share * len(heights))
    near = filled & (away <= away[filled.any(axis=0)].min() + 0.03 * len(heights))
    row, column = np.unravel_index(np.where(near, depth - 0.01 * away, -np.inf).argmax(), depth.shape)
    return int(left + column), int(top + row)


def near_edge(pixels: Array) -> tuple[int, int]:
    """The middle of a mask's lower rim: on a drawer's front, whether the drawer is shut or is seen into."""
    x0, y0, x1, y1 = bounds(pixels)
    columns = np.flatnonzero(pixels.any(axis=0))
    column = columns[np.abs(columns - (x0 + x1) / 2).argmin()]
    rows = np.flatnonzero(pixels[:, column])
    return int(column), int(rows[np.abs(rows - (rows[-1] - _FRONT * (y1 - y0))).argmin()])


def limbs(pixels: Array) -> list[Array]:
    """The two largest pieces that stick out of a shape's body."""
    depth = ndimage.distance_transform_edt(np.pad(pixels, 1))[1:-1, 1:-1]
    radius = depth.max() / 2
    body = ndimage.distance_transform_edt(depth < radius) <= 1.15 * radius
    patches = ndimage.label(pixels & ~body)[0]
    sizes = np.bincount(patches.ravel()) * (np.arange(patches.max() + 1) > 0)
    return [patches == index for index in np.argsort(-sizes, kind="stable")[:2] if sizes[index] > 0.015 * pixels.sum()]


def ends(pixels: Array) -> list[Array]:
    """The two ends of a long shape."""
    found, places = [], np.argwhere(pixels)
    spreads, axes = np.linalg.eigh(np.cov(places.T))
    if spreads[1] > 4 * max(spreads[0], 1):
        along = places @ axes[:, 1]
        along = (along - along.min()) / np.ptp(along)
        for end in (along < 0.4, along > 0.6):
            found.append(np.zeros_like(pixels))
            found[-1][tuple(places[end].T)] = True
    return found


def off_centre(point: Point, pixels: Array) -> float:
    """How far a point is from a mask's middle, in standard deviations along its longest axis."""
    places = np.argwhere(pixels)[::7, ::-1]
    spread = np.linalg.eigvalsh(np.cov(places.T))[1] if len(places) > 2 else 1.0
    return float(np.linalg.norm(point - places.mean(axis=0)) / max(spread, 1.0) ** 0.5)
