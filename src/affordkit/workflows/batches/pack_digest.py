"""A digest of packs that stays the same when the pack format gains fields, since journals keep it."""

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel

from affordkit.schema import pack
from affordkit.schema.placement import Placement
from affordkit.schema.robot import Robot
from affordkit.schema.scene import SceneObject
from affordkit.workflows.batches.journal import digest

_ALWAYS_COUNTED: dict[type[BaseModel], str] = {
    pack.Pack: "name note source trust verbs states measures traits qualities words phrases objects affordances "
    "prohibitions robots examples",
    pack.Entry: "note source trust status reviewed_by reviewed_on",
    pack.VerbEntry: "names needs contact limits ends",
    pack.StateEntry: "names opposites verbs undo portions portion_of excludes assume relation defaults_to disables "
    "prepared fleeting",
    pack.MeasureEntry: "unit assume",
    pack.TraitEntry: "names uses access loose_in assume_at",
    pack.Words: "units regions fronts fakes",
    pack.PhraseEntry: "names makes using",
    pack.ObjectEntry: "is_a names traits parts part_of uses abstract made_from share state assume leave measures "
    "hands sits seen_as looks_like",
    pack.AffordanceEntry: "roles steps needs outcomes means variant_of only_if_asked routine",
    pack.ProhibitionEntry: "object verbs makes involving when contents because",
    pack.Example: "scene robot status uses avoids verbs makes first",
    Placement: "across up shape contact",
    Robot: "name hands skills lacks limits",
    SceneObject: "state part_of at held_by confidence kinds box point",
}
"""Part of the journal's format 1, so never add to it. Any other field counts only where it differs from its default."""


def pack_digest(packs: Iterable[pack.Pack]) -> str:
    return digest([_counted(each) for each in packs])


def _counted(value: Any) -> Any:
    if isinstance(value, BaseModel):
        always = {name for base in type(value).__mro__ for name in _ALWAYS_COUNTED.get(base, "").split()}
        return {
            field.alias or name: _counted(getattr(value, name))
            for name, field in type(value).model_fields.items()
            if name in always or getattr(value, name) != field.get_default(call_default_factory=True)
        }
    if isinstance(value, dict):
        return {key: _counted(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_counted(item) for item in value]
    return value
