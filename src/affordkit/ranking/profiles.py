"""All that is known of an object, gathered from its label, its class and its ancestors."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from rapidfuzz import fuzz, process

from affordkit.knowledge import notation, words
from affordkit.knowledge.facts import FactStore
from affordkit.knowledge.facts.terms import key, stem
from affordkit.knowledge.graph import Graph
from affordkit.ranking import claims, senses
from affordkit.ranking.claims import Claim
from affordkit.schema.answer import Evidence
from affordkit.schema.fact import DESCRIBED, Fact

INHERITED = 0.8
"""The share of a claim that survives one step to a parent, a synonym or a label's head noun."""
GUESSED = 0.4
"""For a word that merely ends like the name of a class."""
NATURAL_KIND = 0.35
"""Enough to rank by, and too little to carry a suggestion or a pack line."""
_NATURAL = frozenset({"substance", "plant", "object"})
FAINTEST = 0.3
SLIP_FROM = 90
"""How alike two spellings must be, in percent, for one to be a slip for the other."""
CACHED = 4096


@dataclass(frozen=True, slots=True)
class Kin:
    """A name that the object goes by or falls under."""

    name: str
    weight: float
    path: tuple[Evidence, ...] = ()
    sense: str = ""


@dataclass(frozen=True, slots=True)
class WeightedClaim:
    """A claim as it applies to one object."""

    claim: Claim
    weight: float
    kin: Kin


@dataclass(frozen=True, eq=False)
class Profile:
    """An object's claims and kinds, indexed for matching."""

    name: str
    """Its label as plain words."""
    known: bool
    """A pack knows it, so it needs no pack line."""
    held: tuple[WeightedClaim, ...]
    by_stem: dict[str, list[WeightedClaim]]
    kinds: dict[str, float]
    """The `kind_key` of each name that it goes by or falls under."""
    classes: dict[str, Kin]
    """The packs' classes that it is or seems to be a kind of."""
    categories: frozenset[str]
    """WordNet's broad categories for its main senses."""


@dataclass(frozen=True, slots=True)
class _Entry:
    """What the facts say under one name."""

    claims: tuple[Claim, ...] = ()
    links: tuple[Fact, ...] = ()
    senses: dict[str, Fact] = field(default_factory=dict)


def kind_key(name: str) -> str:
    return stem(key(name))


class Profiles:
    """For one graph and one state of the facts."""

    def __init__(self, graph: Graph, facts: FactStore | None) -> None:
        self._graph, self._facts = graph, facts
        self._spellings = list(graph.names.classes)
        self.of = lru_cache(CACHED)(self._profile)
        self._entry = lru_cache(2 * CACHED)(self._read_entry)
        roles = claims.by_role(graph)
        self._class_claims = lru_cache(CACHED)(lambda name: tuple(claims.from_class(graph, graph.classes[name], roles)))

    def _read_entry(self, name: str) -> _Entry:
        if not self._facts:
            return _Entry()
        # A one-letter sense marks a verb or an adjective, as does a WordNet verb's synset.
        facts = [f for f in self._facts.stating(name, claims.RELATIONS) if len(f.sense) != 1 and f.sense[:2] != "v0"]
        for known in self._graph.names.named(name)[:1]:
            facts = senses.as_meant(self._graph, self._graph.classes[known], facts)
        needing = self._facts.pointing_at(name, claims.NEEDING, limit=20)
        links = [fact for fact in facts if fact.relation in claims.KIN]
        denied = {key(fact.object) for fact in links if fact.negative}
        links = [fact for fact in links if key(fact.object) not in denied]
        # WordNet tells senses apart, so where it knows the word the crowd's looser links are left out.
        links = [f for f in links if f.source == "wordnet"] or [f for f in links if f.relation == "IsA"]
        glosses = {fact.sense: fact for fact in facts if fact.source == "wordnet" and fact.relation == DESCRIBED}
        return _Entry(tuple(claims.from_facts([*facts, *needing])), tuple(links), glosses)

    def _is_name(self, name: str) -> bool:
        entry = self._entry(name)
        return bool(self._graph.names.named(name) or entry.claims or entry.links)

    def _is_broad(self, name: str) -> bool:
        """What facts say of tools or people at large ("used to fix things") tells nothing of one of them."""
        graph = self._graph
        return any(graph.classes[known].abstract or known in graph.agents for known in graph.names.named(name))

    def _passed_on(self, kin: Kin) -> float:
        """The kinds of a made thing share its uses. Nature's kinds do not: antifreeze is a liquid, and no drink."""
        if not kin.path:
            return 1.0
        glosses = self._entry(kin.name).senses
        if gloss := glosses.get(kin.sense) or max(glosses.values(), key=lambda fact: fact.weight, default=None):
            return NATURAL_KIND if gloss.object_sense in _NATURAL else 1.0
        return 1.0 if kin.sense or self._graph.names.named(kin.name) else NATURAL_KIND

    def _respelled(self, name: str) -> str | None:
        """The class whose name this is a slip for."""
        close = process.extractOne(key(name), self._spellings, scorer=fuzz.ratio, score_cutoff=SLIP_FROM)
        return self._graph.names.classes[close[0]][0] if close else None

    def _starts(self, label: str, tokens: list[str]) -> Iterator[Kin]:
        """The names to start from: the label, its class, or failing those a near spelling or its head noun."""
        name, read = " ".join(tokens), self._graph.names.read(label)
        yield Kin(name, 1.0)
        settled = (read.kind and read.exact) or self._is_name(name) or self._graph.names.fakes.intersection(tokens[:-1])
        if not settled and (meant := self._respelled(name)):
            yield Kin(meant, INHERITED)
            return
        if read.kind and self._entry(name).senses and not self._graph.names.named(name):
            return  # A dictionary knows better than the head noun what a death cap is a kind of.
        if read.kind:
            # Goods in a package have no entry of their own.
            kinds = (read.kind,) if read.kind in self._graph.classes else self._graph.classes[read.kind].parents
            yield from (Kin(kind, 1.0 if read.exact else INHERITED) for kind in kinds)
        if read.kind or settled:
            return
        last = tokens[-1] if tokens else ""
        heads = [" ".join(tokens[start:]) for start in range(1, len(tokens))]
        heads += [last[cut:] for cut in range(3, len(last) - 2) if self._is_name(last[:cut])]
        if head := next(filter(self._is_name, heads), None):
            yield Kin(head, INHERITED)
        elif head := next(filter(self._graph.names.named, (last[cut:] for cut in range(3, len(last) - 3))), None):
            yield Kin(head, GUESSED)

    def _family(self, starts: list[Kin]) -> Iterator[Kin]:
        """The starts and their ancestors, each by its strongest path."""
        waiting, seen = list(starts), set()
        while waiting:
            kin = max(waiting, key=lambda each: each.weight)
            waiting.remove(kin)
            if (key(kin.name), kin.sense) in seen or (key(kin.name), "") in seen:
                continue
            seen.add((key(kin.name), kin.sense))
            yield kin
            for link in self._entry(kin.name).links:
                if link.source != "wordnet":
                    share = claims.trust_in(link)
                elif not kin.sense:
                    share = link.weight
                else:
                    share = float(link.sense == kin.sense and link.relation == "IsA")
                if (weight := kin.weight * share * INHERITED) >= FAINTEST:
                    path = (*kin.path, Evidence(source=link.source, text=link.sentence))
                    waiting.append(Kin(link.object, weight, path, link.object_sense))

    def _profile(self, label: str) -> Profile:
        spelled = words.split(notation.parse(label).names[0])
        tokens = [word for word in spelled if not word.isdigit() and word not in ("a", "an", "the")]
        read = self._graph.names.read(label)
        starts = list(self._starts(label, tokens))
        is_known = bool(read.exact and (read.goods or any(start.name == read.kind for start in starts)))
        held: dict[tuple[object, ...], WeightedClaim] = {}
        kinds: dict[str, float] = {}
        classes: dict[str, Kin] = {}

        def hold(claim: Claim, weight: float, kin: Kin) -> None:
            same = (claim.role, claim.phrase.stems, claim.phrase.stranded, claim.phrase.particle)
            if claim.phrase.stems and (same not in held or weight > held[same].weight):
                held[same] = WeightedClaim(claim, weight, kin)

        for kin in self._family(starts):
            entry = self._entry(kin.name)
            # Only WordNet knows which sense was meant. What others say of the name is likely about its main sense.
            usual = entry.senses[kin.sense].weight if kin.sense in entry.senses else 1.0
            shared = kin.weight * usual**0.5 * self._passed_on(kin)
            kinds.setdefault(kind_key(kin.name), kin.weight)
            for claim in () if kin.path and self._is_broad(kin.name) else entry.claims:
                if claim.source != "wordnet" or not kin.sense:
                    hold(claim, shared * claim.trust, kin)
                elif claim.sense == kin.sense:
                    hold(claim, kin.weight / usual * claim.trust * self._passed_on(kin), kin)
            # Where a pack knows the object, the pack alone says which classes it falls under.
            if not (kin.path and is_known):
                for name in self._graph.names.named(kin.name)[:1]:
                    classes.setdefault(name, Kin(name, shared, kin.path))
        for name, kin in classes.items():
            for ancestor in self._graph.classes[name].grades.keys() & self._graph.classes.keys():
                kinds[kind_key(ancestor)] = max(kin.weight, kinds.get(kind_key(ancestor), 0.0))
            for claim in self._class_claims(name):
                hold(claim, kin.weight * claim.trust, kin)

        strongest = tuple(sorted(held.values(), key=lambda each: -each.weight))
        by_stem: dict[str, list[WeightedClaim]] = {}
        for each in strongest:
            for word in set(each.claim.phrase.stems):
                by_stem.setdefault(word, []).append(each)
        glosses = (fact for start in starts for fact in self._entry(start.name).senses.values())
        return Profile(
            name=read.kind if read.kind and key(read.kind) == key(label) else " ".join(tokens),
            known=is_known,
            held=strongest,
            by_stem=by_stem,
            kinds=kinds,
            classes=classes,
            categories=frozenset(fact.object_sense for fact in glosses if fact.weight == 1),
        )
