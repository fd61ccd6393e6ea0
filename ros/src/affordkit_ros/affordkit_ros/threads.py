"""Joins the one thread that spins ROS to the threads that plan and perceive, so that neither holds up the other."""

import queue
import threading
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import Any, TypeVar

from rclpy.executors import Executor
from rclpy.task import Future as RosFuture

T = TypeVar("T")


def first_of(*futures: "Future[Any] | None", timeout: float) -> None:
    wait([future for future in futures if future], max(timeout, 0), FIRST_COMPLETED)


class Worker:
    """Runs jobs in their order. Unlike a pool's, its thread does not keep the process alive while a model hangs."""

    def __init__(self, name: str) -> None:
        self._jobs: queue.SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = queue.SimpleQueue()
        self._pending: list[Future[Any]] = []
        self._lock = threading.Lock()
        threading.Thread(target=self._work, name=name, daemon=True).start()

    @property
    def is_busy(self) -> bool:
        with self._lock:
            return not all(future.done() for future in self._pending)

    def submit(self, job: Callable[[], T]) -> "Future[T]":
        future: Future[T] = Future()
        with self._lock:
            self._pending = [*(each for each in self._pending if not each.done()), future]
        self._jobs.put((job, future))
        return future

    def _work(self) -> None:
        while True:
            job, future = self._jobs.get()
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job())
                except Exception as error:
                    future.set_exception(error)


class Bridge:
    def __init__(self, executor: Executor) -> None:
        self._executor = executor

    def request(self, send: Callable[[], RosFuture]) -> "Future[Any]":
        """Send from the spinning thread: rclpy drops a response that arrives before it has noted the request."""
        response: Future[Any] = Future()

        async def exchange() -> None:
            try:
                response.set_result(await send())
            except Exception as error:
                response.set_exception(error)

        self._executor.create_task(exchange)
        return response

    def soon(self, job: Callable[[], object]) -> None:
        self._executor.create_task(job)

    async def result(self, future: "Future[T]") -> T:
        """Lets a ROS callback wait for another thread while the node spins on."""
        ready = RosFuture(executor=self._executor)

        def settle() -> None:
            ready.set_result(None)
            self._executor.wake()

        future.add_done_callback(lambda _: self.soon(settle))
        await ready
        return future.result()
