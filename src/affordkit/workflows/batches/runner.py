"""Does what a journal still lacks, with a progress bar."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from affordkit.schema.errors import InputError, needs_extra, printable
from affordkit.workflows.batches.jobs import Job, PhotoResult, Worker
from affordkit.workflows.batches.journal import Item, Journal

LOCAL = "local"
"""In place of a cluster's address: worker processes on this machine."""


@dataclass(frozen=True, slots=True)
class Runner:
    """Says where a batch runs: in this process, in several, or on a cluster."""

    ray: str | None = None
    """A Ray cluster's address, or `local`. With none, the photos are done one by one in this process."""
    workers: int | None = None
    progress: bool = False
    """Show a progress bar and the photos that are skipped, on standard error."""

    def __post_init__(self) -> None:
        if self.workers is not None and (self.ray is None or self.workers < 1):
            raise InputError("workers are those of Ray, and at least one", mend="Give --ray with --workers")

    def run(
        self, job: Job, journal: Journal, *, device: str | None, keep: Callable[[Item, Any], Any] | None = None
    ) -> tuple[str, ...]:
        """Gives the reason for each photo that was skipped. The next run tries those again.

        `keep` writes a result's files, and gives what the journal is to hold of it.
        """
        done, left = journal.count(done=True), journal.count(done=False)
        if not left:
            return ()
        console = Console(stderr=True, quiet=not self.progress, markup=False, highlight=False, emoji=False)
        if done:
            console.print(f"Carrying on. Done: {done:,}, to do: {left:,}.")
        faults = []
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        drawn_on = console if console.is_terminal else Console(quiet=True)  # Rich 13 ends a hidden bar with a line.
        with (
            Progress(*columns, console=drawn_on, transient=True, disable=not console.is_terminal) as bar,
            closing(self._outcomes(job, journal, device)) as outcomes,
        ):
            task = bar.add_task("Photos", total=done + left, completed=done)
            for outcome in outcomes:
                if outcome.fault:
                    faults.append(outcome.fault)
                    console.print(f"skipped {printable(outcome.fault)}", soft_wrap=True)
                else:
                    result = keep(outcome.item, outcome.result) if keep else outcome.result
                    journal.record(outcome.item.stem, result, outcome.content)
                bar.advance(task)
        if not done and len(faults) == left:
            raise InputError("none of the images can be read")
        return tuple(sorted(faults))

    def _outcomes(self, job: Job, journal: Journal, device: str | None) -> Generator[PhotoResult, None, None]:
        if self.ray is None:
            yield from map(Worker(job), journal.pending())
            return
        with needs_extra("ray"):
            if self.ray == LOCAL:
                from affordkit.workflows.batches import processes

                yield from processes.outcomes(job, journal.pending(), processes.pool(self.workers, device=device))
                return
            from affordkit.workflows.batches import cluster

            with cluster.joined(self.ray):
                yield from cluster.outcomes(job, list(journal.pending()), cluster.pool(self.workers, device=device))
