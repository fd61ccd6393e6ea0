"""Lets only the page itself talk to the server, and only for someone who has its address."""

import re
import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY_BYTES = 40_000_000
# Any port will do, since an SSH tunnel may give the page another. A rebound DNS name has neither of these hosts.
_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class AccessGuard:
    """Middleware that checks each request's token, host and origin."""

    def __init__(self, app: ASGIApp, token: str) -> None:
        """Every path starts with the token. A cookie would also be sent to every other port of this machine."""
        self._app, self._token = app, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def stamped(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = _refusal(scope, self._token)
        app = JSONResponse({"error": refusal[1]}, refusal[0]) if refusal else self._app
        await app(scope, receive, stamped)


def _refusal(scope: Scope, token: str) -> tuple[int, str] | None:
    headers = Headers(scope=scope)
    host = headers.get("host", "").lower()
    if not _LOOPBACK.fullmatch(host):
        return 403, "this page answers only at 127.0.0.1 and localhost"
    given, _, path = scope["path"].removeprefix("/").partition("/")
    if not secrets.compare_digest(given.encode(), token.encode()):
        return 403, "open the whole address that `affordkit review` printed. It is new at each start"
    follows_link = (scope["method"], path, headers.get("sec-fetch-dest")) == ("GET", "", "document")
    foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin") and not follows_link
    if foreign or headers.get("origin", f"http://{host}") != f"http://{host}":
        return 403, "this page takes no requests from other sites"
    if scope["method"] not in ("GET", "HEAD"):
        if headers.get("content-type", "").partition(";")[0].strip() != "application/json":
            return 415, "send JSON"
        if not (length := headers.get("content-length", "")).isdecimal() or "transfer-encoding" in headers:
            return 411, "send a Content-Length"
        if int(length) > MAX_BODY_BYTES:
            return 413, f"the request is over {MAX_BODY_BYTES // 10**6} MB"
    return None
