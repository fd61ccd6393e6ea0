import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import pytest


@pytest.fixture(autouse=True)
def no_similarity(monkeypatch):
    monkeypatch.setenv("AFFORDKIT_EMBEDDER", "none")


@pytest.fixture
def waits(monkeypatch):
    """The pauses that were asked for, none of which is taken."""
    asked = []
    monkeypatch.setattr(time, "sleep", asked.append)
    return asked


@pytest.fixture
def source_server(waits, monkeypatch):
    """A loopback server. Set `.reply` to a function from a request to status, headers and body."""
    pytest.importorskip("requests")
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    state = SimpleNamespace(requests=[], reply=None)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            request = SimpleNamespace(headers=self.headers, query=dict(parse_qsl(urlsplit(self.path).query)))
            state.requests.append(request)
            if not (reply := state.reply(request)):  # It hangs up.
                return
            status, headers, body = reply
            self.send_response(status)
            for name, value in {"Content-Length": len(body), **headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        state.url = f"http://127.0.0.1:{server.server_port}"
        yield state
        server.shutdown()
