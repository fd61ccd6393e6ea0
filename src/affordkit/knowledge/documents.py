"""Reads YAML and JSON input, and turns each fault in it into one error with a file, a line and a mend."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from affordkit.schema.base import tidy
from affordkit.schema.errors import InputError, did_you_mean

MAX_FILE_BYTES = 20_000_000
MAX_DATA_SET_BYTES = 500_000_000
"""For the labels of many images, which no person writes."""
MAX_DEPTH = 30

M = TypeVar("M", bound=BaseModel)
Location = Sequence[str | int]

_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None, ".nan": float("nan")}
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")
_QUOTED = re.compile(r'"(?:[^"\\\n]|\\.)*"')
_ESCAPE = re.compile(r"(\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2})|\\.")


@dataclass(frozen=True)
class Document:
    """Plain data, and the text that it came from if there was one."""

    data: Any
    name: str
    text: str | None = None

    def error(self, location: Location, problem: str, mend: str = "") -> InputError:
        where = ".".join(str(part) for part in location)
        problem = f"{where}: {problem}" if where else problem
        return InputError(problem, file=self.name, line=self._line(location), mend=mend)

    def validated(self, model: type[M]) -> M:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            # Causes first: a newer format brings unknown fields, and a misspelt field shows as a missing one too.
            fault = min(error.errors(), key=lambda f: (f["loc"] != ("format",), f["type"] != "extra_forbidden"))
            raise self.error(self._within(fault["loc"], fault["type"]), *_explained(fault, model)) from None

    def _within(self, location: Location, kind: str) -> Location:
        """The part of pydantic's location that is in the data, without its names for union members."""
        kept, data = [], self.data
        for part in location:
            if (isinstance(data, dict) and part in data) or (isinstance(data, list) and part in range(len(data))):
                kept.append(part)
                data = data[part]  # type: ignore[index]
        return [*kept, location[-1]] if kind == "missing" else kept

    def _line(self, location: Location) -> int | None:
        if self.text is None:
            return None
        lines: dict[tuple[str, ...], int] = {}
        try:
            _Builder(self.text, self.name, lines).document()
        except InputError:
            return None
        path = tuple(_folded(part) for part in location)
        return next((lines[path[:size]] for size in range(len(path), 0, -1) if path[:size] in lines), 1)


def read_document(path: str | PathLike[str], *, limit: int = MAX_FILE_BYTES) -> Document:
    return parse_document(read_text(path, limit=limit), str(path), is_json=Path(path).suffix.lower() == ".json")


def read_text(path: str | PathLike[str], *, limit: int = MAX_FILE_BYTES) -> str:
    file, name = Path(path).expanduser(), str(path)
    try:
        with file.open("rb") as stream:
            raw = stream.read(limit + 1)
        if len(raw) > limit:
            raise InputError(f"it is over the limit of {limit // 10**6} MB", file=name, mend="Split it")
        return raw.decode("utf-8-sig")
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", file=name) from None
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise InputError("this is not UTF-8 text", file=name, line=line, mend="Save the file as UTF-8") from None


def parse_document(text: str, name: str, *, is_json: bool = False) -> Document:
    if not text.strip():
        raise InputError("it is empty", file=name)
    if text.lstrip().startswith("```"):
        raise InputError("it starts with a Markdown fence", file=name, line=1, mend="Remove the ``` lines")
    text = text.replace("\u00a0", " ")  # No-break spaces come with text that is pasted from a page.
    return Document(_json(text, name) if is_json else _Builder(text, name).document(), name, text)


def _json(text: str, name: str) -> Any:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(mapping := dict(pairs)) < len(pairs):
            _Builder(text, name).document()  # JSON is YAML, and this names the key and its line.
        return mapping

    try:
        return json.loads(text, object_pairs_hook=unique)
    except json.JSONDecodeError as error:
        mend = "Check the commas, quotes and brackets, and remove any comments"
        raise InputError(f"not valid JSON: {error.msg}", file=name, line=error.lineno, mend=mend) from None
    except (RecursionError, ValueError):
        raise InputError("it is nested too deeply, or holds a number that is too long", file=name) from None


def _joined_surrogates(quoted: re.Match[str]) -> str:
    """JSON escapes an emoji as two halves, which the YAML parser refuses. YAML has one escape for it."""

    def joined(escape: re.Match[str]) -> str:
        return "\\U{:08x}".format(ord(json.loads(f'"{escape[1]}"'))) if escape[1] else escape[0]

    return _ESCAPE.sub(joined, quoted[0])


def _folded(key: str | int) -> str:
    return tidy(str(key))


class _Builder:
    """Builds data from the C parser's events: several times as fast as a loader, and it can bound depth and size."""

    def __init__(self, text: str, name: str, lines: dict[tuple[str, ...], int] | None = None) -> None:
        from ruamel.yaml import YAML

        self._events: Iterator[Any] = YAML(typ="safe").parse(
            _QUOTED.sub(_joined_surrogates, text) if "\\u" in text else text
        )
        self._name, self._lines = name, lines
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0

    def document(self) -> Any:
        from ruamel.yaml.error import YAMLError

        try:
            next(self._events)
            if type(next(self._events)).__name__ == "StreamEndEvent":
                raise InputError("it holds only comments", file=self._name)
            data = self._value(next(self._events), ())
            next(self._events)
            if type(event := next(self._events)).__name__ != "StreamEndEvent":
                raise self._error(event, "a second document starts here", "Remove the '---', or split the file")
        except YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            raise InputError(
                f"not valid YAML: {getattr(error, 'problem', None) or getattr(error, 'reason', error)}",
                file=self._name,
                line=mark.line + 1 if mark else None,
                mend="Check the brackets and quotes at or before this line, indent with spaces, and save as UTF-8",
            ) from None
        return data

    def _value(self, event: Any, path: tuple[str, ...]) -> Any:
        kind, before = type(event).__name__, self._values
        self._values += 1
        if len(path) > MAX_DEPTH:
            raise self._error(event, f"it is nested more than {MAX_DEPTH} deep")
        if kind == "ScalarEvent":
            value = event.value if event.style else _plain(event.value)
        elif kind == "AliasEvent":
            return self._alias(event)
        elif kind == "MappingStartEvent":
            value = self._mapping(path)
        else:
            value = []
            while type(item := next(self._events)).__name__ != "SequenceEndEvent":
                value.append(self._value(item, self._noted(path, str(len(value)), item)))
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _mapping(self, path: tuple[str, ...]) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        seen: dict[str, int] = {}
        while (kind := type(key := next(self._events)).__name__) != "MappingEndEvent":
            if kind != "ScalarEvent":
                raise self._error(key, "a key must be plain text")
            if (folded := _folded(key.value)) in seen:
                raise self._error(key, f"'{key.value}' is given twice", f"Merge it with line {seen[folded]}")
            seen[folded] = key.start_mark.line + 1
            mapping[key.value] = self._value(next(self._events), self._noted(path, folded, key))
        return mapping

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise self._error(event, f"'*{event.anchor}' refers to no finished anchor", "Put the text in quotes")
        value, size = self._anchors[event.anchor]
        self._values += size
        if self._values > MAX_FILE_BYTES // 4:
            raise self._error(event, "its aliases expand past the size limit")
        return value

    def _noted(self, path: tuple[str, ...], key: str, event: Any) -> tuple[str, ...]:
        if self._lines is not None:
            self._lines[(*path, key)] = event.start_mark.line + 1
        return (*path, key)

    def _error(self, event: Any, problem: str, mend: str = "") -> InputError:
        return InputError(problem, file=self._name, line=event.start_mark.line + 1, mend=mend)


def _plain(text: str) -> Any:
    """An unquoted scalar by YAML 1.2, in which `on` and `no` are words."""
    if len(text) < 6 and text.lower() in _CONSTANTS:
        return _CONSTANTS[text.lower()]
    if len(text) < 40 and _NUMBER.fullmatch(text):
        return int(text) if text.lstrip("+-").isdigit() else float(text)
    return text


def _explained(fault: Any, model: type[BaseModel]) -> tuple[str, str]:
    kind, found = fault["type"], fault["input"]
    if kind == "extra_forbidden" and fault["loc"][-1] == "<<":
        return "YAML 1.2 has no merge keys", "Write the fields out, or use is_a"
    if kind == "extra_forbidden":
        otherwise = "Inside { }, put a text with commas in quotes" if found is None else "Remove it"
        return "unknown field", did_you_mean(str(fault["loc"][-1]), _field_names(model), otherwise)
    if kind == "missing":
        return "it is missing", "Add 'format: 1' at the top" if fault["loc"] == ("format",) else "Add it"
    if kind == "value_error":
        return str(fault["ctx"]["error"]), ""
    if isinstance(found, float) and found != found:
        return "NaN is not a value", "Give a number"
    if found is None and kind in ("model_type", "dict_type"):
        return "found nothing", "Write {} for an entry with no fields"
    shown = "nothing" if found is None else repr(found)[:60]
    expected = re.sub(r"a valid dictionary.*", "a mapping of keys to values", fault["msg"])
    expected = expected.replace("a valid tuple", "a list").replace("a valid boolean", "true or false")
    return f"found {shown}", expected.replace("Input should", "It should")


def _field_names(annotation: Any, seen: frozenset[Any] = frozenset()) -> set[str]:
    """The field names of a model and of all the models in it."""
    if not (isinstance(annotation, type) and hasattr(annotation, "model_fields")):
        return {name for argument in get_args(annotation) for name in _field_names(argument, seen)}
    fields = {} if annotation in seen else annotation.model_fields
    own = {field.alias or name for name, field in fields.items()}
    return own.union(*(_field_names(field.annotation, seen | {annotation}) for field in fields.values()))
