"""What a batch does to each photo. The same code runs in the plain loop and in each worker of a cluster."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from affordkit.perception.images import load_image
from affordkit.schema.errors import InputError
from affordkit.schema.vision import Photo
from affordkit.workflows.batches.journal import Item, content_of

Stages = Callable[[Photo], Any]


class Job(Protocol):
    """It holds no models, so that it can be sent to a worker."""

    def start(self) -> Stages:
        """Load the models. This is called once in each worker."""


@dataclass(frozen=True, slots=True)
class PhotoResult:
    """What a job made of one photo, or why it could not."""

    item: Item
    result: Any = None
    content: str | None = None
    """A digest of the photo's file."""
    fault: str | None = None
    """Why the photo could not be read."""


class Worker:
    """Does a job's photos one by one. The models are loaded for the first."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._stages: Stages | None = None

    def __call__(self, item: Item) -> PhotoResult:
        """Only a photo that cannot be read is passed over. Any other error would meet the next photo too."""
        try:
            photo = load_image(item.path)
        except InputError as error:
            return PhotoResult(item, fault=str(error))
        self._stages = self._stages or self._job.start()
        return PhotoResult(item, self._stages(photo), content_of(item.path))
