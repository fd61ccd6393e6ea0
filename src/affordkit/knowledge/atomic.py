"""The one way in which files are written: whole, or not at all."""

import errno
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path


@contextmanager
def replacing(*targets: Path, follow_links: bool = True) -> Iterator[list[Path]]:
    """Give a path to write, as a file or a folder, for each target. They replace the targets if the block ends well.

    Until then nothing is touched. A kill while they are moved may leave some targets absent, but never an old one
    beside a new one, and the last target is there only if all are. A target whose path is left unwritten
    is removed. Missing folders are made.
    """
    from tempfile import TemporaryDirectory  # Slow to import, and most commands write nothing.

    with ExitStack() as stack:
        scratches: dict[Path, Path] = {}
        moves: dict[Path, Path] = {}
        drafts = []
        for target in targets:
            if target.is_char_device() or target.is_fifo():  # Such as /dev/stdout, which must stay what it is.
                drafts.append(target)
                continue
            place = target.resolve() if follow_links else target.absolute()
            if place.exists() and not os.access(place, os.W_OK):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(target))
            if place.parent not in scratches:
                place.parent.mkdir(parents=True, exist_ok=True)
                stack.enter_context(_naming(place.parent, target))
                scratch = TemporaryDirectory(dir=place.parent, prefix=_SCRATCH)
                scratches[place.parent] = Path(stack.enter_context(scratch))
            drafts.append(scratches[place.parent] / place.name)
            moves[drafts[-1]] = place
        yield drafts
        _commit(moves)


def write_whole(contents: Mapping[Path, bytes]) -> None:
    """Write files that belong together, by the rules of `replacing`."""
    with replacing(*contents) as drafts:
        for draft, content in zip(drafts, contents.values(), strict=True):
            draft.write_bytes(content)


_SCRATCH = ".affordkit-"


def _commit(moves: Mapping[Path, Path]) -> None:
    written = {draft: place for draft, place in moves.items() if draft.exists()}
    for draft, place in written.items():
        if place.exists() and place.is_dir() != draft.is_dir():
            code = errno.EISDIR if place.is_dir() else errno.ENOTDIR
            raise OSError(code, os.strerror(code), str(place))
        for file in filter(Path.is_file, draft.rglob("*")) if draft.is_dir() else [draft]:
            with file.open("r+b") as stream:  # Some disks report that they are full only now.
                os.fsync(stream.fileno())
        if place.exists() and not place.is_symlink():
            shutil.copymode(place, draft)
    for number, (draft, place) in reversed(list(enumerate(moves.items()))):
        if place.is_dir():
            place.rename(draft.with_name(f"{_SCRATCH}{number}"))
        elif number or draft not in written:
            place.unlink(missing_ok=True)
    for draft, place in written.items():
        draft.replace(place)


@contextmanager
def _naming(folder: Path, target: Path) -> Iterator[None]:
    """An error names the file that was asked for, and not its draft, which is gone."""
    try:
        yield
    except OSError as error:
        if error.errno and (error.filename is None or str(error.filename).startswith(str(folder / _SCRATCH))):
            error.filename = str(target)
        raise
