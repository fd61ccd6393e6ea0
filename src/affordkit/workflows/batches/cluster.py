"""The same worker on Ray Data, in a cluster that is already running. Workers read photos, and never write."""

import logging
import math
import os
import pickle
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, redirect_stdout
from typing import Any

import ray
import ray.data
from ray.exceptions import RayError

from affordkit.schema.errors import AffordkitError, InputError, first_line
from affordkit.workflows.batches.jobs import Job, PhotoResult, Worker
from affordkit.workflows.batches.journal import Item
from affordkit.workflows.batches.pools import CARRY_ON, MOST_DEATHS, Pool, fatal, pool_for

_SMALLEST_BLOCK, _MOST_BLOCKS = 2, 20_000
_RUNNING = re.compile(r"auto|[\w.:\[\]-]+:\d+")


def joined(address: str) -> AbstractContextManager[None]:
    """Given an empty address or `local://`, also through RAY_ADDRESS, Ray would start a cluster with its defaults."""
    if address == "auto":
        address = os.environ.get("RAY_ADDRESS") or address
    if address.startswith("ray://"):
        mend = "Run the command on a node of the cluster, or through `ray job submit`, with --ray auto"
        raise InputError("Ray Data does not run over Ray Client", mend=mend)
    if not _RUNNING.fullmatch(address):
        mend = "Give HOST:PORT or auto, or a bare --ray for this machine"
        raise InputError(f"'{address}' is not the address of a Ray cluster", mend=mend)
    return _connected(address)


def pool(workers: int | None, *, device: str | None) -> Pool:
    """More workers than fit now are allowed, since a cluster may scale itself."""
    cores, gpus, memory = (int(ray.cluster_resources().get(name, 0)) for name in ("CPU", "GPU", "memory"))
    return pool_for(workers, device=device, cores=cores, gpus=gpus, memory=memory)


def outcomes(job: Job, items: Sequence[Item], shape: Pool) -> Iterator[PhotoResult]:
    """In any order. Ray replaces a worker that dies, and gives its block to another."""
    context = ray.data.DataContext.get_current()
    context.enable_progress_bars = context.print_on_execution_start = False
    logging.getLogger("ray.data").setLevel(logging.CRITICAL)
    blocks = min(math.ceil(len(items) / _SMALLEST_BLOCK), _MOST_BLOCKS)
    ledger: Any = ray.remote(num_cpus=0, max_restarts=-1, max_task_retries=-1)(_Ledger)
    # The job goes by reference, which is held here for as long as a worker may have to be started again.
    shared = ray.put(job), ledger.remote()
    done = ray.data.from_items([{"item": pickle.dumps(item)} for item in items], override_num_blocks=blocks).map(
        _Actor,
        fn_constructor_args=(shared,),
        compute=ray.data.ActorPoolStrategy(size=min(shape.workers, blocks)),
        num_cpus=shape.cores,
        num_gpus=shape.gpus,
    )
    try:
        for row in done.iter_rows():
            if row["error"]:
                raise AffordkitError(row["error"])
            yield pickle.loads(row["outcome"])
    except RayError as error:
        reason = first_line(getattr(error, "cause", None) or error)
        raise AffordkitError(f"Ray gave up: {reason}. {CARRY_ON}") from None


class _Ledger:
    """Ray retries for ever. Its own limit cannot serve, since a worker that is slow to restart uses that up."""

    def __init__(self) -> None:
        self._unfinished = Counter[str]()

    def begin(self, stem: str) -> int:
        """How many workers have died on this photo."""
        self._unfinished[stem] += 1
        return self._unfinished[stem] - 1

    def end(self, stem: str) -> None:
        del self._unfinished[stem]


class _Actor:
    def __init__(self, shared: tuple[Any, Any]) -> None:
        self._worker, self._ledger = Worker(ray.get(shared[0])), shared[1]

    def __call__(self, row: dict[str, Any]) -> dict[str, Any]:
        item = pickle.loads(row["item"])
        if ray.get(self._ledger.begin.remote(item.stem)) >= MOST_DEATHS:
            return {"outcome": b"", "error": fatal(item)}
        try:
            return {"outcome": pickle.dumps(self._worker(item)), "error": ""}
        except AffordkitError as error:  # Ray would bury its one line in a traceback.
            return {"outcome": b"", "error": str(error)}
        finally:
            ray.get(self._ledger.end.remote(item.stem))


@contextmanager
def _connected(address: str) -> Iterator[None]:
    if ray.is_initialized():
        raise InputError("this process already uses Ray", mend="Call ray.shutdown() first, and give its address")
    try:
        try:
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
        except Exception as error:  # Ray raises the base class itself where a node is too slow to start.
            raise AffordkitError(f"the Ray cluster '{address}' cannot be used: {first_line(error)}") from None
        with redirect_stdout(sys.stderr):  # Ray prints a worker's death, which would spoil --json.
            yield
    finally:
        ray.shutdown()
