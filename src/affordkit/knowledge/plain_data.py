"""Pickles that hold data only: containers, numbers, texts and the value types of the packs and the graph."""

import dataclasses
import io
import pickle
import sys
from typing import Any

_CONTAINERS = {("collections", name) for name in ("Counter", "OrderedDict", "defaultdict")}
_CONTAINERS |= {("builtins", name) for name in ("dict", "frozenset", "list", "set", "tuple")}
_INDEXES = tuple(f"affordkit.knowledge.{name}" for name in ("categories", "graph", "labels", "packages", "packs"))
"""Like the schema's, their classes only hold what they are given."""


class NotPlainDataError(Exception):
    """A pickle names something other than a value type, or does not fit it."""


def dumps(value: object) -> bytes:
    _Pickler(stream := io.BytesIO(), pickle.HIGHEST_PROTOCOL).dump(value)
    return stream.getvalue()


def loads(data: bytes) -> Any:
    """It imports no module and calls no function."""
    try:
        return _Unpickler(io.BytesIO(data)).load()
    except Exception as error:  # Unpickling may raise nearly anything.
        raise NotPlainDataError(str(error)) from error


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        """A frozen dataclass with slots loads much faster through its constructor than through its state."""
        kind = type(value)
        if dataclasses.is_dataclass(kind) and not hasattr(value, "__dict__") and not hasattr(kind, "__post_init__"):
            fields = dataclasses.fields(kind)
            if all(field.init and not field.kw_only for field in fields):
                return kind, tuple(getattr(value, field.name) for field in fields)
        return NotImplemented


class _Unpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        found = vars(sys.modules[module]).get(name) if module in sys.modules else None
        if isinstance(found, type) and found.__module__ == module and _is_value_type(found):
            return found
        raise pickle.UnpicklingError(f"{module}.{name} is no value type")


def _is_value_type(kind: type) -> bool:
    module = kind.__module__
    if (module, kind.__name__) in _CONTAINERS or module.startswith("affordkit.schema.") or module in _INDEXES:
        return True
    return module.startswith("affordkit.knowledge.") and (dataclasses.is_dataclass(kind) or issubclass(kind, tuple))
