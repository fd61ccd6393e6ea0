"""The ranker: it finds what is known of a goal and of each object, and orders the objects."""

import threading
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING

from affordkit.knowledge import words
from affordkit.knowledge.facts import FactStore
from affordkit.knowledge.graph import Graph
from affordkit.ranking import lexical_match, phrases, undergone
from affordkit.ranking.cooccurrence import CooccurrenceModel
from affordkit.ranking.profiles import Profiles
from affordkit.ranking.query_expansion import ExpandedQuery, QueryExpander
from affordkit.ranking.scoring import MEANS, SAME_MEANING, SUGGESTED_FROM, ScoredObject, pack_line
from affordkit.schema.answer import Candidate
from affordkit.schema.base import MAX_NAME_LENGTH
from affordkit.schema.errors import InputError
from affordkit.schema.fact import DESCRIBED
from affordkit.schema.goal import MAX_GOAL_LENGTH
from affordkit.schema.scene import MAX_SCENE_OBJECTS
from affordkit.schema.text_embedder import TextEmbedder

if TYPE_CHECKING:
    from affordkit.ranking.embedding_match import EmbeddingMatcher

SHORTLIST = 40
"""How many objects the packs, and again the facts, put forward when there is no scene."""
NEARLY_AS_GOOD = 0.6
"""Beside a well-backed suggestion, those with less than this share of its backing are left out."""
KIND_FROM = 0.5
"""How surely a thing must seem to be of a class for a pack line to say so."""
_AT_HAND = frozenset({"artifact", "food", "substance"})


class _Knowledge:
    """What has been worked out for one state of the facts."""

    def __init__(self, graph: Graph, facts: FactStore | None, revision: Hashable) -> None:
        self.revision, self.facts = revision, facts
        self.profiles = Profiles(graph, facts)
        self.expander = QueryExpander(graph, facts, self.profiles)
        self._graph = graph

    @cached_property
    def has_wordnet(self) -> bool:
        return bool(self.profiles.of(MEANS).categories)

    @cached_property
    def cooccurrence(self) -> CooccurrenceModel:
        return CooccurrenceModel(self._graph)


class Ranker:
    """It does no work until it is asked, and may be shared by threads."""

    def __init__(self, graph: Graph, *, facts: FactStore | None = None, embedder: TextEmbedder | None = None) -> None:
        self._graph, self._facts, self._embedder = graph, facts, embedder
        self._known: _Knowledge | None = None
        self._lock = threading.Lock()

    def rank(
        self, goal: str, objects: Sequence[str], *, affording: Mapping[str, Candidate] = MappingProxyType({})
    ) -> list[Candidate]:
        """Every object, best first. `affording` holds those that accepted affordances show to serve the goal."""
        _check(goal, objects)
        known = self._current()
        query = known.expander.of(goal)
        scored = _by_words(known, query, objects)
        profiles = [each.profile for each in scored.values()]
        matcher = self._matcher if profiles and query.text else None
        nearness = matcher.nearness(query, profiles) if matcher else [None] * len(profiles)
        likeness = known.cooccurrence.likeness(query, profiles)
        bare = {} if query.nouns or query.phrase.stranded else query.verbs
        expected = [undergone.typical(self._graph, bare, profile) for profile in profiles]
        candidates = {
            label: self._candidate(
                label, replace(each, affording=affording.get(label), likeness=like, nearness=near, expected=usual)
            )
            for (label, each), like, near, usual in zip(scored.items(), likeness, nearness, expected, strict=True)
        }
        return _best_first([candidates[label] for label in objects])

    def suggest(
        self, goal: str, objects: Sequence[str] | None, *, limit: int, similarity: bool = False
    ) -> list[Candidate]:
        """Those of the objects, or with None of everything known, for which there is evidence that they serve.

        An embedder takes seconds to load. It is asked only with `similarity`, where the goal's words find nothing,
        and never about words that nothing knows.
        """
        _check(goal, objects or ())
        known = self._current()
        query = known.expander.of(goal)
        says_nothing = not query.nouns and all(map(phrases.is_light, query.verbs))  # "How do I get in?"
        if not query.verbs or says_nothing or limit < 1:
            return []
        labels = self._shortlist(known, query) if objects is None else objects
        found = self._suggestions(_by_words(known, query, labels))
        if not found and similarity and all(map(known.expander.knows, query.text.split())):
            found = self._suggestions(self._in_other_words(known, query, objects))
        return found[:limit]

    def seeming(self, label: str, wanted: Callable[[str], bool]) -> Candidate | None:
        """For a label that no pack knows: the class that it seems a kind of, if that is a wanted one.

        Only the facts are asked. To a small embedder, a brand of bleach is as near to cola as a brand of soda is.
        """
        profile = self._current().profiles.of(label)
        kinds = {name: kin for name, kin in profile.classes.items() if kin.weight >= KIND_FROM}
        found = [(kin.weight, name, kin.path) for name, kin in kinds.items() if wanted(name)]
        if not found:
            return None
        score, name, path = max(found, key=lambda each: each[:2])
        return Candidate(object=label, score=round(score, 4), evidence=path, pack_line=pack_line(profile.name, name))

    def prepare(self) -> int:
        """Embed the packs' uses now, so that no query has to, and say how many they are."""
        return self._matcher.prepare() if self._matcher else 0

    def _current(self) -> _Knowledge:
        revision = self._facts.revision() if self._facts else None
        with self._lock:
            if self._known is None or self._known.revision != revision:
                self._known = _Knowledge(self._graph, None if revision is None else self._facts, revision)
            return self._known

    @cached_property
    def _matcher(self) -> "EmbeddingMatcher | None":
        if not self._embedder:
            return None
        from affordkit.ranking.embedding_match import EmbeddingMatcher

        return EmbeddingMatcher(self._graph, self._embedder)

    def _in_other_words(
        self, known: _Knowledge, query: ExpandedQuery, labels: Sequence[str] | None
    ) -> dict[str, ScoredObject]:
        """The objects that have a use which the embedder takes to mean the same as the goal."""
        if not self._matcher:
            return {}
        if labels is None:
            near = (use for use, cosine in self._matcher.closest(query.text, SHORTLIST) if cosine >= SAME_MEANING)
            holders = (name for use in near for name, its in self._graph.uses_by_verb[use.split()[0]] if its == use)
            labels = list(dict.fromkeys(each for name in holders for each in self._holders(name)))[:SHORTLIST]
        scored = _by_words(known, query, labels)
        nearest = self._matcher.nearest_uses(query, [each.profile for each in scored.values()])
        same = {label: use for label, use in zip(scored, nearest, strict=True) if use and use[1] >= SAME_MEANING}
        nearness = self._matcher.nearness(query, [scored[label].profile for label in same])
        return {
            label: replace(scored[label], reworded=use, nearness=near)
            for (label, use), near in zip(same.items(), nearness, strict=True)
        }

    def _suggestions(self, scored: dict[str, ScoredObject]) -> list[Candidate]:
        backing = {label: each.backing() for label, each in scored.items()}
        enough = max(SUGGESTED_FROM, NEARLY_AS_GOOD * max(backing.values(), default=0.0))
        return _best_first([self._candidate(label, scored[label]) for label in scored if backing[label] >= enough])

    def _candidate(self, label: str, scored: ScoredObject) -> Candidate:
        return Candidate(
            object=label,
            score=round(scored.score(), 4),
            evidence=scored.evidence(self._embedder.name if self._embedder else ""),
            pack_line=self._pack_line(scored),
        )

    def _pack_line(self, scored: ScoredObject) -> str | None:
        """For a thing that no pack knows: the class that it seems a kind of, one that serves the goal if any does."""
        profile = scored.profile
        kinds = {
            name: kin
            for name, kin in profile.classes.items()
            if kin.weight >= KIND_FROM and not self._graph.classes[name].abstract and self._is_useful(name)
        }
        if profile.known or not kinds:
            return None
        serving = {match.held.kin.name for match in scored.words.serving}
        return pack_line(profile.name, max(kinds, key=lambda name: (name in serving, kinds[name].weight)))

    def _is_useful(self, name: str) -> bool:
        return any(self._graph.uses(self._graph.classes[name]))

    def _holders(self, name: str) -> Iterator[str]:
        """The classes to offer for a class or trait that has a use: the most general that are not abstract."""
        classes = self._graph.classes
        if name in classes and not classes[name].abstract:
            yield name
            return
        keys = (name, f"has {name} part")
        having = {
            each for each, known in classes.items() if not known.abstract and any(k in known.grades for k in keys)
        }
        yield from (each for each in classes if each in having and not having.intersection(classes[each].parents))

    def _shortlist(self, known: _Knowledge, query: ExpandedQuery) -> list[str]:
        uses = {pair for word in (*query.verbs, *query.nouns) for pair in known.expander.users.get(word, ())}
        fitting = sorted(uses, key=lambda pair: (-lexical_match.fit(query, phrases.read(pair[0])), pair))
        names = dict.fromkeys(each for _, name in fitting[:SHORTLIST] for each in self._holders(name))
        return list(dict.fromkeys([*list(names)[:SHORTLIST], *self._from_facts(known, query)]))

    def _from_facts(self, known: _Knowledge, query: ExpandedQuery) -> list[str]:
        if not known.facts:
            return []
        spelled = [word for word in words.split(query.text) if phrases.content(word)]
        found: dict[str, None] = {}
        for count in sorted({len(spelled), min(len(spelled), 2)}, reverse=True):
            for relations in (("UsedFor", "CapableOf"), (DESCRIBED,)):
                facts = known.facts.search(" ".join(spelled[:count]), limit=SHORTLIST // 2, relations=relations)
                found.update(dict.fromkeys(fact.subject for fact in facts))
        things = (name for name in list(found)[:SHORTLIST] if self._is_thing(known, name))
        return [(self._graph.names.named(name) or (name,))[0] for name in things]

    def _is_thing(self, known: _Knowledge, name: str) -> bool:
        """Facts also say that people, places and activities are good for something."""
        if not phrases.content(name):
            return False
        if named := self._graph.names.named(name):
            known_class = self._graph.classes[named[0]]
            return not known_class.abstract and known_class.grades.keys().isdisjoint(self._graph.agents)
        first, *rest = name.split()
        if categories := known.profiles.of(name).categories:
            return bool(categories & _AT_HAND)
        if known.has_wordnet and not (rest and known.profiles.of(rest[-1]).categories & _AT_HAND):
            return False
        return len(rest) < 2 and not first.endswith("ing") and first not in self._graph.verb_names


def _by_words(known: _Knowledge, query: ExpandedQuery, labels: Sequence[str]) -> dict[str, ScoredObject]:
    profiles = {label: known.profiles.of(label) for label in labels}
    return {
        label: ScoredObject(query, profile, lexical_match.compare(query, profile))
        for label, profile in profiles.items()
    }


def _best_first(candidates: list[Candidate]) -> list[Candidate]:
    """Ties go by name, so that the order of the input does not matter."""
    return sorted(candidates, key=lambda candidate: (-candidate.score, candidate.object.casefold(), candidate.object))


def _check(goal: str, objects: Sequence[str]) -> None:
    if not isinstance(goal, str) or not goal.strip() or len(goal) > MAX_GOAL_LENGTH:
        raise InputError(f"a goal is a text of 1 to {MAX_GOAL_LENGTH:,} characters")
    if isinstance(objects, str) or len(objects) > MAX_SCENE_OBJECTS:
        raise InputError(f"the objects are a list of at most {MAX_SCENE_OBJECTS:,} labels")
    for label in objects:
        if not isinstance(label, str) or len(label) > MAX_NAME_LENGTH:
            raise InputError(f"a label is a text of at most {MAX_NAME_LENGTH} characters, unlike {str(label)[:40]!r}")
