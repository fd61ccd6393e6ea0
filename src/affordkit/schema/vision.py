"""What the models of perception take and give. Importing this needs neither NumPy nor Pillow."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, runtime_checkable

if TYPE_CHECKING:
    from numpy.typing import NDArray
    from PIL.Image import Image

Array: TypeAlias = "NDArray[Any]"
Corners: TypeAlias = tuple[float, float, float, float]
"""x0 y0 x1 y1, in pixels of the upright image."""


@dataclass(frozen=True, slots=True)
class Photo:
    """An image that has been read and turned upright."""

    pixels: Image
    """Upright, 8-bit RGB."""
    name: str | None = None
    """The path that it was read from."""


@dataclass(frozen=True, slots=True)
class Concept:
    """One thing to look for, and the ways to describe it."""

    name: str
    phrases: tuple[str, ...]
    verbatim: bool = False
    """The phrases must not be put into sentences."""


@dataclass(frozen=True, slots=True, eq=False)
class Proposals:
    """A detector's boxes, before any threshold or suppression."""

    boxes: Array
    """N x 4 corners, within the photo."""
    scores: Array
    """N x concepts, from 0 to 1, in the order in which the concepts were given."""
    features: Array | None = None
    """N x D, where the detector has a description of each box that does not depend on the concepts."""
    even_odds: float = 0.5
    """The score at which a box is right about half the time."""
    final: bool = False
    """These are finished detections: each is kept, and its score is taken as a probability."""


@dataclass(frozen=True, slots=True)
class Detection:
    """One box, under a label as it was asked for."""

    label: str
    box: Corners
    score: float
    kinds: Mapping[str, float] = field(default_factory=dict)
    """For one of a family of kinds: the chance of each."""


@dataclass(frozen=True, slots=True)
class Sighting:
    """A box as a spatial reasoner knows it."""

    label: str
    box: Corners
    probability: float


@dataclass(frozen=True, slots=True, eq=False)
class Layout:
    """The facts for a spatial reasoner. The geometry is already reduced to probabilities."""

    parts: Sequence[Sighting]
    wholes: Sequence[Sighting]
    across: Array
    """parts x wholes: that the part is in its horizontal range on that whole."""
    up: Array
    """The same for the vertical range."""
    others: Sequence[Sighting] = ()
    """What else was seen, for users' rules."""


@dataclass(frozen=True, slots=True, eq=False)
class Attachments:
    """How likely each part is to belong to each whole."""

    attached: Array
    """parts x wholes: the probability that both exist and the part belongs to that whole."""
    placed: Array
    """For each part: the probability that it exists and belongs to some whole."""


@runtime_checkable
class Detector(Protocol):
    """A model that proposes boxes for any labels."""

    @property
    def name(self) -> str:
        """Identifies the model. Features are compared only under one name."""

    def propose(self, photo: Photo, concepts: Sequence[Concept]) -> Proposals:
        """May be called from several threads. A concept's result must not depend on the order of the concepts."""


@runtime_checkable
class Embedder(Protocol):
    """Describes crops, so that they can be compared with taught examples."""

    @property
    def name(self) -> str:
        """Identifies the model. Features are compared only under one name."""

    @property
    def similarities(self) -> tuple[float, float]:
        """The cosine below which two crops are unrelated, and the one above which they show the same thing."""

    def embed(self, crops: Sequence[Image]) -> Array:
        """One row for each square crop. The object is at the centre, with a margin."""


@runtime_checkable
class Outliner(Protocol):
    """Finds the pixels of whatever a box is drawn around."""

    def outline(self, image: Image, boxes: Array) -> Array:
        """For N x 4 corners, the chance of each pixel: N x height x width."""


@runtime_checkable
class Judge(Protocol):
    """Says how well a crop fits descriptions. It tells colours and states, and checks the detector."""

    def fits(self, image: Image, texts: Sequence[str], regions: Array | None = None) -> Array:
        """Logits on SigLIP's scale: one row for each mask of `regions`, or one for the whole image."""


@runtime_checkable
class Specialist(Protocol):
    """A second detector, with a fixed list of classes. It checks the first on those."""

    @property
    def labels(self) -> Sequence[str]: ...

    def detect(self, photo: Photo) -> Proposals:
        """The scores are probabilities, with one column for each label."""


@runtime_checkable
class SpatialReasoner(Protocol):
    """Decides from their boxes which parts belong to which wholes."""

    def attach(self, layout: Layout) -> Attachments: ...
