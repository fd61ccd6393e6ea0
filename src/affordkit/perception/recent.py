"""Remembers what a model made of the last few images, so that a frame is encoded once."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from PIL import Image

T = TypeVar("T")


def pixel_digest(image: Image.Image) -> bytes:
    """A camera refills one buffer, so a frame is known by its pixels and never by its identity."""
    return hashlib.sha256(str(image.size).encode() + image.tobytes()).digest()


class Recent(Generic[T]):
    """The latest results, by key. Several threads may use it."""

    def __init__(self, size: int) -> None:
        self._size, self._lock = size, threading.Lock()
        self._kept: OrderedDict[Hashable, T] = OrderedDict()

    def get(self, key: Hashable, compute: Callable[[], T]) -> T:
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
                return self._kept[key]
        value = compute()
        with self._lock:
            self._kept[key] = value
            while len(self._kept) > self._size:
                self._kept.popitem(last=False)
        return value
