"""The same worker in several processes of this machine, which open no socket.

A Ray cluster would serve as well, but its head asks cloud metadata addresses where it is, and no option prevents that.
"""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from concurrent.futures.process import BrokenProcessPool
from threading import Thread
from typing import Any

import loky  # Unlike the standard pool, it does not run the calling script again in each worker.
import psutil

from affordkit.schema.errors import AffordkitError
from affordkit.workflows.batches.jobs import Job, PhotoResult, Worker
from affordkit.workflows.batches.journal import Item
from affordkit.workflows.batches.pools import MOST_DEATHS, Pool, check_fits, fatal, pool_for

_worker: Worker


def pool(workers: int | None, *, device: str | None) -> Pool:
    cores, gpus = loky.cpu_count(), 0 if device == "cpu" else _gpus()
    shape = pool_for(workers, device=device, cores=cores, gpus=gpus, memory=psutil.virtual_memory().available)
    check_fits(shape, cores=cores, gpus=gpus)
    return shape


def outcomes(job: Job, items: Iterable[Item], shape: Pool) -> Iterator[PhotoResult]:
    """In any order. Each worker has an executor of its own, so that a death is put down to one photo."""
    executors: dict[int, Any] = {}
    running: dict[Future[PhotoResult | str], tuple[int, Item]] = {}
    waiting, deaths = iter(items), Counter[str]()

    def give(slot: int, item: Item | None) -> None:
        if item is None:
            return
        if slot not in executors:
            executors[slot] = loky.ProcessPoolExecutor(
                1, initializer=_begin, initargs=(job, os.getpid()), env=_environment(slot, shape)
            )
        try:
            running[executors[slot].submit(_do, item)] = slot, item
        except BrokenProcessPool:  # It died between two photos.
            executors.pop(slot).shutdown()
            give(slot, item)

    try:
        for slot in range(shape.workers):
            give(slot, next(waiting, None))
        while running:
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                slot, item = running.pop(future)
                if isinstance(future.exception(), BrokenProcessPool):
                    deaths[item.stem] += 1
                    if deaths[item.stem] >= MOST_DEATHS:
                        raise AffordkitError(fatal(item))
                    executors.pop(slot).shutdown()
                    give(slot, item)
                elif isinstance(result := future.result(), str):
                    raise AffordkitError(result)
                else:
                    give(slot, next(waiting, None))
                    yield result
    finally:
        for executor in executors.values():
            executor.shutdown(kill_workers=True)


def _gpus() -> int:
    import torch

    return torch.cuda.device_count()


def _environment(slot: int, shape: Pool) -> dict[str, str]:
    visible = os.environ.get("CUDA_VISIBLE_DEVICES")
    gpu = "" if not shape.gpus else visible.split(",")[slot] if visible else str(slot)
    return {"OMP_NUM_THREADS": os.environ.get("OMP_NUM_THREADS", str(shape.cores)), "CUDA_VISIBLE_DEVICES": gpu}


def _begin(job: Job, parent: int) -> None:
    global _worker
    _worker = Worker(job)
    Thread(target=_end_with, args=(psutil.Process(parent),), daemon=True).start()


def _end_with(parent: psutil.Process) -> None:
    """A command that is killed must not leave its models in memory."""
    parent.wait()
    os._exit(1)


def _do(item: Item) -> PhotoResult | str:
    try:
        return _worker(item)
    except AffordkitError as error:  # Its one line would be buried in a traceback.
        return str(error)
