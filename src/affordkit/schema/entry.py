"""What the entries of a pack are built from."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from affordkit.schema.base import Model, Name, Probability


def _graded(value: Any) -> Any:
    """Let `[sharp, not metal, {graspable: 0.5}]` stand for `{sharp: 1, metal: 0, graspable: 0.5}`."""
    value = [value] if isinstance(value, str) else value
    if not isinstance(value, list | tuple):
        return value
    grades: dict[Any, Any] = {}
    for item in value:
        if isinstance(item, dict):
            grades.update(item)
        else:
            grades[str(item).removeprefix("not ")] = 0.0 if str(item).startswith("not ") else 1.0
    return grades


Grades = Annotated[dict[Name, Annotated[float, Field(ge=0, le=1, strict=True)]], BeforeValidator(_graded)]
"""Traits, each with how well it holds: 1 fully, 0 not at all (an exception to what is inherited)."""


class Entry(Model):
    """What every entry may say about itself. `source` and `trust` default to the pack's."""

    note: str | None = None
    source: str | None = None
    trust: Probability | None = None
    status: Literal["accepted", "draft", "retracted", "disabled"] = "accepted"
    """A draft or retracted entry is passed over. `disabled` also switches off earlier packs' entry of that name."""
    reviewed_by: str | None = None
    reviewed_on: str | None = None
