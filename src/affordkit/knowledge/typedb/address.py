"""Reads `typedb://HOST:PORT[,HOST:PORT...]/DATABASE[?OPTION=VALUE&...]`."""

import re
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import parse_qsl

from pydantic import Field, FilePath, ValidationError

from affordkit.knowledge.hosts import is_loopback
from affordkit.schema.base import Model
from affordkit.schema.errors import InputError

DEFAULT_PORT = 1729

_URL = re.compile(r"(?i:typedb)://(?P<servers>[^/?]+)/(?P<database>\w[\w-]*)/?(\?(?P<options>.*))?")
_SERVER = re.compile(r"(?P<host>[\w.-]+|\[[0-9a-fA-F:.]+\])(:(?P<port>\d{1,5}))?", re.ASCII)


class _Options(Model):
    tls: bool | None = None
    ca: FilePath | None = None
    timeout: Annotated[float, Field(ge=0.1, le=3600)] = 5.0
    refresh: Annotated[float, Field(ge=0, le=31_536_000)] | None = None


@dataclass(frozen=True, slots=True)
class Address:
    """Where a database is, and how to connect to it."""

    servers: tuple[str, ...]
    database: str
    loopback: bool
    tls: bool
    ca: str | None
    timeout: float
    """Seconds for which a server may stay silent."""
    refresh: float | None
    """Seconds after which a change made directly in TypeQL is sure to be seen. None suits them to the graph."""

    def __str__(self) -> str:
        return f"typedb://{','.join(self.servers)}/{self.database}"


def parse_address(url: str) -> Address:
    """No message repeats the URL or an option's value, since a password may have been put there."""
    if "@" in url.partition("?ca=")[0].partition("&ca=")[0]:
        raise InputError("the store's URL must not hold credentials", mend="Set TYPEDB_USERNAME and TYPEDB_PASSWORD")
    parts = _URL.fullmatch(url.strip())
    found = [_SERVER.fullmatch(server.strip()) for server in parts["servers"].split(",")] if parts else []
    servers = [(match["host"], int(match["port"] or DEFAULT_PORT)) for match in found if match]
    if not parts or len(servers) < len(found) or not all(0 < port < 65536 for _, port in servers):
        mend = "Write it as typedb://HOST:PORT/DATABASE, with letters, digits, - and _ in the database's name"
        raise InputError("cannot read the store's URL", mend=mend)
    options = _options(parts["options"] or "")
    if options.ca and options.tls is False:
        raise InputError("the store's URL gives a certificate and turns TLS off", mend="Remove one of ca and tls")
    if options.ca and b"-----BEGIN CERTIFICATE-----" not in options.ca.read_bytes():
        raise InputError("the file that ca names in the store's URL is no PEM certificate", mend="Convert it to PEM")
    loopback = all(is_loopback(host) for host, _ in servers)
    return Address(
        servers=tuple(f"{host}:{port}" for host, port in servers),
        database=parts["database"],
        loopback=loopback,
        tls=bool(options.ca or not loopback) if options.tls is None else options.tls,
        ca=str(options.ca) if options.ca else None,
        timeout=options.timeout,
        refresh=options.refresh,
    )


def _options(query: str) -> _Options:
    try:
        return _Options.model_validate(dict(parse_qsl(query, keep_blank_values=True)))
    except ValidationError as error:
        fault = error.errors()[0]
    if fault["type"] == "extra_forbidden":
        raise InputError("the store's URL has an unknown option", mend=f"It takes {', '.join(_Options.model_fields)}")
    raise InputError(f"the option {fault['loc'][0]} in the store's URL is wrong", mend=fault["msg"])
