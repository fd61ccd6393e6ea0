"""A client for OpenAI-compatible servers: Ollama, llama.cpp, vLLM and hosted ones."""

import json
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, quote_plus, urlsplit

from affordkit.knowledge.hosts import is_loopback
from affordkit.schema.draft import LanguageModelError, Message, PromptRefusedError, Reply
from affordkit.schema.errors import InputError, needs_extra, printable

with needs_extra("draft"):
    import requests
    import urllib3

KEY_VARIABLE = "AFFORDKIT_LLM_KEY"
TRIES = 4
LONGEST_WAIT_S = 90
MAX_REPLY_BYTES = 2_000_000
_CONNECT_S = 10
_SHORTEST_KEY = 8
"""A shorter one is a placeholder, such as `ollama`, and may be a word of a reply."""
_BUSY = frozenset({408, 429, 500, 502, 503, 504, 529})
_ABOUT_THE_PROMPT = frozenset({400, 413, 422})
_MENDS = {
    401: f"Put the server's key in {KEY_VARIABLE}",
    403: f"Check the key in {KEY_VARIABLE}",
    404: "Check the model's name, and that the URL ends in /v1",
}


class ServerModel:
    """It speaks to the one URL that it is given, and follows no redirect. The key goes into one header only."""

    def __init__(
        self,
        url: str,
        model: str,
        *,
        key: str | None = None,
        timeout: float = 300,
        max_tokens: int = 2000,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self.name, self._key, self._timeout, self._sleep = model, (key or "").strip(), timeout, sleep
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError(f"the key in {KEY_VARIABLE} is not one line of ASCII")
        self._url, self._shown, host = _endpoint(url)
        query = urlsplit(self._url).query
        secrets = {self._key, query, *(form for _, value in parse_qsl(query) for form in (value, quote_plus(value)))}
        self._secrets = sorted(filter(None, secrets), key=len, reverse=True)
        self._options: dict[str, Any] = {"temperature": 0, "max_tokens": max_tokens}
        self._session = requests.Session()
        # What is meant for this machine must not go to a proxy. Servers often give their address as 0.0.0.0.
        self._session.trust_env = not (is_loopback(host) or host in ("0.0.0.0", "::"))

    def complete(self, messages: Sequence[Message], *, schema: Mapping[str, Any]) -> Reply:
        request = {
            "model": self.name,
            "messages": [message.model_dump() for message in messages],
            "stream": False,
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": "entries", "strict": True, "schema": schema},
            },
        }
        tries = 0
        while True:
            wait = 2.0**tries
            try:
                status, asked, body = self._post({**request, **self._options})
            except (requests.exceptions.SSLError, requests.exceptions.InvalidURL) as error:
                raise self._error(f"cannot be used ({type(error).__name__})", "Check the URL") from None
            except (requests.Timeout, urllib3.exceptions.ReadTimeoutError, TimeoutError):
                problem, mend = f"gave no reply within {self._timeout:g} s", "Raise --timeout"
            except (requests.RequestException, urllib3.exceptions.HTTPError):
                problem, mend = "could not be reached", "Is the server running?"
            else:
                if status == 200:
                    return self._reply(body)
                if status == 400 and self._dropped_option(body):
                    continue
                problem, mend = f"answered {status}{self._complaint(body)}", "Try again later"
                if status in _ABOUT_THE_PROMPT:
                    raise PromptRefusedError(f"{self._shown} {problem}")
                if status not in _BUSY:
                    moved = "Redirects are not followed: give the final URL" if 300 <= status < 400 else ""
                    raise self._error(problem, _MENDS.get(status, moved))
                wait = float(asked) if asked.isdecimal() else wait
            if wait > LONGEST_WAIT_S:
                raise self._error(f"{problem}, and asks for a wait of {wait:.0f} s", "Try again then")
            if (tries := tries + 1) >= TRIES:
                raise self._error(f"{problem}, on the last of {TRIES} tries", mend)
            self._sleep(wait)

    def _post(self, request: Mapping[str, Any]) -> tuple[int, str, bytes]:
        deadline, body = time.monotonic() + self._timeout, b""
        limits = (min(_CONNECT_S, self._timeout), self._timeout)
        with self._session.post(
            self._url, json=request, auth=self._sign, timeout=limits, stream=True, allow_redirects=False
        ) as response:
            # `read1` returns what has come, so that a server which drips bytes cannot outlast the deadline.
            while chunk := response.raw.read1(65536, decode_content=True):
                if len(body := body + chunk) > MAX_REPLY_BYTES:
                    raise self._error(f"sent over {MAX_REPLY_BYTES // 10**6} MB", "Check the URL")
                if time.monotonic() > deadline:
                    raise TimeoutError
            return response.status_code, response.headers.get("Retry-After", "").strip(), body

    def _sign(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        """Given even without a key, since requests would otherwise send what it finds in .netrc."""
        if self._key:
            request.headers["Authorization"] = f"Bearer {self._key}"
        return request

    def _reply(self, body: bytes) -> Reply:
        try:
            choice = json.loads(body)["choices"][0]
            text = choice["message"].get("content") or ""
            return Reply(
                text=self._scrubbed(text, shortest=_SHORTEST_KEY), complete=choice.get("finish_reason") != "length"
            )
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            problem = f"did not answer as an OpenAI-compatible server does{self._complaint(body)}"
            raise self._error(problem, "Check that the URL ends in /v1") from None

    def _dropped_option(self, body: bytes) -> bool:
        """Hosted reasoning models take no temperature, and know the token limit by another name."""
        refused = _error_field(body, "param")
        if refused not in self._options:
            return False
        value = self._options.pop(refused)
        if refused == "max_tokens":
            self._options["max_completion_tokens"] = value
        return True

    def _complaint(self, body: bytes) -> str:
        said = " ".join(printable(self._scrubbed(_error_field(body, "message"))).split())
        return f" ({said[:200]})" if said else ""

    def _scrubbed(self, text: str, *, shortest: int = 0) -> str:
        """Some servers quote the key, or the URL's query."""
        for secret in (secret for secret in self._secrets if len(secret) >= shortest):
            text = text.replace(secret, "[key]")
        return text.encode(errors="replace").decode()

    def _error(self, problem: str, mend: str) -> LanguageModelError:
        return LanguageModelError(f"{self._shown} {problem}" + (f". {mend}" if mend else ""))


def _error_field(body: bytes, name: str) -> str:
    with suppress(ValueError, AttributeError, RecursionError):
        data = json.loads(body)
        error = data.get("error", data)
        return error if isinstance(error, str) else str(error.get(name) or "")
    return ""


def _endpoint(url: str) -> tuple[str, str, str]:
    """Where to post, the same without its query (which may hold a secret), and the host."""
    mend = "Write it like http://localhost:11434/v1"
    try:
        parts = urlsplit(url.strip())
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound:
        raise InputError("the model's URL cannot be read", mend=mend)
    if "@" in parts.netloc:
        raise InputError("the model's URL holds a user name or a password", mend=f"Put the key in {KEY_VARIABLE}")
    path = (parts.path.rstrip("/").removesuffix("/chat/completions") or "/v1") + "/chat/completions"
    parts = parts._replace(path=path, fragment="")
    return parts.geturl(), parts._replace(query="").geturl(), str(parts.hostname)
