"""How servers differ within OpenAI's protocol: what they refuse in a request, and how they say so."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any

from affordkit.schema.draft import Message

_BOUNDS = frozenset({"minItems", "maxItems", "minLength", "maxLength", "minimum", "maximum", "exclusiveMinimum"})
_OF_SCHEMA = re.compile(r"schema|response.format|json.(mode|object|output)|m(in|ax)Items|invalid argument", re.I)
_OF_LENGTH = re.compile(r"context (length|window|size)|prompt is too long", re.I)
_OF_KEY = re.compile(r"API.key (not valid|expired)|valid API key", re.I)
_OF_ACCOUNT = re.compile(r"insufficient_quota|credit balance|FAILED_PRECONDITION")


class Enforcement(IntEnum):
    """How a server holds the reply to the schema, the strictest first. Every reply is validated here anyway."""

    SCHEMA = 0
    SCHEMA_WITHOUT_BOUNDS = 1
    JSON = 2
    NONE = 3


@dataclass(frozen=True, slots=True)
class Complaint:
    """The body of an error."""

    message: str = ""
    parameter: str = ""
    code: str = ""
    wait: str = ""
    """Seconds, where the server names them in the body and not in Retry-After."""

    @classmethod
    def read(cls, body: bytes) -> "Complaint":
        with suppress(ValueError, AttributeError, LookupError, TypeError, RecursionError):
            data = json.loads(body)
            data = data[0] if isinstance(data, list) else data  # Gemini's errors are lists.
            error = data.get("error") or data.get("detail") or data
            if not isinstance(error, dict):
                return cls(str(error))
            delay = re.search(r'"retryDelay": "(\d+)', json.dumps(error.get("details")))
            code = f"{error.get('code')} {error.get('status')}"
            return cls(str(error.get("message") or ""), str(error.get("param") or ""), code, delay[1] if delay else "")
        return cls()

    @property
    def is_about_key(self) -> bool:
        """Gemini answers a wrong key with 400."""
        return bool(_OF_KEY.search(self.message))

    @property
    def is_about_account(self) -> bool:
        """Neither waiting nor another prompt will help."""
        return bool(_OF_ACCOUNT.search(f"{self.code} {self.message}"))


@dataclass(frozen=True, slots=True)
class Dialect:
    """The form of request that one server takes. It is learned from refusals, since gateways hide who is behind."""

    max_tokens: int
    limit_name: str = "max_tokens"
    has_temperature: bool = True
    enforcement: Enforcement = Enforcement.SCHEMA

    def request(self, model: str, messages: Sequence[Message], schema: Mapping[str, Any]) -> dict[str, Any]:
        chat = [message.model_dump() for message in messages]
        request = {"model": model, "messages": chat, "stream": False, self.limit_name: self.max_tokens}
        if self.has_temperature:
            request["temperature"] = 0
        if self.enforcement < Enforcement.JSON:
            sent = schema if self.enforcement is Enforcement.SCHEMA else _without_bounds(schema)
            form = {"name": "entries", "strict": True, "schema": sent}
            return request | {"response_format": {"type": "json_schema", "json_schema": form}}
        chat[0]["content"] += f"\n\nThe reply is JSON that follows this schema: {json.dumps(schema)}"
        return request | ({"response_format": {"type": "json_object"}} if self.enforcement is Enforcement.JSON else {})

    def without(self, complaint: Complaint) -> "Dialect | None":
        """The dialect that leaves out what was refused. None if the complaint is about something else."""
        said = f"{complaint.parameter} {complaint.message}"
        if _OF_LENGTH.search(said):
            return None
        if self.has_temperature and "temperature" in said:
            return replace(self, has_temperature=False)
        is_renamed = "max_completion_tokens" in said or (complaint.parameter == "max_tokens" and not complaint.message)
        if self.limit_name == "max_tokens" and is_renamed:
            return replace(self, limit_name="max_completion_tokens")
        if self.enforcement < Enforcement.NONE and _OF_SCHEMA.search(said):
            return replace(self, enforcement=Enforcement(self.enforcement + 1))
        return None


def key_header(host: str, path: str, key: str) -> tuple[str, str]:
    """Azure takes its keys in a header of its own, and only the tokens of Entra ID, which are JWTs, as a bearer."""
    is_azure = host.endswith(".azure.com") or "/openai/deployments/" in path
    return ("api-key", key) if is_azure and not key.startswith("eyJ") else ("Authorization", f"Bearer {key}")


def _without_bounds(schema: Mapping[str, Any]) -> Any:
    def loosened(node: dict[str, Any]) -> dict[str, Any]:
        gone = _BOUNDS | {"enum"} if node.get("type") == "number" else _BOUNDS
        return {key: value for key, value in node.items() if key not in gone}

    return json.loads(json.dumps(schema), object_hook=loosened)
