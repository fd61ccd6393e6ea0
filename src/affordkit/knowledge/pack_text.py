"""Changes entries in a pack's text by splicing, so that every other character stays as its author wrote it."""

import json
import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from ruamel.yaml import YAML

from affordkit.knowledge.documents import parse_document
from affordkit.schema.base import tidy
from affordkit.schema.errors import InputError

_WIDTH = 100


@dataclass
class _Span:
    """Where a value lies. `end` is after its last character, before any comment."""

    start: int
    end: int
    column: int
    flow: bool = False
    pairs: "dict[str, tuple[_Span, _Span]]" = field(default_factory=dict)


def entries_text(entries: Mapping[str, Mapping[str, Mapping[str, Any]]]) -> str:
    """Sections of entries, laid out as the built-in packs are."""
    return "".join(
        f"{section}:\n" + "".join(textwrap.indent(_block(name, entry, 2), "  ") for name, entry in named.items())
        for section, named in entries.items()
    )


class PackText:
    """A pack's text, in which single entries can be read and changed."""

    def __init__(self, text: str, name: str) -> None:
        self.text, self._name, self._is_json = text, name, name.lower().endswith(".json")
        self._newline = "\r\n" if "\r\n" in text else "\n"

    def entry(self, section: str, name: str) -> dict[str, Any] | None:
        found: dict[str, Any] | None = self._data().get(section, {}).get(name)
        return found

    def put(self, section: str, name: str, entry: Mapping[str, Any]) -> None:
        """Add an entry at the end of its section. One that it replaces is left above it as a comment."""
        expected, root = self._data(), self._root()
        expected.setdefault(section, {})[name] = dict(entry)
        sections = [value for _, value in root.pairs.values() if value.pairs and not value.flow]
        step = max(sections[0].column - root.column, 1) if sections else 2
        if section not in root.pairs:
            body = textwrap.indent(_block(name, entry, step), " " * step)
            self._append(root, section, {name: entry}, f"\n{section}:\n{body}")
        elif name not in (entries := root.pairs[section][1]).pairs:
            self._append(entries, name, entry, _block(name, entry, step))
        elif entries.flow:
            self._splice(entries.pairs[name][1].start, entries.pairs[name][1].end, self._inline(entry))
        else:
            key, value = entries.pairs[name]
            start, end, margin = key.start - key.column, self._line_end(value.end), " " * key.column
            old = "".join(f"{margin}# {line.removeprefix(margin)}\n" for line in self.text[start:end].splitlines())
            self._splice(start, end, old + textwrap.indent(_block(name, entry, step), margin).rstrip("\n"))
        self._verify(expected)

    def set_field(self, section: str, name: str, key: str, value: str) -> None:
        expected = self._data()
        expected[section][name][key] = value
        entry = self._root().pairs[section][1].pairs[name][1]
        if key in entry.pairs:
            self._splice(entry.pairs[key][1].start, entry.pairs[key][1].end, self._inline(value))
        else:
            self._append(entry, key, value, f"{key}: {self._inline(value)}\n")
        self._verify(expected)

    def _append(self, mapping: _Span, key: str, value: Any, block: str) -> None:
        last = next(reversed(mapping.pairs.values()), None)
        if not mapping.flow and last:
            end = self._line_end(last[1].end)
            deeper = re.compile(rf"(\s*\n {{{last[0].column + 1},}}#[^\r\n]*)+")  # Such comments belong to the last.
            end = comments.end() if (comments := deeper.match(self.text, end)) else end
            self._splice(end, end, "\n" + textwrap.indent(block, " " * last[0].column).rstrip("\n"))
            return
        pair = f"{self._inline(key)}: {self._inline(value)}"
        if last is None:
            self._splice(mapping.end - 1, mapping.end - 1, pair)
        else:
            own_line = not self.text[last[0].start - last[0].column : last[0].start].strip()
            self._splice(last[1].end, last[1].end, (",\n" + " " * last[0].column if own_line else ", ") + pair)

    def _inline(self, value: Any) -> str:
        return json.dumps(value, ensure_ascii=False) if self._is_json else _flow(value)

    def _line_end(self, position: int) -> int:
        return position + len(re.split(r"[\r\n]", self.text[position:], maxsplit=1)[0])

    def _splice(self, start: int, end: int, text: str) -> None:
        self.text = self.text[:start] + text.replace("\n", self._newline) + self.text[end:]

    def _data(self) -> dict[str, Any]:
        """Without shared values, with entries under their tidy names, and without the line ends after a `|` block."""
        written = json.dumps(parse_document(self.text, self._name, is_json=self._is_json).data)
        data = json.loads(
            written, object_hook=lambda m: {k: v.rstrip("\n") if type(v) is str else v for k, v in m.items()}
        )
        return {k: {tidy(n): e for n, e in v.items()} if isinstance(v, dict) else v for k, v in data.items()}

    def _verify(self, expected: Mapping[str, Any]) -> None:
        try:
            sound = self._data() == expected
        except InputError:
            sound = False
        if not sound:
            mend = "Write out the anchors and aliases of that section, or name another file"
            raise InputError("it cannot be changed without changing other entries too", file=self._name, mend=mend)

    def _root(self) -> _Span:
        # The pure parser counts characters, where the C one counts bytes. It takes no tab between JSON's tokens.
        text = re.sub("[\t\u00a0]", " ", self.text)
        events = iter(list(YAML(typ="safe", pure=True).parse(text))[2:])
        return _span(next(events), events, text)


def _span(event: Any, events: Iterator[Any], text: str) -> _Span:
    start, end = event.start_mark.index, event.end_mark.index
    span = _Span(start, start + len(text[start:end].rstrip()), event.start_mark.column)
    if type(event).__name__.endswith("StartEvent"):
        inside = []
        while not type(item := next(events)).__name__.endswith("EndEvent"):
            inside.append((item, _span(item, events, text)))
        for (_, before), (_, empty) in pairwise(inside):
            if empty.start == empty.end:  # The parser puts an empty value where the next token starts.
                empty.start = empty.end = before.end + 1
        span.flow = bool(event.flow_style)
        span.end = item.end_mark.index if span.flow else inside[-1][1].end
        if type(event).__name__ == "MappingStartEvent":
            span.pairs = {tidy(k.value): (key, v) for (k, key), (_, v) in zip(inside[::2], inside[1::2], strict=True)}
    return span


def _block(name: str, entry: Mapping[str, Any], step: int) -> str:
    head, margin = f"{_flow(name)}:", " " * step
    if len(line := f"{head} {_flow(entry)}") <= _WIDTH and len(entry) <= 2 and "steps" not in entry:
        return line + "\n"
    lines = [head]
    for key, value in entry.items():
        if isinstance(value, list) and value and (isinstance(value[0], dict) or len(_flow(value)) > _WIDTH):
            lines += [f"{margin}{key}:", *(f"{margin * 2}- {_flow(item)}" for item in value)]
        else:
            lines.append(f"{margin}{key}: {_flow(value)}")
    return "\n".join(lines) + "\n"


def _flow(value: Any) -> str:
    """On one line, and quoted so that it reads the same inside brackets and outside them."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_flow, value)) + "]"
    if not isinstance(value, str):
        return json.dumps(value)
    if re.fullmatch(r"[^\W\d][\w./'-]*( [\w./'-]+)*", value) and value.lower() not in ("true", "false", "null"):
        return value
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in json.dumps(value, ensure_ascii=False))
