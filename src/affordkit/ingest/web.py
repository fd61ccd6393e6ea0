"""Polite HTTP: one request at a time, and a wait when the server asks for one."""

import time
from collections.abc import Mapping
from datetime import datetime, timezone
from email.utils import parsedate_to_datetime
from importlib.metadata import version

from affordkit.ingest.files import shown
from affordkit.schema.errors import InputError, needs_extra
from affordkit.schema.fact import DownloadError

with needs_extra("ingest"):
    import requests

TRIES = 3
TIMEOUT_S = 60
LONGEST_WAIT_S = 90
BUSY = frozenset({429, 500, 502, 503, 504})
_DROPPED = (requests.ConnectionError, requests.Timeout, requests.exceptions.ChunkedEncodingError)
"""The last is a reply that breaks off, which urllib3's own retries do not cover."""


def session(contact: str | None = None) -> requests.Session:
    if contact and not (contact.isascii() and contact.isprintable()):
        raise InputError("a contact is an e-mail address or a web address, in ASCII on one line")
    opened = requests.Session()
    opened.headers["User-Agent"] = f"affordkit/{version('affordkit')}" + (f" ({contact})" if contact else "")
    return opened


def wait(response: requests.Response, attempt: int, problem: str) -> None:
    """Wait as long as the server asks before the next try, or give up with the problem."""
    asked = response.headers.get("Retry-After", "").strip()
    try:
        now = datetime.now(timezone.utc)
        seconds = int(asked) if asked.isdecimal() else (parsedate_to_datetime(asked) - now).total_seconds()
    except (TypeError, ValueError):
        seconds = 2**attempt
    if seconds > LONGEST_WAIT_S:
        raise DownloadError(f"{problem}, and asks for a wait of {seconds:.0f} s. Try again then")
    if attempt + 1 >= TRIES:
        raise DownloadError(f"{problem} on each of {TRIES} tries. Try again later")
    time.sleep(max(seconds, 0))


def get(
    client: requests.Session,
    url: str,
    *,
    params: Mapping[str, str] | None = None,
    headers: Mapping[str, str] | None = None,
    stream: bool = False,
) -> requests.Response:
    """A reply that carries data, or says 416 to a range. Anything else is an error that names the cause."""
    attempt = 0
    while True:
        try:
            response = client.get(url, params=params, headers=headers, stream=stream, timeout=TIMEOUT_S)
        except requests.RequestException as error:
            passes = isinstance(error, _DROPPED) and not isinstance(error, requests.exceptions.SSLError)
            if not passes or attempt + 1 >= TRIES:
                raise DownloadError(f"{shown(url)} could not be reached ({type(error).__name__})") from None
            time.sleep(2**attempt)
            attempt += 1
            continue
        problem = f"{shown(url)} answered {response.status_code} {response.reason}"
        if response.status_code == 416:
            return response
        if response.ok and "html" not in response.headers.get("Content-Type", ""):
            return response
        response.close()
        if response.ok:
            raise DownloadError(
                f"{shown(url)} answered with an HTML page, not the data. Is a log-in or a proxy in the way?"
            )
        if response.status_code not in BUSY:
            raise DownloadError(problem)
        wait(response, attempt, problem)
        attempt += 1
