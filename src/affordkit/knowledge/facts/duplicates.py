"""Which facts say the same. They are shown as one, and a strike takes them all."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from affordkit.knowledge.facts.terms import PLURAL_WORDS, WORD, key, plurals, singulars, stem, without_article
from affordkit.schema.fact import Fact

Signature = tuple[str, str, str]

_EMPTY_WORDS = frozenset({"a", "an", "the", "to"})
_MUTUAL = frozenset({"Synonym", "Antonym", "SimilarTo", "DistinctFrom"})
_TO_A_THING = frozenset({"IsA", "InstanceOf", "HasA", "HasMember", "MadeOf", "AtLocation", "LocatedNear"})


@lru_cache(maxsize=1 << 16)
def _thing(name: str) -> str:
    """Only its number does not matter: `clothing` is not `cloth`."""
    own = key(without_article(name))
    if own in PLURAL_WORDS:
        return f"{own}*"
    singles = singulars(own)
    if singles and own.endswith("s"):
        return own
    return plurals(singles[0] if singles else own)[-1]


@lru_cache(maxsize=1 << 16)
def _action(phrase: str) -> str:
    said = (word for word in WORD.findall(phrase.casefold()) if word not in _EMPTY_WORDS)
    return "".join(word if word in PLURAL_WORDS else stem(word) for word in said)


def signature(subject: str, relation: str, target: str, sentence: str) -> Signature:
    """What duplicates share: `knives UsedFor cutting the bread` is `knife UsedFor cut bread`."""
    if relation == "PartOf":
        subject, relation, target = target, "HasA", subject
    if relation in _MUTUAL:
        first, second = sorted((_thing(subject), _thing(target)))
        return first, relation, second
    gist = _thing if relation.removeprefix("Not") in _TO_A_THING else _action
    return _thing(subject), relation, gist(target) if target else key(sentence)


def signed(fact: Fact) -> Signature:
    return signature(fact.subject, fact.relation, fact.object, fact.sentence)


def merged(facts: Iterable[Fact]) -> list[Fact]:
    """One fact for each group of duplicates: the heaviest, in the place of the first."""
    groups: dict[Signature, list[Fact]] = {}
    for fact in facts:
        groups.setdefault(signed(fact), []).append(fact)
    kept = []
    for group in groups.values():
        best = max(group, key=lambda fact: fact.weight)
        others = sorted({fact.source for fact in group} - {best.source})
        kept.append(replace(best, also=tuple(others)) if others else best)
    return kept
