"""How every command reports: results on standard output, all else on standard error, and one set of exit codes."""

import io
import json
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from contextvars import ContextVar
from typing import Any, TextIO

from pydantic_core import to_jsonable_python

from affordkit.schema.errors import printable

NO_RESULT, BAD_INPUT = 1, 2

_results: ContextVar[TextIO] = ContextVar("results")


@contextmanager
def standard_output(*, only_json: bool) -> Iterator[None]:
    """It is UTF-8. With `only_json`, what a plug-in or a library prints goes to standard error instead."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    _results.set(sys.stdout)
    with redirect_stdout(sys.stderr if only_json else sys.stdout):
        yield


def print_json(data: Any, *, indent: int | None = 2) -> None:
    """Models, dataclasses and paths may be among the data."""
    print(json.dumps(data, indent=indent, default=to_jsonable_python), file=_results.get(), flush=True)


def say(*lines: object) -> None:
    for line in lines:
        print(printable(str(line)), flush=True)


def note(line: str) -> None:
    print(printable(line), file=sys.stderr)


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        note(record.getMessage())


@contextmanager
def warnings_as_notes() -> Iterator[None]:
    """The library's warnings quote labels and file names too."""
    logger, handler = logging.getLogger("affordkit"), _Notes(logging.WARNING)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)


def report(as_json: bool, data: Any, *lines: object) -> None:
    if as_json:
        print_json(data)
    else:
        say(*lines)


def report_text(as_json: bool, text: str) -> None:
    """For a file's content. What would steer a terminal becomes a character reference in XML, and else a space."""
    if as_json:
        print_json({"text": text})
    else:
        shown = (lambda c: f"&#{ord(c)};") if text.startswith("<") else printable
        print("".join(c if c.isprintable() or c in "\n\t" else shown(c) for c in text.removesuffix("\n")))
