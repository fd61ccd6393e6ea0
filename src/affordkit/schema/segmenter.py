"""Where a part is in the image, and the seam for models that find it."""

from typing import TYPE_CHECKING, Annotated, Literal, Protocol, runtime_checkable

from pydantic import Field, model_validator

from affordkit.schema.base import Box, Model, Point

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from PIL.Image import Image

Count = Annotated[int, Field(ge=0)]


class Mask(Model):
    """Pixels of the upright image, in COCO's uncompressed run-length form."""

    size: tuple[Count, Count]
    """Height, then width."""
    counts: tuple[Count, ...]
    """Lengths of runs down the columns, outside and inside by turns, starting outside."""

    @model_validator(mode="after")
    def _covers_the_image(self) -> "Mask":
        if sum(self.counts) != self.size[0] * self.size[1]:
            raise ValueError("the runs of a mask must add up to its height times its width")
        return self

    @classmethod
    def of(cls, pixels: "NDArray[np.bool_]") -> "Mask":
        import numpy as np

        changes = np.flatnonzero(np.diff(pixels.ravel(order="F"), prepend=False))
        counts = np.diff(changes, prepend=0, append=pixels.size)
        return cls(size=(pixels.shape[0], pixels.shape[1]), counts=tuple(counts.tolist()))

    def to_array(self) -> "NDArray[np.bool_]":
        import numpy as np

        return np.repeat(np.arange(len(self.counts)) % 2 == 1, self.counts).reshape(self.size, order="F")


class Region(Model):
    """A part of one object. What was not found in the image is None."""

    object: str
    part: str | None = None
    box: Box | None = None
    point: Point | None = None
    """Inside the mask where there is one, else the centre of the box."""
    mask: Mask | None = None
    confidence: float | None = None
    found_by: Literal["segmenter", "outliner", "detector"] | None = None


@runtime_checkable
class Segmenter(Protocol):
    """A model that finds the pixels of a part."""

    def segment(self, image: "Image", instruction: str) -> "NDArray[np.float32]":
        """For each pixel of an RGB image (height by width), the chance that it is on the part that is asked for."""
        ...
