"""The TypeQL schema, and the types and roles that it declares."""

import re
from importlib.resources import files

STORE_FORMAT = 2
"""Raise it with any addition to the schema: an older engine would pass over what it does not know, rules included."""
MARKER = "affordkit-store"
ANCHOR = "anchor"
TERMS = ("category", "state", "verb")
OWNER = "owner"

TYPES_TQL, FUNCTIONS_TQL = (
    files("affordkit.schema").joinpath(name).read_text(encoding="utf-8") for name in ("graph.tql", "questions.tql")
)

_DECLARED = re.findall(r"^(entity|relation|attribute) ([\w-]+)([^;]*);", re.sub("#.*", "", TYPES_TQL), re.MULTILINE)

LABELS = frozenset(label for _, label, _ in _DECLARED)
ATTRIBUTES = frozenset(label for kind, label, _ in _DECLARED if kind == "attribute")
_OF_GRAPH = [(kind, label, body) for kind, label, body in _DECLARED if label not in (MARKER, ANCHOR)]
ROLES = {label: re.findall(r"relates ([\w-]+)", body) for kind, label, body in _OF_GRAPH if kind == "relation"}
"""The roles that each relation declares itself."""
CONCRETE = tuple(label for kind, label, body in _OF_GRAPH if kind != "attribute" and "@abstract" not in body)
