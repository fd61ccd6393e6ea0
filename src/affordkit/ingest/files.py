"""Source files as users have them: plain or compressed, alone, in a folder or an archive, or at an address."""

import bz2
import gzip
import io
import lzma
import os
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any
from urllib.parse import urlsplit

from affordkit.ingest.job import IngestJob
from affordkit.schema.errors import InputError

Location = str | os.PathLike[str]
"""A path, or an http(s) address."""

BLOCK = 1 << 20
_DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
_DAMAGE = (EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError, gzip.BadGzipFile)


@dataclass(frozen=True)
class SourceFile:
    """One open file of a source."""

    name: str
    stream: io.BufferedReader
    """Decompressed."""
    alone: bool
    """It was named itself, and not found in a folder or an archive."""


def is_address(location: Location) -> bool:
    return str(location).startswith(("http://", "https://"))


def shown(location: Location) -> str:
    """For a message: an address without its log-in and its query, which may be secret."""
    if not is_address(location):
        return str(location)
    parts = urlsplit(str(location))
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


class _Watched(io.RawIOBase):
    """Reports how far a stream has been read, and names the file when it turns out damaged."""

    def __init__(self, stream: IO[bytes], name: str, on_read: Callable[[], None]) -> None:
        self._stream, self._name, self._on_read = stream, name, on_read

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with _damage_named(self._name):
            data = self._stream.read(len(buffer))
        buffer[: len(data)] = data
        self._on_read()
        return len(data)


@contextmanager
def _damage_named(name: str) -> Iterator[None]:
    try:
        yield
    except (*_DAMAGE, OSError) as error:
        if not isinstance(error, _DAMAGE) and error.errno:  # bz2 reports bad data as an OSError with no number.
            raise
        raise InputError(f"it is cut off or damaged ({error})", file=name, mend="Download it again") from error


def _unpacked(stream: IO[bytes], name: str, on_read: Callable[[], None]) -> io.BufferedReader:
    reader: io.BufferedReader = io.BufferedReader(_Watched(stream, name, on_read), BLOCK)
    for magic, decompressor in _DECOMPRESSORS.items():
        if reader.peek(8).startswith(magic):
            return _unpacked(decompressor(reader), name, lambda: None)
    return reader


def _text(name: str, stream: io.BufferedReader, *, alone: bool) -> SourceFile:
    start = stream.peek(100)[:100]
    if start.startswith(b"\xef\xbb\xbf"):
        stream.read(3)
    if alone and start.lstrip().lower().startswith((b"<!doctype html", b"<html")):
        raise InputError("this is a web page, not the data", file=name, mend="Download the file itself")
    if alone and start.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise InputError("it is saved as UTF-16", file=name, mend="Save it as UTF-8")
    return SourceFile(name, stream, alone)


def _member(archive: zipfile.ZipFile, entry: str, name: str) -> IO[bytes]:
    try:
        return archive.open(entry)
    except RuntimeError as error:  # NotImplementedError is one.
        problem = "it has a password, or a compression that cannot be read, such as Deflate64"
        raise InputError(problem, file=name, mend="Unpack it, and give the folder") from error


def _opened(path: Path, job: IngestJob, *, alone: bool) -> Iterator[SourceFile]:
    with path.open("rb") as raw, job.bar(path.name, path.stat().st_size or None) as show, _damage_named(str(path)):

        def on_read() -> None:
            show(raw.tell() if raw.seekable() else 0)

        if raw.peek(4).startswith(b"PK\x03\x04"):
            with zipfile.ZipFile(raw) as archive:
                for entry in sorted(archive.namelist()):
                    if not entry.endswith("/") and not Path(entry).name.startswith("."):
                        name = f"{path}/{entry}"
                        yield _text(name, _unpacked(_member(archive, entry, name), name, on_read), alone=False)
            return
        stream = _unpacked(raw, str(path), on_read)
        if stream.peek(512)[257:262] != b"ustar":
            yield _text(str(path), stream, alone=alone)
            return
        with tarfile.open(fileobj=stream, mode="r|") as tar:
            for member in tar:
                if member.isfile() and (content := tar.extractfile(member)):
                    name = f"{path}/{member.name}"
                    yield _text(name, _unpacked(content, name, on_read), alone=False)
            # Where a header or the closing block is cut off, the library just stops.
            if tar.fileobj and tar.fileobj.tell() < tar.offset + tarfile.BLOCKSIZE:
                raise EOFError("the archive has no end")
        stream.read()  # The compression's checksum comes last.


def source_files(location: Location, job: IngestJob, *, sha256: str | None = None) -> Iterator[SourceFile]:
    """Each file at a location, open until the next is asked for. Nothing is unpacked onto the disk."""
    if not str(location).strip():
        raise InputError("the path is empty", mend="Give a file, a folder or an address")
    if is_address(location):
        from affordkit.ingest.download import download

        location = download(str(location), job, sha256=sha256)
    path = Path(location).expanduser()
    if not path.exists():
        raise InputError("there is no such file or folder", file=str(path))
    if not path.is_dir():
        yield from _opened(path, job, alone=True)
        return
    for file in sorted(path.rglob("*")):
        if file.is_file() and not file.name.startswith("."):
            yield from _opened(file, job, alone=False)
