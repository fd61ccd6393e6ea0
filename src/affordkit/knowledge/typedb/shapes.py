"""The few ways in which a field's value is laid out as attributes and statements."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum
from typing import Any, Protocol

from pydantic import BaseModel

from affordkit.knowledge.typedb.nodes import Node, TermNodes


@dataclass(frozen=True)
class WriteContext:
    """What is needed to write a value: the shared terms, and the names by which a step is split."""

    term: TermNodes
    verbs: Collection[str]
    categories: Collection[str]


class Shape(Protocol):
    """Writes a field's value into a node, and reads it back."""

    def write(self, node: Node, value: Any, words: WriteContext) -> None: ...

    def read(self, node: Node) -> Any:
        """Plain data, as in a pack's file. None where the node says nothing."""


@dataclass(frozen=True)
class Attribute:
    """A value that is held in one attribute."""

    label: str

    def write(self, node: Node, value: Any, words: WriteContext) -> None:
        node.has[self.label] = value.value if isinstance(value, Enum) else value

    def read(self, node: Node) -> Any:
        return node.has.get(self.label)


class TruthKey:
    """The words `true` and `false`, which are the keys of priors."""

    def write(self, node: Node, value: Any, words: WriteContext) -> None:
        node.has["truth"] = value == "true"

    def read(self, node: Node) -> Any:
        return str(node.has["truth"]).lower()


class Scalar:
    """True or false, a number or a text."""

    def write(self, node: Node, value: Any, words: WriteContext) -> None:
        node.has[{bool: "truth", float: "amount", str: "text"}[type(value)]] = value

    def read(self, node: Node) -> Any:
        return next((node.has[label] for label in ("truth", "amount", "text") if label in node.has), None)


@dataclass(frozen=True)
class Term:
    """A name that is held as a link to its shared node."""

    role: str
    type: str

    def write(self, node: Node, value: Any, words: WriteContext) -> None:
        node.link(self.role, words.term(self.type, value))

    def read(self, node: Node) -> Any:
        return node.name_of(self.role)


@dataclass(frozen=True)
class Listed:
    """A statement for each item."""

    label: str
    item: Shape

    def write(self, node: Node, value: Any, words: WriteContext) -> None:
        for position, item in enumerate(value):
            self.item.write(node.state(self.label, position=position), item, words)

    def read(self, node: Node) -> Any:
        if self.label not in node.statements:
            return None
        return [_item(self.item, statement) for statement in node.stated(self.label)]


@dataclass(frozen=True)
class Keyed:
    """A statement for each key."""

    label: str
    key: Shape
    item: Shape

    def write(self, node: Node, value: Any, words: WriteContext) -> None:
        for position, (key, item) in enumerate(value.items()):
            statement = node.state(self.label, position=position)
            self.key.write(statement, key, words)
            if item is None:
                statement.has["is-null"] = True
            else:
                self.item.write(statement, item, words)

    def read(self, node: Node) -> Any:
        if self.label not in node.statements:
            return None
        return {self.key.read(statement): _item(self.item, statement) for statement in node.stated(self.label)}


def _item(shape: Shape, statement: Node) -> Any:
    if statement.has.get("is-null"):
        return None
    found = shape.read(statement)
    return {Listed: [], Keyed: {}}.get(type(shape)) if found is None else found


@dataclass(frozen=True)
class Nested:
    """One statement that holds a model, or an attribute where a name stands for it."""

    label: str
    record: Shape
    by_name: str = ""

    def write(self, node: Node, value: Any, words: WriteContext) -> None:
        if isinstance(value, str):
            node.has[self.by_name] = value
        else:
            self.record.write(node.state(self.label), value, words)

    def read(self, node: Node) -> Any:
        found = node.stated(self.label)
        return self.record.read(found[-1]) if found else node.has.get(self.by_name)


class ModelShape:
    """The fields that a model was given. One with no shape of its own is the attribute of its name."""

    def __init__(self, model: type[BaseModel], /, **shapes: Shape) -> None:
        self.model = model
        self.fields = {name: shapes.get(name) or Attribute(name.replace("_", "-")) for name in model.model_fields}

    def write(self, node: Node, value: Any, words: WriteContext) -> None:
        for name, shape in self.fields.items():
            if name not in value.model_fields_set:
                continue
            if (given := getattr(value, name)) is None:
                node.has.setdefault("given-null", []).append(name)
            elif given in ((), {}):
                node.has.setdefault("given-empty", []).append(name)
            else:
                shape.write(node, given, words)

    def read(self, node: Node) -> Any:
        data: dict[str, Any] = dict.fromkeys(node.has.get("given-null", ()))
        for name in node.has.get("given-empty", ()):
            field = self.model.model_fields.get(name)
            data[name] = {} if field and field.default_factory is dict else []
        for name, shape in self.fields.items():
            if (found := shape.read(node)) is not None:
                data[name] = found
        return data
