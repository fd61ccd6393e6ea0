"""Keeps a value that is slow to work out from the package's own files, as Python keeps bytecode.

The packs' prohibitions are in it, so a file is read only if it is private and bears this user's signature.
"""

import hmac
import logging
import os
import stat
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from pydantic import VERSION

from affordkit.knowledge import plain_data
from affordkit.knowledge.atomic import replacing
from affordkit.knowledge.home import cache, state
from affordkit.schema.errors import printable

T = TypeVar("T")

log = logging.getLogger(__name__)

_PACKAGE = Path(__file__).parents[1]
_SOURCES = ("schema/*.py", "knowledge/*.py", "knowledge/builtin/*.yaml", "language/spelling.py")
_KEY_BYTES = _SIGNATURE_BYTES = 32


class _UntrustedError(Exception):
    """A file or folder that must not be used."""


def compiled(name: str, build: Callable[[], T]) -> T:
    """The kept value while no source has changed, else a new one. A cache that cannot be used only costs time."""
    header = _header(name)
    file = cache() / f"{name}-{zlib.crc32(bytes(Path(__file__))):08x}.cache"
    try:
        if (body := _verified(file)).startswith(header):
            kept: T = plain_data.loads(body[len(header) :])
            return kept
    except OSError:
        pass
    except (_UntrustedError, plain_data.NotPlainDataError) as error:
        log.warning("%s", printable(f"The cached '{name}' is not used, and is worked out again: {error}"))
    value = build()
    with suppress(OSError, _UntrustedError):
        _keep(file, lambda: header + plain_data.dumps(value))
    return value


def _header(name: str) -> bytes:
    sources = sorted(path for pattern in _SOURCES for path in _PACKAGE.glob(pattern))
    # An installer may set a file's time of modification, but not its time of change.
    stamps = [(path.name, (s := path.stat()).st_mtime_ns, s.st_ctime_ns, s.st_size) for path in sources]
    return ascii([name, sys.version, VERSION, stamps]).encode() + b"\n"


def _key_file() -> Path:
    """Not in the cache folder, which is often copied between machines or lent to a container."""
    return state() / "cache.key"


def _verified(file: Path) -> bytes:
    content = _read_private(file)
    signature, body = content[:_SIGNATURE_BYTES], content[_SIGNATURE_BYTES:]
    key = _read_private(_key_file())
    if len(key) != _KEY_BYTES or not hmac.compare_digest(signature, hmac.digest(key, body, "sha256")):
        raise _UntrustedError(f"{file} is damaged, edited or from elsewhere")
    return body


def _keep(file: Path, content: Callable[[], bytes]) -> None:
    key = b""
    with suppress(FileNotFoundError, _UntrustedError):
        key = _read_private(_key_file())
    if len(key) != _KEY_BYTES:
        _write_private(_key_file(), key := os.urandom(_KEY_BYTES))
    body = content()
    _write_private(file, hmac.digest(key, body, "sha256") + body)


def _read_private(file: Path) -> bytes:
    _check_private(file.parent)
    _check_private(file)
    return file.read_bytes()


def _write_private(file: Path, content: bytes) -> None:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    _check_private(file.parent)
    file.unlink(missing_ok=True)  # Or its permissions would be kept, and a link would be followed.
    with replacing(file) as [draft]:
        draft.touch(mode=0o600)
        draft.write_bytes(content)


def _check_private(path: Path) -> None:
    status = path.stat()
    if sys.platform == "win32":  # It has no such owners or modes, and a user's folders are private.
        return
    if status.st_uid != os.geteuid():
        raise _UntrustedError(f"{path} belongs to another user. Set AFFORDKIT_CACHE to a folder of your own")
    if status.st_mode & (stat.S_IWGRP | stat.S_IWOTH):
        raise _UntrustedError(f"others may write to {path}. Run: chmod go-w {path}")
