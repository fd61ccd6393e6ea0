"""Checks that the packs' words are distinct, and name only what is declared. A fault raises an InputError."""

from collections.abc import Collection, Mapping

from affordkit.knowledge.merge import Merged
from affordkit.knowledge.packs import pack_error
from affordkit.schema.pack import ObjectEntry, PhraseEntry, StateEntry, TraitEntry, VerbEntry


def check_distinct(objects: Mapping[str, Merged[ObjectEntry]], traits: Mapping[str, Merged[TraitEntry]]) -> None:
    """No pack makes one name both a class and a trait.

    Across packs the two are one word, since a pack must still load when those below it have gained such a name.
    """
    for name in filter(objects.__contains__, traits):
        if (pack := objects[name].layers[0][0]) is traits[name].layers[0][0]:
            raise pack_error(pack, ["objects", name], f"'{name}' is already a trait", "Choose another name")


def check_states(states: Mapping[str, Merged[StateEntry]]) -> None:
    for merged in states.values():
        merged.check_names("excludes", merged.entry.excludes, states, "states")
        merged.check_names("defaults_to", filter(None, [merged.entry.defaults_to]), states, "states")
        if sum(merged.entry.assume.values()) > 1 + 1e-9:
            raise merged.error("assume", "the priors of true and false add up to more than 1", "Lower one")


def check_traits(traits: Mapping[str, Merged[TraitEntry]], states: Collection[str]) -> None:
    for merged in traits.values():
        merged.check_names("loose_in", filter(None, [merged.entry.loose_in]), traits, "traits")
        merged.check_names("access", merged.entry.access, states, "states")
        merged.check_names("gives", merged.entry.gives, states, "states")
        merged.check_names("gives_if", merged.entry.gives_if, states, "states")
        merged.check_names("fills", merged.entry.fills, states, "states")


def check_verbs(verbs: Mapping[str, Merged[VerbEntry]], states: Collection[str], traits: Collection[str]) -> None:
    for merged in verbs.values():
        merged.check_names("sets", merged.entry.sets, states, "states")
        merged.check_names("contact", filter(None, [merged.entry.contact]), traits, "traits")


def check_phrases(
    phrases: Mapping[str, Merged[PhraseEntry]], states: Collection[str], classes: Collection[str]
) -> None:
    for merged in phrases.values():
        makes = merged.entry.makes
        if not makes:
            raise merged.error("makes", "it is missing", "Say what the phrase asks for")
        merged.check_names("makes", makes, states, "states")
        merged.check_names("makes", (v for v in makes.values() if isinstance(v, str)), classes, "objects")
        merged.check_names("using", filter(None, [merged.entry.using]), classes, "objects")
