"""What worker processes here and the workers of a cluster have in common."""

from dataclasses import dataclass

from affordkit.schema.errors import InputError
from affordkit.workflows.batches.journal import Item

CORES_PER_WORKER = 2
MEMORY_PER_WORKER = 3 * 2**30
MOST_DEATHS = 3
CARRY_ON = "What was done is kept, and the same command carries on"


@dataclass(frozen=True, slots=True)
class Pool:
    """How many workers there are, and what each gets."""

    workers: int
    cores: int
    gpus: int


def pool_for(workers: int | None, *, device: str | None, cores: int, gpus: int, memory: int) -> Pool:
    """By default a worker for each GPU, or else for each two cores that have the memory for one."""
    on_gpus = device.startswith("cuda") if device else gpus > 0
    fitting = min(gpus, cores) if on_gpus else min(cores // CORES_PER_WORKER, memory // MEMORY_PER_WORKER)
    workers = workers or max(fitting, 1)
    return Pool(workers, CORES_PER_WORKER if cores >= CORES_PER_WORKER * workers else 1, int(on_gpus))


def check_fits(pool: Pool, *, cores: int, gpus: int) -> None:
    """For a machine, which unlike a cluster cannot grow."""
    unit, most = ("GPU", min(gpus, cores)) if pool.gpus else ("core", cores)
    if pool.workers > most:
        raise InputError(f"each worker needs a {unit}, and there are {most} here", mend="Ask for fewer --workers")


def fatal(item: Item) -> str:
    """Why a batch stops."""
    return f"{item.path}: {MOST_DEATHS} workers died on this photo. Give them more memory, or take it out. {CARRY_ON}"
