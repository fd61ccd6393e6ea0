"""Reaches the server, never waits long for a silent one, and words the driver's errors."""

import os
import random
import re
import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from threading import Event
from typing import Any, TypeVar

from typedb.driver import (
    Credentials,
    Driver,
    DriverOptions,
    DriverTlsConfig,
    Transaction,
    TransactionOptions,
    TransactionType,
    TypeDB,
    TypeDBDriverException,
)

from affordkit.knowledge.typedb.address import Address
from affordkit.knowledge.typedb.errors import StoreError
from affordkit.knowledge.typedb.threads import started

T = TypeVar("T")

RETRY_SECONDS = 120
COMMIT_SECONDS = 300
"""TypeDB checks a commit on a thread that also serves the network, so meanwhile it may answer no ping."""
_TRANSACTION_SECONDS = 3600
_PING_SECONDS = 0.5
_CONFLICT = "[STC2]"

_CAUSES = {
    r"\[CXN16\]|\[AUT\d+\]": "refused the credentials. Check TYPEDB_USERNAME and TYPEDB_PASSWORD",
    r"Incompatible driver|[Uu]nimplemented|\[CXN01\]": "is not a server that this driver can talk to. Use TypeDB 3.12",
    r"\[CXN39\]": "does not answer. Check the server, or raise ?timeout= in the URL",
    r"InvalidContentType": "does not speak TLS. If the network is safe, add ?tls=off to the URL",
    r"[Cc]ertificate": "has a certificate that cannot be verified. Name its authority with ?ca=FILE in the URL",
    r"tcp connect error|dns error": "cannot be reached. Check the address, and that the server runs",
    r"h2 protocol|transport error|\[CXN0[345]\]": "broke off. Check that it runs TypeDB 3.12, or try ?tls=on",
}


class _Lost(StoreError):
    """The connection is of no more use, but a new one may work."""


class Connection:
    """Runs transactions on one database."""

    def __init__(self, address: Address) -> None:
        self.address = address
        self._credentials = _credentials(address)
        self._drivers: dict[int, Driver] = {}
        """By process: the driver's threads do not survive a fork."""

    def close(self) -> None:
        if driver := self._drivers.pop(os.getpid(), None):
            wait([started(driver.close)], self.address.timeout)

    def call(self, work: Callable[[Driver], T]) -> T:
        """For work that may be repeated: a connection that went stale is made again."""
        if os.getpid() in self._drivers:
            try:
                return self._watched(work)
            except _Lost:
                pass
        return self._watched(work)

    def read(self, work: Callable[[Transaction], T]) -> T:
        def run(driver: Driver) -> T:
            with self._open(driver, TransactionType.READ) as transaction:
                return work(transaction)

        return self.call(run)

    def write(self, work: Callable[[Transaction], T], *, schema: bool = False) -> T:
        """Commit the work as one, doing it again from the start whenever another writer got in first."""
        abandoned, committing = Event(), Event()
        silent_until = 0.0

        def may_be_silent() -> bool:
            return committing.is_set() and time.monotonic() < silent_until

        def run(driver: Driver) -> T:
            nonlocal silent_until
            deadline = time.monotonic() + RETRY_SECONDS
            while True:
                began = time.monotonic()
                with self._open(driver, TransactionType.SCHEMA if schema else TransactionType.WRITE) as transaction:
                    result = work(transaction)
                    silent_until = time.monotonic() + COMMIT_SECONDS
                    committing.set()
                    if abandoned.is_set():
                        return result
                    try:
                        transaction.commit()
                        return result
                    except TypeDBDriverException as error:
                        if _CONFLICT not in str(error):
                            raise
                committing.clear()
                if began > deadline:
                    raise StoreError(f"{self.address} is kept busy by other writers. Nothing was written; try again")
                time.sleep(random.uniform(0, min(1, time.monotonic() - began)))

        try:
            return self._watched(run, may_be_silent)
        except StoreError as error:
            abandoned.set()
            if committing.is_set():
                raise StoreError(f"{error}. It holds either the old graph or the new one: repeat the command") from None
            raise
        finally:
            abandoned.set()

    def _open(self, driver: Driver, kind: TransactionType) -> Transaction:
        options = TransactionOptions(
            transaction_timeout_millis=_TRANSACTION_SECONDS * 1000,
            schema_lock_acquire_timeout_millis=RETRY_SECONDS * 1000,
        )
        return driver.transaction(self.address.database, kind, options)

    def _watched(self, work: Callable[[Driver], T], may_be_silent: Callable[[], bool] = lambda: False) -> T:
        """The driver's time-out covers no query or commit. So wait only for as long as the server answers pings."""
        try:
            driver = self._drivers.get(os.getpid()) or self._connect()
            job = started(lambda: work(driver))
            while not wait([job], _PING_SECONDS).done:
                # Asked twice, since a commit may begin while a ping is under way.
                if not may_be_silent() and (failure := self._ping(driver, job)) and not may_be_silent():
                    raise failure
            return job.result()
        except (TypeDBDriverException, TimeoutError) as error:
            problem = self._worded("[CXN39]" if isinstance(error, TimeoutError) else str(error))
        self._drivers.pop(os.getpid(), None)
        raise problem

    def _ping(self, driver: Driver, job: "Future[Any]") -> BaseException | None:
        """Why the server gave no answer, unless the job has ended meanwhile."""
        ping = started(driver.server_version)
        wait([job, ping], self.address.timeout, FIRST_COMPLETED)
        if job.done():
            return None
        return ping.exception() if ping.done() else TimeoutError()

    def _connect(self) -> Driver:
        address = self.address
        if address.ca:
            tls = DriverTlsConfig.enabled_with_root_ca(address.ca)
        else:
            tls = DriverTlsConfig.enabled_with_native_root_ca() if address.tls else DriverTlsConfig.disabled()
        options = DriverOptions(tls, request_timeout_millis=round(address.timeout * 1000))
        connecting = started(lambda: TypeDB.driver(list(address.servers), self._credentials, options))
        if not wait([connecting], address.timeout * len(address.servers) + 1).done:
            raise TimeoutError
        return self._drivers.setdefault(os.getpid(), connecting.result())

    def _worded(self, message: str) -> StoreError:
        cause = next((cause for pattern, cause in _CAUSES.items() if re.search(pattern, message)), None)
        if cause is None:
            return _Lost(f"{self.address} failed: {' '.join(message.partition('Caused:')[0].split())[:400]}")
        return (StoreError if "[CXN39]" in message else _Lost)(f"{self.address} {cause}")


def _credentials(address: Address) -> Credentials:
    username, password = os.environ.get("TYPEDB_USERNAME"), os.environ.get("TYPEDB_PASSWORD")
    if not address.loopback and not (username and password):
        raise StoreError(f"{address} needs credentials. Set TYPEDB_USERNAME and TYPEDB_PASSWORD")
    if any("\udc80" <= character <= "\udcff" for character in f"{username}{password}"):
        raise StoreError("TYPEDB_USERNAME or TYPEDB_PASSWORD is not UTF-8 text")
    # These are what a new server starts with.
    return Credentials(username or "admin", password or "password")
