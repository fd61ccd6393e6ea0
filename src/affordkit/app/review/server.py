"""Puts the routes together, and serves them on loopback."""

import os
import secrets
import socket
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response

from affordkit.app.review import log_routes, routes
from affordkit.app.review.guard import AccessGuard
from affordkit.schema.errors import AffordkitError, InputError
from affordkit.workflows.curation import Desk
from affordkit.workflows.curation.asking import Asker
from affordkit.workflows.labelling.session import Session

DEFAULT_PORT = 8765
_STATIC = Path(__file__).parent / "static"
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def build_app(
    desk: Desk, asker: Asker, session: Session | None, token: str, model: log_routes.ModelSource | None = None
) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.add_middleware(AccessGuard, token=token)
    app.include_router(routes.detections(session, desk), prefix=f"/{token}/api")
    app.include_router(routes.photos(session), prefix=f"/{token}/api")
    app.include_router(routes.drafts(desk), prefix=f"/{token}/api")
    app.include_router(log_routes.unplanned(desk, model), prefix=f"/{token}/api")
    app.include_router(routes.asking(asker, session), prefix=f"/{token}/api")
    files = {file.name: file for file in _STATIC.iterdir() if file.suffix in _TYPES}

    @app.get(f"/{token}/")
    @app.get(f"/{token}/static/{{name}}")
    def static(name: str = "index.html") -> Response:
        file = files.get(name)
        return Response(file.read_bytes(), media_type=_TYPES[file.suffix]) if file else Response(status_code=404)

    @app.exception_handler(AffordkitError)
    @app.exception_handler(OSError)
    def refused(request: Request, error: Exception) -> Response:
        return JSONResponse({"error": routes.encodable(str(error))}, 400)

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> Response:
        fault = error.errors()[0]
        return JSONResponse({"error": routes.encodable(f"{fault['loc'][-1]}: {fault['msg']}")}, 422)

    return app


def new_token() -> str:
    """Other accounts on this machine can reach loopback too. They cannot guess this."""
    return secrets.token_hex(16)


def address_of(listener: socket.socket, token: str) -> str:
    return f"http://127.0.0.1:{listener.getsockname()[1]}/{token}/"


def listen(port: int | None) -> socket.socket:
    """Without a port, the usual one, or any other if that is taken."""
    try:
        return socket.create_server(("127.0.0.1", DEFAULT_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)
        reason = os.strerror(error.errno or 0)
        raise InputError(f"port {port} cannot be used: {reason}", mend="Choose another with --port") from None


def server_for(app: FastAPI) -> uvicorn.Server:
    options = {"log_level": "warning", "lifespan": "off", "ws": "none", "proxy_headers": False}
    return uvicorn.Server(uvicorn.Config(app, timeout_graceful_shutdown=5, **options))  # type: ignore[arg-type]
