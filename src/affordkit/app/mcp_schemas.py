"""Restates tools' JSON Schemas in the subset that the common MCP clients accept."""

from collections.abc import Callable
from typing import Any

Schema = dict[str, Any]

_PLAIN = {"type", "description", "enum", "properties", "required", "items", "additionalProperties", "anyOf"}
_BOUNDS = {"minimum", "maximum", "minItems", "maxItems", "maxLength"}


def for_input(schema: Schema) -> Schema:
    """Without references, tuples, nulls or rare keywords. The server still checks all that is left out."""
    definitions = schema.get("$defs", {})

    def plain(node: Schema) -> Schema:
        if "$ref" in node:
            node = _mapped(definitions[node["$ref"].rpartition("/")[2]], plain) | node
        node = {key: value for key, value in _without_tuple(node).items() if key in _PLAIN | _BOUNDS}
        if not (given := node.pop("anyOf", None)):
            return node
        options = [inner | node for each in given for inner in each.get("anyOf", [each]) if inner.get("type") != "null"]
        return options[0] if len(options) == 1 else {"anyOf": options}  # Gemini allows nothing beside an anyOf.

    return _mapped(schema, plain) | {"additionalProperties": False}


def for_output(schema: Schema) -> Schema:
    """Clients check results against it, so it keeps its nulls, and its references since a goal can nest."""
    return _mapped(schema, _without_tuple)


def _without_tuple(node: Schema) -> Schema:
    if "prefixItems" not in node:
        return node
    kinds = [kind for number, kind in enumerate(node["prefixItems"]) if kind not in node["prefixItems"][:number]]
    rest = {key: value for key, value in node.items() if key != "prefixItems"}
    return rest | {"items": kinds[0] if len(kinds) == 1 else {"anyOf": kinds}}


def _mapped(node: Schema, change: Callable[[Schema], Schema]) -> Schema:
    """Changes each schema within it, the innermost first."""
    found = dict(node)
    for key, value in node.items():
        if key in ("properties", "$defs"):
            found[key] = {name: _mapped(each, change) for name, each in value.items()}
        elif key in ("anyOf", "prefixItems"):
            found[key] = [_mapped(each, change) for each in value]
        elif key in ("items", "additionalProperties") and isinstance(value, dict):
            found[key] = _mapped(value, change)
    return change(found)
