"""How near a goal is to an object in an embedder's space."""

import threading
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from affordkit.knowledge import words
from affordkit.knowledge.graph import Graph
from affordkit.knowledge.vectors import goal_vector
from affordkit.ranking.claims import ClaimRole
from affordkit.ranking.profiles import CACHED, Profile, WeightedClaim
from affordkit.ranking.query_expansion import ExpandedQuery
from affordkit.schema.text_embedder import TextEmbedder

USES_COMPARED = 16
USES_IN_SUMMARY = 5
SUMMARISED_FROM = 0.6
GLOSSES, OTHER_DEFINITIONS = 2, 1
DEFINING_FROM = 0.38
WORDS_PER_DEFINITION = 24
COMMON_VERBS = 64
CENTRING = 0.8
"""How much of what all goals share is taken out of each. Left in, it favours whatever sounds generally useful."""


def _unit(vector: Any) -> Any:
    return vector / (np.linalg.norm(vector) or 1.0)


def _as_purpose(goal: str) -> str:
    """A bare goal lies nearest to the thing that it acts on. Worded like a definition, it moves towards the means."""
    verb = goal.partition(" ")[0]
    is_gerund = any(vowel in base for base in words.before("ing", verb)[:1] for vowel in "aeiouy")
    return f"an object that is used {'for' if is_gerund else 'to'} {goal}"


def _uses(profile: Profile) -> list[WeightedClaim]:
    return [held for held in profile.held if held.claim.role is ClaimRole.DOES]


def _summary(profile: Profile) -> str:
    main = [held.claim.text for held in _uses(profile)[:USES_IN_SUMMARY] if held.weight >= SUMMARISED_FROM]
    return f"{profile.name}: used to {', '.join(main)}" if main else f"a {profile.name}"


def _definitions(profile: Profile) -> dict[str, float]:
    """The openings of its best definitions, each with its weight."""
    glosses: dict[str, WeightedClaim] = {}
    others: list[WeightedClaim] = []
    for held in profile.held:
        if held.claim.text == held.claim.sentence and held.weight >= DEFINING_FROM:
            if held.claim.source == "wordnet":
                glosses.setdefault(held.claim.sense, held)
            else:
                others.append(held)
    best = [*list(glosses.values())[:GLOSSES], *others[:OTHER_DEFINITIONS]]
    return {" ".join(held.claim.text.split()[:WORDS_PER_DEFINITION]): held.weight**2 for held in best}


class EmbeddingMatcher:
    """Compares goals with objects and their uses by the cosine of their embeddings."""

    def __init__(self, graph: Graph, embedder: TextEmbedder) -> None:
        self._graph, self._embedder = graph, embedder
        self._portraits: WeakKeyDictionary[Profile, Any] = WeakKeyDictionary()
        self._lock = threading.Lock()
        self._vector = lru_cache(CACHED)(lambda text: np.asarray(goal_vector(embedder, text)))

    def _vectors(self, texts: Sequence[str]) -> dict[str, Any]:
        texts = sorted(set(texts))
        return dict(zip(texts, np.asarray(self._embedder.embed(texts)), strict=True)) if texts else {}

    @cached_property
    def _any_goal(self) -> Any:
        by_verb = self._graph.uses_by_verb
        common = sorted(by_verb, key=lambda verb: (-len(by_verb[verb]), verb))[:COMMON_VERBS]
        return sum(self._vectors([_as_purpose(verb) for verb in common]).values()) / COMMON_VERBS

    @cached_property
    def _pack_uses(self) -> tuple[list[str], Any]:
        vectors = self._vectors([use for pairs in self._graph.uses_by_verb.values() for _, use in pairs])
        return list(vectors), np.array(list(vectors.values()))

    def prepare(self) -> int:
        """Embed what every goal is compared with, and say how many uses that is."""
        self._any_goal  # noqa: B018
        return len(self._pack_uses[0])

    def _paint(self, profiles: Sequence[Profile]) -> None:
        """Give each profile that has none a vector of its name, main uses and definitions, all in one batch."""
        missing = {
            profile: (f"a {profile.name}", _summary(profile), _definitions(profile))
            for profile in profiles
            if profile not in self._portraits
        }
        vectors = self._vectors([text for name, summary, rest in missing.values() for text in (name, summary, *rest)])
        for profile, (name, summary, definitions) in missing.items():
            defined = _unit(sum(vectors[text] * weight for text, weight in (definitions or {name: 1.0}).items()))
            self._portraits[profile] = _unit(vectors[name] + vectors[summary] + 2 * defined)

    def nearness(self, query: ExpandedQuery, profiles: Sequence[Profile]) -> list[float]:
        """For each object, the cosine between the goal and all that is known of it."""
        with self._lock:
            self._paint(profiles)
            portraits = [self._portraits[profile] for profile in profiles]
        goal = _unit(self._vector(_as_purpose(query.text)) - CENTRING * self._any_goal)
        return [float(portrait @ goal) for portrait in portraits]

    def nearest_uses(
        self, query: ExpandedQuery, profiles: Sequence[Profile]
    ) -> list[tuple[WeightedClaim, float] | None]:
        """For each object, the use that is most like the goal, and their cosine, lessened by any doubt in the use."""
        # Opposites lie close together in any embedding, so the words have to rule them out.
        uses = [
            [held for held in _uses(profile)[:USES_COMPARED] if not query.reverses(held.claim.phrase)]
            for profile in profiles
        ]
        vectors = self._vectors([held.claim.text for each in uses for held in each])

        def cosine(held: WeightedClaim) -> float:
            return float(vectors[held.claim.text] @ self._vector(query.text) * held.weight**0.5)

        best = (max(each, key=cosine, default=None) for each in uses)
        return [(held, cosine(held)) if held else None for held in best]

    def closest(self, text: str, count: int) -> list[tuple[str, float]]:
        """The packs' uses that are nearest to a text, with their cosines."""
        uses, table = self._pack_uses
        cosines = table @ self._vector(text) if uses else np.zeros(0)
        return [(uses[i], float(cosines[i])) for i in np.argsort(-cosines, kind="stable")[:count]]
