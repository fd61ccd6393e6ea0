"""The same worker on Ray Data. Workers read the photos, and only the process that was called writes."""

import logging
import math
import os
import pickle
import pkgutil
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, redirect_stdout
from dataclasses import dataclass
from typing import Any
from unittest.mock import patch

import ray
import ray.data
from ray.exceptions import RayError

from affordkit.schema.errors import AffordkitError, InputError, first_line
from affordkit.workflows.batches.jobs import Job, PhotoResult, Worker
from affordkit.workflows.batches.journal import Item

CORES_PER_WORKER = 2
MEMORY_PER_WORKER = 3 * 2**30
MOST_DEATHS = 3
_CARRY_ON = "What was done is kept, and the same command carries on"
_SMALLEST_BLOCK, _MOST_BLOCKS = 2, 20_000
_RUNNING = re.compile(r"auto|[\w.:\[\]-]+:\d+")


@dataclass(frozen=True, slots=True)
class Pool:
    """How many workers there are, and what each gets."""

    workers: int
    cores: int
    gpus: int


@contextmanager
def started() -> Iterator[None]:
    """A cluster on this machine that listens on loopback only, and sends nothing anywhere."""
    constants = _private("ray_constants", "ENABLE_RAY_CLUSTER", "ENABLE_RAY_CLUSTERS_ENV_VAR")
    private = {"RAY_USAGE_STATS_ENABLED": "0", constants.ENABLE_RAY_CLUSTERS_ENV_VAR: "0"}
    usual = {"RAY_worker_niceness": "0"}  # At Ray's own 15, any other work on the machine starves the workers.
    with (
        patch.dict(os.environ, {**usual, **os.environ, **private}),
        patch.object(constants, "ENABLE_RAY_CLUSTER", False),
        _connected("local", include_dashboard=False),
    ):
        yield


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


def pool(workers: int | None, *, device: str | None, can_grow: bool) -> Pool:
    """By default a worker for each GPU, or else for each two cores that have the memory for one."""
    has = ray.cluster_resources()
    cores, gpus = int(has.get("CPU", 0)), int(has.get("GPU", 0))
    on_gpus = device.startswith("cuda") if device else gpus > 0
    most = min(gpus, cores) if on_gpus else cores
    if (workers or 1) > most and not can_grow:
        unit = "GPU" if on_gpus else "core"
        raise InputError(f"each worker needs a {unit}, and Ray finds {most} here", mend="Ask for fewer --workers")
    fitting = most if on_gpus else min(cores // CORES_PER_WORKER, int(has.get("memory", 0)) // MEMORY_PER_WORKER)
    workers = workers or max(fitting, 1)
    return Pool(workers, CORES_PER_WORKER if cores >= CORES_PER_WORKER * workers else 1, int(on_gpus))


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
        raise AffordkitError(f"Ray gave up: {reason}. {_CARRY_ON}") from None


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
        if (deaths := ray.get(self._ledger.begin.remote(item.stem))) >= MOST_DEATHS:
            problem = f"{item.path}: {deaths} workers died on this photo. Give them more memory, or take it out"
            return {"outcome": b"", "error": f"{problem}. {_CARRY_ON}"}
        try:
            return {"outcome": pickle.dumps(self._worker(item)), "error": ""}
        except AffordkitError as error:  # Ray would bury its one line in a traceback.
            return {"outcome": b"", "error": str(error)}
        finally:
            ray.get(self._ledger.end.remote(item.stem))


@contextmanager
def _connected(address: str, **options: Any) -> Iterator[None]:
    if ray.is_initialized():
        raise InputError("this process already uses Ray", mend="Call ray.shutdown() first, and give its address")
    without_dashboard = _without_dashboard()
    try:
        try:
            with without_dashboard:
                ray.init(address, logging_level=logging.ERROR, log_to_driver=False, **options)
        except Exception as error:  # Ray raises the base class itself where a node is too slow to start.
            raise AffordkitError(f"the Ray cluster '{address}' cannot be used: {first_line(error)}") from None
        with redirect_stdout(sys.stderr):  # Ray prints a worker's death, which would spoil --json.
            yield
    finally:
        ray.shutdown()


def _without_dashboard() -> AbstractContextManager[object]:
    """With the dashboard and usage reports both off, Ray still starts the dashboard's process.

    That asks the metadata addresses of three clouds where it is. No option prevents it, and Ray Data does without it.
    """
    node = _private("node:Node", "start_api_server", "start_head_processes")
    if "start_api_server" not in node.start_head_processes.__code__.co_names:
        raise _unknown_ray()
    return patch.object(node, "start_api_server", lambda own, **_: setattr(own, "_webui_url", None))


def _private(name: str, *attributes: str) -> Any:
    """Something in `ray._private`, which any release may change."""
    try:
        found = pkgutil.resolve_name(f"ray._private.{name}")
    except (ImportError, AttributeError):
        raise _unknown_ray() from None
    if not all(hasattr(found, attribute) for attribute in attributes):
        raise _unknown_ray()
    return found


def _unknown_ray() -> AffordkitError:
    return AffordkitError(
        f"Ray {ray.__version__} is not started, since it cannot be kept from contacting other hosts. "
        'Do without --ray, or run: pip install "ray[data]==2.61.*"'
    )
