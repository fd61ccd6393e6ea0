"""Applies inheritance to the object entries. What a class says itself wins, then its first parent, then the next."""

from collections.abc import Collection, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import Any

from affordkit.knowledge.merge import Merged
from affordkit.knowledge.packages import Classes
from affordkit.schema.graph import ROBOT, Grades, ObjectClass, has_part
from affordkit.schema.pack import ObjectEntry, TraitEntry

Entries = Mapping[str, Merged[ObjectEntry]]

NOT = "not "
"""What an exception among a class's uses starts with."""


def resolve_classes(
    entries: Entries, traits: Mapping[str, TraitEntry], states: Collection[str], measures: Collection[str]
) -> dict[str, ObjectClass]:
    for merged in entries.values():
        _check(merged, entries, traits, states, measures)
    _in_order(entries, "part_of")
    inherited: dict[str, dict[str, Any]] = {}
    for name in _in_order(entries, "is_a"):
        entry = entries[name].entry
        inherited[name] = _inherit(name, entry, [inherited[parent] for parent in entry.is_a])
    return Classes({name: _finish(merged, inherited, traits) for name, merged in entries.items()})


def priors(written: Mapping[Any, float]) -> dict[bool, float]:
    return {value == "true": prior for value, prior in written.items()}


def _check(
    merged: Merged[ObjectEntry],
    entries: Entries,
    traits: Collection[str],
    states: Collection[str],
    measures: Collection[str],
) -> None:
    entry = merged.entry
    if merged.name == ROBOT:
        raise merged.error("is", f"'{ROBOT}' is the robot itself", "Choose another name")
    merged.check_names("is_a", entry.is_a, entries, "objects")
    merged.check_names("part_of", entry.part_of, entries, "objects")
    merged.check_names("kept_in", entry.kept_in, entries, "objects")
    merged.check_names("made_from", filter(None, [entry.made_from]), entries, "objects")
    merged.check_names("is", entry.traits, traits, "traits")
    merged.check_names("parts", (trait for part in entry.parts.values() for trait in part or ()), traits, "traits")
    merged.check_names("state", entry.state, states, "states")
    merged.check_names("assume", entry.assume, states, "states")
    merged.check_names("leave", entry.leave.keys() - {"held"}, states, "states")
    merged.check_names("measures", entry.measures, measures, "measures")


def _in_order(entries: Entries, link: str) -> list[str]:
    try:
        return list(TopologicalSorter({name: getattr(m.entry, link) for name, m in entries.items()}).static_order())
    except CycleError as error:
        cycle: list[str] = error.args[1][::-1]
        # Built-in packs come first and have no cycle, so the entry that was overridden or added last closed it.
        order = {name: index for index, name in enumerate(entries)}
        culprit = max(cycle, key=lambda name: (len(entries[name].layers), order[name]))
        raise entries[culprit].error(link, f"a cycle: {' -> '.join(cycle)}", "Remove one of these links") from None


def _inherit(name: str, entry: ObjectEntry, parents: list[dict[str, Any]]) -> dict[str, Any]:
    own = {
        "grades": {**entry.traits, name: 1.0},
        "state": entry.state,
        "assume": {state: priors(written) for state, written in entry.assume.items()},
        "leave": entry.leave,
        "measures": entry.measures,
    }
    fields: dict[str, Any] = {key: {} for key in (*own, "parts")}
    for parent in reversed(parents):
        for key, mapping in fields.items():
            mapping.update(parent[key])
    for key, mapping in own.items():
        fields[key].update(mapping)
    for part, traits in entry.parts.items():
        fields["parts"][part] = None if traits is None else {**(fields["parts"].get(part) or {}), **traits}
    lost = (use.removeprefix(NOT) for use in entry.uses if use.startswith(NOT))
    fields["lost_uses"] = frozenset(lost).union(*(parent["lost_uses"] for parent in parents)).difference(entry.uses)
    for key in ("part_of", "hands", "sits", "looks_like", "kept_in"):
        fields[key] = getattr(entry, key) or next((parent[key] for parent in parents if parent[key]), None)
    return fields


def _held(grades: Grades) -> dict[str, float]:
    return {key: grade for key, grade in grades.items() if grade}


def _finish(
    merged: Merged[ObjectEntry], inherited: Mapping[str, dict[str, Any]], traits: Mapping[str, TraitEntry]
) -> ObjectClass:
    entry, fields = merged.entry, inherited[merged.name]
    grades = _held(fields["grades"])
    parts = {
        part: _held({**(inherited[part]["grades"] if part in inherited else {}), **own})
        for part, own in fields["parts"].items()
        if own is not None
    }
    access = {state: value for key in grades if key in traits for state, value in traits[key].access.items()}
    for part_grades in parts.values():
        for key, grade in part_grades.items():
            grades[has_part(key)] = max(grade, grades.get(has_part(key), 0.0))
    return ObjectClass(
        name=merged.name,
        parents=entry.is_a,
        names=entry.names,
        grades=grades,
        parts=parts,
        part_of=fields["part_of"] or (),
        uses=tuple(use for use in entry.uses if not use.startswith(NOT)),
        lost_uses=fields["lost_uses"],
        abstract=entry.abstract,
        made_from=entry.made_from,
        share=entry.share,
        state=fields["state"],
        assume=fields["assume"],
        leave=fields["leave"],
        access=access,
        measures=fields["measures"],
        hands=fields["hands"] or 1,
        sits=fields["sits"],
        seen_as=entry.seen_as,
        looks_like=fields["looks_like"] or (),
        kept_in=fields["kept_in"] or (),
        provenance=merged.provenance,
    )
