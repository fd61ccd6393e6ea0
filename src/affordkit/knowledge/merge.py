"""Lays packs over each other: a later entry changes the fields that it gives and keeps the rest."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, Generic, TypeVar

from affordkit.knowledge.packs import pack_error
from affordkit.schema.errors import InputError, did_you_mean
from affordkit.schema.graph import Provenance
from affordkit.schema.pack import AffordanceEntry, Entry, Pack, RuleEntry

E = TypeVar("E", bound=Entry)

_REPLACED_LISTS = {"is_a", "part_of", "kept_in"}


@dataclass(frozen=True, slots=True)
class Merged(Generic[E]):
    """One entry after all packs are laid over each other, with the layers that made it."""

    section: str
    name: str
    entry: E
    layers: tuple[tuple[Pack, E], ...]
    packs: Sequence[Pack]

    @property
    def provenance(self) -> Provenance:
        """A rule is its last author's. A class stays its first's, trusted as far as all who added to it."""
        is_rule = isinstance(self.entry, AffordanceEntry | RuleEntry)
        pack, entry = self.layers[-1 if is_rule else 0]
        trust = min(each.trust or its.trust for its, each in (self.layers[-1:] if is_rule else self.layers))
        return Provenance(str(pack.name), entry.source or pack.source, trust, entry.reviewed_by)

    def error(self, field: str, problem: str, mend: str = "", *, inside: Sequence[str | int] = ()) -> InputError:
        """An error placed in the last pack that gave this field."""
        attribute = next((name for name, f in type(self.entry).model_fields.items() if f.alias == field), field)
        pack = next((p for p, entry in reversed(self.layers) if attribute in entry.model_fields_set), None)
        return pack_error(pack or self.layers[-1][0], [self.section, self.name, field, *inside], problem, mend)

    def check_names(self, field: str, names: Iterable[str], known: Collection[str], section: str) -> None:
        for name in names:
            if name not in known:
                self._check_not_disabled(name)
                mend = did_you_mean(name, known, f"Declare it under {section}")
                raise self.error(field, f"unknown name '{name}'", mend)

    def _check_not_disabled(self, name: str) -> None:
        for pack, section in product(self.packs, ("objects", "traits", "states", "verbs", "measures")):
            if name in (entries := getattr(pack, section)) and entries[name].status == "disabled":
                raise pack_error(pack, [section, name], f"'{self.name}' still needs it", "Write a prohibition instead")


def merge_section(packs: Sequence[Pack], section: str) -> dict[str, Merged[Any]]:
    merged: dict[str, Merged[Any]] = {}
    for pack in packs:
        for name, entry in getattr(pack, section).items():
            earlier = merged.get(name)
            if entry.status == "disabled":
                if not earlier:
                    mend = did_you_mean(name, merged, "Remove the entry")
                    raise pack_error(pack, [section, name], "no earlier pack has this entry to disable", mend)
                del merged[name]
            elif entry.status == "accepted" and earlier:
                merged[name] = Merged(
                    section, name, _over(earlier.entry, entry), (*earlier.layers, (pack, entry)), packs
                )
            elif entry.status == "accepted":
                merged[name] = Merged(section, name, entry, ((pack, entry),), packs)
    return merged


def _over(earlier: E, later: E) -> E:
    """Lists of words grow and mappings merge by key. A rule's fields are replaced whole: half a rule means nothing."""
    changes = {}
    for field in later.model_fields_set:
        old, new = getattr(earlier, field), getattr(later, field)
        if isinstance(later, AffordanceEntry | RuleEntry) or field in _REPLACED_LISTS:
            changes[field] = new
        elif isinstance(new, tuple):
            changes[field] = tuple(dict.fromkeys(old + new))
        else:
            changes[field] = {**old, **new} if isinstance(new, dict) else new
    return earlier.model_copy(update=changes)
