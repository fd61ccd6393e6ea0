"""What is installed, what is stored, and where. It changes nothing and loads no model."""

import os
import platform
import re
import sqlite3
from contextlib import closing
from importlib import metadata
from pathlib import Path

from affordkit.api import Engine
from affordkit.knowledge.home import cache, home
from affordkit.schema.base import Model
from affordkit.schema.errors import AffordkitError, install_line

_OF_EXTRA = re.compile(r"""([\w.-]+).*extra == ['"]([\w-]+)""")
_BUNDLES = ("all", "dev", "test")
_INSTALLED_APART = ("scallopy", "mmdet")


class Extra(Model):
    """An optional extra, and the packages that it lacks."""

    name: str
    missing: tuple[str, ...]
    install: str | None = None


class Stored(Model):
    """A file or folder that affordkit keeps."""

    path: str
    bytes: int
    format: int | None = None


class Checkup(Model):
    """The report of `affordkit doctor`."""

    version: str
    python: str
    extras: tuple[Extra, ...]
    store: str
    graph: dict[str, int]
    """How many packs, classes, affordances and prohibitions the store has."""
    home: str
    stored: tuple[Stored, ...]
    cache: Stored
    problems: tuple[str, ...]


def checkup() -> Checkup:
    problems: list[str] = []
    counts: dict[str, int] = {}
    try:
        graph = Engine(outcomes=False).graph
        counts = {name: len(getattr(graph, name)) for name in ("packs", "classes", "affordances", "prohibitions")}
    except AffordkitError as error:
        problems.append(str(error))
    nearest = next(folder for folder in (home(), *home().absolute().parents) if folder.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        problems.append(f"{nearest} is no folder that you may write to. Point AFFORDKIT_HOME at one")
    files = sorted(path for path in home().glob("*") if not path.name.endswith(("-wal", "-shm", "-journal")))
    stored = tuple(_stored(path, problems) for path in files)
    return Checkup(
        version=metadata.version("affordkit"),
        python=platform.python_version(),
        extras=_extras(),
        # The address is left out, since someone may have typed a password into it.
        store="the one that AFFORDKIT_STORE names" if os.environ.get("AFFORDKIT_STORE", "").strip() else "built in",
        graph=counts,
        home=str(home()),
        stored=stored,
        cache=_stored(cache(), problems),
        problems=tuple(problems),
    )


def _extras() -> tuple[Extra, ...]:
    needs: dict[str, list[str]] = {}
    for match in filter(None, map(_OF_EXTRA.match, metadata.requires("affordkit") or ())):
        if match[2] not in _BUNDLES:
            needs.setdefault(match[2], []).append(match[1])
    lacking = {name: tuple(p for p in packages if not _is_installed(p)) for name, packages in needs.items()}
    return (
        *(
            Extra(name=name, missing=gone, install=install_line(name) if gone else None)
            for name, gone in lacking.items()
        ),
        *(Extra(name=name, missing=() if _is_installed(name) else (name,)) for name in _INSTALLED_APART),
    )


def _is_installed(package: str) -> bool:
    return any(metadata.distributions(name=package))


def _stored(path: Path, problems: list[str]) -> Stored:
    size = sum(file.stat().st_size for file in (path, *path.rglob("*")) if file.is_file())
    if path.suffix != ".sqlite":
        return Stored(path=str(path), bytes=size)
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as db:
            return Stored(path=str(path), bytes=size, format=db.execute("PRAGMA user_version").fetchone()[0])
    except sqlite3.Error as error:
        problems.append(f"{path}: {error}")
        return Stored(path=str(path), bytes=size)
