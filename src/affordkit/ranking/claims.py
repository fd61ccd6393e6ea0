"""What packs and facts say that a thing is good for, in one shape."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum

from affordkit.knowledge.graph import Graph
from affordkit.ranking import phrases
from affordkit.ranking.phrases import VerbPhrase
from affordkit.schema.fact import DESCRIBED, Fact
from affordkit.schema.graph import AT, ObjectClass

SENTENCES_PER_ARTICLE = 4
SIDE_EFFECT = 0.45
"""The trust in any effect but the first: a mop wets the floor, but is not for that."""


class ClaimRole(Enum):
    """The part that a thing plays in what is claimed."""

    DOES = "does"
    UNDERGOES = "undergoes"
    CANNOT = "cannot"
    ASSOCIATE = "associate"


@dataclass(frozen=True, slots=True, eq=False)
class Claim:
    """One use of a thing, with its source and how far that is trusted."""

    role: ClaimRole
    text: str
    """The words that are compared with a goal."""
    phrase: VerbPhrase
    trust: float
    source: str
    sentence: str
    sense: str = ""


_ROLES = {
    "UsedFor": (ClaimRole.DOES, 1.0),
    "CapableOf": (ClaimRole.DOES, 0.8),
    "NamedFor": (ClaimRole.DOES, 0.8),
    "ReceivesAction": (ClaimRole.UNDERGOES, 1.0),
    "NotUsedFor": (ClaimRole.CANNOT, 1.0),
    "NotCapableOf": (ClaimRole.CANNOT, 1.0),
    "AtLocation": (ClaimRole.ASSOCIATE, 0.5),
    "HasProperty": (ClaimRole.ASSOCIATE, 0.5),
}
KIN = ("IsA", "Synonym", "NotIsA")
RELATIONS = (*_ROLES, *KIN, DESCRIBED)
NEEDING = ("HasPrerequisite",)
"""Relations from an activity to a thing that it takes."""


def trust_in(fact: Fact) -> float:
    """A source's weight on a scale of 0 to 1. ConceptNet's counts votes; the others' say how central a sense is."""
    if fact.source == "conceptnet":
        return 0.9 - 0.6 * math.exp(-fact.weight * 0.7)
    return max(0.0, min(fact.weight, 1.0)) * (0.4 if fact.source == "webchild" else 0.8)


def _claim(role: ClaimRole, text: str, trust: float, fact: Fact) -> Claim:
    phrase = VerbPhrase(rest=phrases.content(text)) if role is ClaimRole.ASSOCIATE else phrases.read(text)
    return Claim(role, text, phrase, trust, fact.source, fact.sentence, fact.sense)


def from_facts(facts: Iterable[Fact]) -> Iterator[Claim]:
    seen: dict[str, int] = {}
    for fact in facts:
        trust = trust_in(fact)
        if fact.relation == DESCRIBED:
            place = seen[fact.sense] = seen.get(fact.sense, 0) + 1
            if place <= SENTENCES_PER_ARTICLE:  # An article starts with what the thing is, and drifts into history.
                trust /= math.sqrt(place)
                yield _claim(ClaimRole.ASSOCIATE, fact.sentence, trust, fact)
                for text, denied in phrases.purposes(fact.sentence):
                    yield _claim(ClaimRole.CANNOT if denied else ClaimRole.DOES, text, trust, fact)
                yield from (_claim(ClaimRole.UNDERGOES, text, trust, fact) for text in phrases.undergone(fact.sentence))
        elif fact.relation in NEEDING:
            yield _claim(ClaimRole.DOES, fact.subject, trust * 0.6, fact)
        elif fact.relation in _ROLES:
            role, share = _ROLES[fact.relation]
            if role is ClaimRole.UNDERGOES and fact.object.startswith(("use ", "used ")):
                role = ClaimRole.DOES
            yield _claim(role, fact.object, trust * share, fact)


def by_role(graph: Graph) -> dict[str, set[str]]:
    """For each class or trait, the affordances with a role that it might fill. Any may fill those under ""."""
    found: dict[str, set[str]] = {}
    for name, affordance in graph.affordances.items():
        for role in affordance.roles.values() if affordance.way and affordance.outcomes else ():
            for key in role.type.all_of[0] if role.type.all_of else ("",):
                found.setdefault(key, set()).add(name)
    return found


def from_class(graph: Graph, known: ObjectClass, roles: Mapping[str, set[str]]) -> Iterator[Claim]:
    """Its uses and inherited uses, and its parts in the affordances. `roles` is what `by_role` gives."""
    source = f"pack {known.provenance.pack}"
    for use, holder, grade in graph.uses(known):
        if holder == known.name:
            yield Claim(ClaimRole.DOES, use, phrases.read(use), 1.0, source, f"{known.name} is used to {use}")
        else:
            sentence = f"{known.name} is used to {use} (from: {holder})"
            yield Claim(ClaimRole.DOES, use, phrases.read(use), 0.85 * grade, source, sentence)
    possible = {name for key in ("", *known.grades) for name in roles.get(key, ())}
    for affordance in (graph.affordances[name] for name in graph.affordances if name in possible):
        for step in affordance.steps:
            handled = affordance.roles.get(step.object or "")
            if handled and (fit := handled.type.fit(known.grades)):
                sentence = f"the robot can {step.verb} {known.name}, in '{affordance.name}'"
                yield Claim(ClaimRole.UNDERGOES, step.verb, phrases.read(step.verb), 0.4 * fit, source, sentence)
        source, means = f"pack {affordance.provenance.pack}", affordance.roles.get(affordance.means or "")
        serves = means.type.fit(known.grades) if means else 0.0
        for place, effect in enumerate(affordance.outcomes[0].effects):
            state, changed = graph.states.get(effect.state), affordance.roles.get(effect.role)
            verbs = state and (state.verbs if effect.value else state.undo)
            if not (verbs and changed) or effect.state == AT:
                continue
            sentence = f"{known.name} takes part in '{affordance.name}'"
            if serves and changed is not means:
                trust = serves * (SIDE_EFFECT if place else 0.85)
                themes = [key for options in changed.type.all_of for key in options if key in graph.classes]
                for text in [f"{verbs[0]} {theme}" for theme in themes] or [verbs[0]]:
                    yield Claim(ClaimRole.DOES, text, phrases.read(text), trust, source, sentence)
            elif fit := changed.type.fit(known.grades):
                yield Claim(ClaimRole.UNDERGOES, verbs[0], phrases.read(verbs[0]), 0.5 * fit, source, sentence)
