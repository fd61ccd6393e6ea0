"""What every ingest shares: its progress display, its tally of rows, and its report."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from affordkit.ingest.screening import screened
from affordkit.knowledge.facts import FactStore
from affordkit.schema.errors import InputError, printable
from affordkit.schema.fact import IngestReport, Page, Statement

ODD_EXAMPLES = 5
GIVE_UP_AFTER = 1000
"""A file that has this many odd rows before its first sound one is of another kind."""


class IngestJob:
    """The tally and the progress display of one ingest."""

    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.skipped: Counter[str] = Counter()
        self.notes: list[str] = []
        self.downloads: set[Path] = set()
        self.odd = 0
        self.odd_examples: list[str] = []

    def note_odd(self, file: str, line: int, problem: str) -> None:
        self.odd += 1
        if len(self.odd_examples) < ODD_EXAMPLES:
            self.odd_examples.append(f"{file}:{line}: {problem}")

    @contextmanager
    def bar(self, description: str, total: int | None) -> Iterator[Callable[[int], None]]:
        """Show a bar, and give the function that sets how much is done."""
        task = self.progress.add_task(printable(description), total=total)
        yield lambda done: self.progress.update(task, completed=done)
        self.progress.remove_task(task)


class Rows:
    """Counts the odd rows of one file, and tells an untidy file from a wrong or cut-off one."""

    def __init__(self, job: IngestJob, file: str, expected: str) -> None:
        self.job, self.file, self.expected = job, file, expected
        self.count, self._first = 0, ""

    def odd(self, line: int, raw: bytes, problem: str) -> None:
        self.count += 1
        self._first = self._first or f"Line {line}: {problem}"
        self.job.note_odd(self.file, line, problem)
        if self.count >= GIVE_UP_AFTER and self.count * 10 > line * 9:
            raise self.wrong_kind()
        if not raw.endswith(b"\n") and self.count * 2 <= line:
            raise InputError("the file is cut off within a row", file=self.file, line=line, mend="Download it again")

    def finish(self, rows: int) -> None:
        if not rows:
            raise InputError("the file has no rows", file=self.file, mend=f"Expected {self.expected}")
        if self.count * 2 > rows:
            raise self.wrong_kind()

    def wrong_kind(self) -> InputError:
        return InputError(
            f"this is not {self.expected}: most of its rows cannot be read", file=self.file, mend=self._first
        )


def run(
    source: str, read: Callable[[IngestJob], Iterable[Statement | Page]], store: FactStore | None, show_progress: bool
) -> IngestReport:
    columns = (TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeRemainingColumn())
    console = Console(stderr=True)
    with Progress(
        *columns, console=console, transient=True, disable=not (show_progress and console.is_terminal)
    ) as progress:
        job = IngestJob(progress)

        def announce_merge() -> None:
            progress.add_task("Merging and indexing", total=None)

        try:
            loaded = (store or FactStore()).add(source, screened(read(job), job.skipped), on_merge=announce_merge)
        except InputError:
            for path in job.downloads:  # Kept, a damaged download would fail every later try.
                path.unlink(missing_ok=True)
            raise
    return IngestReport(
        source=source,
        **loaded._asdict(),
        skipped={reason: count for reason, count in job.skipped.most_common() if count},
        odd=job.odd,
        odd_examples=tuple(job.odd_examples),
        notes=(*job.notes, *(f"the download is kept at {path}, and may be deleted" for path in job.downloads)),
    )
