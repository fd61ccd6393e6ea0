"""Adds the packs' synonyms to the lists of words in which their meanings stand."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from affordkit.knowledge.merge import Merged, merge_section
from affordkit.schema.errors import did_you_mean
from affordkit.schema.pack import Pack

Sections = dict[str, dict[str, Merged[Any]]]

SENSES = {
    "object": (("objects", "names"), ("categories", "names")),
    "command": (("states", "verbs"), ("states", "undo"), ("phrases", "names"), ("tasks", "names"), ("verbs", "names")),
    "adjective": (("states", "names"), ("states", "opposites"), ("categories", "adjectives")),
}
"""For each part of speech, the sections and fields that list such words."""


def worded_sections(packs: Sequence[Pack]) -> Sections:
    """The merged sections that have words, with the synonyms among them."""
    sections = {name: merge_section(packs, name) for lists in SENSES.values() for name, _ in lists}
    for word, synonym in merge_section(packs, "synonyms").items():
        senses = [sense for sense in SENSES if getattr(synonym.entry, sense)]
        if len(senses) != 1:
            raise synonym.error("object", "a synonym has one meaning", f"Give one of {', '.join(SENSES)}")
        meaning, known = getattr(synonym.entry, senses[0]), words_of(sections, senses[0])
        if meaning not in known:
            raise synonym.error(senses[0], f"no pack has the {senses[0]} '{meaning}'", did_you_mean(meaning, known))
        # A class's own name means that class alone, whatever else goes by it.
        is_class = senses[0] == "object" and meaning in sections["objects"]
        for section, name, field in [("objects", meaning, "names")] if is_class else known[meaning]:
            merged = sections[section][name]
            words = tuple(dict.fromkeys([*getattr(merged.entry, field), word]))
            sections[section][name] = replace(merged, entry=merged.entry.model_copy(update={field: words}))
    return sections


def words_of(sections: Mapping[str, Mapping[str, Merged[Any]]], sense: str) -> dict[str, list[tuple[str, str, str]]]:
    """Each word of one part of speech, with the sections, entries and fields that have it."""
    found: dict[str, list[tuple[str, str, str]]] = {}
    for section, field in SENSES[sense]:
        for name, merged in sections[section].items():
            for word in _listed(name, merged.entry, field):
                found.setdefault(word, []).append((section, name, field))
    return found


def _listed(name: str, entry: Any, field: str) -> Iterator[str]:
    yield from getattr(entry, field)
    if field == "names" and name not in getattr(entry, "adjectives", ()):
        yield name
