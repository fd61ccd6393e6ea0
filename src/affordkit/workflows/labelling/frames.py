"""Turns folders, images and videos into a list of photos on disk."""

import hashlib
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote_to_bytes
from urllib.request import url2pathname

from PIL import Image

from affordkit.knowledge.atomic import replacing
from affordkit.knowledge.home import home
from affordkit.perception.images import MAX_PIXELS, find_images
from affordkit.schema.errors import InputError, needs_extra

VIDEO_SUFFIXES = frozenset({".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".mpg", ".mpeg", ".mts", ".ogv"})
MAX_FRAMES = 5000
# Naming the containers keeps FFmpeg from following a playlist to other files or hosts.
_OPTIONS = {"format_whitelist": "mov,matroska,avi,mpeg,mpegts,ogg", "protocol_whitelist": "file"}


@dataclass(frozen=True, slots=True)
class Frame:
    """A photo on disk, and the name under which it is shown."""

    path: Path
    name: str


class Footage:
    """What the user gave. A path that holds nothing to look at is refused at once; videos are decoded later."""

    def __init__(self, paths: Sequence[Path], *, every: float = 1.0) -> None:
        self._every = every
        self._videos: list[Path] = []
        stills = []
        for path in (given.expanduser() for given in paths):
            below = sorted(f for f in path.rglob("*") if not any(p[0] == "." for p in f.relative_to(path).parts))
            videos = [f for f in (path, *below) if f.suffix.lower() in VIDEO_SUFFIXES and f.is_file()]
            self._videos += videos
            try:
                stills += [path] if path not in videos and find_images([path]) else []
            except InputError:
                if not videos:
                    raise
        self.stills = [Frame(path.absolute(), name) for path, name in find_images(stills)]
        if len(self.stills) > MAX_FRAMES:
            raise InputError(f"at most {MAX_FRAMES:,} photos are reviewed at once", mend="Name a part of them")

    def __bool__(self) -> bool:
        return bool(self.stills or self._videos)

    def frames(self, on_skip: Callable[[InputError], None]) -> list[Frame]:
        frames = list(self.stills)
        for video in self._videos:
            try:
                frames += _sampled(video, self._every)
            except InputError as error:
                on_skip(error)
        return frames


def stamp(path: Path) -> str:
    """It changes when the file does, and is empty if there is none."""
    if not path.exists():
        return ""
    status = path.stat()
    return f"{path.resolve().as_uri()} {status.st_size} {status.st_mtime_ns}"


def is_current(taken: str) -> bool:
    """Whether the file that a stamp was taken from is still there, unchanged."""
    address = taken.partition(" ")[0].removeprefix("file:")
    # A POSIX file's name need not be valid Unicode, and only its bytes find it.
    name = url2pathname(address) if os.name == "nt" else os.fsdecode(unquote_to_bytes(address.removeprefix("//")))
    try:
        return stamp(Path(name)) == taken
    except OSError:
        return False


def _sampled(video: Path, every: float) -> list[Frame]:
    """The frames are written out once, so that a crop can be shown in its photo and taught from the same pixels."""
    folder = home().absolute() / "review" / hashlib.sha256(f"{stamp(video)} {every}".encode()).hexdigest()[:20]
    if not folder.exists():
        with replacing(folder) as [unfinished]:
            unfinished.mkdir(mode=0o700)
            for seconds, image in _decoded(video, every):
                image.save(unfinished / f"{video.stem[:50]}@{seconds:09.2f}.jpg", quality=92)
    files = sorted(folder.glob("*@*.jpg"))
    return [Frame(file, f"{video.name} at {float(file.stem.rpartition('@')[2]):g} s") for file in files]


def _decoded(video: Path, every: float) -> Iterator[tuple[float, Image.Image]]:
    with needs_extra("review"):
        import av
    too_long = InputError(f"it gives over {MAX_FRAMES:,} frames", file=str(video), mend="Raise --every")
    count, due, start = 0, 0.0, None
    try:
        with av.open(str(video.absolute()), container_options=_OPTIONS) as container:
            if (container.duration or 0) / av.time_base > MAX_FRAMES * every:
                raise too_long
            for frame in container.decode(video=0) if container.streams.video else ():
                if frame.width * frame.height > MAX_PIXELS:
                    raise InputError(f"its frames are over {MAX_PIXELS // 10**6} megapixels", file=str(video))
                start = (frame.time or 0.0) if start is None else start
                if (seconds := (frame.time or 0.0) - start) >= due - 1e-6:
                    if (count := count + 1) > MAX_FRAMES:
                        raise too_long
                    due = (int(seconds / every + 1e-6) + 1) * every
                    yield seconds, frame.to_image().rotate(frame.rotation, expand=True)  # type: ignore[no-untyped-call]
    except av.FFmpegError as error:
        raise InputError(f"this is not a video that can be read: {error.strerror}", file=str(video)) from None
    if not count:
        raise InputError("it holds no frames", file=str(video))
