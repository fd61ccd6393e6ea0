"""A pinhole camera, and where it stands."""

import math
from typing import Annotated, Any

from pydantic import AliasChoices, Field, field_validator

from affordkit.schema.base import Typed

Row = tuple[float, float, float, float]
_LEEWAY = 0.02


class Camera(Typed):
    """The intrinsics of the colour image, in its pixels and without distortion."""

    fx: Annotated[float, Field(gt=0)]
    fy: Annotated[float, Field(gt=0)]
    cx: float
    cy: float
    pose: tuple[Row, Row, Row, Row] | None = Field(None, validation_alias=AliasChoices("pose", "camera_to_world"))
    """Takes a point from the optical frame (x right, y down, z ahead) to the robot's world, in metres."""

    @field_validator("pose", mode="before")
    @classmethod
    def _from_array(cls, value: Any) -> Any:
        return value.tolist() if hasattr(value, "tolist") else value

    @field_validator("pose")
    @classmethod
    def _is_rigid(cls, pose: tuple[Row, ...] | None) -> tuple[Row, ...] | None:
        if pose is None:
            return None
        x, y, z = (row[:3] for row in pose[:3])
        across = (x[1] * y[2] - x[2] * y[1], x[2] * y[0] - x[0] * y[2], x[0] * y[1] - x[1] * y[0])
        faults = (math.dist(across, z), math.dist(pose[3], (0, 0, 0, 1)), *(math.hypot(*row) - 1 for row in (x, y, z)))
        if max(map(abs, faults)) > _LEEWAY:
            raise ValueError("a pose is a rotation with the translation in its last column, above the row 0 0 0 1")
        return pose
