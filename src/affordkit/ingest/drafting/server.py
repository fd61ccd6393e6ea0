"""A client for OpenAI-compatible servers: Ollama, llama.cpp, vLLM and hosted ones."""

import json
import re
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl, quote_plus, urlsplit

from affordkit.ingest.drafting.dialects import Complaint, Dialect, key_header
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
REASONING_STEP, MOST_FOR_REASONING = 4, 16
"""A model that spends its tokens on reasoning is asked again with more, up to this many times the limit."""
_CONNECT_S = 10
_SECRET_NAME = re.compile(r"key|token|secret|password|^sig$|^code$", re.IGNORECASE)
_KEY_WITHHELD = "The key was not sent, since http would show it to the network. Use https, or a tunnel to localhost"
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
    """It speaks to one URL, and follows no redirect. The key never crosses a network unencrypted."""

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
        self._dialect, self._most_tokens = Dialect(max_tokens), MOST_FOR_REASONING * max_tokens
        is_here = is_loopback(host) or host in ("0.0.0.0", "::")  # Servers often give their address as 0.0.0.0.
        in_clear = urlsplit(self._url).scheme == "http" and not is_here
        if in_clear and any(_SECRET_NAME.search(name) for name, _ in parse_qsl(query)):
            raise InputError("the model's URL holds a key, which http would send in the clear", mend="Use https")
        self._header = key_header(host, urlsplit(self._url).path, self._key) if self._key and not in_clear else None
        self._mends = _MENDS | (dict.fromkeys((401, 403), _KEY_WITHHELD) if self._key and in_clear else {})
        self._session = requests.Session()
        self._session.trust_env = not is_here  # What is meant for this machine must not go to a proxy.

    def complete(self, messages: Sequence[Message], *, schema: Mapping[str, Any]) -> Reply:
        dialect = self._dialect
        while True:
            status, body = self._answer(dialect.request(self.name, messages, schema))
            if status != 200:
                if not (other := dialect.without(Complaint.read(body))):
                    raise PromptRefusedError(f"{self._shown} answered {status}{self._complaint(body)}")
                dialect = other
            elif reply := self._reply(body):
                self._dialect = dialect  # Kept only now, so that one odd prompt does not weaken all later requests.
                return reply
            elif dialect.max_tokens < self._most_tokens:
                dialect = replace(dialect, max_tokens=REASONING_STEP * dialect.max_tokens)
            else:
                problem = f"the model spent its {dialect.max_tokens:,} tokens on reasoning"
                raise PromptRefusedError(f"{problem}. Raise --max-tokens, or choose another model")

    def _answer(self, request: Mapping[str, Any]) -> tuple[int, bytes]:
        """A reply, or a refusal of this very request. A busy server is waited for, and anything else is raised."""
        tries = 0
        while True:
            wait = 2.0**tries
            try:
                status, asked, body = self._post(request)
            except (requests.exceptions.SSLError, requests.exceptions.InvalidURL) as error:
                raise self._error(f"cannot be used ({type(error).__name__})", "Check the URL") from None
            except (requests.Timeout, urllib3.exceptions.ReadTimeoutError, TimeoutError):
                problem, mend = f"gave no reply within {self._timeout:g} s", "Raise --timeout"
            except (requests.RequestException, urllib3.exceptions.HTTPError):
                problem, mend = "could not be reached", "Is the server running?"
            else:
                if status == 200:
                    return status, body
                complaint = Complaint.read(body)
                problem, mend = f"answered {status}{self._complaint(body)}", "Try again later"
                if complaint.is_about_key or complaint.is_about_account:
                    raise self._error(problem, self._mends[401] if complaint.is_about_key else "Check the account")
                if status in _ABOUT_THE_PROMPT:
                    return status, body
                if status not in _BUSY:
                    moved = "Redirects are not followed: give the final URL" if 300 <= status < 400 else ""
                    raise self._error(problem, self._mends.get(status, moved))
                wait = float(asked if asked.isdecimal() else complaint.wait or wait)
            if wait > LONGEST_WAIT_S:
                raise self._error(f"{problem}, and asks for a wait of {wait:.0f} s", "Try again then")
            if (tries := tries + 1) >= TRIES:
                raise self._error(f"{problem}, on the last of {TRIES} tries", mend)
            self._sleep(wait)

    def _post(self, request: Mapping[str, Any]) -> tuple[int, str, bytes]:
        deadline, body = time.monotonic() + self._timeout, bytearray()
        limits = (min(_CONNECT_S, self._timeout), self._timeout)
        with self._session.post(
            self._url, json=request, auth=self._sign, timeout=limits, stream=True, allow_redirects=False
        ) as response:
            announced = response.raw.length_remaining or 0
            # Byte by byte, so that a server which drips them cannot outlast the deadline. A reply is a few kilobytes.
            for byte in response.raw.stream(1, decode_content=True):
                body += byte
                if max(announced, len(body)) > MAX_REPLY_BYTES:
                    raise self._error(f"sent over {MAX_REPLY_BYTES // 10**6} MB", "Check the URL")
                if time.monotonic() > deadline:
                    raise TimeoutError
            return response.status_code, response.headers.get("Retry-After", "").strip(), bytes(body)

    def _sign(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        """Given even without a key, since requests would otherwise send what it finds in .netrc."""
        if self._header:
            request.headers[self._header[0]] = self._header[1]
        return request

    def _reply(self, body: bytes) -> Reply | None:
        """None if reasoning left no room for it."""
        try:
            data = json.loads(body)
            finish, message = data["choices"][0].get("finish_reason"), data["choices"][0].get("message") or {}
            if refusal := message.get("refusal") or ("by its content filter" if finish == "content_filter" else ""):
                raise PromptRefusedError(f"the model declined this topic{self._quoted(refusal)}")
            text = self._scrubbed(message.get("content") or "", shortest=_SHORTEST_KEY)
            details = (data.get("usage") or {}).get("completion_tokens_details") or {}
            has_reasoned = details.get("reasoning_tokens") or not text.strip() or text.lstrip().startswith("<think>")
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            problem = f"did not answer as an OpenAI-compatible server does{self._complaint(body)}"
            raise self._error(problem, "Check that the URL ends in /v1") from None
        return None if finish == "length" and has_reasoned else Reply(text=text, complete=finish != "length")

    def _complaint(self, body: bytes) -> str:
        return self._quoted(Complaint.read(body).message)

    def _quoted(self, text: str) -> str:
        said = " ".join(printable(self._scrubbed(text)).split())
        return f" ({said[:200]})" if said else ""

    def _scrubbed(self, text: str, *, shortest: int = 0) -> str:
        """Some servers quote the key, or the URL's query."""
        for secret in (secret for secret in self._secrets if len(secret) >= shortest):
            text = text.replace(secret, "[key]")
        return text.encode(errors="replace").decode()

    def _error(self, problem: str, mend: str) -> LanguageModelError:
        return LanguageModelError(f"{self._shown} {problem}" + (f". {mend}" if mend else ""))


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
