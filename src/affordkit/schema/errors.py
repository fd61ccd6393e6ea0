"""Exceptions. They are for bad input and broken surroundings; a goal with no plan is an ordinary answer."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class AffordkitError(Exception):
    """The base class of every error that affordkit raises on purpose."""


class InputError(AffordkitError):
    """Malformed input. The message names the file, the line and the likely mend, where they are known."""

    def __init__(self, problem: str, *, file: str | None = None, line: int | None = None, mend: str = "") -> None:
        self.problem, self.file, self.line, self.mend = problem, file, line, mend
        where = f"{file}:{line}: " if file and line else f"{file}: " if file else ""
        super().__init__(f"{where}{problem}" + (f". {mend}" if mend else ""))


class MissingExtraError(AffordkitError):
    """A feature was asked for whose optional dependencies are not installed."""


def install_line(extra: str) -> str:
    return f'pip install "affordkit[{extra}]"'


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Wrap the imports of an optional feature, so that a missing one gives the install command."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"this needs {error.name}, which comes with the extra '{extra}'. Run: {install_line(extra)}"
        ) from error


def first_line(error: BaseException) -> str:
    """Of a library's error, to be quoted in one of ours."""
    return str(error).strip().partition("\n")[0].rstrip(".")


def printable(text: str) -> str:
    """Names and sentences come from users' files, and must not steer the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)


def near_misses(word: str, known: Iterable[str], limit: int = 3) -> list[str]:
    """The known words that `word` could be a slip for, closest first."""
    from rapidfuzz import fuzz, process

    found = process.extract(word.casefold(), sorted(known), scorer=fuzz.ratio, score_cutoff=70, limit=limit)
    return [name for name, _, _ in found]


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    close = near_misses(word, known, limit=1)
    return f"Did you mean '{close[0]}'?" if close else otherwise
